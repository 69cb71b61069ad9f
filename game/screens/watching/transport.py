"""The play head of the viewer with its speed and direction, and the bar that works it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.words import decimal, tr, tr_as
from game.screens.frame import Frame
from game.ui import reel, theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.playback import Playback
from game.ui.reel import Reel
from game.ui.sound import Speaker
from game.ui.table_view import Mark, Moment
from game.ui.widgets import Action

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
NUDGE = 1 / 60  # s
SURVEYED_AT_ONCE = 12  # steps looked through for turning points in one frame
SNAP = 4  # points within which a click means a mark


class Transport:
    def __init__(self, frame: Frame, speaker: Speaker) -> None:
        self._frame, self._view, self._steps = frame, frame.view, len(frame.story)
        self.playback = Playback(frame.view, frame.story, speaker, 0)
        self.direction = 1  # 0 while it is paused
        self.speed = 1.0
        self.is_calm = False  # the highlights then stay at a distance
        self.marks: dict[int, Mark] = {}
        self._surveyed = 0
        self._until: int | None = None  # when stepping, the step to stop after
        self._highlights: Reel | None = None
        self._film_time = 0.0

    @property
    def is_showing_highlights(self) -> bool:
        return self._highlights is not None

    def update(self, seconds: float) -> bool:
        is_busy = bool(self.direction) or self._surveyed < self._steps
        for step in range(self._surveyed + 1, min(self._steps, self._surveyed + SURVEYED_AT_ONCE) + 1):
            self._surveyed = step
            if mark := reel.turning_point(self._view, step):
                self.marks[step] = mark
        if self._highlights and self.direction:
            self._run_highlights(self._highlights, seconds * self.speed)
        elif self.direction > 0:
            self.playback.advance(seconds * self.speed)
            if self.playback.is_at_end or self.playback.moment == (self._until, None):
                self.direction = 0
        elif self.direction < 0:
            self.playback.retreat(seconds * self.speed)
            self.direction = -1 if self.playback.moment.step else 0
        return is_busy

    def keys(self) -> dict[str, Callable[[], None]]:
        return {
            "space": self.toggle,
            "left": self.step_back,
            "right": self.step_on,
            "home": partial(self.seek, 0),
            "end": partial(self.seek, self._steps),
            "up": partial(self.change_speed, 1),
            "down": partial(self.change_speed, -1),
            ",": partial(self.nudge, -1),
            ".": partial(self.nudge, 1),
            "b": self.reverse,
        }

    def pause(self) -> None:
        if self._highlights:
            self._frame.camera.reset()
        self.direction, self._until, self._highlights = 0, None, None

    def toggle(self) -> None:
        if self.playback.is_at_end and not self._highlights:
            self.playback.seek(0)
        self.direction, self._until = int(not self.direction), None

    def reverse(self) -> None:
        was_going_back = self.direction < 0
        self.pause()
        self.direction = 0 if was_going_back else -1

    def seek(self, position: float) -> None:
        self.pause()
        self.playback.seek(position)

    def jump(self, moment: Moment) -> None:
        self.pause()
        self.playback.begin(moment.step, moment.time or 0.0)

    def step_back(self) -> None:
        self.seek(math.ceil(self.playback.position) - 1)

    def step_on(self) -> None:
        """Play the next move. A second click does not wait for the first to be over."""
        if self.direction > 0:
            self.playback.finish_step()
        self.pause()
        self.direction, self._until = 1, math.floor(self.playback.position) + 1

    def nudge(self, way: int) -> None:
        self.pause()
        (self.playback.advance if way > 0 else self.playback.retreat)(NUDGE)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def toggle_highlights(self) -> None:
        was_on = self.is_showing_highlights
        self.pause()
        if not was_on:
            self._highlights = reel.of_highlights(self._view, self._steps, is_calm=self.is_calm)
            self._film_time = 0.0
            self.direction = 1

    def _run_highlights(self, film: Reel, seconds: float) -> None:
        self._film_time += seconds
        shot, was = film.at(self._film_time), self.playback.moment
        if shot.moment.step == was.step and shot.moment.time is not None and was.time is not None:
            self.playback.advance(shot.moment.time - was.time)  # for its sounds
        self.playback.moment = shot.moment
        if not self.is_calm:
            shot.aim(self._frame.camera)
        if self._film_time >= film.length:
            self.pause()

    def draw(self, canvas: Canvas, bar: FRect) -> None:
        toggle = (tr("Pause"), "pause") if self.direction else (tr_as("a replay", "Play"), "play")
        buttons = [
            Action(tr("To the start"), partial(self.seek, 0), icon="first"),
            Action(tr("One move back"), self.step_back, icon="previous", repeat="rapid"),
            Action(tr("Play backwards"), self.reverse, icon="backwards"),
            Action(toggle[0], self.toggle, primary=True, icon=toggle[1], repeat="steady"),
            Action(tr("One move on"), self.step_on, icon="next", repeat="rapid"),
            Action(tr("To the end"), partial(self.seek, self._steps), icon="last"),
        ]
        left = widgets.button_row(canvas, bar.midleft, buttons, align=0).right + 20
        for x, by, label, icon in (
            (bar.right - 118, -1, tr("Slower"), "down"),
            (bar.right - 36, 1, tr("Faster"), "up"),
        ):
            can = self.speed != SPEEDS[0 if by < 0 else -1]
            change = Action(label, partial(self.change_speed, by) if can else None, icon=icon, repeat="rapid")
            widgets.button(canvas, FRect(x, bar.centery - 18, 36, 36), change)
        canvas.text(f"{decimal(self.speed)}×", (bar.right - 59, bar.centery), theme.LABEL, align=0.5)
        whole = FRect(left, bar.top + 12, bar.right - 138 - left, 22)
        widgets.slider(
            canvas,
            whole,
            "timeline",
            self.playback.position / max(1, self._steps),
            partial(self._slide, whole),
        )
        self._draw_marks(canvas, whole)
        self._draw_move(canvas, whole.move(0, 23))

    def _draw_marks(self, canvas: Canvas, track: FRect) -> None:
        look, seats = self._frame.look, self._frame.story.setup.seats
        marks = {
            round(track.left + track.width * (step - 0.5) / self._steps): one
            for step, one in self.marks.items()
        }
        for x, mark in marks.items():
            colour = theme.TEXT if mark.seat is None else look.colour(seats[mark.seat].side)
            height = 10 if mark.weight >= 2 else 6
            canvas.sheet.fill(canvas.pixel_rect(FRect(x - 1, track.top + 4 - height, 3, height)), colour)
            if canvas.is_hovered(area := FRect(x - SNAP, track.top - 10, 2 * SNAP, 32)):
                canvas.add(Spot("mark", area, tip=mark.words))

    def _draw_move(self, canvas: Canvas, row: FRect) -> None:
        """A second timeline, of the one move that is on show."""
        step, time = self.playback.moment
        duration = self._view.script(step).duration if step else 0.0
        label = canvas.text(tr("This move"), row.midleft, theme.FINE, theme.QUIET) + 14
        share = 1.0 if time is None or not duration else time / duration

        def slide(share: float) -> None:
            if step:
                self.jump(Moment(step, share * duration))

        widgets.slider(canvas, row.move_to(width=row.width - label, right=row.right), "move", share, slide)

    def _slide(self, track: FRect, share: float) -> None:
        """Close to a mark, it goes to the run-up of that turning point."""
        position, reach = share * self._steps, SNAP / track.width * self._steps
        near = [step for step in self.marks if abs(step - 0.5 - position) <= reach] if 0 < share < 1 else []
        if near and reach > 0.5:
            step = min(near, key=lambda step: abs(step - 0.5 - position))
            self.jump(Moment(step, max(0.0, self.marks[step].time - reel.RUN_UP)))
        else:
            self.seek(position)
