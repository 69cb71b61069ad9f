"""What the ways of pointing at the mat have in common."""

from collections.abc import Callable

from pygame import Vector2

from game.core.steps import Move
from game.titles.micro_mutants.state import Bug, State
from game.titles.micro_mutants.view.painter import Painter, bugs_at
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import Input
from game.ui.table_view import Offer
from game.ui.widgets import Action


class Mode:
    """By itself, the mode of a moment with nothing to point at."""

    is_dragging = False

    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        self.mat, self.camera, self.offer = view.mat, camera, offer
        self.state: State = offer.observation
        self.task = self.state.turn.task
        self.slot = 2 if self.state.is_expert else 1  # the first for its buttons, after passing and evolving

    def handle(self, action: Input) -> bool:
        return False

    def draw(self, painter: Painter) -> None:
        pass

    def advice(self) -> str:
        """What to do with the mouse just now, if that is more than the prompt says."""
        return ""

    def actions(self) -> list[Action]:
        return []

    def among(self, bugs: list[Bug], at: Vector2 | None) -> list[Bug]:
        """Those of the bugs that the pointer is on, the top one first."""
        return (
            []
            if at is None
            else [bug for bug in bugs_at(self.mat, self.state, self.camera.to_world(at)) if bug in bugs]
        )

    def light(
        self, painter: Painter, bugs: list[Bug], chosen: Bug | None = None, opacity: float = 1.0
    ) -> None:
        hovered = self.among(bugs, painter.canvas.attention.pointer)[:1]
        for bug in bugs:
            is_meant = bug == chosen or bug in hovered
            painter.halo(
                self.mat.chip(bug), theme.ACCENT if is_meant else theme.WHITE, 1.0 if is_meant else opacity
            )

    def explain_refusal(self, at: Vector2, move_for: Callable[[int], Move]) -> None:
        """A press on a bug that is not lit: say what the rules have against moving it."""
        for bug in bugs_at(self.mat, self.state, self.camera.to_world(at))[:1]:
            if reason := self.offer.refusal(move_for(bug.id)):
                self.offer.complain(reason)
