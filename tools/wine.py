"""The tests and the tours on Windows Python, under Wine: `python tools/run.py wine [--no-tour] [TEST]...`.

It needs wine, micromamba, Xvfb and xdotool. The first run installs Python from conda-forge, and our dependencies,
into the user's cache folder.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import platformdirs

from tools import network_tour, window_tour
from tools.display import virtual_display
from tools.real_window import DESKTOP, ROOT

NEEDED = ("wine", "wineserver", "micromamba", "Xvfb", "xdotool")
VERSION = "3.11"
CRYPTOGRAPHY = "cryptography<43"  # later ones need bcryptprimitives.dll, which Windows has and Wine 8 lacks
# pip reads markers by the system that it runs on, so it would miss what pytest and PyInstaller need on Windows.
ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
FOLDER = platformdirs.user_cache_path("flickbox-wine")
PYTHON = FOLDER / "python"

# Starts a program as a double click does, with no console, and passes on how it ended.
WITHOUT_CONSOLE = (
    "import subprocess, sys;"
    "sys.exit(subprocess.call(sys.argv[1:], creationflags=subprocess.DETACHED_PROCESS))"
)


def install_python() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    packages = [*project["dependencies"], *extras["test"], *extras["package"], *ON_WINDOWS, CRYPTOGRAPHY]
    stamp = PYTHON / "installed.txt"
    if stamp.exists() and stamp.read_text().splitlines() == packages:
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge"]
    subprocess.run(
        [*create, "--prefix", str(PYTHON), f"python={VERSION}"],
        env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
        check=True,
    )
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--only-binary=:all:"]
    target = ["--platform=win_amd64", f"--python-version={VERSION}", f"--target={PYTHON}/Lib/site-packages"]
    subprocess.run([*install, *target, *packages], check=True)
    stamp.write_text("\n".join(packages))


def wine_environment(display: Mapping[str, str]) -> dict[str, str]:
    ours = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    return ours | {
        "DISPLAY": display["DISPLAY"],
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_AUDIODRIVER": "dummy",
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": f"Z:{ROOT}",
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # No Mono or Gecko; no debugger, which would hang after an abort; and conda's own C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b",
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin",
        "WINEPREFIX": str(FOLDER / "prefix"),
    }


@contextmanager
def windows() -> Iterator[dict[str, str]]:
    """Sets Wine up on a display of its own, and gives the environment for its programs."""
    if missing := [program for program in NEEDED if not shutil.which(program)]:
        raise SystemExit(f"install {', '.join(missing)} first")
    install_python()
    with virtual_display(DESKTOP) as display:
        environment = wine_environment(display)
        try:
            for command in (["wine", "wineboot", "--init"], ["wine", "winecfg", "-v", "win10"]):
                subprocess.run(command, env=environment, check=True, stderr=subprocess.DEVNULL)
            yield environment
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment)


def without_console(*command: str) -> list[str]:
    return ["wine", str(PYTHON / "pythonw.exe"), "-c", WITHOUT_CONSOLE, *command]


def run_python(words: Sequence[str], environment: Mapping[str, str]) -> int:
    """Through a pipe, since Windows Python cannot take a Unix file for its output."""
    command = ["wine", str(PYTHON / "python.exe"), *words]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as python:
        for line in python.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return python.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Any other words go to pytest.")
    parser.add_argument("--no-tour", action="store_true", help="only the tests")
    parser.add_argument("--no-tests", action="store_true", help="only the tours")
    arguments, for_pytest = parser.parse_known_args()
    with windows() as environment:
        pytest = ["-m", "pytest", "-p", "no:cacheprovider", *for_pytest]
        if not arguments.no_tests and (status := run_python(pytest, environment)):
            return status
        if not arguments.no_tour:
            game = without_console(f"Z:{PYTHON}/pythonw.exe", "-m", "game")
            output = subprocess.DEVNULL  # it cannot write to a Unix file
            window_tour.take_tour(game, environment, "MP4", output)
            network_tour.take_tour("duell", game, environment, output)
    return 0


if __name__ == "__main__":
    sys.exit(main())
