"""Weighted Cohen's kappa for each two raters."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from annotator.domain.coded import renumber
from annotator.domain.estimate import Estimate
from annotator.stats.intervals import MIN_ITEMS, Floats, Ints, t_quantile
from annotator.stats.scores import ScoreArrays, Weights, disagreement, renumbered


@dataclass(frozen=True)
class PairKappa:
    shared: int
    """Units that both scored."""
    kappa: Estimate


def _kappa(x: Ints, y: Ints, values: Floats, span: float, weights: Weights) -> tuple[float, Floats] | None:
    """Kappa and each unit's pull on it, or None without variation. Weights follow the `values`, so gaps are kept."""
    (xs, x_code), (ys, y_code) = renumber(x), renumber(y)
    apart = disagreement(np.subtract.outer(values[xs], values[ys]), span, weights)
    by_chance = (apart @ np.bincount(y_code))[x_code] / len(x), (np.bincount(x_code) @ apart)[y_code] / len(x)
    if not (expected := by_chance[0].mean()):
        return None
    observed = apart[x_code, y_code]
    ratio = observed.mean() / expected
    return float(1 - ratio), (ratio * (sum(by_chance) - expected) - observed) / expected / len(x)


def _estimate(value: float, pull_by_item: np.ndarray, items: int) -> Estimate:
    """The delta method, with each item's pulls added up first: resampling for every pair would take too long."""
    if items < MIN_ITEMS:
        return Estimate(value)
    margin = float(t_quantile(items - 1)) * float(np.sqrt((pull_by_item**2).sum() * items / (items - 1)))
    return Estimate(value, (max(value - margin, -1.0), min(value + margin, 1.0)))


def _sharing(scores: ScoreArrays, raters: list[int]) -> Iterator[tuple[int, int, Ints, Ints]]:
    """Each two raters who share a unit, and the positions of their scores on those that they share."""
    unit, units = renumbered(scores.unit)
    mine = [np.flatnonzero(scores.rater == rater) for rater in raters]
    for at, first in enumerate(raters):
        own = np.full(units, -1)
        own[unit[mine[at]]] = mine[at]
        for second, theirs in zip(raters[at + 1 :], mine[at + 1 :], strict=True):
            beside = own[unit[theirs]]
            if len(both := np.flatnonzero(beside >= 0)):
                yield first, second, beside[both], theirs[both]


def pair_kappas(
    scores: ScoreArrays, raters: list[int], weights: Weights = "quadratic"
) -> tuple[dict[tuple[int, int], PairKappa], Estimate]:
    """Kappa for each two of `raters` who share a unit, and the mean of those, weighted by the units shared."""
    scores = scores.where(np.isin(scores.rater, raters)).shared
    values, code = scores.coded
    item, items = renumbered(scores.item)
    pairs, total, weight, pulls, used = {}, 0.0, 0, np.zeros(items), np.zeros(items, bool)
    for first, second, one, other in _sharing(scores, raters):
        both, steps = item[one], values / scores.step
        found = _kappa(code[one], code[other], steps, scores.points - 1, weights) if len(both) > 1 else None
        kappa = Estimate()
        if found:
            pull, seen = np.bincount(both, found[1], items), np.bincount(both, minlength=items) > 0
            kappa = _estimate(found[0], pull, int(seen.sum()))
            total, weight = total + len(both) * found[0], weight + len(both)
            pulls, used = pulls + len(both) * pull, used | seen
        pairs[first, second] = PairKappa(len(both), kappa)
    return pairs, _estimate(total / weight, pulls / weight, int(used.sum())) if weight else Estimate()
