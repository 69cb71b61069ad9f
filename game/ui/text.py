"""Setting type: fonts, measuring, shortening and wrapping. Sizes are pixels."""

from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame

from game.ui.theme import Colour, Weight


@lru_cache(maxsize=48)
def font(size: int, weight: Weight) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf", size)


def printable(text: str) -> str:
    """Names come from files, and a control character would break the line or the font."""
    return text if text.isprintable() else "".join(sign if sign.isprintable() else " " for sign in text)


@lru_cache(maxsize=512)
def render(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    # A string of nothing but zero-width signs cannot be rendered, hence the space.
    return font(size, weight).render(printable(text) if width(text, size, weight) else " ", True, colour)


@lru_cache(maxsize=2048)
def width(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(printable(text))[0]


@lru_cache(maxsize=512)
def shortened(text: str, size: int, weight: Weight, room: int) -> str:
    if width(text, size, weight) <= room:
        return text
    return text[: _fitting(text, size, weight, room - width("…", size, weight))].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, weight: Weight, room: int) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while (end := max(1, _fitting(rest, size, weight, room))) < len(rest):
            space = rest.rfind(" ", 1, end + 1)
            lines.append(rest[: space if space > 0 else end])
            rest = rest[len(lines[-1]) :].lstrip()
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, size: int, weight: Weight, room: int) -> int:
    """How many of the first signs fit."""
    face, text = font(size, weight), printable(text)
    if face.size(text)[0] <= room:
        return len(text)
    low, high = 0, len(text)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if face.size(text[:middle])[0] <= room else (low, middle)
    return low
