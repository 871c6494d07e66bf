import pytest

from annotator.domain.marks import Mark
from annotator.errors import AnnotatorError
from annotator.workflow.disputes import actions, queue
from annotator.workflow.disputes.case import case
from annotator.workflow.overview import status
from annotator.workflow.project.calibration_state import current_calibration
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.team.progress import DAY, members
from annotator.workflow.team.spot_checks import draw_spot_checks, set_spot_check
from tests.team.support import Draft, rate, scores, state_of, widen_logic


def task_for(team, session, unit):
    text = team.project.content.answer(unit).text
    return next(row.id for row in session.file.tasks.rows() if session.view(row.id).task.answers[0].text == text)


@pytest.fixture
def units(team):
    """Ann gives 3 throughout. Bob is far off on the first answer, a little on the second, and not on the third."""
    team.assign("ann", "bob", "cy", overlap=3)
    units = team.project.content.keys()[:3]
    for name, given in (("ann", [scores(3)] * 3), ("bob", [scores(1), scores(3) | {"logic": 2}, scores(3)])):
        session = team.session(name)
        for unit, own in zip(units, given, strict=True):
            marks = (Mark(dimension="logic", quote="Reply"),)
            session.submit(task_for(team, session, unit), Draft(scores=own, comment=f"By {name}", marks=marks))
        team.send(session)
    return units


def test_the_queue_is_worst_first_and_a_case_holds_everyones_remarks(team, units):
    found = queue.disputes(team.project)
    assert [(each.unit, each.severity) for each in found] == [(units[0], 1), (units[1], pytest.approx(0.3))]
    assert found[1].dimensions == ("logic",)
    opinions = case(team.project, units[1]).opinions
    assert [(each.comment, each.scores["logic"], each.marks[0].quote) for each in opinions] == [
        ("By ann", 3, "Reply"),
        ("By bob", 2, "Reply"),
    ]


def test_a_flag_puts_an_agreed_answer_in_the_queue(team, units):
    session = team.session("ann")
    session.flag(task_for(team, session, units[2]), note="The reference is wrong")
    team.send(session)
    assert queue.disputes(team.project)[-1].flags == 1
    assert case(team.project, units[2]).flags[0].note == "The reference is wrong"


def test_a_rating_after_a_decision_calls_for_another_look(team, units):
    actions.decide(team.project, units[1], scores(3), reason="The steps hold")
    assert [each.unit for each in queue.disputes(team.project)] == [units[0]]
    session = team.session("cy")
    rate(session, 3, task_for(team, session, units[1]))
    team.send(session)
    first = queue.disputes(team.project)[0]
    assert (first.unit, first.another_look) == (units[1], True)
    actions.decide(team.project, units[1], scores(3))
    assert not case(team.project, units[1]).another_look


@pytest.mark.parametrize("bad", [scores(4), {"logic": 2}, scores(2) | {"style": 1}])
def test_a_decision_must_fit_the_rubric(team, units, bad):
    before = state_of(team.project)
    with pytest.raises(AnnotatorError, match="cannot be saved"):
        actions.decide(team.project, units[0], bad)
    assert state_of(team.project) == before


def test_the_next_pack_carries_feedback_on_ones_own_settled_work_once(team, units):
    actions.decide(team.project, units[0], scores(2), reason="Half right")
    team.pack()
    session = team.session("bob")
    [feedback] = session.notices[0].about
    assert (feedback.task, feedback.reason) == (task_for(team, session, units[0]), "Half right")
    session.mark_read(session.notices[0])
    team.pack()
    assert (team.session("bob").step, team.session("cy").briefing.feedback) == ("work", ())


def test_an_answer_sent_back_comes_first_with_its_note_until_it_is_answered(team, units):
    assert actions.send_back(team.project, units[0], "Check the sum", ["bob"]) == 1
    assert {each.name: each.sent_back for each in members(team.project)} == {"ann": 0, "bob": 1, "cy": 0}
    team.pack()
    session = team.session("bob")
    view = session.view(session.next_open())
    assert (view.row.state, view.task.note, view.draft.scores) == ("sent_back", "Check the sum", scores(1))
    rate(session, 3, view.row.id)
    team.send(session)
    team.pack()
    assert team.session("bob").count(("sent_back",)) == 0
    assert [each.unit for each in queue.disputes(team.project)] == [units[1]]


def test_a_dropped_item_leaves_packs_and_results_and_can_come_back(team, units):
    item = team.project.content.answer(units[0]).item
    actions.drop_item(team.project, item, "Cut off")
    team.pack()
    ratings = project_dataset(team.project).ratings
    assert set(ratings.loc[ratings["item"] == item, "left_out"]) == {"dropped"}
    assert team.session("cy").count() == 15
    actions.drop_item(team.project, item, dropped=False)
    assert len(queue.disputes(team.project)) == 2


def test_an_agreed_answer_becomes_a_calibration_example_with_its_reasons(team, units):
    with pytest.raises(AnnotatorError, match="agreed scores"):
        actions.make_example(team.project, units[0])
    actions.decide(team.project, units[0], scores(2), reason="Half right")
    actions.make_example(team.project, units[0], reasons={"logic": "A step is missing"})
    [gold] = current_calibration(team.project).examples
    assert (gold.scores, gold.reasons["logic"], gold.reasons["fluency"]) == (
        scores(2),
        "A step is missing",
        "Half right",
    )


def test_a_new_scale_is_shown_first_is_never_pooled_and_its_answers_can_be_sent_back(team, units):
    widen_logic(team.project)
    ratings = project_dataset(team.project).ratings
    assert set(ratings.loc[ratings["left_out"] == "old_meaning", "dimension"]) == {"logic"}
    assert actions.send_back_outdated(team.project, "Score logic again") == 6
    assert queue.outdated_work(team.project) == []
    team.pack()
    session = team.session("ann")
    assert (session.step, session.notices[0].about.notes) == ("notice", ("Wider",))
    session.mark_read(session.notices[0])
    view = session.view(session.next_open())
    assert set(view.draft.scores) == set(scores(3)) - {"logic"}
    session.submit(view.row.id, Draft(scores=view.draft.scores | {"logic": 5}))
    team.send(session)
    ratings = project_dataset(team.project).ratings
    assert list(ratings.loc[(ratings["dimension"] == "logic") & (ratings["left_out"] == ""), "score"]) == [5]
    assert ratings["version"].nunique() == 2


def test_a_decision_reopens_when_one_of_its_dimensions_changes_meaning(team, units):
    actions.decide(team.project, units[0], scores(2))
    widen_logic(team.project)
    assert units[0] in [each.unit for each in queue.disputes(team.project)]


def test_the_status_follows_a_project_from_start_to_finish(make_team):
    def where():
        now = status(team.project)
        return now.stage, now.steps[0].action

    team = make_team(items=0)
    assert where() == ("setup", "import")
    team = make_team(items=24, calibration="starter-en")
    assert where() == ("setup", "assign_pilot")
    team.assign("ann", "bob", stage="pilot")
    assert where() == ("training", "merge")
    team.work("ann", "bob")
    assert where() == ("pilot", "assign")
    team.assign("ann", "bob")
    team.work("ann", limit=12)
    ann = members(team.project)[0]
    assert where() == ("production", "spot_check")
    assert (ann.done, ann.left, ann.stage) == (36, 60, "Production")
    assert ann.expected_finish == pytest.approx(ann.last_return + 60 / 36 * DAY)
    team.work("ann", "bob")
    for unit in draw_spot_checks(team.project):
        set_spot_check(team.project, unit, scores(2))
    assert where() == ("finished", "export")
