from PySide6.QtWidgets import QApplication

from annotator.domain.records import RewardRule
from annotator.domain.work import is_public_voter, sides
from annotator.ui.annotate.window import open_pack
from annotator.workflow.disputes.actions import decide, send_back
from annotator.workflow.project.rubric import current_rubric, current_version_id, revise_rubric
from annotator.workflow.team.merge_returns import merge
from tests.annotate.support import keys
from tests.shell.driving import open_dialog, pick, press, settle, words
from tests.team.support import responses_of


def reword(project, **options):
    rubric = current_rubric(project)
    first = rubric.dimensions[0].model_copy(update={"question": "Is what it states true, and up to date?"})
    revise_rubric(project, rubric.model_copy(update={"dimensions": (first, *rubric.dimensions[1:])}), **options)


def sync(qtbot, window):
    window.returns.exchange_now()
    qtbot.waitUntil(lambda: not window.returns.busy, timeout=20_000)


def test_changed_guidelines_are_shown_once_before_any_more_work(lead, start):
    start(lead.hand_out())
    keys("33333⏎12")
    reword(lead.project, changes_meaning=True, note="Dates matter now.")
    window = start(pack := lead.pack())
    assert "From the lead: Dates matter now." in words(window)
    assert "The meaning has changed for: Correctness." in words(window)
    keys("⏎")
    assert start(pack).screen_shown.scores.scores == {"fluency": 2}


def test_looking_back_at_old_work_does_not_submit_it_under_the_new_rubric(lead, start):
    start(lead.hand_out())
    keys("33333⏎")
    first_version, rubric = current_version_id(lead.project), current_rubric(lead.project)
    revise_rubric(lead.project, rubric.with_dimensions(rubric.dimensions[1:]), changes_meaning=False)
    window = start(lead.pack())
    keys("⏎")
    [done] = [row.id for row in window.session.rows() if row.state == "done"]
    window.open_task(done)
    assert window.close()
    assert [each.response.version for each in lead.collect()] == [first_version]


def test_a_newer_pack_takes_over_from_the_open_window(lead, start):
    older = start(lead.hand_out())
    keys("21")
    newer = open_pack(lead.pack())
    newer.show()
    QApplication.processEvents()
    assert not older.isVisible()
    assert list(newer.screen_shown.scores.scores.values()) == [2, 1]
    assert newer.close()


def test_feedback_comes_first_and_what_was_sent_back_follows_the_answer_in_hand(lead, start):
    start(lead.hand_out())
    keys("33333⏎22222⏎")
    first, second = lead.collect()
    decide(lead.project, first.unit, {**first.response.scores, "logic": 1}, reason="Step two does not follow.")
    send_back(lead.project, second.unit, "Check the date.")
    window = start(lead.pack())
    assert "Step two does not follow." in words(window)
    assert "✗ Yours: 3 · Gold: 1" in words(window)
    keys("⏎33333⏎")
    assert window.screen_shown.banner.text() == "Sent back by the lead: Check the date."
    keys("1⏎")
    assert lead.collect()[-1].response.scores["correctness"] == 1


def test_an_original_is_locked_and_hidden_once_its_repeat_has_shown(lead_of, start):
    window = start(lead_of(items=12, repeat_rate=0.2).hand_out())
    seen = {}
    while (task := window.screen_shown.view.task).answers not in seen:
        seen[task.answers] = task.id
        keys("32123⏎")
    assert (window.screen_shown.scores.scores, window.screen_shown.banner.text()) == ({}, "")
    while window.screen_shown.view.task.id != seen[task.answers]:
        keys("←")
    keys("1")
    assert "This answer is closed" in words(window)
    assert window.screen_shown.scores.scores == {}


def test_my_answers_never_shows_a_repeat_that_lies_ahead_and_opening_one_closes_its_original(lead_of, start):
    window = start(lead_of(items=12, repeat_rate=0.2).hand_out())
    session = window.session
    ids_by_text = {}
    for row in session.rows():
        ids_by_text.setdefault(row.preview, []).append(row.id)
    text, (original, repeat) = next(entry for entry in ids_by_text.items() if len(entry[1]) == 2)
    while session.view(original).row.state != "done":
        keys("32123⏎")

    keys("l")
    listing = open_dialog(window)
    assert [each.id for each in listing.table.rows if each.preview == text] == [original]
    listing.search.setText(text.partition("\n")[0])
    assert repeat not in [each.id for each in listing.table.rows]
    listing.search.clear()
    listing.table.chosen.emit(next(each for each in listing.table.rows if each.id == repeat))

    assert window.screen_shown.view.task.id == repeat
    assert (session.view(original).response, session.view(original).draft.scores) == (None, {})


def test_a_shared_folder_carries_returns_and_packs_and_may_go_missing(lead, start, replies, qtbot):
    window = start(lead.hand_out())
    replies.files.append(lead.folder)
    pick(window, "Choose a shared folder…")
    keys("33333⏎")
    sync(qtbot, window)
    away = lead.folder.rename(lead.folder.with_name("away"))
    sync(qtbot, window)
    assert window.returns.button.text() == "Shared folder: problem"
    keys("22222⏎11")
    away.rename(lead.folder)
    first_version = current_version_id(lead.project)
    reword(lead.project, changes_meaning=False)
    lead.pack()
    sync(qtbot, window)
    assert window.returns.button.text() == "Shared folder: on"
    keys("111⏎")
    assert "The guidelines have changed" in words(window)
    assert window.close()
    merge(lead.project, [lead.folder])
    assert [each.response.version for each in responses_of(lead.project)] == [first_version] * 3


def test_a_crowd_voter_reads_the_reward_rule_then_votes_on_recorded_sides(lead_of, start):
    lead = lead_of(reward=RewardRule(rate=0.2, currency="CNY"))
    window = start(lead.hand_out(mode="vote", voters="crowd"))
    assert "0.2 CNY" in words(window)
    keys("⏎⏎")
    assert "Choose a verdict first." in words(window)
    right = window.screen_shown.pane.answer_b.text.shown_text()
    keys("2⏎")
    [vote] = lead.collect()
    assert (vote.response.verdict, lead.project.content.answer(sides(vote.shown)[1]).text) == ("b", right)


def test_each_guest_votes_under_a_pseudonym_of_their_own(lead, start, replies, qtbot):
    window = start(pack := lead.hand_out(names=[], mode="vote", voters="public", overlap=None))
    replies.files.append(lead.folder)
    pick(window, "Choose a shared folder…")
    pick(window, "Guest mode")
    keys("⏎1⏎")
    press(window, "I have finished")
    keys("l⏎")
    assert window.top_bar.count.text() == "0 / 2"
    keys("3⏎4⏎")
    assert "Thank you" in words(window)
    assert window.close()
    merge(lead.project, [lead.folder])
    voters = {each.response.verdict: each.annotator for each in responses_of(lead.project)}
    assert voters["a"] != voters["both_good"] == voters["both_bad"]
    assert all(map(is_public_voter, voters.values()))
    assert start(pack).screen_shown.buttons["submit"].text() == "Start voting"


def test_the_rubric_page_sends_outdated_work_back(lead, start, open_page):
    start(lead.hand_out())
    keys("33333⏎")
    lead.collect()
    reword(lead.project, changes_meaning=True)
    page = open_page(lead.project.path, "rubric")
    press(page, "Send back…")
    press(open_dialog(page), "Send back")
    settle(page)
    assert not page.outdated.isVisible()
    assert start(lead.pack()).session.count(("sent_back",)) == 1
