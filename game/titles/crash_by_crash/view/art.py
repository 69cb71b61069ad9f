"""Scooters, the attendant, bells, batteries, cells and card badges, drawn at any size in pixels."""

import math
from functools import lru_cache

import pygame

from game.titles.crash_by_crash.content import BLUE, YELLOW
from game.ui import sprites, theme
from game.ui.sprites import gradient, render_svg
from game.ui.theme import BLACK, WHITE, Colour, css, mix, rgb

PAINTS = {"red": rgb("#f2493f"), "blue": rgb("#2f8bff")}
BUMPERS = {"red": rgb("#1a1519"), "blue": rgb("#eef3fb")}  # so that the sides differ without colour too
SHADES = rgb("#ece4d1"), rgb("#aaabb4"), rgb("#63667a"), rgb("#2b2c3a")
BRASS = rgb("#ffc63d")
LIT = rgb("#ff7a1a")  # it must show on cream as on black
SPARK = rgb("#9fe8ff")
CARD_BACK = rgb("#7a2f63")
PIPS = ((), ((0, 0),), ((-5, 0), (5, 0)), ((0, -5), (-5, 3.5), (5, 3.5)))
SPAN = (44, 44)  # of a piece's picture, where a cell is 39
STAR = "M0 -4.4 L1.3 -1.5 L4.4 -1.3 L2 0.8 L2.7 3.8 L0 2.2 L-2.7 3.8 L-2 0.8 L-4.4 -1.3 L-1.3 -1.5 Z"
SHADOW = "".join(
    f'<circle cx="0.8" cy="1.8" r="{r}" fill="#000" fill-opacity="0.14"/>' for r in (19.6, 18.6, 17.6)
)


def _shaded(name: str, colour: Colour, radius: float) -> str:
    stops = {0: mix(colour, WHITE, 0.42), 0.45: colour, 1: mix(colour, BLACK, 0.32)}
    return gradient(name, "radial", stops, cx=-radius / 3, cy=-radius / 2.5, r=radius * 1.6)


@lru_cache(maxsize=160)
def scooter(colour: str, is_magnet: bool, degrees: int, size: int) -> pygame.Surface:
    """From above, with its nose to the east."""
    paint = PAINTS[colour]
    bumper = BUMPERS[colour]
    edge = css(mix(bumper, theme.QUIET, 0.6))
    skirt = "M-11 -14 H4 Q19 -13 19 0 Q19 13 4 14 H-11 Q-19 14 -19 6 V-6 Q-19 -14 -11 -14 Z"
    if is_magnet:
        bonnet = (
            f'<path d="M15 -5 H11 A5 5 0 0 0 11 5 H15" fill="none" stroke="{css(BRASS)}" stroke-width="4"/>'
            '<path d="M15 -5 H20.5 M15 5 H20.5" stroke="#fff" stroke-width="4"/>'
        )
    else:
        bonnet = '<circle cx="12.5" cy="-6" r="2.1" fill="#fff6c4"/><circle cx="12.5" cy="6" r="2.1" fill="#fff6c4"/>'
        if colour == "red":
            bonnet += f'<path transform="translate(10.6 0) rotate(90) scale(0.8)" d="{STAR}" fill="#fff"/>'
        else:
            bonnet += '<path d="M6.5 0 H15.6" stroke="#fff" stroke-width="3"/>'
    jacket = css(BRASS) if is_magnet else "#f6f1e4"
    driver = (
        '<rect x="-13" y="-8.6" width="18" height="17.2" rx="5" fill="#171826"/>'
        '<path d="M4.6 -7.6 Q8 0 4.6 7.6" fill="none" stroke="#cfefff" stroke-width="1.7" stroke-linecap="round"/>'
        '<ellipse cx="2" rx="1.3" ry="3.8" fill="none" stroke="#aab2c8" stroke-width="1.2"/>'
        f'<path d="M1.4 -3.8 L-6 -6 Q-10.5 0 -6 6 L1.4 3.8" fill="none" stroke="{jacket}" stroke-width="3.4" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        '<circle cx="-4.4" r="4.3" fill="#f4c9a1"/>'
        f'<circle cx="-5.8" r="4.4" fill="{css(mix(paint, WHITE, 0.15))}" stroke="#171826" stroke-width="0.7"/>'
        '<circle cx="-15.4" r="2" fill="#dfe6f5" stroke="#171826" stroke-width="0.7"/>'
    )
    turned = f'transform="rotate({degrees})"'
    body = (
        f"{_shaded('paint', paint, 15)}"
        f'<g transform="translate(1 2)"><path {turned} d="{skirt}" fill-opacity="0.4"/></g>'
        f'<g {turned}><path d="{skirt}" fill="{css(bumper)}" stroke="{edge}" stroke-width="0.9"/>'
        f'<path transform="scale(0.86 0.81)" d="{skirt}" fill="url(#paint)"/>{bonnet}{driver}</g>'
    )
    return render_svg(body, SPAN, (size, size))


@lru_cache(maxsize=16)
def attendant(size: int) -> pygame.Surface:
    body = (
        f'{SHADOW}{_shaded("coat", rgb("#2fb67c"), 17)}<circle r="17.2" fill="url(#coat)" stroke="#0f4630"/>'
        '<circle cy="3" r="9.6" fill="#f4c9a1"/>'
        '<path d="M-12 -5 Q-13 -13.5 0 -13.5 Q13 -13.5 12 -5 L9.5 -2 H-9.5 Z" fill="#1d2547"/>'
        '<path d="M-10.5 -2.6 H10.5 Q0 3.4 -10.5 -2.6 Z" fill="#0b0e1d"/>'
        f'<path d="M-10 -4 H10" stroke="{css(BRASS)}" stroke-width="1.5"/>'
        f'<circle cy="-8.6" r="2.1" fill="{css(BRASS)}"/>'
        '<circle cx="-3.7" cy="2.8" r="1.1" fill="#2a1c16"/><circle cx="3.7" cy="2.8" r="1.1" fill="#2a1c16"/>'
        '<path d="M0 5.4 Q-4 4.4 -7.6 8 Q-3 9.8 0 7.4 Q3 9.8 7.6 8 Q4 4.4 0 5.4 Z" fill="#5a3520"/>'
    )
    return render_svg(body, SPAN, (size, size))


@lru_cache(maxsize=48)
def bell(size: int, degrees: int = 0) -> pygame.Surface:
    shape = "M-11 8 Q-7.5 5 -7.5 -2 Q-7.5 -11 0 -11 Q7.5 -11 7.5 -2 Q7.5 5 11 8 Z"
    body = (
        f'{_shaded("brass", BRASS, 12)}<g transform="rotate({degrees} 0 -11)" stroke="#6b4408" stroke-width="1.2" '
        'stroke-linejoin="round"><circle cy="9.5" r="3" fill="#b97a12"/><circle cy="-12" r="2.2" fill="#e0a226"/>'
        f'<path d="{shape}" fill="url(#brass)"/>'
        '<path d="M-4.4 1 Q-4.8 -6 -1.6 -7.6" fill="none" stroke="#fff" stroke-opacity="0.7" '
        'stroke-linecap="round"/></g>'
    )
    return render_svg(body, SPAN, (size, size))


@lru_cache(maxsize=16)
def battery(size: int, *, is_full: bool = True) -> pygame.Surface:
    fill, ink = (css(theme.GOOD), "#0d2b2a") if is_full else ("#2c2745", "#443d66")
    body = (
        f'<rect x="-14" y="-8" width="25" height="16" rx="3.5" fill="{fill}"/>'
        f'<rect x="11.5" y="-3.5" width="3" height="7" rx="1" fill="{fill}"/>'
        f'<path d="M1 -6 L-6 1 H-2 L-4 6 L3 -1 H-1 Z" fill="{ink}"/>'
    )
    return render_svg(body, SPAN, (size, size))


def hexagon(radius: float) -> str:
    """Its corners, for a polygon."""
    turns = (math.radians(30 + 60 * corner) for corner in range(6))
    return " ".join(f"{radius * math.cos(turn):.2f},{radius * math.sin(turn):.2f}" for turn in turns)


@lru_cache(maxsize=32)
def cell(value: int, size: int) -> pygame.Surface:
    """The picture spans 48 units, and the cell is 39 across."""
    shade = SHADES[value]
    pip = css(mix(shade, BLACK, 0.5) if value < 2 else mix(shade, WHITE, 0.62))
    sheen = {0.0: mix(shade, WHITE, 0.09), 1: mix(shade, BLACK, 0.07)}
    body = (
        f"{gradient('sheen', 'linear', sheen, x1=-12, y1=-20, x2=12, y2=20)}"
        f'<polygon points="{hexagon(22.9)}" fill="#14111f"/>'
        f'<polygon points="{hexagon(20.6)}" fill="url(#sheen)" stroke="{css(mix(shade, WHITE, 0.13))}" '
        'stroke-width="1.6" stroke-linejoin="round"/>'
    ) + "".join(f'<circle cx="{x}" cy="{y}" r="2.5" fill="{pip}"/>' for x, y in PIPS[value])
    return render_svg(body, (48, 48), (size, size))


@lru_cache(maxsize=32)
def halo(colour: Colour, size: int, *, is_filled: bool = False) -> pygame.Surface:
    """An outline for a cell, with a dark edge so that it shows on every shade."""
    outline = f'<polygon points="{hexagon(19.2)}" stroke-linejoin="round"'
    body = (
        f'{outline} fill="none" stroke="#000" stroke-opacity="0.55" stroke-width="4.4"/>'
        f'{outline} fill="{css(colour)}" fill-opacity="{0.35 * is_filled}" stroke="{css(colour)}" stroke-width="2.2"/>'
    )
    return render_svg(body, (48, 48), (size, size))


def card_colour(card: str) -> Colour:
    return rgb("#4f9cff") if card in BLUE else rgb("#ffd24a") if card in YELLOW else rgb("#b9bfd2")


@lru_cache(maxsize=64)
def card_badge(card: str, size: int) -> pygame.Surface:
    body = (
        _shaded("card", card_colour(card), 26)
        + '<rect x="-22" y="-22" width="44" height="44" rx="9" fill="url(#card)"/>'
    )
    badge, icon = render_svg(body, SPAN, (size, size)), sprites.icon(card, round(size * 0.72), theme.GROUND)
    badge.blit(icon, icon.get_rect(center=badge.get_rect().center))
    return badge
