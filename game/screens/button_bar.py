"""The buttons under a table. Each has a place of its own, which it keeps while others come and go."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Action

PADDING = 16  # points round a label, at least


def draw_buttons(
    canvas: Canvas, bar: FRect, tools: Sequence[Action], actions: Sequence[Action], width: float
) -> float:
    """`tools` are always there, and `actions` stand in their slots left of them. Returns where the buttons begin."""
    left = widgets.button_row(canvas, bar.midright, tools).left
    first = FRect(0, 0, width, theme.BUTTON_HEIGHT).move_to(midright=(left - 2 * theme.GRID, bar.centery))
    if len({action.slot for action in actions}) < len(actions):
        raise ValueError(f"two of {[action.label for action in actions]} share a slot")
    for action in actions:
        rect = first.move(-action.slot * (width + theme.GRID), 0)
        if dial := action.dial:
            canvas.text(action.label, (rect.centerx, rect.top + 3), theme.SMALL_STRONG, align=0.5)
            track = FRect(rect.left + 8, rect.top + 12, rect.width - 16, 30)
            widgets.slider(canvas, track, dial.key, dial.share, dial.slide, action.tip, dial.notch)
        else:
            fits = canvas.measure(action.label, theme.LABEL) <= width - PADDING
            widgets.button(canvas, rect, action, style=theme.LABEL if fits else theme.Type(13, "Semibold"))
        left = min(left, rect.left)
    return left
