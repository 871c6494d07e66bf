"""Correcting imported work, importing it twice, and undoing an import."""

import pytest

from annotator.errors import AnnotatorError
from annotator.formats.read.options import ReadOptions
from annotator.workflow.data.editing import Wording, edit_texts
from annotator.workflow.data.importing import import_files, plan_import
from annotator.workflow.data.imports import past_imports, undo_import
from annotator.workflow.export.export import ExportOptions, export_sources
from annotator.workflow.overview import status
from annotator.workflow.project.calibration_state import current_calibration, set_calibration
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.team.conflicts import conflicts, settle
from annotator.workflow.team.merge_returns import merge
from tests.data.samples import write
from tests.history.support import answer_text, labels, listed, rated, reasons, take
from tests.team.support import KEYS, counted, rate, state_of

TEXTS = ["item", "system", "prompt", "answer"]
SCORES = ["item", "system", "annotator", "logic"]
VOTES = ["item", "system_a", "system_b", "verdict"]


def exported(project, what, name):
    out = project.path.with_name(name)
    export_sources([project.path], ReadOptions(), out, ExportOptions(what=what))
    return out


def scored(score, *more):
    return [[*SCORES, *(["at"] if more else [])], ["q", "s", "ann", score, *more]]


def test_a_later_import_corrects_a_score_and_the_preview_counts_it(bare):
    project = bare.project
    take(project, scored(1))
    path = write(bare.folder / "corrected.csv", scored(3))
    assert plan_import(project, [path]).counts.phrases() == ["1 corrected score"]
    done = import_files(project, [path])
    assert rated(project) == [("q", "s", "ann", 3)]
    undo_import(project, done.id)
    assert rated(project) == [("q", "s", "ann", 1)]


def test_doubles_within_one_file_stay_repeats_and_are_not_doubled_again(bare):
    rows = [*scored(1), ["q", "s", "ann", 3]]
    take(bare.project, rows)
    assert take(bare.project, [rows[0], rows[2], rows[1]]).counts.phrases() == []
    assert take(bare.project, scored(3)).counts.phrases() == []
    assert [score for *_, score in rated(bare.project)] == [1, 3]


def test_a_row_with_a_later_time_is_never_replaced(bare):
    later = take(bare.project, scored(3, "2026-03-02 10:00"))
    earlier = take(bare.project, scored(1, "2026-03-01 10:00"))
    assert (earlier.counts.phrases(), "The later one stands" in earlier.check()[-1]) == ([], True)
    assert (labels(bare.project), conflicts(bare.project)) == ({("q", "s"): 3}, [])
    undo_import(bare.project, later.id)
    assert labels(bare.project) == {("q", "s"): 1}


def test_a_correction_of_one_dimension_leaves_the_others(bare):
    take(bare.project, [[*SCORES, "fluency"], ["q", "s", "ann", 1, 2]])
    for score in (2, 3):
        take(bare.project, scored(score))
    assert (rated(bare.project), labels(bare.project, "fluency")) == ([("q", "s", "ann", 3)], {("q", "s"): 2})
    assert conflicts(bare.project) == []


def test_an_import_never_replaces_returned_work(bare):
    take(bare.project, [TEXTS, ["q", "s", "Why?", "So."]])
    bare.assign("ann", overlap=1)
    copy = bare.copy()
    rate(session := bare.session("ann"), 1)
    bare.send(session)
    done = take(bare.project, scored(3))
    assert (done.counts.phrases(), "The returned one stands" in done.check()[-1]) == ([], True)
    take(copy, scored(3))
    merge(copy, [bare.returned(session)])
    assert rated(bare.project) == rated(copy) == [("q", "s", "ann", 1)]


@pytest.mark.parametrize("what", ["ratings", "votes"])
def test_exported_work_beside_its_own_returns_or_an_overlapping_export_is_there_once(team, what):
    team.assign("ann", "bob", **({"mode": "vote", "count": 6} if what == "votes" else {}))
    with_returns, with_exports = team.copy("one"), team.copy("two")
    team.work("ann")
    first = exported(team.project, what, "first.csv")
    team.work("bob")
    second = exported(team.project, what, "second.jsonl")
    import_files(with_returns, [second])
    merge(with_returns, [team.shared])
    for path in (first, second, first):
        import_files(with_exports, [path])
    expected = len(getattr(project_dataset(team.project), what))
    assert expected > 0
    for project in (with_returns, with_exports):
        rows = getattr(project_dataset(project), what)
        assert (len(rows), set(rows["left_out"]), set(rows["repeat"])) == (expected, {""}, {0})


def test_copies_that_import_different_dimensions_keep_them_all(bare):
    ours, theirs = bare.project, bare.copy()
    take(ours, [[*SCORES, "harmlessness"], ["q", "s", "ann", 1, 3]])
    take(theirs, [[*SCORES[:3], "fluency", "harmlessness"], ["q", "s", "ann", 2, 3]])
    assert merge(ours, [theirs.path]).conflicts == 0
    ratings = project_dataset(ours).ratings
    assert sorted(zip(ratings["dimension"], ratings["score"], strict=True)) == [
        ("fluency", 2),
        ("harmlessness", 3),
        ("logic", 1),
    ]


@pytest.mark.parametrize("choice", [0, 1])
def test_copies_that_import_different_scores_conflict_only_there(bare, choice):
    ours, theirs = bare.project, bare.copy()
    take(ours, scored(1))
    take(theirs, [[*SCORES, "fluency"], ["q", "s", "ann", 3, 2]])
    merge(ours, [theirs.path])
    ratings = project_dataset(ours).ratings
    assert list(ratings.loc[ratings["conflict"], "dimension"]) == ["logic"]
    [conflict] = conflicts(ours)
    chosen = sorted(conflict.choices, key=lambda each: len(each.text))[choice]
    settle(ours, conflict.id, chosen.id)
    assert (conflicts(ours), labels(ours), labels(ours, "fluency")) == (
        [],
        {("q", "s"): (1, 3)[choice]},
        {("q", "s"): 2},
    )


def test_nameless_votes_never_correct_each_other(bare):
    ours, theirs = bare.project, bare.copy()
    nameless = ReadOptions(annotator="anonymous")
    for project, verdict in ((ours, "a"), (ours, "a"), (ours, "b"), (theirs, "tie")):
        take(project, [VOTES, ["q", "s", "t", verdict]], nameless)
    assert merge(ours, [theirs.path]).conflicts == 0
    votes = project_dataset(ours).votes
    assert (sorted(votes["verdict"]), sorted(votes["repeat"])) == (["a", "b", "tie"], [0, 1, 2])


def test_old_scores_imported_again_stay_on_the_old_text(bare):
    take(bare.project, [TEXTS, ["q", "s", "Capital?", "Lyon"]])
    take(bare.project, scored(1))
    take(bare.project, [TEXTS, ["q", "s", "Capital?", "Paris"]], ReadOptions(change="meaning"))
    take(bare.project, scored(1))
    assert reasons(bare.project) == {"other_text"}


def test_what_another_import_also_brought_stays(bare):
    project = bare.project
    first = take(project, [TEXTS, ["q", "s", "Why?", "So."], ["q", "t", "Why?", "No."], ["r", "s", "How?", "Thus."]])
    second = take(project, [TEXTS, ["q", "s", "Why?", "So."]])
    undo_import(project, first.id)
    assert (listed(project), list(project.content.items())) == ([("q", "s")], ["q"])
    undo_import(project, second.id)
    assert (listed(project), project.content.items()) == ([], {})
    undo_import(project, first.id, undone=False)
    assert len(listed(project)) == 3
    assert [(each.id, each.undone) for each in past_imports(project)] == [(first.id, False), (second.id, True)]
    with pytest.raises(AnnotatorError, match="already undone"):
        undo_import(project, second.id)


def test_undoing_an_import_takes_back_its_changes_but_not_a_later_systems_question(bare):
    project = bare.project
    wrong = take(project, [[*TEXTS, "reference"], ["q", "s", "Why?", "So.", "Wrong"]])
    changing = take(project, [TEXTS, ["q", "s", "Why?", "Worse."]])
    take(project, [[*TEXTS, "annotator", "logic"], ["q", "t", "Why?", "No.", "ann", 2]])
    undo_import(project, changing.id)
    assert answer_text(project) == "So."
    undo_import(project, wrong.id)
    item = project.content.item("q")
    assert (item.prompt, item.reference, labels(project)) == ("Why?", "", {("q", "t"): 2})


def test_an_edit_does_not_keep_an_answer_whose_import_is_undone(bare):
    done = take(bare.project, [TEXTS, ["q", "s", "Why?", "So."]])
    edit_texts(bare.project, "q", bare.project.content.key_of("q", "s"), Wording(question="Why so?", answer="Thus."))
    undo_import(bare.project, done.id)
    assert (listed(bare.project), bare.project.content.items()) == ([], {})
    undo_import(bare.project, done.id, undone=False)
    assert answer_text(bare.project) == "Thus."


def test_work_on_an_undone_import_is_set_aside_and_no_older_copy_brings_it_back(team):
    project = team.project
    done = take(
        project, [TEXTS, ["q", "s", "Why?", "So."], ["src_0000", "s", project.content.item("src_0000").prompt, "X"]]
    )
    team.assign("ann", overlap=1)
    team.work("ann")
    older = team.copy()
    undo_import(project, done.id)
    merge(project, [older.path])
    assert (len(counted(project)), reasons(project), len(listed(project))) == (18, {"", "removed"}, 18)
    assert status(project).answers == 18
    assert "s" not in set(project_dataset(project).answers["system"])
    assert ",s," not in exported(project, "merged", "labels.csv").read_text(encoding="utf-8-sig")
    assert "removed" in exported(project, "ratings", "ratings.csv").read_text(encoding="utf-8-sig")
    team.pack()
    assert team.session("ann", "new machine").count() == 18
    merge(older, [project.path])
    assert state_of(older) == state_of(project)
    undo_import(project, done.id, undone=False)
    assert len(counted(project)) == 20


def test_the_right_file_goes_in_after_the_wrong_one_is_undone_and_a_redo_is_no_conflict(bare):
    project = bare.project
    wrong = take(project, [[*TEXTS, "annotator", "logic"], ["q", "s", "Capital?", "Lyon", "ann", 1]])
    undo_import(project, wrong.id)
    assert take(project, [TEXTS, ["q", "s", "Capital?", "Paris"]]).counts.answers_added == 1
    undo_import(project, wrong.id, undone=False)
    assert (answer_text(project), conflicts(project), reasons(project)) == ("Paris", [], {"other_text"})


def test_imported_examples_leave_and_return_though_the_set_was_changed_since(bare):
    project, header = bare.project, ["use", "prompt", "answer", *KEYS, "reason"]
    first = take(project, [header, ["study", "Q", "A", *"33333", "Fine."]])
    take(project, [header, ["study", "R", "B", *"33333", "Fine."]])
    set_calibration(project, current_calibration(project).model_copy(update={"name": "Ours"}))
    undo_import(project, first.id)
    assert [gold.prompt for gold in current_calibration(project).examples] == ["R"]
    undo_import(project, first.id, undone=False)
    assert sorted(gold.prompt for gold in current_calibration(project).examples) == ["Q", "R"]


@pytest.mark.parametrize("logic", [2, 3])
def test_undoing_an_import_that_was_corrected_in_part_leaves_no_conflict(bare, logic):
    project = bare.project
    take(project, [[*SCORES, "fluency"], ["q", "s", "ann", 2, 1]])
    second = take(project, [[*SCORES, "fluency"], ["q", "s", "ann", logic, 1]])
    take(project, [[*SCORES[:3], "fluency"], ["q", "s", "ann", 2]])
    undo_import(project, second.id)
    assert (conflicts(project), labels(project), labels(project, "fluency")) == ([], {("q", "s"): 2}, {("q", "s"): 2})


def test_a_blank_column_does_not_tell_two_files_rows_apart(bare):
    files = (
        write(bare.folder / "a.csv", scored(1)),
        write(bare.folder / "b.csv", [[*SCORES, "batch"], ["q", "s", "ann", 1, ""]]),
    )
    assert import_files(bare.project, files).counts.phrases() == ["1 new score"]


def test_a_conflict_between_scores_without_times_shows_none(bare, cli):
    theirs = bare.copy()
    take(bare.project, scored(1))
    take(theirs, scored(3))
    merge(bare.project, [theirs.path])
    shown = cli("conflicts", bare.project.path).out
    assert ("Logic 3" in shown, "None" in shown) == (True, False)
