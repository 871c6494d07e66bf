"""Questions, messages and file choosers. Each waits for the user's reply."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QWidget

from annotator.i18n import tr
from annotator.ui import settings
from annotator.ui.theme import GAP
from annotator.ui.widgets.basics import Icon, button, column, label, row

LONG_MESSAGE = 700


class MessageDialog(QDialog):
    """The first choice is the main one. `exec` gives a choice's position from 1, or 0 for the dismissing button."""

    def __init__(
        self, parent: QWidget | None, title: str, text: str, tone: str, choices: Sequence[str], dismiss: str
    ) -> None:
        super().__init__(parent)
        self.title, self.text, self.choices = title, text, list(choices)
        self.setWindowTitle(title)
        self.setMinimumWidth(500)
        body: QWidget = label(text, wrap=True, selectable=True)
        if len(text) > LONG_MESSAGE:
            body = QPlainTextEdit(text, readOnly=True)
            body.setAccessibleName(title)
            body.setMinimumSize(560, 260)
        head = row(gap=2 * GAP)
        head.addWidget(Icon(tone, tone, 28), 0, Qt.AlignmentFlag.AlignTop)
        head.addLayout(column(label(title, "heading", wrap=True), body), 1)
        away = button(dismiss, self.reject, "" if choices else "primary")
        picks = [
            button(choice, lambda number=number: self.done(number), "primary" if number == 1 else "")  # type: ignore[misc]
            for number, choice in enumerate(choices, 1)
        ]
        self.setLayout(column(head, row(None, away, *reversed(picks)), gap=3 * GAP, margin=3 * GAP))
        # Enter must not confirm what cannot be undone.
        default = picks[0] if picks and tone != "bad" else away
        default.setDefault(True)
        default.setFocus()


def ask(
    parent: QWidget | None, title: str, text: str, choices: Sequence[str], tone: str = "info", dismiss: str = ""
) -> int | None:
    """The position of the chosen button in `choices`, or None if the user backed out."""
    dialog = MessageDialog(parent, title, text, tone, choices, dismiss or tr("Cancel"))
    reply = dialog.exec()
    dialog.deleteLater()
    return reply - 1 if reply else None


def confirm(parent: QWidget | None, title: str, text: str, action: str, *, danger: bool = False) -> bool:
    """`action` is the verb on the button that goes ahead."""
    return ask(parent, title, text, [action], "bad" if danger else "info") == 0


def tell(parent: QWidget | None, title: str, text: str, tone: str = "bad") -> None:
    ask(parent, title, text, [], tone, tr("Close"))


def choose_file(parent: QWidget | None, title: str, kinds: str = "") -> Path | None:
    """`kinds` is a Qt file filter, such as "Tables (*.csv *.xlsx)"."""
    return _remembered(QFileDialog.getOpenFileName(parent, title, str(last_folder()), kinds)[0])


def choose_files(parent: QWidget | None, title: str, kinds: str = "") -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(last_folder()), kinds)[0]
    return [path for name in names if (path := _remembered(name))]


def choose_folder(parent: QWidget | None, title: str, start: Path | None = None) -> Path | None:
    return _remembered(QFileDialog.getExistingDirectory(parent, title, str(start or last_folder())))


def choose_save(parent: QWidget | None, title: str, name: str, kinds: str = "") -> Path | None:
    """Where to write a file, starting from `name`, whose ending is added if the user types none."""
    path = _remembered(QFileDialog.getSaveFileName(parent, title, str(last_folder() / name), kinds)[0])
    if path is None or path.suffix:
        return path
    path = path.with_suffix(Path(name).suffix)
    question = tr("{name} already exists. Replace it?", name=path.name)
    return path if not path.exists() or confirm(parent, title, question, tr("Replace"), danger=True) else None


def reveal(path: Path) -> None:
    """Show a folder, or the folder that holds a file, in the system's file manager."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path if path.is_dir() else path.parent)))


def last_folder() -> Path:
    return Path(settings.get("folder", str(Path.home())))


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    settings.put("folder", str(Path(name).parent))
    return Path(name)
