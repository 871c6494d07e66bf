"""The subjects of events that have several parts. They are built and parsed here alone."""

from dataclasses import astuple, dataclass, fields
from typing import NamedTuple, Self


@dataclass(frozen=True)
class Subject:
    """Parts joined by slashes. Only the last may hold a slash itself."""

    def __str__(self) -> str:
        return "/".join(vars(self).values())

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parts that are missing are empty."""
        count = len(fields(cls))
        parts = text.split("/", count - 1)
        return cls(*parts, *[""] * (count - len(parts)))


@dataclass(frozen=True)
class AssignmentOf(Subject):
    batch: str
    person: str


@dataclass(frozen=True)
class TrialOf(Subject):
    mode: str
    person: str


@dataclass(frozen=True)
class TaskOf(Subject):
    task: str
    """Its blind id."""
    person: str


@dataclass(frozen=True)
class ExampleOf(Subject):
    attempt: str
    gold: str


@dataclass(frozen=True)
class TemplateOf(Subject):
    kind: str
    language: str


def name_in(subject_type: type[Subject] | None, subject: str) -> str:
    """The person or system that a subject names: its last part, or all of it."""
    return astuple(subject_type.parse(subject))[-1] if subject_type else subject


def with_name(subject_type: type[Subject] | None, subject: str, name: str) -> str:
    return subject.removesuffix(name_in(subject_type, subject)) + name


class WorkSlot(NamedTuple):
    """Where a rater's imported or judged work on a unit is kept."""

    unit: str
    """With a pair's sides in the order shown."""
    repeat: int = 0
    """Counts the rater's repeated rows in one file, from 0."""
    tag: str = ""
    """Keeps apart the votes of people who have no names, and so share one rater."""

    def __str__(self) -> str:
        return f"{self.unit}#{self.repeat}#{self.tag}" if self.tag else f"{self.unit}#{self.repeat}"

    @classmethod
    def parse(cls, text: str) -> Self:
        unit, repeat, *tag = cls.split(text)
        return cls(unit, int(repeat), *tag)

    @staticmethod
    def split(text: str) -> list[str]:
        """Its parts as texts, for loops over a whole study."""
        return text.split("#", 2)
