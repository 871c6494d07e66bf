"""Who has qualified, worked out from their trial events, and the lead's say on it."""

import secrets
from collections import defaultdict

from annotator.domain.base import Mode
from annotator.domain.records import Clearance, Person
from annotator.domain.subjects import ExampleOf, TrialOf
from annotator.domain.training import Standing, Take, Training, standing
from annotator.domain.work import ANNOTATOR_RECORDS, Attempt, TrialAnswer, is_public_voter
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.store.store import Store
from annotator.workflow.project.calibration_state import gate_settings, has_trials


def takes_of(store: Store, annotator: str) -> list[Take]:
    answers: dict[str, dict[str, list[TrialAnswer]]] = defaultdict(lambda: defaultdict(list))
    for event in store.events.heads(TrialAnswer.kind, annotator):
        example = ExampleOf.parse(event.subject)
        answers[example.attempt][example.gold].append(TrialAnswer.model_validate_json(event.body))
    return [
        Take(id, attempt, store.document(Training, attempt.training), dict(answers[id]))
        for id, attempt in store.events.current(Attempt, annotator).items()
    ]


def _takes(project: Project) -> dict[str, list[Take]]:
    """By key. A take keeps its result, so each is graded once."""
    return {key: takes_of(project, key) for key in project.events.actors(Attempt.kind)}


def is_trained(project: Project, name: str) -> bool:
    """Whether they go through study, trials and hidden checks, as crowd and public voters do not."""
    return not is_public_voter(name) and (project.get(Person, name) or Person()).source in ("trained", "simulated")


def clearance_of(project: Project, name: str, mode: Mode) -> Clearance:
    return project.get(Clearance, TrialOf(mode, name)) or Clearance()


def standing_of(project: Project, name: str, mode: Mode = "rating") -> Standing:
    if not is_trained(project, name) or not has_trials(project, mode):
        return Standing(mode, "exempt")
    takes = project.cached(_takes).get(project.people.key(name), [])
    return standing(mode, takes, clearance_of(project, name, mode), gate_settings(project).attempts)


def grant_attempt(project: Project, name: str, reason: str, mode: Mode = "rating") -> None:
    """Like the two below, this reaches the annotator with their next pack."""
    before = clearance_of(project, name, mode)
    _clear(project, name, mode, reason, before.model_copy(update={"extra_attempts": before.extra_attempts + 1}))


def pass_person(project: Project, name: str, reason: str, mode: Mode = "rating") -> None:
    _clear(project, name, mode, reason, clearance_of(project, name, mode).model_copy(update={"passed": True}))


def require_trial(project: Project, name: str, reason: str, mode: Mode = "rating") -> None:
    """Stop their work until they pass a new trial, with a fresh set of attempts."""
    counted = standing_of(project, name, mode).counts
    _clear(project, name, mode, reason, Clearance(round=secrets.token_hex(4), was_qualified=counted))


def require_reason(reason: str) -> str:
    if not reason.strip():
        raise AnnotatorError(tr("Give a reason. It is kept with the decision."))
    return reason.strip()


def _clear(project: Project, name: str, mode: Mode, reason: str, clearance: Clearance) -> None:
    if project.get(Person, name) is None and not project.events.of(project.people.key(name), ANNOTATOR_RECORDS):
        raise AnnotatorError(tr("No one in this project is called “{name}”.", name=name))
    if standing_of(project, name, mode).state == "exempt":
        raise AnnotatorError(tr("{name} has no trial to take for this kind of work.", name=name))
    project.record(TrialOf(mode, name), clearance.model_copy(update={"reason": require_reason(reason)}))
