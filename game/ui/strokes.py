"""Drawing as data. A frame is a list of strokes, so that it can be held against the one before. Places are pixels."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import sprites
from game.ui.theme import Colour

Area = tuple[int, int, int, int]
Point = tuple[float, float]
# All that it may touch, what paints it, and the arguments for that. Equal strokes paint equal pixels, so a picture
# must never change once it has been in one.
Stroke = tuple[Area, Callable[..., object], tuple[Any, ...]]

OPAQUE = 255


class Strokes:
    """In the order in which they are painted. As a part of another list it counts as one stroke."""

    def __init__(self, strokes: Sequence[Stroke]) -> None:
        self.strokes = strokes
        self.areas = [stroke[0] for stroke in strokes]

    def paint(self, surface: Surface, within: Rect) -> None:
        strokes = self.strokes
        touching = within.collidelistall(self.areas)
        for place in reversed(range(len(touching))):
            area, paint, _ = strokes[touching[place]]
            if paint in (fill, cover) and Rect(area).contains(within):
                del touching[:place]  # which it hides
                break
        for index in touching:
            area, paint, arguments = strokes[index]
            surface.set_clip(within.clip(area))
            paint(surface, *arguments)
        surface.set_clip(None)


def group(surface: Surface, strokes: Strokes) -> None:
    strokes.paint(surface, surface.get_clip())


def fill(surface: Surface, colour: Colour) -> None:
    _fill_all(surface, colour, surface.get_clip())


def shade(surface: Surface, colour: Colour) -> None:
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)


def cover(surface: Surface, picture: Surface, left: int, top: int) -> None:
    """With a picture that lets nothing through."""
    surface.blit(picture, (left, top))


def blend(surface: Surface, picture: Surface, left: int, top: int, alpha: int) -> None:
    if alpha == OPAQUE:
        surface.blit(picture, (left, top))
        return
    picture.set_alpha(alpha)
    surface.blit(picture, (left, top))
    picture.set_alpha(OPAQUE)


def scatter(surface: Surface, picture: Surface, places: Iterable[Point | Vector2], alpha: int) -> None:
    picture.set_alpha(alpha)
    surface.fblits([(picture, place) for place in places])
    picture.set_alpha(OPAQUE)


def encircle(
    surface: Surface, picture: Surface, centre: Point, radius: float, count: int, alpha: int
) -> None:
    half = (picture.get_width() - 1) / 2
    middle = Vector2(centre) - (half, half)
    places = [middle + Vector2(radius, 0).rotate(360 * place / count) for place in range(count)]
    scatter(surface, picture, places, alpha)


def box(surface: Surface, whole: Area, colour: Colour, bend: int) -> None:
    area = Rect(whole)
    bend = min(bend, area.width // 2, area.height // 2)
    strip = area.inflate(-2 * bend, 0)
    _fill_all(
        surface,
        colour,
        area.inflate(0, -2 * bend),
        strip.move_to(height=bend),
        strip.move_to(height=bend, bottom=area.bottom),
    )
    if bend > 0:
        surface.fblits(at_corners(area, sprites.corners(bend, colour)))


def frame(surface: Surface, whole: Area, colour: Colour, bend: int, thickness: int) -> None:
    area = Rect(whole)
    bend = min(bend, area.width // 2, area.height // 2)
    across = area.inflate(-2 * bend, 0)
    down = area.inflate(0, -2 * bend)
    _fill_all(
        surface,
        colour,
        across.move_to(height=thickness),
        across.move_to(height=thickness, bottom=area.bottom),
        down.move_to(width=thickness),
        down.move_to(width=thickness, right=area.right),
    )
    surface.fblits(at_corners(area, sprites.corners(bend, colour, thickness=thickness)))


def at_corners(area: Rect, quarters: tuple[Surface, ...]) -> list[tuple[Surface, tuple[int, int]]]:
    """Each with its top left."""
    first, second, third, fourth = quarters
    right = area.right - first.width
    bottom = area.bottom - first.height
    return [
        (first, area.topleft),
        (second, (right, area.top)),
        (third, (area.left, bottom)),
        (fourth, (right, bottom)),
    ]


def shape(surface: Surface, whole: Area, draw: Callable[..., object], *arguments: Any) -> None:
    """pygame smooths a line differently when it is clipped. So all of it is drawn, and the rest is put back."""
    wanted = surface.get_clip()
    if wanted == Rect(whole):
        draw(surface, *arguments)
        return
    before = surface.subsurface(whole).copy()
    surface.set_clip(whole)
    draw(surface, *arguments)
    before.blit(surface, wanted.move(-whole[0], -whole[1]), wanted)
    surface.blit(before, whole)


def smooth_polygon(surface: Surface, colour: Colour, points: Sequence[Point]) -> None:
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])
    pygame.draw.aalines(surface, colour, True, points)


def _fill_all(surface: Surface, colour: Colour, *parts: Rect) -> None:
    """In two blending passes. SDL's plain fill bypasses the processor's cache, and is ten times slower on a button."""
    clip = surface.get_clip()
    for part in parts:
        if area := part.clip(clip):  # `fill` would slide a rectangle that begins off the surface
            surface.fill((0, 0, 0, 0), area, pygame.BLEND_RGBA_MULT)
            surface.fill(colour, area, pygame.BLEND_RGBA_ADD)
