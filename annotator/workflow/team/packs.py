"""Writing one blind pack for each annotator."""

import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from annotator.domain.base import Mode
from annotator.domain.pack import PackHeader
from annotator.domain.records import PackWritten
from annotator.domain.training import Training
from annotator.domain.work import ANNOTATOR_RECORDS
from annotator.errors import AnnotatorError, Note, Remedy
from annotator.formats.atomic import make_folder
from annotator.formats.exchange.event_table import EventTable, documents_named
from annotator.formats.exchange.pack import PACK_SUFFIX, PackContents, write_pack
from annotator.formats.exchange.task_lines import ShownTexts
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.store.blinding import PUBLIC
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import has_trials, training_for
from annotator.workflow.project.codes import code_of, note_sealed, return_key, seal_for, signing_seed
from annotator.workflow.project.people import folder_names, known_person
from annotator.workflow.project.settings import change_settings
from annotator.workflow.project.shared_folder import SharedPlace
from annotator.workflow.project.stored_marks import edits_in_packs
from annotator.workflow.team.exposure import remove_exposed_packs
from annotator.workflow.team.masking import project_masker, self_naming
from annotator.workflow.team.pack_needs import briefing_for, modes_of, pack_fingerprint, pack_owners
from annotator.workflow.team.pack_order import Lots, mix_in_checks, slots_of
from annotator.workflow.team.pack_tasks import PackTasks, task_ids


@dataclass(frozen=True)
class WrittenPack:
    annotator: str
    """Empty for the open pack."""
    path: Path
    tasks: int


@dataclass(frozen=True)
class Packs:
    written: tuple[WrittenPack, ...]
    warnings: tuple[str, ...]


def write_packs(
    project: Project,
    folder: Path,
    names: Sequence[str] | None = None,
    progress: Progress = no_progress,
    *,
    mask: bool | None = None,
) -> Packs:
    """Write FOLDER/<annotator>/*.annopack for these people, or for everyone active and the open pack. Then back up.

    `mask` changes the project's setting first.
    """
    with project.backed_up_action(), closing(ShownTexts()) as texts:
        return _write_packs(project, folder, names, progress, mask, texts)


def _write_packs(
    project: Project,
    folder: Path,
    names: Sequence[str] | None,
    progress: Progress,
    mask: bool | None,
    texts: ShownTexts,
) -> Packs:
    for name in names or ():
        if name != PUBLIC:
            known_person(project, name)
    if not (chosen := list(pack_owners(project) if names is None else names)):
        raise AnnotatorError(tr("There is no one to write a pack for. Assign work first."))
    for name in chosen:
        _require_fitting_trials(project, name)
    earlier_packs = SharedPlace.of(project, folder).look().of_kind(PACK_SUFFIX)
    folders = folder_names(project)
    for name in chosen:
        make_folder(folder / folders[name])
    with project.transaction():
        if mask is not None:
            change_settings(project, mask_names=mask)
        lots = {name: Lots(project, name) for name in chosen}
        mix_in_checks(project, lots)
        slots = {name: slots_of(project, name, lots.pop(name)) for name in chosen}
        trainings = {mode: project.keep_document(each) for mode, each in project.cached(_trainings).items()}
        ids = {name: task_ids(project, name, slots[name]) for name in chosen}
    seed, written, records = signing_seed(project), [], {}
    masker, known = project_masker(project), set(edits_in_packs(project))
    try:
        tasks = PackTasks(project, masker, texts, progress, sum(map(len, ids.values())))
        for name in chosen:
            header = _header(project, name, folders[name])
            path = folder / header.folder / f"{header.folder}-{len(header.follows) + 1:03}-{header.id[:6]}{PACK_SUFFIX}"
            lines = tasks.lines(name, slots[name], ids[name])
            contents, code = _contents(project, name, trainings, len(ids[name])), code_of(project, name)
            write_pack(path, header, contents, lines, project.image, code=code, signing_seed=seed)
            edits = {key: each for key, each in masker.applied.items() if key not in known}
            known.update(edits)
            records[header.id] = PackWritten(
                annotator=header.annotator, fingerprint=pack_fingerprint(project, name), edits=edits
            )
            written.append(WrittenPack(name, path, len(ids[name])))
        warnings = _warnings(project)
    finally:
        # Those already written may be in use, so later packs must know of them even after a failure.
        with project.transaction():
            project.record_all(records)
            for each in written:
                note_sealed(project, each.annotator)
        left_behind = remove_exposed_packs(project, earlier_packs, [each.annotator for each in written])
    return Packs(tuple(written), (*warnings, *left_behind))


def _warnings(project: Project) -> tuple[str, ...]:
    if project.settings.mask_names or not (found := self_naming(project)):
        return ()
    text = tr_count(
        "{n} answer names its own system, as in “{excerpt}”. Masking is off, so annotators will see that.",
        "{n} answers name their own system, as in “{excerpt}”. Masking is off, so annotators will see that.",
        len(found),
        excerpt=found[0].excerpt,
    )
    return (Note(text, Remedy.of(tr("Turn masking on"), "mask")),)


def _trainings(project: Project) -> dict[Mode, Training]:
    return {mode: training for mode in get_args(Mode) if (training := training_for(project, mode))}


def _require_fitting_trials(project: Project, name: str) -> None:
    trainings = project.cached(_trainings)
    for mode in modes_of(project, name):
        if has_trials(project, mode) and not (mode in trainings and trainings[mode].forms):
            raise AnnotatorError(
                tr("The trial examples no longer fit the rubric. Review them under Calibration, or remove the set.")
            )


def _header(project: Project, name: str, folder: str) -> PackHeader:
    seal, key = seal_for(project, name), project.people.key(name)
    return PackHeader(
        id=secrets.token_hex(8),
        project=project.blinding.project_id,
        annotator=key,
        key=return_key(project, key, seal.code).hex(),
        seal=seal,
        folder=folder,
        created=time.time(),
        follows=tuple(id for id, each in project.current(PackWritten).items() if each.annotator == key),
    )


def _contents(project: Project, name: str, training_ids: Mapping[Mode, str], tasks: int) -> PackContents:
    briefing = briefing_for(project, name, training_ids)
    events = EventTable.of([] if name == PUBLIC else project.events.of(project.people.key(name), ANNOTATOR_RECORDS))
    named = {*briefing.versions, *briefing.trainings.values(), *documents_named(events.records())}
    return PackContents(briefing=briefing, documents=project.document_texts(sorted(named)), events=events, tasks=tasks)
