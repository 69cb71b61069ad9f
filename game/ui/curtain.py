"""What hides a table with secrets while the mouse passes from one person to another."""

from collections.abc import Callable

from pygame import FRect

from game.core.words import tr
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import Picture
from game.ui.widgets import Action

SIZE = (420, 236)


def draw_curtain(canvas: Canvas, table: FRect, name: str, emblem: Picture, lift: Callable[[], None]) -> None:
    """The table beneath is drawn as an onlooker sees it, so nothing has to be covered."""
    with canvas.clipped(table):
        canvas.dim()
    canvas.round_off(table, theme.GROUND, 16)
    panel = FRect((0, 0), SIZE).move_to(center=table.center)
    canvas.box(panel, theme.PANEL, 18, outline=theme.LINE)
    canvas.sprite(emblem(canvas.px(56)), (panel.centerx, panel.top + 52))
    words = tr("Pass the mouse to {name}", name=name)
    canvas.text(words, (panel.centerx, panel.top + 108), theme.HEADING, align=0.5, room=panel.width - 32)
    canvas.text(
        tr("Everybody else, look away."), (panel.centerx, panel.top + 136), colour=theme.QUIET, align=0.5
    )
    button = FRect(panel.left + 32, panel.bottom - 68, panel.width - 64, 44)
    widgets.button(canvas, button, Action(tr("Show my cards"), lift, primary=True))
