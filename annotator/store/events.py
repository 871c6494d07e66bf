"""Writing the event log, which projects and work files share. See `domain.events` for the model."""

import json
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from annotator.domain.actions import Holding, Undo
from annotator.domain.base import content_id
from annotator.domain.events import LEAD, Event, Record, heads_of
from annotator.domain.registry import RECORDS
from annotator.store.database import AMONG, Database
from annotator.store.event_reading import TIPS, EventReader, EventRow, HeadsOf

_SLOT = "kind = ? AND actor = ? AND subject = ?"
_SLOTS = f"kind = ? AND actor = ? AND subject {AMONG}"
_DERIVED = ("heads", "undone_heads", "crowded")
_as_head = itemgetter(*map(Event._fields.index, ("kind", "actor", "subject", "depth", "writer", "seq")))
_AS_HEADS = "INSERT OR FAIL INTO heads SELECT kind, actor, subject, depth, writer, seq FROM events"


class Entry(NamedTuple):
    """An event before it has an id."""

    subject: str
    body: str
    at: float
    seconds: float | None = None
    text_digest: str = ""
    beside: Collection[str] = ()
    """The ids of those among the slot's heads, undone ones too, that it does not replace."""


@dataclass(frozen=True)
class Union:
    added: list[Sequence[Any]]
    """The rows that were new."""
    set_aside: int
    """How many came with a known id and other content."""


class EventLog(EventReader):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.clock: Callable[[], float] = time.time
        self.on_change: Callable[[str, str, Collection[str], HeadsOf | None], None] = lambda *_: None
        """Hears, within the transaction, of slots whose heads may have changed: their kind, actor and subjects."""
        self.decisions_written = Counter[str]()
        """By kind, how often this connection has appended the lead's events."""
        self.change_writer()

    def change_writer(self) -> None:
        """A fresh id for each opening, so that a copied file cannot reuse one, and for each action."""
        self.writer = secrets.token_hex(6)
        self.kinds_written: set[str] = set()
        self._seq = 0

    def append(
        self, actor: str, subject: str, record: Record, seconds: float | None = None, text_digest: str = ""
    ) -> None:
        """Give a slot a new value, in place of all its heads."""
        self.append_all(record.kind, actor, [Entry(subject, record.to_json(), self.clock(), seconds, text_digest)])

    def append_new(self, kind: str, actor: str, entries: Iterable[Entry]) -> int:
        """Append those that are not in force already. Gives their number."""
        with self._db.transaction():
            new = self._not_in_force(kind, actor, entries)
            self.append_all(kind, actor, new)
        return len(new)

    def append_all(self, kind: str, actor: str, entries: Sequence[Entry]) -> None:
        """Append one entry to each of these slots."""
        if entries:
            with self._db.transaction():
                self._write(kind, actor, self._placed(kind, actor, entries))
            self.kinds_written.add(kind)

    def append_selected(self, kind: str, select: str, values: Sequence[object], at: float) -> None:
        """For the lead's slots that have never had an event. An import has too many to pass each through Python.

        `select` gives `number`, which runs from 1, `subject` and `body`. The kind must be none that is work.
        """
        before = (LEAD, self.writer, self._seq)
        sql = (
            f"INSERT OR FAIL INTO events SELECT ?, ?, ? + number, ?, subject, '', 0, ?, NULL, body, '' FROM ({select})"
        )
        with self._db.transaction(), self._db.keeping_caches():
            self._seq += self._db.execute(sql, (*before, kind, at, *values))
            self._db.execute(f"{_AS_HEADS} WHERE actor = ? AND writer = ? AND seq > ?", before)
        self.decisions_written[kind] += 1
        self.kinds_written.add(kind)

    def append_for_good(self, kind: str, actor: str, entries: Iterable[Entry]) -> None:
        """Like `append_new`, outside any action and with no time. Copies that do the same write the same events."""
        with self._db.transaction():
            events = self._placed(kind, actor, self._not_in_force(kind, actor, entries))
            self._write(kind, actor, [_named_by_content(event) for event in events])

    def hold(self, actor: str, ids: Iterable[tuple[str, int]]) -> None:
        """Keep these events, by writer and number, in force for as long as this action is."""
        events = defaultdict(list)
        for writer, seq in ids:
            events[writer].append(seq)
        if events:
            self.append(LEAD, secrets.token_hex(8), Holding.model_validate({"actor": actor, "events": events}))

    def discard(self, actor: str, ids: Collection[str]) -> None:
        """For a work file alone, which may have been given events that nobody vouches for."""
        sql = f"DELETE FROM events WHERE actor = ? AND writer || ':' || seq {AMONG}"
        with self._db.transaction():
            if self._db.execute(sql, (actor, json.dumps(list(ids)))):
                self.derive_all()

    def _not_in_force(self, kind: str, actor: str, entries: Iterable[Entry]) -> list[Entry]:
        last = {entry.subject: entry for entry in entries}
        known = {each.subject: (each.body, each.text_digest) for each in self.among(kind, actor, last)}
        return [entry for entry in last.values() if known.get(entry.subject) != (entry.body, entry.text_digest)]

    def _placed(self, kind: str, actor: str, entries: Sequence[Entry]) -> list[Event]:
        tips, events = defaultdict(list), []
        slots = (kind, actor, json.dumps([entry.subject for entry in entries]))
        for table in TIPS:
            sql = f"""SELECT subject, writer || ':' || seq, depth FROM {table}
                WHERE kind = ? AND actor = ? AND subject {AMONG} ORDER BY subject, depth, writer, seq"""
            for subject, *tip in self._read([kind], sql, slots):
                tips[subject].append(tip)
        for subject, body, at, seconds, text_digest, beside in entries:
            replaces, depth = "", 0
            if earlier := tips.get(subject):
                replaces = " ".join([id for id, _ in earlier if id not in beside])
                depth = max([its_depth for _, its_depth in earlier]) + 1
            self._seq += 1
            events.append(
                Event(actor, self.writer, self._seq, kind, subject, replaces, depth, at, seconds, body, text_digest)
            )
        return events

    def _write(self, kind: str, actor: str, events: Sequence[Event]) -> None:
        if not events:
            return
        self.decisions_written[kind] += actor == LEAD
        with self._db.keeping_caches() if actor == LEAD else nullcontext():
            self._db.insert("events", events)
            self._db.insert("heads", list(map(_as_head, events)))
            if edits := [event for event in events if event.depth]:
                self._make_way(kind, actor, edits)
        written = {event.subject: [event] for event in events}
        self.on_change(kind, actor, written, written if self._are_all_heads(events) else None)

    def _are_all_heads(self, events: Sequence[Event]) -> bool:
        """Of their actor and kind, as after most imports. They then need not be read back."""
        sql = "SELECT count(*) FROM (SELECT 1 FROM heads WHERE kind = ? AND actor = ? LIMIT ?)"
        return bool(self._db.value(sql, (events[0].kind, events[0].actor, len(events) + 1)) == len(events))

    def _make_way(self, kind: str, actor: str, edits: Sequence[Event]) -> None:
        values = kind, actor, json.dumps([edit.subject for edit in edits])
        replaced = json.dumps([old for edit in edits for old in edit.replaces.split()])
        for table in TIPS:
            self._db.execute(
                f"DELETE FROM {table} WHERE {_SLOTS} AND writer || ':' || seq {AMONG}", (*values, replaced)
            )
        self._db.execute(f"DELETE FROM crowded WHERE {_SLOTS}", values)
        several = f"SELECT kind, actor, subject FROM heads WHERE {_SLOTS} GROUP BY 1, 2, 3 HAVING count(*) > 1"
        self._db.execute(f"INSERT INTO crowded {several}", values)

    def union(self, actor: str, rows: Sequence[Sequence[Any]]) -> Union:
        """Take in one actor's events from another file. The result does not depend on order or repetition."""
        with self._db.transaction():
            known = {row[1:3]: row for row in self._db.rows("SELECT * FROM events WHERE actor = ?", (actor,))}
            added, clashing = [], []
            for row in rows:
                if (ours := known.setdefault((row[1], row[2]), row)) is row:
                    added.append(row)
                elif ours != row:
                    clashing.append(row)
            if not added and not clashing:
                return Union([], 0)
            self._db.insert("events", added)
            set_aside = sum(map(self._set_aside, clashing))
            touched = [*added, *clashing, *(known[row[1], row[2]] for row in clashing)]
            self._derive(actor, self.of(actor) if clashing else known.values(), touched)
        return Union(added, set_aside)

    def _set_aside(self, theirs: Sequence[Any]) -> int:
        """Of two events with one id, every copy of the project keeps the same one in force."""
        key = "actor = ? AND writer = ? AND seq = ?"
        [ours] = self._db.rows(f"SELECT * FROM events WHERE {key}", theirs[:3])
        if ours == theirs:
            return 0
        kept, other = sorted((ours, theirs), key=json.dumps)
        self._db.execute(f"DELETE FROM events WHERE {key}", theirs[:3])
        self._db.insert("events", [kept])
        return self._db.execute(
            "INSERT INTO set_aside VALUES (?, ?) ON CONFLICT DO NOTHING", (kept[0], json.dumps(other))
        )

    def apply_undos(self) -> set[str]:
        """Take the events of undone actions out of force, and put those of redone ones back. Gives their kinds."""
        undone = {id for id, undo in self.current(Undo).items() if undo.undone}
        held = self._held(undone)
        changed = undone ^ self.undone()
        changed |= {writer for _, writer, _ in held.symmetric_difference(self._db.rows("SELECT * FROM held"))}
        if not changed:
            return set()
        self._db.execute("DELETE FROM undone")
        self._db.insert("undone", [(id,) for id in undone])
        self._db.execute("DELETE FROM held")
        self._db.insert("held", sorted(held))
        touched = defaultdict(list)
        for row in self._db.rows(f"SELECT * FROM events WHERE writer {AMONG}", (json.dumps(list(changed)),)):
            touched[row[0]].append(row)
        for actor, rows in touched.items():
            self._derive(actor, self.of(actor, {row[3] for row in rows}), rows)
        return {row[3] for rows in touched.values() for row in rows}

    def _held(self, undone: set[str]) -> set[tuple[str, str, int]]:
        """The ids of those events of these actions that another holds."""
        if not undone:
            return set()
        holdings = (each for each in self.of(LEAD, [Holding.kind]) if each.writer not in undone)
        return {
            (holding.actor, writer, seq)
            for holding in (self._parsed(Holding, each.body) for each in holdings)
            for writer in undone.intersection(holding.events)
            for seq in holding.events[writer]
        }

    def derive_all(self) -> None:
        """Work out every slot's heads afresh."""
        for table in _DERIVED:
            self._db.execute(f"DELETE FROM {table}")
        for actor in self.actors():
            self._derive(actor, events := self.of(actor), events)

    def _derive(self, actor: str, every: Iterable[EventRow], touched: Iterable[EventRow]) -> None:
        """Work out the actor's heads of the kinds of the touched events, given all their events of those kinds."""
        slots, changed = defaultdict[str, dict[str, list[Any]]](dict), defaultdict(list)
        for row in every:
            slots[row[3]].setdefault(row[4], []).append(row)
        for row in touched:
            changed[row[3]].append(row[4])
        undone_test, own_kinds = self.undone_test(actor), (actor, json.dumps(list(changed)))
        for table in _DERIVED:
            self._db.execute(f"DELETE FROM {table} WHERE actor = ? AND kind {AMONG}", own_kinds)
        self._db.execute(f"{_AS_HEADS} WHERE actor = ? AND kind {AMONG} ORDER BY kind, subject", own_kinds)
        for kind, subjects in changed.items():
            some_undone = RECORDS[kind].undoable and self.undone()
            heads, is_undone = slots[kind], undone_test if some_undone else _never
            lost, hidden, crowded = list[Event](), [], []
            # Most slots have one event, which is then their head.
            for subject in [at for at, rows in heads.items() if len(rows) > 1 or (some_undone and is_undone(rows[0]))]:
                events = list(map(Event._make, heads[subject]))
                heads[subject], own = heads_of(events, is_undone)
                lost += set(events).difference(heads[subject])
                hidden += own
                crowded += [(kind, actor, subject)] * (len(heads[subject]) > 1)
            sql = f"DELETE FROM heads WHERE {_SLOT} AND depth = ? AND writer = ? AND seq = ?"
            self._db.execute_many(sql, map(_as_head, lost))
            self._db.insert("undone_heads", list(map(_as_head, hidden)))
            self._db.insert("crowded", crowded)
            self.on_change(kind, actor, subjects, heads)


def _never(_: EventRow) -> bool:
    return False


def _named_by_content(event: Event) -> Event:
    """No return can hold a negative number, so none can take such an event's place."""
    return event._replace(writer=content_id(event.kind, event.subject, event.replaces, event.body), seq=-1, at=0.0)
