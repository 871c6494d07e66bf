"""The table `work`: the ratings, votes and skips that stand, with their blind ids undone.

Each is a packed `RECORD` of numbers, so that a whole study is read in milliseconds. A row of the table holds one
part of an actor's slots: those whose subjects start alike. It follows from the log, and is written again in the
transaction that changes any of their heads. `stored_work` reads it.
"""

import json
import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import nan
from typing import Any, get_args

from annotator.domain.base import content_id
from annotator.domain.events import Event
from annotator.domain.label import Label
from annotator.domain.standing_work import contested_labels, standing_work
from annotator.domain.subjects import WorkSlot
from annotator.domain.versions import NO_TEXT
from annotator.domain.work import OutsideWork, Response
from annotator.store.answer_lists import NO_TEXT_IN_HEX
from annotator.store.blinding import Blinding, Purpose, pack_owner
from annotator.store.database import Database
from annotator.store.event_reading import EventRow, HeadsOf
from annotator.store.events import EventLog

WORK_KINDS = (Response.kind, OutsideWork.kind)
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
RECORD = {
    "writer": "i",
    "seq": "q",
    "keys": "16s",
    "texts": "24s",
    "purpose": "b",
    "repeat": "q",
    "label": "i",
    "at": "d",
    "seconds": "d",
}
"""Its fields, with their types as `struct` names them.

`keys` are the unit's as shown, and blank for an answer that the project lacks. `texts` are the parts of the event's
`text_digest`. Each takes eight bytes.
"""
UNNAMED_TEXT = "0" * 15 + "1"
"""Stands in `texts` for work that names no text."""
_STRANGE_TEXT = "0" * 15 + "2"
_DIGEST = re.compile(rf"(?:[0-9a-f]{{16}}|{NO_TEXT})(?:/(?:[0-9a-f]{{16}}|{NO_TEXT})){{1,2}}").fullmatch

_PACK = struct.Struct("<" + "".join(RECORD.values())).pack
_PART = 2
"""Subjects start with hex digits, so an actor has up to 256 parts."""
_BODY = Event._fields.index("body")
_UNPLACED: tuple[str, Purpose] = "", "production"
_Standing = tuple[EventRow, int, tuple[str, Purpose], int]
"""With its label's id, its unit as shown and its purpose, and its repeat."""


class _Ids(dict[tuple[Any, ...], int]):
    """A table that holds each of its rows once, in memory. Looking up a new row adds it."""

    def __init__(self, database: Database, table: str) -> None:
        self._db, self._table, self._rollbacks = database, table, database.rollbacks
        self._new: list[tuple[Any, ...]] = []

    def catch_up(self) -> None:
        if self._new or self._rollbacks != self._db.rollbacks:
            self.clear()
            self._new, self._rollbacks = [], self._db.rollbacks
        added = self._db.rows(f"SELECT * FROM {self._table} WHERE id > ?", (len(self),))
        self.update((row[1:], row[0]) for row in added)

    def __missing__(self, row: tuple[Any, ...]) -> int:
        id = self[row] = len(self) + 1
        self._new.append((id, *row))
        return id

    def save(self) -> None:
        self._db.insert(self._table, self._new)
        self._new = []


class WorkTable:
    def __init__(self, database: Database, events: EventLog, blinding: Blinding) -> None:
        self._db, self._events, self._blinding = database, events, blinding
        self._shared = [_Ids(database, table) for table in ("writers", "labels")]
        self._writers, self._labels = self._shared

    def update(self, kind: str, actor: str, subjects: Iterable[str], heads: HeadsOf | None = None) -> None:
        """Bring these slots in line with their heads. A caller that has those of all the actor's slots passes them."""
        if kind not in WORK_KINDS:
            return
        parts = {subject[:_PART] for subject in subjects}
        if heads is None:
            heads = self._events.starting_with(kind, actor, parts)
        slots = {subject: heads[subject] for subject in sorted(heads) if subject[:_PART] in parts and heads[subject]}
        for ids in self._shared:
            ids.catch_up()
        rows = self._packed(self._returned(actor, slots) if kind == Response.kind else self._outside(slots))
        for ids in self._shared:
            ids.save()
        sql = "DELETE FROM work WHERE kind = ? AND actor = ? AND part = ?"
        self._db.execute_many(sql, [(kind, actor, part) for part in parts])
        self._db.insert("work", [(kind, actor, *each) for each in rows])

    def unplaced(self) -> dict[str, int]:
        """By actor, how many responses are about answers that the project lacks."""
        return dict(self._db.rows("SELECT actor, sum(unplaced) FROM work WHERE unplaced > 0 GROUP BY actor"))

    def place_again(self) -> None:
        """For when answers have arrived."""
        for actor in self.unplaced():
            parts = self._db.column("SELECT part FROM work WHERE unplaced > 0 AND actor = ?", (actor,))
            self.update(Response.kind, actor, parts)

    def _returned(self, actor: str, slots: HeadsOf) -> Iterator[_Standing]:
        parse, label_id = Response.model_validate_json, cache(self._label_id)
        of_body = cache(lambda body: label_id(Label.of(parse(body))))
        units = self._blinding.unblind(pack_owner(actor), slots, keep=True)
        for subject, heads in slots.items():
            if len(heads) == 1:
                label = of_body(heads[0][_BODY])
            else:
                responses = [parse(each[_BODY]) for each in heads]
                label = label_id(Label.of(responses[-1], contested_labels(responses[-1], responses)))
            yield heads[-1], label, units.get(subject, _UNPLACED), 0

    def _outside(self, slots: HeadsOf) -> Iterator[_Standing]:
        parse, label_id = cache(OutsideWork.model_validate_json), cache(self._label_id)
        of_body = cache(lambda body: label_id(Label.of(parse(body))))
        for subject, heads in slots.items():
            unit, repeat, _ = WorkSlot.parse(subject)
            if len(heads) == 1:
                yield heads[0], of_body(heads[0][_BODY]), (unit, "production"), repeat
                continue
            for event, work, contested in standing_work([(Event._make(each), parse(each[_BODY])) for each in heads]):
                yield event, label_id(Label.of(work, contested)), (unit, "production"), repeat

    def _label_id(self, label: Label) -> int:
        known = len(self._labels)
        if (id := self._labels[content_id(label.given), json.dumps(label.contested), *label[2:]]) > known:
            self._db.insert("scores", [(id, *each) for each in label.given])
        return id

    def _packed(self, standing: Iterable[_Standing]) -> list[tuple[str, bytes, int]]:
        """Each part, with its records, and how many of those are unplaced."""
        records, unplaced, writers = defaultdict(list), Counter[str](), self._writers
        for (actor, writer, seq, _, subject, _, _, at, seconds, _, digest), label, (unit, purpose), repeat in standing:
            keys, texts = bytes.fromhex(unit.replace(":", "")), _packed_texts(digest)
            why, seconds = PURPOSES.index(purpose), nan if seconds is None else seconds
            records[subject[:_PART]].append(
                _PACK(writers[actor, writer], seq, keys, texts, why, repeat, label, at, seconds)
            )
            if not unit:
                unplaced[subject[:_PART]] += 1
        return [(part, b"".join(own), unplaced[part]) for part, own in records.items()]


def _packed_texts(text_digest: str) -> bytes:
    if not _DIGEST(text_digest):
        return bytes.fromhex(_STRANGE_TEXT if text_digest else UNNAMED_TEXT)
    return bytes.fromhex(text_digest.replace("/", "").replace(NO_TEXT, NO_TEXT_IN_HEX))
