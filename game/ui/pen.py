"""Drawing through a camera: places and sizes are the world's, and grow with the zoom."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place
from game.ui.theme import Colour, Type


class Pen:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self.camera = canvas, camera

    def rect(self, area: FRect) -> FRect:
        """On the screen."""
        return self.camera.area_of(area)

    def put(self, picture: pygame.Surface, place: Place, opacity: float = 1.0) -> None:
        self.canvas.sprite(picture, self.camera.to_screen(place), opacity)

    def backdrop(
        self, picture: Callable[[tuple[int, int], tuple[float, float], float], pygame.Surface]
    ) -> None:
        """Fill the view with a picture that is made for its pixels, its middle in the world, and its width there."""
        camera, area = self.camera, self.canvas.pixel_rect(self.camera.viewport)
        x, y = camera.to_world(camera.viewport.center)
        self.canvas.sheet.cover(
            area, picture(area.size, (round(x, 1), round(y, 1)), camera.size.x / camera.zoom)
        )

    def stamp(
        self, picture: Callable[[int], pygame.Surface], place: Place, size: float, opacity: float = 1.0
    ) -> None:
        """A picture that is made for its size in pixels."""
        self.put(picture(max(2, self.canvas.px(size * self.camera.scale))), place, opacity)

    def box(self, area: FRect, colour: Colour, radius: float = 6) -> None:
        self.canvas.box(self.rect(area), colour, radius * self.camera.scale)

    def frame(self, area: FRect, colour: Colour, radius: float = 6, width: float = 1.6) -> None:
        self.canvas.frame(self.rect(area), colour, radius * self.camera.scale, width)

    def text(
        self,
        words: str,
        place: Place,
        style: Type = theme.FINE,
        colour: Colour = theme.TEXT,
        *,
        align: float = 0.0,
        room: float | None = None,
    ) -> float:
        """Returns its width in the world."""
        scale = self.camera.scale
        at, grown = self.camera.to_screen(place), Type(style.size * scale, style.weight)
        return self.canvas.text(words, at, grown, colour, align=align, room=room and room * scale) / scale
