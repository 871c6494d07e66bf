"""The Overview page: where the project stands, and the next thing to do."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea

from annotator.domain.records import Settings
from annotator.i18n import marked, tr, tr_count
from annotator.ui.base_window import requests
from annotator.ui.pages.page import Page, PageHost
from annotator.ui.pages.team.batches import batch_table
from annotator.ui.pages.team.wording import finish_day
from annotator.ui.theme import GAP, set_tone
from annotator.ui.widgets.basics import add, button, clear, column, label, row
from annotator.ui.widgets.cards import Banner, Card, StatTile
from annotator.workflow.overview import NextAction, NextStep, ProjectStage, ProjectStatus, status
from annotator.workflow.project import files
from annotator.workflow.project.settings import project_settings
from annotator.workflow.team.pilot import PilotResult

if TYPE_CHECKING:
    from annotator.ui.pages.overview.results import ResultCharts

STAGES: dict[ProjectStage, str] = {
    "setup": marked("Set-up"),
    "training": marked("Training"),
    "pilot": marked("Pilot"),
    "production": marked("Production"),
    "review": marked("Review"),
    "finished": marked("Finished"),
}
# For each kind of step: the words on its button, the page that does it, and what that page is told.
STEPS: dict[NextAction, tuple[str, str, dict[str, Any]]] = {
    "back_up": (marked("Back up now"), "overview", {"back_up": True}),
    "import": (marked("Import answers"), "data", {"action": "import"}),
    "review_gold": (marked("Review the examples"), "calibration", {}),
    "decide_on_waiting": (marked("Go to Team"), "team", {"action": "shared_folder"}),
    "settle_conflicts": (marked("Settle conflicts"), "team", {"action": "settle_conflicts"}),
    "decide_on_trial": (marked("Go to Team"), "team", {"action": "decide_on_trial"}),
    "send_back_other_text": (marked("Go to Data"), "data", {}),
    "send_back_outdated": (marked("Go to Rubric"), "rubric", {}),
    "assign_pilot": (marked("Start a pilot…"), "team", {"assign": {"pilot": True}}),
    "align": (marked("Align the team"), "disputes", {"align": True}),
    "assign": (marked("Assign work…"), "team", {"assign": {"pilot": False}}),
    "reassign": (marked("Reassign work…"), "team", {"action": "reassign"}),
    "write_packs": (marked("Write packs…"), "team", {"action": "write_packs"}),
    "merge": (marked("Merge returns…"), "team", {"action": "merge"}),
    "spot_check": (marked("Score spot checks…"), "team", {"action": "spot_check"}),
    "settle_disputes": (marked("Settle disputes"), "disputes", {"batch": ""}),
    "export": (marked("Go to Export"), "export", {}),
}
STEPS_SHOWN = 4
# For a project with no work yet: a page, its name, and what is done there.
GUIDE = (
    ("data", marked("Data"), marked("Import the answers, or drop their files on this window.")),
    ("rubric", marked("Rubric"), marked("Check the dimensions, and what each score means.")),
    ("calibration", marked("Calibration"), marked("Review the examples that annotators study and are tried on.")),
    ("team", marked("Team"), marked("Assign the work, send each person a pack, and merge what they return.")),
    ("disputes", marked("Disputes"), marked("Decide the answers on which people differ.")),
    ("export", marked("Export"), marked("Write the merged labels and a report.")),
)


class OverviewPage(Page):
    def __init__(self, host: PageHost) -> None:
        super().__init__(host, tr("Overview"))
        self.results: ResultCharts | None = None
        self._stages = {stage: label(tr(name), "badge") for stage, name in STAGES.items()}
        self.tools.setSpacing(4)
        add(self.tools, *self._stages.values())
        self.demo = Banner()
        self._steps = column(gap=2)
        self.next = set_tone(Card("", self._steps), "info")
        self.tiles = {
            "answers": StatTile(tr("Answers")),
            "team": StatTile(tr("Team")),
            "returned": StatTile(tr("Returned")),
            "disputes": StatTile(tr("Open disputes")),
            "finish": StatTile(tr("Expected finish")),
        }
        self.pilot_result, self._pilot_note = Banner(), label(role="small", wrap=True)
        self.batches = batch_table(detailed=False)
        self.batches.chosen.connect(lambda each: self.go("agreement", batch=each.batch.name))
        self.batch_card = Card(tr("Batches"), self.batches, self.pilot_result, self._pilot_note)
        self.guide = Card(tr("How a project goes"), self._guide())
        self._charts = column()
        self.body.setSpacing(GAP + GAP // 2)
        add(
            self.body,
            self.demo,
            self.next,
            row(*self.tiles.values(), gap=GAP + GAP // 2),
            self._charts,
            self.batch_card,
            self.guide,
            None,
        )
        self.batch_card.hide()
        self.guide.hide()

    def _guide(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        for at, (page, name, text) in enumerate(GUIDE):
            grid.addWidget(label(str(at + 1), "badge", tone="info"), at, 0)
            grid.addWidget(button(tr(name), partial(self.go, page), "link"), at, 1, Qt.AlignmentFlag.AlignLeft)
            grid.addWidget(label(tr(text), "muted", wrap=True), at, 2)
        return grid

    def showEvent(self, event: QShowEvent) -> None:
        """People come here for the next step, which is at the top."""
        super().showEvent(event)
        if not event.spontaneous() and isinstance(self._content, QScrollArea):
            self._content.verticalScrollBar().setValue(0)

    def arrive(self, back_up: bool = False, **_: Any) -> None:
        if back_up:
            self.change(
                tr("Backing up…"), lambda work: files.back_up(work.project), lambda _: self.notify(tr("Backed up."))
            )

    def refresh(self) -> None:
        self.read(lambda work: (status(work.project), project_settings(work.project)), lambda found: self._show(*found))

    def _show(self, now: ProjectStatus, settings: Settings) -> None:
        self.subtitle.setText(settings.title or self.host.path.stem)
        text = tr("This is a demo. Its annotators are simulated, and its answers are model-written.")
        self.demo.say(text if settings.demo else "", "info", (tr("Try the annotator's side"), self._try_annotating))
        reached = list(STAGES).index(now.stage)
        for at, (stage, badge) in enumerate(self._stages.items()):
            set_tone(badge, "info" if at == reached else "good" if at < reached else "")
            badge.setText(("● " if at == reached else "✓ " if at < reached else "") + tr(STAGES[stage]))
        self._stages["pilot"].setVisible(bool(now.pilot) or (settings.pilot and now.stage == "setup"))
        self._stages["training"].setVisible(bool(now.batches) or now.stage == "setup")
        self._show_steps(now)
        self._show_figures(now)
        self.batches.set_rows(now.batches)
        self.batch_card.setVisible(bool(now.batches))
        self.guide.setVisible(now.stage == "setup")
        self._show_pilot(now.pilot)
        # A pilot that is under way matters more than the charts.
        self.body.removeWidget(self.batch_card)
        self.body.insertWidget(self.body.indexOf(self._charts) + (now.stage != "pilot"), self.batch_card)
        if now.ratings or now.votes:
            self._show_results()

    def _show_steps(self, now: ProjectStatus) -> None:
        clear(self._steps)
        self._steps.addWidget(label(tr("NEXT"), "caption", tone="info"))
        for at, step in enumerate(now.steps[:STEPS_SHOWN]):
            line = row(gap=2 * GAP)
            line.addWidget(label(step.text, "muted" if at else "heading", wrap=True), 1)
            text = tr(STEPS[step.action][0])
            if now.stage == "pilot" and step.action == "assign":
                text = tr("Release production…")
            elif now.stage == "pilot" and step.action == "assign_pilot":
                line.addWidget(button(tr("Release production…"), self._release, "link"))
            line.addWidget(button(text, partial(self._take, step, now), "link" if at else "primary"))
            self._steps.addLayout(line)

    def _release(self) -> None:
        self.go("team", assign={"pilot": False})

    def _take(self, step: NextStep, now: ProjectStatus) -> None:
        _, page, details = STEPS[step.action]
        if step.action == "align" and now.pilot:
            details = details | {"batch": now.pilot.batch.name}
        self.go(page, **details)

    def _show_figures(self, now: ProjectStatus) -> None:
        tiles, both = self.tiles, " · ".join
        items, systems = (
            tr_count("{n} item", "{n} items", now.items),
            tr_count("{n} system", "{n} systems", now.systems),
        )
        tiles["answers"].set(f"{now.answers:,}", both([items, systems]))
        active = [each for each in now.members if each.person.active]
        ready = sum(all(one.may_work for one in each.standings.values()) for each in active)
        simulated = sum(each.person.source == "simulated" for each in active)
        people = [
            tr("{n:,} ready to work", n=ready),
            tr("{n:,} simulated", n=simulated) if simulated else "",
            tr_count("{n} public voter", "{n} public voters", now.public_voters) if now.public_voters else "",
        ]
        tiles["team"].set(f"{len(active):,}", both(filter(None, people)))
        work = [tr_count("{n} rating", "{n} ratings", now.ratings)]
        if now.votes:
            work.append(tr_count("{n} vote", "{n} votes", now.votes))
        returned = sum(each.done + each.skipped for each in now.members)
        # Rounded down, so that 100% means all.
        share = f"{100 * returned // (returned + now.left)}%" if returned + now.left else "–"
        tiles["returned"].set(share, both(work))
        conflicts = tr_count("and {n} conflict", "and {n} conflicts", now.conflicts) if now.conflicts else ""
        tiles["disputes"].set(f"{now.disputes:,}", conflicts, "warn" if now.disputes else "")
        if not now.left:
            tiles["finish"].set("–", tr("No work is out"))
        elif now.expected_finish:
            tiles["finish"].set(finish_day(now.expected_finish), tr("{n:,} to go", n=now.left))
        else:
            tiles["finish"].set("–", tr("{n:,} to go · too early to say", n=now.left))

    def _show_pilot(self, pilot: PilotResult | None) -> None:
        self._pilot_note.setVisible(pilot is not None)
        if pilot is None:
            self.pilot_result.say("")
            return
        result, name = pilot.agreement, pilot.batch.name
        measured = any(each.units for each in result.dimensions)
        release = tr("Release production…"), self._release
        details = tr("See the pilot"), lambda: self.go("agreement", batch=name)
        tone = "good" if result.met else "warn" if measured else "info"
        self.pilot_result.say(
            f"{name} · {result.summary}", tone, details if pilot.released else release if measured else None
        )
        waiting = tr("Still to finish: {names}.", names=tr(", ").join(pilot.waiting_for)) if pilot.waiting_for else ""
        self._pilot_note.setText(f"{waiting} {result.caution if measured else ''}".strip())

    def _show_results(self) -> None:
        if self.results is None:
            from annotator.ui.pages.overview.results import ResultCharts  # pandas and pyqtgraph are slow to load

            self.results = ResultCharts(self)
            self._charts.addWidget(self.results)
            self.results.hide()
        self.results.refresh()

    def _try_annotating(self) -> None:
        from annotator.workflow.demo.build import visitor_pack

        self.change(tr("Writing your pack…"), lambda work: visitor_pack(work.project), requests().open_file.emit)
