"""The order of one annotator's tasks, with hidden checks mixed in. Lots come from the project's secret."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain, filterfalse, islice, starmap
from random import Random
from typing import NamedTuple

import numpy as np

from annotator.domain.content import pair_key
from annotator.domain.keyed import keyed
from annotator.domain.records import Assignment, Batch, Person, Stage
from annotator.domain.subjects import AssignmentOf
from annotator.domain.work import mode_of, sides
from annotator.store.blinding import PUBLIC, Purpose
from annotator.store.project import Project
from annotator.workflow.project.decisions import adjudications, all_checks, keep_calibration_checks
from annotator.workflow.project.ledger import Ledger, ledger
from annotator.workflow.project.people import people_of
from annotator.workflow.project.qualification import is_trained
from annotator.workflow.project.sent_back import sent_back

_REPEATED_FROM = 0.6
"""Only this first part of the work is repeated, so that there is time to forget."""
_LEAST_GAP = 0.35
"""Of the work that follows the original."""

Position = tuple[float, float]
"""Where a question comes in the work, from 0 to 1, and then where an answer comes among the others to it."""
_Placed = dict[tuple[str, Purpose], tuple[int, float, float]]
"""For each unit and role: the number of its batch, and its position there."""


class Slots(NamedTuple):
    """A person's tasks, as columns."""

    shown: list[str]
    units: list[str]
    roles: list[Purpose]
    runs: list[int]


class Lots:
    """One person's. They are the same in every pack, so their order lasts."""

    def __init__(self, project: Project, name: str) -> None:
        self._project, self._digest = project, keyed(project.blinding.derive("order", project.people.key(name)))
        self._places: dict[str, Position] = {}

    def draw(self, purpose: str, about: str) -> float:
        return int.from_bytes(self._digest(f"{purpose}\0{about}")[:6]) / 2**48

    def _draw_each(self, purpose: str, units: Iterable[str]) -> list[float]:
        """The same as `draw` for each, and quicker."""
        digests = b"".join(map(self._digest, [f"{purpose}\0{unit}" for unit in units]))
        return list(((np.frombuffer(digests, ">u8")[::4] >> 16) / 2**48).tolist())

    def sample(self, purpose: str, units: Collection[str], count: int) -> list[str]:
        """For a choice that is made once and recorded, and so needs no lot for each unit."""
        return Random(self._digest(purpose)).sample(sorted(units), max(0, min(count, len(units))))

    def places(self, units: Collection[str]) -> Mapping[str, Position]:
        """Of at least these units."""
        if new := list(filterfalse(self._places.__contains__, units)):
            items = [row.item for row in map(ledger(self._project).row, new)]
            of_item = {item: self.draw("item", item) for item in set(items)}
            self._places.update(
                zip(new, zip(map(of_item.__getitem__, items), self._draw_each("unit", new), strict=True), strict=True)
            )
        return self._places

    def in_order(self, units: Collection[str]) -> list[str]:
        return sorted(units, key=self.places(units).__getitem__)

    def shown(self, unit: str, role: Purpose) -> str:
        """A repeat shows a pair the other way round."""
        if mode_of(unit) == "vote" and (self.draw("side", unit) < 0.5) != (role == "repeat"):
            return pair_key(*reversed(sides(unit)))
        return unit


def mix_in_checks(project: Project, lots_of: Mapping[str, Lots]) -> None:
    """Bring each person's gold and repeats up to the project's rates, wherever they have been given more work."""
    settings, book = project.settings, ledger(project)
    grown = [
        (id, batch, name)
        for name in lots_of
        if name != PUBLIC and is_trained(project, name)
        for id, batch in book.batches.items()
        if batch.stage == "production" and (each := book.assignments[id].get(name)) and len(each.units) > each.mixed_for
    ]
    for mode in {batch.mode for _, batch, _ in grown}:
        keep_calibration_checks(project, mode)
    book, checks, people = ledger(project), set(all_checks(project)), people_of(project)
    seen: dict[str, set[str]] = {name: set() for _, _, name in grown}
    for assignments in book.assignments.values():
        for name in seen.keys() & assignments.keys():
            seen[name].update(assignments[name].units, assignments[name].gold)
    for name, rows in book.responses.annotator.groups().items():
        seen.get(name, set()).update(book.responses.unit[rows])
    # Feedback on a decided answer may have reached them, which would give its repeat away.
    mixed, told = {}, checks | adjudications(project).keys()
    for id, batch, name in grown:
        own, lots = book.assignments[id][name], lots_of[name]
        short = int(settings.gold_rate * len(own.units)) - len(own.gold) - len(checks.intersection(own.units))
        gold = _gold_for(book, batch, people[name], own, checks - seen[name], lots)[: max(0, short)]
        seen[name].update(gold)
        early = set(lots.in_order(own.units)[: int(_REPEATED_FROM * len(own.units))]) - told - set(own.repeats)
        short = int(settings.repeat_rate * len(own.units)) - len(own.repeats)
        repeats = lots.sample(f"repeated {id} {len(own.units)}", early, short)
        mixed[AssignmentOf(id, name)] = Assignment(
            units=own.units, gold=(*own.gold, *gold), repeats=(*own.repeats, *repeats), mixed_for=len(own.units)
        )
    project.record_all(mixed)


def _gold_for(book: Ledger, batch: Batch, person: Person, own: Assignment, unseen: set[str], lots: Lots) -> list[str]:
    """First gold that can hide among their other answers to its question, and last the calibration set's."""
    fitting = [
        unit
        for unit in unseen
        if mode_of(unit) == batch.mode
        and not book.is_dropped(unit)
        and (not person.categories or book.row(unit).category in person.categories)
    ]
    items = {book.row(unit).item for unit in own.units} if fitting else set()
    return sorted(
        fitting,
        key=lambda unit: (book.row(unit).is_calibration, book.row(unit).item not in items, lots.draw("gold", unit)),
    )


def slots_of(project: Project, name: str, lots: Lots) -> Slots:
    """Everything that a person's pack holds, finished or not, in the order shown."""
    book = ledger(project)
    placed: _Placed = {}
    for number, (id, batch) in enumerate(book.batches.items(), 1):
        if assignment := book.assignments[id].get(name):
            placed = _places(lots, assignment, batch.stage, number) | placed
    own_key, asked_again, kept = project.people.key(name), sent_back(project).get(name, {}), []
    given = book.responses[book.responses.annotator.equals(name) & book.responses.answered]
    for unit, role, label, (actor, _), on_other_text in zip(
        given.unit, given.role, given.label, given.stored.writer, given.on_other_text.tolist(), strict=True
    ):
        if actor == own_key or ((back := asked_again.get((unit, role))) and back.round != label.round):
            kept.append((unit, role))
        elif not on_other_text:
            # What they finished from the pack of a name that was joined with theirs is not asked for again.
            placed.pop((unit, role), None)
    places = lots.places([unit for unit, _ in kept])
    for unit, role in kept:
        # Work that no batch accounts for, as after a restore, can still be seen and sent back.
        placed.setdefault((unit, role), (0, *places[unit]))
    if book.dropped_items or book.answers.removed:
        placed = {key: place for key, place in placed.items() if not book.is_dropped(key[0])}
    return _in_order(placed, lots)


def _in_order(placed: _Placed, lots: Lots) -> Slots:
    batch, question, answer = np.fromiter(chain.from_iterable(placed.values()), float).reshape(-1, 3).T
    order, keys = np.lexsort((answer, question, batch)), list(placed)
    starts_a_run = (np.diff(batch[order], prepend=-1) != 0) | (np.diff(question[order], prepend=-1) != 0)
    ordered = [keys[at] for at in order.tolist()]
    units, roles = [unit for unit, _ in ordered], [role for _, role in ordered]
    return Slots(list(starmap(lots.shown, ordered)), units, roles, (starts_a_run.cumsum() - 1).tolist())


def _places(lots: Lots, own: Assignment, stage: Stage, batch: int) -> _Placed:
    usual = lots.places((*own.units, *own.gold, *own.repeats))
    places: _Placed = {(unit, stage): (batch, *usual[unit]) for unit in (*own.units, *own.gold)}
    for unit in own.repeats:
        original = usual[unit][0]
        gap = _LEAST_GAP + (1 - _LEAST_GAP) * lots.draw("gap", unit)
        places[unit, "repeat"] = (batch, original + (1 - original) * gap, 0)
    # A check usually stands alone, away from the other answers to its question. As many ordinary answers do too.
    question, answer = np.fromiter(chain.from_iterable(map(usual.__getitem__, own.units)), float).reshape(-1, 2).T
    _, asked, answers_to = np.unique(question, return_inverse=True, return_counts=True)
    # The second half of an answer's digits is as good as another lot.
    by_lot = np.argsort(answer * 2**24 % 1, kind="stable")
    in_company = map(own.units.__getitem__, by_lot[answers_to[asked[by_lot]] > 1].tolist())
    for unit in islice(filterfalse(set(own.repeats).__contains__, in_company), len(own.gold) + len(own.repeats)):
        places[unit, stage] = (batch, lots.draw("elsewhere", unit), 0)
    return places
