"""Flicking a bug, firing a projectile and throwing a handful: pull back and let go."""

import math

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.choices import THROWS, full_pull
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Free, Launch
from game.titles.micro_mutants.state import Bug
from game.titles.micro_mutants.view.aiming import draw_aim
from game.titles.micro_mutants.view.assist import draw_assist
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.picker import draw_picker
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import LEFT, RIGHT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.pull import KeyAim, Pull
from game.ui.spots import ARROWS
from game.ui.table_view import Offer
from physics.pieces import Piece, distance_to, is_within
from physics.tracks import Keyframe

NEXT = "n"  # the key


class Pulling(Mode):
    """The drag itself. Subclasses say what a press means, and which move a pull makes."""

    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        self.pull: Pull | None = None
        self._keyed: KeyAim | None = None
        self._full_pull = full_pull(self.mat, self.state)

    def source(self) -> Piece | None:
        raise NotImplementedError

    def move(self, heading: float, distance: float) -> Flick | Launch:
        raise NotImplementedError

    def press(self, at: Vector2) -> bool:
        raise NotImplementedError

    def click(self, pull: Pull) -> None:
        """The button came up without a pull."""

    def choose_next(self) -> None:
        """Of the things that could fly, for whoever aims with the keys."""

    def cancel(self) -> bool:
        """Says whether there was anything to cancel."""
        was_aiming, self.pull, self._keyed = bool(self.pull or self._keyed), None, None
        return was_aiming

    def handle(self, action: Input) -> bool:
        is_taken = True
        match action:
            case Press(at, button) if button == LEFT and self.camera.viewport.collidepoint(at):
                self._keyed = None
                is_taken = self.press(at)
            case Key(name, shift) if name in (*ARROWS, NEXT) and not self.pull:
                self._steer(name, is_fine=shift)
            case Key("space" | "return") if self._keyed and (keyed := self._aimed()):
                self.offer.play(keyed)
            case Motion(at) if self.pull:
                self.pull.move_to(at)
            case Release(at, button) if button == LEFT and (pull := self.pull):
                pull.move_to(at)
                move, self.pull = self._aimed(), None
                if move:
                    self.offer.play(move)
                else:
                    self.click(pull)
            case Press(_, button) if button == RIGHT and self.pull:
                self.cancel()
            case Key("escape"):
                is_taken = self.cancel()
            case Interrupt():
                self.pull, is_taken = None, False
            case _:
                is_taken = False
        self.is_dragging = self.pull is not None
        return is_taken

    def draw(self, painter: Painter) -> None:
        canvas, aimed, source = painter.canvas, self._aimed(), self.source()
        if not (aimed and source):
            return
        if self.offer.aim_assist():
            with canvas.clipped(self.camera.viewport):
                draw_assist(painter, source, aimed)
        if self.pull:
            anchor, hand = self.pull.ends
            canvas.dotted_line(anchor.move_towards(hand, 16), hand.move_towards(anchor, 9), theme.WHITE, 1.7)
            canvas.ring(hand, 7, theme.WHITE, 2)
        draw_aim(painter, source, aimed.heading, aimed.distance, self._full_pull)

    def advice(self) -> str:
        if self._keyed:
            return tr("Arrows aim, finely with Shift. Space flicks, and N takes the next chip.")
        return tr("Let go when the aim is right. Right-click cancels.") if self.pull else ""

    @property
    def is_aiming(self) -> bool:
        return self._aimed() is not None

    def _aimed(self) -> Flick | Launch | None:
        aim = self._keyed or (self.pull if self.pull and not self.pull.is_tiny else None)
        if not aim or not self.source():
            return None
        distance = min(max(round(aim.strength * self._full_pull, 1), SHORTEST_FLICK), self._full_pull)
        return self.move(round(aim.heading, 4), distance)

    def _steer(self, key: str, *, is_fine: bool) -> None:
        """The first key takes up a chip, and points it at the middle of the mat."""
        if key == NEXT or not self.source():
            self.choose_next()
            self._keyed = None
        if self._keyed:
            self._keyed.nudge(key, is_fine=is_fine)
        elif source := self.source():
            self._keyed = KeyAim(math.atan2(self.mat.height / 2 - source.y, self.mat.width / 2 - source.x))


class Flicking(Pulling):
    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        self._lit = [self.state.bugs[move.bug] for move in offer.moves if isinstance(move, Flick)]
        self._stuck = [self.state.bugs[move.bug] for move in offer.moves if isinstance(move, Free)]
        self._chosen: Bug | None = self._lit[0] if self.task and len(self._lit) == 1 else None
        self._pressed_on_chip = False
        self._pile: list[Bug] = []  # offered in a picker

    def source(self) -> Piece | None:
        return self.mat.chip(self._chosen) if self._chosen else None

    def move(self, heading: float, distance: float) -> Flick:
        return Flick(self._chosen.id if self._chosen else 0, heading, distance)

    def press(self, at: Vector2) -> bool:
        self._pile = []
        lit = self.among(self._lit, at)
        self._pressed_on_chip = bool(lit)
        if lit:
            self._chosen = self._chosen if self._chosen and self._chosen in lit else lit[0]
            chip = self.mat.chip(self._chosen)
            self.pull = Pull(self.camera, at, Vector2(chip.x, chip.y))
        elif self._chosen:
            self.pull = Pull(self.camera, at)
        elif stuck := self.among(self._stuck, at):
            self.offer.play(Free(stuck[0].id))
        else:
            self.explain_refusal(at, lambda bug: Flick(bug, 0.0, SHORTEST_FLICK))
            return False
        return True

    def choose_next(self) -> None:
        if self._lit:
            following = self._lit.index(self._chosen) + 1 if self._chosen in self._lit else 0
            self._pick(self._lit[following % len(self._lit)])

    def click(self, pull: Pull) -> None:
        if pull.was_dragged or not self._pressed_on_chip:
            self._chosen = None
        elif chip := self.source():
            pile = [bug for bug in self._lit if is_within(chip, self.mat.chip(bug), 0.0)]
            self._pile = pile if len(pile) > 1 else []

    def cancel(self) -> bool:
        had_chosen, self._chosen, self._pile = self._chosen is not None, None, []
        return super().cancel() or had_chosen

    def draw(self, painter: Painter) -> None:
        with painter.canvas.clipped(self.camera.viewport):
            if not self.is_aiming:
                self.light(painter, self._lit + self._stuck, self._chosen)
            if self._chosen and self._chosen.pose:
                painter.bug(self._chosen, self._chosen.pose)  # over whatever covers it
        super().draw(painter)
        if self._pile:
            draw_picker(painter, self._pile[0], self._pile, self._pick)

    def advice(self) -> str:
        if self._pile:
            return tr("Pick the chip that you mean.")
        if self._chosen and not self.is_aiming and not self.pull:
            return tr("Now pull back from anywhere on the mat, and let go.")
        if self._stuck and not self.is_aiming and not self.pull:
            return tr("Click a webbed bug to free it. That takes its move.")
        return super().advice()

    def _pick(self, bug: Bug) -> None:
        self._chosen, self._pile = bug, []


class Launching(Pulling):
    """There is only one thing to let fly, so any press on the mat takes hold of it."""

    def source(self) -> Piece | None:
        if self.task and self.task.kind not in THROWS:
            return self.mat.chip(self.state.bugs[self.task.bug])
        return self.mat.hand(self.state, self.offer.seat)

    def move(self, heading: float, distance: float) -> Launch:
        return Launch(heading, distance)

    def press(self, at: Vector2) -> bool:
        source = self.source()
        is_on_it = source and distance_to(source, *self.camera.to_world(at)) < 4
        self.pull = Pull(self.camera, at, Vector2(source.x, source.y) if source and is_on_it else None)
        return True

    def draw(self, painter: Painter) -> None:
        if (source := self.source()) and self.task:
            if not self.is_aiming:
                painter.halo(source, theme.ACCENT)
            shape = self.mat.meteor if self.task.kind in THROWS else self.mat.token
            painter.falling(self.task.kind, shape, Keyframe(0, source.x, source.y, 0, 0, 0))
        super().draw(painter)
