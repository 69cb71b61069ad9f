"""The menu over a running match."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.story import Story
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
    def __init__(self, shell: Shell, driver: Driver[Any], choices: Sequence[Action], about: str = "") -> None:
        """`about` is for a match that does not stop meanwhile."""
        super().__init__(shell)
        self._about = about
        self._driver = driver
        self._choices = choices

    def draw(self, canvas: Canvas) -> None:
        actions = self._actions()
        inside = widgets.dialog(canvas, (420, 136 + ROW * len(actions)))
        canvas.text(tr("Menu") if self._about else tr("Paused"), (inside.left, inside.top + 16), theme.TITLE)
        canvas.text(
            self._about or self._about_saving(), (inside.left, inside.top + 48), theme.SMALL, theme.QUIET
        )
        for row, action in enumerate(actions):
            top = inside.bottom + 8 - (len(actions) - row) * ROW
            widgets.button(canvas, FRect(inside.left, top, inside.width, 44), action)

    def _about_saving(self) -> str:
        story = self._driver.story
        if story.title.preset_for(story.setup.options):
            return tr("This practice is not saved.")
        if not story.title.saves(story.setup):
            return tr("A try at a challenge is not saved.")
        if self._driver.is_saved:
            return tr("The match is saved after every move.")
        return tr("This match is not being saved.")

    def _actions(self) -> list[Action]:
        shell = self.shell
        return [
            Action(tr("Back to the game"), shell.app.pop, primary=True, is_default=True),
            *self._choices,
            Action(tr("Settings"), partial(shell.go, places.Settings())),
            Action(tr("Main menu"), partial(shell.go, places.Menu())),
            Action(tr("Quit"), shell.quit),
        ]


def match_choices(
    shell: Shell, story: Story[Any], restart_turn: Action, resign: Callable[[], object] | None
) -> list[Action]:
    again = (
        tr("A new series with the same seats.")
        if story.setup.series
        else tr("A new match with the same seats.")
    )
    return [
        replace(restart_turn, run=restart_turn.run and partial(_leave, shell, restart_turn.run)),
        Action(tr("Resign"), resign and partial(_ask_to_resign, shell, resign)),
        Action(tr("Start again"), shell.rematch(story), again),
    ]


def _ask_to_resign(shell: Shell, resign: Callable[[], object]) -> None:
    reason = tr("You lose this match. If other people still have an opponent, the computer takes your seat.")
    wording = Wording(tr("Resign?"), reason, tr("Keep playing"), tr("Give up the match"))
    shell.app.push(Question(shell.app, wording, partial(_leave, shell, resign)))


def _leave(shell: Shell, then: Callable[[], object]) -> None:
    shell.app.pop()
    then()
