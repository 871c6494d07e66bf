"""The lead's and manager's window: a side bar and its pages."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QStorageInfo, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from annotator.errors import DamagedFileError
from annotator.i18n import tr
from annotator.ui import problems
from annotator.ui.background.folder_watch import FolderWatch
from annotator.ui.background.runner import Runner
from annotator.ui.background.waiting import wait_for
from annotator.ui.base_window import PACK_SUFFIX, PROJECT_SUFFIX, RETURN_SUFFIX, BaseWindow, requests
from annotator.ui.pages.index import PAGES, build_page
from annotator.ui.pages.page import MARGIN, Page
from annotator.ui.pages.team.wording import merge_news
from annotator.ui.shell.edit_menu import EditMenu
from annotator.ui.shell.sidebar import Sidebar
from annotator.ui.theme import GAP
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import Action, column, panel, row
from annotator.ui.widgets.cards import Banner
from annotator.workflow.project import files
from annotator.workflow.project.locations import location_warning

NOTICE_MS = 9000


def open_project(parent: QWidget | None, path: Path, page: str) -> "ProjectWindow":
    """Raises AnnotatorError, before any window shows, unless the file can be read. All is checked before a change."""
    wait_for(parent, tr("Opening {name}…", name=path.name), lambda: files.open_project(path, check="lists").close())
    return ProjectWindow(path, page)


class ProjectWindow(BaseWindow):
    def __init__(self, path: Path, page: str = "overview") -> None:
        super().__init__("project", path)
        self.path = path
        self.setWindowTitle(tr("{name} – Annotator", name=path.stem))
        self.notice = Banner(closable=True)
        self.runner = Runner(path, self)
        self.runner.failed.connect(self._show_error)
        self.watch = FolderWatch(self.runner)
        self.watch.merged.connect(lambda report: self.notify(*merge_news(report)))
        sharing = tr("Shared folder"), lambda: self.go("team", action="shared_folder")
        self.watch.troubled.connect(lambda problem: self.notify(problem, "warn", sharing))
        self.watch.mended.connect(lambda problem: self.notice.say("") if self.notice.text() == problem else None)
        self.pages: dict[str, Page] = {}
        self.page_name = ""
        self.sidebar = Sidebar(path.stem, {name: tr(title) for name, title in PAGES.items()}, self.runner)
        self.sidebar.chosen.connect(self.go)
        self._notice_timer = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.hide)
        self._stack = QStackedWidget()
        notices = column(self.notice)
        notices.setContentsMargins(MARGIN, 0, MARGIN, GAP)
        main = column(gap=0)
        main.addWidget(self._stack, 1)
        main.addLayout(notices)
        self.setCentralWidget(panel(row(self.sidebar, main, gap=0)))
        self.add_standard_menus()
        for text, action in (
            (tr("Save a copy…"), self._save_copy),
            (tr("Merge another copy of the project…"), lambda: self.go("team", action="merge_copy")),
            (tr("Back up now"), self._back_up),
            (tr("Restore a backup…"), lambda: requests().restore.emit(path)),
            (tr("Show in folder"), lambda: dialogs.reveal(path)),
        ):
            self.file_menu.insertAction(self.close_action, self.add_action(self.file_menu, text, action))
        self.file_menu.insertSeparator(self.close_action)
        self.edit_menu = EditMenu(self, self, lambda: self.page.can_leave())
        self.menuBar().insertMenu(self.view_menu.menuAction(), self.edit_menu)
        for key, name in zip("1234567890EL", PAGES, strict=True):
            QShortcut(QKeySequence(f"Ctrl+{key}"), self, lambda name=name: self.go(name))
        self.go(page)
        if warning := location_warning(path, bytes(QStorageInfo(str(path)).fileSystemType().data()).decode()):
            self.notify(warning, "warn")

    @property
    def page(self) -> Page:
        return self.pages[self.page_name]

    def go(self, name: str, **details: Any) -> None:
        """Show a page, unless the present one has unsaved edits that the user wants to stay with."""
        try:
            if name != self.page_name and self.pages and not self.page.can_leave():
                return
            if name not in self.pages:
                self.pages[name] = build_page(name, self)
                self._stack.addWidget(self.pages[name])
            self.page_name = name
            self._stack.setCurrentWidget(self.page)
        finally:
            if self.page_name:
                self.sidebar.mark(self.page_name)
        if details:
            self.page.arrive(**details)

    def notify(self, text: str, tone: str = "good", action: tuple[str, Action] | None = None) -> None:
        """Good news leaves by itself. Warnings stay until they are dismissed."""
        self.notice.say(text, tone, action)
        if tone in ("good", "info"):
            self._notice_timer.start()
        else:
            self._notice_timer.stop()

    def show_answers(self, title: str, answers: list[tuple[str, str]]) -> None:
        from annotator.ui.pages.disputes.answers_dialog import AnswersDialog

        AnswersDialog(self.page, title, answers).open()

    def undo(self) -> None:
        self.edit_menu.undo()

    def redo(self) -> None:
        self.edit_menu.redo()

    def take_files(self, paths: list[Path]) -> None:
        """Returns and folders are merged, projects and packs opened, and anything else imported."""
        opened = [path for path in paths if path.suffix.lower() in (PROJECT_SUFFIX, PACK_SUFFIX)]
        merged = [path for path in paths if path.suffix.lower() == RETURN_SUFFIX or path.is_dir()]
        super().take_files(opened)
        if merged:
            self.go("team", merge=merged)
        elif imported := [path for path in paths if path not in opened]:
            self.go("data", files=imported)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.runner.look_for_changes()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self.page.can_leave() and self._may_stop_jobs()):
            event.ignore()
            return
        self.runner.close()
        super().closeEvent(event)

    def _may_stop_jobs(self) -> bool:
        job = next((task for task in self.runner.tasks if task.kind == "job"), None)
        return job is None or dialogs.confirm(
            self, job.title, tr("This is still running. What it has done so far is saved."), tr("Stop and close")
        )

    def _save_copy(self) -> None:
        from annotator.workflow.project.create import save_copy

        name = tr("{name} (copy)", name=self.path.stem) + PROJECT_SUFFIX
        text = tr("Saved a copy. It names every system and holds the gold, so keep it from annotators.")
        if path := dialogs.choose_save(self, tr("Save a copy"), name, tr("Projects (*.annoproj)")):
            self.runner.change(
                tr("Saving…"),
                lambda work: save_copy(work.project, path),
                lambda file: self.notify(text, "good", (tr("Show in folder"), lambda: dialogs.reveal(file))),
            )

    def _back_up(self) -> None:
        self.runner.change(
            tr("Backing up…"),
            lambda work: files.back_up(work.project),
            lambda file: self.notify(tr("Backed up."), "good", (tr("Show in folder"), lambda: dialogs.reveal(file))),
        )

    def _show_error(self, error: Exception) -> None:
        if isinstance(error, DamagedFileError) and error.path == self.path:
            self.notify(str(error), "bad", (tr("Restore a backup…"), lambda: requests().restore.emit(self.path)))
        else:
            problems.show(QApplication.activeModalWidget() or self, error)
