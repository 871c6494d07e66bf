"""What was done to a project, in plain words."""

from collections import defaultdict
from dataclasses import dataclass
from heapq import merge

from annotator.domain.actions import ImportRecord
from annotator.domain.events import LEAD
from annotator.domain.records import Batch, CurrentRubric, PackWritten
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.history.undo import actions_in_order
from annotator.workflow.history.wording import describe_action
from annotator.workflow.team.merge_counts import describe
from annotator.workflow.team.merge_report import MergeReport, merge_history


@dataclass(frozen=True)
class Deed:
    id: str
    """The action's. Empty for what is no action, such as a merge."""
    at: float
    """By the clock of the computer on which it was done."""
    text: str
    undone: bool = False
    is_import: bool = False


def project_history(project: Project) -> list[Deed]:
    """Newest first. Merges are those of this copy; all else is the same in every copy."""
    undone, deeds = project.events.undone(), []
    for event, action in actions_in_order(project):
        text = describe_action(project, event.subject, action.kinds)
        deeds.append(Deed(event.subject, event.at, text, event.subject in undone, ImportRecord.kind in action.kinds))
    deeds = [*_before_actions(project, {each.id for each in deeds}), *deeds]
    merges = [Deed("", at, _merged(project, report)) for at, report in merge_history(project) if report.changed]
    return list(merge(reversed(deeds), merges, key=lambda each: each.at, reverse=True))


def _merged(project: Project, report: MergeReport) -> str:
    whose = dict.fromkeys(project.people.present(each.annotator) or each.file for each in report.files)
    return tr("Merged from {names}: {what}", names=tr(", ").join(whose), what=describe(report.added))


def _before_actions(project: Project, actions: set[str]) -> list[Deed]:
    """The making of the project, and the milestones of a time when steps were not recorded one by one."""
    deeds, packs = [], defaultdict(list)
    for event in project.events.of(LEAD, [CurrentRubric.kind, Batch.kind, PackWritten.kind]):
        if event.writer in actions:
            continue
        if event.kind == CurrentRubric.kind:
            deeds.append(Deed("", event.at, tr("Changed the rubric") if event.replaces else tr("Created the project")))
        elif event.kind == Batch.kind:
            deeds.append(Deed("", event.at, tr("Assigned {batch}", batch=Batch.model_validate_json(event.body).name)))
        else:
            name = project.people.name(PackWritten.model_validate_json(event.body).annotator)
            packs[event.at].append(name or tr("Public voters"))
    for at, names in packs.items():
        deeds.append(Deed("", at, tr("Wrote packs for {names}", names=tr(", ").join(dict.fromkeys(names)))))
    return sorted(deeds, key=lambda each: each.at)
