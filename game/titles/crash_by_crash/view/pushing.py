"""The push as a gesture: press on a free cell, pull back from the scooter to be hit, and let go."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr, tr_count
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.rules.actions import force_of
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.view.layout import SPOTS, Rack, unit
from game.titles.crash_by_crash.view.routes import Thing
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.inputs import LEFT, Input, Interrupt, Motion, Release
from game.ui.picker import Picker
from game.ui.pull import Pull

NOTCHES = (0.22, 0.38)  # of a full pull: beyond each, one more battery is used
FORGIVEN = 50  # degrees by which a pull may miss the line to a scooter


def force_words(content: Content, state: State, batteries: int) -> str:
    force = force_of(content, state.turn, batteries)
    if not batteries:
        return tr("Force {force}", force=force)
    return tr_count(
        "Force {force}  ·  {count} battery", "Force {force}  ·  {count} batteries", batteries, force=force
    )


class Pushing(Controls):
    """If the press turns out to be a click, the scooter to be hit is picked next."""

    def __init__(
        self,
        picker: Picker[State, Thing],
        content: Content,
        cell: int,
        ways: Sequence[int],
        most: int,
        pressed: Vector2,
    ) -> None:
        """`most` is the batteries that may be spent."""
        self._picker = picker
        self._content = content
        self._cell = cell
        self._ways = ways
        self._most = most
        self._pull = Pull(picker.camera, pressed, SPOTS[cell])

    @property
    def is_busy(self) -> bool:
        return True

    @property
    def aimed(self) -> Push | None:
        if self._pull.is_tiny:
            return None
        ahead = Vector2(1, 0).rotate_rad(self._pull.heading)
        misses = {way: abs((ahead.angle_to(unit(way)) + 180) % 360 - 180) for way in range(6)}
        way = min([way for way in self._ways if misses[way] <= FORGIVEN] or misses, key=misses.__getitem__)
        return Push(self._cell, way, min(self._most, sum(self._pull.strength > notch for notch in NOTCHES)))

    def strays_from(self, move: Move) -> bool:
        return isinstance(move, Push) and self.aimed is not None and self.aimed.way != move.way

    def handle(self, action: Input) -> bool:
        match action:
            case Motion(at):
                self._pull.move_to(at)
            case Release(at, button) if button == LEFT:
                self._pull.move_to(at)
                self._picker.gesture = None
                if self._pull.was_dragged:
                    self._picker.cancel()
                if move := self.aimed:
                    self._picker.offer.play(move)
            case Interrupt():
                self._picker.cancel()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        canvas.is_pulling = True
        if (move := self.aimed) is None:
            return
        start, end = self._pull.ends
        canvas.dotted_line(start, end, theme.WHITE, 2.2)
        canvas.disc(end, 8, theme.GROUND)
        canvas.ring(end, 7, theme.WHITE, 2)
        behind = end - unit(move.way).normalize() * 16 + Vector2(0, 30 if unit(move.way).y <= 1 else -30)
        ink = theme.GOOD if move.batteries else theme.ACCENT
        words = force_words(self._content, self._picker.offer.observation, move.batteries)
        widgets.pill(canvas, words, behind, ink, Rack(self._picker.camera.viewport).floor)
