"""What projects and work files both hold: events, documents, images, and notes local to this copy."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import ClassVar, NamedTuple, Self, TypeVar, cast

from annotator.domain.base import Model
from annotator.domain.registry import RECORDS
from annotator.errors import AnnotatorError, DamagedFileError, NewerFormatError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.documents import read_document
from annotator.i18n import legible, tr
from annotator.store.backups import backup_due, backup_folder, place_for_damaged
from annotator.store.database import Database, Schema, damaged
from annotator.store.events import EventLog

M = TypeVar("M", bound=Model)
T = TypeVar("T")


class _Kept(NamedTuple):
    given: object
    revision: object
    decisions: dict[str, int]
    """For each kind of event that was read, how often the lead had written it."""
    result: object


class Store:
    schema: ClassVar[Schema]

    def __init__(self, database: Database) -> None:
        self.db = database
        self.path = database.path
        self.events = EventLog(database)
        if not RECORDS.keys() >= self.events.kinds():
            raise NewerFormatError(self.path)
        self._documents: dict[str, Model] = {}
        self._cache: dict[object, _Kept] = {}

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: object, *rest: object) -> None:
        with closing(self.db):
            # A reader has not checked every page, so damage may be what it stumbled over.
            if self.db.read_only and isinstance(error, Exception) and not isinstance(error, AnnotatorError):
                self.db.check()

    def transaction(self) -> AbstractContextManager[None]:
        """All or nothing. Raises SaveError if the disk refuses. Blocks may nest."""
        return self.db.transaction()

    @property
    def revision(self) -> object:
        """Changes whenever the file does, through this connection or another."""
        return self.db.revision()

    def cached(self, read: Callable[..., T], *given: object) -> T:
        """`read(self, *given)`, from one state of the file, and worked out once until that changes. Do not alter it.

        A decision of the lead's outdates only the results for which its kind was read. Any other write outdates all.
        """
        with self.db.snapshot():
            revision, written = self.db.revision(of_every_write=False), self.events.decisions_written

            def holds(kept: _Kept) -> bool:
                return kept.revision == revision and all(written[kind] == n for kind, n in kept.decisions.items())

            if not ((kept := self._cache.get(read)) and holds(kept) and kept.given == given):
                self._cache = {key: each for key, each in self._cache.items() if holds(each)}
                outer, self.events.kinds_read = self.events.kinds_read, set()
                try:
                    result = read(self, *given)
                    kept = _Kept(given, revision, {kind: written[kind] for kind in self.events.kinds_read}, result)
                finally:
                    self.events.kinds_read |= outer
                self._cache[read] = kept
            self.events.kinds_read.update(kept.decisions)
        return cast(T, kept.result)

    def back_up(self) -> Path:
        made = self.db.back_up()
        self.note_backup_fault("")
        return made

    def try_back_up(self) -> None:
        """A backup that fails is reported, and does not undo or hold up the work that it would have protected."""
        try:
            self.back_up()
        except AnnotatorError as error:
            logging.getLogger(__name__).warning("%s %s", tr("Your work is saved."), error)
            with suppress(AnnotatorError):
                self.note_backup_fault(str(error))

    def back_up_if_due(self) -> None:
        if backup_due(self.path):
            self.try_back_up()

    @property
    def backup_fault(self) -> str:
        """Why the last backup failed, if it did."""
        return self.note("backup_fault")

    def note_backup_fault(self, fault: str) -> None:
        if self.note("backup_fault") != fault and not self.db.read_only:
            self.set_note("backup_fault", fault)

    @classmethod
    def restore(cls, path: Path, backup: Path, prepare: Callable[[Self], object] | None = None) -> Path | None:
        """Put a backup in the place of a file that nothing has open. Gives where the replaced file was kept.

        `prepare` may change the copy of the backup first.
        """
        with atomic_write(path) as temporary:
            with closing(Database(backup, cls.schema, read_only=True)) as source:
                source.check()
                source.copy_to(temporary)
            with closing(Database(temporary, cls.schema)) as copy, copy.transaction():
                restored = cls(copy)
                restored.note_backup_fault("")
                if prepare:
                    prepare(restored)
            return cls._set_aside(path) if path.exists() else None

    @classmethod
    def _set_aside(cls, path: Path) -> Path:
        with suppress(DamagedFileError, NewerFormatError), closing(Database(path, cls.schema, read_only=True)) as sound:
            return sound.back_up(before_restore=True)
        make_folder(backup_folder(path))
        kept = shutil.copyfile(path, place_for_damaged(path))
        # A journal left by the replaced file would be played into the restored one.
        if (journal := Path(f"{path}-journal")).exists():
            journal.replace(f"{kept}-journal")
        return kept

    def note(self, key: str) -> str:
        """A value local to this copy of the file, which never merges."""
        return self.db.value("SELECT value FROM meta WHERE key = ?", (key,)) or ""

    def required_note(self, key: str) -> str:
        if not (value := self.note(key)):
            raise damaged(self.path)
        return value

    def set_note(self, key: str, value: str) -> None:
        self.db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))

    def seen_files(self) -> dict[str, str]:
        return dict(self.db.rows("SELECT path, stamp FROM seen_files"))

    def mark_seen(self, stamps: Mapping[Path, str]) -> None:
        rows = [(legible(path), stamp) for path, stamp in stamps.items()]
        with self.db.transaction():
            self.db.execute_many("REPLACE INTO seen_files VALUES (?, ?)", rows)

    def add_documents(self, texts: Mapping[str, str]) -> None:
        self.db.execute_many("INSERT INTO documents VALUES (?, ?) ON CONFLICT DO NOTHING", texts.items())

    def document_ids(self) -> set[str]:
        return set(self.db.column("SELECT id FROM documents"))

    def document_texts(self, ids: Iterable[str]) -> dict[str, str]:
        texts = {id: self.db.value("SELECT text FROM documents WHERE id = ?", (id,)) for id in ids}
        return {id: text for id, text in texts.items() if text is not None}

    def document(self, model: type[M], id: str) -> M:
        if not isinstance(self._documents.get(id), model):
            if (text := self.document_texts([id]).get(id)) is None:
                lacking = tr("{file} lacks a rubric or trial that its work refers to.", file=self.path)
                raise DamagedFileError(lacking, self.path)
            try:
                self._documents[id] = read_document(model, text)
            except ValueError as error:
                raise damaged(self.path) from error
        return cast(M, self._documents[id])

    def add_image(self, data: bytes) -> str:
        """Keep an image, and give the SHA-256 by which questions name it."""
        sha256 = hashlib.sha256(data).hexdigest()
        self.db.execute("INSERT INTO images VALUES (?, ?) ON CONFLICT DO NOTHING", (sha256, data))
        return sha256

    def image(self, sha256: str) -> bytes:
        """Empty where the image is missing, which shows as a broken one."""
        return self.db.value("SELECT data FROM images WHERE sha256 = ?", (sha256,)) or b""

    def image_ids(self) -> set[str]:
        return set(self.db.column("SELECT sha256 FROM images"))
