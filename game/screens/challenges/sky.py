"""The night sky behind the campaign, and the stars that stand for challenges."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Vector2

from game.core.challenge import Medal
from game.ui import sprites, theme
from game.ui.canvas import Canvas
from game.ui.medals import COLOURS, draw_medal
from game.ui.theme import Colour, css, mix, rgb

Cloud = tuple[float, float, Colour]  # its middle, as shares of the sky

NIGHT = rgb("#0b0e24")
STARLIGHT = rgb("#dfe8ff")
GRAIN = (220, 156)  # pixels; clouds are soft, so they can be stretched
STAR = 28  # points
PLANET = 42


@lru_cache(maxsize=2)
def sky(size: tuple[int, int], clouds: tuple[Cloud, ...]) -> pygame.Surface:
    chance = Random(3)
    x = np.linspace(0, 1, GRAIN[0])[:, None] + 0.22 * (_noise(chance) - 0.5)
    y = np.linspace(0, 1, GRAIN[1]) + 0.3 * (_noise(chance) - 0.5)
    density = 0.25 + 1.9 * _noise(chance) ** 2
    colours = np.full((*GRAIN, 3), NIGHT, float)
    for across, down, tint in clouds:
        reach = np.exp(-(((x - across) / 0.18) ** 2) - ((y - down) / 0.24) ** 2)
        colours += (0.36 * reach * density)[..., None] * tint
    picture = sprites.stretched(colours.clip(0, 255), size)
    for _ in range(420):
        bright = chance.random() ** 3
        light = sprites.glow(max(3, round((2.5 + 2.5 * bright) * size[0] / 880)), STARLIGHT).copy()
        light.set_alpha(round(45 + 150 * bright))
        picture.blit(light, (chance.random() * size[0], chance.random() * size[1]))
    return picture


def _noise(chance: Random) -> NDArray[np.floating]:
    """From 0 to 1, in patches of every size."""
    total = np.zeros(GRAIN)
    for cells, weight in ((6, 0.42), (13, 0.28), (27, 0.18), (59, 0.12)):
        patches = np.frombuffer(chance.randbytes(3 * cells**2), np.uint8).reshape(cells, cells, 3)
        total += weight / 255 * pygame.surfarray.array_red(sprites.stretched(patches * 1.0, GRAIN))
    return total


def draw_star(canvas: Canvas, at: Vector2, medal: Medal | None, tint: Colour) -> None:
    """It shines in its medal's colour, once it has one."""
    canvas.sprite(sprites.glow(canvas.px(2.2 * STAR), COLOURS[medal] if medal else tint), at, 0.4)
    if medal:
        draw_medal(canvas, medal, at, STAR)
    else:
        canvas.sprite(_sparkle(canvas.px(STAR), tint), at)


def draw_planet(canvas: Canvas, at: Vector2, medal: Medal | None, tint: Colour) -> None:
    """For a battle."""
    canvas.sprite(sprites.glow(canvas.px(2.4 * PLANET), tint), at, 0.45)
    canvas.sprite(_planet(canvas.px(1.7 * PLANET), tint), at)
    if medal:
        draw_medal(canvas, medal, at, STAR)
    else:
        canvas.icon("crown", at - (0, 2), 22, mix(tint, theme.BLACK, 0.78))


@lru_cache(maxsize=32)
def _sparkle(size: int, tint: Colour) -> pygame.Surface:
    rays = "M0 -12 Q1.6 -1.6 12 0 Q1.6 1.6 0 12 Q-1.6 1.6 -12 0 Q-1.6 -1.6 0 -12 Z"
    body = f'<path d="{rays}" fill="{css(tint)}" transform="rotate(45) scale(0.62)"/>'
    body += f'<path d="{rays}" fill="{css(mix(tint, theme.WHITE, 0.75))}"/><circle r="3.2" fill="#fff"/>'
    return sprites.render_svg(body, (24, 24), (size, size))


@lru_cache(maxsize=16)
def _planet(size: int, tint: Colour) -> pygame.Surface:
    stops = {0.0: mix(tint, theme.WHITE, 0.55), 0.5: tint, 1.0: mix(tint, theme.BLACK, 0.6)}
    pale = mix(tint, theme.WHITE, 0.6)
    behind = sprites.path("M-31 0 A31 11 0 0 1 31 0", mix(pale, NIGHT, 0.45), 2.4)
    before = sprites.path("M-31 0 A31 11 0 0 0 31 0", pale, 2.4)
    body = sprites.gradient("globe", "linear", stops, x1=-14, y1=-16, x2=14, y2=18)
    body += f'<g transform="rotate(-20)">{behind}</g><circle r="20" fill="url(#globe)"/>'
    body += f'<g transform="rotate(-20)">{before}</g>'
    return sprites.render_svg(body, (68, 68), (size, size))
