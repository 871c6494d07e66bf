"""The demo: a project taken through the real packs, sessions and returns by simulated annotators."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.domain.base import Scores, Verdict
from annotator.domain.gate import GateSettings
from annotator.domain.pack import Task
from annotator.domain.records import Settings
from annotator.errors import AnnotatorError, CodeError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.exchange.pack import PACK_SUFFIX
from annotator.i18n import marked, tr
from annotator.paths import home
from annotator.store.project import Project
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.demo.studies import STUDIES, DemoStudy
from annotator.workflow.disputes.actions import decide
from annotator.workflow.disputes.queue import disputes
from annotator.workflow.project.calibration_state import set_gate
from annotator.workflow.project.codes import code_of
from annotator.workflow.project.create import new_project
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import add_people, people_of
from annotator.workflow.team.assign import AssignOptions, assign
from annotator.workflow.team.masking import project_masker
from annotator.workflow.team.merge_counts import describe
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.pilot import latest_pilot
from annotator.workflow.team.progress import DAY

_VISITOR = marked("You")
# Accuracy, harshness and seconds an answer.
_TEAM = ((0.98, 0, 38), (0.98, 0, 27), (0.97, 0, 45), (0.97, 0.25, 22))
_GOLD_EVERY = 12
_CLEAR_LEAD, _GOOD_MEAN = 1, 2.6


@dataclass(frozen=True)
class Demo:
    project: Path
    pack: Path
    """For trying the annotator's side."""


def demo_folder() -> Path:
    return home() / "demo"


def ready_demo(study: str) -> Path:
    """The demo in the user's data folder, made on first use."""
    if not (path := demo_folder() / STUDIES[study].file).exists():
        make_demo(demo_folder(), study=study)
    return path


def visitor_pack(project: Project) -> Path:
    """The pack with which the user tries the annotator's side. Its returns merge like any other."""
    folder, name = project.path.parent / "packs", _visitor(project)
    if pack := max((folder / name).glob(f"*{PACK_SUFFIX}"), default=None):
        with suppress(CodeError):  # the user may have tried revoking their code
            return _unlocked(project, pack, name)
    return _unlocked(project, write_packs(project, folder, [name]).written[0].path, name)


def _visitor(project: Project) -> str:
    """The first real person who was given work. Their name is in the language in which the demo was made."""
    people, asked = people_of(project), (name for own in ledger(project).assigned.values() for name in own)
    return next((name for name in asked if name in people and people[name].source != "simulated"), tr(_VISITOR))


def _unlocked(project: Project, pack: Path, name: str) -> Path:
    Session.open(pack, code=code_of(project, name)).close()  # so that they have nothing to type
    return pack


def make_demo(folder: Path, tell: Callable[[str], object] = str, study: str = "answers") -> Demo:
    """Build the demo in a folder that holds no project of that name. `tell` gets each step of the story."""
    chosen = STUDIES[study]
    target = folder / chosen.file
    if target.exists():
        raise AnnotatorError(tr("{file} already exists. Choose another name.", file=target))
    settings = Settings(title=tr("Demo"), demo=True, mask_names=True, gold_rate=0.08, repeat_rate=0.08)
    with TemporaryDirectory() as scratch:
        with new_project(Path(scratch, target.name), chosen.rubric, chosen.calibration, settings=settings) as project:
            for line in _Story(chosen, project, Path(scratch)).lines():
                tell(line)
        make_folder(target.parent)
        shutil.rmtree(target.parent / "packs" / tr(_VISITOR), ignore_errors=True)
        with atomic_write(target) as temporary:
            shutil.copyfile(project.path, temporary)
    with Project.open(target) as project:
        return Demo(target, visitor_pack(project))


class _Story:
    def __init__(self, study: DemoStudy, project: Project, scratch: Path) -> None:
        self._study, self._project, self._scratch = study, project, scratch
        self._team = {
            tr("Simulated {n}", n=seed + 1): SimulatedAnnotator(
                self._truth, accuracy, 1, harshness, seconds, seed, marks_errors=True
            )
            for seed, (accuracy, harshness, seconds) in enumerate(_TEAM)
        }
        self._names, self._days_ago = list(self._team), count(6, -2)
        self._quality: dict[str, Scores] = {}
        self._by_text: dict[tuple[str, str], Scores] = {}

    def lines(self) -> Iterator[str]:
        project, names = self._project, self._names
        set_gate(project, GateSettings(rating_examples=6))
        yield tr("Imported {n} model-written answers by made-up systems.", n=self._import())
        add_people(project, names, "simulated")
        assign(project, AssignOptions(names=names, stage="pilot"))
        if self._study.calibration == "none":
            yield tr("Four simulated annotators scored a pilot: {added}.", added=self._round())
        else:
            yield tr(
                "Four simulated annotators studied, took the trial and scored a pilot: {added}.", added=self._round()
            )
        pilot = latest_pilot(project)
        yield pilot.agreement.summary if pilot else ""
        for each in disputes(project)[:3]:
            decide(project, each.unit, self._quality[each.unit], reason=tr("Agreed in the demo's simulated alignment."))
        piloted = ledger(project).wanted[next(iter(ledger(project).batches))]
        for key in [key for key in self._quality if key not in piloted][::_GOLD_EVERY]:
            set_hidden_gold(project, key, self._quality[key])
        reason = tr("The demo goes on, to show what the review pages find.")
        assign(project, AssignOptions(names=names, overlap=3, reason=reason))
        assign(project, AssignOptions(names=names, mode="vote", overlap=2))
        yield tr("They scored production, with hidden checks, and voted on pairs: {added}.", added=self._round())
        assign(
            project,
            AssignOptions(names=[tr(_VISITOR)], categories=self._study.to_try, overlap=4, name=tr("Try it yourself")),
        )

    def _import(self) -> int:
        project, scored = self._project, list(self._study.answers())
        with project.transaction():
            project.content.put_items({item.id: item for item, _, _ in scored}.values())
            project.content.put_answers([answer for _, answer, _ in scored])
        masker = project_masker(project)
        for item, answer, quality in scored:
            question, [output] = masker.shown_together(item, [answer])
            self._quality[answer.key] = self._by_text[question.prompt, output.text] = quality
        return len(scored)

    def _truth(self, task: Task) -> Scores | Verdict:
        scores = [self._by_text[task.prompt, each.text] for each in task.answers]
        if len(scores) == 1:
            return scores[0]
        first, second = (sum(filter(None, each.values())) for each in scores)
        if abs(first - second) >= _CLEAR_LEAD:
            return "a" if first > second else "b"
        return "both_good" if first >= _GOOD_MEAN * len(scores[0]) else "both_bad"

    def _round(self) -> str:
        shared, start = self._scratch / "shared", time.time() - next(self._days_ago) * DAY
        for pack in write_packs(self._project, shared, self._names).written:
            code = code_of(self._project, pack.annotator)
            with Session.open(pack.path, folder=self._scratch / "work", code=code) as session:
                session.file.events.clock = count(start, 2 * DAY / max(pack.tasks, 100)).__next__
                self._team[pack.annotator].work(session)
                write_own_return(session.file, pack.path.parent)
        return describe(merge(self._project, [shared]).added)
