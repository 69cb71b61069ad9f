"""The log: what has happened, in words, with the newest at the bottom."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.core.words import tr
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.table_view import LogLine, Look, Moment, TableView

LINE = 18
SPACE = 5  # between two entries
DEPTH = 40  # steps looked back through


class Log:
    def __init__(self, story: Story[Any], look: Look, view: TableView) -> None:
        self._story, self._look, self._view = story, look, view

    def draw(self, canvas: Canvas, rect: FRect, moment: Moment) -> None:
        canvas.box(rect, theme.PANEL)
        canvas.text(tr("What happened"), (rect.left + 16, rect.top + 20), theme.SMALL_STRONG, theme.QUIET)
        room, shown = rect.height - 40, []
        for step, line in self._lines(moment):
            pieces = canvas.wrap(line.words, theme.SMALL, rect.width - 46)
            room -= len(pieces) * LINE + SPACE
            if room < 0:
                break
            shown.append((step, line, pieces))
        seats, middle = self._story.setup.seats, rect.top + 46
        for step, line, pieces in reversed(shown):
            if line.seat is not None and line.seat < len(seats):
                canvas.sprite(
                    self._look.emblem(seats[line.seat].side, canvas.px(13)), (rect.left + 22, middle)
                )
            for words in pieces:
                ink = theme.TEXT if step == moment.step else theme.QUIET
                canvas.text(words, (rect.left + 36, middle), theme.SMALL, ink)
                middle += LINE
            middle += SPACE

    def _lines(self, moment: Moment) -> Iterator[tuple[int, LogLine]]:
        """The newest first, and nothing that has not been shown yet."""
        for step in range(moment.step, max(0, moment.step - DEPTH), -1):
            for line in reversed(self._view.script(step).log):
                if step < moment.step or moment.time is None or line.time <= moment.time:
                    yield step, line
