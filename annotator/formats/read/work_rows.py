"""Ratings, votes and marks as files give them, under the names that `domain.dataset` has for their columns.

They are no frames yet, since loading pandas takes longer than importing most files does.
"""

import math
from collections import namedtuple
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from annotator.domain.coded import Coded, ColumnTable, RowMask, Rows, positions, repeat_numbers, row_keys
from annotator.formats.read.coded import distinct_texts

Reals = NDArray[np.float64]
_UNSAID = {"source": "imported"}


@dataclass(frozen=True, eq=False)
class WorkRows(ColumnTable):
    identity: ClassVar[tuple[str, ...]]
    """With those of `_WHOSE`, the columns in which two files agree where they hold the same row."""
    row: Rows
    """It leads back to the table, so that a later check can name the place."""
    item: Coded[str]
    annotator: Coded[str]
    kind: Coded[str]
    source: Coded[str]
    left_out: Coded[str]
    category: Coded[str]
    subcategory: Coded[str]
    batch: Coded[str]
    at: Reals

    @classmethod
    def of(cls, given: Mapping[str, np.ndarray], keep: RowMask) -> Self:
        """From a table's columns. A text that is not given is empty, and a number is NaN."""
        rows, chosen = np.flatnonzero(keep), positions(keep)

        def column(name: str, kind: object) -> Any:
            if kind != Coded[str]:
                return np.asarray(given[name][chosen]) if name in given else np.full(len(rows), math.nan)
            if name not in given:
                return Coded.filled(_UNSAID.get(name, ""), len(rows))
            codes, texts = distinct_texts(given[name])
            return Coded(texts.tolist(), codes[chosen])

        return cls(rows, **{each.name: column(each.name, each.type) for each in fields(cls)[1:]})

    @classmethod
    def of_all(cls, parts: Iterable[Self | None]) -> Self:
        given = [each for each in parts if each is not None]
        return cls.joined(given) if given else cls.of({}, np.zeros(0, bool))

    @classmethod
    def of_columns(cls, parts: Sequence[Self]) -> Self:
        """The work in several columns of one table, in the order of its rows."""
        whole = cls.joined(parts)
        return whole[np.argsort(whole.row, kind="stable")] if len(parts) > 1 else whole

    def records(self) -> list[Any]:
        """Row by row, with the columns as attributes."""
        columns = {name: each if isinstance(each, Coded) else each.tolist() for name, each in vars(self).items()}
        record: Any = namedtuple("record", columns)  # type: ignore[misc]
        return list(map(record, *columns.values()))


@dataclass(frozen=True, eq=False)
class RatingRows(WorkRows):
    """A row for each score."""

    identity = ("system", "dimension", "score", "word")
    system: Coded[str]
    dimension: Coded[str]
    score: Reals
    word: Coded[str]
    """A label that is a word, where there is no rubric. It is numbered once all files are read."""
    comment: Coded[str]
    evidence: Coded[str]
    seconds: Reals

    def repeats(self) -> Rows:
        return repeat_numbers(row_keys(self.item, self.system, self.annotator, self.kind, self.dimension))


@dataclass(frozen=True, eq=False)
class VoteRows(WorkRows):
    identity = ("system_a", "system_b", "verdict")
    system_a: Coded[str]
    system_b: Coded[str]
    verdict: Coded[str]
    comment: Coded[str]
    marks: Coded[str]
    length_a: Reals
    length_b: Reals
    seconds: Reals

    def repeats(self) -> Rows:
        return repeat_numbers(row_keys(self.item, self.system_a, self.system_b, self.annotator, self.kind))


@dataclass(frozen=True, eq=False)
class MarkRows(WorkRows):
    identity = ("system", "against", "dimension", "part", "start", "end", "type", "severity", "quote")
    system: Coded[str]
    against: Coded[str]
    dimension: Coded[str]
    part: Coded[str]
    start: Reals
    end: Reals
    type: Coded[str]
    severity: Coded[str]
    quote: Coded[str]
    note: Coded[str]
    complete: RowMask


Work = TypeVar("Work", bound=WorkRows)
_WHOSE = ("item", "annotator", "at", "batch")


def without_shared(parts: Sequence[tuple[str, Work]]) -> list[Work]:
    """Each (file, work) less what an earlier file holds too, as two exports of one study do.

    Doubles within one file are repeats, and stay.
    """
    works = [work for _, work in parts]
    if len({file for file, _ in parts}) < 2:
        return works
    every = works[0].joined(works)
    columns = (getattr(every, name) for name in (*_WHOSE, *every.identity))
    same = [each if isinstance(each, Coded) else Coded.of_numbers(each) for each in columns]
    in_file = repeat_numbers(row_keys(*same, Coded.joined([Coded.filled(file, len(work)) for file, work in parts])))
    keep = repeat_numbers(row_keys(*same, Coded.of_numbers(in_file))) == 0
    ends = np.cumsum(list(map(len, works)))[:-1]
    return [work[own] for work, own in zip(works, np.split(keep, ends), strict=True)]
