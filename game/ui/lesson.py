"""What a title teaches: one idea at a time, each in a position of its own, and then a whole match."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.scenario import Scenario
from game.core.steps import Event, Move, Step
from game.core.title import Setup


def kind(*kinds: type[Move]) -> Callable[[Move], bool]:
    return lambda move: isinstance(move, kinds)


def brings(*kinds: type[Event]) -> Callable[[Step[Any]], bool]:
    return lambda step: any(isinstance(event, kinds) for event in step.events)


@dataclass(frozen=True)
class Idea:
    heading: str  # both are still to be translated
    words: str
    arrange: Callable[[Setup, Any], Any]  # its position, from the one that is dealt
    move: Callable[[Move], bool]  # the best such move is marked on the table
    goal: Callable[[Step[Any]], bool] | None = None  # if making such a move is not enough
    example: Move | None = None  # marked first, where the bot would not think of it
    options: Mapping[str, str] = field(default_factory=dict)

    def is_shown_by(self, step: Step[Any]) -> bool:
        return step.seat == 0 and (self.goal(step) if self.goal else self.move(step.move))


@dataclass(frozen=True)
class Lesson:
    ideas: Sequence[Idea]
    seed: int
    opponent: str = "easy"
    options: Mapping[str, str] = field(default_factory=dict)


def scenario_for(lesson: int, idea: int, *, is_set: bool) -> Scenario:
    """Both count from 0. The number after the last idea's is that of the whole match."""
    return Scenario(f"lesson-{lesson + 1}-{idea + 1}", is_set)


def place_in_lessons(scenario: Scenario | None) -> tuple[int, int] | None:
    found = scenario and re.fullmatch(r"lesson-([1-9]\d*)-([1-9]\d*)", scenario.id)
    return (int(found[1]) - 1, int(found[2]) - 1) if found else None
