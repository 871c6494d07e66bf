"""Which part of the rubric is unclear, and who disagrees with whom? One dimension, looked at closely."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from annotator.domain.estimate import Estimate
from annotator.progress import Progress, no_progress
from annotator.stats.agreement.alpha import coincidence_matrix
from annotator.stats.agreement.cohen import PairKappa, pair_kappas
from annotator.stats.agreement.icc import FORMS, icc_job
from annotator.stats.intervals import Floats, Ints, bootstrap_each
from annotator.stats.scores import Weights
from annotator.workflow.agreement.dimensions import weights_for
from annotator.workflow.data.score_arrays import DimensionWork

MOST_BANDS = 11
MOST_COMPARED = 40
"""Pairs are compared among this many annotators, those with the most shared scores."""


def bands(work: DimensionWork) -> tuple[list[str], Ints]:
    """The names of the scale's points, or of ten bands of a wide scale; and the band of each score."""
    scores = work.scores
    if work.is_votes:
        used = np.unique(scores.score)
        return [work.show(each) for each in used], np.searchsorted(used, scores.score)
    width = 1 if scores.points <= MOST_BANDS else -(-(scores.points - 1) // 10)
    starts = (scores.low + scores.step * np.arange(0, scores.points - (width > 1), width)).round(9)
    ends = [*(starts[1:] - scores.step).round(9), scores.high]
    names = [
        work.show(start) if start == end else f"{start:g}–{end:g}" for start, end in zip(starts, ends, strict=True)
    ]
    point = np.rint((scores.score - scores.low) / scores.step)
    return names, np.clip(point // width, 0, len(starts) - 1).astype(np.intp)


@dataclass(frozen=True)
class Confused:
    """The two scores, as positions among the bands, that people most often give to one answer."""

    first: int
    second: int
    share: float
    """Of all disagreements."""


@dataclass(frozen=True)
class DimensionDetail:
    icc: dict[str, Estimate]
    """By Shrout and Fleiss's form. Empty where scores have no order."""
    cohen_kappa: Estimate
    """The mean over `pairs`, weighted by the answers shared."""
    pairs: dict[tuple[str, str], PairKappa]
    bands: list[str]
    coincidences: Floats
    """bands × bands: how many scores of one kind stand beside the other on one answer."""
    given: Ints
    """annotators × bands."""

    @property
    def confusion(self) -> Floats:
        """Where one person gave the row's score, the share of the others who gave the column's."""
        totals = self.coincidences.sum(axis=1, keepdims=True)
        return self.coincidences / np.where(totals > 0, totals, np.nan)

    @property
    def most_confused(self) -> Confused | None:
        apart = np.triu(self.coincidences, 1)
        if not apart.any():
            return None
        first, second = np.unravel_index(apart.argmax(), apart.shape)
        return Confused(int(first), int(second), float(apart.max() / apart.sum()))

    def to_json(self) -> dict[str, Any]:
        return {
            "cohen_kappa": self.cohen_kappa.to_json(),
            "icc": {form: each.to_json() for form, each in self.icc.items()},
            "pairs": [
                {"annotators": list(names), "shared": each.shared, "kappa": each.kappa.to_json()}
                for names, each in self.pairs.items()
            ],
            "coincidences": {"scores": self.bands, "matrix": self.coincidences.tolist()},
        }


def most_compared(works: Sequence[DimensionWork]) -> list[int]:
    """The raters whose pairs are compared, in the order of their names."""
    shared = sum(np.bincount(work.scores.shared.rater, minlength=len(work.names)) for work in works) + np.zeros(1)
    return sorted(int(at) for at in np.argsort(-shared, kind="stable")[:MOST_COMPARED] if shared[at])


def details_of(
    works: Sequence[DimensionWork],
    weights: Weights,
    resamples: int,
    seed: int,
    progress: Progress = no_progress,
    *,
    brief: bool = False,
) -> dict[str, DimensionDetail]:
    """By dimension. `works` hold no repeats. In `brief` there are no intraclass correlations and no pairs."""
    ordered = [work for work in works if work.level != "nominal" and len(work.scores.shared) and not brief]
    jobs = {work.key: icc_job(work.scores) for work in ordered}
    iccs = dict(zip(jobs, bootstrap_each(list(jobs.values()), resamples=resamples, seed=seed), strict=True))
    raters, details = [] if brief else most_compared(works), {}
    for done, work in enumerate(works):
        progress(done, len(works))
        details[work.key] = _detail(work, raters, weights, dict(zip(FORMS, iccs.get(work.key, ()), strict=False)))
    return details


def _detail(work: DimensionWork, raters: list[int], weights: Weights, icc: dict[str, Estimate]) -> DimensionDetail:
    names, band = bands(work)
    size, people = len(names), len(work.names)
    pairs, mean_kappa = pair_kappas(work.scores, raters, weights_for(work, weights))
    return DimensionDetail(
        icc=icc,
        cohen_kappa=mean_kappa,
        pairs={(work.names[one], work.names[other]): each for (one, other), each in pairs.items()},
        bands=names,
        coincidences=coincidence_matrix(work.scores.unit, band, size),
        given=np.bincount(work.scores.rater * size + band, minlength=people * size).reshape(people, size),
    )


def mean_pairs(details: list[DimensionDetail]) -> dict[tuple[str, str], PairKappa]:
    """Each pair's kappa, averaged over the dimensions on which it is defined, with the most answers shared on any."""
    if len(details) == 1:
        return details[0].pairs
    pairs = {}
    for names in dict.fromkeys(names for detail in details for names in detail.pairs):
        found = [detail.pairs[names] for detail in details if names in detail.pairs]
        values = [each.kappa.value for each in found if each.kappa.value is not None]
        pairs[names] = PairKappa(
            max(each.shared for each in found), Estimate(float(np.mean(values)) if values else None)
        )
    return pairs
