"""Flicking a bug, firing a projectile and throwing a handful: pull back and let go."""

import math
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr
from game.titles.micro_mutants.choices import THROWS, full_pull, has_loft, pull_scale
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Launch
from game.titles.micro_mutants.state import Bug, pose_of
from game.titles.micro_mutants.view import trays
from game.titles.micro_mutants.view.aiming import draw_pull, launcher
from game.titles.micro_mutants.view.assist import draw_assist
from game.titles.micro_mutants.view.lofting import Lofting
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.targets import MatPicker
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.controls import Controls, Prompt
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release, Wheel
from game.ui.pull import FULL_PULL, KeyAim, Pull
from game.ui.spots import ARROWS, PRESSING_KEYS
from physics.constants import USUAL_LOFT
from physics.pieces import Piece, distance_to, is_within
from physics.tracks import Keyframe


class Pulling(Controls):
    """The drag itself, or the arrow keys. Subclasses say what flies."""

    def __init__(self, picker: MatPicker) -> None:
        self.picker = picker
        self.mat = picker.mat
        self.camera = picker.camera
        self.offer = picker.offer
        self.state = picker.state
        self.task = picker.task
        self.pull: Pull | None = None
        self._keyed: KeyAim | None = None
        self.scale = pull_scale(self.mat, self.state)
        self._ghost = self._ghost_pull() if self.mat.is_skill else None
        self._lofting = Lofting(picker.view, self.offer) if has_loft(self.mat, self.state) else None

    @property
    def is_busy(self) -> bool:
        return self.pull is not None or self._keyed is not None

    def _ghost_pull(self) -> Flick | Launch | None:
        """That of the last try at a challenge, unless this very shot has just been missed. Or else the last flick."""
        state = self.state
        earlier = self.offer.ghost
        is_repeated = bool(state.tees) and state.last_blow < state.round - 1
        if isinstance(earlier, Flick | Launch) and (self.task or not is_repeated):
            return earlier
        return None if self.task else self.picker.view.last_pull(self.offer.seat)

    def source(self) -> Piece:
        raise NotImplementedError

    def move(self, heading: float, distance: float) -> Flick | Launch:
        raise NotImplementedError

    def bug(self) -> Bug | None:
        """If it is one that flies."""
        return None

    @property
    def loft(self) -> int:
        return self._lofting.loft if self._lofting else USUAL_LOFT

    def press(self, at: Vector2) -> bool:
        raise NotImplementedError

    def click(self, pull: Pull) -> None:
        """The button came up without a pull."""

    def take_up_by_keyboard(self) -> None:
        """It then points at the middle of the mat."""
        source = self.source()
        self._keyed = KeyAim(math.atan2(self.mat.height / 2 - source.y, self.mat.width / 2 - source.x))

    def handle(self, action: Input) -> bool:
        match action:
            case Press(at, button) if button == LEFT and self.camera.viewport.collidepoint(at):
                self._keyed = None
                return self.press(at)
            case Key(name, shift) if name in ARROWS and not self.pull:
                if self._keyed:
                    self._keyed.nudge(name, is_fine=shift, longest=self._longest / self.scale)
                else:
                    self.take_up_by_keyboard()
            case Wheel() if self._lofting and self.is_busy:
                self._lofting.handle(action)
            case Key(name) if name in PRESSING_KEYS and self._keyed and (keyed := self.aimed):
                self.offer.play(keyed)
            case Motion(at) if self.pull:
                self.pull.move_to(at)
            case Release(at, button) if button == LEFT and (pull := self.pull):
                pull.move_to(at)
                move = self.aimed
                self.pull = None
                if move:
                    self.offer.play(move)
                else:
                    self.click(pull)
            case Key("escape") | Press() | Interrupt() if self.is_busy:  # a press of another button
                self.pull = None
                self._keyed = None
                return not self.picker.chosen and action != Interrupt()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = self.picker.painter(canvas)
        canvas.is_pulling = self.pull is not None
        aimed = self.aimed
        source = self.source()
        if self.pull and self._ghost:
            self._draw_ghost(painter, self.pull, self._ghost)
        if not aimed:
            return
        has_assist = self.picker.view.story.setup.seats[self.offer.seat].aim_assist
        if has_assist or (self.offer.wishes_aim_assist() and not self.mat.is_skill):
            with canvas.clipped(self.camera.viewport):
                draw_assist(painter, source, aimed)
        if self.pull:
            anchor, hand = self.pull.ends
            canvas.dotted_line(anchor.move_towards(hand, 16), hand.move_towards(anchor, 9), theme.WHITE, 1.7)
            canvas.ring(hand, 7, theme.WHITE, 2)
        draw_pull(painter, self.offer.seat, aimed, ghost=self._ghost.distance if self._ghost else None)
        if self._lofting:
            self._lofting.draw(painter, source, self.bug(), aimed)

    def _draw_ghost(self, painter: Painter, pull: Pull, last: Flick | Launch) -> None:
        """The last pull as it would lie from here, and an arc of its length where the hand is now."""
        anchor, hand = pull.ends
        length = last.distance / self.scale * FULL_PULL * self.camera.viewport.height
        then = anchor - Vector2(length, 0).rotate_rad(last.heading)
        painter.canvas.dotted_line(
            anchor.move_towards(then, 16), then.move_towards(anchor, 9), theme.QUIET, 1.2, 0.45
        )
        painter.canvas.dotted_ring(then, 7, theme.QUIET)
        if not pull.is_tiny:
            spoke = (hand - anchor).normalize() * length
            arc = [anchor + spoke.rotate_rad(dot * 5 / length) for dot in range(-5, 6)]
            painter.canvas.dots(arc, 1.3, theme.QUIET, 0.9)

    def prompt(self) -> Prompt:
        if self._keyed and self._lofting:
            return Prompt("", tr("Arrows aim, finely with Shift. W and S set the loft, and Space flicks."))
        if self._keyed:
            return Prompt("", tr("Arrows aim, finely with Shift. Space flicks."))
        if self.pull and self._lofting:
            return Prompt("", tr("The wheel, or W and S, sets the loft. Right-click cancels."))
        return Prompt("", tr("Let go when the aim is right. Right-click cancels.") if self.pull else "")

    @property
    def _longest(self) -> float:
        return full_pull(self.mat, self.state, self.bug(), self.loft)

    @property
    def aimed(self) -> Flick | Launch | None:
        aim = self._keyed or (self.pull if self.pull and not self.pull.is_tiny else None)
        if not aim:
            return None
        distance = min(max(round(aim.stretch * self.scale, 1), SHORTEST_FLICK), self._longest)
        return self.move(round(aim.heading, 4), distance)


class Flicking(Pulling):
    """Begins with the press on a chip. After a mere click, the pull may begin anywhere."""

    def __init__(self, picker: MatPicker, bug: Bug) -> None:
        super().__init__(picker)
        self._bug = bug
        self._pile: list[Bug] = []  # offered in a tray
        self._pressed_on_chip = False

    def source(self) -> Piece:
        return self.mat.chip(self._bug)

    def move(self, heading: float, distance: float) -> Flick:
        return Flick(self._bug.id, heading, distance, self.loft)

    def bug(self) -> Bug:
        return self._bug

    def press(self, at: Vector2) -> bool:
        """One on another lit chip is for the picker."""
        self._pile = []
        under = self.picker.under(at)
        self._pressed_on_chip = ("bug", self._bug.id) in under
        if not self._pressed_on_chip and any((key,) in self.picker.routes for key in under):
            return False
        chip = self.source()
        self.pull = Pull(self.camera, at, Vector2(chip.x, chip.y) if self._pressed_on_chip else None)
        return True

    def click(self, pull: Pull) -> None:
        if pull.was_dragged or not self._pressed_on_chip:
            self.picker.cancel()
            return
        lit = (self.state.bugs[move.bug] for move in self.offer.moves if isinstance(move, Flick))
        pile = [bug for bug in lit if is_within(self.source(), self.mat.chip(bug), 0.0)]
        self._pile = pile if len(pile) > 1 else []

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = self.picker.painter(canvas)
        pose = pose_of(self._bug)
        with canvas.clipped(self.camera.viewport):
            painter.bug(self._bug, pose)  # over whatever covers it
        super().draw(canvas, hint)
        if self._pile:
            cells = trays.chip_cells(self.camera, pose, len(self._pile))
            trays.draw_chips(painter, cells, self._pile)
            for bug, cell in zip(self._pile, cells, strict=True):
                canvas.add(Spot(f"pick {bug.id}", cell, partial(self._pick, bug), tip=breed_name(bug.breed)))

    def prompt(self) -> Prompt:
        if self._pile:
            return Prompt("", tr("Pick the chip that you mean."))
        return (
            super().prompt()
            if self.is_busy
            else Prompt("", tr("Now pull back from anywhere on the mat, and let go."))
        )

    def _pick(self, bug: Bug) -> None:
        self.picker.choose((("bug", bug.id),))


class Launching(Pulling):
    """There is only one thing to let fly, so any press on the mat takes hold of it."""

    def source(self) -> Piece:
        return launcher(self.mat, self.state, self.offer.seat)

    def move(self, heading: float, distance: float) -> Launch:
        return Launch(heading, distance, self.loft)

    def press(self, at: Vector2) -> bool:
        source = self.source()
        is_on_it = distance_to(source, *self.camera.to_world(at)) < 4
        self.pull = Pull(self.camera, at, Vector2(source.x, source.y) if is_on_it else None)
        return True

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = self.picker.painter(canvas)
        source = self.source()
        if not self.is_busy:
            painter.halo(source, theme.ACCENT)
        if self.task:
            shape = self.mat.meteor if self.task.kind in THROWS else self.mat.token
            painter.falling(self.task.kind, shape, Keyframe(0, source.x, source.y, 0, 0, 0))
        super().draw(canvas, hint)
