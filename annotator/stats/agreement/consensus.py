"""What the others made of each score's unit, leaving that score out. NaN where there is nobody else."""

import numpy as np

from annotator.domain.coded import renumber
from annotator.stats.intervals import Floats, Ints
from annotator.stats.scores import ScoreArrays, distinct_scores, pairs_within, renumbered


def _per_other(amount: Floats, others: Floats | Ints) -> Floats:
    return np.divide(amount, others, out=np.full(len(amount), np.nan), where=others > 0)


def others_mean(scores: ScoreArrays, values: Floats) -> Floats:
    """The mean of the others' `values`, which run parallel to the scores. Those that are NaN are left out."""
    if (known := ~np.isnan(values)).all():
        others = scores.raters_on_unit - 1
    else:
        values, others = np.where(known, values, 0), np.bincount(scores.unit, known)[scores.unit] - known
    return _per_other(np.bincount(scores.unit, values)[scores.unit] - values, others)


def others_giving(scores: ScoreArrays, wanted: Floats) -> Floats:
    """The share of the others who gave `wanted`."""
    values, code = distinct_scores(np.concatenate([scores.score, wanted]))
    cell, cells = renumbered((scores.unit * len(values) + code.reshape(2, -1)).ravel())
    given, asked = cell.reshape(2, -1)
    return _per_other(np.bincount(given, minlength=cells)[asked] - (given == asked), scores.raters_on_unit - 1)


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
