"""What a Linux machine lacks for a real window. It imports only the standard library: run.py uses it too.

Qt aborts the whole program when one of these libraries is absent, so they are looked for first.
"""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

MANAGERS = {"apt-get": ("install", "-y"), "dnf": ("install", "-y"), "pacman": ("-S", "--needed", "--noconfirm")}

# The package that holds each library, for each of MANAGERS in turn.
QT_LIBRARIES = {
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
}
CHINESE_FONT = ("fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")


def has_display() -> bool:
    """Whether Qt has somewhere to put a window."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def has_screen() -> bool:
    """Whether someone could see that window."""
    return has_display() and os.environ.get("QT_QPA_PLATFORM") not in ("offscreen", "minimal")


def missing_libraries() -> list[str]:
    """The packages without which a window cannot open here."""
    if sys.platform != "linux":
        return []
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = QT_LIBRARIES | (X11_LIBRARIES if platform == "xcb" else {})
    return sorted({_package(packages) for library, packages in needed.items() if not _loads(library)})


def missing_fonts() -> list[str]:
    """The packages without which Chinese text shows as empty boxes."""
    if sys.platform != "linux":
        return []
    lister = shutil.which("fc-list")
    found = lister and subprocess.run([lister, ":lang=zh", "file"], capture_output=True, check=False).stdout
    return [] if found else [_package(CHINESE_FONT)]


def install_command(packages: Sequence[str]) -> list[str]:
    sudo = ["sudo"] if shutil.which("sudo") else []
    return [*sudo, _manager(), *MANAGERS[_manager()], *packages]


def _manager() -> str:
    return next((name for name in MANAGERS if shutil.which(name)), "apt-get")


def _package(packages: Sequence[str]) -> str:
    return packages[list(MANAGERS).index(_manager())]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
