"""Using a power with a click: on its target, or on the bug itself."""

from functools import partial

from game.titles.micro_mutants.choices import targets
from game.titles.micro_mutants.moves import Use
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.picker import draw_picker
from game.titles.micro_mutants.view.powers import power_name
from game.titles.micro_mutants.view.table import MatView
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import LEFT, Input, Press
from game.ui.table_view import Offer
from game.ui.widgets import Action


class Choosing(Mode):
    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        super().__init__(view, camera, offer)
        self._user = [self.state.bugs[self.task.bug]] if self.task else []
        self._targets = targets(self.mat, self.state, self.task) if self.task else []
        self._hits_all = Use() in offer.moves

    def handle(self, action: Input) -> bool:
        if not (
            isinstance(action, Press)
            and action.button == LEFT
            and self.camera.viewport.collidepoint(action.at)
        ):
            return False
        if lit := self.among(self._user if self._hits_all else self._targets, action.at):
            self.offer.play(Use(None if self._hits_all else lit[0].id))
        elif not self._hits_all:
            self.explain_refusal(action.at, Use)
        return bool(lit)

    def draw(self, painter: Painter) -> None:
        with painter.canvas.clipped(self.camera.viewport):
            for bug in self._targets if self._hits_all else ():
                painter.halo(self.mat.chip(bug), theme.DANGER)
            self.light(painter, self._user if self._hits_all else [bug for bug in self._targets if bug.pose])
        if reserve := [bug for bug in self._targets if not bug.pose]:
            draw_picker(painter, self._user[0], reserve, lambda bug: self.offer.play(Use(bug.id)))

    def actions(self) -> list[Action]:
        if self.task and self._hits_all:
            use = partial(self.offer.play, Use())
            return [Action(power_name(self.task.kind), use, primary=True, slot=self.slot)]
        return []
