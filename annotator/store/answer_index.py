"""Every answer without its text, and whether a piece of work is about the text that is in force."""

import json
from collections import defaultdict
from collections.abc import ItemsView, Iterator, Mapping, Sequence, ValuesView
from functools import cached_property
from typing import Any, Literal, NamedTuple

from annotator.domain.content import CALIBRATION_SYSTEM, pair_key
from annotator.domain.events import LEAD
from annotator.domain.versions import NO_TEXT, AssumedText
from annotator.domain.work import mode_of, sides
from annotator.store.answer_lists import NO_TEXT_IN_HEX, joined, read_lists
from annotator.store.database import AMONG, Database, damaged
from annotator.store.events import EventLog

Absence = Literal["", "removed", "undone", "joined"]
"""Why an answer is not listed: the lead removed it, its imports are undone, or another stands for it."""

ROWS = """SELECT key, item, system, length, category, subcategory, answers.absent, main, items.digests, answers.digests
    FROM answers JOIN items ON items.id = answers.item"""
_UNNAMED = (AssumedText(text_digest=f"{NO_TEXT}/{NO_TEXT}", conversation=""),)


class AnswerRow(NamedTuple):
    """An answer without its text."""

    key: str
    item: str
    system: str
    length: int | None
    """None for an answer known only from imported scores."""
    category: str
    subcategory: str
    absent: Absence
    main: str
    """Its own key, unless its system was joined with one that also answered this item."""
    item_digests: str
    """That of the text in force, then those of the same meaning, separated by spaces."""
    digests: str

    @property
    def is_calibration(self) -> bool:
        return self.system.startswith(CALIBRATION_SYSTEM)


class AnswerColumns(NamedTuple):
    """Fields of `AnswerRow`, in the order of import."""

    key: list[str]
    item: list[str]
    system: list[str]
    length: list[int | None]


class ItemFacts(NamedTuple):
    category: str
    subcategory: str
    digests: str


class AnswerIndex(Mapping[str, AnswerRow]):
    """The answers that the project has, by key. Looking up a key also finds an absent one, since its work is kept.

    Rows are made on first use. What goes over all answers is quicker with the columns in `own`.
    """

    def __init__(self, database: Database, events: EventLog, *, with_calibration: bool) -> None:
        with database.snapshot():
            lists = read_lists(database)
            self.own = AnswerColumns._make(joined(database, getattr(lists, name)) for name in AnswerColumns._fields)
            """The listed answers, without the calibration set's."""
            self.own_texts = "".join(lists.texts)
            """The `first_in_hex` of each one's digests."""
            unusual = joined(database, lists.unusual)
            rows = database.rows(f"{ROWS} WHERE key {AMONG} ORDER BY answers.rowid", (json.dumps(unusual),))
            items = database.rows(f"SELECT id, {', '.join(ItemFacts._fields)} FROM items")
            assumed = events.heads(AssumedText.kind, LEAD)
        if len(others := list(map(AnswerRow._make, rows))) != len(unusual):
            raise damaged(database.path)
        self._database, self._digest_lists = database, lists.digests
        self.item_facts = {id: ItemFacts(*facts) for id, *facts in items}
        self.examples = {row.key: row for row in others if row.is_calibration}
        """The calibration set's answers."""
        self.unlisted = {row.key: row for row in others if row.absent or not with_calibration}
        self.removed = {key for key, row in self.unlisted.items() if row.absent in ("removed", "undone")}
        self._mains = {key: row.main for key, row in self.unlisted.items() if row.absent == "joined"}
        self._assumed = defaultdict(list)
        for event in assumed:
            self._assumed[event.subject].append(AssumedText.model_validate_json(event.body))

    @cached_property
    def _own_digests(self) -> list[str]:
        return joined(self._database, self._digest_lists)

    @cached_property
    def _listed(self) -> dict[str, AnswerRow]:
        rows = {}
        for key, item, system, length, digests in zip(*self.own, self._own_digests, strict=True):
            category, subcategory, item_digests = self.item_facts[item]
            rows[key] = AnswerRow(key, item, system, length, category, subcategory, "", key, item_digests, digests)
        return rows | {key: row for key, row in self.examples.items() if key not in self.unlisted}

    def __getitem__(self, key: str) -> AnswerRow:
        return self._listed.get(key) or self.unlisted[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    def __contains__(self, key: object) -> bool:
        return key in self._listed

    def get(self, key: str, default: Any = None) -> Any:
        return self._listed.get(key, default)

    def values(self) -> ValuesView[AnswerRow]:
        return self._listed.values()

    def items(self) -> ItemsView[str, AnswerRow]:
        return self._listed.items()

    def knows(self, unit: str) -> bool:
        return all(key in self._text_digests or key in self.unlisted for key in sides(unit))

    def is_removed(self, unit: str) -> bool:
        return bool(self.removed) and not self.removed.isdisjoint(sides(unit))

    @property
    def any_joined(self) -> bool:
        return bool(self._mains)

    def main_unit(self, shown: str) -> str:
        """The unit under which work on this one counts, with its sides in the same order."""
        if not self._mains:
            return shown
        keys = [self._mains.get(key, key) for key in sides(shown)]
        return pair_key(*keys) if mode_of(shown) == "vote" else keys[0]

    def text_digest(self, unit: str) -> str:
        """What work on this unit names as its text, if it is done now."""
        return self._text_digests.get(unit) or text_digest_of([self[key] for key in sides(unit)])

    @cached_property
    def _text_digests(self) -> dict[str, str]:
        """`text_digest` of each listed answer."""
        of_item = {id: facts.digests.partition(" ")[0] + "/" for id, facts in self.item_facts.items()}
        rows = zip(self.own.key, self.own.item, self._own_digests, strict=True)
        examples = {key: text_digest_of([row]) for key, row in self.examples.items() if key not in self.unlisted}
        return {key: of_item[item] + digests.partition(" ")[0] for key, item, digests in rows} | examples

    def is_current(self, unit: str, text_digest: str) -> bool:
        """Whether work that names this digest is about the text in force, or another wording of it."""
        if self._text_digests.get(unit) == text_digest:
            return True
        keys = sorted(sides(unit))
        if not text_digest:
            assumed = [(key, each) for key in keys for each in self._assumed.get(key, _UNNAMED)]
            return all(self.is_current(key, each.text_digest) for key, each in assumed)
        item, *answers = text_digest.split("/")
        if len(answers) != len(keys) or item not in self[keys[0]].item_digests.split():
            return False
        return all(digest in self[key].digests.split() for key, digest in zip(keys, answers, strict=True))

    def showed_one_conversation(self, unit: str, text_digest: str) -> bool:
        """Whether the pack, judge or dispute behind this work showed one conversation where the pair has two."""
        if text_digest or mode_of(unit) != "vote":
            return False
        first, second = ({each.conversation for each in self._assumed.get(key, ())} for key in sides(unit))
        return bool(first and second) and first != second

    def was_seen_as_it_is(self, unit: str, text_digest: str) -> bool:
        """For work that was done here, and not imported."""
        return self.is_current(unit, text_digest) and not self.showed_one_conversation(unit, text_digest)


def text_digest_of(rows: Sequence[AnswerRow]) -> str:
    """The item's digest, then each answer's in the order of their keys, which says nothing of the sides shown."""
    digest = rows[0].item_digests.partition(" ")[0]
    for row in sorted(rows):
        digest += "/" + row.digests.partition(" ")[0]
    return digest


def first_in_hex(digests: str) -> str:
    """That of the text in force, always as 16 digits."""
    return NO_TEXT_IN_HEX if digests == NO_TEXT else digests.partition(" ")[0]
