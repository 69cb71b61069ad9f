"""Cards with a picture and a text, for any title."""

from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.table_view import Card

PICTURE = 44  # points


class CardStyle(NamedTuple):
    fill: theme.Colour = theme.RAISED
    outline: theme.Colour | None = None


def draw_card(canvas: Canvas, rect: FRect, card: Card, style: CardStyle | None = None) -> None:
    style = style or CardStyle(outline=theme.ACCENT if card.lit else None)
    canvas.box(rect, style.fill, outline=style.outline)
    canvas.sprite(
        card.picture(canvas.px(PICTURE)), (rect.left + 12 + PICTURE / 2, rect.top + 10 + PICTURE / 2)
    )
    left = rect.left + PICTURE + 22
    canvas.text(card.name, (left, rect.top + 22), theme.LABEL, room=rect.right - left - 6)
    canvas.text(
        card.kind,
        (left, rect.top + 42),
        theme.FINE,
        theme.ACCENT if card.lit else theme.QUIET,
        room=rect.right - left - 6,
    )
    canvas.paragraph(card.text, FRect(rect.left + 12, rect.top + 62, rect.width - 24, 0), theme.SMALL)
