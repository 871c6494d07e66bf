"""A last look at a batch, and releasing it together with the settings that were chosen on the way."""

from typing import NamedTuple

from annotator.domain.base import Mode
from annotator.domain.work import mode_of
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.calibration.known_checks import calibration_warnings
from annotator.workflow.project.decisions import all_checks
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.assign import Assigned, AssignOptions, assign, preview_assignment
from annotator.workflow.team.blindness import tells_warning
from annotator.workflow.team.pilot import blocking_pilot


class BatchPreview(NamedTuple):
    planned: Assigned
    shortfall: str
    """The summary of a pilot that fell short, if a reason is needed."""
    cautions: list[str]


def preview_batch(project: Project, options: AssignOptions) -> BatchPreview:
    pilot = blocking_pilot(project, options.mode) if options.stage == "production" else None
    checked = options.stage == "production" and options.voters is None and project.settings.gold_rate > 0
    cautions = _on_hidden_gold(project, options.mode) if checked else []
    if warning := tells_warning(project):
        cautions.append(warning)
    return BatchPreview(preview_assignment(project, options), pilot.agreement.summary if pilot else "", cautions)


def release_batch(project: Project, options: AssignOptions, **settings: object) -> Assigned:
    with project.transaction():
        change_settings(project, **settings)
        return assign(project, options)


def _on_hidden_gold(project: Project, mode: Mode) -> list[str]:
    if mode in map(mode_of, all_checks(project)):
        return calibration_warnings(project)
    return [tr("There is no hidden gold to measure accuracy with. You can make some under Calibration first.")]
