"""Putting a bug down by hand: the formation, a reinforcement, Teleport and the wormhole."""

from functools import partial

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.moves import Place
from game.titles.micro_mutants.state import Bug
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.table import MatView
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import LEFT, RIGHT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.pull import TINY
from game.ui.table_view import Offer
from game.ui.widgets import Action

SNAP = 14.0  # mm; a spot this close to a legal one counts as that one
ENTRANCE_SNAP = 30.0


class Placing(Mode):
    """A bug in hand follows the pointer. It is put down by a click, or by the end of the drag that lifted it."""

    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        bugs = [self.state.bugs[move.bug] for move in offer.moves if isinstance(move, Place)]
        self._on_mat, self._reserve = [bug for bug in bugs if bug.pose], [bug for bug in bugs if not bug.pose]
        self._lifted_at: Vector2 | None = None
        self._take(self._reserve[0] if self._reserve else None)

    def handle(self, action: Input) -> bool:
        is_lifted = self._in_hand in self._on_mat
        match action:
            case Press(at, button) if button == LEFT and self.camera.viewport.collidepoint(at):
                return self._press(at)
            case Release(at, button) if button == LEFT and self._lifted_at is not None:
                was_dragged, self._lifted_at = at.distance_to(self._lifted_at) >= TINY, None
                if was_dragged:
                    self._put_down(at)
            case Press(_, button) if button == RIGHT and is_lifted:
                self._take(None)
            case Key("escape") | Interrupt() if is_lifted:
                self._take(None)
            case Motion():
                return self._lifted_at is not None
            case _:
                return False
        return True

    def draw(self, painter: Painter) -> None:
        pointer = painter.canvas.attention.pointer
        with painter.canvas.clipped(self.camera.viewport):
            if not self._in_hand:
                self.light(painter, self._on_mat, opacity=1.0 if self.task else 0.45)
                return
            for base in [] if self.task else self.state.bases_of(self.offer.seat):
                painter.zone(
                    self.mat.footprint(base),
                    self.mat.content.limits.near_base,
                    colour_of(self.state, base.seat),
                )
            if self._in_hand.pose:
                painter.halo(self.mat.chip(self._in_hand), theme.ACCENT)
            if pointer is not None and self.camera.viewport.collidepoint(pointer):
                move = self._move(self._in_hand, pointer)
                pose, is_legal = self.mat.facing_centre(move.x, move.y), not self.offer.refusal(move)
                painter.halo(self.mat.chip(self._in_hand, pose), theme.GOOD if is_legal else theme.DANGER)
                painter.bug(self._in_hand, pose, 1.0 if is_legal else 0.55)

    def advice(self) -> str:
        if not self._in_hand:
            return ""
        if self._in_hand.pose:
            return tr("Put it down where it shows green. Right-click cancels.")
        return tr(
            "Click near one of your bases to place your {breed}.", breed=breed_name(self._in_hand.breed)
        )

    def actions(self) -> list[Action]:
        others = (bug for bug in self._reserve if bug != self._in_hand)
        return [
            Action(tr("{breed} instead", breed=breed_name(bug.breed)), partial(self._take, bug), slot=slot)
            for slot, bug in enumerate(others, self.slot)
        ]

    def _take(self, bug: Bug | None) -> None:
        self._in_hand, self._lifted_at, self.is_dragging = bug, None, bug is not None

    def _press(self, at: Vector2) -> bool:
        if self._in_hand:
            self._put_down(at)
        elif lit := self.among(self._on_mat, at):
            self._take(lit[0])
            self._lifted_at = at
        else:
            self.explain_refusal(at, lambda bug: Place(bug, 0.0, 0.0))
            return False
        return True

    def _put_down(self, at: Vector2) -> None:
        if bug := self._in_hand:
            if bug.pose:
                self._take(None)
            self.offer.play(self._move(bug, at))

    def _move(self, bug: Bug, at: Vector2) -> Place:
        """The move to the pointer or, if that is refused, to a legal spot just beside it."""
        wish = self.camera.to_world(at)
        exact = Place(bug.id, round(wish.x, 1), round(wish.y, 1))
        if self.task and self.task.spots:
            nearest = min(self.task.spots, key=wish.distance_to)
            return Place(bug.id, *nearest) if wish.distance_to(nearest) < ENTRANCE_SNAP else exact
        beside = (
            wish + Vector2(SNAP * ring / 4, 0).rotate(30 * turn) for ring in range(1, 5) for turn in range(12)
        )
        moves = [exact, *(Place(bug.id, round(spot.x, 1), round(spot.y, 1)) for spot in beside)]
        return next((move for move in moves if not self.offer.refusal(move)), exact)
