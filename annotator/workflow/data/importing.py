"""Bringing files into a project: first a plan that can be shown, then all of it or nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from annotator.domain.actions import ImportRecord
from annotator.domain.calibration import MAX_EXAMPLES, CalibrationSet, Gold
from annotator.domain.content import Answer, Item, Question
from annotator.domain.events import Event
from annotator.domain.work import OutsideWork
from annotator.errors import AnnotatorError, Problem
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.reading import Reading, bulk_allocation, is_project, read_files
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.store.events import Entry
from annotator.store.project import Project
from annotator.workflow.data.held import HeldByProject, remember_mappings
from annotator.workflow.data.import_slots import Slotting
from annotator.workflow.data.import_texts import TextChanges, compare_texts
from annotator.workflow.data.imported_files import imported_file
from annotator.workflow.data.lookalikes import lookalike_notes
from annotator.workflow.project.calibration_state import current_calibration, set_calibration
from annotator.workflow.project.rubric import current_rubric

if TYPE_CHECKING:
    from annotator.workflow.data.import_work import WorkChanges

T = TypeVar("T")
_STEP = 20_000


@dataclass(frozen=True)
class ImportCounts:
    items_added: int
    items_changed: int
    answers_added: int
    answers_changed: int
    scores_added: int
    votes_added: int
    scores_replaced: int
    votes_replaced: int
    marks_added: int
    marks_replaced: int
    examples_added: int
    examples_changed: int
    already_there: int
    """Answers, questions, scores, votes, marks and examples that the project has as the files give them."""

    def phrases(self) -> list[str]:
        """What is new or changed, in words. Empty if the project stays as it is."""
        counted = [
            (n := self.answers_added, tr_count("{n} new answer", "{n} new answers", n)),
            (n := self.items_added, tr_count("{n} new item", "{n} new items", n)),
            (n := self.scores_added, tr_count("{n} new score", "{n} new scores", n)),
            (n := self.votes_added, tr_count("{n} new vote", "{n} new votes", n)),
            (n := self.marks_added, tr_count("{n} new row of marks", "{n} new rows of marks", n)),
            (n := self.marks_replaced, tr_count("{n} corrected row of marks", "{n} corrected rows of marks", n)),
            (n := self.examples_added, tr_count("{n} new calibration example", "{n} new calibration examples", n)),
            (n := self.scores_replaced, tr_count("{n} corrected score", "{n} corrected scores", n)),
            (n := self.votes_replaced, tr_count("{n} corrected vote", "{n} corrected votes", n)),
            (n := self.answers_changed, tr_count("{n} changed answer", "{n} changed answers", n)),
            (n := self.items_changed, tr_count("{n} changed item", "{n} changed items", n)),
            (
                n := self.examples_changed,
                tr_count("{n} changed calibration example", "{n} changed calibration examples", n),
            ),
        ]
        return [phrase for count, phrase in counted if count]


@dataclass(frozen=True)
class Incoming:
    """What the files hold, whatever the project has."""

    paths: Sequence[Path]
    options: ReadOptions
    reading: Reading
    items: list[Item]
    answers: list[Answer]


@dataclass(frozen=True)
class ImportPlan:
    incoming: Incoming
    reading: Reading
    """With the problems and notes that the comparison with the project added."""
    texts: TextChanges
    work: "WorkChanges | None"
    examples: list[Gold]
    """The project's calibration examples as they would stand."""
    counts: ImportCounts
    id: str = ""
    """Set once it is carried out."""

    def check(self) -> list[str]:
        """Raise InputError unless the plan can be carried out. Returns its notes."""
        return self.reading.check(skip_bad_rows=self.incoming.options.skip_bad_rows)


def plan_import(
    project: Project, paths: Sequence[Path], options: ReadOptions | None = None, progress: Progress = no_progress
) -> ImportPlan:
    """What an import would do. Faults in the files are in the plan's `reading`, and are not raised."""
    with bulk_allocation():
        incoming = _read(project, paths, options or ReadOptions(), progress)
        with project.db.snapshot():
            return _compare(project, incoming)


def apply_import(
    project: Project, plan: ImportPlan, progress: Progress = no_progress, *, skip_bad_rows: bool = False
) -> ImportPlan:
    """Carry out a plan, against the project as it now is. Returns what was done."""
    incoming = replace(plan.incoming, options=replace(plan.incoming.options, skip_bad_rows=skip_bad_rows))
    with bulk_allocation():
        return _take(project, incoming, progress)


def import_files(
    project: Project, paths: Sequence[Path], options: ReadOptions | None = None, progress: Progress = no_progress
) -> ImportPlan:
    """Plan and apply in one step. Raises InputError, with every problem, and then has changed nothing."""
    with bulk_allocation():
        return _take(project, _read(project, paths, options or ReadOptions(), progress), progress)


def _read(project: Project, paths: Sequence[Path], options: ReadOptions, progress: Progress) -> Incoming:
    rubric = current_rubric(project)
    if options.rubric not in (None, rubric):
        raise AnnotatorError(tr("Scores are imported on the project's own rubric, so no other can be given."))
    options = replace(options, rubric=rubric)
    projects = [path for path in paths if is_project(path)]
    files = [path for path in paths if path not in projects]
    reading = read_files(files, options, progress, held=HeldByProject(project, rubric))
    cause = tr("this is a project; merge another copy of this one, or export from it and import that")
    reading.refusals += [Problem(path.name, cause) for path in projects]
    items, answers, notes = reading.texts.finish()
    reading.notes += notes
    return Incoming(paths, options, reading, items, answers)


def _compare(project: Project, incoming: Incoming) -> ImportPlan:
    read = incoming.reading
    answers, in_file = _under_present_names(project, incoming.answers)
    texts = compare_texts(
        project,
        incoming.items,
        answers,
        lambda item, system: read.texts.origin(item, in_file.get((item, system), system)),
        incoming.options.change,
    )
    notes = [*read.notes, *_about_old_names(project, incoming.answers), *texts.notes()]
    reading = replace(read, problems=[*read.problems, *texts.problems], notes=notes)
    work = None
    if read.has_work:
        from annotator.workflow.data.import_work import compare_work  # files of answers need not wait for it

        work = compare_work(project, read.parts, answers, texts.refused)
        reading.problems += work.problems
        reading.notes += work.notes
    slotting = work.slotting if work else Slotting()
    if texts.new_systems:
        reading.notes += lookalike_notes(texts.new_systems | {row.system for row in project.answer_index.values()})
    theirs = {gold.id: gold for gold in read.examples}
    calibration = current_calibration(project) if theirs else None
    ours = {gold.id: gold for gold in calibration.examples} if calibration else {}
    theirs |= {id: _with_what_tables_lack(theirs[id], ours[id]) for id in theirs.keys() & ours.keys()}
    if len(examples := ours | theirs) > MAX_EXAMPLES:
        cause = tr("a calibration set may have up to {most} examples", most=f"{MAX_EXAMPLES:,}")
        reading.refusals = [*reading.refusals, Problem(read.parts[0].table.name, cause)]
    same = sum(ours.get(id) == gold for id, gold in theirs.items())
    counts = ImportCounts(
        items_added=texts.items_added,
        items_changed=texts.items_changed,
        answers_added=texts.answers_added,
        answers_changed=texts.answers_changed,
        scores_added=slotting.scores["added"],
        votes_added=slotting.votes["added"],
        scores_replaced=slotting.scores["replaced"],
        votes_replaced=slotting.votes["replaced"],
        marks_added=slotting.marks["added"],
        marks_replaced=slotting.marks["replaced"],
        examples_added=len(examples) - len(ours),
        examples_changed=len(theirs.keys() & ours.keys()) - same,
        already_there=texts.unchanged + same + (slotting.scores + slotting.votes + slotting.marks)["known"],
    )
    return ImportPlan(incoming, reading, texts, work, list(examples.values()), counts)


def _with_what_tables_lack(given: Gold, held: Gold) -> Gold:
    """A table has no tags, marks or second scores, and must not cost an example the lead's."""
    also = {
        key: score for key, score in held.also.items() if key in given.scores and given.scores[key] == held.scores[key]
    }
    return given.model_copy(update={"tags": held.tags, "marks": held.marks, "also": also})


def _under_present_names(
    project: Project, answers: list[Answer]
) -> tuple[list[Answer], dict[tuple[str, str | None], str]]:
    """Also gives the file's name for each (item, present name). Of two that are now one, the present name's stands."""
    if not (names := project.systems).renamed:
        return answers, {}
    chosen: dict[tuple[str, str], Answer] = {}
    for each in answers:
        if (at := (each.item, names.present(each.system))) not in chosen or at[1] == each.system:
            chosen[at] = each
    renamed = [replace(each, system=name) for (_, name), each in chosen.items()]
    return renamed, {(item, name): each.system for (item, name), each in chosen.items()}


def _about_old_names(project: Project, answers: list[Answer]) -> list[str]:
    if not (names := project.systems).renamed:
        return []
    return [
        tr("“{old}” was renamed, so its answers go under “{new}”.", old=old, new=names.present(old))
        for old in sorted({each.system for each in answers})
        if names.present(old) != old
    ]


def _take(project: Project, incoming: Incoming, progress: Progress) -> ImportPlan:
    progress(0, 0)
    with project.transaction():
        if current_rubric(project) != incoming.options.rubric:
            raise AnnotatorError(tr("The rubric has changed since the files were read. Import them again."))
        plan = _compare(project, incoming)
        plan.check()
        _record(project, plan)
        _write(project, plan, progress)
        remember_mappings(project, plan.reading)
        return replace(plan, id=project.action_id)


def _write(project: Project, plan: ImportPlan, progress: Progress) -> None:
    texts, images = plan.texts, plan.reading.texts.images
    for change, items in texts.items.items():
        project.content.put_items(items, change)
    project.content.keep_spare_items(texts.spare_items)
    for change, all_answers in texts.answers.items():
        for answers in _in_steps(all_answers, progress):
            project.content.put_answers(answers, change)
    for known in _in_steps(list(texts.known_answers.items()), progress):
        project.content.put_answers_again(dict(known))
    if plan.work:
        _write_work(project, plan.work, progress)
    if plan.counts.examples_added or plan.counts.examples_changed:
        before = current_calibration(project) or CalibrationSet(name=plan.reading.parts[0].table.stem)
        set_calibration(project, before.model_copy(update={"examples": tuple(plan.examples)}))
    if images:
        shown: Iterable[Question | Answer] = chain(
            *texts.items.values(), *texts.answers.values(), (gold.question for gold in plan.examples)
        )
        for sha256 in {sha256 for each in shown for sha256 in each.image_ids()} & images.keys():
            project.add_image(images[sha256])


def _write_work(project: Project, work: "WorkChanges", progress: Progress) -> None:
    bare_items, bare_answers = work.placeholders(project)
    project.content.put_items(bare_items)
    project.content.put_answers(bare_answers)
    by_rater = work.slotting.by_rater
    answers = project.answer_index
    done, total = 0, sum(map(len, by_rater.values()))
    for rater, own in by_rater.items():
        progress(done, total)
        entries, held = [], []
        for subject, (unit, _, body, at, seconds), head, beside, kept in own:
            digest = answers.text_digest(unit) if kept is None else kept
            if head and _says_the_same(head, body, at, seconds, digest):
                held.append((head.writer, head.seq))
            else:
                entries.append(Entry(subject, body, at, seconds, digest, beside))
        project.events.append_all(OutsideWork.kind, rater, entries)
        project.events.hold(rater, held)
        done += len(own)


def _says_the_same(head: Event, *said: object) -> bool:
    return (head.body, head.at, head.seconds, head.text_digest) == said


def _record(project: Project, plan: ImportPlan) -> None:
    files = tuple(map(imported_file, plan.incoming.paths))
    calibration = current_calibration(project) if plan.reading.examples else None
    known = {gold.id for gold in calibration.examples} if calibration else set()
    examples = {gold.id: gold.id not in known for gold in plan.reading.examples}
    project.record(project.action_id, ImportRecord(files=files, counts=asdict(plan.counts), examples=examples))


def _in_steps(values: list[T], progress: Progress) -> Iterator[list[T]]:
    for start in range(0, len(values), _STEP):
        progress(start, len(values))
        yield values[start : start + _STEP]
