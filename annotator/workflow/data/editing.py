"""Editing a question, reference, category or answer in place, and reading its earlier texts."""

from dataclasses import astuple, dataclass, replace
from typing import TypeVar

from annotator.domain.content import Answer, Item
from annotator.domain.events import LEAD, Event
from annotator.domain.transcript import Turn
from annotator.domain.versions import AnswerVersion, Change, ItemVersion, TextVersion
from annotator.errors import AnnotatorError, Remedy
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.project.ledger import answers_in_use

V = TypeVar("V", bound=TextVersion)


@dataclass(frozen=True)
class Wording:
    """The parts that can be edited. In an edit, None leaves a part as it is."""

    question: str | None = None
    reference: str | None = None
    category: str | None = None
    answer: str | None = None
    """The final text. The other steps of a transcript are changed by importing it again."""

    @property
    def in_words(self) -> str:
        """The parts that are set, each under its name."""
        names = (tr("Question"), tr("Reference answer"), tr("Category"), tr("Answer"))
        return "\n\n".join(f"{name}\n{text}" for name, text in zip(names, astuple(self), strict=True) if text)


@dataclass(frozen=True)
class Editable:
    wording: Wording
    answer_in_use: bool
    item_in_use: bool
    """Whether any answer to it is rated or assigned."""


@dataclass(frozen=True)
class EarlierText:
    at: float
    """0 for the text that a project of format 1 held."""
    wording: Wording
    """Either the item's parts or the answer."""
    how: str
    in_force: bool


def answer_named(project: Project, item: str, system: str) -> str:
    """Its key. It may be removed."""
    key, answers = project.content.key_of(item, system), project.answer_index
    if not answers.knows(key) or answers[key].absent == "undone" or answers[key].is_calibration:
        raise AnnotatorError(tr("The project has no answer of “{system}” to item “{item}”.", system=system, item=item))
    return key


def editable(project: Project, item_id: str, key: str = "") -> Editable:
    item, answer = _found(project, item_id, key)
    used = {each for each in answers_in_use(project) if project.answer_index[each].item == item_id}
    wording = Wording(item.question_for(answer).prompt, item.reference, item.category, answer.text if answer else None)
    return Editable(wording, key in used, bool(used))


def edit_texts(project: Project, item_id: str, key: str, edit: Wording, change: Change | None = None) -> bool:
    """Gives whether anything changed. Text that is rated or assigned changes only if `change` says how."""
    with project.transaction():
        (item, answer), state = _found(project, item_id, key), editable(project, item_id, key)
        new_item, new_answer = _edited(item, answer, edit)
        in_use = (new_item != item and state.item_in_use) or (new_answer != answer and state.answer_in_use)
        if in_use and change is None:
            raise AnnotatorError(
                tr("This text is rated or assigned. Say what the change means for the work on it."),
                Remedy.of(tr("Wording only: keep the work"), "change", "wording"),
                Remedy.of(tr("New meaning: set the work aside"), "change", "meaning"),
            )
        # What was known only from imported scores gets its first text here, and no import holds that.
        if new_item != item:
            project.content.put_items([new_item], change or "meaning", edited=bool(item.turns))
        if answer and new_answer and new_answer != answer:
            project.content.put_answers([new_answer], change or "meaning", edited=answer.text is not None)
    return (new_item, new_answer) != (item, answer)


def earlier_texts(project: Project, item_id: str, key: str = "") -> list[EarlierText]:
    """Every text that the answer and its item have had, newest first."""
    item, answer = _found(project, item_id, key)
    found, texts = [], project.content.texts
    for event, version, how in _versions(project, ItemVersion, item_id):
        old = texts.read(Item, [version.digest], id=item_id)[version.digest]
        found.append(EarlierText(event.at, Wording(old.prompt, old.reference, old.category), how, old == item))
    if answer:
        for event, said, how in _versions(project, AnswerVersion, key):
            before = texts.read(Answer, [said.digest], item=item_id, system=answer.system)[said.digest]
            wording = Wording(question=item.question_for(before).prompt if before.turns else None, answer=before.text)
            found.append(EarlierText(event.at, wording, how, before == answer))
    return sorted(found, key=lambda each: each.at)[::-1]


def _versions(project: Project, record: type[V], subject: str) -> list[tuple[Event, V, str]]:
    """Without the imports that only brought the same text again."""
    versions: list[tuple[Event, V, str]] = []
    is_undone = project.events.undone_test(LEAD)
    for event, version in project.history(record, subject, with_undone=True):
        if not versions:
            how = tr("First text")
        elif (last := versions[-1][1].digest) == version.digest:
            continue
        else:
            how = tr("Wording changed") if last in version.same_meaning else tr("Meaning changed")
        versions.append((event, version, tr("{what} (undone)", what=how) if is_undone(event) else how))
    return versions


def _found(project: Project, item_id: str, key: str) -> tuple[Item, Answer | None]:
    if item_id not in project.content.item_ids():
        raise AnnotatorError(tr("No item in this project has the id “{id}”.", id=item_id))
    return project.content.item(item_id), project.content.answer(key) if key else None


def _edited(item: Item, answer: Answer | None, edit: Wording) -> tuple[Item, Answer | None]:
    if edit.reference is not None:
        item = item.model_copy(update={"reference": edit.reference})
    if edit.category is not None:
        item = item.model_copy(update={"category": edit.category.strip()})
    if edit.question is not None and edit.question != item.question_for(answer).prompt:
        if not edit.question.strip():
            raise AnnotatorError(tr("A question cannot be empty."))
        if answer and answer.turns:
            answer = replace(answer, turns=_asking(answer.turns, edit.question))
        else:
            item = item.model_copy(update={"turns": _asking(item.turns, edit.question)})
    if edit.answer is not None:
        if answer is None:
            raise AnnotatorError(
                tr("Name the system whose answer is to change."),
                Remedy.of(tr("Name the system"), "system", blank="NAME"),
            )
        if not item.question_for(answer).prompt:
            raise AnnotatorError(tr("An answer needs a question."))
        answer = answer.with_output(answer.output.with_text(edit.answer))
    return item, answer


def _asking(turns: tuple[Turn, ...], question: str) -> tuple[Turn, ...]:
    """With these words in the last user turn."""
    if (last := max((at for at, turn in enumerate(turns) if turn.role == "user"), default=None)) is None:
        return (*turns, Turn(role="user", text=question))
    return (*turns[:last], turns[last].with_text(question), *turns[last + 1 :])
