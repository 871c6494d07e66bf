"""Starts the window. Qt is imported only once it is known to load."""

import builtins
import gc
import sys
from pathlib import Path

from annotator import system_check
from annotator.i18n import tr

HELP = "annotator --help"


def run(file: Path | None, demo: str = "") -> int:
    """Open a project or pack, one of the demo's studies, or else the welcome screen, and give the exit status."""
    if obstacle := _obstacle():
        print(obstacle, file=sys.stderr)
        return 1
    from PySide6.QtWidgets import QApplication

    use_plain_imports()
    from annotator.ui import language, problems, theme
    from annotator.ui.background.garbage import UiCollector
    from annotator.ui.shell.desktop import Desktop

    app = QApplication(sys.argv[:1])
    collector = UiCollector()
    app.setApplicationName("Annotator")
    app.setDesktopFileName("annotator")
    app.setWindowIcon(theme.app_icon())
    language.install(language.preferred())
    theme.apply()
    problems.catch_unexpected_errors()
    desktop = Desktop()
    desktop.start(file, demo)
    gc.freeze()  # what start-up made stays for good, and need not slow each full collection
    status = app.exec()
    collector.stop()
    return status


def use_plain_imports() -> None:
    """For its `__feature__` option, which we do not use, PySide reads the source of each module loaded after it."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _obstacle() -> str:
    if not system_check.has_display():
        return tr("There is no display to open a window on. For the commands, run: {command}", command=HELP)
    if packages := system_check.missing_libraries():
        command = " ".join(system_check.install_command(packages))
        return tr("The window needs system libraries that are missing. Install them with:\n{command}", command=command)
    return ""
