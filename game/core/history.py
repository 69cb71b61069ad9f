"""What has happened in a match. It has no seed, so nothing that is still to come can be worked out from it."""

from typing import Any, Generic

from game.core.steps import Resign, Result, S, Step
from game.core.title import Setup, Title


class History(Generic[S]):
    def __init__(self, title: Title[S], setup: Setup[Any], first: S, steps: list[Step[S]]) -> None:
        self.title = title
        self.setup = setup
        self.first = first
        self.steps = steps

    def without_seed(self) -> "History[S]":
        """It shares the list of steps, and so grows with the match."""
        return History(self.title, self.setup, self.first, self.steps)

    def state_after(self, steps: int) -> S:
        return self.steps[steps - 1].state if steps else self.first

    @property
    def state(self) -> S:
        return self.state_after(len(self.steps))

    @property
    def result(self) -> Result | None:
        return self.steps[-1].result if self.steps else None

    @property
    def resigned(self) -> set[int]:
        """Seats. Whoever resigns does so for their partner too."""
        seats = self.setup.seats
        sides = {seats[step.seat].side for step in self.steps if isinstance(step.move, Resign)}
        return {seat for seat, one in enumerate(seats) if one.side in sides}

    @property
    def has_secrets(self) -> bool:
        return self.title.model.observe(self.first, None) != self.first

    @property
    def guards_secrets(self) -> bool:
        """Whether a person still has a match to win in which something is hidden."""
        has_people = any(seat.is_person for seat in self.setup.seats)
        return has_people and self.has_secrets and not self.result and not self.setup.practice
