"""A card at the foot of the side panel, where it hides nothing of the table or the bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme, widgets
from game.ui.canvas import LINE_SPACING, Canvas, Spot
from game.ui.widgets import Action

STYLE = theme.Type(15)


class Note(NamedTuple):
    heading: str
    words: str
    foot: str = ""
    actions: Sequence[Action] = ()
    ink: theme.Colour = theme.GOOD

    def height(self, canvas: Canvas, side: FRect) -> float:
        lines = canvas.wrap(self.words, STYLE, side.width - 32)
        return (108 if self.actions else 60) + len(lines) * STYLE.size * LINE_SPACING

    def draw_under(self, canvas: Canvas, side: FRect, draw_rest: Callable[[FRect], None]) -> None:
        """The rest of the side panel gets the room that is left."""
        draw_rest(side.move_to(height=side.height - self.height(canvas, side) - theme.GRID))
        self.draw(canvas, side)

    def draw(self, canvas: Canvas, side: FRect) -> None:
        width = side.width - 32
        card = side.move_to(height=self.height(canvas, side), bottom=side.bottom).inflate(-4, -4)
        canvas.box(card, theme.mix(theme.GROUND, self.ink, 0.1), outline=self.ink)
        canvas.add(Spot("note", card))
        canvas.text(self.heading, (side.left + 16, card.top + 24), theme.STRONG, self.ink, room=width)
        canvas.paragraph(self.words, FRect(side.left + 16, card.top + 42, width, 0), STYLE)
        if self.actions:
            canvas.text(self.foot, (side.left + 16, card.bottom - 28), theme.FINE, theme.QUIET)
            widgets.button_row(canvas, (side.right - 12, card.bottom - 28), self.actions, key="note ")
