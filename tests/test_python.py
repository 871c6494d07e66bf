"""`import annotator`."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import annotator
from tests.agreement.datasets import rows_of, team_rows

DOCS = Path(__file__).parents[1] / "docs" / "python.md"


def test_frames_give_what_the_commands_give(cli, tmp_path):
    rows = team_rows(dimensions=2)
    rows.to_csv(tmp_path / "r.csv", index=False)
    expected = cli("agreement", tmp_path / "r.csv", "--json").json
    found, logic = annotator.agreement(rows), expected["dimensions"]["fluency"]
    assert found.loc["fluency", ["alpha", "alpha_low", "alpha_high"]].tolist() == [logic["alpha"], *logic["ci"]]
    assert found.loc["fluency", "icc_2_k"] == logic["icc"]["2,k"]["value"]
    flags = {name: each["flags"] for name, each in expected["annotators"].items()}
    assert annotator.annotator_quality(rows)["flags"].to_dict() == flags
    ranked = {each["system"]: each["score"] for each in cli("rank", tmp_path / "r.csv", "--json").json["systems"]}
    assert annotator.rank(rows)["score"].to_dict() == ranked


def test_wide_frames_with_gaps_other_names_and_an_index():
    rows = pd.DataFrame({"q": [1, 1, 2, 2], "who": list("abab"), "logic": [1, 1, 3, 3], "tone": [2, np.nan, 1, 3]})
    before, columns = rows.copy(), {"item": "q", "annotator": "who"}
    assert annotator.agreement(rows, columns=columns)["units"].to_dict() == {"logic": 2, "tone": 1}
    merged = annotator.merge(rows.set_index(["q", "who"]), method="mean", columns=columns)
    assert merged["score"].tolist() == [1, 2, 3, 2]
    pd.testing.assert_frame_equal(rows, before)


def test_votes_are_merged_and_ranked():
    votes = pd.DataFrame(
        {"item": [1, 1, 2], "system_a": "x", "system_b": "y", "annotator": list("pqp"), "verdict": "b"}
    )
    assert annotator.merge(votes)["verdict"].tolist() == ["b", "b"]
    assert set(annotator.merge(votes).dtypes[["item", "system_a", "system_b"]].astype(str)) == {"str"}
    assert annotator.rank(votes).index.tolist() == ["y", "x"]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (rows_of([1], [2]).drop(columns="item"), {}, "item"),
        (rows_of([1], [0], dimension="logic"), {"rubric": "llmeval-1"}, "row 1"),
        (rows_of([1], [2]), {"level": "ranked"}, "nominal, ordinal"),
        (rows_of([1], [2]).iloc[:0], {}, "no rows"),
    ],
)
def test_bad_input_says_why(rows, options, message):
    with pytest.raises(annotator.AnnotatorError, match=message):
        annotator.agreement(rows, **options)


def test_a_project_is_read_unchanged_and_without_qt(demo_path):
    before = demo_path.read_bytes()
    script = """
import sys, annotator
assert "pandas" not in sys.modules
project = annotator.open_project(sys.argv[1])
assert len(project.ratings) and len(project.votes) and len(project.answers)
assert "verdict" in annotator.agreement(project).index and len(annotator.rank(project)) == 4
assert "adjudicated" in set(annotator.merge(project)["decided_by"])
assert project.ratings["item"].dtype == annotator.merge(project)["item"].dtype == "str"
assert not [name for name in sys.modules if name.startswith(("PySide6", "pyqtgraph"))]
"""
    subprocess.run([sys.executable, "-c", script, demo_path], check=True, cwd=DOCS.parents[1])
    assert demo_path.read_bytes() == before


def test_the_manual_names_everything_and_its_examples_run(demo_path):
    text = DOCS.read_text(encoding="utf-8")
    assert all(f"`{name}" in text for name in annotator.__all__)
    names = {}
    exec(
        "\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)).replace(
            '"study.annoproj"', repr(str(demo_path))
        ),
        names,
    )
    assert len(names["labels"])


@pytest.mark.parametrize(("points", "step"), [(9, 0.5), (101, 0.01)])
def test_a_scale_with_fractions_gives_what_the_same_scale_in_whole_numbers_gives(points, step):
    random = np.random.default_rng(0)
    seen = random.integers(points, size=60) + random.normal(0, points / 8, (3, 60))
    whole = rows_of(*seen.round().clip(0, points - 1))
    fractions = whole.assign(score=(whole["score"] * step).round(2))
    figures = ["alpha", "ac1", "ac2", "cohen_kappa"]
    pd.testing.assert_frame_equal(
        *(annotator.agreement(each, weights="ordinal")[figures] for each in (whole, fractions))
    )
    for method in ("median", "model"):
        expected, found = (annotator.merge(each, method=method) for each in (whole, fractions))
        pd.testing.assert_frame_equal(
            found, expected.assign(score=expected["score"] * step, spread=expected["spread"] * step)
        )


def test_without_times_a_drift_along_the_rows_is_flagged_and_no_figure_follows_their_order():
    truth = np.random.default_rng(0).integers(2, 5, 150)
    rows = rows_of(truth, truth, truth, truth - np.r_[np.zeros(75), np.arange(75) % 2])
    in_order, shuffled = (annotator.annotator_quality(each) for each in (rows, rows.sample(frac=1, random_state=0)))
    assert ["drifting" in flags for flags in in_order["flags"]] == [False, False, False, True]
    assert not any("drifting" in flags for flags in shuffled["flags"])
    pd.testing.assert_frame_equal(in_order.drop(columns="flags"), shuffled.drop(columns="flags"))


def test_a_file_sorted_by_what_sets_its_answers_apart_shows_no_drift():
    truth, late = np.random.default_rng(0).integers(2, 5, 150), np.r_[np.zeros(75), np.arange(75) % 2]
    found = annotator.annotator_quality(rows_of(*[truth] * 4, truth - late, truth + late, truth + late))
    assert not any("drifting" in flags for flags in found["flags"])
