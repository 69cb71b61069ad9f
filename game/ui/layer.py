"""A part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.words import language
from game.ui.canvas import Canvas, Spot


class Layer:
    def __init__(self, *, heeds_pointer: bool = True) -> None:
        self._heeds_pointer = heeds_pointer
        self._shown: object = None
        self._picture = pygame.Surface((0, 0))
        self._spots: list[Spot] = []
        self._written: list[str] = []

    def draw(self, canvas: Canvas, rect: FRect, content: object, paint: Callable[[], None]) -> None:
        """`content` is all that `paint` depends on, besides the pointer. Only the ground may lie under `rect`."""
        area, attention = canvas.pixel_rect(rect).clip(canvas.surface.get_rect()), canvas.attention
        pointer = canvas.is_hovered(rect) and attention.pointer
        shown = content, area, canvas.scale, language(), self._heeds_pointer and (pointer, attention.pressed)
        if shown == self._shown:
            canvas.surface.blit(self._picture, area)
            for spot in self._spots:
                canvas.add(spot)
            canvas.written += self._written
            return
        spots, written = len(canvas.spots), len(canvas.written)
        paint()
        self._shown, self._spots, self._written = shown, canvas.spots[spots:], canvas.written[written:]
        if self._picture.get_size() != area.size:
            self._picture = pygame.Surface(area.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), area)
