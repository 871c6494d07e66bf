"""Files as bytes and as text, within a size limit."""

from pathlib import Path

from annotator.errors import InputError, Problem
from annotator.i18n import tr

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 1000 * MEGABYTE
_LOOK_ASCII = ("hz", "utf-7")  # code in an answer can pass for either


def refusal(path: Path, cause: str, place: str = "") -> InputError:
    """The error for a file that cannot be read at all."""
    return InputError([Problem(path.name, cause, place)])


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The whole file. Raises InputError if it is missing, unreadable or larger than `limit`."""
    try:
        if not path.is_file():
            raise refusal(path, tr("this is a folder, not a file") if path.is_dir() else tr("there is no such file"))
        if path.stat().st_size > limit:
            raise refusal(path, tr("the file is larger than the limit of {size} MB", size=f"{limit / MEGABYTE:,g}"))
        return path.read_bytes()
    except OSError as error:
        raise refusal(path, tr("the file cannot be read ({cause})", cause=error.strerror or error)) from error


def read_text(path: Path, encoding: str | None = None, *, limit: int = MAX_FILE_BYTES) -> str:
    """The file's text without a byte-order mark, in the given encoding or else the detected one."""
    import chardet

    data = read_bytes(path, limit)
    # The whole file is examined, since its first Chinese character may come late.
    encoding = (
        encoding
        or chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True, exclude_encodings=_LOOK_ASCII)[
            "encoding"
        ]
        or "utf-8"
    )
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise refusal(path, tr("there is no encoding named “{name}”", name=encoding)) from error
    except UnicodeError as error:
        cause = tr("the text is not valid {name}; choose the file's encoding (--encoding)", name=encoding)
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise refusal(path, cause, tr("line {number}", number=line)) from error


def check_unpacked(path: Path, size: int) -> None:
    """Refuse a compressed file that would unpack to more than a plain file may hold."""
    if size > MAX_FILE_BYTES:
        raise refusal(
            path, tr("it unpacks to more than the limit of {size} MB", size=f"{MAX_FILE_BYTES // MEGABYTE:,}")
        )
