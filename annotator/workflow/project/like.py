"""Starting a project like an earlier one: its way of working and its team, and none of its answers, work or secrets."""

from pathlib import Path
from typing import get_args

from annotator.domain.arena import ArenaPolicy
from annotator.domain.base import Mode
from annotator.domain.events import Record
from annotator.domain.judges import EditedTemplate
from annotator.domain.records import (
    ONLY,
    Clearance,
    CurrentCalibration,
    CurrentRubric,
    Gate,
    HiddenPhrases,
    SystemNames,
)
from annotator.domain.subjects import TrialOf
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import examples_of
from annotator.workflow.project.create import create_with
from annotator.workflow.project.people import excluded_raters, people_of
from annotator.workflow.project.qualification import standing_of
from annotator.workflow.project.rubric import current_version
from annotator.workflow.project.settings import settings_with

_COPIED: tuple[type[Record], ...] = (CurrentCalibration, Gate, SystemNames, HiddenPhrases, EditedTemplate, ArenaPolicy)


def new_project_like(path: Path, earlier: Path, **settings: object) -> Project:
    """Create and open a project. `settings` take the place of the earlier one's. Its title never carries over."""
    with Project.open(earlier, read_only=True) as old, old.db.snapshot():
        chosen = settings_with(**{**dict(old.settings), "title": "", "demo": False, **settings})

        def fill(project: Project) -> None:
            project.record(ONLY, chosen)
            # The same meanings, so that gold which awaits review there does here too.
            version = current_version(old).model_copy(update={"note": ""})
            project.record(ONLY, CurrentRubric(version=project.keep_document(version)))
            for kind in _COPIED:
                project.record_all(old.current(kind))
            for gold in examples_of(old):
                for image in gold.image_ids():
                    project.add_image(old.image(image))
            _copy_team(old, project)

        return create_with(path, fill)


def _copy_team(old: Project, project: Project) -> None:
    left_out = excluded_raters(old)
    team = {
        name: each
        for name, each in people_of(old).items()
        if each.active and each.source != "simulated" and name not in left_out
    }
    project.record_all(team)
    clearances, title = {}, old.settings.title or old.name
    for name in team:
        for mode in get_args(Mode):
            standing = standing_of(old, name, mode)
            if standing.state == "qualified":
                clearances[TrialOf(mode, name)] = Clearance(passed=True, qualified_earlier=True, reason=title)
            elif standing.state in ("qualified_earlier", "passed_by_lead"):
                clearances[TrialOf(mode, name)] = standing.clearance
    project.record_all(clearances)
