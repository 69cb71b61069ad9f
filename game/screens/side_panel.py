"""What is at the right of every table: the seats or the title's checklists, and under them the log."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.screens.log import Log
from game.screens.seat_cards import SeatCards
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.layer import Layer
from game.ui.table_view import Checklist, ListsBeside, Look, Moment, SeatsBeside, TableView

HEADING = 32
ENTRY = 20


class SidePanel:
    def __init__(self, story: Story[Any], look: Look, view: TableView) -> None:
        self._view = view
        self._seats = SeatCards(story, look, view) if isinstance(view, SeatsBeside) else None
        self._lists = view if isinstance(view, ListsBeside) else None
        self._layer = Layer(heeds_pointer=False)
        self.log = Log(story, look, view)
        self.narrowest = 312 if self._seats else 276

    def draw(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        top = area.top
        if self._seats:
            top = self._seats.draw(canvas, area, moment, self._view.active_seat(moment))
        elif self._lists:
            lists = self._lists.checklists(moment)
            rect = area.move_to(height=sum(_height(one) + theme.GRID for one in lists))
            self._layer.draw(canvas, rect, lists, partial(_draw_lists, canvas, rect, list(lists)))
            top = rect.bottom
        self.log.draw(canvas, FRect(area.left, top, area.width, area.bottom - top), moment)


def _height(checklist: Checklist) -> float:
    return HEADING + ENTRY * len(checklist.entries) + 6


def _draw_lists(canvas: Canvas, area: FRect, lists: list[Checklist]) -> None:
    top = area.top
    for checklist in lists:
        canvas.box(FRect(area.left, top, area.width, _height(checklist)), theme.PANEL)
        row = FRect(area.left + 14, top + 6, area.width - 28, HEADING - 6)
        note = canvas.text(checklist.note, row.midright, theme.FINE, theme.QUIET, align=1)
        canvas.text(
            checklist.heading, row.midleft, theme.SMALL_STRONG, theme.QUIET, room=row.width - note - 6
        )
        canvas.add(Spot(checklist.heading, row, tip=checklist.tip))
        for entry in checklist.entries:
            row = FRect(row.left, row.bottom, row.width, ENTRY)
            ink, box = theme.GOOD if entry.is_done else theme.TEXT, (row.left + 6, row.centery)
            if entry.is_done:
                canvas.icon("tick", box, 17, ink)
            else:
                canvas.ring(box, 5, theme.QUIET)
            room = row.width - 24 - canvas.text(entry.value, row.midright, theme.SMALL_STRONG, ink, align=1)
            canvas.text(entry.words, (row.left + 19, row.centery), theme.FINE, ink, room=room)
            canvas.add(Spot(entry.words, row, tip=entry.tip))
        top += _height(checklist) + theme.GRID
