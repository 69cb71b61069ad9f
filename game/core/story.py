"""A match as one seat may know it. Screens and views read this, never the replay with its seed."""

from typing import Generic

from game.core.replay import Replay
from game.core.steps import Result, S, Step
from game.core.title import Setup
from game.core.words import tr


class Story(Generic[S]):
    def __init__(self, replay: Replay[S], seat: int | None) -> None:
        """`seat` is whose eyes; None is an onlooker's."""
        self._replay = replay
        self.seat = seat
        self.title, self.setup = replay.title, replay.setup
        self.names = seat_names(replay.setup)

    def __len__(self) -> int:
        return len(self._replay.steps)

    @property
    def result(self) -> Result | None:
        return self._replay.result

    def state_after(self, steps: int) -> S:
        return self.title.model.observe(self._replay.state_after(steps), self.seat)

    def step(self, number: int) -> Step[S]:
        return self.title.model.redact(self._replay.steps[number - 1], self.seat)


def only_person(setup: Setup) -> int | None:
    """The seat that "you" means, if there is just one person."""
    people = [index for index, seat in enumerate(setup.seats) if seat.is_person]
    return people[0] if len(people) == 1 else None


def seat_names(setup: Setup) -> list[str]:
    names = []
    for index, seat in enumerate(setup.seats):
        peers = [place for place, other in enumerate(setup.seats) if other.is_person == seat.is_person]
        number = peers.index(index) + 1
        if seat.is_person:
            default = tr("You") if len(peers) == 1 else tr("Player {number}", number=number)
        else:
            default = tr("Computer") if len(peers) == 1 else tr("Computer {number}", number=number)
        names.append(seat.name.strip() or default)
    return names
