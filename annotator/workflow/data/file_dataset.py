"""What was read from plain files, as a `Dataset`."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain.coded import Coded, combine, first_of_each
from annotator.domain.content import Answer, Item
from annotator.domain.dataset import ANSWER_COLUMNS, MARK_COLUMNS, RATING_COLUMNS, VOTE_COLUMNS, Dataset, table
from annotator.domain.error_types import ErrorScheme
from annotator.domain.frame_columns import as_categorical, as_texts
from annotator.domain.rubric import MAX_SCALE_POINTS, Dimension, Rubric
from annotator.errors import AnnotatorError, Remedy
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.reading import Reading
from annotator.formats.read.work_rows import MarkRows, RatingRows, VoteRows, Work, WorkRows
from annotator.i18n import tr
from annotator.workflow.data.import_marks import checked_marks
from annotator.workflow.data.lookalikes import look_of
from annotator.workflow.data.work_notes import work_notes

Classes = dict[str, tuple[str, ...]]
"""By dimension, the words that are its labels."""


def dataset_of(reading: Reading, items: Sequence[Item], answers: Sequence[Answer], options: ReadOptions) -> Dataset:
    rubric = options.rubric
    marks, scheme = _under_scheme(reading, _checked_marks(reading, answers), rubric)
    notes = reading.check(skip_bad_rows=options.skip_bad_rows)
    ratings = RatingRows.of_all(part.ratings for part in reading.parts)
    votes = VoteRows.of_all(part.votes for part in reading.parts)
    if rubric is None:
        ratings = replace(ratings, dimension=_one_spelling(ratings.dimension))
    ratings, classes = _with_words_numbered(ratings)
    known = _answers(items, answers, ratings, votes, marks)
    if items:
        categories = {item.id: item.category for item in items}
        ratings, votes, marks = (
            _in_categories(ratings, categories),
            _with_lengths(_in_categories(votes, categories), known),
            _in_categories(marks, categories),
        )
    repeats = ratings.repeats(), votes.repeats()
    return Dataset(
        dimensions=rubric.dimensions if rubric else _dimensions_seen(ratings, classes),
        total=rubric.total if rubric else "mean",
        answers=known,
        ratings=_frame(ratings, RATING_COLUMNS, as_categorical, repeat=repeats[0]),
        votes=_frame(votes, VOTE_COLUMNS, as_categorical, repeat=repeats[1]),
        marks=_frame(marks, MARK_COLUMNS, as_texts),
        scheme=scheme,
        in_file_order=True,
        notes=(*notes, *work_notes(ratings, votes, *repeats)),
    )


def _frame(work: WorkRows, columns: Mapping[str, Any], texts: Callable[[Coded[str]], Any], **more: Any) -> pd.DataFrame:
    if not len(work):
        return table(columns)
    given = vars(work) | more

    def column(name: str, default: Any) -> Any:
        if isinstance(default, str):
            return texts(given[name].pruned() if name in given else Coded.filled(default, len(work)))
        return given[name] if name in given else np.full(len(work), default)

    return pd.DataFrame({name: column(name, default) for name, default in columns.items()}, copy=False)


def _checked_marks(reading: Reading, answers: Sequence[Answer]) -> MarkRows:
    """Against whatever texts were read with them. What is found goes into the reading's problems and notes."""
    checked = []
    for part in reading.parts:
        if part.marks:
            texts = {(each.item, each.system): each for each in answers}
            marks, problems, notes = checked_marks(part.marks, part.table, texts)
            checked.append(marks)
            reading.problems += problems
            reading.notes += notes
    return MarkRows.of_all(checked)


def _under_scheme(reading: Reading, marks: MarkRows, rubric: Rubric | None) -> tuple[MarkRows, ErrorScheme]:
    """Where the user names no rubric, penalties are those of the files' own study, or else the default rubric's."""
    if rubric or not marks:
        return marks, rubric.scheme if rubric else ErrorScheme()
    own = next((part.layout.mapping.rubric for part in reading.parts if part.marks is not None), "")
    from annotator.formats.definitions.rubrics import DEFAULT_RUBRIC, load_rubric  # slow to load

    scheme = load_rubric(own or DEFAULT_RUBRIC).scheme
    types = marks.type.map(scheme.type_named) if own else marks.type
    return replace(marks, type=types, severity=marks.severity.map(scheme.severity_named)), scheme


def _one_spelling(names: Coded[str]) -> Coded[str]:
    """Names that differ only in letter case, width or spaces, all in their commonest spelling."""
    spellings, counts = dict[str, str](), names.counts()
    for name in sorted(counts, key=lambda name: (-counts[name], name)):
        spellings.setdefault(look_of(name), name)
    return names.map(lambda name: spellings.get(look_of(name), name))


def _with_words_numbered(ratings: RatingRows) -> tuple[RatingRows, Classes]:
    """Labels that are words get their numbers in the order of the alphabet."""
    worded, scores, classes = ratings.word.test(bool), ratings.score.copy(), {}
    for dimension in dict.fromkeys(ratings.dimension[worded]):
        among = ratings.dimension.equals(dimension) & ~np.isnan(scores)
        if not worded[among].all():
            raise AnnotatorError(
                tr("“{name}” has words for labels in one file, and numbers in another.", name=dimension),
                Remedy.of(tr("Give the words scores"), "value", blank="WORD=SCORE"),
            )
        words = _one_spelling(ratings.word[among])
        classes[dimension] = tuple(sorted(words.counts(), key=str.casefold))
        scores[among] = words.numbers({word: at for at, word in enumerate(classes[dimension], 1)}.get)
    return replace(ratings, score=scores), classes


def _dimensions_seen(ratings: RatingRows, classes: Classes) -> tuple[Dimension, ...]:
    dimensions = []
    for name, rows in sorted(ratings.dimension.groups().items(), key=lambda each: each[1][0]):
        scores = ratings.score[rows]
        scores = scores[~np.isnan(scores)]
        low, high = (math.floor(scores.min()), math.ceil(scores.max())) if len(scores) else (0, 0)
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
        dimensions.append(Dimension(key=name, name=name, low=low, high=high, classes=classes.get(name, ())))
    return tuple(dimensions)


def _answers(
    items: Sequence[Item], answers: Sequence[Answer], ratings: RatingRows, votes: VoteRows, marks: MarkRows
) -> pd.DataFrame:
    """Those that have text, then those known only from ratings, votes and marks."""
    works = ratings, votes, votes, marks
    item = Coded.joined([Coded.of(each.item for each in answers), *(work.item for work in works)])
    systems = ratings.system, votes.system_a, votes.system_b, marks.system
    system = Coded.joined([Coded.of(each.system for each in answers), *systems])
    if not len(firsts := first_of_each(item, system)):
        return table(ANSWER_COLUMNS)
    written = np.array([each.length for each in answers], float)
    lengths = written, np.full(len(ratings), math.nan), votes.length_a, votes.length_b, np.full(len(marks), math.nan)
    texts = {"item": item[firsts], "system": system[firsts]}
    for name in ("category", "subcategory"):
        given = Coded.joined([Coded.filled("", len(answers)), *(getattr(work, name) for work in works)])
        texts[name] = _stated({each.id: getattr(each, name) for each in items}, texts["item"], given[firsts])
    known = pd.DataFrame({name: as_texts(each) for name, each in texts.items()})
    return table(ANSWER_COLUMNS, known.assign(length=np.concatenate(lengths)[firsts]))


def _stated(of_item: Mapping[str, str], item: Coded[str], own: Coded[str]) -> Coded[str]:
    """What a file of questions says of each row's item, or else what the row says."""
    return combine(lambda stated, given: stated or given, item.map(of_item.get), own) if of_item else own


def _in_categories(work: Work, categories: Mapping[str, str]) -> Work:
    return replace(work, category=_stated(categories, work.item, work.category))


def _with_lengths(votes: VoteRows, answers: pd.DataFrame) -> VoteRows:
    """Those that the votes do not give are their answers'."""
    if not votes:
        return votes
    known = dict(zip(zip(answers["item"], answers["system"], strict=True), answers["length"], strict=True))

    def side(system: Coded[str], own: np.ndarray) -> np.ndarray:
        answer = combine(lambda *names: names, votes.item, system)
        return np.where(np.isnan(own), answer.numbers(known.get), own)

    return replace(votes, length_a=side(votes.system_a, votes.length_a), length_b=side(votes.system_b, votes.length_b))
