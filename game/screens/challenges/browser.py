"""Choosing a challenge: the campaign's star map, the puzzles, and the player's own."""

from functools import partial

from pygame import FRect

from game.core.words import tr
from game.screens import places
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import Action


class Browser(Scene):
    def __init__(self, shell: Shell, chosen: str | None) -> None:
        self._shell = shell

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred((1232, 688))
        canvas.text(tr("Challenges"), (page.left, page.top + 24), theme.TITLE)
        widgets.button(
            canvas,
            FRect(page.right - 90, page.top, 90, 36),
            Action(tr("Menu"), partial(self._shell.go, places.Menu())),
        )
