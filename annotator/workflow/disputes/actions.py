"""What the lead can do about an answer that needs a look."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence

from annotator.domain.base import VERDICT, Scores, Verdict
from annotator.domain.calibration import Gold, Use
from annotator.domain.pairing import whole_question
from annotator.domain.records import Adjudication, Drop, SendBack
from annotator.domain.work import is_public_voter, mode_of, unordered
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.calibration.examples import put_example
from annotator.workflow.disputes.case import read_case, responses_to
from annotator.workflow.disputes.example_marks import example_marks
from annotator.workflow.disputes.queue import outdated_work, work_on_other_text
from annotator.workflow.project.decisions import decision
from annotator.workflow.project.ledger import Placed, ledger, read_responses
from annotator.workflow.project.people import known_person
from annotator.workflow.project.qualification import require_reason
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.team.assign import Assigned, ask_one_more
from annotator.workflow.team.masking import project_masker


def decide(
    project: Project,
    unit: str,
    scores: Scores | None = None,
    verdict: Verdict | None = None,
    reason: str = "",
    seen: Iterable[str] | None = None,
) -> None:
    """Record the agreed scores, or verdict on the pair's sides as given. With neither, take the decision back."""
    if seen is None:
        seen = responses_to(project, [unit]).stored.event_ids()
    agreed = decision(project, Adjudication, unit, scores, verdict, reason)
    project.record(unordered(unit), agreed.model_copy(update={"seen": tuple(sorted(seen))}))


def send_back(project: Project, unit: str, note: str, names: Collection[str] = ()) -> int:
    """Ask these people, or all who answered it, to look again. Their last answer counts until then."""
    latest = {each.annotator: each for each in _latest_responses(project, [unit])}
    if absent := set(names) - latest.keys():
        raise AnnotatorError(tr("{name} has returned nothing on this answer.", name=min(absent)))
    if not (
        chosen := [each for name, each in latest.items() if (not names or name in names) and not is_public_voter(name)]
    ):
        raise AnnotatorError(tr("No named annotator has returned anything on this answer."))
    return _send_back(project, chosen, require_reason(note))


def send_back_each(project: Project, units: Iterable[str], note: str, names: Collection[str] = ()) -> int:
    """Like `send_back`, passing over what none of these people has returned. Gives the number of tasks."""
    with project.transaction():
        book = ledger(project)
        for name in names:
            known_person(project, name)
        chosen = [
            each
            for each in _latest_responses(project, [unit for unit in units if not book.is_dropped(unit)])
            if (not names or each.annotator in names) and not is_public_voter(each.annotator)
        ]
        if not chosen:
            raise AnnotatorError(tr("Only work that came back in a return can be sent back, and these have none."))
        return _send_back(project, chosen, require_reason(note))


def _latest_responses(project: Project, units: Iterable[str]) -> list[Placed]:
    """One by each person on each unit."""
    answered, main_unit = read_responses(project, responses_to(project, units)), project.answer_index.main_unit
    answered.sort(key=lambda each: each.role == "production")
    return list({(each.annotator, unordered(main_unit(each.unit))): each for each in answered}.values())


def send_back_outdated(project: Project, note: str = "") -> int:
    with project.transaction():
        return _send_back(project, outdated_work(project), note.strip())


def send_back_other_text(project: Project, note: str = "") -> int:
    with project.transaction():
        return _send_back(project, work_on_other_text(project), note.strip())


def _send_back(project: Project, responses: Iterable[Placed], note: str) -> int:
    record = SendBack(round=secrets.token_hex(4), note=note)
    return project.record_all({each.task: record for each in responses})


def drop_item(project: Project, item: str, reason: str = "", *, dropped: bool = True) -> None:
    """Take a broken item out of packs and results, or bring it back. Its work is kept."""
    if item not in project.content.item_ids():
        raise AnnotatorError(tr("No item in this project has the id “{id}”.", id=item))
    project.record(item, Drop(dropped=dropped, reason=require_reason(reason) if dropped else ""))


def restore_items(project: Project, items: Iterable[str]) -> None:
    with project.transaction():
        for item in items:
            drop_item(project, item, dropped=False)


def ask_one_more_on_each(project: Project, units: Collection[str], names: Sequence[str]) -> list[Assigned]:
    """Answers and pairs each make a batch."""
    groups = [[unit for unit in units if mode_of(unit) == mode] for mode in ("rating", "vote")]
    with project.transaction():
        return [ask_one_more(project, group, names) for group in groups if group]


def dropped_items(project: Project) -> dict[str, str]:
    """With their reasons."""
    return {item: drop.reason for item, drop in project.current(Drop).items() if drop.dropped}


def make_example(project: Project, unit: str, use: Use = "study", reasons: Mapping[str, str] | None = None) -> Gold:
    """Turn a decided answer into a calibration example. A score with no reason of its own takes the decision's."""
    shown = read_case(project, unit)
    found = shown.case
    prompts = [whole_question(found.question, each).prompt.strip() for each in found.outputs]
    if found.decision is None or None in (answer.text for answer in found.answers) or not all(prompts):
        raise AnnotatorError(tr("Only an answer that has text and agreed scores can become an example."))
    masker = project_masker(project)
    given = {
        key: (reasons or {}).get(key, "").strip() or found.decision.reason for key in found.decision.scores or [VERDICT]
    }
    used = {field for dimension in current_rubric(project).dimensions for field in dimension.when} - {"category"}
    gold = Gold(
        use=use,
        fields={field: value for field, value in found.item.facts.items() if field in used},
        **Gold.content_of(found.question, found.outputs),
        scores=found.decision.scores,
        verdict=found.decision.verdict,
        reasons={key: masker.note(require_reason(reason)) for key, reason in given.items()},
    )
    gold = gold.model_copy(update={"marks": example_marks(shown, gold.answer_texts())})
    put_example(project, gold)
    return gold


Dropped = tuple[str, str, str]
"""An item's id, its question, and why it was dropped."""


def dropped_questions(project: Project) -> list[Dropped]:
    reasons = dropped_items(project)
    return [(id, item.prompt or id, reasons[id]) for id, item in project.content.items(list(reasons)).items()]
