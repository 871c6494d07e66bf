"""A project's calibration set and gate as they stand, and the training that a pack carries."""

from collections.abc import Collection, Iterable, Mapping
from typing import get_args

from annotator.domain.base import Mode
from annotator.domain.calibration import CalibrationSet, Gold, Use
from annotator.domain.gate import GateSettings, trial_forms
from annotator.domain.records import ONLY, Clearance, CurrentCalibration, Gate, PackWritten
from annotator.domain.rubric import Rubric
from annotator.domain.subjects import TrialOf
from annotator.domain.training import Training
from annotator.domain.work import Response, is_public_voter
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.project.rubric import current_rubric, current_version


def gate_settings(project: Project) -> GateSettings:
    return (project.get(Gate) or Gate()).settings


def set_gate(project: Project, settings: GateSettings) -> None:
    project.record_all({ONLY: Gate(settings=settings)})


def current_calibration(project: Project) -> CalibrationSet | None:
    return project.cached(_calibration_record).calibration


def _calibration_record(project: Project) -> CurrentCalibration:
    return project.get(CurrentCalibration) or CurrentCalibration()


def set_calibration(
    project: Project,
    calibration: CalibrationSet | None,
    images: Iterable[bytes] = (),
    reviewed: Collection[str] = (),
) -> None:
    """Replace the calibration set.

    An example that is new, has other scores or reasons, or is named by id in `reviewed` must fit the rubric, and is
    taken to follow its present meaning. The others keep the meaning under which their gold was set.
    """
    with project.transaction():
        version, before = current_version(project), _calibration_record(project)
        earlier = {gold.id: gold for gold in before.calibration.examples} if before.calibration else {}
        examples = calibration.examples if calibration else ()
        meanings = {}
        for number, gold in enumerate(examples, 1):
            old = earlier.get(gold.id)
            if old and _labels(old) == _labels(gold) and gold.id not in reviewed:
                meanings[gold.id] = before.meanings[gold.id]
            elif fault := gold.fault_under(version.rubric):
                raise AnnotatorError(
                    tr("Calibration example {number} does not fit the rubric: {fault}.", number=number, fault=fault)
                )
            else:
                meanings[gold.id] = {key: version.meanings[key] for key in gold.scores}
        for image in images:
            project.add_image(image)
        for mode in get_args(Mode):
            if calibration and calibration.pick("trial", mode) and not has_trials(project, mode):
                packed = {each.annotator for each in project.current(PackWritten).values()}
                keep_counting(project, map(project.people.name, {*packed, *project.events.actors(Response.kind)}), mode)
        project.record_all({ONLY: CurrentCalibration(calibration=calibration, meanings=meanings)})


def _labels(gold: Gold) -> tuple[object, ...]:
    return gold.scores, gold.also, gold.reasons


def keep_counting(project: Project, names: Iterable[str], mode: Mode) -> None:
    """These people worked with no trial to take, and now have one. What they did counts unless they fail it."""
    before, named = project.current(Clearance), (name for name in names if name and not is_public_voter(name))
    subjects = sorted(str(TrialOf(mode, name)) for name in named)
    project.record_all(
        {each: before.get(each, Clearance()).model_copy(update={"was_qualified": True}) for each in subjects}
    )


def gold_to_review(project: Project) -> dict[str, set[str]]:
    """By example id, the dimensions whose gold is missing, or was set under another meaning of the rubric."""
    return project.cached(_gold_to_review)


def _gold_to_review(project: Project) -> dict[str, set[str]]:
    record, version = project.cached(_calibration_record), current_version(project)
    stale = {
        gold.id: {
            dimension.key
            for dimension in version.rubric.dimensions_for(gold.facts)
            if record.meanings[gold.id].get(dimension.key) != version.meanings[dimension.key]
        }
        for gold in examples_of(project)
        if gold.mode == "rating"
    }
    return {id: keys for id, keys in stale.items() if keys}


def usable_gold(project: Project, use: Use, mode: Mode) -> list[Gold]:
    """Calibration examples with only the scores that still stand, and without the lead's tags."""
    calibration, stale, rubric = current_calibration(project), gold_to_review(project), current_rubric(project)
    if calibration is None:
        return []
    examples = []
    for gold in calibration.pick(use, mode):
        keys = {dimension.key for dimension in rubric.dimensions_for(gold.facts)} - stale.get(gold.id, set())
        if keys or mode == "vote":
            examples.append(_limited_to(gold, keys))
    return examples


def has_trials(project: Project, mode: Mode) -> bool:
    calibration = current_calibration(project)
    return bool(calibration and calibration.pick("trial", mode))


def training_for(project: Project, mode: Mode) -> Training | None:
    """What a pack carries for study and trials."""
    if (pool := training_pool(project, mode)) is None:
        return None
    forms = trial_forms(pool.forms[0], pool.rubric, pool.gate.size(mode))
    return pool.model_copy(update={"forms": tuple(map(tuple, forms))})


def training_pool(project: Project, mode: Mode) -> Training | None:
    """With all the trial examples as one form. A dimension most of whose gold awaits review is left out."""
    rubric, gate = current_rubric(project), gate_settings(project)
    study, trial = usable_gold(project, "study", mode), usable_gold(project, "trial", mode)
    if mode == "rating":
        keys = {key for key in rubric.by_key if _mostly_scored(key, rubric, trial or study)}
        rubric = rubric.with_dimensions(each for each in rubric.dimensions if each.key in keys)
        study, trial = (
            [_limited_to(gold, keys) for gold in pool if keys & set(gold.scores)] for pool in (study, trial)
        )
    if not study and not trial:
        return None
    if not project.settings.show_reasoning:
        study, trial = ([gold.without_reasoning() for gold in pool] for pool in (study, trial))
    return Training(mode=mode, rubric=rubric, gate=gate, study=tuple(study), forms=(tuple(trial),))


def _mostly_scored(key: str, rubric: Rubric, examples: Iterable[Gold]) -> bool:
    scored = [key in gold.scores for gold in examples if rubric.by_key[key].applies_to(gold.facts)]
    return 2 * sum(scored) > len(scored)


def _limited_to(gold: Gold, keys: Collection[str]) -> Gold:
    def kept(by_key: Mapping[str, object]) -> dict[str, object]:
        return {key: value for key, value in by_key.items() if key in keys or gold.mode == "vote"}

    labels = {"scores": kept(gold.scores), "also": kept(gold.also), "reasons": kept(gold.reasons)}
    return gold.model_copy(update={**labels, "tags": ()})


def examples_of(project: Project) -> tuple[Gold, ...]:
    calibration = current_calibration(project)
    return calibration.examples if calibration else ()
