"""What an import would do to a project's ratings and votes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from operator import attrgetter

from annotator.domain.coded import combine, first_of_each
from annotator.domain.content import CALIBRATION_SYSTEM, Answer, Item
from annotator.domain.names import Names
from annotator.errors import Note, Problem, Remedy
from annotator.formats.read.cells import quoted
from annotator.formats.read.reading import ReadTable
from annotator.formats.read.table import Table
from annotator.formats.read.work_rows import MarkRows, RatingRows, VoteRows, Work, WorkRows
from annotator.i18n import tr, tr_count
from annotator.store.answer_index import AnswerIndex
from annotator.store.project import Project
from annotator.workflow.data.import_marks import checked_marks
from annotator.workflow.data.import_records import records_by_rater
from annotator.workflow.data.import_slots import Slotting, slot_work
from annotator.workflow.data.work_notes import work_notes
from annotator.workflow.project.rubric import current_version_id


@dataclass
class WorkChanges:
    slotting: Slotting
    unwritten: dict[tuple[str, str], Item]
    """By item and system, the answers that the work is about and the project has no text of.

    With each stands the little that its rows say of the item.
    """
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def placeholders(self, project: Project) -> tuple[list[Item], list[Answer]]:
        """The items and answers that the work is about, and that this import has given no text either."""
        if not self.unwritten:
            return [], []
        index, items = project.answer_index, {item.id: item for item in self.unwritten.values()}
        written = _written(index)
        answers = [Answer(item=item, system=system) for item, system in self.unwritten if (item, system) not in written]
        known = project.content.items({each.item for each in answers} & project.content.item_ids())
        bare = (known.get(id, items[id]) for id in dict.fromkeys(each.item for each in answers))
        return [item for item in bare if not item.turns], answers


def _written(index: AnswerIndex) -> set[tuple[str, str]]:
    others = (row for row in (*index.examples.values(), *index.unlisted.values()) if row.absent != "undone")
    rows = (*zip(*index.own[1:], strict=True), *((row.item, row.system, row.length) for row in others))
    return {(item, system) for item, system, length in rows if length is not None}


def compare_work(
    project: Project, parts: Sequence[ReadTable], answers: Sequence[Answer], refused: set[tuple[str, str]]
) -> WorkChanges:
    """A rater's later score for an answer corrects their earlier one. Doubles within one import are repeats."""
    index, systems, problems = project.answer_index, defaultdict[str, set[str]](set), list[Problem]()
    keys = dict(zip(zip(index.own.item, index.own.system, strict=True), index.own.key, strict=True))
    others = (*index.examples.values(), *(row for row in index.unlisted.values() if row.absent == "removed"))
    for item, system in chain(keys, map(attrgetter("item", "system"), (*others, *answers))):
        systems[item].add(system)
    ratings = RatingRows.of_all(_placed(part.ratings, part.table, systems, problems) for part in parts if part.ratings)
    votes = VoteRows.of_all(part.votes for part in parts)
    marks, about_marks = _checked_marks(project, parts, answers, problems)
    uncounted = sum(int(rows.left_out.test(bool).sum()) for rows in (ratings, votes, marks))
    ratings = _usable(_renamed(ratings, project.systems, "system"), project.people, refused, "system")
    sides = "system_a", "system_b"
    votes = _usable(_renamed(votes, project.systems, *sides), project.people, refused, *sides)
    marks = _usable(marks, project.people, refused, "system")
    named, repeats = _named(ratings, votes, marks), ratings.repeats()
    keys |= zip(new := [at for at in named if at not in keys], project.content.keys_of(new), strict=True)
    by_rater = records_by_rater(ratings, repeats, votes, marks, keys, current_version_id(project))
    with_text = {keys[at] for each in answers if (at := (each.item, each.system)) in named and each.text is not None}
    slotting = slot_work(project, by_rater, with_text)
    notes = [
        *work_notes(ratings, votes, repeats, votes.repeats()),
        *_about_unknown_answers(named, systems),
        *_about_yielding(slotting),
        *about_marks,
    ]
    if uncounted:
        notes.append(
            tr_count(
                "{n} row is marked in left_out as not counting, and was not taken.",
                "{n} rows are marked in left_out as not counting, and were not taken.",
                uncounted,
            )
        )
    written = _written(index)
    return WorkChanges(slotting, {at: item for at, item in named.items() if at not in written}, problems, notes)


def _checked_marks(
    project: Project, parts: Sequence[ReadTable], answers: Sequence[Answer], problems: list[Problem]
) -> tuple[MarkRows, list[str]]:
    """Against the texts that come with them, or else those that the project has."""
    checked, notes = [], []
    for part in parts:
        if part.marks:
            marks = _renamed(part.marks, project.systems, "system", "against")
            named = list(dict.fromkeys(zip(marks.item, marks.system, strict=True)))
            held = project.content.answers(project.content.keys_of(named)).values()
            texts = {(each.item, each.system): each for each in (*held, *answers)}
            marks, faults, said = checked_marks(marks, part.table, texts)
            checked.append(marks)
            problems += faults
            notes += said
    return MarkRows.of_all(checked), notes


def _about_yielding(slotting: Slotting) -> Iterator[str]:
    outcomes = slotting.scores + slotting.votes + slotting.marks
    if outcomes["returned"]:
        yield tr_count(
            "{n} score or vote differs from the one that its rater returned from a pack. The returned one stands.",
            "{n} scores or votes differ from those that their raters returned from packs. The returned ones stand.",
            outcomes["returned"],
        )
    if outcomes["older"]:
        yield tr_count(
            "{n} score or vote is older than the one that the project has from its rater. The later one stands.",
            "{n} scores or votes are older than those that the project has from their raters. The later ones stand.",
            outcomes["older"],
        )


def _about_unknown_answers(named: Iterable[tuple[str, str]], systems: dict[str, set[str]]) -> list[str]:
    """A mistyped id looks just like a rating that came before its answer."""
    if not (unknown := sorted((item, name) for item, name in named if name not in systems.get(item, ()))):
        return []
    note = tr_count(
        "{n} answer is known only from these ratings or votes, and is added without text: {example}.",
        "{n} answers are known only from these ratings or votes, and are added without text, such as {example}.",
        len(unknown),
        example=" / ".join(filter(None, map(quoted, unknown[0]))),
    )
    return [note]


def _placed(ratings: RatingRows, table: Table, systems: dict[str, set[str]], problems: list[Problem]) -> RatingRows:
    """A rating that names no system is about its item's only answer."""
    if ratings.system.test(bool).any():
        return ratings
    unclear = ratings.item.test(lambda item: len(systems.get(item, ())) > 1)
    for row, item in dict.fromkeys(zip(ratings.row[unclear].tolist(), ratings.item[unclear], strict=True)):
        cause = tr("item “{item}” has several answers, so the system must be named", item=quoted(item))
        remedy = Remedy.of(tr("Name the system"), "system-name", blank="NAME")
        problems.append(table.problem(row, "system", Note(cause, remedy)))
    return replace(ratings, system=ratings.item.map(lambda item: min(systems.get(item, [""]))))[~unclear]


def _usable(rows: Work, people: Names, refused: set[tuple[str, str]], *sides: str) -> Work:
    """Those that can be taken, under their raters' present names."""
    keep = rows.left_out.equals("")
    for system in (getattr(rows, side) for side in sides):
        keep &= ~system.test(lambda name: name.startswith(CALIBRATION_SYSTEM))
        if refused:
            keep &= ~combine(lambda *answer: answer in refused, rows.item, system).test(bool)
    return _renamed(rows[keep], people, "annotator")


def _renamed(rows: Work, names: Names, *columns: str) -> Work:
    return replace(rows, **{column: getattr(rows, column).map(names.present) for column in columns})


def _named(ratings: RatingRows, votes: VoteRows, marks: MarkRows) -> dict[tuple[str, str], Item]:
    """By item and system, every answer that the work is about."""
    named: dict[tuple[str, str], Item] = {}
    items: dict[str, Item] = {}
    on_pairs = marks[marks.against.test(bool)]
    works: list[WorkRows] = [ratings, votes, votes, marks, on_pairs]
    systems = ratings.system, votes.system_a, votes.system_b, marks.system, on_pairs.against
    for rows, side in zip(works, systems, strict=True):
        firsts = first_of_each(rows.item, side)
        columns = (each[firsts] for each in (rows.item, side, rows.category, rows.subcategory))
        for item, system, category, subcategory in zip(*columns, strict=True):
            if item not in items:
                items[item] = Item(id=item, category=category, subcategory=subcategory)
            named[item, system] = items[item]
    return named
