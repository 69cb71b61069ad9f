"""The pictures of what is not a bug: bases."""

from functools import lru_cache

import pygame

from game.titles.micro_mutants.view.chips import LIVERIES, figure, rim, sprite
from game.ui.sprites import gradient
from game.ui.theme import BLACK, DANGER, WHITE, css, mix, rgb
from physics.pieces import Shape

HULL = rgb("#14162a")
CRACK = "M-.85 -.42 L-.42 -.26 L-.28 .08 L.16 -.02 L.3 .36 L.62 .62 M-.28 .08 L-.44 .44 M.16 -.02 L.4 -.36"


@lru_cache(maxsize=32)
def base(army: str, shape: Shape, damaged: bool, pixels_per_mm: float) -> pygame.Surface:
    bright = LIVERIES[army].colour
    colour, core = mix(bright, HULL, 0.45) if damaged else bright, shape.inradius * 0.36
    rivets = (
        f'<circle cx="{x * 0.76:.1f}" cy="{y * 0.76:.1f}" r="1.1" fill="{css(colour)}"/>'
        for x, y in shape.corners
    )
    shades = {0: mix(colour, WHITE, 0.2 if damaged else 0.8), 0.4: colour, 1: mix(colour, BLACK, 0.45)}
    body = (
        gradient("orb", "radial", shades, cx=-core * 0.35, cy=-core * 0.4, r=core * 1.5)
        + "".join(
            figure(shape, f'fill="{css(colour)}" fill-opacity="0.05"', grown) for grown in (4.5, 3, 1.5)
        )
        + figure(
            shape,
            f'fill="{css(mix(colour, HULL, 0.82))}" stroke="{css(mix(colour, HULL, 0.15))}" stroke-width="2"',
            -1,
        )
        + figure(shape, f'fill="{css(mix(colour, HULL, 0.92))}"', -shape.inradius * 0.38)
        + rim(army, shape, mix(colour, HULL, 0.4), 1.2, -shape.inradius * 0.38)
        + "".join(rivets)
        + f'<circle r="{core * 1.3}" fill="{css(colour)}" fill-opacity="0.14"/><circle r="{core}" fill="url(#orb)"/>'
    )
    if damaged:
        for paint, width in (("#000", 3.6), (css(DANGER), 1.7)):
            pen = f'fill="none" stroke="{paint}" stroke-width="{width / shape.inradius:.3f}" stroke-linejoin="round"'
            body += f'<path d="{CRACK}" {pen} transform="scale({shape.inradius:.2f})"/>'
    return sprite(body, shape.radius + 7, pixels_per_mm)
