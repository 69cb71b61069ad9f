"""Many variations of one position as arrays, so that all can be valued at once."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from game.titles.micro_mutants.standings import points
from game.titles.micro_mutants.state import State

Places = NDArray[np.complex64]
Values = NDArray[np.float32]
Flags = NDArray[np.bool_]
Counts = NDArray[np.intp]


@dataclass
class Boards:
    """Each array has a column for each variation."""

    # A row for each bug.
    place: Places  # x + iy
    alive: Flags
    star: Flags
    webbed: Flags
    fresh: Flags  # it has not moved this turn
    ready: Flags  # a die that is left shows its breed
    armed: Flags  # its flick has unlocked a second shot, which is still to come

    health: Counts  # a row for each base: the hits that it takes to destroy it
    points: Counts  # a row for each seat
    supplies: Flags  # a row for each: it is still on the mat

    extra_shot: Flags  # earned, and still to come
    bonus: Values  # what the variation is worth beyond its position
    promise: Values  # the part of that which is a guess at shots to come in this turn

    @classmethod
    def of(cls, state: State, seat: int | None = None) -> "Boards":
        """With a seat, what is left of its turn counts too."""
        turn, bugs = state.turn, state.bugs
        is_own_turn = turn.seat == seat
        showing = {die.breed for die in turn.dice if not die.used and is_own_turn and turn.stage == "dice"}
        health = [base.health if state.is_standing(base) else 0 for base in state.bases]
        is_extra_to_come = turn.stage in ("dice", "reinforce") or (turn.stage == "extra" and not turn.spent)
        return cls(
            place=np.array(
                [complex(bug.pose.x, bug.pose.y) if bug.pose else 0 for bug in bugs], np.complex64
            )[:, None],
            alive=np.array([bug.pose is not None for bug in bugs])[:, None],
            star=np.array([bool(bug.pose and bug.pose.star) for bug in bugs])[:, None],
            webbed=np.array([state.is_webbed(bug.id) for bug in bugs])[:, None],
            fresh=np.array([bug.id not in turn.moved for bug in bugs])[:, None],
            ready=np.array([bug.breed in showing for bug in bugs])[:, None],
            armed=np.zeros((len(bugs), 1), bool),
            health=np.array(health, np.intp)[:, None],
            points=np.array([points(state, one) for one in range(len(state.armies))], np.intp)[:, None],
            supplies=np.ones((len(state.supplies), 1), bool),
            extra_shot=np.array([is_own_turn and turn.extra_shot and is_extra_to_come]),
            bonus=np.zeros(1, np.float32),
            promise=np.zeros(1, np.float32),
        )

    @classmethod
    def joined(cls, parts: list["Boards"]) -> "Boards":
        return cls(
            *(np.concatenate([getattr(part, array.name) for part in parts], -1) for array in fields(cls))
        )

    def repeated(self, times: int) -> "Boards":
        return Boards(*(np.repeat(getattr(self, array.name), times, -1) for array in fields(self)))

    def part(self, first: int, end: int) -> "Boards":
        """A copy of those variations."""
        return Boards(*(getattr(self, array.name)[..., first:end].copy() for array in fields(self)))

    def __len__(self) -> int:
        return len(self.bonus)
