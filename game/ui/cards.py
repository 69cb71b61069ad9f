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


def draw_strip(canvas: Canvas, rect: FRect, card: Card, style: CardStyle | None = None) -> None:
    """A card lying on its side, for a hand whose texts should be read at a glance."""
    style = style or CardStyle()
    canvas.box(rect, style.fill, 10, outline=style.outline)
    canvas.sprite(card.picture(canvas.px(PICTURE)), (rect.left + 8 + PICTURE / 2, rect.centery))
    left = rect.left + PICTURE + 16
    room = rect.right - left - 6
    lines = canvas.wrap(card.text, theme.FINE, room)
    if 24 + 15 * len(lines) > rect.height + 4:  # with a large interface, the tip has to tell the rest
        canvas.paragraph(card.name, FRect(left, rect.top + 4, room, 0), theme.SMALL_STRONG)
        return
    canvas.text(card.name, (left, rect.centery - 17), theme.LABEL, room=room)
    for row, line in enumerate(lines):
        canvas.text(line, (left, rect.centery + 1 + 15 * row), theme.FINE, theme.QUIET)


def draw_back(canvas: Canvas, rect: FRect, colour: theme.Colour, icon: str) -> None:
    """A card face down."""
    canvas.box(rect, colour, 10)
    canvas.box(rect.inflate(-10, -10), theme.mix(colour, theme.BLACK, 0.22), 7)
    canvas.icon(icon, rect.center, min(28, rect.height - 14), theme.mix(colour, theme.WHITE, 0.35))
