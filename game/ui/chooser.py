"""A small menu over the table, for the last word on a move: how to pay, or which reward."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Picture

ROW = 32
PICTURE = 22
MOST_ROWS = 12


class Option(NamedTuple):
    words: str
    pictures: Sequence[Picture] = ()
    tip: str = ""


def draw_chooser(
    canvas: Canvas,
    beside: FRect,
    inside: FRect,
    options: Sequence[Option],
    choose: Callable[[int], object],
    hinted: int | None = None,
) -> None:
    """It opens under the thing that it is about, or over it where there is no room."""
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
    canvas.box(panel, theme.GROUND, 10, outline=theme.ACCENT)
    for index, option in enumerate(options):
        key = f"choice {index + 1}"
        row = FRect(
            panel.left + 4 + width * (index // rows), panel.top + 4 + ROW * (index % rows), width, ROW
        )
        if canvas.is_hovered(row):
            canvas.box(row, theme.LINE, 7)
        for place, picture in enumerate(option.pictures):
            canvas.sprite(picture(canvas.px(PICTURE)), (row.left + 6 + PICTURE * (place + 0.5), row.centery))
        ink = theme.GOOD if index == hinted else theme.TEXT
        canvas.text(option.words, (row.left + indent, row.centery), theme.SMALL, ink, room=width - indent - 4)
        canvas.add(Spot(key, row, partial(choose, index), tip=option.tip))
