"""The analysis of a replay, in the side panel's place: who was ahead, the biggest mistakes, and luck."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.bots.analysis import Analysis, Mistake, analyse
from game.bots.job import Job
from game.core.history import History
from game.core.words import tr
from game.screens.frame import Frame
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Moment
from game.ui.widgets import Action

GRAPH = 112
BRIEF = 3  # lines of a reason in the list
BLUNDER = 0.15  # the loss in the chance of winning


class Coaching(NamedTuple):
    """What the viewer does about a mistake."""

    mark: Callable[[Mistake | None], None]  # the better move on the table
    show: Callable[[Mistake], None]
    retry: Callable[[Mistake], None]


class AnalysisPanel:
    def __init__(
        self, history: History[Any], frame: Frame, seek: Callable[[float], None], coaching: Coaching
    ) -> None:
        self._frame = frame
        self._story = frame.story
        self._seek = seek
        self._coaching = coaching
        self.job = Job(partial(analyse, history))
        self.shown: Mistake | None = None

    def draw(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        canvas.box(area, theme.PANEL)
        row = FRect(area.left + 16, area.top + 12, area.width - 32, 24)
        canvas.text(tr("Analysis"), row.midleft, theme.STRONG)
        canvas.text(tr("estimates"), row.midright, theme.SMALL, theme.QUIET, align=1)
        canvas.add(
            Spot("estimates", row, tip=tr("All of this is the computer's opinion, and it can be wrong."))
        )
        row = row.move(0, 30)
        if (analysis := self.job.result) and self.shown:
            row = self._draw_graph(canvas, row, analysis, moment)
            self._draw_lesson(canvas, row.move_to(height=area.bottom - 12 - row.top), self.shown)
        elif analysis:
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
        seats, steps = self._story.setup.seats, len(analysis.chances) - 1
        canvas.text(tr("Chance of winning"), row.midleft, theme.SMALL_STRONG, theme.QUIET)
        width = canvas.text(
            _percent(analysis.chances[moment.step]), row.midright, theme.SMALL_STRONG, align=1
        )
        emblem = self._frame.look.emblem(seats[analysis.seat].side, canvas.px(15))
        canvas.sprite(emblem, (row.right - width - 13, row.centery))
        canvas.add(
            Spot("chance", row, tip=tr("How often such a position was won in games between equal bots."))
        )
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
            lead = 2 * analysis.chances[round(x / max(1, area.width - 1) * steps)] - 1
            height = round(abs(lead) * area.height / 2)
            column = Rect(area.left + x, area.centery - height * (lead > 0), 1, max(1, height))
            canvas.sheet.fill(column, theme.mix(colours[lead < 0], theme.GROUND, 0.3))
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
            words = tr("Better: {reason}", reason=look.say(mistake.better.reason))
            lines = canvas.wrap(words, theme.FINE, row.width - 4)
            if len(lines) > BRIEF:
                lines = (*lines[: BRIEF - 1], f"{lines[BRIEF - 1].rpartition(' ')[0]}…")
            box = FRect(row.left - 6, top, row.width + 12, 29 + 16 * len(lines))
            if box.bottom > bottom - 6:
                return
            canvas.box(box, theme.LINE if canvas.is_hovered(box) else theme.RAISED, 8)
            self._draw_heading(canvas, FRect(box.left + 8, box.top + 2, box.width - 16, 24), mistake)
            for number, line in enumerate(lines):
                canvas.text(line, (box.left + 8, box.top + 32 + 16 * number), theme.FINE, theme.QUIET)
            mark = partial(self._coaching.mark, mistake)
            canvas.add(Spot(f"mistake {index + 1}", box, mark, tip=tr("Show the better move on the table.")))
            top = box.bottom + 6

    def _draw_heading(self, canvas: Canvas, row: FRect, mistake: Mistake) -> None:
        emblem = self._frame.look.emblem(self._story.setup.seats[mistake.seat].side, canvas.px(15))
        canvas.sprite(emblem, (row.left + 7, row.centery))
        canvas.text(
            tr("Move {number}", number=mistake.step), (row.left + 20, row.centery), theme.SMALL_STRONG
        )
        size = tr("a blunder") if mistake.loss >= BLUNDER else tr("a slip")
        canvas.text(size, row.midright, theme.FINE, theme.DANGER, align=1)

    def _draw_lesson(self, canvas: Canvas, area: FRect, mistake: Mistake) -> None:
        self._draw_heading(canvas, area.move_to(height=24), mistake)
        better = tr("Better: {reason}", reason=self._frame.look.say(mistake.better.reason))
        top = area.top + 28
        top += canvas.paragraph(better, area.move_to(top=top), theme.SMALL, theme.GOOD) + 8
        cost = tr(
            "That leaves a chance of {better} to win. The move that was made left {played}.",
            better=_percent(mistake.better_chance),
            played=_percent(mistake.chance),
        )
        top += canvas.paragraph(cost, area.move_to(top=top), theme.SMALL) + 12
        actions = [
            Action(
                tr("Show me"),
                partial(self._coaching.show, mistake),
                tr("Play the better move on the table."),
                primary=True,
                is_default=True,
            ),
            Action(
                tr("Try it"),
                partial(self._coaching.retry, mistake),
                tr("Play on from before that move, as practice."),
            ),
        ]
        widgets.spread_buttons(canvas, FRect(area.left, top, area.width, theme.BUTTON_HEIGHT), actions)
        back = Action(tr("All mistakes"), partial(self._coaching.mark, None))
        widgets.button(canvas, FRect(area.left, top + 44, area.width, theme.BUTTON_HEIGHT), back)


def _percent(chance: float) -> str:
    """Only a result is certain."""
    percent = round(100 * chance)
    return tr("{percent}%", percent=min(99, max(1, percent)) if 0 < chance < 1 else percent)
