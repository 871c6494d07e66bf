"""The tables `items` and `answers`, which are derived from the log.

An item or answer stays while any action that brought it, or holds it, is not undone. Its text is that of the
winning head.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from annotator.domain.content import Answer, Item
from annotator.domain.events import LEAD
from annotator.domain.names import Names
from annotator.domain.versions import (
    NO_TEXT,
    AnswerVersion,
    ItemVersion,
    RemovedAnswer,
    SpareAnswer,
    SpareItem,
    TextVersion,
)
from annotator.store.answer_index import Absence
from annotator.store.answer_lists import list_after, list_again
from annotator.store.database import Database
from annotator.store.events import EventLog
from annotator.store.texts import StoredTexts

V = TypeVar("V", bound=TextVersion)


class _InForce(NamedTuple, Generic[V]):
    version: V
    absent: Absence


def counted_digests(version: TextVersion) -> str:
    """The one that new work names, then the others on which work counts."""
    if isinstance(version, SpareItem | SpareAnswer) and version.same_meaning == (NO_TEXT,):
        return NO_TEXT
    return " ".join([version.digest, *version.same_meaning])


class ContentTables:
    def __init__(self, database: Database, events: EventLog, texts: StoredTexts) -> None:
        self._db, self._events, self._texts = database, events, texts
        self.on_answers: Callable[[], None] = lambda: None
        """Hears, within the transaction, that answers may have arrived."""

    def write_items(self, rows: Iterable[Sequence[object]]) -> None:
        """A row keeps its place, which is the order of import."""
        self._db.execute_many(
            """INSERT INTO items VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
            (category, subcategory, digest, digests, absent) =
            (excluded.category, excluded.subcategory, excluded.digest, excluded.digests, excluded.absent)""",
            rows,
        )

    def write_answers(self, rows: Sequence[Sequence[Any]]) -> None:
        self._db.execute_many(
            """INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
            (system, length, digest, digests, absent, main) =
            (excluded.system, excluded.length, excluded.digest, excluded.digests, excluded.absent, excluded.main)""",
            rows,
        )
        list_again(self._db, [row[0] for row in rows])
        self.on_answers()

    def add_answers(self, rows: Sequence[Sequence[object]]) -> int:
        """Quicker, where all are new. Gives the rowid after which they stand."""
        last = int(self._db.value("SELECT ifnull(max(rowid), 0) FROM answers"))
        self._db.insert("answers", rows)
        list_after(self._db, last)
        self.on_answers()
        return last

    def mark_absent(self, keys: Collection[str], absent: Absence) -> None:
        self._db.execute_many("UPDATE answers SET absent = ? WHERE key = ?", [(absent, key) for key in keys])
        list_again(self._db, keys)

    def derive(self, names: Names) -> None:
        items = self._in_force(ItemVersion, SpareItem)
        self._derive_items(items)
        answers = self._in_force(AnswerVersion, SpareAnswer)
        removed = {key for key, each in self._events.current(RemovedAnswer).items() if each.removed}
        for key, (version, absent) in answers.items():
            if absent or items[version.item].absent:
                answers[key] = _InForce(version, "undone")
            elif key in removed:
                answers[key] = _InForce(version, "removed")
        self._derive_answers(answers, names)

    def _derive_items(self, items: dict[str, _InForce[ItemVersion]]) -> None:
        before = self._db.rows("SELECT * FROM items")
        facts = {digest: (category, subcategory) for _, category, subcategory, digest, *_ in before}
        new = self._texts.read(Item, {each.version.digest for each in items.values()} - facts.keys(), id="")
        facts |= {digest: (item.category, item.subcategory) for digest, item in new.items()}
        rows = [
            (id, *facts[version.digest], version.digest, counted_digests(version), absent)
            for id, (version, absent) in items.items()
        ]
        unchanged = set(before)
        self.write_items(row for row in rows if row not in unchanged)

    def _derive_answers(self, answers: dict[str, _InForce[AnswerVersion]], names: Names) -> None:
        before = self._db.rows("SELECT * FROM answers")
        lengths = {digest: length for _, _, _, length, digest, *_ in before}
        unread = {each.version.digest for each in answers.values()} - lengths.keys()
        lengths |= {
            digest: each.length for digest, each in self._texts.read(Answer, unread, item="", system="").items()
        }
        mains, rows = _mains(answers, names), []
        for key, (own, absent) in answers.items():
            main = mains.get(key, key)
            shown = answers[main].version
            text = lengths[shown.digest], shown.digest, counted_digests(shown)
            rows.append((key, own.item, names.name(own.system), *text, absent if main == key else "joined", main))
        unchanged = set(before)
        self.write_answers([row for row in rows if row not in unchanged])

    def _in_force(self, kind: type[V], spare: type[V]) -> dict[str, _InForce[V]]:
        """For every subject that the log has heard of, in the order written. An absent one keeps its last text."""
        is_undone, models = self._events.undone_test(LEAD), {kind.kind: kind, spare.kind: spare}
        events = sorted(self._events.of(LEAD, models), key=lambda event: (event.at, event.writer, event.seq))
        versions = {event.id: models[event.kind].model_validate_json(event.body) for event in events}
        found = {event.subject: _InForce(versions[event.id], "undone") for event in events}
        brought = {
            event.subject
            for event in events
            if event.kind == kind.kind and not is_undone(event) and not versions[event.id].edited
        }
        heads = defaultdict(list)
        for event in self._events.heads(kind.kind, LEAD):
            heads[event.subject].append(versions[event.id])
        found |= {event.subject: _InForce(versions[event.id], "") for event in self._events.heads(spare.kind, LEAD)}
        return found | {subject: _InForce(_winner(heads[subject]), "") for subject in brought}


def _winner(heads: Sequence[V]) -> V:
    """Copies that came to the same text by different ways both keep the work that they kept."""
    if len(heads) == 1:
        return heads[0]
    same = {digest for each in heads if each.digest == heads[-1].digest for digest in each.same_meaning}
    return heads[-1].model_copy(update={"same_meaning": tuple(sorted(same))})


def _mains(answers: dict[str, _InForce[AnswerVersion]], names: Names) -> dict[str, str]:
    """Where joined systems both answered an item, one answer stands for all: one with text, and of the main key."""
    if not names.renamed:
        return {}
    twins = defaultdict(list)
    for key, (version, absent) in answers.items():
        if not absent:
            name = names.name(version.system)
            twins[version.item, name].append(
                (isinstance(version, SpareAnswer), names.keys(name).index(version.system), key)
            )
    return {key: min(group)[-1] for group in twins.values() for *_, key in group}
