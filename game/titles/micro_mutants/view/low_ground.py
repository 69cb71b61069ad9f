"""The mat in perspective: the nebula, its stars, and the dark beyond its edges."""

from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Vector2

from game.titles.micro_mutants.view import fittings, starmap
from game.titles.micro_mutants.view.lens import NEAREST, Array, Lens
from game.ui import sprites, theme
from game.ui.canvas import Canvas
from physics.ground import Patch

ROWS = 130  # in which the nebula is worked out; it is soft, so it can be stretched
TEXTURE = (1152, 768)  # pixels
SPECKS = 1500  # of dust in the felt, which give the eye something to follow
BEYOND = theme.rgb("#07080f")
HEM = theme.rgb("#3b3f7a")


def draw_ground(canvas: Canvas, lens: Lens, kind: str, ice: tuple[Patch, ...]) -> None:
    _draw_nebula(canvas, lens, _texture(kind, (lens.size.x, lens.size.y), ice))
    _draw_stars(canvas, lens)
    view = lens.viewport.inflate(4, 4)
    corners = np.array([view.topleft, view.topright, view.bottomright, view.bottomleft])
    in_sight = np.column_stack(lens.ground(corners[:, 0], corners[:, 1]))
    for colour, margin in ((HEM, 0.0), (BEYOND, 2.5)):
        for axis, edge, outwards in ((0, 0.0, -1), (0, lens.size.x, 1), (1, 0.0, -1), (1, lens.size.y, 1)):
            beyond = part_beyond(in_sight, (in_sight[:, axis] - edge) * outwards - margin)
            if len(beyond) > 2:
                points = lens.project(np.column_stack([beyond, np.zeros(len(beyond))]))
                canvas.polygon([Vector2(point) for point in points.tolist()], colour)


@lru_cache(maxsize=2)
def _texture(kind: str, size: tuple[float, float], ice: tuple[Patch, ...]) -> NDArray[np.uint32]:
    picture = pygame.transform.smoothscale(starmap.nebula(kind), TEXTURE)
    if ice:
        picture.blit(fittings.bare_ice(ice, size, TEXTURE))
    return pygame.surfarray.array2d(picture).astype(np.uint32)


def _draw_nebula(canvas: Canvas, lens: Lens, texture: NDArray[np.uint32]) -> None:
    view = lens.viewport
    across = np.linspace(view.left, view.right, round(ROWS * view.width / view.height))
    x, y = lens.ground(across[:, None], np.linspace(view.top, view.bottom, ROWS))
    columns = (x * (TEXTURE[0] / lens.size.x)).astype(np.intp).clip(0, TEXTURE[0] - 1)
    rows = (y * (TEXTURE[1] / lens.size.y)).astype(np.intp).clip(0, TEXTURE[1] - 1)
    small = pygame.Surface(columns.shape, depth=32)
    pygame.surfarray.blit_array(small, texture[columns, rows])
    area = canvas.pixel_rect(view)
    # Smoothing every pixel would take most of a frame, and nobody could tell.
    half = pygame.transform.smoothscale(small, (area.width // 2 + 1, area.height // 2 + 1))
    canvas.sheet.cover(area, pygame.transform.scale(half, area.size))


@cache
def _lights() -> Array:
    """A row for each: x and y as shares of the mat, its diameter in mm, and its brightness."""
    chance = Random(3)
    specks = [(chance.random(), chance.random(), 1.0, 45) for _ in range(SPECKS)]
    return np.array([*specks, *((x, y, 0.55 * size, light) for x, y, size, light in starmap.stars())])


def _draw_stars(canvas: Canvas, lens: Lens) -> None:
    lights = _lights()
    points = np.column_stack([lights[:, :2] * tuple(lens.size), np.zeros(len(lights))])
    depths = (points - lens.eye) @ lens.ahead
    places = lens.project(points)
    view = lens.viewport
    is_seen = (depths > NEAREST) & (np.abs(places - view.center) < np.array(view.size) / 2).all(axis=1)
    widths = lights[:, 2] * lens.focal * canvas.scale / depths
    is_seen &= widths > 2
    widths = widths[is_seen].round().clip(max=60)
    corners = places[is_seen] * canvas.scale - widths[:, None] * (0.5, 0.25)
    dots = map(_dot, widths.astype(int).tolist(), (lights[is_seen, 3] // 20).astype(int).tolist())
    placed = list(zip(dots, corners.tolist(), strict=True))
    canvas.sheet.add(canvas.sheet.clip, lambda surface: surface.fblits(placed))


@cache
def _dot(width: int, light: int) -> pygame.Surface:
    dot = pygame.transform.smoothscale(sprites.glow(32, starmap.STARLIGHT), (width, max(2, width // 2)))
    dot.set_alpha(20 * light)
    return dot


def part_beyond(polygon: Array, beyond: Array) -> Array:
    """The part of a convex polygon that is past a line or a plane, given how far past it each corner is."""
    kept = []
    corners = list(zip(polygon, beyond, strict=True))
    for (start, before), (end, after) in pairwise([*corners, corners[0]]):
        if before > 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return np.array(kept)
