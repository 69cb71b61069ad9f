"""A match that is not the plain game: it may begin from a set position, and have a goal and a limit."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from game.core.steps import Data, Key, Score


class Scenario(Data, frozen=True):
    """The goal and the limit are the first seat's."""

    id: Key
    is_set: bool = False  # its first position is given, and not dealt from the seed
    goal: Score | None = None  # the score that wins it
    moves: Annotated[int, Meta(ge=1, le=10_000)] | None = None  # after which it is lost


class Preset(Struct, frozen=True):
    """A scenario that a title offers on the menu, and that these options ask for. It is played alone, and not saved."""

    scenario: Scenario
    options: Mapping[str, str]
    endings: tuple[str, str]  # its own names for a goal that is met and a limit that is reached
