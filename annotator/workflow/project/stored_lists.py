"""Assignments and batches as they are stored. Their long lists of units become columns without a string for each."""

from typing import ClassVar, Self

from annotator.domain.events import Record
from annotator.domain.records import Assignment, BatchUnits
from annotator.domain.subjects import AssignmentOf, Subject


class StoredAssignment(Record):
    """An `Assignment` whose lists are still texts."""

    kind: ClassVar[str] = Assignment.kind
    subject_names: ClassVar[str] = Assignment.subject_names
    subject_type: ClassVar[type[Subject]] = AssignmentOf
    units: str
    gold: str
    repeats: str
    mixed_for: int

    @property
    def whole(self) -> Assignment:
        return Assignment.model_validate(vars(self))

    def joined_with(self, other: Self) -> Self:
        return self.model_validate(self.whole.joined_with(other.whole).model_dump())


class StoredUnits(Record):
    """`BatchUnits` whose lists are still texts."""

    kind: ClassVar[str] = BatchUnits.kind
    wanted: list[tuple[int, str]]

    @property
    def whole(self) -> dict[str, int]:
        return BatchUnits.model_validate(vars(self)).wanted

    @property
    def size(self) -> int:
        return sum(count_units(units) for _, units in self.wanted)


def count_units(units: str) -> int:
    return units.count(" ") + bool(units)
