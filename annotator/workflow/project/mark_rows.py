"""A project's marks as the rows of a Dataset."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import nan
from typing import Any

import pandas as pd

from annotator.domain.coded import RowMask
from annotator.domain.dataset import MARK_COLUMNS, table
from annotator.domain.left_out import BEFORE_OLD_MEANING
from annotator.domain.marks import Mark
from annotator.domain.rubric import RubricVersion
from annotator.domain.work import OutsideWork, Response, mode_of, sides, unordered
from annotator.store.project import Project
from annotator.workflow.project.counting import AllWork, WorkRow
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.rubric import current_version
from annotator.workflow.project.stored_marks import stored_marks

_FROM_WORK = ("annotator", "kind", "source", "batch", "stage", "role", "repeat", "at")


def bearing_on_marks(project: Project, work: AllWork) -> RowMask:
    """The work that has marks, or whose rater was looking for every error."""
    asks_for_all = cache(lambda id: _version(project, id).rubric.marking == "complete")
    complete = work.returned & work.label.test(lambda label: label.given and asks_for_all(label.version))
    return complete | work.label.test(lambda label: label.has_marks or label.marking)


def _version(project: Project, id: str) -> RubricVersion:
    return project.document(RubricVersion, id) if id else current_version(project)


def marks_by_row(project: Project, rows: Sequence[WorkRow]) -> dict[int, list[Mark]]:
    """By position in `rows`, the marks of those that have any, with their places in the stored texts."""
    marked = {at: row for at, row in enumerate(rows) if row.work.marks}
    if not marked:
        return {}
    answers = project.content.answers({key for row in marked.values() for key in sides(row.shown)})
    return {
        at: stored_marks(project, row.work.marks, [answers.get(key) for key in sides(row.shown)])
        for at, row in marked.items()
    }


def mark_rows(project: Project, rows: Sequence[WorkRow], marks: dict[int, list[Mark]]) -> pd.DataFrame:
    frame = pd.DataFrame(list(_records(project, rows, marks)))
    return table(MARK_COLUMNS, frame.astype({"start": float, "end": float, "at": float}) if len(frame) else None)


def _records(project: Project, rows: Sequence[WorkRow], marks: dict[int, list[Mark]]) -> Iterator[dict[str, Any]]:
    book, now = ledger(project), current_version(project)
    scheme = now.rubric.scheme
    version_of = cache(partial(_version, project))
    asks_for_all = cache(lambda id: version_of(id).rubric.marking == "complete")
    # A file of ratings or votes repeats the quotes that a file of marks gives in full.
    in_full = {
        (unordered(row.shown), row.annotator) for row in rows if isinstance(row.work, OutsideWork) and row.work.marking
    }
    for at, row in enumerate(rows):
        work = row.work
        if isinstance(work, Response):
            complete = asks_for_all(work.version) and mode_of(row.shown) == "rating"
        else:
            complete = work.marking == "complete"
            if not work.marking and (unordered(row.shown), row.annotator) in in_full:
                continue
        if not complete and at not in marks:
            continue
        answers = [book.answers[key] for key in sides(row.shown)]
        outdated = version_of(work.version).marks_meaning != now.marks_meaning
        shared = {name: getattr(row, name) for name in _FROM_WORK} | {
            "item": answers[0].item,
            "category": answers[0].category,
            "complete": complete,
            "version": work.version,
            "left_out": "old_meaning" if outdated and row.left_out not in BEFORE_OLD_MEANING else row.left_out,
        }
        for mark in marks.get(at) or [Mark()]:
            systems = [each.system for each in answers]
            yield shared | {
                "system": "" if mark.side is None else systems.pop(mark.side),
                "against": "" if mark.side is None else "".join(systems),
                "start": nan if mark.start is None else mark.start,
                "end": nan if mark.end is None else mark.end,
                "dimension": scheme.dimension_of(mark),
                **{name: getattr(mark, name) for name in ("part", "type", "severity", "quote", "note")},
            }
