"""What lies still under the pieces: the fairground, its lights, the pits and the tiles."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.titles.crash_by_crash.board import NEXT, OFF, TILE_OF, TILES, WAYS
from game.titles.crash_by_crash.view import art
from game.titles.crash_by_crash.view.layout import CELL, RACK, SIZE, SPOTS, pit_x, tile_spot, unit
from game.ui import sprites
from game.ui.theme import WHITE, mix, rgb

NIGHT, GLOW = rgb("#120d24"), rgb("#4a2358")
PIT = rgb("#1c1733")
RIM = rgb("#d9a441")
SEAM = rgb("#0a0813")
BULBS = rgb("#ffd978"), rgb("#ff7d9c"), rgb("#7de3ff"), rgb("#a5f28a")
SWAG = 88.0  # between two hooks of the string of lights

Point = tuple[float, float]


@lru_cache(maxsize=3)
def night(size: tuple[int, int]) -> pygame.Surface:
    """The dark round the floor, with the spokes of the roof's light."""
    x, y = np.linspace(-1, 1, 160)[:, None], np.linspace(-1, 1, 160)
    light = np.exp(-0.75 * (x * x + y * y)) * (0.86 + 0.14 * np.tanh(3 * np.sin(12 * np.arctan2(y, x))))
    return sprites.stretched(NIGHT + light[..., None] * np.subtract(GLOW, NIGHT), size)


def hang_lights(surface: pygame.Surface, origin: Vector2, scale: float, width: float) -> None:
    """`origin` is the pixel of the string's left end, and `scale` the pixels to a unit of the world."""

    def wire(along: float) -> Vector2:
        return origin + Vector2(along, 3 + 17 * abs(math.sin(math.pi * along / SWAG))) * scale

    pygame.draw.aalines(
        surface, rgb("#5a4a72"), False, [wire(along) for along in range(0, int(width) + 4, 4)]
    )
    for number, along in enumerate(range(11, int(width), 22)):
        at, colour = wire(along) + Vector2(0, 3 * scale), BULBS[number % len(BULBS)]
        light = sprites.glow(round(30 * scale), colour)
        light.set_alpha(95)
        surface.blit(light, light.get_rect(center=at))
        light.set_alpha(255)
        pygame.draw.aacircle(surface, mix(colour, WHITE, 0.45), at, max(1, round(3.2 * scale)))


def lay_tiles(
    surface: pygame.Surface, origin: Vector2, scale: float, values: tuple[int, ...], tiles: list[int]
) -> None:
    """With a seam between two tiles, and a brass rim wherever there is a drop."""
    area = surface.get_rect().inflate(2 * CELL * scale, 2 * CELL * scale)
    places = {cell: origin + SPOTS[cell] * scale for tile in tiles for cell in TILES[tile]}
    places = {cell: at for cell, at in places.items() if area.collidepoint(at)}
    for cell, at in places.items():
        picture = art.cell(values[cell], round(48 * scale))
        surface.blit(picture, picture.get_rect(center=(round(at.x), round(at.y))))
    edges = [
        (near == OFF or TILE_OF[near] not in tiles, at, way)
        for cell, at in places.items()
        for way in WAYS
        if (near := NEXT[cell][way]) == OFF or TILE_OF[near] != TILE_OF[cell]
    ]
    for is_drop, at, way in sorted(edges, key=lambda edge: edge[0]):
        start, end = (at + unit(way).rotate(turn) * scale / math.sqrt(3) for turn in (-30, 30))
        pygame.draw.aaline(
            surface, RIM if is_drop else SEAM, start, end, round((2.4 if is_drop else 3.6) * scale)
        )


@lru_cache(maxsize=2)
def ground(
    size: tuple[int, int], origin: Point, scale: float, values: tuple[int, ...], fallen: tuple[int, ...]
) -> pygame.Surface:
    """`origin` is the pixel at which the world begins."""
    surface, corner = night(size).copy(), Vector2(origin)
    for side in (0, 1):
        lane = pygame.FRect(corner + Vector2(pit_x(side) - 19, 48) * scale, Vector2(38, SIZE[1] - 62) * scale)
        pygame.draw.rect(surface, PIT, lane, border_radius=round(14 * scale))
    hang_lights(surface, corner, scale, SIZE[0] - RACK)
    lay_tiles(surface, corner, scale, values, [tile for tile in range(len(TILES)) if tile not in fallen])
    return surface


@lru_cache(maxsize=2)
def loose_tile(tile: int, scale: float, values: tuple[int, ...]) -> pygame.Surface:
    surface = pygame.Surface((round(3.3 * CELL * scale),) * 2, pygame.SRCALPHA)
    lay_tiles(surface, Vector2(surface.get_size()) / 2 - tile_spot(tile) * scale, scale, values, [tile])
    return surface
