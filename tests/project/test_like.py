import pytest

from annotator.domain.gate import GateSettings
from annotator.store.project import Project
from annotator.ui.shell.new_project import NewProjectDialog
from annotator.workflow.export.report.build import ReportOptions, write_report
from annotator.workflow.overview import status
from annotator.workflow.project.calibration_state import current_calibration, gate_settings, gold_to_review, set_gate
from annotator.workflow.project.codes import code_of, renew_code
from annotator.workflow.project.like import new_project_like
from annotator.workflow.project.people import add_people, code_in_force, people_of, set_excluded
from annotator.workflow.project.qualification import pass_person, require_trial, standing_of
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.team.reassign import remove_person
from tests.shell.driving import fill, press
from tests.team.sealed import unpacked
from tests.team.stages import looked_up
from tests.team.support import add_answers, counted, widen_logic


@pytest.fixture
def earlier(make_team):
    team = make_team(items=2, calibration="starter-en", title="Spring study", threshold=0.8)
    set_gate(team.project, GateSettings(attempts=2))
    team.assign("ann", "bob", "cy", "di", "flo")
    team.work("ann")
    set_excluded(team.project, "flo", True, "Careless")
    pass_person(team.project, "bob", "An expert")
    remove_person(team.project, "di")
    add_people(team.project, ["eve"], "crowd")
    renew_code(team.project, "ann")
    return team


def test_the_way_of_working_and_the_team_carry_over_but_no_answers_work_or_secret(earlier, cli, tmp_path):
    old = earlier.project
    widen_logic(old)
    path = tmp_path / "next.annoproj"
    assert cli("new", path, "--like", old.path, "--title", "Autumn").code == 0
    with Project.open(path) as new:
        for read in (current_rubric, current_calibration, gate_settings, gold_to_review):
            assert read(new) == read(old)
        assert gold_to_review(new)
        assert new.settings == old.settings.model_copy(update={"title": "Autumn"})
        assert {name: standing_of(new, name).state for name in people_of(new)} == {
            "ann": "qualified_earlier",
            "bob": "passed_by_lead",
            "cy": "not_started",
            "eve": "exempt",
        }
        now = status(new)
        assert (now.answers, now.ratings, now.batches) == (0, 0, [])
        assert new.blinding.project_id != old.blinding.project_id
        assert code_in_force(new, "ann") is None
        assert code_of(new, "bob") != code_of(old, "bob")


def test_the_qualified_go_straight_to_work_and_the_report_credits_their_earlier_trial(earlier, make_team, tmp_path):
    new_project_like(tmp_path / "between.annoproj", earlier.project.path).close()
    team = make_team(items=0)
    team.project.close()
    team.project = new_project_like(team.folder / "next.annoproj", tmp_path / "between.annoproj")
    add_answers(team.project, 2)
    team.assign("ann", "cy")
    assert (team.session("ann").step, team.session("cy").step) == ("work", "study")
    assert "Spring" not in unpacked(team.packs["ann"])
    team.work("ann")
    assert len(counted(team.project)) == 6

    write_report(team.project, report := tmp_path / "report.html", ReportOptions())
    text = report.read_text(encoding="utf-8")
    assert "Qualified in an earlier project (Spring study)" in text
    assert "1 annotator had qualified in an earlier project" in text
    require_trial(team.project, "ann", "New kind of question")
    assert standing_of(team.project, "ann").state == "not_started"


def test_a_wrong_request_makes_no_file(team, cli, tmp_path):
    path = tmp_path / "next.annoproj"
    assert "no such file" in cli("new", path, "--like", tmp_path / "gone.annoproj").err
    assert "Change them afterwards" in cli("new", path, "--like", team.project.path, "--rubric", "llmeval-1").err
    assert not path.exists()


def test_the_new_project_dialog_starts_from_an_earlier_project(earlier, replies, qtbot, tmp_path):
    (dialog := NewProjectDialog(None, lambda path: None)).open()
    fill(dialog, name="Autumn", folder=tmp_path)
    replies.files = [earlier.project.path]
    dialog.form.fields["like"].widget.setCurrentIndex(1)
    assert dialog.form.fields["rubric"].holder.isHidden()
    press(dialog, "Create project")
    assert looked_up(tmp_path / "Autumn.annoproj", lambda project: project.settings.threshold) == 0.8
