"""Small pictures at the screen's own resolution: SVG, rounded corners, glows and icons. Sizes are pixels."""

import io
import math
import tomllib
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import pygame

from game.core.content import asset_text
from game.ui import text
from game.ui.easing import clamp
from game.ui.theme import Colour, css

if TYPE_CHECKING:  # the first frame does without numpy, which takes as long to import as all of Flickbox
    import numpy as np
    from numpy.typing import NDArray


def render_svg(body: str, span: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements whose origin is the centre of a box of `span` units."""
    (across, down), (width, height) = span, (max(1, size[0]), max(1, size[1]))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><g transform="translate('
        f'{width / 2} {height / 2}) scale({width / across:.5f} {height / down:.5f})">{body}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(document.encode()), "sprite.svg")
    # The loader's byte order blits slowly, and `convert_alpha` would need a window.
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.get_size(), "BGRA")


def _from_alphas(alphas: bytes, size: int, colour: Colour) -> pygame.Surface:
    """A square of one colour."""
    red, green, blue = colour
    pixels = bytearray((blue, green, red, 0)) * len(alphas)
    pixels[3::4] = alphas
    return pygame.image.frombytes(bytes(pixels), (size, size), "BGRA")


def stretched(colours: "NDArray[np.floating]", size: tuple[int, int]) -> pygame.Surface:
    """A soft picture, worked out for a few (x, y) and drawn at any size."""
    small = pygame.Surface(colours.shape[:2], depth=32)
    pygame.surfarray.blit_array(small, colours.astype("uint8"))
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=256)
def corners(
    radius: int, colour: Colour, *, outside: bool = False, thickness: int = 0
) -> tuple[pygame.Surface, ...]:
    """A disc's quarters, or what a square has outside them: top left, top right, bottom left, bottom right."""
    if radius < 1:
        return (pygame.Surface((0, 0)),) * 4
    quarter = _from_alphas(_quarter(radius, outside, thickness), radius, colour)
    return tuple(pygame.transform.flip(quarter, x, y) for y in (True, False) for x in (True, False))


@lru_cache(maxsize=128)
def _quarter(radius: int, outside: bool, thickness: int) -> bytes:
    """How opaque each pixel of the bottom right one is. With a thickness it is a ring's."""

    def alpha(x: int, y: int) -> int:
        depth = radius + 0.5 - math.hypot(x + 0.5, y + 0.5)
        inside = clamp(depth) - (clamp(depth - thickness) if thickness else 0.0)
        return int(255 * (1 - inside if outside else inside))

    def column_at(distance: int, y: int) -> int:
        return int(math.sqrt(max(0, max(0, distance) ** 2 - y**2)))

    alphas = bytearray()
    for y in range(radius):  # only near the rim does a row change
        start = column_at(radius - thickness - 2, y)
        end = min(radius, column_at(radius + 2, y))
        alphas += bytes([alpha(0, y)]) * start
        alphas += bytes(alpha(x, y) for x in range(start, end))
        alphas += bytes([alpha(radius, y)]) * (radius - end)
    return bytes(alphas)


@lru_cache(maxsize=64)
def glow(size: int, colour: Colour, core: float = 0.0) -> pygame.Surface:
    """A round light, or shadow, that is full out to the share `core` of its radius and then fades away."""
    import numpy as np

    size = max(2, size)
    steps = np.arange(size, dtype=np.float32) - (size - 1) / 2
    fade = ((1 - np.hypot(steps[:, None], steps) / (size / 2)) / (1 - core)).clip(0, 1)
    alphas = (255 * fade * fade * (3 - 2 * fade)).astype(np.uint8)
    return _from_alphas(alphas.tobytes(), size, colour)


@lru_cache(maxsize=128)
def badge(words: str, size: int, fill: Colour, ink: Colour) -> pygame.Surface:
    """A figure or two on a disc."""
    disc = render_svg(
        f'<circle r="9.4" fill="{css(fill)}" stroke="{css(ink)}" stroke-opacity="0.55"/>',
        (20, 20),
        (size, size),
    )
    figure = text.render(words, max(1, round(size * (0.82 if len(words) == 1 else 0.6))), "Bold", ink)
    disc.blit(figure, figure.get_rect(center=disc.get_rect().center))
    return disc


@cache
def drawings(file: str) -> dict[str, dict[str, str]]:
    """The named SVG paths of a file in `assets/art`."""
    return tomllib.loads(asset_text("art", f"{file}.toml"))


def path(shape: str, colour: Colour, width: float = 2.2, fill: Colour | None = None) -> str:
    """An SVG path, drawn with a round pen."""
    pen = f'stroke="{css(colour)}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{shape}" fill="{css(fill) if fill else "none"}" {pen}/>'


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    paths = drawings("icons")[name]
    body = path(paths.get("line", ""), colour) + path(paths.get("solid", ""), colour, fill=colour)
    return render_svg(body, (24, 24), (size, size))


def gradient(name: str, kind: str, stops: dict[float, Colour], **geometry: float) -> str:
    """An SVG gradient, "linear" or "radial", for `fill="url(#name)"`."""
    place = " ".join(f'{key}="{value:.2f}"' for key, value in geometry.items())
    colours = "".join(f'<stop offset="{at}" stop-color="{css(colour)}"/>' for at, colour in stops.items())
    element = f"{kind}Gradient"
    return f'<defs><{element} id="{name}" gradientUnits="userSpaceOnUse" {place}>{colours}</{element}></defs>'
