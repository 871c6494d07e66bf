"""`python packaging/build.py` builds dist/Annotator, which runs with no Python, for the system that it is run on."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, BUNDLE = ROOT / "build", ROOT / "dist" / "Annotator"
ENVIRONMENT = BUILD / "environment"
ICON_PIXELS = 512


def prepare() -> None:
    """An environment of its own keeps development tools out of the bundle."""
    venv.create(ENVIRONMENT, with_pip=True)
    python = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}[bundle]"], check=True)
    sys.exit(subprocess.call([python, __file__]))


def build() -> None:
    import PyInstaller.__main__
    import resvg_py
    from notices import write_notices

    drawing = (ROOT / "resources" / "icons" / "annotator.svg").read_text(encoding="utf-8")
    icon = BUILD / "annotator.png"
    icon.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=ICON_PIXELS, height=ICON_PIXELS)))
    places = ["--distpath", str(BUNDLE.parent), "--workpath", str(BUILD)]
    PyInstaller.__main__.run([str(HERE / "annotator.spec"), "--noconfirm", "--log-level", "WARN", *places])
    shutil.copy(icon, BUNDLE)
    if system := {"linux": "linux", "win32": "windows"}.get(sys.platform):
        shutil.copytree(HERE / system, BUNDLE, dirs_exist_ok=True)
    write_notices(BUNDLE / "THIRD-PARTY-NOTICES.txt", BUNDLE / "_internal")
    print(f"Built {BUNDLE}")


if __name__ == "__main__":
    build() if Path(sys.prefix).resolve() == ENVIRONMENT.resolve() else prepare()
