"""The push: press on a free cell and pull back from the scooter to be hit, or click the cell and then the scooter."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.words import tr, tr_count
from game.titles.crash_by_crash.board import way_between
from game.titles.crash_by_crash.moves import MOST_BATTERIES, Push
from game.titles.crash_by_crash.rules.actions import force_of
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.options import approaches, batteries_allowed
from game.titles.crash_by_crash.view.layout import SPOTS, unit
from game.titles.crash_by_crash.view.mode import Desk, Mode
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.ui import theme, widgets
from game.ui.inputs import LEFT, Input, Interrupt, Motion, Press, Release
from game.ui.pull import Pull
from game.ui.table_view import Prompt
from game.ui.widgets import Action

NOTCHES = (0.22, 0.38)  # of a full pull: beyond each, one more battery is used
FORGIVEN = 50  # degrees by which a pull may miss the line to a scooter


class Pushing(Mode):
    """Begins with the press on the cell. If that turns out to be a click, the scooter to be hit is clicked next."""

    def __init__(self, desk: Desk, cell: int, pressed: Vector2) -> None:
        super().__init__(desk)
        floor, turn = Floor(desk.setup, desk.state), desk.state.turn
        self._cell, self._most = cell, batteries_allowed(floor, turn)
        self.ways = [way for start, way in approaches(floor, turn) if start == cell]
        self._pull: Pull | None = Pull(desk.camera, pressed, SPOTS[cell])
        self._batteries = 0  # as chosen with the buttons

    @property
    def is_busy(self) -> bool:
        return True

    def handle(self, action: Input) -> bool:
        match action:
            case Motion(at) if self._pull:
                self._pull.move_to(at)
            case Release(at, button) if self._pull and button == LEFT:
                self._pull.move_to(at)
                move, was_click, self._pull = self._aimed(), not self._pull.was_dragged, None
                if not was_click:
                    self._finish(move)
            case Press(at, button) if button == LEFT and cell_under(self.desk.camera, at) is not None:
                move = self._aimed()
                self._finish(move)
                return (
                    move is not None or self.desk.hovered == self._cell
                )  # elsewhere, it begins something new
            case Interrupt() if self._pull:
                self._finish(None)
            case _:
                return False
        return True

    def draw_floor(self, painter: Painter) -> None:
        canvas, move, here = painter.canvas, self._aimed(), SPOTS[self._cell]
        painter.halo(self._cell, theme.WHITE, is_filled=True)
        canvas.is_pulling = self._pull is not None
        if self._pull and not self._pull.is_tiny:
            start, end = self._pull.ends
            canvas.dotted_line(start, end, theme.WHITE, 2.2)
            canvas.disc(end, 8, theme.GROUND)
            canvas.ring(end, 7, theme.WHITE, 2)
        if move is None:
            for way in self.ways:
                painter.arrow(here + unit(way) * 0.15, here + unit(way) * 0.8, theme.ACCENT)
            return
        self.desk.show(painter, move, self._cell)
        behind = (self._pull.ends[1] if self._pull else painter.at(self._cell)) - unit(
            move.way
        ).normalize() * 16
        below = Vector2(0, 30 if unit(move.way).y <= 1 else -30)
        ink = theme.GOOD if move.batteries else theme.ACCENT
        widgets.pill(canvas, self._force_words(move.batteries), behind + below, ink, painter.rack.floor)

    def prompt(self) -> Prompt:
        if move := self._aimed():
            words = tr("Let go to push") if self._pull else tr("Click to push")
            return Prompt(words, self.desk.advice(move))
        if self._pull:
            return Prompt(
                tr("Pull back from the scooter to hit"), tr("A longer pull spends batteries for more force.")
            )
        return Prompt(
            tr("Click the scooter to hit"), tr("Choose the force first, if you want more than the least.")
        )

    def actions(self) -> Sequence[Action]:
        if self._pull:
            return ()
        return [
            Action(
                tr("Force {force}", force=force_of(self.desk.state.turn, used)),
                partial(setattr, self, "_batteries", used) if used <= self._most else None,
                self._force_words(used)
                if used <= self._most
                else tr("You cannot spend that many batteries."),
                primary=used == self._batteries,
                slot=1 + MOST_BATTERIES - used,
            )
            for used in range(MOST_BATTERIES + 1)
        ]

    def _aimed(self) -> Push | None:
        if self._pull is None:
            target = self.desk.hovered
            way = (
                way_between(self._cell, target)
                if target is not None and target in self.desk.state.scooters
                else None
            )
            return Push(self._cell, way, self._batteries) if way is not None and way in self.ways else None
        if self._pull.is_tiny:
            return None
        ahead = Vector2(1, 0).rotate_rad(self._pull.heading)
        misses = {way: abs((ahead.angle_to(unit(way)) + 180) % 360 - 180) for way in range(6)}
        way = min([way for way in self.ways if misses[way] <= FORGIVEN] or misses, key=misses.__getitem__)
        return Push(self._cell, way, min(self._most, sum(self._pull.strength > notch for notch in NOTCHES)))

    def _finish(self, move: Push | None) -> None:
        self.desk.begin(None)
        if move:
            self.desk.offer.play(move)

    def _force_words(self, batteries: int) -> str:
        force = force_of(self.desk.state.turn, batteries)
        if not batteries:
            return tr("Force {force}", force=force)
        return tr_count(
            "Force {force}  ·  {count} battery", "Force {force}  ·  {count} batteries", batteries, force=force
        )
