"""Setting type: fonts, measuring, shortening and wrapping. Sizes are pixels."""

from functools import lru_cache

import pygame

from game.ui import fonts
from game.ui.fonts import Face, Run
from game.ui.theme import Colour, Weight

JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """Names come from files, and a control character would break the line or the font."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() or sign in JOINERS else " " for sign in text)


@lru_cache(maxsize=512)
def render(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    ours = fonts.font(size, weight, Face())
    # A string of nothing but zero-width signs cannot be rendered.
    runs = [run for run in fonts.runs(printable(text)) if _run_width(run, size, weight)]
    if all(run.face == Face() for run in runs):
        return ours.render("".join(run.text for run in runs) or " ", True, colour)
    line = pygame.Surface((width(text, size, weight), ours.size(" ")[1]), pygame.SRCALPHA)
    left = 0
    for run in runs:
        font = fonts.font(size, weight, run.face)
        picture = font.render(run.text, True, colour)
        shrink = _shrink(run.face, size, weight)
        if shrink != 1:
            picture = pygame.transform.smoothscale_by(picture, shrink)
        line.blit(picture, (left, ours.get_ascent() - round(font.get_ascent() * shrink)))
        left += _run_width(run, size, weight)
    return line


@lru_cache(maxsize=2048)
def width(text: str, size: int, weight: Weight) -> int:
    return _measure(text, size, weight)


def _measure(text: str, size: int, weight: Weight) -> int:
    return sum(_run_width(run, size, weight) for run in fonts.runs(printable(text)))


def _run_width(run: Run, size: int, weight: Weight) -> int:
    return round(fonts.font(size, weight, run.face).size(run.text)[0] * _shrink(run.face, size, weight))


def _shrink(face: Face, size: int, weight: Weight) -> float:
    return 1.1 * size / fonts.font(size, weight, face).get_height() if fonts.is_bitmap(face) else 1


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
            after_hyphen = rest.rfind("-", 1, end) + 1
            lines.append(rest[: space if space > 0 else after_hyphen or end])
            rest = rest[len(lines[-1]) :].lstrip()
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, size: int, weight: Weight, room: int) -> int:
    """How many of the first signs fit."""
    if _measure(text, size, weight) <= room:
        return len(text)
    low, high = 0, len(text)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if _measure(text[:middle], size, weight) <= room else (low, middle)
    return low
