"""Head to head: how named people have done against each other."""

from functools import partial

from pygame import FRect

from game.core.records import Records, Rivalry
from game.core.words import tr, tr_count
from game.screens import places
from game.screens.career.parts import invite, split_bar
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.table_view import look_of
from game.ui.widgets import Action

ROWS = 4
ROW = 126


class PeoplePage:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._top = 0

    def draw(self, canvas: Canvas, area: FRect, records: Records) -> None:
        rivalries = sorted(records.rivalries.values(), key=lambda one: (-one.outcomes.total(), one.names))
        if not rivalries:
            canvas.box(area, theme.PANEL)
            words = tr(
                "Give the people at this screen their names in the settings, and seat two of them in any game. "
                "Every match that they finish is counted here."
            )
            settings = Action(tr("Settings"), partial(self._shell.go, places.Settings()), primary=True)
            invite(canvas, area, tr("Who is the best in the house?"), words, settings)
            return
        end = min(self._top + ROWS, len(rivalries))
        for row, rivalry in enumerate(rivalries[self._top : end]):
            _draw_rivalry(canvas, FRect(area.left, area.top + row * ROW, area.width, ROW - 8), rivalry)
        if len(rivalries) > ROWS:
            turn = partial(setattr, self, "_top")
            back = partial(turn, self._top - ROWS) if self._top else None
            onward = partial(turn, end) if end < len(rivalries) else None
            turns = [
                Action(tr("Previous page"), back, icon="left", repeat="rapid"),
                Action(tr("Next page"), onward, icon="right", repeat="rapid"),
            ]
            used = widgets.button_row(canvas, (area.right, area.bottom - 22), turns)
            words = tr("{first} to {last} of {all}", first=self._top + 1, last=end, all=len(rivalries))
            canvas.text(words, (used.left - 16, used.centery), theme.SMALL, theme.QUIET, align=1)


def _draw_rivalry(canvas: Canvas, card: FRect, rivalry: Rivalry) -> None:
    canvas.box(card, theme.PANEL)
    outcomes = rivalry.outcomes
    wins = outcomes["won"], outcomes["lost"]
    inks = theme.ACCENT, theme.GOOD
    middle = card.top + 36
    for side, outwards in enumerate((-1, 1)):
        canvas.text(
            str(wins[side]), (card.centerx + outwards * 24, middle), theme.BANNER, inks[side], align=1 - side
        )
        x = card.centerx + outwards * 124
        width = canvas.text(rivalry.names[side], (x, middle), theme.HEADING, align=1 - side, room=380)
        if wins[side] > wins[1 - side]:
            canvas.icon("crown", (x + outwards * (width + 22), middle), 22, inks[side])
    canvas.text("–", (card.centerx, middle), theme.TITLE, theme.QUIET, align=0.5)
    bar = FRect(card.left + 24, card.top + 70, card.width - 48, 8)
    split_bar(canvas, bar, [(wins[0], inks[0]), (outcomes["drawn"], theme.QUIET), (wins[1], inks[1])])
    parts = [
        f"{look_of(title).name()}  {counts['won']} – {counts['lost']}"
        for title in TITLES.values()
        if (counts := rivalry.by_title.get(title.id))
    ]
    if outcomes["drawn"]:
        parts.append(tr_count("{count} draw", "{count} draws", outcomes["drawn"]))
    words = "    ·    ".join(parts)
    canvas.text(words, (card.centerx, card.top + 98), theme.SMALL, theme.QUIET, align=0.5, room=bar.width)
