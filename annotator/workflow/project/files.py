"""A project's file: opening it, noticing that it changed, and backing it up."""

from pathlib import Path

from annotator.store.project import FileCheck, Project, check_whole

__all__ = ["Project", "back_up", "check_project", "open_project", "revision_of"]


def open_project(path: Path, *, check: FileCheck = "all") -> Project:
    return Project.open(path, check=check)


def check_project(project: Project) -> None:
    """Raise DamagedFileError unless all of its file is sound."""
    check_whole(project.db)


def revision_of(project: Project) -> object:
    """Changes whenever the file does."""
    return project.revision


def back_up(project: Project) -> Path:
    return project.back_up()
