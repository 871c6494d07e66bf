"""The folder that a team keeps in step with a program of its own. Each copy of a file remembers its own choice."""

import os
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from annotator.errors import AnnotatorError
from annotator.i18n import legible, marked, tr
from annotator.store.backups import backup_folder
from annotator.store.store import Store

_NOTE = "shared_folder"
MAX_FOLDERS = 20_000
_COPY_SUFFIXES = (".annoproj", ".backup")
_SECRET_WITHIN_BYTES = 65_536
"""A project's notes are its first table."""


@dataclass
class FolderListing:
    files: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """One for each subfolder that could not be read."""

    def of_kind(self, suffix: str) -> list[Path]:
        return sorted(path for path in self.files if is_of_kind(path, suffix))


@dataclass(frozen=True)
class SharedPlace:
    """All that a look at a folder needs. It holds no open file, so a thread that may hang with the drive can look."""

    folder: Path
    seen: Mapping[str, str]
    own_file: Path
    secret: bytes = field(repr=False)
    """Empty for a work file."""

    @classmethod
    def of(cls, store: Store, folder: Path) -> Self:
        return cls(folder, store.seen_files(), store.path, store.note("secret").encode())

    def look(self) -> FolderListing:
        """Raises AnnotatorError if the folder holds what opens every pack: the project, a copy of it or a backup."""
        for own in (self.own_file, backup_folder(self.own_file)):
            if own.resolve().is_relative_to(self.folder.resolve()):
                raise self._exposing(own)
        listing = list_folder(self.folder) if self.folder.is_dir() and self.secret else FolderListing()
        for path in (each for suffix in _COPY_SUFFIXES for each in listing.of_kind(suffix)):
            with suppress(OSError), path.open("rb") as copy:
                if self.secret in copy.read(_SECRET_WITHIN_BYTES):
                    raise self._exposing(path)
        return listing

    def _exposing(self, path: Path) -> AnnotatorError:
        text = tr(
            "{folder} holds {file}, which needs no code and is the key to sealed packs. "
            "Choose a folder apart from it, or move it out.",
            folder=self.folder,
            file=path,
        )
        return AnnotatorError(text)


def is_of_kind(path: Path, suffix: str) -> bool:
    """macOS leaves "._" files beside the real ones on drives that it shares."""
    return path.suffix.lower() == suffix and not path.name.startswith("._")


def list_folder(top: Path) -> FolderListing:
    """At any depth, and through links, each folder once."""
    listing, visited, folders = FolderListing(), set[str](), deque([top])
    while folders and len(visited) < MAX_FOLDERS:
        folder = folders.popleft()
        try:
            if (real := os.path.realpath(folder)) not in visited:
                visited.add(real)
                with os.scandir(folder) as found:
                    entries = sorted(found, key=lambda entry: entry.name)
                for entry in entries:
                    if _is_file(entry):
                        listing.files.append(Path(entry))
                    elif entry.is_symlink() or entry.is_dir():  # a dead link may be a drive that is not connected
                        folders.append(Path(entry))
        except OSError as error:
            text = marked("The folder {folder} cannot be read ({cause}), so returns in it are not merged.")
            listing.problems.append(tr(text, folder=folder, cause=error.strerror or error))
    if folders:
        text = marked("{folder} has more than {most} subfolders, and the rest were not read.")
        listing.problems.append(tr(text, folder=top, most=f"{MAX_FOLDERS:,}"))
    return listing


def _is_file(entry: "os.DirEntry[str]") -> bool:
    with suppress(OSError):
        return entry.is_file()
    return False


def shared_folder(store: Store) -> Path | None:
    return Path(chosen) if (chosen := store.note(_NOTE)) else None


def shared_place(store: Store) -> SharedPlace | None:
    return SharedPlace.of(store, folder) if (folder := shared_folder(store)) else None


def choose_shared_folder(store: Store, folder: Path | None) -> None:
    if folder:
        require_reachable(folder)
        SharedPlace.of(store, folder).look()
    remember_shared_folder(store, folder and folder.resolve())


def remember_shared_folder(store: Store, folder: Path | None) -> None:
    if legible(folder) != str(folder):
        raise AnnotatorError(tr("The name of {folder} is in another encoding. Rename the folder.", folder=folder))
    store.set_note(_NOTE, str(folder or ""))


def require_reachable(folder: Path) -> None:
    """A missing folder is never made again: that would hide an unplugged drive."""
    with suppress(OSError):
        if folder.is_dir():
            return
    raise AnnotatorError(tr("The shared folder {folder} cannot be reached.", folder=folder))


def unseen_files(seen: Mapping[str, str], paths: Iterable[Path]) -> dict[Path, str]:
    """Those that are new or have changed, each with the stamp to give `mark_seen` once it is read."""
    unseen = {}
    for path in paths:
        # A writer deletes its older returns at any moment.
        with suppress(OSError):
            status = path.stat()
            if seen.get(legible(path)) != (stamp := f"{status.st_size}:{status.st_mtime_ns}"):
                unseen[path] = stamp
    return unseen
