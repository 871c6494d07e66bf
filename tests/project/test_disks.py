import errno
import multiprocessing
import os
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from annotator.errors import DamagedFileError, NewerFormatError, SaveError
from annotator.store import backups, database
from annotator.store.project import Project
from annotator.store.work_file import WorkFile
from annotator.workflow.annotate.send_returns import exchange, write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.packs import write_packs
from benchmarks.kills import campaign
from tests.team.support import Draft, rate, scores, state_of, truth


def fill_disk(store, full=True):
    """SQLite then fails to grow the file with the error that a full disk gives."""
    store.db.execute(f"PRAGMA max_page_count = {1 if full else 10**9}")


def test_kills_at_random_moments_lose_nothing_acknowledged():
    # In a process of its own, since it forks and this one has threads.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        outcomes = pool.submit(campaign, 12).result()
    assert (outcomes["interrupted"], outcomes["lost"], outcomes["unopenable"]) == (12, 0, 0)


def test_on_a_full_disk_a_score_is_refused_and_the_session_stays_on_the_answer(team):
    session = team.session("ann")
    session.visit(id := session.next_open())
    draft = Draft(scores=scores(2), comment="long " * 3000)
    fill_disk(session.file)
    with pytest.raises(SaveError, match="disk is full"):
        session.submit(id, draft)
    assert (session.current(), session.count(("done",)), session.can_undo) == (id, 0, False)
    fill_disk(session.file, False)
    session.submit(id, draft)
    assert team.session("ann").view(id).response.scores == scores(2)


def test_on_a_full_disk_a_merge_changes_nothing_and_works_later(team):
    for name in ("ann", "bob"):
        SimulatedAnnotator(truth).work(session := team.session(name))
        write_own_return(session.file, team.shared / name)
    before = state_of(team.project)
    fill_disk(team.project)
    with pytest.raises(SaveError, match="disk is full"):
        merge(team.project, [team.shared])
    assert state_of(team.project) == before
    fill_disk(team.project, False)
    assert merge(team.project, [team.shared]).added["ratings"] == 36


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_return_or_pack_that_cannot_be_written_says_so_and_leaves_the_older_one(team, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    session = team.session("ann")
    write_own_return(session.file, team.shared / "ann")
    rate(session, 2)
    before = sorted(team.shared.rglob("*"))
    monkeypatch.setattr(os, "fsync", refuse)
    for write in (
        lambda: write_own_return(session.file, team.shared / "ann"),
        lambda: write_packs(team.project, team.shared),
    ):
        with pytest.raises(SaveError, match=os.strerror(code)):
            write()
    assert sorted(team.shared.rglob("*")) == before


def test_a_project_in_a_read_only_place_can_be_read_and_says_why_it_cannot_be_changed(team, monkeypatch, cli):
    connect = sqlite3.connect
    # Permissions do not bind an administrator, so the file is opened as SQLite opens one that it may not write.
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **options: connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
    )
    assert cli("status", team.project.path, "--json").json["answers"] == 18
    result = cli("settings", team.project.path, "--title", "New")
    assert (result.code, "read-only" in result.err) == (1, True)


def test_a_work_file_opened_twice_keeps_the_work_of_both_with_no_conflict(team):
    first, second = team.session("ann"), team.session("ann")
    id = rate(first, 1)
    assert second.is_stale
    rate(second, 3, id)
    rate(second, 2)
    report = team.send(first)
    assert (report.added["ratings"], report.added["edits"], report.conflicts) == (2, 1, 0)
    assert first.view(id).draft.scores == scores(3)


def test_the_command_line_and_an_open_project_see_each_others_changes(team, cli):
    assert team.project.cached(lambda project: project.settings).title == ""
    assert cli("settings", team.project.path, "--title", "From the terminal").code == 0
    assert change_settings(team.project, threshold=0.7).title == "From the terminal"
    assert cli("settings", team.project.path, "--json").json["threshold"] == 0.7


def test_a_project_that_another_program_keeps_busy_says_so(team, cli, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with team.project.transaction():
        result = cli("settings", team.project.path, "--title", "New")
    assert (result.code, "another program is using it" in result.err) == (1, True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + bytes(len(data) - 8192),
        bytes.upper,
    ],
)
def test_a_damaged_project_never_opens_as_empty_and_a_backup_brings_it_back(team, cli, spoil):
    path, before = team.project.path, state_of(team.project)
    team.project.close()
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    result = cli("status", path)
    assert (result.code, "damaged" in result.err, "--restore" in result.err) == (1, True, True)
    assert path.read_bytes() == spoilt
    assert cli("backups", path, "--restore", 1, "--json").json["replaced"]
    with Project.open(path) as project:
        assert state_of(project) == before


def test_a_damaged_work_file_is_not_replaced_by_an_empty_one(team):
    session = team.session("ann")
    rate(session, 2)
    exchange(path := session.file.path)
    session.close()
    path.write_bytes(b"")
    with pytest.raises(DamagedFileError) as raised:
        team.session("ann")
    WorkFile.restore(raised.value.path, backups.backups_of(path)[0].path)
    assert team.session("ann").count(("done",)) == 1


def test_backups_rotate_to_the_newest_few_and_the_last_of_each_recent_day(team):
    folder, noon = backups.backup_folder(team.project.path), datetime.now().replace(hour=12).astimezone(UTC)
    for days in range(1, 12):
        for minutes in (0, 1):
            (folder / f"{noon - timedelta(days, minutes=minutes):%Y-%m-%d %H.%M.%S.%f}.backup").touch()
    for _ in range(9):
        newest = team.project.db.back_up()
    kept = backups.backups_of(team.project.path)
    assert (len(kept), len({each.at.date() for each in kept}), kept[0].path) == (8 + 6, 7, newest)


def test_a_project_or_work_file_from_a_newer_version_is_refused_by_name(team):
    for path, open_it in ((team.project.path, Project.open), (team.session("ann").file.path, Session.open)):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
        with pytest.raises(NewerFormatError, match=rf"{path.name}.*format 99"):
            open_it(path)


def test_every_table_without_row_ids_has_its_key_first(team):
    """SQLite 3.40's check calls a sound file damaged once any other such table has a row."""
    for store in (team.project, team.session("ann").file):
        for table in store.db.column("SELECT name FROM sqlite_master WHERE sql LIKE '%WITHOUT ROWID'"):
            places = store.db.column("SELECT pk FROM pragma_table_info(?)", (table,))
            assert places[: max(places)] == list(range(1, max(places) + 1)), table
