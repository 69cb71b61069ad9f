"""The cards and the table's cloth, drawn at any size in pixels."""

import tomllib
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import pygame

from game.core.content import asset_text
from game.core.words import figure
from game.titles.duell.content import Card, Content
from game.titles.duell.state import DROID, Player, symbols_on
from game.ui import sprites, text, theme
from game.ui.sprites import gradient, render_svg
from game.ui.theme import BLACK, WHITE, Colour, css, mix, rgb

COLOURS = {
    "luke": rgb("#5cc8ff"), "han": rgb("#ffa552"), "leia": rgb("#f6a6dc"), "yoda": rgb("#8fe36b"),
    "stormtrooper": rgb("#d5dcec"), "jabba": rgb("#b8c85a"), "boba-fett": rgb("#57c7a3"), "grievous": rgb("#e8cf9a"),
    "dooku": rgb("#e59355"), "maul": rgb("#ff5a52"), "emperor": rgb("#b592ff"), "vader": rgb("#ff3b47"),
}  # fmt: skip
DECK = rgb("#8e7bd8")
SPAN = (100, 140)
SMALL = 78  # points of height, below which a card shows only its emblem


class Face(NamedTuple):
    emblem: str
    colour: Colour
    figure: str = ""
    name: str = ""
    symbols: int = 0
    is_light: bool = False  # rebel cards are, and villains are dark


def back(colour: Colour = DECK) -> Face:
    return Face("back", mix(colour, BLACK, 0.15))


def villain_face(content: Content, card: Card) -> Face:
    emblem = "vader" if isinstance(card, int) else card
    return Face(emblem, COLOURS[emblem], figure(content.value(card)), content.name(card))


def rebel_face(content: Content, side: str, player: Player, stake: int) -> Face:
    if stake == DROID:
        return Face("droid", COLOURS[side], "", content.droid, is_light=True)
    return Face(
        f"rebel-{stake}", COLOURS[side], str(stake), "", symbols_on(content, player, stake), is_light=True
    )


@cache
def _emblems() -> dict[str, str]:
    return tomllib.loads(asset_text("art", "duell.toml"))


def _emblem(name: str, ink: Colour, paper: Colour, down: float = 0, scale: float = 1) -> str:
    drawing = _emblems()[name].replace("INK", css(ink)).replace("PAPER", css(paper))
    return f'<g transform="translate(0 {down}) scale({scale})">{drawing}</g>'


@lru_cache(maxsize=48)
def badge(name: str, size: int, colour: Colour | None = None) -> pygame.Surface:
    colour = colour or COLOURS[name]
    disc = f'<circle r="42" fill="{css(colour)}"/>'
    return render_svg(disc + _emblem(name, theme.GROUND, colour), (88, 88), (size, size))


@lru_cache(maxsize=200)
def card(
    face: Face, size: tuple[int, int], *, is_brief: bool = False, glow: Colour | None = None
) -> pygame.Surface:
    colour, unit = face.colour, size[1] / SPAN[1]
    if face.is_light:
        paper, edge, ink, rim = (
            mix(colour, WHITE, 0.55),
            colour,
            mix(colour, BLACK, 0.8),
            mix(colour, WHITE, 0.8),
        )
    else:
        is_vader = face.emblem == "vader"
        paper, edge = (
            mix(colour, BLACK, 0.86 if is_vader else 0.62),
            mix(colour, BLACK, 0.97 if is_vader else 0.86),
        )
        ink, rim = colour, mix(colour, BLACK, 0.2)
    down, scale = (0, 1.2) if is_brief or face.emblem == "back" else (6, 1.0)
    body = (
        gradient("paper", "radial", {0.3: paper, 1: edge}, cx=0, cy=down, r=85)
        + f'<rect x="-47" y="-67" width="94" height="134" rx="10" fill="url(#paper)" stroke="{css(glow or rim)}" '
        f'stroke-width="{5 if glow else 3 if is_brief else 2}"/>'
    )
    behind = f"behind-{face.emblem}"
    if behind in _emblems():
        body += _emblem(behind, mix(paper, ink, 0.26), paper, down)
    elif not is_brief:
        body += f'<circle cy="{down}" r="39" fill="none" stroke="{css(ink)}" stroke-opacity="0.22"/>'
    body += _emblem(face.emblem, ink, paper, down, scale)
    for symbol in range(face.symbols):
        x = 15 * (symbol - (face.symbols - 1) / 2)
        body += f'<path d="M{x} 47 l6 7 l-6 7 l-6 -7 Z" fill="{css(ink)}"/>'
    picture = render_svg(body, SPAN, size)
    if is_brief:
        return picture
    letters = ink if face.is_light else theme.TEXT
    if face.figure:
        number = text.render(face.figure, max(1, round(34 * unit)), "Bold", letters)
        picture.blit(number, number.get_rect(midleft=(11 * unit, 21 * unit)))
    if face.name:
        points, room = max(1, round(11.6 * unit)), round(90 * unit)
        name = text.render(text.shortened(face.name, points, "Semibold", room), points, "Semibold", letters)
        picture.blit(name, name.get_rect(center=(size[0] / 2, 125 * unit)))
    return picture


@lru_cache(maxsize=3)
def cloth(size: tuple[int, int]) -> pygame.Surface:
    """Stars, between a blue light and a red one."""
    import numpy as np  # which the first frame does without

    x, y = np.linspace(-1, 1, 180)[:, None, None], np.linspace(-1, 1, 120)[None, :, None]
    colours = np.array(rgb("#0c0f22"), float) + np.exp(-((x + 0.9) ** 2) * 1.4 - (y - 0.7) ** 2 * 1.2) * (
        8,
        48,
        96,
    )
    colours += np.exp(-((x - 0.9) ** 2) * 1.6 - (y - 0.1) ** 2 * 1.6) * (74, 8, 22)
    surface, chance = sprites.stretched(colours, size), Random(3)
    for _ in range(size[0] * 220 // max(size[1], 300)):
        bright = chance.random() ** 3
        star = sprites.glow(
            max(3, round((3 + 3 * bright) * size[1] / 584)), mix(rgb("#59628f"), WHITE, round(bright, 1))
        )
        surface.blit(star, (chance.random() * size[0], chance.random() * size[1]))
    return surface
