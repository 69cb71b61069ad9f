"""Controls for a flick: choose a lit chip, pull back, let go."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.micro_mutants.choices import next_stage
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Pass
from game.titles.micro_mutants.state import Bug, State
from game.titles.micro_mutants.view import chips
from game.titles.micro_mutants.view.aiming import draw_aim
from game.titles.micro_mutants.view.painter import Painter, bugs_at, kind_of
from game.titles.micro_mutants.view.table import MatView
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import LEFT, RIGHT, Input, Interrupt, Key, Motion, Press, Release
from game.ui.pull import Pull
from game.ui.table_view import Offer, Prompt
from game.ui.widgets import Action, pill
from physics.estimator import Field, estimate
from physics.hand import draw_tremors
from physics.pieces import is_within

CLOUD = draw_tremors(np.random.default_rng(0), 140)  # always the same, so that the cloud does not shimmer
PICKER_CELL = 52


def pass_action(offer: Offer, skipping: str) -> list[Action]:
    """The button that leaves the rest of a stage unused."""
    if Pass() not in offer.moves:
        return []
    label = skipping if next_stage(offer.observation) else tr("End turn")
    # It stands out only when there is nothing else to do: it should not invite a click that wastes a move.
    return [Action(label, partial(offer.play, Pass()), primary=len(offer.moves) == 1)]


class Flicking:
    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        self._view, self._mat, self._camera, self._offer = view, view.mat, camera, offer
        self._state: State = offer.observation
        self._lit = [self._state.bugs[move.bug] for move in offer.moves if isinstance(move, Flick)]
        self._chosen: Bug | None = None
        self._pull: Pull | None = None
        self._pressed_on_chip = False
        self._pile: list[Bug] = []  # offered in a picker

    @property
    def is_dragging(self) -> bool:
        return self._pull is not None

    def handle(self, action: Input) -> bool:
        match action:
            case Press(at, button) if button == LEFT and self._camera.viewport.collidepoint(at):
                return self._press(at)
            case Motion(at) if self._pull:
                self._pull.move_to(at)
            case Release(at, button) if button == LEFT and self._pull:
                self._pull.move_to(at)
                self._release(self._pull)
            case Press(_, button) if button == RIGHT and self._pull:
                self._pull = self._chosen = None
            case Key("escape") if self._chosen:
                self._pull = self._chosen = None
                self._pile = []
            case Interrupt():
                self._pull = None
                return False
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self._camera, self._mat, self._state)
        aimed = self._aimed(self._pull) if self._pull else None
        pointer = canvas.attention.pointer
        hovered = self._lit_at(pointer)[:1] if pointer is not None and not self._pull else []
        with canvas.clipped(self._camera.viewport):
            for bug in [] if aimed else self._lit:
                is_meant = bug == self._chosen or bug in hovered
                painter.halo(self._mat.chip(bug), theme.ACCENT if is_meant else theme.WHITE)
            if self._chosen and self._chosen.pose:
                painter.bug(self._chosen, self._chosen.pose)  # over whatever covers it
            if aimed and self._offer.aim_assist():
                self._draw_cloud(painter, aimed)
        if aimed and self._pull:
            anchor, hand = self._pull.ends
            canvas.dotted_line(anchor.move_towards(hand, 16), hand.move_towards(anchor, 9), theme.WHITE, 1.7)
            canvas.ring(hand, 7, theme.WHITE, 2)
            draw_aim(painter, self._mat.chip(self._state.bugs[aimed.bug]), aimed.heading, aimed.distance)
        if self._pile:
            self._draw_picker(painter)

    def prompt(self) -> Prompt:
        names = list(dict.fromkeys(breed_name(bug.breed) for bug in self._lit))
        if not names:
            return Prompt(tr("Nothing can move"), tr("No bug answers these dice."))
        if self._view.is_drill:
            words = tr("Land a chip on a target")
        elif self._state.turn.stage == "extra":
            words = tr("Extra shot: flick any lit bug")
        elif len(names) == 1:
            words = tr("Flick your {breed}", breed=names[0])
        else:
            words = tr("Flick your {one} and your {other}", one=names[0], other=names[1])
        if self._pull:
            return Prompt(words, tr("Let go to flick. Right-click cancels."))
        if self._pile:
            return Prompt(words, tr("Pick the chip that you mean."))
        if self._chosen:
            return Prompt(words, tr("Now pull back from anywhere on the mat, and let go."))
        return Prompt(words, tr("Press on a lit chip, pull back and let go. At the edge, click it first."))

    def actions(self) -> Sequence[Action]:
        return pass_action(self._offer, tr("Skip the flick"))

    def _lit_at(self, at: Vector2) -> list[Bug]:
        return [bug for bug in bugs_at(self._mat, self._state, self._camera.to_world(at)) if bug in self._lit]

    def _press(self, at: Vector2) -> bool:
        self._pile = []
        lit = self._lit_at(at)
        self._pressed_on_chip = bool(lit)
        if lit:
            self._chosen = self._chosen if self._chosen and self._chosen in lit else lit[0]
            chip = self._mat.chip(self._chosen)
            self._pull = Pull(self._camera, at, Vector2(chip.x, chip.y))
        elif self._chosen:
            self._pull = Pull(self._camera, at)
        else:
            for bug in bugs_at(self._mat, self._state, self._camera.to_world(at))[:1]:
                if reason := self._offer.refusal(Flick(bug.id, 0.0, SHORTEST_FLICK)):
                    self._offer.complain(reason)
            return False
        return True

    def _release(self, pull: Pull) -> None:
        self._pull = None
        if move := self._aimed(pull):
            self._offer.play(move)
        elif pull.was_dragged or not self._pressed_on_chip:
            self._chosen = None
        elif self._chosen:
            chip = self._mat.chip(self._chosen)
            pile = [bug for bug in self._lit if is_within(chip, self._mat.chip(bug), 0.0)]
            self._pile = pile if len(pile) > 1 else []

    def _aimed(self, pull: Pull) -> Flick | None:
        if pull.is_tiny or not self._chosen:
            return None
        full_pull = self._mat.content.full_pull(len(self._state.armies))
        distance = min(max(round(pull.strength * full_pull, 1), SHORTEST_FLICK), full_pull)
        return Flick(self._chosen.id, round(pull.heading, 4), distance)

    def _pick(self, bug: Bug) -> None:
        self._chosen, self._pile = bug, []

    def _draw_cloud(self, painter: Painter, move: Flick) -> None:
        """Where the flick is likely to end: green where it would hit an enemy."""
        mat, state, bug = self._mat, self._state, self._state.bugs[move.bug]
        others = mat.pieces(state, without=bug.id)
        aims = np.full(len(CLOUD), move.heading), np.full(len(CLOUD), move.distance)
        landed = estimate(mat.chip(bug), Field(others), *aims, CLOUD)
        is_enemy = np.array([mat.is_enemy(state, bug.seat, piece) for piece in others], bool)
        hits = landed.overlaps[:, is_enemy].any(axis=1)
        for chosen, colour in ((~hits, theme.WHITE), (hits, theme.GOOD)):
            places = zip(landed.x[chosen].tolist(), landed.y[chosen].tolist(), strict=True)
            painter.canvas.dots([self._camera.to_screen(place) for place in places], 1.8, colour, 0.7)
        if hits.any():
            end = Vector2(move.distance, 0).rotate_rad(move.heading) * self._camera.scale + painter.at(
                mat.chip(bug)
            )
            words = tr("about {percent}%", percent=5 * math.ceil(hits.mean() * 20))
            pill(
                painter.canvas,
                words,
                end - Vector2(0, 48),
                theme.GOOD,
                self._camera.viewport,
                theme.SMALL_STRONG,
            )

    def _draw_picker(self, painter: Painter) -> None:
        canvas = painter.canvas
        tray = FRect(0, 0, PICKER_CELL * len(self._pile) + 8, PICKER_CELL + 8)
        tray.center = painter.at(self._mat.chip(self._pile[0])) - Vector2(0, 30 * self._camera.scale + 30)
        tray.clamp_ip(self._camera.viewport)
        canvas.box(tray, theme.PANEL, outline=theme.ACCENT)
        for index, bug in enumerate(self._pile):
            cell = FRect(tray.left + 4 + index * PICKER_CELL, tray.top + 4, PICKER_CELL, PICKER_CELL)
            if canvas.is_hovered(cell):
                canvas.box(cell, theme.LINE, 9)
            is_star = bool(bug.pose and bug.pose.star)
            canvas.sprite(
                chips.portrait(kind_of(self._mat, self._state, bug), canvas.px(40), is_star), cell.center
            )
            canvas.add(Spot(f"pick {index}", cell, partial(self._pick, bug), tip=breed_name(bug.breed)))
