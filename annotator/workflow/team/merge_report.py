"""What a merge added, and the merges so far."""

from typing import Annotated, get_args

from pydantic import BeforeValidator

from annotator.domain.base import Model
from annotator.i18n import legible, tr
from annotator.store.project import Project
from annotator.workflow.team.merge_counts import WorkKind, describe


class MergedFile(Model):
    file: Annotated[str, BeforeValidator(legible)]
    annotator: str = ""
    """Empty for a copy of the project."""
    added: dict[WorkKind, int] = {}
    waiting: dict[WorkKind, int] = {}
    """New work that came unsealed or under a revoked code."""
    refused: str = ""
    """The whole message, where it could not be read."""

    @property
    def summary(self) -> str:
        if self.waiting:
            return tr("Waiting for your decision: {work}", work=describe(self.waiting))
        return self.refused or describe(self.added)


class MergeReport(Model):
    files: tuple[MergedFile, ...] = ()
    qualified: tuple[str, ...] = ()
    """Those who qualified by this merge."""
    out_of_attempts: tuple[str, ...] = ()
    conflicts: int = 0
    """How many are open in the whole project."""
    warnings: tuple[str, ...] = ()

    @property
    def added(self) -> dict[WorkKind, int]:
        return {kind: sum(each.added.get(kind, 0) for each in self.files) for kind in get_args(WorkKind)}

    @property
    def refused(self) -> list[str]:
        return [each.refused for each in self.files if each.refused]

    @property
    def changed(self) -> bool:
        return any(each.added for each in self.files)


def merge_history(project: Project) -> list[tuple[float, MergeReport]]:
    """The merges that added something to this copy, with their times, newest first."""
    return [(at, MergeReport.model_validate_json(body)) for at, body in project.merges()]
