"""Asking before something is lost."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import LINE_SPACING, Canvas
from game.ui.inputs import Input, Key
from game.ui.scene import Scene
from game.ui.widgets import Action

WIDTH = 560


class Wording(NamedTuple):
    heading: str
    reason: str
    stay: str
    go_on: str


class Question(Scene):
    """Enter and Escape both give the answer that loses nothing."""

    largest_size = theme.LARGEST_SIZE
    is_dialog = True

    def __init__(self, app: App, wording: Wording, go_on: Callable[[], object]) -> None:
        self._app = app
        self._wording = wording
        self._go_on = go_on

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._app.pop()

    def draw(self, canvas: Canvas) -> None:
        heading, reason, stay, go_on = self._wording
        lines = canvas.wrap(reason, theme.BODY, WIDTH - 64)
        inside = widgets.dialog(canvas, (WIDTH, 168 + len(lines) * theme.BODY.size * LINE_SPACING))
        canvas.text(heading, (inside.left, inside.top + 14), theme.HEADING)
        canvas.paragraph(reason, FRect(inside.left, inside.top + 44, inside.width, 0))
        answers = [Action(go_on, self._agree), Action(stay, self._app.pop, primary=True, is_default=True)]
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), answers)

    def _agree(self) -> None:
        self._app.pop()
        self._go_on()
