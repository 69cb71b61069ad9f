"""The Controls of Ashussk: click a field to build, a recruit to train, and a unit to give it orders."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message, tr
from game.titles.ashussk.content import TOP_LEVEL, Content
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.state import State, Unit
from game.titles.ashussk.view import art
from game.titles.ashussk.view.attacking import Attacking
from game.titles.ashussk.view.layout import TOKEN
from game.titles.ashussk.view.targets import BoardPicker, Route, Thing
from game.titles.ashussk.view.warnings import overlooked
from game.titles.ashussk.view.words import Words, kind_name, rank_words
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Loss, Offer, Prompt
from game.ui.inputs import LEFT, Input, Key, Press
from game.ui.theme import Colour
from game.ui.widgets import Action


class TunnelControls(BoardPicker):
    def __init__(
        self, setup: Setup[Content], camera: Camera, offer: Offer[State], last: Move | None = None
    ) -> None:
        """`last` is the move before this one."""
        super().__init__(setup, camera, offer)
        for unit in self.state.units_of(offer.seat):  # one that can do nothing is picked to learn why
            self.routes.setdefault((("unit", unit.id), ("upgrade", 0)), [])
        if isinstance(last, March | Promote) and not self.is_quiet(("unit", last.unit)):
            self.chosen = (("unit", last.unit),)

    def handle(self, action: Input) -> bool:
        if not isinstance(action, Press | Key):
            return super().handle(action)
        if (
            isinstance(action, Press)
            and action.button == LEFT
            and not self.offered
            and self._is_on_garrison(action.at)
        ):
            self.cancel()
            self.offer_garrison()
            return True
        was_offered = bool(self.offered)
        is_taken = super().handle(action)
        if was_offered:
            self.offered = {}
            self._is_dragging = False  # or the release would send the unit to the cell under the tray
        return is_taken or was_offered

    @property
    def is_busy(self) -> bool:
        return super().is_busy or bool(self.offered or (self.chosen and self.pointed_move()))

    def routes_of(self, move: Move) -> Sequence[Route]:
        match move:
            case Build(site):
                return [(("field", site),)]
            case Train(kind):
                return [(("recruit", kind),)]
            case Promote(unit):
                return [(("unit", unit), ("upgrade", 0))]
            case March(unit, cell) | Attack(unit, cell):
                return [(("unit", unit), ("cell", cell))]
        return []

    def attempt(self, route: Route) -> Move | Message | None:
        sort, which = route[-1]
        is_enemy = which in self.previews.orders.routes.enemies
        unit = self._unit
        match sort:
            case "field":
                return Build(which)
            case "recruit":
                return Train(which)
            case "cell" if unit:
                return Attack(unit.id, which, unit.kind == "knife") if is_enemy else March(unit.id, which)
            case "cell":
                return Message("not-yours" if is_enemy else "pick-a-unit")
        return Message("not-your-field")

    def move_at(self, route: Route) -> Move | None:
        """A knife that could also shoot charges, until the player says otherwise."""
        moves = self.routes.get(route, [])
        return max(moves, key=lambda move: isinstance(move, Attack) and move.enters, default=None)

    def gesture_at(self, route: Route, pressed: Vector2 | None) -> Controls | None:
        move = self.move_at(route)
        return Attacking(self, move, by_keyboard=self.focus is not None) if isinstance(move, Attack) else None

    def is_quiet(self, key: Thing) -> bool:
        return not any(self.routes[route] for route in self.onward((*self.chosen, key)))

    def light(self, canvas: Canvas, key: Thing, colour: Colour, width: float) -> None:
        is_offered = colour == theme.ACCENT and key[0] == "cell"
        if is_offered and key[1] in self.previews.orders.routes.enemies:
            super().light(canvas, key, theme.DANGER, 3)
        elif not is_offered:  # a free cell shows its price
            super().light(canvas, key, colour, width)

    def decorate(self, canvas: Canvas) -> None:
        painter = self.painter(canvas)
        if self.offered:
            first, *others = (FRect(0, 0, 48, 48).move_to(center=place) for place in self.offered.values())
            canvas.box(painter.rect(first.unionall(others)), theme.PANEL, outline=theme.ACCENT)
            for unit in (unit for unit in self.state.units if unit.id in self.offered):
                painter.put(painter.picture(unit, TOKEN), self.offered[unit.id])
            return
        for key in self.lit():
            move = self.move_at((*self.chosen, key))
            if isinstance(move, Build):
                place, radius = self.layout.site(self.offer.seat, move.site)
                corner = place - Vector2(0.62, 0.62) * radius
                painter.badge(str(self.previews.orders.price(move)), corner, art.INK, theme.ACCENT)
            elif isinstance(move, March):
                price = str(self.previews.orders.price(move))
                painter.badge(price, self.layout.cells[move.to], art.INK, theme.ACCENT, 25)

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        if not self.gesture:
            self.previews.draw(self.painter(canvas), move, colour)

    def prompt(self) -> Prompt:
        if self.gesture:
            return self.gesture.prompt()
        if self.offered:
            return Prompt(tr("Your garrison"), tr("Click a unit to move it, upgrade it, or attack with it."))
        meant = self.meaning()
        move = self.pointed_move()
        advice = self.previews.words(move) if move else Words.say(meant) if isinstance(meant, Message) else ""
        if unit := self._unit:
            words = tr("{unit}, level {level}", unit=kind_name(unit.kind), level=unit.level)
            return Prompt(words, advice or tr("Click a lit cell to walk there, or a ringed enemy to attack."))
        if len(self.offer.moves) == 1:
            return Prompt(tr("Nothing more to do"), advice or tr("End your turn."))
        how = tr("Click a lit field, a recruit beside your home board, or one of your units.")
        return Prompt(tr("Build, train, move or attack"), advice or how)

    def actions(self) -> Sequence[Action]:
        if self.gesture:
            return [*self.gesture.actions(), *self.cancel_action(slot=0)]
        end = Action(tr("End turn"), partial(self.offer.play, EndTurn()), primary=len(self.offer.moves) == 1)
        unit = self._unit
        if unit is None or unit.level == TOP_LEVEL:
            return [end]
        better = self.setup.content.rank(unit.kind, unit.level + 1)
        reason = self.offer.refusal(Promote(unit.id))
        promote = None if reason else partial(self.offer.play, Promote(unit.id))
        tip = Words.say(reason) if reason else rank_words(better)
        return [Action(tr("Upgrade for {price}", price=better.price), promote, tip, slot=1), end]

    def overlooked(self, move: Move) -> Loss | None:
        words = overlooked(self.setup, self.state, self.offer.moves) if move == EndTurn() else ""
        return Loss(words) if words else None

    @property
    def _unit(self) -> Unit | None:
        return self.state.unit(self.chosen[0][1]) if self.chosen else None

    def _is_on_garrison(self, at: Vector2) -> bool:
        """On the seat's manned fortress, unless the click sends a unit home."""
        seat = self.offer.seat
        is_going_home = (*self.chosen, ("cell", self.state.board.fortresses[seat])) in self.routes
        is_there = (
            self.camera.viewport.collidepoint(at)
            and self.layout.fortress_at(self.camera.to_world(at)) == seat
        )
        return is_there and bool(self.state.garrison(seat)) and not (is_going_home or self.gesture)
