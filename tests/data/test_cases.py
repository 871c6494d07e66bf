"""Made-up files in the shapes of real ones, with their right results. Questions are answered by the printed flags."""

import csv
import json
import shlex
from pathlib import Path

import krippendorff
import pytest

from annotator.domain.dataset import plain_texts
from annotator.workflow.project.dataset import project_dataset
from tests.data.samples import scores_in

CASES = Path(__file__).parent / "cases"
EGG, RIVER = "How long should I boil an egg?", "Name a river in Peru."
BOILED = 'About nine minutes.\n\nThen cool it in "iced" water.'


def flags_for(result, label, **blanks):
    """The flags that a refusal prints beside these words."""
    assert (result.code, result.out) == (1, "")
    line = next(line for line in result.err.splitlines() if line.startswith(f"  {label}: "))
    return [blanks.get(word, word) for word in shlex.split(line.removeprefix(f"  {label}: "))]


@pytest.fixture
def take(cli, project):
    def run(*arguments):
        return cli("import", project.path, *(CASES / each if (CASES / each).is_file() else each for each in arguments))

    return run


@pytest.fixture
def taken(take, project):
    """Imports, and gives each answer's text by (question, system)."""

    def run(*arguments):
        result = take(*arguments)
        assert result.code == 0, result.err
        items = project.content.items()
        return {(items[each.item].prompt, each.system): each.text for each in project.content.answers().values()}

    return run


def votes_in(project):
    votes = plain_texts(project_dataset(project).votes)
    winners = (
        votes["system_a"].where(votes["verdict"] == "a", votes["system_b"]).where(votes["verdict"] != "tie", "tie")
    )
    return sorted(winners)


def test_an_ordinary_sheet_and_next_months(taken, project):
    assert {system for _, system in taken("november.csv")} == {"GPT4", "cluade", "ours-nov"}
    assert taken("december.csv")[RIVER, "ours-dec"] == "Certainly. The Ucayali."
    references = {id: item.reference for id, item in project.content.items().items()}
    assert references == {"K_1": "Nine minutes.", "K_2": "The Ucayali.", "K_3": "56"}
    assert len(project.content.answers()) == 12


def test_both_months_at_once_in_either_order(taken, project):
    assert len(taken("december.csv", "november.csv")) == 12
    assert set(project.content.items()) == {"K_1", "K_2", "K_3"}


def test_chats_ask_for_their_system(take, taken, project):
    flags = flags_for(take("chat-no-system.json"), "Name the system", NAME="mine")
    assert not project.content.items()
    answers = taken("chat-no-system.json", *flags)
    assert (len(answers), answers[EGG, "mine"]) == (3, BOILED)


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(("name", "text"), [("by-id-answers.csv", "Nine minutes."), ("batch-output.jsonl", BOILED)])
def test_answers_find_their_questions_by_id(take, taken, name, text, together):
    assert "import the questions first" in take(name).err
    if not together:
        taken("by-id-questions.csv")
    answers = taken(name, "by-id-questions.csv") if together else taken(name)
    assert answers == {(EGG, "alpha"): text, (RIVER, "alpha"): "The Ucayali."}


@pytest.mark.parametrize("together", [True, False])
def test_each_turn_is_an_item_with_the_turns_before_it(taken, project, together):
    if together:
        taken("turns-answers.jsonl", "turns-questions.jsonl")
    else:
        taken("turns-questions.jsonl")
        taken("turns-answers.jsonl")
    items, answers = project.content.items(), {each.item: each for each in project.content.answers().values()}
    assert set(items) == set(answers) == {"1/1", "1/2", "2/1", "2/2"}
    said = [turn.text for turn in items["1/2"].question_for(answers["1/2"]).turns]
    assert (said, answers["1/2"].text) == ([EGG, BOILED, "Say that more briefly."], "Briefly so.")


def agreement(cli, name, *flags):
    result = cli("agreement", CASES / name, *flags, "--json")
    assert result.code == 0, result.err
    return result.json["dimensions"]


def test_one_judges_two_turns_are_no_two_raters(cli):
    assert cli("rank", CASES / "turn-scores.jsonl", "--json").json["raters"] == "judges"
    assert agreement(cli, "turn-scores.jsonl")["score"]["alpha"] is None


def test_a_failed_judgment_is_asked_about_and_left_out(cli):
    path = CASES / "failed-judgment.jsonl"
    asked = cli("rank", path)
    first = cli("rank", path, *flags_for(asked, "-1 means no score"), "--plain-means", "--json").json["systems"][0]
    assert (first["system"], first["score"]) == ("alpha", 9)
    assert cli("rank", path, *flags_for(asked, "-1 is a score"), "--json").json["systems"][0]["system"] == "beta"


@pytest.mark.parametrize(
    ("name", "question", "answer", "reference"),
    [
        ("harness-samples.jsonl", EGG, BOILED, "See a cookbook."),
        ("keyed-predictions.json", EGG, BOILED, "x"),
        ("rag-results.csv", "Where is the office?", "In Lima.", "Lima"),
    ],
)
def test_a_harness_gives_question_answer_and_reference_as_text(taken, project, name, question, answer, reference):
    assert taken(name, "--system-name", "s")[question, "s"] == answer
    [item] = (each for each in project.content.items().values() if each.prompt == question)
    assert item.reference == reference
    assert [each.text for each in item.passages] == (["The office is in Lima."] if "rag" in name else [])
    assert project_dataset(project).ratings.empty


@pytest.mark.parametrize(("name", "pairs"), [("chosen-rejected.jsonl", 3), ("chosen-message.json", 2)])
def test_chosen_and_rejected_give_two_answers_and_a_vote(taken, project, name, pairs):
    answers = taken(name)
    assert (len(answers), answers[EGG, "chosen"], votes_in(project)) == (2 * pairs, BOILED, ["chosen"] * pairs)
    assert not any(item.fields for item in project.content.items().values())


@pytest.mark.parametrize("flags", [[], ["--map", "systems=output_1", "--map", "systems=output_2"]])
def test_two_outputs_and_a_label(taken, project, flags):
    assert len(taken("two-outputs-label.json", *flags)) == 6
    assert votes_in(project) == ["output_1", "output_1", "output_2"]


def test_a_numbered_preference_is_a_judges_vote(taken, project):
    taken("numbered-preference.json")
    assert votes_in(project) == ["alpha", "beta", "tie"]
    assert set(project_dataset(project).votes["kind"]) == {"judge"}


def test_a_winner_by_name(taken, project):
    taken("winner-name.csv")
    assert votes_in(project) == ["alpha", "alpha", "beta"]


@pytest.mark.parametrize(("label", "wins"), [("It is the system", 10), ("It is the side", 5)])
def test_a_winner_that_may_be_a_side_or_a_system(take, taken, project, label, wins):
    taken("winner-name-ab.csv", *flags_for(take("winner-name-ab.csv"), label))
    assert votes_in(project).count("A") == wins


def test_several_samples(take, taken, project):
    asked = take("several-samples.jsonl")
    flags = flags_for(asked, "Name the system", NAME="s") + flags_for(asked, "Leave these columns out")
    answers = taken("several-samples.jsonl", *flags)
    assert (len(answers), answers[EGG, "s"], answers[EGG, "s #2"]) == (6, "Reply 0", "Reply 1")
    assert len(project.content.items()) == 3


@pytest.mark.parametrize(("name", "items", "answers"), [("row-ids.jsonl", 2, 4), ("merged-cells.xlsx", 2, 4)])
def test_rows_of_one_question_share_an_item(taken, project, name, items, answers):
    assert (len(taken(name)), len(project.content.items())) == (answers, items)


@pytest.mark.parametrize("together", [True, False])
def test_ids_that_start_again_are_a_problem(take, taken, project, together):
    names = ["ids-restart-a.jsonl", "ids-restart-b.jsonl"]
    if not together:
        taken(names.pop(0))
    answers = taken(*names, *flags_for(take(*names), "Match by question"))
    assert (len(project.content.items()), answers[RIVER, "alpha"], answers[RIVER, "beta"]) == (2, "x", "y")


def test_outer_white_space_makes_no_other_question(cli, taken, project, tmp_path):
    taken("trailing-newline-questions.jsonl")
    assert len(project.content.items()) == 1
    taken("newline-preference.csv")
    assert cli("export", project.path, "--what", "preferences", "--out", tmp_path / "p.json").code == 0
    assert [each["chosen"] for each in json.loads((tmp_path / "p.json").read_bytes())] == ["The Ucayali."]


def test_columns_of_labels_are_no_systems(take, taken, project):
    asked = take("label-columns.csv")
    assert {system for _, system in taken("label-columns.csv", *flags_for(asked, "Leave these columns out"))} == {
        "alpha",
        "beta",
    }
    taken("label-columns.csv", "--afresh", *flags_for(asked, "Name the rater", NAME="ann", DIMENSION="logic"))
    ratings = project_dataset(project).ratings
    assert ratings.groupby("system")["score"].apply(sorted).to_dict() == {"alpha": [1, 2, 3], "beta": [1, 2, 3]}


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("unquoted.tsv", ['"We leave at dawn, she said.', "Pack light.", 'And bring water."', "Nobody answered."]),
        ("quoted-start.tsv", ['"We leave at dawn," she said.', '"Pack light."']),
        ("cell-formats.xlsx", ["25%", "2020-03-04", "00501", "$3.50"]),
    ],
)
def test_cells_are_taken_as_they_were_typed(taken, name, texts):
    assert sorted(taken(name).values()) == sorted(texts)


def test_korean(taken):
    assert taken("korean.csv")["0번 문제의 정답은 무엇입니까?", "alpha"].startswith("정답은 0입니다.")


def test_cells_without_their_values_are_named(take, project):
    said = take("answers-starting-with-equals.xlsx").err
    assert "cell D2 holds the formula =SUM(A1:A3)" in said
    assert "row 3, answer: it has exactly the 32,767 characters" in said
    assert "cell D4 holds the formula === Summary" in said
    assert not project.content.items()


def test_far_cells_are_refused(take):
    assert "reaches to row 1,000,001 and column BG" in take("far-cells.xlsx").err


@pytest.mark.parametrize(
    ("name", "dimension", "alpha", "answers"),
    [
        ("crowd-batch.csv", "fluency", 1, 6),
        ("rater-columns.csv", "score", 0.794, 4),
        ("raters-in-rows.csv", "score", 0.815, 11),
        ("survey-three-headers.csv", "fluency", 1, 2),
    ],
)
def test_agreement_of_files_from_peoples_tools(cli, name, dimension, alpha, answers):
    [(key, found)] = agreement(cli, name).items()
    assert (key, found["alpha"], found["units"]) == (dimension, pytest.approx(alpha, abs=5e-4), answers)


@pytest.mark.parametrize("name", ["rater-nested.json", "score-lists.jsonl"])
def test_raters_inside_a_record(cli, name):
    [(key, found)] = agreement(cli, name).items()
    assert (key, found["annotators"], found["units"]) == ("fluency", 2, 4)


def test_an_id_is_no_dimension(cli):
    assert list(agreement(cli, "id-as-dimension.tsv")) == ["severity"]


def test_word_labels_are_classes(cli):
    with (CASES / "word-labels.csv").open() as file:
        rows = list(csv.DictReader(file))
    labels = [[row["label"] for row in rows if row["annotator"] == name] for name in ("r1", "r2")]
    found = agreement(cli, "word-labels.csv")["score"]
    expected = krippendorff.alpha(labels, level_of_measurement="nominal")
    assert (found["level"], found["units"], found["alpha"]) == ("nominal", 4, pytest.approx(expected))


@pytest.mark.parametrize(
    ("name", "flags", "count", "scores"),
    [
        ("worded-scale.csv", ["--dimension-name", "logic"], 6, {1, 2, 3}),
        ("potato-rubric.jsonl", [], 24, {1, 2, 3}),
        ("label-studio-number.csv", [], 16, {1, 2, 3}),
        ("label-studio-two-systems.json", [], 16, {1, 2, 3}),
    ],
)
def test_scores_reach_the_project(taken, project, name, flags, count, scores):
    taken(name, *flags)
    ratings = project_dataset(project).ratings
    assert (len(ratings), set(ratings["score"]), len(project.content.items())) == (
        count,
        scores,
        3 if "worded" in name else 4,
    )


def test_potatos_label_10_is_10():
    assert {row[-1] for row in scores_in(CASES / "potato-key-values.jsonl")} == {7, 8, 9, 10}


def test_label_studios_pairs_are_votes(taken, project):
    taken("label-studio-pairwise.csv")
    assert votes_in(project) == ["alpha"] * 4 + ["beta"] * 4


def test_two_exports_that_overlap_count_once(cli, taken, project):
    taken("votes-monday.csv", "votes-friday.csv")
    assert len(votes_in(project)) == 20
    assert (
        cli("rank", CASES / "votes-monday.csv", CASES / "votes-friday.csv", "--json").json["systems"][0]["count"] == 20
    )


def test_models_beside_a_person_are_asked_about_once(take, taken, project):
    taken("model-raters.csv", *flags_for(take("model-raters.csv"), "They are judges"))
    taken("model-raters.csv")
    kinds = project_dataset(project).ratings.groupby("kind")["annotator"].apply(sorted).to_dict()
    assert kinds == {"person": ["ann"] * 2, "judge": ["claude-3"] * 2 + ["gpt-4"] * 2}
