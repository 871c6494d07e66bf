"""Prediction-powered inference: people's mean score, from a random few of their labels and a judge's on the rest."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from annotator.stats.bootstrap import Floats, Interval, critical_value


@dataclass(frozen=True)
class PoweredMean:
    estimate: float
    ci: Interval
    people_only: float
    people_only_ci: Interval
    weight: float
    """Lambda: 0 ignores the judge, and 1 trusts its differences fully."""
    labelled: int
    unlabelled: int
    labels_saved: float
    """How many more items people would have had to score for an interval this narrow."""


def powered_mean(human: Floats, judged: Floats, rest: Floats) -> PoweredMean:
    """`human` and `judged` are scores of the same randomly drawn items, and `rest` the judge's on the others.

    The judge's own bias cancels out, and a poor judge only gets a low weight.
    """
    n, others = len(human), len(rest)
    spread = np.concatenate([judged, rest]).var(ddof=1)
    weight, estimate, variance = 0.0, human.mean(), human.var(ddof=1) / n
    alone = variance
    if others > 1 and np.ptp(judged) > 0:
        weight = float(np.clip(np.cov(human, judged)[0, 1] / ((1 + n / others) * spread), 0, 1))
        residual = human - weight * judged
        estimate = weight * rest.mean() + residual.mean()
        variance = weight**2 * rest.var(ddof=1) / others + residual.var(ddof=1) / n
    return PoweredMean(
        estimate=float(estimate),
        ci=_interval(estimate, variance, n),
        people_only=float(human.mean()),
        people_only_ci=_interval(human.mean(), alone, n),
        weight=weight,
        labelled=n,
        unlabelled=others,
        labels_saved=float(np.clip(n * (alone / variance - 1), 0, others)) if variance else 0.0,
    )


def powered_weighted_mean(human: Floats, judged: Floats, weight: Floats, labelled: NDArray[np.bool_]) -> PoweredMean:
    """The same where items weigh differently. Each array covers all items; `human` is read where labelled.

    A weighted mean is, to first order, its centre plus the plain mean of the weighted distances from that centre.
    """
    weight = weight / weight.mean()
    centre = np.average(human[labelled], weights=weight[labelled])
    people = centre + weight * (human - centre)
    judge = weight * (judged - np.average(judged, weights=weight))
    return powered_mean(people[labelled], judge[labelled], judge[~labelled])


def _interval(centre: float, variance: float, n: int) -> Interval:
    half = critical_value(n) * np.sqrt(variance)
    return float(centre - half), float(centre + half)
