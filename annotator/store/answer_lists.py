"""The table `answer_lists`: the columns of `answers` as JSON lists, written again in the transaction that changes them.

The lists hold the usual answers. `unusual` names the rest: those that are absent, and the calibration set's.
"""

import json
from collections.abc import Collection, Iterable
from itertools import chain
from typing import Any, NamedTuple

from pydantic_core import from_json

from annotator.domain.content import CALIBRATION_SYSTEM
from annotator.domain.versions import NO_TEXT
from annotator.store.database import AMONG, Database, damaged

NO_TEXT_IN_HEX = "0" * 16

_PART = 1000
_USUAL = f"absent = '' AND system NOT GLOB '{CALIBRATION_SYSTEM}*'"
_IN_PART = f"rowid >= ?1 * {_PART} AND rowid < (?1 + 1) * {_PART}"
_WRITE = f"""REPLACE INTO answer_lists SELECT ?1,
    json_group_array(key), json_group_array(item), json_group_array(system), json_group_array(length),
    json_group_array(digests), ifnull(group_concat(iif(digests = '{NO_TEXT}', '{NO_TEXT_IN_HEX}', digest), ''), ''),
    (SELECT json_group_array(key) FROM answers WHERE {_IN_PART} AND NOT ({_USUAL}))
    FROM answers WHERE {_IN_PART} AND {_USUAL}"""


class AnswerLists(NamedTuple):
    """Each column in its parts, in the order of import."""

    key: Iterable[str] = ()
    item: Iterable[str] = ()
    system: Iterable[str] = ()
    length: Iterable[str] = ()
    digests: Iterable[str] = ()
    texts: Iterable[str] = ()
    """No lists, but the digests of the texts in force, in 16 digits each."""
    unusual: Iterable[str] = ()


def read_lists(db: Database) -> AnswerLists:
    rows = db.rows(f"SELECT {', '.join(AnswerLists._fields)} FROM answer_lists ORDER BY part")
    return AnswerLists(*zip(*rows, strict=True))


def joined(db: Database, parts: Iterable[str]) -> list[Any]:
    try:
        return list(chain.from_iterable(map(from_json, parts)))
    except ValueError as error:
        raise damaged(db.path) from error


def check_answer_lists(db: Database) -> None:
    """SQLite checks nothing within a text, and no backup should hold one with a blank stretch."""
    blank = " OR ".join(f"instr(CAST({name} AS BLOB), x'00')" for name in AnswerLists._fields)
    if db.value(f"SELECT 1 FROM answer_lists WHERE {blank}"):
        raise damaged(db.path)


def list_again(db: Database, keys: Collection[str]) -> None:
    """For when these answers have changed."""
    parts = db.rows(f"SELECT DISTINCT rowid / {_PART} FROM answers WHERE key {AMONG}", (json.dumps(list(keys)),))
    db.execute_many(_WRITE, parts)


def list_after(db: Database, rowid: int) -> None:
    """For when answers were added after this one."""
    last = db.value("SELECT ifnull(max(rowid), 0) FROM answers")
    db.execute_many(_WRITE, [(part,) for part in range(rowid // _PART, last // _PART + 1)])
