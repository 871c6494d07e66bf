import pytest
from pandas.testing import assert_frame_equal

from annotator.domain.work import sides
from annotator.errors import AnnotatorError
from annotator.workflow.agreement.dimensions import dimension_agreement
from annotator.workflow.agreement.merged_labels import merged_labels
from annotator.workflow.disputes.actions import decide
from annotator.workflow.disputes.queue import disputes
from annotator.workflow.export.report.build import ReportOptions, write_report
from annotator.workflow.leaderboard.method_comparison import compare_methods
from annotator.workflow.overview import status
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import set_excluded
from annotator.workflow.team.accuracy import people_accuracy
from annotator.workflow.team.blind_view import blind_view
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.renaming import rename, set_rater_kind
from annotator.workflow.team.spot_checks import checks_had, draw_spot_checks, set_spot_check
from tests.team.support import responses_of, scores, true_scores, truth


@pytest.fixture
def worked(make_team):
    team = make_team(items=10)
    team.assign("ann", "bob", "cy")
    team.work("ann", "bob")
    team.work("cy", accuracy=0)
    return team


def score_truly(project, units):
    for unit in units:
        set_spot_check(project, unit, true_scores(project.content.answer(unit).text))


def asks(project):
    return "spot_check" in [step.action for step in status(project).steps]


def test_a_small_sample_covers_everyone_and_measures_their_accuracy(worked):
    project = worked.project
    assert asks(project)
    drawn = draw_spot_checks(project)
    assert 8 <= len(drawn) <= 10
    score_truly(project, drawn[:3])
    assert all(own.total for own in checks_had(project).values())
    assert asks(project)
    assert draw_spot_checks(project) == drawn[3:]
    score_truly(project, drawn[3:])

    assert not asks(project)
    assert draw_spot_checks(project) == []
    people = {each.name: each for each in people_accuracy(project)}
    assert all(each.had.spot_checks >= 5 and each.compared == 5 * each.had.total for each in people.values())
    assert (people["ann"].share, people["bob"].share) == (1, 1)
    assert people["cy"].share < 0.5


@pytest.mark.parametrize("method", ["median", "model"])
def test_spot_checks_change_no_label_coefficient_dispute_or_pack(worked, method):
    def results():
        dataset = project_dataset(worked.project)
        others = dimension_agreement(dataset), disputes(worked.project), compare_methods(dataset).to_json()
        return merged_labels(dataset, method).rows, *others

    worked.pack()
    before = results()
    for unit in draw_spot_checks(worked.project, 20):
        set_spot_check(worked.project, unit, scores(1))
    after = results()
    assert_frame_equal(before[0], after[0])
    assert before[1:] == after[1:]
    assert needing_packs(worked.project) == []


def test_the_draw_does_not_look_at_scores_or_decisions_and_a_copy_draws_the_same(worked):
    drawn = draw_spot_checks(worked.project)
    decide(worked.project, drawn[0], scores(2), reason="Settled")
    copy = worked.copy()
    assert draw_spot_checks(copy) == drawn
    score_truly(copy, drawn)
    merge(worked.project, [copy.path])
    assert not asks(worked.project)


def test_a_skipped_answer_is_replaced_and_a_check_can_be_taken_back(worked):
    project, first = worked.project, draw_spot_checks(worked.project)[0]
    score_truly(project, others := draw_spot_checks(project, passed=[first]))
    assert first not in others
    assert not asks(project)
    for unit in others:
        set_spot_check(project, unit)
    assert [own.total for own in checks_had(project).values()] == [0, 0, 0]


def test_only_returned_production_work_that_counts_is_drawn(team):
    team.assign("ann", "bob", stage="pilot", count=4)
    team.work("ann", "bob")
    assert (draw_spot_checks(team.project), asks(team.project)) == ([], False)
    team.assign("ann", "bob", overlap=1)
    team.work("ann", "bob", limit=2)
    set_excluded(team.project, "bob", True, "Left")
    own = {each.unit for each in responses_of(team.project) if (each.annotator, each.role) == ("ann", "production")}
    assert set(draw_spot_checks(team.project)) == own
    with pytest.raises(AnnotatorError, match="not an answer or pair whose returned work counts"):
        set_spot_check(team.project, min(ledger(team.project).answers.keys() - own), scores(1))
    score_truly(team.project, own)
    assert not asks(team.project)


def test_hidden_gold_counts_only_once_it_has_come_back(make_team):
    team = make_team(items=10, gold_rate=0.25)
    for unit, answer in list(team.project.content.answers().items())[:6]:
        set_hidden_gold(team.project, unit, true_scores(answer.text))
    team.assign("ann")
    assert status(team.project).members[0].checks.total == 0
    team.work("ann")
    assert status(team.project).members[0].checks.hidden_gold == 6
    assert not asks(team.project)


def test_pairs_are_checked_whichever_way_round_they_were_shown(team):
    team.assign("ann", "bob", mode="vote")
    team.work("ann", "bob")
    for unit in draw_spot_checks(team.project):
        assert len(sides(unit)) == 2
        set_spot_check(team.project, unit, verdict=truth(blind_view(team.project, unit)))
    assert [(each.share, each.compared) for each in people_accuracy(team.project)] == [(1, 5), (1, 5)]


def test_the_report_says_how_many_checks_each_person_has_had(worked, tmp_path):
    def report():
        write_report(worked.project, tmp_path / "report.html", ReportOptions(pseudonymize=True))
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    assert "accuracy was checked against the lead" in report()
    score_truly(worked.project, draw_spot_checks(worked.project, 20))
    text = report()
    assert "How often each person was checked" in text
    assert "between 20 and 20 checks" in text
    assert ">ann<" not in text


def test_spot_checks_by_command(worked, cli):
    path = worked.project.path
    assert "Score spot checks" in cli("status", path).out
    assert "Alpaca" not in cli("spot-checks", "draw", path).out
    for check in cli("spot-checks", "draw", path, "--json").json["checks"]:
        cli("spot-checks", "score", path, check["id"], *(f"--score={key}=2" for key in check["dimensions"]))
    counts = {name: own["checks"] for name, own in cli("status", path, "--json").json["annotators"].items()}
    assert min(counts.values()) == 5
    listed = cli("spot-checks", "list", path, "--json").json["annotators"]
    assert {name: own["spot_checks"] for name, own in listed.items()} == counts
    assert "Checked" in cli("spot-checks", "list", path).out
    cli("spot-checks", "remove", path, check["id"])
    assert [each["id"] for each in cli("spot-checks", "draw", path, "--json").json["checks"]] == [check["id"]]


def test_a_join_doubles_no_check_and_someone_who_counts_as_a_judge_has_none(make_team):
    team = make_team(items=1)
    team.assign("ann", "bob")
    team.work("ann", "bob")
    score_truly(team.project, draw_spot_checks(team.project))
    rename(team.project, "person", "bob", "ann")
    assert checks_had(team.project)["ann"].total == 3
    set_rater_kind(team.project, "ann", judge=True)
    assert checks_had(team.project) == {}
