"""A SQLite file of ours: opening it safely, transactions, and errors that a user can read."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json

from annotator.errors import AnnotatorError, DamagedFileError, NewerFormatError, SaveError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.i18n import tr
from annotator.store.backups import next_backup, thin_out

if TYPE_CHECKING:
    import sqlite_utils

BUSY_SECONDS = 20
PAGE_BYTES = 16384
"""Most answers then fit in a page, and large writes take a fifth less time than with SQLite's 4 KB."""
_LEAST_CACHED_PAGES = 1000
_MOST_VALUES = 999
"""In one statement, before SQLite 3.32."""
AMONG = "IN (SELECT value FROM json_each(?))"
"""Takes a JSON list, of any length."""
# Damage that SQLite reports as a plain error.
_BROKEN = ("no such table", "no such column", "Could not decode", "unsupported file format", "JSON cannot hold")


@dataclass(frozen=True)
class Schema:
    application_id: int
    wrong_file: str
    """The message, marked for translation, for a file that is something else."""
    tables: str
    """The current layout, which new files get."""
    upgrades: Sequence[Callable[["Database", str], None]] = ()
    """The first takes format 1 to format 2, and so on. Each is given the current layout."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1


def create_database(path: Path, schema: Schema, meta: Mapping[str, str]) -> None:
    """Make a new file, which appears whole or not at all."""
    with atomic_write(path) as temporary, _explained(path), closing(sqlite3.connect(temporary)) as connection:
        connection.executescript(
            f"PRAGMA page_size = {PAGE_BYTES}; BEGIN; PRAGMA application_id = {schema.application_id};"
            f"PRAGMA user_version = {schema.version}; {schema.tables}"
        )
        connection.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
        connection.commit()


class Database:
    """One connection, for one thread at a time.

    It uses the rollback journal, since WAL fails on network drives.
    """

    def __init__(self, path: Path, schema: Schema, *, read_only: bool = False) -> None:
        if not path.is_file():
            raise AnnotatorError(tr("{file}: there is no such file.", file=path))
        self.path = path
        self.read_only = read_only
        self.rollbacks = 0
        self._harmless_changes = 0
        self._checked: set[str] = set()
        with _explained(path):
            # Even a reader opens for writing where it may, to roll back what a killed writer left.
            self._connection = sqlite3.connect(
                path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._admit(schema)
        except BaseException:
            self.close()
            raise

    def _admit(self, schema: Schema) -> None:
        try:
            application_id = self.value("PRAGMA application_id")
        except DamagedFileError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_NOTADB:
                raise
            application_id = None
        if application_id != schema.application_id:
            raise DamagedFileError(tr(schema.wrong_file, file=self.path), self.path)
        # The file may come from someone else, so nothing in its schema gets to call a function.
        self.execute("PRAGMA trusted_schema = OFF")
        self.execute("PRAGMA cell_size_check = ON")
        with self.snapshot():
            # SQLite notices missing pages, but fills one that is cut short with zeros.
            pages, page_size = self.value("PRAGMA page_count"), self.value("PRAGMA page_size")
            if 0 < pages * page_size - self.path.stat().st_size < page_size:
                raise damaged(self.path)
        version = self.value("PRAGMA user_version")
        if version > schema.version:
            raise NewerFormatError(self.path, version, schema.version)
        if version < schema.version:
            self._migrate(schema)
        self.execute(f"PRAGMA query_only = {int(self.read_only)}")

    def _migrate(self, schema: Schema) -> None:
        if self.read_only:
            # A reader leaves the file as it is, and works on an upgraded private copy.
            self.check()
            with _explained(self.path), closing(self._connection) as original:
                self._connection = sqlite3.connect("", isolation_level=None, check_same_thread=False)
                original.backup(self._connection)
        else:
            self.back_up()
        with self.transaction():
            # Another program may have upgraded it while this one waited its turn.
            for upgrade in schema.upgrades[self.value("PRAGMA user_version") - 1 :]:
                try:
                    with _explained(self.path):
                        upgrade(self, schema.tables)
                except (ValueError, TypeError) as error:
                    raise damaged(self.path) from error
            self.execute(f"PRAGMA user_version = {schema.version}")

    def tables(self) -> "sqlite_utils.Database":
        """For reshaping a project. Not for work files: it imports pandas, which doubles an annotator's first wait."""
        import sqlite_utils

        return sqlite_utils.Database(self._connection, execute_plugins=False)

    def create_missing(self, layout: str) -> None:
        """Make those tables and indexes of a layout that the file lacks."""
        with closing(sqlite3.connect(":memory:")) as empty:
            empty.executescript(layout)
            wanted = empty.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
        present = self.column("SELECT name FROM sqlite_master")
        for name, sql in wanted:
            if name not in present:
                self.execute(sql)

    def close(self) -> None:
        self._connection.close()

    def check(self, tables: Iterable[str] = ()) -> None:
        """Read every page of the file, or of these tables, and raise DamagedFileError unless all are sound."""
        if any(self.value(f"PRAGMA quick_check({each})") != "ok" for each in tables or ["1"]):
            raise damaged(self.path)

    def check_once(self, table: str) -> None:
        if table not in self._checked:
            self.check([table])
            self._checked.add(table)

    def back_up(self, *, before_restore: bool = False) -> Path:
        # A damaged copy must not push a sound one out of the rotation.
        self.check()
        target = next_backup(self.path, before_restore=before_restore)
        try:
            make_folder(target.parent)
            with atomic_write(target) as temporary:
                self.copy_to(temporary)
        except SaveError as error:
            cause = error.__cause__.strerror if isinstance(error.__cause__, OSError) else _cause_of(error.__cause__)
            text = tr("No backup could be made in {folder}: {cause}.", folder=target.parent, cause=cause)
            raise SaveError(text) from error
        if not before_restore:
            thin_out(self.path)
        return target

    def copy_to(self, path: Path) -> None:
        """Write a new file, from one state of this one."""
        with _explained(self.path), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    def outside_revision(self) -> int:
        """Differs from its last value once another connection has written."""
        return int(self.value("PRAGMA data_version"))

    def revision(self, *, of_every_write: bool = True) -> object:
        """Differs from its last value once the file has changed."""
        own_changes = self._connection.total_changes - (0 if of_every_write else self._harmless_changes)
        return own_changes, self.rollbacks, self.outside_revision()

    @contextmanager
    def keeping_caches(self) -> Iterator[None]:
        """For writes that the event log keeps its own count of, or that can change no result."""
        before = self._connection.total_changes
        yield
        self._harmless_changes += self._connection.total_changes - before

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        """All or nothing, and on the disk when the outermost block ends. `keep=False` makes it a rehearsal."""
        nested = self.in_transaction
        if not nested:  # writers need room for the indexes, whereas a reader passes each page once
            self.execute(f"PRAGMA cache_size = {max(_LEAST_CACHED_PAGES, self.value('PRAGMA page_count') // 6)}")
        self.execute("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
        kept = False
        try:
            yield
            if keep:
                self.execute("RELEASE part" if nested else "COMMIT")
                kept = True
        finally:
            self.rollbacks += not kept
            # After a full disk, SQLite has rolled back by itself.
            if not kept and self.in_transaction:
                for statement in ("ROLLBACK TO part", "RELEASE part") if nested else ("ROLLBACK",):
                    self.execute(statement)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Several reads that see one state of the file."""
        if self.in_transaction:
            yield
            return
        self.execute("BEGIN")
        try:
            yield
        finally:
            self._connection.rollback()

    def execute(self, sql: str, values: Sequence[object] = ()) -> int:
        """Run one statement, and give the number of rows that it changed."""
        with _explained(self.path):
            return self._connection.execute(sql, values).rowcount

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        with _explained(self.path):
            return self._connection.executemany(sql, rows).rowcount

    def insert(self, table: str, rows: Sequence[Sequence[object]], one: str = "", ending: str = "") -> None:
        """Many rows to a statement, which takes a third less time than one. `one` is the SQL for a row's values.

        It belongs inside a transaction, whose rollback undoes a failure. So SQLite need not keep a copy of each page.
        """
        if not rows:
            return
        one, step = one or f"({', '.join('?' * len(rows[0]))})", _MOST_VALUES // len(rows[0])
        for start in range(0, len(rows), step):
            some = rows[start : start + step]
            sql = f"INSERT OR FAIL INTO {table} VALUES {', '.join([one] * len(some))} {ending}"
            self.execute(sql, list(chain.from_iterable(some)))

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with _explained(self.path):
            return self._connection.execute(sql, values).fetchall()

    def columns(self, names: Sequence[str], source: str, values: Sequence[object] = ()) -> list[list[Any]]:
        """For long tables: SQLite hands a column over as JSON in half the time that it takes cell by cell."""
        sql = f"SELECT {', '.join(f'json_group_array({name})' for name in names)} FROM {source}"
        return [from_json(column, cache_strings=False) for column in self.rows(sql, values)[0]]

    def joined(self, sql: str, values: Sequence[object] = ()) -> bytearray:
        """A column of blobs, one after another."""
        whole = bytearray()
        with _explained(self.path):
            for (part,) in self._connection.execute(sql, values):
                whole += part
        return whole

    def column(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.rows(sql, values)]

    def value(self, sql: str, values: Sequence[object] = ()) -> Any:
        """The first value of the first row, or None."""
        return next(iter(self.column(sql, values)), None)


def damaged(path: Path) -> DamagedFileError:
    return DamagedFileError(tr("{file} is damaged and cannot be read whole.", file=path), path)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(_BROKEN):
            raise damaged(path) from error
        if not (cause := _cause_of(error)):
            raise
        raise SaveError(tr("Nothing was saved to {file}: {cause}.", file=path, cause=cause)) from error


def _cause_of(error: object) -> str:
    """Empty unless the disk is to blame."""
    causes = {
        sqlite3.SQLITE_FULL: tr("the disk is full"),
        sqlite3.SQLITE_IOERR: tr("the disk is full, failing or disconnected"),
        sqlite3.SQLITE_READONLY: tr("the file or its folder is read-only, or has been moved"),
        sqlite3.SQLITE_CANTOPEN: tr("its folder is missing or read-only"),
        sqlite3.SQLITE_BUSY: tr("another program is using it; try again when that has finished"),
    }
    return causes.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")
