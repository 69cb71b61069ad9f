"""A card for each seat, at the top of the side panel."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from pygame import FRect

from game.core.story import Story
from game.core.words import tr
from game.screens.labels import kind_label
from game.screens.log import LOWEST
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.layer import Layer
from game.ui.portraits import draw_player
from game.ui.table_view import Look, Moment, Row, SeatCard, SeatsBeside, Stat

ROW = 37
PROGRESS = 22


class Shape(NamedTuple):
    head: int
    rows: Literal["list", "strip", "none"]

    def height(self, card: SeatCard) -> int:
        lines = {"list": len(card.rows), "strip": min(1, len(card.rows)), "none": 0}[self.rows]
        return self.head + (PROGRESS if card.progress else 0) + (lines * ROW + 8 if lines else 0)


def _shape_for(cards: Sequence[SeatCard], room: float) -> Shape:
    """The roomiest that fits. With many seats a list would leave nothing for the log."""
    shapes = [Shape(88, "list"), Shape(88, "strip")]
    if len(cards) > 2:
        shapes = [] if cards[0].progress else [Shape(56, "list")]
    shapes += [Shape(56, "strip"), Shape(56, "none")]
    fitting = (shape for shape in shapes if sum(shape.height(card) + theme.GRID for card in cards) <= room)
    return next(fitting, shapes[-1])


class SeatCards:
    def __init__(self, story: Story[Any], look: Look, view: SeatsBeside) -> None:
        self._story, self._look, self._view = story, look, view
        self._opened: int | None = None  # the seat whose details the player asked for
        self._remarks: Mapping[int, str] = {}
        self._layers = [Layer() for _ in story.setup.seats]

    def draw(
        self, canvas: Canvas, area: FRect, moment: Moment, active: int | None, remarks: Mapping[int, str]
    ) -> float:
        """Returns where the room that is left begins."""
        self._remarks = remarks
        opened = self._open_seat(active)
        cards = [
            self._view.seat_card(moment, seat, details=seat == opened) for seat in range(len(self._layers))
        ]
        shape = _shape_for(cards, area.height - LOWEST)
        top = area.top
        for seat, (layer, card) in enumerate(zip(self._layers, cards, strict=True)):
            rect = FRect(area.left, top, area.width, shape.height(card))
            if rect.bottom > area.bottom:  # the notes below it need the room
                break
            paint = partial(self._draw_seat, canvas, rect, shape, seat, card, is_active=seat == active)
            layer.draw(canvas, rect.inflate(6, 6), (card, shape, seat == active, remarks.get(seat)), paint)
            top = rect.bottom + theme.GRID
        return top

    def _draw_seat(
        self, canvas: Canvas, rect: FRect, shape: Shape, seat: int, card: SeatCard, *, is_active: bool
    ) -> None:
        head = rect.move_to(height=shape.head)
        canvas.box(rect, theme.PANEL, outline=theme.ACCENT if is_active else None)
        self._draw_head(canvas, head, seat, card)
        _draw_progress(
            canvas, FRect(head.left + 16, head.bottom - 4, head.width - 32, PROGRESS), seat, card.progress
        )
        below = head.bottom + (PROGRESS if card.progress else 0)
        is_strip = shape.rows == "strip"
        for index, row in enumerate(card.rows if shape.rows != "none" else ()):
            width = (rect.width - 16) / (len(card.rows) if is_strip else 1)
            place = (
                (rect.left + 8 + index * width, below) if is_strip else (rect.left + 8, below + index * ROW)
            )
            _draw_row(canvas, FRect(place, (width, ROW)), row, is_brief=is_strip)

    def _open_seat(self, active: int | None) -> int:
        if self._opened is not None:
            return self._opened
        people = [index for index, seat in enumerate(self._story.setup.seats) if seat.is_here]
        return active if active is not None and active in people else (people or [0])[0]

    def _draw_head(self, canvas: Canvas, rect: FRect, seat: int, card: SeatCard) -> None:
        chair, is_roomy = self._story.setup.seats[seat], rect.height > 60
        if len(self._layers) > 1:
            tip = "" if card.rows else tr("Click to see this seat's details.")
            canvas.add(Spot(f"seat {seat + 1}", rect, partial(self._toggle, seat), tip=tip))
        ink = theme.QUIET if card.is_out else theme.TEXT
        draw_player(
            canvas, self._story.title, chair, (rect.left + 30, rect.top + 28), 36, 0.4 if card.is_out else 1
        )
        about = [self._look.label("side", chair.side).words]
        if card.is_out:
            about.append(tr("Out"))
        elif not chair.is_person:
            about.append(kind_label(self._story.title, chair.kind).words)
        if chair.aim_assist and is_roomy:
            about.append(tr("Aim assist"))
        stats = [stat for stat in card.stats if is_roomy or not stat.minor]
        pitch = (rect.width - 28) / len(stats)
        cells = [
            FRect(rect.left + 16 + place * pitch, rect.top + 52, pitch, 30)
            if is_roomy
            else FRect(rect.right - 12 - (len(stats) - place) * 48, rect.top + 6, 48, 44)
            for place in range(len(stats))
        ]
        room = (rect.right - 12 if is_roomy else cells[0].left) - rect.left - 56
        canvas.text(self._story.names[seat], (rect.left + 56, rect.top + 19), theme.STRONG, ink, room=room)
        remark = self._remarks.get(seat)
        below = rect.left + 56, rect.top + 39
        canvas.text(
            remark or " · ".join(about),
            below,
            theme.SMALL,
            theme.DANGER if remark else theme.QUIET,
            room=room,
        )
        for cell, stat in zip(cells, stats, strict=True):
            if is_roomy:
                width = canvas.text(stat.value, cell.midleft, theme.HEADING, ink)
                canvas.text(stat.label, (cell.left + width + 6, cell.centery + 2), theme.SMALL, theme.QUIET)
            else:
                canvas.text(stat.value, (cell.centerx, cell.top + 13), theme.STRONG, ink, align=0.5)
                canvas.text(stat.label, (cell.centerx, cell.top + 33), theme.FINE, theme.QUIET, align=0.5)
            canvas.add(Spot(f"seat {seat + 1} {stat.label}", cell, tip=stat.tip))

    def _toggle(self, seat: int) -> None:
        self._opened = None if self._opened == seat else seat


def _draw_progress(canvas: Canvas, rect: FRect, seat: int, stats: Sequence[Stat]) -> None:
    """Spread evenly over one line."""
    widths = [
        canvas.measure(stat.label, theme.FINE) + 4 + canvas.measure(stat.value, theme.SMALL_STRONG)
        for stat in stats
    ]
    left, space = rect.left, (rect.width - sum(widths)) / max(1, len(stats) - 1)
    for stat, width in zip(stats, widths, strict=True):
        canvas.text(stat.label, (left, rect.centery), theme.FINE, theme.QUIET)
        canvas.text(stat.value, (left + width, rect.centery), theme.SMALL_STRONG, theme.GOOD, align=1)
        canvas.add(
            Spot(f"seat {seat + 1} {stat.label}", FRect(left, rect.top, width, rect.height), tip=stat.tip)
        )
        left += width + space


def _draw_row(canvas: Canvas, rect: FRect, row: Row, *, is_brief: bool) -> None:
    if row.lit or canvas.is_hovered(rect):
        canvas.box(rect.inflate(-1, -1), theme.RAISED, 8)
    canvas.sprite(row.picture(canvas.px(30)), (rect.left + (19 if is_brief else 22), rect.centery))
    if is_brief:
        canvas.text(f"×{row.number}", (rect.left + 36, rect.centery), theme.SMALL_STRONG)
    else:
        canvas.text(
            f"{row.name}  ×{row.number}",
            (rect.left + 48, rect.top + 10),
            theme.SMALL_STRONG,
            room=rect.width - 52,
        )
        canvas.text(
            row.detail, (rect.left + 48, rect.top + 26), theme.FINE, theme.QUIET, room=rect.width - 52
        )
    canvas.add(Spot(row.name, rect, tip=row.tip))
