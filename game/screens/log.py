"""The log: what has happened, in words, with the newest at the bottom."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.core.words import tr
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.layer import Layer
from game.ui.table_view import LogLine, Look, Moment, TableView

LINE = 18
SPACE = 5  # between two entries
LOWEST = 64  # below which there is no room for a line
DEPTH = 40  # steps looked back through
AHEAD = 12  # and ahead, in a replay
FAINT = theme.mix(theme.QUIET, theme.PANEL, 0.4)

Entry = tuple[int, LogLine, tuple[str, ...]]  # with its step, and its words as they wrap


class Log:
    def __init__(self, story: Story[Any], look: Look, view: TableView) -> None:
        self._story, self._look, self._view = story, look, view
        self.jump: Callable[[Moment], None] | None = None  # where a click on a line leads
        self._layer = Layer()

    def draw(self, canvas: Canvas, rect: FRect, moment: Moment) -> None:
        if rect.height < LOWEST:
            return
        width, room = rect.width - 46, rect.height - 40
        coming = _fitting(canvas, self._ahead(moment), width, room / 3) if self.jump else []
        past = _fitting(canvas, self._lines(moment), width, room - sum(map(_height, coming)))
        shown = past, coming, moment.step
        self._layer.draw(canvas, rect, shown, partial(self._paint, canvas, rect, *shown))

    def _paint(self, canvas: Canvas, rect: FRect, past: list[Entry], coming: list[Entry], now: int) -> None:
        canvas.box(rect, theme.PANEL)
        canvas.text(tr("What happened"), (rect.left + 16, rect.top + 20), theme.SMALL_STRONG, theme.QUIET)
        seats, top = self._story.setup.seats, rect.top + 35
        for index, entry in enumerate([*reversed(past), *coming]):
            step, line, pieces = entry
            row, is_past = FRect(rect.left + 8, top, rect.width - 16, _height(entry)), index < len(past)
            if self.jump:
                key = f"log {index + 1}"
                if canvas.is_hovered(row):
                    canvas.box(row, theme.RAISED, 6)
                canvas.add(Spot(key, row, partial(self.jump, Moment(step, line.time))))
            if line.seat is not None and line.seat < len(seats):
                emblem = self._look.emblem(seats[line.seat].side, canvas.px(13))
                canvas.sprite(emblem, (rect.left + 22, top + 11), 1.0 if is_past else 0.4)
            ink = (theme.TEXT if step == now else theme.QUIET) if is_past else FAINT
            for number, words in enumerate(pieces):
                canvas.text(words, (rect.left + 36, top + 11 + number * LINE), theme.SMALL, ink)
            top = row.bottom

    def _ahead(self, moment: Moment) -> Iterator[tuple[int, LogLine]]:
        for step in range(max(1, moment.step), min(len(self._story), moment.step + AHEAD) + 1):
            for line in self._view.script(step).log:
                if step > moment.step or (moment.time is not None and line.time > moment.time):
                    yield step, line

    def _lines(self, moment: Moment) -> Iterator[tuple[int, LogLine]]:
        """The newest first, and nothing that has not been shown yet."""
        for step in range(moment.step, max(0, moment.step - DEPTH), -1):
            for line in reversed(self._view.script(step).log):
                if step < moment.step or moment.time is None or line.time <= moment.time:
                    yield step, line


def _height(entry: Entry) -> int:
    return len(entry[2]) * LINE + SPACE


def _fitting(canvas: Canvas, lines: Iterator[tuple[int, LogLine]], width: float, room: float) -> list[Entry]:
    entries = []
    for step, line in lines:
        entry = step, line, canvas.wrap(line.words, theme.SMALL, width)
        room -= _height(entry)
        if room < 0:
            break
        entries.append(entry)
    return entries
