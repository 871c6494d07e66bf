"""The table `work`: the ratings, votes and skips that stand, with their blind ids undone.

Each is a packed `RECORD` of numbers, so that a whole study is read in milliseconds. A row of the table holds one
part of an actor's slots: those whose subjects start alike. It follows from the log, and is written again in the
transaction that changes any of their heads. `stored_work` reads it.
"""

import json
import re
import struct
from binascii import unhexlify
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import compress, count, islice, repeat
from math import nan
from operator import itemgetter, not_
from typing import Any, NamedTuple, get_args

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

_PACK = struct.Struct("<" + "".join(RECORD.values())).pack
_PART = 2
"""Subjects start with hex digits, so an actor has up to 256 parts."""
_UNIT = re.compile(r"(?!0{16})[0-9a-f]{16}(:(?!0{16})[0-9a-f]{16})?").fullmatch
_TEXTS_BYTES = {16, 24}
_UNPLACED: tuple[str, Purpose] = "", "production"
_part_of = itemgetter(slice(_PART))
_SUBJECT = Event._fields.index("subject")
_body_of = itemgetter(Event._fields.index("body"))


class _Standing(NamedTuple):
    """The work that stands, as columns."""

    event: Sequence[EventRow]
    label: Iterable[int]
    unit: Sequence[str]
    """As shown."""
    purpose: Iterable[Purpose]
    repeat: Iterable[int]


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
        parts = set(map(_part_of, subjects))
        if heads is None:
            heads = self._events.starting_with(kind, actor, parts)
        slots = heads
        if len(parts) < 16**_PART or not all(heads.values()):  # a large return touches every part
            slots = {subject: own for subject, own in heads.items() if own and subject[:_PART] in parts}
        for ids in self._shared:
            ids.catch_up()
        rows = self._packed(self._returned(actor, slots) if kind == Response.kind else self._outside(slots))
        for ids in self._shared:
            ids.save()
        sql = "DELETE FROM work WHERE kind = ? AND actor = ? AND part = ?"
        self._db.execute_many(sql, [(kind, actor, part) for part in parts.union(part for part, *_ in rows)])
        self._db.insert("work", [(kind, actor, *each) for each in rows])

    def unplaced(self) -> dict[str, int]:
        """By actor, how many responses are about answers that the project lacks."""
        return dict(self._db.rows("SELECT actor, sum(unplaced) FROM work WHERE unplaced > 0 GROUP BY actor"))

    def place_again(self) -> None:
        """For when answers have arrived."""
        for actor in self.unplaced():
            parts = self._db.column("SELECT part FROM work WHERE unplaced > 0 AND actor = ?", (actor,))
            self.update(Response.kind, actor, parts)

    def _returned(self, actor: str, slots: HeadsOf) -> _Standing:
        parse, winners = Response.model_validate_json, [heads[-1] for heads in slots.values()]
        labels = self._labels_of(Response, winners)
        for at, heads in enumerate(slots.values()):
            if len(heads) > 1:
                responses = [parse(_body_of(each)) for each in heads]
                labels[at] = self._label_id(Label.of(responses[-1], contested_labels(responses[-1], responses)))
        placed = list(map(self._blinding.unblind(pack_owner(actor), slots, keep=True).get, slots, repeat(_UNPLACED)))
        return _Standing(winners, labels, [unit for unit, _ in placed], map(itemgetter(1), placed), repeat(0))

    def _outside(self, slots: HeadsOf) -> _Standing:
        parse, events, among_several = cache(OutsideWork.model_validate_json), list[EventRow](), {}
        for heads in slots.values():
            if len(heads) == 1:
                events += heads
                continue
            for event, work, contested in standing_work([(Event._make(each), parse(_body_of(each))) for each in heads]):
                among_several[len(events)] = self._label_id(Label.of(work, contested))
                events.append(event)
        labels = map(among_several.get, count(), self._labels_of(OutsideWork, events))
        places = [WorkSlot.split(event[_SUBJECT]) for event in events]
        units, repeats = [unit for unit, *_ in places], [int(number) for _, number, *_ in places]
        if not all(map(_UNIT, units)):
            raise ValueError("work is about no answer or pair")
        return _Standing(events, labels, units, repeat("production"), repeats)

    def _labels_of(self, kind: type[Response | OutsideWork], events: Sequence[EventRow]) -> list[int]:
        bodies = list(map(_body_of, events))
        distinct = list(dict.fromkeys(bodies))
        ids = dict(zip(distinct, map(cache(self._label_id), map(_label_of, repeat(kind), distinct)), strict=True))
        return list(map(ids.__getitem__, bodies))

    def _label_id(self, label: Label) -> int:
        known = len(self._labels)
        if (id := self._labels[_scores_digest(label.given), json.dumps(label.contested), *label[2:]]) > known:
            self._db.insert("scores", [(id, *each) for each in label.given])
        return id

    def _packed(self, standing: _Standing) -> list[tuple[str, bytes, int]]:
        """Each part, with its records in the order of their subjects, and how many of those are unplaced."""
        if not standing.event:
            return []
        actor, writer, seq, _, subject, _, _, at, seconds, _, text_digest = zip(*standing.event, strict=True)
        writers = {each: self._writers[actor[0], each] for each in dict.fromkeys(writer)}
        columns = (
            map(writers.__getitem__, writer),
            seq,
            _from_hex(standing.unit, ":"),
            _all_packed_texts(text_digest),
            map(PURPOSES.index, standing.purpose),
            standing.repeat,
            standing.label,
            at,
            [nan if each is None else each for each in seconds],
        )
        records, parts = list(map(_PACK, *columns)), list(map(_part_of, subject))
        unplaced = Counter(compress(parts, map(not_, standing.unit)))
        in_order = map(records.__getitem__, sorted(range(len(subject)), key=subject.__getitem__))
        sizes = sorted(Counter(parts).items())
        return [(part, b"".join(islice(in_order, size)), unplaced[part]) for part, size in sizes]


@lru_cache(4096)
def _label_of(kind: type[Response | OutsideWork], body: str) -> Label:
    """A team gives the same few hundred sets of scores again and again."""
    return Label.of(kind.model_validate_json(body))


@lru_cache(4096)
def _scores_digest(given: tuple[tuple[str, float | None], ...]) -> str:
    return content_id(given)


def _from_hex(texts: Iterable[str], separator: str) -> Iterable[bytes]:
    return map(unhexlify, map(str.replace, texts, repeat(separator), repeat("")))


def _all_packed_texts(text_digests: Sequence[str]) -> Iterable[bytes]:
    """At once, where each names texts that exist."""
    with suppress(ValueError):
        packed = list(_from_hex(text_digests, "/"))
        if set(map(len, packed)) <= _TEXTS_BYTES:
            return packed
    return map(_packed_texts, text_digests)


def _packed_texts(text_digest: str) -> bytes:
    try:
        packed = bytes.fromhex(text_digest.replace(NO_TEXT, NO_TEXT_IN_HEX).replace("/", ""))
    except ValueError:
        packed = b""
    return packed if len(packed) in _TEXTS_BYTES else bytes.fromhex(_STRANGE_TEXT if text_digest else UNNAMED_TEXT)
