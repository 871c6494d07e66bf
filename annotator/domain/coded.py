"""Long columns with few distinct values, so that a rule runs once for each value and not once for each row."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import chain, count, repeat
from typing import Any, Generic, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
U = TypeVar("U")
RowMask = NDArray[np.bool_]
Rows = NDArray[np.intp]
_SPARSEST = 8
"""Up to this many possible numbers for each row, a table of them all is quicker than sorting."""


class _Values(list[T]):
    """Columns that share their values share this lookup too."""

    @cached_property
    def places(self) -> Mapping[T, int]:
        return dict(zip(self, count()))

    @cached_property
    def text(self) -> str:
        return "".join(cast(list[str], self))


@dataclass(frozen=True, eq=False)
class Coded(Generic[T]):
    values: Sequence[T]
    """No two are equal. Some may be in no row."""
    codes: Rows
    """For each row, the place of its value."""

    def __post_init__(self) -> None:
        if not isinstance(self.values, _Values):
            object.__setattr__(self, "values", _Values(self.values))

    @classmethod
    def of(cls, cells: Iterable[T], like: "Coded[T] | None" = None) -> "Coded[T]":
        """It starts with the values of `like`, which makes the two quick to compare."""
        known = {} if like is None else like._places
        places = defaultdict(count(len(known)).__next__, known)
        codes = np.fromiter(map(places.__getitem__, cells), np.intp)
        if like is not None and len(places) == len(known):
            return cls(like.values, codes)
        values = _Values(places)
        values.places, places.default_factory = places, None
        return cls(values, codes)

    @staticmethod
    def of_numbers(numbers: NDArray[Any]) -> "Coded[float]":
        """All NaNs are one value."""
        values, codes = np.unique(numbers, return_inverse=True)
        return Coded(values.tolist(), codes)

    @classmethod
    def filled(cls, value: T, rows: int) -> "Coded[T]":
        """It takes no memory, and nearly no time in any step. Most studies have many such columns."""
        return cls([value], np.broadcast_to(np.intp(0), rows))

    @classmethod
    def joined(cls, parts: Sequence["Coded[T]"]) -> "Coded[T]":
        every = max(parts, key=lambda each: len(each.values))
        if others := [each.values for each in parts if not every._starts_with(each)]:
            every = cls.of(chain.from_iterable(others), like=every)
        if len(every.values) == 1:
            return cls.filled(every.values[0], sum(map(len, parts)))
        return cls(every.values, np.concatenate([every.places_of(each) for each in parts]))

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[T]:
        return map(self.values.__getitem__, self.codes.tolist())

    def __getitem__(self, rows: RowMask | Rows) -> "Coded[T]":
        if len(self.values) == 1:
            return Coded.filled(self.values[0], int(np.count_nonzero(rows)) if rows.dtype == bool else len(rows))
        chosen = Coded(self.values, self.codes[rows])
        return chosen if 8 * len(chosen) > len(self.values) else chosen.pruned()

    def pruned(self) -> "Coded[T]":
        """Without the values that are in no row."""
        if len(self.values) == 1:
            return self
        used, codes = renumber(self.codes)
        return Coded([self.values[each] for each in used.tolist()], codes)

    def map(self, function: Callable[[T], U]) -> "Coded[U]":
        results: list[Any] = list(map(function, self.values))
        if results == self.values:
            return self  # type: ignore[return-value]
        return Coded.of(results)._spread(self.codes)

    def _spread(self, rows: Rows) -> "Coded[T]":
        return self[rows] if len(self.values) == 1 else Coded(self.values, self.codes[rows])

    def test(self, function: Callable[[T], object]) -> RowMask:
        return self._by_row(np.fromiter(map(function, self.values), bool, len(self.values)))

    def _by_row(self, by_value: RowMask) -> RowMask:
        return by_value[self.codes] if by_value.any() and not by_value.all() else np.full(len(self), by_value.any())

    def any_holds(self, text: str) -> bool:
        """For a column of strings: a quick look at whether any of its values has this character."""
        return text in cast(_Values[T], self.values).text

    def numbers(self, function: Callable[[T], float | None]) -> NDArray[np.float64]:
        """None becomes NaN."""
        return np.array(list(map(function, self.values)), float)[self.codes]

    def among(self, wanted: Collection[Any]) -> RowMask:
        found = np.zeros(len(self.values) + 1, bool)
        if len(wanted):
            found[self.codes_of(wanted)] = True
        return self._by_row(found[:-1])

    def equals(self, value: Any) -> RowMask:
        return self.among((value,))

    def codes_of(self, values: Iterable[Any]) -> Rows:
        """A value that it lacks gets -1."""
        return np.fromiter(map(self._places.get, values, repeat(-1)), np.intp)

    def places_of(self, other: "Coded[Any]") -> Rows:
        """The code here of each of another column's cells, or -1."""
        return other.codes if self._starts_with(other) else self.codes_of(other.values)[other.codes]

    def _starts_with(self, other: "Coded[Any]") -> bool:
        return other.values is self.values or other.values == self.values[: len(other.values)]

    @property
    def _places(self) -> Mapping[T, int]:
        return cast(_Values[T], self.values).places

    def counts(self) -> dict[T, int]:
        """Of the values that some row has."""
        counts = np.bincount(self.codes, minlength=len(self.values)).tolist()
        return {value: rows for value, rows in zip(self.values, counts, strict=True) if rows}

    def groups(self) -> dict[T, Rows]:
        """The rows of each value, in their order."""
        order = np.argsort(self.codes, kind="stable")
        parts = np.split(order, np.flatnonzero(np.diff(self.codes[order])) + 1) if len(order) else []
        return {self.values[self.codes[rows[0]]]: rows for rows in parts}


def positions(keep: RowMask | Rows) -> Rows | slice:
    """An index for several arrays in turn, which copies nothing where all is kept."""
    if keep.dtype != bool:
        return np.asarray(keep, np.intp)
    return slice(None) if keep.all() else np.flatnonzero(keep)


def renumber(numbers: Rows) -> tuple[Rows, Rows]:
    """The distinct ones in order, and the place of each among those. None is below 0."""
    if (size := int(numbers.max(initial=-1)) + 1) > _SPARSEST * len(numbers):
        return np.unique(numbers, return_inverse=True)
    seen = np.zeros(size, bool)
    seen[numbers] = True
    if len(used := np.flatnonzero(seen)) == size:
        return used, numbers.astype(np.intp, copy=False)
    places = np.empty(size, np.intp)
    places[used] = np.arange(len(used))
    return used, places[numbers]


def row_keys(*columns: Coded[Any]) -> Rows:
    """A number for each row, which two rows share if they are equal in all these columns."""
    keys, size = np.zeros(len(columns[0]), np.intp), 1
    for each in columns:
        if size * len(each.values) > 2**62:
            keys, size = renumber(keys)[1], len(keys)
        if len(each.values) > 1:
            keys *= len(each.values)
            keys += each.codes
            size *= len(each.values)
    return keys


def last_of_each(*columns: Coded[Any]) -> Rows:
    """Of the rows that are equal in these columns, the last."""
    used, group = renumber(row_keys(*columns))
    last = np.zeros(len(used), np.intp)
    np.maximum.at(last, group, np.arange(len(group)))
    return last


def first_of_each(*columns: Coded[Any]) -> Rows:
    """Of the rows that are equal in these columns, the first. They keep their order."""
    used, group = renumber(row_keys(*columns))
    first = np.full(len(used), len(group))
    np.minimum.at(first, group, np.arange(len(group)))
    return np.sort(first)


def repeat_numbers(keys: Rows) -> Rows:
    """For each row, how many before it have its key."""
    in_order, numbers = np.sort(keys), np.zeros(len(keys), np.intp)
    # A stable sort is slow, and few rows share a key.
    shared = np.flatnonzero(np.isin(keys, in_order[1:][in_order[1:] == in_order[:-1]]))
    shared = shared[np.argsort(keys[shared], kind="stable")]
    numbers[shared] = np.arange(len(shared)) - np.searchsorted(keys[shared], keys[shared])
    return numbers


def combine(function: Callable[..., U], *columns: Coded[Any] | RowMask) -> Coded[U]:
    """`function` of each row's values. It is called once for each combination that occurs."""
    coded = [each if isinstance(each, Coded) else _as_coded(each) for each in columns]
    used, group = renumber(row_keys(*coded))
    samples = np.zeros(len(used), np.intp)
    samples[group] = np.arange(len(group))
    results = Coded.of(map(function, *(Coded(each.values, each.codes[samples]) for each in coded)))
    return results._spread(group)


def _as_coded(mask: RowMask) -> Coded[bool]:
    return Coded([False, True], mask.astype(np.intp)) if mask.any() else Coded.filled(False, len(mask))


def sets_by(group: Rows, groups: int, column: Coded[str]) -> Coded[tuple[str, ...]]:
    """For each group, the distinct values of its rows, sorted."""
    owner, value = np.divmod(renumber(group * len(column.values) + column.codes)[0], max(1, len(column.values)))
    alone = np.bincount(owner, minlength=groups)[owner] == 1
    several = defaultdict(list)
    for own, code in zip(owner[~alone].tolist(), value[~alone].tolist(), strict=True):
        several[own].append(column.values[code])
    sets = Coded.of([(), *((each,) for each in column.values), *(tuple(sorted(own)) for own in several.values())])
    codes = np.zeros(groups, np.intp)
    codes[owner[alone]] = value[alone] + 1
    codes[list(several)] = sets.codes[len(column.values) + 1 :]
    return Coded(sets.values, codes)


def matches(left: Sequence[Coded[Any]], right: Sequence[Coded[Any]]) -> Rows:
    """For each row on the left, the first on the right with the same values, or -1."""
    if not len(left[0]) or not len(right[0]):
        return np.full(len(left[0]), -1)
    ours, theirs, size = shared_keys(left, right)
    first = np.full(size, len(theirs), np.int32)
    np.minimum.at(first, theirs, np.arange(len(theirs), dtype=np.int32))
    return np.where((found := first[ours]) < len(theirs), found, np.intp(-1))


def shared_keys(left: Sequence[Coded[Any]], right: Sequence[Coded[Any]]) -> tuple[Rows, Rows, int]:
    """`row_keys` for each of two tables, which can be compared, and a number that all are below."""
    keys = row_keys(*(Coded.joined(pair) for pair in zip(left, right, strict=True)))
    if keys.max(initial=0) > _SPARSEST * len(keys):
        keys = renumber(keys)[1]
    return keys[: len(left[0])], keys[len(left[0]) :], int(keys.max(initial=0)) + 1


@dataclass(frozen=True, eq=False)
class ColumnTable:
    """Each field of a subclass is a column: an array, a `Coded`, or another such table."""

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def __getitem__(self, rows: RowMask | Rows) -> Self:
        if rows.dtype == bool:
            if rows.all():
                return self
            rows = np.flatnonzero(rows)
        return replace(self, **{each.name: getattr(self, each.name)[rows] for each in fields(self)})

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """One after another."""
        if len(parts := [each for each in parts if len(each)] or parts[:1]) == 1:
            return parts[0]
        columns = {each.name: [getattr(part, each.name) for part in parts] for each in fields(cls)}
        return cls(**{name: getattr(own[0], "joined", np.concatenate)(own) for name, own in columns.items()})
