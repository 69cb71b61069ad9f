"""The Controls of On Mars: each click on a lit thing narrows the moves down, until one is left."""

import dataclasses
from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message, tr
from game.titles.on_mars import moves as mv
from game.titles.on_mars.colony import rover_of
from game.titles.on_mars.content import Content
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State
from game.titles.on_mars.thrift import unusual, usual
from game.titles.on_mars.view import art, faces, prompts
from game.titles.on_mars.view.bills import Bill, bill_for
from game.titles.on_mars.view.layout import large_side, layout_of
from game.titles.on_mars.view.names import name
from game.titles.on_mars.view.painter import ROUND, Painter
from game.titles.on_mars.view.routes import Route, attempt, routes
from game.titles.on_mars.view.shortcuts import (
    Chain,
    Placing,
    chains,
    ends_turn_next,
    sole_moves,
)
from game.titles.on_mars.view.things import Thing
from game.titles.on_mars.view.warnings import loss_of
from game.titles.on_mars.view.words import Words
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.chooser import Option
from game.ui.controls import Loss, Offer, Prompt
from game.ui.picker import Picker, Target
from game.ui.theme import Colour
from game.ui.widgets import Action

QUIET = (mv.Deliver, mv.Discard)  # possible nearly all the time, so they are not lit
CHOSEN_FOR_YOU = ("kind", "card", "open", "rover", "hex")  # where it is the only one to begin with


class MarsControls(Picker[State, Thing]):
    def __init__(self, setup: Setup[Content], camera: Camera, offer: Offer[State]) -> None:
        self._setup = setup
        self._state = offer.observation
        self._game = Game(setup)
        self._task = self._state.queue[0]
        self._layout = layout_of(setup, self._state)
        self._bill = cache(self._find_bill)
        self._offer = offer
        self._usual = usual(self._state.players[offer.seat], offer.moves)
        self._may_end_turn = mv.Done() in offer.moves and ends_turn_next(self._game, self._state)
        self._has_free_ride = mv.Ride() in offer.moves and not self._bill(mv.Ride()).paid
        self._lay_out(camera, chooses_payment=False)

    def _lay_out(self, camera: Camera, *, chooses_payment: bool) -> None:
        """With the usual ways to pay, or with the others."""
        self.chooses_payment = chooses_payment
        player = self._state.players[self._offer.seat]
        moves = unusual(player, self._offer.moves) if chooses_payment else self._usual
        self._chains = dict(
            chains(self._game, self._state, self._offer.moves, pays_otherwise=chooses_payment)
        )
        self._sole = sole_moves(moves)
        offer = dataclasses.replace(self._offer, moves=[*moves, *self._chains], play=self._play)
        super().__init__(camera, offer)

    def _play(self, move: Move) -> None:
        if isinstance(move, Chain):
            self._offer.play_both(move.first, move.second)
        else:
            self._offer.play(move)

    def _find_bill(self, move: Move) -> Bill:
        seat = self._offer.seat
        if isinstance(move, Chain):
            return self._bill(move.first).plus(bill_for(self._game, self._chains[move], seat, move.second))
        return bill_for(self._game, self._state, seat, move)

    def routes_of(self, move: Move) -> Sequence[Route]:
        if not isinstance(move, Chain):
            ways = routes(self._state, self.offer.seat, move)
            return [*ways, ways[0][-1:]] if move in self._sole else ways

        between = self._chains[move]
        is_large = large_side(between, self.offer.seat) == self._layout.plan.large
        is_in_sight = is_large or isinstance(move.second, mv.Stand)
        return [route for route in routes(between, self.offer.seat, move.second) if route and is_in_sight]

    def beginnings(self, key: Thing) -> Sequence[Route]:
        """Once a piece is picked, a hex that it cannot reach does not move another one."""
        is_placing = self.chosen and key.sort == "hex" and (key,) in self.routes
        return [self.chosen] if is_placing else super().beginnings(key)

    def strays_from(self, move: Move) -> bool:
        begun = (self.routes[route][0] for route in self.onward(self.chosen))
        return super().strays_from(move) and not any(
            isinstance(one, Chain) and one.first == move for one in begun
        )

    def target(self, key: Thing) -> Target:
        return Target(self.camera.area_of(self._layout[key]), key.sort in (*ROUND, "hex"))

    def under(self, at: Vector2) -> Sequence[Thing]:
        return self._layout.under(self.camera.to_world(at))

    def attempt(self, route: Route) -> Move | Message | None:
        """A thing that leads nowhere is refused as it would be after the action that it belongs to."""
        content = self._setup.content
        seat = self.offer.seat
        meant = attempt(content, self._state, seat, route)
        begun = self.routes[self.onward(self.chosen)[0]][0] if self.chosen else meant
        act = begun.first if isinstance(begun, Chain) else begun
        if self._task.do != "turn" or not isinstance(act, mv.Act):
            return meant

        for chain, between in self._chains.items():
            if isinstance(chain.first, mv.Act) and chain.first.action == act.action:
                second = attempt(content, between, seat, route)
                return self._game.refusal(between, second) if isinstance(second, Move) else second

        is_offered = any(isinstance(move, mv.Act) and move.action == act.action for move in self.offer.moves)
        return Message("action-first", {"action": act.action}) if is_offered else meant

    def first_steps(self) -> Route:
        firsts = {
            route[:1]
            for route, moves in self.routes.items()
            if not isinstance(moves[0], mv.Aside) and not self._is_short_way(route)
        }
        only = firsts.pop() if len(firsts) == 1 else ()
        return only if only and only[0].sort in CHOSEN_FOR_YOU and only not in self.routes else ()

    def _is_short_way(self, route: Route) -> bool:
        return len(route) == 1 and self.routes[route][0] in self._sole

    def completed(self, route: Route) -> Route:
        """A tech or a blueprint that has only one place to go."""
        onward = self.onward(route)
        if len(onward) != 1:
            return route
        is_upgrade = isinstance(self.routes[onward[0]][0], mv.Upgrade)
        return onward[0] if is_upgrade or onward[0][-1].sort == "lab" else route

    def move_at(self, route: Route) -> Move | None:
        """A private goal is never spent by one click alone."""
        move = super().move_at(route)
        return None if isinstance(move, mv.Claim | mv.Discard) else move

    def option(self, move: Move) -> Option:
        return prompts.option(self._setup.content, move.second if isinstance(move, Chain) else move)

    def menu_place(self) -> FRect:
        """Clear of the map, which these choices are about."""
        return self.camera.area_of(FRect(self._layout.plan.limb + 60, 20, 0, 0))

    def is_quiet(self, key: Thing) -> bool:
        """At the start of a turn the actions are lit, and not all that they lead to."""
        quiet = QUIET if self.chosen or self._has_free_ride else (*QUIET, Chain)
        return all(
            isinstance(self.routes[route][0], quiet) or self._is_short_way(route)
            for route in self.onward((*self.chosen, key))
        )

    def light(self, canvas: Canvas, key: Thing, colour: Colour, width: float) -> None:
        if key.sort == "hex":
            hexagon = partial(art.hexagon, colour, fill=0.1 * width)
            painter = self._painter(canvas)
            painter.stamp(hexagon, self._layout[key].center, painter.hex_picture)
        else:
            super().light(canvas, key, colour, width)

    def decorate(self, canvas: Canvas) -> None:
        painter = self._painter(canvas)
        is_moving = self.chosen and self.chosen[0].sort in ("rover", "hex")
        for route in self.onward(self.chosen) if is_moving else ():
            if route != self.chosen and (fare := self._bill(self.routes[route][-1]).paid["crystal"]):
                place = painter.hex(route[-1].key) + Vector2(10, 9)
                painter.badge(str(fare), place, art.GOODS["crystal"], art.INK)

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        painter = self._painter(canvas)
        seat = self.offer.seat
        board = self._setup.content.board
        move = move.second if isinstance(move, Chain) else move
        match move:
            case mv.Build(kind, at):
                painter.stamp(painter.building(kind, seat), painter.hex(at), painter.hex_picture, 0.8)
            case mv.Lay(tile, at):
                painter.stamp(faces.tile(self._setup.content, tile), painter.hex(at), 29, 0.8)
            case mv.Walk(at=at) | mv.Drive(at):
                is_bot = isinstance(move, mv.Walk)
                start = move.start if isinstance(move, mv.Walk) else rover_of(board, self._state, seat)
                for ends in pairwise(board.route(start, at, () if is_bot else self._state.crystals)):
                    near, far = (self.camera.to_screen(painter.hex(end)) for end in ends)
                    canvas.dotted_line(near, far, colour, 1.8)
                painter.stamp(painter.piece(seat, "bot" if is_bot else "rover"), painter.hex(at), 27, 0.8)

        if isinstance(move, Placing):  # or it would pass for a piece that is there already
            radius = 0.68 * self._layout.plan.hex * self.camera.scale
            canvas.ring(self.camera.to_screen(painter.hex(move.at)), radius, colour, 3)

    def prompt(self) -> Prompt:
        words, detail = self._asked()
        meant = None if self.menu else self.meaning()
        if isinstance(meant, Message):
            return Prompt(words, Words.say(meant))
        moves = self.routes.get(meant, []) if meant else []
        if moves and isinstance(chain := moves[0], Chain) and isinstance(chain.first, mv.Act):
            words = name(chain.first.action)  # which the click would take
        if moves and not isinstance(moves[0], mv.Aside):
            detail = self._bill(moves[0]).words() or detail
        elif meant and (aside := self.move_at(meant)):
            detail = self.option(aside).words
        return Prompt(words, detail)

    def _asked(self) -> Prompt:
        """Once a shortcut is begun, what its action would ask."""
        begun = self.routes[self.onward(self.chosen)[0]][0] if self.chosen else None
        state = self._chains[begun] if isinstance(begun, Chain) else self._state
        return prompts.prompt(self._game.look(state), state.queue[0], self._offer.moves)

    def actions(self) -> Sequence[Action]:
        """What ends a turn, what ends a part of one and what may spend a ship never share a place."""
        play = self._offer.play
        moves = self._offer.moves
        ends_turn = self._task.do == "turn"
        actions = self.cancel_action(slot=2)

        if mv.Ride() in moves:
            bill = self._bill(mv.Ride())
            actions.append(
                Action(tr("Travel"), partial(play, mv.Ride()), bill.words(), not bill.paid, slot=2)
            )
        if not actions and mv.Collect() in moves:
            actions.append(Action(tr("Take the tile"), partial(play, mv.Collect()), primary=True, slot=2))
        if not actions and len(self._usual) < len(moves):
            actions.append(self._payment_action())

        if mv.Done() in moves:
            is_all = all(isinstance(move, mv.Done | mv.Execute | mv.Use | mv.Aside) for move in moves)
            label = prompts.done_label(self._task)
            actions.append(
                Action(label, partial(play, mv.Done()), primary=is_all, slot=0 if ends_turn else 1)
            )
        if self._may_end_turn and (self._task.used or self._task.driven):
            actions.append(Action(tr("End turn"), partial(self._offer.play_both, mv.Done(), mv.Done())))
        return actions

    def _payment_action(self) -> Action:
        switch = partial(self._lay_out, self.camera, chooses_payment=not self.chooses_payment)
        if self.chooses_payment:
            return Action(tr("Pay as usual"), switch, slot=2)
        tip = tr(
            "The usual payment spares minerals and colonists. With this, your next move is paid another way."
        )
        return Action(tr("Pay otherwise"), switch, tip, slot=2)

    def overlooked(self, move: Move) -> Loss | None:
        return loss_of(self._setup, self._game, self._state, move)

    def _painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self._setup, self._state)
