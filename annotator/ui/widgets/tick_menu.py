"""A box that opens a list to tick, for choosing some of many."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QMenu, QWidgetAction

from annotator.i18n import tr
from annotator.ui.widgets.basics import plain_tip

ROWS_IN_VIEW = 10
LIST_WIDTH = 280


class TickList(QListWidget):
    """A click anywhere on a row ticks it."""

    def __init__(self) -> None:
        super().__init__()
        self._when_pressed = Qt.CheckState.Unchecked
        self.itemPressed.connect(self._pressed)
        self.itemClicked.connect(self._clicked)
        self.ensurePolished()  # or the rows are measured without the style sheet's padding

    def _pressed(self, item: QListWidgetItem) -> None:
        self._when_pressed = item.checkState()

    def _clicked(self, item: QListWidgetItem) -> None:
        """Qt ticks only for a click on the box itself."""
        if item.checkState() == self._when_pressed:
            was_ticked = self._when_pressed == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if was_ticked else Qt.CheckState.Checked)


class TickMenu(QComboBox):
    """`nothing` is what the box says while nothing is ticked."""

    changed = Signal()

    def __init__(self, name: str, nothing: str) -> None:
        super().__init__()
        self._nothing = nothing
        self._options: dict[str, str] = {}
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.addItem(nothing)
        self.list = TickList()
        self.list.setAccessibleName(name)
        self.list.itemChanged.connect(self._ticked)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.menu = QMenu(self)
        holder = QWidgetAction(self.menu)
        holder.setDefaultWidget(self.list)
        self.menu.addAction(holder)

    def showPopup(self) -> None:
        self.menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        self.list.setFocus()

    def set_options(self, options: Mapping[str, str], ticked: Iterable[str] | None = None) -> None:
        """Replace the {value: text} options without a signal. By default, what is ticked stays so."""
        kept = set(self.values() if ticked is None else ticked)
        blocked = self.list.blockSignals(True)
        if list(options.items()) != list(self._options.items()):
            self._options = dict(options)
            self.list.clear()
            self.list.addItems(list(options.values()))
        for at, value in enumerate(options):
            self.list.item(at).setCheckState(Qt.CheckState.Checked if value in kept else Qt.CheckState.Unchecked)
        self.list.blockSignals(blocked)
        rows = min(max(len(options), 1), ROWS_IN_VIEW)
        self.list.setFixedSize(LIST_WIDTH, rows * (self.fontMetrics().height() + 13) + 6)
        self._label()

    def values(self) -> tuple[str, ...]:
        states = (self.list.item(at).checkState() for at in range(self.list.count()))
        return tuple(each for each, state in zip(self._options, states, strict=True) if state == Qt.CheckState.Checked)

    def _ticked(self) -> None:
        self._label()
        self.changed.emit()

    def _label(self) -> None:
        texts = [self._options[value] for value in self.values()]
        several = tr("{chosen} of {all}", chosen=len(texts), all=len(self._options))
        text = several if len(texts) > 1 else texts[0] if texts else self._nothing
        self.setItemText(0, text)
        self.setToolTip(plain_tip("\n".join(texts[:30])))
