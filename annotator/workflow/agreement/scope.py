"""Which work an agreement review is about."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from annotator.domain.content import CALIBRATION_SYSTEM
from annotator.domain.dataset import Dataset, left_out_counts
from annotator.domain.left_out import LEFT_OUT
from annotator.i18n import tr, tr_count
from annotator.workflow.agreement.dimensions import pilot_dataset
from annotator.workflow.data.score_arrays import ANSWER, PAIR, with_sides_in_order
from annotator.workflow.data.selection import Selection, select

RaterKind = Literal["person", "judge"]


@dataclass(frozen=True)
class Scope:
    dataset: Dataset
    """Its rows count if the review is about them, whether or not they count toward labels."""
    kind: RaterKind
    pilot: bool
    notes: tuple[str, ...]

    @property
    def left_out(self) -> dict[str, int]:
        """How many scores and votes each reason leaves out."""
        return left_out_counts(self.dataset.ratings, self.dataset.votes, kind=self.kind)


def scope_of(dataset: Dataset, selection: Selection, kind: RaterKind | None = None) -> Scope:
    """The selected work, by people unless there are only judges.

    A pilot or an earlier rubric version counts toward nothing, but can be reviewed where it is all that is selected.
    """
    notes = []
    if len(selection.annotators) == 1:
        own = select(dataset, selection)
        dataset = _on_same_units(select(dataset, replace(selection, annotators=())), own)
        notes.append(
            tr(
                "These are the answers that {name} scored, with everyone's scores on them.",
                name=selection.annotators[0],
            )
        )
    else:
        dataset = select(dataset, selection)
    kinds = {kind for rows in (dataset.ratings, dataset.votes, dataset.marks) for kind in rows["kind"].unique()}
    kind = kind or ("judge" if kinds == {"judge"} else "person")
    if kind == "judge":
        notes.append(tr("This is agreement between model judges, not between people."))
    elif "judge" in kinds:
        notes.append(tr("Model judges' work is left out."))
    if len(selection.versions) == 1 and (dataset.ratings["left_out"] == "old_meaning").any():
        dataset = _with_old_meaning(dataset)
        notes.append(tr("The rubric's meaning has changed since this version, so some of these scores make no label."))
    pilot = not _has_work(dataset, kind) and _has_work(pilot_dataset(dataset), kind)
    if pilot:
        dataset = pilot_dataset(dataset)
        notes.append(tr("This is a pilot. It is judged on its point estimates; check agreement again in production."))
    scope = Scope(dataset, kind, pilot, ())
    notes += [
        tr_count("Left out: {n} score ({why}).", "Left out: {n} scores ({why}).", count, why=tr(LEFT_OUT[reason]))
        for reason, count in scope.left_out.items()
    ]
    return replace(scope, notes=tuple(notes))


def _has_work(dataset: Dataset, kind: RaterKind) -> bool:
    tables = (dataset.ratings, dataset.votes, dataset.marks)
    return any(((rows["left_out"] == "") & (rows["kind"] == kind)).any() for rows in tables)


def _on_same_units(dataset: Dataset, own: Dataset) -> Dataset:
    def within(rows: pd.DataFrame, wanted: pd.DataFrame) -> pd.Series:
        return pd.Series(pd.MultiIndex.from_frame(rows).isin(pd.MultiIndex.from_frame(wanted)), index=rows.index)

    pairs = [with_sides_in_order(each.votes)[PAIR] for each in (dataset, own)]
    ratings = dataset.ratings[within(dataset.ratings[ANSWER], own.ratings[ANSWER])]
    marks = dataset.marks[within(dataset.marks[ANSWER], own.marks[ANSWER])]
    return replace(dataset, ratings=ratings, votes=dataset.votes[within(*pairs)], marks=marks)


def _with_old_meaning(dataset: Dataset) -> Dataset:
    rows = dataset.ratings
    on_gold = (rows["role"] == "gold") | rows["system"].str.startswith(CALIBRATION_SYSTEM)
    otherwise = np.select(
        [on_gold, rows["role"] == "repeat", rows["stage"] == "pilot"], ["hidden_gold", "hidden_repeat", "pilot"], ""
    )
    rows = rows.assign(left_out=np.where(rows["left_out"] == "old_meaning", otherwise, rows["left_out"]))
    # The earlier version may have had a wider scale.
    seen = rows.dropna(subset="score").groupby("dimension")["score"]
    lowest, highest = seen.min(), seen.max()
    dimensions = tuple(
        each.model_copy(
            update={
                "low": min(each.low, int(lowest.get(each.key, each.low))),
                "high": max(each.high, int(highest.get(each.key, each.high))),
            }
        )
        for each in dataset.dimensions
    )
    return replace(dataset, dimensions=dimensions, ratings=rows)
