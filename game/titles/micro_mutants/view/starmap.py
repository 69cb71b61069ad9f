"""The mat: a nebula printed on felt, with stars and constellations. The same every time."""

from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import sprites
from game.ui.theme import mix, rgb

NEBULA = (384, 256)  # pixels; it is soft, so it can be stretched
# The depth of space, its two clouds, and the tint where one is thick and the other thin.
PALETTES = {
    "felt": ("#141634", "#47307f", "#1b5b86", "#7a3379"),
    "rails": ("#07201f", "#0f4f45", "#11505f", "#3d5a2a"),
    "walls": ("#1d1019", "#5a2629", "#3d2450", "#8a4a22"),
    "ice": ("#070f24", "#132c58", "#12605e", "#43307a"),
}
STARLIGHT = rgb("#dfe8ff")
GRAIN = 192  # pixels in a tile of felt

Star = tuple[float, float, float, int]  # x and y as shares of the mat, its size, and its brightness
Window = tuple[float, float, float, float]  # left, top, width and height, as shares of the whole mat


def _bytes(seed: int, shape: tuple[int, int]) -> NDArray[np.uint8]:
    return np.frombuffer(Random(seed).randbytes(shape[0] * shape[1]), np.uint8).reshape(shape)


def _clouds(seed: int) -> NDArray[np.float32]:
    """Noise from 0 to 1 in which large shapes are much stronger than small ones."""
    across, down = np.fft.fftfreq(NEBULA[0])[:, None], np.fft.rfftfreq(NEBULA[1])
    falloff = (across**2 + down**2 + 0.004**2) ** -1.02
    field = np.fft.irfft2(np.fft.rfft2(_bytes(seed, NEBULA) - 127.5) * falloff, NEBULA)
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * (field - field.mean()) / field.std()), np.float32)


@cache
def nebula(kind: str) -> pygame.Surface:
    deep, first, second, tint = map(rgb, PALETTES[kind])
    shift = 20 * list(PALETTES).index(kind)  # so that each mat has clouds of its own
    thick = _clouds(11 + shift)[..., None]
    thin = _clouds(5 + shift)[..., None]
    colours = np.array(deep, np.float32) + thick**1.5 * 0.8 * np.subtract(first, deep)
    colours += thin**2.4 * 0.75 * (np.array(second) - colours)
    colours += (thick * (1 - thin)) ** 3 * 0.3 * (np.array(tint) - colours)
    x, y = np.linspace(-1, 1, NEBULA[0])[:, None], np.linspace(-1, 1, NEBULA[1])
    colours *= (1 - 0.16 * (x**4 + y**4))[..., None]
    surface = pygame.Surface(NEBULA, depth=32)
    pygame.surfarray.blit_array(surface, colours.astype(np.uint8))
    return surface


@cache
def _felt() -> pygame.Surface:
    tile = pygame.Surface((GRAIN, GRAIN), depth=32)
    pygame.surfarray.blit_array(tile, np.repeat(_bytes(2, (GRAIN, GRAIN))[..., None] // 37, 3, axis=2))
    return tile


@lru_cache(maxsize=3)
def starmap(size: tuple[int, int], window: Window = (0, 0, 1, 1), kind: str = "felt") -> pygame.Surface:
    """A part of the mat, drawn at this many pixels."""
    left, top, width, height = window
    part = pygame.Rect(left * NEBULA[0], top * NEBULA[1], width * NEBULA[0], height * NEBULA[1])
    surface = pygame.transform.smoothscale(nebula(kind).subsurface(part.clip((0, 0), NEBULA)), size)
    tiles = [(_felt(), (x, y)) for x in range(0, size[0], GRAIN) for y in range(0, size[1], GRAIN)]
    surface.fblits(tiles, pygame.BLEND_RGB_ADD)
    unit = (size[0] / width / 900) ** 0.7

    def place(x: float, y: float) -> pygame.Vector2:
        return pygame.Vector2((x - left) / width * size[0], (y - top) / height * size[1])

    def star(at: pygame.Vector2, diameter: float, brightness: int) -> None:
        light = sprites.glow(max(3, round(diameter * unit)), STARLIGHT)
        light.set_alpha(brightness)
        surface.blit(light, light.get_rect(center=at))
        light.set_alpha(255)

    for chain in _sky()[0]:
        for start, end in pairwise(place(*link) for link in chain):
            if surface.get_rect().collidepoint(start):
                red, green, blue, _ = surface.get_at(start)
                pygame.draw.aaline(surface, mix((red, green, blue), STARLIGHT, 0.11), start, end)
    for x, y, diameter, brightness in stars():
        star(place(x, y), diameter, brightness)
    return surface


def stars() -> list[Star]:
    return _sky()[1]


@cache
def _sky() -> tuple[list[list[tuple[float, float]]], list[Star]]:
    """The constellations, and every star."""
    chance = Random(7)
    chains = [
        [(x + 0.028 * link, y + chance.uniform(-0.055, 0.055)) for link in range(5)]
        for x, y in ((0.27, 0.16), (0.63, 0.3), (0.3, 0.72), (0.66, 0.84), (0.44, 0.46))
    ]
    lights: list[Star] = [(x, y, 5, 190) for chain in chains for x, y in chain]
    for _ in range(330):
        x = chance.random()
        y = chance.random()
        bright = chance.random() ** 4
        lights.append((x, y, 3 + 2.5 * bright, round(75 + 170 * bright)))
        if bright > 0.85:
            lights.append((x, y, 18, 38))
    return chains, lights
