"""The real program in a real window, played by xdotool: `python tools/run.py window_tour [--mp4] [-- COMMAND]`.

It types a name, reads each game's rules, plays Micro Mutants to its end, watches and exports the replay, and quits.
A twin of the program in this process says where things are, and what the window must show at each stop. It needs
Xvfb and xdotool.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.match import Match
from game.core.reader import read_replay
from game.core.replay import Replay
from game.core.saves import saved_matches
from game.core.settings import SettingsFile
from game.core.title import Budget
from game.screens import places
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick
from game.ui.click_guard import BURST_GAP
from tools.display import virtual_display
from tools.hand import PATIENCE
from tools.real_window import DESKTOP, RealWindow


class Tour:
    def __init__(self, window: RealWindow) -> None:
        self._window = window
        self._twin = window.twin
        self._home = window.home

    def run(self, film: str) -> None:
        window = self._window
        self._twin.shell.go(places.Menu())
        window.expect("the menu")
        self._type_a_name()
        for title in TITLES:
            window.click(f"{title} Rules", "Close")
        # Terrain brings throws that cannot be passed.
        window.click("micro-mutants Play", "seat 2: Easy", "terrain: None")
        window.press(window.centre("Start"))
        replay = self._play()
        window.press(window.centre("Watch replay"))
        self._twin.click("Watch replay")
        time.sleep(2 * BURST_GAP)  # the replay is running, so there is no picture to wait for
        window.click("To the end")
        self._export(film)
        window.click("Close", "More")
        window.press(max(spot.rect.center for spot in self._twin.app.canvas.spots if "choice" in spot.key))
        # The menu takes whoever has no replay for a newcomer.
        shutil.copytree(self._home.replays, self._twin.shell.home.replays, dirs_exist_ok=True)
        self._twin.shell.go(places.Menu())
        window.expect("the menu again")
        window.press(window.centre("Quit"))
        if status := window.program.wait(PATIENCE):
            raise RuntimeError(f"Quit ended with the status {status}")
        if audit(replay) or self._home.logs.exists():
            raise RuntimeError("the rules disagree with the replay, or an error was logged")
        flicks = sum(isinstance(step.move, Flick) and step.seat == 0 for step in replay.steps)
        print(f"The tour passes: {len(replay.steps)} moves, {flicks} flicks by mouse, and one {film}.")

    def _type_a_name(self) -> None:
        window = self._window
        window.click("Settings", "name 1")
        window.focus()
        window.xdotool("key", "--delay", 80, "a", "n", "n", "b", "Left", "space", "Return")
        window.until("the name", lambda: SettingsFile(self._home).values.names[:1] == ("ann b",))
        self._twin.type("ann b")
        self._twin.click("Save")
        window.expect("the settings")
        window.click("Done")

    def _play(self) -> Replay[Any]:
        window = self._window
        window.until("a match", lambda: saved_matches(self._home))
        while True:
            window.until("our turn", lambda: Match(self._replay()).to_move != 1)
            match = Match(self._replay())
            self._twin.sit_at(match)
            window.expect(f"the table after move {len(match.replay.steps)}")
            if match.replay.result:
                return match.replay
            self._move(match)

    def _move(self, match: Match[Any]) -> None:
        """The bot's flicks. Whatever else there is to do is passed."""
        window = self._window
        done = len(match.replay.steps)
        move = decide(question_for(match, "normal"), Budget())
        if isinstance(move, Flick):
            chip, hand = window.prepare_flick(match, move)
            window.press(chip, lambda: window.point(hand))
        else:
            window.pass_by()
        window.until("the move", lambda: len(self._replay().steps) > done)

    def _export(self, film: str) -> None:
        window = self._window
        window.click("Export", f"suffix: {film}", "size: 640 × 360")
        window.press(window.centre("Export"))
        window.until("the film", lambda: list(self._home.exports.glob(f"*.{film.lower()}")))
        self._twin.click("Export")
        self._twin.wait_until(lambda: self._twin.sees("Saved"))
        time.sleep(BURST_GAP)

    def _replay(self) -> Replay[Any]:
        return read_replay(saved_matches(self._home)[0], TITLES)


def take_tour(
    command: Sequence[str], environment: Mapping[str, str], film: str, output: int | None = None
) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(RealWindow(command, environment, Path(folder), output)) as window,
    ):
        Tour(window).run(film)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mp4", action="store_true", help="export an MP4 in place of a GIF")
    parser.add_argument("command", nargs="*", help="what starts Flickbox; default: this Python")
    arguments = parser.parse_args()
    with virtual_display(DESKTOP) as display:
        command = arguments.command or [sys.executable, "-m", "game"]
        take_tour(command, {**os.environ, **display}, "MP4" if arguments.mp4 else "GIF")


if __name__ == "__main__":
    main()
