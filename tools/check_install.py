"""Install the built wheel, and then the last commit by its git URL, and play each from another folder."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]

# Opens the menu and a table, so that every kind of asset is loaded from the installed package.
TOUR = """
from game.core.home import find_home
from game.screens import places
from game.screens.router import scene_for
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui.app import App
from game.ui.sound import Speaker
from game.ui.window import open_window

shell = Shell(App(open_window(), Speaker(0)), find_home(), scene_for)
shell.go(places.Menu())
shell.app.tick([], 0)
for title in TITLES.values():
    shell.start(title, ["human"] * title.seat_counts[0], {})
    shell.app.tick([], 0)
    shell.go(places.Rules(title))
    shell.app.tick([], 0)
"""


def play_installed(source: str, folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= {"FLICKBOX_HOME": str(folder / "home"), "SDL_VIDEODRIVER": "dummy"}
    for program, *words in (
        ["python", *PIP, "install", source],
        [
            "flickbox",
            "simulate",
            "micro-mutants",
            "--seats",
            "easy,normal",
            "--seed",
            "1",
            "--out",
            ".",
            "--json",
        ],
        ["flickbox", "check", "micro-mutants-1.flick"],
        ["flickbox", "export", "micro-mutants-1.flick", "table.png"],
        ["python", "-c", TOUR],
    ):
        subprocess.run([str(programs / program), *words], cwd=folder, env=environment, check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(
            [sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", scratch, str(ROOT)], check=True
        )
        (wheel,) = Path(scratch).glob("*.whl")
        for name, source in (("wheel", str(wheel)), ("repository", f"git+{ROOT.as_uri()}")):
            play_installed(source, Path(scratch) / name)
            print(f"The install from the {name} plays.")


if __name__ == "__main__":
    main()
