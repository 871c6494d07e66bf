import random
import shutil
from collections import Counter
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from annotator.domain.work import ANNOTATOR_RECORDS
from annotator.errors import AnnotatorError
from annotator.formats.exchange.event_table import EventTable
from annotator.formats.exchange.returns import ReturnedWork
from annotator.store.backups import backups_of
from annotator.store.project import Project
from annotator.workflow.agreement.merged_labels import merged_labels
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.overview import status
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.people import set_excluded
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.conflicts import conflicts, set_aside, settle
from annotator.workflow.team.merge_report import merge_history
from annotator.workflow.team.merge_returns import merge, sync
from tests.team.sealed import write_odd_return
from tests.team.support import Draft, Team, add_answers, counted, rate, scores, state_of, truth

STEPS = st.tuples(
    st.sampled_from(["rate", "rate", "rate", "undo", "flag", "copy", "reopen", "return", "return", "round trip"]),
    st.integers(0, 99),
    st.integers(0, 3),
    st.integers(1, 3),
)


@settings(max_examples=12)
@given(st.lists(STEPS, min_size=10, max_size=30), st.integers(0, 999))
def test_every_order_of_merging_gives_the_same_project_with_no_event_lost(tmp_path_factory, steps, seed):
    chance = random.Random(seed)
    with closing(Team(tmp_path_factory.mktemp("merge"), items=2)) as team:
        team.assign("ann", "bob")
        untouched = [team.copy(f"copy{n}") for n in range(3)]
        machines, returns = [("ann", "m0"), ("ann", "m1"), ("bob", "m2")], []
        sessions = [team.session(*each) for each in machines]

        def send(session):
            returns.append(write_own_return(session.file, team.folder / f"mail{len(returns)}"))

        for action, which, task, score in steps:
            session = sessions[index := which % len(sessions)]
            session.file.events.clock = lambda: chance.uniform(0, 4e9)
            id = session.file.tasks.rows()[task].id
            if action == "rate":
                rate(session, score, id)
            elif action == "undo":
                session.undo()
            elif action == "flag":
                session.flag(id, score > 1, str(score))
            elif action == "copy":
                machines.append((machines[index][0], f"m{len(machines)}"))
                shutil.copytree(session.file.path.parent, team.folder / machines[-1][1])
                sessions.append(team.session(*machines[-1]))
            elif action == "return":
                send(session)
            else:
                if action == "round trip":
                    team.send(session)
                    team.pack()
                sessions[index] = team.session(*machines[index])
        earlier = list(returns)
        for session in sessions:
            send(session)
        newest = returns[len(earlier) :]
        for project in untouched:
            arriving = [*newest, *chance.choices(returns, k=chance.randrange(6))]
            chance.shuffle(arriving)
            for path in arriving:
                merge(project, [path])
        assert state_of(untouched[0]) == state_of(untouched[1]) == state_of(untouched[2])
        written = {event for session in sessions for event in session.file.events.of(session.annotator)}
        assert {each for name in ("ann", "bob") for each in untouched[0].events.of(name, ANNOTATOR_RECORDS)} == written
        merge(team.project, [untouched[0].path])
        merge(untouched[1], [team.project.path])
        assert state_of(team.project) == state_of(untouched[1])


def test_a_return_merged_twice_or_after_a_newer_one_changes_nothing(team):
    team.assign("ann")
    session = team.session("ann")
    id = rate(session, 1)
    older = write_own_return(session.file, team.folder / "first")
    rate(session, 3, id)
    newer = write_own_return(session.file, team.folder / "second")
    assert merge(team.project, [newer]).files[0].summary.startswith("1 rating, 1 edit")
    before = team.project.path.read_bytes()
    assert not merge(team.project, [newer, older]).changed
    assert team.project.path.read_bytes() == before
    assert list(counted(team.project)["score"]) == [3]
    assert len(merge_history(team.project)) == 1


def test_an_answer_rated_twice_by_one_person_still_needs_a_second(team):
    team.assign("ann", "bob")
    for machine in ("laptop", "desktop"):
        rate(session := team.session("ann", machine), 2)
        team.send(session)
    labels = merged_labels(project_dataset(team.project)).rows
    assert len(counted(team.project)) == 1
    assert list(labels.loc[labels["raters"] == 1, "under_labelled"]) == [True] * 5


def test_a_preview_shows_what_a_merge_adds_and_changes_nothing(team):
    team.assign("ann")
    rate(session := team.session("ann"), 2)
    path, before = write_own_return(session.file, team.shared), state_of(team.project)
    preview = merge(team.project, [path], keep=False)
    assert (state_of(team.project), merge_history(team.project)) == (before, [])
    assert preview == merge(team.project, [path])


def test_a_conflicted_copy_is_harmless_and_a_half_copied_file_is_named_and_retried(team):
    team.assign("ann", "bob")
    paths = []
    for name in ("ann", "bob"):
        rate(session := team.session(name), 2)
        paths.append(write_own_return(session.file, team.shared / name))
    shutil.copy(paths[0], paths[0].with_name("x (conflicted copy).annoreturn"))
    whole = paths[1].read_bytes()
    paths[1].write_bytes(whole[: len(whole) // 2])
    choose_shared_folder(team.project, team.shared)
    for _ in range(2):
        [refusal] = sync(team.project).refused
        assert paths[1].name in refusal
        assert list(counted(team.project)["annotator"]) == ["ann"]
    paths[1].write_bytes(whole)
    assert [each.annotator for each in sync(team.project).files] == ["bob"]
    assert sync(team.project).files == ()


def test_one_bad_file_among_those_named_stops_the_whole_merge(team, make_team):
    team.assign("ann")
    other = make_team()
    other.assign("ann")
    paths = []
    for each in (team, other):
        rate(session := each.session("ann"), 2)
        paths.append(write_own_return(session.file, each.shared))
    before = state_of(team.project)
    for bad, cause in (
        (paths[1], "another project"),
        (other.project.path, "another project"),
        (team.packs["ann"], "a pack"),
    ):
        with pytest.raises(AnnotatorError, match=f"{bad.name}.*{cause}"):
            merge(team.project, [paths[0], bad])
    assert state_of(team.project) == before


def rewritten(team, session, name, change, key=None):
    """A return that is signed with the annotator's key but that our own writer would never make."""
    events = [change(event) for event in session.file.events.of(session.annotator, ["response"])]
    work = ReturnedWork(
        events=EventTable.of(events), documents=session.file.document_texts(session.file.document_ids())
    )
    return write_odd_return(team.folder / "odd.annoreturn", session.header, name, work.to_json().encode())


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("bob", lambda event: event, "not written from a pack for bob"),
        ("voter-00000000", lambda event: event, "not written from a pack"),
        ("ann", lambda event: event._replace(body=event.body.replace('"logic":2', '"logic":4')), "off the 1–3 scale"),
        ("ann", lambda event: event._replace(body='{"verdict":"a"}'), "a pair takes a verdict"),
        ("ann", lambda event: event._replace(subject="x"), "about no task"),
        ("ann", lambda event: event._replace(body="["), "cannot be used"),
    ],
)
def test_a_misattributed_or_impossible_return_is_refused_whole(team, name, change, cause):
    team.assign("ann", "bob")
    rate(session := team.session("ann"), 2)
    with pytest.raises(AnnotatorError, match=cause):
        merge(team.project, [rewritten(team, session, name, change)])
    assert counted(team.project).empty


def test_a_return_from_an_open_pack_cannot_carry_a_named_annotators_work(team):
    team.assign("ann")
    team.assign(mode="vote", voters="public")
    SimulatedAnnotator(truth).work(session := team.session(""))
    with pytest.raises(AnnotatorError, match="not written from a pack for ann"):
        merge(team.project, [rewritten(team, session, "ann", lambda event: event)])


def test_the_same_id_with_other_content_is_set_aside_and_reported(team):
    team.assign("ann")
    rate(session := team.session("ann"), 2)
    good = write_own_return(session.file, team.shared)
    odd = rewritten(team, session, "ann", lambda event: event._replace(body=event.body.replace(":2", ":1")))
    twin = team.copy()
    assert "has the id of another" in merge(team.project, [good, odd]).warnings[0]
    merge(twin, [odd, good])
    assert state_of(twin) == state_of(team.project)
    assert len(set_aside(team.project)) == 1


def test_edits_on_two_machines_are_shown_and_settled_and_the_outcome_goes_back(team):
    team.assign("ann")
    sessions = [team.session("ann", machine) for machine in ("laptop", "desktop")]
    for session, score in zip(sessions, (1, 3), strict=True):
        id = rate(session, score)
        report = team.send(session)
    [conflict] = conflicts(team.project)
    loser = next(choice for choice in conflict.choices if not choice.in_force)
    assert (report.conflicts, conflict.who, status(team.project).steps[0].action) == (1, "ann", "settle_conflicts")
    settle(team.project, conflict.id, loser.id)
    [score] = counted(team.project)["score"]
    assert loser.text.startswith(f"Correctness {score:g}")
    team.pack()
    for machine in ("laptop", "desktop"):
        session = team.session("ann", machine)
        assert session.view(id).draft.scores == scores(score)
        assert team.send(session).conflicts == 0


def test_leaving_someone_out_can_be_undone(team):
    team.assign("ann", "bob")
    team.work("ann", "bob")
    set_excluded(team.project, "bob", True, "Too fast")
    assert set(counted(team.project)["annotator"]) == {"ann"}
    set_excluded(team.project, "bob", False)
    assert Counter(counted(team.project)["annotator"]) == {"ann": 18, "bob": 18}


def test_a_lost_laptop_recovers_qualification_and_work_from_a_fresh_pack(make_team):
    team = make_team(calibration="starter-en")
    team.assign("ann")
    assert team.work("ann", limit=7).qualified == ("ann",)
    team.pack()
    session = team.session("ann", "new laptop")
    assert (session.step, session.count(("done",))) == ("work", 7)
    rate(session, 1, session.file.tasks.rows()[0].id)
    report = team.send(session)
    assert (report.added["edits"], report.conflicts, len(counted(team.project))) == (1, 0, 7)


def test_returns_merge_whole_into_a_project_restored_from_before_the_packs(make_team):
    team = make_team(calibration="starter-en")
    empty = backups_of(team.project.path)[-1].path
    rubric = current_rubric(team.project)
    revise_rubric(team.project, rubric.model_copy(update={"guidelines": "Newer words"}), changes_meaning=False)
    team.assign("ann", "bob")
    team.work("ann", "bob")
    expected = counted(team.project)[["item", "system", "annotator", "score"]]
    team.project.close()
    Project.restore(team.project.path, empty)
    team.project = Project.open(team.project.path)
    report = merge(team.project, [team.shared])
    assert (report.qualified, "36 responses" in report.warnings[0]) == (("ann", "bob"), True)
    add_answers(team.project, 6)
    assert counted(team.project)[expected.columns].equals(expected)
    team.pack()
    assert team.session("ann", "new laptop").count(("done",)) == 18


def test_a_draft_never_travels(team):
    team.assign("ann")
    session = team.session("ann")
    session.save_draft(session.next_open(), Draft(scores=scores(1)))
    assert team.send(session).added["ratings"] == 0
