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


def _homes(layout: Layout) -> str:
    body = ""
    for seat, home in enumerate(layout.homes):
        ends = layout.sector(seat, 0), layout.cells[layout.board.fortresses[seat]]
        if (
            ends[0].distance_to(ends[1]) < RIM * 0.7
        ):  # a longer link would cross the board, and pass for a tunnel
            body += _stroke(_line(*ends), css(GLOW), 12, 0.14) + _stroke(_line(*ends), css(WALL), 2, 0.45)
        body += _circle(
            home, HOME, f'fill="#1a4a80" stroke="{css(WALL)}" stroke-opacity="0.7" stroke-width="1.7"'
        )
        spokes = (Vector2(1, 0).rotate(layout.home_bearing(seat) + 22.5 + 45 * sector) for sector in range(8))
        body += _stroke(
            "".join(_line(home + spoke * 30, home + spoke * HOME) for spoke in spokes), css(WALL), 1, 0.35
        )
        body += _circle(home, 30, f'fill="{css(FLOOR)}" stroke="{css(WALL)}" stroke-opacity="0.35"')
    return body


@cache
def drawing(players: int) -> str:
    layout = layout_for(players)
    sheet = sprites.gradient(
        "sheet", "radial", {0: rgb("#2f79bd"), 1: rgb("#17467f")}, cx=CENTRE.x, cy=CENTRE.y, r=RIM
    )
    sheet += _circle(
        CENTRE, RIM, f'fill="url(#sheet)" stroke="{css(WALL)}" stroke-opacity="0.6" stroke-width="2"'
    )
    return sheet + _cracks() + _homes(layout) + _tunnels(layout)


@lru_cache(maxsize=3)
def ice(players: int, size: tuple[int, int], middle: tuple[float, float], span: float) -> pygame.Surface:
    """The part of the world round `middle` that is `span` units wide."""
    body = f'<g transform="translate({-middle[0]} {-middle[1]})">{drawing(players)}</g>'
    surface = depths(size).copy()
    surface.blit(sprites.render_svg(body, (span, span * size[1] / size[0]), size), (0, 0))
    return surface
