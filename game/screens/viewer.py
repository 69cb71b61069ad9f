"""Watching a replay: play, pause, step and seek. No rule and no physics is run."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.core.replay import Replay
from game.core.story import Story, only_person
from game.core.words import tr
from game.screens.frame import Frame, draw_prompt
from game.screens.shell import Shell
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dice import PITCH
from game.ui.inputs import Input, Key
from game.ui.playback import Playback
from game.ui.scene import Scene
from game.ui.table_view import Prompt
from game.ui.widgets import Action

SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
CAPTION = 2 * PITCH + 230  # points at the left of the bar, for the dice and the words


class Viewer(Scene):
    def __init__(self, shell: Shell, replay: Replay[Any]) -> None:
        self._shell = shell
        self._story = Story(replay, only_person(replay.setup))
        self.frame = Frame(self._story)
        self.playback = Playback(self.frame.view, self._story, shell.app.speaker, 0)
        self.is_playing = True
        self._until: int | None = None  # when stepping, the step to stop after
        self._speed = SPEEDS[0]

    def update(self, seconds: float) -> bool:
        if not self.is_playing:
            return False
        self.playback.advance(seconds * self._speed)
        if self.playback.is_at_end or self.playback.moment == (self._until, None):
            self.is_playing = False
        return True

    def handle(self, action: Input) -> None:
        keys: dict[str, Callable[[], None]] = {
            "space": self._toggle,
            "left": self._step_back,
            "right": self._step_on,
            "home": partial(self._seek, 0.0),
            "end": partial(self._seek, 1.0),
            "escape": self._shell.to_replays,
        }
        if isinstance(action, Key) and action.name in keys:
            keys[action.name]()
        else:
            self.frame.camera.handle(action)

    def draw(self, canvas: Canvas) -> None:
        shell, moment, steps = self._shell, self.playback.moment, len(self._story)
        header = [
            *self.frame.reading(shell, moment),
            Action(tr("List"), shell.to_replays, tr("All replays.")),
            Action(tr("Menu"), shell.to_menu),
        ]
        bar = self.frame.draw(canvas, moment, header)
        left = self.frame.camera.viewport.left + CAPTION  # the buttons stay put, with or without dice
        count = tr("Move {number} of {all}", number=moment.step, all=steps)
        draw_prompt(
            canvas,
            FRect(bar.topleft, (left - bar.left - 8, bar.height)),
            Prompt(self.frame.status(moment).words, count),
        )

        toggle = (tr("Pause"), "pause") if self.is_playing else (tr("Play"), "play")
        transport = [
            Action(tr("To the start"), partial(self._seek, 0.0), icon="first"),
            Action(tr("One move back"), self._step_back, icon="previous"),
            Action(toggle[0], self._toggle, primary=True, icon=toggle[1]),
            Action(tr("One move on"), self._step_on, icon="next"),
            Action(tr("To the end"), partial(self._seek, 1.0), icon="last"),
        ]
        used = widgets.button_row(canvas, (left, bar.centery), transport, align=0)
        speed = Action(f"{self._speed:g}×", self._next_speed, tr("Change the speed."))
        widgets.button(canvas, FRect(bar.right - 64, bar.centery - 18, 64, 36), speed, "speed")
        track = FRect(used.right + 24, bar.top + 8, bar.right - 88 - used.right - 24, bar.height - 16)
        widgets.slider(canvas, track, "timeline", self.playback.position / max(1, steps), self._seek)

    def _toggle(self) -> None:
        if self.playback.is_at_end:
            self.playback.seek(0)
        self.is_playing, self._until = not self.is_playing, None

    def _seek(self, share: float) -> None:
        self.is_playing = False
        self.playback.seek(share * len(self._story))

    def _step_back(self) -> None:
        self.is_playing = False
        self.playback.seek(math.ceil(self.playback.position) - 1)

    def _step_on(self) -> None:
        """Play the next move. A second click does not wait for the first to be over."""
        if self.is_playing:
            self.playback.finish_step()
        self.is_playing, self._until = True, math.floor(self.playback.position) + 1

    def _next_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
