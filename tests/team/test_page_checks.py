from PySide6.QtCore import Qt

from annotator.domain.content import Answer
from annotator.workflow.project.decisions import spot_checks
from annotator.workflow.project.settings import change_settings
from tests.shell.driving import keys, open_dialog, press, settle, words
from tests.team.stages import disputed_project, looked_up, project_with_answers, released


def test_overview_asks_for_spot_checks_which_are_scored_blind_with_the_keyboard(open_page, tmp_path):
    path = disputed_project(tmp_path)
    overview = open_page(path, "overview")
    press(overview, "Score spot checks…")
    settle(overview)
    page = overview.host.page
    settle(page)
    dialog = open_dialog(page)
    assert "0 scored, 5 to go" in words(dialog)
    press(dialog, "Save and go on")
    assert "Score every dimension first" in words(dialog)
    press(dialog, "I cannot judge this: skip it")
    for _ in range(5):
        settle(page)
        assert not any(name in words(dialog) + str(dialog.shown.answers) for name in ("Ann", "Kestrel", "Osprey"))
        keys(*[Qt.Key.Key_2] * 5, Qt.Key.Key_Return)
    settle(page)

    assert len(looked_up(path, spot_checks)) == 5
    assert page.checks.table.texts(0)[:5] == ["Ann", "12", "0", "5", "25"]
    assert page.checks.table.texts(0)[-1] == "Checked"
    press(page, "Score more spot checks…")
    settle(page)
    assert "5 to go" in words(open_dialog(page))


def test_a_tell_is_shown_before_packs_are_written_and_can_be_hidden(open_page, tmp_path):
    def sign(project):
        change_settings(project, mask_names=True)
        with project.transaction():
            answers = [Answer(item=f"Kestrel_{n}", system="Wren", text=f"Good one! {'ab' * n}c") for n in range(12)]
            project.content.put_answers(answers)

    looked_up(path := project_with_answers(tmp_path, items=12), sign)
    released(path)
    page = open_page(path, "team")
    press(page, "Write packs…")
    settle(page)
    assert "nearly unique to one system: “Good one!”" in words(open_dialog(page))
    press(open_dialog(page), "Review")
    settle(page)
    assert page.blindness.tells.texts(0) == ["Wren", "Opening", "Good one!", "Good one! c", "100%", "0"]

    press(page, "Hide it…")
    press(open_dialog(page), "Save")
    settle(page)
    assert page.blindness.tells.rows == []
