"""Signs, tokens, tiles and small cards, drawn at any size in pixels. The shapes are in `assets/art/on-mars.toml`."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.titles.on_mars.terms import PRODUCT
from game.ui import theme
from game.ui.sprites import drawings, gradient, path, render_svg
from game.ui.theme import BLACK, WHITE, Colour, css, mix, rgb

INK = rgb("#12101d")
PALE = rgb("#dfe5f7")
SPAN = (24, 24)
COMPANIES = {
    "azure": rgb("#3fd0f2"),
    "amber": rgb("#ff9d3f"),
    "violet": rgb("#bf93ff"),
    "jade": rgb("#45dba6"),
}
GOODS = {
    "mineral": rgb("#d2b9a4"),
    "battery": rgb("#ffe14d"),
    "water": rgb("#5aa9ff"),
    "plant": rgb("#78dd5e"),
    "oxygen": rgb("#eefaff"),
    "crystal": rgb("#ff7ad9"),
}
TINTS = GOODS | {kind: GOODS[item] for kind, item in PRODUCT.items()} | {"star": theme.ACCENT}

# Each company has its own outline, so that it can be told without colour.
OUTLINES = {
    "azure": "M-11 0 A11 11 0 1 1 11 0 A11 11 0 1 1 -11 0 Z",
    "amber": "M-10 -6 Q-10 -10 -6 -10 H6 Q10 -10 10 -6 V6 Q10 10 6 10 H-6 Q-10 10 -10 6 Z",
    "violet": "M0 -11.4 L11.2 -3.2 L7.4 10.2 H-7.4 L-11.2 -3.2 Z",
    "jade": "M-10.4 -10 H10.4 V1.5 Q10 8.5 0 11.4 Q-10 8.5 -10.4 1.5 Z",
}
HEXAGON = "M-12 0 L-6 -10.4 H6 L12 0 L6 10.4 H-6 Z"


class Face(NamedTuple):
    """A small card: what it is about, and under that what it does."""

    paper: Colour
    top: str
    bottom: str = ""
    pips: int = 0


def tint(name: str) -> Colour:
    return TINTS.get(name, PALE)


def glyph(
    name: str, colour: Colour, behind: Colour = INK, scale: float = 1, at: tuple[float, float] = (0, 0)
) -> str:
    paths = drawings("on-mars")[name]
    body = path(paths.get("solid", ""), colour, 0.8, fill=colour) + path(paths.get("line", ""), colour, 2.1)
    body += path(paths.get("cut", ""), behind, 1.5)
    return f'<g transform="translate({at[0]} {at[1]}) scale({scale})">{body}</g>'


def _plate(shape: str, colour: Colour, rim: Colour, width: float = 1.0) -> str:
    shades = gradient(
        "plate",
        "linear",
        {0: mix(colour, WHITE, 0.16), 1: mix(colour, BLACK, 0.16)},
        x1=0,
        y1=-12,
        x2=0,
        y2=12,
    )
    return shades + path(shape, rim, width).replace('fill="none"', 'fill="url(#plate)"')


@lru_cache(maxsize=400)
def sign(name: str, size: int, colour: Colour | None = None) -> pygame.Surface:
    return render_svg(glyph(name, colour or tint(name)), SPAN, (size, size))


@lru_cache(maxsize=96)
def token(company: str, name: str, size: int) -> pygame.Surface:
    """A piece of a company: a bot, its rover, a colonist or a marker."""
    colour = COMPANIES[company]
    body = _plate(OUTLINES[company], colour, INK, 1.3) + glyph(name, INK, colour, 0.68)
    return render_svg(body, (24.6, 24.6), (size, size))


@lru_cache(maxsize=96)
def building(kind: str, company: str | None, size: int, *, is_advanced: bool = False) -> pygame.Surface:
    """Only a shelter has a company. An advanced building is lit from within."""
    colour = COMPANIES[company] if company else tint(kind)
    plate, ink = (colour, INK) if is_advanced else (mix(INK, colour, 0.16), colour)
    body = _plate(HEXAGON, plate, WHITE if is_advanced else colour, 0.9) + glyph(kind, ink, plate, 0.6)
    return render_svg(body, (25, 25), (size, size))


@lru_cache(maxsize=16)
def hexagon(colour: Colour, size: int, fill: float = 0.2) -> pygame.Surface:
    """The light on a hex."""
    body = f'<path d="{HEXAGON}" fill="{css(colour)}" fill-opacity="{fill}"/>' + path(HEXAGON, colour, 1.0)
    return render_svg(body, (25, 25), (size, size))


@lru_cache(maxsize=64)
def tech(name: str, size: int) -> pygame.Surface:
    plate = rgb("#2f4a6b")
    shape = "M-11.4 -7.4 L-7.4 -11.4 H7.4 L11.4 -7.4 V7.4 L7.4 11.4 H-7.4 L-11.4 7.4 Z"
    return render_svg(
        _plate(shape, plate, rgb("#8fb6e6")) + glyph(name, tint(name), plate, 0.74), SPAN, (size, size)
    )


@lru_cache(maxsize=96)
def tile(name: str, size: int, *, is_site: bool = False) -> pygame.Surface:
    """A discovery tile. One that lets its finder build has a hex on it."""
    plate = rgb("#173f45")
    body = _plate(OUTLINES["azure"], plate, theme.GOOD, 1.2)
    if is_site:
        body += f'<g transform="scale(0.74)">{path(HEXAGON, tint(name), 1.1)}</g>'
    return render_svg(body + glyph(name, tint(name), plate, 0.47 if is_site else 0.64), SPAN, (size, size))


@lru_cache(maxsize=200)
def card(face: Face, size: int) -> pygame.Surface:
    """`size` is its height."""
    shape = "M-9 -9.4 Q-9 -11.6 -6.8 -11.6 H6.8 Q9 -11.6 9 -9.4 V9.4 Q9 11.6 6.8 11.6 H-6.8 Q-9 11.6 -9 9.4 Z"
    body = _plate(shape, face.paper, mix(face.paper, WHITE, 0.4), 0.6)
    if face.bottom:
        body += glyph(face.top, tint(face.top), face.paper, 0.46, (0, -5.2))
        body += glyph(face.bottom, tint(face.bottom), face.paper, 0.38, (1.4 if face.pips else 0, 6))
    else:
        body += glyph(face.top, tint(face.top), face.paper, 0.62)
    for pip in range(face.pips):
        body += f'<circle cx="-6.2" cy="{8.8 - 2.8 * pip}" r="1.05" fill="{css(theme.ACCENT)}"/>'
    return render_svg(body, SPAN, (size, size))
