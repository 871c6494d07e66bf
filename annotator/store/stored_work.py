"""The table `work`, read as columns."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from annotator.domain.coded import Coded, ColumnTable, Rows, combine, positions, renumber
from annotator.domain.events import Event
from annotator.domain.label import Label
from annotator.domain.versions import NO_TEXT
from annotator.store.blinding import Purpose
from annotator.store.database import AMONG, Database, damaged
from annotator.store.units import Numbers, Units
from annotator.store.work_table import PURPOSES, RECORD, UNNAMED_TEXT

_RECORD = np.dtype(
    [(name, ">u8", int(code[:-1]) // 8) if "s" in code else (name, f"<{code}") for name, code in RECORD.items()]
)


@dataclass(frozen=True, eq=False)
class StoredWork(ColumnTable):
    """In the order of actor and subject, which is the same in every copy of the project."""

    writer: Coded[tuple[str, str]]
    """The event's actor and writer, which with `seq` are its id."""
    seq: Rows
    shown: Coded[str]
    """The unit, with a pair's sides as shown."""
    other_digest: Coded[str | None]
    """The event's `text_digest`, or None where that names the very text in force, as nearly all do."""
    purpose: Coded[Purpose]
    repeat: Rows
    label: Coded[Label]
    at: NDArray[np.float64]
    seconds: NDArray[np.float64]
    """NaN where unknown."""

    def event_ids(self) -> list[str]:
        return [f"{writer}:{seq}" for (_, writer), seq in zip(self.writer, self.seq.tolist(), strict=True)]


def read_work(db: Database, units: Units, kind: str) -> StoredWork:
    """All of one kind but that on answers which the project lacks."""
    packed = db.joined("SELECT records FROM work WHERE kind = ? ORDER BY actor, part", (kind,))
    try:
        records = np.frombuffer(packed, _RECORD)
        writers, labels = records["writer"].astype(np.intp), records["label"].astype(np.intp)
        if len(records) and min(writers.min(), labels.min()) < 1:
            raise ValueError("a record is blank")  # SQLite checks nothing within a blob
        keys, texts = (np.ascontiguousarray(records[name].T, np.uint64) for name in ("keys", "texts"))
        placed = positions(keys[0] != 0)
        shown, other_digest = _showings(units, keys[:, placed], texts[:, placed])
        return StoredWork(
            writer=_coded(db, "writers", ("actor", "writer"), writers[placed]),
            seq=records["seq"][placed].astype(np.intp),
            shown=shown,
            other_digest=other_digest,
            purpose=Coded(PURPOSES, records["purpose"][placed].astype(np.intp)),
            repeat=records["repeat"][placed].astype(np.intp),
            label=_labels(db, labels[placed]),
            at=records["at"][placed].astype(float),
            seconds=records["seconds"][placed].astype(float),
        )
    except (ValueError, TypeError, IndexError) as error:
        raise damaged(db.path) from error


def _showings(units: Units, keys: Numbers, texts: Numbers) -> tuple[Coded[str], Coded[str | None]]:
    first, second, pairs = units.places(keys[0]), np.full(keys.shape[1], -1), np.flatnonzero(keys[1])
    second[pairs] = units.places(keys[1, pairs])
    exact = (texts[0] == units.item_texts[first]) & (texts[1] == units.texts[first]) & (texts[2] == 0)
    # A digest names a pair's texts in the order of their keys.
    in_order = keys[0, pairs] <= keys[1, pairs]
    low, high = np.where(in_order, (first[pairs], second[pairs]), (second[pairs], first[pairs]))
    exact[pairs] = (texts[:, pairs] == (units.item_texts[low], units.texts[low], units.texts[high])).all(axis=0)
    others, codes = np.flatnonzero(~exact), np.zeros(len(exact), np.intp)
    parts = (np.unique(each, return_inverse=True) for each in texts[:, others])
    digests = combine(_text_digest, second[others] >= 0, *(Coded(each.tolist(), rows) for each, rows in parts))
    codes[others] = digests.codes + 1
    return units.from_places(first, second), Coded([None, *digests.values], codes)


def _text_digest(is_pair: bool, *numbers: int) -> str:
    parts = [f"{each:016x}" if each else NO_TEXT for each in numbers[: 2 + is_pair]]
    return "" if parts[0] == UNNAMED_TEXT else "/".join(parts)


def _coded(db: Database, table: str, names: Sequence[str], ids: Rows) -> Coded[Any]:
    every = list(zip(*db.columns(names, table), strict=True)) if len(ids) else []
    used, codes = renumber(ids)
    return Coded([every[at] for at in (used - 1).tolist()], codes)


def _labels(db: Database, ids: Rows) -> Coded[Label]:
    rows, scores = _coded(db, "labels", ("id", *Label._fields[1:]), ids), defaultdict(list)
    for label, dimension, score in db.rows("SELECT * FROM scores ORDER BY rowid") if len(ids) else ():
        scores[label].append((dimension, score))
    labels = [Label(tuple(scores[id]), tuple(json.loads(contested)), *rest) for id, contested, *rest in rows.values]
    return Coded(labels, rows.codes)


def events_of(db: Database, work: StoredWork) -> list[Event]:
    """Row by row. No event is ever deleted from a project, so they can be fetched at any later time."""
    sql, found = f"SELECT * FROM events WHERE actor = ? AND writer = ? AND seq {AMONG}", dict[object, Any]()
    for writer, rows in work.writer.groups().items():
        found |= {row[:3]: row for row in db.rows(sql, (*writer, json.dumps(work.seq[rows].tolist())))}
    try:
        return [Event._make(found[*writer, seq]) for writer, seq in zip(work.writer, work.seq.tolist(), strict=True)]
    except KeyError as error:
        raise damaged(db.path) from error
