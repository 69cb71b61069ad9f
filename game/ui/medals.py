"""Medals: their names, colours and pictures. Each has one more star than the last, so colour is not needed."""

from functools import lru_cache

import pygame

from game.core.challenge import MEDALS, Medal
from game.core.words import later, tr
from game.ui import sprites, theme
from game.ui.canvas import Canvas, Place
from game.ui.theme import css, mix, rgb

COLOURS = {"bronze": rgb("#d08a56"), "silver": rgb("#c9d3e6"), "gold": rgb("#ffc857")}
NAMES = {"bronze": later("Bronze"), "silver": later("Silver"), "gold": later("Gold")}
# The centre and size of each star.
STARS = {
    "bronze": ((0, 0.2, 0.62),),
    "silver": ((-3.6, 0.1, 0.42), (3.6, 0.1, 0.42)),
    "gold": ((0, -3.3, 0.38), (-3.5, 2.4, 0.38), (3.5, 2.4, 0.38)),
}


def medal_name(medal: Medal) -> str:
    return tr(NAMES[medal])


def medal_points(medal: Medal | None) -> int:
    return MEDALS.index(medal) + 1 if medal else 0


def draw_medal(canvas: Canvas, medal: Medal | None, centre: Place, size: float, opacity: float = 1.0) -> None:
    """Without one, the empty place where it would hang."""
    if medal is None:
        canvas.ring(centre, size * 0.46, theme.LINE, 2)
    else:
        canvas.sprite(_picture(medal, canvas.px(size)), centre, opacity)


@lru_cache(maxsize=64)
def _picture(medal: Medal, size: int) -> pygame.Surface:
    colour = COLOURS[medal]
    dark = mix(colour, theme.BLACK, 0.5)
    stops = {0.0: mix(colour, theme.WHITE, 0.55), 0.5: colour, 1.0: mix(colour, theme.BLACK, 0.3)}
    star = sprites.drawings("icons")["starred"]["solid"]
    body = sprites.gradient("metal", "linear", stops, x1=-9, y1=-9, x2=9, y2=9)
    body += '<circle r="11.5" fill="url(#metal)"/>'
    body += f'<circle r="9.2" fill="none" stroke="{css(dark)}" stroke-opacity="0.55" stroke-width="0.8"/>'
    for x, y, scale in STARS[medal]:
        body += f'<path d="{star}" fill="{css(dark)}" transform="translate({x} {y}) scale({scale})"/>'
    return sprites.render_svg(body, (24, 24), (size, size))
