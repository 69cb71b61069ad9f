"""Build the download for this system, into `dist/`: `python tools/run.py package [--windows]`.

`--windows` builds the one for Windows under Wine, for which it needs wine, micromamba and Xvfb.
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from game import __version__
from game.screens.launch import icon
from tools import wine
from tools.bundle.notices import Python, notices

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "tools" / "bundle"
DIST = ROOT / "dist"
LARGEST = 70_000_000  # bytes
SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
FOR_LINUX = ("flickbox.desktop", "flickbox-mime.xml", "add-to-menu.sh")


def pyinstaller(work: Path) -> list[str]:
    folders = ["--workpath", str(work), "--distpath", str(work / "out")]
    return ["-m", "PyInstaller", "--log-level=WARN", *folders, str(PARTS / "flickbox.spec")]


def freeze_here(work: Path) -> str:
    """Returns the notices."""
    subprocess.run([sys.executable, *pyinstaller(work)], check=True)
    python = Python(Path(sys.base_prefix), Path(sysconfig.get_path("purelib")))
    return notices(python, map(Path, json.loads((work / "sources.json").read_bytes())))


def freeze_under_wine(work: Path) -> str:
    with wine.windows() as environment:
        if wine.run_python(pyinstaller(work), environment):
            raise SystemExit("package: PyInstaller failed")
    shutil.copy(wine.PYTHON / "ucrtbase.dll", work / "out" / "Flickbox")  # Wine's own lacks what numpy needs
    sources = json.loads((work / "sources.json").read_bytes())
    python = Python(wine.PYTHON, wine.PYTHON / "Lib" / "site-packages")
    return notices(python, (Path(source.removeprefix("Z:").replace("\\", "/")) for source in sources))


def pack(system: str, work: Path, name: Path) -> Path:
    folder = work / "out" / "Flickbox"
    if system == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(work / "out" / "Flickbox.app", folder)
    if system == "linux":
        shutil.copy(work / "icon.png", folder / "flickbox.png")
        for part in FOR_LINUX:
            shutil.copy(PARTS / part, folder)
    shutil.copy(work / "NOTICES.txt", folder)
    if system == "macos":  # an app is full of links, which only this keeps in a zip
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    return Path(
        shutil.make_archive(str(name), "gztar" if system == "linux" else "zip", folder.parent, folder.name)
    )


def build(*, under_wine: bool) -> Path:
    system = "windows" if under_wine else SYSTEMS[sys.platform]
    machine = "x86_64" if system == "windows" else platform.machine()
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        pygame.image.save(icon(256), work / "icon.png")
        text = freeze_under_wine(work) if under_wine else freeze_here(work)
        (work / "NOTICES.txt").write_text(text, encoding="utf-8")
        return pack(system, work, DIST / f"flickbox-{__version__}-{system}-{machine}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Linux, build the one for Windows")
    download = build(under_wine=parser.parse_args().windows and sys.platform != "win32")
    size = download.stat().st_size
    print(f"{download}: {size / 1e6:.0f} MB")
    if size > LARGEST:
        print(f"package: that is more than {LARGEST / 1e6:.0f} MB", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
