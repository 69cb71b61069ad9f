"""The Controls for what the droid has found: click the lane of whoever is to get it."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import figure, tr
from game.titles.duell.content import Card, Content, is_vader
from game.titles.duell.moves import Give
from game.titles.duell.rules import costs_the_droid
from game.titles.duell.state import State, worth_to
from game.titles.duell.view import art, layout
from game.titles.duell.view.painter import Painter
from game.titles.duell.view.table import CardsView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.inputs import LEFT, Input, Motion, Press
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action


class Giving:
    is_dragging = False

    def __init__(self, view: CardsView, camera: Camera, offer: Offer) -> None:
        self._view, self._camera, self._offer = view, camera, offer
        self._state: State = offer.observation
        self._content: Content = view.story.setup.content
        self._card: Card = self._state.found or -1
        self._layout = layout.Layout(len(self._state.players))
        self._hovered: int | None = None

    def handle(self, action: Input) -> bool:
        if isinstance(action, Motion):
            self._hovered = self._lane_at(action.at)
        if (
            isinstance(action, Press)
            and action.button == LEFT
            and (seat := self._lane_at(action.at)) is not None
        ):
            self._offer.play(Give(seat))
            return True
        return False

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter, pile = (
            Painter(canvas, self._camera, self._view.story, self._state),
            layout.pile_of(self._card),
        )
        self._hovered = self._lane_at(canvas.attention.pointer)
        with canvas.clipped(self._camera.viewport):
            for seat, lane in enumerate(self._layout.lanes):
                colour = (
                    theme.WHITE
                    if seat == self._hovered
                    else theme.GOOD
                    if hint == Give(seat)
                    else theme.ACCENT
                )
                canvas.frame(painter.rect(lane).inflate(-2, -2), colour, 9, 3 if hint == Give(seat) else 1.6)
                if seat == self._hovered:
                    depth = sum(layout.pile_of(card) == pile for card in self._state.players[seat].won)
                    painter.card(
                        art.villain_face(self._content, self._card),
                        self._layout.pile(seat, pile, depth),
                        glow=theme.WHITE,
                    )
                    canvas.tip = ""

    def prompt(self) -> Prompt:
        droid = self._content.droid
        words = tr("{droid} found {card}", droid=droid, card=self._content.name(self._card))
        if self._hovered is not None:
            return Prompt(words, self._outcome(self._hovered))
        if is_vader(self._card):
            return Prompt(
                words,
                tr(
                    "Keep him and {droid} comes back, or click a lane to pass him on and lose {droid}.",
                    droid=droid,
                ),
            )
        return Prompt(
            words,
            tr(
                "Keep it and lose {droid}, or click a lane to give it away and get {droid} back.", droid=droid
            ),
        )

    def actions(self) -> Sequence[Action]:
        seat, play = self._offer.seat, self._offer.play
        others = [other for other in range(len(self._state.players)) if other != seat]
        actions = [Action(tr("Keep it"), partial(play, Give(seat)), self._outcome(seat))]
        if len(others) == 1:
            give = partial(play, Give(others[0]))
            actions.insert(0, Action(tr("Give it away"), give, self._outcome(others[0]), slot=1))
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        return None

    def _outcome(self, to: int) -> str:
        points = figure(worth_to(self._content, self._state.players[to], self._card), signed=True)
        is_lost = costs_the_droid(self._card, is_kept=to == self._offer.seat)
        fate = (
            tr("{droid} leaves the game.", droid=self._content.droid)
            if is_lost
            else tr("{droid} comes back.", droid=self._content.droid)
        )
        return f"{self._view.story.names[to]}: {points}. {fate}"

    def _lane_at(self, at: Vector2 | None) -> int | None:
        if at is None or not self._camera.viewport.collidepoint(at):
            return None
        place = self._camera.to_world(at)
        return next((seat for seat, lane in enumerate(self._layout.lanes) if lane.collidepoint(place)), None)
