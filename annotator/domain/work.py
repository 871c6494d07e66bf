"""What annotators, judges and imported files contribute.

A unit is what one response is about: an answer's key, or two keys joined by `pair_key`.
"""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from annotator.domain.base import Mode, Scores, Verdict
from annotator.domain.content import pair_key
from annotator.domain.events import Record
from annotator.domain.marks import MAX_MARKS, Mark

MAX_COMMENT = 20_000

Comment = Annotated[str, Field(max_length=MAX_COMMENT)]

_VOTER = re.compile(r"voter-[0-9a-f]{8}")


def is_public_voter(name: str) -> bool:
    """Whether this is a pseudonym made by an open pack. No named annotator may have such a name."""
    return _VOTER.fullmatch(name) is not None


def sides(unit: str) -> list[str]:
    """The one or two keys in a unit, or the blind ids in a task's id."""
    return unit.split(":")


def mode_of(unit: str) -> Mode:
    return "vote" if ":" in unit else "rating"


def unordered(unit: str) -> str:
    """A pair with its sides in the fixed order under which assignments and decisions are kept."""
    return pair_key(*sorted(sides(unit))) if ":" in unit else unit


class Response(Record):
    """An annotator's rating, vote or skip. Subject: the task's blind id. An empty one withdraws the last."""

    kind: ClassVar[str] = "response"
    scores: Scores = {}
    verdict: Verdict | None = None
    skipped: Comment = ""
    """The reason for a skip."""
    comment: Comment = ""
    marks: tuple[Mark, ...] = Field((), max_length=MAX_MARKS)
    """Counted in the texts that the annotator was shown."""
    version: str = ""
    """The rubric version's id."""
    round: str = ""
    """The `SendBack` that this answers."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(map(bool, (self.scores, self.verdict, self.skipped))) > 1:
            raise ValueError("a response is scores, a verdict or a skip")
        return self

    @property
    def labelled(self) -> bool:
        return bool(self.scores or self.verdict)

    @property
    def answered(self) -> bool:
        return self.labelled or bool(self.skipped)


class Flag(Record):
    """Subject: the task's blind id."""

    kind: ClassVar[str] = "flag"
    raised: bool = True
    note: Comment = ""


class Attempt(Record):
    """The start of a trial. Subject: an id of its own, so that the same attempt taken on two machines shows twice."""

    kind: ClassVar[str] = "attempt"
    mode: Mode
    round: str = ""
    """The `Clearance` round that it belongs to."""
    number: int = Field(ge=1, le=1000)
    training: str
    """The id of the `Training` document."""
    form: int = Field(ge=0)


class TrialAnswer(Record):
    """The first answer to a trial example, before feedback. Subject: "<attempt>/<gold id>"."""

    kind: ClassVar[str] = "trial_answer"
    scores: Scores = {}
    verdict: Verdict | None = None
    marks: tuple[Mark, ...] = Field((), max_length=MAX_MARKS)
    """Shown beside the gold's, and not graded."""


class Milestone(Record):
    """Something read or corrected: the study examples, a trial's feedback, a change of guidelines."""

    kind: ClassVar[str] = "milestone"


ANNOTATOR_RECORDS: dict[str, type[Record]] = {
    record.kind: record for record in (Response, Flag, Attempt, TrialAnswer, Milestone)
}
"""All that a return may carry, and that a pack carries back."""


class OutsideWork(Record):
    """A rating or vote that came from a file or a judge. Actor: the rater's key. Subject: a `WorkSlot`."""

    kind: ClassVar[str] = "outside"
    scores: dict[str, int | float | None] = {}
    verdict: Verdict | None = None
    judge: bool = False
    source: str = ""
    """trained, crowd, public or simulated, where a file says so."""
    batch: str = ""
    comment: str = ""
    reasons: dict[str, str] = {}
    """A judge's reason for each dimension."""
    marks: tuple[Mark, ...] = ()
    marking: Literal["", "optional", "complete"] = ""
    """Set on work from a file of marks, and on a judge's that marks errors. Complete marking may have found nothing."""
    version: str = ""
    length_a: float | None = None
    length_b: float | None = None
    follows: tuple[str, ...] = ()
    """The ids of earlier events that it corrects only in part, since they have scores on other dimensions too.

    With them stand those that they replace, which an undo may bring back.
    """
