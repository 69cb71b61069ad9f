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
MOST_ROWS = 3  # on a page


class CardSheets(Dialog):
    def __init__(self, shell: Shell, sheets: Sequence[Sheet], first: int) -> None:
        super().__init__(shell)
        self._sheets = sheets
        self._open = first
        self._page = 0

    def draw(self, canvas: Canvas) -> None:
        rows = min(MOST_ROWS, max(len(sheet.rows) for sheet in self._sheets))
        inside = widgets.dialog(canvas, (1220, 108 + rows * (CARD_HEIGHT + 38)))
        strip = FRect(inside.topleft, (min(240 * len(self._sheets), inside.width - 196), 44))
        self._draw_head(canvas, inside, strip)

        columns = max(len(cards) for sheet in self._sheets for _, cards in sheet.rows)
        pitch = (inside.width + 12) / max(FEWEST_COLUMNS, columns)
        shown = self._sheets[self._open].rows[self._page * MOST_ROWS :][:MOST_ROWS]
        for row, (heading, cards) in enumerate(shown):
            top = strip.bottom + 8 + row * (CARD_HEIGHT + 38)
            canvas.text(heading, (inside.left, top + 20), theme.LABEL, theme.QUIET)
            for column, card in enumerate(cards):
                draw_card(
                    canvas, FRect(inside.left + column * pitch, top + 38, pitch - 12, CARD_HEIGHT), card
                )

    def _draw_head(self, canvas: Canvas, inside: FRect, strip: FRect) -> None:
        tabs = [(index, sheet.name, "") for index, sheet in enumerate(self._sheets)]
        if len(tabs) > 1:
            widgets.choice(canvas, strip, "sheet", tabs, self._open, partial(self._turn_to, page=0))
        else:
            canvas.text(self._sheets[0].name, strip.midleft, theme.HEADING)

        actions = [Action(tr("Close"), self.shell.app.pop, primary=True, is_default=True)]
        pages = -(-len(self._sheets[self._open].rows) // MOST_ROWS)
        if pages > 1:
            back = partial(self._turn_to, self._open, self._page - 1) if self._page else None
            on = partial(self._turn_to, self._open, self._page + 1) if self._page + 1 < pages else None
            actions[:0] = [
                Action(tr("Page before"), back, icon="left"),
                Action(tr("Next page"), on, icon="right"),
            ]
        widgets.button_row(canvas, (inside.right, strip.centery), actions)

    def _turn_to(self, sheet: int, page: int) -> None:
        self._open = sheet
        self._page = page


def reading_actions(shell: Shell, frame: Frame, moment: Moment) -> list[Action]:
    """The buttons for what can be read at any time."""

    def open_sheets() -> None:
        seat = frame.view.active_seat(moment) if frame.story.seat is None else frame.story.seat
        sheets = frame.view.sheets(moment)
        shell.app.push(CardSheets(shell, sheets, (seat or 0) % len(sheets)))

    rules = Action(tr("Rules"), partial(shell.go, places.Rules(frame.story.title)))
    cards = Action(tr("Cards"), open_sheets, tr("What every card does."))
    return [cards, rules] if frame.view.has_sheets else [rules]
