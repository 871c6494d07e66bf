"""JSON and JSON Lines files. Either may carry the other's extension."""

from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import from_json

from annotator.errors import Problem
from annotator.formats.headers import KNOWN_NAMES, folded
from annotator.formats.options import ReadOptions
from annotator.formats.table import LINE, RECORD, Table, columns_of
from annotator.formats.text import read_noted_text, refusal
from annotator.i18n import tr


def read(path: Path, options: ReadOptions) -> list[Table]:
    """The parser refuses nesting past 200 levels, and half of a surrogate pair."""
    text, notes = read_noted_text(path, options.encoding)
    if not text or text.isspace():
        return []
    try:
        document = from_json(text)
    except ValueError as error:
        # Not splitlines(), which also breaks at U+2028 inside a string.
        lines = text.split("\n" if "\n" in text else "\r")
        if text.lstrip().startswith("[") or not any(line[:1] == "{" and "}" in line for line in lines):
            raise refusal(path, _invalid(str(error))) from error
        return [_table(path, LINE, {n: _parsed(line) for n, line in enumerate(lines, 1) if line.strip()}, notes)]
    return [_table(path, RECORD, dict(enumerate(_records(document), 1)), notes)]


def _invalid(detail: str) -> str:
    return tr("this is not valid JSON ({detail})", detail=detail)


def _parsed(line: str) -> Any:
    try:
        return from_json(line)
    except ValueError as error:
        return error


def _records(document: Any) -> list[Any]:
    """A list of records, one wrapped as `{"data": [...]}`, or a single record."""
    if isinstance(document, dict):
        lists = [key for key, value in document.items() if isinstance(value, list) and value]
        if len(lists) == 1 and sum(folded(key) in KNOWN_NAMES for key in document) < 2:
            records: list[Any] = document[lists[0]]
            if isinstance(records[0], dict) and not {"role", "from"} & records[0].keys():
                return records
    return document if isinstance(document, list) else [document]


def _table(path: Path, unit: str, values: dict[int, Any], notes: tuple[str, ...]) -> Table:
    records = {number: value for number, value in values.items() if isinstance(value, dict)}
    problems = tuple(
        Problem(
            path.name,
            _invalid(str(value).replace("line 1 ", ""))
            if isinstance(value, ValueError)
            else tr("this is not a record with named fields"),
            tr(unit, number=number),
        )
        for number, value in values.items()
        if number not in records
    )
    numbers = np.fromiter(records, dtype=np.int64)
    return Table(path, columns_of(path, list(records.values())), numbers, unit, problems=problems, notes=notes)
