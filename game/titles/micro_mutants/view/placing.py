"""Controls for putting bugs down by hand: rearranging the formation, and reinforcements."""

from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.moves import Pass, Place
from game.titles.micro_mutants.state import Bug, State
from game.titles.micro_mutants.view import chips
from game.titles.micro_mutants.view.flicking import pass_action
from game.titles.micro_mutants.view.painter import Painter, bugs_at, colour_of
from game.titles.micro_mutants.view.table import MatView
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.inputs import LEFT, RIGHT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.pull import TINY
from game.ui.table_view import Offer, Prompt
from game.ui.theme import Colour, css
from game.ui.widgets import Action
from physics.pieces import Shape

SNAP = 14.0  # mm; a spot this close to a legal one counts as that one


class Placing:
    """A bug in hand follows the pointer. It is put down by a click, or by the end of the drag that lifted it."""

    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        self._mat, self._camera, self._offer = view.mat, camera, offer
        self._state: State = offer.observation
        self._bugs = [self._state.bugs[move.bug] for move in offer.moves if isinstance(move, Place)]
        self._is_deploying = self._state.turn.stage == "deploy"
        self._in_hand: Bug | None = None if self._is_deploying or not self._bugs else self._bugs[0]
        self._lifted_at: Vector2 | None = None

    @property
    def is_dragging(self) -> bool:
        return self._in_hand is not None

    def handle(self, action: Input) -> bool:
        match action:
            case Press(at, button) if button == LEFT and self._camera.viewport.collidepoint(at):
                return self._press(at)
            case Release(at, button) if button == LEFT and self._lifted_at is not None:
                was_dragged, self._lifted_at = at.distance_to(self._lifted_at) >= TINY, None
                if was_dragged:
                    self._put_down(at)
            case Press(_, button) if button == RIGHT and self._is_deploying and self._in_hand:
                self._in_hand = self._lifted_at = None
            case Key("escape") | Interrupt() if self._is_deploying and self._in_hand:
                self._in_hand = self._lifted_at = None
            case Motion():
                return self._lifted_at is not None
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        painter, pointer = Painter(canvas, self._camera, self._mat, self._state), canvas.attention.pointer
        with canvas.clipped(self._camera.viewport):
            if self._in_hand:
                self._draw_zone(painter)
                if pointer is not None and self._camera.viewport.collidepoint(pointer):
                    self._draw_in_hand(painter, self._in_hand, pointer)
                return
            hovered = self._own_at(pointer) if pointer is not None else None
            for bug in self._bugs:
                lit = bug == hovered
                painter.halo(self._mat.chip(bug), theme.ACCENT if lit else theme.WHITE, 1.0 if lit else 0.45)

    def prompt(self) -> Prompt:
        if self._is_deploying:
            return Prompt(
                tr("Line up your bugs"),
                tr("This formation is ready to play. Drag a bug if you want it elsewhere."),
            )
        if not self._in_hand:
            return Prompt(tr("No reinforcement"), tr("There is no room by your bases."))
        words = tr("Reinforcement: place your {breed}", breed=breed_name(self._in_hand.breed))
        return Prompt(words, tr("You rolled it and had none on the mat. Click near one of your bases."))

    def actions(self) -> Sequence[Action]:
        if self._is_deploying:
            return [Action(tr("Ready"), partial(self._offer.play, Pass()), primary=True)]
        swaps = [
            Action(tr("{breed} instead", breed=breed_name(bug.breed)), partial(self._take, bug))
            for bug in self._bugs
            if bug != self._in_hand
        ]
        return [*swaps, *pass_action(self._offer, tr("No reinforcement"))]

    def _take(self, bug: Bug) -> None:
        self._in_hand = bug

    def _own_at(self, at: Vector2) -> Bug | None:
        return next(
            (bug for bug in bugs_at(self._mat, self._state, self._camera.to_world(at)) if bug in self._bugs),
            None,
        )

    def _press(self, at: Vector2) -> bool:
        if self._in_hand:
            self._put_down(at)
        elif bug := self._own_at(at):
            self._in_hand, self._lifted_at = bug, at
        else:
            for other in bugs_at(self._mat, self._state, self._camera.to_world(at))[:1]:
                if reason := self._offer.refusal(Place(other.id, 0.0, 0.0)):
                    self._offer.complain(reason)
            return False
        return True

    def _put_down(self, at: Vector2) -> None:
        if bug := self._in_hand:
            if self._is_deploying:
                self._in_hand = None
            self._offer.play(self._move(bug, at))

    def _move(self, bug: Bug, at: Vector2) -> Place:
        """The move to the pointer or, if that is refused, to a legal spot just beside it."""
        wish = self._camera.to_world(at)
        nudges = (Vector2(SNAP * ring / 4, 0).rotate(30 * turn) for ring in range(1, 5) for turn in range(12))
        moves = [
            Place(bug.id, round(spot.x, 1), round(spot.y, 1))
            for spot in (wish, *(wish + by for by in nudges))
        ]
        return next((move for move in moves if not self._offer.refusal(move)), moves[0])

    def _draw_zone(self, painter: Painter) -> None:
        colour, reach = colour_of(self._state, self._offer.seat), self._mat.content.limits.near_base
        for base in self._state.bases_of(self._offer.seat):
            picture = _zone(self._mat.footprint(base).shape, reach, colour, painter.pixels_per_mm)
            painter.canvas.sprite(picture, painter.at(base))

    def _draw_in_hand(self, painter: Painter, bug: Bug, pointer: Vector2) -> None:
        move = self._move(bug, pointer)
        pose, is_legal = self._mat.facing_centre(move.x, move.y), not self._offer.refusal(move)
        painter.halo(self._mat.chip(bug, pose), theme.GOOD if is_legal else theme.DANGER)
        painter.bug(bug, pose, 1.0 if is_legal else 0.55)


@lru_cache(maxsize=4)
def _zone(shape: Shape, reach: float, colour: Colour, pixels_per_mm: float) -> pygame.Surface:
    """Everything within `reach` of a base: its outline, stroked that wide."""
    paint = f'fill="none" stroke="{css(colour)}" stroke-opacity="0.15" stroke-linejoin="round"'
    paint += f' stroke-width="{2 * reach}"'
    return chips.sprite(chips.figure(shape, paint), shape.radius + reach + 1, pixels_per_mm)
