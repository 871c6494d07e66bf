"""The one path by which data files are read: file → tables → mapping → layout → what the rows hold.

To add a file type, write `containers/<name>.py` with a `read` function and list it in `CONTAINERS`.
"""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from annotator.domain.calibration import Gold
from annotator.errors import InputError, Note, Problem, Remedy, Setting
from annotator.formats.read import cells
from annotator.formats.read.answers import Texts
from annotator.formats.read.containers import delimited, inspect_archive, json_records, parquet
from annotator.formats.read.dialogues import answer_columns
from annotator.formats.read.examples import read_examples
from annotator.formats.read.images import ImageLoader
from annotator.formats.read.joining import Held, QuestionIndex, fault_unknown_ids, place_rows, take_known_wording
from annotator.formats.read.kinds import TEXT_KINDS, WORK_KINDS
from annotator.formats.read.layout import QUESTION_ROLES, Layout
from annotator.formats.read.mapping import FileMapping
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.rows import RowReader
from annotator.formats.read.samples import ids_with_turns, number_samples, own_ids, tell_repeats_apart
from annotator.formats.read.shaping import columns_for, lay_out, shape_of, shaped
from annotator.formats.read.table import Cells, Table, cells_of
from annotator.formats.text import read_bytes, refusal
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress

if TYPE_CHECKING:
    from annotator.formats.read.work_rows import MarkRows, RatingRows, VoteRows, WorkRows


def _read_workbook(path: Path, options: ReadOptions) -> list[Table]:
    from annotator.formats.read.containers import workbook  # slow to load

    return workbook.read(path, options)


CONTAINERS: dict[str, Callable[[Path, ReadOptions], list[Table]]] = {
    ".csv": delimited.read,
    ".tsv": delimited.read,
    ".tab": delimited.read,
    ".txt": delimited.read,
    ".json": json_records.read,
    ".jsonl": json_records.read,
    ".ndjson": json_records.read,
    ".xlsx": _read_workbook,
    ".xlsm": _read_workbook,
    ".parquet": parquet.read,
    ".eval": inspect_archive.read,
}


@dataclass
class ReadTable:
    """One table that was read, and the work that it held."""

    layout: Layout
    shape: str
    choices: FileMapping
    """What the user has chosen for files of this shape, now or earlier."""
    ratings: "RatingRows | None" = None
    votes: "VoteRows | None" = None
    marks: "MarkRows | None" = None

    @property
    def table(self) -> Table:
        return self.layout.table


@dataclass
class Reading:
    parts: list[ReadTable] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    """Every sheet that could be chosen."""
    texts: Texts = field(default_factory=Texts)
    examples: list[Gold] = field(default_factory=list)
    refusals: list[Problem] = field(default_factory=list)
    """Faults of a whole file, such as a missing column, and questions that the user must answer."""
    problems: list[Problem] = field(default_factory=list)
    """Faults of single rows. Nothing that is at fault is among what was read."""
    notes: list[str] = field(default_factory=list)

    @property
    def has_work(self) -> bool:
        return any(getattr(part, kind) is not None for part in self.parts for kind in WORK_KINDS)

    @property
    def bad_rows(self) -> int:
        return len({(problem.file, problem.place) for problem in self.problems})

    def check(self, *, skip_bad_rows: bool) -> list[str]:
        """Raise InputError unless this can be taken. Returns the notes, with one on the rows left out."""
        if self.refusals:
            raise InputError(self.refusals)
        notes = list(dict.fromkeys(self.notes))
        if not self.problems:
            return notes
        if not skip_bad_rows:
            skip = Remedy.of(tr("Leave them out"), "skip-bad-rows")
            raise InputError(self.problems, tr("Nothing was taken. Mend these rows, or leave them out."), [skip])
        left_out = tr_count(
            "{n} bad row was left out: {first}",
            "{n} bad rows were left out. The first: {first}",
            self.bad_rows,
            first=self.problems[0],
        )
        return [*notes, left_out]


@contextmanager
def bulk_allocation() -> Iterator[None]:
    """Pause the cycle collector, which would otherwise walk every record again and again as they pile up."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def read_files(
    paths: Sequence[Path],
    options: ReadOptions,
    progress: Progress = no_progress,
    *,
    images: bool = True,
    held: Held | None = None,
) -> Reading:
    """Read what can be read, and collect every fault. `Reading.check` raises them."""
    reader = _Reader(options, held or Held(), images)
    paths = list(dict.fromkeys(paths))
    with bulk_allocation():
        for done, path in enumerate(paths):
            progress(done, 2 * len(paths))
            try:
                reader.add(path, read_tables(path, options))
            except InputError as error:
                reader.reading.refusals += error.problems
        return reader.finish(progress)


def read_table(table: Table, options: ReadOptions) -> Reading:
    """`read_files` for a table that is already in memory."""
    reader = _Reader(options, Held(), images=False)
    reader.add(table.path, [table])
    return reader.finish(no_progress)


def is_project(path: Path) -> bool:
    return path.suffix.casefold() == ".annoproj" or (path.suffix.casefold() not in CONTAINERS and _is_sqlite(path))


def _is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(15) == b"SQLite format 3"
    except OSError:
        return False


def read_tables(path: Path, options: ReadOptions) -> list[Table]:
    if (read := CONTAINERS.get(path.suffix.casefold())) is None:
        if not path.is_file():
            read_bytes(path)  # says what is wrong with the path
        raise refusal(
            path, tr("this kind of file cannot be read; save it as CSV, TSV, xlsx, JSON, JSON Lines or Parquet")
        )
    return read(path, options)


class _Reader:
    def __init__(self, options: ReadOptions, held: Held, images: bool) -> None:
        self.options, self.held, self.images = options, held, images
        self.index = QuestionIndex(held, may_reword=options.change is not None)
        self.reading = Reading(texts=Texts(self.index))

    def add(self, path: Path, tables: list[Table]) -> None:
        """Lay out the chosen sheets; or else those that hold data, since workbooks also have covers and summaries."""
        parts = [self._part(table) for table in chosen_sheets(self.reading, path, tables, self.options.sheets)]
        if len(parts) > 1 and not self.options.sheets:
            kept = [part for part in parts if _holds_data(part.layout)] or [
                max(parts, key=lambda part: len(part.layout.fields))
            ]
            for part in parts:
                if not any(part is each for each in kept):
                    self.reading.notes.append(tr("A sheet was passed over: {problem}", problem=part.layout.problems[0]))
            parts = kept
        self.reading.parts += parts

    def _part(self, table: Table) -> ReadTable:
        shape, choices = shape_of(table), self.options.chosen
        remembered = None if self.options.afresh or self.options.saved else self.held.mapping(shape)
        if remembered and choices.over(remembered) != choices:
            choices = choices.over(remembered)
            text = tr("{name} is read as you chose for an earlier file with these columns.", name=table.name)
            self.reading.notes.append(Note(text, Remedy.of(tr("Guess afresh"), "afresh")))
        return ReadTable(self._layout(*shaped(table, choices)), shape, choices)

    def _layout(self, table: Table, mapping: FileMapping) -> Layout:
        return lay_out(table, mapping, self.options, self.index.lacks_field, for_project=self.held.exists)

    def finish(self, progress: Progress) -> Reading:
        reading, parts, options = self.reading, self.reading.parts, self.options
        raters = {part.layout.names_raters for part in parts if set(WORK_KINDS) & set(part.layout.kinds)}
        if options.judge and options.annotator and len(raters) > 1:
            # The user has named one judge, for the files that name no rater. The other files hold people's work.
            self.options = replace(options, judge=False, judge_names=(*options.judge_names, options.annotator.strip()))
            for part in parts:
                part.layout = self._layout(part.table, part.layout.mapping)
        with_turns = ids_with_turns([part.layout for part in parts])
        for done, part in enumerate(sorted(parts, key=_order)):
            progress(len(parts) + done, 2 * len(parts))
            if part.layout.problems and done:  # the files before it may have answered its question
                part.layout = self._layout(part.table, part.layout.mapping)
            reading.refusals += part.layout.problems
            if not part.layout.problems:
                self._read(part, with_turns)
        for _, path in options.mapping:
            if parts and not any(columns_for(part.table, path) for part in parts):
                reading.refusals.insert(0, Problem(parts[0].table.name, tr("there is no column “{name}”", name=path)))
        if reading.has_work:
            self._drop_shared_work()
        return reading

    def _read(self, part: ReadTable, with_turns: set[str]) -> None:
        layout, table, reading = part.layout, part.table, self.reading
        loader = ImageLoader(table.path.parent, allow_outside=self.options.outside_images) if self.images else None
        reading.notes += [*table.notes, *layout.notes]
        # Each kind keeps its own account, so that a bad score does not cost the answer beside it.
        accounts = [texts := RowReader(layout)]
        if "examples" in layout.kinds:
            reading.examples += read_examples(texts, loader, self.options.rubric)
        else:
            settled = self._read_texts(texts, loader, with_turns)
            for kind in WORK_KINDS:
                if kind in layout.kinds:
                    accounts.append(rows := RowReader(layout, settled))
                    setattr(part, kind, self._read_work(rows, kind))
        if loader:
            reading.texts.images |= loader.images
        for rows in accounts:
            reading.notes += [Note(f"{table.name}: {note}", *getattr(note, "remedies", ())) for note in rows.notes]
            reading.refusals += rows.refusals
        found = sorted((each for rows in accounts for each in rows.found), key=lambda each: each[0])
        if "answers" in layout.kinds and any(texts.good[row] for row, _ in found):
            reading.notes.append(tr("Where only a row's scores or verdict are at fault, its text is still taken."))
        reading.problems += [*table.problems, *dict.fromkeys(problem for _, problem in found)]

    def _read_work(self, rows: RowReader, kind: str) -> "WorkRows":
        # Files of answers need not wait for these to load.
        from annotator.formats.read.marks import read_marks
        from annotator.formats.read.ratings import read_ratings
        from annotator.formats.read.votes import read_votes
        from annotator.formats.read.work import with_kinds

        if kind == "ratings":
            work: WorkRows = read_ratings(rows, self.options)
        else:
            work = read_votes(rows) if kind == "votes" else read_marks(rows, self.options.rubric)
        return with_kinds(rows, work, self.options, self.held.rater_kinds)

    def _read_texts(self, rows: RowReader, loader: ImageLoader | None, with_turns: set[str]) -> dict[str, Cells]:
        """Take the table's questions and answers, if they are wanted. Gives each row's item and systems."""
        layout, index = rows.layout, self.index
        if layout.many["items"]:
            return {}
        ids = own_ids(rows, with_turns, index)
        wanted, asked = not set(TEXT_KINDS).isdisjoint(layout.kinds), layout.has(*QUESTION_ROLES)
        if ids is not None and not asked and index.aliases:
            ids = cells_of(index.aliases.get(id, id) for id in ids)
        if ids is not None and not wanted and not asked:
            if "sample" not in layout.fields:
                return {"item": ids}
            return {"item": ids, "system": number_samples(rows, ids, rows.field("system", cells.optional_name))}
        ids = None if ids is None else ids.copy()  # repeats are told apart in place
        answered = "answers" in layout.kinds or (
            not wanted
            and layout.has("answer", "answer_a", "messages", "messages_a")
            and layout.has("system", "system_a")
        )
        columns = list(answer_columns(rows, loader, with_answers=answered))
        items = place_rows(rows, ids, columns, index) if asked or ids is None else ids
        if not asked:
            fault_unknown_ids(rows, items, index)
        take_known_wording(rows, items, columns, index)
        columns[0].systems = number_samples(rows, items, columns[0].systems)
        tell_repeats_apart(rows, items, columns, index)
        if wanted:
            self.reading.texts.add(rows, items, columns, with_images=loader is not None)
        else:  # a fault in a text that is not taken matters only if it leaves the row without an item
            rows.found = [(row, problem) for row, problem in rows.found if not items[row]]
        if ids is None and any(index.known[id].place == rows.table.name for id in set(items) if id):
            rows.notes.append(tr("No column holds the items' ids, so they were made from the questions."))
        return {"item": items} | {each.field: each.systems for each in columns if each.field}

    def _drop_shared_work(self) -> None:
        from annotator.formats.read.work_rows import without_shared

        dropped = 0
        for kind in WORK_KINDS:
            parts = [part for part in self.reading.parts if getattr(part, kind) is not None]
            files = [(str(part.table.path), getattr(part, kind)) for part in parts]
            for part, (_, work), kept in zip(parts, files, without_shared(files), strict=True):
                dropped += len(work) - len(kept)
                setattr(part, kind, kept)
        if dropped:
            self.reading.notes.append(
                tr_count(
                    "{n} score or vote is in several of the files, and was taken once.",
                    "{n} scores or votes are in several of the files, and were taken once.",
                    dropped,
                )
            )


def _order(part: ReadTable) -> tuple[bool, bool]:
    """Questions with ids are read first, so that the other files can find them."""
    return not part.layout.has(*QUESTION_ROLES), not part.layout.has("item")


def _holds_data(layout: Layout) -> bool:
    """A sheet with answers or with raters' work is asked about, and never passed over."""
    return (
        not layout.problems
        or layout.has("answer", "systems")
        or (
            bool(layout.kinds)
            and (layout.has(*QUESTION_ROLES) or "annotator" in layout.fields)
            and bool(layout.score_columns or layout.has("verdict", *QUESTION_ROLES))
        )
    )


def chosen_sheets(reading: Reading, path: Path, tables: list[Table], wanted: Sequence[str]) -> list[Table]:
    """The tables that have rows. A hidden sheet is read only if it is asked for, and is named otherwise."""
    sheets = [table.sheet for table in tables if table.sheet]
    reading.sheets += sheets
    if sheets and wanted:
        tables = [table for table in tables if table.sheet in wanted]
        if not tables:
            raise refusal(
                path, tr("there is no sheet “{name}” (found: {found})", name=wanted[0], found=", ".join(sheets))
            )
    elif hidden := [table for table in tables if table.hidden]:
        tables = [table for table in tables if not table.hidden]
        shown = tuple(Setting("sheet", table.sheet) for table in tables if len(table))
        for table in filter(len, hidden):
            remedy = Remedy(tr("Read it too"), (*shown, Setting("sheet", table.sheet)))
            reading.notes.append(
                Note(tr("The hidden sheet {name} holds data, and was not read.", name=table.name), remedy)
            )
    if not any(map(len, tables)):
        problems = [problem for table in tables for problem in table.problems]
        raise InputError(problems) if problems else refusal(path, tr("it has no rows of data"))
    return list(filter(len, tables))
