"""How far apart people are on each unit. No decision of the lead's changes it, so deciding never works it out again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np
from numpy.typing import NDArray

from annotator.domain.base import VERDICT, mirrored
from annotator.domain.coded import (
    Coded,
    ColumnTable,
    RowMask,
    Rows,
    combine,
    last_of_each,
    positions,
    renumber,
    sets_by,
)
from annotator.domain.gate import tolerance
from annotator.domain.label import Label
from annotator.domain.records import Stage
from annotator.domain.rubric import Dimension
from annotator.domain.work import unordered
from annotator.store.answer_index import AnswerIndex
from annotator.store.project import Project
from annotator.workflow.project.counting import AllWork, all_work
from annotator.workflow.project.ledger import ledger, without_order
from annotator.workflow.project.rubric import current_rubric, outdated_dimensions

Shares = NDArray[np.float64]
_ABSENT = object()
_DIGITS = 12
"""Equal disagreements must tie, in whatever order their parts were added."""


@dataclass(frozen=True, eq=False)
class Differences:
    """A row for each unit. `Dispute` explains the columns."""

    unit: Coded[str]
    keys: list[str]
    gaps: Shares
    """A column for each key: the mean distance between two different people, or NaN where no one gave it."""
    severity: Shares
    people: Rows
    flags: Rows
    skips: Rows
    in_pilot: RowMask
    batches: Coded[tuple[str, ...]]
    present: RowMask
    """Neither dropped nor a calibration example."""
    answers: AnswerIndex

    @cached_property
    def troubled(self) -> RowMask:
        """A skip needs no look once others have agreed."""
        return (self.severity > 0) | (self.flags > 0) | ((self.skips > 0) & (self.people == 0))

    @cached_property
    def dimensions(self) -> Coded[tuple[str, ...]]:
        order = np.argsort(-self.gaps, axis=1, kind="stable")
        apart = np.where(np.take_along_axis(self.gaps, order, axis=1) > 0, order + 1, 0)
        columns = (Coded(["", *self.keys], each) for each in apart.T)
        return combine(lambda *keys: tuple(filter(None, keys)), *columns)

    @cached_property
    def worst_first(self) -> Rows:
        names = [(self.answers[unit.partition(":")[0]].item, unit) for unit in self.unit]
        by_name = np.array(sorted(range(len(names)), key=names.__getitem__), np.intp)
        return by_name[np.lexsort((-self.flags[by_name], -self.severity[by_name]))]


@dataclass(frozen=True, eq=False)
class _Scored(ColumnTable):
    """The few columns of `AllWork` that matter here."""

    shown: Coded[str]
    unit: Coded[str]
    label: Coded[Label]
    annotator: Coded[str]
    batch: Coded[str]
    stage: Coded[Stage]

    @classmethod
    def of(cls, work: AllWork) -> "_Scored":
        return cls(work.shown, work.unit, work.label, work.annotator, work.batch, work.stage)


def differences(project: Project, also: Sequence[str] = ()) -> Differences:
    """On every unit that has work, a flag or a skip, and on these."""
    found = project.cached(_read)
    if lacking := [unit for unit, code in zip(also, found.unit.codes_of(also), strict=True) if code < 0]:
        return project.cached(_read_with, lacking)
    return found


def _read(project: Project) -> Differences:
    return _read_with(project, ())


def _read_with(project: Project, also: Sequence[str]) -> Differences:
    book, every = ledger(project), all_work(project)
    given = book.responses
    answered = given.answered & ~given.role.equals("repeat")
    given_on, flagged = without_order(book.main_units(given.unit[answered])), [flag.unit for flag in book.flags]
    listed = Coded.joined([every.unit, given_on, Coded.of([*flagged, *also])]).values
    units = Coded(listed, np.arange(len(listed)))

    def count(rows: Rows) -> Rows:
        return np.bincount(rows, minlength=len(units))

    rows = np.flatnonzero(every.by_people & every.left_out.among(("", "pilot")))
    on, counts = units.places_of(every.unit)[rows], every.counts[rows]
    # Once an answer is scored again, its pilot scores are history.
    latest = positions(counts | (count(on[counts]) == 0)[on])
    work, on = _Scored.of(every)[rows[latest]], on[latest]
    people = count(on[last_of_each(work.unit, work.annotator)])
    answered_on, from_pilot = units.places_of(given_on), given.role.equals("pilot")[answered]
    only_piloted = (count(answered_on[from_pilot]) > 0) & (count(answered_on[~from_pilot]) == 0)
    keys, gaps = _gaps(project, work, on, people)
    known = ~np.isnan(gaps)
    sizes = np.where(known, gaps, 0)
    return Differences(
        unit=units,
        keys=keys,
        gaps=gaps,
        severity=((sizes.max(axis=1) + sizes.sum(axis=1) / known.sum(axis=1).clip(1)) / 2).round(_DIGITS),
        people=people,
        flags=count(units.codes_of(flagged)),
        skips=count(answered_on[given.skipped[answered]]),
        in_pilot=np.where(people > 0, count(on[work.stage.equals("production")]) == 0, only_piloted),
        batches=sets_by(on, len(units), work.batch),
        present=~book.are_dropped(units) & ~book.are_examples(units),
        answers=book.answers,
    )


def _gaps(project: Project, work: _Scored, on: Rows, people: Rows) -> tuple[list[str], Shares]:
    dimensions, outdated = current_rubric(project).dimensions, cache(partial(outdated_dimensions, project))

    def score(key: str, label: Label) -> object:
        return _ABSENT if key in outdated(label.version) else label.scores.get(key, _ABSENT)

    def verdict(label: Label, in_order: bool) -> object:
        return _ABSENT if not label.verdict else label.verdict if in_order else mirrored(label.verdict)

    def gap(dimension: Dimension | None, values: Coded[object]) -> Shares:
        rows = np.flatnonzero(~values.equals(_ABSENT))
        if len(work) > people.sum():  # someone gave two, and their last stands
            rows = rows[last_of_each(work.unit[rows], work.annotator[rows])]
        return _mean_distance(dimension, on[rows], values[rows], len(people))

    keys = [each.key for each in dimensions]
    columns = [gap(each, work.label.map(partial(score, each.key))) for each in dimensions]
    if not keys or any(label.verdict for label in work.label.values):
        keys.append(VERDICT)
        columns.append(gap(None, combine(verdict, work.label, work.shown.test(lambda each: each == unordered(each)))))
    return keys, np.column_stack(columns)


def _mean_distance(dimension: Dimension | None, on: Rows, values: Coded[object], units: int) -> Shares:
    """People who gave a unit the same value are taken together, so a thousand voters cost no more than five."""
    used, group = renumber(on * len(values.values) + values.codes)
    (unit, value), times = np.divmod(used, max(1, len(values.values))), np.bincount(group)
    if dimension:
        numbers = np.array([np.nan if each is _ABSENT else each for each in values.values], float)[value]
    else:
        numbers = np.array([{"a": 0, "b": 1}.get(str(each), np.nan) for each in values.values], float)[value]
    total, apart = np.zeros(units), 1
    while len(first := np.flatnonzero(unit[apart:] == unit[:-apart])):
        distance = np.abs(numbers[first] - numbers[first + apart])
        if dimension:
            distance = np.where(distance <= tolerance(dimension), 0, distance / (dimension.high - dimension.low))
        # "Not applicable" is half way from any score, and a tie from any other verdict.
        weights = np.nan_to_num(distance, nan=0.5) * times[first] * times[first + apart]
        total += np.bincount(unit[first], weights, units)
        apart += 1
    people = np.bincount(on, minlength=units)
    return np.where(people > 0, total / (people * (people - 1) / 2).clip(1), np.nan).round(_DIGITS)
