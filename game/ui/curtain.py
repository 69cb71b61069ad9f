"""What hides a table with secrets while the mouse passes from one person to another."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import Picture
from game.ui.widgets import Action

SIZE = (420, 236)


class Curtain(NamedTuple):
    heading: str
    detail: str
    button: str


def draw_curtain(
    canvas: Canvas, table: FRect, curtain: Curtain, emblem: Picture | None, lift: Callable[[], None]
) -> None:
    """The table beneath is drawn as an onlooker sees it, so nothing has to be covered."""
    with canvas.clipped(table):
        canvas.dim()
    canvas.round_off(table, theme.GROUND, 16)
    panel = FRect((0, 0), SIZE).move_to(center=table.center)
    canvas.box(panel, theme.PANEL, 18, outline=theme.LINE)
    if emblem:
        canvas.sprite(emblem(canvas.px(56)), (panel.centerx, panel.top + 52))
    else:
        canvas.icon("eye", (panel.centerx, panel.top + 52), 56, theme.ACCENT)
    room = panel.width - 32
    canvas.text(curtain.heading, (panel.centerx, panel.top + 108), theme.HEADING, align=0.5, room=room)
    canvas.text(curtain.detail, (panel.centerx, panel.top + 136), colour=theme.QUIET, align=0.5)
    button = FRect(panel.left + 32, panel.bottom - 68, panel.width - 64, 44)
    widgets.button(canvas, button, Action(curtain.button, lift, primary=True, is_default=True))
