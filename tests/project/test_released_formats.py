"""What each released format stored opens whole. The work in these files is a simulated annotator's."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from annotator.domain.registry import RECORDS
from annotator.formats.definitions.rubrics import load_calibration, load_rubric
from annotator.store.project import Project
from annotator.workflow.annotate.session import Session
from annotator.workflow.history.listing import project_history
from annotator.workflow.overview import status
from annotator.workflow.project.dataset import worded_dataset
from annotator.workflow.project.qualification import standing_of
from annotator.workflow.project.rubric import rubric_history
from annotator.workflow.team.merge_returns import merge

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(params=sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name)
def files(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / request.param.name)


def test_a_project_opens_and_takes_its_return(files):
    with Project.open(files / "project.annoproj") as project:
        assert (project.settings.title, len(rubric_history(project))) == ("Fixture", 2)
        assert standing_of(project, "模拟 1").state == "qualified"
        assert project.content.item("q2").prompt == "2 + 2 等于几？"
        added = merge(project, [files / "return.annoreturn"]).added
        dataset = worded_dataset(project)
    logic = dataset.ratings[dataset.ratings["dimension"] == "logic"]
    assert (added["ratings"], added["flags"]) == (1, 1)
    assert Counter(zip(logic["kind"], logic["score"], logic["comment"], logic["evidence"], strict=True)) == {
        ("person", 2, "", ""): 2,
        ("person", 3, "备注", '["4"]'): 1,
        ("judge", 2, "", ""): 1,
    }
    mark = ["4", "logic", "" if files.name == "format-1" else "faulty_step", False]
    assert dataset.marks[["quote", "dimension", "type", "complete"]].to_numpy().tolist() == [mark]
    assert Counter(dataset.decided_scores["decided_by"]) == {"adjudicated": 5, "gold": 5}


def test_a_corrected_project_of_format_2_holds_every_kind_of_record_and_reads_as_it_did(tmp_path):
    with Project.open(shutil.copy(FIXTURES / "format-2" / "corrected.annoproj", tmp_path / "x.annoproj")) as project:
        events = [each for actor in project.events.actors() for each in project.events.of(actor)]
        assert all(RECORDS[each.kind].model_validate_json(each.body) for each in events)
        assert len({each.kind for each in events}) == 44
        answer, dataset = project.content.answer(project.content.key_of("t1", "delta")), worded_dataset(project)
        assert (answer.text, [each.kind for each in answer.steps]) == (
            "It is 13 °C.",
            ["reasoning", "call", "result", "text"],
        )
        assert "q8" not in project.content.item_ids()
        assert [each.name for each in status(project).members] == ["模拟 2"]
        assert sum(each.undone for each in project_history(project)) == 1
    logic = dataset.ratings[dataset.ratings["dimension"] == "logic"]
    assert Counter(zip(logic["kind"], logic["left_out"], strict=True)) == {
        ("person", ""): 6,
        ("person", "excluded"): 1,
        ("person", "dropped"): 1,
        ("judge", ""): 1,
    }
    judged = dataset.marks[dataset.marks["kind"] == "judge"]
    assert judged[["system", "start", "end", "quote"]].to_numpy().tolist() == [["delta", 6, 8, "13"]]
    assert dataset.accepted_scores[["system", "dimension", "score"]].to_numpy().tolist() == [["delta", "logic", 2]]


def test_a_work_file_resumes_at_its_draft(files):
    with Session.open(files / "work.annowork") as session:
        assert Counter(row.state for row in session.file.tasks.rows()) == {"done": 2, "sent_back": 1, "to_do": 2}
        assert session.view(session.current()).draft.scores == {"correctness": 1}


def test_a_pack_brings_its_tasks_feedback_and_returned_work(files):
    code = None if files.name == "format-1" else (files / "code.txt").read_text(encoding="utf-8")
    with Session.open(files / "pack.annopack", code=code) as session:
        assert (session.count(), session.count(("done",)), session.briefing.feedback[0].reason) == (5, 1, "Decided")
        assert session.view(session.next_open()).task.note == "Look again"


def test_an_open_pack_offers_its_pairs(files):
    with Session.open(files / "open.annopack") as session:
        assert (session.step, session.count(mode="vote")) == ("work", 3)


def test_a_rubric_and_a_calibration_set_open(files):
    rubric, gold = load_rubric(files / "rubric.toml"), load_calibration(files / "calibration.toml")
    assert (len(rubric.dimensions), len(gold.examples)) == (5, 16)
    assert not any(example.fault_under(rubric) for example in gold.examples)
