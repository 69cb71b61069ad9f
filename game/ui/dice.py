"""Dice for any title: they tumble in from the left and settle on their faces."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.easing import ease_out
from game.ui.table_view import Picture

SIZE = 44  # points
PITCH = 52
USED_OPACITY = 0.3


def die_rect(area: FRect, index: int) -> FRect:
    return FRect(area.left + index * PITCH, area.centery - SIZE / 2, SIZE, SIZE)


def draw_die(canvas: Canvas, rect: FRect, face: Picture, *, used: bool = False) -> None:
    canvas.sprite(face(canvas.px(rect.width)), rect.center, USED_OPACITY if used else 1.0)


def draw_rolling(
    canvas: Canvas, rect: FRect, face: Picture, faces: Sequence[Picture], share: float, index: int
) -> None:
    """A die that is `share` of the way through its roll. It shows `face` for the last third."""
    left = 1 - ease_out(share)
    shown = face if share > 0.66 else faces[(int(share * 11) * 5 + index * 3) % len(faces)]
    turned = pygame.transform.rotozoom(
        shown(canvas.px(rect.width)), left * (260 + 90 * index), 1 + 0.15 * left
    )
    hop = abs(math.sin(share * math.pi * 3)) * 22 * (1 - share)
    canvas.sprite(turned, (rect.centerx - left * 16, rect.centery - hop))
