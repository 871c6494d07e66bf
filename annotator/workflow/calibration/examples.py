"""Editing a project's calibration set, checking it, and carrying it to and from files."""

from collections.abc import Collection, Iterable
from pathlib import Path

from pydantic import ValidationError

from annotator.domain.base import Mode, Scores, faults
from annotator.domain.calibration import CalibrationSet, Gold, Use
from annotator.domain.pool_check import pool_warnings
from annotator.errors import AnnotatorError
from annotator.formats.definitions.rubrics import SCORE_WORDS, load_calibration_with_images, save_calibration
from annotator.i18n import tr, tr_count
from annotator.store.project import Project
from annotator.workflow.calibration.known_checks import calibration_warnings
from annotator.workflow.data.imported_files import refuse_imported
from annotator.workflow.project.calibration_state import (
    current_calibration,
    examples_of,
    gate_settings,
    gold_to_review,
    set_calibration,
)
from annotator.workflow.project.rubric import current_rubric, dimension_named


def put_example(project: Project, example: Gold, images: Iterable[bytes] = (), replacing: str | None = None) -> None:
    """Add an example, or put it in the place of the one with that id. Either way its gold counts as reviewed."""
    with project.transaction():
        examples = [example if each.id == replacing else each for each in examples_of(project)]
        if all(each.id != replacing for each in examples_of(project)):
            examples.append(example)
        _set_examples(project, examples, images, reviewed=[example.id])


def remove_examples(project: Project, ids: Collection[str]) -> None:
    with project.transaction():
        _set_examples(project, [each for each in examples_of(project) if each.id not in ids])


def set_use(project: Project, ids: Collection[str], use: Use) -> None:
    with project.transaction():
        examples = [each.model_copy(update={"use": use}) if each.id in ids else each for each in examples_of(project)]
        _set_examples(project, examples)


def confirm_gold(project: Project, ids: Collection[str]) -> None:
    """Say that these examples' gold still holds under the rubric's present meaning."""
    with project.transaction():
        _set_examples(project, examples_of(project), reviewed=ids)


def import_calibration(
    project: Project, source: str | Path, encoding: str | None = None, *, add: bool = False, reviewed: bool = False
) -> CalibrationSet:
    """Replace the set with a shipped one or a file's, or add those examples to it. Gives the set that was read."""
    read, images = load_calibration_with_images(source, encoding)
    rubric = current_rubric(project)
    for number, example in enumerate(read.examples, 1):
        if fault := example.fault_under(rubric):
            text = tr("{file}, example {number}: {fault}.", file=Path(source).name, number=number, fault=fault)
            raise AnnotatorError(text)
    ids = [each.id for each in read.examples] if reviewed else []
    with project.transaction():
        if add and examples_of(project):
            examples = {each.id: each for each in (*examples_of(project), *read.examples)}
            _set_examples(project, examples.values(), images.values(), ids)
        else:
            set_calibration(project, read, images.values(), ids)
    return read


def export_calibration(project: Project, path: Path) -> None:
    if (calibration := current_calibration(project)) is None:
        raise AnnotatorError(tr("This project has no calibration set."))
    refuse_imported(project, path)
    images = {name: project.image(name) for example in calibration.examples for name in example.image_ids()}
    save_calibration(calibration, path, images)


def calibration_faults(project: Project) -> list[str]:
    """Sentences on all that would weaken study, the trial or the hidden checks."""
    calibration, rubric, gate = current_calibration(project), current_rubric(project), gate_settings(project)
    warnings = []
    if stale := len(gold_to_review(project)):
        warnings.append(
            tr_count(
                "The rubric changed meaning after the gold of {n} example was set. Until it is reviewed, study and "
                "trials leave out the changed dimensions.",
                "The rubric changed meaning after the gold of {n} examples was set. Until they are reviewed, study and "
                "trials leave out the changed dimensions.",
                stale,
            )
        )
    modes: dict[Mode, str] = {"rating": "{warning}", "vote": tr("Pairs: {warning}")}
    for mode, form in modes.items():
        if calibration and any(each.mode == mode for each in calibration.examples):
            warnings += [form.format(warning=each) for each in pool_warnings(calibration, rubric, gate, mode)]
    return warnings + calibration_warnings(project)


def parse_scores(project: Project, written: Iterable[str]) -> Scores:
    """Scores from texts such as "logic=2", where a score may also be yes, no or N/A."""
    scores = {}
    for text in written:
        name, _, score = (part.strip().lower() for part in text.partition("="))
        try:
            scores[dimension_named(project, name).key] = SCORE_WORDS[score] if score in SCORE_WORDS else int(score)
        except ValueError:
            raise AnnotatorError(tr("“{text}” is not a dimension and its score, such as logic=2.", text=text)) from None
    return scores


def _set_examples(
    project: Project, examples: Iterable[Gold], images: Iterable[bytes] = (), reviewed: Collection[str] = ()
) -> None:
    before = current_calibration(project) or CalibrationSet(name=project.name)
    try:
        calibration = CalibrationSet.model_validate({**dict(before), "examples": tuple(examples)})
    except ValidationError as error:
        raise AnnotatorError(faults(error)[0][1]) from error
    set_calibration(project, calibration, images, reviewed)
