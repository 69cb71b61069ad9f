"""What can happen in Micro Mutants. Each event holds all that is needed to show it."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.steps import Data, Event, SeatIndex
from game.titles.micro_mutants.content import BreedId
from game.titles.micro_mutants.moves import Distance
from game.titles.micro_mutants.state import Count, Id, Millimetres, Pose, Radians

Seconds = Annotated[float, Meta(ge=0, le=10)]
Frame = tuple[Seconds, Millimetres, Millimetres, Distance, Radians, Radians]  # as physics.tracks.Keyframe
Frames = Annotated[tuple[Frame, ...], Meta(max_length=2500)]

Why = Literal["arranged", "reinforced", "beside", "returned", "edge", "next-try"]
Way = Literal["short", "long", "left", "right"]


class Motion(Data, frozen=True):
    """Where a bug came to rest, and how it got there."""

    bug: Id
    pose: Pose
    frames: Frames = ()


class Rolled(Event, frozen=True):
    reveals: ClassVar[bool] = True

    seat: SeatIndex
    dice: tuple[BreedId, BreedId]


class Flew(Event, frozen=True):
    """The physical outcome of a flick, before any rule has judged it."""

    reveals: ClassVar[bool] = True

    heading: Radians
    distance: Distance
    flicked: Motion
    knocked: tuple[Motion, ...] = ()
    bugs: tuple[Id, ...] = ()  # overlapped at rest
    bases: tuple[Id, ...] = ()
    touchdowns: Annotated[
        tuple[tuple[Seconds, bool], ...], Meta(max_length=20)
    ] = ()  # when; whether on a chip


class Placed(Event, frozen=True):
    bug: Id
    pose: Pose
    why: Why


class Eliminated(Event, frozen=True):
    bug: Id
    by: Id


class BaseHit(Event, frozen=True):
    base: Id
    by: Id
    destroyed: bool


class Missed(Event, frozen=True):
    """A flick ended close to the enemy piece at (x, y)."""

    bug: Id
    x: Millimetres
    y: Millimetres
    gap: Count  # mm, edge to edge
    way: Way


class EarnedExtraShot(Event, frozen=True):
    seat: SeatIndex


class WentOut(Event, frozen=True):
    seat: SeatIndex


AnyEvent = Rolled | Flew | Placed | Eliminated | BaseHit | Missed | EarnedExtraShot | WentOut
