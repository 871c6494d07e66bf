"""Krippendorff's alpha, and the coefficients that rest on the same pairs of scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from annotator.domain.coded import positions, renumber
from annotator.domain.estimate import Estimate
from annotator.progress import Progress, no_progress
from annotator.stats.intervals import (
    RESAMPLES,
    Entries,
    Floats,
    Ints,
    bootstrap_each,
    sums_by_owner,
    wilson_interval,
)
from annotator.stats.scores import SLACK, Level, ScoreArrays, Weights, disagreement, pairs_within, renumbered

_UNIT_COLUMNS = 4  # units; and their shares of pairs that differ, differ by more than one, and differ by weight
_FEW_MISSES = 5


class Coefficients(NamedTuple):
    alpha: Estimate
    raw: Estimate
    within_one: Estimate
    ac1: Estimate
    ac2: Estimate
    fleiss_kappa: Estimate


@dataclass(frozen=True)
class Metric:
    """Krippendorff's distance between scores, for any number of rows of score totals at once."""

    values: Floats
    level: Level

    @cached_property
    def _table(self) -> Floats:
        if self.level == "nominal":
            return 1 - np.eye(len(self.values))
        total = np.add.outer(self.values, self.values)
        return (np.subtract.outer(self.values, self.values) / np.where(total == 0, 1, total)) ** 2

    def distances(self, totals: Floats, first: Any, second: Any) -> tuple[Floats, Floats]:
        """The squared distance of each pair of values, and its sum over all ordered pairs of the scores."""
        if self.level in ("nominal", "ratio"):
            return self._table[first, second], ((totals @ self._table) * totals).sum(axis=1)
        # The ordinal distance is the interval distance between mid-ranks.
        place = np.cumsum(totals, axis=1) - totals / 2 if self.level == "ordinal" else self.values[None, :]
        count = totals.sum(axis=1)
        mean = (totals * place).sum(axis=1) / count
        spread = 2 * count * (totals * (place - mean[:, None]) ** 2).sum(axis=1)
        return (place[:, first] - place[:, second]) ** 2, np.where((totals > 0).sum(axis=1) > 1, spread, 0)


class _Cells(NamedTuple):
    """A cell is one value in one pattern. `one` and `other` list each two cells of one, and `pair` their column."""

    pattern: Ints
    code: Ints
    scores: Ints
    pattern_size: Ints
    one: Ints
    other: Ints
    pair: Ints


class Coincidences:
    """What each item adds to the coincidence matrix and to Gwet's sums. Only pairs that occur get a column.

    Units that got the same scores add the same, so each such pattern is worked out once.
    """

    def __init__(self, scores: ScoreArrays, level: Level = "ordinal", weights: Weights = "quadratic") -> None:
        values, code = scores.coded
        size, alone = len(values), scores.raters_on_unit == 1
        shared = positions(~alone)
        self.metric, self._scores, self._weights = Metric(values, level), scores, weights
        # Gwet and Fleiss take their chance agreement from every score, also those that nobody else shares.
        self._alone = np.bincount(code[alone], minlength=size)

        (unit, self.units), code = renumbered(scores.unit[shared]), code[shared]
        item = np.zeros(self.units, np.intp)
        item[unit] = scores.item[shared]
        pattern, patterns = _patterns(unit, self.units, code, size)
        example = np.zeros(patterns, np.intp)
        example[pattern] = np.arange(self.units)
        chosen = np.flatnonzero((example[pattern] == np.arange(self.units))[unit])
        raters = np.bincount(pattern[unit[chosen]])
        cells, cell = renumber(pattern[unit[chosen]] * size + code[chosen])
        count, (cell_pattern, cell_code) = np.bincount(cell), np.divmod(cells, max(size, 1))

        one, other = pairs_within(cell_pattern)
        pair_pattern = cell_pattern[one]
        coincidence = count[one] * count[other] / (raters[pair_pattern] - 1)
        pair, kinds = renumbered(cell_code[one] * size + cell_code[other])
        self.first, self.second = np.zeros((2, kinds), np.intp)
        self.first[pair], self.second[pair] = cell_code[one], cell_code[other]

        share = 2 * coincidence / raters[pair_pattern]
        gap = values[cell_code[other]] - values[cell_code[one]]
        misses = (1, gap > 1 + SLACK, disagreement(gap / scores.step, scores.points - 1, weights))
        per_unit = [np.ones(patterns)] + [np.bincount(pair_pattern, share * each, patterns) for each in misses]
        entries: list[Entries] = [
            *((np.arange(patterns), column, amount) for column, amount in enumerate(per_unit)),
            (cell_pattern, _UNIT_COLUMNS + cell_code, count),
            (cell_pattern, _UNIT_COLUMNS + size + cell_code, count / raters[cell_pattern]),
            (pair_pattern, _UNIT_COLUMNS + 2 * size + pair, coincidence),
        ]
        self.sums = sums_by_owner(entries, (patterns, _UNIT_COLUMNS + 2 * size + kinds), pattern, *renumbered(item))
        self._cells = _Cells(cell_pattern, cell_code, count, raters, one, other, pair)
        self._shared = scores.rater[shared], unit, code, pattern

    def _parts(self, sums: Floats) -> list[Floats]:
        size = len(self.metric.values)
        return np.split(sums, [_UNIT_COLUMNS, _UNIT_COLUMNS + size, _UNIT_COLUMNS + 2 * size], axis=1)

    def alpha(self, sums: Floats) -> Floats:
        _, totals, _, coincidences = self._parts(sums)
        distance, expected = self.metric.distances(totals, self.first, self.second)
        observed = 2 * (coincidences * distance).sum(axis=1)
        return np.where(expected > 0, 1 - (totals.sum(axis=1) - 1) * observed / expected, np.nan)

    def figures(self, sums: Floats) -> Floats:
        """The fields of `Coefficients`, for each row of sums."""
        per_unit, _, shares, _ = self._parts(sums)
        raw, within_one, weighted = 1 - per_unit[:, 1:].T / per_unit[:, 0]
        prevalence = (shares + self._alone) / (shares + self._alone).sum(axis=1, keepdims=True)
        chance = (prevalence**2).sum(axis=1)
        ac1 = _beyond(raw, self._gwet_factor("identity") * (1 - chance))
        ac2 = _beyond(weighted, self._gwet_factor(self._weights) * (1 - chance))
        return np.column_stack([self.alpha(sums), raw, within_one, ac1, ac2, _beyond(raw, chance)])

    def _gwet_factor(self, weights: Weights) -> float:
        """The sum of all agreement weights on the declared scale, over q(q - 1)."""
        points = max(self._scores.points, 2)
        gap = np.arange(1.0, points)
        apart = 2 * float((points - gap) @ disagreement(gap, points - 1, weights))
        return (points**2 - apart) / (points * (points - 1))

    def alpha_without_each(self, raters: int) -> Floats:
        """Alpha without each rater in turn, from the changes to the sums, in one pass however many raters there are."""
        cells, size = self._cells, len(self.metric.values)
        one, other, pattern = cells.one, cells.other, cells.pattern[cells.one]
        left = cells.pattern_size[pattern] - 2
        each_pair = np.where(left > 0, 1 / np.maximum(left, 1), 0)
        totals, column = _UNIT_COLUMNS + cells.code, _UNIT_COLUMNS + 2 * size + cells.pair
        shape = (len(cells.pattern), self.sums.shape[1])
        # A unit that loses a score weighs its other pairs more, or, if only one score is left, falls away whole.
        reweighed = cells.scores[one] * cells.scores[other] * (each_pair - 1 / (left + 1))
        falls = cells.pattern_size[cells.pattern] == 2
        by_unit: list[Entries] = [(pattern, column, reweighed), (cells.pattern, totals, -1.0 * cells.scores * falls)]
        lost: list[Entries] = [(np.arange(shape[0]), totals, 1.0 * ~falls)]
        lost += [(own, column, cells.scores[partner] * each_pair) for own, partner in ((one, other), (other, one))]
        rater, unit, code, of_unit = self._shared
        cell = renumber(of_unit[unit] * size + code)[1]
        change = sums_by_owner(by_unit, shape, of_unit[unit], rater, raters)
        change, total = change - sums_by_owner(lost, shape, cell, rater, raters), self.sums.sum(axis=0)
        with np.errstate(divide="ignore", invalid="ignore"):
            blocks = [self.alpha(change[at : at + 64] + total) for at in range(0, raters, 64)]
        return np.concatenate([np.zeros(0), *blocks])


def _patterns(unit: Ints, units: int, code: Ints, size: int) -> tuple[Ints, int]:
    """A code for each unit, which those with the same scores share. On a wide scale each gets its own."""
    base = int(np.bincount(unit).max(initial=0)) + 1
    if base**size > 2**53:
        return np.arange(units), units
    return renumbered(np.bincount(unit, (base ** np.arange(size))[code]).astype(np.intp))


def coincidence_matrix(unit: Ints, code: Ints, size: int) -> Floats:
    """Krippendorff's, for scores that are coded from 0 to below a small `size`."""
    unit, units = renumbered(unit)
    counts = np.bincount(unit * size + code, minlength=units * size).reshape(units, size).astype(float)
    others = counts.sum(axis=1, keepdims=True) - 1
    shares = np.divide(counts, others, out=np.zeros(counts.shape), where=others > 0)
    return shares.T @ counts - np.diag(shares.sum(axis=0))


def _beyond(observed: Floats, chance: Floats) -> Floats:
    return np.where(chance < 1, (observed - chance) / (1 - chance), np.nan)


def coefficients(
    tables: Sequence[Coincidences], *, resamples: int = RESAMPLES, seed: int = 0, progress: Progress = no_progress
) -> list[Coefficients]:
    """The coefficients of each table. With no resamples they have no intervals."""
    jobs = [(table.sums, table.figures) for table in tables]
    found = []
    for table, figures in zip(
        tables, bootstrap_each(jobs, resamples=resamples, seed=seed, progress=progress), strict=True
    ):
        each = Coefficients(*figures)
        raw, within_one = (_allowing_for_unseen(share, table.units) for share in (each.raw, each.within_one))
        found.append(each._replace(raw=raw, within_one=within_one))
    return found


def _allowing_for_unseen(share: Estimate, units: int) -> Estimate:
    """Resamples cannot show misses that the sample happens to lack, so with very few the interval reaches lower."""
    if share.value is None or share.ci is None or (1 - share.value) * units >= _FEW_MISSES:
        return share
    return Estimate(share.value, (min(share.ci[0], wilson_interval(share.value, units)[0]), share.ci[1]))
