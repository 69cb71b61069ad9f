"""The Controls of Crash by Crash: whatever is picked first decides which action it will be."""

from collections.abc import Sequence
from functools import cache, partial

from pygame import Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message, tr, tr_count
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import MOST_BATTERIES, EndTurn, Exchange, Push, Take
from game.titles.crash_by_crash.rules.actions import force_of
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.options import approaches, batteries_allowed
from game.titles.crash_by_crash.state import MAGNETS, SUPPLY, State
from game.titles.crash_by_crash.view import art, prompts
from game.titles.crash_by_crash.view.layout import CELL, SPOTS, Rack, pit_spot, unit
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.titles.crash_by_crash.view.preview import Preview
from game.titles.crash_by_crash.view.pushing import Pushing, force_words
from game.titles.crash_by_crash.view.rack import is_shared
from game.titles.crash_by_crash.view.routes import EXCHANGE, MAGNET, Route, Thing, attempt, routes
from game.titles.crash_by_crash.view.words import Words
from game.ui import theme, widgets
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Loss, Offer, Prompt
from game.ui.picker import Picker, Target
from game.ui.theme import Colour
from game.ui.widgets import Action


class FloorControls(Picker[State, Thing]):
    def __init__(self, setup: Setup[Content], camera: Camera, offer: Offer[State]) -> None:
        self._setup = setup
        self._state = offer.observation
        self._floor = Floor(setup, self._state)
        self._preview_of = cache(partial(Preview, setup, self._state))
        self._batteries = 0  # as chosen with the buttons
        super().__init__(camera, offer)

    @property
    def is_busy(self) -> bool:
        return self._push_from is not None or self._shown_move() is not None

    def routes_of(self, move: Move) -> Sequence[Route]:
        return routes(self._state, move)

    def target(self, key: Thing) -> Target | None:
        sort, which = key
        camera = self.camera
        if sort in ("cell", "magnet"):
            place = SPOTS[which] if sort == "cell" else pit_spot(MAGNETS[self._state.side])
            return Target.round(
                camera.to_screen(place), CELL / 2 * camera.scale - (1 if sort == "cell" else 4)
            )
        rack = Rack(camera.viewport)
        cards = {"hand": rack.hand, "open": rack.display, "deck": [rack.deck]}
        return Target(cards[sort][which]) if sort in cards else None

    def under(self, at: Vector2) -> Sequence[Thing]:
        state = self._state
        if (cell := cell_under(self.camera, at)) is not None:
            return [("cell", cell)]
        things: list[Thing] = [("hand", index) for index in range(len(state.hands[self.offer.seat]))]
        things += [("deck", 0), *(("open", slot) for slot in range(len(state.display)))]
        if state.scooters[MAGNETS[state.side]] == SUPPLY:
            things.append(MAGNET)
        return [thing for thing in things if (target := self.target(thing)) and target.area.collidepoint(at)]

    def attempt(self, route: Route) -> Move | Message | None:
        meant = attempt(self._state, route)
        reason = self.offer.refusal(meant) if isinstance(meant, Move) else meant
        if reason and route[-1] == MAGNET and reason.key == "not-free":
            return Message("no-place-for-magnet")
        is_panning = self.camera.zoom > 1 and reason == Message("place-beside")
        return None if is_panning else reason

    def beginnings(self, key: Thing) -> Sequence[Route]:
        """A stray click on the floor must not turn a card, the magnet or a walk into a push."""
        may_switch = self._push_from is not None or (key[0] != "cell" and EXCHANGE not in self.chosen)
        return (self.chosen, ()) if may_switch and key not in self.chosen else (self.chosen,)

    def move_at(self, route: Route) -> Move | None:
        moves = self.routes.get(route, [])
        return min(moves, key=lambda move: abs(getattr(move, "batteries", 0) - self._batteries), default=None)

    def gesture_at(self, route: Route, pressed: Vector2 | None) -> Controls | None:
        if pressed is None or len(route) != 1 or not self._begins_push(route):
            return None
        cell = route[0][1]
        ways = [way for start, way in approaches(self._floor, self._state.turn) if start == cell]
        return Pushing(
            self, self._setup.content, cell, ways, batteries_allowed(self._floor, self._state.turn), pressed
        )

    def is_quiet(self, key: Thing) -> bool:
        """What could be played would give a covered hand away."""
        return key[0] == "hand" and is_shared(self._setup)

    def light(self, canvas: Canvas, key: Thing, colour: Colour, width: float) -> None:
        sort, cell = key
        if sort != "cell":
            super().light(canvas, key, theme.DANGER if key in self.chosen[1:] else colour, width)
            return
        painter = self._painter(canvas)
        with canvas.clipped(painter.rack.floor):
            if colour != theme.GOOD and (self._floor.is_free(cell) or self._state.turn.is_stationing):
                is_offered = colour == theme.ACCENT
                painter.halo(cell, art.LIT if is_offered else colour, is_filled=not is_offered)
            else:
                super().light(canvas, key, colour, width)

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = self._painter(canvas)
        move = self._shown_move()
        with canvas.clipped(painter.rack.floor):
            if self.gesture and move and not self.offer.refusal(move):
                self._preview_of(move).draw(painter)
            elif (cell := self._push_from) is not None and move is None:
                for way in {push.way for push in self._pushes(self.chosen)}:
                    painter.arrow(SPOTS[cell] + unit(way) * 0.15, SPOTS[cell] + unit(way) * 0.8, theme.ACCENT)
        super().draw(canvas, None if self.gesture and move else hint)

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        painter = self._painter(canvas)
        with canvas.clipped(painter.rack.floor):
            self._preview_of(move).draw(painter, theme.ACCENT if colour == theme.WHITE else colour)
        if isinstance(move, Push):
            at = painter.at(move.cell) + Vector2(0, -40 if move.way in (1, 2) else 40)
            widgets.pill(
                canvas,
                force_words(self._setup.content, self._state, move.batteries),
                at,
                colour,
                painter.rack.floor,
            )

    def prompt(self) -> Prompt:
        must_lift = any(self.move_at((key,)) for key in self.lit() if key[0] == "cell")
        words, detail = prompts.prompt(self._setup, self._state, self.chosen, must_lift=must_lift)
        move = self._shown_move()
        if self.gesture:
            words = tr("Let go to push") if move else tr("Pull back from the scooter to hit")
            detail = tr("A longer pull spends batteries for more force.")
        if move:
            reason = self.offer.refusal(move)
            detail = Words.say(reason) if reason else self._preview_of(move).summary()
        return Prompt(words, detail)

    def actions(self) -> Sequence[Action]:
        if self.chosen:
            has_forces = self._push_from is not None and not self.gesture
            return [*(self._force_actions() if has_forces else ()), *self.cancel_action(slot=0)]
        actions = []
        if self.onward((EXCHANGE,)):
            tip = tr("Spend an action to give up two cards and take two others.")
            if self._setup.content.effects.exchange:
                tip += " " + tr("It also recharges your batteries.")
            actions.append(Action(tr("Exchange"), partial(self.choose, (EXCHANGE,)), tip, slot=1))
        if EndTurn() in self.offer.moves:
            end = partial(self.offer.play, EndTurn())
            actions.append(Action(tr("End turn"), end, primary=len(self.offer.moves) == 1))
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        if move != EndTurn() or len(self.offer.moves) == 1:
            return None
        left = 2 - self._state.turn.actions
        return Loss(tr_count("You have {count} action left.", "You have {count} actions left.", left))

    @property
    def _push_from(self) -> int | None:
        return self.chosen[0][1] if self.chosen and self._begins_push(self.chosen) else None

    def _begins_push(self, route: Route) -> bool:
        return bool(self._pushes(route))

    def _pushes(self, route: Route) -> list[Push]:
        return [
            move for onward in self.onward(route) for move in self.routes[onward] if isinstance(move, Push)
        ]

    def _shown_move(self) -> Move | None:
        """One on the floor, whose outcome is on show."""
        if isinstance(self.gesture, Pushing):
            return self.gesture.aimed
        move = self.pointed_move()
        is_card = isinstance(move, Take | Exchange) or (move and getattr(move, "cell", 0) is None)
        return None if is_card else move

    def _force_actions(self) -> list[Action]:
        most = batteries_allowed(self._floor, self._state.turn)
        actions = []
        for used in range(MOST_BATTERIES + 1):
            label = tr("Force {force}", force=force_of(self._setup.content, self._state.turn, used))
            choose = partial(setattr, self, "_batteries", used) if used <= most else None
            tip = (
                force_words(self._setup.content, self._state, used)
                if choose
                else tr("You cannot spend that many batteries.")
            )
            actions.append(
                Action(label, choose, tip, used == self._batteries, slot=1 + MOST_BATTERIES - used)
            )
        return actions

    def _painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.camera, self._setup, self._state)
