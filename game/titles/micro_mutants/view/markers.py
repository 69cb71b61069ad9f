"""The pictures of what is not a bug: bases, terrain, projectiles and the zones of the ruler."""

from functools import lru_cache

import pygame

from game.titles.micro_mutants.view.chips import LIVERIES, STAR, figure, rim, sprite
from game.ui.sprites import gradient, render_svg
from game.ui.theme import BLACK, DANGER, GOOD, WHITE, Colour, css, mix, rgb
from physics.pieces import Shape

SQUIDGER = 32.0  # mm across
HULL = rgb("#14162a")
CRACK = "M-.85 -.42 L-.42 -.26 L-.28 .08 L.16 -.02 L.3 .36 L.62 .62 M-.28 .08 L-.44 .44 M.16 -.02 L.4 -.36"


@lru_cache(maxsize=32)
def base(army: str, shape: Shape, damaged: bool, cards: int, pixels_per_mm: float) -> pygame.Surface:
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
    for card in range(cards):
        place = f"translate({(card - (cards - 1) / 2) * 10} {shape.inradius * 0.68:.1f}) scale(4.6)"
        body += f'<path d="{STAR}" fill="#fff" transform="{place}"/>'
    if damaged:
        for paint, width in (("#000", 3.6), (css(DANGER), 1.7)):
            pen = f'fill="none" stroke="{paint}" stroke-width="{width / shape.inradius:.3f}" stroke-linejoin="round"'
            body += f'<path d="{CRACK}" {pen} transform="scale({shape.inradius:.2f})"/>'
    return sprite(body, shape.radius + 7, pixels_per_mm)


def _ball(colour: Colour, radius: float) -> str:
    shades = {0: mix(colour, WHITE, 0.7), 0.45: colour, 1: mix(colour, BLACK, 0.45)}
    shading = gradient("ball", "radial", shades, cx=-radius * 0.35, cy=-radius * 0.4, r=radius * 1.5)
    return f'{shading}<circle r="{radius}" fill="url(#ball)"/>'


def _spiral(arms: int, colour: Colour, width: float) -> str:
    pen = f'fill="none" stroke="{css(colour)}" stroke-width="{width}" stroke-linecap="round"'
    return "".join(
        f'<path d="M0 -1 C3 -2.5 7.5 0 6.6 6.6" {pen} transform="rotate({360 * arm / arms})"/>'
        for arm in range(arms)
    )


def _well(shades: dict[float, Colour]) -> str:
    return gradient("well", "radial", shades, cx=0, cy=0, r=10) + '<circle r="10" fill="url(#well)"/>'


def _web(width: float) -> str:
    pen = f'fill="none" stroke="#fff" stroke-width="{width}" stroke-linecap="round"'
    thread = "M0 0 L10 0 M4.2 0 Q3.1 1.3 2.97 2.97 M8 0 Q6 2.5 5.66 5.66"
    return "".join(f'<path d="{thread}" {pen} transform="rotate({45 * spoke + 12})"/>' for spoke in range(8))


def _dots(spots: tuple[tuple[float, float, float], ...], paint: str) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>' for x, y, radius in spots)


def _rock() -> str:
    outline = "M-9.4 -2 L-6.5 -7.4 L-1.5 -8.2 L1.5 -9.6 L7 -6 L7.8 -1.8 L9.6 2 L6 7.4 L1 8 L-3 9.3 L-7.6 5 Z"
    cracks = (
        "M-9 -2 L-3.5 -1 L-1.5 -8 M-3.5 -1 L1 2.5 L7.6 -1.8 M1 2.5 L1 8 "
        "M-3.5 -1 L-4.5 4 L-7.4 5 M3.5 0.8 L3.4 -4.5"
    )
    shades = {0: rgb("#6a5f66"), 0.5: rgb("#352c36"), 1: rgb("#17121a")}
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        gradient("rock", "radial", shades, cx=-3.5, cy=-4, r=15)
        + f'<path d="{outline}" fill="url(#rock)" stroke="#ff6a1f" stroke-width="0.9" stroke-linejoin="round"/>'
        + f'<path d="{cracks}" {pen} stroke="#ff5a14" stroke-width="1.7"/>'
        + f'<path d="{cracks}" {pen} stroke="#ffe08a" stroke-width="0.6"/>'
    )


def _gate() -> str:
    """Open in the middle and ragged outside, as no chip is."""
    blade = "M0 -4.2 C5 -5.5 8.6 -2.5 9.8 1.5 C7 -1.8 4.5 -2.8 2.6 -3.2 Z"
    blades = (
        f'<path d="{blade}" fill="{colour}" transform="rotate({60 * turn})"/>'
        for turn, colour in enumerate(("#ffffff", "#ff8be0") * 3)
    )
    return '<circle r="4.4" fill="#000" stroke="#fff" stroke-width="0.7"/>' + "".join(blades)


@lru_cache(maxsize=8)
def squidger(colour: Colour, pixels_per_mm: float) -> pygame.Surface:
    radius = SQUIDGER / 2
    shades = {0: mix(colour, WHITE, 0.75), 0.6: mix(colour, WHITE, 0.25), 1: mix(colour, BLACK, 0.1)}
    groove = f'fill="none" stroke="{css(mix(colour, BLACK, 0.35))}" stroke-opacity="0.5" stroke-width="0.7"'
    body = (
        gradient("plastic", "linear", shades, x1=-radius, y1=-radius / 2, x2=radius, y2=radius / 2)
        + f'<circle r="{radius - 0.5}" fill="url(#plastic)" stroke="#fff" stroke-opacity="0.8" stroke-width="1"/>'
        + "".join(f'<circle cx="-2" r="{ring}" {groove}/>' for ring in (3, 5.5, 8))
    )
    return sprite(body, radius + 1, pixels_per_mm)


INK = 'fill="#17142b"'
BUBBLES = (
    (-4, -3.5, 1.3),
    (3.5, -5, 0.8),
    (5, 1.5, 1.6),
    (-1, 3.5, 1.1),
    (-5.5, 3, 0.7),
    (0.5, -1, 0.6),
    (2, 6.3, 0.6),
)
PULL = "".join(
    f'<path d="M-1.3 -7.8 L0 -6.4 L1.3 -7.8 M-1 -5.6 L0 -4.5 L1 -5.6" fill="none" stroke="#ffe2b8" stroke-width="0.4" '
    f'stroke-linecap="round" transform="rotate({45 * turn})"/>'
    for turn in range(8)
)

# Round things, each drawn in a circle of radius 10.
ROUND = {
    "supplies": _ball(GOOD, 10) + '<path d="M0 -5.6 L4.6 0 L0 5.6 L-4.6 0 Z" fill="#0b4a46"/>',
    "meteors": _rock(),
    "entrances": _gate(),
    "bolt": _ball(rgb("#fff07a"), 10) + f'<path d="M2 -7.5 L-4.5 1.2 H-0.6 L-2 7.5 L4.5 -1.6 H0.6 Z" {INK}/>',
    "acid": _ball(rgb("#b8f23d"), 10)
    + f'<path d="M0 -7 C3 -2 5 0 4.6 2.6 C4 7.5 -4 7.5 -4.6 2.6 C-5 0 -3 -2 0 -7 Z" {INK}/>',
    "web": _ball(rgb("#6f5aa8"), 10) + f'<g transform="scale(0.88)">{_web(0.8)}</g>',
    "missile": _ball(rgb("#ff9a76"), 10)
    + f'<path d="M8 0 L3 -2.4 H-3 L-6.5 -5 L-5.4 0 L-6.5 5 L-3 2.4 H3 Z" {INK}/>',
    "cobweb": _web(0.55),
    "acid-pit": _well({0: rgb("#dcff7a"), 0.5: rgb("#84c52c"), 0.9: rgb("#2c5a18"), 1: rgb("#6fae2a")})
    + _dots(BUBBLES, 'fill="#fff" fill-opacity="0.15" stroke="#f0ffc2" stroke-width="0.25"'),
    "gravity": _well(
        {
            0: rgb("#ffe9c2"),
            0.14: rgb("#ff9440"),
            0.36: rgb("#3d1420"),
            0.86: rgb("#6b2430"),
            1: rgb("#ff9440"),
        }
    )
    + PULL,
    "wormhole": _well({0: BLACK, 0.5: rgb("#071a2e"), 0.85: rgb("#1c6fae"), 1: rgb("#55c8ff")})
    + _spiral(7, rgb("#c5ecff"), 0.22),
}


@lru_cache(maxsize=256)
def round_marker(name: str, size: int) -> pygame.Surface:
    """`size` is its diameter in pixels."""
    return render_svg(ROUND[name], (20.2, 20.2), (size, size))


@lru_cache(maxsize=6)
def zone(shape: Shape, degrees: int, reach: float, colour: Colour, pixels_per_mm: float) -> pygame.Surface:
    """Everything within `reach` of an outline."""
    paint = f'fill="{css(colour)}" fill-opacity="0.13" stroke="{css(colour)}" stroke-opacity="0.55" stroke-width="0.8"'
    element = f'<circle r="{shape.radius + reach}" {paint}/>'
    if shape.corners:
        corners, path = [pygame.Vector2(corner) for corner in shape.corners], ""
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            outwards = (end - start).normalize().rotate(-90) * reach
            first, last = start + outwards, end + outwards
            path += f" A{reach} {reach} 0 0 1" if path else "M"
            path += f" {first.x:.2f} {first.y:.2f} L{last.x:.2f} {last.y:.2f}"
        path += f" A{reach} {reach} 0 0 1 {path.split('L')[0][1:]} Z"
        element = f'<path d="{path}" {paint} transform="rotate({degrees})"/>'
    return sprite(element, shape.radius + reach + 1, pixels_per_mm)
