"""Edits that did not know of each other. All are kept, and one is in force until the lead settles on one."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from annotator.domain.actions import Undo
from annotator.domain.base import content_id, localized
from annotator.domain.content import Answer, Item
from annotator.domain.events import LEAD, Event, Record
from annotator.domain.gate import VERDICT_NAMES
from annotator.domain.names import KindOfRater, Renaming
from annotator.domain.records import (
    Assignment,
    Batch,
    CurrentCalibration,
    CurrentRubric,
    Decision,
)
from annotator.domain.registry import RECORDS
from annotator.domain.standing_work import labels_in, standing_work
from annotator.domain.subjects import WorkSlot
from annotator.domain.versions import AnswerVersion, ItemVersion, RemovedAnswer, TextVersion
from annotator.domain.work import Flag, OutsideWork, Response, sides
from annotator.errors import AnnotatorError
from annotator.i18n import marked, tr, tr_count
from annotator.store.blinding import pack_owner
from annotator.store.events import Entry
from annotator.store.project import Project
from annotator.workflow.project.rubric import current_rubric, rubric_history

_DESCRIPTION_LENGTH = 300
_SHARED_CONTEXT = 30
_TOPICS = {
    "settings": marked("Hidden checks and settings"),
    "rubric": marked("Rubric"),
    "calibration": marked("Calibration set"),
    "gate": marked("The gate"),
    "person": marked("Annotator"),
    "exclusion": marked("Left out"),
    "clearance": marked("Trial"),
    "assignment": marked("Assigned"),
    "system_names": marked("Names to mask"),
    "send_back": marked("Sent back"),
    "drop": marked("Dropped item"),
    "arena_system": marked("System"),
    "arena_policy": marked("Arena policy"),
    "judge_template": marked("Templates"),
    "judge": marked("Judge"),
    "renamed_person": marked("Annotator"),
    "renamed_system": marked("System"),
    "rater_kind": marked("Person or judge"),
    "batch": marked("Batch"),
    "undo": marked("Undo"),
}


@dataclass(frozen=True)
class Choice:
    id: str
    at: float
    """By the clock of the machine that wrote it."""
    text: str
    in_force: bool


@dataclass(frozen=True)
class Conflict:
    id: str
    who: str
    about: str
    unit: str
    """The answer or pair, where it is about one."""
    answers: tuple[tuple[str, str], ...]
    """The unit's, as (item, system)."""
    choices: tuple[Choice, ...]


def conflict_count(project: Project) -> int:
    return len(_contested(project))


def conflicts(project: Project) -> list[Conflict]:
    found, known = [], project.answer_index
    for id, heads in _contested(project).items():
        first = heads[0]
        unit = _unit_of(project, first)
        answers = tuple((known[key].item, known[key].system) for key in sides(unit) if key)
        item = first.subject if first.kind == ItemVersion.kind else answers and answers[0][0]
        about = tr("item {id}", id=item) if item else _topic(project, first)
        choices = tuple(
            Choice(head.id, head.at, text, head is heads[-1])
            for head, text in zip(heads, _choices_described(project, heads), strict=True)
        )
        found.append(Conflict(id, project.people.name(first.actor) or tr("The lead"), about, unit, answers, choices))
    return found


def settle(project: Project, conflict_id: str, choice_id: str) -> None:
    """Put one choice in force in place of all. An annotator gets the outcome with their next pack."""
    with project.transaction():
        heads = _contested(project).get(conflict_id, [])
        if (chosen := next((head for head in heads if head.id == choice_id), None)) is None:
            raise AnnotatorError(tr("That conflict is already settled, or has no such choice."))
        entry = Entry(chosen.subject, _settled(chosen, heads), time.time(), chosen.seconds, chosen.text_digest)
        if chosen.kind == OutsideWork.kind:
            entry = _beside_other_scores(project, entry, chosen, heads)
        project.events.append_all(chosen.kind, chosen.actor, [entry])
        if chosen.actor == LEAD:
            project.derive()


def _settled(chosen: Event, heads: Sequence[Event]) -> str:
    """Choosing a text is an edit: it does not keep an answer whose imports are all undone."""
    if not isinstance(version := _record(chosen), TextVersion):
        return chosen.body
    versions = (each for head in heads if isinstance(each := _record(head), TextVersion))
    same = {digest for each in versions if each.digest == version.digest for digest in each.same_meaning}
    return version.model_copy(update={"edited": True, "same_meaning": tuple(sorted(same))}).to_json()


def _beside_other_scores(project: Project, entry: Entry, chosen: Event, heads: Sequence[Event]) -> Entry:
    """Imported scores on dimensions that the chosen one lacks stay as they are."""
    work = OutsideWork.model_validate_json(chosen.body)
    wider = [head for head, each in _outside(heads) if not labels_in(each).keys() <= labels_in(work).keys()]
    body = work.model_copy(update={"follows": project.events.lineage(wider)}).to_json()
    return entry._replace(body=body, at=chosen.at, beside={head.id for head in wider})


def set_aside(project: Project) -> list[str]:
    """Records that arrived with the id of another, described. Only a file that was altered can bring one."""
    return [
        f"{event.actor or tr('The lead')} · {event.id}: {_described(project, event)}"
        for event in project.events.set_aside()
    ]


def _contested(project: Project) -> dict[str, list[Event]]:
    """A trial taken twice counts by the worse, and a judge's replies are only a record, so neither needs settling."""
    return {
        content_id(first.kind, first.actor, first.subject): heads
        for heads in project.events.conflicts([kind for kind, record in RECORDS.items() if record.can_clash])
        if (first := heads[0]).actor == LEAD or first.kind in (Response.kind, Flag.kind, OutsideWork.kind)
        if _differ(project, heads)
    }


def _differ(project: Project, heads: Sequence[Event]) -> bool:
    """Whether heads that are not the very same differ in what matters."""
    first = heads[0]
    if first.kind == OutsideWork.kind:
        return any(each.contested for each in standing_work(_outside(heads)))
    if first.kind == AnswerVersion.kind and project.answer_index[first.subject].absent == "undone":
        return False
    if first.kind == ItemVersion.kind and first.subject not in project.cached(_item_ids):
        return False
    digests = {each.digest for head in heads if isinstance(each := _record(head), TextVersion)}
    return len(digests) != 1


def _item_ids(project: Project) -> set[str]:
    return project.content.item_ids()


def _outside(heads: Sequence[Event]) -> list[tuple[Event, OutsideWork]]:
    return [(head, OutsideWork.model_validate_json(head.body)) for head in heads]


def _record(event: Event) -> Record:
    return RECORDS[event.kind].model_validate_json(event.body)


def _unit_of(project: Project, event: Event) -> str:
    if event.kind in (Response.kind, Flag.kind):
        return project.blinding.unblind(pack_owner(event.actor), [event.subject]).get(event.subject, ("",))[0]
    if event.kind == OutsideWork.kind:
        return WorkSlot.parse(event.subject).unit
    return event.subject if issubclass(RECORDS[event.kind], Decision | AnswerVersion | RemovedAnswer) else ""


def _topic(project: Project, event: Event) -> str:
    name = project.named_in(RECORDS[event.kind], event.subject)
    if name is None and event.kind not in (Undo.kind, Batch.kind):
        name = event.subject
    return " · ".join(filter(None, [tr(_TOPICS.get(event.kind, event.kind)), name]))


def _choices_described(project: Project, heads: Sequence[Event]) -> list[str]:
    """Long texts often begin alike, so each is shown from shortly before the place where they part."""
    versions = [each for head in heads if isinstance(each := _record(head), TextVersion)]
    if not versions:
        return [_described(project, head) for head in heads]
    texts = [" ".join(" · ".join(_texts_of(project, each)).split()) for each in versions]
    parting = next((at for at, letters in enumerate(zip_longest(*texts)) if len(set(letters)) > 1), 0)
    start = max(0, parting - _SHARED_CONTEXT)
    return [("…" if start else "") + text[start : start + _DESCRIPTION_LENGTH] for text in texts]


def _texts_of(project: Project, version: TextVersion) -> Iterable[str]:
    if isinstance(version, AnswerVersion):
        answer = project.content.texts.read(Answer, [version.digest], item="", system="")[version.digest]
        return [*(turn.text for turn in answer.turns), *answer.output.texts().values()]
    item = project.content.texts.read(Item, [version.digest], id="")[version.digest]
    return filter(None, [*item.texts().values(), *item.facts.values()])


def _state_described(record: Record) -> str:
    match record:
        case Renaming():
            return record.name
        case Undo():
            return tr("Undone") if record.undone else tr("Redone")
        case RemovedAnswer():
            return tr("Removed") if record.removed else tr("Restored")
        case KindOfRater():
            return tr("Judge") if record.judge else tr("Person")
        case Flag():
            return tr("Flagged: {note}", note=record.note) if record.raised else tr("Not flagged")
    return ""


def _described(project: Project, event: Event) -> str:
    record = _record(event)
    if state := _state_described(record):
        return state
    if isinstance(record, Assignment):
        return tr_count("{n} answer", "{n} answers", len(record.units))
    if isinstance(record, CurrentCalibration) and (chosen := record.calibration):
        return tr_count("{name}: {n} example.", "{name}: {n} examples.", len(chosen.examples), name=chosen.name)
    if isinstance(record, CurrentRubric) and (
        entry := {each.id: each for each in rubric_history(project)}.get(record.version)
    ):
        title = tr("{name} · version {number}", name=localized(entry.version.rubric.name), number=entry.number)
        return " · ".join(filter(None, [title, entry.version.note]))
    if not isinstance(record, Response | OutsideWork | Decision):
        text = ", ".join(
            f"{key}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in json.loads(record.to_brief_json()).items()
        )
        return text[:_DESCRIPTION_LENGTH] or tr("The defaults")
    dimensions = current_rubric(project).by_key
    parts = [
        f"{dimensions[key].label} {dimensions[key].show(score)}" if key in dimensions else f"{key} {score}"
        for key, score in record.scores.items()
    ]
    if record.verdict:
        parts.append(tr(VERDICT_NAMES[record.verdict]))
    if not isinstance(record, Decision) and (record.marks or (isinstance(record, OutsideWork) and record.marking)):
        parts.append(tr_count("{n} mark", "{n} marks", len(record.marks)))
    if isinstance(record, Response) and record.skipped:
        parts.append(tr("Skipped: {reason}", reason=record.skipped))
    remark = record.reason if isinstance(record, Decision) else record.comment
    return " · ".join(filter(None, [tr(", ").join(parts) or tr("Taken back"), remark]))
