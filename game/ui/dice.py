"""Dice for any title: they tumble in from the left and settle on their faces."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect

from game.ui import sprites, text
from game.ui.canvas import Canvas
from game.ui.easing import clamp, ease_out
from game.ui.table_view import Picture
from game.ui.theme import BLACK, GROUND, WHITE, Colour, css, mix

SIZE = 44  # points
PITCH = 52
USED_OPACITY = 0.3

# By sides: the outline, and how far below its middle the number stands.
SHAPES = {
    2: ('circle r="18"', 0.0),
    4: ('polygon points="0,-20 21,17 -21,17"', 0.09),
    8: ('polygon points="0,-21 21,0 0,21 -21,0"', 0.0),
}


def die_rect(area: FRect, index: int) -> FRect:
    return FRect(area.left + index * PITCH, area.centery - SIZE / 2, SIZE, SIZE)


def draw_die(canvas: Canvas, rect: FRect, face: Picture, *, used: bool = False) -> None:
    canvas.sprite(face(canvas.px(rect.width)), rect.center, USED_OPACITY if used else 1.0)


def draw_rolling(
    canvas: Canvas, rect: FRect, face: Picture, faces: Sequence[Picture], share: float, index: int
) -> None:
    """A die that is `share` of the way through its roll. It shows `face` for the last third."""
    if canvas.display.is_calm:
        canvas.sprite(face(canvas.px(rect.width)), rect.center, clamp(3 * share - 2))
        return
    left = 1 - ease_out(share)
    shown = face if share > 0.66 else faces[(int(share * 11) * 5 + index * 3) % len(faces)]
    turned = pygame.transform.rotozoom(
        shown(canvas.px(rect.width)), left * (260 + 90 * index), 1 + 0.15 * left
    )
    hop = abs(math.sin(share * math.pi * 3)) * 22 * (1 - share)
    canvas.sprite(turned, (rect.centerx - left * 16, rect.centery - hop))


@lru_cache(maxsize=160)
def numbered_face(sides: int, number: int, colour: Colour, size: int) -> pygame.Surface:
    """A die's outline tells its sides: a coin for two, a triangle for four and a diamond for more."""
    shape, down = SHAPES.get(sides, SHAPES[8])
    shine = {0.0: mix(colour, WHITE, 0.55), 1: colour}
    body = sprites.gradient("die", "linear", shine, x1=-12, y1=-20, x2=12, y2=20)
    body += f'<{shape} fill="url(#die)" stroke="{css(mix(colour, BLACK, 0.6))}" '
    body += 'stroke-width="2" stroke-linejoin="round"/>'
    face = sprites.render_svg(body, (44, 44), (size, size))
    figure = text.render(str(number), max(1, round(size * 0.52)), "Bold", GROUND)
    face.blit(figure, figure.get_rect(center=(size / 2, size * (0.5 + down))))
    return face
