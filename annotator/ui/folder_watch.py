"""Merges returns as they arrive in the project's shared folder."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from annotator.errors import AnnotatorError
from annotator.ui.runner import Runner, Work
from annotator.workflow.shared_folder import shared_folder

if TYPE_CHECKING:
    from annotator.workflow.merge import MergeReport

INTERVAL_MS = 5000


def _sync(work: Work) -> "MergeReport | None":
    if shared_folder(work.project) is None:
        return None
    from annotator.workflow.merge import sync

    return sync(work.project, work.progress)


class FolderWatch(QObject):
    """It polls, since network drives and sync programs give no dependable notice of a new file."""

    merged = Signal(object)
    """The report of a merge that added something."""
    troubled = Signal(str)
    """A problem that was not there at the last look."""
    looked = Signal()

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self._runner = runner
        self.problems: list[str] = []
        self.timer = QTimer(self, interval=INTERVAL_MS)
        self.timer.timeout.connect(lambda: self.look() if runner.idle else None)
        self.timer.start()

    def look(self) -> None:
        self._runner.change("", _sync, self._synced, failed=self._failed)

    def _synced(self, report: "MergeReport | None") -> None:
        if report and (report.changed or report.warnings):
            self.merged.emit(report)
        self._note(report.refused if report else [])

    def _failed(self, error: Exception) -> None:
        if isinstance(error, AnnotatorError | OSError):
            self._note([str(error)])
        else:
            self.timer.stop()  # or the same apology would return every few seconds
            self._runner.failed.emit(error)

    def _note(self, problems: list[str]) -> None:
        new = [each for each in problems if each not in self.problems]
        self.problems = problems
        if new:
            self.troubled.emit(new[0])
        self.looked.emit()
