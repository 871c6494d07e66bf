"""Where a project stands, and the next thing to do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal

from annotator.domain.base import Mode
from annotator.domain.coded import Coded
from annotator.domain.work import is_public_voter, mode_of
from annotator.i18n import sentences, tr, tr_count
from annotator.store.project import Project
from annotator.workflow.calibration.hidden_gold import checks
from annotator.workflow.disputes.queue import dispute_count, outdated_work
from annotator.workflow.project.calibration_state import gold_to_review
from annotator.workflow.project.counting import all_work
from annotator.workflow.project.decisions import decisions_in_force
from annotator.workflow.project.ledger import ledger
from annotator.workflow.team.conflicts import conflict_count
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.pilot import PilotResult, latest_pilot
from annotator.workflow.team.progress import BatchProgress, Member, batch_progress, members
from annotator.workflow.team.waiting import people_waiting
from annotator.workflow.team.workload import Holdings, assignable_column

ProjectStage = Literal["setup", "training", "pilot", "production", "review", "finished"]
NextAction = Literal[
    "back_up",
    "import",
    "review_gold",
    "decide_on_waiting",
    "settle_conflicts",
    "decide_on_trial",
    "send_back_outdated",
    "send_back_other_text",
    "assign_pilot",
    "align",
    "assign",
    "reassign",
    "write_packs",
    "merge",
    "spot_check",
    "settle_disputes",
    "export",
]


@dataclass(frozen=True)
class NextStep:
    action: NextAction
    text: str


@dataclass(frozen=True)
class ProjectStatus:
    stage: ProjectStage
    items: int
    systems: int
    answers: int
    ratings: int
    """By people, whether or not they count; likewise votes."""
    votes: int
    public_voters: int
    members: list[Member]
    batches: list[BatchProgress]
    pilot: PilotResult | None
    disputes: int
    conflicts: int
    steps: list[NextStep]
    """The most pressing first. Never empty."""

    @property
    def assigned(self) -> int:
        return sum(each.assigned for each in self.members)

    @property
    def left(self) -> int:
        return sum(each.left for each in self.members if each.person.active)

    @property
    def expected_finish(self) -> float | None:
        """That of the last person, once everyone with work left has one."""
        times = [each.expected_finish for each in self.members if each.left and each.person.active]
        return max(filter(None, times)) if times and None not in times else None


def status(project: Project) -> ProjectStatus:
    with project.db.snapshot():
        answers = ledger(project).answers.own
        work = all_work(project)
        labels = work.label[work.by_people]
        found = ProjectStatus(
            stage="setup",
            items=len(set(answers.item)),
            systems=len(set(answers.system)),
            answers=len(answers.key),
            ratings=int(labels.test(lambda each: each.given).sum()),
            votes=int(labels.test(lambda each: each.verdict).sum()),
            public_voters=sum(map(is_public_voter, work.annotator[work.by_people].counts())),
            members=members(project),
            batches=batch_progress(project),
            pilot=latest_pilot(project),
            disputes=dispute_count(project),
            conflicts=conflict_count(project),
            steps=[],
        )
        steps = [*_repairs(project, found), *_way_forward(project, found)]
    found = replace(found, steps=steps)
    return replace(found, stage=_stage(found))


def _in_production(now: ProjectStatus, mode: Mode | None = None) -> bool:
    batches = (each.batch for each in now.batches if mode in (None, each.batch.mode))
    return any(each.stage == "production" and not each.follow_up for each in batches)


def _open_pilot(now: ProjectStatus) -> PilotResult | None:
    """A pilot in the middle of production has nothing to release, and ends once it has been met."""
    if not (pilot := now.pilot) or pilot.released:
        return None
    ended = _in_production(now, pilot.batch.mode) and pilot.agreement.met and not pilot.waiting_for
    return None if ended else pilot


def _stage(now: ProjectStatus) -> ProjectStage:
    if not now.batches and not (now.ratings or now.votes):
        return "setup"
    active = [each for each in now.members if each.person.active and each.left]
    if (
        active
        and not (now.ratings or now.votes)
        and not any(one.may_work for each in active for one in each.standings.values())
    ):
        return "training"
    if _open_pilot(now):
        return "pilot"
    unfinished = now.batches and any(
        each.action in ("assign", "reassign", "send_back_outdated", "send_back_other_text") for each in now.steps
    )
    if active or unfinished or any(each.batch.public and not each.done for each in now.batches):
        return "production"
    return "review" if now.disputes or now.conflicts else "finished"


def _repairs(project: Project, now: ProjectStatus) -> Iterator[NextStep]:
    if fault := project.backup_fault:
        yield NextStep("back_up", f"{tr('Your work is saved.')} {fault}")
    if names := people_waiting(project):
        text = tr("Accept or refuse the work that came without a valid code for {names}.", names=tr(", ").join(names))
        yield NextStep("decide_on_waiting", text)
    if stale := len(gold_to_review(project)):
        text = tr_count(
            "Review {n} calibration example: the rubric has changed.",
            "Review {n} calibration examples: the rubric has changed.",
            stale,
        )
        yield NextStep("review_gold", text)
    if stale := sum(each.incomplete for each in checks(project)):
        text = tr_count(
            "Score {n} hidden gold answer again: the rubric has changed.",
            "Score {n} hidden gold answers again: the rubric has changed.",
            stale,
        )
        yield NextStep("review_gold", text)
    if now.conflicts:
        text = tr_count(
            "Settle {n} conflict between two copies.", "Settle {n} conflicts between copies.", now.conflicts
        )
        yield NextStep("settle_conflicts", text)
    for each in now.members:
        if each.person.active and any(one.state == "out_of_attempts" for one in each.standings.values()):
            text = tr("{name} has run out of attempts. Grant another, pass them, or remove them.", name=each.name)
            yield NextStep("decide_on_trial", text)
    waiting = outdated_work(project)
    if on_other_text := sum(each.on_other_text for each in waiting):
        text = tr_count(
            "Send back {n} rating or vote that was given on an earlier text.",
            "Send back {n} ratings or votes that were given on an earlier text.",
            on_other_text,
        )
        yield NextStep("send_back_other_text", text)
    if outdated := len(waiting) - on_other_text:
        text = tr_count(
            "Send back {n} rating that lacks a score under the present rubric.",
            "Send back {n} ratings that lack a score under the present rubric.",
            outdated,
        )
        yield NextStep("send_back_outdated", text)


def _way_forward(project: Project, now: ProjectStatus) -> Iterator[NextStep]:
    available, labelled = assignable_column(project), bool(now.ratings or now.votes)
    if not available and not labelled:
        yield NextStep("import", tr("Import the answers to be judged."))
        return
    # A project restored from an early backup has its returned work, and no batches.
    given = ledger(project).responses
    returned = given.unit[given.role.equals("production")]
    if not now.batches and not len(returned) and available:
        if project.settings.pilot:
            yield NextStep("assign_pilot", tr("Name your annotators and start a pilot."))
        else:
            yield NextStep("assign", tr("Name your annotators and assign the answers."))
    pilot = _open_pilot(now)
    is_rated = _in_production(now, "rating") or "rating" in map(mode_of, returned)
    gaps = _gaps(project, now, available if is_rated else Coded.of([]))
    # With no work out, packs that were written first would hold none, and would have to be sent again.
    gaps_first = not pilot and not now.left
    if gaps_first:
        yield from gaps
    if now.batches and (needing := len(needing_packs(project))):
        yield NextStep(
            "write_packs",
            tr_count("Write {n} new pack and send it out.", "Write {n} new packs and send them out.", needing),
        )
    if pilot:
        yield from _after_pilot(project, now, pilot)
        if not _in_production(now):
            return
    if not gaps_first:
        yield from gaps
    yield from _unchecked(now)
    if now.disputes:
        yield NextStep(
            "settle_disputes", tr_count("Settle {n} disputed answer.", "Settle {n} disputed answers.", now.disputes)
        )
    if (now.left or any(each.batch.public for each in now.batches)) and not (pilot and pilot.waiting_for):
        yield NextStep("merge", tr("Merge returns as they arrive."))
    if labelled:
        yield NextStep("export", tr("Export the merged labels and the report."))
    elif now.batches and not now.left:
        yield NextStep("assign", tr("Assign answers to annotators."))


def _unchecked(now: ProjectStatus) -> Iterator[NextStep]:
    """Before disputes, where the lead would see people's scores."""
    if short := sum(each.checks.needs_more for each in now.members):
        text = tr_count(
            "Score spot checks: {n} person's work has had too few checks.",
            "Score spot checks: {n} people's work has had too few checks.",
            short,
        )
        yield NextStep("spot_check", text)


def _after_pilot(project: Project, now: ProjectStatus, pilot: PilotResult) -> Iterator[NextStep]:
    if waiting := pilot.waiting_for:
        yield NextStep(
            "merge", tr("Merge the pilot's returns. Still to finish: {names}.", names=tr(", ").join(waiting))
        )
    if len(pilot.finished) < 2 and waiting:
        return
    summary = pilot.agreement.summary
    if pilot.agreement.met and not _in_production(now, pilot.batch.mode):
        yield NextStep("assign", sentences(summary, tr("Release production.")))
    if dispute_count(project, batch=pilot.batch.name):
        advice = tr("Walk the team through the most disputed answers.")
        yield NextStep("align", advice if pilot.agreement.met else sentences(summary, advice))
    if not pilot.agreement.met:
        yield NextStep("assign_pilot", tr("Run another pilot, or release production with a reason."))


def _gaps(project: Project, now: ProjectStatus, available: Coded[str]) -> Iterator[NextStep]:
    modes = {each.batch.mode for each in now.batches if each.batch.stage == "production" and not each.batch.public}
    wanted, decided = ledger(project).wanted_in_production, decisions_in_force(project)
    holdings, short = cache(partial(Holdings, project)), 0
    for mode in modes:
        short += sum(mode_of(unit) == mode and unit not in decided for unit in holdings(mode).short_of(wanted))
    if short:
        text = tr_count(
            "Reassign {n} answer that was skipped or has lost an annotator.",
            "Reassign {n} answers that were skipped or have lost an annotator.",
            short,
        )
        yield NextStep("reassign", text)
    sampled = any(each.batch.random_share for each in now.batches)
    unasked = () if sampled else set(available[wanted.people_for(available) == 0]).difference(decided)
    if new := sum(not holdings("rating").filled(key) for key in unasked):
        yield NextStep(
            "assign", tr_count("Assign {n} answer that no one has.", "Assign {n} answers that no one has.", new)
        )
