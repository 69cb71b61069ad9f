"""The Controls of On Mars: each click on a lit thing narrows the moves down, until one is left."""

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
from game.titles.on_mars.view import art, faces, layout, prompts
from game.titles.on_mars.view.bills import bill_for
from game.titles.on_mars.view.layout import Thing, layout_of
from game.titles.on_mars.view.painter import HEX_PICTURE, ROUND, Painter
from game.titles.on_mars.view.routes import Route, attempt, routes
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
        self._layout = layout_of(setup.content, self._state)
        self._bill = cache(partial(bill_for, self._game, self._state, offer.seat))
        super().__init__(camera, offer)

    def routes_of(self, move: Move) -> Sequence[Route]:
        return routes(self._state, self.offer.seat, move)

    def target(self, key: Thing) -> Target:
        return Target(self.camera.area_of(self._layout[key]), key.sort in (*ROUND, "hex"))

    def under(self, at: Vector2) -> Sequence[Thing]:
        return self._layout.under(self.camera.to_world(at))

    def attempt(self, route: Route) -> Move | Message | None:
        return attempt(self._setup.content, self._state, self.offer.seat, route)

    def first_steps(self) -> Route:
        firsts = {route[:1] for route, moves in self.routes.items() if not isinstance(moves[0], mv.Aside)}
        only = firsts.pop() if len(firsts) == 1 else ()
        return only if only and only[0].sort in CHOSEN_FOR_YOU and only not in self.routes else ()

    def completed(self, route: Route) -> Route:
        onward = self.onward(route)
        return onward[0] if len(onward) == 1 and onward[0][-1].sort == "lab" else route

    def move_at(self, route: Route) -> Move | None:
        """An aside is never made by one click alone."""
        move = super().move_at(route)
        return None if isinstance(move, mv.Aside) else move

    def option(self, move: Move) -> Option:
        return prompts.option(self._setup.content, move)

    def menu_place(self) -> FRect:
        """In orbit, since these choices are about the colony."""
        return self.camera.area_of(FRect(layout.COLONY.left / 2, 60, 0, 0))

    def is_quiet(self, key: Thing) -> bool:
        return all(isinstance(self.routes[route][0], QUIET) for route in self.onward((*self.chosen, key)))

    def light(self, canvas: Canvas, key: Thing, colour: Colour, width: float) -> None:
        if key.sort == "hex":
            hexagon = partial(art.hexagon, colour, fill=0.1 * width)
            self._painter(canvas).stamp(hexagon, self._layout[key].center, HEX_PICTURE)
        else:
            super().light(canvas, key, colour, width)

    def decorate(self, canvas: Canvas) -> None:
        painter = self._painter(canvas)
        for route in self.onward(self.chosen) if self._task.do == "move" and self.chosen else ():
            if route != self.chosen and (fare := self._bill(self.routes[route][-1]).paid["crystal"]):
                place = painter.hex(route[-1].key) + Vector2(10, 9)
                painter.badge(str(fare), place, art.GOODS["crystal"], art.INK)

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        painter = self._painter(canvas)
        seat = self.offer.seat
        board = self._setup.content.board
        match move:
            case mv.Build(kind, at):
                painter.stamp(painter.building(kind, seat), painter.hex(at), HEX_PICTURE, 0.8)
            case mv.Lay(tile, at):
                painter.stamp(faces.tile(self._setup.content, tile), painter.hex(at), 29, 0.8)
            case mv.Walk(at=at) | mv.Drive(at):
                is_bot = isinstance(move, mv.Walk)
                start = move.start if isinstance(move, mv.Walk) else rover_of(board, self._state, seat)
                for ends in pairwise(board.route(start, at, () if is_bot else self._state.crystals)):
                    near, far = (self.camera.to_screen(painter.hex(end)) for end in ends)
                    canvas.dotted_line(near, far, colour, 1.8)
                painter.stamp(painter.piece(seat, "bot" if is_bot else "rover"), painter.hex(at), 27, 0.8)

    def prompt(self) -> Prompt:
        words, detail = prompts.prompt(self._game.look(self._state), self._task)
        meant = None if self.menu else self.meaning()
        if isinstance(meant, Message):
            return Prompt(words, Words.say(meant))
        moves = self.routes.get(meant, []) if meant else []
        if moves and not isinstance(moves[0], mv.Aside):
            detail = self._bill(moves[0]).words() or detail
            if len(moves) > 1:
                detail += "  ·  " + tr("There are other ways to pay")
        return Prompt(words, detail)

    def actions(self) -> Sequence[Action]:
        """What ends a turn, what ends a part of one and what may spend a ship never share a place."""
        play = self.offer.play
        moves = self.offer.moves
        ends_turn = self._task.do == "turn"
        actions = self.cancel_action(slot=1 if ends_turn else 0)
        if mv.Ride() in moves:
            bill = self._bill(mv.Ride())
            actions.append(
                Action(tr("Travel"), partial(play, mv.Ride()), bill.words(), not bill.paid, slot=2)
            )
        if mv.Done() in moves:
            is_all = all(isinstance(move, mv.Done | mv.Execute | mv.Use | mv.Aside) for move in moves)
            label = prompts.done_label(self._task)
            actions.append(
                Action(label, partial(play, mv.Done()), primary=is_all, slot=0 if ends_turn else 1)
            )
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        """Crystals keep, so an executive action counts only if it is free, or they would overflow."""
        if move != mv.Done() or self._task.do != "turn":
            return None
        moves = self.offer.moves
        if any(isinstance(other, mv.Claim) for other in moves):
            return Loss(tr("You have met a private goal, and can claim its reward."))
        executive = [other for other in moves if isinstance(other, mv.Execute | mv.Use)]
        if any(not self._bill(other).paid for other in executive):
            return Loss(tr("You can still take an executive action for free."))
        player = self._state.players[self.offer.seat]
        if executive and player.has("crystal") + player.waiting > player.depot:
            return Loss(
                tr("Your depot has no room for all your crystals. An executive action would use some.")
            )
        return None

    def _painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self._setup, self._state)
