"""Keeping exports from replacing the files that a project was imported from."""

import hashlib
from contextlib import suppress
from pathlib import Path

from annotator.domain.actions import ImportedFile, ImportRecord
from annotator.errors import AnnotatorError
from annotator.i18n import legible, tr
from annotator.store.project import Project


def imported_file(path: Path) -> ImportedFile:
    return ImportedFile(name=legible(path.name), path=legible(path.resolve()), sha256=_sha256(path))


def _sha256(path: Path) -> str:
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def refuse_imported(project: Project, out: Path) -> None:
    """Even after the import is undone, since that file may be the only copy of what it held."""
    if not out.is_file():
        return
    files = [file for _, record in project.history(ImportRecord, with_undone=True) for file in record.files]
    in_place = any(
        out.samefile(file.path) if Path(file.path).exists() else file.path == legible(out.resolve()) for file in files
    )
    # A copy under another name may be an export, which can be made again.
    if in_place or any(file.name == legible(out.name) and file.sha256 == _sha256(out) for file in files):
        raise AnnotatorError(
            tr("{file} was imported into this project, so it is not replaced. Choose another name.", file=out.name)
        )
