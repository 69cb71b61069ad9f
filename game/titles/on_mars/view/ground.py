"""What never changes: the night of orbit, the planet's edge, and the hexes in its dust."""

from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame

from game.titles.on_mars.board import Board
from game.titles.on_mars.terms import Side
from game.titles.on_mars.view.art import HEXAGON
from game.titles.on_mars.view.layout import hex_centres
from game.titles.on_mars.view.plans import PLANS, SHARED, SIZE, Plan
from game.ui import sprites
from game.ui.theme import rgb

NIGHT, HAZE = rgb("#090c1d"), rgb("#f0a070")
DUST, ROCK = rgb("#a84f2c"), rgb("#5c2419")
PLANET = 1500  # its radius
RIM = 'stroke="#ffcfae" stroke-opacity="0.3" stroke-width="0.45"'
COARSE = (376, 234)


def _noise(cells: int, seed: int) -> np.ndarray:
    values = np.random.default_rng(seed).random((round(cells * SIZE[0] / SIZE[1]), cells, 1)).repeat(3, 2)
    return np.asarray(pygame.surfarray.array_red(sprites.stretched(255 * values, COARSE)) / 255)


@cache
def _landscape(limb: float) -> pygame.Surface:
    x, y = np.linspace(0, SIZE[0], COARSE[0])[:, None], np.linspace(0, SIZE[1], COARSE[1])
    inside = PLANET - np.hypot(x - limb - PLANET, y - SHARED / 2)
    rough = 0.5 * _noise(5, 1) + 0.3 * _noise(13, 2) + 0.2 * _noise(40, 3)
    light = rough * (0.45 + 0.75 * np.exp(-(((x - 720) / 330) ** 2) - ((y - 210) / 260) ** 2))
    land = ROCK + light[..., None] * np.subtract(DUST, ROCK) * 1.25
    colours = NIGHT + (inside / 3 + 0.5).clip(0, 1)[..., None] * (land - NIGHT)
    air = np.exp(-np.abs(inside) / np.where(inside < 0, 13, 7))[..., None]
    return sprites.stretched((colours + 0.6 * air * (HAZE - colours)).clip(0, 255), COARSE)


def _marks(board: Board | None, plan: Plan) -> str:
    chance, body = Random(3), ""
    for _ in range(70):
        x, y, radius = chance.uniform(0, plan.limb - 10), chance.uniform(0, SIZE[1]), chance.uniform(0.4, 1.1)
        body += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="#fff" fill-opacity="0.55"/>'
    for _ in range(34):
        x, y, radius = (
            chance.uniform(plan.limb + 60, SIZE[0]),
            chance.uniform(0, SIZE[1]),
            chance.uniform(3, 13),
        )
        for shift, paint in ((1, '"#ffb98a" fill-opacity="0.1"'), (0, '"#2a0d08" fill-opacity="0.2"')):
            body += f'<circle cx="{x + shift:.1f}" cy="{y + shift:.1f}" r="{radius:.1f}" fill={paint}/>'
    for x, y in hex_centres(board, plan) if board else ():
        body += (
            f'<path transform="translate({x:.1f} {y:.1f}) scale({plan.hex / 21.7:.3f})" d="{HEXAGON}" fill="#ffb98a" '
            f'fill-opacity="{chance.uniform(0.05, 0.11):.2f}" {RIM}/>'
        )
    return body


@lru_cache(maxsize=4)
def ground(
    board: Board | None, large: Side, size: tuple[int, int], centre: tuple[float, float], across: float
) -> pygame.Surface:
    """The part of the world round `centre` that is so many units `across`. Without a board there are no hexes."""
    span, coarse = (across, across * size[1] / size[0]), COARSE[0] / SIZE[0]
    window = pygame.FRect((0, 0), span).move_to(center=centre)
    cut = pygame.Rect([round(coarse * part) for part in window]).clip((0, 0), COARSE)
    picture = pygame.transform.smoothscale(_landscape(PLANS[large].limb).subsurface(cut), size)
    marks = f'<g transform="translate({-centre[0]} {-centre[1]})">{_marks(board, PLANS[large])}</g>'
    picture.blit(sprites.render_svg(marks, span, size))
    return picture
