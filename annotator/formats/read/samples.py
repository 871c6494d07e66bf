"""Several answers by one system to one question, and questions of several turns."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from annotator.errors import Remedy
from annotator.formats.read import cells
from annotator.formats.read.dialogues import AnswerColumn
from annotator.formats.read.joining import QuestionIndex
from annotator.formats.read.layout import Layout
from annotator.formats.read.rows import RowReader
from annotator.formats.read.table import Cells, cells_of
from annotator.i18n import tr


def keep_as_samples() -> Remedy:
    return Remedy.of(tr("Keep each as a sample"), "samples")


def ids_with_turns(layouts: Sequence[Layout]) -> set[str]:
    """The ids that stand for several turns, in any of these tables."""
    pairs: set[tuple[str, str]] = set()
    for each in layouts:
        if "turn" in each.fields and "item" in each.fields:
            pairs.update(
                zip(*(map(str.strip, each.table.names(each.fields[role])) for role in ("item", "turn")), strict=True)
            )
    return {id for id, turns in Counter(id for id, _ in pairs).items() if turns > 1}


def own_ids(rows: RowReader, with_turns: Collection[str], index: QuestionIndex) -> Cells | None:
    """The items' ids as the file gives them. Each turn of a question is an item: 81/1, 81/2."""
    layout = rows.layout
    if "item" not in layout.fields:
        if layout.has("prompt", "messages", "messages_a") or "item prefix" not in layout.given:
            return None
        return cells_of(f"{layout.given['item prefix']}-{number}" for number in rows.table.numbers.tolist())
    rows.check_sheet(layout.fields["item"])
    ids = rows.field("item", cells.name)
    if "turn" in layout.fields:
        turns = rows.field("turn", cells.optional_name)
        split = cells_of(f"{id}/{turn}" if id and turn else id for id, turn in zip(ids, turns, strict=True))
        if any(id in with_turns for id in ids) or any(id in index.known for id in split[split != ids]):
            return split
    return ids


def number_samples(rows: RowReader, items: Cells, systems: Cells) -> Cells:
    """Systems named after the table's column of samples, if it has one that tells answers apart."""
    if "sample" not in rows.layout.fields:
        return systems
    samples = rows.field("sample", cells.optional_name)
    groups: dict[tuple[str, str], set[str]] = {}
    for item, system, sample in zip(items, systems, samples, strict=True):
        groups.setdefault((item, system), set()).add(sample)
    if all(len(each) == 1 for each in groups.values()):
        return systems
    everywhere = sorted(set(samples), key=lambda sample: (len(sample), sample))
    # A column that counts from 1 in each item names a sample alike in every file. Any other is ranked within its item.
    if len(everywhere) > max(map(len, groups.values())):
        ranked = {key: sorted(each, key=lambda sample: (len(sample), sample)) for key, each in groups.items()}
    else:
        ranked = dict.fromkeys(groups, everywhere)
    _note_samples(rows)
    return cells_of(
        _sample_name(system, ranked[item, system].index(sample))
        for item, system, sample in zip(items, systems, samples, strict=True)
    )


def tell_repeats_apart(rows: RowReader, items: Cells, columns: Sequence[AnswerColumn], index: QuestionIndex) -> None:
    """Where a system answers one item in several ways, make them samples, or items of their own if they are that.

    What is left is a problem, which `Texts` reports.
    """
    numbers = [_repeat_numbers(rows, items, column) for column in columns]
    if not any(each.any() for each in numbers) and len(columns) == 1:
        return
    mapping = rows.layout.mapping
    by_text = "item" not in rows.layout.fields or mapping.match == "question"
    if mapping.samples or (len(columns) == 1 and _are_samples(items, columns[0], numbers[0], by_text)):
        for column, each in zip(columns, numbers, strict=True):
            column.systems = cells_of(map(_sample_name, column.systems, each.tolist()))
        if any(each.any() for each in numbers):
            _note_samples(rows)
    elif by_text or (mapping.name and len(columns) > 1):
        _make_items(rows, items, columns, index)


def _answer_in(column: AnswerColumn, row: int) -> tuple[object, ...]:
    asked = column.asked[row]
    return column.replies[row], asked.given.passages if asked else ()


def _repeat_numbers(rows: RowReader, items: Cells, column: AnswerColumn) -> np.ndarray:
    """0 for a system's first answer to an item and for every copy of it, 1 for the next that differs, and so on."""
    numbers = np.zeros(len(items), dtype=int)
    keys = list(zip(items.tolist(), column.systems.tolist(), strict=True))
    if len(set(keys)) == len(keys):
        return numbers
    first: dict[tuple[str, str], int] = {}
    seen: dict[tuple[str, str], dict[object, int]] = {}
    for row, key in enumerate(keys):
        if rows.good[row] and key[1] and first.setdefault(key, row) != row:
            answers = seen.setdefault(key, {_answer_in(column, first[key]): 0})
            numbers[row] = answers.setdefault(_answer_in(column, row), len(answers))
    return numbers


def _are_samples(items: Cells, column: AnswerColumn, numbers: np.ndarray, by_text: bool) -> bool:
    """Samples are drawn for most questions. A stray repeat is a question that the file has twice, or a mistake."""
    keys = list(zip(items.tolist(), column.systems.tolist(), strict=True))
    repeated = {key for key, number in zip(keys, numbers.tolist(), strict=True) if number}
    passages = {(key, _answer_in(column, row)[1]) for row, key in enumerate(keys) if key in repeated}
    if len(passages) > len(repeated):
        return False
    counts = Counter(keys)
    if by_text:
        return 2 * len(repeated) >= len(counts)
    return len(repeated) > 1 and len(set(counts.values())) == 1 and 2 * len(repeated) >= len(counts)


def _make_items(rows: RowReader, items: Cells, columns: Sequence[AnswerColumn], index: QuestionIndex) -> None:
    """Each row goes to the first item with its question in which its answers have room."""
    taken: dict[tuple[str, str], object] = {}
    for row in np.flatnonzero(rows.good).tolist():
        answers = {each.systems[row]: _answer_in(each, row) for each in columns if each.systems[row]}
        item, number, asked = items[row], 0, columns[0].asked[row]
        while asked and any(taken.get((item, system), answer) != answer for system, answer in answers.items()):
            number += 1
            twins = [] if "item" in rows.layout.fields else index.with_text(asked, rows.table.name)
            item = twins[number] if number < len(twins) else f"{items[row]}-{number + 1}"
            index.add(item, asked, rows.table.name)
        items[row] = item
        taken.update(((item, system), answer) for system, answer in answers.items())


def _sample_name(system: str, number: int) -> str:
    return f"{system} #{number + 1}" if number and system else system


def _note_samples(rows: RowReader) -> None:
    rows.notes.append(
        tr("A system has several answers to one question. The further ones stand under its name with #2, #3 and so on.")
    )
