"""What masking goes by: the systems, and the lead's say on names and phrases."""

from annotator.domain.base import content_id
from annotator.domain.records import HiddenPhrases, SystemNames
from annotator.store.project import Project

NO_PHRASES = HiddenPhrases()


def hidden_phrases(project: Project) -> HiddenPhrases:
    return project.get(HiddenPhrases) or NO_PHRASES


def systems_to_mask(project: Project) -> list[str]:
    answers = project.answer_index
    removed = (row for row in answers.unlisted.values() if row.absent == "removed" and not row.is_calibration)
    return sorted({*answers.own.system, *(row.system for row in removed)})


def masking_digest(project: Project) -> str:
    """Changes with anything that masking goes by."""
    systems = [[system, *project.systems.keys(system)] for system in systems_to_mask(project)]
    edited = {system: each.names for system, each in project.current(SystemNames).items()}
    return content_id(systems, edited, hidden_phrases(project).to_json())
