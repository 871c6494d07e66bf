"""One dimension's scores as parallel arrays, so that no annotator-by-answer table is ever needed."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from annotator.domain.coded import positions, renumber
from annotator.stats.intervals import Floats, Ints

Level = Literal["nominal", "ordinal", "interval", "ratio"]
Weights = Literal["identity", "linear", "quadratic", "ordinal"]

MAX_DISTINCT_SCORES = 2001
STEPS = (1, 0.5, 0.25, 0.2, 0.1, 0.05, 0.01)
_SMALL = 2**30
SLACK = 1e-9
"""Fractions are not exact: 2.2 less 1.2 is a little over 1."""


@dataclass(frozen=True)
class ScoreArrays:
    """At most one score by each rater for each unit (an answer, or a pair of answers). Codes count from 0."""

    item: Ints
    unit: Ints
    rater: Ints
    score: Floats
    low: float
    high: float
    step: float = 1
    """From one point of the scale to the next."""

    def __len__(self) -> int:
        return len(self.score)

    def where(self, keep: NDArray[np.bool_] | Ints) -> Self:
        at = positions(keep)
        return replace(self, item=self.item[at], unit=self.unit[at], rater=self.rater[at], score=self.score[at])

    @property
    def points(self) -> int:
        """How many scores the declared scale has, used or not."""
        return round((self.high - self.low) / self.step) + 1

    @cached_property
    def raters_on_unit(self) -> Ints:
        """For each score, how many scores its unit has."""
        return np.bincount(self.unit)[self.unit]

    @cached_property
    def shared(self) -> Self:
        """The scores of units that have more than one."""
        return self.where(self.raters_on_unit > 1)

    @cached_property
    def coded(self) -> tuple[Floats, Ints]:
        """The distinct scores, and each score's place among them. Continuous scores are put on a fine grid."""
        values, code = distinct_scores(self.score)
        if len(values) <= MAX_DISTINCT_SCORES:
            return values, code
        grid = np.linspace(values[0], values[-1], MAX_DISTINCT_SCORES)
        return grid, np.rint((self.score - grid[0]) / (grid[1] - grid[0])).astype(np.intp)

    @cached_property
    def by_unit_and_score(self) -> Ints:
        """The order that sorts the scores so."""
        values, code = distinct_scores(self.score)
        return np.argsort(self.unit * len(values) + code, kind="stable")


def distinct_scores(score: Floats) -> tuple[Floats, Ints]:
    """The distinct ones in order, and each score's place among them. Whole numbers need no sorting."""
    if len(score) and (low := score.min()) > -_SMALL and score.max() < _SMALL:
        whole = score.astype(np.intp)
        if (whole == score).all():
            whole -= int(low)
            used, code = renumber(whole)
            return used + low, code
    values = np.unique(score)
    return values, np.searchsorted(values, score)


def step_of(score: Floats) -> float:
    """The longest of `STEPS` that all these scores keep to. Continuous scores get the shortest."""
    fractions = np.unique(score[score != np.rint(score)])
    return next((step for step in STEPS if np.allclose(fractions / step, np.rint(fractions / step), 0)), STEPS[-1])


def renumbered(codes: Ints) -> tuple[Ints, int]:
    """The codes without gaps, in the same order, and how many there are."""
    found, place = renumber(codes)
    return place, len(found)


def all_differ(codes: Ints) -> bool:
    """For codes with few gaps."""
    seen = np.zeros(codes.max(initial=0) + 1, bool)
    seen[codes] = True
    return int(np.count_nonzero(seen)) == len(codes)


def repeated_among(codes: Ints) -> NDArray[np.bool_]:
    """Where a code occurs more than once."""
    if ((step := np.diff(codes)) >= 0).all():  # sorted, as a project's are
        return np.append(step == 0, False)[: len(codes)] | np.append(False, step == 0)[: len(codes)]
    own = renumbered(codes)[0]
    return np.bincount(own)[own] > 1


def grouped(codes: Ints) -> tuple[Ints, Ints]:
    """The first position of each code that occurs, and the codes without gaps."""
    group, count = renumbered(codes)
    first = np.full(count, len(codes))
    np.minimum.at(first, group, np.arange(len(codes)))
    return first, group


def ranges(group: Ints, values: Floats) -> Floats:
    """For each value, the highest less the lowest of its group."""
    low, high = (np.full(group.max(initial=-1) + 1, end) for end in (np.inf, -np.inf))
    np.minimum.at(low, group, values)
    np.maximum.at(high, group, values)
    return (high - low)[group]


def pairs_within(group: Ints) -> tuple[Ints, Ints]:
    """Every two positions, the earlier first, that hold the same value of the sorted array `group`."""
    position = np.arange(len(group))
    later = np.cumsum(np.bincount(group))[group] - position - 1
    first = np.repeat(position, later)
    return first, first + 1 + np.arange(len(first)) - np.repeat(np.cumsum(later) - later, later)


def disagreement(gap: Floats, span: float, weights: Weights) -> Floats:
    """From 0 for equal scores to 1 for the two ends of the scale. "ordinal" is Gwet's, not Krippendorff's."""
    gap, span = np.abs(gap), span or 1
    match weights:
        case "identity":
            return (gap > 0).astype(float)
        case "linear":
            return gap / span
        case "quadratic":
            return (gap / span) ** 2
        case "ordinal":
            return gap * (gap + 1) / (span * (span + 1))
