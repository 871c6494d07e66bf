"""A project that release 1 wrote. A simulated annotator, a scripted judge and an imported file voted on the item "mt",
whose two conversations differ. The first two also voted on "sum", whose answers share their question.
"""

import shutil
from pathlib import Path

import pytest

from annotator.domain.draft import Draft
from annotator.llm.templates import shipped_template
from annotator.store.project import Project
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.disputes.actions import send_back_outdated
from annotator.workflow.judges.plan import JudgePlan
from annotator.workflow.judges.setup import JudgeOptions
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.packs import write_packs
from tests.team.sealed import unlocked


@pytest.fixture
def project(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "pairs-of-release-1" / "project.annoproj", tmp_path)
    with Project.open(Path(path)) as opened:
        yield opened


def left_out(project):
    votes = project_dataset(project).votes
    return {(item, name.partition("@")[0]): why for item, name, why in votes[["item", "annotator", "left_out"]].values}


def test_votes_that_saw_one_of_two_conversations_stop_counting_and_imported_ones_stay(project):
    assert left_out(project) == {
        ("mt", "Simulated"): "one_conversation",
        ("mt", "scripted"): "one_conversation",
        ("mt", "Imported"): "",
        ("sum", "Simulated"): "",
        ("sum", "scripted"): "",
    }


def test_the_judge_is_asked_again_about_that_pair_alone(project):
    plan = JudgePlan(project, JudgeOptions(model="scripted", template=shipped_template("pairwise", "en")))
    assert ["Cherry" in plan.prompt(unit).turns[-1].text for unit in plan.missing] == [True, True]


def test_such_a_vote_is_sent_back_and_counts_once_it_is_cast_on_both_conversations(project, tmp_path):
    assert send_back_outdated(project) == 1
    [pack] = write_packs(project, tmp_path / "packs").written
    with unlocked(pack.path, folder=tmp_path / "laptop") as session:
        while session.notices:
            session.mark_read(session.notices[0])
        task = session.visit(session.next_open()).task
        assert {each.own.turns[0].text for each in task.answers} == {"Banana.", "Cherry."}
        session.submit(task.id, Draft(verdict="a", seconds=5))
        merge(project, [write_own_return(session.file, tmp_path / "mail")])
    assert left_out(project)["mt", "Simulated"] == ""


def test_reasoning_in_an_old_answer_is_set_apart_and_its_key_stays(project):
    answer = project.content.answer(project.content.key_of("sum", "sys-a"))
    assert (answer.text, answer.length, answer.output.texts()["reasoning.1"]) == ("391", 3, "340+51")
