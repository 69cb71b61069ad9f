"""What a match is made of: moves, the events they cause, and the result."""

import re
from dataclasses import dataclass
from typing import Annotated, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct


@dataclass(frozen=True)
class Role:
    """In a field's annotation: what its numbers stand for. The checks on a file go by this."""

    name: str


SEAT = Role("seat")
TRACK = Role("keyframes that begin with their time")
MOST_SEATS = 4

SeatIndex = Annotated[int, Meta(ge=0, lt=MOST_SEATS), SEAT]
Score = Annotated[int, Meta(ge=-100_000, le=100_000)]
Key = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]


def tag_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Plain stored data. Once handed out it is never changed, so it has no cycles for a collector to look for."""


class Move(Data, frozen=True, tag_field="do", tag=tag_of):
    """One decision of one seat. The class's name is stored, so renaming one changes the replay format."""

    is_free: ClassVar[bool] = (
        False  # it has values that are aimed or placed freely, so a list only gives an example
    )
    is_secret: ClassVar[bool] = False  # the other seats are not told what it was


class Resign(Move, frozen=True):
    """In any title, and at any time. No rules see it."""


class Event(Data, frozen=True, tag_field="is", tag=tag_of):
    """Something that happened. Events drive animation, sound and the log."""

    reveals: ClassVar[bool] = False  # it told somebody something new, so it cannot be undone


class ScorePart(Data, frozen=True):
    key: Key
    values: tuple[Score, ...]  # one for each seat


class Result(Data, frozen=True):
    winners: tuple[SeatIndex, ...]  # empty for a draw
    reason: Key
    parts: tuple[ScorePart, ...] = ()

    def is_even(self, seats: int) -> bool:
        """Nobody has won, or everybody."""
        return len(self.winners) in (0, seats)


S = TypeVar("S")  # a title's state


class Step(Struct, Generic[S], frozen=True, gc=False):
    number: int  # from 1
    seat: int
    move: Move
    events: tuple[Event, ...]
    state: S  # after the move
    scores: tuple[int, ...]
    result: Result | None = None
    by_stand_in: bool = False  # the computer made it for a person who was missing
