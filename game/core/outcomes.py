"""Where the rules get physical outcomes from: a simulation, or the record of one."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Protocol, TypeVar

from game.core.steps import Event

Outcome = TypeVar("Outcome", bound=Event)


class Physics(Protocol):
    def outcome(self, kind: type[Outcome], simulate: Callable[[Random, bool], Outcome]) -> Outcome:
        """The event that `simulate(chance, with_tracks)` gives, or gave."""


class Simulated:
    """Runs the physics. Bots turn the tracks off, since nobody watches what they try out."""

    def __init__(self, chance: Random, *, tracks: bool) -> None:
        self._chance, self._tracks = chance, tracks

    def outcome(self, kind: type[Outcome], simulate: Callable[[Random, bool], Outcome]) -> Outcome:
        return simulate(self._chance, self._tracks)


class NotRecorded(Exception):
    """The rules asked for an outcome that the step does not hold."""


class Recorded:
    """Hands back a step's outcomes in order, and runs nothing."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._events = iter(events)

    def outcome(self, kind: type[Outcome], simulate: Callable[[Random, bool], Outcome]) -> Outcome:
        for event in self._events:
            if isinstance(event, kind):
                return event
        raise NotRecorded
