import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from annotator.store.backups import backup_folder
from annotator.ui import problems
from annotator.ui.pages.disputes import case_desk
from annotator.workflow.project.decisions import adjudications
from annotator.workflow.project.people import add_people, people_of
from tests.project.test_damage import PAGE, start_of
from tests.shell.driving import keys, pick, press, settle
from tests.team.stages import disputed_project, looked_up, project_with_answers


@pytest.fixture
def restoring(qapp):
    """Presses Restore as soon as the list of backups is up."""
    timer = QTimer(interval=5)
    said = []

    def choose():
        if (
            (dialog := QApplication.activeModalWidget())
            and dialog.windowTitle() == "Restore a backup"
            and dialog.ok.isEnabled()
        ):
            timer.stop()
            said.extend(" ".join(dialog.steps.texts(at)) for at in range(len(dialog.steps.rows)))
            press(dialog, "Restore")

    timer.timeout.connect(choose)
    timer.start()
    yield said
    timer.stop()


def opened(desktop, path, page="overview"):
    desktop.open(path, page)
    (window,) = desktop.windows
    window.activateWindow()
    settle(window)
    return window


def test_a_backup_is_restored_from_the_window_and_the_replaced_file_is_kept(qtbot, desktop, restoring, tmp_path):
    path = project_with_answers(tmp_path)
    looked_up(path, lambda project: add_people(project, ["Ann"]))
    window = opened(desktop, path, "team")
    pick(window, "Back up now")
    settle(window)
    looked_up(path, lambda project: add_people(project, ["Bo"]))

    pick(window, "Restore a backup…")
    qtbot.waitUntil(lambda: bool(desktop.windows) and window not in desktop.windows, timeout=60_000)

    (again,) = desktop.windows
    settle(again)
    assert [each.name for each in again.page.people.table.rows] == ["Ann"]
    (kept,) = backup_folder(path).glob("replaced*")
    assert list(looked_up(kept, people_of)) == ["Ann", "Bo"]
    assert [("Sets back" in each, "Bo" in each) for each in restoring] == [(True, True)]

    press(again, "Undo the restore")
    qtbot.waitUntil(lambda: bool(desktop.windows) and again not in desktop.windows, timeout=60_000)
    settle(desktop.windows[0])
    assert [each.name for each in desktop.windows[0].page.people.table.rows] == ["Ann", "Bo"]


@pytest.mark.parametrize("kept_bytes", [0, 5000])
def test_a_damaged_project_comes_with_the_offer_to_restore(desktop, replies, restoring, tmp_path, kept_bytes):
    path = project_with_answers(tmp_path)
    looked_up(path, lambda project: project.db.back_up())
    damaged = path.read_bytes()[:kept_bytes]
    path.write_bytes(damaged)

    desktop.open(path)
    assert "There are backups of it" in replies.messages[0]
    assert [window.file for window in desktop.windows] == [None]
    assert path.read_bytes() == damaged

    replies.buttons = ["Restore a backup…"]
    assert opened(desktop, path).page.tiles["answers"].value.text() == "12"


def test_damage_that_opening_does_not_meet_is_found_before_the_first_change(desktop, tmp_path):
    path = disputed_project(tmp_path)
    damaged, start = bytearray(path.read_bytes()), start_of(path, "images")
    damaged[start : start + PAGE] = bytes(PAGE)
    path.write_bytes(damaged)
    window = opened(desktop, path, "disputes")
    keys("23222")
    settle(window)
    keys(Qt.Key.Key_Return)
    settle(window)
    assert "is damaged" in window.notice.text()
    assert path.read_bytes() == damaged


def test_a_file_that_is_no_project_gets_one_message(desktop, replies, tmp_path):
    (path := tmp_path / "notes.annoproj").write_text("shopping list")
    desktop.open(path)
    (message,) = replies.messages
    assert "notes.annoproj" in message
    assert path.read_text() == "shopping list"


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("broken", ["decide", "DecisionDraft"], ids=["on the worker", "in a slot"])
def test_an_unexpected_error_is_shown_and_logged_and_the_work_goes_on(desktop, replies, tmp_path, monkeypatch, broken):
    path = disputed_project(tmp_path)
    window = opened(desktop, path, "disputes")
    keys("23")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", sys.excepthook)
        problems.catch_unexpected_errors()
        patch.setattr(case_desk, broken, lambda *_, **__: 1 / 0)
        press(window, "Decide")
        settle(window)
    (message,) = replies.messages
    assert message.startswith("Something went wrong")
    assert str(problems.log_file()) in message
    assert "ZeroDivisionError" in problems.log_file().read_text(encoding="utf-8")

    press(window, "Decide")
    settle(window)
    assert [each.scores["logic"] for each in looked_up(path, adjudications).values()] == [3]


@pytest.mark.parametrize(("folder", "warned"), [("Dropbox/work", True), ("sync", True), ("work", False)])
def test_a_project_in_a_synced_folder_draws_a_warning(desktop, tmp_path, folder, warned):
    (tmp_path / "sync" / ".stfolder").mkdir(parents=True)
    window = opened(desktop, project_with_answers(tmp_path / folder))
    assert ("synced folder" in window.notice.text() and window.notice.isVisible()) == warned


def test_what_the_command_line_writes_shows_in_the_open_window(desktop, cli, tmp_path):
    path = project_with_answers(tmp_path)
    window = opened(desktop, path, "team")
    assert cli("assign", path, "--to", "Ann,Bo").code == 0
    window.watch.timer.timeout.emit()
    settle(window)
    assert [each.left for each in window.page.people.table.rows] == [12, 12]
