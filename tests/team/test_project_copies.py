"""Copies of one project that a lead and a manager changed apart."""

from annotator.workflow.disputes.actions import decide
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.conflicts import conflicts
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.reassign import reassign
from tests.team.support import add_answers, counted, responses_of, scores, state_of


def test_a_leads_and_a_managers_copies_merge_both_ways(team):
    manager = team.copy("manager")
    add_answers(manager, 2, start=6)
    change_settings(manager, threshold=0.8)
    change_settings(team.project, threshold=0.7)
    team.assign("ann")
    team.work("ann")
    decide(team.project, responses_of(team.project)[0].unit, scores(2))
    assert merge(team.project, [manager.path]).added["answers"] == 6
    assert merge(manager, [team.project.path]).added["ratings"] == 18
    assert state_of(manager) == state_of(team.project)
    assert len(counted(manager)) == 18
    assert [len(each.choices) for each in conflicts(manager)] == [2]


def test_conflicting_decisions_are_described_in_words(team):
    team.assign("ann", "bob", overlap=1)
    manager = team.copy()
    for project, name, note in ((team.project, "cy", "Mine"), (manager, "di", "Theirs")):
        revise_rubric(
            project, current_rubric(project).model_copy(update={"guidelines": note}), changes_meaning=False, note=note
        )
        reassign(project, to=[name, f"{name} 2"] if project is manager else [name], even=True)
    merge(team.project, [manager.path])
    found = {each.about: [choice.text for choice in each.choices] for each in conflicts(team.project)}
    assert {text.rpartition(" · ")[2] for text in found["Rubric"]} == {"Mine", "Theirs"}
    assert "6 answers" in found["Assigned · ann"]
