"""A reader does not check every page, and must still give the whole result or say that the file is damaged."""

import sqlite3
from contextlib import closing, suppress

import pytest

from annotator.errors import DamagedFileError
from annotator.store.answer_lists import AnswerLists
from annotator.store.database import PAGE_BYTES
from annotator.store.project import Project
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import set_excluded
from tests.team.support import Team, text_of

PAGE, SECTOR = PAGE_BYTES, 512


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    with closing(Team(tmp_path_factory.mktemp("sound"), items=4)) as team:
        team.assign("ann", "bob")
        team.work("ann", "bob", accuracy=0.7)
        set_excluded(team.project, "bob", True, "Did not read")
    return team.project.path


def read(path):
    with Project.open(path, read_only=True) as project:
        dataset = project_dataset(project)
        return dataset.ratings.to_csv(), dataset.answers.to_csv(), project.content.answers()


def spoilt(tmp_path, data):
    (path := tmp_path / "spoilt.annoproj").write_bytes(data)
    return path


def start_of(path, name):
    with closing(sqlite3.connect(path)) as connection:
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return (page - 1) * PAGE


def test_a_blank_sector_never_changes_a_result(sound, tmp_path):
    data, whole = sound.read_bytes(), read(sound)
    # Rows fill a page from its end.
    for end in range(2 * PAGE, len(data) + 1, PAGE):
        if any(data[end - SECTOR : end]):
            path = spoilt(tmp_path, data[: end - SECTOR] + bytes(SECTOR) + data[end:])
            with suppress(DamagedFileError):
                assert read(path) == whole, end // PAGE


def test_a_blank_entry_in_the_index_of_decisions_is_noticed(sound, tmp_path):
    data, start = bytearray(sound.read_bytes()), start_of(sound, "decisions_by_kind")
    entry = data.index(b"exclusion", start, start + PAGE)
    data[entry - 8 : entry + 8] = bytes(16)
    with pytest.raises(DamagedFileError):
        Project.open(spoilt(tmp_path, data), read_only=True)


@pytest.mark.parametrize("lost", [1, 100, PAGE])
def test_a_file_that_is_cut_short_is_refused(sound, tmp_path, lost):
    with pytest.raises(DamagedFileError):
        Project.open(spoilt(tmp_path, sound.read_bytes()[:-lost]), read_only=True)


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM events WHERE kind = 'exclusion'",
        f"DELETE FROM texts WHERE instr(body, '{text_of('src_0000', 'BorealisLM')}')",
        "UPDATE work SET records = zeroblob(length(records)) WHERE rowid = (SELECT min(rowid) FROM work)",
        "UPDATE documents SET text = substr(text, 1, 100)",
    ],
    ids=["decision", "text", "work", "rubric"],
)
def test_a_loss_that_leaves_the_pages_sound_is_noticed(sound, tmp_path, loss):
    path = spoilt(tmp_path, sound.read_bytes())
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        assert connection.execute(loss).rowcount
    with pytest.raises(DamagedFileError):
        read(path)


def test_a_reader_that_stumbles_blames_the_file_only_if_it_is_damaged(sound, tmp_path):
    data, start = bytearray(sound.read_bytes()), start_of(sound, "blind_ids")
    data[start : start + PAGE] = bytes(PAGE)
    for path, error in ((sound, KeyError), (spoilt(tmp_path, data), DamagedFileError)):
        with pytest.raises(error), Project.open(path, read_only=True):
            raise KeyError


@pytest.mark.parametrize("column", AnswerLists._fields)
def test_a_blank_stretch_in_the_list_of_answers_is_noticed(sound, tmp_path, column):
    path = spoilt(tmp_path, sound.read_bytes())
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(f"UPDATE answer_lists SET {column} = CAST(zeroblob(length({column})) AS TEXT)")
    with pytest.raises(DamagedFileError):
        Project.open(path)
    with pytest.raises(DamagedFileError), Project.open(path, read_only=True) as project:
        list(ledger(project).answers.values())
