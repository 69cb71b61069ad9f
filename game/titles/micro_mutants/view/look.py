"""The Look of Micro Mutants. The table and the controls load when asked for, so that the menu opens quickly."""

from typing import TYPE_CHECKING, Any

import pygame

from game.core.challenge import ChallengeFile
from game.core.story import Story
from game.core.words import tr
from game.titles.micro_mutants.view import chips, words
from game.ui.camera import Camera
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.table_view import Look, TableView
from game.ui.theme import Colour
from physics.pieces import disc

if TYPE_CHECKING:
    from game.core.sketch import Sketch
    from game.ui.board import Board

MASCOTS = {"flyborgs": "drone", "chitinians": "worker", "usarthropods": "trooper", "sovietopters": "comrade"}


class MicroMutantsLook(words.Words):
    is_aimed = True
    has_low_view = True
    lesson_count = 2

    def name(self) -> str:
        return "Micro Mutants"

    def blurb(self) -> str:
        return tr("Tiddlywinks at war. Flick your mutant insects onto enemy bugs and bases.")

    def length(self) -> str:
        return tr("15 minutes")

    def cover(self, size: tuple[int, int]) -> pygame.Surface:
        from game.titles.micro_mutants.view.cover import cover

        return cover(size)

    def colour(self, side: str) -> Colour:
        return chips.LIVERIES[side].colour

    def emblem(self, side: str, size: int) -> pygame.Surface:
        return chips.portrait(chips.Kind(side, MASCOTS[side], disc(22)), size)

    def lesson(self, number: int) -> Lesson:
        from game.titles.micro_mutants.view.lesson import LESSONS

        return LESSONS[number]

    def starter(self, name: str) -> ChallengeFile:
        position = {
            "own": [{"breed": "drone", "at": [200, 250]}],
            "enemy": [{"breed": "worker", "at": [380, 250]}],
        }
        return ChallengeFile(
            name=name,
            title="micro-mutants",
            measure="bugs",
            goal=1,
            limit=6,
            silver=3,
            gold=1,
            position=position,
        )

    def board(self, sketch: "Sketch") -> "Board":
        from game.titles.micro_mutants.view.editor.board import MatBoard

        return MatBoard(sketch)

    def view(self, story: Story[Any]) -> TableView:
        from game.titles.micro_mutants.view.table import MatView

        return MatView(story)

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        from game.titles.micro_mutants.view.controls import MatControls

        return MatControls(view, camera, offer)


LOOK: Look = MicroMutantsLook()
