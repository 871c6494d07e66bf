"""Writing a file so that a reader sees the old one or the whole new one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from annotator.errors import SaveError
from annotator.i18n import tr


@contextmanager
def atomic_write(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield a temporary path to write, which takes the place of `path` once the block ends without an error.

    Raises SaveError if the disk refuses. The folder must exist. With `replace=False`, a file that another program
    has made meanwhile stays.
    """
    # Sync programs skip names that start with "~" and end in ".tmp".
    temporary = path.parent / f"~{secrets.token_hex(6)}.tmp"
    try:
        yield temporary
        with temporary.open("r+b") as written:
            os.fsync(written.fileno())
        if replace or not path.exists():
            temporary.replace(path)
    except OSError as error:
        raise not_written(path, error) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise not_written(folder, error) from error


def not_written(path: Path, error: OSError) -> SaveError:
    return SaveError(tr("{file} could not be written: {cause}", file=path, cause=error.strerror or error))
