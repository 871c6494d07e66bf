"""The one shape that every file takes before its meaning is read: named columns of cells."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from annotator.errors import InputError, Problem, remedies_of
from annotator.formats.read.coded import coding_of
from annotator.formats.read.headers import folded
from annotator.formats.read.mapping import FileMapping
from annotator.i18n import legible, marked, tr

MAX_COLUMNS = 2000
MAX_CELLS = 60_000_000

ROW = marked("row {number}")
RECORD = marked("record {number}")
LINE = marked("line {number}")

Cells = npt.NDArray[np.object_]
Mask = npt.NDArray[np.bool_]

ABSENT = object()
"""The cell of a record that lacks the key. A key whose value is null gives None."""


class SheetCell(str):
    """A spreadsheet's cell as it is shown, where there is more to know of it."""

    exact: str
    """The number or date behind it, unrounded."""
    fault: str
    """Why it cannot be taken, if it cannot."""

    def __new__(cls, shown: str, exact: str = "", fault: str = "") -> "SheetCell":
        cell = super().__new__(cls, shown)
        cell.exact, cell.fault = exact or shown, fault
        return cell


@dataclass(frozen=True)
class Table:
    path: Path
    columns: dict[str, Cells]
    numbers: npt.NDArray[np.int64]
    """Where each row stands in the file, as the user counts."""
    unit: str = ROW
    sheet: str = ""
    hidden: bool = False
    problems: tuple[Problem, ...] = ()
    """Rows too broken to be in the table."""
    notes: tuple[str, ...] = ()
    mapping: FileMapping = field(default_factory=FileMapping)
    """What is known from the program that wrote the file."""
    parts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For a column that was taken out of another, the keys that lead to it."""
    captions: dict[str, str] = field(default_factory=dict)
    """What a further row of headers says of each column."""
    sources: frozenset[str] = frozenset()
    """Columns from which others were made."""

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def name(self) -> str:
        return legible(f"{self.path.name} › {self.sheet}" if self.sheet else self.path.name)

    @property
    def stem(self) -> str:
        """For what is named after the file."""
        return legible(self.path.stem)

    def has(self, *names: str) -> bool:
        return all(name in self.columns for name in names)

    def find(self, name: str) -> str | None:
        """The column of this name, whatever its letter case and spacing."""
        return (
            name
            if name in self.columns
            else next((each for each in self.columns if folded(each) == folded(name)), None)
        )

    def title(self, column: str) -> str:
        """What a column is called within the object that held it."""
        return self.parts.get(column, (column,))[-1]

    def place(self, row: int) -> str:
        return tr(self.unit, number=int(self.numbers[row]))

    def problem(self, row: int, column: str, cause: str) -> Problem:
        return Problem(self.name, str(cause), self.place(row), column, remedies_of(cause))

    def text(self, column: str) -> Cells:
        """The column as text. Null and absent cells are empty."""
        cells = self.columns[column]
        return cells if _are_texts(cells) else cells_of(map(as_text, cells))

    def exact(self, column: str) -> Cells:
        """Like `text`, for numbers and dates: a spreadsheet may show 2.5 as 3."""
        cells = self.text(column)
        return cells_of(getattr(cell, "exact", cell) for cell in cells) if self.sheet else cells

    def names(self, column: str) -> Cells:
        """Like `text`, for ids. A column of whole numbers with a gap leaves pandas as 1.0, 2.0 and so on."""
        cells = self.columns[column]
        if _are_texts(cells):
            return cells
        return cells_of(as_text(int(each) if _is_whole(each) else each) for each in cells)

    def spelled(self, *names: str) -> "Table":
        """A copy in which these columns have exactly these names, whatever their letter case and spacing."""
        wanted = {folded(name): name for name in names if name not in self.columns}
        return replace(self, columns={wanted.pop(folded(old), old): cells for old, cells in self.columns.items()})

    def sample(self, column: str, characters: int) -> str:
        """The start of the first value near the column's top, on one line."""
        first = next(filter(str.strip, map(as_text, self.columns[column][:200])), "")
        return " ".join(first[:characters].split()) + ("…" if len(first) > characters else "")

    def at(self, rows: Sequence[int] | np.ndarray) -> "Table":
        """A copy with these rows, in this order."""
        check_size(self.path, len(rows), len(self.columns))
        chosen = np.asarray(rows, dtype=np.int64)
        columns = {name: cells[chosen] for name, cells in self.columns.items()}
        return replace(self, columns=columns, numbers=self.numbers[chosen])

    def records(self, columns: Iterable[str] | None = None) -> list[dict[str, Any]]:
        """The rows as objects, with these columns or all."""
        names = list(self.columns if columns is None else columns)
        rows = zip(*(self.columns[name] for name in names), strict=True) if names else [()] * len(self)
        return [{name: cell for name, cell in zip(names, row, strict=True) if cell is not ABSENT} for row in rows]

    def noting(self, note: str) -> "Table":
        return replace(self, notes=(*self.notes, note))

    def rewritten(self, columns: Mapping[str, Iterable[Any]], without: Iterable[str] = (), **changes: Any) -> "Table":
        """A copy with these columns added or replaced, and those named in `without` removed."""
        dropped = set(without)
        kept = {name: cells for name, cells in self.columns.items() if name not in dropped}
        check_size(self.path, len(self), len(kept) + len(columns))
        return replace(self, columns=kept | {name: cells_of(cells) for name, cells in columns.items()}, **changes)


def _are_texts(cells: Cells) -> bool:
    return bool(coding_of(cells)) or set(map(type, cells.tolist())) <= {str, SheetCell}


def _is_whole(cell: Any) -> bool:
    return isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53


def cells_of(values: Iterable[Any]) -> Cells:
    """One cell for each value, even where the values are lists."""
    return values if isinstance(values, np.ndarray) else np.fromiter(values, dtype=object)


def as_text(cell: Any) -> str:
    """A cell as its file spells it: JSON `true` is "true"."""
    if isinstance(cell, str):
        return cell
    if cell is None or cell is ABSENT:
        return ""
    if isinstance(cell, bool | list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return str(cell)


def columns_of(path: Path, records: Sequence[Mapping[str, Any]]) -> dict[str, Cells]:
    """Records turned into columns, in the order in which the keys first appear."""
    keys = dict.fromkeys(key for shape in dict.fromkeys(map(tuple, records)) for key in shape)
    check_size(path, len(records), len(keys))
    return {key: cells_of([record.get(key, ABSENT) for record in records]) for key in keys}


def opened(table: Table, column: str, spread: Callable[[Any], Mapping[str, Any]] | None = None) -> dict[str, Cells]:
    """A column of objects as one column for each key."""
    objects = table.columns[column] if spread is None else map(spread, table.columns[column])
    return columns_of(table.path, [each if isinstance(each, dict) else {} for each in objects])


def check_size(path: Path, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        cause = tr(
            "a table may have up to {columns} columns and {cells} cells",
            columns=f"{MAX_COLUMNS:,}",
            cells=f"{MAX_CELLS:,}",
        )
        raise InputError([Problem(path.name, cause)])
