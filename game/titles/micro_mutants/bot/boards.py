"""Many variations of one position as arrays, so that all can be valued at once."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from game.titles.micro_mutants.state import State

Places = NDArray[np.complex64]
Values = NDArray[np.float32]
Flags = NDArray[np.bool_]
Counts = NDArray[np.intp]


@dataclass
class Boards:
    """Each array has a column for each variation."""

    place: Places  # a row for each bug, x + iy
    alive: Flags
    health: Counts  # a row for each base: the hits that it takes to destroy it
    bonus: Values  # what the variation is worth beyond its position

    @classmethod
    def of(cls, state: State) -> "Boards":
        places = [complex(bug.pose.x, bug.pose.y) if bug.pose else 0 for bug in state.bugs]
        health = [2 - base.damaged if state.is_standing(base) else 0 for base in state.bases]
        return cls(
            np.array(places, np.complex64)[:, None],
            np.array([bug.pose is not None for bug in state.bugs])[:, None],
            np.array(health, np.intp)[:, None],
            np.zeros(1, np.float32),
        )

    @classmethod
    def joined(cls, parts: list["Boards"]) -> "Boards":
        return cls(
            *(np.concatenate([getattr(part, array.name) for part in parts], -1) for array in fields(cls))
        )

    def repeated(self, times: int) -> "Boards":
        return Boards(*(np.repeat(getattr(self, array.name), times, -1) for array in fields(self)))

    def __len__(self) -> int:
        return len(self.bonus)
