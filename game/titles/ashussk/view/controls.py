"""The Controls of Ashussk: click a field to build, a recruit to train, and a unit to give it orders."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message, tr
from game.titles.ashussk.content import TOP_LEVEL
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.state import State, Unit
from game.titles.ashussk.view import art
from game.titles.ashussk.view.layout import layout_for
from game.titles.ashussk.view.painter import Painter
from game.titles.ashussk.view.previews import Previews, percent
from game.titles.ashussk.view.warnings import overlooked
from game.titles.ashussk.view.words import Words, kind_name, rank_words
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.inputs import LEFT, RIGHT, Input, Key, Motion, Press, Release
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action


class Orders:
    def __init__(self, setup: Setup, camera: Camera, offer: Offer) -> None:
        self._setup, self._camera, self._offer = setup, camera, offer
        self._state: State = offer.observation
        self._layout, self._previews = layout_for(len(setup.seats)), Previews(setup.content, self._state)
        self._chosen: Unit | None = None
        self._attack: Attack | None = None  # announced, but not yet rolled for
        self._pointer: Vector2 | None = None
        self._is_held = False  # the chosen unit may be dragged to its goal

    @property
    def is_dragging(self) -> bool:
        return bool(self._attack or (self._chosen and self._hovered))

    @property
    def _hovered(self) -> Move | None:
        """What a click would do now."""
        if self._pointer is None or not self._camera.viewport.collidepoint(self._pointer):
            return None
        meant = self._meaning(self._camera.to_world(self._pointer))
        return meant if isinstance(meant, Move) else None

    def handle(self, action: Input) -> bool:
        if isinstance(action, Motion | Press | Release):
            self._pointer = action.at
        if action == Key("escape") or (isinstance(action, Press) and action.button == RIGHT):
            return self._back_out()
        if not isinstance(action, Press | Release) or action.button != LEFT:
            return False
        was_held, self._is_held = self._is_held, False
        if not self._camera.viewport.collidepoint(action.at):
            return False
        meant = self._meaning(self._camera.to_world(action.at))
        if isinstance(action, Press):
            return self._press(meant)
        if was_held and isinstance(meant, March | Attack):
            self._press(meant)
        return False

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        self._pointer = canvas.attention.pointer
        painter, hovered = Painter(canvas, self._camera, self._setup, self._state), self._hovered
        with canvas.clipped(self._camera.viewport):
            if self._attack:
                self._previews.draw(painter, self._attack, theme.ACCENT)
                for unit in self._attack.left_out:
                    canvas.icon("close", self._camera.to_screen(painter.standing[unit][0]), 34, theme.DANGER)
                return
            self._light_up(painter)
            if hovered and not self._offer.refusal(hovered):
                self._previews.draw(painter, hovered, theme.WHITE)
            elif hint:
                self._previews.draw(painter, hint, theme.GOOD)

    def prompt(self) -> Prompt:
        hovered = self._hovered
        advice = self._previews.words(hovered) if hovered else ""
        if self._attack and (fight := self._previews.fight(self._attack)):
            words = tr("Attack: {chance} to win", chance=percent(fight.chance))
            if len(fight.attack) > 1 or self._attack.left_out:
                words += "  ·  " + tr("Click a helper to leave it out")
            return Prompt(words, self._previews.words(self._attack))
        if unit := self._chosen:
            words = tr("{unit}, level {level}", unit=kind_name(unit.kind), level=unit.level)
            return Prompt(words, advice or tr("Click a lit cell to walk there, or a ringed enemy to attack."))
        if len(self._offer.moves) == 1:
            return Prompt(tr("Nothing more to do"), advice or tr("End your turn."))
        return Prompt(
            tr("Build, train, move or attack"),
            advice or tr("Click a lit field, a recruit beside your home board, or one of your units."),
        )

    def actions(self) -> Sequence[Action]:
        if self._attack:
            return self._attack_actions(self._attack)
        is_all = len(self._offer.moves) == 1
        end = Action(tr("End turn"), partial(self._offer.play, EndTurn()), primary=is_all)
        unit = self._chosen
        if unit is None or unit.level == TOP_LEVEL:
            return [end]
        move = Promote(unit.id)
        better = self._setup.content.rank(unit.kind, unit.level + 1)
        reason = self._offer.refusal(move)
        promote = None if reason else partial(self._offer.play, move)
        tip = Words.say(reason) if reason else rank_words(better)
        return [Action(tr("Upgrade for {price}", price=better.price), promote, tip, slot=1), end]

    def overlooked(self, move: Move) -> Loss | None:
        words = overlooked(self._setup, self._state, self._offer.moves) if move == EndTurn() else ""
        return Loss(words) if words else None

    def _attack_actions(self, attack: Attack) -> list[Action]:
        actions = [
            Action(tr("Attack"), partial(self._offer.play, attack), primary=True, slot=1),
            Action(tr("Cancel"), self._back_out),
        ]
        other = replace(attack, enters=not attack.enters)  # open to a knife in its fortress
        if not self._offer.refusal(other):
            label = tr("Charge instead") if other.enters else tr("Shoot instead")
            actions.insert(0, Action(label, partial(setattr, self, "_attack", other), pace="steady", slot=2))
        return actions

    def _meaning(self, place: Vector2) -> Move | Unit | Message | None:
        """Of a click there: a move, a unit of one's own, or a reason to complain."""
        state, layout, chosen = self._state, self._layout, self._chosen
        unit = layout.unit_at(state, place)
        if unit and unit.seat == state.seat:
            return unit
        cell = unit.cell if unit else layout.cell_at(place)
        if cell is not None and chosen:
            return self._order(chosen, cell)
        if cell is not None:
            return Message("not-yours" if cell in self._previews.market.routes.enemies else "pick-a-unit")
        if (tile := layout.recruit_at(place)) and tile[0] == state.seat:
            return Train(tile[1])
        if found := layout.site_at(place):
            return Build(found[1]) if found[0] in (None, state.seat) else Message("not-your-field")
        return None

    def _order(self, unit: Unit, cell: int) -> Move:
        if cell not in self._previews.market.routes.enemies:
            return March(unit.id, cell)
        entering, shooting = Attack(unit.id, cell, enters=True), Attack(unit.id, cell)
        can_only_shoot = shooting in self._offer.moves and entering not in self._offer.moves
        return entering if unit.kind == "knife" and not can_only_shoot else shooting

    def _press(self, meant: Move | Unit | Message | None) -> bool:
        if self._attack:
            return self._revise(self._attack, meant)
        match meant:
            case Unit():
                self._chosen, self._is_held = None if meant == self._chosen else meant, True
            case Attack() if not self._offer.refusal(meant):
                self._attack = meant
            case Move():
                self._offer.play(meant)
            case Message():
                self._offer.complain(meant)
            case None:
                self._chosen = None
        return meant is not None

    def _revise(self, attack: Attack, meant: Move | Unit | Message | None) -> bool:
        if isinstance(meant, Unit):
            revised = replace(attack, left_out=tuple(sorted(set(attack.left_out) ^ {meant.id})))
            if reason := self._offer.refusal(revised):
                self._offer.complain(reason)
            else:
                self._attack = revised
        elif isinstance(meant, Attack) and meant.cell == attack.cell:
            self._offer.play(attack)
        return meant is not None

    def _back_out(self) -> bool:
        """Whether there was anything to back out of."""
        had_begun = bool(self._attack or self._chosen)
        if not self._attack:
            self._chosen = None
        self._attack = None
        return had_begun

    def _light_up(self, painter: Painter) -> None:
        layout, seat, chosen, market = self._layout, self._state.seat, self._chosen, self._previews.market
        orders = [move for move in self._offer.moves if isinstance(move, Promote | March | Attack)]
        for move in self._offer.moves:
            if isinstance(move, Build) and not chosen:
                place, radius = layout.site(seat, move.site)
                painter.ring(place, radius - 1, theme.ACCENT, 2)
                painter.badge(
                    str(market.price(move)), place - Vector2(0.7, 0.7) * radius, art.INK, theme.ACCENT
                )
            elif isinstance(move, Train) and not chosen:
                painter.canvas.frame(
                    painter.rect(layout.recruit(seat, move.kind)).inflate(-3, -3), theme.ACCENT, 6
                )
        for unit in [chosen.id] if chosen else {move.unit for move in orders}:
            painter.ring(
                *painter.standing[unit], theme.WHITE if chosen else theme.ACCENT, 3 if chosen else 1.5
            )
        for order in (order for order in orders if chosen and order.unit == chosen.id):
            if isinstance(order, March):
                painter.badge(str(market.price(order)), layout.cells[order.to], art.INK, theme.ACCENT, 25)
            elif isinstance(order, Attack):
                painter.ring(layout.cells[order.cell], layout.radius(order.cell), theme.DANGER, 3)
