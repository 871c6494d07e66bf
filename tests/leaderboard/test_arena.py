import json
from datetime import date, timedelta

import pandas as pd
import pytest

from annotator.domain.records import BatchUnits, Drop, RewardRule
from annotator.errors import AnnotatorError
from annotator.workflow.leaderboard.next_pairs import draw_pairs
from annotator.workflow.leaderboard.payout import payout
from annotator.workflow.leaderboard.publish import published_ranking
from annotator.workflow.project.arena_policy import method_log, set_policy, set_system
from annotator.workflow.project.settings import change_settings
from tests.leaderboard.projects import add_votes, project_with_answers
from tests.leaderboard.simulated import by_system, games, order, simulated_votes

LONG_AGO = 1_000_000_000


@pytest.fixture
def project(tmp_path):
    def text(item, system):
        return "Write to li@example.org or call 13812345678." if item == "q1" else f"An answer to {item}."

    with project_with_answers(tmp_path / "arena.annoproj", items=120, text=text) as made:
        add_votes(made, simulated_votes([1.5, 0.5, -0.5, -1.5], 600), at=LONG_AGO, source="crowd")
        yield made


def test_an_unreleased_system_is_named_only_in_its_providers_report(project, cli, tmp_path):
    set_system(project, "s0", release="unreleased", provider="<Acme>", alias="blue-fox")
    other = set_system(project, "s1", release="unreleased", provider="Other").alias
    assert cli("arena", "report", project.path, "--out", tmp_path / "all.html").code == 0
    assert cli("arena", "report", project.path, "--out", tmp_path / "own.html", "--provider", "<Acme>").code == 0
    public, private = ((tmp_path / name).read_text(encoding="utf-8") for name in ("all.html", "own.html"))
    for shown in (public, cli("arena", "show", project.path, "--json").out, cli("rank", project.path).out):
        assert "s2" in shown
        assert not any(name in shown for name in ("s0", "s1", "blue-fox", other))
    assert all(word in private for word in ("s0", "blue-fox", "&lt;Acme&gt;"))
    assert "s1" not in private
    assert other not in private


def test_published_ratings_do_not_give_away_a_hidden_one(project):
    set_system(project, "s0", release="unreleased")
    assert sum(each.score for each in published_ranking(project).systems) == pytest.approx(3000)


def test_an_alias_is_never_used_twice(project):
    set_system(project, "s0", release="unreleased", alias="blue-fox")
    set_system(project, "s0", alias="red-fox")
    for taken in ("Blue-Fox", "s2"):
        with pytest.raises(AnnotatorError, match="already"):
            set_system(project, "s1", release="unreleased", alias=taken)


def test_a_released_system_is_preliminary_until_enough_fresh_votes_arrive(project):
    set_policy(project, "A small arena.", fresh_votes=5)
    set_system(project, "s0", release="unreleased")
    released = set_system(project, "s0", release="public")
    assert [each.system for each in published_ranking(project).systems if each.preliminary] == ["s0"]
    add_votes(project, games(("s0", "s1", "a", 5)), at=released.release_time + 1)
    assert not by_system(published_ranking(project))["s0"].preliminary


def test_retired_delisted_and_little_voted_systems_are_listed_apart_with_the_reason(project):
    ended = date.today() - timedelta(days=1)
    set_system(project, "s0", released=ended - timedelta(days=30), access_ends=ended)
    set_system(project, "s1", released=ended - timedelta(days=31), access_ends=ended)
    set_system(project, "s2", version_differs=True)
    assert order(published_ranking(project)) == ["s3"]
    set_policy(project, "As the large arenas do.", min_votes=1000)
    unlisted = published_ranking(project).unlisted
    assert [each.status for each in unlisted] == ["delisted", "retired", "delisted", "waiting"]
    for each, words in zip(unlisted, ("within 30 days", "Access ended", "differs", "of the 1000 needed"), strict=True):
        assert words in each.reason


def test_a_change_of_method_needs_a_reason_and_is_logged(project, cli):
    assert "needs a reason" in cli("arena", "policy", project.path, "--style-control").err
    assert cli("arena", "policy", project.path, "--reweight", "--reason", "The sampler changed.").code == 0
    (entry,) = method_log(project)
    assert (entry.changes, entry.reason) == (("Reweighting: No → Yes",), "The sampler changed.")


def test_the_command_line_sets_a_system_and_refuses_a_bad_date(project, cli):
    assert "not a date" in cli("arena", "set", project.path, "s0", "--released", "31/1/2026").err
    assert cli("arena", "set", project.path, "s0", "--status", "retired", "--released", "2020-01-31").code == 0
    first = cli("arena", "systems", project.path, "--json").json["systems"][0]
    assert (first["status"], first["entry"]["released"]) == ("retired", "2020-01-31")
    assert cli("arena", "policy", project.path, "--reason", "A note.", "--json").json["log"][0]["reason"] == "A note."


def test_shared_votes_are_scrubbed_pseudonymized_and_without_unreleased_systems(project, cli, tmp_path):
    set_system(project, "s0", release="unreleased")
    result = cli("arena", "share", project.path, "--out", tmp_path / "shared.jsonl")
    text = (tmp_path / "shared.jsonl").read_text(encoding="utf-8")
    rows = pd.DataFrame(map(json.loads, text.splitlines()))
    assert "Write to [EMAIL] or call [PHONE]." in set(rows["answer_a"])
    assert not any(secret in text for secret in ("example.org", "13812345678", '"s0"', '"v1"'))
    assert rows["annotator"].nunique() == 20
    assert "cannot catch" in result.err


@pytest.mark.parametrize("sampler", ["arena", "settle", "uniform"])
def test_the_next_pairs_keep_both_rules_and_are_new(project, sampler):
    for system in ("s0", "s1"):
        set_system(project, system, release="unreleased")
    project.record("q0", Drop())
    index, first = project.content.index(), draw_pairs(project, 60, sampler)
    project.record("batch", BatchUnits(wanted={":".join(sorted(pair)): 1 for pair in first}))
    second = draw_pairs(project, 60, sampler)
    assert len({frozenset(pair) for pair in first + second}) == 120
    for pairs in (first, second):
        public = [sum(index[key].system in ("s2", "s3") for key in pair) for pair in pairs]
        assert min(public) == 1
        assert public.count(2) >= 12
        assert all(index[a].item == index[b].item != "q0" for a, b in pairs)


def test_the_next_pairs_follow_the_standings_and_leave_out_retired_systems(project):
    set_system(project, "s1", release="retired")
    index = project.content.index()
    drawn = [index[key].system for pair in draw_pairs(project, 60) for key in pair]
    assert "s1" not in drawn
    assert drawn.count("s0") > drawn.count("s3")


def test_pay_falls_evenly_under_the_consistency_asked_for_and_each_figure_is_explained(tmp_path, cli):
    with project_with_answers(tmp_path / "crowd.annoproj") as project:
        change_settings(project, reward=RewardRule(rate=0.25, currency="CNY", deduction=0.5, consistency=0.6))
        for name in ("ann", "bo", "cy"):
            add_votes(project, games(("s0", "s1", "a", 20), annotator=name), source="crowd")
        add_votes(project, games(("s1", "s0", "b", 6), ("s1", "s0", "a", 14), annotator="=di"), source="crowd")
        add_votes(project, games(("s0", "s1", "b", 3), annotator="ed"), source="crowd")
        add_votes(project, games(("s0", "s1", "a", 3), annotator="guest"), source="public")
        sheet = payout(project)
    pay = {each.voter: each for each in sheet.voters}
    assert {name: each.pay for name, each in pay.items()} == {"ann": 5, "bo": 5, "cy": 5, "=di": 3.75, "ed": 0.75}
    assert "50.0% × (1 − 30.0% ÷ 60.0%) = 25.0%, or 1.25" in pay["=di"].explanation
    assert "too few for a deduction" in pay["ed"].explanation
    assert cli("payout", project.path, "--out", tmp_path / "pay.csv", "--json").json["total"] == 19.5
    assert pd.read_csv(tmp_path / "pay.csv")["pay"].sum() == 19.5
