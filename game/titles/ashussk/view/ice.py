"""What never changes: the ice, the tunnels that glow in it, and the home boards."""

from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from pygame import Vector2

from game.titles.ashussk.view.layout import CELL, CENTRE, HOME, RIM, SIZE, Layout, layout_for
from game.ui import sprites
from game.ui.theme import css, rgb

DEPTH, SHEET = rgb("#08122b"), rgb("#143a6b")
GLOW, FLOOR, WALL = rgb("#52d6ff"), rgb("#0b2547"), rgb("#8fe6ff")
SNOW = "#e6f7ff"


@lru_cache(maxsize=3)
def depths(size: tuple[int, int]) -> pygame.Surface:
    x, y = np.linspace(-1.4, 1.4, 150)[:, None], np.linspace(-1, 1, 100)
    light = np.exp(-0.55 * (x * x + y * y)) * (0.9 + 0.1 * np.sin(7 * x + 4 * y) * np.sin(5 * y - 3 * x))
    return sprites.stretched(DEPTH + light[..., None] * np.subtract(SHEET, DEPTH), size)


def _line(start: Vector2, end: Vector2) -> str:
    return f"M{start.x:.1f} {start.y:.1f} L{end.x:.1f} {end.y:.1f} "


def _circle(at: Vector2, radius: float, paint: str) -> str:
    return f'<circle cx="{at.x:.1f}" cy="{at.y:.1f}" r="{radius}" {paint}/>'


def _stroke(path: str, colour: str, width: float, opacity: float = 1.0) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {pen}/>'


def _cracks() -> str:
    chance, path = Random(5), ""
    for _ in range(34):
        points = [Vector2(chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1]))]
        way = Vector2(26, 0).rotate(chance.uniform(0, 360))
        for _ in range(chance.randint(2, 6)):
            points.append(points[-1] + way.rotate(chance.uniform(-45, 45)))
        path += "".join(_line(*ends) for ends in pairwise(points))
    return _stroke(path, "#cfeeff", 0.8, 0.1)


def _tunnels(layout: Layout) -> str:
    board, cells = layout.board, layout.cells
    ways = "".join(
        _line(cells[one], cells[other])
        for one in board.cells
        for other in board.neighbours[one]
        if other > one
    )
    shafts = "".join(
        _line(layout.fields[number], cells[cell])
        for number, near in enumerate(board.touching)
        for cell in near
    )
    body = _stroke(shafts, css(GLOW), 3, 0.3)
    body += "".join(_stroke(ways, css(GLOW), width, 0.07) for width in (46, 36, 27))
    body += _circle(
        CENTRE, 88, f'fill="{css(GLOW)}" fill-opacity="0.16" stroke="{css(WALL)}" stroke-opacity="0.5"'
    )
    body += _stroke(ways, css(WALL), 15, 0.85) + _stroke(ways, "#1877b8", 11.5)
    paint = f'fill="{css(FLOOR)}" stroke="{css(WALL)}" stroke-width="1.7"'
    return body + "".join(_circle(at, CELL - 0.5, paint) for at in cells)


def _polygon(points: list[Vector2], paint: str) -> str:
    corners = " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)
    return f'<polygon points="{corners}" stroke-linejoin="round" {paint}/>'


def _floe(centre: Vector2, radius: float, corners: int, name: str) -> str:
    """A slab of ice with a broken edge, whose facets catch the light from the upper left."""
    chance = Random(corners)
    ways = [
        Vector2(1, 0).rotate(360 * (corner + chance.uniform(-0.3, 0.3)) / corners)
        for corner in range(corners)
    ]
    outer = [centre + way * radius * chance.uniform(1.0, 1.035) for way in ways]
    inner = [centre + way * radius * chance.uniform(0.9, 0.96) for way in ways]
    body = sprites.gradient(
        name, "radial", {0: rgb("#1c5c9e"), 1: rgb("#3f8fca")}, cx=centre.x, cy=centre.y, r=radius
    )
    body += _polygon([point + Vector2(3, 6) for point in outer], 'fill="#020716" fill-opacity="0.5"')
    body += _polygon(outer, f'fill="url(#{name})"')
    for corner, way in enumerate(ways):
        light = 0.42 - 0.2 * (way.x + way.y) + chance.uniform(-0.1, 0.1)
        facet = [outer[corner - 1], outer[corner], inner[corner], inner[corner - 1]]
        body += _polygon(facet, f'fill="{SNOW}" fill-opacity="{light:.2f}"')
        shard = [
            inner[corner - 1],
            inner[corner],
            centre + way.rotate(9) * radius * chance.uniform(0.45, 0.8),
        ]
        body += _polygon(shard, f'fill="{SNOW}" fill-opacity="{chance.uniform(0, 0.13):.2f}"')
    return body


def _icicles() -> str:
    """From the cavern's roof, and up from its floor."""
    chance = Random(2)
    body = ""
    for edge, down in ((0.0, 1), (SIZE[1], -1)):
        for x in range(0, int(SIZE[0]) + 20, 19):
            half = chance.uniform(8, 17)
            tip = Vector2(x + chance.uniform(-4, 4), edge + down * chance.uniform(20, 105))
            opacity = chance.uniform(0.12, 0.34)
            for side, share in ((-half, 1.0), (half, 0.5)):
                paint = f'fill="{css(WALL)}" fill-opacity="{opacity * share:.2f}"'
                body += _polygon([Vector2(x + side, edge), Vector2(x, edge), tip], paint)
    return body


def _homes(layout: Layout) -> str:
    body = ""
    for seat, home in enumerate(layout.homes):
        radius = HOME * layout.scale(seat)
        spokes = (Vector2(radius, 0).rotate(22.5 + 45 * sector) for sector in range(8))
        body += _floe(home, radius, 24, f"home{seat}")
        body += _stroke(
            "".join(_line(home + spoke * 0.38, home + spoke * 0.93) for spoke in spokes), SNOW, 1, 0.4
        )
        body += _circle(home, radius * 0.38, f'fill="{css(FLOOR)}" stroke="{css(WALL)}" stroke-opacity="0.5"')
    return body


@cache
def drawing(players: int) -> str:
    layout = layout_for(players)
    return _icicles() + _floe(CENTRE, RIM - 3, 44, "sheet") + _cracks() + _homes(layout) + _tunnels(layout)


@lru_cache(maxsize=3)
def ice(players: int, size: tuple[int, int], middle: tuple[float, float], span: float) -> pygame.Surface:
    """The part of the world round `middle` that is `span` units wide."""
    body = f'<g transform="translate({-middle[0]} {-middle[1]})">{drawing(players)}</g>'
    surface = depths(size).copy()
    surface.blit(sprites.render_svg(body, (span, span * size[1] / size[0]), size), (0, 0))
    return surface
