"""The Controls for a bid: click a card, or drag it onto the table."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.steps import Move
from game.core.words import figure, tr
from game.titles.duell.content import is_vader
from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID, State, worth_to
from game.titles.duell.view import hover, layout
from game.titles.duell.view.painter import Painter
from game.titles.duell.view.table import CardsView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Offer, Prompt
from game.ui.hands import top_card
from game.ui.inputs import LEFT, Input, Interrupt, Release
from game.ui.picker import Picker, Target
from game.ui.theme import Colour

# A card under the pointer grows more than it rises, and so covers the place where it lay.
RISE = 6
ENLARGED = 1.12


class Bidding(Picker[State, int]):
    """Its targets are the cards in hand, by their stake."""

    def __init__(self, view: CardsView, camera: Camera, offer: Offer[State]) -> None:
        self._story = view.story
        self._state = offer.observation
        self.lies = layout.hand_lies(self._state.players[offer.seat])
        super().__init__(camera, offer)

    def routes_of(self, move: Move) -> Sequence[tuple[int, ...]]:
        return [(move.card,)] if isinstance(move, Bid) else []

    def target(self, key: int) -> Target:
        lie = self.lies[key].raised(RISE)
        return Target(self.camera.area_of(FRect((0, 0), layout.HELD * ENLARGED).move_to(center=lie.centre)))

    def under(self, at: Vector2) -> Sequence[int]:
        index = top_card(list(self.lies.values()), self.camera.to_world(at))
        return [] if index is None else [list(self.lies)[index]]

    def attempt(self, route: tuple[int, ...]) -> Move:
        return Bid(route[-1])

    def gesture_at(self, route: tuple[int, ...], pressed: Vector2 | None) -> Controls | None:
        return None if pressed is None else Carrying(self, route[0])

    def is_quiet(self, key: int) -> bool:
        return True

    def light(self, canvas: Canvas, key: int, colour: Colour, width: float) -> None:
        painter = self.painter(canvas)
        lie = self.lies[key].raised(RISE)._replace(size=layout.HELD * ENLARGED)
        painter.card(
            painter.stake_face(self.offer.seat, key),
            lie,
            glow=colour if colour == theme.GOOD else theme.ACCENT,
        )

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        if isinstance(move, Bid) and move == self.pointed_move():
            canvas.tip = hover.about_stake(self.painter(canvas), self.offer.seat, move.card)

    def prompt(self) -> Prompt:
        content = self._story.setup.content
        card = self._state.open or -1
        if self.pointed_move() == Bid(DROID):
            detail = tr(
                "{droid} stays out of this bid. You then turn up the next card, and keep it or give it away.",
                droid=content.droid,
            )
        elif len(self._state.bidders) == 1:
            detail = tr("You are the last with rebel cards, so any of them wins.")
        elif is_vader(card):
            detail = tr("The highest bid takes him but keeps its card. Every lower rebel card is lost.")
        else:
            detail = tr("Click a card. The highest wins and is spent; the others come back.")
        points = figure(worth_to(content, self._state.players[self.offer.seat], card), signed=True)
        return Prompt(tr("Bid for {card}: {points} for you", card=content.name(card), points=points), detail)

    def painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self._story, self._state)


class Carrying(Controls):
    """A card is bid when the button is let go over it, or after dragging it up onto the table."""

    def __init__(self, hand: Bidding, stake: int) -> None:
        self._hand = hand
        self._stake = stake

    def handle(self, action: Input) -> bool:
        if action == Interrupt():
            self._hand.cancel()
        if not isinstance(action, Release) or action.button != LEFT:
            return False
        self._hand.cancel()
        if self._stake in self._hand.under(action.at) or self._is_over_table(action.at):
            self._hand.offer.play(Bid(self._stake))
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        hand = self._hand
        pointer = canvas.attention.pointer
        canvas.tip = ""
        if pointer is not None and self._is_over_table(pointer):
            painter = hand.painter(canvas)
            canvas.frame(painter.rect(painter.layout.bids[hand.offer.seat]), theme.ACCENT, 10, 2)
            lie = hand.lies[self._stake]._replace(centre=hand.camera.to_world(pointer), degrees=0)
            painter.card(painter.stake_face(hand.offer.seat, self._stake), lie)

    def _is_over_table(self, at: Vector2) -> bool:
        camera = self._hand.camera
        edge = layout.HAND.y - layout.HELD.y / 2 - 2 * RISE
        return camera.viewport.collidepoint(at) and camera.to_world(at).y < edge
