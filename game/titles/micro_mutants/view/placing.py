"""Putting a bug down by hand: the formation, a reinforcement, Teleport and the wormhole."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr
from game.titles.micro_mutants.moves import Place
from game.titles.micro_mutants.view.painter import colour_of
from game.titles.micro_mutants.view.targets import MatPicker
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Prompt
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.pull import TINY
from game.ui.spots import ARROWS, PRESSING_KEYS
from game.ui.widgets import Action

SNAP = 14.0  # mm; a spot this close to a legal one counts as that one
ENTRANCE_SNAP = 30.0
STRIDE = 10.0  # mm for a press of an arrow key
FINE_STRIDE = 2.0


class Placing(Controls):
    """A bug in hand follows the pointer or the arrow keys. The end of the drag that lifted it puts it down too."""

    def __init__(
        self, picker: MatPicker, examples: Sequence[Place], lifted_at: Vector2 | None = None
    ) -> None:
        """There is an example for each bug that could be the one."""
        self._picker = picker
        self._camera = picker.camera
        self._examples = examples
        self._example = examples[0]
        self._lifted_at = lifted_at
        self._entrances = picker.task.spots if picker.task else ()
        self._keyed: Vector2 | None = None  # where the keyboard holds it, in the world
        if picker.focus is not None:
            self._steer(Vector2())

    @property
    def is_busy(self) -> bool:
        return True

    def handle(self, action: Input) -> bool:
        match action:
            case Press(at, button) if button == LEFT and self._camera.viewport.collidepoint(at):
                self._put_down(self._camera.to_world(at))
            case Release(at, button) if button == LEFT and self._lifted_at is not None:
                if at.distance_to(self._lifted_at) >= TINY:
                    self._put_down(self._camera.to_world(at))
                self._lifted_at = None
            case Motion():
                self._keyed = None
                return self._lifted_at is not None
            case Key(name, shift) if name in ARROWS:
                self._steer(ARROWS[name] * (FINE_STRIDE if shift else STRIDE))
            case Key(name) if name in PRESSING_KEYS and self._keyed is not None:
                self._put_down(self._keyed)
            case Interrupt():
                return self._picker.cancel()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        picker = self._picker
        painter = picker.painter(canvas)
        mat = picker.mat
        bug = picker.state.bugs[self._example.bug]
        pointer = canvas.attention.pointer
        wish = self._keyed
        if wish is None and pointer is not None and self._camera.viewport.collidepoint(pointer):
            wish = self._camera.to_world(pointer)
        with canvas.clipped(self._camera.viewport):
            for base in [] if picker.task else picker.state.bases_of(bug.seat):
                painter.zone(
                    mat.footprint(base), mat.content.limits.near_base, colour_of(picker.state, bug.seat)
                )
            if bug.pose:
                painter.halo(mat.chip(bug), theme.ACCENT)
            if wish is not None:
                move = self._move(wish)
                pose = mat.facing_centre(move.x, move.y)
                is_legal = not picker.offer.refusal(move)
                painter.halo(mat.chip(bug, pose), theme.GOOD if is_legal else theme.DANGER)
                painter.bug(bug, pose, 1.0 if is_legal else 0.55)

    def prompt(self) -> Prompt:
        bug = self._picker.state.bugs[self._example.bug]
        if self._keyed is not None:
            return Prompt("", tr("Arrows move it, finely with Shift. Enter puts it down."))
        if bug.pose:
            return Prompt("", tr("Put it down where it shows green. Right-click cancels."))
        return Prompt(
            "", tr("Click near one of your bases to place your {breed}.", breed=breed_name(bug.breed))
        )

    def actions(self) -> Sequence[Action]:
        actions = []
        others = (example for example in self._examples if example != self._example)
        for slot, example in enumerate(others, self._picker.slot):
            label = tr("{breed} instead", breed=breed_name(self._picker.state.bugs[example.bug].breed))
            actions.append(Action(label, partial(setattr, self, "_example", example), slot=slot))
        return actions

    def _steer(self, way: Vector2) -> None:
        """It begins at a legal spot. Between entrances it jumps."""
        mat = self._picker.mat
        if self._keyed is None:
            self._keyed = Vector2(self._example.x, self._example.y)
        elif self._entrances:
            index = self._entrances.index(min(self._entrances, key=self._keyed.distance_to))
            self._keyed = Vector2(
                self._entrances[(index + (1 if sum(way) > 0 else -1)) % len(self._entrances)]
            )
        elif mat.holds(*(self._keyed + way)):
            self._keyed += way

    def _put_down(self, wish: Vector2) -> None:
        move = self._move(wish)
        if self._keyed is None and self._picker.state.bugs[move.bug].pose:
            self._picker.cancel()
        self._picker.offer.play(move)

    def _move(self, wish: Vector2) -> Place:
        """The move to that place or, if that is refused, to a legal spot just beside it."""
        bug = self._example.bug
        exact = Place(bug, round(wish.x, 1), round(wish.y, 1))
        if self._entrances:
            nearest = min(self._entrances, key=wish.distance_to)
            return Place(bug, *nearest) if wish.distance_to(nearest) < ENTRANCE_SNAP else exact
        beside = (
            wish + Vector2(SNAP * ring / 4, 0).rotate(30 * turn) for ring in range(1, 5) for turn in range(12)
        )
        moves = [exact, *(Place(bug, round(spot.x, 1), round(spot.y, 1)) for spot in beside)]
        return next((move for move in moves if not self._picker.offer.refusal(move)), exact)
