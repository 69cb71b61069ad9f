"""The TableView of Duell der Mächte."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.steps import Move
from game.core.story import Story, only_person
from game.core.words import figure, tr, tr_count
from game.titles.duell.content import Content
from game.titles.duell.events import Cleared
from game.titles.duell.moves import Bid
from game.titles.duell.state import FACE_DOWN, Score, State
from game.titles.duell.view import animation, art, hover, layout
from game.titles.duell.view.painter import Painter, is_by_heart
from game.titles.duell.view.timeline import DuellTimeline
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.layer import Layer
from game.ui.table_view import Moment, Script, SeatCard, Sheet, Stat
from game.ui.timeline import Timelines

LAST_CARDS = 3


class CardsView:
    size = layout.SIZE
    has_sheets = False

    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self._timelines = Timelines(story, DuellTimeline)
        self._still, *self._lanes = (Layer(heeds_pointer=False) for _ in range(1 + len(story.setup.seats)))

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state, clips = self._timelines.scene(moment)
        painter, time, holder = (
            Painter(canvas, camera, self.story, state),
            moment.time or 0.0,
            self.story.seat,
        )
        hidden = [thing for clip in clips for thing in animation.in_flight(clip)]
        won = [
            player.won[:-1] if any(animation.is_arriving(clip, time, seat) for clip in clips) else player.won
            for seat, player in enumerate(state.players)
        ]
        returning = [
            clip.before.players[holder].bid
            for clip in clips
            if isinstance(clip.event, Cleared) and holder is not None and holder in clip.event.returned
        ]

        def paint() -> None:
            painter.cloth()
            for seat, cards in enumerate(won):
                player, area = state.players[seat], painter.rect(painter.layout.lanes[seat]).inflate(4, 4)
                lane = player.rebels, player.has_droid, cards, camera.framing, painter.shows_hand_of(seat)
                self._lanes[seat].draw(canvas, area, lane, partial(painter.lane, seat, cards))
            painter.middle(hidden)
            if holder is not None:
                painter.hand(holder, without=next(iter(returning), None))

        shown = state, won, hidden, holder, returning, camera.framing, painter.is_by_heart
        self._still.draw(canvas, camera.viewport, shown, paint)
        for clip in clips:
            animation.draw(painter, clip, time, holder)
        pointer = canvas.attention.pointer
        if explain and pointer is not None and canvas.is_hovered(camera.viewport):
            canvas.tip = hover.tip_at(painter, camera.to_world(pointer))

    def draw_ahead(self, canvas: Canvas, camera: Camera) -> Iterator[object]:
        """Every card, at the size in which it travels."""
        painter = Painter(canvas, camera, self.story, self.story.state_after(0))
        for seat in range(len(self.story.names)):
            for stake in (FACE_DOWN, *layout.STAKES):
                yield painter.large(painter.stake_face(seat, stake))
        for card in dict.fromkeys(painter.content.deck()):
            yield painter.large(art.villain_face(painter.content, card))

    def draw_intent(self, canvas: Canvas, camera: Camera, seat: int, move: Move) -> None:
        """One's own bid, while it waits for those before it. At a shared screen it lies face down."""
        if isinstance(move, Bid):
            painter = Painter(canvas, camera, self.story, self.story.state_after(len(self.story)))
            stake = move.card if seat == only_person(self.story.setup) else FACE_DOWN
            painter.card(painter.stake_face(seat, stake), painter.layout.bids[seat])

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        return 0

    def subtitle(self, moment: Moment) -> str:
        return tr("Round {number}", number=self._timelines.scene(moment)[0].round)

    def warning(self, moment: Moment) -> str:
        state, _ = self._timelines.scene(moment)
        if state.ending or len(state.deck) > (0 if is_by_heart(self.story) else LAST_CARDS):
            return ""
        return (
            tr_count("{count} card left in the deck", "{count} cards left in the deck", len(state.deck))
            if state.deck
            else tr("Last card")
        )

    def active_seat(self, moment: Moment) -> int | None:
        return (
            self.story.state_after(moment.step).to_move
            if moment.time is None
            else self.story.step(moment.step).seat
        )

    def has_secrets(self, moment: Moment) -> bool:
        """What a droid turns up lies open, and a last bidder has nobody to hide from."""
        state = self.story.state_after(moment.step)
        return not state.droids and len(state.bidders) > 1

    def seat_card(self, moment: Moment, seat: int, *, details: bool) -> SeatCard:
        state, _ = self._timelines.scene(moment)
        player = state.players[seat]
        score = Score.of(self.story.setup.content, player.won)
        stats = [
            Stat(
                figure(sum(score)),
                tr_count("point", "points", abs(sum(score))),
                tr("Villains and sets, less the Vader cards."),
            ),
            Stat(
                str(len(player.rebels)),
                tr_count("rebel", "rebels", len(player.rebels)),
                tr("Rebel cards in hand. Each can win one more villain."),
            ),
        ]
        parts = [
            Stat(str(score.villains), tr("Villains"), tr("The values of the villains won.")),
            Stat(f"+{score.sets}", tr("Sets"), tr("The bonuses for two, three or four of one villain.")),
            Stat(figure(score.vaders), tr("Vader"), tr("What the Vader cards cost.")),
        ]
        return SeatCard(stats, progress=parts)

    def sheets(self, moment: Moment) -> list[Sheet]:
        return []
