"""The longest that the window stops answering while the Agreement page reviews 243,000 scores."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.workflow.data.importing import import_files
from annotator.workflow.project.create import new_project
from benchmarks.harness import Figure
from benchmarks.pauses import longest_pause
from benchmarks.simulated_teams import large_study

DIMENSIONS = {"d1": "correctness", "d2": "fluency", "d3": "informativeness", "d4": "logic", "d5": "harmlessness"}


def _project(folder: Path, annotators: int) -> Path:
    rows = large_study(1350, annotators).ratings
    rows = rows[["item", "system", "annotator", "score", "category", "at", "seconds"]].assign(
        dimension=rows["dimension"].map(DIMENSIONS)
    )
    rows.to_csv(folder / "rows.csv", index=False)
    with new_project(folder / f"{annotators}.annoproj", calibration="none") as project:
        import_files(project, [folder / "rows.csv"])
    return project.path


def _pauses(path: Path) -> tuple[float, float, float]:
    """The wait for the review, the longest pause within it, and the longest on turning to another tab."""
    from annotator.ui.shell.project_window import ProjectWindow

    window = ProjectWindow(path, "agreement")
    window.resize(1280, 720)
    began = time.perf_counter()
    loading = longest_pause(window, window.show)
    waited, bar = time.perf_counter() - began, window.page.bar
    turning = max(longest_pause(window, lambda at=at: bar.setCurrentIndex(at)) for at in range(1, bar.count()))
    window.close()
    return waited, loading, turning


def run() -> Iterable[Figure]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from annotator.ui import theme
    from annotator.ui.shell.app import use_plain_imports

    use_plain_imports()  # as the application does at its start
    with TemporaryDirectory() as folder:
        os.environ["ANNOTATOR_HOME"] = folder
        QApplication.instance() or QApplication([])
        theme.apply()
        for annotators in (12, 2000):
            waited, loading, turning = _pauses(_project(Path(folder), annotators))
            detail = f"{loading:.2f} s in {waited:.1f} s; {turning:.2f} s on turning to a tab"
            yield Figure(
                f"longest pause as a share of the wait, {annotators} annotators", loading / waited, detail, at_most=0.25
            )
