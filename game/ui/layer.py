"""A part of the screen whose strokes are worked out again only when what it shows has changed."""

from collections.abc import Callable

from pygame import FRect

from game.core.words import language
from game.ui.canvas import Canvas, Spot
from game.ui.strokes import Stroke


class Layer:
    def __init__(self, *, heeds_pointer: bool = True) -> None:
        self._heeds_pointer = heeds_pointer
        self._shown: object = None
        self._stroke: Stroke | None = None
        self._spots: list[Spot] = []
        self._written: list[str] = []

    def draw(self, canvas: Canvas, rect: FRect, content: object, paint: Callable[[], None]) -> None:
        """`content` is all that `paint` depends on, besides the pointer while that is in `rect`."""
        sheet = canvas.sheet
        pointer = canvas.is_hovered(rect) and canvas.attention.pointer
        attention = self._heeds_pointer and (pointer, canvas.attention.pressed)
        shown = content, canvas.pixel_rect(rect), sheet.clip, canvas.scale, language(), attention
        if shown == self._shown:
            if self._stroke:
                sheet.strokes.append(self._stroke)
            for spot in self._spots:
                canvas.add(spot)
            canvas.written += self._written
            return
        strokes = len(sheet.strokes)
        spots = len(canvas.spots)
        written = len(canvas.written)
        paint()
        self._shown = shown
        self._stroke = sheet.gather(strokes)
        self._spots = canvas.spots[spots:]
        self._written = canvas.written[written:]
