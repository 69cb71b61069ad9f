"""Painting only what has changed gives the pixels of painting everything."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.ui import sprites, theme
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.layer import Layer
from game.ui.sheet import Sheet

SIZE = (480, 270)
COLOURS = (theme.ACCENT, theme.GOOD, theme.DANGER, theme.PANEL)


def some_drawing(chance):
    """Of any kind, and often over the window's edge."""

    def place():
        return chance.uniform(-100, 1380), chance.uniform(-100, 820)

    rect = FRect(place(), (chance.uniform(0, 400), chance.uniform(0, 300)))
    colour = chance.choice(COLOURS)
    method, *arguments = chance.choice(
        [
            ("box", rect, colour, 20, theme.TEXT),
            ("frame", rect, colour),
            ("round_off", rect, colour, 30),
            ("sprite", sprites.glow(60, colour), place(), chance.choice((0.4, 1.0))),
            ("disc", place(), chance.uniform(0, 90), colour),
            ("ring", place(), chance.uniform(0, 300), colour, chance.uniform(1, 12)),
            ("line", place(), place(), colour, chance.uniform(1, 20)),
            ("polygon", [place(), place(), place()], colour),
            ("dotted_line", place(), place(), colour, 4, 0.7),
            ("dotted_ring", place(), chance.uniform(0, 200), colour),
            ("text", "Flickbox", place(), theme.HEADING, colour),
        ]
    )
    clip = FRect(place(), (900, 500)) if chance.random() < 0.3 else FRect(0, 0, 1280, 720)

    def draw(canvas):
        with canvas.clipped(clip):
            getattr(canvas, method)(*arguments)

    return draw


def canvas_on(surface):
    return Canvas(Sheet(surface, theme.GROUND))


def draw_all(canvas, drawings):
    for draw in drawings:
        draw(canvas)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_comes_goes_or_changes_places_the_pixels_are_those_of_a_fresh_picture(seed):
    chance = Random(seed)
    drawings = [some_drawing(chance) for _ in range(25)]
    surface = pygame.Surface(SIZE, depth=32)
    easel = Easel()
    layer = Layer()
    for _ in range(40):
        one, other = chance.sample(range(len(drawings)), 2)
        match chance.choice(("new", "swap", "twice")):
            case "new":
                drawings[one] = some_drawing(chance)
            case "swap":
                drawings[one], drawings[other] = drawings[other], drawings[one]
            case "twice":
                drawings[one] = drawings[other]
        quick = canvas_on(surface)
        draw_all(quick, drawings[:5])
        layer.draw(quick, quick.rect, drawings[5:15], lambda canvas=quick: draw_all(canvas, drawings[5:15]))
        draw_all(quick, drawings[15:])
        easel.show(quick.sheet)
        whole = canvas_on(pygame.Surface(SIZE, depth=32))
        draw_all(whole, drawings)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole.sheet.paint(), "RGB")


def test_a_piece_that_moves_is_painted_only_where_it_was_and_is():
    surface = pygame.Surface((1280, 720), depth=32)
    easel = Easel()

    def painted(x):
        canvas = canvas_on(surface)
        canvas.box(FRect(20, 20, 1200, 600), theme.PANEL)
        canvas.sprite(sprites.glow(40, theme.ACCENT), (x, 300))
        return sorted(map(tuple, easel.show(canvas.sheet)))

    assert painted(100) == [(0, 0, 1280, 720)]
    assert painted(100) == []
    assert painted(900) == [(80, 280, 40, 40), (880, 280, 40, 40)]
    easel.forget()
    assert painted(900) == [(0, 0, 1280, 720)]


def test_an_outline_or_a_repeated_stroke_leaves_the_rest_unpainted():
    surface = pygame.Surface((1280, 720), depth=32)
    easel = Easel()
    board = FRect(20, 20, 1200, 600)

    def painted(*, is_marked):
        canvas = canvas_on(surface)
        for _ in range(1 + is_marked):
            canvas.round_off(board, theme.GROUND)
        canvas.box(board.inflate(-100, -100), theme.PANEL)
        if is_marked:
            canvas.frame(board, theme.ACCENT)
        return easel.show(canvas.sheet)

    painted(is_marked=False)
    patches = painted(is_marked=True)
    assert patches
    assert pygame.Rect(board.inflate(-100, -100)).collidelist(patches) == -1
