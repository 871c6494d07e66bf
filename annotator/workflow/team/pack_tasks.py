"""The tasks of each pack. An answer is read and masked once, however many people get it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from annotator.domain.content import pair_key
from annotator.domain.records import Stage
from annotator.domain.work import mode_of, sides
from annotator.formats.exchange.task_lines import ShownTexts, TaskLine
from annotator.progress import Progress
from annotator.store.project import Project
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.project.sent_back import sent_back
from annotator.workflow.team.masking import Masker
from annotator.workflow.team.pack_order import Slots

_CHUNK = 500


def task_ids(project: Project, name: str, slots: Slots) -> list[str]:
    """The blind id of each, which the project notes so that it can read the returns."""
    key, tasks = project.people.key(name), list(zip(slots.shown, slots.roles, strict=True))
    pairs = [task for task in tasks if mode_of(task[0]) == "vote"]
    answers = [(side, role) for shown, role in tasks for side in sides(shown)] if pairs else tasks
    ids = project.blinding.blind(key, answers)
    project.blinding.remember(key, ids)
    ids |= {(shown, role): pair_key(*(ids[side, role] for side in sides(shown))) for shown, role in pairs}
    return list(map(ids.__getitem__, tasks))


class PackTasks:
    def __init__(self, project: Project, masker: Masker, texts: ShownTexts, progress: Progress, total: int) -> None:
        self._project, self._masker, self._texts = project, masker, texts
        self._progress, self._done, self._total = progress, 0, total
        self._rubric, self._answers = current_rubric(project), project.answer_index

    def lines(self, name: str, slots: Slots, ids: Sequence[str]) -> Iterator[TaskLine]:
        asked_again, line = sent_back(self._project).get(name, {}), self._texts.line
        for start in range(0, len(ids), _CHUNK):
            self._progress(self._done, self._total)
            chunk = [column[start : start + _CHUNK] for column in (*slots, ids)]
            self._prepare(self._texts.lacking(slots.shown[start : start + _CHUNK]))
            for shown, unit, role, run, id in zip(*chunk, strict=True):
                stage: Stage = "pilot" if role == "pilot" else "production"
                if asked_again and (back := asked_again.get((unit, role))):
                    yield line(shown, id, stage, run, back.round, self._masker.note(back.note))
                else:
                    yield line(shown, id, stage, run)
            self._done += len(chunk[0])

    def _prepare(self, units: Iterable[str]) -> None:
        keys = {unit: sides(unit) for unit in units}
        answers = self._project.content.answers({key for own in keys.values() for key in own})
        items = self._project.content.items({answer.item for answer in answers.values()})
        dimensions = cache(lambda item: tuple(each.key for each in self._rubric.dimensions_for(items[item].facts)))
        for unit, own in keys.items():
            item = answers[own[0]].item
            question, outputs = self._masker.shown_together(items[item], [answers[key] for key in own])
            scored = dimensions(item) if len(own) == 1 else ()
            self._texts.add(unit, question, outputs, scored, self._answers.text_digest(unit))
