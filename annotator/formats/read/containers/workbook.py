"""Excel workbooks: a table for each sheet, with its cells as they are shown."""

import io
from dataclasses import replace
from pathlib import Path
from typing import Any

from annotator.errors import AnnotatorError
from annotator.formats.read.containers.grid import HEAD_ROWS, find_header, grid_table, two_levels
from annotator.formats.read.containers.number_formats import plain, shown
from annotator.formats.read.containers.sheet_xml import CellPlace, SheetFacts, survey_workbook
from annotator.formats.read.mapping import FileMapping
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.table import SheetCell, Table, cells_of, check_size
from annotator.formats.spreadsheets import MAX_CELL_CHARACTERS, sheet_length
from annotator.formats.text import read_bytes, refusal
from annotator.i18n import tr

CellGrid = list[list[Any]]
Merge = tuple[CellPlace, CellPlace]


def read(path: Path, options: ReadOptions) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data = read_bytes(path)
    sheets: list[tuple[str, bool, CellGrid, list[Merge], SheetFacts]] = []
    try:
        facts = survey_workbook(path, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name, load_merged_cells=True)
                grid, merges = sheet.to_python(skip_empty_area=False), sheet.merged_cell_ranges or []
                sheets.append((each.name, each.visible != SheetVisibleEnum.Visible, grid, merges, facts[each.name]))
    except (AnnotatorError, KeyboardInterrupt):
        raise
    except BaseException as error:  # calamine's panics are not Exceptions
        raise refusal(path, tr("this is not an xlsx workbook, or it is damaged or has a password")) from error
    tables = [
        replace(_table(path, name, _as_shown(grid, about), merges, options), hidden=hidden)
        for name, hidden, grid, merges, about in sheets
        if grid
    ]
    visible = [table for table in tables if not table.hidden or table.sheet in options.sheets]
    if len(visible) > 1 and all(table.columns.keys() == visible[0].columns.keys() for table in visible):
        return [replace(table, mapping=FileMapping(given={"system or annotator": table.sheet})) for table in tables]
    return tables


def _as_shown(grid: CellGrid, facts: SheetFacts) -> CellGrid:
    for (row, column), code in facts.formats.items():
        if 0 <= row < len(grid) and column < len(grid[row]) and not isinstance(value := grid[row][column], str):
            grid[row][column] = SheetCell(shown(value, code), plain(value))
    for (row, column), (typed, cause) in facts.faults.items():
        # A last row or column that holds nothing but such cells is not in the grid.
        grid += [[""] * len(grid[0]) for _ in range(row + 1 - len(grid))]
        if column >= len(grid[0]):
            grid = [cells + [""] * (column + 1 - len(cells)) for cells in grid]
        grid[row][column] = SheetCell(typed, fault=cause)
    return grid


def _text(cell: Any) -> str:
    if not isinstance(cell, str):
        return plain(cell)
    if 2 * len(cell) >= MAX_CELL_CHARACTERS and MAX_CELL_CHARACTERS in (len(cell), sheet_length(cell)):
        cause = tr(
            "it has exactly the {most} characters that a cell holds, so the text was probably cut",
            most=f"{MAX_CELL_CHARACTERS:,}",
        )
        return SheetCell(cell, fault=cause)
    return cell


def _table(path: Path, sheet: str, grid: CellGrid, merges: list[Merge], options: ReadOptions) -> Table:
    head = [list(map(_text, row)) for row in grid[:HEAD_ROWS]]
    start = find_header(head, options)[0]
    height, width = len(grid), len(grid[0])
    merges = [
        (first, (min(last[0], height - 1), min(last[1], width - 1)))
        for first, last in merges
        if first[0] < height and first[1] < width
    ]
    check_size(path, sum((last[0] - first[0] + 1) * (last[1] - first[1] + 1) for first, last in merges), 1)
    # A header has two levels where some of its cells reach over two rows.
    tall = [(first[0], last[0]) for first, last in merges if first[0] <= start <= last[0]]
    top, bottom = min([start, *(first for first, _ in tall)]), max([start, *(last for _, last in tall)])
    for (first_row, first_column), (last_row, last_column) in merges:
        if first_row > bottom and first_column == 0 and last_column == width - 1 > 0:
            grid[first_row][0] = ""  # the heading of a section
        for row in range(first_row, last_row + 1):
            across = range(first_column, (last_column if row > bottom or top < bottom else first_column) + 1)
            for column in across:
                grid[row][column] = grid[first_row][first_column]
    levels = zip(*(map(_text, row) for row in grid[top : bottom + 1]), strict=True)
    header = [" ".join(dict.fromkeys(filter(None, map(str.strip, names)))) for names in levels]
    if top == bottom:
        bottom, header = two_levels(head, start) or (bottom, header)
    body = grid[bottom + 1 :]
    columns = [cells_of(_text(row[position]) for row in body) for position in range(width)]
    return grid_table(path, header, columns, range(bottom + 2, height + 1), sheet=sheet)
