"""Merging another copy of the project, such as the manager's."""

import json
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from annotator.domain.events import LEAD, Event
from annotator.domain.registry import RECORDS
from annotator.domain.versions import AnswerVersion, ItemVersion, SpareAnswer, SpareItem
from annotator.errors import DamagedFileError
from annotator.formats.text import refusal
from annotator.i18n import tr
from annotator.store.database import damaged
from annotator.store.events import Union
from annotator.store.project import Project
from annotator.workflow.project.decisions import decisions_in_force
from annotator.workflow.project.ledger import ledger, stored_outside
from annotator.workflow.project.rubric import rubric_history

_EVENTS = TypeAdapter(list[Event])


@dataclass(frozen=True)
class MergedCopy:
    unions: list[Union]
    answers: int
    """How many are new, or came with another text."""


def merge_copy(project: Project, path: Path) -> MergedCopy:
    """Belongs inside the caller's transaction."""
    if path.exists() and path.samefile(project.path):
        raise refusal(path, tr("this is the project itself"))
    with Project.open(path, read_only=True) as other, other.db.snapshot():
        other.db.check()
        if other.blinding.project_id != project.blinding.project_id:
            raise refusal(path, tr("this is another project, not a copy of this one"))
        try:
            return _merge(project, other)
        except (ValueError, KeyError, TypeError, OverflowError) as error:
            raise damaged(path) from error


def _merge(project: Project, other: Project) -> MergedCopy:
    documents = other.document_texts(other.document_ids() - project.document_ids())
    if any(project.blinding.document_id(text) != id for id, text in documents.items()):
        raise ValueError("a document that this project did not write")
    project.add_documents(documents)
    for sha256 in other.image_ids() - project.image_ids():
        project.add_image(other.image(sha256))
    texts, before = project.content.texts, _versions(project)
    texts.add(other.content.texts.bodies(other.content.texts.digests() - texts.digests()).items())
    set_aside = other.events.set_aside()
    unions = []
    for actor in other.events.actors():
        events = [*other.events.of(actor), *(each for each in set_aside if each.actor == actor)]
        for kind, body in {(event.kind, event.body) for event in _EVENTS.validate_python(events, strict=True)}:
            RECORDS[kind].model_validate_json(body)
        unions.append(project.events.union(actor, events))
    if any(union.added or union.set_aside for union in unions):
        project.derive()
    _check_references(project)
    new = _versions(project) - before
    answers = {subject for kind, subject, _ in new if kind == AnswerVersion.kind}
    reworded = {subject for kind, subject, _ in new if kind == ItemVersion.kind}
    answers.update(key for key, row in project.answer_index.items() if row.item in reworded)
    return MergedCopy(unions, len(answers))


def _versions(project: Project) -> set[tuple[str, str, str]]:
    """(kind, subject, digest) of the text of each head, where a spare counts as its kind."""
    kinds = {SpareItem.kind: ItemVersion.kind, SpareAnswer.kind: AnswerVersion.kind}
    return {
        (kinds.get(kind, kind), event.subject, json.loads(event.body)["digest"])
        for kind in (*kinds, *kinds.values())
        for event in project.events.heads(kind, LEAD)
    }


def _check_references(project: Project) -> None:
    """Raise KeyError where an event names a batch, answer or document that neither copy holds."""
    try:
        book = ledger(project)
        _ = stored_outside(project), book.asked, book.wanted_in_production
    except DamagedFileError as error:  # the project was sound before
        raise KeyError from error
    assigned = (each for own in book.assignments.values() for each in own.values())
    units = {
        *(unit for id in book.batches for unit in book.wanted[id]),
        *(unit for each in assigned for unit in (*each.units, *each.gold, *each.repeats)),
        *decisions_in_force(project),
    }
    if unknown := [unit for unit in units if not book.answers.knows(unit)]:
        raise KeyError(unknown)
    rubric_history(project)
