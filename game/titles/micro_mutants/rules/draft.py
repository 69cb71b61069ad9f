"""A move in the making, with the mat that it is made on."""

from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from game.core.draft import Draft
from game.core.outcomes import Physics
from game.titles.micro_mutants.enact import enact, posed
from game.titles.micro_mutants.events import Placed, Why
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Pose, State, pose_of
from physics.overlap import overlapping
from physics.piles import level_on, settle


class MatDraft(Draft[State]):
    def __init__(self, mat: Mat, state: State, chance: Random, physics: Physics) -> None:
        super().__init__(state, partial(enact, mat.content))
        self.mat = mat
        self.content = mat.content
        self.chance = chance
        self.physics = physics

    @property
    def seat(self) -> int:
        return self.state.turn.seat

    def change_turn(self, **changes: Any) -> None:
        self.change(turn=replace(self.state.turn, **changes))

    def place(self, bug: int, pose: Pose, why: Why, among: State | None = None) -> None:
        """Put a bug down by hand, on top of whatever lies there."""
        chip = self.mat.chip(self.state.bugs[bug], pose)
        level = level_on(overlapping(chip, self.mat.pieces(among or self.state, without=bug)))
        self.tell(Placed(bug, replace(pose, level=level), why))

    def settle(self) -> None:
        """Let bugs sink where what they lay on has gone. No event tells of that."""
        bugs = self.state.bugs
        if any(bug.pose and bug.pose.level for bug in bugs):
            chips = settle([self.mat.chip(bug) for bug in bugs if bug.pose])
            poses = {chip.id: replace(pose_of(bugs[chip.id]), level=chip.level) for chip in chips}
            self.change(bugs=posed(self.state, poses).bugs)
