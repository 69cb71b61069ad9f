"""The end of a match: who won and why, and the score's parts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.steps import Result
from game.core.story import seat_names
from game.core.words import figure, tr
from game.drivers.driver import Driver
from game.screens import places, series_board
from game.screens.dialog import Dialog
from game.screens.encore import Encore, best_shot
from game.screens.frame import Frame
from game.screens.labels import feat_words, headline, series_headline
from game.screens.scorekeeper import Scorekeeper
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.checklists import draw_checklists
from game.ui.portraits import draw_player
from game.ui.table_view import Checklist, ListsBeside, Moment
from game.ui.widgets import Action

ROW = 36
COLUMN = 108
LABELS = 240
REMARK = 30
TALLEST = 712
FILM = 480  # points across, for the best shot


class ResultDialog(Dialog):
    def __init__(
        self, shell: Shell, driver: Driver[Any], frame: Frame, result: Result, scorekeeper: Scorekeeper
    ) -> None:
        super().__init__(shell)
        self._driver = driver
        self._story = story = driver.story
        self._look = frame.look
        self._result = result
        self._scorekeeper = scorekeeper
        self._series = story.setup.series.after(result) if story.setup.series else None
        self._shown_for = 0.0
        self._lists: Sequence[Checklist] = ()  # against an automa it is they that decide
        if isinstance(frame.view, ListsBeside) and any(seat.is_automa for seat in story.setup.seats):
            self._lists = frame.view.checklists(Moment(len(story)))[:1]
        best = best_shot(frame.view, len(story))
        self.best = Encore(frame.view, *best, shell.app.speaker) if best else None
        if self.best and shell.app.display.is_calm:
            self.best.finish()

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        if self.best is None or self.best.is_over:
            return self._confetti is not None
        self.best.advance(seconds)
        return True

    @property
    def _confetti(self) -> theme.Colour | None:
        """Its colour, while it falls for a person who has won a series."""
        series = self._series
        is_falling = self._shown_for < series_board.CONFETTI_TIME and not self.shell.app.display.is_calm
        if not (is_falling and series and series.is_over and series.leader is not None):
            return None
        seats = self._story.setup.seats
        side = seats[series.leader].side
        return self._look.colour(side) if any(one.is_here and one.side == side for one in seats) else None

    def draw(self, canvas: Canvas) -> None:
        shell = self.shell
        story = self._story
        result = self._result
        width = max(600, LABELS + COLUMN * len(story.setup.seats) + 64)
        beside = FILM + 28 if self.best else 0
        series = self._series
        remark = self._remark()
        below = (series_board.HEIGHT + 8 if series else 0) + (REMARK if remark else 0)
        # A long score sheet closes up, so that the window has room for what is below it.
        pitch = min(ROW, (TALLEST - 360 - below) / max(1, len(result.parts)))
        whole = widgets.dialog(canvas, (width + beside, 360 + pitch * len(result.parts) + below))
        inside = whole.move_to(width=whole.width - beside)
        if self.best:
            self._draw_best(canvas, whole.move_to(width=FILM, right=whole.right), self.best)
        draw_checklists(canvas, FRect(inside.right + 44, inside.top + 112, 290, 0), self._lists)
        words = headline(story.title, story.setup, result)
        if series and series.is_over:
            words = series_headline(story.setup, result)
        canvas.text(
            words,
            (inside.centerx, inside.top + 28),
            theme.BANNER if canvas.measure(words, theme.BANNER) <= inside.width - 80 else theme.TITLE,
            theme.ACCENT,
            align=0.5,
            room=inside.width - 80,
        )
        canvas.paragraph(self._look.verdict(result), inside.move(0, 64), colour=theme.QUIET, align=0.5)
        self._draw_scores(canvas, inside.move(0, 112), pitch)
        top = inside.bottom - 58 - below
        if remark:
            ink = theme.GOOD if self._scorekeeper.new_best else theme.QUIET
            canvas.text(remark, (inside.centerx, top + 14), theme.LABEL, ink, align=0.5, room=inside.width)
            top += REMARK
        if series:
            board = FRect(inside.left, top + 6, inside.width, series_board.HEIGHT)
            series_board.draw_series(canvas, board, self._look, story.setup, series)
        close = Action(tr("Look at the table"), shell.app.pop, icon="close")
        widgets.button(canvas, FRect(whole.right - 20, inside.top - 12, 36, 36), close)
        actions = [
            self._onward(),
            Action(tr("Watch replay"), partial(shell.go, places.Viewer(self._driver.recording()))),
            Action(tr("Menu"), partial(shell.go, places.Menu())),
        ]
        widgets.spread_buttons(canvas, inside.move_to(height=48, bottom=inside.bottom), actions)
        if colour := self._confetti:
            series_board.draw_confetti(canvas, colour, self._shown_for)

    def _onward(self) -> Action:
        if path := self._scorekeeper.next_game:
            tip = tr("Or later: it waits under Continue.")
            return Action(
                tr("Next game"), partial(self.shell.resume, path), tip, primary=True, is_default=True
            )
        return Action(tr("Rematch"), self.shell.rematch(self._story), primary=True, is_default=True)

    def _remark(self) -> str:
        """A first match has nothing to beat. A preset is played for its score alone, so that is always named."""
        title = self._story.title
        keeper = self._scorekeeper
        is_preset = title.preset_for(self._story.setup.options) is not None
        if keeper.new_best and (keeper.best or is_preset):
            return tr("A new best: {feat}", feat=feat_words(title, keeper.new_best, is_preset=is_preset))
        if keeper.best and is_preset:
            return tr("Your best: {feat}", feat=feat_words(title, keeper.best, is_preset=True))
        return ""

    def _draw_best(self, canvas: Canvas, area: FRect, best: Encore) -> None:
        canvas.text(tr("The best shot"), (area.left, area.top + 12), theme.STRONG)
        film = FRect(area.left, area.top + 36, area.width, area.height - 66)
        best.draw(canvas, film)
        canvas.round_off(film, theme.PANEL)
        canvas.add(Spot("best shot", film, best.rewind, tip=tr("Click to see it again.")))
        name = self._story.names[self._story.step(best.step).seat]
        words = f"{name}  ·  {best.mark.words}"
        canvas.text(words, (area.left, area.bottom - 10), theme.SMALL, theme.QUIET, room=area.width)

    def _draw_scores(self, canvas: Canvas, area: FRect, pitch: float) -> None:
        setup, winners = self._story.setup, self._result.winners
        columns = [area.right - COLUMN * (len(setup.seats) - seat - 0.5) for seat in range(len(setup.seats))]
        for seat, name in enumerate(seat_names(setup)):
            if seat in winners:
                canvas.icon("crown", (columns[seat], area.top + 8), 22, theme.ACCENT)
            draw_player(canvas, self._story.title, setup.seats[seat], (columns[seat], area.top + 48), 48)
            canvas.text(name, (columns[seat], area.top + 90), theme.LABEL, align=0.5, room=COLUMN - 8)
        for index, part in enumerate(self._result.parts):
            row = FRect(area.left, area.top + 110 + index * pitch, area.width, pitch)
            if index % 2 == 0:
                canvas.box(row, theme.RAISED, 8)
            label = self._look.label("part", part.key)
            canvas.text(label.words, (row.left + 12, row.centery), room=LABELS - 12)
            canvas.add(Spot(part.key, row, tip=label.tip))
            for seat, value in enumerate(part.values):
                ink = theme.ACCENT if seat in winners else theme.TEXT
                canvas.text(figure(value), (columns[seat], row.centery), theme.STRONG, ink, align=0.5)
