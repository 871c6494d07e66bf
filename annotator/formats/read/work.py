"""What ratings and votes have in common: who gave them, when, and with what remark."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from annotator.domain.coded import Coded, combine
from annotator.domain.left_out import LEFT_OUT
from annotator.errors import Note, Remedy, Setting
from annotator.formats.read import cells, dates
from annotator.formats.read.headers import may_name_model, names_model
from annotator.formats.read.layout import listing
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.rows import RowReader
from annotator.formats.read.table import Cells, Mask, cells_of
from annotator.formats.read.work_rows import Work
from annotator.i18n import tr, tr_count

SOURCES = ("trained", "crowd", "public", "simulated", "imported", "judge")
_PERSON = re.compile(r"(?i)person|human|人")
_JUDGE = re.compile(r"(?i)judge|model|llm|machine|(?<![a-z])ai(?![a-z])|模型|机器|機器")


def about_work(rows: RowReader, done: Mask) -> dict[str, np.ndarray]:
    """The columns that ratings and votes share. Those that the file lacks are left to their defaults."""
    fields = rows.layout.fields
    work = {"item": rows.field("item", cells.name), "annotator": rows.field("annotator", cells.name, only=done)}
    parsers: dict[str, tuple[Callable[[str], Any], Any]] = {
        "kind": (_kind, ""),
        "source": (_one_of(SOURCES, "imported"), "imported"),
        "left_out": (_one_of(LEFT_OUT, ""), ""),
        "category": (cells.optional_name, ""),
        "subcategory": (cells.optional_name, ""),
        "batch": (cells.optional_name, ""),
        "comment": (cells.text, ""),
        "evidence": (_evidence, ""),
    }
    if "seconds" in fields:
        work["seconds"] = _times(rows, "seconds", cells.duration)
    if "at" in fields:
        order = rows.layout.mapping.dates or dates.order_shown(set(rows.table.exact(fields["at"])))
        work["at"] = _times(rows, "at", partial(dates.moment, order))
    return work | {name: rows.field(name, *parser) for name, parser in parsers.items() if name in fields}


def _one_of(choices: Any, default: str) -> Callable[[str], str]:
    """For columns of our own exports, whose names other files may use for something else."""
    return lambda cell: cell.strip() if cell.strip() in choices else default


def _kind(cell: str) -> str:
    """A "human judge" is a person."""
    return "person" if _PERSON.search(cell) else "judge" if _JUDGE.search(cell) else ""


def _evidence(cell: str) -> str:
    from pydantic import TypeAdapter, ValidationError

    try:
        return cell if cell and TypeAdapter(list[Any]).validate_json(cells.text(cell)) else ""
    except ValidationError:
        return ""


def _times(rows: RowReader, field: str, parse: Callable[[str], float]) -> np.ndarray:
    """No label is refused for the way in which its time is written: such faults go to an account of their own."""
    aside = RowReader(rows.layout)
    values = aside.field(field, parse, math.nan)
    if aside.found:
        column = rows.layout.fields[field]
        first = rows.table.text(column)[aside.found[0][0]]
        text = tr_count(
            "{n} time in “{column}” is unclear and was not kept: “{value}”.",
            "{n} times in “{column}” are unclear and were not kept, such as “{value}”.",
            len(aside.found),
            column=column,
            value=cells.quoted(first),
        )
        orders = (
            Remedy.of(tr("The day comes first"), "dates", "day-first"),
            Remedy.of(tr("The month comes first"), "dates", "month-first"),
        )
        rows.notes.append(Note(text, *orders) if dates.needs_order(first) else text)
    return values


def translated(rows: RowReader, column: str) -> Cells:
    """A column of scores or verdicts, with what the mapping says that its cells stand for."""
    texts = rows.table.exact(column)
    if not (values := {_spelling(cell): meaning for cell, meaning in rows.layout.mapping.values.items()}):
        return texts
    meanings = {text: values.get(_spelling(text), text) for text in set(texts)}
    return cells_of(map(meanings.__getitem__, texts))


def _spelling(cell: str) -> str:
    return cells.plain_form(cell).removesuffix(".0")


def is_explained(rows: RowReader, cell: str) -> bool:
    """Whether the mapping says what this cell stands for."""
    return _spelling(cell) in map(_spelling, rows.layout.mapping.values)


def with_kinds(rows: RowReader, work: Work, options: ReadOptions, known: Callable[[], Mapping[str, str]]) -> Work:
    """The work with each rater as a person or a judge. A file that seems to mix the two, and does not say, asks."""
    usual, unstated = rows.layout.given.get("kind", ""), work.kind.equals("")
    open_names = work.annotator[unstated].counts()
    chosen = dict.fromkeys(options.person_names, "person") | dict.fromkeys(options.judge_names, "judge")
    earlier = known() if open_names else {}
    kinds = {name: chosen.get(name) or usual or earlier.get(name, "") for name in open_names}
    if models := sorted(name for name, kind in kinds.items() if not kind and may_name_model(name)):
        has_people = any(kind != "judge" for name, kind in kinds.items() if name not in models)
        if _judge_models(rows, models, options, has_people or bool(work.kind.equals("person").any())):
            kinds |= dict.fromkeys(models, "judge")
    judged = unstated & work.annotator.among([name for name, kind in kinds.items() if kind == "judge"])
    judged |= work.kind.equals("judge") | work.annotator.among(options.judge_names)
    if not judged.any():
        return replace(work, kind=Coded.filled("person", len(work)))
    source = combine(lambda judge, own: "judge" if judge else own, judged, work.source)
    return replace(work, kind=Coded(["person", "judge"], judged.astype(np.intp)), source=source)


def _judge_models(rows: RowReader, models: list[str], options: ReadOptions, beside_people: bool) -> bool:
    """Whether raters who are named like models count as judges."""
    names = listing(models)
    as_judges = Remedy(tr("They are judges"), _each("judge-name", models))
    as_people = Remedy(tr("They are people"), _each("person-name", models))
    if options.judge_names and beside_people:
        text = tr("These raters are named like models, but count as people: {names}.", names=names)
        rows.notes.append(Note(text, as_judges))
        return False
    if beside_people:
        rows.ask(
            "", tr("some raters are named like models, and others are not: {names}", names=names), as_judges, as_people
        )
        return False
    if not all(map(names_model, models)):
        rows.ask("", tr("these raters may be models or people: {names}", names=names), as_judges, as_people)
        return False
    rows.notes.append(
        Note(tr("These raters are named like models, and count as judges: {names}.", names=names), as_people)
    )
    return True


def _each(option: str, values: Iterable[str]) -> tuple[Setting, ...]:
    return tuple(Setting(option, value) for value in values)
