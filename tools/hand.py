"""A hand on the mouse and keyboard. It sends pygame's own events to the App, and reads only what is drawn."""

import os
import time
from collections.abc import Callable
from typing import Any

import pygame

from game.core.home import Home
from game.core.match import Match
from game.core.replay import Replay
from game.core.words import tr
from game.screens import places
from game.screens.router import scene_for
from game.screens.shell import Shell
from game.screens.table import Table
from game.ui.app import App
from game.ui.canvas import Place, Spot
from game.ui.click_guard import BURST_GAP
from game.ui.sound import Speaker
from game.ui.window import open_window

PATIENCE = 120.0  # s
FRAMES_IN_A_GAP = 3


class Hand:
    def __init__(
        self, home: Home, size: tuple[int, int] = (1280, 720), speaker: Speaker | None = None
    ) -> None:
        os.environ["FLICKBOX_LISTEN"] = "127.0.0.1:0"  # whatever it clicks, nothing leaves this machine
        self.app = App(open_window(size), speaker or Speaker(0))
        self.shell = Shell(self.app, home, scene_for)
        self.is_exact = False  # whether it can point between pixels
        self.is_hasty = False  # if not, it takes a good look before it presses or lets go
        self._held = [False] * 3
        self._at: tuple[float, ...] = (0, 0)

    def close(self) -> None:
        self.app.quit()
        self.shell.leave_room()
        self.app.window.destroy()

    @property
    def scene(self) -> Any:
        return self.app.scenes[-1]

    def sees(self, words: str) -> bool:
        """Wherever the lines break: a message that names a file wraps by the length of its path."""
        self.wait(0)
        return words.replace("- ", "-") in " ".join(self.app.canvas.written).replace("- ", "-")

    def spot(self, key: str) -> Spot | None:
        self.wait(0)
        return next((spot for spot in self.app.canvas.spots if spot.key == key), None)

    def wait(self, seconds: float) -> bool:
        return self.app.tick([], seconds)

    def send(self, kind: int, **details: Any) -> None:
        self.app.tick([pygame.Event(kind, **details)], 0)

    def move(self, at: Place) -> None:
        self._at = tuple(round(part * self.app.canvas.scale, 6 if self.is_exact else None) for part in at)
        self.send(pygame.MOUSEMOTION, pos=self._at, buttons=tuple(self._held))

    def press(self, at: Place | None = None, button: int = 1) -> None:
        if at is not None:
            self.move(at)
        self._look()
        self._held[button - 1] = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._at, button=button)

    def release(self, at: Place | None = None, button: int = 1, *, lost: bool = False) -> None:
        if at is not None:
            self.move(at)
            self._look()
        self._held[button - 1] = False
        if not lost:
            self.send(pygame.MOUSEBUTTONUP, pos=self._at, button=button)

    def drag(self, start: Place, end: Place, button: int = 1) -> None:
        self.press(start, button)
        self.release(end, button)

    def click(self, *targets: Place | str) -> None:
        """Each is a place, or the key of a spot."""
        for target in targets:
            if isinstance(target, str):
                if (spot := self.spot(target)) is None:
                    raise LookupError(f"there is no {target!r} on the screen")
                target = spot.rect.center
            self.press(target)
            self.release()

    def click_any(self, *keys: str) -> None:
        """The first of these spots that is on the screen, if one is. Another process may change it at any frame."""
        self.wait(0)
        if spot := next((spot for spot in self.app.canvas.spots if spot.key in keys), None):
            self.click(spot.rect.center)

    def burst(self, target: Place | str, clicks: int, gap: float) -> None:
        """Clicks at one place, some seconds apart. Only the first is made with a look at the screen."""
        self.click(target)
        was_hasty, self.is_hasty = self.is_hasty, True
        for _ in range(clicks - 1):
            for _ in range(FRAMES_IN_A_GAP):
                self.wait(gap / FRAMES_IN_A_GAP)
            self.press()
            self.release()
        self.is_hasty = was_hasty

    def _look(self) -> None:
        """The scene stands still meanwhile, so that a test can press at any moment of an animation."""
        if not self.is_hasty:
            self.wait(0)
            self.app.let_settle(BURST_GAP + 0.01)

    def key(self, key: int, mod: int = 0, **details: Any) -> None:
        self._look()
        self.send(pygame.KEYDOWN, key=key, mod=mod, **details)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        pygame.event.pump()
        self.send(pygame.WINDOWSIZECHANGED)

    def wait_until(self, done: Callable[[], object], pace: float = 0.01) -> None:
        """For work in another process. `pace` is the seconds that pass for the screen at each look."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("the screen is stuck")
            time.sleep(0.01)
            self.wait(pace)
        self.wait(0)

    def wait_for_turn(self, pace: float = 0.7) -> None:
        """Until a person has a decision to make, or the table is left."""
        deadline = time.monotonic() + PATIENCE
        while (
            isinstance(table := self.scene, Table)
            and not table.controls
            and not (table.is_held and table.show.is_over)
        ):
            if time.monotonic() > deadline:
                raise TimeoutError("the table is stuck")
            if table.playback.is_at_end and table.driver.is_thinking:
                time.sleep(0.005)
            if table.behind_curtain is not None or table.handover.is_calling_back:
                self.click_any(tr("Show my cards"), tr("Go on"))
            self.wait(pace)
        self.wait(0)

    def sit_at(self, match: Match[Any]) -> None:
        self.to_table(match)
        self.wait_for_turn()

    def to_table(self, match: Match[Any]) -> None:
        self.shell.go(places.Table(self.shell.matches.drive(match)))

    def to_viewer(self, replay: Replay[Any]) -> None:
        self.shell.go(places.Viewer(self.shell.matches.recording_of(replay)))

    @property
    def match(self) -> Match[Any]:
        """The one behind the table's driver."""
        table: Any = next(scene for scene in self.app.scenes if isinstance(scene, Table))
        match: Match[Any] = table.driver.match
        return match
