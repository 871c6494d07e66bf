"""The user's preferences, in an INI file in their data folder."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QMainWindow, QSplitter, QWidget

from annotator import paths

MAX_RECENT = 8
FRAME = 40


def _file() -> QSettings:
    return QSettings(str(paths.home() / "settings.ini"), QSettings.Format.IniFormat)


def get(key: str, default: Any = None) -> Any:
    """What `put` stored, with its type. A missing or mistyped entry gives the default."""
    try:
        value = json.loads(str(_file().value(key)))
    except ValueError:
        return default
    return value if default is None or isinstance(value, type(default)) else default


def put(key: str, value: object) -> None:
    # An INI file keeps no types, so values travel as JSON.
    _file().setValue(key, json.dumps(value, ensure_ascii=False))


def save_layout(key: str, widget: QWidget) -> None:
    """Remember a window's size and place, or a splitter's division."""
    state = widget.saveState() if isinstance(widget, QSplitter) else widget.saveGeometry()
    put(f"layout/{key}", bytes(state.toHex().data()).decode("ascii"))


def restore_layout(key: str, widget: QWidget) -> bool:
    state = QByteArray.fromHex(get(f"layout/{key}", "").encode())
    return widget.restoreState(state) if isinstance(widget, QSplitter) else widget.restoreGeometry(state)


def restore_window(key: str, window: QMainWindow, width: int = 1280, height: int = 800) -> None:
    """Put a window where it was, or else give it this size, or all of a screen that is too small for it."""
    if not restore_layout(key, window):
        room = window.screen().availableGeometry()
        window.resize(min(width, room.width()), min(height, room.height() - FRAME))
        if width > room.width() or height > room.height() - FRAME:
            window.setWindowState(Qt.WindowState.WindowMaximized)


def recent_files() -> list[Path]:
    return [Path(name) for name in get("recent", []) if isinstance(name, str)]


def remember_file(path: Path) -> None:
    path = path.resolve()
    put("recent", [str(each) for each in [path, *(old for old in recent_files() if old != path)][:MAX_RECENT]])


def forget_file(path: Path) -> None:
    put("recent", [str(each) for each in recent_files() if each != path])
