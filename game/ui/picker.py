"""Making a move by picking lit targets one after another, with the mouse or the keyboard.

A title says which route of targets makes each move, and where each target is. Every pick narrows the moves down. Where
several are left at a route's end, a menu tells them apart; a pull or a free placement is a gesture of the title's own.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.core.steps import Move, S
from game.core.words import Message, tr
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place
from game.ui.chooser import Option, draw_chooser
from game.ui.controls import Controls, Offer
from game.ui.inputs import LEFT, RIGHT, Input, Key, Motion, Press, Release
from game.ui.spots import ARROWS, PRESSING_KEYS, nearest_towards
from game.ui.theme import Colour
from game.ui.widgets import Action

K = TypeVar("K", bound=Hashable)  # what names a target
NEXT = "n"  # the key that goes through the targets in order
MOST_LIT = 150  # lighting more would tell nothing


class Target(NamedTuple):
    area: FRect  # on the screen
    is_round: bool = False

    @classmethod
    def round(cls, centre: Place, radius: float) -> "Target":
        return cls(FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre), is_round=True)


class Picker(Controls, Generic[S, K]):
    def __init__(self, camera: Camera, offer: Offer[S]) -> None:
        """A subclass calls this last, once `routes_of` can answer."""
        self.camera = camera
        self.offer = offer
        self.routes: dict[tuple[K, ...], list[Move]] = {}
        for move in offer.moves:
            for route in self.routes_of(move):
                self.routes.setdefault(route, []).append(move)
        self.focus: K | None = None  # the keyboard's
        self.start = self.first_steps()
        self.chosen = self.start
        self.gesture = self.usual_gesture()
        self._pointer: Vector2 | None = None
        self._is_dragging = False  # from the last target, perhaps to the next
        self._claims_focus = False  # from a button
        self._row: int | None = None  # of the menu, for the keyboard
        self._is_folded = False  # a menu that no target leads to has been put aside

    # What a title says.

    def routes_of(self, move: Move) -> Sequence[tuple[K, ...]]:
        """None for a move that has a button. An empty route goes straight to the menu."""
        raise NotImplementedError

    def target(self, key: K) -> Target | None:
        """None for a key that a button stands for."""
        raise NotImplementedError

    def under(self, at: Vector2) -> Sequence[K]:
        """The uppermost first. Those that are not lit count too, so that the rules can say what is missing."""
        raise NotImplementedError

    def attempt(self, route: tuple[K, ...]) -> Move | Message | None:
        """What a route that leads to no move was meant to be."""
        return None

    def first_steps(self) -> tuple[K, ...]:
        """What is picked for the player."""
        return ()

    def usual_gesture(self) -> Controls | None:
        """One that needs no target to begin."""
        return None

    def beginnings(self, key: K) -> Sequence[tuple[K, ...]]:
        """The routes that a key may continue: the chosen one, or else one that the player goes back to."""
        return self.chosen, self.chosen[:1], ()

    def completed(self, route: tuple[K, ...]) -> tuple[K, ...]:
        """With any further steps that need not be asked for."""
        return route

    def move_at(self, route: tuple[K, ...]) -> Move | None:
        """The one that is made there without a menu."""
        moves = self.routes.get(route, [])
        return moves[0] if len(moves) == 1 else None

    def gesture_at(self, route: tuple[K, ...], pressed: Vector2 | None) -> Controls | None:
        """One that begins there. `pressed` is None if the route was picked by keyboard."""
        return None

    def option(self, move: Move) -> Option:
        raise NotImplementedError

    def menu_place(self) -> FRect:
        """For a menu that no target leads to."""
        return FRect(self.camera.viewport.center, (0, 0))

    def is_quiet(self, key: K) -> bool:
        """Whether it can be picked nearly all the time, and so is not lit."""
        return False

    def light(self, canvas: Canvas, key: K, colour: Colour, width: float) -> None:
        if target := self.target(key):
            _outline(canvas, target, colour, width)

    def decorate(self, canvas: Canvas) -> None:
        """Whatever else belongs with the lit targets, such as their prices."""

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        """What a legal move would do."""

    # What the picker does.

    @property
    def is_busy(self) -> bool:
        return self.gesture.is_busy if self.gesture else bool(self.menu)

    @property
    def aimed(self) -> Move | None:
        return self.gesture.aimed if self.gesture else None

    @property
    def menu(self) -> list[Move]:
        return (
            [] if self.gesture or (self._is_folded and not self.chosen) else self.routes.get(self.chosen, [])
        )

    def onward(self, route: tuple[K, ...]) -> list[tuple[K, ...]]:
        return [other for other in self.routes if other[: len(route)] == route]

    def lit(self) -> list[K]:
        """What can be picked next."""
        depth = len(self.chosen)
        keys = dict.fromkeys(route[depth] for route in self.onward(self.chosen) if len(route) > depth)
        return [key for key in keys if self.target(key)]

    def meaning(self) -> tuple[K, ...] | Message | None:
        """Of a click or of Enter just now: the route so far, or the reason why it leads nowhere."""
        if self.focus is not None:
            return self.completed((*self.chosen, self.focus))
        if self._pointer is None or not self.camera.viewport.collidepoint(self._pointer):
            return None
        keys = self.under(self._pointer)
        tries = sorted(
            ((rank, (*begun, key)) for key in keys for rank, begun in enumerate(self.beginnings(key))),
            key=lambda one: one[0],
        )
        for _, route in tries:
            if self.onward(route):
                return self.completed(route)
        if self.chosen != self.start and self.chosen[-1] in keys:
            return self.chosen
        meant = (
            None
            if self.menu
            else next(filter(None, (self.attempt((*self.chosen, key)) for key in keys)), None)
        )
        return self.offer.refusal(meant) if isinstance(meant, Move) else meant

    def pointed_move(self) -> Move | None:
        """The one that a click would make, or the first of its menu."""
        meant = None if self.menu or self.gesture else self.meaning()
        if not isinstance(meant, tuple):
            return None
        return self.move_at(meant) or next(iter(self.routes.get(meant, [])), None)

    def choose(self, route: tuple[K, ...], pressed: Vector2 | None = None) -> None:
        gesture = self.gesture_at(route, pressed)
        if gesture is None and (move := self.move_at(route)):
            self.offer.play(move)
            return
        was_at = self.focus is not None and self.target(self.focus)
        self.chosen = route
        self.gesture = gesture
        self._is_dragging = pressed is not None
        self._row = 0 if was_at else None
        self.focus = None
        if was_at and not gesture:
            self.focus = self._nearest(Vector2(was_at.area.center))

    def cancel(self) -> bool:
        """Says whether anything had been begun."""
        had_begun = self.chosen != self.start
        was_focused = self.focus is not None or self._row is not None
        self.focus = self.chosen[len(self.start)] if had_begun and was_focused else None
        if self.focus is not None and self.target(self.focus) is None:
            self.focus = None
        self.chosen = self.start
        self.gesture = self.usual_gesture() if had_begun else self.gesture
        self._row = None
        self._is_dragging = False
        return had_begun or was_focused

    def cancel_action(self, slot: int) -> list[Action]:
        """The way back from what was begun, or to a menu that was put aside."""
        if self.chosen != self.start:
            return [Action(tr("Cancel"), self.cancel, tr("So does a right-click, or Escape."), slot=slot)]
        if () in self.routes and not self.gesture:
            label = tr("Choose") if self._is_folded else tr("Look first")
            fold = partial(setattr, self, "_is_folded", not self._is_folded)
            return [Action(label, fold, primary=self._is_folded, repeat="steady", slot=slot)]
        return []

    def strays_from(self, move: Move) -> bool:
        depth = len(self.chosen)
        is_on_route = any(route[:depth] == self.chosen for route in self.routes_of(move))
        if self.chosen != self.start and not is_on_route:
            return True
        return self.gesture is not None and self.gesture.strays_from(move)

    def handle(self, action: Input) -> bool:
        if isinstance(action, Motion | Press | Release):
            self._pointer = action.at
            self.focus = None
            self._row = None
        if self.gesture and self.gesture.handle(action):
            return True
        match action:
            case Key("escape"):
                return self._back_out()
            case Press(_, button) if button == RIGHT:
                return self._back_out()
            case Press(at, button) if button == LEFT and self.camera.viewport.collidepoint(at):
                return self._pick(at)
            case Release(_, button) if button == LEFT and self._is_dragging:
                self._is_dragging = False
                meant = self.meaning()
                if isinstance(meant, tuple) and meant[:-1] == self.chosen and not self.gesture:
                    self.choose(meant)
            case Key(name, shift):
                self._claims_focus = name in (*ARROWS, NEXT)
                return self._steer_menu(name) if self.menu else self._steer(name, is_backwards=shift)
        return False

    def attend(self, canvas: Canvas) -> None:
        """The keyboard's focus stands in for the pointer, so that it gets the same tips and previews."""
        if self._claims_focus:
            canvas.attention.focused = None
        elif canvas.attention.focused:
            self.focus = None
        self._claims_focus = False
        self._pointer = canvas.attention.pointer
        if self.focus is not None and (target := self.target(self.focus)):
            canvas.attention.pointer = Vector2(target.area.center)
        if self.gesture:
            self.gesture.attend(canvas)

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        with canvas.clipped(self.camera.viewport):
            if not (self.gesture and self.gesture.is_busy):
                self._light_up(canvas)
            pointed = self.pointed_move()
            if hint:
                self._draw_hint(canvas, hint, has_preview=pointed not in (None, hint))
            if pointed:
                self.preview(canvas, pointed, theme.WHITE)
            if self.focus is not None and (target := self.target(self.focus)):
                _outline(canvas, target._replace(area=target.area.inflate(10, 10)), theme.GROUND, 6)
                _outline(canvas, target._replace(area=target.area.inflate(12, 12)), theme.WHITE, 3)
        if self.gesture:
            self.gesture.draw(canvas, hint)
        elif menu := self.menu:
            last = self.target(self.chosen[-1]) if self.chosen else None
            options = [self.option(move)._replace(is_hinted=move == hint) for move in menu]
            beside = last.area if last else self.menu_place()
            draw_chooser(
                canvas,
                beside,
                self.camera.viewport,
                options,
                lambda row: self.offer.play(menu[row]),
                self._row,
            )

    def _light_up(self, canvas: Canvas) -> None:
        lit = [key for key in self.lit() if not self.is_quiet(key)]
        canvas.table = self.camera.viewport
        for key in lit if len(lit) < MOST_LIT else ():
            self.light(canvas, key, theme.ACCENT, 2)
            if target := self.target(key):
                canvas.pieces.append(target.area)
        self.decorate(canvas)
        meant = None if self.menu else self.meaning()
        for key in (*self.chosen, *(meant[-1:] if isinstance(meant, tuple) else ())):
            self.light(canvas, key, theme.WHITE, 3)

    def _draw_hint(self, canvas: Canvas, hint: Move, *, has_preview: bool) -> None:
        """Two previews at once could not be told apart, and the player's own comes first."""
        for route in self.routes_of(hint)[:1]:
            for key in route:
                self.light(canvas, key, theme.GOOD, 4)
        if not has_preview:
            self.preview(canvas, hint, theme.GOOD)

    def _back_out(self) -> bool:
        if self.menu and not self.chosen:
            self._is_folded = True
            return True
        return self.cancel()

    def _pick(self, pressed: Vector2 | None) -> bool:
        meant = self.meaning()
        if isinstance(meant, Message):
            self.offer.complain(meant)
        elif meant is None:
            self._back_out()
        elif meant == self.chosen:
            self.chosen = self.chosen[: max(len(self.start), len(self.chosen) - 1)]
        else:
            self.choose(meant, pressed)
        return meant is not None

    def _steer(self, name: str, *, is_backwards: bool) -> bool:
        if name in PRESSING_KEYS:
            return self.focus is not None and self._pick(None)
        if name not in (*ARROWS, NEXT):
            return False
        if self.gesture and self.chosen != self.start:
            last = self.chosen[-1]
            self.cancel()
            self.focus = last
        areas = {key: target.area for key in self.lit() if (target := self.target(key))}
        keys = list(areas)
        if self.focus not in areas:
            self.focus = next(iter(keys), None)
        elif name == NEXT:
            self.focus = keys[(keys.index(self.focus) + (-1 if is_backwards else 1)) % len(keys)]
        else:
            self.focus = nearest_towards(areas, self.focus, ARROWS[name])
        if self.focus is not None and not self.camera.viewport.collidepoint(areas[self.focus].center):
            self.camera.reset()
        return self.focus is not None

    def _steer_menu(self, name: str) -> bool:
        menu = self.menu
        if name in PRESSING_KEYS and self._row is not None:
            self.offer.play(menu[self._row])
        elif name in (*ARROWS, NEXT):
            step = -1 if name in ("up", "left") else 1
            self._row = 0 if self._row is None else (self._row + step) % len(menu)
        else:
            return False
        return True

    def _nearest(self, place: Vector2) -> K | None:
        areas = {key: target.area for key in self.lit() if (target := self.target(key))}
        return min(areas, key=lambda key: place.distance_to(areas[key].center), default=None)


def _outline(canvas: Canvas, target: Target, colour: Colour, width: float) -> None:
    if target.is_round:
        canvas.ring(target.area.center, target.area.width / 2 + width, colour, width)
    else:
        canvas.frame(target.area, colour, 7, width)
