"""The first answers of an import, as annotators would get them."""

from dataclasses import dataclass

from annotator.domain.content import Question
from annotator.domain.transcript import Output
from annotator.store.project import Project
from annotator.workflow.data.importing import ImportPlan
from annotator.workflow.team.giveaways import usual_names
from annotator.workflow.team.masking import Masker, system_names
from annotator.workflow.team.masking_choices import hidden_phrases


@dataclass(frozen=True)
class FirstAnswer:
    item: str
    system: str
    question: Question
    output: Output


def first_answers(project: Project, plan: ImportPlan, most: int) -> list[FirstAnswer]:
    answers = [each for each in plan.incoming.answers if each.text is not None][:most]
    wanted = {each.item for each in answers}
    items = {item.id: item for item in plan.incoming.items if item.id in wanted}
    # A file of answers need not repeat the reference that the project has.
    for id, held in project.content.items(wanted & project.content.item_ids()).items():
        items[id] = items[id].model_copy(update={"reference": items[id].reference or held.reference})
    names = {each.system: usual_names(each.system) for each in answers} | system_names(project)
    masker = Masker(names, hidden_phrases(project), active=project.settings.mask_names)
    found = []
    for each in answers:
        question, [output] = masker.shown_together(items[each.item], [each])
        found.append(FirstAnswer(each.item, each.system, question, output))
    return found
