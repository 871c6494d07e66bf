"""Judges run on a project from the command line, against the scripted server."""

import base64
import json
import subprocess
import sys

import pytest

from annotator.domain.content import Answer, Item, asked
from annotator.store.project import Project
from annotator.workflow.project.create import new_project
from annotator.workflow.project.settings import change_settings
from tests.judges.server import HANG, completion, error, scored, text_of, voted
from tests.leaderboard.projects import add_ratings, add_votes, project_with_answers
from tests.leaderboard.simulated import games
from tests.team.sealed import unpacked

SYSTEMS = ("Falcon-Nine", "Heron-Chat")
KEY = "sk-made-up-for-this-test"
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


@pytest.fixture
def project(tmp_path):
    with project_with_answers(tmp_path / "p.annoproj", SYSTEMS, items=4, calibration="starter-en") as made:
        yield made


@pytest.fixture
def judge(cli, server, project):
    def run(*options, model="m", path=project.path):
        return cli("judge", "run", path, "--base-url", server.address, "--model", model, "--json", *options)

    return run


def test_a_run_keeps_scores_reasons_the_raw_reply_settings_and_tokens(judge, cli, project):
    result = judge().json
    assert (result["done"], result["requests"], result["tokens"]) == (8, 8, 960)
    reply = cli("judge", "replies", project.path, result["name"], "--json").json["replies"][0]
    assert (reply["scores"]["logic"], reply["reasons"]["logic"]) == (2, "Because of logic.")
    assert json.loads(reply["raw"])["logic"]["score"] == 2
    assert (reply["model"], reply["served_by"], reply["parameters"]["temperature"]) == ("m", "scripted-2", 0)
    assert (reply["prompt_tokens"], reply["reply_tokens"], len(reply["template"])) == (100, 20, 16)
    assert cli("judge", "list", project.path, "--json").json["judges"][0]["tokens"] == 960


def test_a_dry_run_gives_the_size_and_sends_nothing(judge, server):
    size = judge("--dry-run").json["size"]
    assert (size["requests"], server.requests) == (8, [])
    assert size["prompt_tokens"] > 1000


def test_a_second_run_asks_only_for_what_is_missing_or_failed(judge, server):
    server.script.extend([completion(""), lambda request: scored(request, 7)])
    first = judge("--sample", 5).json
    assert (first["done"], first["failures"]) == (3, {"empty": 1, "off_scale": 1})
    assert [judge().json["requests"] for _ in range(2)] == [5, 0]


def test_killing_a_run_loses_only_the_requests_in_flight(judge, server, project):
    server.script.extend([scored] * 5 + [HANG])
    command = ["judge", "run", project.path, "--base-url", server.address, "--model", "m", "--workers", "1"]
    with subprocess.Popen([sys.executable, "-m", "annotator", *command], stderr=subprocess.DEVNULL) as process:
        reached = server.hanging.wait(60)
        process.kill()
    assert reached
    assert judge().json["requests"] == 3


def test_a_changed_template_or_model_is_a_different_judge(judge, cli, project, tmp_path):
    names = {judge().json["name"], judge(model="other").json["name"], judge("--language", "zh").json["name"]}
    edited = cli("judge", "template", project.path).out.replace("a careful annotator", "a stern examiner")
    (tmp_path / "stern.toml").write_text(edited, encoding="utf-8")
    preview = cli("judge", "template", project.path, "--save", tmp_path / "stern.toml", "--preview").out
    assert "a stern examiner" in preview
    assert "Question " in preview
    result = judge().json
    assert (result["requests"], len(names | {result["name"]})) == (8, 4)
    cli("judge", "template", project.path, "--reset")
    assert judge().json["requests"] == 0


def test_a_template_that_cannot_work_is_refused_by_file_and_cause(judge, tmp_path):
    (tmp_path / "bad.toml").write_text('kind = "itemized"\nuser = "Rate {{system}}"')
    result = judge("--template", tmp_path / "bad.toml")
    assert (result.code, result.err.strip()) == (1, "bad.toml: This kind of template has no place called {{system}}.")


def test_the_judge_is_as_blind_as_a_person(judge, server, tmp_path):
    with project_with_answers(tmp_path / "b.annoproj", SYSTEMS, 2, lambda item, system: f"I am {system}.") as project:
        change_settings(project, mask_names=True)
    for kind in ("itemized", "pairwise"):
        judge("--kind", kind, path=project.path)
    sent = json.dumps(server.requests)
    assert "I am [model]." in sent
    assert not any(word in sent for word in (*SYSTEMS, "q0", "q1"))


def test_worked_examples_come_from_the_study_examples(judge, server):
    judge("--examples", 2, "--sample", 1)
    assert "## Example 2" in text_of(server.requests[0])


def test_the_key_reaches_the_server_and_nothing_else(judge, server, project, cli, monkeypatch, tmp_path, own_home):
    monkeypatch.setenv("MY_KEY", KEY)
    server.script.extend([scored, error(401, f"Incorrect key {KEY}")])
    result = judge("--workers", 1, "--key-env", "MY_KEY")
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert (result.code, len(server.requests)) == (1, 2)
    assert "did not accept the key" in result.err
    assert cli("export", project.path, "--what", "ratings", "--out", tmp_path / "out.jsonl").code == 0
    written = [file.read_bytes() for folder in (tmp_path, own_home) for file in folder.rglob("*") if file.is_file()]
    assert not any(KEY.encode() in each for each in [*written, result.out.encode(), result.err.encode()])


def test_pairs_are_asked_in_both_orders_and_disagreement_is_recorded(judge, server, cli, project):
    def fair_but_on_the_first_question(request):
        text = text_of(request)
        return voted("a" if "Question 0?" in text or text.index("Answer 0 to") < text.index("Answer 1 to") else "b")

    server.reply = fair_but_on_the_first_question
    result = judge("--kind", "pairwise").json
    assert (result["done"], result["orders"]) == (8, {"pairs": 4, "disagreeing": 1})
    replies = cli("judge", "replies", project.path, result["name"], "--json").json["replies"]
    assert {each["item"] for each in replies if each["orders_disagree"]} == {"q0"}
    assert cli("rank", project.path, "--method", "points", "--json").json["systems"][0]["score"] == 7 / 8


def test_a_pairwise_judge_takes_the_pairs_that_people_compared(judge, project):
    add_votes(project, games((*SYSTEMS, "a", 2)))
    assert judge("--kind", "pairwise", "--dry-run").json["size"]["requests"] == 4
    assert judge("--kind", "pairwise", "--dry-run", "--pairs", "all").json["size"]["requests"] == 8


def test_an_image_goes_with_a_yes_or_no_request(judge, server, tmp_path, cli):
    with new_project(tmp_path / "i.annoproj", "image-description") as project, project.transaction():
        project.content.put_items([Item(id="1", turns=asked("Describe it."), images=(project.add_image(PNG),))])
        project.content.put_answers([Answer(item="1", system="s", text="A dot.")])
    server.reply = lambda request: scored(request, "yes")
    assert judge(path=project.path).json["done"] == 1
    (request,) = server.requests
    picture = request["messages"][-1]["content"][0]["image_url"]["url"]
    assert picture == "data:image/png;base64," + base64.b64encode(PNG).decode()
    assert (request["temperature"], request["top_p"]) == (0.3, 1)
    assert cli("rank", project.path, "--json").json["systems"][0]["score"] == 1


def test_a_second_judge_takes_failures_and_disagreements_and_is_reported_apart(judge, server, cli, project):
    add_ratings(project, "ann", lambda item, system, key: 3 if item == 1 else 2)
    server.script.append(completion(""))
    first = judge("--workers", 1).json["name"]
    server.reply = lambda request: scored(request, 3)
    second = judge("--second-to", first, model="strong").json
    assert second["done"] == 3
    checks = cli("judge", "check", project.path, "--json").json
    assert (list(checks["judges"]), list(checks["second_judges"])) == ([first], [second["name"]])
    assert "accuracy of neither judge" in cli("judge", "check", project.path).out
    by_judges = cli("rank", project.path, "--raters", "judges", "--json").json
    assert ({each["score"] for each in by_judges["systems"]}, by_judges["left_out"]) == ({2}, {"second_judge": 15})


def test_a_judge_can_be_left_out_and_brought_back(judge, cli, project):
    name = judge().json["name"]
    cli("judge", "leave-out", project.path, name)
    assert cli("rank", project.path).code == 1
    cli("judge", "leave-out", project.path, name, "--undo")
    assert cli("rank", project.path).code == 0


def test_generating_uses_each_categorys_temperature_and_never_replaces_an_answer(cli, server, project):
    server.reply = lambda request: f"At {request['temperature']}."
    command = ["generate", project.path, "--base-url", server.address, "--json", "--temperature", "0.2"]
    assert cli(*command, "--model", "new", "--temperature", "写作=0.9").json["done"] == 4
    assert [each.text for each in project.content.answers().values() if each.system == "new"].count("At 0.9.") == 2
    assert cli(*command, "--model", SYSTEMS[0]).json["requests"] == 0
    assert "came from new" in cli(*command, "--model", "newer", "--system", "new").err
    assert "No category" in cli(*command, "--model", "new", "--temperature", "poems=1").err


def test_alignbenchs_questions_go_from_import_to_its_table(cli, server, shared_data, tmp_path):
    path, source = tmp_path / "a.annoproj", shared_data / "alignbench"
    questions = [json.loads(line) for line in (source / "questions.jsonl").read_text(encoding="utf-8").splitlines()]
    temperatures = json.loads((source / "temperature.json").read_text(encoding="utf-8"))
    categories = {each["question"].strip(): each["category"] for each in questions}
    points = dict(zip(temperatures, range(2, 10), strict=True))
    new_project(path, "alignbench").close()
    assert cli("import", path, source / "questions.jsonl").code == 0
    options = ["--base-url", server.address, "--workers", 8, "--json"]

    server.reply = lambda request: f"<{points[categories[text_of(request).strip()]]} points>"
    assert cli("generate", path, "--model", "tested", *options).json["done"] == 683
    assert all(each["temperature"] == temperatures[categories[text_of(each).strip()]] for each in server.requests)

    server.reply = lambda request: scored(request, int(text_of(request).partition(" points>")[0][-1]))
    assert cli("judge", "run", path, "--model", "critic", "--language", "zh", *options).json["done"] == 683
    (system,) = cli("rank", path, "--json").json["systems"]
    assert system["categories"] == pytest.approx(points)
    assert (system["parts"], system["score"]) == (
        pytest.approx({"reasoning": 2.5, "language": 6.5}),
        pytest.approx(4.5),
    )
    with Project.open(path) as project:
        assert len(project.content.answers()) == 683
    assert len(system["dimensions"]) == 9


def test_a_pack_holds_nothing_of_a_judges_work(judge, cli, project, tmp_path):
    name = judge().json["name"]
    assert cli("assign", project.path, "--to", "ann").code == cli("pack", project.path, tmp_path / "out").code == 0
    content = unpacked(next((tmp_path / "out").rglob("*.annopack"))).encode()
    assert b"Answer 0 to question" in content
    assert not any(word.encode() in content for word in (name, "Because of logic."))


def test_a_rejected_run_says_what_the_server_said(cli, server, project):
    server.reply = error(400, "System role not supported")
    result = cli("judge", "run", project.path, "--base-url", server.address, "--model", "m")
    assert "8 failed. The server rejected the request. (HTTP 400: System role not supported)" in result.out + result.err


def test_the_size_of_a_run_says_when_the_judge_would_see_a_systems_name(judge, tmp_path):
    with project_with_answers(tmp_path / "n.annoproj", SYSTEMS, items=2, text=lambda _, name: f"I am {name}.") as named:
        assert judge("--dry-run", path=named.path).json["size"]["self_naming"] == 0
        change_settings(named, mask_names=False)
        assert judge("--dry-run", path=named.path).json["size"]["self_naming"] == 4
