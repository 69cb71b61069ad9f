"""The menu over a running match."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Action


class Pause(Dialog):
    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell)
        self._match = match

    def draw(self, canvas: Canvas) -> None:
        shell, match = self.shell, self._match
        inside = widgets.dialog(canvas, (420, 396))
        canvas.text(tr("Paused"), (inside.left, inside.top + 16), theme.TITLE)
        if match.title.is_drill(match.setup.options):
            saving = tr("Practice on this mat is not saved.")
        elif match.recorder is None or match.recorder.problem:
            saving = tr("This match is not being saved.")
        else:
            saving = tr("The match is saved after every move.")
        canvas.text(saving, (inside.left, inside.top + 48), theme.SMALL, theme.QUIET)
        actions = [
            Action(tr("Back to the game"), shell.app.pop, primary=True, is_default=True),
            Action(
                tr("Start again"),
                partial(shell.play, match.title, match.setup),
                tr("A new match with the same seats."),
            ),
            Action(tr("Settings"), shell.open_settings),
            Action(tr("Main menu"), shell.to_menu),
            Action(tr("Quit"), shell.quit),
        ]
        for row, action in enumerate(actions):
            widgets.button(
                canvas,
                FRect(inside.left, inside.bottom + 8 - (len(actions) - row) * 52, inside.width, 44),
                action,
            )
