"""The Controls for what the droid has found: click the lane of whoever is to get it."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import figure, tr
from game.titles.duell.content import Card, is_vader
from game.titles.duell.moves import Give
from game.titles.duell.rules import costs_the_droid
from game.titles.duell.state import State, worth_to
from game.titles.duell.view import art, layout
from game.titles.duell.view.painter import Painter
from game.titles.duell.view.table import CardsView
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Offer, Prompt
from game.ui.picker import Picker, Target
from game.ui.theme import Colour
from game.ui.widgets import Action


class Giving(Picker[State, int]):
    """Its targets are the seats."""

    def __init__(self, view: CardsView, camera: Camera, offer: Offer[State]) -> None:
        self._story = view.story
        self._state = offer.observation
        self._content = view.story.setup.content
        self._card: Card = self._state.found or -1
        self._layout = layout.Layout(len(self._state.players))
        super().__init__(camera, offer)

    @property
    def is_busy(self) -> bool:
        return self.pointed_move() is not None

    def routes_of(self, move: Move) -> Sequence[tuple[int, ...]]:
        return [(move.to,)] if isinstance(move, Give) else []

    def target(self, key: int) -> Target:
        return Target(self.camera.area_of(self._layout.lanes[key]).inflate(-2, -2))

    def under(self, at: Vector2) -> Sequence[int]:
        return [seat for seat in self.lit() if self.target(seat).area.collidepoint(at)]

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        if isinstance(move, Give):
            pile = layout.pile_of(self._card)
            depth = sum(layout.pile_of(card) == pile for card in self._state.players[move.to].won)
            face = art.villain_face(self._content, self._card)
            painter = Painter(canvas, self.camera, self._story, self._state)
            painter.card(face, self._layout.pile(move.to, pile, depth), glow=colour)

    def prompt(self) -> Prompt:
        droid = self._content.droid
        if isinstance(move := self.pointed_move(), Give):
            detail = self._outcome(move.to)
        elif is_vader(self._card):
            detail = tr(
                "Keep him and {droid} comes back, or click a lane to pass him on and lose {droid}.",
                droid=droid,
            )
        else:
            detail = tr(
                "Keep it and lose {droid}, or click a lane to give it away and get {droid} back.", droid=droid
            )
        return Prompt(tr("{droid} found {card}", droid=droid, card=self._content.name(self._card)), detail)

    def actions(self) -> Sequence[Action]:
        seat = self.offer.seat
        actions = [Action(tr("Keep it"), partial(self.offer.play, Give(seat)), self._outcome(seat))]
        if len(self._state.players) == 2:
            give = partial(self.offer.play, Give(1 - seat))
            actions.insert(0, Action(tr("Give it away"), give, self._outcome(1 - seat), slot=1))
        return actions

    def _outcome(self, to: int) -> str:
        points = figure(worth_to(self._content, self._state.players[to], self._card), signed=True)
        if costs_the_droid(self._card, is_kept=to == self.offer.seat):
            fate = tr("{droid} leaves the game.", droid=self._content.droid)
        else:
            fate = tr("{droid} comes back.", droid=self._content.droid)
        return f"{self._story.names[to]}: {points}. {fate}"
