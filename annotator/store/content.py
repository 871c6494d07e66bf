"""A project's items and answers as they now stand. `content_tables` says how they follow from the log."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import eq
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from annotator.domain.content import Answer, Item, answer_key
from annotator.domain.events import LEAD
from annotator.domain.names import Names, RenamedSystem
from annotator.domain.versions import (
    NO_TEXT,
    AnswerVersion,
    Change,
    ItemVersion,
    RemovedAnswer,
    SpareAnswer,
    SpareItem,
    TextVersion,
)
from annotator.domain.work import sides
from annotator.store.answer_index import ROWS, AnswerIndex, AnswerRow, text_digest_of
from annotator.store.blinding import Blinding
from annotator.store.content_tables import ContentTables, counted_digests
from annotator.store.database import AMONG, Database, damaged
from annotator.store.events import Entry, EventLog
from annotator.store.texts import C, StoredTexts, parsed

T = TypeVar("T")
_Versions = Mapping[str, tuple[str, str]]
"""The kind and body of each subject's new version."""


class _VersionForm:
    """Versions that differ only in whose text they name. An import has too many to make a model of each."""

    def __init__(self, model: type[TextVersion], same_meaning: tuple[str, ...], edited: bool) -> None:
        blanks = {name: "" for name, field in model.model_fields.items() if field.is_required()}
        version = model.model_validate(blanks | {"same_meaning": same_meaning, "edited": edited})
        self.kind, self._fields, self._counted = model.kind, version.model_dump(), counted_digests(version)

    def body(self, **named: str) -> str:
        return to_json(self._fields | named).decode()

    def counted(self, digest: str) -> str:
        return NO_TEXT if self._counted == NO_TEXT else digest + self._counted


_form = lru_cache(_VersionForm)


class Content:
    """Systems go by their present names. Writes belong inside the caller's transaction, whose action then holds them.

    With `for_good`, a write belongs to no action, and every copy that makes it writes the very same events.
    """

    def __init__(self, database: Database, events: EventLog, blinding: Blinding) -> None:
        self._db, self._events = database, events
        self.texts = StoredTexts(database, blinding.derive("texts"))
        self.tables = ContentTables(database, events, self.texts)

    def put_items(
        self, items: Iterable[Item], change: Change = "meaning", *, edited: bool = False, for_good: bool = False
    ) -> None:
        """Add items, or put these texts in force under their ids."""
        given = {item.id: item for item in items}
        before = self._before("items", "id", given)
        versions, rows = {}, []
        for item, digest in zip(given.values(), self.texts.keep(given.values()), strict=True):
            if item.turns:
                form = _form(ItemVersion, _same_meaning(before.get(item.id), digest, change), edited)
            else:
                form = _form(SpareItem, (NO_TEXT,), False)
            versions[item.id] = form.kind, form.body(digest=digest)
            rows.append((item.id, item.category, item.subcategory, digest, form.counted(digest), ""))
        self._record(versions, for_good)
        if _is_intricate(before, versions):
            self.derive()
        else:
            self.tables.write_items(rows)

    def put_answers(
        self, answers: Iterable[Answer], change: Change = "meaning", *, edited: bool = False, for_good: bool = False
    ) -> None:
        """Add answers, or put these texts in force for their item and system. Their items must be there."""
        listed, names = list(answers), self._system_names()
        identities = self._identities([(each.item, each.system) for each in listed], names)
        given = {key: (system, answer) for (key, system), answer in zip(identities, listed, strict=True)}
        before, digests = self._before("answers", "key", given), self.texts.keep(each for _, each in given.values())
        is_bare = {answer.text is None for answer in listed}
        if len(is_bare) == 1 and not (before or names.renamed or for_good):
            form = (
                _form(SpareAnswer, (NO_TEXT,), False) if True in is_bare else _form(AnswerVersion, (NO_TEXT,), edited)
            )
            self._add_answers(given, digests, form)
            return
        versions, rows = {}, []
        for (key, (system, answer)), digest in zip(given.items(), digests, strict=True):
            if answer.text is None:
                form = _form(SpareAnswer, (NO_TEXT,), False)
            else:
                form = _form(AnswerVersion, _same_meaning(before.get(key), digest, change), edited)
            versions[key] = form.kind, form.body(digest=digest, item=answer.item, system=system)
            rows.append((key, answer.item, names.name(system), answer.length, digest, form.counted(digest), "", key))
        self._record(versions, for_good)
        if _is_intricate(before, versions) or (before and names.renamed):
            self.derive()
        else:
            self.tables.write_answers(rows)

    def put_answers_again(self, answers: Mapping[str, Answer]) -> None:
        """Quicker, for answers whose very text is in force, by key."""
        # An edit keeps no answer in the project, so it is not enough to hold one.
        if rest := self._hold(AnswerVersion.kind, answers, lambda _, body: not from_json(body)["edited"]):
            self.put_answers(rest.values(), "wording")

    def _add_answers(self, given: Mapping[str, tuple[str, Answer]], digests: list[str], form: _VersionForm) -> None:
        """New answers of one form, as most imports bring. SQLite writes their events from their rows."""
        rows = [
            (key, answer.item, system, answer.length, digest, form.counted(digest), "", key)
            for (key, (system, answer)), digest in zip(given.items(), digests, strict=True)
        ]
        last = self.tables.add_answers(rows)
        select = """SELECT rowid - ? AS number, key AS subject,
            ? || json_quote(digest) || ? || json_quote(item) || ? || json_quote(system) || ? AS body
            FROM answers WHERE rowid > ?"""
        around = form.body(digest="%s", item="%s", system="%s").split('"%s"')
        self._events.append_selected(form.kind, select, (last, *around, last), time.time())

    def keep_spare_items(self, items: Sequence[Item]) -> None:
        """Hold items that the project has in fuller form. These stand in if that form's imports are undone."""
        before = self._before("items", "id", [item.id for item in items])
        spares = {}
        for item, digest in zip(items, self.texts.keep(items), strict=True):
            spare = SpareItem(digest=digest, same_meaning=_same_meaning(before[item.id], digest, "wording"))
            spares[item.id] = spare.kind, spare.to_json()
        self._record(spares, for_good=False)

    def set_removed(self, keys: Collection[str], removed: bool) -> None:
        """These are answers whose imports are not undone."""
        body = RemovedAnswer(removed=removed).to_json()
        self._events.append_all(RemovedAnswer.kind, LEAD, [Entry(key, body, time.time()) for key in keys])
        if self._system_names().renamed:
            self.derive()
        else:
            self.tables.mark_absent(keys, "removed" if removed else "")

    def derive(self) -> None:
        """Work the items and answers out afresh. Raises ValueError where the log names a text that is not there."""
        self.tables.derive(self._system_names())

    def items(self, ids: Collection[str] | None = None) -> dict[str, Item]:
        """All the project's items, in the order of import; or the named ones, even if their imports are undone."""
        rows = self._select("items", "id", "id", ids)
        return {id: self._parsed(Item, body, id=id) for id, body in rows}

    def answers(self, keys: Collection[str] | None = None) -> dict[str, Answer]:
        """All the project's answers by key, in the order of import; or the named ones, even if they are absent."""
        rows = self._select("answers", "key, item, system", "key", keys)
        return {key: self._parsed(Answer, body, item=item, system=system) for key, item, system, body in rows}

    def item(self, id: str) -> Item:
        return self.items([id])[id]

    def answer(self, key: str) -> Answer:
        return self.answers([key])[key]

    def item_ids(self) -> set[str]:
        return set(self._db.column("SELECT id FROM items WHERE absent = ''"))

    def keys(self) -> list[str]:
        self._db.check_once("answers")
        return self._db.column("SELECT key FROM answers WHERE absent = '' ORDER BY rowid")

    def held(self, keys: Collection[str]) -> set[str]:
        """Those of these answers that the project has, removed or not."""
        return {key for key, (_, absent) in self._before("answers", "key", keys).items() if absent != "undone"}

    def key_of(self, item: str, system: str) -> str:
        """The key that a system's answer to an item has, or would get."""
        return self.keys_of([(item, system)])[0]

    def keys_of(self, answers: Sequence[tuple[str, str]]) -> list[str]:
        return [key for key, _ in self._identities(answers, self._system_names())]

    def index(self, *, with_calibration: bool = False) -> AnswerIndex:
        """Every answer by key, without loading any text."""
        return AnswerIndex(self._db, self._events, with_calibration=with_calibration)

    def text_digests(self, units: Collection[str]) -> dict[str, str]:
        """What work on each unit names as its text, if it is done now. Empty for a unit that the project lacks."""
        keys = json.dumps(list({key for unit in units for key in sides(unit)}))
        rows = {row[0]: AnswerRow._make(row) for row in self._db.rows(f"{ROWS} WHERE key {AMONG}", (keys,))}
        digests = dict.fromkeys(units, "")
        for unit in units:
            with suppress(KeyError):
                digests[unit] = text_digest_of([rows[key] for key in sides(unit)])
        return digests

    def search(self, words: str) -> set[str]:
        """The keys of answers whose text, system, item id or question holds `words`, absent ones too."""
        holding = """SELECT digest FROM texts WHERE EXISTS (
            SELECT 1 FROM json_tree(body) WHERE type = 'text' AND key NOT IN ('role', 'kind')
            AND instr(lower(value), lower(?1)))"""
        sql = f"""WITH found AS ({holding}) SELECT key FROM answers
            WHERE digest IN found OR instr(lower(system), lower(?1)) OR instr(lower(item), lower(?1))
            OR item IN (SELECT id FROM items WHERE digest IN found)"""
        return set(self._db.column(sql, (words,)))

    def _system_names(self) -> Names:
        return Names(self._events.current(RenamedSystem))

    def _identities(self, answers: Sequence[tuple[str, str]], names: Names) -> list[tuple[str, str]]:
        """For each (item, name): the answer's key, and the key of its system."""
        if not names.renamed:
            return [(answer_key(item, system), system) for item, system in answers]
        absent = dict(self._db.rows("SELECT key, absent FROM answers"))
        identities = []
        for item, name in answers:
            candidates = [(answer_key(item, system), system) for system in names.keys(name)]
            identities.append(min(candidates, key=lambda each: (absent.get(each[0]) != "", each[0] not in absent)))
        return identities

    def _before(self, table: str, key: str, wanted: Collection[str]) -> dict[str, tuple[list[str], str]]:
        """For those that the project knows: the digests that count, and why it is absent, if it is."""
        sql = f"SELECT value, digests, absent FROM json_each(?) CROSS JOIN {table} ON {table}.{key} = value"
        rows = self._db.rows(sql, (json.dumps(sorted(wanted)),))  # in the order of the index, which is quicker
        return {id: (digests.split(), absent) for id, digests, absent in rows}

    def _record(self, versions: _Versions, for_good: bool) -> None:
        now, by_kind = time.time(), defaultdict[str, dict[str, str]](dict)
        for subject, (kind, body) in versions.items():
            by_kind[kind][subject] = body
        for kind, bodies in by_kind.items():
            if for_good:
                self._events.append_for_good(kind, LEAD, [Entry(*each, now) for each in bodies.items()])
            else:
                new = self._hold(kind, bodies, eq)
                self._events.append_all(kind, LEAD, [Entry(*each, now) for each in new.items()])

    def _hold(self, kind: str, given: Mapping[str, T], is_in: Callable[[T, str], bool]) -> dict[str, T]:
        """Hold each slot's one head, if what is given for the slot is in that head's body. Gives the rest."""
        rest, held = dict(given), []
        for subject, writer, seq, body in self._events.sole_heads(kind, LEAD, given):
            if is_in(given[subject], body):
                held.append((writer, seq))
                del rest[subject]
        self._events.hold(LEAD, held)
        return rest

    def _select(self, table: str, columns: str, key: str, wanted: Collection[str] | None) -> list[Any]:
        if wanted is None or wanted:
            self._db.check_once(table)  # opening may not have, and a lost row would not be missed
        sql = f"SELECT {columns}, body FROM {table} LEFT JOIN texts USING (digest)"
        if wanted is None:
            return self._db.rows(f"{sql} WHERE absent = '' ORDER BY {table}.rowid")
        return self._db.rows(f"{sql} WHERE {key} {AMONG} ORDER BY {table}.rowid", (json.dumps(list(wanted)),))

    def _parsed(self, model: type[C], body: str, **identity: str) -> C:
        try:
            return parsed(model, body, identity)
        except (ValueError, TypeError) as error:
            raise damaged(self._db.path) from error


def _same_meaning(before: tuple[list[str], str] | None, digest: str, change: Change) -> tuple[str, ...]:
    """The digests on which work goes on counting, once this text takes the place of the one before."""
    if before is None:
        return (NO_TEXT,)
    counted, absent = before
    is_first = counted[0] == NO_TEXT or absent == "undone"
    kept = set(counted) if change == "wording" or counted[0] == digest else set()
    return tuple(sorted((kept | {NO_TEXT} if is_first else kept) - {digest}))


def _is_intricate(before: Mapping[str, tuple[list[str], str]], versions: _Versions) -> bool:
    """Whether more follows from these versions than that each is now in force."""
    return any(
        absent or (versions[id][0] in (SpareItem.kind, SpareAnswer.kind) and counted[0] != NO_TEXT)
        for id, (counted, absent) in before.items()
    )
