"""Renaming and joining, removing, and cancelling."""

import pytest

from annotator.domain.draft import Draft
from annotator.errors import AnnotatorError
from annotator.workflow.data.removal import set_removed
from annotator.workflow.disputes.actions import decide, send_back
from annotator.workflow.disputes.case import case, units_about
from annotator.workflow.disputes.queue import disputes
from annotator.workflow.history.undo import undo_last
from annotator.workflow.overview import status
from annotator.workflow.project.arena_policy import load_arena, set_system
from annotator.workflow.project.codes import code_of
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import add_people, people_of, set_excluded
from annotator.workflow.project.qualification import grant_attempt, pass_person, standing_of
from annotator.workflow.team.masking import set_system_names, system_names
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.progress import members
from annotator.workflow.team.reassign import batch_named, cancel_batch
from annotator.workflow.team.renaming import rename, set_rater_kind
from tests.history.support import labels, listed, rated, reasons, take
from tests.team.support import SYSTEMS, Team, counted, rate, responses_of, scores

TEXTS = ["item", "system", "prompt", "answer"]
SCORES = ["item", "system", "annotator", "logic"]


def test_packs_and_returns_that_are_out_outlast_a_renaming(team):
    project = team.project
    team.assign("ann", "bob")
    code, session = code_of(project, "ann"), team.session("ann")
    id = rate(session, 1)
    rename(project, "person", "ann", "Anna 安")
    rename(project, "system", SYSTEMS[0], "Renamed")
    assert team.send(session).files[0].annotator == "Anna 安"
    assert (list(people_of(project)), code_of(project, "Anna 安")) == (["Anna 安", "bob"], code)
    send_back(project, responses_of(project)[0].unit, "Again", ["Anna 安"])
    folder = team.packs["ann"].parent
    team.pack()
    assert team.packs["Anna 安"].parent == folder
    session = team.session("Anna 安")
    assert (session.name, session.count(), session.next_open()) == ("Anna 安", 18, id)
    team.work("Anna 安")
    assert (len(counted(project)), set(counted(project)["annotator"])) == (18, {"Anna 安"})
    assert set(counted(project)["system"]) == {"Renamed", *SYSTEMS[1:]}
    assert [(each.name, each.done, each.has_pack) for each in members(project)] == [
        ("Anna 安", 18, True),
        ("bob", 0, True),
    ]
    set_excluded(project, "Anna 安", True, "Testing")
    assert reasons(project) == {"excluded"}


def test_a_renamed_person_stays_qualified_and_a_first_name_still_finds_them(tmp_path):
    team = Team(tmp_path, items=1, calibration="starter-en")
    team.assign("ann", overlap=1)
    team.work("ann")
    rename(team.project, "person", "ann", "Anna")
    assert standing_of(team.project, "Anna").state == "qualified"
    assert add_people(team.project, ["ann"]) == ["Anna"]
    team.assign("bob", overlap=2)
    rename(team.project, "person", "Anna", "bob")
    assert len(counted(team.project)) == 3
    team.close()


def test_a_renamed_system_keeps_its_masking_its_arena_entry_and_its_files(bare):
    project, rows = bare.project, [TEXTS, ["q", "claude-3", "Who?", "I am Claude."]]
    take(project, rows)
    set_system(project, "claude-3", provider="Maker")
    rename(project, "system", "claude-3", "Model A")
    assert "Claude" in system_names(project)["Model A"]
    assert load_arena(project).entry("Model A").provider == "Maker"
    again = take(project, rows)
    assert (again.counts.phrases(), "was renamed" in again.check()[0]) == ([], True)
    take(project, [TEXTS, ["r", "Model A", "Why?", "So."]])
    take(project, [SCORES, ["q", "Model A", "ann", 1], ["r", "claude-3", "ann", 2]])
    assert labels(project) == {("q", "Model A"): 1, ("r", "Model A"): 2}
    assert case(project, units_about(project, [("q", "Model A")])[0]).opinions[0].annotator == "ann"


def test_two_systems_can_swap_names(bare):
    take(bare.project, [[*TEXTS, *SCORES[2:]], ["q", "a", "Why?", "A", "ann", 1], ["q", "b", "Why?", "B", "ann", 3]])
    for old, new in (("a", "spare"), ("b", "a"), ("spare", "b")):
        assert not rename(bare.project, "system", old, new)
    assert labels(bare.project) == {("q", "b"): 1, ("q", "a"): 3}


@pytest.mark.parametrize(("old", "new"), [("GPT4", "gpt-4"), ("gpt-4", "GPT4")])
def test_scores_filed_under_another_spelling_join_the_answers(bare, old, new):
    project = bare.project
    take(project, [[*TEXTS, *SCORES[2:]], ["q", "gpt-4", "Why?", "So.", "bo", 1]])
    take(project, [SCORES, ["q", "GPT4", "ann", 3]])
    assert rename(project, "system", old, new)
    assert (listed(project), rated(project)) == ([("q", new)], [("q", new, "ann", 3), ("q", new, "bo", 1)])
    [dispute] = disputes(project)
    assert case(project, dispute.unit).outputs[0].text == "So."
    assert take(project, [SCORES, ["q", new, "ann", 2]]).counts.phrases() == ["1 corrected score"]
    decide(project, dispute.unit, scores(2))
    for _ in range(3):
        undo_last(project)
    assert labels(project) == {("q", "gpt-4"): 1, ("q", "GPT4"): 3}


def test_systems_that_answered_differently_are_not_joined(bare):
    take(bare.project, [TEXTS, ["q", "a", "Why?", "A"], ["q", "b", "Why?", "B"], ["r", "a", "How?", "C"]])
    with pytest.raises(AnnotatorError, match=r"different answers to 1 item \(q\)"):
        rename(bare.project, "system", "a", "b")
    set_removed(bare.project, answers=[bare.project.content.key_of("q", "a")])
    rename(bare.project, "system", "a", "b")
    assert sorted(each.text for each in bare.project.content.answers().values()) == ["B", "C"]


def test_joined_people_are_one_rater_and_both_packs_keep_working(team):
    project = team.project
    team.assign("ann", "bob", overlap=1)
    old = team.session("bob")
    rate(old, 1)
    team.send(old)
    assert rename(project, "person", "bob", "ann")
    rate(old, 2)
    team.send(old)
    team.pack()
    assert (list(people_of(project)), team.session("ann").count()) == (["ann"], 16)
    team.work("ann")
    assert (len(counted(project)), set(counted(project)["annotator"])) == (18, {"ann"})
    assert [(each.assigned, each.left) for each in members(project)] == [(18, 0)]


@pytest.mark.parametrize("pairwise", [False, True])
@pytest.mark.parametrize("join_first", [False, True])
def test_work_sent_back_from_a_joined_persons_old_pack_is_replaced_by_their_new_answer(team, pairwise, join_first):
    project = team.project
    team.assign("ann", "bob", overlap=1, **({"mode": "vote", "count": 6} if pairwise else {}))
    team.work("ann", "bob")
    unit, before = next(each.unit for each in responses_of(project) if each.annotator == "bob"), members(project)
    if not join_first:
        send_back(project, unit, "Again")
    rename(project, "person", "bob", "ann")
    if join_first:
        send_back(project, unit, "Again")
    for value, verdict in ((1, "both_bad"), (3, "both_good")):
        team.pack()
        session = team.session("ann")
        if value == 1:
            id = session.next_open()
            assert session.view(id).task.note == "Again"
        session.submit(id, Draft(verdict=verdict) if pairwise else Draft(scores=scores(value)))
        team.send(session)
        [stands] = [each.response for each in responses_of(project) if each.unit == unit]
        assert (stands.verdict or stands.scores) == (verdict if pairwise else scores(value))
        assert [(each.done, each.sent_back) for each in members(project)] == [(sum(each.done for each in before), 0)]


def test_work_that_was_sent_back_and_redone_before_a_join_is_not_asked_for_again(team):
    team.assign("ann", "bob", overlap=1)
    team.work("ann", "bob")
    send_back(team.project, next(each.unit for each in responses_of(team.project) if each.annotator == "bob"), "?")
    team.pack()
    team.work("bob")
    rename(team.project, "person", "bob", "ann")
    team.pack()
    assert team.session("ann").next_open() is None


def test_a_second_look_under_one_name_leaves_the_score_under_the_other_as_a_repeat(team):
    team.assign("ann", "bob")
    team.work("ann", "bob")
    send_back(team.project, responses_of(team.project)[0].unit, "Again", ["bob"])
    team.pack()
    team.work("bob")
    rename(team.project, "person", "bob", "ann")
    assert len(counted(team.project)) == 36


@pytest.mark.parametrize("source", ["trained", "crowd"])
def test_work_goes_on_counting_when_its_rater_is_joined_with_someone_who_has_not_qualified(make_team, source):
    team = make_team(items=2, calibration="starter-en")
    team.assign("bob", mode="vote", count=3, overlap=1, voters=source)
    if source == "trained":
        pass_person(team.project, "bob", "An expert", "vote")
        team.pack()
    team.work("bob")
    add_people(team.project, ["ann"])
    grant_attempt(team.project, "ann", "One more", "vote")
    rename(team.project, "person", "bob", "ann")
    assert list(project_dataset(team.project).votes["left_out"]) == [""] * 3


@pytest.mark.parametrize(("old", "new"), [("claude-3", "house-7b"), ("house-7b", "claude-3")])
def test_joined_systems_are_masked_by_the_names_of_both(bare, old, new):
    take(bare.project, [TEXTS, ["q", "claude-3", "Who?", "I am Claude."], ["r", "house-7b", "You?", "I am Pangu."]])
    set_system_names(bare.project, "house-7b", ["Pangu"])
    rename(bare.project, "system", old, new)
    bare.assign("ann", overlap=1)
    session = bare.session("ann")
    assert [session.view(row.id).task.answers[0].text for row in session.rows()] == ["I am [model]."] * 2


def test_two_scores_by_one_person_under_two_names_become_repeats(bare):
    take(bare.project, [SCORES, ["q", "s", "ann", 1], ["q", "s", "A. Lee", 3]])
    rename(bare.project, "person", "A. Lee", "ann")
    ratings = project_dataset(bare.project).ratings
    assert sorted(zip(ratings["annotator"], ratings["repeat"], strict=True)) == [("ann", 0), ("ann", 1)]


def test_a_rater_becomes_a_judge_and_a_person_again(bare):
    take(bare.project, [SCORES, ["q", "s", "helper", 1]])
    for judge, kind in ((True, "judge"), (False, "person")):
        set_rater_kind(bare.project, "helper", judge=judge)
        assert list(project_dataset(bare.project).ratings["kind"]) == [kind]


@pytest.mark.parametrize(
    ("what", "old", "new", "said"),
    [
        ("system", "nobody", "x", "No system"),
        ("person", "nobody", "x", "No one"),
        ("system", SYSTEMS[0], " ", "cannot be a system's name"),
        ("system", SYSTEMS[0], "(calibration) B", "cannot be a system's name"),
        ("system", SYSTEMS[0], SYSTEMS[0], "already the name"),
        ("person", "ann", "voter-0123abcd", "pseudonym"),
    ],
)
def test_a_bad_renaming_is_refused(team, what, old, new, said):
    add_people(team.project, ["ann"])
    with pytest.raises(AnnotatorError, match=said):
        rename(team.project, what, old, new)


def test_what_is_removed_leaves_packs_and_results_and_comes_back_with_its_work(team):
    project = team.project
    team.assign("ann", "bob")
    team.work("ann")
    older = team.copy()
    chosen = {
        "systems": [SYSTEMS[0]],
        "items": ["src_0001"],
        "answers": [project.content.key_of("src_0002", SYSTEMS[1])],
    }
    assert set_removed(project, **chosen).in_words == "Removed 7 answers, 1 item"
    merge(project, [older.path])
    assert (len(counted(project)), reasons(project)) == (9, {"", "removed", "dropped"})
    assert "bob" in needing_packs(project)
    team.pack()
    assert team.session("bob").count() == 9
    set_removed(project, **chosen, removed=False)
    assert len(counted(project)) == 18


def test_a_cancelled_batch_keeps_its_returned_work_and_frees_the_rest(team):
    project = team.project
    team.assign("ann", "bob", overlap=1)
    team.work("ann", limit=2)
    [batch] = ledger(project).batches.values()
    assert cancel_batch(project, batch_named(project, batch.name)) == 16
    team.pack()
    assert (team.session("ann").count(), team.session("bob").count(), len(counted(project))) == (2, 0, 2)
    assert not [step for step in status(project).steps if step.action == "reassign"]
    team.assign("bob", overlap=1)
    assert team.session("bob").count() == 16


def test_a_batch_cancelled_before_any_work_is_gone_and_an_undo_brings_it_back(team):
    team.assign("ann", overlap=1)
    cancel_batch(team.project, next(iter(ledger(team.project).batches)))
    assert not ledger(team.project).batches
    undo_last(team.project)
    assert members(team.project)[0].assigned == 18
