"""Flicking a bug, firing a projectile and throwing a handful: pull back and let go."""

import math

from pygame import Vector2

from game.core.words import tr
from game.titles.micro_mutants.choices import THROWS, full_pull, has_loft, pull_scale
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Free, Launch
from game.titles.micro_mutants.state import Bug
from game.titles.micro_mutants.view.aiming import draw_aim, draw_skill_aim
from game.titles.micro_mutants.view.assist import draw_assist
from game.titles.micro_mutants.view.lofting import Lofting
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.picker import draw_picker
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import LEFT, RIGHT, Input, Interrupt, Key, Motion, Press, Release, Wheel
from game.ui.pull import FULL_PULL, KeyAim, Pull
from game.ui.spots import ARROWS
from game.ui.table_view import Offer
from game.ui.widgets import Action
from physics.constants import USUAL_LOFT
from physics.pieces import Piece, distance_to, is_within
from physics.tracks import Keyframe

NEXT = "n"  # the key


class Pulling(Mode):
    """The drag itself. Subclasses say what a press means, and which move a pull makes."""

    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        self.pull: Pull | None = None
        self._keyed: KeyAim | None = None
        self._scale = pull_scale(self.mat, self.state)
        self._lofting = Lofting(view, offer.seat) if has_loft(self.mat, self.state) else None
        self._ghost = view.last_pull(offer.seat) if self.mat.is_skill and not self.task else None

    def source(self) -> Piece | None:
        raise NotImplementedError

    def move(self, heading: float, distance: float) -> Flick | Launch:
        raise NotImplementedError

    def bug(self) -> Bug | None:
        """If it is one that flies."""
        return None

    @property
    def loft(self) -> int:
        return self._lofting.loft if self._lofting else USUAL_LOFT

    def actions(self) -> list[Action]:
        return [self._lofting.dial(self.slot)] if self._lofting else []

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
            case Key() if self._lofting and self._lofting.handle(action):
                pass
            case Wheel() if self._lofting and (self.pull or self._keyed):
                self._lofting.handle(action)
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
        canvas = painter.canvas
        canvas.is_pulling = self.pull is not None
        aimed = self._aimed()
        source = self.source()
        if self.pull and self._ghost:
            self._draw_ghost(painter, self.pull, self._ghost)
        if not (aimed and source):
            return
        if self.offer.aim_assist() or (self.offer.wishes_aim_assist() and not self.mat.is_skill):
            with canvas.clipped(self.camera.viewport):
                draw_assist(painter, source, aimed)
        if self.pull:
            anchor, hand = self.pull.ends
            canvas.dotted_line(anchor.move_towards(hand, 16), hand.move_towards(anchor, 9), theme.WHITE, 1.7)
            canvas.ring(hand, 7, theme.WHITE, 2)
        if not self.mat.is_skill:
            draw_aim(painter, source, aimed.heading, aimed.distance, self._longest)
            return
        strength = aimed.distance / self._longest
        if self.bug():
            painter.squidger(source, aimed.heading, strength, colour_of(self.state, self.offer.seat))
        ghost = self._ghost.distance / self._longest if self._ghost else None
        draw_skill_aim(painter, source, aimed.heading, strength, ghost=ghost)
        if self._lofting:
            self._lofting.draw(painter, source, self.bug(), aimed)

    def _draw_ghost(self, painter: Painter, pull: Pull, last: Flick) -> None:
        """The last pull as it would lie from here, and an arc of its length where the hand is now."""
        anchor, hand = pull.ends
        length = last.distance / self._scale * FULL_PULL * self.camera.viewport.height
        then = anchor - Vector2(length, 0).rotate_rad(last.heading)
        painter.canvas.dotted_line(
            anchor.move_towards(then, 16), then.move_towards(anchor, 9), theme.QUIET, 1.2, 0.45
        )
        painter.canvas.dotted_ring(then, 7, theme.QUIET)
        if not pull.is_tiny:
            spoke = (hand - anchor).normalize() * length
            arc = [anchor + spoke.rotate_rad(dot * 5 / length) for dot in range(-5, 6)]
            painter.canvas.dots(arc, 1.3, theme.QUIET, 0.9)

    def advice(self) -> str:
        if self._keyed and self._lofting:
            return tr("Arrows aim, finely with Shift. W and S set the loft, and Space flicks.")
        if self._keyed:
            return tr("Arrows aim, finely with Shift. Space flicks, and N takes the next chip.")
        if self.pull and self._lofting:
            return tr("The wheel, or W and S, sets the loft. Right-click cancels.")
        return tr("Let go when the aim is right. Right-click cancels.") if self.pull else ""

    @property
    def is_aiming(self) -> bool:
        return self._aimed() is not None

    @property
    def _longest(self) -> float:
        return full_pull(self.mat, self.state, self.bug(), self.loft)

    def _aimed(self) -> Flick | Launch | None:
        aim = self._keyed or (self.pull if self.pull and not self.pull.is_tiny else None)
        if not aim or not self.source():
            return None
        distance = min(max(round(aim.stretch * self._scale, 1), SHORTEST_FLICK), self._longest)
        return self.move(round(aim.heading, 4), distance)

    def _steer(self, key: str, *, is_fine: bool) -> None:
        """The first key takes up a chip, and points it at the middle of the mat."""
        if key == NEXT or not self.source():
            self.choose_next()
            self._keyed = None
        if self._keyed:
            self._keyed.nudge(key, is_fine=is_fine, longest=self._longest / self._scale)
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
        return Flick(self._chosen.id if self._chosen else 0, heading, distance, self.loft)

    def bug(self) -> Bug | None:
        return self._chosen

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
        return Launch(heading, distance, self.loft)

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
