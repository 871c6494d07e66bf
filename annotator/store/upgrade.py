"""The upgrade of projects and work files from format 1. `formats/upgrade` converts what their tables hold."""

import json
from collections.abc import Callable
from typing import Any

from annotator.domain.content import Answer, Item
from annotator.domain.draft import Draft
from annotator.domain.events import LEAD, Event
from annotator.domain.pack import Briefing, PackHeader, Task
from annotator.domain.pairing import conversation_id
from annotator.domain.records import Adjudication, HiddenGold
from annotator.domain.subjects import WorkSlot
from annotator.domain.versions import AssumedText
from annotator.domain.work import OutsideWork, sides
from annotator.formats.upgrade.convert import converted, from_format_1, record_body
from annotator.store.blinding import Blinding
from annotator.store.content import Content
from annotator.store.database import Database
from annotator.store.events import Entry, EventLog
from annotator.store.tasks import Tasks
from annotator.store.texts import validated
from annotator.store.work_table import WorkTable


def upgrade_project(db: Database, layout: str) -> None:
    tables = db.tables()
    _upgrade_events(db)
    _rewrite(db, "merges", "rowid", lambda body: json.dumps(converted("MergeReport", body)))
    old_items, old_answers = tables.table("items"), tables.table("answers")
    items = [from_format_1(Item, "Item", row["body"]) for row in old_items.rows_where(order_by="rowid")]
    answers = [_answer(row) for row in old_answers.rows_where(order_by="rowid")]
    old_items.drop()
    old_answers.drop()
    db.create_missing(layout)
    events = EventLog(db)
    blinding = Blinding(db, db.value("SELECT value FROM meta WHERE key = 'secret'").encode())
    events.on_change = WorkTable(db, events, blinding).update
    content = Content(db, events, blinding)
    content.put_items(items, for_good=True)
    content.put_answers(answers, for_good=True)
    held = content.text_digests(_handed_out(db, events).intersection(content.keys()))
    turns = {item.id: item.turns for item in items}
    asked = {each.key: conversation_id(each.turns or turns[each.item]) for each in answers if each.key in held}
    entries = [
        Entry(key, AssumedText(text_digest=digest, conversation=asked[key]).to_json(), 0)
        for key, digest in held.items()
    ]
    events.append_for_good(AssumedText.kind, LEAD, entries)
    events.derive_all()


def _handed_out(db: Database, events: EventLog) -> set[str]:
    """The answers that this copy gave to anyone, or holds work on. Format 1 then let no one change their text."""
    units = db.column("SELECT DISTINCT answer FROM blind_ids")
    units += [WorkSlot.parse(event.subject).unit for event in events.winners(OutsideWork.kind)]
    units += [event.subject for event in events.of(LEAD, [Adjudication.kind, HiddenGold.kind])]
    return {key for unit in units for key in sides(unit)}


def upgrade_work_file(db: Database, layout: str) -> None:
    _upgrade_events(db)
    db.create_missing(layout)
    EventLog(db).derive_all()
    _rewrite(db, "drafts", "id", lambda body: from_format_1(Draft, "Draft", body).to_json())
    for key, model in (("header", PackHeader), ("briefing", Briefing)):
        for text in db.column("SELECT value FROM meta WHERE key = ?", (key,)):
            db.execute("REPLACE INTO meta VALUES (?, ?)", (key, from_format_1(model, model.__name__, text).to_json()))
    sql = """SELECT tasks.id, stage, round, task_texts.body, questions.body FROM tasks JOIN task_texts USING (id)
        JOIN questions ON questions.id = json_extract(task_texts.body, '$.question')"""
    tasks = [_task(*row) for row in db.rows(sql)]
    db.execute("DELETE FROM task_texts")
    db.execute("DELETE FROM questions")
    Tasks(db).put_texts(tasks)


def _upgrade_events(db: Database) -> None:
    db.execute("ALTER TABLE events ADD COLUMN text_digest TEXT NOT NULL DEFAULT ''")
    db.execute_many(
        "UPDATE events SET body = ? WHERE actor = ? AND writer = ? AND seq = ?",
        [
            (record_body(kind, body), *key)
            for kind, body, *key in db.rows("SELECT kind, body, actor, writer, seq FROM events")
        ],
    )
    set_aside = [Event(*json.loads(row)) for row in db.column("SELECT event FROM set_aside")]
    db.execute("DELETE FROM set_aside")
    db.execute_many(
        "REPLACE INTO set_aside VALUES (?, ?)",
        [(each.actor, json.dumps(each._replace(body=record_body(each.kind, each.body)))) for each in set_aside],
    )


def _rewrite(db: Database, table: str, key: str, convert: Callable[[str], str]) -> None:
    rows = [(convert(body), id) for id, body in db.rows(f"SELECT {key}, body FROM {table}")]
    db.execute_many(f"UPDATE {table} SET body = ? WHERE {key} = ?", rows)


def _answer(row: dict[str, Any]) -> Answer:
    turns = [{"role": role, "text": said} for role, said in json.loads(row["turns"] or "[]")]
    fields = {"item": row["item"], "system": row["system"], "text": row["text"], "turns": turns}
    return validated(Answer, converted("Answer", json.dumps(fields)))


def _task(id: str, stage: str, round: str, body: str, question: str) -> Task:
    fields = json.loads(body) | {"id": id, "stage": stage, "run": 0, "round": round, "question": json.loads(question)}
    return from_format_1(Task, "Task", json.dumps(fields))
