"""What a title teaches in its guided first match."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.steps import Move


def kind(*kinds: type[Move]) -> Callable[[Move], bool]:
    return lambda move: isinstance(move, kinds)


@dataclass(frozen=True)
class Idea:
    """It comes up when its move can be made, and stays until that has been done. One with no move is only read."""

    heading: str  # both are still to be translated
    words: str
    move: Callable[[Move], bool] | None = None
    when: Callable[[Any], bool] = lambda observation: True
    # For a move that the bot would not think of, from the observation and the legal moves. Only one like it will do.
    suggest: Callable[[Any, Sequence[Move]], Move] | None = None
    is_like: Callable[[Move], bool] = lambda move: True
    ends_assist: bool = False  # from here on the player aims by eye


@dataclass(frozen=True)
class Lesson:
    """A real match, with a seed that brings the ideas up early. They are taken in order as far as the table allows."""

    ideas: Sequence[Idea]
    seed: int
    opponent: str = "easy"
    options: Mapping[str, str] = field(default_factory=dict)
