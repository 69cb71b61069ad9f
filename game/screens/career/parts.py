"""What the career's pages are made of."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.core.words import tr
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from game.ui.widgets import Action

GAP = 12
PADDING = 20


def columns(area: FRect, *shares: float) -> list[FRect]:
    room = area.width - GAP * (len(shares) - 1)
    left = area.left
    parts = []
    for share in shares:
        parts.append(FRect(left, area.top, room * share / sum(shares), area.height))
        left = parts[-1].right + GAP
    return parts


def panel(canvas: Canvas, area: FRect, heading: str, note: str = "") -> FRect:
    """Returns the room under its heading."""
    canvas.box(area, theme.PANEL)
    inside = area.inflate(-2 * PADDING, 0)
    width = canvas.text(note, (inside.right, area.top + 25), theme.SMALL, theme.QUIET, align=1)
    canvas.text(heading, (inside.left, area.top + 24), theme.STRONG, room=inside.width - width - 8)
    return FRect(inside.left, area.top + 46, inside.width, area.height - 46 - GAP)


def split_bar(canvas: Canvas, bar: FRect, parts: Sequence[tuple[int, Colour]]) -> None:
    """Each colour in proportion to its count."""
    total = sum(count for count, _ in parts)
    canvas.box(bar, theme.LINE, bar.height / 2)
    left = bar.left
    for count, colour in (part for part in parts if part[0]):
        width = bar.width * count / total
        with canvas.clipped(FRect(left, bar.top, width, bar.height)):
            canvas.box(bar, colour, bar.height / 2)
        left += width


def invite(canvas: Canvas, area: FRect, heading: str, words: str, action: Action) -> None:
    """In place of figures that there are none of yet."""
    middle = area.centerx
    canvas.text(heading, (middle, area.centery - 64), theme.HEADING, align=0.5)
    lines = FRect(middle - 280, area.centery - 36, 560, 0)
    height = canvas.paragraph(words, lines, colour=theme.QUIET, align=0.5)
    widgets.button_row(canvas, (middle, lines.top + height + 40), [action], align=0.5)


def day_words(day: date) -> str:
    return tr("{date:%Y-%m-%d}", date=day)


def dashed(counts: list[int]) -> str:
    return " – ".join(map(str, counts))
