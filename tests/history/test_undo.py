"""The history, and undoing step by step."""

import pytest

from annotator.errors import AnnotatorError
from annotator.store.project import Project
from annotator.workflow.data.editing import Wording, edit_texts
from annotator.workflow.data.imports import undo_import
from annotator.workflow.data.removal import set_removed
from annotator.workflow.disputes.actions import decide, send_back
from annotator.workflow.history.listing import project_history
from annotator.workflow.history.undo import next_steps, redo_last, undo_last
from annotator.workflow.project.codes import code_of, renew_code
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import people_of, set_excluded
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.renaming import rename
from tests.history.support import listed, take
from tests.team.support import counted, rate, scores, widen_logic

ROWS = [["item", "system", "prompt", "answer"], ["q", "s", "Why?", "So."]]


def test_the_history_tells_each_step_in_plain_words(bare):
    project = bare.project
    take(project, ROWS, name="answers.csv")
    bare.assign("ann", overlap=1)
    rate(session := bare.session("ann"), 1)
    bare.send(session)
    [key] = project.content.keys()
    send_back(project, key, "Again")
    decide(project, key, scores(2))
    edit_texts(project, "q", key, Wording(answer="So!"), "wording")
    rename(project, "system", "s", "t")
    set_excluded(project, "ann", True, "Testing")
    set_removed(project, systems=["t"])
    undo_last(project)
    assert [(each.text, each.undone) for each in project_history(project)][::-1] == [
        ("Created the project", False),
        ("Imported answers.csv (1 new answer, 1 new item)", False),
        ("Assigned Production 1 to ann", False),
        ("Wrote packs for ann", False),
        ("Merged from ann: 1 rating", False),
        ("Sent 1 answer back to ann", False),
        ("Decided a dispute on item q", False),
        ("Edited the answer of t to item q (wording only)", False),
        ("Renamed “s” to “t”", False),
        ("Left out the work of ann", False),
        ("Removed 1 answer of t", True),
        ("Undid: Removed 1 answer of t", False),
    ]


def test_undo_goes_back_step_by_step_and_redo_forward_even_after_reopening(bare):
    project = bare.project
    for threshold in (0.1, 0.2, 0.3):
        change_settings(project, threshold=threshold)
    undo_last(project)
    with Project.open(project.path) as reopened:
        undo_last(reopened)
    assert project.settings.threshold == 0.1
    redo_last(project)
    assert project.settings.threshold == 0.2
    change_settings(project, threshold=0.9)
    assert next_steps(project) == ("Changed the settings", "")
    seen = [undo_last(project) and project.settings.threshold for _ in range(3)]
    assert seen == [0.2, 0.1, 0.667]
    with pytest.raises(AnnotatorError, match="nothing to undo"):
        undo_last(project)
    assert current_rubric(project).dimensions


def test_undoing_an_earlier_import_is_itself_a_step(bare):
    done = take(bare.project, ROWS)
    change_settings(bare.project, threshold=0.1)
    undo_import(bare.project, done.id)
    assert undo_last(bare.project).startswith("Took back “Imported")
    assert (listed(bare.project), bare.project.settings.threshold) == ([("q", "s")], 0.1)


def test_an_assignment_that_went_out_is_taken_back_by_the_next_pack_and_its_work_is_kept(team):
    team.assign("ann", overlap=1)
    session = team.session("ann")
    rate(session, 1)
    assert undo_last(team.project).startswith("Assigned")
    assert (ledger(team.project).batches, list(people_of(team.project)), needing_packs(team.project)) == (
        {},
        ["ann"],
        ["ann"],
    )
    team.send(session)
    team.pack()
    assert (len(counted(team.project)), team.session("ann").count()) == (1, 1)


def test_undoing_a_change_of_rubric_counts_the_old_work_again_and_not_the_new(team):
    team.assign("ann", overlap=1)
    team.work("ann", limit=2)
    widen_logic(team.project)
    team.pack()
    team.work("ann", limit=1)
    undo_last(team.project)
    assert (current_rubric(team.project).by_key["logic"].high, len(counted(team.project))) == (3, 2)
    team.pack()
    assert team.session("ann").rubric.by_key["logic"].high == 3


def test_no_undo_revives_a_revoked_code(team):
    team.assign("ann", overlap=1)
    code = renew_code(team.project, "ann")
    while next_steps(team.project).undo:
        undo_last(team.project)
    assert code_of(team.project, "ann") == code


def test_the_order_of_steps_does_not_rest_on_the_clock(bare, monkeypatch):
    copy = bare.copy()
    with monkeypatch.context() as patch:
        patch.setattr("annotator.store.project.time.time", lambda: 4e9)
        change_settings(copy, threshold=0.1)
    merge(bare.project, [copy.path])
    take(bare.project, ROWS)
    assert next_steps(bare.project).undo.startswith("Imported")
