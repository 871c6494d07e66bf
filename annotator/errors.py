"""Errors, problems and notes whose words are written for the user, and the remedies that they carry.

A message never spells out a flag or names a button. It carries its remedies as data: the command line prints
each as flags (`cli/output.py`), and the window shows each as a button (`ui/widgets/remedies.py`).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from annotator.i18n import legible, tr, tr_count

PROBLEMS_IN_MESSAGE = 10


@dataclass(frozen=True)
class Setting:
    """One option with its value. `option` is named as on the command line, and a switch has no value."""

    option: str
    value: str = ""
    blank: str = ""
    """What the user must add to the value, if anything, such as NAME."""


@dataclass(frozen=True)
class Remedy:
    """One way forward: do the same again with these settings. `label` says what that does, and fits on a button."""

    label: str
    settings: tuple[Setting, ...]

    @classmethod
    def of(cls, label: str, option: str, value: str = "", *, blank: str = "") -> Self:
        return cls(label, (Setting(option, value, blank),))


class Note(str):
    """A remark with remedies. It is text, so that it can stand among notes that have none."""

    remedies: tuple[Remedy, ...]

    def __new__(cls, text: str, *remedies: Remedy) -> Self:
        note = super().__new__(cls, text)
        note.remedies = remedies
        return note


class AnnotatorError(Exception):
    """Something that the user can put right. The operation that raised it changed nothing.

    Several remedies are alternatives, of which the user chooses one.
    """

    def __init__(self, message: str = "", *remedies: Remedy) -> None:
        super().__init__(message)
        self.remedies = remedies


def remedies_of(said: object) -> tuple[Remedy, ...]:
    """Those of any error, problem or note."""
    return said.remedies if isinstance(said, AnnotatorError | Problem | Note) else ()


class SaveError(AnnotatorError):
    """A write did not reach the disk."""


class DamagedFileError(AnnotatorError):
    """A file of ours that cannot be read whole. `path` is set where a backup of it may exist."""

    def __init__(self, message: str, path: Path | None = None) -> None:
        super().__init__(message)
        self.path = path


class NewerFormatError(AnnotatorError):
    def __init__(self, path: Path, found: int = 0, known: int = 0) -> None:
        """Without the numbers, it is a file of a known format that holds a record of an unknown kind."""
        if found:
            text = tr(
                "{file} was written by a newer Annotator, in format {found}. This one reads up to format {known}: "
                "update Annotator to open it.",
                file=path,
                found=found,
                known=known,
            )
        else:
            text = tr("{file} holds records from a newer version. Update Annotator to open it.", file=path)
        super().__init__(text)


class CodeError(AnnotatorError):
    """A pack needs a code, and none or the wrong one was given."""


class Cancelled(AnnotatorError):
    def __init__(self) -> None:
        super().__init__(tr("Cancelled."))


@dataclass(frozen=True)
class Problem:
    """One fault in a file. `place` is a row, record or line, in words."""

    file: str
    cause: str
    place: str = ""
    field: str = ""
    remedies: tuple[Remedy, ...] = ()

    def __str__(self) -> str:
        return ", ".join(part for part in (legible(self.file), self.place, self.field) if part) + f": {self.cause}"


class InputError(AnnotatorError):
    """A file that cannot be taken as it is, with every problem found in it."""

    def __init__(self, problems: Sequence[Problem], advice: str = "", remedies: Iterable[Remedy] = ()) -> None:
        self.problems = tuple(problems)
        self.lines = [Note(str(problem), *problem.remedies) for problem in problems[:PROBLEMS_IN_MESSAGE]]
        """The message line by line, each with its own remedies."""
        if (rest := len(problems) - len(self.lines)) > 0:
            self.lines.append(Note(tr_count("…and {n} more problem.", "…and {n} more problems.", rest)))
        if advice:
            self.lines.append(Note(advice, *remedies))
        super().__init__("\n".join(self.lines), *dict.fromkeys(each for line in self.lines for each in line.remedies))
