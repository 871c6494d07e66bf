"""Long columns of units. Keys and digests are 64-bit numbers in hex, so numpy can look them up all at once."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from annotator.domain.coded import Coded, RowMask, Rows, combine
from annotator.domain.content import pair_key
from annotator.store.answer_index import AnswerIndex, first_in_hex

Numbers = NDArray[np.uint64]


class Units:
    """Every column that it makes starts with the same values, all answers' keys, so they are quick to compare.

    It raises ValueError for a number that no answer has.
    """

    def __init__(self, answers: AnswerIndex) -> None:
        self._answers, self._others = answers, list((answers.unlisted | answers.examples).values())
        keys = [*answers.own.key, *(row.key for row in self._others)]
        self.keys = Coded(keys, np.arange(len(keys)))
        """A row for each answer, absent ones too, as in `item` and `system`. Those of `AnswerIndex.own` come first."""
        self.item = Coded.of([*answers.own.item, *(row.item for row in self._others)])
        self.numbers = _numbers_in(keys)
        self.texts = _numbers(answers.own_texts + "".join(first_in_hex(row.digests) for row in self._others))
        """The digest of each answer's text in force, as `item_texts` has that of its item's."""
        of_item = [first_in_hex(answers.item_facts[id].digests) for id in self.item.values]
        self.item_texts = _numbers_in(of_item)[self.item.codes]
        # Keys are hashes, so their first bits nearly always tell them apart.
        bits = len(keys).bit_length() + 3
        self._shift, self._by_start = np.uint64(64 - bits), np.zeros(2**bits, np.int32)
        self._by_start[self.numbers >> self._shift] = self.keys.codes
        self._order = np.argsort(self.numbers)

    @cached_property
    def system(self) -> Coded[str]:
        return Coded.of([*self._answers.own.system, *(row.system for row in self._others)])

    @property
    def own(self) -> Rows:
        return self.keys.codes[: len(self._answers.own.key)]

    def places(self, numbers: Numbers) -> Rows:
        """The row of each key."""
        found = self._by_start[(numbers >> self._shift).view(np.intp)].astype(np.intp)
        if len(found) and not len(self.keys):
            raise ValueError("there are no answers")
        other = np.flatnonzero(self.numbers[found] != numbers)
        found[other] = self._order.take(np.searchsorted(self.numbers[self._order], numbers[other]), mode="clip")
        if (self.numbers[found[other]] != numbers[other]).any():
            raise ValueError("an answer is missing")
        return found

    def coded(self, units: str, count: int) -> Coded[str]:
        """From that many units, with spaces between them."""
        if ":" in units:
            return Coded.of(units.split(), like=self.keys)
        return Coded(self.keys.values, self.places(_numbers(units, count)))

    def from_places(self, first: Rows, second: Rows) -> Coded[str]:
        """A second of -1 makes a single answer."""
        if not len(pairs := np.flatnonzero(second >= 0)):
            return Coded(self.keys.values, first)
        named = combine(pair_key, Coded(self.keys.values, first[pairs]), Coded(self.keys.values, second[pairs]))
        codes = first.copy()
        codes[pairs] = len(self.keys) + named.codes
        return Coded([*self.keys.values, *named.values], codes)

    def stamps(self, units: Coded[str], with_texts: RowMask) -> Numbers:
        """For each row of a whole column made here, a number that changes with its unit and with the texts in force."""
        # Each part has a factor of its own, so that two texts which change places give another number.
        pairs = _numbers("".join(units.values[len(self.keys) :]).replace(":", ""))
        first, second = self.places(pairs).reshape(-1, 2).T
        bare, whole = (
            np.concatenate([each, each[first] + 7 * each[second]])[units.codes]
            for each in (self.numbers, self.numbers + 3 * self.item_texts + 5 * self.texts)
        )
        return np.where(with_texts, whole, bare)


def has_pairs(units: Coded[str]) -> bool:
    """A quick look, which spares a study of ratings every rule about pairs."""
    return units.any_holds(":")


def _numbers_in(texts: Sequence[str]) -> Numbers:
    return _numbers("".join(texts), len(texts))


def _numbers(digits: str, count: int | None = None) -> Numbers:
    numbers = np.frombuffer(bytes.fromhex(digits), ">u8")
    if count not in (None, len(numbers)):
        raise ValueError("a key is malformed")
    return numbers.astype(np.uint64)
