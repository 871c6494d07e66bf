"""A project: one SQLite file that holds everything."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from itertools import filterfalse
from pathlib import Path
from typing import Literal, NamedTuple, Self, TypeVar

from annotator.domain.actions import ActionRecord, Undo
from annotator.domain.base import Model
from annotator.domain.events import LEAD, Event, Record
from annotator.domain.names import Names, RenamedPerson, RenamedSystem, Renaming
from annotator.domain.records import ONLY, Settings
from annotator.domain.registry import RECORDS
from annotator.domain.subjects import Subject, WorkSlot, name_in, with_name
from annotator.domain.versions import RemovedAnswer, TextVersion
from annotator.domain.work import OutsideWork
from annotator.formats.documents import document_text
from annotator.i18n import legible
from annotator.store.answer_index import AnswerIndex
from annotator.store.answer_lists import check_answer_lists
from annotator.store.blinding import Blinding
from annotator.store.content import Content
from annotator.store.database import Database, create_database
from annotator.store.event_reading import R
from annotator.store.events import Entry
from annotator.store.schema import PROJECT
from annotator.store.store import Store
from annotator.store.waiting import WaitingRoom
from annotator.store.work_table import WorkTable

PROJECT_SUFFIX = ".annoproj"

FileCheck = Literal["all", "lists", "nothing"]
S = TypeVar("S", bound=str | Subject)

_LISTING_TABLES = (
    *("crowded", "undone", "held", "items", "answer_lists", "work", "writers", "labels", "scores"),
    *("set_aside", "waiting", "merges"),
)
"""They say what there is. The large tables are read by the keys that these give, so a loss there shows by itself."""

_SHAPING_WORK = {
    record.kind for record in RECORDS.values() if issubclass(record, TextVersion | RemovedAnswer | Renaming)
}


class OutsideRow(NamedTuple):
    rater: str
    unit: str
    """An answer's key, or `pair_key` of two in the order shown. The answers must be in the project."""
    work: OutsideWork
    repeat: int = 0
    seconds: float | None = None
    at: float = 0
    """Unix time, or 0 where unknown."""
    text_digest: str = ""
    """By default, that of the text in force."""


class Project(Store):
    """People and systems go by their present names here. In `events` and `blinding` they go by their keys."""

    schema = PROJECT
    _backup_follows = False

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.waiting = WaitingRoom(database)
        self.blinding = Blinding(database, self.required_note("secret").encode())
        self.content = Content(database, self.events, self.blinding)
        self.work = WorkTable(database, self.events, self.blinding)
        self.events.on_change, self.content.tables.on_answers = self.work.update, self.work.place_again
        self._in_action = False

    @classmethod
    def create(cls, path: Path) -> Self:
        """An empty store. `workflow.projects.create_project` makes a usable project."""
        create_database(path, PROJECT, {"secret": secrets.token_hex(32)})
        return cls(Database(path, PROJECT))

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, check: FileCheck | None = None) -> Self:
        """Raises DamagedFileError or NewerFormatError rather than open part of a file. Migrates an older one.

        By default a writer checks every page. A reader can do no harm, and checks only the "lists": the tables in
        which it would not notice a lost row.
        """
        database, check = Database(path, PROJECT, read_only=read_only), check or ("lists" if read_only else "all")
        try:
            if check == "all":
                check_whole(database)
            project = cls(database)
            if check == "lists":
                database.check(_LISTING_TABLES)
                project.events.check_lists()
            return project
        except BaseException:
            database.close()
            raise

    @property
    def name(self) -> str:
        return legible(self.path.stem)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An outermost one is also an action, which the history lists and the lead can undo."""
        if self.db.in_transaction:
            with self.db.transaction():
                yield
            return
        with self.action(), self.db.transaction():
            yield
            self._record_action()
        if not self._backup_follows:
            self.back_up_if_due()

    @contextmanager
    def action(self) -> Iterator[None]:
        """Make one action of all the transactions in this block, such as those of a judge's run."""
        if self._in_action:
            yield
            return
        self._in_action = True
        self.events.change_writer()
        try:
            yield
        finally:
            self._in_action = False
            self.events.change_writer()

    @contextmanager
    def backed_up_action(self) -> Iterator[None]:
        """An action that ends with a backup, which stands for any that falls due during it."""
        self._backup_follows = True
        try:
            with self.action():
                yield
        except Exception:
            self.back_up_if_due()
            raise
        finally:
            self._backup_follows = False
        self.try_back_up()

    @property
    def action_id(self) -> str:
        """Of the action under way."""
        return self.events.writer

    def _record_action(self) -> None:
        if kinds := tuple(sorted(self.events.kinds_written - {ActionRecord.kind})):
            known = self.get(ActionRecord, self.action_id)
            number = known.number if known else self.events.count_slots(ActionRecord.kind) + 1
            self.record_all({self.action_id: ActionRecord(number=number, kinds=kinds)})

    def set_undone(self, action_ids: Iterable[str], undone: bool = True) -> None:
        """Undo these actions, or redo them."""
        with self.transaction():
            self.record_all(dict.fromkeys(action_ids, Undo(undone=undone)))
            if not self.events.apply_undos().isdisjoint(_SHAPING_WORK):
                self.content.derive()

    def derive(self) -> None:
        """Bring what is derived in line with the log, after a merge, a renaming or a removal."""
        self.events.apply_undos()
        self.content.derive()

    @property
    def settings(self) -> Settings:
        return self.get(Settings) or Settings()

    @property
    def people(self) -> Names:
        return self.cached(_people)

    @property
    def systems(self) -> Names:
        return self.cached(_systems)

    @property
    def answer_index(self) -> AnswerIndex:
        """With the calibration examples that serve as hidden checks."""
        return self.cached(_answer_index)

    def record(self, subject: str | Subject, record: Record) -> None:
        """Append a decision. It replaces the last one of its kind on that subject, which stays in the history."""
        with self.transaction():
            self.events.append_all(record.kind, LEAD, self._entries({str(subject): record}))

    def record_all(self, records: Mapping[S, Record]) -> int:
        """Append many decisions of one kind, by subject, except those already in force. Gives their number."""
        if not records:
            return 0
        with self.transaction():
            entries = self._entries({str(subject): record for subject, record in records.items()})
            return self.events.append_new(next(iter(records.values())).kind, LEAD, entries)

    def get(self, record: type[R], subject: str | Subject = ONLY) -> R | None:
        if record.about_text:
            heads = self.events.heads(record.kind, LEAD, str(subject))
            if heads and not self._is_on_current_text(heads[-1]):
                return None
        found = [each for key in self._stored(record, str(subject)) if (each := self.events.get(record, key))]
        return reduce(_joined, found) if found else None

    def current(self, record: type[R]) -> dict[str, R]:
        """The decision in force on each subject."""
        stored = self.events.current(record)
        if record.about_text and stored:
            return {
                each.subject: stored[each.subject]
                for each in self.events.winners(record.kind)
                if self._is_on_current_text(each)
            }
        if not self._renamings(record):
            return stored
        return {
            subject: reduce(_joined, [stored[key] for key in self._stored(record, subject) if key in stored])
            for subject in (self._shown(record, each) for each in stored)
        }

    def history(
        self, record: type[R], subject: str | None = None, *, with_undone: bool = False
    ) -> list[tuple[Event, R]]:
        """Every decision of a kind, or on one subject, oldest first."""
        events = self.events.of(LEAD, [record.kind])
        if record.undoable and not with_undone:
            events = list(filterfalse(self.events.undone_test(LEAD), events))
        if self._renamings(record):
            events = [each._replace(subject=self._shown(record, each.subject)) for each in events]
        events = [each for each in events if subject in (None, each.subject)]
        events.sort(key=lambda event: (event.depth if subject is not None else 0, event.at, event.seq))
        return [(event, record.model_validate_json(event.body)) for event in events]

    def named_in(self, record: type[Record], stored_subject: str) -> str | None:
        """The present name of the person or system that a subject is about, if it is about one."""
        if not record.subject_names:
            return None
        names = self._renamings(record)
        key = name_in(record.subject_type, stored_subject)
        return names.name(key) if names else key

    def _renamings(self, record: type[Record]) -> Names | None:
        """None where this kind's subjects are stored just as they are read."""
        if not record.subject_names:
            return None
        names = self.people if record.subject_names == "person" else self.systems
        return names if names.renamed else None

    def _shown(self, record: type[Record], stored: str) -> str:
        return with_name(record.subject_type, stored, self.named_in(record, stored) or "")

    def _stored(self, record: type[Record], subject: str) -> list[str]:
        """The subject under each key that carries its name, with the main one first."""
        if (names := self._renamings(record)) is None:
            return [subject]
        keys = names.keys(name_in(record.subject_type, subject))
        return [with_name(record.subject_type, subject, key) for key in keys]

    def _entries(self, records: Mapping[str, Record]) -> list[Entry]:
        now, kind = time.time(), type(next(iter(records.values())))
        digests = self.content.text_digests(records) if kind.about_text else {}
        renamed, entries = self._renamings(kind), []
        for subject, record in records.items():
            main, *others = self._stored(kind, subject) if renamed else [subject]
            for key in (main, *(each for each in others if self.events.heads(kind.kind, LEAD, each))):
                entries.append(Entry(key, record.to_json(), now, None, digests.get(subject, "")))
        return entries

    def _is_on_current_text(self, event: Event) -> bool:
        answers = self.answer_index
        return answers.knows(event.subject) and answers.was_seen_as_it_is(event.subject, event.text_digest)

    def keep_document(self, document: Model) -> str:
        text = document_text(document)
        id = self.blinding.document_id(text)
        with self.db.keeping_caches():  # it counts only once a decision names it
            self.add_documents({id: text})
        return id

    def add_outside(self, rows: Iterable[OutsideRow]) -> int:
        """Keep ratings and votes, each in place of its slot's last. Gives the number that were not there already."""
        listed, by_rater = list(rows), defaultdict(list)
        with self.transaction():
            digests = self.content.text_digests({row.unit for row in listed})
            for rater, unit, work, repeat, seconds, at, digest in listed:
                entry = Entry(str(WorkSlot(unit, repeat)), work.to_json(), at, seconds, digest or digests[unit])
                by_rater[rater].append(entry)
            return sum(self.events.append_new(OutsideWork.kind, rater, own) for rater, own in by_rater.items())

    def outside(self, rater: str) -> dict[tuple[str, int], OutsideWork]:
        """A judge's work on the texts in force, by (unit, repeat)."""
        heads = self.events.heads(OutsideWork.kind, rater)
        answers, winners = self.answer_index, {WorkSlot.parse(head.subject): head for head in heads}
        return {
            (slot.unit, slot.repeat): OutsideWork.model_validate_json(head.body)
            for slot, head in winners.items()
            if answers.was_seen_as_it_is(slot.unit, head.text_digest)
        }

    def log_merge(self, body: str) -> None:
        self.db.execute("INSERT INTO merges VALUES (?, ?)", (time.time(), body))

    def merges(self) -> list[tuple[float, str]]:
        """(time, body), newest first."""
        return self.db.rows("SELECT at, body FROM merges ORDER BY rowid DESC")


def check_whole(database: Database) -> None:
    """Raise DamagedFileError unless every page of a project is sound."""
    database.check()
    check_answer_lists(database)


def _joined(main: R, other: R) -> R:
    return main.joined_with(other)


def _people(project: Project) -> Names:
    return Names(project.events.current(RenamedPerson))


def _systems(project: Project) -> Names:
    return Names(project.events.current(RenamedSystem))


def _answer_index(project: Project) -> AnswerIndex:
    return project.content.index(with_calibration=True)
