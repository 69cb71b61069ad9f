"""Choosing the loft: by wheel, keys or the slider on the bar. It stays as the seat left it."""

from functools import partial

from pygame import FRect, Vector2

from game.core.words import tr
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Bug, State
from game.titles.micro_mutants.view import markers, side_view
from game.titles.micro_mutants.view.cards import portrait
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.table import MatView
from game.ui.controls import Offer
from game.ui.inputs import Input, Key, Notches, Wheel
from game.ui.placement import clear_rect
from game.ui.table_view import Picture
from game.ui.widgets import Action, Dial
from physics.constants import LOFTS, USUAL_LOFT
from physics.loft import half_turns
from physics.pieces import Piece

KEYS = {"w": 1, "s": -1}
SIGHT_LINE = range(-6, 14)  # steps along the aim, from behind the chip, that the side view keeps clear of
STEP = 30.0  # points


class Lofting:
    def __init__(self, view: MatView, offer: Offer[State]) -> None:
        """A new try at a challenge begins with the loft with which the last one did."""
        seat = offer.seat
        self._lofts = view.lofts
        self._seat = seat
        self._notches = Notches()
        self._panel: FRect | None = None
        if seat not in view.lofts:
            last = offer.ghost if isinstance(offer.ghost, Flick) else view.last_pull(seat)
            view.lofts[seat] = last.loft if last and last.loft in LOFTS else USUAL_LOFT

    @property
    def loft(self) -> int:
        return self._lofts[self._seat]

    def handle(self, action: Input) -> bool:
        match action:
            case Key(name) if name in KEYS:
                self._set(LOFTS.index(self.loft) + KEYS[name])
            case Wheel():
                self._set(LOFTS.index(self.loft) + self._notches.whole(action))
            case _:
                return False
        return True

    def dial(self, slot: int) -> Action:
        steps = len(LOFTS) - 1
        tip = tr(
            "Loft\nA skim goes furthest, and knocks what it meets. A lob drops dead, but is shorter and less sure. "
            "The loft also decides the face. While you pull, use the wheel, or W and S."
        )
        dial = Dial(
            "loft", LOFTS.index(self.loft) / steps, 1 / steps, lambda share: self._set(round(share * steps))
        )
        return Action(side_view.loft_name(self.loft), None, tip, slot=slot, dial=dial)

    def draw(self, painter: Painter, source: Piece, bug: Bug | None, aimed: Flick | Launch) -> None:
        """The side view stays where it is for as long as it is in nobody's way."""
        centre = painter.at(source)
        ahead = Vector2(STEP, 0).rotate_rad(aimed.heading)
        taken = [FRect(0, 0, STEP, STEP).move_to(center=centre + ahead * step) for step in SIGHT_LINE]
        taken += [*painter.canvas.pieces, FRect(0, 0, 3 * STEP, 3 * STEP).move_to(center=centre)]
        panel = self._panel
        if panel is None or panel.collidelist(taken) >= 0 or centre.distance_to(panel.center) > 10 * STEP:
            panel = clear_rect(side_view.SIZE, centre, painter.camera.viewport.inflate(-8, -8), taken)
        self._panel = panel
        turns_over = round(half_turns(source.shape.handling, aimed.distance, aimed.loft)) % 2 == 1
        is_star = bug is not None and source.flipped != turns_over
        side_view.draw_side_view(painter, panel, self.loft, _face(painter, bug, is_star), is_star=is_star)

    def _set(self, index: int) -> None:
        self._lofts[self._seat] = LOFTS[min(max(index, 0), len(LOFTS) - 1)]


def _face(painter: Painter, bug: Bug | None, is_star: bool) -> Picture:
    task = painter.state.turn.task
    if bug is None:
        return partial(markers.round_marker, task.kind if task else "missile")
    return portrait(painter.mat, painter.state, bug.seat, bug.breed, star=is_star)
