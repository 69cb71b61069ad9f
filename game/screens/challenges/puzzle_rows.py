"""The puzzles: a row for each title, with a numbered stone for each puzzle."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.career import Career
from game.core.collection import chapters_of, stock_words
from game.core.title import AnyTitle
from game.core.words import tr
from game.screens.challenges.entries import Entry, chapter_entries
from game.screens.challenges.region import Region
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.medals import draw_medal
from game.ui.table_view import look_of

GAP = 10
COVER = 236
STONE = 42
IN_A_LINE = 12


class PuzzleRows(Region):
    def __init__(self, titles: Sequence[AnyTitle], career: Career, play: Callable[[Entry], object]) -> None:
        self._rows = [
            (title, [one for chapter in chapters_of(title.id) for one in chapter_entries(title.id, chapter)])
            for title in titles
        ]
        super().__init__([entry for _, entries in self._rows for entry in entries], career, play)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        pitch = (area.height + GAP) / len(self._rows)
        for place, (title, entries) in enumerate(self._rows):
            row = FRect(area.left, area.top + place * pitch, area.width, pitch - GAP)
            self._draw_row(canvas, row, title, entries)

    def _draw_row(self, canvas: Canvas, row: FRect, title: AnyTitle, entries: Sequence[Entry]) -> None:
        look = look_of(title)
        canvas.box(row, theme.PANEL, 16)
        cover = canvas.pixel_rect(row.move_to(width=COVER))
        canvas.sheet.cover(cover, look.cover(cover.size))
        canvas.round_off(row, theme.GROUND, 16)
        inside = FRect(row.left + COVER + 24, row.top + 48, row.width - COVER - 48, row.height - 56)
        canvas.text(look.name(), (inside.left, row.top + 28), theme.HEADING)
        solved = sum(self.medal_of(entry) is not None for entry in entries)
        tally = tr("{number} of {all} solved", number=solved, all=len(entries))
        canvas.text(tally, (inside.right, row.top + 30), theme.SMALL, theme.QUIET, align=1)
        unsolved = next((entry for entry in entries if not self.medal_of(entry)), None)
        lines = max(1, math.ceil(len(entries) / IN_A_LINE))
        columns = math.ceil(len(entries) / lines)
        pitch = (inside.width - STONE) / max(7, columns - 1)
        for place, entry in enumerate(entries):
            line, column = divmod(place, columns)
            stone = FRect(inside.left + column * pitch, 0, STONE, STONE)
            stone.centery = inside.top + inside.height * (line + 0.5) / lines
            if column:
                ink = theme.QUIET if self.medal_of(entries[place - 1]) else theme.LINE
                canvas.line((stone.right - pitch + 5, stone.centery), (stone.left - 5, stone.centery), ink, 2)
            self._draw_stone(canvas, stone, entry, place + 1, is_next=entry is unsolved)
            is_hovered = canvas.is_hovered(stone)
            self.offer(
                canvas, stone, entry, stock_words(title.id, entry.key).words.name if is_hovered else ""
            )

    def _draw_stone(self, canvas: Canvas, stone: FRect, entry: Entry, number: int, *, is_next: bool) -> None:
        if medal := self.medal_of(entry):
            draw_medal(canvas, medal, stone.center, STONE - 2)
        else:
            canvas.disc(stone.center, STONE / 2 - 2, theme.ACCENT if is_next else theme.LINE)
            ink = theme.GROUND if is_next else theme.TEXT
            canvas.text(str(number), stone.center, theme.STRONG, ink, align=0.5)
        if entry is self.chosen:
            canvas.ring(stone.center, STONE / 2 + 3, theme.WHITE, 2.5)
        elif canvas.is_hovered(stone):
            canvas.ring(stone.center, STONE / 2 + 3, theme.QUIET, 1.5)
