"""Agreement, merging and ranking on pandas frames. `annotator/__init__.py` hands these out."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import numpy as np
import pandas as pd

from annotator.domain import ranking as ranking_terms
from annotator.domain.dataset import Dataset, plain_texts
from annotator.domain.estimate import Interval
from annotator.errors import AnnotatorError
from annotator.formats.definitions.rubrics import load_rubric
from annotator.formats.read.mapping import ROLES
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.reading import read_table
from annotator.formats.read.table import Table, cells_of
from annotator.stats.intervals import RESAMPLES
from annotator.stats.scores import Level, Weights
from annotator.workflow.agreement import merged_labels as labels
from annotator.workflow.agreement import people as agreement_people
from annotator.workflow.agreement.detail import details_of
from annotator.workflow.agreement.dimensions import measure
from annotator.workflow.agreement.scope import scope_of
from annotator.workflow.data.file_dataset import dataset_of
from annotator.workflow.data.score_arrays import work_by_dimension
from annotator.workflow.data.selection import EVERYTHING
from annotator.workflow.leaderboard import rank as ranking

PathLike = str | os.PathLike[str]
Columns = Mapping[str, str] | None


@dataclass(frozen=True)
class ProjectData:
    """A project as it was when it was opened. The frames are copies, and the file is already closed."""

    name: str
    _dataset: Dataset = field(repr=False)

    @property
    def answers(self) -> pd.DataFrame:
        """One row for each answer, without its text."""
        return self._dataset.answers.copy()

    @property
    def ratings(self) -> pd.DataFrame:
        """One row for each score. `left_out` says why a row does not count, and is empty where it does."""
        return plain_texts(self._dataset.ratings).copy()

    @property
    def votes(self) -> pd.DataFrame:
        return plain_texts(self._dataset.votes)


Data = pd.DataFrame | ProjectData


def open_project(path: PathLike) -> ProjectData:
    """Read a project without changing it. Raises AnnotatorError if the file is no project, or is damaged."""
    from annotator.store.project import Project
    from annotator.workflow.project.dataset import worded_dataset

    with Project.open(Path(path), read_only=True) as project:
        return ProjectData(project.name, worded_dataset(project))


def agreement(
    data: Data,
    *,
    level: Level = "ordinal",
    weights: Weights = "quadratic",
    resamples: int = RESAMPLES,
    seed: int = 0,
    rubric: PathLike | None = None,
    columns: Columns = None,
) -> pd.DataFrame:
    """One row for each dimension: alpha and the other coefficients, each with `_low` and `_high`, and a verdict.

    Votes are the dimension "verdict". An undefined figure is NaN, and `reason` says why.
    """
    _check("level", level, Level)
    _check("weights", weights, Weights)
    scope = scope_of(_dataset(data, rubric, columns), EVERYTHING)
    works = [work.once_each() for work in work_by_dimension(scope.dataset, level, kind=scope.kind)]
    details, rows = details_of(works, weights, resamples, seed), {}
    for work, each in zip(works, measure(works, weights=weights, resamples=resamples, seed=seed), strict=True):
        detail = details[work.key]
        figures = {**each.coefficients._asdict(), "cohen_kappa": detail.cohen_kappa}
        figures |= {f"icc_{form.replace(',', '_')}": estimate for form, estimate in detail.icc.items()}
        rows[each.key] = {
            **{key: value for name, it in figures.items() for key, value in _figure(name, it.value, it.ci).items()},
            **{name: getattr(each, name) for name in ("level", "units", "items", "verdict", "reason")},
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("dimension")


def annotator_quality(
    data: Data, *, level: Level = "ordinal", rubric: PathLike | None = None, columns: Columns = None
) -> pd.DataFrame:
    """One row for each annotator: their flags, severity, drift, accuracy, consistency and pace."""
    _check("level", level, Level)
    scope = scope_of(_dataset(data, rubric, columns), EVERYTHING)
    rows = {
        each.name: {
            "flags": list(each.flags),
            "answers": each.answers,
            **_figure("severity", each.severity.value, each.severity.ci),
            **_figure("drift", each.drift.value, each.drift.ci),
            "gold_accuracy": _number(each.gold.share),
            "consensus_accuracy": _number(each.consensus.share),
            "self_consistency": _number(each.consistency.share),
            "seconds": _number(each.seconds),
            **{f"alpha_without_{key}": _number(alpha) for key, alpha in each.alpha_without.items()},
        }
        for each in agreement_people.annotator_quality(scope.dataset, level=level, kind=scope.kind)
    }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("annotator")


def merge(
    data: Data, *, method: labels.MergeMethod = "median", rubric: PathLike | None = None, columns: Columns = None
) -> pd.DataFrame:
    """One row for each answer and dimension, with how its label came about; or, given only votes, for each pair."""
    _check("method", method, labels.MergeMethod)
    dataset = _dataset(data, rubric, columns)
    kind = scope_of(dataset, EVERYTHING).kind
    if dataset.ratings.empty and len(dataset.votes):
        return plain_texts(labels.merged_verdicts(dataset, method, kind=kind))
    return plain_texts(labels.merged_labels(dataset, method, kind=kind).rows)


def rank(
    data: Data,
    *,
    method: ranking_terms.RankMethod | None = None,
    repeats: ranking_terms.Repeats = "mean",
    plain_means: bool = False,
    style_control: bool = False,
    rubric: PathLike | None = None,
    columns: Columns = None,
) -> pd.DataFrame:
    """One row for each system, best first. By default by mean score, or by Bradley–Terry where there are only votes.

    `attrs["notes"]` holds the notes that the command line would print.
    """
    _check("repeats", repeats, ranking_terms.Repeats)
    options = ranking_terms.RankOptions(
        method=method, repeats=repeats, plain_means=plain_means, style_control=style_control
    )
    result = ranking.rank(_dataset(data, rubric, columns), options)
    rows = {
        each.system: {
            "rank": each.rank,
            **_figure("score", each.score, each.ci),
            "group": each.group,
            "count": each.count,
            **{f"mean_{key}": scored.value for key, scored in each.dimensions.items()},
        }
        for each in result.systems
    }
    frame = pd.DataFrame.from_dict(rows, orient="index").rename_axis("system")
    frame.attrs["notes"] = result.all_notes
    return frame


def _dataset(data: Data, rubric: PathLike | None, columns: Columns) -> Dataset:
    """A frame takes the same path as a file, so that it is checked and understood in the same way."""
    if isinstance(data, ProjectData):
        if rubric or columns:
            raise AnnotatorError("A project has its own rubric and columns.")
        return data._dataset
    if not isinstance(data, pd.DataFrame):
        raise TypeError(f"Expected a DataFrame or the result of open_project, not {type(data).__name__}.")
    if unknown := set(columns or {}) - set(ROLES):
        raise AnnotatorError(f"“{min(unknown)}” is not a field. The fields are: {', '.join(ROLES)}.")
    if any(data.index.names):
        data = data.reset_index(drop=data.index.names[0] in data)
    if data.columns.has_duplicates:
        raise AnnotatorError(f"The frame has two columns named “{data.columns[data.columns.duplicated()][0]}”.")
    options = ReadOptions(
        mapping=tuple((columns or {}).items()), rubric=load_rubric(os.fspath(rubric)) if rubric else None
    )
    cells = {str(name): cells_of(each.astype(object).where(each.notna(), None).tolist()) for name, each in data.items()}
    reading = read_table(Table(Path("DataFrame"), cells, np.arange(len(data))), options)
    items, answers, _ = reading.texts.finish()
    dataset = dataset_of(reading, items, answers, options)
    if dataset.ratings.empty and dataset.votes.empty and dataset.marks.empty:
        raise AnnotatorError("The frame holds no ratings or votes.")
    for note in dataset.notes:
        warnings.warn(note, stacklevel=3)
    return dataset


def _check(name: str, value: str, choices: Any) -> None:
    if value not in get_args(choices):
        raise AnnotatorError(f"{name} must be one of {', '.join(get_args(choices))}, not “{value}”.")


def _figure(name: str, value: float | None, ci: Interval | None) -> dict[str, float]:
    low, high = ci or (np.nan, np.nan)
    return {name: _number(value), f"{name}_low": low, f"{name}_high": high}


def _number(value: float | None) -> float:
    return np.nan if value is None else value
