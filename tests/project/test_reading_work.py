"""The reading of work where it is least usual: odd returns, other writers, failed saves and empty projects."""

import sqlite3
from contextlib import suppress
from itertools import permutations, product

import pytest

from annotator.domain.calibration import Gold
from annotator.domain.events import Event
from annotator.domain.work import Flag, Response
from annotator.errors import SaveError
from annotator.formats.exchange.event_table import EventTable
from annotator.formats.exchange.returns import ReturnedWork
from annotator.store import database
from annotator.store.project import Project
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.answers.query import AnswerQuery, find_answers
from annotator.workflow.calibration.examples import put_example
from annotator.workflow.disputes import queue
from annotator.workflow.overview import status
from annotator.workflow.project.counting import kinds_of_raters
from annotator.workflow.project.create import new_project
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.decisions import keep_calibration_checks
from annotator.workflow.project.ledger import ledger
from annotator.workflow.team.merge_returns import merge
from tests.team.sealed import write_odd_return
from tests.team.support import add_answers, counted, rate, rows_of, widen_logic


def returned(team, name, value):
    session = team.session(name)
    rate(session, value)
    return write_own_return(session.file, team.folder / "mail")


def merge_events(team, session, events):
    documents = session.file.document_texts(session.file.document_ids())
    work = ReturnedWork(events=EventTable.of(events), documents=documents).to_json().encode()
    merge(team.project, [write_odd_return(team.folder / "odd.annoreturn", session.file.header, "ann", work)])


@pytest.mark.parametrize("start", ["\0", "a\0", "é", "%", '"'])
def test_work_on_an_odd_subject_waits_and_holds_up_nothing(team, start):
    session = team.session("ann")
    rate(session, 2)
    [sound] = session.file.events.of("ann", [Response.kind])
    odd = sound._replace(writer="\0 :", at=1e308, seconds=1e308, depth=2**53 - 1)
    for number in (1, 2):
        merge_events(team, session, [sound, odd._replace(seq=2**53 - number, subject=start.ljust(16, str(number)))])
    add_answers(team.project, 1, start=50)
    assert (ledger(team.project).unplaced, len(counted(team.project))) == (2, 1)


def test_a_return_that_touches_every_part_leaves_the_work_before_it_as_it_was(team):
    session = team.session("ann")
    rate(session, 2)
    [sound] = session.file.events.of("ann", [Response.kind])
    merge_events(team, session, [sound, sound._replace(writer="odd", subject="z" * 16)])
    merge_events(team, session, [sound._replace(writer="many", seq=n, subject=f"{n:02x}" * 8) for n in range(256)])
    assert (ledger(team.project).unplaced, len(counted(team.project))) == (257, 1)


def test_no_vote_on_a_calibration_example_counts_or_is_disputed(team):
    project = team.project
    gold = Gold(use="hidden", prompt="Why?", answer="So", answer_b="No", verdict="a", reasons={"verdict": "Plain"})
    put_example(project, gold)
    with project.transaction():
        keep_calibration_checks(project, "vote")
    keys = [*ledger(project).answers.examples, project.content.keys()[0]]
    ids, events = project.blinding.blind("ann", [(key, "production") for key in keys]), []
    for pair, body in product(permutations(keys, 2), (Response(verdict="a"), Flag())):
        task, digest = (
            ":".join(ids[key, "production"] for key in pair),
            project.answer_index.text_digest(":".join(pair)),
        )
        events.append(Event("ann", "w", len(events), body.kind, task, "", 0, 1, 1, body.to_json(), digest))
    merge_events(team, team.session("ann"), events)
    votes = project_dataset(project).votes
    assert (len(votes), "" in set(votes["left_out"]), queue.disputes(project)) == (6, False, [])


def test_a_return_that_another_program_merges_meanwhile_does_not_upset_a_reading(team, monkeypatch):
    team.work("ann", limit=2)
    widen_logic(team.project)
    late, before, awaiting_reply = returned(team, "bob", 2), queue.outdated_work(team.project), queue.awaiting_reply
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)

    def after_a_merge(project):
        with Project.open(project.path) as other, suppress(SaveError):
            merge(other, [late])
        return awaiting_reply(project)

    monkeypatch.setattr(queue, "awaiting_reply", after_a_merge)
    assert queue.outdated_work(team.project) == before != []


def test_work_is_right_after_a_preview_a_failed_save_and_another_programs_merge(team):
    first, second = returned(team, "ann", 1), returned(team, "bob", 3)
    project, reference = team.project, team.copy()
    merge(project, [first], keep=False)
    project.db.execute("CREATE TEMP TRIGGER fail BEFORE INSERT ON work BEGIN SELECT raise(ROLLBACK, 'x'); END")
    with pytest.raises(sqlite3.IntegrityError):
        merge(project, [first])
    project.db.execute("DROP TRIGGER fail")
    assert not rows_of(project)
    with Project.open(project.path) as other:
        merge(other, [second])
    merge(project, [first])
    merge(reference, [first])
    merge(reference, [second])
    assert counted(project).sort_values("annotator")["score"].tolist() == [1, 3]
    # The two have numbered their writers and labels in opposite orders.
    assert project_dataset(project).ratings.equals(project_dataset(reference).ratings)
    assert list(kinds_of_raters(project)) == list(kinds_of_raters(reference))


def test_an_empty_project_can_be_read_in_every_way(tmp_path):
    with new_project(tmp_path / "empty.annoproj", calibration="none") as project:
        assert (status(project).answers, queue.disputes(project), queue.outdated_work(project)) == (0, [], [])
        assert project_dataset(project).ratings.empty
        assert find_answers(project, AnswerQuery(words="x", sort="item")).rows.empty
