"""The pictures of bugs: glossy chips with an insect, and the faces of the dice. Drawn as SVG in millimetres."""

import math
import tomllib
from functools import cache, lru_cache
from typing import Any, NamedTuple

import pygame

from game.core.content import asset_text
from game.ui.sprites import gradient, render_svg
from game.ui.theme import BLACK, WHITE, Colour, css, mix, rgb
from physics.pieces import Shape, grown_corners


class Livery(NamedTuple):
    colour: Colour
    dashes: int = 0  # round the rim, so that sides differ by more than colour
    dash: float = 1.0  # the share of the rim that they cover


LIVERIES = {
    "flyborgs": Livery(rgb("#f7c531")),
    "chitinians": Livery(rgb("#b07cf7"), 7, 0.5),
    "usarthropods": Livery(rgb("#4db2ff"), 16, 0.42),
    "sovietopters": Livery(rgb("#5fd36b"), 3, 0.5),
}
STAR = "M0 -1 L.26 -.34 L.95 -.31 L.42 .14 L.59 .81 L0 .43 L-.59 .81 L-.42 .14 L-.95 -.31 L-.26 -.34 Z"
# An army's small breeds share a size, and their insects are too fine to tell apart at a glance. So each that has a
# power lies on a pale figure of its own, in a circle of radius 1.
HALF = "M0 -1 A1 1 0 0 1 0 1 Z"
QUARTERS = "M0 0 L1 0 A1 1 0 0 1 0 1 Z M0 0 L-1 0 A1 1 0 0 1 0 -1 Z"
WHOLE = "M0 -1 A1 1 0 0 1 0 1 A1 1 0 0 1 0 -1 Z"
CRESTS = {
    **dict.fromkeys(("hornet", "larva", "green-beret", "poisoner"), WHOLE),
    **dict.fromkeys(("acid-spitter", "sergeant", "saboteur"), QUARTERS),
    "repulsor": HALF,
}
SHADOW_ROOM = 4.0  # mm round a chip


class Kind(NamedTuple):
    """All that decides how a chip looks, but for its pose."""

    army: str
    breed: str
    shape: Shape


@cache
def _insects() -> dict[str, dict[str, Any]]:
    return tomllib.loads(asset_text("art", "insects.toml"))


@cache
def insect(breed: str, ink: Colour, ground: Colour) -> str:
    parts = _insects()[breed]
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'

    def mirrored(part: str, paint: str) -> str:
        path = f'<path d="{parts[part]}" {paint}' if part in parts else ""
        return path and f'{path}/>{path} transform="scale(-1 1)"/>'

    return (
        mirrored("wings", f'fill="{css(ink)}" fill-opacity="0.42" stroke="{css(ink)}" stroke-width="2"')
        + mirrored("limbs", f'{pen} stroke="{css(ink)}" stroke-width="4.2"')
        + "".join(f'<ellipse cy="{y}" rx="{rx}" ry="{ry}" fill="{css(ink)}"/>' for y, rx, ry in parts["body"])
        + mirrored("solid", f'fill="{css(ink)}"')
        + mirrored("marks", f'{pen} stroke="{css(ground)}" stroke-width="3"')
    )


def figure(shape: Shape, paint: str, grown: float = 0.0) -> str:
    """A shape's outline as an SVG element."""
    if not shape.corners:
        return f'<circle r="{shape.radius + grown:.2f}" {paint}/>'
    corners = grown_corners(shape, grown)
    if len(corners) == 4:
        (x, y), bend = corners[0], max(0.4, 1.2 + grown)
        return f'<rect x="{-x}" y="{-y}" width="{2 * x}" height="{2 * y}" rx="{bend}" {paint}/>'
    return f'<polygon points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in corners)}" {paint}/>'


@cache
def rim(army: str, shape: Shape, colour: Colour, width: float, grown: float) -> str:
    """The army's pattern along an outline. The dashes are laid out here, since the SVG loader garbles them."""
    livery = LIVERIES[army]
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="{width}" stroke-linejoin="round"'
    if not livery.dashes:
        return figure(shape, paint, grown)
    path = ""
    for dash in range(livery.dashes):
        shares = (dash + 0.5 + livery.dash * (point / 12 - 0.5) for point in range(13))
        points = (_along(shape, grown, share / livery.dashes) for share in shares)
        path += "M" + " L".join(f"{point.x:.2f} {point.y:.2f}" for point in points)
    return f'<path d="{path}" {paint}/>'


def _along(shape: Shape, grown: float, share: float) -> pygame.Vector2:
    """The point that is this share of the way round an outline."""
    if not shape.corners:
        return pygame.Vector2(shape.radius + grown, 0).rotate(360 * share)
    corners = [pygame.Vector2(corner) for corner in grown_corners(shape, grown)]
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    way = share * sum(start.distance_to(end) for start, end in sides)
    for start, end in sides:
        if way <= start.distance_to(end):
            break
        way -= start.distance_to(end)
    return start.move_towards(end, way)


def _crest(kind: Kind, colour: Colour) -> str:
    if kind.breed not in CRESTS:
        return ""
    return (
        f'<path d="{CRESTS[kind.breed]}" fill="{css(colour)}" transform="scale({kind.shape.inradius - 1})"/>'
    )


def _face(kind: Kind, star: bool, degrees: float) -> str:
    colour, shape = LIVERIES[kind.army].colour, kind.shape
    ground = mix(colour, rgb("#05050c"), 0.9) if star else colour
    ink = mix(colour, WHITE, 0.6) if star else mix(colour, rgb("#120e1c"), 0.88)
    size = min(shape.inradius / 39, shape.corners[0][0] / 66) if shape.corners else shape.radius / 55
    # The light stays at the top left however the chip is turned.
    light = pygame.Vector2(-0.6, -0.8).rotate(-degrees) * shape.radius
    shades = {0: mix(ground, WHITE, 0.16 if star else 0.5), 0.45: ground, 1: mix(ground, BLACK, 0.2)}
    gloss = gradient("gloss", "linear", shades, x1=light.x, y1=light.y, x2=-light.x, y2=-light.y)
    livery = LIVERIES[kind.army]
    # The dark side has a bright, broad rim, or it would sink into the nebula.
    band = mix(colour, WHITE, 0.15) if star else mix(colour, BLACK, 0.3)
    width = 2.0 if star else 1.8
    body = (
        gloss
        + figure(shape, 'fill="url(#gloss)"')
        + _crest(kind, mix(colour, BLACK, 0.72) if star else mix(colour, WHITE, 0.85))
        + figure(shape, f'fill="none" stroke="{css(band)}" stroke-width="{width}"', -width / 2)
        + rim(
            kind.army, shape, mix(colour, WHITE, 0.8 if livery.dashes or not star else 0.2), width, -width / 2
        )
        + f'<g transform="rotate(90) scale({size:.4f})">{insect(kind.breed, ink, ground)}</g>'
    )
    if star:
        x, y = (
            (shape.corners[0][0] - 4.6, 4.6 - shape.inradius) if shape.corners else (shape.radius * 0.56,) * 2
        )
        paint = f'fill="#fff" stroke="{css(ground)}" stroke-width="0.14"'
        body += f'<path d="{STAR}" {paint} transform="translate({x:.2f} {y:.2f}) rotate({-degrees:.1f}) scale(5)"/>'
    return f'<g transform="rotate({degrees:.1f})">{body}</g>'


def _slab(kind: Kind, degrees: float, x: float, y: float, paint: str, grown: float = 0.0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({degrees:.1f})">{figure(kind.shape, paint, grown)}</g>'


def _edge_paint(kind: Kind) -> str:
    return f'fill="{css(mix(LIVERIES[kind.army].colour, BLACK, 0.5))}"'


def sprite(body: str, radius: float, pixels_per_mm: float) -> pygame.Surface:
    size = 2 * math.ceil(radius * pixels_per_mm)
    return render_svg(body, (size / pixels_per_mm,) * 2, (size, size))


@lru_cache(maxsize=200)
def lying(kind: Kind, star: bool, degrees: int, pixels_per_mm: float) -> pygame.Surface:
    """A chip at rest, with its shadow."""
    shadow = "".join(
        _slab(kind, degrees, 0.5, 1.4, 'fill-opacity="0.16"', grown) for grown in (1.8, 1.0, 0.3)
    )
    body = shadow + _slab(kind, degrees, 0.15, 0.7, _edge_paint(kind)) + _face(kind, star, degrees)
    return sprite(body, kind.shape.radius + SHADOW_ROOM, pixels_per_mm)


@lru_cache(maxsize=160)
def flat(kind: Kind, star: bool, pixels_per_mm: float) -> pygame.Surface:
    """A chip that is neither turned nor tilted, without a shadow."""
    return sprite(_face(kind, star, 0), kind.shape.radius + 1, pixels_per_mm)


def tumbling(
    kind: Kind, degrees: float, heading: float, tumble: float, pixels_per_mm: float
) -> pygame.Surface:
    """A chip in the air, turned end over end about the line across its heading."""
    squash, turn = max(0.1, abs(math.cos(tumble))), math.degrees(heading)
    tilt = f'transform="rotate({turn:.1f}) scale({squash:.3f} 1) rotate({-turn:.1f})"'
    edge = pygame.Vector2(1.6 * math.sin(tumble), 0).rotate(turn)
    underside = f"<g {tilt}>{_slab(kind, degrees, 0, 0, _edge_paint(kind))}</g>"
    body = f'<g transform="translate({edge.x:.2f} {edge.y:.2f})">{underside}</g>'
    body += f"<g {tilt}>{_face(kind, math.cos(tumble) < 0, degrees)}</g>"
    return sprite(body, kind.shape.radius + 2, pixels_per_mm)


def portrait(kind: Kind, size: int, star: bool = False) -> pygame.Surface:
    """A chip, head up, that fills a square."""
    return lying(kind, star, -90, size / 2 / (kind.shape.radius + 1))


@lru_cache(maxsize=64)
def halo(shape: Shape, degrees: int, colour: Colour, pixels_per_mm: float) -> pygame.Surface:
    """The light round a piece that can be chosen."""
    pen = f'fill="none" stroke="{css(colour)}"'
    rings = [figure(shape, f'{pen} stroke-opacity="0.11" stroke-width="{width}"', 4.2) for width in (7, 5, 3)]
    body = "".join(rings) + figure(shape, f'{pen} stroke-width="1.3"', 3.6)
    return sprite(f'<g transform="rotate({degrees})">{body}</g>', shape.radius + 11, pixels_per_mm)


@lru_cache(maxsize=48)
def die_face(army: str, breed: str, size: int) -> pygame.Surface:
    colour = LIVERIES[army].colour
    body = (
        f'<rect x="-62" y="-62" width="124" height="124" rx="24" fill="{css(mix(colour, BLACK, 0.35))}"/>'
        f'<rect x="-62" y="-62" width="124" height="117" rx="24" fill="{css(colour)}"/>'
        f'<g transform="translate(0 -3) scale(0.95)">{insect(breed, mix(colour, rgb("#120e1c"), 0.88), colour)}</g>'
    )
    return render_svg(body, (126, 126), (size, size))
