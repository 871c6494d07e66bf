"""Where shipped files and the user's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel or bundle carries the shipped files inside the package; a checkout keeps them beside it.
_SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

RESOURCES = _SHIPPED / "resources"
CALIBRATION_SETS = _SHIPPED / "calibration_sets"


def home() -> Path:
    """The user's data folder: work files, settings and logs."""
    return Path(os.environ.get("ANNOTATOR_HOME") or platformdirs.user_data_dir("Annotator", appauthor=False))
