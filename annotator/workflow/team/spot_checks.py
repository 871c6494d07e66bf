"""Spot checks: the lead scores, blind, a random sample of what came back, which measures each person's accuracy.

They are drawn after the work is done and never enter a pack, so nobody can tell them from other answers.
"""

import hmac
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np

from annotator.domain.base import Scores, Verdict
from annotator.domain.coded import RowMask, last_of_each
from annotator.domain.records import Decision, SpotCheck
from annotator.domain.work import is_public_voter, unordered
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.project.counting import AllWork, all_work
from annotator.workflow.project.decisions import all_checks, decision, spot_checks
from annotator.workflow.project.rubric import outdated_dimensions

CHECKS_EACH = 5


@dataclass(frozen=True)
class ChecksHad:
    """How many of one person's answers and pairs have really been compared with the lead's."""

    hidden_gold: int = 0
    spot_checks: int = 0
    unchecked: int = 0
    """The rest of their work that counts."""

    @property
    def total(self) -> int:
        return self.hidden_gold + self.spot_checks

    @property
    def needs_more(self) -> bool:
        return self.total < CHECKS_EACH and bool(self.unchecked)

    def to_json(self) -> dict[str, object]:
        return {"checks": self.total, "hidden_gold": self.hidden_gold, "spot_checks": self.spot_checks}


def checks_had(project: Project) -> dict[str, ChecksHad]:
    """For each named person who has returned work that counts."""
    return project.cached(_read)[0]


def _read(project: Project) -> tuple[dict[str, ChecksHad], RowMask]:
    """With the work that is unchecked."""
    gold, spots, work = all_checks(project), spot_checks(project), all_work(project)
    outdated = cache(lambda version: outdated_dimensions(project, version))
    judged = work.label.map(lambda label: frozenset(label.scores.keys() - outdated(label.version)))
    is_gold = work.role.equals("gold")
    counts = np.where(is_gold, work.left_out.equals("hidden_gold"), work.counts)
    # A repeat is no further check, and work that counts as a judge's is not compared.
    is_first_by_person = work.returned & work.by_people & (work.repeat == 0) & ~work.annotator.test(is_public_voter)
    comparable = counts & is_first_by_person & (judged.test(bool) | work.label.test(lambda label: label.verdict))
    covered = np.zeros(len(work), bool)
    for checks, rows in ((gold, comparable & is_gold), (spots, comparable & ~is_gold & work.unit.among(spots))):
        pairs = zip(work.unit[rows], judged[rows], strict=True)
        covered[rows] = [_covers(checks[unit], keys) for unit, keys in pairs]
    on_gold, on_spots = (work.annotator[covered & each].counts() for each in (is_gold, ~is_gold))
    unchecked = comparable & ~is_gold & ~covered
    left = (whose := work.annotator[unchecked])[last_of_each(whose, work.unit[unchecked])].counts()
    names = sorted(work.annotator[comparable].counts())
    return {
        name: ChecksHad(on_gold.get(name, 0), on_spots.get(name, 0), left.get(name, 0)) for name in names
    }, unchecked


def _unchecked(project: Project) -> AllWork:
    return all_work(project)[project.cached(_read)[1]]


def _covers(check: Decision, judged: Collection[str]) -> bool:
    return bool(check.verdict) or not check.scores.keys().isdisjoint(judged)


def draw_spot_checks(project: Project, each: int = CHECKS_EACH, passed: Collection[str] = ()) -> list[str]:
    """The units to score so that everyone has had `each` checks, those for the least checked first.

    Lots come from the project's secret, so asking again draws the same. Disputed answers are drawn like any other,
    since leaving them out would flatter everyone. `passed` are units that the lead cannot judge.
    """
    had, key = checks_had(project), project.blinding.derive("spot checks")
    lot = cache(lambda unit: hmac.digest(key, unit.encode(), "sha256"))
    counts = {name: own.total for name, own in had.items() if own.total < each}
    work = project.cached(_unchecked)
    unchecked = {name: set(work.unit[work.annotator.equals(name)]) for name in counts}
    waiting = {name: iter(sorted(unchecked[name].difference(passed), key=lot)) for name in counts}
    drawn: dict[str, None] = {}
    while short := [name for name in waiting if counts[name] < each]:
        name = min(short, key=counts.__getitem__)
        if (unit := next((unit for unit in waiting[name] if unit not in drawn), None)) is None:
            del waiting[name]
            continue
        drawn[unit] = None
        for other in counts:
            counts[other] += unit in unchecked[other]
    return list(drawn)


def set_spot_check(
    project: Project, unit: str, scores: Scores | None = None, verdict: Verdict | None = None, reason: str = ""
) -> None:
    """Keep the lead's scores, or their verdict on a pair's sides as given. With neither, take the check back."""
    kept = unordered(unit)
    if kept not in project.current(SpotCheck) and not project.cached(_unchecked).unit.equals(kept).any():
        raise AnnotatorError(tr("“{id}” is not an answer or pair whose returned work counts.", id=unit))
    project.record(kept, decision(project, SpotCheck, unit, scores, verdict, reason))
