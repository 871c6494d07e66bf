"""Merges returns as they arrive in the project's shared folder."""

import time
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.ui.background.folder_poller import FolderPoller
from annotator.ui.background.runner import Runner
from annotator.workflow.project.shared_folder import SharedPlace, shared_place

if TYPE_CHECKING:
    from annotator.workflow.team.merge_report import MergeReport
    from annotator.workflow.team.merge_returns import Arrivals

INTERVAL_MS = 5000
PATIENCE_SECONDS = 20


def _list(place: SharedPlace) -> "Arrivals":
    from annotator.workflow.team.merge_returns import arrivals

    return arrivals(place)


class FolderWatch(FolderPoller):
    merged = Signal(object)
    """The report of a merge that added something."""
    troubled = Signal(str)
    """A problem that was not there at the last look."""
    mended = Signal(str)
    """A problem that was there at the last look and has gone."""
    looked = Signal()

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self._runner = runner
        self._folder: Path | None = None
        self._asked_at = 0.0
        self.problems: list[str] = []
        self.finished.connect(self._merge)
        self.timer.timeout.connect(lambda: self.look() if runner.idle else None)
        self.timer.start(INTERVAL_MS)

    def look(self) -> None:
        # As a change, it also notices what another program has written to the project.
        self._runner.change("", lambda work: shared_place(work.project), self._ask, failed=self._failed)

    def _ask(self, place: SharedPlace | None) -> None:
        folder = place.folder if place else None
        if folder != self._folder:
            self._folder = folder
            self.forget()
            self._note([])
        if place and not self.running:
            self._asked_at = time.monotonic()
            self.start(lambda: _list(place))
        elif folder and time.monotonic() - self._asked_at > PATIENCE_SECONDS:
            self._note([tr("The shared folder does not answer.")])

    def _merge(self, listing: "Future[Arrivals]") -> None:
        from annotator.workflow.team.merge_returns import merge_arrivals

        self._runner.change(
            "",
            lambda work: merge_arrivals(work.project, listing.result(), work.progress),
            self._synced,
            failed=self._failed,
        )

    def _synced(self, report: "MergeReport") -> None:
        if report.changed or report.warnings:
            self.merged.emit(report)
        self._note(report.refused)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, AnnotatorError | OSError):
            self._note([str(error)])
        else:
            self.timer.stop()  # or the same apology would return every few seconds
            self._runner.failed.emit(error)

    def _note(self, problems: list[str]) -> None:
        new = [each for each in problems if each not in self.problems]
        for each in set(self.problems) - set(problems):
            self.mended.emit(each)
        self.problems = problems
        if new:
            self.troubled.emit(new[0])
        self.looked.emit()
