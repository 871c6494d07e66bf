"""Systems' mean scores, with errors clustered by item, and the correction for harsh and lenient raters."""

from dataclasses import dataclass, replace

import numpy as np

from annotator.domain.coded import positions
from annotator.stats.intervals import Floats, Ints
from annotator.stats.ranking.sandwich import Bools, Design, clusters_in
from annotator.stats.ranking.standings import Standings

# Counts as this many ratings with no severity, so that one shared answer cannot set a person's correction.
SEVERITY_SHRINKAGE = 2.0
MAX_SWEEPS = 500
CONVERGED = 1e-9


@dataclass(frozen=True)
class ScoreCells:
    """One score for each system and cell. A cell is one dimension of one item."""

    system: Ints
    item: Ints
    cell: Ints
    stratum: Ints
    score: Floats
    weight: Floats
    """Within the stratum."""
    importance: Floats
    """Each stratum's weight in the total."""
    systems: int
    items: int

    def rows(self, chosen: Bools | Ints) -> "ScoreCells":
        columns = ("system", "item", "cell", "stratum", "score", "weight")
        at = positions(chosen)
        return replace(self, **{name: getattr(self, name)[at] for name in columns})

    def shares(self) -> Floats:
        """For each score, the share of a total over all the cells that its cell makes up."""
        weight = self.weight / np.bincount(self.cell)[self.cell]
        in_stratum = np.bincount(self.stratum, weight, len(self.importance))
        per_weight = divided(self.importance, in_stratum) / self.importance[in_stratum > 0].sum()
        return np.bincount(self.cell, weight)[self.cell] * per_weight[self.stratum]


def means(cells: ScoreCells) -> Standings:
    """Each system's own mean, whichever items it met. Strata that it lacks are skipped."""
    strata = len(cells.importance)
    slot, shape = cells.system * strata + cells.stratum, (cells.systems, strata)
    available = np.bincount(slot, cells.weight, cells.systems * strata)
    mean = divided(np.bincount(slot, cells.weight * cells.score, len(available)), available)
    importance = (available > 0).reshape(shape) * cells.importance
    share = divided(importance, importance.sum(axis=1, keepdims=True))
    score = np.where(share.any(axis=1), (share * mean.reshape(shape)).sum(axis=1), np.nan)

    # A stratum with one item has no spread of its own, so that item is measured from the system's whole score.
    items = clusters_in(slot, cells.item, len(available))[slot]
    centre = np.where(items > 1, mean[slot], score[cells.system])
    residual = cells.weight * (cells.score - centre) * np.sqrt(items / np.maximum(items - 1, 1))
    influence = Design(((cells.system, divided(share.ravel(), available)[slot]),), cells.systems)
    freedom = clusters_in(cells.system, cells.item, cells.systems).astype(float) - 1
    return Standings(score, influence.clustered_gram(residual, cells.item), freedom, np.zeros(cells.systems, np.intp))


def variance_between_systems(cells: ScoreCells, score: Floats) -> float:
    """The share of the scores' variance that the systems' scores explain (eta squared). NaN where nothing varies."""
    if not len(cells.score) or np.ptp(cells.score) == 0:
        return np.nan
    return min(float(score[cells.system].var() / cells.score.var()), 1)


def severities(answer: Ints, rater: Ints, score: Floats, raters: int) -> Floats:
    """How far above the others each rater scores, in the model score = answer + rater.

    Only answers with several raters tell a harsh rater from weak answers. Someone who shares none gets 0.
    """
    shared = np.bincount(answer)[answer] > 1
    answer, rater, score = answer[shared], rater[shared], score[shared]
    overlap, given = np.bincount(answer), np.bincount(rater, minlength=raters)
    severity = np.zeros(raters)
    for _ in range(MAX_SWEEPS if shared.any() else 0):
        quality = divided(np.bincount(answer, score - severity[rater]), overlap)
        before, severity = severity, np.bincount(rater, score - quality[answer], raters) / (given + SEVERITY_SHRINKAGE)
        severity -= (given > 0) * np.average(severity, weights=given)
        if np.abs(severity - before).max() < CONVERGED:
            break
    return severity


def divided(top: Floats | Ints, bottom: Floats | Ints) -> Floats:
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom > 0)
