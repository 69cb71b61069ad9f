"""The end of a match: who won and why, and the score's parts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.steps import Result
from game.core.story import seat_names
from game.core.words import figure, tr
from game.drivers.driver import Driver
from game.screens import places
from game.screens.dialog import Dialog
from game.screens.encore import Encore, best_shot
from game.screens.frame import Frame
from game.screens.labels import headline
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.checklists import draw_checklists
from game.ui.table_view import Checklist, ListsBeside, Moment
from game.ui.widgets import Action

ROW = 36
COLUMN = 108
LABELS = 240
FILM = 480  # points across, for the best shot


class ResultDialog(Dialog):
    def __init__(self, shell: Shell, driver: Driver[Any], frame: Frame, result: Result) -> None:
        super().__init__(shell)
        self._driver = driver
        self._story = story = driver.story
        self._look = frame.look
        self._result = result
        self._lists: Sequence[Checklist] = ()  # against an automa it is they that decide
        if isinstance(frame.view, ListsBeside) and any(seat.is_automa for seat in story.setup.seats):
            self._lists = frame.view.checklists(Moment(len(story)))[:1]
        best = best_shot(frame.view, len(story))
        self.best = Encore(frame.view, *best, shell.app.speaker) if best else None
        if self.best and shell.app.display.is_calm:
            self.best.finish()

    def update(self, seconds: float) -> bool:
        if self.best is None or self.best.is_over:
            return False
        self.best.advance(seconds)
        return True

    def draw(self, canvas: Canvas) -> None:
        shell = self.shell
        story = self._story
        result = self._result
        width = max(600, LABELS + COLUMN * len(story.setup.seats) + 64)
        beside = FILM + 28 if self.best else 0
        whole = widgets.dialog(canvas, (width + beside, 360 + ROW * len(result.parts)))
        inside = whole.move_to(width=whole.width - beside)
        if self.best:
            self._draw_best(canvas, whole.move_to(width=FILM, right=whole.right), self.best)
        draw_checklists(canvas, FRect(inside.right + 44, inside.top + 112, 290, 0), self._lists)
        words = headline(story.title, story.setup, result)
        canvas.text(
            words,
            (inside.centerx, inside.top + 28),
            theme.BANNER if canvas.measure(words, theme.BANNER) <= inside.width - 80 else theme.TITLE,
            theme.ACCENT,
            align=0.5,
            room=inside.width - 80,
        )
        canvas.paragraph(self._look.verdict(result), inside.move(0, 64), colour=theme.QUIET, align=0.5)
        self._draw_scores(canvas, inside.move(0, 112))
        close = Action(tr("Look at the table"), shell.app.pop, icon="close")
        widgets.button(canvas, FRect(whole.right - 20, inside.top - 12, 36, 36), close)
        actions = [
            Action(tr("Rematch"), shell.rematch(story), primary=True, is_default=True),
            Action(tr("Watch replay"), partial(shell.go, places.Viewer(self._driver.recording()))),
            Action(tr("Menu"), partial(shell.go, places.Menu())),
        ]
        pitch = (inside.width + 8) / len(actions)
        for place, action in enumerate(actions):
            widgets.button(
                canvas, FRect(inside.left + place * pitch, inside.bottom - 48, pitch - 8, 48), action
            )

    def _draw_best(self, canvas: Canvas, area: FRect, best: Encore) -> None:
        canvas.text(tr("The best shot"), (area.left, area.top + 12), theme.STRONG)
        film = FRect(area.left, area.top + 36, area.width, area.height - 66)
        best.draw(canvas, film)
        canvas.round_off(film, theme.PANEL)
        canvas.add(Spot("best shot", film, best.rewind, tip=tr("Click to see it again.")))
        name = self._story.names[self._story.step(best.step).seat]
        words = f"{name}  ·  {best.mark.words}"
        canvas.text(words, (area.left, area.bottom - 10), theme.SMALL, theme.QUIET, room=area.width)

    def _draw_scores(self, canvas: Canvas, area: FRect) -> None:
        setup, winners = self._story.setup, self._result.winners
        columns = [area.right - COLUMN * (len(setup.seats) - seat - 0.5) for seat in range(len(setup.seats))]
        for seat, name in enumerate(seat_names(setup)):
            if seat in winners:
                canvas.icon("crown", (columns[seat], area.top + 8), 22, theme.ACCENT)
            canvas.sprite(
                self._look.emblem(setup.seats[seat].side, canvas.px(48)), (columns[seat], area.top + 48)
            )
            canvas.text(name, (columns[seat], area.top + 90), theme.LABEL, align=0.5, room=COLUMN - 8)
        for index, part in enumerate(self._result.parts):
            row = FRect(area.left, area.top + 110 + index * ROW, area.width, ROW)
            if index % 2 == 0:
                canvas.box(row, theme.RAISED, 8)
            label = self._look.label("part", part.key)
            canvas.text(label.words, (row.left + 12, row.centery), room=LABELS - 12)
            canvas.add(Spot(part.key, row, tip=label.tip))
            for seat, value in enumerate(part.values):
                ink = theme.ACCENT if seat in winners else theme.TEXT
                canvas.text(figure(value), (columns[seat], row.centery), theme.STRONG, ink, align=0.5)
