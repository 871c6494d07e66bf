"""The layout of projects and work files. A table that format 1 lacked is made by its upgrade too."""

from annotator.i18n import marked
from annotator.store.database import Schema
from annotator.store.upgrade import upgrade_project, upgrade_work_file

_SHARED = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- The actor leads the key, so that no return can take an id from someone else's events.
CREATE TABLE events (
    actor TEXT NOT NULL, writer TEXT NOT NULL, seq INTEGER NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, replaces TEXT NOT NULL, depth INTEGER NOT NULL,
    at REAL NOT NULL, seconds REAL, body TEXT NOT NULL, text_digest TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (actor, writer, seq)
) WITHOUT ROWID;
CREATE INDEX decisions_by_kind ON events (kind) WHERE actor = '' AND kind != 'answer';

-- Derived from events. In key order, each slot's winner comes last.
CREATE TABLE heads (
    kind TEXT, actor TEXT, subject TEXT, depth INTEGER, writer TEXT, seq INTEGER,
    PRIMARY KEY (kind, actor, subject, depth, writer, seq)
) WITHOUT ROWID;

-- Derived too: the slots that have several heads.
CREATE TABLE crowded (kind TEXT, actor TEXT, subject TEXT, PRIMARY KEY (kind, actor, subject)) WITHOUT ROWID;

-- Derived too: the actions that are undone, those of their events that another action holds, and those of the rest
-- that nothing replaces.
CREATE TABLE undone (writer TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE held (actor TEXT, writer TEXT, seq INTEGER, PRIMARY KEY (actor, writer, seq)) WITHOUT ROWID;
CREATE TABLE undone_heads (
    kind TEXT, actor TEXT, subject TEXT, depth INTEGER, writer TEXT, seq INTEGER,
    PRIMARY KEY (kind, actor, subject, depth, writer, seq)
) WITHOUT ROWID;

-- Events that came with the id of another, whole, as JSON.
CREATE TABLE set_aside (actor TEXT, event TEXT, PRIMARY KEY (actor, event)) WITHOUT ROWID;

-- Rubric versions and trainings, named by their content.
CREATE TABLE documents (id TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE images (sha256 TEXT PRIMARY KEY, data BLOB NOT NULL);

-- Files in a shared folder that need not be read again.
CREATE TABLE seen_files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID;
"""

PROJECT = Schema(
    application_id=int.from_bytes(b"AnPj"),
    wrong_file=marked("{file} is not an Annotator project, or is damaged."),
    upgrades=(upgrade_project,),
    tables=_SHARED
    + """
-- Every text that an item or answer has had.
CREATE TABLE texts (digest TEXT PRIMARY KEY, body TEXT NOT NULL);

-- Derived from events. `AnswerRow` explains the columns.
CREATE TABLE items (
    id TEXT PRIMARY KEY, category TEXT NOT NULL, subcategory TEXT NOT NULL,
    digest TEXT NOT NULL, digests TEXT NOT NULL, absent TEXT NOT NULL
);
CREATE TABLE answers (
    key TEXT PRIMARY KEY, item TEXT NOT NULL, system TEXT NOT NULL, length INTEGER,
    digest TEXT NOT NULL, digests TEXT NOT NULL, absent TEXT NOT NULL, main TEXT NOT NULL
);

-- Derived from `answers`, a thousand to a row, so that all are listed in milliseconds. `answer_lists` explains it.
CREATE TABLE answer_lists (
    part INTEGER PRIMARY KEY, key TEXT NOT NULL, item TEXT NOT NULL, system TEXT NOT NULL, length TEXT NOT NULL,
    digests TEXT NOT NULL, texts TEXT NOT NULL, unusual TEXT NOT NULL
);

-- Remembers what the secret gives, so that reading a return needs no search.
CREATE TABLE blind_ids (
    annotator TEXT, id TEXT, answer TEXT NOT NULL, role TEXT NOT NULL, PRIMARY KEY (annotator, id)
) WITHOUT ROWID;

-- Derived from events: the ratings, votes and skips that stand. `work_table` explains it.
CREATE TABLE work (
    kind TEXT, actor TEXT, part TEXT, records BLOB NOT NULL, unplaced INTEGER NOT NULL, UNIQUE (kind, actor, part)
);
CREATE INDEX unplaced_work ON work (actor, part, unplaced) WHERE unplaced > 0;

-- What many records of `work` share is held once. Ids run from 1, and no row is ever deleted.
CREATE TABLE writers (id INTEGER PRIMARY KEY, actor TEXT NOT NULL, writer TEXT NOT NULL);
CREATE TABLE labels (
    id INTEGER PRIMARY KEY, scores_digest TEXT NOT NULL, contested TEXT NOT NULL, verdict TEXT,
    skipped INTEGER NOT NULL, has_marks INTEGER NOT NULL, has_details INTEGER NOT NULL,
    version TEXT NOT NULL, round TEXT NOT NULL,
    judge INTEGER NOT NULL, source TEXT NOT NULL, batch TEXT NOT NULL, marking TEXT NOT NULL
);
CREATE TABLE scores (label INTEGER NOT NULL, dimension TEXT NOT NULL, score REAL);

-- Events that wait for the lead, whole, as JSON.
CREATE TABLE waiting (
    annotator TEXT, event TEXT, sealed INTEGER NOT NULL, computer TEXT NOT NULL, refused INTEGER NOT NULL,
    PRIMARY KEY (annotator, event)
) WITHOUT ROWID;

-- What this copy merged, and when.
CREATE TABLE merges (at REAL NOT NULL, body TEXT NOT NULL);
""",
)

WORK_FILE = Schema(
    application_id=int.from_bytes(b"AnWk"),
    wrong_file=marked("{file} is not an Annotator work file, or is damaged."),
    upgrades=(upgrade_work_file,),
    tables=_SHARED
    + """
CREATE TABLE questions (id TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE task_texts (id TEXT PRIMARY KEY, body TEXT NOT NULL);

-- `state` and `flagged` are derived from events.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY, pack TEXT NOT NULL, position INTEGER NOT NULL, stage TEXT NOT NULL, mode TEXT NOT NULL,
    run TEXT NOT NULL, content TEXT NOT NULL, round TEXT NOT NULL, preview TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'to_do', flagged INTEGER NOT NULL DEFAULT 0, locked INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX tasks_in_order ON tasks (position);
CREATE INDEX tasks_by_state ON tasks (state, mode, stage, position);
CREATE INDEX tasks_by_run ON tasks (run, position);
CREATE INDEX tasks_by_content ON tasks (content);

CREATE TABLE drafts (id TEXT PRIMARY KEY, body TEXT NOT NULL) WITHOUT ROWID;
""",
)
