"""The people in a project, and the folder that each one's files go in."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from annotator.domain.base import content_id
from annotator.domain.codes import CodeIssue
from annotator.domain.events import LEAD
from annotator.domain.pack import MAX_NAME
from annotator.domain.records import Assignment, Exclusion, PackWritten, Person, Source
from annotator.domain.subjects import AssignmentOf
from annotator.domain.work import Attempt, OutsideWork, Response, is_public_voter
from annotator.errors import AnnotatorError, Remedy
from annotator.i18n import tr
from annotator.store.blinding import PUBLIC
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import keep_counting
from annotator.workflow.project.qualification import require_reason

OPEN_PACK_FOLDER = "open-pack"
SAME_PERSON = "same-person"
MAX_PEOPLE = 500
_FOLDER_BYTES = 120


class LookAlikeName(AnnotatorError):
    def __init__(self, known_by_typed: Mapping[str, str]) -> None:
        questions = (
            tr("Is “{typed}” the same person as “{known}”, who is already in the project?", typed=typed, known=known)
            for typed, known in known_by_typed.items()
        )
        super().__init__(
            " ".join(questions),
            Remedy.of(tr("The same person"), SAME_PERSON),
            Remedy.of(tr("Another person"), "new-person"),
        )


def split_names(text: str) -> list[str]:
    """Names or categories as people type a list of them, in English or Chinese."""
    return list(dict.fromkeys(filter(None, map(_tidy, re.split(r"[,，、;；\n]", text)))))


def people_of(project: Project) -> dict[str, Person]:
    """In the order in which they joined. With those known only from work or packs, as after a restore or an undo."""
    return project.cached(_read_people)


def _read_people(project: Project) -> dict[str, Person]:
    current = project.current(Person)
    joined = [event.subject for event, _ in project.history(Person)]
    keys = {*project.events.actors(Response.kind), *project.events.actors(Attempt.kind)}
    keys.update(each.annotator for each in project.current(PackWritten).values())
    assigned = {AssignmentOf.parse(each.subject).person for each in project.events.heads(Assignment.kind, LEAD)}
    others = sorted({project.people.name(key) for key in keys | assigned} - {PUBLIC})
    return {name: current.get(name, Person()) for name in (*joined, *others) if not is_public_voter(name)}


def known_person(project: Project, name: str) -> Person:
    if (person := people_of(project).get(name)) is None:
        raise AnnotatorError(tr("No one in this project is called “{name}”.", name=name))
    return person


def add_people(
    project: Project,
    names: Iterable[str],
    source: Source | None = None,
    categories: Sequence[str] | None = None,
    *,
    same: bool | None = None,
) -> list[str]:
    """Add people, bring back those who were removed, or change their kind or categories. Gives their tidied names.

    `same` is as for `resolve_names`.
    """
    present = (project.people.present(checked_name(name)) for name in names)
    tidied, known = resolve_names(present, rater_names(project), same), people_of(project)
    if len({*known, *tidied}) > MAX_PEOPLE:
        raise AnnotatorError(tr("A project has at most {most} named annotators.", most=MAX_PEOPLE))
    changes: dict[str, object] = {"active": True}
    if source:
        changes["source"] = source
    if categories is not None:
        changes["categories"] = tuple(known_categories(project, categories))
    with project.transaction():
        if source and source != "crowd":
            keep_counting(project, [name for name in tidied if name in known and known[name].source == "crowd"], "vote")
        project.record_all({name: known.get(name, Person()).model_copy(update=changes) for name in tidied})
    return tidied


def rater_names(project: Project) -> list[str]:
    """The team, then the raters known only from imports or as judges."""
    return list(
        dict.fromkeys([*people_of(project), *map(project.people.name, project.events.actors(OutsideWork.kind))])
    )


def resolve_names(typed: Iterable[str], known: Sequence[str], same: bool | None = None) -> list[str]:
    """Tidied names. `same` says whether one that differs from a known name only in case, spaces or accents is that one.

    Left unsaid, such a name raises LookAlikeName, unless the known one was typed beside it.
    """
    names = list(dict.fromkeys(map(checked_name, typed)))
    spellings = {_loosely(name): name for name in reversed(known) if name not in names}
    alike = {name: spellings[key] for name in names if name not in known and (key := _loosely(name)) in spellings}
    if alike and same is None:
        raise LookAlikeName(alike)
    return list(dict.fromkeys(alike.get(name, name) for name in names)) if same else names


def categories_of(project: Project) -> list[str]:
    return sorted({row.category for row in project.answer_index.values() if not row.is_calibration} - {""})


def known_categories(project: Project, wanted: Iterable[str]) -> list[str]:
    """The project's own spelling of each."""
    known = categories_of(project)
    spellings = {each.casefold(): each for each in known} | {each: each for each in known}
    found = []
    for name in wanted:
        if not (category := spellings.get(name) or spellings.get(name.casefold())):
            text = tr(
                "No item has the category “{name}”. There are: {known}.", name=name, known=", ".join(known) or "–"
            )
            raise AnnotatorError(text)
        found.append(category)
    return found


def excluded_raters(project: Project) -> set[str]:
    return {name for name, exclusion in project.current(Exclusion).items() if exclusion.excluded}


def set_excluded(project: Project, name: str, excluded: bool, reason: str = "") -> None:
    """Leave out a rater's work, or restore it. Nothing is deleted either way."""
    raters = (*project.events.actors(Response.kind), *project.events.actors(OutsideWork.kind))
    if name not in map(project.people.name, raters):
        known_person(project, name)
    project.record(name, Exclusion(excluded=excluded, reason=require_reason(reason) if excluded else reason.strip()))


def leave_out_only(project: Project, names: Iterable[str], reason: str) -> None:
    """Leave out these raters' work, and restore everyone else's."""
    before = excluded_raters(project)
    with project.transaction():
        for name in sorted(before.symmetric_difference(names)):
            set_excluded(project, name, name not in before, reason)


def folder_names(project: Project) -> dict[str, str]:
    """A person's first name names their folder for good, if all file systems allow it and no one else has it."""
    from pathvalidate import sanitize_filename  # slow to load

    folders = {PUBLIC: OPEN_PACK_FOLDER}
    for name in people_of(project):
        key = project.people.key(name)
        safe = str(sanitize_filename(key, "_", max_len=_FOLDER_BYTES, fs_encoding="utf-8")).strip(". ~")
        taken = _folded(safe) in map(_folded, folders.values())
        folders[name] = key if safe == key and not taken else f"{safe.strip('_') or 'annotator'}-{content_id(key)[:6]}"
    return folders


def checked_name(typed: str) -> str:
    name = _tidy(typed)
    if not name or len(name) > MAX_NAME or not name.replace("\u200c", "").isprintable():
        raise AnnotatorError(
            tr("“{name}” cannot be a name: use 1 to {most} printable characters.", name=name[:100], most=MAX_NAME)
        )
    if is_public_voter(name):
        raise AnnotatorError(tr("“{name}” has the form of a public voter's pseudonym. Choose another.", name=name))
    return name


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _loosely(name: str) -> str:
    return re.sub(r"[\s\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def code_in_force(project: Project, key: str) -> CodeIssue | None:
    """None until they have had a sealed pack or a new code. Records are only ever added, so it never goes back."""
    return max(project.events.current(CodeIssue, key).values(), key=lambda issue: issue.rank, default=None)
