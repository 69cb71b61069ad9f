"""A match that is not the plain game: it may begin from a set position, and have a goal and a limit."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.steps import Data, Key, Score

Unit = Literal["moves", "turns", "rounds"]
Limit = Annotated[int, Meta(ge=1, le=10_000)]

# What a goal can count in any title. A title may add measures of its own.
SCORE = "score"
VICTORY = "victory"  # 1 once the game itself is won alone


class Scenario(Data, frozen=True):
    """The goal and the limit are the first seat's."""

    id: Key
    is_set: bool = False  # its first position is given, and not dealt from the seed
    goal: Score | None = None  # how far the measure must rise to win it
    limit: Limit | None = None  # after which it is lost
    unit: Unit = "moves"  # of the limit
    measure: Key = SCORE
    start: Score = 0  # the measure in the first position

    @property
    def is_challenge(self) -> bool:
        """Nothing but its goal wins it, however the game itself may end."""
        return self.is_set and self.goal is not None


class Preset(Struct, frozen=True):
    """A scenario that a title offers on the menu, and that these options ask for. It is played alone, and not saved."""

    scenario: Scenario
    options: Mapping[str, str]
    endings: tuple[str, str]  # its own names for a goal that is met and a limit that is reached
