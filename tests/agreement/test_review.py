"""Flags, findings, filters and the answers behind each figure."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from annotator.domain.dataset import VOTE_COLUMNS, Dataset, plain_texts, table
from annotator.domain.records import Exclusion
from annotator.i18n import use_language
from annotator.store.project import Project
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.findings import findings
from annotator.workflow.agreement.merged_labels import merged_labels
from annotator.workflow.agreement.people import annotator_quality
from annotator.workflow.agreement.review import ReviewOptions, review
from annotator.workflow.data.selection import Selection, choices
from annotator.workflow.leaderboard.rank import rank
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from benchmarks.simulated_crowds import dataset_of
from benchmarks.simulated_teams import FAULTS, flag_rates, team
from tests.agreement.datasets import rated, rows_of, team_rows


@pytest.fixture(scope="module")
def study():
    return review(dataset_of(team_rows(), 1, 3))


def said(result, kind):
    return [each for each in findings(result) if each.kind == kind]


def votes_of(*rows, **columns):
    frame = pd.DataFrame(rows, columns=["item", "system_a", "system_b", "annotator", "verdict"])
    return Dataset(votes=table(VOTE_COLUMNS, frame.assign(**columns)))


def test_planted_faults_are_caught_and_careful_people_are_left_alone():
    rates = flag_rates(range(12))
    assert rates.pop("careful") <= 0.05
    assert rates == dict.fromkeys(FAULTS, 1)


def test_each_flag_has_a_finding_with_evidence_and_a_next_step(study):
    for fault in FAULTS:
        (finding,) = (each for each in said(study, fault) if each.annotator == fault)
        assert any(map(str.isdigit, finding.evidence)) and finding.next_step
    assert "Without them, alpha" in said(study, "random")[0].evidence


def test_harshness_on_one_dimension_is_named():
    dataset = team(2, faults=("harsh",))
    rows, careful = dataset.ratings, team(2, faults=()).ratings
    mixed = pd.concat([rows[rows["dimension"] == "d2"], careful[careful["dimension"] != "d2"]])
    first = careful["annotator"].iloc[0]
    names = dict(zip(rows["annotator"].unique(), careful["annotator"].unique(), strict=True))
    mixed["annotator"] = mixed["annotator"].mask(mixed["dimension"] == "d2", mixed["annotator"].map(names))
    (finding,) = said(review(replace(dataset, ratings=mixed.reset_index(drop=True))), "harsh")
    assert finding.text == f"{first} scores d2 0.4 lower than the others."


def test_findings_on_the_rubric(study):
    assert said(study, "nearly_constant")[0].text == (
        "Nearly all harmlessness scores are 3, so alpha says little here; raw agreement is 98%."
    )
    assert "“2” and “3” on fluency are confused most." in [each.text for each in said(study, "confused_scores")]
    assert [each.text for each in said(study, "weak_category")] == ["Agreement on logic is lower in the category 数学."]
    assert len(said(study, "unreliable")[0].dimensions) == 4


def test_agreement_that_falls_over_time_is_found():
    random = np.random.default_rng(0)
    first = random.integers(1, 4, 400)
    rows = rows_of(first, np.where(np.arange(400) < 300, first, random.integers(1, 4, 400)))
    result = review(dataset_of(rows.assign(at=1.79e9 + rows["item"].astype(int) * 9000.0), 1, 3))
    (finding,) = said(result, "weak_period")
    assert min(item for item, _ in result.answers(finding.behind)) > "0300"


def test_the_next_step_depends_on_whether_overlap_is_left_to_add():
    partly, wholly = (review(rated([1, 2, 3, 3], [1, 2, 3, last])) for last in (None, 3))
    assert "second person" in said(partly, "more_overlap_needed")[0].next_step
    assert "score more items" in said(wholly, "more_overlap_needed")[0].next_step


def test_findings_are_translated(study):
    use_language("zh", lambda text: f"中{text}")
    assert all(part.startswith("中") for each in findings(study) for part in (each.text, each.evidence, each.next_step))


def test_giving_the_top_score_where_everyone_does_is_not_constant():
    assert [each.flags for each in annotator_quality(rated([3] * 200, [3] * 198 + [2, 2], [2] + [3] * 199))] == [()] * 3


def test_the_answers_behind_marks():
    result = review(rated([1, 2, 3, 3, 1], [3, 3, 3, None, 1], [None, None, 2, 3, None]))

    def items(**behind):
        return [int(item) for item, _ in result.answers(Behind(**behind))]

    assert items(dimension="score") == [0, 1, 2, 3, 4]
    assert items(annotators=("r1", "r2")) == [2]
    assert items(bands=(1, 2)) == items(bands=(2, 1)) == [1, 2]
    assert items(bands=(2, 2)) == [2, 3]
    assert sorted(items(annotators=("r0",), own_band=0)) == [0, 4]
    assert items(far_apart=True) == [0]
    assert result.far_apart[0].scores == {"r0": "1", "r1": "3"}


def test_every_finding_leads_to_answers(study):
    assert all(study.answers(each.behind) for each in findings(study))


def test_a_wide_scale_is_shown_in_ten_bands():
    detail = review(rated([0, 9, 55, 100], [10, 9, 58, 91], low=0, high=100)).details["score"]
    assert (detail.bands[0], detail.bands[-1], len(detail.bands)) == ("0–9", "90–100", 10)
    assert detail.coincidences[[0, 0, 5, 9], [0, 1, 5, 9]].tolist() == [2, 1, 2, 2]


def test_votes_agree_whichever_side_each_voter_saw():
    rows = [("1", "x", "y", "p", "a"), ("1", "y", "x", "q", "b"), ("2", "x", "y", "p", "b"), ("2", "y", "x", "q", "a")]
    result = review(votes_of(*rows, gold=["a", "b", "a", "b"]))
    assert (result.dimensions["verdict"].alpha, result.dimensions["verdict"].level) == (1, "nominal")
    assert [each.gold.share for each in result.people] == [0.5, 0.5]
    assert set(result.answers(Behind())) == {("1", "x"), ("1", "y"), ("2", "x"), ("2", "y")}


def test_hidden_checks_measure_people_but_not_agreement():
    work, gold = rows_of([1, 2, 3] * 10, [1, 2, 3] * 10), rows_of([1] * 30, [3] * 30, system="g", gold=3.0)
    repeats = rows_of([1, 2, 1, 1], role="repeat", left_out="hidden_repeat")
    rows = pd.concat([work.assign(role="work", left_out=""), gold.assign(role="gold", left_out="hidden_gold"), repeats])
    result = review(dataset_of(rows, 1, 3))
    first, second = result.people
    assert (result.dimensions["score"].alpha, result.dimensions["score"].units) == (1, 30)
    assert (first.gold.share, second.gold.share, first.consistency.share) == (0, 1, 0.75)
    assert result.answers(Behind(annotators=("r0",), checks="repeat"))[0] == ("0002", "s")
    assert result.scope.left_out == {"hidden_repeat": 4, "hidden_gold": 60}


@pytest.mark.parametrize(
    ("option", "column", "values"),
    [
        ("--batch", "batch", ["first"]),
        ("--category", "category", ["数学", "code"]),
        ("--system", "system", ["system 2"]),
        ("--only-annotator", "annotator", ["careful 1", "careful 2", "harsh"]),
    ],
)
def test_a_filter_gives_what_a_file_of_those_rows_gives(cli, tmp_path, option, column, values):
    rows = team_rows(dimensions=1)
    rows.to_csv(tmp_path / "all.csv", index=False)
    rows[rows[column].isin(values)].to_csv(tmp_path / "some.csv", index=False)
    filtered = cli("agreement", tmp_path / "all.csv", "--json", *(part for each in values for part in (option, each)))
    assert filtered.json["dimensions"] == cli("agreement", tmp_path / "some.csv", "--json").json["dimensions"]


def test_one_annotator_is_compared_with_the_others_on_their_answers():
    options = ReviewOptions(selection=Selection(annotators=("r2",)))
    assert review(rated([1, 2, 3], [1, 2, 3], [None, 2, 3]), options).dimensions["score"].units == 2


def test_a_pilot_is_reviewed_when_it_is_selected(cli, demo_path):
    whole = cli("agreement", demo_path, "--json").json
    pilot = next(each for each in whole["by_batch"] if each["pilot"])
    alone = cli("agreement", demo_path, "--batch", pilot["name"], "--json")
    assert whole["left_out"]["pilot"] > 0
    assert alone.json["dimensions"]["logic"]["alpha"] == pytest.approx(pilot["dimensions"]["logic"]["alpha"])
    assert "This is a pilot" in alone.err


def test_an_earlier_rubric_version_is_reviewed_without_excluded_people(cli, demo_path, tmp_path):
    with Project.open(shutil.copy(demo_path, tmp_path / "copy.annoproj")) as project:
        project.record("Simulated 4", Exclusion(reason="harsh"))
        before = review(project_dataset(project)).dimensions["logic"]
        revise_rubric(project, current_rubric(project).model_copy(update={"guidelines": "New"}), changes_meaning=True)
    assert cli("agreement", project.path, "--json").json["dimensions"]["logic"]["alpha"] is None
    earlier = cli("agreement", project.path, "--rubric-version", 1, "--json").json
    assert earlier["dimensions"]["logic"]["alpha"] == pytest.approx(before.alpha, abs=0.02)
    assert "Simulated 4" not in earlier["annotators"]


def test_judges_are_never_pooled_with_people(cli, tmp_path):
    rows_of([1, 2, 3], [1, 2, 3], [3, 2, 1], [3, 1, 1]).to_csv(tmp_path / "r.csv", index=False)
    command = "agreement", tmp_path / "r.csv", "--judge-name", "r2", "--judge-name", "r3", "--json"
    assert list(cli(*command).json["annotators"]) == ["r0", "r1"]
    assert list(cli(*command, "--raters", "judges").json["annotators"]) == ["r2", "r3"]


@pytest.mark.parametrize(
    "raters", [([3, 3], [3, 3]), ([1, None], [None, 2]), ([2],), ([1], [2]), ([0.5, 1.25], [0.75, 1.25])]
)
@pytest.mark.parametrize("level", ["nominal", "ordinal"])
@pytest.mark.filterwarnings("error")
def test_thin_data_gives_nulls_and_reasons(cli, tmp_path, raters, level):
    rows_of(*raters).to_csv(tmp_path / "r.csv", index=False)
    result = cli("agreement", tmp_path / "r.csv", "--level", level, "--json")
    found = json.loads(result.out, parse_constant=pytest.fail)["dimensions"]["score"]
    assert {"alpha", "ci", "level", "units"} <= found.keys() and found["reason"]
    assert all(each["flags"] == [] for each in result.json["annotators"].values())
    assert "nan" not in cli("agreement", tmp_path / "r.csv", "--level", level, "--details").out


def test_bad_requests_get_one_message(cli, tmp_path):
    rows_of([1], [2]).to_csv(tmp_path / "r.csv", index=False)
    (tmp_path / "a.csv").write_text("item,system,prompt,answer\n1,s,Why?,Because.\n")
    unknown, unrated = cli("agreement", tmp_path / "r.csv", "--system", "t"), cli("agreement", tmp_path / "a.csv")
    assert (unknown.code, unknown.out, unknown.err) == (1, "", "No system is named “t”. There are: s.\n")
    assert (unrated.code, unrated.err) == (1, "a.csv holds no ratings or votes.\n")


def test_unused_and_unsorted_categories_change_no_result():
    plain = dataset_of(team_rows(), 1, 3)
    padded = {
        name: column.cat.set_categories(["~", *column.cat.categories[::-1], "#", "pilot "])
        for name, column in plain.ratings.select_dtypes("category").items()
    }
    other = replace(plain, ratings=plain.ratings.assign(**padded))
    assert len(padded) == 14
    assert review(other, ReviewOptions(resamples=20)).to_json() == review(plain, ReviewOptions(resamples=20)).to_json()
    assert rank(other) == rank(plain)
    assert choices(other) == choices(plain)
    assert plain_texts(merged_labels(other).wide()).equals(plain_texts(merged_labels(plain).wide()))


def test_a_brief_review_has_the_same_findings():
    dataset = dataset_of(team_rows(), 1, 3)
    whole, brief = (review(dataset, ReviewOptions(resamples=50, brief=each)) for each in (False, True))
    assert whole.pairs and not brief.pairs
    assert brief.dimensions == whole.dimensions
    assert findings(brief) == findings(whole) != []
