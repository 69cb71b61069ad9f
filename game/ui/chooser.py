"""A small menu over the table, for the last word on a move: how to pay, or which reward."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.placement import clear_rect
from game.ui.table_view import Picture

ROW = 32
PICTURE = 22
MOST_ROWS = 12


class Option(NamedTuple):
    words: str
    pictures: Sequence[Picture] = ()
    tip: str = ""
    is_hinted: bool = False


def draw_chooser(
    canvas: Canvas,
    beside: FRect,
    inside: FRect,
    options: Sequence[Option],
    choose: Callable[[int], object],
    focused: int | None = None,
) -> None:
    """It opens under the thing that it is about or, where that would cover a lit target, as near as it can."""
    columns = -(-len(options) // MOST_ROWS)
    rows = -(-len(options) // columns)
    indent = 12 + PICTURE * max(len(option.pictures) for option in options)
    width = indent + max(canvas.measure(option.words, theme.SMALL) for option in options) + 16
    width = min(width, (inside.width - 20) / columns)
    panel = FRect(0, 0, columns * width + 8, rows * ROW + 8).move_to(
        midtop=(beside.centerx, beside.bottom + 8)
    )
    if panel.bottom > inside.bottom:
        panel.bottom = beside.top - 8
    panel.clamp_ip(inside.inflate(-8, -8))
    if panel.collidelist(canvas.pieces) >= 0:
        panel = clear_rect(
            panel.size, Vector2(beside.center), inside.inflate(-8, -8), [beside, *canvas.pieces]
        )
    canvas.box(panel, theme.GROUND, 10, outline=theme.ACCENT)
    for index, option in enumerate(options):
        key = f"choice {index + 1}"
        row = FRect(
            panel.left + 4 + width * (index // rows), panel.top + 4 + ROW * (index % rows), width, ROW
        )
        if canvas.is_hovered(row):
            canvas.box(row, theme.LINE, 7)
        if index == focused:
            canvas.frame(row.inflate(-4, -4), theme.WHITE, 6, 2)
            canvas.attention.pointer = Vector2(row.midright) - (12, 0)  # for its tip
        for place, picture in enumerate(option.pictures):
            canvas.sprite(picture(canvas.px(PICTURE)), (row.left + 6 + PICTURE * (place + 0.5), row.centery))
        ink = theme.GOOD if option.is_hinted else theme.TEXT
        canvas.text(option.words, (row.left + indent, row.centery), theme.SMALL, ink, room=width - indent - 4)
        canvas.add(Spot(key, row, partial(choose, index), tip=option.tip))
