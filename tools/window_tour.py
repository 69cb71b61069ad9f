"""The real program in a real window, played by xdotool: `python tools/run.py window_tour [--mp4] [-- COMMAND]`.

It types a name, reads each game's rules, plays Micro Mutants to its end, watches and exports the replay, and quits.
A twin of the program in this process says where things are, and what the window must show at each stop. It needs
Xvfb and xdotool.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import msgspec
import numpy as np
import pygame
from PIL import Image, ImageGrab
from pygame import Vector2

from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.home import Home
from game.core.match import Match
from game.core.reader import read_replay
from game.core.replay import Replay
from game.core.saves import saved_matches
from game.core.settings import SettingsFile
from game.core.title import Budget
from game.screens import places
from game.screens.result import ResultDialog
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.choices import pull_scale
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import pose_of
from game.ui.canvas import Place
from game.ui.click_guard import BURST_GAP, SETTLE
from game.ui.pull import FULL_PULL
from game.ui.window_place import WindowPlace
from physics.constants import LOFTS
from tools.display import virtual_display
from tools.hand import PATIENCE, Hand

ROOT = Path(__file__).resolve().parent.parent
DESKTOP = (1920, 1080)
WINDOW = pygame.Rect(320, 180, 1280, 720)
CORNER = (3, 3)  # where the pointer calls up no tip
TILE = 40  # pixels
UNLIKE = 10  # the mean difference, of 255, from which a tile shows something else


class Tour:
    def __init__(
        self, twin: Hand, home: Home, environment: Mapping[str, str], program: "subprocess.Popen[bytes]"
    ):
        self._twin = twin
        self._home = home
        self._environment = environment
        self._program = program

    def run(self, film: str) -> None:
        self._twin.shell.go(places.Menu())
        self._expect("the menu")
        self._type_a_name()
        for title in TITLES:
            self._click(f"{title} Rules", "Close")
        # Terrain brings throws that cannot be passed.
        self._click("micro-mutants Play", "seat 2: Easy", "terrain: None")
        self._press(self._centre("Start"))
        replay = self._play()
        self._click("Watch replay", is_moving=True)
        self._click("To the end")
        self._export(film)
        self._click("Close", "More")
        self._press(max(spot.rect.center for spot in self._twin.app.canvas.spots if "choice" in spot.key))
        # The menu takes whoever has no replay for a newcomer.
        shutil.copytree(self._home.replays, self._twin.shell.home.replays, dirs_exist_ok=True)
        self._twin.shell.go(places.Menu())
        self._expect("the menu again")
        self._press(self._centre("Quit"))
        if status := self._program.wait(PATIENCE):
            raise RuntimeError(f"Quit ended with the status {status}")
        if audit(replay) or self._home.logs.exists():
            raise RuntimeError("the rules disagree with the replay, or an error was logged")
        flicks = sum(isinstance(step.move, Flick) and step.seat == 0 for step in replay.steps)
        print(f"The tour passes: {len(replay.steps)} moves, {flicks} flicks by mouse, and one {film}.")

    def _type_a_name(self) -> None:
        self._click("Settings", "name 1")
        window = self._xdotool("getmouselocation").split("window:")[1].strip()
        self._xdotool("windowfocus", window, "sleep", 0.5)  # there is no window manager to give it
        self._xdotool("key", "--delay", 80, "a", "n", "n", "b", "Left", "space", "Return")
        self._until("the name", lambda: SettingsFile(self._home).values.names[:1] == ("ann b",))
        self._twin.type("ann b")
        self._twin.click("Save")
        self._expect("the settings")
        self._click("Done")

    def _play(self) -> Replay[Any]:
        self._until("a match", lambda: saved_matches(self._home))
        while True:
            self._until("our turn", lambda: Match(self._replay()).to_move != 1)
            match = Match(self._replay())
            self._twin.sit_at(match)
            self._expect(f"the table after move {len(match.replay.steps)}")
            if match.replay.result:
                return match.replay
            self._move(match)

    def _move(self, match: Match[Any]) -> None:
        """The bot's flicks. Whatever else there is to do is passed."""
        done = len(match.replay.steps)
        move = decide(question_for(match, "normal"), Budget())
        table = self._twin.scene
        if isinstance(move, Flick):
            pose = pose_of(match.replay.state.bugs[move.bug])
            chip = table.frame.camera.to_screen((pose.x, pose.y))
            slider = self._twin.spot("loft")
            if slider and (step := LOFTS.index(move.loft)) != round((slider.share or 0) * (len(LOFTS) - 1)):
                way = 1 + (slider.rect.width - 2) * step / (len(LOFTS) - 1)
                self._press((slider.rect.left + way, slider.rect.centery))
            share = move.distance / pull_scale(Mat(match.setup), match.replay.state)
            pull = Vector2(max(12, share * FULL_PULL * table.frame.camera.viewport.height), 0)
            self._press(chip, chip - pull.rotate_rad(move.heading))
        else:
            label = table.controls.actions()[-1].label
            self._press(self._centre(label))
            self._twin.click(label)
            for answer in filter(self._twin.spot, ("End it anyway", "Skip it anyway")):
                self._expect("the question")
                self._press(self._centre(answer))
        self._until("the move", lambda: len(self._replay().steps) > done)

    def _export(self, film: str) -> None:
        self._click("Export", f"suffix: {film}", "size: 640 × 360")
        self._press(self._centre("Export"))
        self._until("the film", lambda: list(self._home.exports.glob(f"*.{film.lower()}")))
        self._twin.click("Export")
        self._twin.wait_until(lambda: self._twin.sees("Saved"))
        time.sleep(BURST_GAP)

    def _replay(self) -> Replay[Any]:
        return read_replay(saved_matches(self._home)[0], TITLES)

    def _click(self, *keys: str, is_moving: bool = False) -> None:
        for key in keys:
            self._press(self._centre(key))
            self._twin.click(key)
            if is_moving:
                time.sleep(2 * BURST_GAP)
            else:
                self._expect(f"what follows {key}")

    def _centre(self, key: str) -> Place:
        if (spot := self._twin.spot(key)) is None:
            raise LookupError(f"there is no {key!r} on the screen")
        return spot.rect.center

    def _press(self, at: Place, to: Place | None = None) -> None:
        self._point(at)
        self._xdotool("sleep", SETTLE + 0.1, "mousedown", 1, "sleep", 0.05)
        if to is not None:
            self._point(to)
        self._xdotool("sleep", 0.05, "mouseup", 1)

    def _point(self, at: Place) -> None:
        self._xdotool("mousemove", max(0, round(WINDOW.left + at[0])), max(0, round(WINDOW.top + at[1])))

    def _expect(self, what: str) -> None:
        self._twin.move(CORNER)
        for _ in range(3):
            self._twin.wait(1)
        while isinstance(self._twin.scene, ResultDialog) and self._twin.wait(1):
            pass  # the best shot plays once, and then rests
        expected = pygame.surfarray.array3d(self._twin.app.canvas.surface).swapaxes(0, 1).astype(float)

        def is_on_show() -> bool:
            self._point(CORNER)
            difference = np.abs(np.asarray(self._screenshot(), float) - expected)
            tiles = difference.reshape(WINDOW.height // TILE, TILE, WINDOW.width // TILE, TILE, 3)
            return bool(tiles.mean(axis=(1, 3, 4)).max() < UNLIKE)

        self._until(what, is_on_show)

    def _screenshot(self) -> Image.Image:
        box = (*WINDOW.topleft, *WINDOW.bottomright)
        return ImageGrab.grab(box, xdisplay=self._environment["DISPLAY"]).convert("RGB")

    def _until(self, what: str, is_there: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            if time.monotonic() > deadline or self._program.poll() is not None:
                folder = Path(tempfile.mkdtemp())
                self._screenshot().save(folder / "seen.png")
                pygame.image.save(self._twin.app.canvas.surface, folder / "expected.png")
                raise TimeoutError(f"{what} never came; the pictures are in {folder}")
            time.sleep(0.2)

    def _xdotool(self, *words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._environment, text=True)


def take_tour(
    command: Sequence[str], environment: Mapping[str, str], film: str, output: int | None = None
) -> None:
    """`environment` leads to a display of the size DESKTOP, and `output` is for both of the program's streams."""
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder) / "real ü")
        twin_home = Home(Path(folder) / "twin")
        for one in (home, twin_home):
            SettingsFile(one).change(language="en", animation_speed=4.0)
        place = WindowPlace((WINDOW.left, WINDOW.top, WINDOW.width, WINDOW.height))
        home.window.write_bytes(msgspec.json.encode(place))
        environment = {**environment, "FLICKBOX_HOME": str(home.root)}
        twin = Hand(twin_home)
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as program:
            try:
                Tour(twin, home, environment, program).run(film)
            finally:
                program.kill()
                twin.close()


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
