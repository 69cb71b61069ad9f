"""Asking for a name."""

from collections.abc import Callable

from pygame import FRect

from game.core.shelf import LONGEST_NAME
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.widgets import Action


class Naming(Dialog):
    def __init__(self, shell: Shell, heading: str, name: str, keep: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._heading, self._name, self._keep = heading, name, keep

    def handle(self, action: Input) -> None:
        match action:
            case Typed(text):
                self._name = (self._name + "".join(filter(str.isprintable, text)))[:LONGEST_NAME]
            case Key("backspace"):
                self._name = self._name[:-1]
            case Key("return" | "enter"):
                self._finish()
            case _:
                super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (560, 220))
        canvas.text(self._heading, (inside.left, inside.top + 14), theme.HEADING)
        widgets.text_field(canvas, FRect(inside.left, inside.top + 52, inside.width, 44), self._name)
        actions = [
            Action(tr("Clear"), lambda: setattr(self, "_name", "")),
            Action(tr("Cancel"), self.shell.app.pop),
            Action(tr("Save"), self._finish, primary=True),
        ]
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), actions)

    def _finish(self) -> None:
        self.shell.app.pop()
        self._keep(self._name.strip())
