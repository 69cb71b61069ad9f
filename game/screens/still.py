"""Moments of a replay as pictures, with no window."""

import io
from typing import Any, NamedTuple

import pygame

from game.core.history import History
from game.core.story import Story, only_person
from game.screens.frame import Frame, draw_prompt
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.reel import Shot
from game.ui.sheet import Sheet
from game.ui.table_view import Moment


class Sight(NamedTuple):
    """How a replay is watched."""

    seat: int | None  # through whose eyes; None is an onlooker's
    is_open: bool = False
    has_trails: bool = False
    is_low: bool = False  # through the low camera, where the title has one

    def apply(self, frame: Frame, moment: Moment) -> None:
        """With all hands open, the one in front is that of the seat whose move is shown."""
        story = frame.story
        story.is_open, frame.shows_trails = self.is_open, self.has_trails
        story.seat = frame.view.active_seat(moment) if self.is_open else self.seat


class Studio:
    def __init__(
        self,
        history: History[Any],
        size: tuple[int, int],
        sight: Sight | None = None,
        *,
        is_bare: bool = False,
    ) -> None:
        self._is_bare = is_bare
        self._sight = sight or Sight(only_person(history.setup))
        self._surface = pygame.Surface(size, depth=32)
        self._easel = Easel()
        self.frame = Frame(Story(history, self._sight.seat))

    def shoot(self, shot: Shot) -> pygame.Surface:
        """The same surface each time, which is not to be drawn on."""
        canvas = self._canvas()
        frame = self.frame
        self._sight.apply(frame, shot.moment)
        shot.aim(frame.camera)
        frame.camera.is_low |= self._sight.is_low and frame.look.has_low_view
        if self._is_bare:
            frame.draw_bare(canvas, shot.moment)
        else:
            draw_prompt(canvas, frame.draw(canvas, shot.moment, ()), frame.status(shot.moment))
        self._easel.show(canvas.sheet)
        return self._surface

    def table(self, shot: Shot) -> pygame.Surface:
        """Without what is round it."""
        surface = self.shoot(shot)
        return surface.subsurface(self._canvas().pixel_rect(self.frame.camera.viewport))

    def _canvas(self) -> Canvas:
        return Canvas(Sheet(self._surface, theme.GROUND))


def png_of(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "still.png")
    return file.getvalue()
