"""The picture on the menu: a flick in mid-air."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.titles.micro_mutants.view import chips, markers
from game.titles.micro_mutants.view.starmap import starmap
from game.ui import sprites, theme
from physics.pieces import disc, hexagon, rectangle

SMALL, LARGE, LONG = disc(22), disc(28), rectangle(34, 20)

# A chip, its place as shares of the picture, its angle in degrees, and whether its star is up.
CAST = (
    (chips.Kind("flyborgs", "warper", LARGE), 0.1, 0.3, 10, False),
    (chips.Kind("flyborgs", "lancer", LONG), 0.3, 0.82, -20, False),
    (chips.Kind("usarthropods", "tank-beetle", LARGE), 0.52, 0.8, -70, True),
    (chips.Kind("sovietopters", "comrade", SMALL), 0.72, 0.17, 130, False),
    (chips.Kind("chitinians", "spider", LARGE), 0.7, 0.62, 190, False),
    (chips.Kind("chitinians", "exterminator", LONG), 0.88, 0.84, 205, False),
)


@lru_cache(maxsize=2)
def cover(size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    picture = starmap(size, (0, 0, 1, min(1.0, 1.5 * height / width))).copy()
    pixels_per_mm = min(width / 250, height / 125)

    def put(sprite: pygame.Surface, x: float, y: float) -> None:
        picture.blit(sprite, sprite.get_rect(center=(x * width, y * height)))

    put(markers.base("chitinians", hexagon(56), False, 0, pixels_per_mm * 0.8), 0.89, 0.38)
    for kind, x, y, degrees, star in CAST:
        put(chips.lying(kind, star, degrees, pixels_per_mm), x, y)
    for dot in range(15):
        share = dot / 24
        place = Vector2(0.14, 0.68).lerp((0.7, 0.62), share) - Vector2(0, 1.4 * share * (1 - share))
        put(sprites.glow(round(pixels_per_mm * (1.6 + dot / 9)), theme.ACCENT, 0.5), *place)
    shadow = sprites.glow(round(pixels_per_mm * 24), theme.BLACK).copy()
    shadow.set_alpha(150)
    put(shadow, 0.53, 0.6)
    put(
        chips.tumbling(chips.Kind("flyborgs", "hornet", SMALL), 25, 0.5, 0.6, pixels_per_mm * 1.8), 0.52, 0.33
    )
    return picture
