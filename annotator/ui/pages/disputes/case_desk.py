"""Deciding an answer or pair from the keyboard, with all that is known of it in view."""

from collections.abc import Callable
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPushButton

from annotator.domain.base import Scores, Verdict
from annotator.domain.records import Adjudication
from annotator.i18n import tr, tr_count
from annotator.ui.background.runner import Worker
from annotator.ui.pages.answers.one_more import ask_for_one_more
from annotator.ui.pages.disputes import case_actions
from annotator.ui.pages.disputes.case_opinions import tallies
from annotator.ui.pages.disputes.case_view import CaseView
from annotator.ui.pages.page import Page
from annotator.ui.widgets.basics import Action, ElidedLabel, button, column, panel, row
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.scoring.panel import ScorePanel
from annotator.ui.widgets.scoring.verdict_bar import VerdictBar
from annotator.workflow.disputes.accept import take_back_accepted
from annotator.workflow.disputes.actions import decide, drop_item
from annotator.workflow.disputes.case import Case, ShownCase, read_case

Key = Qt.Key
SCORES_WIDTH = 310


class DecisionDraft(NamedTuple):
    scores: Scores
    verdict: Verdict | None
    reason: str


def starting_entry(case: Case) -> DecisionDraft:
    """The decision in force, or else the scores on which everyone agrees, so that only the rest need a key."""
    if case.decision:
        return DecisionDraft(case.decision.scores, case.decision.verdict, case.decision.reason)
    shared = {key: next(iter(tally)) for key, tally in tallies(case).items() if len(tally) == 1}
    whole = {key: int(value) for key, value in shared.items() if isinstance(value, int | float) and value % 1 == 0}
    return DecisionDraft({key: None for key, value in shared.items() if value is None} | whole, None, "")


class CaseDesk(CaseView):
    """`open(unit)` shows a case. What was typed and not yet saved is kept for each case while the desk lives."""

    moved = Signal(int)
    """The user asks for the next (1) or previous (-1) case."""
    decided = Signal(str)
    undone = Signal(str)

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._unit, self._deciding, self._saving = page, "", True, False
        self._drafts: dict[str, DecisionDraft] = {}
        self._done: list[Case] = []
        self._ahead: ShownCase | None = None
        self._letters: dict[int, QPushButton] = {}
        self.scores, self.verdict = ScorePanel(), VerdictBar()
        self.reason = QLineEdit(placeholderText=tr("Reason, which annotators see as feedback (R)"))
        self.reason.setAccessibleName(tr("Reason"))
        self.state, self.status = Banner(), ElidedLabel(role="muted")
        self.scores_card = panel(column(self.scores, margin=6), "card")
        self.scores_card.setFixedWidth(SCORES_WIDTH)
        self.save = button(tr("Decide  ⏎"), self._decide, "primary")
        self.save.setAccessibleName(tr("Decide"))
        self.send_back = self._command(tr("Send back…"), Key.Key_B, case_actions.ask_to_send_back)
        self.one_more = self._keyed(tr("Ask one more…"), Key.Key_A, self._ask_one_more)
        self.drop = self._command(tr("Drop…"), Key.Key_D, case_actions.ask_to_drop)
        self.example = self._command(tr("Make an example…"), Key.Key_E, case_actions.ask_to_make_example)
        self.take_back = self._keyed(tr("Take back"), Key.Key_T, self._take_back)
        self.undo = self._keyed(tr("Undo"), Key.Key_U, self._undo)
        commands = row(self.send_back, self.one_more, self.drop, self.example, self.take_back, self.undo, gap=2)
        commands.addWidget(self.status, 1)
        self._controls = panel(column(self.verdict, row(self.reason, self.save), commands, gap=6))
        self.beside.addWidget(self.scores_card)
        self.below.addWidget(self.state)
        self.below.addWidget(self._controls)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scores.changed.connect(self._keep_draft)
        self.verdict.chosen.connect(self._keep_draft)
        self.reason.textEdited.connect(self._keep_draft)
        self._arrange()

    @property
    def case(self) -> Case | None:
        """None while another is on its way, so that no key acts on the one that is leaving."""
        return self.shown.case if self.shown and self.shown.case.unit == self._unit and not self._saving else None

    def open(self, unit: str, following: str = "") -> None:
        """`following` is read ahead, since after a decision a large project takes seconds to read again."""
        self._unit = unit
        if self._ahead and self._ahead.case.unit == unit:
            self.show_case(self._ahead)
        self._ahead = None
        self._lock()

        def arrived(found: list[ShownCase]) -> None:
            self.show_case(found[0])
            self._ahead = found[1] if following else None

        units = list(filter(None, (unit, following)))
        self._page.runner.read(lambda work: [read_case(work.project, each) for each in units], arrived, owner=self)

    def set_deciding(self, deciding: bool) -> None:
        self._deciding = deciding
        self._arrange()

    def show_case(self, shown: ShownCase) -> None:
        case, before = shown.case, self.shown.case if self.shown else None
        if case != before:  # or the reader would lose their place
            super().show_case(shown)
            entry = self._drafts.get(case.unit) or starting_entry(case)
            self.scores.set_dimensions(case.dimensions, entry.scores)
            self.verdict.set_verdict(entry.verdict)
            self.reason.setText(entry.reason)
        self._arrange()
        if before is None or before.unit != case.unit:
            self.setFocus()

    def say(self, text: str) -> None:
        self.status.setText(text)
        self.setFocus()

    def _report(self, text: str) -> None:
        """Beside the queue, a whole sentence has no room next to the commands."""
        on_page = self.window() is self._page.window()
        self.say("" if on_page else text)
        if on_page:
            self._page.notify(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        chooser = self.verdict if self.shown and len(self.shown.case.answers) == 2 else self.scores
        steps: dict[int, int] = {Key.Key_Right: 1, Key.Key_J: 1, Key.Key_Left: -1, Key.Key_K: -1}
        pages: dict[int, int] = {Key.Key_PageDown: 1, Key.Key_PageUp: -1}
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if self.reason.hasFocus() and key not in (Key.Key_Return, Key.Key_Enter):
            self.setFocus() if key == Key.Key_Escape else super().keyPressEvent(event)
        elif self._deciding and chooser.handle_key(event):
            return
        elif plain and key in steps:
            self.moved.emit(steps[key])
        elif plain and key == Key.Key_Z:
            self.more_room.toggle()
        elif key in pages:
            self.pane.scroll_page(pages[key])
        elif self.board.handle_key(event):
            return
        elif not self.pane.handle_key(event) and not (self._deciding and self._press(event, plain)):
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """Its own Undo comes before the window's, since it also goes back to the case."""
        asked = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if asked and self._done and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Undo):
            event.accept()
            return True
        return super().event(event)

    def _press(self, event: QKeyEvent, plain: bool) -> bool:
        if plain and event.key() == Key.Key_R:
            self.reason.setFocus()
            return True
        pressed = self._letters.get(event.key()) if plain else None
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            pressed = self.save
        elif event.matches(QKeySequence.StandardKey.Undo):
            pressed = self.undo
        if pressed and pressed.isVisible() and not event.isAutoRepeat():
            pressed.click()
        return pressed is not None

    def _keyed(self, text: str, key: Qt.Key, action: Action) -> QPushButton:
        made = self._letters[key] = button(f"{text} ({chr(key)})", action, "quiet")
        made.setAccessibleName(text)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def _command(self, text: str, key: Qt.Key, ask: Callable[..., None]) -> QPushButton:
        return self._keyed(text, key, lambda: ask(self._page, self, self.case, self._report) if self.case else None)

    def _ask_one_more(self) -> None:
        if case := self.case:
            ask_for_one_more(self._page, self, [case.unit], self._report)

    def _take_back(self) -> None:
        if case := self.case:
            self._record(case, DecisionDraft({}, None, ""))

    def _arrange(self) -> None:
        case = self.shown.case if self.shown else None
        pair = bool(case and len(case.answers) == 2)
        self._controls.setVisible(self._deciding)
        self.scores_card.setVisible(self._deciding and not pair)
        self.verdict.setVisible(pair)
        self.undo.setEnabled(bool(self._done))
        self._lock()
        if case is None:
            return
        has_text = all(answer.text is not None for answer in case.answers)
        self.send_back.setEnabled(bool(case.can_send_back) and not case.dropped)
        self.one_more.setEnabled(has_text and not case.dropped and not case.decision)
        self.drop.setEnabled(not case.dropped)
        self.example.setEnabled(has_text and case.decision is not None)
        self.take_back.setVisible(isinstance(case.decision, Adjudication))
        if case.dropped:
            restore = (
                tr("Restore"),
                lambda: self._write(lambda work: drop_item(work.project, case.item.id, dropped=False)),
            )
            self.state.say(tr("This item is dropped, so nothing on it counts."), "warn", restore)
        elif case.another_look:
            self.state.say(
                tr("New work has arrived since this was decided. Decide again to confirm or change it."), "warn"
            )
        elif case.accepted:
            take_back = tr("Take back"), lambda: self._write(lambda work: take_back_accepted(work.project, [case.unit]))
            self.state.say(tr("Its merged label was accepted without a reading."), "info", take_back)
        elif waiting := len(case.sent_back):
            self.state.say(
                tr_count("Sent back: {n} person has yet to reply.", "Sent back: {n} people have yet to reply.", waiting)
            )
        else:
            self.state.say("")

    def _lock(self) -> None:
        for chooser in (self.scores, self.verdict):
            chooser.set_read_only(self.case is None)
        self.reason.setReadOnly(self.case is None)

    def _entry(self) -> DecisionDraft:
        return DecisionDraft(self.scores.scores, self.verdict.verdict, self.reason.text())

    def _keep_draft(self) -> None:
        if case := self.case:
            self._drafts[case.unit] = self._entry()
            self.status.setText("")

    def _decide(self) -> None:
        if (case := self.case) is None:
            return
        entry = self._entry()
        if missing := self.scores.missing:
            self.scores.focus_dimension(missing[0].key)
            self.scores.warn(tr("{name} needs a score.", name=missing[0].label))
            self.setFocus()
        elif entry.scores or entry.verdict:
            self._record(case, entry)
        else:
            self.say(tr("Choose a verdict first."))

    def _record(self, case: Case, entry: DecisionDraft) -> None:
        def recorded() -> None:
            self._drafts.pop(case.unit, None)
            self._done.append(case)
            self.say(tr("Decision saved.") if entry.scores or entry.verdict else tr("Decision taken back."))
            if entry.scores or entry.verdict:
                self.decided.emit(case.unit)

        self._write(lambda work: decide(work.project, case.unit, *entry, seen=case.seen), recorded)

    def _undo(self) -> None:
        if self._saving or not self._done:
            return
        case = self._done[-1]
        earlier = case.decision if isinstance(case.decision, Adjudication) else Adjudication()

        def undone() -> None:
            self._done.pop()
            self.say(tr("Undone."))
            self.undone.emit(case.unit)

        given = earlier.scores, earlier.verdict, earlier.reason, earlier.seen
        self._write(lambda work: decide(work.project, case.unit, *given), undone)

    def _write(self, change: Callable[[Worker], object], then: Action | None = None) -> None:
        def ended(error: object) -> None:
            self._saving = False
            self._lock()
            if isinstance(error, Exception):
                self.say(tr("Not saved."))
                self._page.runner.failed.emit(error)
            elif then:
                then()

        self._saving = True
        self._lock()
        self._page.runner.change(tr("Saving…"), change, ended, failed=ended, owner=self)
