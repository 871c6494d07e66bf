"""Creating a project or a copy of one, and its settings."""

from collections.abc import Callable, Iterable
from pathlib import Path

from annotator.domain.calibration import CalibrationSet
from annotator.domain.records import ONLY, CurrentRubric, Settings
from annotator.domain.rubric import Rubric, RubricVersion
from annotator.errors import AnnotatorError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.definitions.rubrics import DEFAULT_RUBRIC, load_calibration_with_images, load_rubric
from annotator.i18n import language, tr
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import set_calibration
from annotator.workflow.project.shared_folder import remember_shared_folder

NO_CALIBRATION = "none"


def default_calibration() -> str:
    """The starter set in the user's language."""
    return f"starter-{language()}"


def new_project(
    path: Path,
    rubric: str | Path = DEFAULT_RUBRIC,
    calibration: str | Path | None = None,
    settings: Settings | None = None,
) -> Project:
    """Create and open a project, from shipped names or files.

    Unless a calibration set (or "none") is named, it gets the starter set if it has the default rubric, and else none.
    """
    chosen = load_rubric(rubric)
    if calibration is None:
        calibration = default_calibration() if chosen == load_rubric(DEFAULT_RUBRIC) else NO_CALIBRATION
    if str(calibration).casefold() == NO_CALIBRATION:
        return create_project(path, chosen, settings=settings)
    gold, images = load_calibration_with_images(calibration)
    return create_project(path, chosen, gold, images.values(), settings)


def create_project(
    path: Path,
    rubric: Rubric,
    calibration: CalibrationSet | None = None,
    images: Iterable[bytes] = (),
    settings: Settings | None = None,
) -> Project:
    def fill(project: Project) -> None:
        project.record(ONLY, settings or Settings())
        project.record(ONLY, CurrentRubric(version=project.keep_document(RubricVersion.first(rubric))))
        set_calibration(project, calibration, images)

    return create_with(path, fill)


def create_with(path: Path, fill: Callable[[Project], None]) -> Project:
    """Create and open a project. The file appears whole or not at all, and never replaces another."""
    if path.exists():
        raise AnnotatorError(tr("{file} already exists. Choose another name.", file=path))
    make_folder(path.parent)
    with atomic_write(path) as temporary, Project.create(temporary) as project, project.db.transaction():
        fill(project)
    project = Project.open(path)
    project.back_up_if_due()
    return project


def save_copy(project: Project, path: Path) -> Path:
    """A copy for someone else. It leaves out the shared folder, whose path holds only on this computer."""
    if path.exists() and path.samefile(project.path):
        raise AnnotatorError(tr("{file} is the project itself. Choose another name.", file=path.name))
    with atomic_write(path) as temporary:
        project.db.copy_to(temporary)
        with Project.open(temporary) as copy:
            remember_shared_folder(copy, None)
            copy.note_backup_fault("")
    return path
