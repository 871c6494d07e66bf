"""The state of the team and its work, read in one go."""

from dataclasses import dataclass
from pathlib import Path

from annotator.domain.records import Settings
from annotator.store.project import Project
from annotator.workflow.project.people import categories_of, rater_names
from annotator.workflow.project.shared_folder import shared_folder
from annotator.workflow.team.computers import Computers, computers_of
from annotator.workflow.team.conflicts import conflict_count
from annotator.workflow.team.exposure import open_pack_caution
from annotator.workflow.team.masking import SelfNaming, self_naming, system_names
from annotator.workflow.team.merge_report import MergeReport, merge_history
from annotator.workflow.team.pack_needs import needing_packs, pack_owners
from annotator.workflow.team.progress import BatchProgress, Member, batch_progress, members
from annotator.workflow.team.waiting import WaitingWork, waiting_work
from annotator.workflow.team.workload import assignable


@dataclass(frozen=True)
class Team:
    settings: Settings
    members: list[Member]
    raters: list[str]
    batches: list[BatchProgress]
    categories: list[str]
    answers: int
    """Those that can be assigned."""
    pack_owners: list[str]
    needing_packs: list[str]
    system_names: dict[str, tuple[str, ...]]
    unmasked: list[SelfNaming]
    """The answers that name their own system, while masking is off."""
    shared_folder: Path | None
    merges: list[tuple[float, MergeReport]]
    conflicts: int
    waiting: list[WaitingWork]
    computers: Computers
    open_pack_caution: str


def read_team(project: Project) -> Team:
    with project.db.snapshot():
        return Team(
            settings=project.settings,
            members=members(project),
            raters=rater_names(project),
            batches=batch_progress(project),
            categories=categories_of(project),
            answers=len(assignable(project)),
            pack_owners=pack_owners(project),
            needing_packs=needing_packs(project),
            system_names=system_names(project),
            unmasked=[] if project.settings.mask_names else self_naming(project),
            shared_folder=shared_folder(project),
            merges=merge_history(project),
            conflicts=conflict_count(project),
            waiting=waiting_work(project),
            computers=computers_of(project),
            open_pack_caution=open_pack_caution(project),
        )
