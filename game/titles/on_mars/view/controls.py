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
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State
from game.titles.on_mars.view import art, faces, layout, prompts
from game.titles.on_mars.view.bills import bill_for
from game.titles.on_mars.view.layout import layout_of
from game.titles.on_mars.view.painter import HEX_PICTURE, Painter
from game.titles.on_mars.view.routes import Route, attempt, routes
from game.titles.on_mars.view.words import Words
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.chooser import draw_chooser
from game.ui.inputs import LEFT, RIGHT, Input, Key, Motion, Press, Release
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action

QUIET = (mv.Deliver, mv.Discard)  # possible nearly all the time, so they are not lit
CHOSEN_FOR_YOU = ("kind", "card", "open", "rover", "hex")  # where it is the only one to begin with


class Errands:
    def __init__(self, setup: Setup, camera: Camera, offer: Offer) -> None:
        self._setup, self._camera, self._offer = setup, camera, offer
        self._state: State = offer.observation
        self._game, self._task = Game(setup), self._state.queue[0]
        self._layout = layout_of(setup.content, self._state)
        self._bill = cache(partial(bill_for, self._game, self._state, offer.seat))
        self.routes: dict[Route, list[Move]] = {}
        for move in offer.moves:
            for route in routes(self._state, offer.seat, move):
                self.routes.setdefault(route, []).append(move)
        firsts = {route[:1] for route, moves in self.routes.items() if not isinstance(moves[0], mv.Aside)}
        only = firsts.pop() if len(firsts) == 1 else ()
        self._start: Route = (
            only if only and only[0].sort in CHOSEN_FOR_YOU and only not in self.routes else ()
        )
        self.chosen = self._start
        self._pointer: Vector2 | None = None

    @property
    def is_dragging(self) -> bool:
        return bool(self._menu)

    @property
    def _menu(self) -> list[Move]:
        return self.routes.get(self.chosen, [])

    def handle(self, action: Input) -> bool:
        if isinstance(action, Motion | Press | Release):
            self._pointer = action.at
        if action == Key("escape") or (isinstance(action, Press) and action.button == RIGHT):
            had_begun, self.chosen = self.chosen != self._start, self._start
            return had_begun
        if not isinstance(action, Press) or action.button != LEFT:
            return False
        if not self._camera.viewport.collidepoint(action.at):
            return False
        meant = self._meaning()
        if isinstance(meant, Message):
            self._offer.complain(meant)
        elif meant is None or meant == self.chosen:
            self.chosen = self._start
        elif move := self._settled(meant):
            self._offer.play(move)
        else:
            self.chosen = meant
        return meant is not None

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        self._pointer = canvas.attention.pointer
        painter, meant = Painter(canvas, self._camera, self._setup, self._state), self._meaning()
        with canvas.clipped(self._camera.viewport):
            self._light_up(painter)
            for route in routes(self._state, self._offer.seat, hint) if hint else ():
                for thing in route:
                    painter.light(thing, theme.GOOD, 4)
            if isinstance(meant, tuple) and not self._menu:
                self._preview(painter, meant)
        if menu := self._menu:
            beside = painter.rect(
                self._layout[self.chosen[-1]] if self.chosen else FRect(layout.MAP.midtop, (0, 0))
            )
            options = [prompts.option(self._setup.content, move) for move in menu]
            hinted = menu.index(hint) if hint in menu else None
            draw_chooser(
                canvas,
                beside,
                self._camera.viewport,
                options,
                lambda index: self._offer.play(menu[index]),
                hinted,
            )

    def prompt(self) -> Prompt:
        words, detail = prompts.prompt(self._game.look(self._state), self._task)
        meant = None if self._menu else self._meaning()
        if isinstance(meant, Message):
            return Prompt(words, Words.say(meant))
        moves = self.routes.get(meant, []) if meant else []
        if moves and not isinstance(moves[0], mv.Aside):
            detail = self._bill(moves[0]).words() or detail
            detail += "  ·  " + tr("There are other ways to pay") if len(moves) > 1 else ""
        return Prompt(words, detail)

    def actions(self) -> Sequence[Action]:
        """What ends a turn, what ends a part of one and what may spend a ship never share a place."""
        play = self._offer.play
        moves = self._offer.moves
        ends_turn = self._task.do == "turn"
        actions = []
        if self.chosen != self._start:
            cancel = partial(setattr, self, "chosen", self._start)
            actions.append(Action(tr("Cancel"), cancel, slot=1 if ends_turn else 0))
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
        moves = self._offer.moves
        if any(isinstance(other, mv.Claim) for other in moves):
            return Loss(tr("You have met a private goal, and can claim its reward."))
        executive = [other for other in moves if isinstance(other, mv.Execute | mv.Use)]
        if any(not self._bill(other).paid for other in executive):
            return Loss(tr("You can still take an executive action for free."))
        player = self._state.players[self._offer.seat]
        if executive and player.has("crystal") + player.waiting > player.depot:
            return Loss(
                tr("Your depot has no room for all your crystals. An executive action would use some.")
            )
        return None

    def _onward(self, route: Route) -> list[Route]:
        return [other for other in self.routes if other[: len(route)] == route]

    def _meaning(self) -> Route | Message | None:
        """Of a click at the pointer: the route so far, or the reason why it leads nowhere."""
        if self._pointer is None or not self._camera.viewport.collidepoint(self._pointer):
            return None
        things = self._layout.under(self._camera.to_world(self._pointer))
        tries = [(*begun, thing) for begun in (self.chosen, self.chosen[:1], ()) for thing in things]
        for route in tries:
            if onward := self._onward(route):
                return onward[0] if len(onward) == 1 and onward[0][-1].sort == "lab" else route
        if not things or self._menu:
            return None
        # A rover's hex, or the upper of two cards.
        thing = things[-1] if things[-1].sort == "hex" else things[0]
        move = attempt(self._setup.content, self._state, self._offer.seat, (*self.chosen, thing))
        return self._offer.refusal(move) if isinstance(move, Move) else move

    def _settled(self, route: Route) -> Move | None:
        """An aside is never made by one click alone."""
        moves = self.routes.get(route, [])
        return moves[0] if len(moves) == 1 and not isinstance(moves[0], mv.Aside) else None

    def _light_up(self, painter: Painter) -> None:
        depth = len(self.chosen)
        for thing in self.chosen:
            painter.light(thing, theme.WHITE, 3)
        onward = [route for route in self._onward(self.chosen) if len(route) > depth]
        for thing in {route[depth] for route in onward if not isinstance(self.routes[route][0], QUIET)}:
            painter.light(thing, theme.ACCENT)
        if self._task.do == "move" and depth:
            for route in onward:
                if fare := self._bill(self.routes[route][-1]).paid["crystal"]:
                    place = painter.hex(route[depth].key) + Vector2(10, 9)
                    painter.badge(str(fare), place, art.GOODS["crystal"], art.INK)

    def _preview(self, painter: Painter, route: Route) -> None:
        seat, board = self._offer.seat, self._setup.content.board
        move = next(iter(self.routes.get(route, [])), None)
        match move:
            case mv.Build(kind, at):
                painter.stamp(painter.building(kind, seat), painter.hex(at), HEX_PICTURE, 0.8)
            case mv.Lay(tile, at):
                painter.stamp(faces.tile(self._setup.content, tile), painter.hex(at), 29, 0.8)
            case mv.Walk(at=at) | mv.Drive(at):
                is_bot = isinstance(move, mv.Walk)
                start = move.start if isinstance(move, mv.Walk) else rover_of(board, self._state, seat)
                for ends in pairwise(board.route(start, at, () if is_bot else self._state.crystals)):
                    near, far = (self._camera.to_screen(painter.hex(end)) for end in ends)
                    painter.canvas.dotted_line(near, far, theme.WHITE, 1.8)
                painter.stamp(painter.piece(seat, "bot" if is_bot else "rover"), painter.hex(at), 27, 0.8)
        painter.light(route[-1], theme.WHITE, 3)
