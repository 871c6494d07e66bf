"""An action in plain words, worked out from the events that it wrote."""

from collections.abc import Callable, Collection
from typing import TypeVar

from annotator.domain.actions import ActionRecord, ImportRecord, Undo
from annotator.domain.events import LEAD, Event, Record
from annotator.domain.judges import Judge, Reply
from annotator.domain.names import KindOfRater, RenamedPerson, RenamedSystem, Renaming
from annotator.domain.records import (
    Acceptance,
    Adjudication,
    Assignment,
    Batch,
    Clearance,
    Drop,
    Exclusion,
    PackWritten,
    Person,
    SendBack,
)
from annotator.domain.versions import AnswerVersion, ItemVersion, RemovedAnswer, TextVersion
from annotator.domain.work import sides
from annotator.i18n import marked, tr, tr_count
from annotator.store.project import Project
from annotator.workflow.data.imports import PastImport

R = TypeVar("R", bound=Record)

_NAMES_SHOWN = 3
_PLAIN = {
    "rubric": marked("Changed the rubric"),
    "calibration": marked("Changed the calibration set"),
    "gate": marked("Changed the gate"),
    "hidden_gold": marked("Changed the hidden gold"),
    "spot_check": marked("Made a spot check"),
    "system_names": marked("Changed the names to mask"),
    "hidden_phrases": marked("Changed the phrases to mask"),
    "arena_system": marked("Changed a system's entry in the arena"),
    "arena_policy": marked("Changed the arena policy"),
    "judge_template": marked("Changed a judge's template"),
    "settings": marked("Changed the settings"),
}
_SETTLING = {"response", "flag", "outside"}


def describe_action(project: Project, id: str, kinds: Collection[str]) -> str:
    """An action may write several kinds of record. It is described by the first here that it wrote."""
    action = _Written(project, id)
    for kind, describe in _DESCRIBERS.items():
        if kind in kinds and (text := describe(action)):
            return text
    if not _SETTLING.isdisjoint(kinds):
        return tr("Settled a conflict")
    return tr(next((text for kind, text in _PLAIN.items() if kind in kinds), marked("Changed the project")))


def describe_step(project: Project, id: str, kinds: Collection[str]) -> str:
    """For use after "Undo" or "Undid", where a step that was itself an undo needs other words."""
    undos = _Written(project, id).records(Undo)
    if len(undos) != 1:
        return describe_action(project, id, kinds)
    [(event, undo)] = undos
    what = _what_was_turned(project, event)
    return tr("Took back “{what}”", what=what) if undo.undone else tr("Brought back “{what}”", what=what)


def _what_was_turned(project: Project, undo: Event) -> str:
    return describe_action(project, undo.subject, set(_Written(project, undo.subject).kinds) - {Undo.kind})


class _Written:
    def __init__(self, project: Project, id: str) -> None:
        self.project, self.id = project, id

    def records(self, record: type[R]) -> list[tuple[Event, R]]:
        events = self.project.events.of_action(self.id, record.kind)
        return [(event, record.model_validate_json(event.body)) for event in events]

    def names(self, record: type[Record]) -> str:
        """The people or systems that its records of this kind are about."""
        subjects = (event.subject for event in self.project.events.of_action(self.id, record.kind))
        return _listed([self.project.named_in(record, subject) or tr("Public voters") for subject in subjects])

    def replaced(self, event: Event, record: type[R]) -> R | None:
        earlier = self.project.events.by_id(LEAD, event.replaces.split()[-1]) if event.replaces else None
        return record.model_validate_json(earlier.body) if earlier else None

    @property
    def kinds(self) -> tuple[str, ...]:
        return found.kinds if (found := self.project.get(ActionRecord, self.id)) else ()


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    shown = tr(", ").join(names[:_NAMES_SHOWN])
    more = len(names) - _NAMES_SHOWN
    return tr("{names} and {n} more", names=shown, n=f"{more:,}") if more > 0 else shown


def _undid(action: _Written) -> str:
    (event, undo), *others = action.records(Undo)
    if others:
        count = len(others) + 1
        undid, redid = (
            tr_count("Undid {n} step", "Undid {n} steps", count),
            tr_count("Redid {n} step", "Redid {n} steps", count),
        )
        return undid if undo.undone else redid
    what = _what_was_turned(action.project, event)
    return tr("Undid: {what}", what=what) if undo.undone else tr("Redid: {what}", what=what)


def _imported(action: _Written) -> str:
    event, record = action.records(ImportRecord)[0]
    past = PastImport(action.id, event.at, record, undone=False)
    return tr("Imported {files} ({what})", files=past.files, what=past.brought)


def _wrote_packs(action: _Written) -> str:
    names = [action.project.people.name(pack.annotator) for _, pack in action.records(PackWritten)]
    return tr("Wrote packs for {names}", names=_listed([name or tr("Public voters") for name in names]))


def _renamed(action: _Written, record: type[Renaming]) -> str:
    written = action.records(record)
    changes = [(was.name if (was := action.replaced(event, record)) else event.subject, now) for event, now in written]
    old, renaming = next(((old, now) for old, now in changes if old != now.name), changes[0])
    if renaming.joined or any(old == now.name for old, now in changes):
        return tr("Joined “{old}” with “{new}”", old=old, new=renaming.name)
    return tr("Renamed “{old}” to “{new}”", old=old, new=renaming.name)


def _changed_kind(action: _Written) -> str:
    name, chosen = action.names(KindOfRater), action.records(KindOfRater)[0][1]
    return tr("Counted {name} as a judge", name=name) if chosen.judge else tr("Counted {name} as a person", name=name)


def _batch(action: _Written) -> str:
    batch = action.records(Batch)[0][1]
    if batch.cancelled:
        return tr("Cancelled {batch}", batch=batch.name)
    return tr("Assigned {batch} to {names}", batch=batch.name, names=action.names(Assignment))


def _ran_judge(action: _Written) -> str:
    return tr("Ran the judge {name}", name=action.records(Judge)[0][0].subject)


def _replies(action: _Written) -> str:
    if not (answers := action.records(AnswerVersion)):
        return tr("Asked a model")
    system = action.project.systems.name(answers[0][1].system)
    return tr_count(
        "Generated {n} answer of {system}", "Generated {n} answers of {system}", len(answers), system=system
    )


def _edited(action: _Written) -> str:
    answers, items = action.records(AnswerVersion), action.records(ItemVersion)
    if len(answers) > 1 or len(items) > 1:
        return tr_count("Added {n} answer", "Added {n} answers", len(answers))
    versions: list[tuple[Event, TextVersion]] = [*answers, *items]
    if any(" " in event.replaces for event, _ in versions) and _settles(action, versions):
        return tr("Settled a conflict")
    if answers:
        system = action.project.systems.name(answers[0][1].system)
        what = tr("Edited the answer of {system} to item {item}", system=system, item=answers[0][1].item)
    else:
        what = tr("Edited item {item}", item=items[0][0].subject)
    keeps_work = all(version.same_meaning for _, version in versions)
    return tr("{what} (wording only)", what=what) if keeps_work else what


def _settles(action: _Written, versions: list[tuple[Event, TextVersion]]) -> bool:
    """Whether it only chose one of the texts that it replaced."""
    event, version = versions[0]
    earlier = (action.project.events.by_id(LEAD, id) for id in event.replaces.split())
    return any(each and type(version).model_validate_json(each.body).digest == version.digest for each in earlier)


def _removed(action: _Written) -> str:
    answers, items = action.records(RemovedAnswer), action.records(Drop)
    rows = [action.project.answer_index[event.subject] for event, _ in answers]
    parts = []
    if rows:
        systems = _listed([row.system for row in rows])
        parts.append(tr_count("{n} answer of {system}", "{n} answers of {system}", len(rows), system=systems))
    if items:
        ids = _listed([event.subject for event, _ in items])
        parts.append(tr_count("item {ids}", "items {ids}", len(items), ids=ids))
    removing = answers[0][1].removed if answers else items[0][1].dropped
    what = tr(", ").join(parts)
    return tr("Removed {what}", what=what) if removing else tr("Restored {what}", what=what)


def _decided(action: _Written) -> str:
    decisions = action.records(Adjudication)
    if len(decisions) > 1:
        return tr_count("Decided {n} dispute", "Decided {n} disputes", len(decisions))
    event, decision = decisions[0]
    item = action.project.answer_index[sides(event.subject)[0]].item
    if decision.stands:
        return tr("Decided a dispute on item {item}", item=item)
    return tr("Took back a decision on item {item}", item=item)


def _accepted(action: _Written) -> str:
    records = action.records(Acceptance)
    if records[0][1].basis:
        return tr_count("Accepted {n} merged label", "Accepted {n} merged labels", len(records))
    return tr_count("Took back {n} accepted label", "Took back {n} accepted labels", len(records))


def _sent_back(action: _Written) -> str:
    count, names = len(action.records(SendBack)), action.names(SendBack)
    return tr_count("Sent {n} answer back to {names}", "Sent {n} answers back to {names}", count, names=names)


def _left_out(action: _Written) -> str:
    names = action.names(Exclusion)
    if action.records(Exclusion)[0][1].excluded:
        return tr("Left out the work of {names}", names=names)
    return tr("Restored the work of {names}", names=names)


def _changed_people(action: _Written) -> str:
    people, names = action.records(Person), action.names(Person)
    if not people[0][1].active:
        return tr("Removed {names} from the team", names=names)
    if all(not event.replaces for event, _ in people):
        return tr("Added {names} to the team", names=names)
    return tr("Changed the details of {names}", names=names)


def _cleared(action: _Written) -> str:
    """A new calibration set writes clearances too, with no reason."""
    if not action.records(Clearance)[0][1].reason:
        return ""
    return tr("Decided on the trial of {names}", names=action.names(Clearance))


_DESCRIBERS: dict[str, Callable[[_Written], str]] = {
    Undo.kind: _undid,
    ImportRecord.kind: _imported,
    PackWritten.kind: _wrote_packs,
    RenamedSystem.kind: lambda action: _renamed(action, RenamedSystem),
    RenamedPerson.kind: lambda action: _renamed(action, RenamedPerson),
    KindOfRater.kind: _changed_kind,
    Batch.kind: _batch,
    Judge.kind: _ran_judge,
    Reply.kind: _replies,
    AnswerVersion.kind: _edited,
    ItemVersion.kind: _edited,
    RemovedAnswer.kind: _removed,
    Drop.kind: _removed,
    Adjudication.kind: _decided,
    Acceptance.kind: _accepted,
    SendBack.kind: _sent_back,
    Exclusion.kind: _left_out,
    Person.kind: _changed_people,
    Assignment.kind: lambda action: tr("Reassigned the work of {names}", names=action.names(Assignment)),
    Clearance.kind: _cleared,
}
