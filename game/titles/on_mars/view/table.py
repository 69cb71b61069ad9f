"""The TableView of On Mars."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from pygame import FRect

from game.core.story import Story
from game.core.words import tr
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import State
from game.titles.on_mars.view import animation, hover, lists, player_board, shared_board
from game.titles.on_mars.view.layout import layout_of
from game.titles.on_mars.view.painter import Painter, Part
from game.titles.on_mars.view.plans import SIZE
from game.titles.on_mars.view.sheets import sheets
from game.titles.on_mars.view.things import Thing
from game.titles.on_mars.view.timeline import MarsTimeline
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place, Spot
from game.ui.layer import Layer
from game.ui.phrasebook import countdown
from game.ui.table_view import Checklist, Moment, Script, Sheet
from game.ui.timeline import Timelines

MARKED_STEPS = 12  # how far back the last turn's moves are looked for


class MarsView:
    size = SIZE
    has_sheets = True

    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self._content = story.setup.content
        self._timelines = Timelines(story, MarsTimeline)
        boards = (player_board.parts(seat, story) for seat in range(2))
        self._parts = [(part, Layer(heeds_pointer=False)) for part in chain(shared_board.PARTS, *boards)]
        self.shows_scores = False

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state, clips = self._timelines.scene(moment)
        painter, time = Painter(canvas, camera, self.story.setup, state), moment.time or 0.0
        flights = [
            (flight, clip.share(time)) for clip in clips for flight in animation.flights(painter, clip)
        ]
        away = {flight.lands_as for flight, _ in flights if flight.lands_as}
        if any(isinstance(clip.event, ev.Drew) for clip in clips):
            away |= {Thing("solo-card", seat=seat) for seat in range(2)}
        painter.away = away
        self._draw_still(painter, self.active_seat(moment))
        if moment.time is None:
            for seat, thing in self._last_turn(moment.step):
                painter.light(thing, painter.colour(seat), 1)
        for flight, share in flights:
            animation.fly(painter, flight, share)
        speeches = [clip for clip in clips if isinstance(clip.event, ev.Said)]
        for clip in (clip for clip in clips if clip not in speeches[:-1]):
            animation.flourish(painter, clip, clip.share(time))
        self._offer_scores(painter)
        pointer = canvas.attention.pointer
        if explain and not self.shows_scores and pointer is not None and canvas.is_hovered(camera.viewport):
            for thing in painter.layout.under(camera.to_world(pointer))[:1]:
                if thing.sort != "score":
                    hover.explain(painter, thing, self.story.names)

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        return 0

    def subtitle(self, moment: Moment) -> str:
        state = self._timelines.scene(moment)[0]
        return tr("Round {number}", number=state.round) if state.round else tr("Setting up")

    def warning(self, moment: Moment) -> str:
        state = self._timelines.scene(moment)[0]
        limit = self._content.round_limit
        return "" if state.ending else countdown(min(state.last_round or limit, limit) - state.round + 1)

    def active_seat(self, moment: Moment) -> int | None:
        if moment.time is not None:
            return self.story.step(moment.step).seat
        return self.story.state_after(moment.step).to_move

    def has_secrets(self, moment: Moment) -> bool:
        """Private goals matter at the start and in one's own turn, but not for the small choices in between."""
        state = self.story.state_after(moment.step)
        seat = state.to_move
        is_own_turn = state.turn.is_open and state.turn.seat == seat
        return seat is not None and bool(state.players[seat].goals) and (is_own_turn or not state.round)

    def checklists(self, moment: Moment) -> list[Checklist]:
        state = self._timelines.scene(moment)[0]
        goals = [lists.solo_goals(self.story.setup, state)] if state.automa else []
        return [*goals, lists.missions(self._content, state)]

    def sheets(self, moment: Moment) -> list[Sheet]:
        return sheets(self._content, self._timelines.scene(moment)[0])

    def places_of(self, things: Sequence[Any], moment: Moment) -> list[Place]:
        layout = layout_of(self.story.setup, self._timelines.scene(moment)[0])
        return [layout[thing].center for thing in things if thing in layout]

    def _draw_still(self, painter: Painter, active: int | None) -> None:
        """Each part is drawn again only when something in it has changed."""
        for part, layer in self._parts:
            landing = {thing for thing in painter.away if thing.sort in part.sorts}
            if rect := painter.rect(part.area(painter.layout)).clip(painter.camera.viewport):
                shown = painter.camera.framing, painter.layout.plan.large, part.shows(painter.state), landing
                layer.draw(painter.canvas, rect, shown, partial(_paint, painter, part, rect))
        if active is not None:
            painter.frame(painter.layout.board(active), painter.colour(active), 12)

    def _last_turn(self, step: int) -> Iterator[tuple[int, Thing]]:
        for timeline in self._timelines.last_turn(step, MARKED_STEPS):
            for event in timeline.step.events:
                match event:
                    case ev.Built(seat, at=at) | ev.Upgraded(seat, at=at) | ev.Moved(seat, path=[*_, at]):
                        yield seat, Thing("hex", at)

    def _offer_scores(self, painter: Painter) -> None:
        canvas, toggle = painter.canvas, partial(setattr, self, "shows_scores", not self.shows_scores)
        for seat in range(2):
            rect = painter.rect(painter.layout[Thing("score", seat=seat)]).clip(painter.camera.viewport)
            if rect:
                tip = tr("The score, if the game ended now. Click for its parts.")
                canvas.add(Spot(f"score {seat + 1}", rect, toggle, tip=tip))
        if self.shows_scores:
            canvas.on_top = partial(self._draw_scores, painter)
            canvas.add(
                Spot("score sheet", painter.rect(lists.SCORE_SHEET).clip(painter.camera.viewport), toggle)
            )

    def _draw_scores(self, painter: Painter) -> None:
        with painter.canvas.clipped(painter.camera.viewport):
            lists.draw_scores(painter)


def _paint(painter: Painter, part: Part, rect: FRect) -> None:
    with painter.canvas.clipped(rect):
        painter.ground()
        part.paint(painter)
