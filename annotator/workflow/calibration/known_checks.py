"""The calibration set's hidden checks whose gold annotators could know."""

from annotator.formats.definitions.rubrics import load_calibration, shipped_calibrations
from annotator.i18n import tr_count
from annotator.store.project import Project
from annotator.workflow.calibration.hidden_gold import discussed_units, gold_outputs, shown_outputs
from annotator.workflow.calibration.newer_sets import retired_examples
from annotator.workflow.project.calibration_state import current_calibration
from annotator.workflow.project.decisions import answers_in


def calibration_warnings(project: Project) -> list[str]:
    """On the calibration set's own hidden examples."""
    calibration = current_calibration(project)
    hidden = [gold for gold in calibration.examples if gold.use == "hidden"] if calibration else []
    if not hidden:
        return []
    public = {gold.id for name in shipped_calibrations() for gold in load_calibration(name).examples}
    public.update(*retired_examples().values())
    discussed = {shown_outputs(answers_in(project, unit)) for unit in discussed_units(project)}
    warnings = []
    if shipped := sum(gold.id in public for gold in hidden):
        warnings.append(
            tr_count(
                "{n} hidden check ships with Annotator, so anyone can look up its gold, and it does not look like "
                "your own answers.",
                "{n} hidden checks ship with Annotator, so anyone can look up their gold, and they do not look like "
                "your own answers.",
                shipped,
            )
        )
    if seen := sum(gold_outputs(gold) in discussed for gold in hidden):
        warnings.append(
            tr_count(
                "{n} hidden check in the calibration set was already discussed with the team.",
                "{n} hidden checks in the calibration set were already discussed with the team.",
                seen,
            )
        )
    return warnings
