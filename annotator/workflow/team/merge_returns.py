"""Merging returns, and other copies of the project: a set union in one transaction."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import get_args

from annotator.domain.base import Mode
from annotator.domain.work import Flag, Response, is_public_voter
from annotator.errors import AnnotatorError, Cancelled, SaveError
from annotator.formats.exchange.pack import PACK_SUFFIX
from annotator.formats.exchange.returns import RETURN_SUFFIX, Return, claimed_code, read_return
from annotator.formats.text import refusal
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.store.blinding import pack_owner
from annotator.store.events import Union
from annotator.store.project import PROJECT_SUFFIX, Project
from annotator.store.waiting import WaitingSource
from annotator.workflow.project.codes import note_code, receiving_seed, return_key
from annotator.workflow.project.decisions import keep_calibration_checks
from annotator.workflow.project.people import code_in_force, people_of
from annotator.workflow.project.qualification import standing_of
from annotator.workflow.project.shared_folder import (
    SharedPlace,
    list_folder,
    require_reachable,
    shared_folder,
    unseen_files,
)
from annotator.workflow.team.computers import Computers, computers_of, note_computer
from annotator.workflow.team.conflicts import conflict_count
from annotator.workflow.team.merge_counts import WorkKind, count_work
from annotator.workflow.team.merge_report import MergedFile, MergeReport
from annotator.workflow.team.waiting import find_waiting

_COPY_SUFFIXES = (PROJECT_SUFFIX, ".backup")


@dataclass(frozen=True)
class Arrivals:
    unseen: dict[Path, str]
    """The returns that are new or changed, with their stamps."""
    problems: list[str]


def merge(
    project: Project, paths: Iterable[Path], progress: Progress = no_progress, *, keep: bool = True
) -> MergeReport:
    """Merge returns, folders of them, and copies of the project. `keep=False` is a preview.

    A named file that cannot be read stops everything. One found in a folder is reported, and the rest merge.
    """
    files: dict[Path, bool] = {}
    problems = []
    for path in paths:
        if not path.is_dir():
            files[path] = True
            continue
        listing = list_folder(path)
        if not (found := listing.of_kind(RETURN_SUFFIX)) and not listing.problems:
            raise refusal(path, tr("this folder holds no return"))
        files = dict.fromkeys(found, False) | files
        problems += listing.problems
    with project.transaction() if keep else project.db.transaction(keep=False):
        return _with_problems(_merge(project, files, progress), problems)


def sync(project: Project, progress: Progress = no_progress, folder: Path | None = None) -> MergeReport:
    """Merge what has arrived in the shared folder. A file that is refused is tried again next time."""
    if (folder := folder or shared_folder(project)) is None:
        raise AnnotatorError(tr("Choose a shared folder first."))
    return merge_arrivals(project, arrivals(SharedPlace.of(project, folder)), progress)


def arrivals(place: SharedPlace) -> Arrivals:
    require_reachable(place.folder)
    listing = place.look()
    return Arrivals(unseen_files(place.seen, listing.of_kind(RETURN_SUFFIX)), listing.problems)


def merge_arrivals(project: Project, found: Arrivals, progress: Progress = no_progress) -> MergeReport:
    report, unseen = MergeReport(), found.unseen
    if unseen:
        with project.transaction():
            report = _merge(project, dict.fromkeys(unseen, False), progress)
            merged = (path for path, result in zip(unseen, report.files, strict=True) if not result.refused)
            project.mark_seen({path: unseen[path] for path in merged})
    return _with_problems(report, found.problems)


def accept_waiting(project: Project, id: str) -> MergeReport:
    """Merge work that waited. It stays merged, and the code that it came under stays revoked."""
    with project.transaction():
        source, rows = find_waiting(project, id)
        before, computers, warnings = _states(project), computers_of(project), list[str]()
        union = project.events.union(source.annotator, rows)
        note_computer(project, source.annotator, source.computer)
        project.waiting.clear(source)
        name = tr("Accepted work")
        result = MergedFile(
            file=name, annotator=project.people.name(source.annotator), added=_added(name, [union], warnings)
        )
        return _report(project, [result], warnings, before, computers)


def _with_problems(report: MergeReport, problems: Iterable[str]) -> MergeReport:
    unread = (MergedFile(file=tr("A subfolder"), refused=problem) for problem in problems)
    return report.model_copy(update={"files": (*report.files, *unread)})


def _merge(project: Project, files: Mapping[Path, bool], progress: Progress) -> MergeReport:
    before, computers, results, warnings = _states(project), computers_of(project), {}, list[str]()
    for done, path in enumerate(_revocations_first(project, files)):
        progress(done, len(files))
        try:
            results[path] = _merge_file(project, path, warnings)
        except AnnotatorError as error:
            ours = isinstance(error, SaveError | Cancelled) or getattr(error, "path", None) == project.path
            if files[path] or ours:
                raise
            results[path] = MergedFile(file=path.name, refused=str(error))
    return _report(project, [results[path] for path in files], warnings, before, computers)


def _revocations_first(project: Project, paths: Collection[Path]) -> list[Path]:
    """A copy of the project, or a return under a newer code, may tell that another return's code is revoked."""
    seed = receiving_seed(project)

    def rank(path: Path) -> tuple[bool, tuple[int, str]]:
        code = claimed_code(path, seed)
        return path.suffix.lower() in _COPY_SUFFIXES, code.rank if code else (-1, "")

    return sorted(paths, key=rank, reverse=True)


def _report(
    project: Project,
    results: list[MergedFile],
    warnings: list[str],
    before: Mapping[tuple[str, Mode], tuple[str, bool]],
    computers: Computers,
) -> MergeReport:
    warnings += computers_of(project).news_since(computers)
    warnings += [
        tr("New work in {name}'s name came unsealed or under a revoked code. It waits for your decision.", name=name)
        for name in dict.fromkeys(each.annotator for each in results if each.waiting)
    ]
    if not any(each.added for each in results) and not warnings:
        return MergeReport(files=tuple(results), conflicts=conflict_count(project))
    copied = any(each.added and not each.annotator for each in results)
    actors = project.events.actors(Response.kind) if copied else _keys_of(project, results)
    if unplaced := _place(project, actors):
        warnings.append(
            tr_count(
                "{n} response is about an answer that this project lacks. It counts once that answer is imported.",
                "{n} responses are about answers that this project lacks. They count once those are imported.",
                unplaced,
            )
        )
    changed = [(name, state) for (name, mode), state in _states(project).items() if state != before.get((name, mode))]
    warnings += [
        tr("{name} took the same trial twice, on two copies of their work. The worse one counts.", name=name)
        for name, (_, twice) in changed
        if twice
    ]
    report = MergeReport(
        files=tuple(results),
        qualified=tuple(dict.fromkeys(name for name, (state, _) in changed if state == "qualified")),
        out_of_attempts=tuple(dict.fromkeys(name for name, (state, _) in changed if state == "out_of_attempts")),
        conflicts=conflict_count(project),
        warnings=tuple(warnings),
    )
    with_news = tuple(each for each in results if each.added or each.waiting)
    project.log_merge(report.model_copy(update={"files": with_news}).to_json())
    return report


def _keys_of(project: Project, results: Iterable[MergedFile]) -> set[str]:
    return {key for each in results if each.added for key in project.people.keys(each.annotator)}


def _place(project: Project, actors: Collection[str]) -> int:
    """Gives how many of their responses are about no answer that the project has."""
    if project.work.unplaced().keys() & actors:
        # A copy that has written no pack yet holds the calibration set's hidden checks only in the set.
        for mode in get_args(Mode):
            keep_calibration_checks(project, mode)
    return sum(count for actor, count in project.work.unplaced().items() if actor in actors)


def _states(project: Project) -> dict[tuple[str, Mode], tuple[str, bool]]:
    standings = {
        (name, mode): standing_of(project, name, mode) for name in people_of(project) for mode in get_args(Mode)
    }
    return {key: (each.state, each.taken_twice) for key, each in standings.items()}


def _merge_file(project: Project, path: Path, warnings: list[str]) -> MergedFile:
    if path.suffix.lower() == PACK_SUFFIX:
        raise refusal(path, tr("this is a pack, which goes to an annotator; merge the return that they write from it"))
    if path.suffix.lower() not in _COPY_SUFFIXES:
        return _merge_return(project, path, warnings)
    from annotator.workflow.team.merge_copy import merge_copy  # loads numpy

    copy = merge_copy(project, path)
    return MergedFile(file=path.name, added=_added(path.name, copy.unions, warnings) + Counter(answers=copy.answers))


def _merge_return(project: Project, path: Path, warnings: list[str]) -> MergedFile:
    returned = _read(project, path)
    sender, key = returned.sender, returned.sender.annotator
    rows = returned.work.events.rows(key)
    project.add_documents(returned.work.documents)
    if not is_public_voter(key):
        if sender.code:
            # Only this project can have issued it, so a copy that missed a revocation learns of it here.
            note_code(project, key, sender.code)
        if sender.code != code_in_force(project, key):
            new = project.waiting.add(WaitingSource(key, sender.code is not None, sender.computer), rows)
            return MergedFile(file=path.name, annotator=project.people.name(key), waiting=count_work(new))
    union = project.events.union(key, rows)
    note_computer(project, key, sender.computer)
    return MergedFile(file=path.name, annotator=project.people.name(key), added=_added(path.name, [union], warnings))


def _added(file: str, unions: Collection[Union], warnings: list[str]) -> Counter[WorkKind]:
    if set_aside := sum(union.set_aside for union in unions):
        warnings.append(
            tr_count(
                "{file}: {n} record has the id of another and differs from it. Both are kept; see Conflicts.",
                "{file}: {n} records have the ids of others and differ from them. All are kept; see Conflicts.",
                set_aside,
                file=file,
            )
        )
    return count_work(chain.from_iterable(union.added for union in unions))


def _read(project: Project, path: Path) -> Return:
    blinding = project.blinding
    returned = read_return(
        path,
        blinding.project_id,
        receiving_seed(project),
        lambda sender: return_key(project, pack_owner(sender.annotator), sender.code),
    )
    if any(blinding.document_id(text) != id for id, text in returned.work.documents.items()):
        raise refusal(path, tr("this return holds a rubric or trial that this project did not write"))
    votes_only = (
        isinstance(each, Flag) or (isinstance(each, Response) and not each.scores) for each in returned.records
    )
    if is_public_voter(returned.sender.annotator) and not all(votes_only):
        raise refusal(path, tr("a return from an open pack can hold only votes"))
    return returned
