"""What the others made of each score's unit, leaving that score out. NaN where there is nobody else."""

import numpy as np

from annotator.domain.coded import renumber
from annotator.stats.intervals import Floats, Ints
from annotator.stats.scores import ScoreArrays, pairs_within, renumbered


def _per_other(amount: Floats, others: Floats | Ints) -> Floats:
    return np.where(others > 0, amount / np.maximum(others, 1), np.nan)


def others_mean(scores: ScoreArrays, values: Floats) -> Floats:
    """The mean of the others' `values`, which run parallel to the scores. Those that are NaN are left out."""
    total, count = (
        np.bincount(scores.unit, each)[scores.unit] - each for each in (np.nan_to_num(values), 1.0 * ~np.isnan(values))
    )
    return _per_other(total, count)


def others_giving(scores: ScoreArrays, wanted: Floats) -> Floats:
    """The share of the others who gave `wanted`."""
    values = np.unique(np.concatenate([scores.score, wanted]))
    given, asked = (scores.unit * len(values) + np.searchsorted(values, each) for each in (scores.score, wanted))
    cell, cells = renumbered(np.concatenate([given, asked]))
    found = np.bincount(cell[: len(given)], minlength=cells)[cell[len(given) :]]
    return _per_other(found - (given == asked), scores.raters_on_unit - 1)


def matches_median(scores: ScoreArrays, tolerance: float) -> Floats:
    """1 where a score matches the others' median. Where they have two middle scores, either does, or one between."""
    order = scores.by_unit_and_score
    score, unit, count = scores.score[order], scores.unit[order], scores.raters_on_unit[order]
    start, own = np.cumsum(np.bincount(unit))[unit] - count, np.arange(len(order))
    lower, upper = (
        score[np.clip(middle + (middle >= own), 0, len(order) - 1)]
        for middle in (start + (count - 2) // 2, start + (count - 1) // 2)
    )
    credit = np.zeros(len(order))
    credit[order] = (lower - tolerance <= score) & (score <= upper + tolerance)
    return np.where(scores.raters_on_unit > 1, credit, np.nan)


def matches_majority(scores: ScoreArrays) -> Floats:
    """1 where a score is the others' commonest. Where several are, they share the credit."""
    values, code = scores.coded
    cells, cell = renumber(scores.unit * len(values) + code)
    count = np.bincount(cell)
    one, other = pairs_within(cells // max(len(values), 1))
    own, rival = np.concatenate([one, other]), np.concatenate([other, one])
    beaten = np.bincount(own, count[rival] > count[own] - 1, len(cells)) > 0
    tied = np.bincount(own, count[rival] == count[own] - 1, len(cells))
    return np.where(scores.raters_on_unit > 1, np.where(beaten, 0, 1 / (1 + tied))[cell], np.nan)
