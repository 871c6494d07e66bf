"""What an import would do to a project's items and answers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from annotator.domain.content import Answer, Item
from annotator.domain.transcript import Turn
from annotator.domain.versions import Change
from annotator.errors import Note, Problem, Remedy
from annotator.formats.read.answers import Origin
from annotator.formats.read.cells import quoted
from annotator.i18n import tr, tr_count
from annotator.store.answer_index import AnswerRow
from annotator.store.project import Project
from annotator.workflow.project.ledger import answers_in_use

FindOrigin = Callable[[str, str | None], Origin]
"""Where the files have an item, or a system's answer to it."""

_GIVEN = ("turns", "passages", "tools")
"""What a system had before it. An answer has its own where that differs from the item's."""
_DETAILS = ("reference", "category", "subcategory", "images")


@dataclass
class TextChanges:
    items: dict[Change, list[Item]] = field(default_factory=lambda: {"meaning": [], "wording": []})
    """All that the files have, changed or not, by what a change would mean for earlier work."""
    answers: dict[Change, list[Answer]] = field(default_factory=lambda: {"meaning": [], "wording": []})
    """Likewise, but for those in `known_answers`."""
    known_answers: dict[str, Answer] = field(default_factory=dict)
    """By key, those whose very text is in force."""
    spare_items: list[Item] = field(default_factory=list)
    """Those of which the files say less than the project has."""
    items_added: int = 0
    items_changed: int = 0
    answers_added: int = 0
    answers_changed: int = 0
    unchanged: int = 0
    """Answers, and questions without any, that the project already has."""
    new_systems: set[str] = field(default_factory=set)
    reworded: int = 0
    """New answers whose question is not worded as the project's item is."""
    unused_replaced: int = 0
    set_aside: set[str] = field(default_factory=set)
    """The keys of answers that are in use, and whose meaning changes."""
    still_removed: int = 0
    refused: set[tuple[str, str]] = field(default_factory=set)
    """(item, system) of answers whose text may not change. Scores beside them are about the other text."""
    problems: list[Problem] = field(default_factory=list)

    def notes(self) -> Iterator[str]:
        if self.unused_replaced:
            yield tr_count(
                "{n} answer that nobody has been given yet takes the file's text in place of the project's.",
                "{n} answers that nobody has been given yet take the files' text in place of the project's.",
                self.unused_replaced,
            )
        if self.set_aside:
            yield tr_count(
                "{n} answer that is rated or assigned changes in meaning. Work on its earlier text no longer counts, "
                "and can be sent back.",
                "{n} answers that are rated or assigned change in meaning. Work on their earlier text no longer "
                "counts, and can be sent back.",
                len(self.set_aside),
            )
        if self.reworded:
            yield tr_count(
                "{n} new answer was asked in other words than the project's item, and keeps its own question.",
                "{n} new answers were asked in other words than the project's items, and keep their own questions.",
                self.reworded,
            )
        if self.still_removed:
            yield tr_count(
                "{n} of these answers was removed from the project, and stays so until you restore it.",
                "{n} of these answers were removed from the project, and stay so until you restore them.",
                self.still_removed,
            )


def compare_texts(
    project: Project, items: Sequence[Item], answers: Sequence[Answer], origin: FindOrigin, change: Change | None
) -> TextChanges:
    """Blanks are filled and unused text is replaced. Text that is in use changes only if `change` says how."""
    comparison, by_item = _Comparison(project, items, answers, origin, change), defaultdict(list)
    for answer in answers:
        by_item[answer.item].append(answer)
    for item in items:
        comparison.add(item, by_item[item.id])
    return comparison.changes


class _Comparison:
    def __init__(
        self,
        project: Project,
        items: Sequence[Item],
        answers: Sequence[Answer],
        origin: FindOrigin,
        change: Change | None,
    ) -> None:
        self._project, self._origin, self._change = project, origin, change
        self.changes = TextChanges()
        self._items = project.content.items(project.content.item_ids().intersection(item.id for item in items))
        self._answers: dict[str, dict[str, Answer]] = defaultdict(dict)
        self._keys: dict[str, dict[str, str]] = defaultdict(dict)
        self._index = index = project.answer_index
        rows = [row for row in index.unlisted.values() if row.absent == "removed"]
        rows += index.values() if self._items else ()
        rows = [row for row in rows if row.item in self._items]
        stored = _stored_answers(project, rows, answers)
        for row in rows:
            self._answers[row.item][row.system] = stored[row.key]
            self._keys[row.item][row.system] = row.key

    @cached_property
    def _in_use(self) -> set[str]:
        return answers_in_use(self._project)

    def add(self, item: Item, theirs: Sequence[Answer]) -> None:
        changes = self.changes
        if (old := self._items.get(item.id)) is None:
            changes.items_added += 1
            changes.items[self._change or "meaning"].append(item)
            for answer in theirs:
                self._add_new(answer)
            return
        stated = item.model_copy(update={name: getattr(old, name) for name in _GIVEN if not getattr(item, name)})
        merged = _merged(old, stated, self._answers[item.id], theirs)
        if (change := self._change_of_item(old, merged)) is None:
            changes.refused |= {(item.id, each.system) for each in theirs}
            return
        own = item.model_copy(update={name: getattr(merged, name) for name in _GIVEN})
        if merged == old and merged != own and merged.turns:
            changes.spare_items.append(own)
        else:
            changes.items[change].append(merged)
        changes.items_changed += merged != old
        changes.unchanged += merged == old and not theirs
        asked_otherwise = stated != merged
        for answer in theirs:
            if asked_otherwise:
                output = None if answer.text is None else answer.output
                answer = Answer.of(merged, answer.system, output, stated.question_for(answer))
            self._add_answer(answer, old, merged)

    def _change_of_item(self, old: Item, new: Item) -> Change | None:
        """None where the lead has to say."""
        if not (column := _overwritten(old, new)):
            return "wording"
        used = self._in_use.intersection(self._keys[old.id].values())
        if used and not self._change:
            cause = tr("item “{item}” has ratings or is assigned, and the file has other text", item=quoted(old.id))
            self.changes.problems.append(self._origin(old.id, None).problem(column, _asking_how(cause)))
            return None
        if self._change == "meaning":
            self.changes.set_aside |= used
        return self._change or "meaning"

    def _add_new(self, answer: Answer) -> None:
        self.changes.answers_added += 1
        self.changes.new_systems.add(answer.system)
        self.changes.answers[self._change or "meaning"].append(answer)

    def _add_answer(self, answer: Answer, old: Item, item: Item) -> None:
        changes, before = self.changes, self._answers[item.id].get(answer.system)
        if before is None or (before.text is None and answer.text is not None):
            changes.reworded += bool(answer.turns) and _users_words(answer.turns) != _users_words(item.turns)
            self._add_new(answer)
            return
        key = self._keys[item.id][answer.system]
        changes.still_removed += key in self._index.removed
        if answer.text is None:
            changes.unchanged += 1
            if before == answer:
                changes.answers["wording"].append(answer)
        elif before is answer or before == answer:
            changes.unchanged += 1
            changes.known_answers[key] = answer
        elif before.output == answer.output and _given_to(before, old) == _given_to(answer, item):
            changes.answers_changed += 1
            changes.answers["wording"].append(answer)
        elif key in self._in_use and not self._change:
            self._refuse(answer, "prompt" if before.output == answer.output else "answer")
        else:
            changes.answers_changed += 1
            changes.answers[self._change or "meaning"].append(answer)
            changes.unused_replaced += key not in self._in_use
            if key in self._in_use and self._change == "meaning":
                changes.set_aside.add(key)

    def _refuse(self, answer: Answer, column: str) -> None:
        cause = tr(
            "the answer of “{system}” to item “{item}” has ratings or is assigned, and the file has other text",
            system=answer.system,
            item=quoted(answer.item),
        )
        self.changes.problems.append(self._origin(answer.item, answer.system).problem(column, _asking_how(cause)))
        self.changes.refused.add((answer.item, answer.system))


def _stored_answers(project: Project, rows: Sequence[AnswerRow], in_files: Sequence[Answer]) -> dict[str, Answer]:
    """By key. One that the files have under the same digest need not be read."""
    theirs = {(each.item, each.system): each for each in in_files} if rows else {}
    met = [(row, answer) for row in rows if (answer := theirs.get((row.item, row.system))) is not None]
    digests = project.content.texts.digests_of([answer for _, answer in met])
    same = {row.key: answer for (row, answer), own in zip(met, digests, strict=True) if row.digests.startswith(own)}
    return same | project.content.answers([row.key for row in rows if row.key not in same])


def _asking_how(cause: str) -> Note:
    return Note(
        cause,
        Remedy.of(tr("Wording only: keep the work"), "change", "wording"),
        Remedy.of(tr("New meaning: set the work aside"), "change", "meaning"),
    )


def _users_words(turns: Sequence[Turn]) -> list[Turn]:
    """Each system has its own earlier replies, and may have its own system prompt."""
    return [turn for turn in turns if turn.role == "user"]


def _given_to(answer: Answer, item: Item) -> list[object]:
    question = item.question_for(answer)
    return [getattr(question, name) for name in _GIVEN]


def _merged(old: Item, new: Item, ours: dict[str, Answer], theirs: Sequence[Answer]) -> Item:
    """A file that says nothing of a detail leaves it as it is."""
    written = {system: each for system, each in ours.items() if each.text is not None}
    in_file = {each.system: each for each in theirs}
    # Systems may be asked in different words, so some of an item's answers cannot reword it for the others.
    reworded = (
        any(getattr(new, name) != getattr(old, name) for name in _GIVEN)
        and in_file.keys() >= written.keys()
        and any(_given_to(in_file[system], new) != _given_to(each, old) for system, each in written.items())
    )
    asked = new if reworded or not written or not theirs else old
    details = {name: getattr(new, name) or getattr(old, name) for name in _DETAILS}
    return Item(id=old.id, fields=old.fields | new.fields, **{name: getattr(asked, name) for name in _GIVEN}, **details)


def _overwritten(old: Item, new: Item) -> str:
    """The first thing that was set and would change."""
    values = [(name, getattr(old, name), getattr(new, name)) for name in (*_GIVEN, *_DETAILS)]
    values += [(name, value, new.fields[name]) for name, value in old.fields.items()]
    first = next((name for name, before, after in values if before and before != after), "")
    return "prompt" if first == "turns" else first
