"""One frame's drawing, in points. What is drawn as clickable is also what is hit-tested."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.ui import sprites, strokes, text, theme
from game.ui.inputs import Input
from game.ui.sheet import Sheet
from game.ui.strokes import OPAQUE
from game.ui.theme import Colour, Type

Place = Vector2 | tuple[float, float]

# How often a burst of clicks may press a spot: once, once for each double click, or every time.
Repeat = Literal["once", "steady", "rapid"]

LINE_SPACING = 1.35
DIMMED = (84, 84, 98)  # what is left of white behind a dialog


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
        self, sheet: Sheet, attention: Attention | None = None, display: DisplayOptions | None = None
    ) -> None:
        self.sheet = sheet
        self.display = display or DisplayOptions()
        self.sway = float(not self.display.is_calm)  # a factor for motion that is only for show
        width, height = sheet.surface.get_size()
        self.scale = scale_for((width, height), self.display.size)
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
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
        """The same sheet, for drawing what does not answer the player."""
        return Canvas(self.sheet, display=self.display)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixel_rect(self, rect: FRect) -> pygame.Rect:
        scale = self.scale
        left = round(rect.left * scale)
        top = round(rect.top * scale)
        return pygame.Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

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
        before = self.sheet.clip
        self.sheet.clip = self.pixel_rect(rect).clip(before)
        try:
            yield
        finally:
            self.sheet.clip = before

    def box(
        self, rect: FRect, colour: Colour, radius: float = theme.RADIUS, outline: Colour | None = None
    ) -> None:
        area = self.pixel_rect(rect)
        bend = self.px(radius)
        if outline:
            width = max(1, round(1.6 * self.scale))
            outer = area.inflate(2 * width, 2 * width)
            self.sheet.add(outer, strokes.box, tuple(outer), outline, bend + width)
        self.sheet.add(area, strokes.box, tuple(area), colour, bend)

    def frame(self, rect: FRect, colour: Colour, radius: float = theme.RADIUS, width: float = 1.6) -> None:
        """An outline round what has been drawn already."""
        thickness = max(1, self.px(width))
        area = self.pixel_rect(rect).inflate(2 * thickness, 2 * thickness)
        bend = self.px(radius) + thickness
        for side in _sides(area, bend):  # one stroke would have all that is inside painted again
            self.sheet.add(side, strokes.frame, tuple(area), colour, bend, thickness)

    def round_off(self, rect: FRect, behind: Colour, radius: float = theme.RADIUS) -> None:
        """Give what was drawn in a rectangle round corners, by painting the colour behind it over them."""
        area = self.pixel_rect(rect)
        quarters = sprites.corners(max(1, self.px(radius)), behind, outside=True)
        with self.clipped(rect):
            for quarter, (left, top) in strokes.at_corners(area, quarters):
                self.sheet.put(quarter, left, top)

    def dim(self) -> None:
        self.sheet.add(self.sheet.clip, strokes.shade, DIMMED)

    def sprite(self, picture: pygame.Surface, centre: Place, opacity: float = 1.0) -> None:
        if opacity > 0:
            width, height = picture.get_size()
            left = round(centre[0] * self.scale - width / 2)
            top = round(centre[1] * self.scale - height / 2)
            self.sheet.put(picture, left, top, _alpha(opacity))

    def icon(self, name: str, centre: Place, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    def disc(self, centre: Place, radius: float, colour: Colour) -> None:
        middle = self._pixel(centre)
        reach = max(1, self.px(radius))
        self.sheet.shape([middle], reach, pygame.draw.aacircle, colour, middle, reach)

    def ring(self, centre: Place, radius: float, colour: Colour, width: float = 1.5) -> None:
        middle = self._pixel(centre)
        reach = self.px(radius)
        self.sheet.shape([middle], reach, pygame.draw.aacircle, colour, middle, reach, max(1, self.px(width)))

    def polygon(self, points: Sequence[Place], colour: Colour) -> None:
        pixels = tuple(map(self._pixel, points))
        self.sheet.shape(pixels, 0, strokes.smooth_polygon, colour, pixels)

    def line(self, start: Place, end: Place, colour: Colour, width: float = 1.5) -> None:
        ends = self._pixel(start), self._pixel(end)
        thickness = max(1, self.px(width))
        self.sheet.shape(ends, thickness, pygame.draw.aaline, colour, *ends, thickness)

    def dots(self, points: Sequence[Place], radius: float, colour: Colour, opacity: float = 1.0) -> None:
        if not points:
            return
        dot = self._dot(radius, colour)
        half = (dot.get_width() - 1) / 2
        scale = self.scale
        places = tuple([(point[0] * scale - half, point[1] * scale - half) for point in points])
        area = self.sheet.around(places, dot.get_width())
        self.sheet.add(area, strokes.scatter, dot, places, _alpha(opacity))

    def dotted_line(
        self, start: Place, end: Place, colour: Colour, radius: float = 1.5, opacity: float = 1.0
    ) -> None:
        start, way = Vector2(start), Vector2(end) - Vector2(start)
        count = min(400, max(1, round(way.length() / (5.5 * radius))))
        self.dots([start + way * (dot / count) for dot in range(count + 1)], radius, colour, opacity)

    def dotted_ring(self, centre: Place, radius: float, colour: Colour, opacity: float = 1.0) -> None:
        count = min(360, max(12, round(math.tau * radius / 9)))
        dot = self._dot(1.3, colour)
        x, y = self._pixel(centre)
        reach = radius * self.scale
        area = self.sheet.around([(x, y)], reach + dot.get_width())
        self.sheet.add(area, strokes.encircle, dot, (x, y), reach, count, _alpha(opacity))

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

    def _dot(self, radius: float, colour: Colour) -> pygame.Surface:
        return sprites.glow(max(3, self.px(2.6 * radius)), colour, 0.55)

    def _pixel(self, place: Place) -> tuple[float, float]:
        return place[0] * self.scale, place[1] * self.scale


def _sides(area: pygame.Rect, depth: int) -> list[pygame.Rect]:
    """Its border, in parts that do not overlap."""
    if min(area.size) <= 4 * depth:
        return [area]
    between = area.inflate(0, -2 * depth)
    return [
        area.move_to(height=depth),
        area.move_to(height=depth, bottom=area.bottom),
        between.move_to(width=depth),
        between.move_to(width=depth, right=area.right),
    ]


def _alpha(opacity: float) -> int:
    return OPAQUE if opacity >= 1 else max(0, round(OPAQUE * opacity))
