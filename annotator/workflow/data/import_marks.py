"""Marks from files: checked against the answers' texts, and gathered into each rater's work."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from annotator.domain.coded import Coded
from annotator.domain.content import Answer, pair_key
from annotator.domain.marks import Mark
from annotator.domain.places import settled_in
from annotator.errors import Problem
from annotator.formats.read.table import Table
from annotator.formats.read.work_rows import MarkRows
from annotator.i18n import tr, tr_count

AnswersByName = Mapping[tuple[str, str], Answer]
"""By item and system."""


def mark_of(row: Any, side: int = 0) -> Mark:
    place = {} if math.isnan(row.start) else {"start": int(row.start), "end": int(row.end)}
    said = {name: getattr(row, name) for name in ("part", "quote", "type", "severity", "note")}
    return Mark.model_validate({"side": side, "dimension": "" if row.type else row.dimension, **place, **said})


def checked_marks(marks: MarkRows, table: Table, answers: AnswersByName) -> tuple[MarkRows, list[Problem], list[str]]:
    """With each place and quote as the text has it. Marks on answers whose text is not known stay as they are."""
    settled, problems, moved, lost = [], [], 0, 0
    keep = np.ones(len(marks), bool)
    for at, row in enumerate(marks.records()):
        mark, answer = mark_of(row), answers.get((row.item, row.system))
        if answer is not None and answer.text is not None and (mark.place or mark.quote):
            text = answer.output.texts().get(mark.part, "")
            given, mark = mark, settled_in(text, mark)
            if mark.place and mark.place[1] > len(text):
                cause = tr("the place lies beyond the answer's {length} characters", length=len(text))
                problems.append(table.problem(row.row, "end", cause))
                keep[at] = False
            moved += bool(given.place and mark.place and given.place != mark.place)
            lost += mark.place is None
        settled.append(mark)
    start, end = np.array([mark.place or (math.nan, math.nan) for mark in settled], float).reshape(-1, 2).T
    marks = replace(marks, start=start, end=end, quote=Coded.of(mark.quote for mark in settled))
    return marks[keep], problems, list(_about_places(moved, lost))


def _about_places(moved: int, lost: int) -> Iterator[str]:
    if moved:
        yield tr_count(
            "{n} mark's place does not hold its quote, so it was moved to the nearest place that does.",
            "{n} marks' places do not hold their quotes, so they were moved to the nearest places that do.",
            moved,
        )
    if lost:
        yield tr_count(
            "{n} mark has no place, because its quote is not in the answer or stands there more than once.",
            "{n} marks have no place, because their quotes are not in the answers or stand there more than once.",
            lost,
        )


def markings(rows: MarkRows, keys: Mapping[tuple[str, str], str]) -> Iterator[tuple[Any, str, dict[str, Any]]]:
    """For each rater and unit: the first of their rows, the unit, and the fields of their `OutsideWork`."""
    grouped: dict[tuple[str, str, str], list[tuple[Any, Mark]]] = defaultdict(list)
    for row in rows.records():
        own = keys[row.item, row.system]
        sides = sorted({own, keys[row.item, row.against or row.system]})
        unit = pair_key(*sides) if len(sides) == 2 else own
        grouped[unit, row.annotator, row.kind].append((row, mark_of(row, sides.index(own))))
    for (unit, _, _), own_rows in grouped.items():
        marks = tuple(mark for _, mark in own_rows if mark.type or mark.quote or mark.place)
        complete = all(row.complete and not row.against for row, _ in own_rows)
        if marks or complete:
            yield own_rows[0][0], unit, {"marks": marks, "marking": "complete" if complete else "optional"}
