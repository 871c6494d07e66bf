"""Which item each row is about: one that the project or an earlier file has, by id or by text, or else a new one."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from annotator.domain.base import content_id
from annotator.domain.content import Answer, Item
from annotator.domain.transcript import Given, Output, Turn
from annotator.errors import Note, Remedy
from annotator.formats.read import cells
from annotator.formats.read.dialogues import AnswerColumn, Asked, QuestionKey, RowReply
from annotator.formats.read.mapping import FileMapping
from annotator.formats.read.rows import RowReader
from annotator.formats.read.table import Cells, as_text, cells_of
from annotator.i18n import tr, tr_count

MADE_ID = "q-"
_RELATED = 0.5
"""The share of the shorter question's words that the longer must have."""
_OUTNUMBERED = 5
"""Among this many answers to an item, one to another text is a slip in asking that system, and the id is right."""
_TEMPLATE_SAMPLE = 50
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")


class Held:
    """What a project has already. This one stands for no project at all."""

    exists = False

    def items(self) -> Mapping[str, Item]:
        return {}

    def answer(self, item: str, system: str) -> Answer | None:
        return None

    def rater_kinds(self) -> Mapping[str, str]:
        """ "person" or "judge", by name."""
        return {}

    def mapping(self, shape: str) -> FileMapping | None:
        """What the user chose for the last file of this shape."""
        return None


@dataclass(slots=True)
class KnownQuestion:
    asked: Asked
    place: str
    """The file that brought it, or nothing for the project."""
    fields: Iterable[str] = ()
    replies: dict[str, RowReply] = field(default_factory=dict)
    """Those that this import brings, by system."""


class QuestionIndex:
    """The questions of the project and of the files read so far."""

    def __init__(self, held: Held, *, may_reword: bool = False) -> None:
        self.held = held
        self.may_reword = may_reword
        """Whether the user has said that the files change the project's questions."""
        self.aliases: dict[str, str] = {}
        """Ids in the files that turned out to mean an item with another id."""
        self._by_text: dict[QuestionKey, list[str]] = {}
        self._by_user_text: dict[QuestionKey, list[str]] = {}

    @cached_property
    def known(self) -> dict[str, KnownQuestion]:
        known = {}
        for id, item in self.held.items().items():
            if item.turns:
                given = Given(turns=item.turns, passages=item.passages, tools=item.tools)
                known[id] = KnownQuestion(Asked.of(given, item.images), "", item.fields)
                self._list(id, known[id].asked)
        return known

    def _list(self, id: str, asked: Asked) -> None:
        self._by_text.setdefault(asked.key, []).append(id)
        self._by_user_text.setdefault(asked.user_key, []).append(id)

    def add(self, id: str, asked: Asked, place: str) -> None:
        if id not in self.known:
            self.known[id] = KnownQuestion(asked, place)
            self._list(id, asked)

    def with_text(self, asked: Asked, place: str) -> list[str]:
        """The items that ask this. Another file's may differ in the system prompt or the earlier replies."""
        known = self.known
        if same := self._by_text.get(asked.key):
            return same
        near = self._by_user_text.get(asked.user_key, [])
        return near if len(near) == 1 and known[near[0]].place != place else []

    def lacks_field(self, prompt: str, name: str) -> bool:
        """Whether this question is known, and has no such field."""
        ids = self.with_text(Asked.of(Given(turns=(Turn(role="user", text=prompt),))), "?")
        return bool(ids) and name not in self.known[ids[0]].fields

    def has_other_answer(self, id: str, system: str, reply: RowReply) -> bool:
        if system in self.known[id].replies:
            return self.known[id].replies[system] != reply
        held = self.held.answer(id, system)
        return held is not None and held.text is not None and held.output != Output.model_validate(reply or "")


def place_rows(rows: RowReader, ids: Cells | None, columns: Sequence[AnswerColumn], index: QuestionIndex) -> Cells:
    """Each row's item, or nothing where that cannot be told. `ids` are the file's own, if it has any."""
    asked = columns[0].asked
    if ids is None or rows.layout.mapping.match == "question" or _numbers_rows(rows, ids, columns):
        return _by_text(rows, ids, asked, index)
    groups: dict[str, list[int]] = {}
    for row, id in enumerate(ids.tolist()):
        if id and asked[row] is not None:
            groups.setdefault(id, []).append(row)
    placed, used = ids.copy(), set(groups)
    template = _template(asked)
    for id, members in groups.items():
        if id not in index.known and (twin := _twin(rows, members, columns, index, used)):
            placed[members] = index.aliases[id] = twin
            used.add(twin)
            continue
        wordings = Counter(each for row in members if (each := asked[row]))
        index.add(id, max(wordings, key=wordings.__getitem__), rows.table.name)
        if not (clashes := {each: cause for each in wordings if (cause := _clash(rows, id, each, index, template))}):
            continue
        strays = [(row, clashes[each]) for row in members if (each := asked[row]) in clashes and each]
        if len(strays) == 1 and len(members) >= _OUTNUMBERED:
            continue
        for row, cause in strays:
            rows.fault(row, rows.layout.fields.get("item", ""), cause)
            placed[row] = ""
    if joined := len(used) - len(groups):
        text = tr_count(
            "{n} question was known under another id, and joins that item.",
            "{n} questions were known under other ids, and join those items.",
            joined,
        )
        rows.notes.append(Note(text, _trust_ids()))
    return placed


def _trust_ids() -> Remedy:
    return Remedy.of(tr("Go by the ids"), "match", "id")


def _by_text(rows: RowReader, ids: Cells | None, asked: list[Asked | None], index: QuestionIndex) -> Cells:
    found: dict[Asked | None, str] = {None: ""}
    for row, each in enumerate(asked):
        own = "" if ids is None else ids[row]
        if each is not None and each not in found:
            known = index.with_text(each, rows.table.name)
            found[each] = known[0] if known else own if own and own not in index.known else _made_id(each)
            index.add(found[each], each, rows.table.name)
        if own and each is not None and own not in index.known:
            index.aliases[own] = found[each]
    return cells_of(map(found.__getitem__, asked))


def _made_id(asked: Asked) -> str:
    return MADE_ID + content_id(asked.key[0][1] if len(asked.key) == 1 else asked.key)


def _numbers_rows(rows: RowReader, ids: Cells, columns: Sequence[AnswerColumn]) -> bool:
    """Whether each id is one system's or one rater's row, so that a question stands under several."""
    if rows.layout.mapping.match == "id" or len(columns) > 1:
        return False
    systems: dict[str, str] = {}
    if any(systems.setdefault(id, system) != system for id, system in zip(ids, columns[0].systems, strict=True)):
        return False
    rater = rows.layout.fields.get("annotator")
    whose = zip(columns[0].systems, rows.table.names(rater) if rater else rows.constant(""), strict=True)
    by_text: dict[QuestionKey, dict[tuple[str, str], set[str]]] = {}
    for id, asked, who in zip(ids, columns[0].asked, whose, strict=True):
        if asked is not None:
            by_text.setdefault(asked.key, {}).setdefault(who, set()).add(id)
    shared = sum(
        all(len(each) == 1 for each in by_whom.values()) and len(set().union(*by_whom.values())) > 1
        for by_whom in by_text.values()
    )
    if 2 * shared <= len(by_text):
        return False
    text = tr("The ids differ between the rows of one question, so the rows were matched by their questions.")
    rows.notes.append(Note(text, _trust_ids()))
    return True


def _twin(
    rows: RowReader, members: list[int], columns: Sequence[AnswerColumn], index: QuestionIndex, used: set[str]
) -> str | None:
    """The item of another file that asks the same, if these rows can join it without replacing an answer."""
    asked = columns[0].asked[members[0]]
    if rows.layout.mapping.match == "id" or asked is None:
        return None
    if not (twins := [id for id in index.with_text(asked, rows.table.name) if id not in used]):
        return None
    replies = [(each.systems[row], each.replies[row]) for each in columns for row in members if each.systems[row]]
    for id in twins:
        if not (replies or id.startswith(MADE_ID)):
            continue
        if not any(index.has_other_answer(id, system, reply) for system, reply in replies):
            return id
    return None


def _clash(rows: RowReader, id: str, asked: Asked, index: QuestionIndex, template: set[str]) -> Note | None:
    """Why a row cannot be about the item whose id it has, if it cannot."""
    known, mapping = index.known[id], rows.layout.mapping
    if known.asked is asked or known.asked.user_key == asked.user_key or mapping.match == "id":
        return None
    if mapping.name and known.place == rows.table.name:  # a program's ids hold within its own file
        return None
    related = _are_related(known.asked, asked, template) or (index.may_reword and not known.place)
    elsewhere = known.place != rows.table.name and index.with_text(asked, rows.table.name)
    if related and not elsewhere:
        return None
    cause = tr(
        "the id “{item}” belongs to another question in {place}: “{question}”",
        item=cells.quoted(id),
        place=known.place or tr("the project"),
        question=cells.quoted(known.asked.given.prompt),
    )
    return Note(cause, Remedy.of(tr("Match by question"), "match", "question"), _trust_ids())


def _are_related(first: Asked, second: Asked, template: set[str]) -> bool:
    ours, theirs = _words(first) - template, _words(second) - template
    return len(ours & theirs) >= _RELATED * min(len(ours), len(theirs))


@lru_cache(maxsize=4)
def _words(asked: Asked) -> set[str]:
    return set(_WORD.findall(" ".join(text for _, text in asked.user_key).casefold()))


def _template(asked: list[Asked | None]) -> set[str]:
    """Words that all of a file's questions have, which therefore make no two of them related."""
    sample = list({each.user_key: each for each in asked[: 100 * _TEMPLATE_SAMPLE] if each}.values())[:_TEMPLATE_SAMPLE]
    return set.intersection(*map(_words, sample)) if len(sample) > 2 else set()


def take_known_wording(rows: RowReader, items: Cells, columns: Sequence[AnswerColumn], index: QuestionIndex) -> None:
    """A row gets its item's question where it has none, or where its own differs only in white space."""
    fields = rows.layout.fields
    earlier = rows.table.columns[fields["earlier_replies"]] if "earlier_replies" in fields else rows.constant(None)
    exact = rows.layout.mapping.match == "id"
    changed: dict[tuple[Asked, Asked], Asked] = {}
    for column in columns:
        for row, (item, asked) in enumerate(zip(items.tolist(), column.asked, strict=True)):
            if (known := index.known.get(item)) is None or known.asked is asked or not rows.good[row]:
                continue
            if asked is None:
                column.asked[row] = _with_replies(known.asked, earlier[row])
            elif not exact:
                if (asked, known.asked) not in changed:
                    changed[asked, known.asked] = _worded_like(asked, known.asked, fields)
                column.asked[row] = changed[asked, known.asked]


def _worded_like(asked: Asked, known: Asked, fields: Mapping[str, str]) -> Asked:
    """A file that says nothing of passages or tools leaves them as they are."""
    given = Given(
        turns=known.given.turns if asked.key == known.key else asked.given.turns,
        passages=asked.given.passages or (() if "passages" in fields else known.given.passages),
        tools=asked.given.tools or (() if "tools" in fields else known.given.tools),
    )
    return known if (given, asked.images) == (known.given, known.images) else Asked.of(given, asked.images)


def _with_replies(asked: Asked, replies: object) -> Asked:
    """A later turn's question, with what this system replied to the earlier ones."""
    if not isinstance(replies, list) or not replies:
        return asked
    waiting, turns = [Output.written(as_text(each)) for each in replies], []
    for turn in asked.given.turns:
        if turn.role != "assistant":
            turns.append(turn)
        if turn.role == "user" and waiting and turn is not asked.given.turns[-1]:
            reply = waiting.pop(0)
            turns.append(Turn(role="assistant", text=reply.text, steps=reply.steps))
    return Asked.of(asked.given.model_copy(update={"turns": tuple(turns)}), asked.images)


def fault_unknown_ids(rows: RowReader, items: Cells, index: QuestionIndex) -> None:
    """For a table of answers that has no questions of its own."""
    unknown = np.array([item not in index.known for item in items.tolist()], dtype=bool) & rows.good
    column = rows.layout.fields.get("item", "")
    if unknown.any() and unknown.sum() == rows.good.sum():
        remedies = [Remedy.of(tr("Choose the column of questions"), "map", "prompt=", blank="COLUMN")]
        if work := next((kind for kind in rows.layout.kinds if kind in ("ratings", "votes")), None):
            remedies.insert(0, Remedy.of(tr("Leave the answers out"), "what", work))
        cause = tr(
            "no question is known for these ids, such as “{item}”; import the questions first, or with this file",
            item=cells.quoted(items[unknown][0]),
        )
        rows.ask(column, cause, *remedies)
        rows.good[:] = False
        return
    for row in np.flatnonzero(unknown).tolist():
        rows.fault(row, column, tr("no question has the id “{item}”", item=cells.quoted(items[row])))
