"""A turn's action before anything is chosen: whatever is pressed on decides which it will be."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import Message, tr
from game.titles.crash_by_crash.content import GREY, YELLOW, CardId
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Magnetise, Play, Push, Walk
from game.titles.crash_by_crash.state import MAGNETS, SUPPLY
from game.titles.crash_by_crash.view import picking
from game.titles.crash_by_crash.view.dealing import Exchanging, offer_card
from game.titles.crash_by_crash.view.layout import CELL, pit_spot
from game.titles.crash_by_crash.view.mode import Desk, Mode
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.titles.crash_by_crash.view.pushing import Pushing
from game.titles.crash_by_crash.view.words import card_name, card_tip
from game.ui import theme
from game.ui.inputs import LEFT, Input, Press
from game.ui.table_view import Prompt
from game.ui.widgets import Action


class Acting(Mode):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        moves = desk.offer.moves
        self._kinds = {type(move) for move in moves}
        self._starts = {move.cell for move in moves if isinstance(move, Push)}
        self._liftable = {move.cell for move in moves if isinstance(move, Lift)}
        self._playable = {move.card for move in moves if isinstance(move, Play)}
        self._magnet = MAGNETS[desk.state.side]

    def handle(self, action: Input) -> bool:
        if not isinstance(action, Press) or action.button != LEFT:
            return False
        desk, cell = self.desk, cell_under(self.desk.camera, action.at)
        if cell is None:
            is_on_magnet = desk.camera.to_world(action.at).distance_to(pit_spot(self._magnet)) < CELL / 2
            if not is_on_magnet or desk.state.scooters[self._magnet] != SUPPLY:
                return False
            self._begin(picking.magnetising(desk), Magnetise, Magnetise(desk.state.attendant))
        elif cell == desk.state.attendant:
            self._begin(picking.walking(desk), Walk, Walk(0))
        elif cell in desk.state.scooters:
            is_own = desk.state.scooters.index(cell) in desk.state.on_floor(desk.state.side)
            if is_own or self._liftable or not self._starts:
                desk.offer.play(Lift(cell))
            else:
                desk.offer.complain(Message("press-beside"))
        else:
            return self._press_free(cell, action.at)
        return True

    def draw_floor(self, painter: Painter) -> None:
        canvas, hovered = painter.canvas, self.desk.hovered
        for cell in self._starts:
            painter.halo(cell, theme.ACCENT, 1.0 if cell == hovered else 0.6, is_filled=cell == hovered)
        rings = [*self._liftable, *[self.desk.state.attendant] * (Walk in self._kinds)]
        for cell in rings:
            canvas.ring(
                painter.at(cell), painter.radius + 0.5, theme.WHITE if cell == hovered else theme.ACCENT, 2.5
            )
        if Magnetise in self._kinds:
            canvas.ring(
                painter.camera.to_screen(pit_spot(self._magnet)), painter.radius * 0.85, theme.ACCENT, 2
            )

    def draw_rack(self, painter: Painter) -> None:
        for index, card in enumerate(self.desk.state.hands[self.desk.offer.seat]):
            if card != "hidden":
                colour = theme.ACCENT if card in self._playable else None
                play = partial(self._play, card)
                offer_card(
                    painter.canvas,
                    f"hand {index}",
                    painter.rack.hand[index],
                    play,
                    card_tip(painter.setup.content, card),
                    colour,
                )

    def prompt(self) -> Prompt:
        turn = self.desk.state.turn
        how = tr("Press on a lit cell, pull back from the scooter to hit, and let go.")
        if self._liftable:
            how = tr("Your supply is empty: click one of your scooters to lift it, then push with it.")
        if turn.actions == 2:
            return Prompt(tr("Both actions are done"), tr("End your turn, or undo."))
        if turn.card in YELLOW:
            return Prompt(tr("{card}: now ring a bell", card=card_name(turn.card)), how)
        if turn.card:
            return Prompt(tr("{card}: now place a scooter", card=card_name(turn.card)), how)
        if turn.lifted_from is not None:
            return Prompt(tr("Push with the lifted scooter"), how)
        words = tr("Second action") if turn.actions else tr("First action")
        return Prompt(tr("{action}: push, play a card or move the attendant", action=words), how)

    def actions(self) -> Sequence[Action]:
        desk, actions = self.desk, []
        if Exchange in self._kinds:
            tip = tr("Spend an action to give up two cards and take two others.")
            actions.append(Action(tr("Exchange"), partial(desk.begin, Exchanging(desk)), tip, slot=1))
        if EndTurn in self._kinds:
            end = partial(desk.offer.play, EndTurn())
            actions.append(Action(tr("End turn"), end, primary=len(self._kinds) == 1))
        return actions

    def _begin(self, mode: Mode, kind: type[Move], example: Move) -> None:
        """If no such move is open, the rules' word on an example says why."""
        if kind in self._kinds:
            self.desk.begin(mode)
        elif reason := self.desk.offer.refusal(example):
            self.desk.offer.complain(Message("no-place-for-magnet") if reason.key == "not-free" else reason)

    def _press_free(self, cell: int, at: Vector2) -> bool:
        desk, pushing = self.desk, Pushing(self.desk, cell, at)
        reason = desk.offer.refusal(Push(cell, pushing.ways[0] if pushing.ways else 0))
        if cell in self._starts or (reason and reason.key in ("too-early", "must-ring")):
            desk.begin(pushing)
        elif desk.camera.zoom > 1 and not pushing.ways:
            return False  # a drag on open floor pans
        elif reason:
            desk.offer.complain(Message("place-beside") if reason.key == "nothing-to-hit" else reason)
        return True

    def _play(self, card: CardId) -> None:
        if card in GREY and card in self._playable:
            self.desk.begin(picking.aiming(self.desk, card))
        else:
            self.desk.offer.play(Play(card))
