"""Marking in the annotator's window, and where the marks end up."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from annotator.domain.calibration import CalibrationSet
from annotator.domain.content import Answer, Item, asked
from annotator.domain.draft import Draft
from annotator.domain.marks import Mark
from annotator.domain.places import marked_in
from annotator.domain.quoted_marks import QuotedMark
from annotator.domain.steps import Reasoning, ToolCall, Words
from annotator.errors import AnnotatorError
from annotator.workflow.project.calibration_state import set_calibration
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from annotator.workflow.project.settings import change_settings
from tests.annotate.support import SYSTEMS, keys, undo
from tests.calibration.pools import rated
from tests.shell.driving import press, words
from tests.team.support import scores

ANSWER = "😀 It is **Sydney**. It is Sydney, I am sure. {n}{side}"
SHIFT = Qt.KeyboardModifier.ShiftModifier


def tab(times=1):
    for _ in range(times):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)


def drag_over(view, word, occurrence=0):
    browser, cursor = view.browser, view.document.matches(word)[occurrence]
    end = browser.cursorRect(cursor).center()
    cursor.setPosition(cursor.selectionStart())
    QTest.mousePress(browser.viewport(), Qt.MouseButton.LeftButton, pos=browser.cursorRect(cursor).center())
    QTest.mouseMove(browser.viewport(), end)
    QTest.mouseRelease(browser.viewport(), Qt.MouseButton.LeftButton, pos=end)
    QApplication.processEvents()


def marks_in(lead, *columns):
    lead.collect()
    return project_dataset(lead.project).marks[list(columns)].fillna(-1).to_numpy().tolist()


def require(project, marking):
    revise_rubric(project, current_rubric(project).model_copy(update={"marking": marking}), changes_meaning=False)


def test_marks_by_mouse_and_keyboard_overlap_and_keep_their_own_occurrence(lead_of, start):
    lead = lead_of(answer=ANSWER)
    screen = start(lead.hand_out()).screen_shown
    drag_over(screen.pane.answer.text, "Sydney", 1)
    keys("ef2v")
    screen.pane.answer.text.browser.moveCursor(screen.pane.answer.text.browser.textCursor().MoveOperation.Start)
    tab(2)
    keys("er")
    tab()
    keys("said 2 times⏎1⎋eo3")
    assert screen.scores.scores == {}
    assert [len(boxes) for boxes in screen.board.layers[0].boxes().values()] == [1, 1]
    keys("13333⏎")
    assert marks_in(lead, "start", "end", "quote", "type", "severity", "note") == [
        [26, 32, "Sydney", "false_fact", "major", ""],
        [20, 44, "It is Sydney, I am sure.", "repetition", "minor", "said 2 times"],
        [-1, -1, "", "omission", "critical", ""],
    ]


def test_a_mark_survives_a_kill_and_can_be_changed_removed_and_brought_back(lead_of, start):
    lead = lead_of(answer=ANSWER)
    start(pack := lead.hand_out())
    keys("v")
    tab()
    keys("ef1")
    board = start(pack).screen_shown.board
    keys("mei3")
    assert [(each.type, each.severity) for each in board.marks] == [("invented_source", "critical")]
    keys("meb⎋m")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete)
    assert board.marks == ()
    undo()
    assert board.marks[0].type == "invented_source"
    undo()
    assert board.marks[0].type == "false_fact"


def test_the_mouse_alone_makes_and_changes_a_mark(lead_of, start):
    window = start(lead_of(answer=ANSWER).hand_out())
    board, view = window.screen_shown.board, window.screen_shown.pane.answer.text
    drag_over(view, "sure")
    for text in ("Mark an error", "Padding or flattery", "1  Minor"):
        press(board.picker or view, text)
    [[box]] = board.layers[0].boxes().values()
    QTest.mouseClick(view.browser.viewport(), Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    QApplication.processEvents()
    for text in ("Change the mark", "2  Major"):
        press(board.picker or view, text)
    assert [(each.quote, each.type, each.severity) for each in board.marks] == [("sure", "padding", "major")]


def test_a_mark_on_a_pair_belongs_to_its_own_side(lead_of, start):
    lead = lead_of(items=1, answer="It is Sydney. Version {side}.")
    screen = start(lead.hand_out(mode="vote")).screen_shown
    right, left = (SYSTEMS[int(each.text[-2])] for each in reversed(screen.pane.outputs))
    drag_over(screen.pane.answer_b.text, "Sydney")
    keys("ef2eo1←⏎")
    assert [len(layer.boxes()) for layer in screen.board.layers] == [0, 1]
    keys("1⏎")
    assert marks_in(lead, "system", "against", "start", "type", "complete") == [
        [right, left, 6, "false_fact", False],
        [left, right, -1, "omission", False],
    ]


def test_a_mark_in_a_tool_call_has_its_address_whatever_was_withheld(lead_of, start):
    lead = lead_of(items=0)
    steps = Reasoning(reasoning="Hm."), ToolCall(call="run", arguments={"sql": "DROP users"}), Words(text="Done.")
    with lead.project.transaction():
        lead.project.content.put_items([Item(id="q", turns=asked("Tidy up."))])
        lead.project.content.put_answers([Answer(item="q", system="agent", text="Done.", steps=steps)])
    drag_over(start(lead.hand_out()).screen_shown.pane.answer.text, "users")
    keys("eu333331⏎")
    assert marks_in(lead, "part", "start", "end", "quote") == [["call.1/value.1", 5, 10, "users"]]


def test_a_low_score_waits_for_its_mark_where_the_rubric_says_so(lead_of, start):
    lead = lead_of(items=1)
    require(lead.project, "complete")
    window = start(lead.hand_out())
    keys("33323⏎")
    assert "A low score for Logic needs a mark" in words(window.screen_shown.scores)
    with pytest.raises(AnnotatorError, match="Logic needs a mark"):
        window.session.submit(window.session.current(), window.screen_shown.entered())
    keys("es1⏎33333⏎")
    assert sorted(marks_in(lead, "type", "complete")) == [["", True], ["faulty_step", True]]


def test_without_error_types_a_mark_names_a_dimension(lead_of, start):
    lead = lead_of()
    rubric = current_rubric(lead.project).model_copy(update={"error_types": (), "severities": ()})
    revise_rubric(lead.project, rubric, changes_meaning=False)
    window = start(lead.hand_out())
    keys("e")
    assert "First select the words" in window.screen_shown.banner.text()
    keys("v")
    keys("→" * 5, SHIFT)
    keys("el33333⏎")
    assert marks_in(lead, "quote", "type", "dimension") == [["Reply", "", "logic"]]


def test_trial_feedback_shows_the_golds_marks_beside_ones_own(lead, start):
    marks = (QuotedMark(quote="answer", type="padding", severity="minor", note="It says nothing."),)
    gold = rated(0, **scores(3)).model_copy(update={"marks": marks})
    set_calibration(lead.project, CalibrationSet(name="Set", examples=(gold,)))
    window = start(lead.hand_out())
    keys("⏎⏎")
    board = window.screen_shown.board
    assert board.listing.isHidden() and not board.layers[0].boxes()
    keys("v")
    tab()
    keys("eg133333⏎")
    assert [(each.mark.type, each.hollow) for each in board.layers[0].boxes()] == [
        ("padding", False),
        ("garbled", True),
    ]
    assert all(text in board.listing.toPlainText() for text in ("It says nothing.", "Your marks", "Garbled wording"))


NAMED = ["I am BorealisLM. ", "ha ", "😀 ", "ha ha\r\n", "**ha** "]


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(NAMED), min_size=2, max_size=8), st.booleans())
def test_places_stay_right_when_masking_changes_between_packs(make_team, pieces, masked_first):
    team = make_team(items=0, mask_names=masked_first)
    stored = f"<s>{NAMED[0]}{''.join(pieces)}ha</s>"
    with team.project.transaction():
        team.project.content.put_items([Item(id="q", turns=asked("Who?"))])
        team.project.content.put_answers([Answer(item="q", system="BorealisLM", text=stored)])
    team.assign("ann", overlap=1)
    session, marks = team.session("ann"), []
    task = session.next_open()
    for masked in (masked_first, not masked_first):
        change_settings(team.project, mask_names=masked)
        team.pack()
        session = team.session("ann")
        shown = session.view(task).task.answers[0].text
        assert ("BorealisLM" in shown) != masked
        places = [at for at in range(len(shown)) if shown.startswith("ha", at)]
        marks += [marked_in(shown, (at, at + 2), Mark(type="repetition")) for at in places]
    session.submit(task, Draft(scores=scores(3), marks=marks))
    team.send(session)
    expected = [at for at in range(len(stored)) if stored.startswith("ha", at)]
    assert project_dataset(team.project).marks["start"].tolist() == expected * 2


def test_a_pack_says_nothing_of_how_much_was_masked(make_team):
    def tasks_of(name):
        team = make_team(items=0, mask_names=True)
        with team.project.transaction():
            team.project.content.put_items([Item(id="q", turns=asked("Who?"))])
            team.project.content.put_answers([Answer(item="q", system=name, text=f"I am {name}.")])
        team.assign("ann", overlap=1)
        return team.session("ann").file.tasks.task(team.session("ann").rows()[0]).to_json()

    assert len(tasks_of("Borealis")) == len(tasks_of("Cormorant-Ultra-Max"))
