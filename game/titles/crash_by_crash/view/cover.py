"""The picture on the menu: a bump under the lights."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Vector2

from game.core import hexes
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.ground import hang_lights, night
from game.titles.crash_by_crash.view.layout import CELL
from game.ui import sprites, theme

# A scooter's colour, whether it is the magnet, its cell and its angle.
CAST = (
    ("red", False, (-1, 1), 0),
    ("blue", False, (1, 1), 150),
    ("blue", True, (-4, 2), 330),
    ("red", False, (4, 2), 230),
)


@lru_cache(maxsize=2)
def cover(size: tuple[int, int]) -> pygame.Surface:
    picture, scale, chance = night(size).copy(), size[1] / 150, Random(4)
    origin = Vector2(size[0] / 2, 0.37 * size[1])

    def put(sprite: pygame.Surface, place: Vector2 | tuple[float, float]) -> None:
        picture.blit(sprite, sprite.get_rect(center=origin + Vector2(place) * CELL * scale))

    for y in range(4):
        for x in range(-20 + y % 2, 21, 2):
            put(
                art.cell(0 if (x, y) == (2, 0) else chance.choice((0, 1, 1, 2, 2, 3)), round(48 * scale)),
                hexes.centre((x, y)),
            )
    piece = round(art.SPAN[0] * scale * 1.1)
    put(art.bell(piece), hexes.centre((2, 0)))
    put(art.attendant(piece), hexes.centre((-4, 0)))
    for colour, is_magnet, place, degrees in CAST:
        put(art.scooter(colour, is_magnet, degrees, piece), hexes.centre(place))
    bump = Vector2(hexes.centre((0, 1)))
    put(sprites.glow(round(34 * scale), art.SPARK), bump)
    for _ in range(22):
        way = Vector2(chance.uniform(0.1, 0.7), 0).rotate(chance.gauss(chance.choice((90, 270)), 24))
        put(sprites.glow(round(chance.uniform(3, 6) * scale), theme.WHITE, 0.4), bump + way)
    hang_lights(picture, Vector2(), scale, size[0] / scale)
    return picture
