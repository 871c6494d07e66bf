"""Coded columns against plain lists."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from annotator.domain.coded import (
    Coded,
    ColumnTable,
    combine,
    first_of_each,
    last_of_each,
    matches,
    renumber,
    repeat_numbers,
    row_keys,
    sets_by,
)

WORDS = st.sampled_from(["", "a", "b", "c", "d", "e"])
PAIRS = st.lists(st.tuples(WORDS, WORDS), max_size=12)
SPARE = st.lists(WORDS, max_size=4) | st.just([f"spare {n}" for n in range(120)])
"""Values that come first and may be in no row. Many of them take the paths for sparse codes."""


def column(cells, spare=()):
    return Coded.of(cells, like=Coded.of(spare))


def columns(pairs, spare=()):
    return [column([pair[at] for pair in pairs], spare) for at in (0, 1)]


def cells_of(coded):
    assert len(set(coded.values)) == len(coded.values)
    assert coded.codes_of(coded.values).tolist() == list(range(len(coded.values)))
    return list(coded)


@given(st.lists(WORDS), SPARE, st.sets(WORDS))
def test_a_column_answers_as_its_list_does(cells, spare, wanted):
    coded = column(cells, spare)
    assert (cells_of(coded), len(coded), coded.counts()) == (cells, len(cells), Counter(cells))
    assert cells_of(coded.map(len)) == list(map(len, cells))
    assert cells_of(coded.map(str)) == cells
    assert coded.test(tuple).tolist() == list(map(bool, cells))
    assert coded.among(wanted).tolist() == [each in wanted for each in cells]
    assert coded.equals("a").tolist() == [each == "a" for each in cells]
    np.testing.assert_array_equal(
        coded.numbers(lambda each: len(each) or None), [len(each) or np.nan for each in cells]
    )
    rows_of = {value: [at for at, each in enumerate(cells) if each == value] for value in cells}
    assert {value: rows.tolist() for value, rows in coded.groups().items()} == rows_of


@given(st.lists(st.tuples(WORDS, st.booleans())), SPARE)
def test_rows_are_chosen_by_mask_or_by_place(rows, spare):
    coded, mask = column([cell for cell, _ in rows], spare), np.array([kept for _, kept in rows], bool)
    chosen = [cell for cell, kept in rows if kept]
    assert cells_of(coded[mask]) == chosen
    assert cells_of(coded[np.flatnonzero(mask)[::-1]]) == chosen[::-1]


@given(st.lists(st.tuples(st.lists(WORDS), SPARE), min_size=1, max_size=4))
def test_joining_and_looking_up_leave_the_parts_as_they_were(given_parts):
    parts = [column(*each) for each in given_parts]
    assert cells_of(Coded.joined(parts)) == [cell for cells, _ in given_parts for cell in cells]
    first, last = parts[0], parts[-1]
    assert first.places_of(last).tolist() == [first.values.index(each) if each in first.values else -1 for each in last]
    assert list(map(cells_of, parts)) == [cells for cells, _ in given_parts]


@given(st.lists(st.integers(0, 9) | st.integers(0, 2**62)))
def test_renumbering_keeps_the_order(numbers):
    used, places = renumber(np.array(numbers, np.intp))
    assert (used.tolist(), used[places].tolist()) == (sorted(set(numbers)), numbers)


@given(PAIRS, SPARE)
def test_rules_over_several_columns(pairs, spare):
    both, calls = columns(pairs, spare), []
    assert sorted(last_of_each(*both).tolist()) == sorted({pair: at for at, pair in enumerate(pairs)}.values())

    def rule(first, second, is_a):
        calls.append((first, second))
        return first if is_a else second

    assert cells_of(combine(rule, *both, both[0].equals("a"))) == [a if a == "a" else b for a, b in pairs]
    assert sorted(calls) == sorted(set(pairs))


def test_keys_stay_apart_where_the_combinations_outnumber_the_integers():
    values = range(2**8)
    first, same = Coded(values, np.array([0, 1, 0])), Coded(values, np.array([5, 5, 5]))
    keys = row_keys(first, *[same] * 20).tolist()
    assert keys[0] == keys[2] != keys[1]


@given(PAIRS, SPARE, PAIRS, SPARE)
def test_a_match_is_the_first_equal_row(left, left_spare, right, right_spare):
    found = matches(columns(left, left_spare), columns(right, right_spare))
    assert found.tolist() == [right.index(each) if each in right else -1 for each in left]


@given(st.lists(st.tuples(st.integers(0, 4), WORDS)), SPARE)
def test_each_group_gets_its_sorted_values(rows, spare):
    found = sets_by(np.array([group for group, _ in rows], np.intp), 6, column([cell for _, cell in rows], spare))
    assert cells_of(found) == [tuple(sorted({cell for own, cell in rows if own == group})) for group in range(6)]


@dataclass(frozen=True, eq=False)
class Words(ColumnTable):
    word: Coded[str]
    length: np.ndarray


@given(st.lists(st.lists(WORDS), min_size=1, max_size=3))
def test_the_columns_of_a_table_stay_in_step(parts):
    table = Words.joined([Words(column(each), np.array(list(map(len, each)), int)) for each in parts])
    chosen = table[~table.word.equals("a")]
    expected = [(word, len(word)) for each in parts for word in each if word != "a"]
    assert list(zip(chosen.word, chosen.length.tolist(), strict=True)) == expected
    assert len(chosen) == len(expected)


@given(PAIRS, SPARE)
def test_first_rows_and_repeat_numbers(pairs, spare):
    coded = columns(pairs, spare)
    assert first_of_each(*coded).tolist() == [pairs.index(each) for each in dict.fromkeys(pairs)]
    assert repeat_numbers(row_keys(*coded)).tolist() == [pairs[:at].count(each) for at, each in enumerate(pairs)]
    assert cells_of(coded[0].pruned()) == [first for first, _ in pairs]
