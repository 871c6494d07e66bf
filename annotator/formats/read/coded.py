"""Columns of few different texts, as large files of votes have, need each text looked at only once."""

from collections import defaultdict
from itertools import count
from typing import Any

import numpy as np
import numpy.typing as npt

_Texts = npt.NDArray[np.object_]
_Codes = npt.NDArray[np.intp]


class CodedTexts(np.ndarray):
    """It remembers its `distinct_texts`, and so cannot be written to. What is made from it forgets them."""

    coding: tuple[_Codes, _Texts] | None = None

    @classmethod
    def of(cls, codes: _Codes, distinct: _Texts) -> _Texts:
        texts = distinct[codes].view(cls)
        texts.coding, texts.flags.writeable = (codes, distinct), False
        return texts

    @classmethod
    def mapped(cls, codes: _Codes, meanings: list[str]) -> _Texts:
        """With a text for each code, of which some may be the same."""
        places, distinct = distinct_texts(np.fromiter(meanings, dtype=object))
        return cls.of(places[codes], distinct)

    def __ne__(self, other: object) -> Any:
        if self.coding and isinstance(other, str):
            return (self.coding[1] != other)[self.coding[0]]
        return super().__ne__(other)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else array.view(np.ndarray)


def coding_of(cells: np.ndarray) -> tuple[_Codes, _Texts] | None:
    return cells.coding if isinstance(cells, CodedTexts) else None


def distinct_texts(texts: _Texts) -> tuple[_Codes, _Texts]:
    """Each row's place among the distinct texts, and those texts."""
    if known := coding_of(texts):
        return known
    places: dict[str, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(places.__getitem__, texts.tolist()), dtype=np.intp, count=len(texts))
    return codes, np.fromiter(places, dtype=object)
