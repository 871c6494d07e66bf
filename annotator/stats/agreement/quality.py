"""Who scores at random, always the same, harshly or leniently, too fast, or differently as time goes on.

A flag needs both a difference that matters and evidence that it is not chance.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from annotator.domain.coded import positions, renumber
from annotator.domain.estimate import Estimate
from annotator.stats.agreement.consensus import others_giving, others_mean
from annotator.stats.intervals import MIN_ITEMS, NORMAL_QUANTILE, Floats, Ints, t_quantile
from annotator.stats.ranking.sandwich import Bools
from annotator.stats.scores import ScoreArrays

LEAST_ANSWERS = 15
LEAST_ITEMS = 5
SEVERITY_ERRORS = 3.0
"""Standard errors by which a severity must differ from nothing. One dimension among several needs more."""
DIMENSION_ERRORS = 3.5
DRIFT_ERRORS = 2.4
FILE_ORDER_ERRORS = 2.8
"""A drift along a file's rows needs more, since their order may mean nothing."""
RANDOM_ERRORS = 2.3
ONE_DIMENSION = 1.2
"""A severity on one dimension alone must be this many times the least that matters."""
DRIFT = 0.75
"""The same for a drift."""
CONSTANT_SHARE = 0.95
FAST_SHARE = 0.4
_CORRECTIONS = 8


@dataclass(frozen=True)
class Rated:
    """One dimension's scores, with each one's gold score (or NaN) and half of its rater's time (0, 1, or -1)."""

    scores: ScoreArrays
    ordered: bool
    gold: Floats
    half: Ints

    @property
    def span(self) -> float:
        return self.scores.high - self.scores.low or 1

    def reference(self, values: Floats) -> Floats:
        return np.where(np.isnan(self.gold), others_mean(self.scores, values), self.gold)

    def by(self, raters: Bools) -> "Rated":
        keep = raters[self.scores.rater]
        return Rated(self.scores.where(keep), self.ordered, self.gold[positions(keep)], self.half[positions(keep)])


def least_that_matters(span: float) -> float:
    """The smallest mean difference worth a flag, in points: a quarter on short scales, about 7% of a long one.

    Careful people differ from each other by about a tenth of a point, and that is no fault.
    """
    return max(min(0.125 * span, 0.25), 0.0675 * span)


@dataclass(frozen=True)
class Means:
    """A mean for each rater, with its standard error clustered by item."""

    mean: Floats
    error: Floats
    items: Ints
    count: Ints

    @cached_property
    def _t(self) -> Floats:
        return t_quantile(self.items - 1)

    def clear(self, errors: float, *, around: Floats | float = 0) -> Bools:
        """Where there is enough work, and the mean lies that many standard errors (widened for few items) away."""
        enough = (self.items >= LEAST_ITEMS) & (self.count >= LEAST_ANSWERS)
        return enough & (np.abs(self.mean - around) > errors * self.error * self._t / NORMAL_QUANTILE)

    def minus(self, other: "Means") -> "Means":
        fewest = np.minimum(self.items, other.items), np.minimum(self.count, other.count)
        return Means(self.mean - other.mean, np.hypot(self.error, other.error), *fewest)

    def estimate(self, rater: int) -> Estimate:
        mean, margin = float(self.mean[rater]), float(self._t[rater] * self.error[rater])
        if np.isnan(mean):
            return Estimate()
        return Estimate(mean, (mean - margin, mean + margin) if self.items[rater] >= MIN_ITEMS else None)


def pooled(scores: Sequence[ScoreArrays], values: Sequence[Floats], raters: int) -> Means:
    """Over several dimensions, each with values that run parallel to its scores. Those that are NaN are left out."""
    none, width = np.zeros(0, np.intp), max((int(each.item.max(initial=0)) for each in scores), default=0) + 1
    known = [(each, given, positions(~np.isnan(given))) for each, given in zip(scores, values, strict=True)]
    clusters, cluster = renumber(
        np.concatenate([none, *(each.rater[at] * width + each.item[at] for each, _, at in known)])
    )
    sums = np.bincount(cluster, np.concatenate([none, *(given[at] for _, given, at in known)], dtype=float))
    rater, sizes = clusters // width, np.bincount(cluster)
    count, items = np.bincount(rater, sizes, raters).astype(np.intp), np.bincount(rater, minlength=raters)
    with np.errstate(divide="ignore", invalid="ignore"):
        mean = np.bincount(rater, sums, raters) / count
        squares = np.bincount(rater, (sums - sizes * mean[rater]) ** 2, raters)
        return Means(mean, np.sqrt(squares * items / (items - 1)) / count, items, count)


def _pooled(rated: Sequence[Rated], values: Sequence[Floats], raters: int) -> Means:
    return pooled([each.scores for each in rated], values, raters)


def _own_mean(rater: Ints, values: Floats, groups: int) -> Floats:
    known = positions(~np.isnan(values))
    return np.bincount(rater[known], values[known], groups) / np.maximum(np.bincount(rater[known], minlength=groups), 1)


@dataclass(frozen=True)
class Habit:
    """Each rater's commonest score, its share of their scores, and its share of the others' on the same answers."""

    score: Floats
    share: Floats
    others_share: Floats
    constant: Bools


def habits(scores: ScoreArrays, raters: int) -> Habit:
    """Where nobody else scored an answer, the others' share over all their work stands in."""
    values, code = scores.coded
    counts = np.bincount(scores.rater * len(values) + code, minlength=raters * len(values)).reshape(raters, -1)
    favourite, own, given = counts.argmax(axis=1), counts.max(axis=1), counts.sum(axis=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        elsewhere = (counts.sum(axis=0)[favourite] - own) / (len(scores) - given)
        beside = others_giving(scores, values[favourite][scores.rater])
        others = np.bincount(scores.rater, np.where(np.isnan(beside), elsewhere[scores.rater], beside), raters) / given
        share = own / given
    expected = (1 - others) * given
    # Under a Poisson count of other scores, six standard deviations short on the square-root scale.
    unlikely = 2 * (np.sqrt(expected) - np.sqrt(given - own)) > 6
    constant = (given >= LEAST_ANSWERS) & (share >= CONSTANT_SHARE) & unlikely & (given - own <= expected / 6)
    return Habit(values[favourite], share, others, constant)


def _stretch(rater: Ints, centred: Floats, raters: int) -> Floats:
    """A lenient person's scores are squeezed against the end of the scale. This widens them to the usual spread."""
    spread = np.sqrt(_own_mean(rater, centred**2, raters))
    usual = np.median(spread[spread > 0]) if spread.any() else 1
    return np.clip(usual / np.maximum(spread, 1e-9), 1, 2)[rater]


def at_random(rated: Sequence[Rated], raters: int) -> tuple[Floats, Bools]:
    """How closely each rater follows the others, as a share of what is usual in the team; and who hardly does."""
    signals, misses = [], []
    for each in rated:
        scores = each.scores
        if each.ordered:
            reference = each.reference(scores.score)
            own = np.where(np.isnan(reference), np.nan, scores.score)
            x, y = (part - _own_mean(scores.rater, part, raters)[scores.rater] for part in (own, reference))
            signals.append(x * _stretch(scores.rater, x, raters) * y / each.span**2)
            misses.append(((own - reference) / each.span) ** 2)
        else:
            _, code = scores.coded
            same = np.where(np.isnan(each.gold), others_giving(scores, scores.score), each.gold == scores.score)
            signals.append(same - np.bincount(code)[code] / len(code))
            misses.append(1 - same)
    signal, miss = _pooled(rated, signals, raters), _pooled(rated, misses, raters).mean
    judged = signal.count >= LEAST_ANSWERS
    if judged.sum() < 3 or (usual := float(np.median(signal.mean[judged]))) <= 0:
        return np.full(raters, np.nan), np.zeros(raters, bool)
    # Somebody given only easy answers has little to follow, but does not miss more than the rest.
    astray = (signal.mean < usual / 2) & (miss > np.median(miss[judged]))
    return signal.mean / usual, astray & signal.clear(RANDOM_ERRORS, around=usual)


@dataclass(frozen=True)
class Severity:
    """Points above the others. Across dimensions, each is first scaled to the median span of their scales."""

    overall: Means
    early: Means
    late: Means
    by_dimension: list[Means]
    least: float
    least_by_dimension: list[float]

    @cached_property
    def drift(self) -> Means:
        return self.late.minus(self.early)

    @cached_property
    def drifting(self) -> Bools:
        return self.drift.clear(DRIFT_ERRORS) & (np.abs(self.drift.mean) >= DRIFT * self.least)

    @cached_property
    def off_overall(self) -> Bools:
        in_one_half = self.drifting & (np.minimum(np.abs(self.early.mean), np.abs(self.late.mean)) < self.least)
        return self.overall.clear(SEVERITY_ERRORS) & (np.abs(self.overall.mean) >= self.least) & ~in_one_half

    @cached_property
    def off_on(self) -> list[Bools]:
        return [
            each.clear(DIMENSION_ERRORS)
            & (np.abs(each.mean) >= ONE_DIMENSION * least)
            & (self.off_overall | ~self.drifting)
            for each, least in zip(self.by_dimension, self.least_by_dimension, strict=True)
        ]

    def strength(self) -> Floats:
        """The largest difference that earns each rater a flag, in multiples of the least that matters."""
        parts = [
            (self.off_overall, self.overall.mean / self.least),
            (self.drifting, self.drift.mean / self.least),
        ]
        for off, each, least in zip(self.off_on, self.by_dimension, self.least_by_dimension, strict=True):
            parts.append((off, each.mean / least))
        return np.max([np.where(flagged, np.abs(size), 0) for flagged, size in parts], axis=0)


def severities(rated: Sequence[Rated], raters: int, no_standard: Sequence[Bools]) -> Severity:
    """Beside a harsh colleague anyone looks lenient. So the furthest off are corrected first, and all measured anew.

    `no_standard` holds, for each dimension, the raters who are measured but whom nobody is measured against.
    """
    span = float(np.median([each.span for each in rated])) if rated else 1
    least = [least_that_matters(each.span) for each in rated]
    active = np.count_nonzero(sum(np.bincount(each.scores.rater, minlength=raters) for each in rated))
    standard = [np.where(a[b.scores.rater], np.nan, b.scores.score) for a, b in zip(no_standard, rated, strict=True)]
    corrected, values, settled = np.zeros(raters, bool), standard, False
    for _ in range(_CORRECTIONS):
        gaps = [each.scores.score - each.reference(value) for each, value in zip(rated, values, strict=True)]
        scaled = [gap * span / each.span for each, gap in zip(rated, gaps, strict=True)]
        early, late = (
            _pooled(rated, [np.where(a.half == half, b, np.nan) for a, b in zip(rated, scaled, strict=True)], raters)
            for half in (0, 1)
        )
        by_dimension = [_pooled([each], [gap], raters) for each, gap in zip(rated, gaps, strict=True)]
        found = Severity(_pooled(rated, scaled, raters), early, late, by_dimension, least_that_matters(span), least)
        strength = found.strength() * ~corrected
        widened = corrected | ((strength > 0) & (strength >= 0.7 * strength.max(initial=0)))
        # The standard is the team's, so no more than half of it can be off.
        growing = corrected.sum() < widened.sum() <= active / 2
        if not growing and (settled or not corrected.any()):
            break
        corrected, settled = widened if growing else corrected, not growing
        values = []
        for each, gap, score in zip(rated, gaps, standard, strict=True):
            rater = each.scores.rater
            cell = rater * 2 + (found.drifting[rater] & (each.half == 1))
            values.append(score - corrected[rater] * _own_mean(cell, gap, 2 * raters)[cell])
    return found


def too_fast(seconds: Floats, timed: Ints) -> tuple[float, Bools]:
    """From each rater's median time and number of timed answers: the team's usual time, and who is far under it."""
    judged = timed >= LEAST_ANSWERS
    if judged.sum() < 2:
        return np.nan, np.zeros(len(timed), bool)
    usual = float(np.median(seconds[judged]))
    return usual, judged & (seconds < FAST_SHARE * usual)
