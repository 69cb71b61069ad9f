"""Lists of things to be done, with a tick for each that is."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Checklist

HEADING = 32
ENTRY = 20


def height_of(checklist: Checklist) -> float:
    return HEADING + ENTRY * len(checklist.entries) + 6


def draw_checklists(canvas: Canvas, area: FRect, lists: Sequence[Checklist]) -> None:
    top = area.top
    for checklist in lists:
        canvas.box(FRect(area.left, top, area.width, height_of(checklist)), theme.PANEL)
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
        top += height_of(checklist) + theme.GRID
