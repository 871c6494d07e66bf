"""How errors reach the user: their own message if they have one, otherwise an apology and a log."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication, QWidget

from annotator import paths
from annotator.errors import AnnotatorError, Cancelled, SaveError
from annotator.i18n import tr
from annotator.ui.widgets import dialogs

MAX_LOG_BYTES = 1_000_000

_apologizing = False


def log_file() -> Path:
    return paths.home() / "errors.log"


def reveal_log() -> None:
    dialogs.reveal(log_file())


def show(parent: QWidget | None, error: BaseException) -> None:
    if isinstance(error, Cancelled):
        return
    if isinstance(error, AnnotatorError):
        title = tr("Not saved") if isinstance(error, SaveError) else tr("That did not work")
        dialogs.tell(parent, title, str(error))
    else:
        _apologize(parent, error)


def catch_unexpected_errors() -> None:
    """From now on an error in any slot is shown and logged, and the windows stay open."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
        elif QThread.isMainThread():
            show(QApplication.activeWindow(), error)
        else:
            _log(error)

    sys.excepthook = hook


def _apologize(parent: QWidget | None, error: BaseException) -> None:
    global _apologizing
    _log(error)
    if _apologizing:  # a fault in painting would otherwise stack up messages without end
        return
    _apologizing = True
    text = tr(
        "The last step did not finish. Everything saved before it is safe, and you can go on working.\n\n"
        "{cause}\n\nIf you report this, please send the log: {file}",
        cause=traceback.format_exception_only(error)[-1].strip()[:300],
        file=log_file(),
    )
    try:
        if dialogs.ask(parent, tr("Something went wrong"), text, [tr("Show the log")], "bad", tr("Close")) == 0:
            reveal_log()
    finally:
        _apologizing = False


def _log(error: BaseException) -> None:
    entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{''.join(traceback.format_exception(error))}\n"
    file = log_file()
    with suppress(OSError):  # the disk may be the very thing that failed
        file.parent.mkdir(parents=True, exist_ok=True)
        if file.exists() and file.stat().st_size > MAX_LOG_BYTES:
            file.replace(file.with_suffix(".old.log"))
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
