"""The real program in a real window, under xdotool's hand. A twin in this process says where things are."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pygame
from PIL import Image, ImageGrab
from pygame import FRect, Vector2

from game.core.home import Home
from game.core.match import Match
from game.core.settings import SettingsFile
from game.screens.result import ResultDialog
from game.titles.micro_mutants.choices import pull_scale
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import pose_of
from game.ui.canvas import Place
from game.ui.click_guard import SETTLE
from game.ui.pull import FULL_PULL
from game.ui.window_place import WindowPlace
from physics.constants import LOFTS
from tools.hand import PATIENCE, Hand

ROOT = Path(__file__).resolve().parent.parent
DESKTOP = (1920, 1080)
WINDOW = pygame.Rect(320, 180, 1280, 720)
CORNER = (3, 3)  # where the pointer calls up no tip
TILE = 40  # pixels
UNLIKE = 10  # the mean difference, of 255, from which a tile shows something else


class RealWindow:
    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], folder: Path, output: int | None = None
    ) -> None:
        """`environment` leads to a display of the size DESKTOP, and `output` is for both of the program's streams."""
        self.home = Home(folder / "real ü")
        twin_home = Home(folder / "twin")
        for one in (self.home, twin_home):
            SettingsFile(one).change(language="en", animation_speed=4.0)
        place = WindowPlace((WINDOW.left, WINDOW.top, WINDOW.width, WINDOW.height))
        self.home.window.write_bytes(msgspec.json.encode(place))
        self.twin = Hand(twin_home)
        self._command = command
        self._environment = {
            **environment,
            "FLICKBOX_HOME": str(self.home.root),
            "FLICKBOX_LISTEN": "127.0.0.1:0",
        }
        self._output = output
        self.program = self._launch()

    def kill_and_start_again(self) -> None:
        self.program.kill()
        self.program.wait()
        self.program = self._launch()

    def close(self) -> None:
        self.program.kill()
        self.program.wait()
        self.twin.close()

    def _launch(self) -> "subprocess.Popen[bytes]":
        output = self._output
        return subprocess.Popen(
            self._command,
            cwd=ROOT,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )

    def focus(self) -> None:
        """There is no window manager to give it."""
        window = self.xdotool("getmouselocation").split("window:")[1].strip()
        self.xdotool("windowfocus", window, "sleep", 0.5)

    def click(self, *keys: str) -> None:
        for key in keys:
            self.press(self.centre(key))
            self.twin.click(key)
            self.expect(f"what follows {key}")

    def centre(self, key: str) -> Place:
        if (spot := self.twin.spot(key)) is None:
            raise LookupError(f"there is no {key!r} on the screen")
        return spot.rect.center

    def press(self, at: Place, pull: Callable[[], object] = lambda: None) -> None:
        self.point(at)
        self.xdotool("sleep", SETTLE + 0.1, "mousedown", 1, "sleep", 0.05)
        pull()
        self.xdotool("sleep", 0.05, "mouseup", 1)

    def point(self, at: Place) -> None:
        self.xdotool("mousemove", max(0, round(WINDOW.left + at[0])), max(0, round(WINDOW.top + at[1])))

    def prepare_flick(self, match: Match[Any], move: Flick) -> tuple[Vector2, Vector2]:
        """Sets the loft. Returns where to press, and where to let go."""
        camera = self.twin.scene.frame.camera
        pose = pose_of(match.replay.state.bugs[move.bug])
        chip = camera.to_screen((pose.x, pose.y))
        slider = self.twin.spot("loft")
        if slider and (step := LOFTS.index(move.loft)) != round((slider.share or 0) * (len(LOFTS) - 1)):
            way = 1 + (slider.rect.width - 2) * step / (len(LOFTS) - 1)
            self.press((slider.rect.left + way, slider.rect.centery))
        share = move.distance / pull_scale(Mat(match.setup), match.replay.state)
        pull = Vector2(max(12, share * FULL_PULL * camera.viewport.height), 0)
        return chip, chip - pull.rotate_rad(move.heading)

    def pass_by(self, within: FRect | None = None) -> None:
        """Presses the last button of the bar, and insists."""
        label = self.twin.scene.controls.actions()[-1].label
        self.press(self.centre(label))
        self.twin.click(label)
        for answer in filter(self.twin.spot, ("End it anyway", "Skip it anyway")):
            self.expect("the question", within)
            self.press(self.centre(answer))

    def expect(self, what: str, within: FRect | None = None) -> None:
        """Waits until the window, or that part of it, looks like the twin."""
        self._settle_twin()
        self.until(what, lambda: self._shows_twin(within))

    def looks_like_twin(self) -> bool:
        self._settle_twin()
        return self._shows_twin(None)

    def _settle_twin(self) -> None:
        self.twin.move(CORNER)
        for _ in range(3):
            self.twin.wait(1)
        while isinstance(self.twin.scene, ResultDialog) and self.twin.wait(1):
            pass  # the best shot plays once, and then rests

    def _shows_twin(self, within: FRect | None) -> bool:
        self.point(CORNER)
        expected = pygame.surfarray.array3d(self.twin.app.canvas.sheet.surface).swapaxes(0, 1)
        return not differs(np.asarray(self.screenshot()), expected, within)

    def screenshot(self) -> Image.Image:
        box = (*WINDOW.topleft, *WINDOW.bottomright)
        return ImageGrab.grab(box, xdisplay=self._environment["DISPLAY"]).convert("RGB")

    def until(self, what: str, is_there: Callable[[], object], pause: float = 0.2) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            if time.monotonic() > deadline or self.program.poll() is not None:
                folder = Path(tempfile.mkdtemp())
                self.screenshot().save(folder / "seen.png")
                pygame.image.save(self.twin.app.canvas.sheet.surface, folder / "expected.png")
                raise TimeoutError(f"{what} never came; the pictures are in {folder}")
            time.sleep(pause)

    def xdotool(self, *words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._environment, text=True)


def differs(one: Any, other: Any, within: FRect | None = None, by: float = UNLIKE) -> bool:
    """Of two pictures of the window, in any tile that lies wholly within that part."""
    area = pygame.Rect(within or WINDOW.move_to(topleft=(0, 0)))
    rows, columns = area.height // TILE, area.width // TILE
    part = np.s_[area.top : area.top + rows * TILE, area.left : area.left + columns * TILE]
    difference = np.abs(one[part].astype(float) - other[part])
    return bool(difference.reshape(rows, TILE, columns, TILE, 3).mean(axis=(1, 3, 4)).max() >= by)
