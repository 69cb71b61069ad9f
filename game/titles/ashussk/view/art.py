"""Units, fields, fortresses and emblems, drawn at any size in pixels."""

from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.sprites import gradient, path, render_svg
from game.ui.theme import BLACK, WHITE, Colour, css, mix, rgb

COLOURS = {"frost": rgb("#eaf6ff"), "ember": rgb("#ff8a4c"), "moss": rgb("#86dc62"), "dusk": rgb("#d28bff")}
WILD = rgb("#5d86b3")  # a field that nobody owns
INK = rgb("#0a1226")
SPAN = (40, 40)

# Each clan has its own outline, so that it can be told without colour.
OUTLINES = {
    "frost": 'circle r="17.5"',
    "ember": 'rect x="-16" y="-16" width="32" height="32" rx="6"',
    "moss": 'polygon points="18.6,0 9.3,16.6 -9.3,16.6 -18.6,0 -9.3,-16.6 9.3,-16.6"',
    "dusk": 'path d="M0 -18.6 L16.5 -13.5 V3 Q16 13.5 0 18.8 Q-16 13.5 -16.5 3 V-13.5 Z"',
}
# Lines, and what is filled.
WEAPONS = {
    "archer": ("M-3 -10 Q9 0 -3 10 L-6 0 Z M-8 0 H8", "M6 -3.2 L11.5 0 L6 3.2 Z"),
    "spear": ("M-9 9 L4 -4", "M1 -5 L10 -10 L5 -1 Z"),
    "knife": ("M-5 3.5 H5 M0 4 V9", "M-2.4 2 Q-3.4 -6 1.5 -11 Q3.4 -4 2.4 2 Z"),
}
SIGNS = {
    "frost": ("M0 -10 V10 M-8.7 -5 L8.7 5 M-8.7 5 L8.7 -5 M-3 -9 L0 -6 L3 -9 M-3 9 L0 6 L3 9", ""),
    "ember": ("", "M0 -10 Q2 -4 6 -1 Q9 8 0 9.5 Q-9 8 -6 -1 Q-4 2 -2.5 1 Q-3.5 -5 0 -10 Z"),
    "moss": ("M-8 9 L-3 3", "M-5 5 Q-8 -8 8 -8 Q9 7 -5 5 Z"),
    "dusk": ("", "M2 -9 A8.5 8.5 0 1 0 8 3 A8 8 0 0 1 2 -9 Z"),
}
CRYSTAL = "M0 -11 L4.2 -5 L3.2 7 H-3.2 L-4.2 -5 Z"
# By level: each crystal's place, angle and size.
CLUSTERS = (
    (),
    ((0, 1, 0, 0.9),),
    ((-4, 2, -16, 0.85), (4, 1, 12, 1.0)),
    ((-7.5, 4, -30, 0.8), (7.5, 4, 30, 0.8), (0, 0, 0, 1.2)),
)


def _drawing(paths: tuple[str, str], ink: Colour) -> str:
    return path(paths[0], ink) + path(paths[1], ink, 1, fill=ink)


def _token(clan: str) -> str:
    colour = COLOURS[clan]
    stops = {0: mix(colour, WHITE, 0.4), 0.5: colour, 1: mix(colour, INK, 0.3)}
    return gradient("token", "radial", stops, cx=-6, cy=-8, r=30) + (
        f'<{OUTLINES[clan]} fill="url(#token)" stroke="{css(INK)}" stroke-width="1.6" stroke-linejoin="round"/>'
    )


@lru_cache(maxsize=32)
def emblem(clan: str, size: int) -> pygame.Surface:
    return render_svg(_token(clan) + _drawing(SIGNS[clan], INK), SPAN, (size, size))


@lru_cache(maxsize=160)
def unit(clan: str, kind: str, level: int, size: int) -> pygame.Surface:
    """A pip for each level, on a dark band."""
    band = f'<rect x="{-1.5 - 3.6 * level}" y="9.6" width="{3 + 7.2 * level}" height="9" rx="4.5" fill="{css(INK)}"/>'
    pips = "".join(
        f'<circle cx="{7.2 * (pip - (level - 1) / 2)}" cy="14.1" r="2.6" fill="{css(theme.ACCENT)}"/>'
        for pip in range(level)
    )
    weapon = f'<g transform="translate(0 -2.5)">{_drawing(WEAPONS[kind], INK)}</g>'
    return render_svg(_token(clan) + weapon + band + pips, SPAN, (size, size))


@lru_cache(maxsize=80)
def field(clan: str | None, level: int, size: int) -> pygame.Surface:
    """A shaft in the ice, with a crystal for each level."""
    colour = COLOURS[clan] if clan else WILD
    shaft = {0.0: mix(colour, INK, 0.5 if level else 0.86), 1: INK}
    dashes = "" if level else 'stroke-dasharray="3.6 2.8"'
    body = gradient("shaft", "radial", shaft, cx=0, cy=0, r=20)
    body += f'<circle r="18.4" fill="url(#shaft)" stroke="{css(colour)}" stroke-width="{2 if clan else 1.2}" {dashes}/>'
    for x, y, degrees, scale in CLUSTERS[level]:
        body += (
            f'<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">'
            f'<path d="{CRYSTAL}" fill="{css(colour)}" stroke="{css(INK)}" stroke-linejoin="round"/>'
            '<path d="M0 -11 L4.2 -5 L3.2 7 H0 Z" fill="#000" fill-opacity="0.25"/></g>'
        )
    if clan and not level:
        body += f'<g transform="scale(0.62)">{_drawing(SIGNS[clan], mix(colour, INK, 0.45))}</g>'
    return render_svg(body, SPAN, (size, size))


@lru_cache(maxsize=32)
def fortress(clan: str, size: int, *, has_fallen: bool = False) -> pygame.Surface:
    colour = mix(WILD, INK, 0.4) if has_fallen else COLOURS[clan]
    top = (
        "V-2 L-7 -7 L-4 0 L1 -5 L5 2 L11 -3"
        if has_fallen
        else "V-10 H-6.5 V-6 H-2.2 V-10 H2.2 V-6 H6.5 V-10 H11"
    )
    body = (
        f'<circle r="18.6" fill="{css(mix(colour, BLACK, 0.78))}" stroke="{css(colour)}" stroke-width="1.8"/>'
        f'<path d="M-11 10 {top} V10 H3.6 V4 A3.6 3.6 0 0 0 -3.6 4 V10 Z" fill="{css(colour)}"/>'
    )
    return render_svg(body, SPAN, (size, size))


@lru_cache(maxsize=16)
def banner(clan: str, size: int) -> pygame.Surface:
    colour = COLOURS[clan]
    cloth = "M-11 -17 H11 V17 L0 10 L-11 17 Z"
    body = (
        f'<path d="{cloth}" fill="{css(colour)}" stroke="{css(INK)}" stroke-width="1.2" stroke-linejoin="round"/>'
        f'<path d="M5 -17 H11 V17 L5 13 Z" fill="#000" fill-opacity="0.15"/>{path("M-14 -17.5 H14", INK, 3)}'
        f'<g transform="translate(0 -3) scale(0.75)">{_drawing(SIGNS[clan], INK)}</g>'
    )
    return render_svg(body, SPAN, (size, size))
