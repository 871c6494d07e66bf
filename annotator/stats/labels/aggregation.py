"""One label for each unit from several people's scores. Units are numbered without gaps."""

from dataclasses import dataclass

import numpy as np

from annotator.domain.coded import renumber
from annotator.stats.intervals import Floats, Ints
from annotator.stats.scores import ScoreArrays


@dataclass(frozen=True)
class Merged:
    label: Floats
    confidence: Floats
    """NaN where the method gives none."""
    tied: np.ndarray
    """Where the rule for ties chose the label."""


def _sorted_by_unit(scores: ScoreArrays) -> tuple[Floats, Ints, Ints]:
    count = np.bincount(scores.unit)
    return scores.score[scores.by_unit_and_score], np.cumsum(count) - count, count


def spread(scores: ScoreArrays) -> Floats:
    """The highest score less the lowest."""
    score, start, count = _sorted_by_unit(scores)
    return score[start + count - 1] - score[start]


def middle_scores(scores: ScoreArrays) -> tuple[Floats, Floats]:
    """The lower and the upper one. Of an odd number of scores they are the same."""
    score, start, count = _sorted_by_unit(scores)
    return score[start + (count - 1) // 2], score[start + count // 2]


def median(scores: ScoreArrays) -> Merged:
    lower, upper = middle_scores(scores)
    return Merged((lower + upper) / 2, np.full(len(lower), np.nan), lower != upper)


def mean(scores: ScoreArrays) -> Merged:
    score, start, count = _sorted_by_unit(scores)
    return Merged(np.add.reduceat(score, start) / count, np.full(len(count), np.nan), np.zeros(len(count), bool))


def majority(scores: ScoreArrays, weight: Floats, lot: Floats, *, ordered: bool) -> Merged:
    """The score given most, with its share. A tie goes to the ordered score nearest the mean, and then by lot.

    `lot` holds a number from 0 to below 1 for each unit.
    """
    values, code = np.unique(scores.score, return_inverse=True)
    cells, cell = renumber(scores.unit * len(values) + code)
    unit, value = cells // len(values), values[cells % len(values)]
    # Rounding keeps sums of fractions, in whatever order, from breaking a tie.
    votes, total = np.bincount(cell, weight).round(9), np.bincount(scores.unit, weight)
    centre = np.bincount(unit, votes * value) / total
    distance = np.abs(value - centre[unit]).round(6) if ordered else np.zeros(len(cells))
    order = np.lexsort((value, distance, -votes, unit))
    start = np.searchsorted(unit[order], np.arange(len(total)))
    first = order[start][unit]
    leading = votes == votes[first]
    level = np.bincount(unit, leading & (distance == distance[first]))
    best = order[start + (lot * level).astype(np.intp)]
    return Merged(value[best], np.minimum(votes[best] / total, 1), np.bincount(unit, leading) > 1)


def support(scores: ScoreArrays, label: Floats, within: float) -> Floats:
    """The share of each unit's scores that lie within that distance of its label."""
    return np.bincount(scores.unit, np.abs(scores.score - label[scores.unit]) <= within) / np.bincount(scores.unit)
