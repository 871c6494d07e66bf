"""An annotator's comment on an answer, and the passages that they attached as evidence."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from annotator.domain.work import MAX_COMMENT, Evidence
from annotator.i18n import tr
from annotator.ui.widgets.basics import ElidedLabel, button, clear, column, label, row, scrolling

EVIDENCE_IN_SIGHT, EVIDENCE_HEIGHT, EVIDENCE_CHARACTERS = 3, 28, 300


class CommentBox(QPlainTextEdit):
    """Enter or Escape leaves it; Shift+Enter starts a new line."""

    left = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(tr("Comment"))
        self.setAcceptDrops(False)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * 2 + 22)
        self.textChanged.connect(self._keep_within_limit)

    def finish(self) -> None:
        """Take in what an input method is still composing."""
        if self.hasFocus():
            QGuiApplication.inputMethod().commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape or (enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self.finish()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _keep_within_limit(self) -> None:
        if len(text := self.toPlainText()) > MAX_COMMENT:
            self.setPlainText(text[:MAX_COMMENT])
            self.moveCursor(self.textCursor().MoveOperation.End)


class Notes(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.evidence: tuple[Evidence, ...] = ()
        self._names: Mapping[str, str] = {}
        self.comment = CommentBox()
        self.comment.textChanged.connect(self.changed)
        self._lines = column(gap=0)
        self._list = scrolling(self._lines)
        self.setLayout(column(self._list, self.comment, gap=4))
        self._list.hide()

    def set_notes(self, comment: str, evidence: Sequence[Evidence], names: Mapping[str, str]) -> None:
        """Show these, without a signal. `names` gives each dimension's name."""
        self._names = names
        if comment != self.comment.toPlainText() or self.comment.document().isRedoAvailable():
            self.blockSignals(True)
            self.comment.setPlainText(comment)
            self.blockSignals(False)
        if tuple(evidence) != self.evidence:
            self._show(evidence)

    def attach(self, evidence: Evidence) -> None:
        if evidence not in self.evidence:
            self._show([*self.evidence, evidence])
            self.changed.emit()

    def _remove(self, evidence: Evidence) -> None:
        self.comment.left.emit()  # the focus must not pass from the vanishing button to the comment
        self._show([each for each in self.evidence if each != evidence])
        self.changed.emit()

    def _show(self, evidence: Sequence[Evidence]) -> None:
        self.evidence = tuple(evidence)
        clear(self._lines)
        for each in evidence:
            remove = button("✕", partial(self._remove, each), "quiet")
            remove.setAccessibleName(tr("Remove this evidence"))
            remove.setFixedHeight(EVIDENCE_HEIGHT)
            line = row(label(self._names.get(each.dimension, tr("Evidence")), "badge", tone="good"), gap=6)
            line.addWidget(ElidedLabel(each.text[:EVIDENCE_CHARACTERS], "muted"), 1)
            line.addWidget(remove)
            self._lines.addLayout(line)
        self._list.setFixedHeight(min(len(evidence), EVIDENCE_IN_SIGHT) * EVIDENCE_HEIGHT)
        self._list.setVisible(bool(evidence))
