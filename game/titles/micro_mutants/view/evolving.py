"""Spending supplies: click a lit base, then one of its cards. It lies over whatever else the turn is about."""

from functools import partial

from pygame import FRect, Vector2

from game.core.words import tr, tr_count
from game.titles.micro_mutants.choices import price
from game.titles.micro_mutants.moves import Evolve
from game.titles.micro_mutants.state import Base
from game.titles.micro_mutants.view.cards import evolution_card
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter, bugs_at
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Spot
from game.ui.cards import CardStyle, draw_card
from game.ui.inputs import LEFT, Input, Key, Press
from game.ui.table_view import Offer
from game.ui.widgets import Action
from physics.pieces import distance_to

CARD = (216, 124)


class Evolving(Mode):
    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        self._moves = [move for move in offer.moves if isinstance(move, Evolve)]
        self._bases = [
            self.state.bases[number] for number in dict.fromkeys(move.base for move in self._moves)
        ]
        self.opened: list[Base] = []  # the bases whose cards are on show

    def handle(self, action: Input) -> bool:
        if self.opened and (isinstance(action, Press) or action == Key("escape")):
            self.opened = []
            return True
        if not (
            isinstance(action, Press)
            and action.button == LEFT
            and self.camera.viewport.collidepoint(action.at)
        ):
            return False
        place = self.camera.to_world(action.at)
        if not self.state.is_expert or bugs_at(self.mat, self.state, place):
            return False
        for base in self.state.bases_of(self.offer.seat):
            if base.wing and distance_to(self.mat.footprint(base), *place) <= 0:
                if base in self._bases:
                    self.opened = [base]
                elif reason := self.offer.refusal(Evolve(base.id, int(base.cards == (0,)))):
                    self.offer.complain(reason)
                return True
        return False

    def draw(self, painter: Painter) -> None:
        with painter.canvas.clipped(self.camera.viewport):
            for base in self._bases:
                painter.halo(self.mat.footprint(base), theme.GOOD)
        trays = [self._tray(painter, base) for base in self.opened]
        if len(trays) == 2 and trays[0].inflate(0, 16).colliderect(
            trays[1]
        ):  # in a corner they are side by side
            upper, lower = sorted(trays, key=lambda tray: tray.top)
            lower.topleft = upper.left, upper.bottom + 12
            shift = min(0.0, self.camera.viewport.bottom - 8 - lower.bottom)
            upper.move_ip(0, shift)
            lower.move_ip(0, shift)
        for base, tray in zip(self.opened, trays, strict=True):
            painter.canvas.line(painter.at(base), tray.center, theme.GOOD, 2)
        for base, tray in zip(self.opened, trays, strict=True):
            self._draw_cards(painter, base, tray)

    def advice(self) -> str:
        return tr("Click the card that you want, or anywhere else to go back.") if self.opened else ""

    def actions(self) -> list[Action]:
        if not self._bases or self.opened:
            return []
        label = tr("Upgrade a base") if any(base.small for base in self._bases) else tr("Buy a card")
        return [
            Action(
                label,
                partial(setattr, self, "opened", self._bases),
                primary=self.state.turn.stage == "evolve",
                slot=1,
            )
        ]

    def _tray(self, painter: Painter, base: Base) -> FRect:
        tray = FRect(0, 0, (CARD[0] + 8) * (2 - len(base.cards)) + 8, CARD[1] + 44)
        inwards = 1 if base.x < self.mat.width / 2 else -1
        tray.center = painter.at(base) + Vector2(inwards * (tray.width / 2 + 75 * self.camera.scale), 0)
        return tray.clamp(self.camera.viewport.inflate(-16, -16))

    def _draw_cards(self, painter: Painter, base: Base, tray: FRect) -> None:
        canvas, cost = painter.canvas, price(self.mat, base)
        canvas.box(tray, theme.PANEL, outline=theme.GOOD)
        words = tr_count("For {count} supply", "For {count} supplies", cost)
        words = tr("{price}: a large base, and one of these", price=words) if base.small else words
        canvas.text(words, (tray.left + 12, tray.top + 19), theme.SMALL_STRONG, theme.GOOD)
        for place, move in enumerate(move for move in self._moves if move.base == base.id):
            rect = FRect((tray.left + 8 + place * (CARD[0] + 8), tray.top + 36), CARD)
            style = CardStyle(theme.LINE, theme.ACCENT) if canvas.is_hovered(rect) else None
            draw_card(canvas, rect, evolution_card(self.mat, self.state, base, move.card), style)
            canvas.add(Spot(f"card {base.id} {move.card}", rect, partial(self.offer.play, move)))
