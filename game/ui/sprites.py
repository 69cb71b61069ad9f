"""Small pictures at the screen's own resolution: SVG, rounded corners, glows and icons. Sizes are pixels."""

import io
import tomllib
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.core.content import asset_text
from game.ui import text
from game.ui.theme import Colour, css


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


def from_coverage(coverage: NDArray[np.floating], colour: Colour) -> pygame.Surface:
    """One colour, as opaque at each (x, y) as the array says."""
    sprite = pygame.Surface(coverage.shape, pygame.SRCALPHA)
    sprite.fill(colour)
    pygame.surfarray.pixels_alpha(sprite)[:] = (coverage.clip(0, 1) * 255).astype(np.uint8)
    return sprite


def stretched(colours: NDArray[np.floating], size: tuple[int, int]) -> pygame.Surface:
    """A soft picture, worked out for a few (x, y) and drawn at any size."""
    small = pygame.Surface(colours.shape[:2], depth=32)
    pygame.surfarray.blit_array(small, colours.astype(np.uint8))
    return pygame.transform.smoothscale(small, size)


def _from_centre(size: int) -> NDArray[np.floating]:
    steps = np.arange(size, dtype=np.float32) - (size - 1) / 2
    return np.asarray(np.hypot(steps[:, None], steps))


@lru_cache(maxsize=256)
def corners(
    radius: int, colour: Colour, *, outside: bool = False, thickness: int = 0
) -> tuple[pygame.Surface, ...]:
    """A disc's quarters, or what a square has outside them: top left, top right, bottom left, bottom right."""
    inside = (radius + 0.5 - _from_centre(2 * radius)).clip(0, 1)
    if thickness:  # a ring
        inside -= (radius - thickness + 0.5 - _from_centre(2 * radius)).clip(0, 1)
    whole = from_coverage(1 - inside if outside else inside, colour)
    return tuple(whole.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=64)
def glow(size: int, colour: Colour, core: float = 0.0) -> pygame.Surface:
    """A round light, or shadow, that is full out to the share `core` of its radius and then fades away."""
    fade = ((1 - _from_centre(max(2, size)) / max(1, size / 2)) / (1 - core)).clip(0, 1)
    return from_coverage(fade * fade * (3 - 2 * fade), colour)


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
