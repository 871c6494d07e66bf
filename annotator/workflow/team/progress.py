"""How far each person and each batch has come."""

from dataclasses import dataclass
from statistics import median
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from annotator.domain.base import Mode
from annotator.domain.coded import Rows, last_of_each
from annotator.domain.records import Batch, Exclusion, PackWritten, Person, Stage
from annotator.domain.training import STATE_NAMES, Standing
from annotator.domain.work import is_public_voter
from annotator.i18n import tr
from annotator.store.blinding import PUBLIC
from annotator.store.project import Project
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import people_of
from annotator.workflow.project.qualification import standing_of
from annotator.workflow.project.sent_back import awaiting_reply
from annotator.workflow.team.merge_report import merge_history
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.spot_checks import ChecksHad, checks_had

DAY = 86_400
_RECENT = 200
_FEWEST_FOR_A_FORECAST = 5


@dataclass(frozen=True)
class Member:
    name: str
    person: Person
    standings: dict[Mode, Standing]
    """For each kind of work that they have, or for ratings."""
    stage: str
    """In words."""
    assigned: int
    """Hidden checks included, as on their own screen."""
    done: int
    skipped: int
    sent_back: int
    pace: float | None
    """The median active seconds of their recent tasks."""
    last_return: float | None
    expected_finish: float | None
    """Unix time, at the tasks a day that they have kept up. None with too little to go on, or no work left."""
    excluded: Exclusion | None
    has_pack: bool
    needs_pack: bool
    checks: ChecksHad

    @property
    def left(self) -> int:
        return self.assigned - self.done - self.skipped


@dataclass(frozen=True)
class BatchProgress:
    batch: Batch
    units: int
    assigned: int
    """None are assigned in a public batch."""
    done: int
    skipped: int


def members(project: Project) -> list[Member]:
    return project.cached(_members)


def _members(project: Project) -> list[Member]:
    book, needing, exclusions = ledger(project), needing_packs(project), project.current(Exclusion)
    packed = {project.people.name(each.annotator) for each in project.current(PackWritten).values()}
    merged = {
        project.people.present(file.annotator): at
        for at, report in reversed(merge_history(project))
        for file in report.files
    }
    given, checks = book.responses, checks_had(project)
    answered = given.answered & ~book.are_dropped(given.unit)
    back, skipped, from_pilot = awaiting_reply(project), given.skipped, given.role.equals("pilot")
    waiting = book.asked[~book.among_responses(answered) & ~book.are_dropped(book.asked.unit)]
    to_do = waiting.annotator[last_of_each(*waiting.task)].counts()
    in_pilot, rows_of = waiting.annotator[waiting.role.equals("pilot")].counts(), given.annotator.groups()
    found = []
    for name, person in people_of(project).items():
        own = rows_of.get(name, np.arange(0))
        own = own[answered[own]]
        modes = {batch.mode for id, batch in book.batches.items() if name in book.assigned[id]}
        standings = {mode: standing_of(project, name, mode) for mode in get_args(Mode) if mode in (modes or {"rating"})}
        recent = own[_latest(given.stored.at[own])]
        times, seconds = (
            given.stored.at[recent].tolist(),
            [each for each in given.stored.seconds[recent].tolist() if each > 0],
        )
        # Work that came with another copy of the project is in no merge under their name.
        last_return = max(merged.get(name, 0), times[-1] if times else 0) or None
        sent_back, passed = int(back[own].sum()), int((skipped[own] & ~back[own]).sum())
        left = to_do.get(name, 0) + sent_back
        stages: set[Stage] = {"pilot" if each else "production" for each in set(from_pilot[own].tolist())}
        found.append(
            Member(
                name=name,
                person=person,
                standings=standings,
                stage=_stage(person, standings, left, stages, name in in_pilot),
                assigned=to_do.get(name, 0) + len(own),
                done=len(own) - sent_back - passed,
                skipped=passed,
                sent_back=sent_back,
                pace=median(seconds) if seconds else None,
                last_return=last_return,
                expected_finish=_finish(times, left, last_return) if person.active else None,
                excluded=exclusion if (exclusion := exclusions.get(name)) and exclusion.excluded else None,
                has_pack=name in packed,
                needs_pack=name in needing,
                checks=checks.get(name, ChecksHad()),
            )
        )
    return found


def _latest(times: NDArray[np.float64]) -> Rows:
    """In order."""
    late = np.flatnonzero(times >= (np.partition(times, -_RECENT)[-_RECENT] if len(times) > _RECENT else -np.inf))
    return late[np.argsort(times[late], kind="stable")[-_RECENT:]]


def _stage(person: Person, standings: dict[Mode, Standing], left: int, answered: set[Stage], in_pilot: bool) -> str:
    if not person.active:
        return tr("Removed")
    if training := next((each for each in standings.values() if not each.may_work), None):
        return tr(STATE_NAMES[training.state])
    if not left:
        return tr("Finished") if "production" in answered else tr("Pilot finished") if answered else tr("No work yet")
    return tr("Pilot") if in_pilot else tr("Production")


def _finish(recent: list[float], left: int, last_return: float | None) -> float | None:
    if not left or last_return is None or len(recent) < _FEWEST_FOR_A_FORECAST:
        return None
    # One sitting says how much a day brings, not that they will go on without a break.
    days = max(1, (recent[-1] - recent[0]) / DAY)
    return last_return + left / len(recent) * min(days, 365) * DAY


def batch_progress(project: Project) -> list[BatchProgress]:
    book = ledger(project)
    given, asked = book.responses, book.asked
    done = book.among_responses(given.labelled)
    skipped = book.among_responses(given.skipped) & ~done
    counted = ~asked.is_check & ~asked.annotator.equals(PUBLIC) & ~book.are_dropped(asked.unit)
    assigned, *counts = (asked.batch[counted & each].counts() for each in (True, done, skipped))
    by_public = given.unit[given.labelled & given.annotator.test(is_public_voter)]
    return [
        BatchProgress(
            batch=batch,
            units=book.batch_units[id].size,
            assigned=assigned.get(id, 0),
            done=counts[0].get(id, 0) + (int(by_public.among(book.wanted[id]).sum()) if batch.public else 0),
            skipped=counts[1].get(id, 0),
        )
        for id, batch in book.batches.items()
    ]
