"""The Controls of Crash by Crash: the mode that a decision needs, and the way back out of one that was begun."""

from collections.abc import Sequence
from functools import partial

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import tr, tr_count
from game.titles.crash_by_crash.moves import EndTurn
from game.titles.crash_by_crash.state import LIFTED, MAGNETS
from game.titles.crash_by_crash.view import picking
from game.titles.crash_by_crash.view.acting import Acting
from game.titles.crash_by_crash.view.dealing import Taking
from game.titles.crash_by_crash.view.hints import draw_hint
from game.titles.crash_by_crash.view.mode import Desk, Mode
from game.titles.crash_by_crash.view.painter import Painter
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.inputs import RIGHT, Input, Key, Motion, Press, Release
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action


class FloorControls:
    def __init__(self, setup: Setup, camera: Camera, offer: Offer) -> None:
        self._desk = desk = Desk(setup, camera, offer)
        self._usual: Mode
        if desk.state.turn.number is None:
            self._usual = picking.parking(desk)
        elif desk.state.turn.owed:
            self._usual = Taking(desk)
        elif desk.state.scooters[MAGNETS[desk.state.side]] == LIFTED:
            self._usual = picking.magnetising(desk)
        else:
            self._usual = Acting(desk)

    @property
    def is_dragging(self) -> bool:
        return self._mode.is_busy

    def handle(self, action: Input) -> bool:
        desk, begun = self._desk, self._desk.mode
        if isinstance(action, Motion | Press | Release):
            desk.pointer = action.at
        if begun and (action == Key("escape") or (isinstance(action, Press) and action.button == RIGHT)):
            desk.begin(None)
            return True
        if begun and begun.handle(action):
            return True
        return desk.mode is None and self._usual.handle(action)

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        desk = self._desk
        desk.pointer = canvas.attention.pointer
        painter = Painter(canvas, desk.camera, desk.setup, desk.state)
        with canvas.clipped(painter.rack.floor):
            self._mode.draw_floor(painter)
        self._mode.draw_rack(painter)
        if hint and not self.is_dragging:
            draw_hint(painter, desk, hint)

    def prompt(self) -> Prompt:
        return self._mode.prompt()

    def actions(self) -> Sequence[Action]:
        actions = list(self._mode.actions())
        if self._desk.mode:
            tip = tr("So does a right-click, or Escape.")
            actions.append(Action(tr("Cancel"), partial(self._desk.begin, None), tip))
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        if move != EndTurn() or len(self._desk.offer.moves) == 1:
            return None
        left = 2 - self._desk.state.turn.actions
        return Loss(tr_count("You have {count} action left.", "You have {count} actions left.", left))

    @property
    def _mode(self) -> Mode:
        return self._desk.mode or self._usual
