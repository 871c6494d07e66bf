"""A project's ratings, votes and marks as the frames of a Dataset."""

import json
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from annotator.domain.coded import Coded, RowMask, combine
from annotator.domain.dataset import VOTE_COLUMNS, table
from annotator.domain.frame_columns import as_texts
from annotator.domain.marks import Mark
from annotator.domain.records import HiddenGold
from annotator.domain.work import OutsideWork, Response, unordered
from annotator.store.project import Project
from annotator.workflow.project.counting import AllWork, all_work, read_rows
from annotator.workflow.project.decisions import all_checks, in_kept_order, spot_checks
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.mark_rows import bearing_on_marks, mark_rows, marks_by_row
from annotator.workflow.project.ratings_frame import FROM_WORK, comment_on, ratings_frame


class WorkFrames(NamedTuple):
    ratings: pd.DataFrame
    votes: pd.DataFrame
    marks: pd.DataFrame


def work_frames(project: Project) -> WorkFrames:
    """The ratings lack the columns that `rating_words` gives."""
    work = all_work(project)
    # Only marks, and votes that have details, are read whole.
    detailed = work.label.test(lambda label: label.verdict and label.has_details)
    read = np.flatnonzero(bearing_on_marks(project, work) | detailed)
    rows = read_rows(project, work[read])
    marks, whole = marks_by_row(project, rows), dict(zip(read.tolist(), (row.work for row in rows), strict=True))
    spots = {unit: HiddenGold(scores=each.scores, verdict=each.verdict) for unit, each in spot_checks(project).items()}
    checks = spots | all_checks(project)
    checked = _checked(work, checks)
    return WorkFrames(
        ratings_frame(project, checks, checked),
        _votes(project, work, whole, checks, checked, {int(read[at]): own for at, own in marks.items()}),
        mark_rows(project, rows, marks),
    )


def _checked(work: AllWork, checks: Mapping[str, HiddenGold]) -> RowMask:
    """Where the lead's scores for the unit measure its rater."""
    measuring = work.role.equals("gold") | (work.role.equals("work") & work.stage.equals("production"))
    return (
        work.returned & measuring & work.unit.among(checks) & ~work.left_out.among(("other_text", "one_conversation"))
    )


def _on_pair(marks: list[Mark] | None) -> str:
    return json.dumps([each.in_vote() for each in marks], ensure_ascii=False) if marks else ""


def _votes(
    project: Project,
    work: AllWork,
    whole: Mapping[int, Response | OutsideWork],
    checks: Mapping[str, HiddenGold],
    checked: RowMask,
    marks: Mapping[int, list[Mark]],
) -> pd.DataFrame:
    if not len(rows := np.flatnonzero(work.label.test(attrgetter("verdict")))):
        return table(VOTE_COLUMNS)
    work, answers, given = work[rows], ledger(project).answers, [whole.get(at) for at in rows.tolist()]
    left, right = (side.map(answers.__getitem__) for side in work.sides)

    def gold(shown: str, checked: bool) -> str:
        verdict = checks[unordered(shown)].verdict if checked else None
        return in_kept_order(shown, verdict) if verdict else ""

    def length(side: Coded[Any], name: str) -> np.ndarray:
        """An answer without text has the length that its file gave."""
        own = side.numbers(attrgetter("length"))
        return np.where(np.isnan(own), np.array([getattr(each, name, None) for each in given], float), own)

    texts: dict[str, Coded[Any]] = {
        **{name: left.map(attrgetter(name)) for name in ("item", "category")},
        **{name: side.map(attrgetter("system")) for name, side in (("system_a", left), ("system_b", right))},
        **{name: getattr(work, name) for name in (*FROM_WORK, "left_out")},
        "verdict": work.label.map(lambda label: label.verdict or ""),
        "comment": Coded.of(comment_on(each, "verdict") if each else "" for each in given),
        "marks": Coded.of(_on_pair(marks.get(at)) for at in rows.tolist()),
        "gold": combine(gold, work.shown, checked[rows]),
    }
    frame = pd.DataFrame({name: as_texts(each) for name, each in texts.items()})
    numbers = {"repeat": work.repeat, "seconds": work.stored.seconds, "at": work.at}
    lengths = {"length_a": length(left, "length_a"), "length_b": length(right, "length_b")}
    return table(VOTE_COLUMNS, frame.assign(**numbers, **lengths, conflict=work.label.test(attrgetter("contested"))))
