"""The analysis of a replay, in the side panel's place: who was ahead, the biggest mistakes, and luck."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.bots.analysis import Analysis, Mistake, analyse
from game.bots.job import Job
from game.core.history import History
from game.core.words import tr
from game.screens.frame import Frame
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Moment

GRAPH = 112
BLUNDER = 0.3  # of a clear lead


class AnalysisPanel:
    def __init__(
        self,
        history: History[Any],
        frame: Frame,
        seek: Callable[[float], None],
        show: Callable[[Mistake], None],
    ) -> None:
        self._frame, self._story, self._seek, self._show = frame, frame.story, seek, show
        self.job = Job(partial(analyse, history))
        self.shown: Mistake | None = None

    def draw(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        canvas.box(area, theme.PANEL)
        row = FRect(area.left + 16, area.top + 12, area.width - 32, 24)
        canvas.text(tr("Analysis"), row.midleft, theme.STRONG)
        canvas.text(tr("estimates"), row.midright, theme.SMALL, theme.QUIET, align=1)
        canvas.add(
            Spot("estimates", row, tip=tr("All of this is the hard computer's opinion, and it can be wrong."))
        )
        row = row.move(0, 30)
        if analysis := self.job.result:
            row = self._draw_graph(canvas, row, analysis, moment)
            row = self._draw_luck(canvas, row, analysis, moment) if analysis.attempts else row
            self._draw_mistakes(canvas, row, analysis, area.bottom)
        elif self.job.problem:
            canvas.paragraph(self.job.problem, row, theme.SMALL, theme.DANGER)
        else:
            words = tr("Going through the moves: {percent}%", percent=round(100 * self.job.share))
            canvas.text(words, row.midleft, theme.SMALL, theme.QUIET)
            widgets.progress_bar(canvas, row.move(0, 28), self.job.share)

    def _draw_graph(self, canvas: Canvas, row: FRect, analysis: Analysis, moment: Moment) -> FRect:
        seats, steps = self._story.setup.seats, len(analysis.leads) - 1
        canvas.text(tr("Who was ahead"), row.midleft, theme.SMALL_STRONG, theme.QUIET)
        graph = FRect(row.left, row.bottom, row.width, GRAPH)
        canvas.box(graph, theme.GROUND, 6)
        sides = seats[analysis.seat].side, seats[(analysis.seat + 1) % len(seats)].side
        has_one_rival = self._story.title.side_count(len(seats)) == 2
        colours = (
            self._frame.look.colour(sides[0]),
            self._frame.look.colour(sides[1]) if has_one_rival else theme.QUIET,
        )
        area = canvas.pixel_rect(graph.inflate(-4, -4))
        for x in range(area.width):
            lead = analysis.leads[round(x / max(1, area.width - 1) * steps)]
            height = round(abs(lead) * area.height / 2)
            column = area.left + x, area.centery - height * (lead > 0), 1, max(1, height)
            canvas.surface.fill(theme.mix(colours[lead < 0], theme.GROUND, 0.3), column)
        canvas.sprite(self._frame.look.emblem(sides[0], canvas.px(18)), (graph.left + 14, graph.top + 14))
        if has_one_rival:
            canvas.sprite(
                self._frame.look.emblem(sides[1], canvas.px(18)), (graph.left + 14, graph.bottom - 14)
            )
        for mistake in analysis.mistakes:
            canvas.disc((graph.left + graph.width * mistake.step / steps, graph.centery), 3.5, theme.DANGER)
        now = graph.left + graph.width * moment.step / max(1, steps)
        canvas.box(FRect(now - 1, graph.top, 2, graph.height), theme.TEXT, 0)
        canvas.add(Spot("graph", graph, slide=lambda share: self._seek(round(share * steps)), repeat="rapid"))
        return row.move_to(top=graph.bottom + 8)

    def _draw_luck(self, canvas: Canvas, row: FRect, analysis: Analysis, moment: Moment) -> FRect:
        canvas.text(tr("Skill and luck"), row.midleft, theme.SMALL_STRONG, theme.QUIET)
        tip = tr(
            "Each flick at an enemy is repeated many times. What the aim deserved is skill; the rest is luck."
        )
        canvas.add(Spot("luck", row, tip=tip))
        for seat, chair in enumerate(self._story.setup.seats):
            row = row.move(0, 20)
            own = [one for one in analysis.attempts.values() if one.seat == seat]
            words = tr(
                "{hits} of {attempts} hit; the aim deserved {expected}",
                hits=sum(one.has_hit for one in own),
                attempts=len(own),
                expected=round(sum(one.chance for one in own)),
            )
            canvas.sprite(self._frame.look.emblem(chair.side, canvas.px(15)), (row.left + 7, row.centery))
            canvas.text(words, (row.left + 22, row.centery), theme.SMALL, room=row.width - 22)
        row = row.move(0, 22)
        if attempt := analysis.attempts.get(moment.step):
            percent = round(100 * attempt.chance)
            words = (
                tr("This flick had about {percent}%, and hit.", percent=percent)
                if attempt.has_hit
                else tr("This flick had about {percent}%, and missed.", percent=percent)
            )
            canvas.text(words, row.midleft, theme.SMALL_STRONG, theme.GOOD, room=row.width)
        return row.move(0, 26)

    def _draw_mistakes(self, canvas: Canvas, row: FRect, analysis: Analysis, bottom: float) -> None:
        canvas.text(tr("The biggest mistakes"), row.midleft, theme.SMALL_STRONG, theme.QUIET)
        if not analysis.mistakes:
            canvas.paragraph(tr("The computer finds nothing to complain of."), row.move(0, 26), theme.SMALL)
        top, look = row.bottom + 2, self._frame.look
        for index, mistake in enumerate(analysis.mistakes):
            key, words = (
                f"mistake {index + 1}",
                tr("Better: {reason}", reason=look.say(mistake.better.reason)),
            )
            lines = canvas.wrap(words, theme.FINE, row.width - 4)
            box = FRect(row.left - 6, top, row.width + 12, 29 + 16 * len(lines))
            if box.bottom > bottom - 6:
                return
            is_lit = mistake == self.shown or canvas.is_hovered(box)
            canvas.box(box, theme.LINE if is_lit else theme.RAISED, 8)
            emblem = look.emblem(self._story.setup.seats[mistake.seat].side, canvas.px(15))
            canvas.sprite(emblem, (box.left + 15, box.top + 14))
            canvas.text(
                tr("Move {number}", number=mistake.step), (box.left + 28, box.top + 14), theme.SMALL_STRONG
            )
            size = tr("a blunder") if mistake.loss >= BLUNDER else tr("a slip")
            canvas.text(size, (box.right - 8, box.top + 14), theme.FINE, theme.DANGER, align=1)
            for number, line in enumerate(lines):
                canvas.text(
                    line,
                    (box.left + 8, box.top + 32 + 16 * number),
                    theme.FINE,
                    theme.GOOD if mistake == self.shown else theme.QUIET,
                )
            canvas.add(
                Spot(key, box, partial(self._show, mistake), tip=tr("Show the better move on the table."))
            )
            top = box.bottom + 6
