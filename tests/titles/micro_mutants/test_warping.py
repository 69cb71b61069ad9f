"""Pictures in perspective."""

import pygame
import pytest
from pygame import Rect

from game.titles.micro_mutants.view.warping import warped

SCREEN = Rect(0, 0, 800, 600)
QUARTERS = {(-1, -1): "red", (1, -1): "green", (1, 1): "blue", (-1, 1): "yellow"}
MIDDLE = (40000.0, 30000.0, 100.0)
RIGHT = (9000.0, 2500.0, 6.0)
DOWN = (-9000.0, -1000.0, -18.0)


def quartered():
    picture = pygame.Surface((60, 40), pygame.SRCALPHA)
    for (east, south), colour in QUARTERS.items():
        picture.fill(colour, (15 + 15 * east, 10 + 10 * south, 30, 20))
    return picture


def seen(east, south):
    x, y, depth = (m + east * r + south * d for m, r, d in zip(MIDDLE, RIGHT, DOWN, strict=True))
    return int(x / depth), int(y / depth)


@pytest.mark.parametrize("clip", [SCREEN, Rect(330, 250, 400, 300)])
@pytest.mark.parametrize("out", [0.1, 0.5, 0.9])
def test_each_part_of_a_picture_is_where_the_lens_sees_it(clip, out):
    screen = pygame.Surface(SCREEN.size)
    screen.blit(*warped(quartered(), MIDDLE, RIGHT, DOWN, clip))

    for (east, south), colour in QUARTERS.items():
        place = seen(east * out, south * out)
        assert screen.get_at(place) == pygame.Color(colour if clip.collidepoint(place) else "black")
        assert screen.get_at(seen(east * 1.1, south * out)) == pygame.Color("black")


@pytest.mark.parametrize(
    ("middle", "down"),
    [((400.0, 300.0, 10.0), DOWN), ((-90000.0, 30000.0, 100.0), DOWN), (MIDDLE, (4000.0, 3000.0, 10.0))],
    ids=["behind the lens", "beside the screen", "edge on"],
)
def test_what_cannot_be_seen_is_not_drawn(middle, down):
    assert warped(quartered(), middle, RIGHT, down, SCREEN) is None
