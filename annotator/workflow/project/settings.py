"""Reading and changing a project's settings."""

from pydantic import ValidationError

from annotator.domain.base import faults
from annotator.domain.records import ONLY, Settings
from annotator.errors import AnnotatorError
from annotator.store.project import Project


def project_settings(project: Project) -> Settings:
    return project.settings


def change_settings(project: Project, **changes: object) -> Settings:
    """Change the named fields of `Settings`."""
    settings = settings_with(**{**dict(project.settings), **changes})
    project.record_all({ONLY: settings})
    return settings


def settings_with(**values: object) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise AnnotatorError("\n".join(f"{place}: {cause}" for place, cause in faults(error))) from error
