"""Runs reads and changes of a project off the UI thread, and brings results, progress and errors back to it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from annotator.errors import Cancelled
from annotator.progress import Progress
from annotator.ui.background.garbage import UiCollector
from annotator.workflow.project.files import Project, check_project, open_project, revision_of

if TYPE_CHECKING:
    from annotator.domain.dataset import Dataset

PROGRESS_INTERVAL = 0.05

OperationKind = Literal["read", "change", "job"]


class Connection:
    """One thread's own project, opened on first use. The window and its runner check the file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._project: Project | None = None

    def project(self) -> Project:
        if self._project is None:
            self._project = open_project(self._path, check="nothing")
        return self._project

    def close(self) -> None:
        if self._project is not None:
            self._project.close()
        self._project = None


@dataclass(frozen=True)
class Worker:
    """What a function gets on the worker thread. It must not touch widgets there."""

    _connection: Connection
    progress: Progress

    @property
    def project(self) -> Project:
        return self._connection.project()

    @property
    def dataset(self) -> "Dataset":
        """Shared by all pages until the project changes, so never edit it in place."""
        from annotator.workflow.project.dataset import project_dataset

        return project_dataset(self.project)


@dataclass(eq=False)
class Operation:
    kind: OperationKind
    title: str
    function: Callable[[Worker], Any] | None
    done: Callable[[Any], object] | None = None
    failed: Callable[[Exception], object] | None = None
    """Takes over from the window's own error message. It also hears of `Cancelled`, unless the task is a read."""
    progressed: Callable[[int, int], object] | None = None
    owner: QObject | None = None
    key: str = ""
    cancelled: bool = False
    position: tuple[int, int] = (0, 0)

    def cancel(self) -> None:
        self.cancelled = True

    @property
    def wanted(self) -> bool:
        return (self.owner is None or isValid(self.owner)) and not (self.cancelled and self.kind == "read")


class Runner(QObject):
    """Reads and changes run in order on one thread. Each job has a thread and a connection of its own."""

    changed = Signal()
    activity = Signal()
    """`tasks`, or the position of one of them, has changed."""
    failed = Signal(object)
    _finished = Signal(object, object, object, object)
    _progressed = Signal(object)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        self.tasks: list[Operation] = []
        self._connection = Connection(path)
        self._worker = ThreadPoolExecutor(1, "project")
        self._jobs = ThreadPoolExecutor(4, "job")
        self._revision: object = None
        self._closed = self._is_whole = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._progressed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self._collector = UiCollector()
        self.read(lambda work: revision_of(work.project), self._note_revision)

    @property
    def idle(self) -> bool:
        return not self.tasks

    def read(self, function: Callable[[Worker], Any], done: Callable[[Any], object], **options: Any) -> Operation:
        """A newer read with the same `owner` and `key` replaces this one. `options` are fields of `Operation`."""
        task = Operation("read", options.pop("title", ""), function, done, **options)
        for earlier in self.tasks:
            if task.owner and (earlier.kind, earlier.owner, earlier.key) == ("read", task.owner, task.key):
                earlier.cancel()
        return self._start(task)

    def change(
        self, title: str, function: Callable[[Worker], Any], done: Callable[[Any], object] | None = None, **options: Any
    ) -> Operation:
        """`changed` follows if anything was written. A change with no title shows no progress."""
        return self._start(Operation("change", title, function, done, **options))

    def job(
        self, title: str, function: Callable[[Worker], Any], done: Callable[[Any], object] | None = None, **options: Any
    ) -> Operation:
        """Long work that must not hold up the pages. `changed` follows however it ends."""
        return self._start(Operation("job", title, function, done, **options))

    def look_for_changes(self) -> None:
        """Notice what another program, such as the command line, has written."""
        if self.idle:
            self.change("", lambda work: None, failed=lambda error: None)

    def close(self) -> None:
        """Drop the reads, stop the jobs, and wait for the changes that were asked for."""
        if self._closed:
            return
        self._closed = True
        for task in self.tasks:
            if task.kind != "change":
                task.cancel()
        self._worker.submit(self._connection.close)
        self._jobs.shutdown()
        self._worker.shutdown()
        self.tasks.clear()
        self._collector.stop()

    def _start(self, task: Operation) -> Operation:
        if not self._closed:
            self.tasks.append(task)
            (self._jobs if task.kind == "job" else self._worker).submit(self._run, task)
            self.activity.emit()
        return task

    def _run(self, task: Operation) -> None:
        connection = Connection(self.path) if task.kind == "job" else self._connection
        result = error = revision = None
        last_report = 0.0

        def progress(done: int, total: int) -> None:
            nonlocal last_report
            if task.cancelled:
                raise Cancelled
            task.position = done, total
            if done == total or time.monotonic() - last_report > PROGRESS_INTERVAL:
                last_report = time.monotonic()
                self._progressed.emit(task)

        try:
            try:
                if task.cancelled or task.function is None:
                    raise Cancelled
                if task.kind != "read" and not self._is_whole:  # nothing is written to a damaged file
                    check_project(connection.project())
                    self._is_whole = True
                result = task.function(Worker(connection, progress))
            finally:
                if task.kind == "job":
                    connection.close()
                elif task.kind == "change":
                    revision = revision_of(connection.project())
        except Exception as raised:
            error = raised
        self._finished.emit(task, result, error, revision)

    def _show_progress(self, task: Operation) -> None:
        if task.progressed and task.wanted:
            task.progressed(*task.position)
        self.activity.emit()

    def _note_revision(self, revision: object) -> None:
        self._revision = revision

    def _deliver(self, task: Operation, result: object, error: Exception | None, revision: object) -> None:
        if self._closed:
            return
        done, failed, wanted = task.done, task.failed, task.wanted
        # These hold widgets, whose last reference must not be dropped by the worker.
        task.function = task.done = task.failed = task.progressed = task.owner = None
        self.tasks.remove(task)
        self.activity.emit()
        wrote = task.kind == "job" or (revision is not None and revision != self._revision)
        if revision is not None:
            self._revision = revision
        try:
            if error is None:
                if done and wanted:
                    done(result)
            elif failed and wanted:
                failed(error)
            elif not isinstance(error, Cancelled) and (wanted or task.kind != "read"):
                self.failed.emit(error)
        finally:
            if wrote and not self._closed:
                self.changed.emit()
