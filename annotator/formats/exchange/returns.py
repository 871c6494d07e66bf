"""Returns: a line that names the format, a line of JSON, and the work. docs/protection.md has the layout.

A sealed return can be read by the project alone. Someone who has only packs of format 1 has no code yet, so their
return is unsealed: compressed, and followed by an HMAC under a key that lay in the open.
"""

import hmac
import io
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from annotator.domain.base import Model, faults
from annotator.domain.codes import CodeIssue
from annotator.domain.events import Record
from annotator.domain.pack import MAX_NAME, HexKey, PackHeader, ShortId
from annotator.domain.registry import UnknownKindError
from annotator.errors import NewerFormatError
from annotator.formats.exchange.compression import DEFLATE, TooLargeError
from annotator.formats.exchange.event_table import EventTable, check_against
from annotator.formats.exchange.sealing import KEY_BYTES, box, seal, subkey, unbox, unseal
from annotator.formats.text import MEGABYTE, read_bytes, refusal
from annotator.formats.upgrade.convert import from_format_1
from annotator.i18n import tr

RETURN_SUFFIX = ".annoreturn"
RETURN_FORMAT = 2
MAX_RETURN_BYTES = 200 * MEGABYTE
"""Both as a file and unpacked."""

_FIRST_LINES = re.compile(rb"ANNORETURN (\d{1,6})\n(?:([^\n]{1,2000})\n)?")
_START_BYTES, _SIGNATURE_BYTES = 2048, 32


class ReturnHeader(Model):
    project: ShortId
    annotator: str = Field("", max_length=MAX_NAME)
    """In an unsealed return."""
    box: str = ""
    """In a sealed one: its `Sender`, which only the project can read."""


class Sender(Model):
    annotator: str = Field(min_length=1, max_length=MAX_NAME)
    code: CodeIssue | None = None
    """None where the return is unsealed, and then the rest is empty too."""
    computer: ShortId | Literal[""] = ""
    nonce: HexKey | Literal[""] = ""
    """The work's key derives from this and from the sender's key, so that reading the work proves who sent it."""


class ReturnedWork(Model):
    model_config = EventTable.model_config

    events: EventTable
    documents: dict[str, str] = {}
    """Those that the events name, since a project restored from a backup may lack them."""


@dataclass(frozen=True)
class Return:
    sender: Sender
    work: ReturnedWork
    records: list[Record]
    """Each distinct body among the events."""


def return_bytes(pack: PackHeader, annotator: str, computer: str, work: bytes) -> bytes:
    """`pack` is the one in force in their work file, and `work` the JSON of a `ReturnedWork`."""
    key = bytes.fromhex(pack.key)
    if pack.seal is None:
        signed = _first_lines(ReturnHeader(project=pack.project, annotator=annotator)) + DEFLATE.pack(work)
        return signed + hmac.digest(key, signed, "sha256")
    sender = Sender(annotator=annotator, code=pack.seal.code, computer=computer, nonce=secrets.token_hex(KEY_BYTES))
    boxed = box(bytes.fromhex(pack.seal.recipient), sender.to_json().encode())
    start = _first_lines(ReturnHeader(project=pack.project, box=boxed.hex()))
    pieces = (work[at : at + MEGABYTE] for at in range(0, len(work), MEGABYTE))
    return b"".join([start, *seal(subkey(key, sender.nonce), start, pieces, DEFLATE)])


def read_return(path: Path, project_id: str, receiving_seed: bytes, key_of: Callable[[Sender], bytes]) -> Return:
    """Raises an AnnotatorError unless the file is whole, for this project, and made with its sender's key."""
    data = read_bytes(path, MAX_RETURN_BYTES)
    if not (start := _FIRST_LINES.match(data)):
        raise refusal(path, tr("this is not a return, or it is not fully copied"))
    if (found := int(start[1])) > RETURN_FORMAT:
        raise NewerFormatError(path, found, RETURN_FORMAT)
    try:
        header = ReturnHeader.model_validate_json(start[2] or b"")
        if header.project != project_id:
            raise refusal(path, tr("this return belongs to another project"))
        sender = _sender(header, receiving_seed)
    except ValueError as error:
        raise refusal(path, tr("this return is damaged or not fully copied")) from error
    try:
        text = _opened(start[0], data[start.end() :], sender, key_of(sender))
    except TooLargeError as error:
        size = MAX_RETURN_BYTES // MEGABYTE
        raise refusal(path, tr("it unpacks to more than the limit of {size} MB", size=size)) from error
    except ValueError as error:
        cause = tr(
            "this return is damaged, not fully copied, or was not written from a pack for {name}", name=sender.annotator
        )
        raise refusal(path, cause) from error
    try:
        work = (
            from_format_1(ReturnedWork, "ReturnedWork", text) if found == 1 else ReturnedWork.model_validate_json(text)
        )
        records = work.events.records()
        check_against(records, work.documents)
    except UnknownKindError as error:
        raise NewerFormatError(path) from error
    except ValueError as error:
        detail = ": ".join(filter(None, faults(error)[0])) if isinstance(error, ValidationError) else error
        raise refusal(path, tr("this return holds work that cannot be used ({detail})", detail=detail)) from error
    return Return(sender, work, records)


def claimed_code(path: Path, receiving_seed: bytes) -> CodeIssue | None:
    """The code that a return says it was sealed under. Only reading all of it proves that."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = _FIRST_LINES.match(file.read(_START_BYTES))
            return _sender(ReturnHeader.model_validate_json(start[2] or b""), receiving_seed).code if start else None
    return None


def _first_lines(header: ReturnHeader) -> bytes:
    return f"ANNORETURN {RETURN_FORMAT}\n{header.to_json()}\n".encode()


def _sender(header: ReturnHeader, receiving_seed: bytes) -> Sender:
    if not header.box:
        return Sender(annotator=header.annotator)
    sender = Sender.model_validate_json(unbox(receiving_seed, bytes.fromhex(header.box)))
    if not (sender.code and sender.computer and sender.nonce):
        raise ValueError("a sealed return lacks its code or computer")
    return sender


def _opened(start: bytes, rest: bytes, sender: Sender, key: bytes) -> bytes:
    if sender.code:
        read = io.BytesIO(rest).read
        return b"".join(unseal(subkey(key, sender.nonce), start, read, DEFLATE, MAX_RETURN_BYTES, MAX_RETURN_BYTES))
    packed, signature = rest[:-_SIGNATURE_BYTES], rest[-_SIGNATURE_BYTES:]
    if not hmac.compare_digest(signature, hmac.digest(key, start + packed, "sha256")):
        raise ValueError("the signature does not fit")
    return DEFLATE.unpack(packed, MAX_RETURN_BYTES)
