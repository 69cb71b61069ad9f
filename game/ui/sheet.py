"""Where a frame's strokes are gathered, each cut to the part that may be drawn on. Places are pixels."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame
from pygame import Rect, Surface

from game.ui import strokes
from game.ui.strokes import OPAQUE, Point, Stroke, Strokes
from game.ui.theme import Colour

FRINGE = 2  # that smoothing and rounding add to a shape


class Sheet:
    """It is for one surface, but paints on that only when it is told to."""

    def __init__(self, surface: Surface, ground: Colour) -> None:
        self.surface = surface
        self.clip = surface.get_rect()
        self.strokes: list[Stroke] = []
        self.fill(self.clip, ground)

    def paint(self) -> Surface:
        """All of it."""
        Strokes(self.strokes).paint(self.surface, self.surface.get_rect())
        return self.surface

    def add(self, area: Rect | strokes.Area, paint: Callable[..., object], *arguments: Any) -> None:
        left, top, width, height = self.clip.clip(area)
        if width > 0 and height > 0:
            self.strokes.append(((left, top, width, height), paint, arguments))

    def fill(self, area: Rect, colour: Colour) -> None:
        self.add(area, strokes.fill, colour)

    def put(self, picture: Surface, left: int, top: int, alpha: int = OPAQUE) -> None:
        self.add((left, top, *picture.get_size()), strokes.blend, picture, left, top, alpha)

    def cover(self, area: Rect, picture: Surface) -> None:
        """With a picture's top left corner, as far as that reaches."""
        area = area.clip(picture.get_rect(topleft=area.topleft))
        if picture.get_flags() & pygame.SRCALPHA:
            self.add(area, strokes.blend, picture, area.left, area.top, OPAQUE)
        else:
            self.add(area, strokes.cover, picture, area.left, area.top)

    def shape(
        self, points: Sequence[Point], reach: float, draw: Callable[..., object], *arguments: Any
    ) -> None:
        """One of pygame's, which stays within `reach` of a box round the points."""
        area = self.around(points, reach + FRINGE)
        self.add(area, strokes.shape, tuple(area), draw, *arguments)

    def around(self, points: Sequence[Point], reach: float) -> Rect:
        across, down = zip(*points, strict=True)
        clip = self.clip
        left = int(max(clip.left, min(clip.right, min(across) - reach)))
        top = int(max(clip.top, min(clip.bottom, min(down) - reach)))
        right = int(max(left, min(clip.right, max(across) + reach + 1)))
        bottom = int(max(top, min(clip.bottom, max(down) + reach + 1)))
        return Rect(left, top, right - left, bottom - top)

    def gather(self, since: int) -> Stroke | None:
        """Makes one stroke of those from an index on."""
        gathered = Strokes(self.strokes[since:])
        del self.strokes[since:]
        if not gathered.areas:
            return None
        self.add(Rect(gathered.areas[0]).unionall(gathered.areas), strokes.group, gathered)
        return self.strokes[-1]
