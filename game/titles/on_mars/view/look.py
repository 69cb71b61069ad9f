"""The Look of On Mars. The table and the controls load when asked for, so that the menu opens quickly."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import pygame
from pygame import Vector2

from game.core.story import Story
from game.core.title import Setup
from game.core.words import tr
from game.titles.on_mars.content import Content
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.view import art
from game.titles.on_mars.view.phrases import goal_words
from game.titles.on_mars.view.words import Words
from game.ui.camera import Camera
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.table_view import Look, TableView
from game.ui.theme import WHITE, Colour

# Buildings, each with its column and row.
CAST = (
    ("mine", 0, 0),
    ("greenhouse", 1, -0.5),
    ("greenhouse", 1, 0.5),
    ("generator", 2, 0),
    ("extractor", 0, 1),
)


@lru_cache(maxsize=2)
def _cover(size: tuple[int, int]) -> pygame.Surface:
    from game.titles.on_mars.view.ground import ground

    scale = max(size[1] / 150, size[0] / 300)
    picture, middle = ground(None, "orbit", size, (788, 196), size[0] / scale).copy(), Vector2(size) / 2

    def put(sprite: pygame.Surface, x: float, y: float) -> None:
        picture.blit(sprite, sprite.get_rect(center=middle + Vector2(x, y) * scale))

    for kind, column, row in CAST:
        put(art.building(kind, None, round(50 * scale), is_advanced=row < 0), 6 + 37 * column, 43 * row - 12)
    put(art.token("azure", "rover", round(30 * scale)), 84, 42)
    put(art.sign("shuttle", round(44 * scale), WHITE), -88, -18)
    return picture


class MarsLook(Words):
    is_aimed = False
    button_width: float = 112

    def name(self) -> str:
        return "On Mars"

    def blurb(self) -> str:
        return tr("Build a colony between orbit and surface, against Lacerda.")

    def length(self) -> str:
        return tr("60 minutes")

    def cover(self, size: tuple[int, int]) -> pygame.Surface:
        return _cover(size)

    def colour(self, side: str) -> Colour:
        return art.COMPANIES[side]

    def emblem(self, side: str, size: int) -> pygame.Surface:
        return art.token(side, "star", size)

    def goals(self, setup: Setup[Content]) -> Sequence[str]:
        is_solo = any(seat.is_automa for seat in setup.seats)
        return [goal_words(setup.content, need) for need in level_needs(setup) if is_solo]

    def lesson(self, number: int) -> Lesson:
        from game.titles.on_mars.view.lesson import LESSON

        return LESSON

    def view(self, story: Story[Any]) -> TableView:
        from game.titles.on_mars.view.companion.table import CompanionView
        from game.titles.on_mars.view.table import MarsView

        return CompanionView(story) if story.title.accompanies(story.setup) else MarsView(story)

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        from game.titles.on_mars.view.companion.controls import CompanionControls
        from game.titles.on_mars.view.controls import MarsControls

        if offer.observation.is_companion:
            return CompanionControls(view, camera, offer)
        return MarsControls(view.story.setup, camera, offer)


LOOK: Look = MarsLook()
