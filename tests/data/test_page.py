from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from annotator.errors import SaveError
from annotator.formats.read.mapping import ROLES, load_mapping
from annotator.store.project import Project
from annotator.ui.pages.data.import_columns import ROLE_NAMES
from annotator.ui.widgets.forms import FormDialog
from annotator.workflow.data.importing import import_files
from annotator.workflow.project.dataset import project_dataset
from tests.answers.study import pick_from
from tests.data.choosing import choose, tick
from tests.data.samples import ANSWERS, RATINGS, VOTES, png, write, write_sheets
from tests.data.test_cases import CASES
from tests.shell.driving import open_dialog, press, settle, words


def preview(page, replies, *paths):
    replies.files.append(list(paths))
    press(page, "Import files…")
    settle(page)
    return open_dialog(page)


def finish(page, dialog):
    press(dialog, "Import")
    settle(page)
    return page.host.notice.text()


def test_a_chosen_file_is_previewed_and_only_then_imported(open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    assert "Drop a file of answers here" in words(page)
    dialog = preview(page, replies, write(tmp_path / "a.csv", ANSWERS, "big5"))
    assert dialog.outcome.text() == "Ready to import 4 new answers, 2 new items."
    assert dialog.preview.answers.texts(0) == ANSWERS[1]
    assert not empty.content.items()
    assert finish(page, dialog) == "Imported 4 new answers, 2 new items."
    assert [entry.system for entry in page.table.rows] == ["alpha", "beta", "alpha", "beta"]
    again = preview(page, replies, tmp_path / "a.csv")
    assert "nothing that the project does not have" in again.outcome.text()
    assert not again.ok.isEnabled()


def test_a_dropped_file_is_previewed_and_cancel_adds_nothing(open_page, empty, tmp_path):
    window = open_page(empty.path, "export").host
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(write(tmp_path / "a.xlsx", ANSWERS)))])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window, event(QPointF(600, 300), *how))
    settle(window)
    assert open_dialog(window).windowTitle() == "Import a.xlsx"
    press(open_dialog(window), "Cancel")
    settle(window)
    assert (window.page_name, empty.content.items()) == ("data", {})


def test_columns_with_unknown_names_are_mapped_by_hand(open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write(tmp_path / "a.csv", [["nr", "who", "asked", "said"], *ANSWERS[1:]]))
    assert not dialog.ok.isEnabled()
    assert "--map" not in words(dialog)
    roles = [("said", "System"), ("nr", "Item id"), ("who", "System"), ("asked", "Question"), ("said", "Answer")]
    for name, role in roles:
        choose(dialog.preview.columns.boxes[name], role)
        settle(page)
    finish(page, dialog)
    assert [(each.item, each.system, each.text) for each in empty.content.answers().values()] == [
        (item, system, text) for item, system, _, text in ANSWERS[1:]
    ]


def test_every_role_can_be_chosen():
    assert sorted(role for group in ROLE_NAMES for role in group) == sorted(ROLES)


def test_a_file_with_no_system_takes_a_typed_name(qtbot, open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write(tmp_path / "a.csv", [["prompt", "answer"], ["Q", "A"]]))
    QTest.keyClicks(dialog.options.fields["system"].widget, "<b>mine</b>")
    qtbot.waitUntil(dialog.ok.isEnabled)
    finish(page, dialog)
    assert page.pane.answer.title.text() == "ANSWER · <b>mine</b>"


def test_problems_are_listed_and_bad_rows_are_left_out_only_on_request(open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write(tmp_path / "r.csv", [*RATINGS, ["q3", "alpha", "ann", "0", "1"]]))
    press(dialog, "Show the problems")
    assert dialog.preview.problems.isVisible()
    assert dialog.preview.problems.texts(0) == ["row 10", "correctness", "0 is off the 1–3 scale of Correctness"]
    assert not dialog.ok.isEnabled()
    press(dialog, "Leave out the 1 row with a problem")
    assert finish(page, dialog) == "Imported 16 new scores. 1 row was left out."


def test_sheets_and_judges_can_be_chosen(qtbot, open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write_sheets(tmp_path / "a.xlsx", {"Texts": ANSWERS, "Votes": VOTES}))
    assert "4 new answers" in dialog.outcome.text()
    for menu, entry in ((dialog.options.sheets, "Votes"), (dialog.options.judges, "ann")):
        tick(menu, entry)
        qtbot.waitUntil(dialog.ok.isEnabled)
    assert finish(page, dialog) == "Imported 4 new votes."
    votes = project_dataset(empty).votes
    assert set(votes.loc[votes["kind"] == "judge", "annotator"]) == {"ann"}


def test_an_encoding_that_is_not_detected_can_be_chosen(qtbot, open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write(tmp_path / "a.csv", [ANSWERS[0], ["q", "s", "Привет", "Да"]], "cp1251"))
    assert "Check that it is not garbled." in dialog.notes.text()
    choose(dialog.options.encoding, "Cyrillic (Windows-1251)")
    qtbot.waitUntil(dialog.ok.isEnabled)
    assert dialog.preview.answers.texts(0)[2:] == ["Привет", "Да"]


def test_images_from_elsewhere_need_a_tick(qtbot, open_page, replies, empty, tmp_path):
    (tmp_path / "cat.png").write_bytes(png())
    (tmp_path / "data").mkdir()
    page = open_page(empty.path, "data")
    rows = [[*ANSWERS[0], "image"], ["q", "s", "Q", "A", "../cat.png"]]
    dialog = preview(page, replies, write(tmp_path / "data" / "a.csv", rows))
    assert not dialog.ok.isEnabled()
    press(dialog, "Allow images from elsewhere")
    qtbot.waitUntil(dialog.ok.isEnabled)
    finish(page, dialog)
    assert page.pane.question.images.isVisible()


def test_a_failed_save_says_so_and_can_be_tried_again(open_page, replies, empty, tmp_path, monkeypatch):
    def full(*_):
        raise SaveError("The disk is full.")

    page = open_page(empty.path, "data")
    dialog = preview(page, replies, write(tmp_path / "a.csv", ANSWERS), write(tmp_path / "r.csv", RATINGS))
    with monkeypatch.context() as patch:
        patch.setattr(Project, "record", full)
        assert finish(page, dialog) == ""
    assert (dialog.outcome.text(), empty.content.items()) == ("The disk is full.", {})
    assert "16 new scores" in finish(page, dialog)


def test_answers_can_be_searched_filtered_and_read(open_page, rated, tmp_path):
    import_files(rated, [write(tmp_path / "q.csv", [["item", "prompt"], ["q3", "Are four enough?"]])])
    page = open_page(rated.path, "data")
    assert [tile.value.text() for tile in page.tiles.values()] == ["3", "4", "2", "16", "4"]
    assert (page.table.texts(0)[:3], page.table.rows[0]["raters"]) == (["q1", "alpha", ANSWERS[1][2]], 2)
    QTest.keyClicks(page.browser.search, "FOUR")
    QTest.keyClick(page.browser.search, Qt.Key.Key_Return)
    settle(page)
    assert [(entry.item, entry.system) for entry in page.table.rows] == [("q2", "alpha"), ("q3", "")]
    assert "four" in page.pane.answer.text.browser.toPlainText()
    pick_from(page.browser.filter, "System", "beta")
    settle(page)
    assert not page.table.rows
    assert not page.pane.answer.isVisible()


def test_an_answer_leads_to_its_ratings(open_page, rated):
    page = open_page(rated.path, "data")
    press(page, "Ratings")
    settle(page)
    assert open_dialog(page).windowTitle() == "q1"


def test_a_question_is_answered_with_a_button_and_its_blanks_in_a_form(open_page, replies, empty):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, CASES / "label-columns.csv")
    assert "nothing names their rater" in dialog.outcome.text()
    press(dialog, "Name the rater")
    form = dialog.findChild(FormDialog)
    QTest.keyClicks(form.form.fields["0NAME"].widget, "ann")
    choose(form.form.fields["1DIMENSION"].widget, "Logic")
    press(form, "Apply")
    settle(page)
    assert dialog.options.values()["annotator"] == "ann"
    assert finish(page, dialog) == "Imported 6 new answers, 3 new items, 6 new scores."
    assert set(project_dataset(empty).ratings["dimension"]) == {"logic"}


def test_a_system_is_renamed_in_the_preview_and_the_mapping_is_saved(open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    dialog = preview(page, replies, CASES / "november.csv")
    assert "Nine minutes." in dialog.preview.as_seen.pane.outputs[0].text
    name = dialog.preview.columns.names["cluade"]
    name.selectAll()
    QTest.keyClicks(name, "claude\r")
    settle(page)
    assert not empty.content.items()
    replies.files.append(tmp_path / "sheet.toml")
    next(each for each in dialog.mappings.menu().actions() if each.text() == "Save this mapping…").trigger()
    assert load_mapping(tmp_path / "sheet.toml").names == {"cluade": "claude"}
    finish(page, dialog)
    assert {each.system for each in empty.content.answers().values()} == {"GPT4", "claude", "ours-nov"}


def test_a_button_takes_a_column_of_verdicts_for_each_rater(open_page, replies, empty, tmp_path):
    page = open_page(empty.path, "data")
    rows = [["item", "model_a", "model_b", "Ann", "Bo"], [1, "m", "n", "A", "B"], [2, "m", "n", "B", "B"]]
    dialog = preview(page, replies, write(tmp_path / "a.csv", rows))
    press(dialog, "Each is a rater")
    settle(page)
    assert "4 new votes" in finish(page, dialog)


def test_the_preview_shows_dimensions_and_verdicts_in_words(open_page, replies, empty, tmp_path):
    votes = [["item", "system_a", "system_b", "annotator", "verdict"], ["q1", "alpha", "beta", "ann", "model_b"]]
    files = write(tmp_path / "r.csv", RATINGS), write(tmp_path / "v.csv", votes)
    shown = preview(open_page(empty.path, "data"), replies, *files).preview
    assert shown.scores.texts(0) == ["q1", "alpha", "ann", "Correctness", "3"]
    assert shown.votes.texts(0) == ["q1", "alpha", "beta", "ann", "B is better"]
