"""JSON and JSON Lines files. Either may carry the other's extension."""

import io
import re
from collections.abc import Iterable
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import from_json

from annotator.errors import Problem
from annotator.formats.read.headers import FIELD_NAMES, KNOWN_NAMES, folded
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.table import ABSENT, LINE, MAX_CELLS, RECORD, Table, cells_of, check_size
from annotator.formats.text import read_encoded, refusal
from annotator.i18n import tr

_ARRAY = re.compile(rb"\s*\[")
_OPEN_OBJECT = re.compile(rb"\s*\{\s*\n")
_CHUNK_ROWS = 250
"""So few records stay in the processor's cache until their cells are taken."""


def read(path: Path, options: ReadOptions) -> list[Table]:
    """The parser refuses nesting past 200 levels, and half of a surrogate pair."""
    file = read_encoded(path, options.encoding)
    data = file.utf8()
    if not data or data.isspace():
        return []
    if len(data) > MAX_CELLS:  # every key is a cell, and parsing too many would take all memory
        check_size(path, data.count(b'":'), 1)
    try:
        records = _records(from_json(data), unwrap=not options.chosen.records)
    except ValueError as error:
        cause = _invalid(str(error))
    else:
        return [_table(path, RECORD, enumerate(records, 1), len(records), file.notes)]
    lines = () if _ARRAY.match(data) else io.BytesIO(data) if b"\n" in data else data.split(b"\r")
    values = ((number, _parsed(line)) for number, line in enumerate(lines, 1) if line and not line.isspace())
    table = _table(path, LINE, values, data.count(b"\n"), file.notes)
    if table.problems or not len(table):
        file.text()  # says so if the fault lies in the encoding
    if not len(table) or (table.problems and _OPEN_OBJECT.match(data)):
        raise refusal(path, cause)
    return [table]


def _invalid(detail: str) -> str:
    return tr("this is not valid JSON ({detail})", detail=detail)


def _parsed(line: bytes) -> Any:
    try:
        return from_json(line)
    except ValueError as error:
        return error if line == line.rstrip() else _parsed(line.rstrip())  # so that the place is within the line


def _records(document: Any, *, unwrap: bool) -> list[Any]:
    """A list of records, records under their ids, or one record. A mapping may look for the real ones inside it."""
    if isinstance(document, list):
        return document
    if not isinstance(document, dict) or not document or not unwrap:
        return [document]
    values = list(document.values())
    if all(isinstance(each, dict) for each in values):
        if all(map(_is_numbered, values)) and KNOWN_NAMES.intersection(map(folded, document)):  # pandas' own form
            return [{name: column.get(row) for name, column in document.items()} for row in values[0]]
        if all(each.keys() & values[0].keys() for each in values) and (len(values) > 1 or _is_numbered(document)):
            has_id = any(folded(name) in FIELD_NAMES["item"] for name in values[0])
            return [{"key" if has_id else "id": key, **record} for key, record in document.items()]
    elif _are_groups(document):
        return [{"key": key, **each} for key, listed in document.items() for each in listed]
    return [document]


def _are_groups(document: dict[str, Any]) -> bool:
    """Whether each key, such as a system's name, has a list of records of the same form."""
    groups = list(document.values())
    if len(groups) < 2 or not all(isinstance(group, list) and group for group in groups):
        return False
    if KNOWN_NAMES.intersection(map(folded, document)):
        return False
    if not all(isinstance(each, dict) for group in groups for each in group):
        return False
    return all(group[0].keys() == groups[0][0].keys() for group in groups) and "role" not in groups[0][0]


def _is_numbered(value: dict[str, Any]) -> bool:
    return bool(value) and all(map(str.isdecimal, value))


def _table(path: Path, unit: str, values: Iterable[tuple[int, Any]], rows: int, notes: tuple[str, ...]) -> Table:
    """Records become columns a few at a time, so that a file past the limits is refused before it fills the memory."""
    columns: dict[str, list[Any]] = {}
    numbers: list[int] = []
    problems: list[Problem] = []
    waiting = iter(values)
    while chunk := dict(islice(waiting, _CHUNK_ROWS)):
        records = {number: value for number, value in chunk.items() if isinstance(value, dict)}
        keys = [key for key in dict.fromkeys(chain.from_iterable(records.values())) if key not in columns]
        check_size(path, max(rows, len(numbers) + len(problems) + len(chunk)), len(columns) + len(keys))
        columns |= {key: [ABSENT] * len(numbers) for key in keys}
        for key, cells in columns.items():
            cells += map(dict.get, records.values(), repeat(key), repeat(ABSENT))
        numbers += records
        faulty = sorted(chunk.keys() - records.keys())
        problems += [Problem(path.name, _fault(chunk[number]), tr(unit, number=number)) for number in faulty]
    filled = {key: cells_of(columns.pop(key)) for key in list(columns)}
    return Table(path, filled, np.array(numbers, dtype=np.int64), unit, problems=tuple(problems), notes=notes)


def _fault(value: Any) -> str:
    if isinstance(value, ValueError):
        return _invalid(str(value).replace("line 1 ", ""))
    return tr("this is not a record with named fields")
