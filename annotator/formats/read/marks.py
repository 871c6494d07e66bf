"""Marks from a table."""

import math

import numpy as np

from annotator.domain.error_types import ErrorScheme
from annotator.domain.marks import MAX_KEY, MAX_NOTE, MAX_QUOTE
from annotator.domain.rubric import Rubric
from annotator.formats.read import cells
from annotator.formats.read.layout import listing
from annotator.formats.read.rows import RowReader
from annotator.formats.read.work import about_work
from annotator.formats.read.work_rows import MarkRows
from annotator.i18n import sentences, tr, tr_count

_NO_ERROR = ("no-error", "no error", "no_error", "无错误", "無錯誤")


def read_marks(rows: RowReader, rubric: Rubric | None) -> MarkRows:
    """Types and severities that the rubric knows get its keys. Any others stay as they are written."""
    scheme = rubric.scheme if rubric else ErrorScheme()
    marks = about_work(rows, np.ones(len(rows.table), dtype=bool))
    start, end = (rows.field(side, _position, math.nan) for side in ("start", "end"))
    column = rows.layout.column_of("end", "start") or ""
    rows.faults(rows.good & (np.isnan(start) != np.isnan(end)), column, tr("a place needs both a start and an end"))
    rows.faults(rows.good & (end < start), column, tr("the end comes before the start"))
    marks |= {
        "system": rows.field("system", cells.optional_name),
        "start": start,
        "end": end,
        "type": rows.field("error_type", lambda cell: scheme.type_named(_key(cell))),
        "severity": rows.field("severity", lambda cell: scheme.severity_named(_key(cell))),
        "quote": rows.field("quote", lambda cell: cell[:MAX_QUOTE]),
        "note": rows.field("comment", _note),
        "part": rows.field("part", _key),
        "dimension": rows.field("dimension", _key),
        "against": rows.field("against", cells.optional_name),
        "complete": rows.field("marking", _is_complete, True).astype(bool),
    }
    found = (marks["type"] != "") | (marks["quote"] != "") | ~np.isnan(start)
    marks["severity"] = np.where(found, marks["severity"], "")
    # Release 1's evidence on a pair has no side, which its export leaves empty.
    sideless = marks["system"] == ""
    rows.faults(rows.good & sideless & marks["complete"], rows.layout.fields.get("system", ""), tr("it is empty"))
    if n := int((rows.good & sideless).sum()):
        rows.notes.append(
            tr_count("{n} mark names no system, and was left out.", "{n} marks name no system, and were left out.", n)
        )
    if rubric and (unknown := sorted(set(marks["type"]) - {""} - scheme.type_by_key.keys())):
        rows.notes.append(_about_unknown_types(unknown, rows.layout.mapping.rubric))
    if found.all() and marks["complete"].any():
        rows.notes.append(
            tr(
                "No row says that someone looked and found nothing, so answers without errors are not counted. "
                "Such a row has no type, place or quote."
            )
        )
    return MarkRows.of(marks, rows.good & ~sideless)


def _about_unknown_types(unknown: list[str], own_rubric: str) -> str:
    text = tr("These error types are not in the rubric, and are kept as written: {names}.", names=listing(unknown))
    if own_rubric:
        return sentences(text, tr("Their published penalties are those of the rubric “{name}”.", name=own_rubric))
    return text


def _position(cell: str) -> float:
    if cells.is_blank(cell):
        return math.nan
    number = cells.plain_form(cell).removesuffix(".0")
    if not number.isascii() or not number.isdigit() or int(number) > cells.MAX_TEXT_CHARACTERS:
        raise ValueError(tr("“{value}” is not a position in a text, counted from 0", value=cells.quoted(cell)))
    return float(number)


def _key(cell: str) -> str:
    if len(key := cells.optional_name(cell)) > MAX_KEY:
        raise ValueError(tr("a name or id may have up to {most} characters", most=MAX_KEY))
    return "" if cells.is_blank(key) or key.casefold() in _NO_ERROR else key


def _note(cell: str) -> str:
    if len(cell) > MAX_NOTE:
        raise ValueError(tr("a text may have up to {most} characters", most=f"{MAX_NOTE:,}"))
    return cell


def _is_complete(cell: str) -> bool:
    if (word := cells.plain_form(cell)) not in ("", "complete", "optional"):
        raise ValueError(tr("“{value}” is neither complete nor optional", value=cells.quoted(cell)))
    return word != "optional"
