"""An attack that is announced but not yet rolled for: helpers can be left out, and the odds follow."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr
from game.titles.ashussk.moves import Attack
from game.titles.ashussk.view.previews import cross_out, percent
from game.titles.ashussk.view.targets import BoardPicker, Route, Thing
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Prompt
from game.ui.widgets import Action


class Attacking(BoardPicker):
    def __init__(self, board: BoardPicker, attack: Attack, *, by_keyboard: bool) -> None:
        super().__init__(board.setup, board.camera, board.offer)
        self._revise(attack)
        self.focus = ("cell", attack.cell) if by_keyboard else None

    @property
    def is_busy(self) -> bool:
        return True

    def routes_of(self, move: Move) -> Sequence[Route]:
        return []

    def attempt(self, route: Route) -> Move | None:
        sort, unit = route[-1]
        return self._toggled(unit) if sort == "unit" else None

    def choose(self, route: Route, pressed: Vector2 | None = None) -> None:
        sort, unit = route[-1]
        if sort == "unit":
            self._revise(self._toggled(unit))
        else:
            self.offer.play(self._attack)

    def is_quiet(self, key: Thing) -> bool:
        return True

    def decorate(self, canvas: Canvas) -> None:
        self.previews.draw(self.painter(canvas), self._attack, theme.ACCENT)

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        """Of a hint, the helpers that are still to be left out."""
        super().draw(canvas, None)
        if isinstance(hint, Attack) and (hint.unit, hint.cell) == (self._attack.unit, self._attack.cell):
            for helper in set(hint.left_out) - set(self._attack.left_out):
                cross_out(self.painter(canvas), helper, theme.GOOD)

    def prompt(self) -> Prompt:
        fight = self.previews.fight(self._attack)
        words = tr("Attack: {chance} to win", chance=percent(fight.chance if fight else 0))
        if len(self.routes) > 1:
            words += "  ·  " + tr("Click a helper to leave it out")
        return Prompt(words, self.previews.words(self._attack))

    def actions(self) -> Sequence[Action]:
        actions = [Action(tr("Attack"), partial(self.offer.play, self._attack), primary=True, slot=1)]
        other = replace(self._attack, enters=not self._attack.enters)  # open to a knife in its fortress
        if not self.offer.refusal(other):
            label = tr("Charge instead") if other.enters else tr("Shoot instead")
            actions.append(Action(label, partial(self._revise, other), repeat="steady", slot=2))
        return actions

    def _toggled(self, unit: int) -> Attack:
        return replace(self._attack, left_out=tuple(sorted(set(self._attack.left_out) ^ {unit})))

    def _revise(self, attack: Attack) -> None:
        self._attack = attack
        self.routes = {(("cell", attack.cell),): [attack]}
        for unit in self.state.units_of(self.state.seat):
            if not self.offer.refusal(toggled := self._toggled(unit.id)):
                self.routes[("unit", unit.id),] = [toggled]
