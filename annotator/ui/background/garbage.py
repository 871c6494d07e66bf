"""Python collects garbage on whichever thread allocates, and a widget destroyed off the UI thread crashes Qt."""

import gc
import sys

from PySide6.QtCore import QTimer

INTERVAL_MS = 1000
_A_LIBRARY = 100
"""In modules."""


class UiCollector:
    """Until it is stopped, garbage is collected only by a timer on the UI thread. Stop collectors in any order."""

    _running = modules = 0

    def __init__(self) -> None:
        UiCollector._running += 1
        gc.disable()
        self._timer = QTimer(interval=INTERVAL_MS)
        self._timer.timeout.connect(_collect_what_is_due)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        UiCollector._running -= 1
        if not UiCollector._running:
            gc.enable()


def _collect_what_is_due() -> None:
    if len(sys.modules) > UiCollector.modules + _A_LIBRARY:
        UiCollector.modules = len(sys.modules)
        gc.freeze()  # what loading made stays for good, and going through it would pause the window
    due = [age for age, limit in enumerate(gc.get_threshold()) if gc.get_count()[age] > limit > 0]
    if due:
        gc.collect(max(due))
