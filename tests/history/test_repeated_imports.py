"""An import holds what the project has already, and does not write it again."""

import random
from contextlib import closing, suppress

import pytest

from annotator.errors import AnnotatorError
from annotator.formats.read.options import ReadOptions
from annotator.store.event_reading import EventReader
from annotator.workflow.data import importing
from annotator.workflow.data.editing import Wording, answer_named, edit_texts
from annotator.workflow.data.imports import past_imports, undo_import
from annotator.workflow.data.removal import set_removed
from annotator.workflow.history.undo import undo_last
from annotator.workflow.project.dataset import worded_dataset
from annotator.workflow.team.conflicts import conflicts
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.renaming import rename
from tests.history.support import BareTeam, answer_text, listed, rated, take
from tests.history.test_convergence import check_derived_tables

TITLES = ["item", "system", "prompt", "answer", "annotator", "logic"]
FIRST, SECOND = ["q", "s", "Why?", "So.", "ann", 1], ["r", "s", "How?", "Thus.", "ann", 2]
BROUGHT = ["item", "answer", "spare_item", "spare_answer", "outside"]


@pytest.mark.parametrize(
    "rows",
    [
        [TITLES, FIRST, SECOND],
        [["item", "system", "annotator", "logic"], ["q", "s", "ann", 1], ["q", "s", "ann", 2]],
        [["item", "system_a", "system_b", "annotator", "verdict"], *(["q", "s", "t", "ann", each] for each in "ab")],
    ],
)
def test_the_same_file_again_writes_none_of_it_and_outlasts_the_first_import(bare, rows):
    project = bare.project
    first = take(project, rows)
    before, written = contents(project), project.events.count(BROUGHT)
    second = take(project, rows)
    assert (project.events.count(BROUGHT), second.counts.phrases()) == (written, [])
    undo_import(project, first.id)
    assert contents(project) == before
    undo_import(project, second.id)
    assert (listed(project), rated(project)) == ([], [])
    undo_import(project, second.id, undone=False)
    assert contents(project) == before
    check_derived_tables(project)


def test_undoing_a_file_that_has_grown_takes_out_only_what_was_new(bare):
    take(bare.project, [TITLES, FIRST])
    undo_import(bare.project, take(bare.project, [TITLES, FIRST, SECOND]).id)
    assert (listed(bare.project), rated(bare.project)) == ([("q", "s")], [("q", "s", "ann", 1)])


def test_an_undo_in_one_copy_spares_what_an_import_in_another_holds(bare):
    first = take(bare.project, [TITLES, FIRST, SECOND])
    other = bare.copy()
    undo_import(bare.project, first.id)
    take(other, [TITLES, FIRST])
    merge(bare.project, [other.path])
    merge(other, [bare.project.path])
    for project in (bare.project, other):
        assert (listed(project), rated(project)) == ([("q", "s")], [("q", "s", "ann", 1)])
        check_derived_tables(project)


def test_an_old_file_imported_again_does_not_clash_with_another_copys_correction(bare):
    take(bare.project, [TITLES, FIRST])
    other = bare.copy()
    take(bare.project, [TITLES, FIRST])
    take(other, [TITLES, ["q", "s", "Why?", "So!", "ann", 3]], ReadOptions(change="wording"))
    merge(bare.project, [other.path])
    assert conflicts(bare.project) == []
    assert (answer_text(bare.project), rated(bare.project)) == ("So!", [("q", "s", "ann", 3)])


def test_a_file_with_an_edited_text_keeps_it_once_the_first_import_is_undone(bare):
    first = take(bare.project, [TITLES[:4], FIRST[:4]])
    edit_texts(bare.project, "q", bare.project.content.key_of("q", "s"), Wording(answer="Thus."))
    take(bare.project, [TITLES[:4], ["q", "s", "Why?", "Thus."]])
    undo_import(bare.project, first.id)
    assert answer_text(bare.project) == "Thus."


def contents(project):
    dataset = worded_dataset(project)
    work = [
        sorted(map(repr, each.to_numpy().tolist())) for each in (dataset.ratings.drop(columns="version"), dataset.votes)
    ]
    return project.content.items(), project.content.answers(), work, len(conflicts(project))


def history(folder, seed):
    """What the project has after each of a series of random steps."""
    chance = random.Random(seed)
    pick = chance.choice

    def take_some(project):
        rows = [[item, system, "Why?", pick("AAAB"), "ann", pick("1112")] for item in "qr" for system in "st"]
        columns = pick([(0, 1, 2, 3), (0, 1, 4, 5), range(6)])
        rows = [[row[at] for at in columns] for row in (TITLES, *chance.sample(rows, chance.randint(1, 4)))]
        take(project, rows, ReadOptions(change=pick(["wording", "meaning"])))

    def turn_an_import(project):
        chosen = pick(past_imports(project))
        undo_import(project, chosen.id, undone=not chosen.undone)

    steps = [
        *[take_some] * 5,
        *[turn_an_import] * 3,
        undo_last,
        lambda project: edit_texts(
            project, "q", answer_named(project, "q", "s"), Wording(answer=pick("AB")), "wording"
        ),
        lambda project: set_removed(project, systems=["t"], removed=pick([True, False])),
        lambda project: rename(project, "system", "t", pick("su")),
    ]
    folder.mkdir()
    with closing(BareTeam(folder)) as team:
        take_some(team.project)
        for _ in range(25):
            with suppress(AnnotatorError):
                pick(steps)(team.project)
            yield contents(team.project)
        check_derived_tables(team.project)


@pytest.mark.parametrize("seed", range(4))
def test_holding_gives_what_writing_everything_again_would(tmp_path, monkeypatch, seed):
    holding = list(history(tmp_path / "holding", seed))
    monkeypatch.setattr(EventReader, "sole_heads", lambda *_: ())
    monkeypatch.setattr(importing, "_says_the_same", lambda *_: False)
    assert list(history(tmp_path / "writing", seed)) == holding
