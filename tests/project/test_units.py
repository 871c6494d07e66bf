"""Answers and their texts are looked up as numbers, which must say just what their keys and digests do."""

from contextlib import closing

import numpy as np
import pytest

from annotator.domain.content import Answer, pair_key
from annotator.domain.records import Assignment, BatchUnits
from annotator.domain.work import OutsideWork
from annotator.errors import DamagedFileError
from annotator.store.project import OutsideRow
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.ledger import units_of
from annotator.workflow.team.assign import AssignOptions, assign
from annotator.workflow.team.merge_returns import merge
from tests.team.support import Team, add_answers, state_of


@pytest.fixture
def project(tmp_path):
    with closing(Team(tmp_path, items=0)) as team:
        yield team.project


def test_answers_are_listed_in_order_across_parts_of_the_list(project):
    add_answers(project, 700, systems=("s", "t"))
    add_answers(project, 400, systems=("s", "t"), start=700)
    keys = project.content.keys()
    gone = [keys[0], keys[998], keys[999], keys[-1]]
    with project.transaction():
        project.content.set_removed(gone, True)
    index, units = project.answer_index, units_of(project)
    assert (index.own.key, list(index.unlisted)) == ([key for key in keys if key not in gone], gone)
    shuffled = np.random.default_rng(0).permutation(keys).tolist()
    assert list(units.coded(" ".join(shuffled), len(keys))) == shuffled


@pytest.mark.parametrize("key", ["0123456789abcdef", "f" * 16, "0" * 16, "abc", "not hex at all!!"])
def test_a_key_that_no_answer_has_is_not_taken_for_another(project, key):
    add_answers(project, 3)
    with pytest.raises(ValueError, match=r"key|answer|hex"):
        units_of(project).coded(key, 1)


@pytest.mark.parametrize("turn", [1, -1], ids=["as kept", "turned"])
def test_a_vote_stops_counting_when_its_two_texts_change_places(project, turn):
    add_answers(project, 1, systems=("s", "t"))
    first, second = project.content.answers().values()
    project.add_outside(
        [OutsideRow("ann", pair_key(*sorted([first.key, second.key])[::turn]), OutsideWork(verdict="a"))]
    )
    assert list(project_dataset(project).votes["left_out"]) == [""]
    with project.transaction():
        project.content.put_answers(
            Answer(item=own.item, system=own.system, text=other.text)
            for own, other in ((first, second), (second, first))
        )
    assert list(project_dataset(project).votes["left_out"]) == ["other_text"]


@pytest.mark.parametrize(
    "record",
    [
        Assignment(),
        Assignment(units=("b", "a"), repeats=("a:b",), mixed_for=2),
        BatchUnits(wanted={}),
        BatchUnits(wanted={"c": 2, "a": 2, "d": 1, "b": 2}),
    ],
)
def test_lists_of_units_are_stored_with_their_order(record):
    assert repr(record.model_validate_json(record.to_json())) == repr(record)


@pytest.mark.parametrize(
    "change",
    [
        "body = replace(body, '\",\"gold', ' \",\"gold') WHERE kind = 'assignment'",
        "body = replace(body, ' ', '  ') WHERE kind = 'batch_units'",
        f"body = replace(body, '[[1,', '[[{10**30},') WHERE kind = 'batch_units'",
        "subject = upper(subject) WHERE kind = 'outside'",
        "subject = '00' || subject WHERE kind = 'outside'",
        "subject = '0000000000000000#0' WHERE kind = 'outside'",
    ],
)
def test_a_copy_with_malformed_units_is_refused_and_blamed(tmp_path, change):
    with closing(Team(tmp_path, items=2)) as team:
        copy, before = team.copy(), state_of(team.project)
        assign(copy, AssignOptions(names=["ann"], overlap=1))
        copy.add_outside([OutsideRow("bob", key, OutsideWork(scores={"logic": 1})) for key in copy.answer_index])
        assert copy.db.execute(f"UPDATE events SET {change}")
        with pytest.raises(DamagedFileError, match=r"copy\.annoproj"):
            merge(team.project, [copy.path])
        assert state_of(team.project) == before
