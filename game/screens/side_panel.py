"""What is at the right of every table: the seats or the title's checklists, and under them the log."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.screens.log import Log
from game.screens.seat_cards import SeatCards
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.checklists import draw_checklists, height_of
from game.ui.layer import Layer
from game.ui.table_view import ListsBeside, Look, Moment, SeatsBeside, TableView


class SidePanel:
    def __init__(self, story: Story[Any], look: Look, view: TableView) -> None:
        self._view = view
        self._seats = SeatCards(story, look, view) if isinstance(view, SeatsBeside) else None
        self._lists = view if isinstance(view, ListsBeside) else None
        self._layer = Layer(heeds_pointer=False)
        self.log = Log(story, look, view)
        self.remarks: dict[int, str] = {}  # by seat, such as that its player is missing
        self.narrowest = 312 if self._seats else 276

    def draw(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        top = area.top if self.log.is_large else self._draw_above(canvas, area, moment)
        self.log.draw(canvas, FRect(area.left, top, area.width, area.bottom - top), moment)

    def _draw_above(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        """Returns where the room that is left begins."""
        if self._seats:
            return self._seats.draw(canvas, area, moment, self._view.active_seat(moment), self.remarks)
        lists = self._lists.checklists(moment) if self._lists else ()
        rect = area.move_to(height=sum(height_of(one) + theme.GRID for one in lists))
        self._layer.draw(canvas, rect, lists, partial(draw_checklists, canvas, rect, lists))
        return rect.bottom
