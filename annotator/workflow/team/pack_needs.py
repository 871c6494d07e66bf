"""What each person's pack would tell them, and who needs a newer one."""

from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import get_args

from annotator.domain.base import Mode, content_id
from annotator.domain.codes import FIRST_CODE
from annotator.domain.pack import Briefing, Feedback
from annotator.domain.records import PackWritten
from annotator.store.blinding import PUBLIC
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import training_pool
from annotator.workflow.project.decisions import adjudications, all_checks, in_kept_order
from annotator.workflow.project.ledger import ledger, read_responses
from annotator.workflow.project.people import code_in_force, people_of
from annotator.workflow.project.qualification import clearance_of, is_trained
from annotator.workflow.project.rubric import current_version_id, rubric_history
from annotator.workflow.project.sent_back import sent_back
from annotator.workflow.team.masking_choices import masking_digest


def needing_packs(project: Project) -> list[str]:
    """Those whose last pack, if any, lacks something that has been decided since. `PUBLIC` stands for the open pack."""
    return project.cached(_needing_packs)


def _needing_packs(project: Project) -> list[str]:
    last = {project.people.name(record.annotator): record.fingerprint for _, record in project.history(PackWritten)}
    return [
        name for name in _recipients(project, last) if name not in last or last[name] != pack_fingerprint(project, name)
    ]


def pack_owners(project: Project) -> list[str]:
    """Someone who was removed gets one last pack, which takes their unfinished work away."""
    anyone_removed = not all(person.active for person in people_of(project).values())
    return _recipients(project, needing_packs(project) if anyone_removed else ())


def _recipients(project: Project, even_if_removed: Collection[str]) -> list[str]:
    names = [name for name, person in people_of(project).items() if person.active or name in even_if_removed]
    if any(batch.public for batch in ledger(project).batches.values()):
        names.append(PUBLIC)
    return names


def _pool_ids(project: Project) -> dict[Mode, str]:
    """These change when the trainings do, and take no dealing of trials."""
    pools = {mode: training_pool(project, mode) for mode in get_args(Mode)}
    return {mode: project.blinding.document_id(pool.to_json()) for mode, pool in pools.items() if pool}


def modes_of(project: Project, name: str) -> list[Mode]:
    book = ledger(project)
    asked = {batch.mode for id, batch in book.batches.items() if name in book.assigned[id]}
    return sorted(asked or {"rating"}) if name != PUBLIC and is_trained(project, name) else []


def briefing_for(project: Project, name: str, training_ids: Mapping[Mode, str]) -> Briefing:
    settings, modes = project.settings, modes_of(project, name)
    current = current_version_id(project)
    history = [entry.id for entry in rubric_history(project)]
    is_crowd = name != PUBLIC and people_of(project)[name].source == "crowd"
    return Briefing(
        title=settings.title,
        name=name,
        versions=tuple(history if history[-1] == current else [*history, current]),
        trainings={mode: training_ids[mode] for mode in modes if mode in training_ids},
        clearances={mode: clearance_of(project, name, mode).model_copy(update={"reason": ""}) for mode in modes},
        reward=settings.reward if is_crowd else None,
        feedback=project.cached(_feedback).get(name, ()),
        votes_each=sum(batch.votes_each for batch in ledger(project).batches.values()) if name == PUBLIC else 0,
    )


def _feedback(project: Project) -> dict[str, tuple[Feedback, ...]]:
    """Never on gold, or on anything that they may be shown again, since it would give the answer away."""
    if not (decided := adjudications(project)):
        return {}
    from annotator.workflow.team.masking import project_masker  # slow to load

    book, checks, masker = ledger(project), all_checks(project), project_masker(project)
    responses = read_responses(
        project, book.responses[book.responses.unit.among(decided) & ~book.responses.on_other_text]
    )
    answered = {(each.annotator, each.unit, each.role) for each in responses if each.response.labelled}
    asked = book.asked[book.asked.unit.among(decided)]
    pending = {task[:2] for task in zip(*asked.task, strict=True) if task not in answered}
    feedback: dict[str, list[Feedback]] = {}
    for each in responses:
        agreed = decided[each.unit]
        withheld = each.unit in checks or (each.annotator, each.unit) in pending or book.is_dropped(each.unit)
        if each.response.labelled and each.role != "repeat" and not withheld:
            verdict = agreed.verdict and in_kept_order(each.shown, agreed.verdict)
            told = Feedback(
                task=each.event.subject, scores=agreed.scores, verdict=verdict, reason=masker.note(agreed.reason)
            )
            feedback.setdefault(each.annotator, []).append(told)
    return {name: tuple(own) for name, own in feedback.items()}


def _work_digests(project: Project) -> dict[str, str]:
    """For each person, of the units that they are given and the texts of those."""
    book = ledger(project)
    asked = book.asked
    stamps = book.units.stamps(asked.unit, with_texts=~book.are_dropped(asked.unit))
    groups = asked.annotator.groups().items()
    return {name: sha256(stamps[rows[~asked.is_check[rows]]].data).hexdigest() for name, rows in groups}


def pack_fingerprint(project: Project, name: str) -> str:
    work = project.cached(_work_digests).get(name, "")
    rounds = sorted(each.round for each in sent_back(project).get(name, {}).values())
    masked = project.settings.mask_names and project.cached(masking_digest)
    code, reasoning = code_in_force(project, project.people.key(name)) or FIRST_CODE, project.settings.show_reasoning
    briefing = briefing_for(project, name, project.cached(_pool_ids))
    return content_id(briefing.to_json(), code.rank, work, rounds, masked, reasoning)
