"""Projects and plain files as one `Dataset`, so that statistics need no project."""

import math
import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from annotator.domain.content import Answer, Item
from annotator.domain.dataset import (
    ANSWER_COLUMNS,
    MARK_COLUMNS,
    RATING_COLUMNS,
    VOTE_COLUMNS,
    Dataset,
    plain_texts,
    table,
)
from annotator.domain.error_types import ErrorScheme
from annotator.domain.rubric import MAX_SCALE_POINTS, Dimension, Rubric
from annotator.errors import AnnotatorError, Remedy
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.stats.scores import grouped
from annotator.workflow.data.lookalikes import look_of, lookalike_notes
from annotator.workflow.data.score_arrays import codes_of
from annotator.workflow.project.texts import Corpus, project_corpus

if TYPE_CHECKING:
    from annotator.formats.read.options import ReadOptions
    from annotator.formats.read.reading import Reading
    from annotator.store.project import Project

RATING_KEY = ["item", "system", "annotator", "kind", "dimension"]
VOTE_KEY = ["item", "system_a", "system_b", "annotator", "kind"]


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


def dataset_of(reading: "Reading", items: Sequence[Item], answers: Sequence[Answer], options: "ReadOptions") -> Dataset:
    marks, scheme = _under_scheme(reading, _checked_marks(reading, answers), options.rubric)
    notes = reading.check(skip_bad_rows=options.skip_bad_rows)
    ratings = _joined([part.ratings for part in reading.parts], RATING_COLUMNS)
    votes = _joined([part.votes for part in reading.parts], VOTE_COLUMNS)
    rubric = options.rubric
    if rubric is None:
        ratings["dimension"] = _one_spelling(ratings["dimension"])
    classes = _number_words(ratings) if "word" in ratings else {}
    known = _answers(items, answers, ratings, votes, marks)
    if items:
        votes = plain_texts(votes)
        categories = {item.id: item.category for item in items if item.category}
        for work in (ratings, votes, marks):
            work["category"] = work["item"].map(categories).astype("str").fillna(work["category"])
        lengths = known.set_index(["item", "system"])["length"]
        for side in "ab":
            measured = lengths.reindex(pd.MultiIndex.from_frame(votes[["item", f"system_{side}"]])).to_numpy()
            votes[f"length_{side}"] = votes[f"length_{side}"].fillna(pd.Series(measured))
    ratings["repeat"] = repeat_numbers(ratings, RATING_KEY)
    votes["repeat"] = repeat_numbers(votes, VOTE_KEY)
    return Dataset(
        dimensions=rubric.dimensions if rubric else _dimensions_seen(ratings, classes),
        total=rubric.total if rubric else "mean",
        answers=known,
        ratings=ratings.drop(columns=["subcategory", "word"], errors="ignore"),
        votes=votes.drop(columns="subcategory", errors="ignore"),
        marks=marks.drop(columns=["subcategory", "seconds"], errors="ignore"),
        scheme=scheme,
        in_file_order=True,
        notes=(*notes, *work_notes(ratings, votes)),
    )


def _checked_marks(reading: "Reading", answers: Sequence[Answer]) -> pd.DataFrame:
    """Against whatever texts were read with them. What is found goes into the reading's problems and notes."""
    from annotator.workflow.data.import_marks import checked_marks

    frames = []
    for part in reading.parts:
        if part.marks is not None and len(part.marks):
            texts = {(each.item, each.system): each for each in answers}
            marks, problems, notes = checked_marks(part.marks, part.table, texts)
            frames.append(marks)
            reading.problems += problems
            reading.notes += notes
    return _joined(frames, MARK_COLUMNS)


def _under_scheme(reading: "Reading", marks: pd.DataFrame, rubric: Rubric | None) -> tuple[pd.DataFrame, ErrorScheme]:
    """Where the user names no rubric, penalties are those of the files' own study, or else the default rubric's."""
    if rubric or marks.empty:
        return marks, rubric.scheme if rubric else ErrorScheme()
    own = next((part.layout.mapping.rubric for part in reading.parts if part.marks is not None), "")
    from annotator.formats.definitions.rubrics import DEFAULT_RUBRIC, load_rubric  # slow to load

    scheme = load_rubric(own or DEFAULT_RUBRIC).scheme
    marks = marks.assign(severity=marks["severity"].map(cache(scheme.severity_named)))
    return marks.assign(type=marks["type"].map(cache(scheme.type_named))) if own else marks, scheme


def _joined(frames: Iterable[pd.DataFrame | None], columns: dict[str, Any]) -> pd.DataFrame:
    filled = [table(columns, frame.drop(columns="row")) for frame in frames if frame is not None and len(frame)]
    return _stacked(filled) if filled else table(columns)


def _stacked(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    filled = [frame for frame in frames if len(frame)] or frames[:1]
    return filled[0] if len(filled) == 1 else pd.concat(filled, ignore_index=True)


def repeat_numbers(work: pd.DataFrame, key: list[str]) -> "pd.Series[int]":
    # Grouping only the few rows that share a key takes far less memory.
    shared, numbers = work.duplicated(key, keep=False).to_numpy(), pd.Series(0, index=work.index)
    numbers[shared] = work[key][shared].groupby(key, sort=False).cumcount().to_numpy()
    return numbers


def _one_spelling(names: "pd.Series[str]") -> "pd.Series[str]":
    """Names that differ only in letter case, width or spaces, all in their commonest spelling."""
    spellings: dict[str, str] = {}
    counts = names.value_counts()
    for name in sorted(counts.index, key=lambda name: (-counts[name], name)):
        spellings.setdefault(look_of(name), name)
    return names if len(spellings) == len(counts) else names.map(lambda name: spellings[look_of(name)])


def _number_words(ratings: pd.DataFrame) -> dict[str, tuple[str, ...]]:
    """Give labels that are words their numbers, in the order of the alphabet. Returns each dimension's classes."""
    words, classes = ratings["word"].fillna(""), {}
    for dimension in ratings["dimension"][words != ""].unique():
        among = (ratings["dimension"] == dimension) & ratings["score"].notna()
        if (words[among] == "").any():
            raise AnnotatorError(
                tr("“{name}” has words for labels in one file, and numbers in another.", name=dimension),
                Remedy.of(tr("Give the words scores"), "value", blank="WORD=SCORE"),
            )
        spelled = _one_spelling(words[among])
        classes[dimension] = tuple(sorted(spelled.unique(), key=str.casefold))
        ratings.loc[among, "score"] = spelled.map({word: float(at) for at, word in enumerate(classes[dimension], 1)})
    return classes


def _dimensions_seen(ratings: pd.DataFrame, classes: dict[str, tuple[str, ...]]) -> tuple[Dimension, ...]:
    dimensions = []
    for name, (lowest, highest) in (
        ratings.groupby("dimension", sort=False)["score"].agg(["min", "max"]).fillna(0).iterrows()
    ):
        low, high = math.floor(lowest), math.ceil(highest)
        if high - low >= MAX_SCALE_POINTS:
            raise AnnotatorError(
                tr(
                    "The scores for “{name}” run from {low} to {high}, which is too wide for a scale.",
                    name=name,
                    low=low,
                    high=high,
                ),
                Remedy.of(tr("Leave out “{name}”", name=name), "map", f"ignore={name}"),
            )
        dimensions.append(
            Dimension(key=str(name), name=str(name), low=low, high=high, classes=classes.get(str(name), ()))
        )
    return tuple(dimensions)


def _answers(
    items: Sequence[Item], answers: Sequence[Answer], ratings: pd.DataFrame, votes: pd.DataFrame, marks: pd.DataFrame
) -> pd.DataFrame:
    """Those that have text, then those known only from ratings, votes and marks."""
    by_id = {item.id: item for item in items}
    written = [
        (
            each.item,
            each.system,
            by_id[each.item].category,
            by_id[each.item].subcategory,
            math.nan if each.length is None else each.length,
        )
        for each in answers
    ]
    frames = [pd.DataFrame(written, columns=["item", "system", "category", "subcategory", "length"])]
    for work, system, length in (
        (ratings, "system", ""),
        (votes, "system_a", "length_a"),
        (votes, "system_b", "length_b"),
        (marks, "system", ""),
    ):
        names = {
            "item": "item",
            system: "system",
            "category": "category",
            "subcategory": "subcategory",
            length: "length",
        }
        firsts = np.sort(grouped(codes_of(work, ["item", system]))[0])
        frames.append(work[[name for name in names if name in work]].take(firsts).rename(columns=names))
    known = _stacked([table(ANSWER_COLUMNS, plain_texts(frame)) for frame in frames]).drop_duplicates(
        ["item", "system"], ignore_index=True
    )
    for name in ("category", "subcategory"):
        known[name] = known[name].astype("str").fillna("")
        if stated := {item.id: getattr(item, name) for item in items if getattr(item, name)}:
            known[name] = known["item"].map(stated).astype("str").fillna(known[name])
    return known.astype({"length": float})


def work_notes(ratings: pd.DataFrame, votes: pd.DataFrame) -> list[str]:
    """Repeats, and names that may be one name typed in two ways."""
    notes: list[str] = []
    if repeats := int((ratings["repeat"] > 0).sum()):
        notes.append(
            tr_count(
                "{n} score repeats an earlier one by the same rater on the same answer. It is kept as a repeat.",
                "{n} scores repeat an earlier one by the same rater on the same answer. They are kept as repeats.",
                repeats,
            )
        )
    if repeats := int((votes["repeat"] > 0).sum()):
        notes.append(
            tr_count(
                "{n} vote repeats an earlier one by the same rater on the same pair. It is kept as a repeat.",
                "{n} votes repeat an earlier one by the same rater on the same pair. They are kept as repeats.",
                repeats,
            )
        )
    for columns in (
        [ratings["annotator"], votes["annotator"]],
        [ratings["system"], votes["system_a"], votes["system_b"]],
    ):
        notes += lookalike_notes(name for column in columns for name in column.unique().tolist())
    return notes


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
    ratings = frames["ratings"].assign(repeat=repeat_numbers(frames["ratings"], [*RATING_KEY, "left_out"]))
    votes = frames["votes"].assign(repeat=repeat_numbers(frames["votes"], [*VOTE_KEY, "left_out"]))
    return replace(
        datasets[0],
        dimensions=tuple(dimensions.values()),
        answers=frames["answers"],
        ratings=ratings,
        votes=votes,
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
