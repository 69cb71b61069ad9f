"""The menu over a running match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import tr
from game.drivers.driver import Driver
from game.screens import places
from game.screens.dialog import Dialog
from game.screens.question import Question, Wording
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Action

ROW = 52


class Pause(Dialog):
    def __init__(
        self, shell: Shell, driver: Driver[Any], restart_turn: Action, resign: Callable[[], object] | None
    ) -> None:
        super().__init__(shell)
        self._driver = driver
        self._restart_turn = restart_turn
        self._resign = resign

    def draw(self, canvas: Canvas) -> None:
        actions = self._actions()
        inside = widgets.dialog(canvas, (420, 136 + ROW * len(actions)))
        canvas.text(tr("Paused"), (inside.left, inside.top + 16), theme.TITLE)
        canvas.text(self._about_saving(), (inside.left, inside.top + 48), theme.SMALL, theme.QUIET)
        for row, action in enumerate(actions):
            top = inside.bottom + 8 - (len(actions) - row) * ROW
            widgets.button(canvas, FRect(inside.left, top, inside.width, 44), action)

    def _about_saving(self) -> str:
        story = self._driver.story
        if story.title.preset_for(story.setup.options):
            return tr("This practice is not saved.")
        if self._driver.is_saved:
            return tr("The match is saved after every move.")
        return tr("This match is not being saved.")

    def _actions(self) -> list[Action]:
        shell = self.shell
        story = self._driver.story
        restart = self._restart_turn
        return [
            Action(tr("Back to the game"), shell.app.pop, primary=True, is_default=True),
            replace(restart, run=restart.run and partial(self._leave, restart.run)),
            Action(tr("Resign"), self._resign and partial(self._ask_to_resign, self._resign)),
            Action(
                tr("Start again"),
                partial(shell.play, story.title, story.setup),
                tr("A new match with the same seats."),
            ),
            Action(tr("Settings"), partial(shell.go, places.Settings())),
            Action(tr("Main menu"), partial(shell.go, places.Menu())),
            Action(tr("Quit"), shell.quit),
        ]

    def _ask_to_resign(self, resign: Callable[[], object]) -> None:
        reason = tr(
            "You lose this match. If other people still have an opponent, the computer takes your seat."
        )
        wording = Wording(tr("Resign?"), reason, tr("Keep playing"), tr("Give up the match"))
        self.shell.app.push(Question(self.shell.app, wording, partial(self._leave, resign)))

    def _leave(self, then: Callable[[], object]) -> None:
        self.shell.app.pop()
        then()
