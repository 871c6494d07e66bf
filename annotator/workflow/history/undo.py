"""Undo and redo, step by step. Their order is read from the log, so it outlasts the window and holds in every copy."""

from collections import defaultdict
from typing import NamedTuple

from annotator.domain.actions import ActionRecord, Undo
from annotator.domain.events import LEAD, Event
from annotator.domain.registry import RECORDS
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.data.imports import set_actions_undone
from annotator.workflow.history.wording import describe_step


class _Reversal(NamedTuple):
    """How to reverse one step."""

    actions: frozenset[str]
    undone: bool

    @property
    def opposite(self) -> "_Reversal":
        return _Reversal(self.actions, not self.undone)


class NoStepError(AnnotatorError):
    """There is nothing to undo, or to redo."""


class NextSteps(NamedTuple):
    """In words. Each is empty where there is nothing to do."""

    undo: str
    redo: str


def actions_in_order(project: Project) -> list[tuple[Event, ActionRecord]]:
    found = [
        (event, ActionRecord.model_validate_json(event.body)) for event in project.events.winners(ActionRecord.kind)
    ]
    return sorted(found, key=lambda each: (each[1].number, each[0].at, each[0].subject))


def can_be_undone(action: ActionRecord) -> bool:
    return all(kind in RECORDS and RECORDS[kind].undoable for kind in action.kinds)


def next_steps(project: Project) -> NextSteps:
    return NextSteps(*(_described(project, each[0]) if each else "" for each in _next(project)))


def undo_last(project: Project) -> str:
    """Take back the last step that can be. Packs that went out and returns that came in cannot. Gives it in words."""
    with project.transaction():
        if (step := _next(project)[0]) is None:
            raise NoStepError(tr("There is nothing to undo."))
        return _take(project, *step)


def redo_last(project: Project) -> str:
    with project.transaction():
        if (step := _next(project)[1]) is None:
            raise NoStepError(tr("There is nothing to redo."))
        return _take(project, *step)


def _take(project: Project, action: str, reversal: _Reversal) -> str:
    set_actions_undone(project, reversal.actions, reversal.undone)
    return _described(project, action)


def _described(project: Project, action: str) -> str:
    record = project.get(ActionRecord, action)
    return describe_step(project, action, record.kinds if record else ())


def _next(project: Project) -> list[tuple[str, _Reversal] | None]:
    """The step to undo and the step to redo, each with its action's id.

    Undoing an earlier import is a step like any other. Undoing the last step only moves it to those to be redone.
    """
    undos = defaultdict(list)
    for event in project.events.of(LEAD, [Undo.kind]):
        undos[event.writer].append((event.subject, Undo.model_validate_json(event.body).undone))
    done: list[tuple[str, _Reversal]] = []
    to_redo: list[tuple[str, _Reversal]] = []
    for event, action in actions_in_order(project):
        if own := undos.get(event.subject):
            made = _Reversal(frozenset(id for id, _ in own), own[0][1])
        elif can_be_undone(action):
            made = _Reversal(frozenset([event.subject]), False)
        else:
            continue
        if done and done[-1][1] == made:
            to_redo.append((done.pop()[0], made.opposite))
        elif to_redo and to_redo[-1][1] == made:
            done.append((to_redo.pop()[0], made.opposite))
        else:
            done.append((event.subject, made.opposite))
            to_redo.clear()
    undone = project.events.undone()

    def has_effect(reversal: _Reversal) -> bool:
        return all((id in undone) != reversal.undone for id in reversal.actions)

    return [next((step for step in reversed(steps) if has_effect(step[1])), None) for steps in (done, to_redo)]
