"""Where our recommended game departs from the written one, with a switch for each ruling."""

from collections.abc import MutableMapping
from functools import partial

from pygame import FRect

from game.core.title import HOUSE, AnyTitle
from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import look_of
from game.ui.widgets import Action

WIDTH = 820
ROW = 104


def style_of(title: AnyTitle, options: MutableMapping[str, str]) -> str:
    """The value of `house` that the rulings amount to, or nothing for a mix."""
    if all(options[one.key] == one.as_written for one in title.rulings):
        return "off"
    return "on" if all(options[one.key] == one.recommended for one in title.rulings) else ""


def draw_styles(canvas: Canvas, rect: FRect, title: AnyTitle, options: MutableMapping[str, str]) -> None:
    def choose(style: str) -> None:
        options[HOUSE.key] = style
        options.update(
            {one.key: one.recommended if style == "on" else one.as_written or "" for one in title.rulings}
        )

    styles = [
        ("on", tr("Recommended"), tr("With the house rules that made the better game between bots.")),
        ("off", tr("As written"), tr("Only what the written rules leave open is filled in.")),
    ]
    widgets.choice(canvas, rect, HOUSE.key, styles, style_of(title, options), choose)


class Rulings(Dialog):
    def __init__(self, shell: Shell, title: AnyTitle, options: MutableMapping[str, str]) -> None:
        super().__init__(shell)
        self._title = title
        self._options = options

    def draw(self, canvas: Canvas) -> None:
        rulings = self._title.rulings
        inside = widgets.dialog(canvas, (WIDTH, 164 + ROW * len(rulings)))
        canvas.text(tr("House rules"), (inside.left, inside.top + 18), theme.HEADING)
        draw_styles(canvas, FRect(inside.right - 340, inside.top, 340, 40), self._title, self._options)
        for place, ruling in enumerate(rulings):
            row = FRect(inside.left, inside.top + 56 + place * ROW, inside.width, 36)
            label = look_of(self._title).label("option", ruling.key)
            is_on = self._options[ruling.key] == "on"
            widgets.switch(canvas, row, label.words, "", is_on, partial(self._switch, ruling.key))
            canvas.paragraph(
                label.tip, FRect(row.left, row.bottom, row.width - 64, 0), theme.SMALL, theme.QUIET
            )
        done = Action(tr("Done"), self.shell.app.pop, primary=True, is_default=True)
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), [done])

    def _switch(self, key: str, is_on: bool) -> None:
        self._options[key] = "on" if is_on else "off"
        self._options[HOUSE.key] = style_of(self._title, self._options) or "on"
