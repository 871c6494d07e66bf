"""Which answers need a look? Those behind a figure, and those on which people are furthest apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain.dataset import Dataset
from annotator.stats.intervals import Floats
from annotator.stats.scores import ranges, renumbered
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.detail import bands
from annotator.workflow.agreement.people import gold_scores
from annotator.workflow.data.score_arrays import DimensionWork, with_sides_in_order

LISTED = 100


def answers_behind(works: Sequence[DimensionWork], behind: Behind) -> list[tuple[str, str]]:
    """(item, system), the widest disagreement first. `works` hold hidden checks and repeats too."""
    parts = []
    for work in works:
        if behind.dimension in ("", work.key):
            work, weight = _matching(work, behind)
            for system in work.unit_columns[1:]:
                rows = {"item": work.column("item"), "system": work.column(system), "unit": work.scores.unit}
                parts.append(pd.DataFrame(rows).assign(weight=weight).drop_duplicates("unit"))
    if not parts:
        return []
    weights = pd.concat(parts).groupby(["item", "system"])["weight"].sum()
    return weights.sort_values(ascending=False, kind="stable").index.tolist()


def _matching(work: DimensionWork, behind: Behind) -> tuple[DimensionWork, Floats]:
    """The scores that fit, and how much each one's answer calls for a look."""
    raters = [work.names.index(name) for name in behind.annotators]
    if behind.checks:
        work = work.where(work.scores.rater == raters[0])
        if behind.checks == "repeat":
            work = work.shared
            return work, _gaps(work)
        work = work.where(~np.isnan(gold_scores(work)))
        return work, np.abs(work.scores.score - gold_scores(work))
    # Batches are compared with the pilots among them.
    counts = ["", "pilot"] if behind.part and behind.part.by == "batch" else [""]
    work = work.where(work.column("left_out").isin(counts).to_numpy())
    work = (behind.part.of(work) if behind.part else work).once_each()
    if len(raters) == 1:
        own = work.scores.rater == raters[0]
        if behind.own_band is not None:
            own &= bands(work)[1] == behind.own_band
        weight = -work.column("seconds").fillna(np.inf).to_numpy(float) if behind.quickest_first else _own_gaps(work)
        return work.where(own), weight[own]
    if behind.bands:
        (first, second), band, unit = behind.bands, bands(work)[1], work.scores.unit
        having = [np.bincount(unit, band == each)[unit] for each in (first, second)]
        work = work.where((having[0] > (first == second)) & (having[1] > 0))
    work = (work.where(np.isin(work.scores.rater, raters)) if raters else work).shared
    work = work.where(_is_far_apart(work, _gaps(work))) if behind.far_apart else work
    return work, _gaps(work)


def _gaps(work: DimensionWork) -> Floats:
    """For each score, the disagreement on its unit, from 0 to 1: a share of the scale, or of the people."""
    scores = work.scores
    if work.level == "nominal":
        return 1 - pd.Series(_same(work)).groupby(scores.unit).transform("max").to_numpy() / scores.raters_on_unit
    return ranges(scores.unit, scores.score) / (scores.high - scores.low or 1)


def _own_gaps(work: DimensionWork) -> Floats:
    scores = work.scores
    if work.level == "nominal":
        return 1 - _same(work) / scores.raters_on_unit
    mean = np.bincount(scores.unit, scores.score)[scores.unit] / scores.raters_on_unit
    return np.abs(scores.score - mean) / (scores.high - scores.low or 1)


def _same(work: DimensionWork) -> Floats:
    """For each score, how many on its unit are the same, itself included."""
    values, code = work.scores.coded
    cell = renumbered(work.scores.unit * len(values) + code)[0]
    return np.bincount(cell)[cell].astype(float)


def _is_far_apart(work: DimensionWork, gaps: Floats) -> np.ndarray:
    """More than half the scale apart; or, where scores have no order, without a majority."""
    return gaps >= 0.5 if work.level == "nominal" else gaps > 0.5


@dataclass(frozen=True)
class FarApart:
    """One answer, or pair, and the dimension on which people differ most."""

    item: str
    systems: tuple[str, ...]
    dimension: str
    scores: dict[str, str]
    """By annotator, as people read them."""

    @property
    def answers(self) -> list[tuple[str, str]]:
        return [(self.item, system) for system in self.systems]

    def to_json(self) -> dict[str, Any]:
        return {"item": self.item, "systems": list(self.systems), "dimension": self.dimension, "scores": self.scores}


def far_apart(works: Sequence[DimensionWork], dataset: Dataset) -> tuple[int, list[FarApart]]:
    """How many answers and pairs that the lead has not settled have scores far apart, and the worst of them."""
    parts = []
    for at, work in enumerate(works):
        gaps = _gaps(work)
        split = np.flatnonzero(_is_far_apart(work, gaps))
        units, first = np.unique(work.scores.unit[split], return_index=True)
        decided = with_sides_in_order(dataset.decided_votes) if work.is_votes else dataset.decided_scores
        decided = decided if work.is_votes else decided[decided["dimension"] == work.key]
        names = pd.MultiIndex.from_frame(work.table[work.unit_columns].take(work.row[split[first]]))
        open_ = ~names.isin(pd.MultiIndex.from_frame(decided[work.unit_columns]))
        rows = pd.DataFrame({"work": at, "votes": work.is_votes, "unit": units, "gap": gaps[split[first]]})
        parts.append(rows[open_])
    if not parts:
        return 0, []
    rows = pd.concat(parts)
    rows["total"] = rows.groupby(["votes", "unit"])["gap"].transform("sum")
    rows = rows.sort_values(["total", "gap"], ascending=False, kind="stable").drop_duplicates(["votes", "unit"])
    listed, columns = [], [[work.table[column].array for column in work.unit_columns] for work in works]
    for at, unit in rows[["work", "unit"]].head(LISTED).to_numpy().tolist():
        work = works[at].where(np.flatnonzero(works[at].scores.unit == unit))
        item, *systems = (column[work.row[0]] for column in columns[at])
        given = sorted(zip(work.scores.score, work.scores.rater, strict=True))
        scores = {work.names[rater]: work.show(score) for score, rater in given}
        listed.append(FarApart(item, tuple(systems), work.key, scores))
    return len(rows), listed
