"""Projects and plain files as one `Dataset`, so that statistics need no project."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from annotator.domain.coded import repeat_numbers
from annotator.domain.dataset import (
    Dataset,
)
from annotator.domain.rubric import Dimension, Rubric
from annotator.progress import Progress, no_progress
from annotator.workflow.data.score_arrays import codes_of
from annotator.workflow.project.texts import Corpus, project_corpus

if TYPE_CHECKING:
    from annotator.formats.read.options import ReadOptions
    from annotator.store.project import Project


def is_project(path: Path) -> bool:
    """One that is named as such does not pay for loading the readers of plain files."""
    if path.suffix == ".annoproj":
        return True
    from annotator.formats.read import reading

    return reading.is_project(path)


@dataclass(frozen=True)
class SourceData:
    dataset: Dataset
    corpus: Corpus = field(default_factory=Corpus)
    """Empty unless the texts were asked for."""
    pseudonym_key: bytes = b""


def load_sources(
    paths: Sequence[Path], options: "ReadOptions | None" = None, progress: Progress = no_progress
) -> Dataset:
    """Everything that the sources hold. Plain files beside a project are read on that project's rubric.

    Raises InputError, naming each bad row, unless `options.skip_bad_rows` is set.
    """
    return load_material(paths, options, progress, texts=False, words=False).dataset


def load_material(
    paths: Sequence[Path],
    options: "ReadOptions | None",
    progress: Progress = no_progress,
    *,
    texts: bool,
    words: bool = True,
) -> SourceData:
    """`texts` are those of the questions and answers, and `words` are raters' comments and evidence."""
    found = [_from_project(path, texts, words) for path in dict.fromkeys(paths) if is_project(path)]
    if files := [path for path in paths if not is_project(path)]:
        from annotator.formats.read.options import ReadOptions
        from annotator.formats.read.reading import read_files
        from annotator.workflow.data.file_dataset import dataset_of

        options = options or ReadOptions()
        if found and options.rubric is None:
            first = found[0].dataset
            options = replace(
                options,
                rubric=Rubric(
                    name="",
                    total=first.total,
                    dimensions=first.dimensions,
                    error_types=first.scheme.types,
                    severities=first.scheme.severities,
                ),
            )
        reading = read_files(files, options, progress, images=texts)
        items, answers, _ = reading.texts.finish()
        corpus = Corpus.of(items, answers, reading.texts.images.__getitem__) if texts else Corpus()
        found.append(SourceData(dataset_of(reading, items, answers, options), corpus))
    return SourceData(
        combined([each.dataset for each in found]),
        reduce(operator.or_, (each.corpus for each in found), Corpus()),
        found[0].pseudonym_key if found else b"",
    )


def project_material(project: "Project", *, texts: bool) -> SourceData:
    from annotator.workflow.project.dataset import worded_dataset

    corpus = project_corpus(project) if texts else Corpus()
    return SourceData(worded_dataset(project), corpus, project.blinding.derive("pseudonyms"))


def _from_project(path: Path, texts: bool, words: bool) -> SourceData:
    # Imported here, so that plain files do not pay for the store.
    from annotator.store.project import Project
    from annotator.workflow.project.dataset import project_dataset

    with Project.open(path, read_only=True) as project:
        return project_material(project, texts=texts) if words else SourceData(project_dataset(project))


def _stacked(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    filled = [frame for frame in frames if len(frame)] or frames[:1]
    return filled[0] if len(filled) == 1 else pd.concat(filled, ignore_index=True)


def _with_repeats(work: pd.DataFrame, *about: str) -> pd.DataFrame:
    return work.assign(repeat=repeat_numbers(codes_of(work, [*about, "annotator", "kind", "left_out"])))


def combined(datasets: Sequence[Dataset]) -> Dataset:
    """Several datasets as one. A dimension that they share spans all its scales."""
    if len(datasets) == 1:
        return datasets[0]
    if not datasets:
        return Dataset()
    dimensions: dict[str, Dimension] = {}
    for each in (dimension for dataset in datasets for dimension in dataset.dimensions):
        first = dimensions.get(each.key, each)
        dimensions[each.key] = first.model_copy(
            update={"low": min(first.low, each.low), "high": max(first.high, each.high)}
        )
    names = ("answers", "ratings", "votes", "decided_scores", "decided_votes", "accepted_scores", "accepted_votes")
    frames = {name: _stacked([getattr(dataset, name) for dataset in datasets]) for name in names}
    frames["answers"] = frames["answers"].drop_duplicates(["item", "system"], ignore_index=True)
    return replace(
        datasets[0],
        dimensions=tuple(dimensions.values()),
        answers=frames["answers"],
        ratings=_with_repeats(frames["ratings"], "item", "system", "dimension"),
        votes=_with_repeats(frames["votes"], "item", "system_a", "system_b"),
        # A rater's marks on one answer in two sources are two readings of it, and must not add up.
        marks=_stacked(
            [each.marks.assign(repeat=each.marks["repeat"] * len(datasets) + at) for at, each in enumerate(datasets)]
        ),
        decided_scores=frames["decided_scores"].drop_duplicates(["item", "system", "dimension"], ignore_index=True),
        decided_votes=frames["decided_votes"].drop_duplicates(["item", "system_a", "system_b"], ignore_index=True),
        accepted_scores=frames["accepted_scores"],
        accepted_votes=frames["accepted_votes"],
        picked_batches=tuple(name for each in datasets for name in each.picked_batches),
        picked_only=frozenset(answer for each in datasets for answer in each.picked_only),
        notes=tuple(dict.fromkeys(note for dataset in datasets for note in dataset.notes)),
    )
