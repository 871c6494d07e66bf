"""Ratings from a table."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from annotator.domain.rubric import Dimension, Rubric
from annotator.errors import Note, Remedy
from annotator.formats.read import cells, looks
from annotator.formats.read.coded import distinct_texts
from annotator.formats.read.layout import listing
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.rows import RowReader
from annotator.formats.read.table import Cells, Mask
from annotator.formats.read.titles import coordinates
from annotator.formats.read.tools import own_export
from annotator.formats.read.work import about_work, is_explained, translated
from annotator.formats.read.work_rows import RatingRows
from annotator.i18n import tr, tr_count

_FAILURE_CODES = (-1, -9, -99, -999)


@dataclass
class _ScoreColumn:
    name: str
    fixed: dict[str, str]
    """The fields that its header gives."""
    texts: Cells
    filled: Mask
    is_word: Mask
    """Where the cell is no number."""
    dimensions: Cells
    scores: np.ndarray
    words: Cells | None = None


def read_ratings(rows: RowReader, options: ReadOptions) -> RatingRows:
    """A row of the file with one bad score gives none."""
    layout, rubric = rows.layout, options.rubric
    if layout.mapping.rubric and not rubric:
        text = tr("The study's rubric would check these scores against their scales, and add them up as it did.")
        rows.notes.append(Note(text, Remedy.of(tr("Use that rubric"), "rubric", layout.mapping.rubric)))
    columns = [_column(rows, name, fixed, rubric) for name, fixed in coordinates(layout, rubric).items()]
    worded = set() if rubric else _worded_dimensions(rows, columns)
    for column in columns:
        _read_scores(rows, column, rubric, worded)
    if rubric is None and layout.mapping.name != own_export.NAME:
        _doubt_failures(rows, columns)
    done = np.any([column.scores != cells.NO_SCORE for column in columns], axis=0)
    if unscored := int((~done & rows.good).sum()):
        rows.notes.append(tr_count("{n} row has no score.", "{n} rows have no score.", unscored))
    shared = about_work(rows, done) | {"system": rows.field("system", cells.optional_name)}
    if "system" in layout.fields and (shared["system"] != "").any():
        rows.faults(done & (shared["system"] == "") & rows.good, layout.fields["system"], tr("it is empty"))
    parts = []
    for column in columns:
        part = shared | {field: rows.constant(value) for field, value in column.fixed.items()}
        part |= {"score": column.scores, "dimension": column.dimensions}
        if column.words is not None:
            part["word"] = column.words
        parts.append(RatingRows.of(part, rows.good & (column.scores != cells.NO_SCORE)))
    return RatingRows.of_columns(parts)


def _column(rows: RowReader, name: str, fixed: dict[str, str], rubric: Rubric | None) -> _ScoreColumn:
    rows.check_sheet(name)
    texts = translated(rows, name)
    codes, distinct = distinct_texts(texts)
    filled = np.array([bool(text.strip()) for text in distinct], dtype=bool)[codes]
    is_word = np.array([not cells.is_score(text) for text in distinct], dtype=bool)[codes]
    layout = rows.layout
    if "dimension" not in fixed and "dimension" in layout.fields:
        dimensions = rows.field("dimension", partial(_dimension_key, rubric), only=filled)
    else:
        dimension = fixed.get("dimension") or layout.given.get("dimension", "")
        if rubric and not dimension:
            dimension = (rubric.find(layout.title(name)) or rubric.dimensions[0]).key
        dimensions = rows.parsed(rows.constant(dimension or "score"), name, partial(_dimension_key, rubric), "", filled)
    return _ScoreColumn(name, fixed, texts, filled, is_word, dimensions, np.empty(0))


def _dimension_key(rubric: Rubric | None, cell: str) -> str:
    name = cells.name(cell)
    if rubric is None:
        return name[:100]
    if (dimension := rubric.find(name)) is None:
        raise ValueError(tr("the rubric has no dimension “{key}”", key=cells.quoted(name)))
    return dimension.key


def _worded_dimensions(rows: RowReader, columns: list[_ScoreColumn]) -> set[str]:
    """Those whose labels are a few words, and no numbers."""
    worded = set()
    for dimension in {each for column in columns for each in column.dimensions[column.is_word].tolist()}:
        labels = {text.strip() for each in columns for text in each.texts[each.filled & (each.dimensions == dimension)]}
        few = len(labels) <= looks.MAX_CLASSES and max(map(len, labels)) <= looks.MAX_CLASS_CHARACTERS
        if few and not any(cells.is_score(label) and any(map(str.isdigit, label)) for label in labels):
            worded.add(dimension)
            text = tr(
                "“{name}” has words for labels, which count as classes in no order: {labels}.",
                name=dimension,
                labels=listing(sorted(labels)),
            )
            rows.notes.append(Note(text, Remedy.of(tr("Give the words scores"), "value", blank="WORD=SCORE")))
    return worded


def _read_scores(rows: RowReader, column: _ScoreColumn, rubric: Rubric | None, worded: set[str]) -> None:
    in_words = np.isin(column.dimensions, list(worded)) if worded else np.zeros(len(column.texts), dtype=bool)
    scores = rows.parsed(column.texts, column.name, cells.score, cells.NO_SCORE, ~in_words & ~column.is_word)
    if in_words.any():
        # "None" is a label, as in None, Minor, Major.
        labelled = [text.strip().casefold() == "none" or not cells.is_blank(text) for text in column.texts]
        in_words &= np.array(labelled, dtype=bool) & ~np.isnan(scores)
        scores[in_words] = 0
        column.words = np.where(in_words, [text.strip() for text in column.texts], "").astype(object)
    column.scores = scores
    if rubric is None:
        if (stray := column.is_word & ~in_words).any():
            rows.parsed(column.texts, column.name, _number, cells.NO_SCORE, stray)
        return
    for dimension in rubric.dimensions:
        among = column.dimensions == dimension.key
        named = among & (column.filled if dimension.classes else column.is_word)
        if named.any():
            scores[named] = rows.parsed(
                column.texts, column.name, partial(_score_on, dimension), cells.NO_SCORE, named
            )[named]
        _check_scale(rows, column.name, dimension, scores, among)


def _number(cell: str) -> float:
    try:
        return cells.score(cell)
    except ValueError as error:
        word = cell.strip()
        if len(word) > looks.MAX_CLASS_CHARACTERS or any(map(str.isdigit, word)):
            raise
        raise ValueError(
            Note(str(error), Remedy.of(tr("Give “{value}” a score", value=word), "value", f"{word}=", blank="SCORE"))
        ) from error


def _score_on(dimension: Dimension, cell: str) -> float:
    named = dimension.score_named(cell)
    return _number(cell) if named is None else named


def _check_scale(rows: RowReader, column: str, dimension: Dimension, scores: np.ndarray, among: Mask) -> None:
    if not dimension.allow_na:
        scores[among & np.isnan(scores)] = cells.NO_SCORE
    off = (
        among
        & np.isfinite(scores)
        & ((scores < dimension.low) | (scores > dimension.high) | (scores != scores.round()))
    )
    for row in np.flatnonzero(off).tolist():
        score = f"{scores[row]:g}"
        cause = tr(
            "{score} is off the {low}–{high} scale of {name}",
            score=score,
            low=dimension.low,
            high=dimension.high,
            name=dimension.label,
        )
        rows.fault(row, column, Note(cause, _no_score(score)) if scores[row] in _FAILURE_CODES else cause)


def _no_score(code: str) -> Remedy:
    return Remedy.of(tr("{value} means no score", value=code), "value", f"{code}=")


def _doubt_failures(rows: RowReader, columns: list[_ScoreColumn]) -> None:
    """A −1 below the other scores often marks a judgment that failed. With 1 alone, it is a thumb down."""
    for dimension in {each for column in columns for each in column.dimensions[column.scores < 0].tolist()}:
        scores = {
            score
            for each in columns
            for score in each.scores[each.dimensions == dimension].tolist()
            if math.isfinite(score)
        }
        code, *others = sorted(scores)
        if code not in _FAILURE_CODES or not others or others[0] < 0 or others == [-code]:
            continue
        if not is_explained(rows, text := f"{code:g}"):
            cause = tr(
                "{value} lies below all other scores for “{name}”, and may mark a failure",
                value=text,
                name=dimension,
            )
            rows.ask(
                "", cause, _no_score(text), Remedy.of(tr("{value} is a score", value=text), "value", f"{text}={text}")
            )
