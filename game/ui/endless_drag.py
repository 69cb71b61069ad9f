"""Letting a pull go on past the edge of the screen.

At the edge the real pointer is hidden and put back into the window, and its further way is added to where it was.
"""

import pygame
from pygame import Vector2

from game.ui.window_place import screens

EDGE = 2  # units; a pointer that is this near to having nowhere to go is at the edge
AROUND = ((EDGE, 0), (-EDGE, 0), (0, EDGE), (0, -EDGE))


class EndlessDrag:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._offset = Vector2()
        self._real = Vector2()
        self._sent_to: Vector2 | None = None  # until an event shows that the pointer has got there
        self._left_at: Vector2 | None = None

    def place(self, real: Vector2) -> Vector2:
        """Where the pointer would be on a screen with no edges."""
        if self._sent_to is not None and real.distance_to(self._sent_to) < real.distance_to(self._real):
            self._offset += self._real - self._sent_to
            self._sent_to = None
        self._real = real
        return real + self._offset

    def make_room(self) -> None:
        """Call after each motion of a pull."""
        if self._sent_to is None and self._is_at_edge():
            self._left_at = self._left_at or self._real
            self._sent_to = Vector2(self._window.size) // 2
            pygame.mouse.set_visible(False)
            pygame.mouse.set_pos(self._sent_to)

    def end(self) -> None:
        if self._left_at is not None:
            pygame.mouse.set_pos(self._left_at)
            pygame.mouse.set_visible(True)
        self._offset = Vector2()
        self._sent_to = None
        self._left_at = None

    def _is_at_edge(self) -> bool:
        if pygame.display.get_driver() == "dummy":  # its screen has nothing to do with its window
            return False
        at = self._real + self._window.position
        areas = screens()
        return any(not any(area.collidepoint(at + step) for area in areas) for step in AROUND)
