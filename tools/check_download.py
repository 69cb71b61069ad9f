"""Play a download as its user would, with no Python in reach: `python tools/run.py check_download ARCHIVE`.

It runs the commands, opens a replay that is given as the argument and analyses it, and takes the window tour and the
network tour. The one for Windows is played under Wine, with no console. It needs Xvfb and xdotool.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import __version__
from tools import network_tour, window_tour, wine
from tools.display import virtual_display
from tools.real_window import DESKTOP, RealWindow

WINE_NEEDS = ("wine", "wineserver", "sh", "dirname", "uname")


def without_python(environment: Mapping[str, str], folder: Path, programs: Sequence[str]) -> dict[str, str]:
    """Its PATH holds these programs alone, so no ffmpeg either."""
    folder.mkdir()
    for program in programs:
        (folder / program).symlink_to(shutil.which(program) or program)
    kept = {name: value for name, value in environment.items() if not name.startswith(("PYTHON", "WINEPATH"))}
    return kept | {"PATH": str(folder), "FLICKBOX_HOME": str(folder.parent / "home")}


def run_commands(command: Sequence[str], environment: Mapping[str, str], folder: Path) -> None:
    def expect(words: str, answer: str, status: int = 0) -> None:
        done = subprocess.run(
            [*command, *words.split()],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode != status or answer not in said:
            raise RuntimeError(f"`flickbox {words}` ended with {done.returncode} and said: {said}")

    expect("--version", __version__)
    expect("simulate duell --seats master,easy --seed 1 --games 2 --out . --json", '"seed": 2')
    for title in ("micro-mutants", "crash-by-crash", "ashussk", "on-mars"):
        expect(f"simulate {title} --seats easy,easy --seed 1 --out .", "Replays are in")
        expect(f"export {title}-1.flick {title}.png", f"{title}.png")
    expect("export micro-mutants-1.flick low.webp --low --steps 4:4 --size 320x180", "low.webp")
    expect("export duell-1.flick film.mp4", "install ffmpeg", 1)
    print("The commands pass.")


def analyse(command: Sequence[str], environment: Mapping[str, str], folder: Path, output: int | None) -> None:
    replay = folder / "duell-1.flick"
    with closing(RealWindow([*command, str(replay)], environment, folder / "opened", output)) as window:
        window.twin.shell.watch(replay)
        window.twin.click("To the end")

        def is_at_the_end() -> bool:
            window.press(window.centre("To the end"))
            return window.looks_like_twin()

        window.until("the replay", is_at_the_end)
        window.press(window.centre("Analysis"))
        window.twin.click("Analysis")
        window.twin.wait_until(lambda: window.twin.sees("Chance of winning"))
        window.expect("the analysis")
    print("A replay opens as the argument, and is analysed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.unpack_archive(archive, folder / "Für Spiele")
        unpacked = folder / "Für Spiele" / "Flickbox"
        if "windows" in archive.name:
            environment = without_python(
                stack.enter_context(wine.windows()), folder / "bin", ["xdotool", *WINE_NEEDS]
            )
            console = ["wine", str(unpacked / "flickbox-console.exe")]
            game = wine.without_console(f"Z:{unpacked}/Flickbox.exe")
            output = subprocess.DEVNULL  # it cannot write to a Unix file
        else:
            display = stack.enter_context(virtual_display(DESKTOP))
            environment = without_python(os.environ | display, folder / "bin", ["xdotool"])
            console = game = [str(unpacked / "flickbox")]
            output = None
        run_commands(console, environment, folder)
        analyse(game, environment, folder, output)
        window_tour.take_tour(game, environment, "GIF", output)
        network_tour.take_tour("duell", game, environment, output)


if __name__ == "__main__":
    main()
