"""Study and trials, and where a person stands in them. Work files and projects reach a standing the same way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from annotator.domain.base import Mode, Model
from annotator.domain.calibration import Gold
from annotator.domain.gate import GateSettings, TrialResult, grade, grade_votes
from annotator.domain.records import Clearance
from annotator.domain.rubric import Rubric
from annotator.domain.work import Attempt, TrialAnswer
from annotator.i18n import marked

State = Literal[
    "exempt", "not_started", "in_trial", "qualified", "qualified_earlier", "passed_by_lead", "out_of_attempts"
]
STATE_NAMES: dict[State, str] = {
    "exempt": marked("No trial needed"),
    "not_started": marked("Not started"),
    "in_trial": marked("In trial"),
    "qualified": marked("Qualified"),
    "qualified_earlier": marked("Qualified in an earlier project"),
    "passed_by_lead": marked("Passed by the lead"),
    "out_of_attempts": marked("Out of attempts"),
}


class Training(Model):
    """All that an attempt is graded by, so that a later edit of gold or thresholds changes no past result."""

    mode: Mode
    rubric: Rubric
    """Only the dimensions whose gold is up to date."""
    gate: GateSettings
    study: tuple[Gold, ...] = ()
    forms: tuple[tuple[Gold, ...], ...] = ()
    """The examples of each possible attempt."""


@dataclass(frozen=True)
class Take:
    """One sitting of an attempt. There are two where a person took it on two machines."""

    id: str
    attempt: Attempt
    training: Training
    answers: Mapping[str, Sequence[TrialAnswer]]
    """By gold id. A work file copied in mid-trial can give an example two."""

    @property
    def examples(self) -> tuple[Gold, ...]:
        return self.training.forms[self.attempt.form]

    def answer_to(self, gold: Gold) -> TrialAnswer | None:
        """The answer that counts: the one furthest from the gold."""
        given = self.answers.get(gold.id, ())
        return given[0] if len(given) == 1 else max(given, key=lambda each: _distance(gold, each), default=None)

    @cached_property
    def result(self) -> TrialResult | None:
        """None until every example is answered."""
        given = [(gold, answer) for gold in self.examples if (answer := self.answer_to(gold))]
        if len(given) < len(self.examples):
            return None
        if self.attempt.mode == "vote":
            return grade_votes(self.training.gate, [(gold, answer.verdict or "tie") for gold, answer in given])
        scores = [(gold, answer.scores) for gold, answer in given]
        return grade(self.training.rubric.dimensions, self.training.gate, scores)


@dataclass(frozen=True)
class Standing:
    mode: Mode
    state: State
    attempts_used: int = 0
    attempts_allowed: int = 0
    takes: tuple[Take, ...] = ()
    """Those of the current round, in order."""
    clearance: Clearance = Clearance()  # noqa: RUF009 (frozen)

    @property
    def may_work(self) -> bool:
        return self.state in ("exempt", "qualified", "qualified_earlier", "passed_by_lead")

    @property
    def counts(self) -> bool:
        """Whether their work counts. Asking for a new trial does not discard it; failing that trial does."""
        return self.may_work or (self.clearance.was_qualified and self.state != "out_of_attempts")

    @property
    def taken_twice(self) -> bool:
        repeated = any(len(given) > 1 for take in self.takes for given in take.answers.values())
        return repeated or len({take.attempt.number for take in self.takes}) < len(self.takes)

    @property
    def last_result(self) -> TrialResult | None:
        """Of the last finished attempt; the worse, if it was taken twice."""
        results = [take.result for take in self.takes if take.attempt.number == self.attempts_used and take.result]
        return max(results, key=lambda result: len(result.weak), default=None)


def standing(mode: Mode, takes: Sequence[Take], clearance: Clearance, attempts: int) -> Standing:
    """An attempt passes only if every finished take of it does."""
    own = [take for take in takes if take.attempt.mode == mode and take.attempt.round == clearance.round]
    own.sort(key=lambda take: (take.attempt.number, take.id))
    # Lowering the number of attempts takes none away from someone who has begun.
    allowed = max([attempts, *(take.training.gate.attempts for take in own)]) + clearance.extra_attempts
    state: State = "in_trial" if own else "not_started"
    used = 0
    while state == "in_trial" and (
        results := [take.result for take in own if take.attempt.number == used + 1 and take.result]
    ):
        used += 1
        if all(result.passed for result in results):
            state = "qualified"
        elif used >= allowed:
            state = "out_of_attempts"
    if clearance.passed and state != "qualified":
        state = "qualified_earlier" if clearance.qualified_earlier else "passed_by_lead"
    return Standing(mode, state, used, allowed, tuple(own), clearance)


def _distance(gold: Gold, given: TrialAnswer) -> tuple[int, str]:
    misses = sum(given.scores.get(key) not in gold.accepted(key) for key in gold.scores)
    return misses + (given.verdict != gold.verdict), given.to_json()
