"""Rotating backups, in a folder beside the file that they protect."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from annotator.formats.atomic import atomic_write, make_folder

NEWEST_KEPT = 8
DAYS_KEPT = 7
INTERVAL = timedelta(minutes=15)
_STAMP = "%Y-%m-%d %H.%M.%S.%f"


@dataclass(frozen=True)
class Backup:
    path: Path
    at: datetime
    size: int


def backup_folder(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def backups_of(path: Path) -> list[Backup]:
    """Newest first. This works on a damaged file too."""
    found = []
    for file in backup_folder(path).glob("*.backup"):
        with suppress(ValueError, OSError):
            at = datetime.strptime(file.stem, _STAMP).replace(tzinfo=UTC).astimezone()
            found.append(Backup(file, at, file.stat().st_size))
    return sorted(found, key=lambda backup: backup.at, reverse=True)


def backup_due(path: Path) -> bool:
    now = datetime.now(UTC)
    return not any(abs(now - backup.at) < INTERVAL for backup in backups_of(path))


def back_up(connection: sqlite3.Connection, path: Path) -> Path:
    """Copy the live database, then thin out the older copies to the newest few and the last of each recent day."""
    make_folder(backup_folder(path))
    target = backup_folder(path) / f"{datetime.now(UTC):{_STAMP}}.backup"
    with atomic_write(target) as temporary, closing(sqlite3.connect(temporary)) as copy:
        connection.backup(copy)
    backups = backups_of(path)
    last_of_day = list({backup.at.date(): backup for backup in reversed(backups)}.values())
    for old in set(backups[NEWEST_KEPT:]) - set(last_of_day[-DAYS_KEPT:]):
        if old.path != target:
            with suppress(OSError):
                old.path.unlink()
    return target
