from collections import Counter
from itertools import chain, combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.domain.allocation import Eligible, Need, allocate, even_out, least_shared
from annotator.errors import AnnotatorError
from annotator.workflow.disputes.actions import decide
from annotator.workflow.disputes.queue import disputes, undecided_units
from annotator.workflow.overview import status
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import add_people, set_excluded
from annotator.workflow.team.assign import AssignOptions, ReasonNeeded, ask_one_more, assign, preview_assignment
from annotator.workflow.team.pilot import latest_pilot
from annotator.workflow.team.progress import members
from annotator.workflow.team.reassign import reassign, remove_person
from tests.team.support import Draft, add_answers, rate, scores, state_of


def held(project, stage="production"):
    book, units = ledger(project), {}
    for id, batch in book.batches.items():
        for name, assignment in book.assignments[id].items() if batch.stage == stage else ():
            units.setdefault(name, []).extend(assignment.units)
    return units


def people_per_unit(project):
    return Counter(Counter(unit for units in held(project).values() for unit in units).values())


@given(st.integers(1, 40), st.integers(1, 12), st.integers(2, 9), st.integers(1, 4), st.integers(0, 99))
def test_loads_differ_by_one_at_most_and_no_one_gets_a_unit_twice(items, systems, count, overlap, seed):
    people, overlap = [f"p{n}" for n in range(count)], min(overlap, count)
    needs = [
        Need(f"{i}/{s}", str(i), overlap, Eligible(frozenset(people))) for i in range(items) for s in range(systems)
    ]
    given_out = allocate(needs, people, seed)
    loads = [len(units) for units in given_out.values()]
    assert max(loads) - min(loads) <= 1
    assert all(len(set(units)) == len(units) for units in given_out.values())
    assert set(Counter(unit for units in given_out.values() for unit in units).values()) == {overlap}


@pytest.mark.parametrize(
    ("items", "systems", "count", "overlap"), [(453, 12, 12, 2), (40, 5, 6, 2), (4, 20, 5, 3), (600, 12, 60, 3)]
)
def test_every_two_people_share_at_least_half_of_an_even_share(items, systems, count, overlap):
    people = [f"p{n}" for n in range(count)]
    needs = [
        Need(f"{i}/{s}", str(i), overlap, Eligible(frozenset(people))) for i in range(items) for s in range(systems)
    ]
    shared = [len({*a} & {*b}) for a, b in combinations(allocate(needs, people, 0).values(), 2)]
    assert min(shared) >= sum(shared) / len(shared) / 2


@given(st.lists(st.sets(st.integers(0, 12)), max_size=6))
def test_the_least_that_two_people_share_is_the_smallest_of_all_intersections(held):
    expected = min((len(a & b) for a, b in combinations(filter(None, held), 2)), default=None)
    assert least_shared({str(name): list(map(str, units)) for name, units in enumerate(held)}) == expected


@given(st.lists(st.tuples(st.sets(st.sampled_from("abcde"), max_size=2), st.sets(st.sampled_from("abcde")))))
def test_evening_out_loses_no_unit_and_stops_only_when_none_may_move(units):
    eligible = {str(unit): Eligible(frozenset(may), frozenset(may & have)) for unit, (have, may) in enumerate(units)}
    before = {name: [str(unit) for unit, (have, _) in enumerate(units) if name in have] for name in "abcde"}
    after = {name: list(own) for name, own in before.items()}
    even_out(after, eligible)
    assert Counter(chain(*after.values())) == Counter(chain(*before.values()))
    for name, own in after.items():
        assert len(set(own)) == len(own)
        assert all(eligible[unit].admits(name) or unit in before[name] for unit in own)
        lighter = [other for other in after if len(after[other]) < len(own) - 1]
        assert not [
            unit for unit in own for other in lighter if eligible[unit].admits(other) and unit not in after[other]
        ]


def test_the_same_seed_gives_the_same_assignment_in_any_project(make_team):
    teams = [make_team(items=12) for _ in range(3)]
    for each, seed in zip(teams, (7, 7, 8), strict=True):
        assign(each.project, AssignOptions(names=("a", "b", "c"), seed=seed))
    assert held(teams[0].project) == held(teams[1].project) != held(teams[2].project)


def test_overlap_can_cover_only_a_share_of_the_items(make_team):
    team = make_team(items=20)
    team.assign("a", "b", "c", overlap=3, overlap_share=0.25)
    assert people_per_unit(team.project) == {3: 15, 1: 45}


def test_people_get_only_their_categories_and_a_shortage_is_said(team):
    add_people(team.project, ["lawyer"], categories=["law"])
    result = team.assign("lawyer", "anyone")
    assert {ledger(team.project).row(unit).category for unit in held(team.project)["lawyer"]} == {"Law"}
    assert result.loads == {"anyone": 18, "lawyer": 9}
    assert "9 answers" in result.warnings[0]


def test_assigning_again_covers_only_new_answers(team):
    team.assign("a", "b")
    with pytest.raises(AnnotatorError, match="already has enough"):
        team.assign("a", "b")
    add_answers(team.project, 2, start=6)
    assert team.assign("a", "b").loads == {"a": 6, "b": 6}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"names": ["a"], "overlap": 2}, "needs as many people"),
        ({"names": ["a"], "overlap": 0}, "at least 1"),
        ({"names": ["a"], "overlap_share": 2}, "A share"),
        ({"names": ["a"], "categories": ["Art"]}, "Law, Maths"),
        ({"names": ["a"], "systems": ["nobody"]}, "No system"),
        ({"names": ["a"], "stage": "pilot"}, "two people"),
        ({"names": ["a", "voter-0123abcd"]}, "pseudonym"),
        ({"names": ["a", "b\x00"]}, "cannot be a name"),
        ({"names": ["a"], "voters": "crowd"}, "compare pairs"),
        ({"names": ["a"], "random_share": 0.5, "categories": ["Law"]}, "from all items"),
        ({}, "at least one annotator"),
    ],
)
def test_a_bad_request_is_explained_and_changes_nothing(team, options, cause):
    before = state_of(team.project)
    with pytest.raises(AnnotatorError, match=cause):
        assign(team.project, AssignOptions(**options))
    assert state_of(team.project) == before


def test_a_preview_matches_the_assignment_and_changes_nothing(team):
    before, options = state_of(team.project), AssignOptions(names=("a", "b", "c"))
    preview = preview_assignment(team.project, options)
    assert state_of(team.project) == before
    assert assign(team.project, options) == preview


def test_a_random_share_takes_whole_items_and_records_the_draw(make_team):
    team = make_team(items=20)
    team.assign("a", random_share=0.2)
    [batch], book = ledger(team.project).batches.values(), ledger(team.project)
    assert Counter(book.row(unit).item for unit in held(team.project)["a"]) == dict.fromkeys(batch.sampled_items, 3)
    assert len(batch.sampled_items) == 4


def test_a_pilot_gives_everyone_one_answer_from_each_of_many_items(make_team):
    team = make_team(items=30)
    team.assign("a", "b", "c", stage="pilot")
    first, *others = held(team.project, "pilot").values()
    rows = [ledger(team.project).row(unit) for unit in first]
    assert others == [first, first]
    assert len({row.item for row in rows}) == 24
    assert set(Counter(row.system for row in rows).values()) == {8}


def test_production_after_a_poor_pilot_needs_a_reason_which_is_kept(make_team):
    team = make_team(items=24)
    team.assign("a", "b", stage="pilot")
    team.work("a", "b", accuracy=0.4)
    assert [step.action for step in status(team.project).steps] == ["align", "assign_pilot"]
    with pytest.raises(ReasonNeeded, match="below the threshold"):
        team.assign("a", "b")
    settled = disputes(team.project)[0].unit
    decide(team.project, settled, scores(2), reason="Agreed")
    team.assign("a", "b", reason="The deadline")
    assert list(ledger(team.project).batches.values())[-1].reason == "The deadline"
    assert len(held(team.project)["a"]) == 71
    assert settled not in held(team.project)["a"]


def test_a_second_pilot_takes_other_answers_and_opens_production(make_team):
    team = make_team(items=24)
    team.assign("a", "b", stage="pilot")
    team.work("a", "b", accuracy=0.4)
    team.assign("a", "b", stage="pilot")
    team.work("a", "b")
    assert len(set(held(team.project, "pilot")["a"])) == 48
    assert latest_pilot(team.project).agreement.met
    assert team.assign("a", "b").units == 72


def test_removing_a_person_keeps_their_work_and_moves_the_rest(team):
    team.assign("a", "b", "c")
    team.work("a", limit=5)
    assert sum(remove_person(team.project, "a").changes.values()) == 0
    assert len(held(team.project)["a"]) == 5
    assert people_per_unit(team.project) == {2: 18}
    team.pack()
    assert team.session("a").step == "done"


def test_work_done_offline_is_kept_although_it_was_reassigned(team):
    team.assign("a", "b", "c")
    offline = team.session("a")
    done = rate(offline, 2)
    remove_person(team.project, "a")
    team.pack()
    after = team.session("a")
    assert [row.id for row in after.file.tasks.rows()] == [done]
    assert team.send(after).added["ratings"] == 1


def test_a_skipped_answer_goes_to_someone_who_has_not_had_it(team):
    team.assign("a", "b", "c")
    session = team.session("a")
    session.skip(session.next_open(), "Not my field", Draft())
    team.send(session)
    assert "reassign" in [step.action for step in status(team.project).steps]
    assert list(reassign(team.project).changes.values()) == [1]
    assert people_per_unit(team.project) == {2: 17, 3: 1}
    assert reassign(team.project).changes == {}


def test_the_places_of_someone_left_out_are_filled_or_counted_as_open(team):
    team.assign("a", "b")
    team.work("a")
    set_excluded(team.project, "a", True, "Careless")
    assert reassign(team.project).uncovered == 18
    assert reassign(team.project, to=["c"]).changes == {"c": 18}


def test_a_newcomer_gets_an_even_share_of_the_unfinished_work(make_team):
    team = make_team(items=20)
    team.assign("a", "b", overlap=1)
    team.work("a", limit=12)
    reassign(team.project, to=["new"], even=True)
    assert {each.name: each.left for each in members(team.project)} == {"a": 16, "b": 16, "new": 16}
    assert people_per_unit(team.project) == {1: 60}


def test_one_more_person_is_asked_about_the_disputed_answers_alone(team):
    team.assign("a", "b", "c")
    team.work("a", "b", "c", accuracy=0.9)
    units = undecided_units(team.project, "rating")
    assert 0 < len(units) < 18
    assert sum(ask_one_more(team.project, units).loads.values()) == len(units)
    assert people_per_unit(team.project) == {3: len(units), 2: 18 - len(units)}
