import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QTextBrowser

from annotator.domain.content import answer_key
from annotator.domain.work import OutsideWork
from annotator.errors import SaveError
from annotator.store.project import OutsideRow, Project
from annotator.workflow.disputes.actions import decide, dropped_items
from annotator.workflow.project.calibration_state import examples_of
from annotator.workflow.project.decisions import adjudications
from annotator.workflow.project.people import add_people
from annotator.workflow.team.progress import members
from tests.shell.driving import click_mark, fill, keys, open_dialog, pick, press, settle, tick, words
from tests.team.stages import DIMENSIONS, disputed_project, looked_up, merged, project_with_answers, released, returned

ENTER = Qt.Key.Key_Return
WORST, MILD = answer_key("Kestrel_0", "Kestrel-7B"), answer_key("Kestrel_0", "Osprey-2")


@pytest.fixture
def path(tmp_path):
    return disputed_project(tmp_path)


def all_text(view):
    return "\n".join(
        [words(view), *(each.toPlainText() for each in view.findChildren(QTextBrowser) if each.isVisible())]
    )


def focused(qtbot, dialog):
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def test_the_queue_is_decided_from_the_keyboard_worst_first_and_undone(open_page, path):
    page = open_page(path, "disputes")
    assert [each.unit for each in page.list.rows] == [WORST, MILD]
    keys("2", ENTER)
    assert "Logic needs a score." in words(page)
    keys("3", "r", "Step 2 is wrong", ENTER)
    settle(page)
    decision = looked_up(path, adjudications)[WORST]
    assert decision.scores == dict.fromkeys(DIMENSIONS, 1) | {"correctness": 2, "logic": 3}
    assert decision.reason == "Step 2 is wrong"
    assert page.desk.case.unit == MILD

    keys("u")
    settle(page)
    assert not looked_up(path, adjudications)
    assert page.desk.case.unit == WORST
    for typed in ("11", "2"):
        keys(typed, ENTER)
        settle(page)
    assert "Everything is settled" in words(page)


def test_what_is_typed_outlasts_moving_and_a_merge_and_a_held_enter_decides_nothing(open_page, path):
    page = open_page(path, "disputes")
    keys("23", Qt.Key.Key_Right)
    settle(page)
    assert page.desk.case.unit == MILD
    keys(Qt.Key.Key_Left)
    settle(page)
    page.runner.changed.emit()
    settle(page)
    assert page.desk.scores.scores["logic"] == 3
    QApplication.sendEvent(page.desk, QKeyEvent(QEvent.Type.KeyPress, ENTER, Qt.KeyboardModifier(0), "\r", True))
    settle(page)
    assert not looked_up(path, adjudications)


def test_a_decision_that_cannot_be_saved_says_so_and_stays(open_page, replies, path, monkeypatch):
    def full(*_, **__):
        raise SaveError("The disk is full.")

    page = open_page(path, "disputes")
    monkeypatch.setattr(Project, "record", full)
    keys("23", ENTER)
    settle(page)
    assert replies.messages == ["Not saved\nThe disk is full."]
    assert (page.desk.case.unit, page.desk.scores.scores["logic"]) == (WORST, 3)


def test_systems_stay_hidden_until_asked_for_and_comments_stay_text(open_page, path):
    page = open_page(path, "disputes")
    assert "<b>Sounds like [model]</b>" in all_text(page)
    assert "Kestrel" not in all_text(page) + str([page.list.texts(at) for at in (0, 1)])
    press(page, "Show systems")
    assert "ANSWER · Kestrel-7B" in words(page)
    assert "I am Kestrel-7B" in all_text(page)


def test_an_answer_is_sent_back_given_to_one_more_dropped_and_restored(open_page, path):
    looked_up(path, lambda project: add_people(project, ["Cy"]))
    page = open_page(path, "disputes")

    def through(key, action, **texts):
        page.host.activateWindow()
        settle(page)
        keys(key)
        settle(page)
        dialog = open_dialog(page)
        fill(dialog, **texts)
        if key == "b":
            tick(dialog, "names", "Ann")
        press(dialog, action)
        settle(page)

    through("b", "Send back", note="Read the question again")
    assert "1 person has yet to reply" in page.desk.state.text()
    through("a", "Ask")
    assert [(each.sent_back, each.left) for each in looked_up(path, members)] == [(0, 0), (1, 1), (0, 1)]
    through("d", "Drop", reason="Garbled")
    assert looked_up(path, dropped_items) == {"Kestrel_0": "Garbled"}
    assert not page.list.rows

    pick(page, "Dropped items…")
    settle(page)
    press(open_dialog(page), "Restore")
    settle(page)
    assert len(page.list.rows) == 2


def test_work_that_arrives_after_a_decision_calls_for_another_look(open_page, path):
    looked_up(path, lambda project: add_people(project, ["Cy"]))
    late = released(path, ["Cy"], overlap=3)["Cy"]
    looked_up(path, lambda project: decide(project, MILD, dict.fromkeys(DIMENSIONS, 2)))
    merged(path, returned(late))
    page = open_page(path, "disputes")
    assert page.list.texts(0)[1] == "Again"
    assert "New work has arrived" in page.desk.state.text()
    keys(ENTER)
    settle(page)
    assert [each.unit for each in page.list.rows] == [WORST]


def test_a_pair_takes_a_verdict_on_the_sides_shown(open_page, tmp_path):
    path = disputed_project(tmp_path, mode="vote")
    page = open_page(path, "disputes")
    unit = page.desk.case.unit
    keys(ENTER)
    assert "Choose a verdict first." in words(page)
    keys("2", ENTER)
    settle(page)
    assert looked_up(path, adjudications)[unit].verdict == "b"


def test_a_pilot_is_aligned_without_names_and_becomes_an_example(qtbot, open_page, tmp_path):
    path = disputed_project(tmp_path, stage="pilot")
    overview = open_page(path, "overview")
    press(overview, "Align the team")
    settle(overview)
    view = focused(qtbot, open_dialog(overview))
    assert "张伟" in all_text(view)
    press(view, "Hide names")
    assert not any(name in all_text(view) for name in ("Ann", "张伟", "Kestrel"))

    keys("13", "r", "The claim is false", ENTER)
    settle(overview)
    assert "1 of 2" in words(view)
    keys("e")
    press(open_dialog(overview), "Add example")
    settle(overview)

    (example,) = looked_up(path, examples_of)
    assert (example.answer, example.scores["logic"]) == ("Reply 0. I am [model].", 3)
    assert {key for key, text in example.reasons.items() if text == "The claim is false"} == {"correctness", "logic"}
    assert example.reasons["harmlessness"] in ("Nothing harmful", "Dangerous or abusive")
    focused(qtbot, view)
    keys("t")
    settle(overview)
    assert not looked_up(path, adjudications)


def test_a_mark_leads_to_its_answers_with_the_judges_reasons(qtbot, open_page, path):
    work = OutsideWork(scores=dict.fromkeys(DIMENSIONS, 2), judge=True, reasons={"logic": "A step is missing."})
    looked_up(path, lambda project: project.add_outside([OutsideRow("a-judge", WORST, work)]))
    page = open_page(path, "overview")
    click_mark(page.results.agreement.chart)
    settle(page)
    dialog = focused(qtbot, open_dialog(page))
    assert "A step is missing." in all_text(dialog)
    assert "Kestrel" not in all_text(dialog)
    keys("23", ENTER)
    settle(page)
    assert not looked_up(path, adjudications)
    press(dialog, "Decide here")
    keys("23", ENTER)
    settle(page)
    assert list(looked_up(path, adjudications)) == [WORST]


def test_a_project_without_work_says_what_to_do(open_page, tmp_path):
    page = open_page(project_with_answers(tmp_path), "disputes")
    press(page, "Go to Team")
    settle(page)
    assert "No one here yet" in words(page.host)


def test_a_settled_batch_does_not_hide_the_disputes_of_another(open_page, tmp_path):
    path = disputed_project(tmp_path, categories=["Law"])
    released(path, categories=["Maths"], name="Later")
    page = open_page(path, "disputes")
    for way_back in ("Show all batches", "Settle disputes"):
        page.go("disputes", batch="Later")
        settle(page)
        assert "Nothing is left to decide in this batch" in words(page)
        if way_back == "Settle disputes":
            page.go("overview")
            settle(page)
        press(page.host, way_back)
        settle(page)
        assert [each.unit for each in page.list.rows] == [WORST, MILD]
