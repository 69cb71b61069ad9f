"""The Controls for a bid: click a card, or drag it onto the table."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.steps import Move
from game.core.words import figure, tr
from game.titles.duell.content import Content, is_vader
from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID, State, worth_to
from game.titles.duell.view import hover, layout
from game.titles.duell.view.painter import Painter
from game.titles.duell.view.table import CardsView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.hands import top_card
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action

# A card under the pointer grows more than it rises, and so covers the place where it lay.
RISE, ENLARGED = 6, 1.12


class Bidding:
    """A card is bid when the button is let go over it, or after dragging it up onto the table."""

    def __init__(self, view: CardsView, camera: Camera, offer: Offer) -> None:
        self._view, self._camera, self._offer = view, camera, offer
        self._state: State = offer.observation
        self._content: Content = view.story.setup.content
        self._lies = layout.hand_lies(self._state.players[offer.seat])
        self._held: int | None = None
        self._hovered: int | None = None

    @property
    def is_dragging(self) -> bool:
        return self._held is not None

    def handle(self, action: Input) -> bool:
        if isinstance(action, Motion):
            self._hovered = self._stake_at(action.at) if self._held is None else self._held
        match action:
            case Press(at, button) if button == LEFT and self._stake_at(at) is not None:
                self._held = self._stake_at(at)
            case Release(at, button) if button == LEFT and self._held is not None:
                stake, self._held = self._held, None
                if self._stake_at(at) == stake or self._is_over_table(at):
                    self._offer.play(Bid(stake))
            case Press() | Interrupt() | Key("escape") if self._held is not None:
                self._held = None
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter, pointer, seat = (
            Painter(canvas, self._camera, self._view.story, self._state),
            canvas.attention.pointer,
            self._offer.seat,
        )
        self._hovered = self._stake_at(pointer) if self._held is None else self._held
        carried = self._held if pointer is not None and self._is_over_table(pointer) else None
        with canvas.clipped(self._camera.viewport):
            for stake, glow in (
                (hint.card if isinstance(hint, Bid) else None, theme.GOOD),
                (self._hovered, theme.ACCENT),
            ):
                if stake is not None:
                    lie = self._lies[stake].raised(RISE)._replace(size=layout.HELD * ENLARGED)
                    painter.card(painter.stake_face(seat, stake), lie, glow=glow)
            if carried is not None and pointer is not None:
                canvas.frame(painter.rect(painter.layout.bids[seat]), theme.ACCENT, 10, 2)
                lie = self._lies[carried]._replace(centre=self._camera.to_world(pointer), degrees=0)
                painter.card(painter.stake_face(seat, carried), lie)
            elif self._hovered is not None:
                canvas.tip = hover.about_stake(painter, seat, self._hovered)

    def prompt(self) -> Prompt:
        card, player = self._state.open or -1, self._state.players[self._offer.seat]
        name, droid = self._content.name(card), self._content.droid
        if self._hovered == DROID:
            detail = tr(
                "{droid} stays out of this bid. You then turn up the next card, and keep it or give it away.",
                droid=droid,
            )
        elif len(self._state.bidders) == 1:
            detail = tr("You are the last with rebel cards, so any of them wins.")
        elif is_vader(card):
            detail = tr("The highest bid takes him but keeps its card. Every lower rebel card is lost.")
        else:
            detail = tr("Click a card. The highest wins and is spent; the others come back.")
        points = figure(worth_to(self._content, player, card), signed=True)
        return Prompt(tr("Bid for {card}: {points} for you", card=name, points=points), detail)

    def actions(self) -> Sequence[Action]:
        return ()

    def overlooked(self, move: Move) -> Loss | None:
        return None

    def _stake_at(self, at: Vector2 | None) -> int | None:
        if at is None or not self._camera.viewport.collidepoint(at):
            return None
        stakes, place = list(self._lies), self._camera.to_world(at)
        index = top_card(list(self._lies.values()), place)
        return None if index is None else stakes[index]

    def _is_over_table(self, at: Vector2) -> bool:
        return (
            self._camera.viewport.collidepoint(at)
            and self._camera.to_world(at).y < layout.HAND.y - layout.HELD.y / 2 - 2 * RISE
        )
