"""Calibration examples that are transcripts, and the reasoning that the lead alone reads."""

import re
from pathlib import Path

import pytest

from annotator.domain.calibration import CalibrationSet, Gold
from annotator.domain.steps import Picture, Reasoning, ToolCall, Words
from annotator.domain.transcript import Output
from annotator.errors import InputError
from annotator.formats.definitions.rubrics import load_calibration, load_calibration_with_images, save_calibration
from annotator.ui.pages.calibration.example import ExampleDialog
from annotator.workflow.calibration.examples import put_example
from annotator.workflow.disputes.actions import decide, make_example
from annotator.workflow.disputes.case import read_case
from annotator.workflow.project.calibration_state import training_for
from annotator.workflow.project.decisions import answers_in, calibration_checks, keep_calibration_checks
from annotator.workflow.project.rubric import current_rubric
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.masking import project_masker
from annotator.workflow.team.pack_needs import needing_packs
from tests.team.sealed import unpacked
from tests.team.support import Team, scores
from tests.transcripts.support import TOOLS, add_transcripts, run_by, talk
from tests.transcripts.test_forms import CASES

DOCUMENTED = re.search(
    r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/transcripts.md").read_text("utf-8"), re.S
)


@pytest.fixture
def team(tmp_path):
    made = Team(tmp_path, items=0, pilot=False)
    add_transcripts(made.project)
    yield made
    made.close()


def example(**changes):
    about = {"history": talk("Fig.")[:2], "prompt": "Look.", "tools": TOOLS, "answer": run_by("Kite", "x")}
    return Gold(use="study", scores=scores(2), reasons=dict.fromkeys(scores(2), "Because."), **about | changes)


def pair_in(project, item):
    return ":".join(sorted(project.content.key_of(item, system) for system in ("claude", "qwen")))


def test_the_documented_example_loads_and_a_wrong_step_is_named(tmp_path):
    (path := tmp_path / "set.toml").write_text(DOCUMENTED[1], encoding="utf-8")
    [gold] = load_calibration(path).examples
    assert gold.outputs[0].steps[0] == ToolCall(call="weather", arguments='{"city": "Oslo"}')
    assert (len(gold.question.passages), len(gold.question.tools)) == (1, 1)
    path.write_text(DOCUMENTED[1].replace("{ result =", "{ reslt ="), encoding="utf-8")
    with pytest.raises(InputError, match=r"answer › steps › 2.*needs one of these keys"):
        load_calibration(path)


@pytest.mark.parametrize("ending", ["toml", "json"])
def test_a_set_is_saved_and_loaded_with_its_steps_and_their_images(team, tmp_path, ending):
    data = (CASES / "chart.png").read_bytes()
    with team.project.transaction():
        name = team.project.add_image(data)
    decide(team.project, unit := pair_in(team.project, "fruit"), verdict="a", reason="Yellower.")
    golds = example(), example(answer=Output(steps=(Picture(image=name),))), make_example(team.project, unit)
    save_calibration(saved := CalibrationSet(name="x", examples=golds), tmp_path / f"set.{ending}", {name: data})
    assert load_calibration_with_images(tmp_path / f"set.{ending}") == (saved, {name: data})


def test_a_pair_made_a_hidden_check_shows_as_it_did(team):
    project, unit = team.project, pair_in(team.project, "fruit")
    decide(project, unit, verdict="a", reason="Yellower.")
    gold = make_example(project, unit, "hidden")
    with project.transaction():
        keep_calibration_checks(project, "vote")
    [check] = calibration_checks(project, "vote")
    answers = answers_in(project, check)
    question, outputs = project_masker(project).shown_together(project.content.item(answers[0].item), answers)
    assert (question, set(outputs)) == (gold.question, set(gold.outputs))
    assert {each.own.turns[0].text for each in outputs} == {"Banana.", "Cherry."}


def test_study_examples_lose_their_reasoning_and_keep_their_id(team):
    put_example(team.project, gold := example())
    [packed] = training_for(team.project, "rating").study
    assert ("private" in gold.to_json(), "private" in packed.to_json(), packed.id) == (True, False, gold.id)


def test_the_editor_changes_the_final_text_and_keeps_the_rest(team, qtbot):
    gold = example()
    qtbot.addWidget(dialog := ExampleDialog(None, current_rubric(team.project), gold, [], {}, lambda *_: None))
    assert dialog.example() == gold
    dialog.text.fields["answer"].widget.setPlainText("Done.")
    assert dialog.example().outputs[0].steps == (*gold.outputs[0].steps[:-1], Words(text="Done."))


def test_the_lead_always_reads_reasoning_and_can_switch_it_on_for_packs(team, cli):
    thought = Reasoning(reasoning="A private thought.")
    _, outputs = read_case(team.project, pair_in(team.project, "agent")).masked
    assert [each.steps[0] for each in outputs] == [thought, thought]
    team.assign("ann", overlap=1)
    assert "private" not in unpacked(team.packs["ann"])
    change_settings(team.project, show_reasoning=True)
    assert needing_packs(team.project) == ["ann"]
    team.pack()
    assert "private" in unpacked(team.packs["ann"])
