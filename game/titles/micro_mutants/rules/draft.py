"""A move in the making: the state so far and the events so far."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.core.outcomes import Physics
from game.core.steps import Event
from game.core.tuples import put
from game.titles.micro_mutants.events import Placed, Why
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Pose, State, Web
from physics.overlap import overlapping
from physics.piles import level_on, settle


class Draft:
    """Each change makes a new state, so the one that the rules were handed is never touched."""

    def __init__(self, mat: Mat, state: State, chance: Random, physics: Physics) -> None:
        self.mat, self.content = mat, mat.content
        self.state = state
        self.chance, self.physics = chance, physics
        self.events: list[Event] = []

    @property
    def seat(self) -> int:
        return self.state.turn.seat

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_turn(self, **changes: Any) -> None:
        self.change(turn=replace(self.state.turn, **changes))

    def change_army(self, seat: int, **changes: Any) -> None:
        self.change(armies=_changed(self.state.armies, seat, changes))

    def change_bug(self, bug: int, **changes: Any) -> None:
        self.change(bugs=_changed(self.state.bugs, bug, changes))

    def change_base(self, base: int, **changes: Any) -> None:
        self.change(bases=_changed(self.state.bases, base, changes))

    def place(self, bug: int, pose: Pose, why: Why) -> None:
        """Put a bug down by hand, on top of whatever lies there."""
        chip = self.mat.chip(self.state.bugs[bug], pose)
        pose = replace(pose, level=level_on(overlapping(chip, self.mat.pieces(self.state, without=bug))))
        self.change_bug(bug, pose=pose)
        self.tell(Placed(bug, pose, why))

    def unweb(self, bug: int) -> None:
        """A web that holds nobody is gone."""
        webs = (Web(tuple(other for other in web.bugs if other != bug)) for web in self.state.webs)
        self.change(webs=tuple(web for web in webs if web.bugs))

    def to_reserve(self, bug: int) -> None:
        self.change_bug(bug, pose=None)
        self.unweb(bug)

    def settle(self) -> None:
        """Let bugs sink where what they lay on has gone."""
        if not any(bug.pose and bug.pose.level for bug in self.state.bugs):
            return
        for chip in settle([self.mat.chip(bug) for bug in self.state.bugs if bug.pose]):
            pose = self.state.bugs[chip.id].pose
            if pose and pose.level != chip.level:
                self.change_bug(chip.id, pose=replace(pose, level=chip.level))


def _changed(items: tuple[Any, ...], index: int, changes: dict[str, Any]) -> Any:
    return put(items, index, replace(items[index], **changes))
