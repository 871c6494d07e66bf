"""A work file's tasks and drafts. Finding, reading and finishing one task cost the same however many there are."""

import hashlib
import json
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pydantic_core import to_json

from annotator.domain.base import Mode
from annotator.domain.draft import Draft, TaskState
from annotator.domain.pack import Task
from annotator.domain.records import Stage
from annotator.store.database import AMONG, Database

PREVIEW_CHARACTERS = 70
_CHUNK = 200
_WITH_THE_ANSWERS = sorted(Task.model_fields.keys() - {"id", "stage", "run", "round", "question", "answers"})
_ROW = "SELECT id, position, stage, mode, run, round, preview, state, flagged, locked FROM tasks"
# A task that shows the same text as another, elsewhere than among the answers to its question.
_TWIN = "twin.content = tasks.content AND twin.run != tasks.run"


class TaskRow(NamedTuple):
    """A task without its text."""

    id: str
    position: int
    stage: Stage
    mode: Mode
    run: str
    round: str
    preview: str
    """The start of the question and, on a second line, of the first answer."""
    state: TaskState
    flagged: bool
    locked: bool


class _StoredTexts(NamedTuple):
    id: str
    asked: str
    """The id of the question, which is kept once for all its tasks."""
    question: str
    body: str
    content: str
    """A digest of all that is shown, the same for either order of a pair."""


class Tasks:
    """Writes belong inside the caller's transaction."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def put(self, pack: str, tasks: Iterable[Task]) -> None:
        """Add or update tasks, and place them in this order after any others."""
        numbered = enumerate(tasks, (self._db.value("SELECT max(position) FROM tasks") or 0) + 1)
        # One step for many tasks, then the next, is a fifth quicker than all steps for each.
        while chunk := list(islice(numbered, _CHUNK)):
            texts = [_texts_of(task) for _, task in chunk]
            self._keep(texts)
            self._db.execute_many(
                """INSERT INTO tasks (id, pack, position, stage, mode, run, content, round, preview)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                pack = excluded.pack, position = excluded.position, run = excluded.run, content = excluded.content,
                preview = excluded.preview, locked = locked AND round = excluded.round, round = excluded.round""",
                [_row(pack, *each, own.content) for each, own in zip(chunk, texts, strict=True)],
            )

    def put_texts(self, tasks: Iterable[Task]) -> None:
        """Keep what the tasks show, and leave their places and states as they are."""
        self._keep(list(map(_texts_of, tasks)))

    def _keep(self, texts: Sequence[_StoredTexts]) -> None:
        questions = {each.asked: each.question for each in texts}
        self._db.execute_many("INSERT INTO questions VALUES (?, ?) ON CONFLICT DO NOTHING", questions.items())
        self._db.execute_many("REPLACE INTO task_texts VALUES (?, ?)", [(each.id, each.body) for each in texts])

    def withdraw(self, packs: Collection[str]) -> None:
        """Let go of what only these obsolete packs asked for. Finished tasks stay, and so does every draft."""
        values = (json.dumps(list(packs)),)
        self._db.execute(f"DELETE FROM tasks WHERE state = 'to_do' AND pack {AMONG}", values)
        self._db.execute(
            f"UPDATE tasks SET state = 'done', round = '' WHERE state = 'sent_back' AND pack {AMONG}", values
        )

    def set_states(self, states: Iterable[tuple[TaskState, str]]) -> None:
        self._db.execute_many("UPDATE tasks SET state = ? WHERE id = ?", states)

    def set_flags(self, flags: Iterable[tuple[bool, str]]) -> None:
        self._db.execute_many("UPDATE tasks SET flagged = ? WHERE id = ?", flags)

    def lock_twins_of(self, id: str) -> None:
        self._db.execute(
            f"""UPDATE tasks AS twin SET locked = 1 WHERE state = 'done' AND NOT locked AND id IN (
                SELECT twin.id FROM tasks CROSS JOIN tasks AS twin WHERE tasks.id = ? AND {_TWIN})""",
            (id,),
        )

    def has_twin_to_do(self, id: str) -> bool:
        sql = f"SELECT 1 FROM tasks CROSS JOIN tasks AS twin WHERE tasks.id = ? AND {_TWIN} AND twin.state = 'to_do'"
        return bool(self._db.rows(sql, (id,)))

    def lock_earlier_twins(self) -> None:
        """Locks are not events, so work recovered from a pack gets them again."""
        self._db.execute(
            f"""UPDATE tasks SET locked = 1 WHERE state = 'done' AND round = '' AND EXISTS (SELECT 1 FROM tasks AS twin
                WHERE {_TWIN} AND twin.state = 'done' AND NOT twin.locked AND twin.position > tasks.position)"""
        )

    def row(self, id: str) -> TaskRow | None:
        return self._first("id = ?", (id,))

    def rows(self) -> list[TaskRow]:
        return list(map(TaskRow._make, self._db.rows(f"{_ROW} ORDER BY position")))

    def touched(self, answered: Collection[str]) -> list[TaskRow]:
        """These tasks, and any other that is not simply waiting to be done."""
        sql = f"{_ROW} WHERE state != 'to_do' OR id {AMONG}"
        return list(map(TaskRow._make, self._db.rows(sql, (json.dumps(list(answered)),))))

    def task(self, row: TaskRow) -> Task:
        body = json.loads(self._db.value("SELECT body FROM task_texts WHERE id = ?", (row.id,)))
        question = json.loads(self._db.value("SELECT body FROM questions WHERE id = ?", (body["question"],)))
        run = row.run.partition(":")[2]
        return Task(**body | {"question": question, "id": row.id, "stage": row.stage, "run": run, "round": row.round})

    def first_after(self, position: int, state: TaskState, mode: Mode, stage: Stage) -> TaskRow | None:
        where = "state = ? AND mode = ? AND stage = ? AND position > ? ORDER BY position"
        return self._first(where, (state, mode, stage, position))

    def neighbour(self, position: int, step: int) -> TaskRow | None:
        where = "position > ? ORDER BY position" if step > 0 else "position < ? ORDER BY position DESC"
        return self._first(where, (position,))

    def place_in_run(self, row: TaskRow) -> tuple[int, int]:
        """(its number, how many) among the tasks on its question."""
        [place] = self._db.rows("SELECT sum(position <= ?), count(*) FROM tasks WHERE run = ?", (row.position, row.run))
        return place

    def counts(self) -> dict[tuple[TaskState, Mode, Stage], int]:
        return {
            row[:3]: row[3] for row in self._db.rows("SELECT state, mode, stage, count(*) FROM tasks GROUP BY 1, 2, 3")
        }

    def draft(self, id: str) -> Draft | None:
        body = self._db.value("SELECT body FROM drafts WHERE id = ?", (id,))
        return None if body is None else Draft.model_validate_json(body)

    def save_draft(self, id: str, draft: Draft) -> None:
        self._db.execute("REPLACE INTO drafts VALUES (?, ?)", (id, draft.to_json()))

    def drop_draft(self, id: str) -> None:
        self._db.execute("DELETE FROM drafts WHERE id = ?", (id,))

    def _first(self, where: str, values: tuple[object, ...]) -> TaskRow | None:
        return next(map(TaskRow._make, self._db.rows(f"{_ROW} WHERE {where} LIMIT 1", values)), None)


def _texts_of(task: Task) -> _StoredTexts:
    (asked, question), answers = _stored_question(to_json(task.question)), list(map(to_json, task.answers))
    rest = to_json({name: getattr(task, name) for name in _WITH_THE_ANSWERS} | {"question": asked})
    body = b'{"answers":[%b],%b' % (b",".join(answers), rest[1:])
    return _StoredTexts(
        task.id, asked, question, body.decode(), _digest(b"\0".join([asked.encode(), *sorted(answers)]))
    )


@lru_cache(maxsize=1)
def _stored_question(question: bytes) -> tuple[str, str]:
    """Its id and text. The tasks on one question come together."""
    return _digest(question), question.decode()


def _row(pack: str, position: int, task: Task, content: str) -> tuple[object, ...]:
    preview = f"{_start_of(task.prompt)}\n{_start_of(task.answers[0].gist)}"
    return task.id, pack, position, task.stage, task.mode, f"{pack}:{task.run}", content, task.round, preview


def _start_of(text: str) -> str:
    return text.lstrip()[:PREVIEW_CHARACTERS].replace("\n", " ")


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=10).hexdigest()
