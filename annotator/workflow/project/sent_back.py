"""Work that the lead has asked to be looked at again."""

from collections import defaultdict

import numpy as np

from annotator.domain.coded import RowMask
from annotator.domain.records import SendBack
from annotator.domain.subjects import TaskOf
from annotator.domain.work import unordered
from annotator.store.blinding import Purpose
from annotator.store.project import Project
from annotator.workflow.project.ledger import ledger, read_responses


def sent_back(project: Project) -> dict[str, dict[tuple[str, Purpose], SendBack]]:
    """By person, the last request to look again at each (unit, role), whichever of their packs the work came from."""
    return project.cached(_read_sent_back)


def _read_sent_back(project: Project) -> dict[str, dict[tuple[str, Purpose], SendBack]]:
    in_force, by_person = project.current(SendBack), defaultdict(list)
    for event, record in project.history(SendBack):
        if in_force.get(event.subject) == record:
            whose = TaskOf.parse(event.subject)
            by_person[whose.person].append((whose.task, record))
    found: dict[str, dict[tuple[str, Purpose], SendBack]] = {}
    for name, own in by_person.items():
        known: dict[str, tuple[str, Purpose]] = {}
        for key in project.people.keys(name):
            known |= project.blinding.unblind(key, [task for task, _ in own])
        found[name] = {(unordered(known[task][0]), known[task][1]): record for task, record in own if task in known}
    return found


def awaiting_reply(project: Project) -> RowMask:
    """The responses that were sent back, and have not been given again."""
    return project.cached(_awaiting_reply)


def _awaiting_reply(project: Project) -> RowMask:
    responses, sent = ledger(project).responses, project.current(SendBack)
    units = {unit for own in sent_back(project).values() for unit, _ in own}
    rows, awaiting = np.flatnonzero(responses.unit.among(units)), np.zeros(len(responses), bool)
    awaiting[rows] = [
        each.task in sent and sent[each.task].round != each.response.round
        for each in read_responses(project, responses[rows])
    ]
    return awaiting
