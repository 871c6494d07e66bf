"""Votes from a table. A winner is given as a side, by name, or by number."""

import json
import math

import numpy as np
from pydantic import ValidationError

from annotator.domain.base import faults
from annotator.domain.marks import MAX_QUOTE, Mark
from annotator.domain.steps import parsed_json
from annotator.errors import Remedy, Setting
from annotator.formats.read import cells
from annotator.formats.read.coded import CodedTexts, distinct_texts
from annotator.formats.read.headers import folded
from annotator.formats.read.layout import VERDICT_ROLES, name_system, read_as
from annotator.formats.read.rows import RowReader
from annotator.formats.read.table import Cells, as_text, cells_of
from annotator.formats.read.titles import coordinates
from annotator.formats.read.work import about_work, translated
from annotator.formats.read.work_rows import VoteRows
from annotator.i18n import marked, tr, tr_count

_SIDES = ("system_a", "system_b")
# The ways in which files number a winner.
_FROM_ONE = {"1": "a", "2": "b", "0": "tie", "1.5": "tie", "3": "tie"}
_FROM_ZERO = {"0": "a", "1": "b", "2": "tie", "0.5": "tie", "-1": "tie"}
_FIRST_WINS = {"1": "a", "0": "b", "0.5": "tie"}
_SIGNED = tuple(
    {str(lead): "tie" if lead == 0 else above if lead > 0 else below for lead in range(-3, 4)}
    for above, below in (("a", "b"), ("b", "a"))
)
_OUTCOMES = {"a": marked("{value}: A wins"), "b": marked("{value}: B wins"), "tie": marked("{value}: a tie")}


def read_votes(rows: RowReader) -> VoteRows:
    layout = rows.layout
    sides = _sides(rows)
    columns = [column] if (column := layout.column_of(*VERDICT_ROLES)) else layout.many["annotators"]
    verdicts = {each: _verdicts(rows, each) for each in columns} or {"": rows.field("verdict", cells.verdict)}
    fields, done = layout.fields, np.any([each != "" for each in verdicts.values()], axis=0)
    if n := int((~done & rows.good).sum()):
        rows.notes.append(tr_count("{n} row has no verdict.", "{n} rows have no verdict.", n))
    votes = about_work(rows, done) | sides
    if votes.pop("evidence", None) is not None:
        votes["marks"] = rows.field("evidence", _marks)
    votes |= {side: rows.field(side, cells.length, math.nan) for side in ("length_a", "length_b") if side in fields}
    # Arena does pit a system against itself now and then. Such a vote is no mistake, but it compares nothing.
    alone = rows.good & done & (votes["system_a"] == votes["system_b"])
    if n := int(alone.sum()):
        rows.notes.append(
            tr_count(
                "{n} vote of a system against itself was left out.",
                "{n} votes of a system against itself were left out.",
                n,
            )
        )
    raters = coordinates(layout, None)
    parts = []
    for name, given in verdicts.items():
        whose = {} if column or not name else {"annotator": rows.constant(raters[name]["annotator"])}
        parts.append(VoteRows.of(votes | {"verdict": given} | whose, rows.good & (given != "") & ~alone))
    return VoteRows.of_columns(parts)


def _sides(rows: RowReader) -> dict[str, Cells]:
    """Where every vote names one side alone, the other is one system, such as a baseline."""
    layout = rows.layout
    columns = [layout.fields[side] for side in _SIDES if side in layout.fields]
    head = rows.table.at(range(min(len(rows.table), 2)))
    if len(columns) == 2 and ((head.text(columns[0]) == "") != (head.text(columns[1]) == "")).all():
        first, second = map(rows.table.text, columns)
        if ((first == "") != (second == "")).all():
            if not (name := layout.given.get("system", "")):
                rows.ask("", tr("the system on one side of each vote has no name"), name_system())
            return {side: rows.field(side, lambda cell: cells.optional_name(cell) or name) for side in _SIDES}
    return {side: rows.field(side, cells.name) for side in _SIDES}


def _marks(cell: str) -> str:
    """From a list of quotes, or of marks as our own export gives them. Any other cell is no evidence."""
    given = parsed_json(cell)
    if not isinstance(given, list) or not given:
        return ""
    try:
        marks = [
            Mark.from_vote(each) if isinstance(each, dict) else Mark(side=None, quote=as_text(each)[:MAX_QUOTE])
            for each in given
        ]
    except ValidationError as error:
        raise ValueError(": ".join(faults(error)[0])) from error
    return json.dumps([each.in_vote() for each in marks], ensure_ascii=False)


def _verdicts(rows: RowReader, column: str) -> Cells:
    """Empty where a row has none."""
    layout = rows.layout
    rows.check_sheet(column)
    texts = translated(rows, column)
    codes, distinct = distinct_texts(texts)
    spelled = CodedTexts.mapped(codes, [cells.verdict_in(text) or "" for text in distinct])
    filled = np.array([not cells.is_blank(text) for text in distinct], dtype=bool)[codes]
    # The documented column `verdict` holds sides, whatever the systems are called.
    is_side = "winning_side" in layout.fields or ("verdict" in layout.fields and folded(column) == "verdict")
    if not (filled & (spelled == "")).any() and (is_side or not _names_a_system(rows, distinct)):
        return spelled
    named = rows.constant("") if "winning_side" in layout.fields else _by_name(rows, texts, distinct)
    numbered = _by_number(rows, column, texts, filled & (spelled == "") & (named == ""))
    if "winning_system" not in layout.fields and not is_side:
        _doubt_names(rows, column, texts, named, spelled)
    first, second = (spelled, named) if is_side else (named, spelled)
    verdicts = np.where(first != "", first, np.where(second != "", second, numbered))
    if not rows.refusals:
        rows.parsed(texts, column, cells.verdict, "", filled & (verdicts == ""))
    return verdicts


def _names_a_system(rows: RowReader, distinct: Cells) -> bool:
    """A quick test, which spares large files of plain verdicts the comparison of each row."""
    layout, sides = rows.layout, ("system_a", "system_b")
    columns = [rows.table.names(layout.fields[side]) for side in sides if side in layout.fields]
    names = {name for column in columns for name in distinct_texts(column)[1]}
    names.update(layout.given[side] for side in sides if side in layout.given)
    return not set(map(_look, names)).isdisjoint(map(_look, distinct))


def _by_name(rows: RowReader, texts: Cells, distinct: Cells) -> Cells:
    """The side whose system, or whose column of answers, a cell names."""
    layout, aside = rows.layout, RowReader(rows.layout)
    named = rows.constant("")
    spellings = {text: _look(text) for text in distinct}
    winners = cells_of(map(spellings.__getitem__, texts))
    for side in "ba":
        named[(aside.field(f"system_{side}", _look) == winners) & (winners != "")] = side
        for name in (layout.given.get(f"system_{side}"), layout.fields.get(f"answer_{side}")):
            if name:
                named[winners == _look(name)] = side
    return named


def _look(name: str) -> str:
    return name.strip().casefold().removesuffix(".0")


def _doubt_names(rows: RowReader, column: str, texts: Cells, named: Cells, spelled: Cells) -> None:
    if (both := (named != "") & (spelled != "") & (named != spelled)).any():
        rows.ask(
            column,
            tr("“{value}” may be a side or a system's name", value=cells.quoted(texts[both][0])),
            Remedy(tr("It is the system"), read_as("winning_system", column)),
            Remedy(tr("It is the side"), read_as("winning_side", column)),
        )


def _by_number(rows: RowReader, column: str, texts: Cells, open_rows: np.ndarray) -> Cells:
    numbers = {
        text: float(text.replace(",", "."))
        for text in map(cells.plain_form, set(texts[open_rows]))
        if cells.is_number(text)
    }
    if not numbers:
        return rows.constant("")
    spelled = {f"{number:g}" for number in numbers.values()}
    sides = [rows.layout.column_of(f"answer_{side}", f"system_{side}") or "" for side in "ab"]
    endings = "".join(folded(each)[-1:] for each in sides)
    if (
        all(1 <= number <= 2 or (number == 0 and endings == "12") for number in numbers.values())
        and endings != "01"
        and (endings == "12" or max(numbers.values()) > 1)
    ):
        # AlpacaEval's judges give a weight between 1 and 2.
        meanings = {
            text: "tie" if number in (0, 1.5) else "a" if number < 1.5 else "b" for text, number in numbers.items()
        }
    elif endings == "01" and spelled <= _FROM_ZERO.keys():
        meanings = {text: _FROM_ZERO[f"{number:g}"] for text, number in numbers.items()}
    else:
        _ask_about_numbers(rows, column, spelled)
        return rows.constant("")
    return cells_of(meanings.get(cells.plain_form(text), "") for text in texts)


def _ask_about_numbers(rows: RowReader, column: str, numbers: set[str]) -> None:
    readings = []
    may_be_signed = numbers <= {"0", "1"} or any(number.startswith("-") for number in numbers)
    for coding in (_FROM_ONE, _FROM_ZERO, _FIRST_WINS, *(_SIGNED if may_be_signed else ())):
        if numbers <= coding.keys():
            used = {number: verdict for number, verdict in coding.items() if number in numbers}
            label = ", ".join(tr(_OUTCOMES[verdict], value=number) for number, verdict in used.items())
            readings.append(
                Remedy(label, tuple(Setting("value", f"{number}={verdict}") for number, verdict in used.items()))
            )
    unique = {frozenset(each.settings): each for each in readings}
    other = Remedy.of(tr("Say what each means"), "value", blank="NUMBER=VERDICT")
    cause = tr(
        "the winner is a number ({numbers}), which can be read in several ways", numbers=", ".join(sorted(numbers)[:8])
    )
    rows.ask(column, cause, *(unique.values() or [other]))
