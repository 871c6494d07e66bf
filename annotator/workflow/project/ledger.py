"""Who was asked for what, and what came back: the one reading of a project's work that everything else builds on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from annotator.domain.coded import Coded, ColumnTable, RowMask, Rows, combine, row_keys, shared_keys
from annotator.domain.events import Event
from annotator.domain.label import Label
from annotator.domain.records import Adjudication, Assignment, Batch, BatchUnits, Drop, HiddenGold, SendBack, Stage
from annotator.domain.subjects import AssignmentOf, TaskOf
from annotator.domain.work import Flag, OutsideWork, Response, sides, unordered
from annotator.store.answer_index import AnswerIndex, AnswerRow
from annotator.store.blinding import Purpose, pack_owner
from annotator.store.database import damaged
from annotator.store.project import Project
from annotator.store.stored_work import StoredWork, events_of, read_work
from annotator.store.units import Units, has_pairs
from annotator.workflow.project.stored_lists import StoredAssignment, StoredUnits, count_units


class Placed(NamedTuple):
    """An annotator's current response, whole, with its blind id undone."""

    annotator: str
    shown: str
    """The unit, with a pair's sides as this annotator saw them."""
    unit: str
    role: Purpose
    response: Response
    event: Event
    """Its actor is the annotator's key."""
    on_other_text: bool
    """The text has changed in meaning since it was given to them, was not given whole, or was never in this copy."""

    @property
    def task(self) -> str:
        """The subject under which it is sent back."""
        return str(TaskOf(self.event.subject, self.annotator))

    @property
    def stage(self) -> Stage:
        return "pilot" if self.role == "pilot" else "production"


@dataclass(frozen=True, eq=False)
class Responses(ColumnTable):
    """Many of `Placed`, as columns and without their words. `read_responses` gives some of them whole."""

    stored: StoredWork
    annotator: Coded[str]
    unit: Coded[str]
    on_other_text: RowMask

    @property
    def shown(self) -> Coded[str]:
        return self.stored.shown

    @property
    def role(self) -> Coded[Purpose]:
        return self.stored.purpose

    @property
    def label(self) -> Coded[Label]:
        return self.stored.label

    @property
    def labelled(self) -> RowMask:
        return self.label.test(lambda each: each.labelled)

    @property
    def skipped(self) -> RowMask:
        return self.label.test(lambda each: each.skipped)

    @property
    def answered(self) -> RowMask:
        return self.label.test(lambda each: each.answered)

    @property
    def task(self) -> tuple[Coded[str], Coded[str], Coded[Purpose]]:
        return self.annotator, self.unit, self.role


@dataclass(frozen=True, eq=False)
class AskedTasks(ColumnTable):
    """A row for each unit that a batch asks of someone, oldest batch first. Public voters' stand under `PUBLIC`."""

    annotator: Coded[str]
    unit: Coded[str]
    role: Coded[Purpose]
    batch: Coded[str]
    """Its id."""
    is_check: RowMask
    """Hidden gold or a hidden repeat."""

    @property
    def task(self) -> tuple[Coded[str], Coded[str], Coded[Purpose]]:
        return self.annotator, self.unit, self.role


@dataclass(frozen=True, eq=False)
class Wanted(ColumnTable):
    unit: Coded[str]
    people: Rows

    @classmethod
    def of(cls, units: Units, wanted: Mapping[str, int]) -> "Wanted":
        return cls(units.coded(" ".join(wanted), len(wanted)), np.fromiter(wanted.values(), np.intp))

    def people_for(self, units: Coded[str]) -> Rows:
        """0 for a unit that is not wanted."""
        by_code = np.zeros(len(self.unit.values) + 1, np.intp)
        by_code[self.unit.codes] = self.people
        return by_code[self.unit.places_of(units)]


class RaisedFlag(NamedTuple):
    annotator: str
    unit: str
    note: str


@dataclass(frozen=True)
class Ledger:
    answers: AnswerIndex
    """Calibration examples used as hidden checks included."""
    units: Units
    dropped_items: set[str]
    batches: dict[str, Batch]
    """By id, oldest first."""
    assigned: dict[str, dict[str, StoredAssignment]]
    """By batch id, then annotator, like `assignments`."""
    batch_units: dict[str, StoredUnits]
    responses: Responses
    flags: list[RaisedFlag]
    unplaced: int
    """Responses about answers that this copy of the project lacks. They are kept, and count once those arrive."""

    @cached_property
    def assignments(self) -> dict[str, dict[str, Assignment]]:
        return {id: {name: each.whole for name, each in own.items()} for id, own in self.assigned.items()}

    @cached_property
    def wanted(self) -> dict[str, dict[str, int]]:
        """By batch id, how many people each unit needs."""
        return {id: each.whole for id, each in self.batch_units.items()}

    def row(self, unit: str) -> AnswerRow:
        """The answer, or a pair's first."""
        return self.answers[unit.partition(":")[0]]

    def is_dropped(self, unit: str) -> bool:
        """Whether it is out of packs and results: its item is dropped, or one of its answers is gone."""
        return self.answers.is_removed(unit) or (bool(self.dropped_items) and self.row(unit).item in self.dropped_items)

    def are_dropped(self, units: Coded[str]) -> RowMask:
        return units.test(self.is_dropped) if self.dropped_items or self.answers.removed else np.zeros(len(units), bool)

    def are_examples(self, units: Coded[str]) -> RowMask:
        """Those of the calibration set, which travel as answers."""
        if (examples := self.answers.examples.keys()) and has_pairs(units):
            return units.test(lambda unit: not examples.isdisjoint(sides(unit)))
        return units.among(examples)

    def main_units(self, shown: Coded[str]) -> Coded[str]:
        return shown.map(self.answers.main_unit) if self.answers.any_joined else shown

    @cached_property
    def wanted_in_production(self) -> Wanted:
        """Each unit once, with the most people that any batch wants for it."""
        production = (id for id, batch in self.batches.items() if batch.stage == "production")
        runs = [run for id in production for run in self.batch_units[id].wanted]
        sizes = [count_units(units) for _, units in runs]
        units = self.units.coded(" ".join(units for _, units in runs), sum(sizes))
        most = np.full(len(units.values), -1)
        np.maximum.at(most, units.codes, np.repeat(np.array([people for people, _ in runs], np.intp), sizes))
        return Wanted(Coded(units.values, used := np.flatnonzero(most >= 0)), most[used])

    @cached_property
    def asked(self) -> AskedTasks:
        parts: list[tuple[str, str, Purpose, str, bool]] = []
        for id, batch in self.batches.items():
            for name, own in self.assigned[id].items():
                parts.append((own.units, name, batch.stage, id, False))
                parts += [(own.gold, name, batch.stage, id, True), (own.repeats, name, "repeat", id, True)]
        part = np.repeat(np.arange(len(parts)), [count_units(units) for units, *_ in parts])
        annotator, role, batch_id = (Coded.of(map(itemgetter(at), parts))[part] for at in (1, 2, 3))
        units = self.units.coded(" ".join(units for units, *_ in parts), len(part))
        return AskedTasks(annotator, units, role, batch_id, np.array([each[4] for each in parts], bool)[part])

    def among_responses(self, chosen: RowMask) -> RowMask:
        """For each asked task, whether one of these responses is to it."""
        responses, asked, size = self._task_keys
        found = np.zeros(size, bool)
        found[responses[chosen]] = True
        return found[asked]

    @cached_property
    def _task_keys(self) -> tuple[Rows, Rows, int]:
        return shared_keys(self.responses.task, self.asked.task)


def ledger(project: Project) -> Ledger:
    return project.cached(_read)


def _read(project: Project) -> Ledger:
    units = project.current(StoredUnits)
    # Nothing is left of a batch that was cancelled before anyone began. An open pack must still be emptied.
    batches = {
        id: batch
        for id, batch in sorted(project.current(Batch).items(), key=lambda entry: (entry[1].number, entry[0]))
        if not batch.cancelled or batch.public or units[id].size
    }
    assignments: dict[str, dict[str, StoredAssignment]] = defaultdict(dict)
    for subject, assignment in project.current(StoredAssignment).items():
        whose = AssignmentOf.parse(subject)
        assignments[whose.batch][whose.person] = assignment
    responses = project.cached(_read_responses)
    return Ledger(
        answers=project.answer_index,
        units=units_of(project),
        dropped_items={item for item, drop in project.current(Drop).items() if drop.dropped},
        batches=batches,
        assigned={id: assignments[id] for id in batches},
        batch_units=units,
        responses=_without_redone(project, responses) if project.people.renamed else responses,
        flags=_flags(project),
        unplaced=sum(project.work.unplaced().values()),
    )


def units_of(project: Project) -> Units:
    return project.cached(_read_units)


def _read_units(project: Project) -> Units:
    try:
        return Units(project.answer_index)
    except (ValueError, KeyError) as error:
        raise damaged(project.path) from error


def _read_responses(project: Project) -> Responses:
    stored, name = read_work(project.db, units_of(project), Response.kind), project.people.name
    answers = project.answer_index
    return Responses(
        stored=stored,
        annotator=stored.writer.map(lambda each: name(each[0])),
        unit=without_order(stored.shown),
        on_other_text=among_other_digests(stored, lambda *each: not answers.was_seen_as_it_is(*each)),
    )


def without_order(shown: Coded[str]) -> Coded[str]:
    return shown.map(unordered) if has_pairs(shown) else shown


def among_other_digests(stored: StoredWork, test: Callable[[str, str], bool]) -> RowMask:
    """`test` of each unit and digest, which is false without asking for work on the very text in force."""
    found = ~stored.other_digest.equals(None)
    found[found.copy()] = combine(test, stored.shown[found], stored.other_digest[found]).test(bool)
    return found


def stored_outside(project: Project) -> StoredWork:
    """Imported work, and judges'."""
    return project.cached(_read_outside)


def _read_outside(project: Project) -> StoredWork:
    return read_work(project.db, units_of(project), OutsideWork.kind)


def read_responses(project: Project, chosen: Responses) -> list[Placed]:
    parse, events = cache(Response.model_validate_json), events_of(project.db, chosen.stored)
    bodies = (parse(event.body) for event in events)
    columns = chosen.annotator, chosen.shown, chosen.unit, chosen.role, bodies, events, chosen.on_other_text.tolist()
    return list(map(Placed, *columns))


def _flags(project: Project) -> list[RaisedFlag]:
    found, main_unit, name = [], project.answer_index.main_unit, project.people.name
    for owner, group in groupby(project.events.winners(Flag.kind), lambda event: pack_owner(event.actor)):
        raised = [(event, flag) for event in group if (flag := Flag.model_validate_json(event.body)).raised]
        units = project.blinding.unblind(owner, [event.subject for event, _ in raised])
        found += [
            RaisedFlag(name(event.actor), unordered(main_unit(units[event.subject][0])), flag.note)
            for event, flag in raised
            if event.subject in units
        ]
    return found


def _without_redone(project: Project, responses: Responses) -> Responses:
    """Joined people have a slot under each key. Work that was asked for again is replaced, as it is in one slot."""
    _, task, times = np.unique(row_keys(*responses.task), return_inverse=True, return_counts=True)
    twice = np.flatnonzero(times[task] > 1)
    requests = project.history(SendBack, with_undone=True)
    order = {record.round: place for place, (_, record) in enumerate(requests)}
    last_asked = {event.subject: record.round for event, record in requests}
    placed, answered = read_responses(project, responses[twice]), defaultdict(list)
    for each in placed:
        if each.response.answered:
            answered[each.annotator, each.unit, each.role].append(each)

    def is_redone(each: Placed) -> bool:
        rivals = [rival for rival in answered[each.annotator, each.unit, each.role] if not rival.on_other_text]
        if each.on_other_text:
            return bool(rivals)
        asked = last_asked.get(each.task, each.response.round)
        return asked != each.response.round and any(order.get(it.response.round, -1) >= order[asked] for it in rivals)

    kept = np.ones(len(responses), bool)
    kept[twice] = [not is_redone(each) for each in placed]
    return responses[kept]


def answers_in_use(project: Project) -> set[str]:
    """Those that anyone has scored or may be scoring: a pack that went out cannot be called back."""
    units = [*stored_outside(project).shown.counts(), *ledger(project).responses.unit.counts()]
    units += [unit for _, each in project.history(Assignment) for unit in (*each.units, *each.gold, *each.repeats)]
    units += [unit for _, each in project.history(BatchUnits) for unit in each.wanted]
    units += [*project.current(Adjudication), *project.current(HiddenGold)]
    answers = project.answer_index
    return {answers.main_unit(key) for unit in set(units) for key in sides(unit)}
