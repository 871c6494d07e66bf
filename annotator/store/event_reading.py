"""Reading the event log. Each reading notes its kinds, so that a cache knows what it rests on."""

import json
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any, TypeVar

from annotator.domain.events import LEAD, Event, Record
from annotator.domain.registry import RECORDS
from annotator.domain.versions import AnswerVersion
from annotator.store.database import AMONG, Database, damaged

R = TypeVar("R", bound=Record)
EventRow = Sequence[Any]
"""An event's fields, in their order."""
HeadsOf = Mapping[str, Sequence[EventRow]]
"""By subject, with each slot's winner last."""

_HEADS = """
SELECT events.* FROM {} AS heads LEFT JOIN events USING (actor, writer, seq)
WHERE {} ORDER BY heads.kind, heads.actor, heads.subject, heads.depth, heads.writer, heads.seq
"""
_DECISIONS = f"events INDEXED BY decisions_by_kind WHERE actor = '' AND kind != '{AnswerVersion.kind}'"
"""The index leaves out answers, which are many, and nearly all the lead's events."""
TIPS = ("undone_heads", "heads")


class EventReader:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.kinds_read: set[str] = set()

    def check_lists(self) -> None:
        """For the heads, and the index behind `of`. SQLite's own check is slow, and a blank entry reads as NULL."""
        blanks = f"""SELECT (SELECT count(*) - count(+kind) FROM heads)
            + (SELECT count(*) - count(+kind) FROM {_DECISIONS})"""
        if self._db.value(blanks):
            raise damaged(self._db.path)

    def undone(self) -> set[str]:
        """The ids of the actions that are undone."""
        return set(self._db.column("SELECT writer FROM undone"))

    def undone_test(self, actor: str) -> Callable[[EventRow], bool]:
        """Whether an event of this actor's is undone: its action is, and no action that is in force holds it."""
        actions = self.undone()

        @cache
        def held() -> set[tuple[str, int]]:
            """They may be many, and most readers meet no undone action."""
            return set(self._db.rows("SELECT writer, seq FROM held WHERE actor = ?", (actor,)))

        return lambda event: event[1] in actions and (event[1], event[2]) not in held()

    def _read(self, kinds: Iterable[str], sql: str, values: Sequence[object] = ()) -> list[Any]:
        self.kinds_read.update(kinds)
        return self._db.rows(sql, values)

    def _heads(self, kind: str, where: str = "", values: Sequence[object] = (), table: str = "heads") -> list[Event]:
        return self._events_named([kind], table, f"heads.kind = ? {where}", (kind, *values))

    def _events_named(self, kinds: Iterable[str], table: str, where: str, values: Sequence[object]) -> list[Event]:
        events = list(map(Event._make, self._read(kinds, _HEADS.format(table, where), values)))
        if not all(event.kind for event in events):
            raise damaged(self._db.path)
        return events

    def among(self, kind: str, actor: str, subjects: Collection[str]) -> list[Event]:
        """The heads of these slots."""
        where = f"AND heads.actor = ? AND heads.subject {AMONG}"
        return self._heads(kind, where, (actor, json.dumps(list(subjects))))

    def sole_heads(self, kind: str, actor: str, subjects: Collection[str]) -> Iterable[tuple[str, str, int, str]]:
        """(subject, writer, seq, body) for those of these slots that have one head, and no undone one."""
        self.kinds_read.add(kind)
        source = f"""heads JOIN events USING (actor, writer, seq)
            WHERE heads.kind = ? AND heads.actor = ? AND heads.subject {AMONG}"""
        for table in ("crowded", "undone_heads"):
            source += f" AND heads.subject NOT IN (SELECT subject FROM {table} WHERE kind = ?1 AND actor = ?2)"
        names = "heads.subject", "heads.writer", "heads.seq", "body"
        return zip(*self._db.columns(names, source, (kind, actor, json.dumps(list(subjects)))), strict=True)

    def starting_with(self, kind: str, actor: str, starts: Iterable[str]) -> HeadsOf:
        """The heads of the slots whose subjects start in one of these ways."""
        where, heads = "AND heads.actor = ? AND heads.subject >= ? AND heads.subject < ?", dict[str, list[Event]]()
        for start in starts:
            found = self._heads(kind, where, (actor, start, start + chr(sys.maxunicode)))
            heads |= {slot[0].subject: slot for slot in _by_slot(found)}
        return heads

    def heads(self, kind: str, actor: str, subject: str | None = None) -> list[Event]:
        """The heads of one slot, or of all an actor's slots of a kind. Each slot's winner comes last."""
        if subject is None:
            return self._heads(kind, "AND heads.actor = ?", (actor,))
        return self._heads(kind, "AND heads.actor = ? AND heads.subject = ?", (actor, subject))

    def undone_heads(self, kind: str, actor: str) -> list[Event]:
        """A new event follows these too, beside its slot's heads, so that a redo causes no conflict."""
        return self._heads(kind, "AND heads.actor = ?", (actor,), "undone_heads")

    def winners(self, kind: str) -> list[Event]:
        """The event in force in every slot of a kind, whoever the actor."""
        return list({(each.actor, each.subject): each for each in self._heads(kind)}.values())

    def current(self, record: type[R], actor: str = LEAD) -> dict[str, R]:
        bodies = {event.subject: event.body for event in self.heads(record.kind, actor)}
        parsed = {body: self._parsed(record, body) for body in set(bodies.values())}
        return {subject: parsed[body] for subject, body in bodies.items()}

    def get(self, record: type[R], subject: str, actor: str = LEAD) -> R | None:
        heads = self.heads(record.kind, actor, subject)
        return self._parsed(record, heads[-1].body) if heads else None

    def _parsed(self, record: type[R], body: str) -> R:
        try:
            return record.model_validate_json(body)
        except ValueError as error:
            raise damaged(self._db.path) from error

    def of(self, actor: str, kinds: Collection[str] = RECORDS) -> list[Event]:
        """All of an actor's events, replaced and undone ones too."""
        if actor == LEAD and AnswerVersion.kind not in kinds:
            source = f"{_DECISIONS} AND actor = ?"
        else:
            source = "events WHERE actor = ?"
        sql = f"SELECT * FROM {source} AND kind {AMONG} ORDER BY writer, seq"
        return list(map(Event._make, self._read(kinds, sql, (actor, json.dumps(list(kinds))))))

    def of_action(self, id: str, kind: str) -> list[Event]:
        """The lead's events of one kind in an action, in the order written."""
        sql = "SELECT * FROM events WHERE actor = ? AND writer = ? AND kind = ? ORDER BY seq"
        return list(map(Event._make, self._read([kind], sql, (LEAD, id, kind))))

    def by_id(self, actor: str, id: str) -> Event | None:
        writer, _, seq = id.rpartition(":")
        sql = "SELECT * FROM events WHERE actor = ? AND writer = ? AND seq = ?"
        return next(map(Event._make, self._read(RECORDS, sql, (actor, writer, seq))), None)

    def lineage(self, events: Sequence[Event]) -> tuple[str, ...]:
        """The ids of these events of one slot, and of all that they replace, even by way of others."""
        found = {each.id: each for each in events}
        for event in (waiting := list(events)):
            for id in event.replaces.split():
                if id not in found and (earlier := self.by_id(event.actor, id)):
                    found[id] = earlier
                    waiting.append(earlier)
        return tuple(found)

    def count_slots(self, kind: str) -> int:
        return int(self._read([kind], "SELECT count(*) FROM heads WHERE kind = ?", (kind,))[0][0])

    def actors(self, kind: str | None = None) -> list[str]:
        if kind is None:
            return [actor for (actor,) in self._read(RECORDS, "SELECT DISTINCT actor FROM events")]
        return self._distinct([kind], "actor", "kind = ?1", (kind,))

    def kinds(self) -> set[str]:
        return set(self._distinct(RECORDS, "kind"))

    def _distinct(self, kinds: Iterable[str], column: str, where: str = "1", values: Sequence[str] = ()) -> list[str]:
        """Among the heads. It leaps from each value to the next, where DISTINCT would read every row."""
        least = f"SELECT min({column}) FROM heads WHERE {where}"
        sql = f"""WITH RECURSIVE found (value) AS (
                {least} UNION ALL SELECT ({least} AND {column} > value) FROM found WHERE value IS NOT NULL
            ) SELECT value FROM found WHERE value IS NOT NULL"""
        return [value for (value,) in self._read(kinds, sql, values)]

    def count(self, kinds: Collection[str]) -> int:
        sql = f"SELECT count(*) FROM events WHERE kind {AMONG}"
        return int(self._read(kinds, sql, (json.dumps(list(kinds)),))[0][0])

    def conflicts(self, kinds: Collection[str] = RECORDS) -> list[list[Event]]:
        """The heads of each slot whose heads differ, winner last."""
        crowded = f"(heads.kind, heads.actor, heads.subject) IN (SELECT * FROM crowded WHERE kind {AMONG})"
        heads = self._events_named(kinds, "heads", crowded, (json.dumps(list(kinds)),))
        return [slot for slot in _by_slot(heads) if len({(head.body, head.text_digest) for head in slot}) > 1]

    def set_aside(self) -> list[Event]:
        return [Event._make(json.loads(row)) for row in self._db.column("SELECT event FROM set_aside")]


def _by_slot(heads: Iterable[Event]) -> list[list[Event]]:
    return [list(slot) for _, slot in groupby(heads, lambda head: (head.kind, head.actor, head.subject))]
