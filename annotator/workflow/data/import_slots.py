"""Where each imported rating or vote goes among those that its rater has in the project already."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from operator import itemgetter
from typing import Literal, NamedTuple

from annotator.domain.base import ANONYMOUS, VERDICT, content_id
from annotator.domain.events import Event
from annotator.domain.standing_work import StandingWork, labels_in, standing_work
from annotator.domain.subjects import WorkSlot
from annotator.domain.work import OutsideWork, sides
from annotator.store.answer_index import AnswerIndex
from annotator.store.project import Project
from annotator.workflow.project.counting import SAME_TIME, labels_returned, returned_work

Outcome = Literal["added", "replaced", "known", "older", "returned"]
"""What becomes of a score or vote. The last two yield to a row with a later time, and to returned work."""


class FileWork(NamedTuple):
    """A rating or vote as a file gives it."""

    unit: str
    work: OutsideWork
    body: str
    """`work` as an event holds it."""
    at: float
    """0 where the file gives no time."""
    seconds: float | None

    def saying(self, work: OutsideWork) -> "FileWork":
        return self._replace(work=work, body=work.to_json())


class SlottedWork(NamedTuple):
    subject: str
    given: FileWork
    head: Event | None = None
    """The slot's one head, if it has no undone one. The import holds that where it would only write it again."""
    beside: Collection[str] = ()
    """The ids of the events in the slot that it does not replace."""
    text_digest: str | None = None
    """None for the text that is in force once the import is done."""


@dataclass
class Slotting:
    by_rater: dict[str, list[SlottedWork]] = field(default_factory=lambda: defaultdict(list))
    """By the rater's key. It includes what the project has already, which this import then holds too."""
    scores: Counter[Outcome] = field(default_factory=Counter)
    votes: Counter[Outcome] = field(default_factory=Counter)
    marks: Counter[Outcome] = field(default_factory=Counter)
    """In rows: one for each mark, or one for having found nothing."""

    def note(self, key: str, outcome: Outcome, work: OutsideWork, times: int = 1) -> None:
        if work.marking:
            self.marks[outcome] += times * max(len(work.marks), 1)
        else:
            (self.votes if key == VERDICT else self.scores)[outcome] += times


class _Slot(NamedTuple):
    rater: str
    slot: WorkSlot
    standing: list[StandingWork]
    labels: dict[str, object]
    """Those of all that stands."""

    @classmethod
    def of(cls, rater: str, slot: WorkSlot, standing: list[StandingWork]) -> "_Slot":
        return cls(rater, slot, standing, {key: it for each in standing for key, it in labels_in(each.work).items()})

    def holder_of(self, key: str) -> StandingWork:
        return next(each for each in self.standing if key in labels_in(each.work))

    def agrees_with(self, given: FileWork) -> bool:
        shared = [self.labels[key] == label for key, label in labels_in(given.work).items() if key in self.labels]
        return bool(shared) and all(shared)

    def outcome(self, key: str, label: object, at: float) -> Outcome:
        if key not in self.labels:
            return "added"
        if self.labels[key] == label:
            return "known"
        return "older" if _is_later(self.holder_of(key).event, at) else "replaced"

    def has_time_of(self, given: FileWork) -> bool:
        return any(abs(each.event.at - given.at) < SAME_TIME for each in self.standing)


def slot_work(project: Project, work: dict[str, list[FileWork]], with_text: set[str]) -> Slotting:
    """`work` is by rater's name. `with_text` are the keys of the answers whose text stands in the same files."""
    slotting, people = Slotting(), project.people
    returned = returned_work(project, work)
    for name, own in work.items():
        by_unit = defaultdict(list)
        for given in own:
            if back := labels_returned(returned, name, given.unit, given.work, given.at):
                for key, same in back.items():
                    slotting.note(key, "known" if same else "returned", given.work)
                if len(back) == len(labels_in(given.work)):
                    continue
            by_unit[given.unit].append(given)
        _Rater(project, people.keys(name), slotting, with_text).place(by_unit)
    return slotting


class _Rater:
    def __init__(self, project: Project, keys: Sequence[str], slotting: Slotting, with_text: set[str]) -> None:
        self._answers, self._keys, self._slotting, self._with_text = project.answer_index, keys, slotting, with_text
        self._events, self._parse = project.events, cache(OutsideWork.model_validate_json)
        self._heads, self._undone = (
            _by_unit(self._answers, (event for key in keys for event in read(OutsideWork.kind, key)))
            for read in (project.events.heads, project.events.undone_heads)
        )

    def place(self, by_unit: dict[str, list[FileWork]]) -> None:
        again = Counter[str]()
        for unit, rows in by_unit.items():
            main = self._answers.main_unit(unit)
            heads, undone = self._heads.get(main, []), self._undone.get(main, [])
            if len(rows) == len(heads) == 1 and not undone and self._took_again(heads[0], rows[0]):
                again[heads[0].body] += 1
                continue
            own, hidden = _by_slot(heads), _by_slot(undone)
            slots = [self._slot(*each, own[each]) for each in sorted(own, key=itemgetter(1))]
            for slot, given in self._paired(unit, rows, slots):
                slotted = self._slotted(slot, given, own.get(slot[:2], []), hidden.get(slot[:2], []))
                self._slotting.by_rater[slot.rater].append(slotted)
        for body, times in again.items():
            for key in labels_in(work := self._parse(body)):
                self._slotting.note(key, "known", work, times)

    def _slot(self, rater: str, slot: WorkSlot, heads: list[Event]) -> _Slot:
        return _Slot.of(rater, slot, standing_work([(event, self._parse(event.body)) for event in heads]))

    def _took_again(self, head: Event, given: FileWork) -> bool:
        """The short way for most rows of a file that has grown: the rater has this very work there, and no other."""
        if head.body != given.body or ANONYMOUS in self._keys or _is_later(head, given.at):
            return False
        slotted = SlottedWork(head.subject, _with_times_of(head, given), head, (), self._digest_kept(given, head))
        self._slotting.by_rater[head.actor].append(slotted)
        return True

    def _digest_kept(self, given: FileWork, earlier: Event) -> str | None:
        """Known work stays on the text that it was on, unless its files give that text too."""
        return None if self._with_text and self._with_text.issuperset(sides(given.unit)) else earlier.text_digest

    def _paired(self, unit: str, rows: list[FileWork], held: list[_Slot]) -> Iterator[tuple[_Slot, FileWork]]:
        """Rows that the project has find their own slots first. The others then correct what is left, or are new.

        Voters without names are many people, so one of their votes never corrects another.
        """
        nameless, free, taken = ANONYMOUS in self._keys, list(held), {each.slot for each in held}
        for exact in (True, False):
            unmatched = []
            for given in rows:
                timed = exact or (nameless and given.at)
                same = (each for each in free if each.agrees_with(given) and (not timed or each.has_time_of(given)))
                if free and (slot := next(same, None)):
                    free.remove(slot)
                    yield slot, given
                else:
                    unmatched.append(given)
            rows = unmatched
        for given in rows:
            if free and not nameless:
                yield free.pop(0), given
            else:
                tag = content_id(labels_in(given.work), given.at) if nameless else ""
                new = next(each for repeat in count() if (each := WorkSlot(unit, repeat, tag)) not in taken)
                taken.add(new)
                yield _Slot(self._keys[0], new, [], {}), given

    def _slotted(self, slot: _Slot, given: FileWork, heads: list[Event], undone: list[Event]) -> SlottedWork:
        labels, outcomes = labels_in(given.work), set()
        for key, label in labels.items():
            outcomes.add(outcome := slot.outcome(key, label, given.at))
            self._slotting.note(key, outcome, given.work)
        if not (tips := [*undone, *heads]):
            return SlottedWork(str(slot.slot), given)
        text_digest, head = None, heads[0] if len(tips) == len(heads) == 1 else None
        if outcomes == {"known"}:
            earlier = slot.holder_of(next(iter(labels)))
            given = _given_again(given, earlier)
            text_digest = self._digest_kept(given, earlier.event)
        if any(_is_later(tip, given.at) for tip in tips):
            return SlottedWork(str(slot.slot), given, head, {tip.id for tip in tips}, text_digest)
        wider = [tip for tip in tips if not labels_in(self._parse(tip.body)).keys() <= labels.keys()]
        if wider:
            given = given.saying(given.work.model_copy(update={"follows": self._events.lineage(wider)}))
        return SlottedWork(str(slot.slot), given, head, {tip.id for tip in wider}, text_digest)


def _by_unit(answers: AnswerIndex, events: Iterable[Event]) -> dict[str, list[Event]]:
    found = defaultdict(list)
    for event in events:
        found[answers.main_unit(WorkSlot.split(event.subject)[0])].append(event)
    return found


def _by_slot(events: Iterable[Event]) -> dict[tuple[str, WorkSlot], list[Event]]:
    found: dict[tuple[str, WorkSlot], list[Event]] = {}
    for event in events:
        found.setdefault((event.actor, WorkSlot.parse(event.subject)), []).append(event)
    return found


def _is_later(event: Event, at: float) -> bool:
    return bool(at) and event.at > at + SAME_TIME


def _with_times_of(earlier: Event, given: FileWork) -> FileWork:
    at, seconds = given.at or earlier.at, given.seconds or earlier.seconds
    return given if (at, seconds) == (given.at, given.seconds) else given._replace(at=at, seconds=seconds)


def _given_again(given: FileWork, earlier: StandingWork) -> FileWork:
    """It is still work under the rubric of its first import, and keeps whatever this file does not say of it."""
    given = _with_times_of(earlier.event, given)
    if vars(given.work) == vars(earlier.work):
        return given
    said = {name: value for name, value in vars(given.work).items() if value and name != "version"}
    if earlier.work.marking and not given.work.marking:  # a file of ratings has only the quotes of those marks
        said.pop("marks", None)
    return given.saying(earlier.work.model_copy(update=said | {"judge": given.work.judge, "follows": ()}))
