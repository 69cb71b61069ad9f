"""A mat from above, with what never moves on it: its print, its ice, its walls and its rails."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from random import Random

import pygame

from game.titles.micro_mutants.view.starmap import Window, starmap
from game.ui.sprites import render_svg
from game.ui.theme import Colour, css, mix, rgb
from physics.constants import BARRIER_THICKNESS, ICE_FRINGE, RAIL_INSET
from physics.ground import Barrier, Ground, Patch

RAIL_LIGHT = rgb("#6ff5d6")
WALL_LIGHT = rgb("#ffb45e")
FROST = rgb("#e4f6ff")
MILKY_ICE = rgb("#a9d8ee")
ICE = rgb("#3d7ba8")
DEEP_ICE = rgb("#27557f")
BRASS = rgb("#e8c878")
SIGHTS = (8, 4)  # spaces between the marks along a long rail and a short one
SHALLOWS = 12  # shades between the shore of a patch and its middle
BLOCK = 20.0  # mm, about, between the joints of a wall
PLATE = 38.0  # mm from the middle of a printed hexagon to its corners
SHARPEST_ZOOM = 2.5
WIDEST = 3400  # pixels

Line = Sequence[complex]
Size = tuple[float, float]  # of the mat, in mm
Pixels = tuple[int, int]


@lru_cache(maxsize=3)
def backdrop(pixels: Pixels, window: Window, kind: str, size: Size, ground: Ground) -> pygame.Surface:
    """A part of the mat, drawn at this many pixels."""
    sky = starmap(pixels, window, kind)
    if kind == "felt" and ground.is_plain:
        return sky
    picture = sky.copy()
    if kind != "felt":
        picture.blit(_part(partial(_printed, kind, size), window, pixels))
    walls = tuple(barrier for barrier in ground.barriers if not barrier.is_rail)
    if walls or ground.ice:
        picture.blit(_part(partial(_laid, walls, ground.ice, size), window, pixels))
    return picture


def _part(layer: Callable[[Pixels], pygame.Surface], window: Window, pixels: Pixels) -> pygame.Surface:
    """Every closer view is cut from one large picture, so that panning and zooming draw nothing anew."""
    if window[2] == 1:
        return layer(pixels)
    zoom = max(1.0, min(SHARPEST_ZOOM, WIDEST / pixels[0]))
    whole = layer((round(pixels[0] * zoom), round(pixels[1] * zoom)))
    part = pygame.Rect([round(share * side) for share, side in zip(window, whole.size * 2, strict=True)])
    return pygame.transform.smoothscale(whole.subsurface(part.clip(whole.get_rect())), pixels)


@lru_cache(maxsize=2)
def _printed(kind: str, size: Size, pixels: Pixels) -> pygame.Surface:
    return _rendered(_print(kind, *size) + (_rails(*size) if kind == "rails" else ""), size, pixels)


@lru_cache(maxsize=2)
def _laid(walls: tuple[Barrier, ...], ice: tuple[Patch, ...], size: Size, pixels: Pixels) -> pygame.Surface:
    return _rendered(_ice(ice) + _walls(walls), size, pixels)


def bare_ice(patches: Sequence[Patch], size: Size, pixels: Pixels) -> pygame.Surface:
    """Only what is soft about it, for a picture that will be stretched."""
    body = "".join(map(_fringe, patches)) + _sheet(patches) + "".join(map(_sheen, patches))
    return _rendered(body, size, pixels)


def light_of(barrier: Barrier) -> Colour:
    return RAIL_LIGHT if barrier.is_rail else WALL_LIGHT


def circle(centre: complex, radius: float, points: int = 72) -> list[complex]:
    return [centre + cmath.rect(radius, math.tau * point / points) for point in range(points + 1)]


def joints(barrier: Barrier, pitch: float = BLOCK) -> list[complex]:
    """Evenly along it, from end to end."""
    line = barrier.end - barrier.start
    count = max(1, round(abs(line) / pitch))
    return [barrier.start + line * joint / count for joint in range(count + 1)]


@lru_cache(maxsize=32)
def cracks(patch: Patch) -> list[Line]:
    """They run inwards from the rim, and fork. A patch keeps its own as it is moved."""
    chance = Random(round(patch.radius))
    count = min(14, 3 + round(patch.radius / 22))
    stride = max(8.0, patch.radius / 9)
    found: list[Line] = []

    def grow(at: complex, heading: float, steps: int) -> None:
        line = [at]
        for left in reversed(range(steps)):
            at += cmath.rect(stride * chance.uniform(0.5, 1.3), heading + chance.uniform(-0.6, 0.6))
            if abs(at - patch.centre) > patch.radius:
                break
            line.append(at)
            if left > 1 and chance.random() < 0.3:
                grow(at, heading + chance.choice((-0.9, 0.9)), left // 2 + 1)
        found.append(line)

    for crack in range(count):
        turn = math.tau * (crack + chance.random() * 0.7) / count
        grow(patch.centre + cmath.rect(patch.radius - 1, turn), turn + math.pi, chance.randint(3, 7))
    return [line for line in found if len(line) > 1]


def _rendered(body: str, size: Size, pixels: Pixels) -> pygame.Surface:
    return render_svg(f'<g transform="translate({-size[0] / 2} {-size[1] / 2})">{body}</g>', size, pixels)


def _stroke(lines: Iterable[Line], colour: Colour, width: float, opacity: float = 1.0) -> str:
    path = "".join("M" + "L".join(f"{at.real:.1f} {at.imag:.1f}" for at in line) for line in lines)
    pen = f'stroke="{css(colour)}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return (
        f'<path d="{path}" fill="none" {pen} stroke-linecap="round" stroke-linejoin="round"/>' if path else ""
    )


def _disc(centre: complex, radius: float, fill: str, opacity: float = 1.0) -> str:
    place = f'cx="{centre.real:.1f}" cy="{centre.imag:.1f}"'
    return f'<circle {place} r="{radius:.1f}" fill="{fill}" fill-opacity="{opacity}"/>'


def _print(kind: str, width: float, height: float) -> str:
    """The faint pattern that each mat has over its stars."""
    middle = complex(width, height) / 2
    if kind == "rails":
        across = [(complex(x, 0), complex(x, height)) for x in _spaced(width, SIGHTS[0])]
        along = [(complex(0, y), complex(width, y)) for y in _spaced(height, SIGHTS[1])]
        rings = [circle(middle, height * share) for share in (0.12, 0.125)]
        return _stroke(across + along, RAIL_LIGHT, 0.8, 0.11) + _stroke(rings, RAIL_LIGHT, 0.7, 0.16)
    if kind == "walls":
        return _stroke(_plates(middle), WALL_LIGHT, 1.0, 0.12)
    if kind == "ice":
        chance = Random(4)
        places = [complex(chance.uniform(0, width), chance.uniform(0, height)) for _ in range(34)]
        flakes = (arm for at in places for arm in _flake(at, chance.uniform(4, 11), chance.random()))
        return _stroke(flakes, FROST, 0.8, 0.2)
    return ""


def _spaced(length: float, spaces: int) -> list[float]:
    return [length * mark / spaces for mark in range(1, spaces)]


def _plates(middle: complex) -> Iterator[Line]:
    """Half of each hexagon, since its neighbours have the rest."""
    pitch = complex(1.5 * PLATE, math.sqrt(3) * PLATE)
    columns = math.ceil(middle.real / pitch.real) + 1
    rows = math.ceil(middle.imag / pitch.imag) + 1
    for column in range(-columns, columns + 1):
        for row in range(-rows, rows + 1):
            yield circle(
                middle + complex(column * pitch.real, (row + column % 2 / 2) * pitch.imag), PLATE, 6
            )[:4]


def _flake(centre: complex, radius: float, turn: float) -> Iterator[Line]:
    for arm in range(6):
        way = cmath.rect(radius, turn + math.tau * arm / 6)
        fork = centre + way * 0.55
        yield centre, centre + way
        yield fork + way * (0.2 + 0.25j), fork, fork + way * (0.2 - 0.25j)


def _ice(patches: Sequence[Patch]) -> str:
    """Layer by layer, so that patches which overlap make one lake."""
    shores = "".join(map(_fringe, patches)) + "".join(map(_hoarfrost, patches))
    return shores + _sheet(patches) + "".join(map(_sheen, patches)) + "".join(map(_flaws, patches))


def _fringe(patch: Patch) -> str:
    widths = (share * ICE_FRINGE for share in (0.5, 0.4, 0.3, 0.2, 0.1))
    return "".join(_disc(patch.centre, patch.radius + width, css(FROST), 0.035) for width in widths)


def _hoarfrost(patch: Patch) -> str:
    chance = Random(round(patch.radius))
    needles = []
    for _ in range(min(400, round(patch.radius * 2.4))):
        turn = chance.uniform(0, math.tau)
        root = patch.centre + cmath.rect(patch.radius, turn)
        needles.append((root, root + cmath.rect(chance.uniform(1.5, 7), turn + chance.uniform(-0.7, 0.7))))
    return _stroke(needles, FROST, 0.8, 0.55) + _disc(patch.centre, patch.radius + 1, css(FROST), 0.85)


def _sheet(patches: Sequence[Patch]) -> str:
    """Milky at the shore, and clearer further out."""
    body = ""
    for step in range(SHALLOWS):
        colour = css(mix(MILKY_ICE, ICE, (step / (SHALLOWS - 1)) ** 0.5))
        body += "".join(_disc(patch.centre, max(1.0, patch.radius - 1.2 * step), colour) for patch in patches)
    return body


def _flaws(patch: Patch) -> str:
    """Cracks and bubbles."""
    chance = Random(round(patch.radius))
    body = _stroke(([at + 0.6 + 0.9j for at in line] for line in cracks(patch)), DEEP_ICE, 1.3, 0.5)
    body += _stroke(cracks(patch), FROST, 0.8, 0.65)
    for _ in range(min(60, round(patch.radius / 3))):
        way = cmath.rect(0.94 * patch.radius * math.sqrt(chance.random()), chance.uniform(0, math.tau))
        body += _disc(patch.centre + way, chance.uniform(0.5, 1.5), css(FROST), 0.25)
    return body


def _sheen(patch: Patch) -> str:
    """Slanting bands of light, each cut to the disc."""
    bands = ""
    slant = cmath.rect(patch.radius, -math.pi / 4)
    for near, far in ((-0.62, -0.36), (-0.28, -0.22), (0.42, 0.5)):
        turns = [math.asin(near + (far - near) * point / 4) for point in range(5)]
        outline = [*turns, *(math.pi - turn for turn in reversed(turns))]
        corners = (patch.centre + slant * cmath.rect(1, turn) for turn in outline)
        points = " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in corners)
        bands += f'<polygon points="{points}" fill="#fff" fill-opacity="0.09"/>'
    return bands


def _walls(walls: Sequence[Barrier]) -> str:
    def lines(shift: complex = 0) -> list[Line]:
        return [(one.start + shift, one.end + shift) for one in walls]

    thick = BARRIER_THICKNESS
    body = "".join(_stroke(lines(cmath.rect(way, 1.1)), (0, 0, 0), thick + way, 0.13) for way in (2, 4, 6, 8))
    body += _stroke(lines(), WALL_LIGHT, thick + 5, 0.08)
    body += _stroke(lines(), rgb("#2b1712"), thick)
    body += _stroke(lines(-0.25 - 0.4j), rgb("#f0d2b0"), thick - 1.4)
    body += _stroke(lines(0.15 + 0.3j), rgb("#a8734e"), thick - 2.2)
    for one in walls:
        across = 1j * cmath.rect(thick / 2 - 0.6, cmath.phase(one.end - one.start))
        body += _stroke(((at - across, at + across) for at in joints(one)[1:-1]), rgb("#2b1712"), 0.8, 0.8)
    body += _stroke(lines(), rgb("#3a1a10"), 4.0) + _stroke(lines(), WALL_LIGHT, 2.6)
    body += _stroke(lines(), rgb("#fff3d6"), 0.9)
    for end in (end for line in lines() for end in line):
        body += _disc(end, 3.4, "#3a1a10") + _disc(end, 2.4, css(WALL_LIGHT)) + _disc(end, 1.2, "#fff3d6")
    return body


def _rails(width: float, height: float) -> str:
    def frame(inset: float) -> list[Line]:
        right = width - inset
        bottom = height - inset
        first = complex(inset, inset)
        return [(first, complex(right, inset), complex(right, bottom), complex(inset, bottom), first)]

    body = "".join(_stroke(frame(RAIL_INSET), RAIL_LIGHT, glow, 0.045) for glow in (30, 21, 13, 7))
    body += _stroke(frame(0), rgb("#3b2a1c"), 2 * RAIL_INSET)
    body += _stroke(frame(0.6), BRASS, 1.2, 0.55)
    body += _stroke(frame(RAIL_INSET - 1), RAIL_LIGHT, 2.0) + _stroke(frame(RAIL_INSET - 1), FROST, 0.6)
    inset = RAIL_INSET - 1
    sights = [complex(x, y) for x in _spaced(width, SIGHTS[0]) for y in (inset, height - inset)]
    sights += [complex(x, y) for y in _spaced(height, SIGHTS[1]) for x in (inset, width - inset)]
    for colour, size in ((rgb("#3b2a1c"), 4.4), (BRASS, 2.8)):
        body += _stroke((circle(at, size / 2, 4) for at in sights), colour, size * 0.75)
    return body
