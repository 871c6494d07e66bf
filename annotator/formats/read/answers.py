"""Items and answers, gathered over every table that is read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any, NamedTuple

from annotator.domain.content import Answer, Item
from annotator.domain.transcript import Given, Output
from annotator.errors import Note, Problem
from annotator.formats.read import cells
from annotator.formats.read.dialogues import AnswerColumn, Asked, RowReply, text_of
from annotator.formats.read.joining import Held, QuestionIndex
from annotator.formats.read.rows import RowReader, cause_of
from annotator.formats.read.samples import keep_as_samples
from annotator.formats.read.table import Cells, Table
from annotator.formats.read.tools.own_export import FIELD_PREFIX
from annotator.i18n import tr, tr_count

_ABOUT = ("reference", "category", "subcategory", "image")


class Origin(NamedTuple):
    table: Table
    row: int

    def problem(self, column: str, cause: str) -> Problem:
        return self.table.problem(self.row, column, cause)

    def __str__(self) -> str:
        return f"{self.table.name}, {self.table.place(self.row)}"


@dataclass(slots=True)
class _Draft:
    origin: Origin
    about: tuple[Any, ...]
    """Reference, category, subcategory and images."""
    fields: dict[str, str] = field(default_factory=dict)
    wordings: dict[Asked, int] = field(default_factory=dict)
    """With the number of answers to each."""
    stated: Asked | None = None
    """The wording in a table of questions, or the one that answers found by id. It is the item's."""


@dataclass
class Texts:
    index: QuestionIndex = field(default_factory=lambda: QuestionIndex(Held()))
    images: dict[str, bytes] = field(default_factory=dict)
    _items: dict[str, _Draft] = field(default_factory=dict)
    _answers: dict[tuple[str, str], tuple[RowReply, Asked, Table, int]] = field(default_factory=dict)
    _blank: list[RowReply] = field(default_factory=list)
    _varying: set[str] = field(default_factory=set)

    def add(self, rows: RowReader, items: Cells, columns: Sequence[AnswerColumn], *, with_images: bool) -> None:
        """Take the table's good rows."""
        layout, kept = rows.layout, rows.layout.many["field"]
        rows.check_sheet(
            *(layout.fields[role] for role in ("reference", "category", "system") if role in layout.fields)
        )
        categories = (rows.field(role, cells.optional_name) for role in ("category", "subcategory"))
        about = zip(_references(rows), *categories, strict=True)
        names = [name.removeprefix(FIELD_PREFIX) for name in kept]
        texts = [rows.column(name, lambda cell: cells.text(cell).strip()) for name in kept]
        free = zip(*texts, strict=True) if texts else repeat(())
        by_id = not layout.has("prompt", "messages", "messages_a")
        each_row = zip(items.tolist(), rows.good.tolist(), columns[0].asked, about, free, strict=False)
        for row, (item, good, first, facts, values) in enumerate(each_row):
            if not good or first is None:
                continue
            facts += (first.images if with_images else (),)
            draft = self._items.get(item)
            if (draft is None or draft.about != facts) and (draft := self._add_item(rows, row, item, facts)) is None:
                continue
            if by_id:
                draft.stated = draft.stated or self.index.known[item].asked
            for name, value in zip(names, values, strict=True) if names else ():
                if value and draft.fields.setdefault(name, value) != value:
                    self._varying.add(name)
            for column in columns:
                if column.systems[row]:
                    self._add_answer(rows, row, item, column, draft)
                elif len(columns) == 1 and "system" not in layout.fields:
                    self._state(rows, row, item, column, draft)
                else:
                    draft.wordings.setdefault(first, 0)

    def _add_item(self, rows: RowReader, row: int, item: str, about: tuple[Any, ...]) -> _Draft | None:
        if (draft := self._items.get(item)) is None:
            draft = self._items[item] = _Draft(Origin(rows.table, row), about)
        else:
            # People often fill these in on an item's first row only.
            for name, new, old in zip(_ABOUT, about, draft.about, strict=True):
                if new and old and _bare(new) != _bare(old):
                    rows.fault(row, rows.layout.fields.get(name, name), _differs(item, draft.origin))
                    return None
            draft.about = tuple(old or new for new, old in zip(about, draft.about, strict=True))
        return draft

    def _state(self, rows: RowReader, row: int, item: str, column: AnswerColumn, draft: _Draft) -> None:
        asked = column.asked[row]
        if draft.stated and asked and draft.stated.key != asked.key:
            rows.fault(row, column.column, _differs(item, draft.origin))
        draft.stated = draft.stated or asked

    def _add_answer(self, rows: RowReader, row: int, item: str, column: AnswerColumn, draft: _Draft) -> None:
        """A table of ratings repeats the answer for each rater."""
        system, reply, asked = column.systems[row], column.replies[row], column.asked[row]
        assert asked is not None
        new = (reply, asked, rows.table, row)
        old = self._answers.setdefault((item, system), new)
        if old is new:
            draft.wordings[asked] = draft.wordings.get(asked, 0) + 1
            self.index.known[item].replies[system] = reply
            if not reply or (isinstance(reply, str) and reply.isspace()):
                self._blank.append(reply)
        elif old[0] != reply or old[1].key != asked.key:
            cause = tr(
                "“{system}” already answers item “{item}” differently in {place}",
                system=system,
                item=cells.quoted(item),
                place=self.origin(item, system),
            )
            rows.fault(row, column.column, Note(cause, keep_as_samples()) if old[2] is rows.table else cause)

    def origin(self, item: str, system: str | None = None) -> Origin:
        return self._items[item].origin if system is None else Origin(*self._answers[item, system][2:])

    @property
    def blank_answers(self) -> int:
        """Those that are empty, or have no text at all."""
        return len(self._blank)

    def finish(self) -> tuple[list[Item], list[Answer], list[str]]:
        """The items, the answers and notes. An item is worded as most of its systems were asked."""
        usual = {
            id: draft.stated or _commonest(draft.wordings)
            for id, draft in self._items.items()
            if draft.stated or draft.wordings
        }
        items = {id: self._item(id, asked.given) for id, asked in usual.items()}
        answers = [
            Answer(item, system, reply)
            if asked is usual[item] and isinstance(reply, str)
            else Answer.of(items[item], system, None if reply is None else Output.model_validate(reply), asked.given)
            for (item, system), (reply, asked, _, _) in self._answers.items()
        ]
        return list(items.values()), answers, self._notes(usual)

    def _item(self, id: str, given: Given) -> Item:
        draft, known = self._items[id], self.index.known[id]
        about = dict(zip(("reference", "category", "subcategory", "images"), draft.about, strict=True))
        # What a new system's file says of an item may be about that system, so the project's fields stay.
        adds_system = known.fields and any(self.index.held.answer(id, system) is None for system in known.replies)
        dropped = self._varying.union(known.fields) if adds_system else self._varying
        fields = {name: value for name, value in draft.fields.items() if name not in dropped}
        return Item(id=id, turns=given.turns, passages=given.passages, tools=given.tools, fields=fields, **about)

    def _notes(self, usual: dict[str, Asked]) -> list[str]:
        notes = []
        # A system's own earlier replies and system prompt are no other words.
        if n := sum(
            answers
            for item, its_own in usual.items()
            for asked, answers in self._items[item].wordings.items()
            if asked.user_key != its_own.user_key
        ):
            notes.append(
                tr_count(
                    "{n} answer was asked in other words than the rest of its item, and keeps its own question.",
                    "{n} answers were asked in other words than the rest of their items, and keep their own questions.",
                    n,
                )
            )
        if null := self._blank.count(None):
            notes.append(
                tr_count(
                    "{n} answer is null: it has no text and cannot be assigned.",
                    "{n} answers are null: they have no text and cannot be assigned.",
                    null,
                )
            )
        if n := self.blank_answers - null:
            notes.append(tr_count("{n} answer is blank.", "{n} answers are blank.", n))
        if self._varying:
            names = ", ".join(sorted(self._varying))
            notes.append(tr("These columns vary within an item, so they were not kept: {names}.", names=names))
        return notes


def _commonest(wordings: dict[Asked, int]) -> Asked:
    """Ties go by the text, so that the order of the rows makes no difference."""
    if len(wordings) == 1:
        return next(iter(wordings))
    counts: Counter[Given] = Counter()
    for asked, count in wordings.items():
        counts[asked.given] += count
    return max(wordings, key=lambda asked: (counts[asked.given], asked.key, asked.given.to_json()))


def _references(rows: RowReader) -> Sequence[str]:
    """Several right answers stand on a line each."""
    if (column := rows.layout.fields.get("reference")) is None:
        return [""] * len(rows.table)
    references = []
    for row, cell in enumerate(rows.table.columns[column]):
        try:
            references.append(text_of(cell, column, role="reference", lines=True))
        except ValueError as error:
            rows.fault(row, column, cause_of(error))
            references.append("")
    return references


def _bare(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value


def _differs(item: str, first: Origin) -> str:
    return tr("it differs from what {place} gives for item “{item}”", place=first, item=cells.quoted(item))
