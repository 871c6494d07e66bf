"""The annotator's side of passing files: writing returns, and keeping up with a shared folder."""

import hashlib
import secrets
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.domain.base import content_id
from annotator.domain.work import ANNOTATOR_RECORDS, Flag, Response, is_public_voter
from annotator.errors import AnnotatorError, CodeError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.exchange.event_table import EventTable, documents_named
from annotator.formats.exchange.pack import PACK_SUFFIX, PackReader
from annotator.formats.exchange.returns import (
    MAX_RETURN_BYTES,
    RETURN_SUFFIX,
    ReturnedWork,
    return_bytes,
)
from annotator.formats.text import read_bytes
from annotator.i18n import tr
from annotator.paths import home
from annotator.progress import Progress, no_progress
from annotator.store.work_file import WorkFile
from annotator.workflow.annotate.open_pack import admit, is_known, take_in, work_paths
from annotator.workflow.project.shared_folder import is_of_kind, require_reachable, shared_folder, unseen_files


@dataclass(frozen=True)
class FolderExchange:
    new_packs: int = 0
    written: Path | None = None
    problems: tuple[str, ...] = ()
    """None of them stops the scoring. The next exchange tries again."""
    locked: Path | None = None
    """The newest pack that waits for a code."""


def has_unreturned_work(file: WorkFile) -> bool:
    return file.events.count(ANNOTATOR_RECORDS) > max((count for _, count in file.written_returns.values()), default=1)


def write_own_return(file: WorkFile, folder: Path) -> Path:
    """Write all that this work file has submitted, then delete the return that it last wrote to that folder."""
    name, public = file.annotator, is_public_voter(file.annotator)
    with file.db.snapshot():
        header, count = file.header, file.events.count(ANNOTATOR_RECORDS)
        events = EventTable.of(file.events.of(name, (Response.kind, Flag.kind) if public else ANNOTATOR_RECORDS))
        work = ReturnedWork(events=events, documents=file.document_texts(documents_named(events.records())))
    data = return_bytes(header, name, content_id(_this_computer(), header.project), work.to_json().encode())
    make_folder(folder)
    # Anyone can seal a return for an open pack, so only a voter's pseudonym keeps others from posing as them.
    path = folder / f"{'votes' if public else header.folder}-{datetime.now(UTC):%Y%m%d-%H%M%S}-{_ending(data)}"
    with atomic_write(path) as temporary:
        temporary.write_bytes(data)
    with file.transaction():
        older, older_count = file.written_returns.get(str(folder.resolve()), ("", 0))
        file.note_returns({str(folder.resolve()): (path.name, count)})
    if older not in ("", path.name) and older_count <= count:
        with suppress(OSError):
            (folder / Path(older).name).unlink()
    return path


def _ending(data: bytes) -> str:
    """A return's name ends in its digest, so that its writer notices when it has been replaced."""
    return hashlib.sha256(data).hexdigest()[:16] + RETURN_SUFFIX


def _is_intact(path: Path) -> bool:
    with suppress(AnnotatorError):
        return path.name.endswith(_ending(read_bytes(path, MAX_RETURN_BYTES)))
    return False


def _this_computer() -> str:
    """Kept apart from the work files, so that one that is copied to another computer shows as such."""
    if not (path := home() / "computer").exists():
        make_folder(path.parent)
        with atomic_write(path, replace=False) as temporary:
            temporary.write_bytes(secrets.token_bytes(16))
    return read_bytes(path).hex()


def write_returns(packs: Path | Sequence[Path], folder: Path, work_folder: Path | None = None) -> list[Path]:
    """This machine's work on any of these packs: a return for each work file, as for each voter on an open pack."""
    paths, errors = dict[Path, None](), []
    for pack in [packs] if isinstance(packs, Path) else packs:
        try:
            paths |= dict.fromkeys(work_paths(pack, work_folder))
            text = tr("{file} has not been opened on this computer, so there is no work to return.", file=pack)
            errors.append(AnnotatorError(text))
        except AnnotatorError as error:  # a pack that is still being copied must not hold up the others
            errors.append(error)
    if not paths:
        raise errors[-1]
    written = []
    for path in paths:
        with WorkFile.open(path) as file:
            written.append(write_own_return(file, folder))
    return written


def exchange(work_path: Path, progress: Progress = no_progress) -> FolderExchange:
    """Back up, take in new packs and write a return if there is new work. It uses a connection of its own."""
    with WorkFile.open(work_path) as file:
        file.back_up_if_due()
        if (folder := shared_folder(file)) is None:
            return FolderExchange()
        found = FolderExchange()
        try:
            require_reachable(folder)
            # They may have chosen the team's folder or their own part of it.
            own = folder / file.header.folder if (folder / file.header.folder).is_dir() else folder
            found = _take_in_packs(file, own, progress)
            name, count = file.written_returns.get(str(own.resolve()), ("", 0))
            if count != file.events.count(ANNOTATOR_RECORDS) or not _is_intact(own / name):
                return replace(found, written=write_own_return(file, own))
        except (AnnotatorError, OSError) as error:
            return replace(found, problems=(*found.problems, str(error)))
        return found


def _take_in_packs(file: WorkFile, folder: Path, progress: Progress) -> FolderExchange:
    taken, problems, locked = 0, [], None
    packs = (path for path in folder.iterdir() if is_of_kind(path, PACK_SUFFIX))
    # The newest first, which makes the others obsolete unread.
    for path, stamp in sorted(unseen_files(file.seen_files(), packs).items(), reverse=True):
        try:
            if _is_news(file, path):
                # Taking in locks the work file, so it must not wait on a network drive.
                with TemporaryDirectory() as local, PackReader(Path(shutil.copy(path, local))) as pack:
                    taken += take_in(file, pack, progress)
            file.mark_seen({path: stamp})
        except CodeError:
            locked = locked or path
        except AnnotatorError as error:
            problems.append(str(error))
    return FolderExchange(new_packs=taken, problems=tuple(problems), locked=locked)


def _is_news(file: WorkFile, path: Path) -> bool:
    """Raises what taking the pack in would, before it is copied."""
    with PackReader(path) as pack:
        envelope, ours = pack.envelope, file.header
        if (envelope.project, envelope.owner) != (ours.project, ours.owner) or is_known(file, envelope):
            return False
        admit(file, pack)
    return True
