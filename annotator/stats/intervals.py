"""Intervals that resample whole items, since answers to one question are not independent.

A statistic that is a function of sums over items needs each item's sums only once. A resample is then a row of
weights, and the whole bootstrap is one matrix product.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from annotator.domain.estimate import Estimate, Interval
from annotator.progress import Progress, no_progress

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Entries = tuple[Ints, Ints | int, NDArray[Any]]
"""Rows, columns and amounts."""
Statistic = Callable[[Floats], Floats]
"""From sums (resamples × columns) to figures (resamples × figures), with NaN where one is undefined."""

RESAMPLES = 1000
MIN_ITEMS = 20
"""Resampling fewer items covers far less than 95%, so they get no interval."""

_BLOCK_CELLS = 2_000_000
_CACHED_CELLS = 16_000
_DENSE_COLUMNS = 64
_MOST_FREEDOM = 1e7
_NEWTON_STEPS = 9
_NORMAL = NormalDist()
NORMAL_QUANTILE = _NORMAL.inv_cdf(0.975)


def defined(value: float) -> float | None:
    return float(value) if np.isfinite(value) else None


def item_sums(entries: Sequence[Entries], shape: tuple[int, int]) -> Any:
    """Add amounts, given with their items and columns, into a table, which is sparse if it is wide."""
    if shape[1] <= _DENSE_COLUMNS:
        sums = np.zeros(shape[0] * shape[1])
        for item, column, amount in entries:
            sums += np.bincount(item * shape[1] + column, amount, len(sums))
        return sums.reshape(shape)
    return _sparse(entries, shape)


def sums_by_owner(entries: Sequence[Entries], shape: tuple[int, int], rows: Ints, owner: Ints, owners: int) -> Any:
    """Of the table that `item_sums` would make, the sum of each owner's rows. `rows` and `owner` run parallel."""
    if shape[1] <= _DENSE_COLUMNS and owners * shape[0] <= _BLOCK_CELLS:
        times = np.bincount(owner * shape[0] + rows, minlength=owners * shape[0]).reshape(owners, shape[0])
        return times.astype(float) @ item_sums(entries, shape)
    sums = _sparse([(owner, rows, np.ones(len(rows)))], (owners, shape[0])) @ _sparse(entries, shape)
    return sums.toarray() if shape[1] <= _DENSE_COLUMNS else sums


def _sparse(entries: Sequence[Entries], shape: tuple[int, int]) -> Any:
    from scipy.sparse import csr_array  # slow to load

    rows, columns, amounts = map(np.concatenate, zip(*(np.broadcast_arrays(*each) for each in entries), strict=True))
    return csr_array((amounts, (rows, columns)), shape=shape)


def resample_weights(items: int, resamples: int = RESAMPLES, seed: int = 0, width: int = 0) -> Iterator[Floats]:
    """How often each resample draws each item, in blocks of resamples × items.

    Blocks stay small however many items there are, and however `width` columns the caller makes of each resample.
    """
    random = np.random.default_rng(seed)
    block = max(1, _BLOCK_CELLS // max(items, width, 1))
    rows = max(1, _CACHED_CELLS // items)
    for start in range(0, resamples, block):
        weights = np.empty((min(block, resamples - start), items))
        for at in range(0, len(weights), rows):
            part = weights[at : at + rows]
            drawn = random.integers(items, size=part.shape) + items * np.arange(len(part))[:, None]
            part[:] = np.bincount(drawn.ravel(), minlength=part.size).reshape(part.shape)
        yield weights


def t_quantile(freedom: Floats | Ints | float) -> Floats:
    """Student's t at 97.5%, which is NaN without a degree of freedom."""
    values, place = np.unique(freedom, return_inverse=True)  # each takes a search, and few differ
    return _t_quantiles(tuple(values.tolist()))[place].reshape(np.shape(freedom))


@lru_cache(1000)
def _t_quantiles(freedom: tuple[float, ...]) -> Floats:
    """Loading SciPy for this would take longer than fitting a quarter of a million votes.

    With t = √n sinh u, the density of u is proportional to cosh(u)^-n. Its integral is concave, so Newton's method
    climbs to the quantile from the normal one.
    """
    n = np.array([min(each, _MOST_FREEDOM) if each > 0 else np.nan for each in freedom])
    area = 0.475 * np.sqrt(np.pi) * np.exp([math.lgamma(each / 2) - math.lgamma((each + 1) / 2) for each in n])
    (nodes, weights), u = _quadrature(), np.arcsinh(NORMAL_QUANTILE / np.sqrt(n))
    with np.errstate(all="ignore"):  # near n = 0 the quantile is beyond any float
        for _ in range(_NEWTON_STEPS):
            below = u / 2 * (np.cosh(np.outer(u, nodes + 1) / 2) ** -n[:, None] * weights).sum(axis=1)
            u += (area - below) * np.cosh(u) ** n
        return np.sqrt(n) * np.sinh(u)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    return np.polynomial.legendre.leggauss(32)


def wilson_interval(share: float, count: float, quantile: float = NORMAL_QUANTILE) -> Interval:
    """95%, for a share of that many independent results."""
    pull = quantile**2 / count
    centre, margin = share + pull / 2, (pull * max(share * (1 - share), 0) + pull**2 / 4) ** 0.5
    low, high = (float(end / (1 + pull)) for end in (centre - margin, centre + margin))
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def percentile_interval(draws: Floats, items: int) -> Interval | None:
    """The middle of the draws, widened for few items, on which plain percentiles run narrow."""
    kept = draws[np.isfinite(draws)]
    if items < MIN_ITEMS or len(kept) <= len(draws) / 2:
        return None
    low, high = np.interp(
        np.array([_tail(items), 1 - _tail(items)]) * (len(kept) + 1) - 1, np.arange(len(kept)), np.sort(kept)
    )
    return float(low), float(high)


@lru_cache(1000)
def _tail(items: int) -> float:
    return _NORMAL.cdf(-float(t_quantile(items - 1)) * (items / (items - 1)) ** 0.5)


def bootstrap(sums: Any, statistic: Statistic, *, resamples: int = RESAMPLES, seed: int = 0) -> list[Estimate]:
    """Each figure of `statistic`, with its interval. `sums` has a row for each item, and may be sparse."""
    return bootstrap_each([(sums, statistic)], resamples=resamples, seed=seed)[0]


def bootstrap_each(
    jobs: Sequence[tuple[Any, Statistic]],
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = no_progress,
) -> list[list[Estimate]]:
    """`bootstrap` for several tables. Those with equally many items share their draws, which cost the most."""
    draws: list[list[Floats]] = [[] for _ in jobs]
    done = 0
    with np.errstate(divide="ignore", invalid="ignore"):
        for items in {sums.shape[0] for sums, _ in jobs if sums.shape[0] >= MIN_ITEMS}:
            sharing = [(found, *job) for found, job in zip(draws, jobs, strict=True) if job[0].shape[0] == items]
            for products in _resampled([sums for _, sums, _ in sharing], resamples, seed):
                for (found, _, statistic), product in zip(sharing, products, strict=True):
                    # A statistic works on few, long columns, which is quicker where each lies in one piece.
                    found.append(statistic(np.asfortranarray(product)))
                done += len(products[0]) * len(sharing)
                progress(done, resamples * len(jobs))
        return [_estimates(*job, found) for job, found in zip(jobs, draws, strict=True)]


def _resampled(tables: Sequence[Any], resamples: int, seed: int) -> Iterator[list[Floats]]:
    """In blocks of resamples, the sums of each table. Side by side, the tables take one pass over the weights."""
    widths = [each.shape[1] for each in tables]
    side_by_side = np.hstack(tables) if all(isinstance(each, np.ndarray) for each in tables) else None
    for weights in resample_weights(tables[0].shape[0], resamples, seed, sum(widths)):
        if side_by_side is None:
            yield [weights @ each for each in tables]
        else:
            yield np.split(weights @ side_by_side, np.cumsum(widths)[:-1], axis=1)


def _estimates(sums: Any, statistic: Statistic, blocks: list[Floats]) -> list[Estimate]:
    points = statistic(sums.sum(axis=0)[None, :])[0]
    if not blocks:
        return [Estimate(defined(point)) for point in points]
    return [
        Estimate(float(point), percentile_interval(draws, sums.shape[0])) if np.isfinite(point) else Estimate()
        for point, draws in zip(points, np.concatenate(blocks).T, strict=True)
    ]
