"""Errors whose message is written for the user."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from annotator.i18n import tr, tr_count

PROBLEMS_IN_MESSAGE = 10


class AnnotatorError(Exception):
    """Something that the user can put right. The operation that raised it changed nothing."""


class SaveError(AnnotatorError):
    """A write did not reach the disk."""


class DamagedFileError(AnnotatorError):
    """A file of ours that cannot be read whole. `path` is set where a backup of it may exist."""

    def __init__(self, message: str, path: Path | None = None) -> None:
        super().__init__(message)
        self.path = path


class NewerFormatError(AnnotatorError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            tr(
                "{file} was written by a newer Annotator, in format {found}. This one reads up to format {known}: "
                "update Annotator to open it.",
                file=path,
                found=found,
                known=known,
            )
        )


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

    def __str__(self) -> str:
        return ", ".join(part for part in (self.file, self.place, self.field) if part) + f": {self.cause}"


class InputError(AnnotatorError):
    """A file that cannot be taken as it is, with every problem found in it."""

    def __init__(self, problems: Sequence[Problem], advice: str = "") -> None:
        self.problems = tuple(problems)
        lines = [str(problem) for problem in problems[:PROBLEMS_IN_MESSAGE]]
        if (rest := len(problems) - len(lines)) > 0:
            lines.append(tr_count("…and {n} more problem.", "…and {n} more problems.", rest))
        super().__init__("\n".join([*lines, advice]).strip())
