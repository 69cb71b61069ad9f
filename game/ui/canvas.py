"""One frame's drawing, in points. What is drawn as clickable is also what is hit-tested."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.ui import sprites, text, theme
from game.ui.inputs import Input
from game.ui.theme import Colour, Type

Place = Vector2 | tuple[float, float]

# How often a burst of clicks may press a spot: once, once for each double click, or every time.
Repeat = Literal["once", "steady", "rapid"]

LINE_SPACING = 1.35


@dataclass(frozen=True)
class Spot:
    """A part of the screen that answers the pointer."""

    key: str
    rect: FRect
    click: Callable[[], object] | None = None
    slide: Callable[[float], object] | None = None  # gets the pointer's share of the way across
    tip: str = ""
    share: float | None = None  # where a slider stands, if the arrow keys may move it
    notch: float = 0.05  # by how much they do
    repeat: Repeat = "once"
    is_default: bool = False  # Enter presses it while nothing has the focus
    is_focusable: bool = False  # even though it does nothing
    edit: Callable[[Input], bool] | None = None  # a text field: gets the keys, and the drags that begin on it

    @property
    def is_live(self) -> bool:
        return bool(self.click or self.slide or self.edit)


@dataclass
class Attention:
    """Where the player's mouse and keyboard are. Spots are named by key."""

    pointer: Vector2 | None = None
    pressed: str | None = None
    focused: str | None = None


@dataclass(frozen=True)
class DisplayOptions:
    """The player's settings that change how things are drawn."""

    size: float = 1.0  # of the interface, as a share of the largest that fits the window
    is_calm: bool = False  # nothing shakes, sparkles or zooms for show


def scale_for(pixels: tuple[int, int], size: float = 1.0) -> float:
    """Pixels to a point. A smaller interface stops at one, below which type could not be read."""
    largest = min(pixels[0] / theme.SMALLEST_WINDOW[0], pixels[1] / theme.SMALLEST_WINDOW[1])
    return max(largest * size, min(largest, 1.0))


class Canvas:
    def __init__(
        self,
        surface: pygame.Surface,
        attention: Attention | None = None,
        display: DisplayOptions | None = None,
    ) -> None:
        self.surface, self.display = surface, display or DisplayOptions()
        self.sway = float(not self.display.is_calm)  # a factor for motion that is only for show
        self.scale = scale_for(surface.get_size(), self.display.size)
        self.rect = FRect(0, 0, surface.get_width() / self.scale, surface.get_height() / self.scale)
        self.attention = attention or Attention()
        self.spots: list[Spot] = []
        self.tip = ""  # for whatever the pointer is on
        self.on_top: Callable[[], object] | None = None  # drawn last, such as an enlarged card
        self.pieces: list[FRect] = []  # on a table; labels and tips keep clear of them
        self.table: FRect | None = None  # where those are, and what a tip about one stays inside
        self.is_pulling = False  # the drag on show may need more room than the screen has
        self.caret: FRect | None = None  # of a text field, for an input method to open beside
        self.written: list[str] = []  # every text as it was drawn

    def unattended(self) -> "Canvas":
        """The same surface, for drawing what does not answer the player."""
        return Canvas(self.surface, display=self.display)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixel_rect(self, rect: FRect) -> pygame.Rect:
        left, top = self.px(rect.left), self.px(rect.top)
        return pygame.Rect(left, top, self.px(rect.right) - left, self.px(rect.bottom) - top)

    def centred(self, size: tuple[float, float]) -> FRect:
        """A rectangle in the middle of the window."""
        return FRect((0, 0), size).move_to(center=self.rect.center)

    def is_hovered(self, rect: FRect) -> bool:
        return self.attention.pointer is not None and rect.collidepoint(self.attention.pointer)

    def add(self, spot: Spot) -> None:
        self.spots.append(spot)
        if self.is_hovered(spot.rect):
            self.tip = spot.tip

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixel_rect(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def box(
        self, rect: FRect, colour: Colour, radius: float = theme.RADIUS, outline: Colour | None = None
    ) -> None:
        area, bend = self.pixel_rect(rect), self.px(radius)
        if outline:
            width = max(1, round(1.6 * self.scale))
            self._rounded(area.inflate(2 * width, 2 * width), outline, bend + width)
        self._rounded(area, colour, bend)

    def frame(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS, width: float = 1.6) -> None:
        """An outline round what has been drawn already."""
        thickness = max(1, self.px(width))
        area = self.pixel_rect(rect).inflate(2 * thickness, 2 * thickness)
        bend = min(self.px(radius) + thickness, area.width // 2, area.height // 2)
        across, down = area.inflate(-2 * bend, 0), area.inflate(0, -2 * bend)
        for part in (
            across.move_to(height=thickness),
            across.move_to(height=thickness, bottom=area.bottom),
            down.move_to(width=thickness),
            down.move_to(width=thickness, right=area.right),
        ):
            self.surface.fill(colour, part.clip(self.surface.get_clip()))
        self._at_corners(area, sprites.corners(bend, colour, thickness=thickness))

    def _rounded(self, area: pygame.Rect, colour: Colour, bend: int) -> None:
        bend = min(bend, area.width // 2, area.height // 2)
        # Clipped by hand: `fill` would slide a rectangle that begins off the surface.
        for part in (
            area.inflate(0, -2 * bend),
            pygame.Rect(area.left + bend, area.top, area.width - 2 * bend, bend),
            pygame.Rect(area.left + bend, area.bottom - bend, area.width - 2 * bend, bend),
        ):
            self.surface.fill(colour, part.clip(self.surface.get_clip()))
        if bend > 0:
            self._at_corners(area, sprites.corners(bend, colour))

    def round_off(self, rect: FRect, behind: Colour, radius: float = theme.RADIUS) -> None:
        """Give what was drawn in a rectangle round corners, by painting the colour behind it over them."""
        self._at_corners(
            self.pixel_rect(rect), sprites.corners(max(1, self.px(radius)), behind, outside=True)
        )

    def dim(self) -> None:
        self.surface.fill((84, 84, 98), special_flags=pygame.BLEND_RGB_MULT)

    def sprite(self, picture: pygame.Surface, centre: Place, opacity: float = 1.0) -> None:
        x, y = (
            centre[0] * self.scale - picture.get_width() / 2,
            centre[1] * self.scale - picture.get_height() / 2,
        )
        if opacity >= 1:
            self.surface.blit(picture, (round(x), round(y)))
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, (round(x), round(y)))
            picture.set_alpha(255)

    def icon(self, name: str, centre: Place, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    def disc(self, centre: Place, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, Vector2(centre) * self.scale, max(1, self.px(radius)))

    def ring(self, centre: Place, radius: float, colour: Colour, width: float = 1.5) -> None:
        pygame.draw.aacircle(
            self.surface, colour, Vector2(centre) * self.scale, self.px(radius), max(1, self.px(width))
        )

    def polygon(self, points: Sequence[Place], colour: Colour) -> None:
        pixels = [Vector2(point) * self.scale for point in points]

        pygame.draw.polygon(self.surface, colour, [(round(x), round(y)) for x, y in pixels])
        pygame.draw.aalines(self.surface, colour, True, pixels)

    def line(self, start: Place, end: Place, colour: Colour, width: float = 1.5) -> None:
        ends = Vector2(start) * self.scale, Vector2(end) * self.scale
        pygame.draw.aaline(self.surface, colour, *ends, max(1, self.px(width)))

    def dots(self, points: Sequence[Place], radius: float, colour: Colour, opacity: float = 1.0) -> None:
        dot = sprites.glow(max(3, self.px(2.6 * radius)), colour, 0.55)
        dot.set_alpha(round(255 * opacity))
        half, scale = (dot.get_width() - 1) / 2, self.scale
        self.surface.fblits([(dot, (point[0] * scale - half, point[1] * scale - half)) for point in points])
        dot.set_alpha(255)

    def dotted_line(
        self, start: Place, end: Place, colour: Colour, radius: float = 1.5, opacity: float = 1.0
    ) -> None:
        start, way = Vector2(start), Vector2(end) - Vector2(start)
        count = min(400, max(1, round(way.length() / (5.5 * radius))))
        self.dots([start + way * (dot / count) for dot in range(count + 1)], radius, colour, opacity)

    def dotted_ring(self, centre: Place, radius: float, colour: Colour, opacity: float = 1.0) -> None:
        count = min(360, max(12, round(math.tau * radius / 9)))
        spokes = (Vector2(radius, 0).rotate(360 * dot / count) for dot in range(count))
        self.dots([spoke + centre for spoke in spokes], 1.3, colour, opacity)

    def measure(self, words: str, style: Type) -> float:
        return text.width(words, self._size(style), style.weight) / self.scale

    def text(
        self,
        words: str,
        at: Place,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: float = 0.0,
        room: float | None = None,
        opacity: float = 1.0,
    ) -> float:
        """One line whose middle is at the height of `at`; `align` is 0 for left, 1 for right. Returns its width."""
        size = self._size(style)
        if room is not None:
            words = text.shortened(words, size, style.weight, self.px(room) + 1)
        picture = text.render(words, size, style.weight, colour)
        width = picture.get_width() / self.scale
        self.sprite(picture, (at[0] + width * (0.5 - align), at[1]), opacity)
        self.written.append(words)
        return width

    def wrap(self, words: str, style: Type, room: float) -> tuple[str, ...]:
        return text.wrapped(words, self._size(style), style.weight, self.px(room))

    def paragraph(
        self,
        words: str,
        area: FRect,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: float = 0.0,
    ) -> float:
        """Text wrapped to the area's width, from its top. Returns the height used."""
        lines, pitch = self.wrap(words, style, area.width), style.size * LINE_SPACING
        for row, line in enumerate(lines):
            self.text(
                line,
                (area.left + area.width * align, area.top + (row + 0.5) * pitch),
                style,
                colour,
                align=align,
            )
        return len(lines) * pitch

    def _size(self, style: Type) -> int:
        return max(1, self.px(style.size))

    def _at_corners(self, area: pygame.Rect, quarters: tuple[pygame.Surface, ...]) -> None:
        bend = quarters[0].get_width()
        places = [(x, y) for y in (area.top, area.bottom - bend) for x in (area.left, area.right - bend)]
        self.surface.fblits(list(zip(quarters, places, strict=True)))
