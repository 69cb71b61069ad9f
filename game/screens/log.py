"""The log: what has happened, in words, with the newest at the bottom. It scrolls back to the first move."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import dropwhile, islice, takewhile
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.core.words import tr
from game.screens.log_rows import LogRows, Position, Row
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key, Notches, Wheel
from game.ui.layer import Layer
from game.ui.table_view import LogLine, Look, Moment, TableView
from game.ui.widgets import Action

LINE = 18
SPACE = 5  # between two entries
HEAD = 35
LOWEST = 64  # below which there is no room for a line
ROWS_A_NOTCH = 2
FAINT = theme.mix(theme.QUIET, theme.PANEL, 0.4)
LARGER = "l"  # the key

Entry = tuple[Row, tuple[str, ...]]  # with its words as they wrap


class Log:
    def __init__(self, story: Story[Any], look: Look, view: TableView) -> None:
        self._story = story
        self._look = look
        self._rows = LogRows(story, view)
        self.jump: Callable[[Moment], None] | None = None  # where a click on a line leads
        self.is_large = False
        self.pointed: LogLine | None = None  # by the pointer or the focus, in the last frame
        self._bottom: Position | None = None  # while it is scrolled back
        self.shown: list[Row] = []  # of the past
        self._moment = Moment(0)
        self._rect = FRect()
        self._notches = Notches()
        self._layer = Layer()

    def handle(self, action: Input) -> bool:
        page = max(1, len(self.shown) - 1)
        match action:
            case Wheel(at) if self._rect.collidepoint(at):
                self._scroll(ROWS_A_NOTCH * self._notches.whole(action))
            case Key("page up"):
                self._scroll(page)
            case Key("page down"):
                self._scroll(-page)
            case Key("home") if not self.jump:
                self._bottom = 0, 0
            case Key("end") if not self.jump:
                self._bottom = None
            case Key(name) if name == LARGER:
                self._resize()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, rect: FRect, moment: Moment) -> None:
        if moment.step < self._moment.step or (self.jump and moment != self._moment):
            self._bottom = None
        self._moment = moment
        self._rect = rect
        if rect.height < LOWEST:
            return
        entries = self._entries(canvas, rect.width - 50, rect.height - HEAD - SPACE)
        areas = []
        top = rect.top + HEAD
        for entry in entries:
            areas.append(FRect(rect.left + 8, top, rect.width - 20, _height(entry)))
            top = areas[-1].bottom
        for (row, _), area in zip(entries, areas, strict=True):
            if canvas.is_hovered(area) or canvas.attention.focused == _key(row):
                self.pointed = row.line
        shown = entries, len(self.shown), moment.step, self._bottom, self.is_large
        self._layer.draw(canvas, rect, shown, partial(self._paint, canvas, entries, areas))

    def _entries(self, canvas: Canvas, width: float, room: float) -> list[Entry]:
        """From the top. A replay also shows a little of what is to come."""
        moment = self._moment

        def fitting(rows: Iterable[Row], room: float) -> list[Entry]:
            entries = []
            for row in rows:
                entry = row, canvas.wrap(row.line.words, theme.SMALL, width)
                room -= _height(entry)
                if room < 0:
                    break
                entries.append(entry)
            return entries

        coming = []
        if self.jump and self._bottom is None:
            ahead = self._rows.after((moment.step, -1))
            coming = fitting(dropwhile(lambda row: row.has_happened(moment), ahead), room / 3)
        room -= sum(map(_height, coming))
        earlier = self._rows.back_from(self._bottom or (moment.step, sys.maxsize))
        past = fitting((row for row in earlier if row.has_happened(moment)), room)[::-1]
        if self._bottom:
            past += fitting(self._later(self._bottom), room - sum(map(_height, past)))
            self._bottom = past[-1][0].position if past and any(self._later(past[-1][0].position)) else None
        self.shown = [row for row, _ in past]
        return past + coming

    def _later(self, position: Position) -> Iterable[Row]:
        return takewhile(lambda row: row.has_happened(self._moment), self._rows.after(position))

    def _scroll(self, back: int) -> None:
        if not self.shown or not back:
            return
        bottom = self._bottom or self.shown[-1].position
        rows = (
            islice(self._rows.back_from(bottom), back + 1) if back > 0 else islice(self._later(bottom), -back)
        )
        self._bottom = [bottom, *(row.position for row in rows)][-1]

    def _resize(self) -> None:
        self.is_large = not self.is_large

    def _paint(self, canvas: Canvas, entries: list[Entry], areas: list[FRect]) -> None:
        rect = self._rect
        canvas.box(rect, theme.PANEL)
        canvas.text(tr("What happened"), (rect.left + 16, rect.top + 20), theme.SMALL_STRONG, theme.QUIET)
        label, icon = (tr("Smaller log"), "down") if self.is_large else (tr("Larger log"), "up")
        tip = tr("L does this too. The wheel, Page Up and Page Down scroll it.")
        resize = Action(label, self._resize, tip, icon=icon, repeat="steady")
        widgets.button(canvas, FRect(rect.right - 38, rect.top + 6, 30, 26), resize, "log size")
        for entry, area in zip(entries, areas, strict=True):
            self._paint_entry(canvas, entry, area)
        if self.shown and (self._bottom or self.shown[0].position > (0, 0)):
            steps = self._moment.step + 1
            first = self.shown[0].position[0] / steps
            last = (self.shown[-1].position[0] + 1) / steps
            widgets.scroll_bar(
                canvas, FRect(rect.right - 8, rect.top + HEAD, 4, rect.height - HEAD - 10), first, last
            )

    def _paint_entry(self, canvas: Canvas, entry: Entry, area: FRect) -> None:
        row, pieces = entry
        step = row.position[0]
        is_past = row.has_happened(self._moment)
        if row.is_heading:
            ink = theme.ACCENT if is_past else FAINT
            canvas.text(row.line.words, (area.left + 8, area.top + 13), theme.FINE, ink, room=area.width - 8)
            return
        if canvas.is_hovered(area) and (self.jump or row.line.places):
            canvas.box(area, theme.RAISED, 6)
        if self.jump:
            canvas.add(Spot(_key(row), area, partial(self.jump, Moment(step, row.line.time))))
        elif self.is_large:
            canvas.add(Spot(_key(row), area, is_focusable=True))
        seats = self._story.setup.seats
        if row.line.seat is not None and row.line.seat < len(seats):
            emblem = self._look.emblem(seats[row.line.seat].side, canvas.px(13))
            canvas.sprite(emblem, (area.left + 14, area.top + 11), 1.0 if is_past else 0.4)
        ink = theme.TEXT if step == self._moment.step else theme.QUIET
        for number, words in enumerate(pieces):
            canvas.text(
                words, (area.left + 28, area.top + 11 + number * LINE), theme.SMALL, ink if is_past else FAINT
            )


def _key(row: Row) -> str:
    return "log {} {}".format(*row.position)


def _height(entry: Entry) -> int:
    row, pieces = entry
    return (1 if row.is_heading else len(pieces)) * LINE + SPACE
