"""Merged labels: what the lead decided, and otherwise what the chosen method makes of the scores."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from annotator.domain.coded import renumber
from annotator.domain.content import CALIBRATION_SYSTEM
from annotator.domain.dataset import NAN, Dataset, counted, left_out_counts
from annotator.domain.ranking import Repeats
from annotator.i18n import marked
from annotator.progress import Progress, no_progress
from annotator.stats.intervals import Floats, Ints
from annotator.stats.labels import aggregation
from annotator.stats.scores import grouped, renumbered
from annotator.workflow.data.cell_numbers import CellNumbers
from annotator.workflow.data.score_arrays import (
    ANSWER,
    PAIR,
    VERDICTS,
    DimensionWork,
    with_sides_in_order,
    work_by_dimension,
)

MergeMethod = Literal["median", "mean", "majority", "model"]

METHOD_RULES: dict[MergeMethod, str] = {
    "median": marked(
        "The middle score, or the midpoint of two. On yes/no and on classes, the majority, with ties by lot."
    ),
    "mean": marked("The mean of the scores."),
    "majority": marked("The score given most. A tie goes to the score nearest the mean, and then by lot."),
    "model": marked("The likeliest score, weighing each annotator by how they err."),
}
SURE_ENOUGH = 0.6
"""A model's label with less confidence is unresolved."""
_LOTS = 1_000_003
_LABEL = [*ANSWER, "dimension"]
HOW = ["raters", "spread", "decided_by", "confidence", "tied", "unresolved", "under_labelled", "review", "reason"]
_UNRATED: dict[str, Any] = {
    "raters": 0,
    "decided_by": "none",
    "tied": False,
    "unresolved": False,
}


@dataclass(frozen=True)
class MergedLabels:
    """`decided_by` is the method, or adjudicated, gold, accepted (unread), single, not_applicable or none."""

    method: MergeMethod
    rows: pd.DataFrame
    """One for each answer and dimension: item, system, dimension, score, then `HOW`."""
    dimensions: tuple[str, ...]
    left_out: dict[str, int]
    """Scores that did not count, by key of `LEFT_OUT`."""

    def wide(self) -> pd.DataFrame:
        """One row for each answer: item, system, each dimension, the two marks, then `<dimension>_<how>`."""
        rows = self.rows.set_axis(self.rows.groupby(ANSWER).ngroup().to_numpy())
        answers = rows.loc[~rows.index.duplicated(), ANSWER]
        marks = rows.groupby(level=0)[["unresolved", "under_labelled"]].any()
        parts = {key: rows[rows["dimension"] == key] for key in self.dimensions}
        scores = [part["score"].rename(key) for key, part in parts.items()]
        how = [part[HOW].convert_dtypes().add_prefix(f"{key}_") for key, part in parts.items()]
        taken = {*ANSWER, *marks}

        def free(column: pd.Series) -> pd.Series:
            """A dimension may be named like another column, as "style_confidence" is beside "style"."""
            name = str(column.name)
            while name in taken:
                name += "_"
            taken.add(name)
            return column.rename(name)

        columns = [
            *map(free, scores),
            *(marks[name] for name in marks),
            *(free(part[name]) for part in how for name in part),
        ]
        return pd.concat([answers, *columns], axis=1).reset_index(drop=True)


def merged_labels(
    dataset: Dataset,
    method: MergeMethod = "median",
    *,
    repeats: Repeats = "mean",
    kind: str = "person",
    progress: Progress = no_progress,
) -> MergedLabels:
    """A label for every answer that is not dropped, in a stable order. Doubtful ones are marked, never left out.

    Unresolved: no more than half of the people back the label, the model is unsure, or someone's own work on it is
    in conflict. Under-labelled: fewer people scored it than were assigned; where that is unknown, nobody, or one
    person where most answers have more.
    """
    dataset = replace(dataset, votes=dataset.votes.iloc[:0])
    works = work_by_dimension(dataset, kind=kind)
    cells, parts = CellNumbers.of(dataset), []
    for done, work in enumerate(works):
        progress(done, len(works))
        if len(work.scores):
            part = _merge(work, method, repeats)
            parts.append(part.drop(columns=ANSWER).set_axis(cells.on(cells.of_answers(part), pd.Series([work.key]))))
    rows = pd.concat(parts) if parts else pd.DataFrame(columns=["score", *HOW], index=pd.RangeIndex(0))
    rows = _with_not_applicable(rows, counted(dataset.ratings[dataset.ratings["score"].isna()], kind), cells)
    decided, accepted = (
        each.set_axis(cells.of_cells(each)) for each in (dataset.decided_scores, dataset.accepted_scores)
    )
    decided = _with_accepted(decided, accepted, rows)
    decided = decided if kind == "person" else decided.iloc[:0]
    every = renumber(np.concatenate([rows.index, _expected(dataset, cells), decided.index]))[0]
    rows = _with_decisions(rows.reindex(every), decided, "score")

    names = cells.names(rows.index.to_numpy())
    answers = dataset.answers[["wanted", "dropped"]].set_axis(cells.of_answers(dataset.answers))
    answers = answers[~answers.index.duplicated()].reindex(cells.of_answers(names))
    rows = pd.concat([each.reset_index(drop=True) for each in (names, rows, answers)], axis=1)
    rows = rows[rows["dropped"].ne(True) & ~rows["system"].str.startswith(CALIBRATION_SYSTEM)]
    wanted = rows["wanted"].fillna(0) if kind == "person" else pd.Series(0, index=rows.index)
    rows["under_labelled"] = _too_few(rows, wanted)
    keys = tuple(dimension.key for dimension in dataset.dimensions)
    rows = rows.loc[rows["dimension"].isin(keys), [*_LABEL, "score", *HOW]].astype({"score": float})
    return MergedLabels(method, rows.reset_index(drop=True), keys, left_out_counts(dataset.ratings, kind=kind))


def merged_verdicts(dataset: Dataset, method: MergeMethod = "majority", *, kind: str = "person") -> pd.DataFrame:
    """One verdict for each pair, with its systems in alphabetical order: item, system_a, system_b, verdict, `HOW`.

    Verdicts have no order, so median and mean stand for majority. A tied majority is an unresolved `tie`.
    `spread` is the number of other verdicts that were given.
    """
    works = work_by_dimension(replace(dataset, dimensions=(), ratings=dataset.ratings.iloc[:0]), kind=kind)
    rows = pd.DataFrame(columns=[*PAIR, "verdict", *HOW])
    if works and len(works[0].scores):
        rows = _merge(works[0], "model" if method == "model" else "majority", "mean")
        rows["verdict"] = np.where(rows["tied"], "tie", np.array(VERDICTS)[rows["score"].astype(int)])
    rows = rows.set_index(PAIR)
    decided = with_sides_in_order(dataset.decided_votes).drop_duplicates(PAIR)
    decided = _with_accepted(decided.set_index(PAIR), with_sides_in_order(dataset.accepted_votes).set_index(PAIR), rows)
    decided = decided if kind == "person" else decided.iloc[:0]
    rows = _with_decisions(rows.reindex(rows.index.union(decided.index)), decided, "verdict").reset_index()
    rows["under_labelled"] = _too_few(rows, pd.Series(0, index=rows.index))
    dropped = dataset.answers.loc[dataset.answers["dropped"], "item"]
    shown = ~rows["item"].isin(dropped) & ~rows["system_a"].str.startswith(CALIBRATION_SYSTEM)
    return rows.loc[shown, [*PAIR, "verdict", *HOW]].sort_values(PAIR).reset_index(drop=True)


def _merge(work: DimensionWork, method: MergeMethod, repeats: Repeats) -> pd.DataFrame:
    unit = renumbered(work.scores.unit)[0]
    work = replace(work, scores=replace(work.scores, unit=unit))
    work = work.where(replace(work.scores, unit=work.unit_and_rater).by_unit_and_score)
    every, (first, person) = work.scores, grouped(work.unit_and_rater)
    raters, rows = np.bincount(every.unit[first]), np.bincount(person)
    weight = np.ones(len(every)) if repeats == "all" else 1 / rows[person]
    scores = every if repeats == "all" or not work.ordered else work.once_each().scores
    names = work.table[work.unit_columns].take(work.row[grouped(every.unit)[0]])

    may_leave_scale = work.has_middle if method == "median" else work.ordered
    if method == "model":
        from annotator.stats.labels.rater_model import weighed

        merged = weighed(every, weight, _lots(names, work.key), ordered=work.ordered, tolerance=work.tolerance)
        doubtful = merged.confidence < SURE_ENOUGH
    elif method == "majority" or not may_leave_scale:
        merged = aggregation.majority(every, weight, _lots(names, work.key), ordered=work.ordered)
        backing = aggregation.support(scores, merged.label, work.tolerance) if work.has_middle else merged.confidence
        doubtful = backing <= 0.5
    else:
        merged = aggregation.median(scores) if method == "median" else aggregation.mean(scores)
        lower, upper = aggregation.middle_scores(scores)
        backing = aggregation.support(scores, (lower + upper) / 2, work.tolerance)
        doubtful = (backing <= 0.5) | (upper - lower > work.tolerance)
    if work.ordered:
        spread = aggregation.spread(scores)
    else:
        spread = np.array(pd.Series(every.score).groupby(every.unit).nunique() - 1, dtype=float)
    return names.assign(
        score=merged.label,
        raters=raters,
        spread=spread,
        decided_by=pd.array([method, "single"], "str").take((raters == 1).astype(np.intp)),
        confidence=merged.confidence if method == "model" else np.where(raters > 1, merged.confidence, NAN),
        tied=merged.tied,
        unresolved=(doubtful & (spread > 0)) | (np.bincount(every.unit, work.column("conflict").to_numpy(bool)) > 0),
    )


def _lots(units: pd.DataFrame, dimension: str) -> Floats:
    """A number from 0 to below 1 that follows from each unit's names, so that a tie falls alike in every export."""
    hashes = pd.util.hash_pandas_object(units.assign(dimension=dimension).astype(object), index=False)
    return (hashes.to_numpy() % _LOTS) / _LOTS


def _with_not_applicable(rows: pd.DataFrame, unscored: pd.DataFrame, cells: CellNumbers) -> pd.DataFrame:
    """A label is "not applicable" if more than half of the people say so. Exactly half leaves it unresolved."""
    if unscored.empty:
        return rows
    people = unscored["annotator"].groupby(cells.of_cells(unscored)).nunique()
    rows = rows.reindex(rows.index.union(people.index))
    against, scored = people.reindex(rows.index, fill_value=0), rows["raters"].fillna(0)
    wins = against > scored
    return rows.assign(
        score=rows["score"].mask(wins),
        confidence=rows["confidence"].mask(wins),
        decided_by=rows["decided_by"].mask(wins, "not_applicable"),
        unresolved=(rows["unresolved"].eq(True) & ~wins) | (against == scored),
        raters=scored + against,
    )


def _expected(dataset: Dataset, cells: CellNumbers) -> Ints:
    """The labels that there should be. An answer with none yet stands under every dimension that may apply."""
    rated = dataset.ratings.loc[dataset.ratings["left_out"] != "removed", _LABEL]
    answers = dataset.answers[[*ANSWER, "category", "subcategory"]]
    known, worked = cells.of_answers(answers), cells.of_answers(rated)
    unrated, parts = ~np.isin(known, worked), [cells.on(worked, rated["dimension"])]
    for dimension in dataset.dimensions:
        applies = unrated | (not dimension.when)
        for field in dimension.when.keys() & set(answers):
            applies = applies & answers[field].isin(dimension.when[field]).to_numpy()
        parts.append(cells.on(known[applies], pd.Series([dimension.key])))
    return np.concatenate(parts)


def _with_accepted(decided: pd.DataFrame, accepted: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """An accepted label applies only where there is work to merge, and a decision wins over it."""
    return decided if accepted.empty else pd.concat([accepted[accepted.index.isin(rows.index)], decided])


def _with_decisions(rows: pd.DataFrame, decided: pd.DataFrame, column: str) -> pd.DataFrame:
    rows = rows.assign(review=False, reason="").reindex(columns=[column, *HOW]).astype({"decided_by": "str"})
    for name, value in _UNRATED.items():
        rows[name] = rows[name].fillna(value).astype(type(value))
    if len(decided):
        settled = rows.index.isin(decided.index)
        decided = decided[~decided.index.duplicated(keep="last")].reindex(rows.index)
        changes: dict[str, Any] = {name: decided[name] for name in (column, "decided_by", "reason", "review")}
        changes |= {"confidence": NAN, "tied": False, "unresolved": False}
        rows = rows.assign(**{name: rows[name].mask(settled, value) for name, value in changes.items()})
    return rows.astype({"review": bool, "spread": float, "confidence": float})


def _too_few(rows: pd.DataFrame, wanted: pd.Series) -> pd.Series:
    usual = 2 if rows.loc[rows["raters"] > 0, "raters"].median() >= 2 else 1
    return (rows["raters"] < wanted.mask(wanted == 0, usual)) & ~rows["decided_by"].isin(["adjudicated", "gold"])
