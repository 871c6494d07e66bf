"""Projects that change course: other rubrics, trials, people and pilots in mid-stream, and restores."""

import pytest

from annotator.domain.content import Answer, answer_key
from annotator.errors import AnnotatorError
from annotator.workflow.disputes.actions import decide, drop_item, make_example
from annotator.workflow.disputes.case import known_unit
from annotator.workflow.disputes.queue import disputes, outdated_work
from annotator.workflow.overview import status
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import add_people, set_excluded
from annotator.workflow.project.qualification import require_trial, standing_of
from annotator.workflow.team.assign import AssignOptions, ReasonNeeded, ask_one_more, assign
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pilot import latest_pilot
from annotator.workflow.team.progress import members
from annotator.workflow.team.reassign import reassign, remove_person
from tests.team.support import SYSTEMS, add_answers, rate, responses_of, rows_of, scores, state_of, widen_logic


def actions(project):
    return [step.action for step in status(project).steps]


def reasons(project):
    return {row.left_out for row in rows_of(project)}


def test_a_first_trial_in_mid_project_discards_no_work(team):
    team.assign("ann", "bob")
    team.work("ann")
    unit = responses_of(team.project)[0].unit
    decide(team.project, unit, scores(2), reason="Agreed")
    make_example(team.project, unit, "trial")
    team.work("bob")
    assert reasons(team.project) == {""}
    assert standing_of(team.project, "ann").state == "not_started"


def test_a_crowd_voter_who_joins_the_trained_team_keeps_their_votes(make_team):
    team = make_team(calibration="starter-en")
    team.assign("ann", mode="vote", voters="crowd")
    team.work("ann")
    with pytest.raises(AnnotatorError, match="crowd voter"):
        team.assign("ann")
    add_people(team.project, ["ann"], "trained")
    assert reasons(team.project) == {""}


def test_a_pilot_shows_nothing_about_a_dimension_that_has_changed_since(team):
    team.assign("ann", "bob", stage="pilot")
    team.work("ann", "bob")
    assert [each.stage for each in members(team.project)] == ["Pilot finished"] * 2
    widen_logic(team.project)
    with pytest.raises(ReasonNeeded, match="since the pilot, on: Logic"):
        assign(team.project, AssignOptions())


def test_asking_one_more_person_does_not_release_production(team):
    team.assign("ann", "bob", stage="pilot")
    team.work("ann", "bob", accuracy=0.3)
    ask_one_more(team.project, [disputes(team.project)[0].unit], ["cy"])
    with pytest.raises(ReasonNeeded):
        assign(team.project, AssignOptions())


def test_a_pilot_in_the_middle_of_production_takes_unseen_answers_and_ends(team):
    team.assign("ann", "bob", categories=["Law"])
    team.assign(stage="pilot", count=9)
    book = ledger(team.project)
    assert {book.row(unit).category for unit in book.wanted[list(book.batches)[-1]]} == {"Maths"}
    team.assign(reason="The pilot is still out")
    team.assign(stage="pilot", count=9)
    team.work("ann", "bob")
    assert (status(team.project).stage, actions(team.project)) == ("finished", ["spot_check", "export"])


def test_a_pilot_on_pairs_beside_people_who_only_rate(team):
    team.assign("ann", "bob")
    team.work("ann", "bob")
    team.assign("cy", "di", stage="pilot", mode="vote", count=4)
    assert actions(team.project) == ["merge", "spot_check", "export"]


def test_production_covers_the_undecided_pairs_of_a_pilot(team):
    assert team.assign("ann", "bob", stage="pilot", mode="vote").units == 18
    team.work("ann", "bob")
    decide(team.project, responses_of(team.project)[0].unit, verdict="a")
    assert team.assign(mode="vote").units == 17


def test_a_pilot_waits_for_no_one_who_has_left_and_keeps_what_they_did_offline(team):
    team.assign("ann", "bob", "cy", "di", stage="pilot")
    offline = team.session("cy")
    remove_person(team.project, "cy")
    set_excluded(team.project, "di", True, "Unwell")
    assert latest_pilot(team.project).waiting_for == ("ann", "bob")
    rate(offline, 2)
    team.pack()
    assert team.session("cy", "other").count() == 0
    team.send(offline)
    assert [row.batch for row in rows_of(team.project)] == ["Pilot 1"]


def test_outdated_ratings_of_someone_who_has_left_go_to_someone_else(team):
    team.assign("ann", "bob", "cy", overlap=1)
    team.work("ann", "bob", "cy")
    remove_person(team.project, "ann")
    set_excluded(team.project, "bob", True, "Careless")
    widen_logic(team.project)
    assert {each.annotator for each in outdated_work(team.project)} == {"cy"}
    assert reassign(team.project).changes == {"cy": 12}


def test_hidden_gold_that_a_new_rubric_leaves_incomplete_is_a_next_step(team):
    set_hidden_gold(team.project, team.project.content.keys()[0], scores(2))
    widen_logic(team.project)
    assert "Score 1 hidden gold answer again" in status(team.project).steps[0].text


def test_no_one_is_removed_in_favour_of_themselves(team):
    team.assign("ann", "bob")
    before = state_of(team.project)
    with pytest.raises(AnnotatorError, match="both hand work over and take it"):
        remove_person(team.project, "ann", ["ann"])
    assert state_of(team.project) == before


def test_a_project_with_answers_that_no_one_has_is_not_finished(team):
    team.assign("ann")
    team.work("ann")
    add_answers(team.project, 1, start=50)
    assert (status(team.project).stage, actions(team.project)[0]) == ("production", "assign")


def test_a_project_restored_from_before_any_batch_goes_on_from_the_returned_work(make_team):
    team = make_team(calibration="starter-en", gold_rate=0.2)
    early = team.copy()
    team.assign("ann", "bob")
    team.work("ann", "bob")
    assert merge(early, [team.shared]).warnings == ()
    assert actions(early) == ["spot_check", "export"]
    require_trial(early, "ann", "New guidelines")
    assert not standing_of(early, "ann").may_work


def test_reading_the_rubric_is_not_reported_as_training(team):
    team.assign("ann")
    assert team.work("ann").files[0].summary == "18 ratings"


def test_asking_about_what_cannot_be_asked_says_why(team):
    team.assign("ann", "bob", overlap=1)
    key = answer_key("src_0000", SYSTEMS[0])
    drop_item(team.project, "src_0000", "Broken")
    with pytest.raises(AnnotatorError, match="dropped"):
        ask_one_more(team.project, [key])
    with pytest.raises(AnnotatorError, match="No answer or pair"):
        known_unit(team.project, f"{key}:{key}")


def test_work_is_read_once_across_decisions_and_again_after_any_other_change(team):
    team.assign("ann", "bob")
    team.work("ann")
    project, other, read = team.project, team.copy(), ledger(team.project).responses
    decide(project, read.unit.values[0], scores(1))
    assert ledger(project).responses is read
    team.work("bob")
    with other.db.transaction(keep=False):
        merge(other, [team.shared])
        assert len(responses_of(other)) == len(responses_of(project)) == 36
    assert len(responses_of(other)) == 18
    with project.transaction():
        project.content.put_answers([answer := Answer(item="src_0000", system=SYSTEMS[0], text="x")])
    assert ledger(project).answers[answer.key].length == 1
