"""The Look of Ashussk. The table and the controls load when asked for, so that the menu opens quickly."""

from functools import lru_cache
from typing import Any

import pygame
from pygame import Vector2

from game.core.story import Story
from game.core.words import tr
from game.titles.ashussk.view import art
from game.titles.ashussk.view.layout import CENTRE, layout_for
from game.titles.ashussk.view.words import Words
from game.ui.camera import Camera
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.table_view import Look, TableView
from game.ui.theme import Colour

# A unit's clan, kind and level, and its cell.
CAST = (
    ("frost", "spear", 3, 1),
    ("frost", "archer", 2, 11),
    ("frost", "knife", 1, 2),
    ("ember", "knife", 3, 0),
    ("ember", "spear", 2, 6),
    ("ember", "archer", 1, 36),
)


@lru_cache(maxsize=2)
def _cover(size: tuple[int, int]) -> pygame.Surface:
    from game.titles.ashussk.view.ice import ice

    scale = max(size[1] / 175, size[0] / 420)
    picture = ice(2, size, (CENTRE.x, CENTRE.y), size[0] / scale).copy()
    for clan, kind, level, cell in CAST:
        token = art.unit(clan, kind, level, round(40 * scale))
        picture.blit(
            token, token.get_rect(center=Vector2(size) / 2 + (layout_for(2).cells[cell] - CENTRE) * scale)
        )
    return picture


class AshusskLook(Words):
    is_aimed = False

    def name(self) -> str:
        return "Ashussk"

    def blurb(self) -> str:
        return tr("Dig for riches under the ice, and fight for the tunnels with dice.")

    def length(self) -> str:
        return tr("30 minutes")

    def cover(self, size: tuple[int, int]) -> pygame.Surface:
        return _cover(size)

    def colour(self, side: str) -> Colour:
        return art.COLOURS[side]

    def emblem(self, side: str, size: int) -> pygame.Surface:
        return art.emblem(side, size)

    def lesson(self, number: int) -> Lesson:
        from game.titles.ashussk.view.lesson import LESSON

        return LESSON

    def view(self, story: Story[Any]) -> TableView:
        from game.titles.ashussk.view.table import TunnelView

        return TunnelView(story)

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        from game.titles.ashussk.view.controls import TunnelControls

        story = view.story
        return TunnelControls(story.setup, camera, offer, story.step(len(story)).move if len(story) else None)


LOOK: Look = AshusskLook()
