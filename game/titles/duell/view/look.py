"""The Look of Duell der Mächte. The table and the controls load when asked for, so that the menu opens quickly."""

from functools import lru_cache
from typing import Any

import pygame
from pygame import Vector2

from game.core.story import Story
from game.core.words import tr
from game.titles.duell.view import art
from game.titles.duell.view.art import COLOURS, Face
from game.titles.duell.view.words import Words
from game.ui.camera import Camera
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.table_view import Look, TableView
from game.ui.theme import Colour

# A card, its place in heights of the picture from the middle, and its angle.
CAST = (
    (Face("rebel-5", COLOURS["luke"], "5", symbols=4, is_light=True), (-0.58, 0.12), 18),
    (Face("rebel-8", COLOURS["leia"], "8", symbols=2, is_light=True), (-0.31, 0.03), 7),
    (Face("maul", COLOURS["maul"], "8"), (0.31, 0.03), -7),
    (Face("vader", COLOURS["vader"], "–6"), (0.58, 0.12), -18),
)


@lru_cache(maxsize=2)
def _cover(size: tuple[int, int]) -> pygame.Surface:
    picture, height = art.cloth(size).copy(), min(size[1], size[0] / 1.7)
    for face, place, degrees in CAST:
        card = pygame.transform.rotozoom(
            art.card(face, (round(0.5 * height), round(0.7 * height))), degrees, 1
        )
        picture.blit(
            card, card.get_rect(center=Vector2(size) / 2 + Vector2(place) * height - (0, 0.05 * height))
        )
    return picture


class DuellLook(Words):
    is_aimed = False

    def name(self) -> str:
        return "Duell der Mächte"

    def blurb(self) -> str:
        return tr("Bid in secret for villains, collect sets, and leave Vader to the others.")

    def length(self) -> str:
        return tr("10 minutes")

    def cover(self, size: tuple[int, int]) -> pygame.Surface:
        return _cover(size)

    def colour(self, side: str) -> Colour:
        return COLOURS[side]

    def emblem(self, side: str, size: int) -> pygame.Surface:
        return art.badge(side, size)

    def lesson(self, number: int) -> Lesson:
        from game.titles.duell.view.lesson import LESSON

        return LESSON

    def view(self, story: Story[Any]) -> TableView:
        from game.titles.duell.view.table import CardsView

        return CardsView(story)

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        from game.titles.duell.view.bidding import Bidding
        from game.titles.duell.view.giving import Giving

        return Giving(view, camera, offer) if offer.observation.droids else Bidding(view, camera, offer)


LOOK: Look = DuellLook()
