"""The flick gesture: press, pull back, let go. The arrow keys can do the same."""

import math

from pygame import Vector2

from game.ui.camera import Camera
from game.ui.easing import clamp
from game.ui.spots import ARROWS

FULL_PULL = 0.405  # of the table's height, which is a third of the window's; the same at any zoom
TINY = 7.0  # points
TURN, GROWTH = math.radians(2.5), 0.025  # for each press of a key
FINE = 0.2


class Pull:
    """It is kept in the world's units, so that it survives a zoom or a resize."""

    def __init__(self, camera: Camera, pressed: Vector2, anchor: Vector2 | None = None) -> None:
        """The pull is measured from `anchor`, a place of the world, or else from where the press was."""
        self._camera = camera
        self._pressed = self._pointer = camera.to_world(pressed)
        self._on_screen = pressed
        self._anchor = self._pressed if anchor is None else anchor
        self.was_dragged = False  # if not, it is a click

    def move_to(self, at: Vector2) -> None:
        """A pointer that has not moved keeps the aim on show, even if the table has moved under it."""
        if at == self._on_screen:
            return
        self._on_screen = at
        self._pointer = self._camera.to_world(at)
        self.was_dragged |= self._pointer.distance_to(self._pressed) * self._camera.scale >= TINY

    @property
    def ends(self) -> tuple[Vector2, Vector2]:
        """From the anchor to the pointer, on the screen."""
        return self._camera.to_screen(self._anchor), self._camera.to_screen(self._pointer)

    @property
    def is_tiny(self) -> bool:
        """Letting go now would cancel."""
        return not self.was_dragged or self._length < TINY

    @property
    def strength(self) -> float:
        """From 0 to 1, in proportion to the pull's length."""
        return min(1.0, self.stretch)

    @property
    def stretch(self) -> float:
        """The same, but going on past a full pull."""
        return self._length / (FULL_PULL * self._camera.viewport.height)

    @property
    def heading(self) -> float:
        way = self._anchor - self._pointer
        return math.atan2(way.y, way.x)

    @property
    def _length(self) -> float:
        return self._pointer.distance_to(self._anchor) * self._camera.scale


class KeyAim:
    """Left and right turn it, and up and down set its strength."""

    def __init__(self, heading: float) -> None:
        self.heading = heading
        self.stretch = 0.5

    def nudge(self, key: str, *, is_fine: bool, longest: float = 1.0) -> None:
        turn, grow = (ARROWS[key] * (FINE if is_fine else 1)).xy
        self.heading = math.remainder(self.heading + turn * TURN, math.tau)
        self.stretch = clamp(self.stretch - grow * GROWTH, 0.0, longest)
