"""The queue of answers that need a look, worst first, and the work that is outdated."""

from collections.abc import Callable
from dataclasses import dataclass, fields

import numpy as np

from annotator.domain.base import Mode, Scores
from annotator.domain.coded import RowMask, Rows
from annotator.domain.records import Adjudication, Stage
from annotator.domain.work import mode_of, sides
from annotator.store.project import Project
from annotator.workflow.disputes.differences import Differences, differences
from annotator.workflow.project.accepted import acceptances
from annotator.workflow.project.counting import needs_another_look
from annotator.workflow.project.decisions import adjudications, decisions_in_force
from annotator.workflow.project.ledger import Placed, ledger, read_responses
from annotator.workflow.project.people import people_of
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.project.sent_back import awaiting_reply
from annotator.workflow.team.workload import incomplete_ratings, not_counting


@dataclass(frozen=True)
class Dispute:
    unit: str
    item: str
    category: str
    severity: float
    """From 0 to 1: how far apart two people are, as a share of the scale, over the worst dimension and over all."""
    dimensions: tuple[str, ...]
    """The keys on which people differ, worst first."""
    people: int
    flags: int
    skips: int
    stage: Stage
    batches: tuple[str, ...]
    decided: bool
    another_look: bool
    accepted: bool = False
    """It counts as decided because its merged label was accepted, without a reading."""

    @property
    def is_open(self) -> bool:
        return not self.decided or self.another_look


@dataclass(frozen=True, eq=False)
class DisputeQueue:
    """Its columns run beside those of `differences`."""

    differences: Differences
    listed: RowMask
    decided: RowMask
    accepted: RowMask
    another_look: RowMask

    def among(self, *, stage: Stage | None = None, batch: str = "", settled: bool = False) -> RowMask:
        chosen = self.listed if settled else self.listed & (~self.decided | self.another_look)
        if stage:
            chosen = chosen & (self.differences.in_pilot == (stage == "pilot"))
        return chosen & self.differences.batches.test(lambda own: batch in own) if batch else chosen

    def in_order(self, chosen: RowMask) -> Rows:
        """Decisions that new work has overtaken come first, then the widest disagreements."""
        rows = self.differences.worst_first[chosen[self.differences.worst_first]]
        return np.concatenate([rows[self.another_look[rows]], rows[~self.another_look[rows]]])


def dispute_queue(project: Project) -> DisputeQueue:
    return project.cached(_queue)


def dispute_count(project: Project, *, batch: str = "", settled: bool = False) -> int:
    return int(dispute_queue(project).among(batch=batch, settled=settled).sum())


def disputes(project: Project, *, stage: Stage | None = None, batch: str = "", settled: bool = False) -> list[Dispute]:
    """Units on which people differ, or that were flagged or skipped, worst first. `settled` adds the decided ones."""
    queue = dispute_queue(project)
    found, rows = queue.differences, queue.in_order(queue.among(stage=stage, batch=batch, settled=settled))
    answers = [found.answers[sides(unit)[0]] for unit in found.unit[rows]]
    columns = {
        "unit": found.unit[rows],
        "item": [each.item for each in answers],
        "category": [each.category for each in answers],
        "dimensions": found.dimensions[rows],
        "stage": np.where(found.in_pilot[rows], "pilot", "production").tolist(),
        "batches": found.batches[rows],
        **{name: getattr(found, name)[rows].tolist() for name in ("severity", "people", "flags", "skips")},
        **{name: getattr(queue, name)[rows].tolist() for name in ("decided", "another_look", "accepted")},
    }
    return list(map(Dispute, *(columns[each.name] for each in fields(Dispute))))


def undecided_units(project: Project, mode: Mode) -> list[str]:
    """The production answers, or pairs, on which one more opinion could help."""
    open_ones = (each for each in disputes(project, stage="production") if each.dimensions and not each.decided)
    return [each.unit for each in open_ones if mode_of(each.unit) == mode]


def _queue(project: Project) -> DisputeQueue:
    decided, is_whole = decisions_in_force(project), _wholeness(project)
    adjudicated = [unit for unit, each in decided.items() if isinstance(each, Adjudication)]
    found = differences(project, adjudicated)
    unread = found.unit.among(acceptances(project)) & (found.flags == 0)
    return DisputeQueue(
        differences=found,
        listed=found.present & (found.troubled | found.unit.among(adjudicated)),
        decided=unread | found.unit.among([unit for unit, each in decided.items() if is_whole(unit, each.scores)]),
        accepted=unread,
        another_look=found.unit.among(needs_another_look(ledger(project), decided)),
    )


def _wholeness(project: Project) -> Callable[[str, Scores], bool]:
    """A change of meaning can leave a decision with only some of its scores."""
    rubric = current_rubric(project)

    def is_whole(unit: str, scores: Scores) -> bool:
        if mode_of(unit) == "vote" or scores.keys() >= rubric.by_key.keys():
            return True
        facts = project.content.item(ledger(project).row(unit).item).facts
        return all(each.key in scores for each in rubric.dimensions_for(facts))

    return is_whole


def outdated_work(project: Project) -> list[Placed]:
    """Work on another text, or that lacks a score under the rubric's present meaning, not yet sent back or decided.

    Those of people who have left, or whose work does not count, are for `reassign`.
    """
    return project.cached(_outdated)


def _outdated(project: Project) -> list[Placed]:
    book, incomplete = ledger(project), incomplete_ratings(project)
    if not incomplete.any():
        return []
    present = {name for name, person in people_of(project).items() if person.active} - not_counting(project, "rating")
    is_whole = _wholeness(project)
    settled = [unit for unit, each in adjudications(project).items() if is_whole(unit, each.scores)]
    given = book.responses[incomplete & ~awaiting_reply(project)]
    return read_responses(
        project, given[given.annotator.among(present) & ~book.are_dropped(given.unit) & ~given.unit.among(settled)]
    )


def work_on_other_text(project: Project) -> list[Placed]:
    """The part of `outdated_work` whose question or answer has changed in meaning."""
    if not ledger(project).responses.on_other_text.any():
        return []
    return [each for each in outdated_work(project) if each.on_other_text]
