"""Typing a code, revoking one, and what the lead then sees and decides."""

import math
import random
import re
import shutil
import sys
import time

import pytest

from annotator.domain.codes import plain_code, spell_code
from annotator.errors import AnnotatorError, CodeError
from annotator.workflow.annotate.send_returns import exchange, has_unreturned_work, write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.history.listing import project_history
from annotator.workflow.project.arena_policy import set_system
from annotator.workflow.project.codes import code_of, renew_code
from annotator.workflow.project.people import add_people
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.computers import computers_of
from annotator.workflow.team.merge_returns import accept_waiting, merge, sync
from annotator.workflow.team.pack_needs import needing_packs
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.renaming import rename
from annotator.workflow.team.waiting import refuse_waiting, waiting_work
from tests.team.support import SYSTEMS, counted, rate, state_of, truth


@pytest.fixture
def on(team, monkeypatch):
    """`on("laptop")` makes that the computer at which everything is now done."""
    return lambda computer: monkeypatch.setenv("ANNOTATOR_HOME", str(team.folder / f"home of {computer}"))


@pytest.fixture
def leaked(team, on):
    """Ann has returned one rating. Then her code, which a thief has used, is revoked."""
    team.assign("ann", "bob")
    on("thief")
    team.thief = team.session("ann", "thief")
    on("laptop")
    rate(ann := team.session("ann"), 2)
    team.send(ann)
    team.ann, team.before, team.old_code = ann, team.copy("before"), code_of(team.project, "ann")
    team.new_code = renew_code(team.project, "ann")
    return team


def stolen_return(team, on, score=1):
    on("thief")
    rate(team.thief, score, team.thief.rows()[-1].id)
    path = write_own_return(team.thief.file, team.folder / "loot")
    on("laptop")
    return path


def test_a_code_is_short_and_holds_over_80_bits_in_symbols_that_do_not_look_alike():
    codes = [spell_code(random.Random(seed).randbytes(32)) for seed in range(600)]
    assert all(re.fullmatch(r"\w{4}(-\w{4}){4}", code) for code in codes)
    assert all(plain_code(code) == code.replace("-", "") for code in codes)
    assert sum(math.log2(len(set(column))) for column in zip(*map(plain_code, codes), strict=True)) > 96


def test_a_code_is_the_same_in_every_copy_and_differs_by_person_and_project(team, make_team):
    other = make_team()
    for each in (team, other):
        each.assign("ann", "bob")
    assert len({code_of(each.project, name) for each in (team, other) for name in ("ann", "bob")}) == 4
    assert code_of(team.copy(), "ann") == code_of(team.project, "ann")


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", ""),
        lambda code: code.translate(str.maketrans("012568V", "oIzSGBu")),
        lambda code: code.translate(str.maketrans("01", "Ol")),
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code) + "。",
    ],
)
def test_a_code_forgives_how_it_is_typed(typed):
    assert plain_code(typed("0125-68VA-CDEF-HJKM-NPQR")) == "012568VACDEFHJKMNPQR"


def test_a_code_is_typed_once_on_each_computer(team, cli, on):
    team.assign("ann", categories=["Law"])
    code = cli("people", "code", team.project.path, "ann", "--json").json["code"]
    assert cli("people", "code", team.project.path, "ann").out == f"{code}\n"
    wrong = cli("unlock", team.packs["ann"], "--code", code[:-1])
    assert (wrong.code, "not the code" in wrong.err, "damage" in wrong.err) == (1, True, False)
    assert cli("unlock", team.packs["ann"], "--code", code.lower(), "--json").json == {"annotator": "ann", "tasks": 9}
    team.assign("ann", categories=["Maths"])
    with Session.open(team.packs["ann"]) as session:
        assert session.count() == 18
    on("another")
    with pytest.raises(CodeError, match="needs the code"):
        Session.open(team.packs["ann"])


@pytest.mark.skipif(sys.platform == "win32", reason="there, the user's data folder is already theirs alone")
def test_other_accounts_on_the_computer_cannot_read_the_key(team):
    team.assign("ann")
    with Session.open(team.packs["ann"], code=code_of(team.project, "ann")) as session:
        assert session.file.path.parent.stat().st_mode & 0o077 == 0


def test_a_half_copied_pack_is_called_damaged_and_not_a_wrong_code(team, cli):
    team.assign("ann")
    team.packs["ann"].write_bytes(team.packs["ann"].read_bytes()[:-40])
    assert "damaged" in cli("unlock", team.packs["ann"], "--code", code_of(team.project, "ann")).err


def test_no_code_is_given_for_someone_unknown_or_printed_with_the_packs(team, cli):
    team.assign("ann")
    for name in ("nobody", ""):
        assert "No one in this project" in cli("people", "code", team.project.path, name, "--new").err
    for flags in ([], ["--json"]):
        said = cli("pack", team.project.path, team.shared, *flags)
        assert code_of(team.project, "ann") not in said.out + said.err


def test_each_new_code_is_random(team):
    team.assign("ann")
    assert len({code_of(team.project, "ann"), renew_code(team.copy(), "ann"), renew_code(team.project, "ann")}) == 3


def test_a_new_pack_opens_only_with_the_new_code_and_the_old_ones_leave_the_folder(leaked):
    assert needing_packs(leaked.project) == ["ann"]
    bobs, moved = leaked.packs["bob"], shutil.copy(leaked.packs["ann"], leaked.shared / "bob")
    [new] = write_packs(leaked.project, leaked.shared, ["ann"]).written
    assert set(leaked.shared.rglob("*.annopack")) == {new.path, bobs}, moved
    for code in (None, leaked.old_code):
        with pytest.raises(CodeError):
            Session.open(new.path, folder=leaked.folder / "thief", code=code)


def test_work_under_a_revoked_code_waits_and_merged_work_stays(leaked, on):
    report = merge(leaked.project, [stolen_return(leaked, on)])
    assert (report.changed, report.files[0].waiting) == (False, {"ratings": 1})
    assert "waits for your decision" in report.warnings[0]
    assert list(counted(leaked.project)["score"]) == [2]


def test_the_lead_accepts_one_computers_work_and_refuses_anothers(leaked, on, cli):
    rate(leaked.ann, 3)
    returns = [stolen_return(leaked, on), write_own_return(leaked.ann.file, leaked.folder / "mail")]
    merge(leaked.project, returns)
    path = leaked.project.path
    assert cli("status", path, "--json").json["next"][0]["action"] == "decide_on_waiting"
    ids = {each["known_computer"]: each["id"] for each in cli("waiting", path, "--json").json["waiting"]}
    assert cli("waiting", path, "--accept", ids[True], "--json").json["merged"]["added"]["ratings"] == 1
    assert "Refused" in cli("waiting", path, "--refuse", ids[False]).out
    assert not merge(leaked.project, returns).warnings
    assert sorted(counted(leaked.project)["score"]) == [2, 3]
    assert "decide_on_waiting" not in cli("status", path, "--json").out
    assert code_of(leaked.project, "ann") == leaked.new_code
    rate(leaked.ann, 3)
    assert leaked.send(leaked.ann).files[0].waiting == {"ratings": 1}


def test_refused_work_is_kept_and_can_still_be_accepted(leaked, on):
    merge(leaked.project, [path := stolen_return(leaked, on)])
    path.unlink()
    refuse_waiting(leaked.project, waiting_work(leaked.project)[0].id)
    assert accept_waiting(leaked.project, waiting_work(leaked.project)[0].id).added["ratings"] == 1
    assert waiting_work(leaked.project) == []


def test_the_lead_accepts_only_what_they_were_shown(leaked, on):
    merge(leaked.project, [stolen_return(leaked, on)])
    [shown] = waiting_work(leaked.project)
    merge(leaked.project, [stolen_return(leaked, on, 3)])
    with pytest.raises(AnnotatorError, match="more has arrived"):
        accept_waiting(leaked.project, shown.id)


def test_a_preview_puts_nothing_on_the_waiting_list(leaked, on):
    assert merge(leaked.project, [stolen_return(leaked, on)], keep=False).files[0].waiting
    assert waiting_work(leaked.project) == []


def test_their_own_waiting_work_merges_by_itself_once_they_type_the_new_code(leaked):
    file = leaked.ann.file
    for side in (file, leaked.project):
        choose_shared_folder(side, leaked.shared)
    rate(leaked.ann, 3)
    leaked.pack()
    assert exchange(file.path).locked == leaked.packs["ann"]
    assert sync(leaked.project).files[0].waiting == {"ratings": 1}
    Session.open(leaked.packs["ann"], folder=file.path.parent, code=leaked.new_code).close()
    assert has_unreturned_work(file)
    assert exchange(file.path).locked is None
    assert (sync(leaked.project).added["ratings"], waiting_work(leaked.project)) == (1, [])
    assert len(list(leaked.shared.rglob("*.annoreturn"))) == 1


def test_a_later_pack_from_a_copy_that_missed_the_revocation_does_not_bring_the_old_code_back(leaked):
    leaked.pack()
    ann = leaked.session("ann")
    [stale] = write_packs(leaked.before, leaked.folder / "manager", ["ann"]).written
    Session.open(stale.path, folder=ann.file.path.parent).close()
    rate(ann, 3)
    assert leaked.send(ann).added["ratings"] == 1


def test_no_merge_of_copies_revives_a_code(leaked, on):
    merge(leaked.project, [leaked.before.path])
    merge(leaked.before, [leaked.project.path])
    stolen = stolen_return(leaked, on)
    for copy in (leaked.project, leaked.before):
        assert (code_of(copy, "ann"), merge(copy, [stolen]).changed) == (leaked.new_code, False)
    assert state_of(leaked.before) == state_of(leaked.project)


def test_two_copies_that_each_make_a_new_code_agree_on_the_later(leaked, monkeypatch):
    renew_code(leaked.project, "ann")
    later = time.time() + 60
    monkeypatch.setattr("annotator.workflow.project.codes.time.time", lambda: later)
    latest = renew_code(leaked.before, "ann")
    merge(leaked.project, [leaked.before.path])
    assert code_of(leaked.project, "ann") == latest


def test_a_clock_that_is_set_back_still_revokes(leaked, monkeypatch):
    monkeypatch.setattr("annotator.workflow.project.codes.time.time", lambda: 5.0)
    assert renew_code(leaked.project, "ann") not in (leaked.old_code, leaked.new_code)


def test_a_copy_that_missed_a_revocation_learns_of_it_from_the_first_return(leaked, on):
    leaked.pack()
    rate(ann := leaked.session("ann"), 3)
    # The stolen return comes first, and must not slip in before the one that tells of the new code.
    returns = [stolen_return(leaked, on), write_own_return(ann.file, leaked.folder / "mail")]
    assert [each.added for each in merge(leaked.before, returns).files] == [{}, {"ratings": 1}]
    assert code_of(leaked.before, "ann") == leaked.new_code


def test_no_undo_revives_a_code(leaked, on):
    leaked.pack()
    project = leaked.project
    with project.action():
        code = renew_code(project, "ann")
        add_people(project, ["cy"])
    project.set_undone([each.id for each in project_history(project) if each.id])
    assert (code_of(project, "ann"), merge(project, [stolen_return(leaked, on)]).changed) == (code, False)


def test_codes_packs_and_returns_outlive_a_rename(leaked, on):
    leaked.pack()
    rename(leaked.project, "person", "ann", "Anna")
    assert code_of(leaked.project, "Anna") == leaked.new_code
    rate(ann := leaked.session("ann"), 3)
    assert [(each.annotator, each.added) for each in leaked.send(ann).files] == [("Anna", {"ratings": 1})]
    leaked.pack()
    Session.open(leaked.packs["Anna"], folder=ann.file.path.parent).close()
    merge(leaked.project, [stolen_return(leaked, on)])
    assert [each.annotator for each in waiting_work(leaked.project)] == ["Anna"]


def test_someone_who_takes_a_name_that_was_given_up_does_not_get_its_code(team):
    team.assign("ann", "bob")
    code = code_of(team.project, "ann")
    rename(team.project, "person", "ann", "Anna")
    rename(team.project, "person", "bob", "ann")
    assert code_of(team.project, "ann") != code == code_of(team.project, "Anna")


def test_the_lead_is_told_once_when_work_starts_to_come_from_another_computer(team, on, cli):
    team.assign("ann")
    on("laptop")
    rate(ann := team.session("ann"), 2)
    assert team.send(ann).warnings == ()
    on("desktop")
    with Session.open(shutil.copy(ann.file.path, team.folder / "copied.annowork")) as copied:
        rate(copied, 2)
        assert "ann's work has started to come from another computer" in team.send(copied).warnings[0]
        rate(copied, 2)
        assert team.send(copied).warnings == ()
    assert cli("people", "computers", team.project.path, "--json").json["people"] == {"ann": 2}


def test_the_lead_sees_how_many_voters_came_from_one_computer(team, on):
    team.assign(mode="vote", voters="public")
    manager, voters = team.copy(), []
    for computer in ("home", "kiosk", "kiosk", "kiosk"):
        on(computer)
        SimulatedAnnotator(truth).work(session := team.session("", computer, as_guest=True), 2)
        voters.append(session.annotator)
        report = team.send(session)
    assert report.warnings == ("3 of the 4 public voters came from one computer.",)
    merge(manager, [team.project.path])
    assert computers_of(manager).voters == [sorted(voters[1:]), voters[:1]]


def test_the_lead_is_told_first_that_an_open_pack_is_public_and_which_systems_are_unreleased(team, cli):
    path = team.project.path
    set_system(team.project, SYSTEMS[1], release="unreleased")
    planned = cli("assign", path, "--pairwise", "--voters", "public", "--dry-run", "--json")
    [warning] = planned.json["warnings"]
    assert ("needs no code" in warning, [each in warning for each in SYSTEMS]) == (True, [False, True, False])
    team.assign("ann")
    assert warning not in cli("pack", path, team.shared).err
    assert warning in cli("assign", path, "--pairwise", "--voters", "public").err
    packed = cli("pack", path, team.shared, "--json")
    assert (packed.err.count(warning), warning in packed.json["warnings"]) == (1, True)


def test_revoking_the_code_of_two_who_were_joined_covers_the_packs_of_both(team):
    team.assign("ann", "anne")
    sessions = [team.session(name) for name in ("ann", "anne")]
    rename(team.project, "person", "anne", "ann")
    team.pack()
    rate(sessions[1], 2)
    assert (team.send(sessions[1]).changed, team.packs["anne"].exists()) == (True, True)
    renew_code(team.project, "ann")
    team.pack()
    assert list(team.shared.rglob("*.annopack")) == [team.packs["ann"]]
    for session in sessions:
        rate(session, 3)
        assert team.send(session).files[0].waiting == {"ratings": 1}
