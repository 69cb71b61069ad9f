"""The better move of an analysis, played out on the table."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.bots.analysis import Mistake
from game.core.history import History
from game.core.story import Story
from game.core.words import tr
from game.screens.frame import Frame, draw_prompt
from game.screens.note import Note
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Prompt
from game.ui.inputs import Input, Key
from game.ui.playback import Playback
from game.ui.scene import Scene
from game.ui.table_view import Moment
from game.ui.widgets import Action

FIRST_LOOK = 0.7  # s at the position, before anything moves


class Demonstration(Scene):
    largest_size = theme.LARGEST_SIZE

    def __init__(
        self, shell: Shell, history: History[Any], mistake: Mistake, retry: Callable[[], None]
    ) -> None:
        self._shell = shell
        self._mistake = mistake
        self._retry = retry
        steps = [*history.steps[: mistake.step - 1], *mistake.line]
        self.frame = Frame(Story(History(history.title, history.setup, history.first, steps), mistake.seat))
        self.frame.beside = self._draw_beside
        self.playback = Playback(self.frame.view, self.frame.story, shell.app.speaker, mistake.step - 1)
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        if self.playback.is_at_end:
            return False
        self._waited += seconds
        if self._waited > FIRST_LOOK:
            self.playback.advance(seconds)
        return True

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._shell.app.pop()
        elif not self.frame.side_panel.log.handle(action):
            self.frame.camera.handle(action)

    def draw(self, canvas: Canvas) -> None:
        bar = self.frame.draw(canvas, self.playback.moment, [Action(tr("Back"), self._shell.app.pop)])
        actions = [
            Action(tr("Watch again"), self._rewind, repeat="steady"),
            Action(
                tr("Try it"),
                self._retry,
                tr("Play on from before that move, as practice."),
                primary=True,
                is_default=True,
            ),
        ]
        left = widgets.button_row(canvas, bar.midright, actions).left
        prompt = Prompt(
            tr("In place of move {number}", number=self._mistake.step),
            tr("One way in which it could have gone."),
        )
        draw_prompt(canvas, FRect(bar.topleft, (left - bar.left - 16, bar.height)), prompt)

    def _draw_beside(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        note = Note(tr("The better move"), self.frame.look.say(self._mistake.better.reason))
        note.draw_under(canvas, area, lambda above: self.frame.side_panel.draw(canvas, above, moment))

    def _rewind(self) -> None:
        self.playback.moment = Moment(self._mistake.step - 1)
        self._waited = 0.0
