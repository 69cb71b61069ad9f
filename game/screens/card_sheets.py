"""A title's open cards, to be read at any time."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.words import tr
from game.screens import places
from game.screens.dialog import Dialog
from game.screens.frame import Frame
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.table_view import Moment, Sheet
from game.ui.widgets import Action

FEWEST_COLUMNS = 4
CARD_HEIGHT = 150


class CardSheets(Dialog):
    def __init__(self, shell: Shell, sheets: Sequence[Sheet], first: int) -> None:
        super().__init__(shell)
        self._sheets, self._open = sheets, first

    def draw(self, canvas: Canvas) -> None:
        rows = max(len(sheet.rows) for sheet in self._sheets)
        inside = widgets.dialog(canvas, (1220, 108 + rows * (CARD_HEIGHT + 38)))
        tabs = [(index, sheet.name, "") for index, sheet in enumerate(self._sheets)]
        strip = FRect(inside.topleft, (240 * len(tabs), 44))
        if len(tabs) > 1:
            widgets.choice(canvas, strip, "sheet", tabs, self._open, partial(setattr, self, "_open"))
        else:
            canvas.text(self._sheets[0].name, strip.midleft, theme.HEADING)
        close = Action(tr("Close"), self.shell.app.pop, primary=True, is_default=True)
        widgets.button_row(canvas, (inside.right, strip.centery), [close])
        columns = max(len(cards) for sheet in self._sheets for _, cards in sheet.rows)
        pitch = (inside.width + 12) / max(FEWEST_COLUMNS, columns)
        for row, (heading, cards) in enumerate(self._sheets[self._open].rows):
            top = strip.bottom + 8 + row * (CARD_HEIGHT + 38)
            canvas.text(heading, (inside.left, top + 20), theme.LABEL, theme.QUIET)
            for column, card in enumerate(cards):
                draw_card(
                    canvas, FRect(inside.left + column * pitch, top + 38, pitch - 12, CARD_HEIGHT), card
                )


def reading_actions(shell: Shell, frame: Frame, moment: Moment) -> list[Action]:
    """The buttons for what can be read at any time."""

    def open_sheets() -> None:
        seat = frame.view.active_seat(moment) if frame.story.seat is None else frame.story.seat
        sheets = frame.view.sheets(moment)
        shell.app.push(CardSheets(shell, sheets, (seat or 0) % len(sheets)))

    rules = Action(tr("Rules"), partial(shell.go, places.Rules(frame.story.title)))
    cards = Action(tr("Cards"), open_sheets, tr("What every card does."))
    return [cards, rules] if frame.view.has_sheets else [rules]
