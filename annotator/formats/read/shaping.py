"""From a file's table to its layout. The user's mapping comes first, then the program's, and guesses fill the gaps.

To add another program's files, write a mapping in `resources/mappings`. Where a mapping is not enough, write
`tools/<name>.py` with a `recognize` function, and list it in `TOOLS`.
"""

import re
from dataclasses import replace

from annotator.domain.base import content_id
from annotator.errors import Note, Remedy
from annotator.formats.read import looks, paths
from annotator.formats.read.guess.answers import IsKnown, guess_answers
from annotator.formats.read.guess.fields import guess_fields
from annotator.formats.read.guess.marks import guess_marks
from annotator.formats.read.guess.records import listed_answers, unwrapped, with_lists_decoded, with_row_for_each
from annotator.formats.read.guess.scores import guess_scores
from annotator.formats.read.headers import (
    MANY_ROLES,
    QUESTION_PARTS,
    folded,
    is_bookkeeping,
    is_descriptive,
)
from annotator.formats.read.kinds import TEXT_KINDS, WORK_KINDS, decide_kinds
from annotator.formats.read.layout import VERDICT_ROLES, Layout, listing, read_as
from annotator.formats.read.mapping import FileMapping, shipped_mappings
from annotator.formats.read.mark_roles import MARK_NAMES
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.table import Table
from annotator.formats.read.titles import reason_for
from annotator.formats.read.tools import (
    arena,
    inspect_log,
    label_studio,
    likelihoods,
    llmeval,
    mqm,
    mturk,
    own_export,
    potato,
    preferences,
    promptfoo,
    survey,
    turns,
    winners,
)
from annotator.i18n import legible, tr, tr_count

TOOLS = (
    own_export,
    mqm,
    llmeval,
    label_studio,
    potato,
    mturk,
    survey,
    arena,
    turns,
    preferences,
    winners,
    promptfoo,
    inspect_log,
    likelihoods,
)

_TESTED_RECORDS = 5
_WORK_FIELDS = ("comment", "seconds", "at", "kind", "source", "batch", "evidence", "left_out", "length_a", "length_b")


def shape_of(table: Table) -> str:
    """The same for files with the same columns."""
    return content_id(sorted(map(folded, table.columns)))


def shaped(table: Table, chosen: FileMapping) -> tuple[Table, FileMapping]:
    """The table with a row for each record and a column for each path, and the mapping that holds for it."""
    table = _recognized(table)
    if not table.mapping.name and not chosen.records:
        table = _recognized(unwrapped(table))
    mapping = chosen.over(table.mapping)
    if mapping.records:
        table = paths.with_records(table, mapping.records)
    elif not mapping.name:
        table = _with_lists_spread(with_lists_decoded(table), chosen)
    if mapping.skip:
        table = _without_skipped(table, mapping.skip)
    for name, path in mapping.columns.items():
        table = paths.with_path(table, name, path)
    named = {column for _, path in mapping.pairs for column in paths.columns_in(table, path)}
    unread = [each for each in table.columns if mapping.rest == "guess" and each not in table.sources]
    table = paths.with_objects_opened(table, [each for each in table.columns if each in named or each in unread])
    for _, path in mapping.pairs:
        if ".*" not in path and not columns_for(table, path):
            table = paths.with_path(table, path, path)
    return table, mapping


def _recognized(table: Table) -> Table:
    table = next(filter(None, (tool.recognize(table) for tool in TOOLS)), table)
    if table.mapping.name:
        return table
    head = table.at(range(min(len(table), _TESTED_RECORDS))).records()
    head = [{re.sub(r"\W+", "_", name.casefold()): cell for name, cell in record.items()} | record for record in head]
    for mapping in shipped_mappings():
        if any(paths.passes(mapping.when, record) for record in head):
            return replace(table, mapping=mapping)
    return table


def _with_lists_spread(table: Table, chosen: FileMapping) -> Table:
    """A list that the user has given a role, or reaches into by a path, stays as it is."""
    placed = set()
    for role, path in chosen.pairs:
        if (column := table.find(path)) is None:
            placed.update(paths.columns_in(table, path))
        elif role != "answer":
            placed.add(column)
    while column := listed_answers(table, placed, table.find(str(chosen.fields.get("answer", "")))):
        table = with_row_for_each(table, column)
        placed.add(column)
    return table


def _without_skipped(table: Table, test: str) -> Table:
    records = table.records(paths.columns_in(table, test))
    kept = [row for row, record in enumerate(records) if not paths.passes(test, record)]
    if not (skipped := len(table) - len(kept)):
        return table
    note = tr_count(
        "{n} failed or rejected record was left out.", "{n} failed or rejected records were left out.", skipped
    )
    return table.at(kept).noting(note)


def columns_for(table: Table, path: str) -> dict[str, str]:
    """The columns that a mapping's path means, each with what its `*` stands for."""
    if table.has(path):
        return {path: ""}
    if ".*" in path:
        pattern = re.compile(re.escape(path).replace(r"\*", "(.+)", 1))
        return {column: match[1] for column in table.columns if (match := pattern.fullmatch(column))}
    column = table.find(path)
    return {column: ""} if column else {}


def lay_out(
    table: Table, mapping: FileMapping, options: ReadOptions, is_known: IsKnown, *, for_project: bool
) -> Layout:
    layout = Layout(table, mapping, free=list(table.columns))
    _apply(layout)
    layout.free = [column for column in layout.free if column not in table.sources]
    _fill_in(layout, options)
    if mapping.rest == "guess":
        guess_marks(layout, options)
        guess_fields(layout, options.rubric)
    _hide_wrappers(layout)
    _name_after_sheet(layout)
    guessing = mapping.rest == "guess" and not layout.has(*MARK_NAMES)
    if guessing:
        guess_answers(layout, options, is_known)
    if guessing or (mapping.harness and "harness_scores" not in mapping.fields):
        guess_scores(layout, options)
    if options.judge and (layout.score_columns or layout.has(*VERDICT_ROLES, *MARK_NAMES)):
        layout.given.setdefault("annotator", table.stem)
    decide_kinds(layout, options, for_project=for_project)
    if set(layout.kinds) & set(WORK_KINDS) and not layout.names_raters and not options.annotator:
        name = layout.given.get("annotator")
        layout.notes.append(tr("No column names the rater, so the work stands under “{name}”.", name=name))
    _settle_rest(layout)
    return layout


def _apply(layout: Layout) -> None:
    table = layout.table
    names: dict[str, str] = {}
    for role, path in layout.mapping.pairs:
        for column, starred in columns_for(table, path).items():
            inside = [each for each in layout.free if table.parts.get(each, ("",))[:-1][:1] == (column,)]
            if column in layout.free:
                layout.assign(role, *(inside if inside and role in MANY_ROLES else [column]))
                names |= {column: starred} if starred else {}
    chosen = {table.find(column) or column: name for column, name in layout.mapping.names.items()}
    layout.mapping = layout.mapping.model_copy(update={"names": names | chosen})


def _fill_in(layout: Layout, options: ReadOptions) -> None:
    stem, folder = layout.table.stem, legible(layout.table.path.absolute().parent.name)
    said = {"system": options.system, "annotator": options.annotator, "dimension": options.dimension}
    layout.given = dict(layout.mapping.given)
    for role, name in said.items():
        if name.strip():
            layout.given[role] = name.replace("{file}", stem).replace("{folder}", folder)
    if options.judge:
        layout.given["kind"] = "judge"


def _hide_wrappers(layout: Layout) -> None:
    """An object is accounted for either whole or by its parts."""
    table, taken = layout.table, {column for _, column in layout.pairs}
    inside = {column: parts[0] for column, parts in table.parts.items() if len(parts) > 1 and table.has(parts[0])}
    whole = taken if layout.mapping.rest == "guess" else set(inside.values())
    opened = {root for column, root in inside.items() if column in taken or root not in whole}
    layout.table = replace(table, sources=table.sources | opened)
    layout.free = [each for each in layout.free if inside.get(each) not in whole and each not in layout.table.sources]


def _name_after_sheet(layout: Layout) -> None:
    """Sheets of one layout are often named after the system or the rater that they hold."""
    if not (sheet := layout.given.pop("system or annotator", "")):
        return
    texts = layout.has("answer") and not layout.has("system")
    if texts or not layout.has("annotator"):
        layout.given["system" if texts else "annotator"] = sheet


def _settle_rest(layout: Layout) -> None:
    """Every column ends with a role that is true: a column that no kind reads is left."""
    kinds, table = set(layout.kinds), layout.table
    about_items = not kinds.isdisjoint([*TEXT_KINDS, "examples"])
    if kinds.isdisjoint(WORK_KINDS):
        for role in layout.fields.keys() & _WORK_FIELDS:
            layout.release(layout.fields[role])
    if layout.mapping.rest == "guess" and about_items:
        # In a table of answers, ids and times belong to the answer, and would differ in the next system's file.
        kept = [
            column
            for column in table.columns
            if column in layout.free
            and not looks.is_nested(table, column)
            and not ("answers" in kinds and is_bookkeeping(table.title(column)) and not is_descriptive(column))
        ]
        _note_unseen(layout, kept)
        layout.assign("field", *kept)
    layout.assign("ignore", *list(layout.free))


def _note_unseen(layout: Layout, kept: list[str]) -> None:
    """Columns that could hold a part of the question, or a system's answers."""
    parts = [column for column in layout.free if folded(column) in QUESTION_PARTS]
    for column in parts[:1]:
        text = tr("Annotators and judges will not see “{name}”, which may be part of the question.", name=column)
        layout.notes.append(Note(text, Remedy(tr("Add it to the question"), read_as("input", column))))
    unseen = [
        each for each in kept if not is_descriptive(each) and not is_bookkeeping(each) and reason_for(each) is None
    ]
    if unseen and not layout.mapping.name:
        text = tr(
            "These columns are kept as fields, which annotators and judges do not see: {names}.", names=listing(unseen)
        )
        layout.notes.append(text)
