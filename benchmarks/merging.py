"""Merging returns from simulated annotators, beside a bare SQLite insert of the same rows."""

import random
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.domain.content import Answer, Item, asked
from annotator.domain.events import Event
from annotator.domain.work import Response
from annotator.formats.event_table import EventTable
from annotator.formats.returns import ReturnedWork, ReturnHeader, write_return
from annotator.store.project import Project
from annotator.workflow.merge import sync
from annotator.workflow.people import add_people
from annotator.workflow.projects import new_project
from annotator.workflow.rubrics import current_rubric, current_version_id
from benchmarks.harness import Figure, seconds

RATINGS = 250_000
RETURNS = 60
OVERLAP = 3
SYSTEMS = 12
RATINGS_A_SITTING = 200
COMMENTED = 0.03


def _prepare(folder: Path, ratings: int) -> list[Event]:
    """Write a project and its returns, and give the rows that they hold."""
    chance, rows = random.Random(0), []
    with new_project(folder / "project.annoproj", calibration="none") as project, project.transaction():
        items = [Item(id=str(n), turns=asked("Question")) for n in range(ratings // OVERLAP // SYSTEMS + 1)]
        answers = [Answer(item=item.id, system=str(n), text="Answer") for item in items for n in range(SYSTEMS)]
        project.content.put_items(items)
        project.content.put_answers(answers)
        keys, version, dimensions = project.content.keys(), current_version_id(project), current_rubric(project).by_key
        for number, name in enumerate(add_people(project, (f"simulated {n}" for n in range(RETURNS)))):
            own = chance.sample(keys, len(range(number, ratings, RETURNS)))
            ids = project.blinding.blind(name, ((key, "production") for key in own))
            project.blinding.remember(name, ids)
            events = []
            for seq, id in enumerate(ids.values()):
                if seq % RATINGS_A_SITTING == 0:
                    writer = chance.randbytes(6).hex()
                scores = dict(zip(dimensions, chance.choices((1, 2, 3), (1, 2, 7), k=len(dimensions)), strict=True))
                comment = f"A remark, number {seq}" if chance.random() < COMMENTED else ""
                body = Response(scores=scores, comment=comment, version=version).to_json()
                when = 1.8e9 + 30 * seq + chance.random(), round(chance.uniform(5, 60), 1)
                events.append(Event(name, writer, seq % RATINGS_A_SITTING + 1, Response.kind, id, "", 0, *when, body))
            events.sort()
            work = ReturnedWork(events=EventTable.of(events), documents=project.document_texts([version]))
            (folder / "shared" / name).mkdir(parents=True)
            header = ReturnHeader(project=project.blinding.project_id, annotator=name)
            write_return(folder / "shared" / name / "work.annoreturn", header, work, project.blinding.return_key(name))
            rows += events
    return rows


def _bare_insert(path: Path, rows: list[Event]) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            f"CREATE TABLE events ({', '.join(Event._fields)}, PRIMARY KEY (actor, writer, seq)) WITHOUT ROWID"
        )
        connection.executemany(f"INSERT INTO events VALUES ({', '.join('?' * len(Event._fields))})", rows)


def _measure(ratings: int, repeats: int) -> tuple[float, float, float]:
    """Seconds for the bare insert, the first merge and an unchanged sync."""
    with TemporaryDirectory() as scratch:
        rows, times = _prepare(Path(scratch, "original"), ratings), []
        for repeat in range(repeats):
            folder = shutil.copytree(Path(scratch, "original"), Path(scratch, str(repeat)))
            bare = seconds(lambda: _bare_insert(folder / "bare.db", rows))  # noqa: B023 (called at once)
            with Project.open(folder / "project.annoproj") as project:
                first, again = (seconds(lambda: sync(project, folder=folder / "shared")) for _ in range(2))  # noqa: B023
                if project.events.count([Response.kind]) != ratings:
                    raise RuntimeError("the merge lost ratings")
            times.append((bare, first, again))
            shutil.rmtree(folder)
    bare, first, again = map(min, zip(*times, strict=True))
    return bare, first, again


def run() -> Iterable[Figure]:
    bare, first, again = _measure(RATINGS, 3)
    yield Figure(
        f"merging {RATINGS:,} ratings ÷ a bare insert", first / bare, f"{first:.2f} s, {bare:.2f} s", at_most=5
    )
    yield Figure("an unchanged sync ÷ the first merge", again / first, f"{again * 1000:.1f} ms", at_most=0.02)
    _, tenfold, _ = _measure(10 * RATINGS, 2)
    yield Figure("ten times the ratings ÷ the first merge", tenfold / first, f"{tenfold:.1f} s", at_most=12)
