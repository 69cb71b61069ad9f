"""Typing a challenge's name, description or hint."""

from collections.abc import Callable

from pygame import FRect

from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import LINE_SPACING, Canvas
from game.ui.inputs import Key
from game.ui.text_field import TextField
from game.ui.widgets import Action

WIDTH = 760


class Writing(Dialog):
    def __init__(
        self, shell: Shell, heading: str, words: str, longest: int, keep: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self._heading = heading
        self._longest = longest
        self._keep = keep
        self.field = TextField(" ".join(words.split()), longest)
        self.field.handle(Key("ctrl+a"))

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        return False

    def draw(self, canvas: Canvas) -> None:
        """What is too long for the field is shown whole beneath it."""
        text = self.field.text
        lines = canvas.wrap(text, theme.BODY, WIDTH - 88)
        beneath = len(lines) * theme.BODY.size * LINE_SPACING if len(lines) > 1 else 0
        inside = widgets.dialog(canvas, (WIDTH, 220 + beneath))
        canvas.text(self._heading, (inside.left, inside.top + 14), theme.HEADING)
        used = tr("{number} of {all}", number=len(text), all=self._longest)
        canvas.text(used, (inside.right, inside.top + 16), theme.SMALL, theme.QUIET, align=1)
        self.field.draw(canvas, FRect(inside.left, inside.top + 52, inside.width, 44))
        if beneath:
            canvas.paragraph(
                text, FRect(inside.left + 12, inside.top + 108, WIDTH - 88, 0), colour=theme.QUIET
            )
        done = Action(tr("Done"), self._finish, primary=True, is_default=True)
        widgets.button_row(
            canvas, (inside.right, inside.bottom - 18), [Action(tr("Cancel"), self.shell.app.pop), done]
        )

    def _finish(self) -> None:
        self.shell.app.pop()
        self._keep(self.field.text.strip())
