"""Asking for a name."""

from collections.abc import Callable

from pygame import FRect

from game.core.library import LONGEST_NAME
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.text_field import TextField
from game.ui.widgets import Action


class Naming(Dialog):
    def __init__(self, shell: Shell, heading: str, name: str, keep: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._heading = heading
        self._keep = keep
        self.field = TextField(name, LONGEST_NAME)

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        return False

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (560, 220))
        canvas.text(self._heading, (inside.left, inside.top + 14), theme.HEADING)
        self.field.draw(canvas, FRect(inside.left, inside.top + 52, inside.width, 44))
        actions = [
            Action(tr("Clear"), self.field.clear),
            Action(tr("Cancel"), self.shell.app.pop),
            Action(tr("Save"), self._finish, primary=True, is_default=True),
        ]
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), actions)

    def _finish(self) -> None:
        self.shell.app.pop()
        self._keep(self.field.text.strip())
