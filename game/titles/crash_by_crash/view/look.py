"""The Look of Crash by Crash. The table and the controls load when asked for, so that the menu opens quickly."""

from typing import Any

import pygame

from game.core.story import Story
from game.core.words import tr
from game.titles.crash_by_crash.view import art, words
from game.ui.camera import Camera
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.table_view import Look, TableView
from game.ui.theme import Colour


class CrashLook(words.Words):
    is_aimed = False
    button_width: float = 104

    def name(self) -> str:
        return "Crash by Crash"

    def blurb(self) -> str:
        return tr("Bumper cars on a crumbling floor. Take the dark cells, then ring the bell.")

    def length(self) -> str:
        return tr("25 minutes")

    def cover(self, size: tuple[int, int]) -> pygame.Surface:
        from game.titles.crash_by_crash.view.cover import cover

        return cover(size)

    def colour(self, side: str) -> Colour:
        return art.PAINTS[side]

    def emblem(self, side: str, size: int) -> pygame.Surface:
        return art.scooter(side, False, -90, round(size * 1.15))

    def lesson(self, number: int) -> Lesson:
        from game.titles.crash_by_crash.view.lesson import LESSON

        return LESSON

    def view(self, story: Story[Any]) -> TableView:
        from game.titles.crash_by_crash.view.table import FloorView

        return FloorView(story)

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        from game.titles.crash_by_crash.view.controls import FloorControls

        return FloorControls(view.story.setup, camera, offer)


LOOK: Look = CrashLook()
