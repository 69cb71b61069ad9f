"""Challenges as cards with their pictures: those of the last days, and the player's own."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.career import Career
from game.core.words import tr
from game.screens.challenges.entries import Entry
from game.screens.challenges.pictures import Pictures
from game.screens.challenges.region import Region
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.medals import draw_medal
from game.ui.widgets import Action

COLUMNS = 4
ROWS = 3
GAP = 12
FOOT = 52
WORDS = 52  # points under a card's picture


class Foot(NamedTuple):
    words: str
    actions: Sequence[Action] = ()
    when_empty: str = ""


class CardGrid(Region):
    def __init__(
        self,
        entries: Sequence[Entry],
        career: Career,
        play: Callable[[Entry], object],
        pictures: Pictures,
        foot: Foot,
    ) -> None:
        super().__init__(entries, career, play)
        self._pictures = pictures
        self._foot = foot
        self._top = 0  # the first row on show

    def opening_choice(self) -> Entry | None:
        return next(iter(self.entries), None)

    def choose(self, entry: Entry | None) -> None:
        super().choose(entry)
        if entry:
            row = self.entries.index(entry) // COLUMNS
            self._top = max(row - ROWS + 1, min(self._top, row))

    def step(self, way: Vector2) -> None:
        if self.chosen:
            place = self.entries.index(self.chosen) + round(way.x + way.y * COLUMNS)
            if place >= 0:
                self.choose(self.entries[min(place, len(self.entries) - 1)])

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._last_top))

    @property
    def _last_top(self) -> int:
        return math.ceil(len(self.entries) / COLUMNS) - ROWS

    def draw(self, canvas: Canvas, area: FRect) -> None:
        grid = area.move_to(height=area.height - FOOT)
        self._draw_foot(canvas, area.move_to(height=theme.BUTTON_HEIGHT, bottom=area.bottom))
        if not self.entries:
            canvas.box(grid, theme.PANEL, 16)
            words = FRect(grid.centerx - 240, grid.centery - 24, 480, 0)
            canvas.paragraph(self._foot.when_empty, words, colour=theme.QUIET, align=0.5)
        across = (grid.width + GAP) / COLUMNS
        down = (grid.height + GAP) / ROWS
        for place, entry in enumerate(self.entries[self._top * COLUMNS : (self._top + ROWS) * COLUMNS]):
            row, column = divmod(place, COLUMNS)
            card = FRect(grid.left + column * across, grid.top + row * down, across - GAP, down - GAP)
            self._draw_card(canvas, card, entry)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        left = foot.left
        if self._foot.actions:
            left = widgets.button_row(canvas, foot.midleft, self._foot.actions, align=0).right + 16
        right = foot.right
        if self._last_top > 0:
            up = partial(self.scroll, -ROWS) if self._top else None
            down = partial(self.scroll, ROWS) if self._top < self._last_top else None
            turns = [
                Action(tr("Previous page"), up, icon="up", repeat="rapid"),
                Action(tr("Next page"), down, icon="down", repeat="rapid"),
            ]
            right = widgets.button_row(canvas, foot.midright, turns).left - 16
        canvas.text(self._foot.words, (left, foot.centery), theme.SMALL, theme.QUIET, room=right - left)

    def _draw_card(self, canvas: Canvas, card: FRect, entry: Entry) -> None:
        canvas.box(card, theme.RAISED if canvas.is_hovered(card) else theme.PANEL)
        self._pictures.draw(canvas, card.move_to(height=card.height - WORDS), entry)
        canvas.round_off(card, theme.GROUND)
        if medal := self.medal_of(entry):
            draw_medal(canvas, medal, (card.right - 22, card.top + 22), 32)
        left = card.left + 12
        room = card.width - 24
        canvas.text(entry.name, (left, card.bottom - 35), theme.LABEL, room=room)
        ink = theme.DANGER if entry.fault else theme.QUIET
        canvas.text(entry.fault or entry.caption, (left, card.bottom - 16), theme.FINE, ink, room=room)
        if entry is self.chosen:
            canvas.frame(card, theme.ACCENT, width=2)
        self.offer(canvas, card, entry, entry.name)
