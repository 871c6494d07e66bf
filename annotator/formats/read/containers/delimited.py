"""CSV and TSV files."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from annotator.errors import Problem
from annotator.formats.read.coded import CodedTexts
from annotator.formats.read.containers.grid import HEAD_ROWS, find_header, grid_table, two_levels
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.table import ROW, Cells, Table, cells_of, check_size
from annotator.formats.text import MAX_FILE_BYTES, read_encoded, refusal
from annotator.i18n import tr, tr_count

SEPARATORS = ",\t;|，"
_HEAD_CHARACTERS = 100_000
_CHUNK_ROWS = 2000
LARGE_CHARACTERS = 3_000_000
"""In a smaller file, pandas saves less time than loading it takes."""
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_NEEDS_QUOTES = re.compile(r'[",;]|^\s|\s$|^$')
# Mechanical Turk ends its header with two columns that its rows lack.
_UNFILLED = ("", "Approve", "Reject")

csv.field_size_limit(MAX_FILE_BYTES)


def read(path: Path, options: ReadOptions) -> list[Table]:
    file = read_encoded(path, options.encoding)
    text, notes = file.text(), file.notes
    del file
    return [replace(table, notes=notes) for table in _tables(path, text, options)]


def _tables(path: Path, text: str, options: ReadOptions) -> list[Table]:
    heads = {each: list(islice(_rows(text[:_HEAD_CHARACTERS], each), HEAD_ROWS)) for each in SEPARATORS}
    separator = max(SEPARATORS, key=lambda each: find_header(heads[each], options)[1])
    if not heads[separator]:
        return []
    start = find_header(heads[separator], options)[0]
    start, header = two_levels(heads[separator], start) or (start, heads[separator][start])
    check_size(path, 0, len(header))
    if separator == "\t" and _is_unquoted(text, start):
        return [_read_rows(path, text, separator, start, header, quoting=csv.QUOTE_NONE)]
    if start == 0 and len(text) > LARGE_CHARACTERS and (columns := _plain_columns(path, text, separator, header)):
        return [grid_table(path, header, columns, np.arange(len(columns[0])) + 2)]
    return [_read_rows(path, text, separator, start, header, skipinitialspace=_spaced(heads[separator][start]))]


def _rows(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    # A StringIO would copy the text at four bytes a character.
    return csv.reader(map(re.Match.group, _LINE.finditer(text)), delimiter=separator, **dialect)


def _is_unquoted(text: str, start: int) -> bool:
    """Whether quotation marks in a TSV file are plain text, as they are in most that programs write.

    They are if nearly every line is a whole row, and some mark stands where no writer that quotes would put one.
    """
    if '"' not in text:
        return False
    header, *lines = [line for line in _LINE.findall(text)[start:] if line.strip()] or [""]
    whole = [line for line in lines if line.count("\t") == header.count("\t")]
    if '"' in header or 10 * len(whole) < 9 * len(lines):
        return False
    starts = [cell for line in whole if '"' in line for cell in line.rstrip("\r\n").split("\t") if cell.startswith('"')]
    if len(whole) < len(lines):  # the odd lines may be the rest of a quoted cell
        return any(_QUOTED.match(cell) and not _QUOTED.fullmatch(cell) for cell in starts)
    return any(not _QUOTED.fullmatch(cell) or not _NEEDS_QUOTES.search(cell[1:-1]) for cell in starts)


def _spaced(header: list[str]) -> bool:
    """Whether the file puts a space after each separator. Otherwise a cell's leading space is part of its text."""
    return len(header) > 1 and all(cell.startswith(" ") for cell in header[1:])


def _plain_columns(path: Path, text: str, separator: str, header: list[str]) -> list[Cells] | None:
    """The columns of a file with no quotes and no uneven row, as large files of scores are; None for any other.

    pandas reads these three times as fast as `csv`, but it pads short rows silently and cuts cells at a NUL.
    """
    if '"' in text or "\0" in text or not separator.isascii() or _spaced(header):
        return None
    data = text.encode()
    breaks, separators = (np.count_nonzero(np.frombuffer(data, np.uint8) == ord(each)) for each in ("\n", separator))
    if separators != (lines := int(breaks) + (not text.endswith("\n"))) * (len(header) - 1):
        return None
    check_size(path, lines, len(header))
    import pandas as pd

    with suppress(ValueError):
        source = io.BytesIO(data)
        # Not as categories, whose sorting takes seconds where each row has an id of its own.
        frame = pd.read_csv(source, sep=separator, header=None, dtype=object, na_filter=False, skip_blank_lines=False)
        if frame.shape == (lines, len(header)):
            return [CodedTexts.of(*pd.factorize(frame[column].to_numpy()[1:])) for column in frame]
    return None


def _read_rows(path: Path, text: str, separator: str, start: int, header: list[str], **dialect: Any) -> Table:
    rows = enumerate(_rows(text, separator, strict=True, **dialect), 1)
    columns: list[list[str]] = [[] for _ in header]
    numbers: list[int] = []
    problems: list[Problem] = []
    chunk: list[list[str]] = []
    shared: dict[str, str] = {}  # one copy of each name, however many rows repeat it

    def keep_chunk() -> None:
        check_size(path, len(numbers) + len(problems), len(header))
        for column, cells in zip(columns, zip(*chunk, strict=False), strict=False):
            column.extend(map(shared.setdefault, cells, cells))
        chunk.clear()

    number = 0
    needed = max((position for position, name in enumerate(header, 1) if name.strip() not in _UNFILLED), default=0)
    try:
        for number, row in rows:
            if number <= start + 1:
                continue
            if len(row) != len(header):
                if not any(map(str.strip, row)):
                    continue
                if len(row) < needed or any(map(str.strip, row[len(header) :])):
                    cause = tr_count(
                        "it has {n} cell where the header has {wanted}",
                        "it has {n} cells where the header has {wanted}",
                        len(row),
                        wanted=needed,
                    )
                    problems.append(Problem(path.name, cause, tr(ROW, number=number)))
                    continue
                row = (row + [""] * len(header))[: len(header)]
            numbers.append(number)
            chunk.append(row)
            if len(chunk) == _CHUNK_ROWS:
                keep_chunk()
    except csv.Error as error:
        cause = tr("a quotation mark is not closed, or text follows it; a quotation mark inside a cell must be doubled")
        raise refusal(path, cause, tr(ROW, number=number + 1)) from error
    keep_chunk()
    return grid_table(path, header, [cells_of(column) for column in columns], numbers, problems=problems)
