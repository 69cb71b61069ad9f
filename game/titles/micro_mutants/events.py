"""What can happen in Micro Mutants. Each event holds all that is needed to show it."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.steps import TRACK, Data, Event, SeatIndex
from game.titles.micro_mutants.content import BreedId, Power, Projectile, TerrainKind
from game.titles.micro_mutants.moves import Distance
from game.titles.micro_mutants.state import (
    BaseId,
    BugId,
    CardIndex,
    Count,
    Millimetres,
    Point,
    Pose,
    Radians,
    Victory,
)

Seconds = Annotated[float, Meta(ge=0, le=10)]
Frame = tuple[Seconds, Millimetres, Millimetres, Distance, Radians, Radians]  # as physics.tracks.Keyframe
Frames = Annotated[tuple[Frame, ...], Meta(max_length=2500), TRACK]

Touchdowns = Annotated[tuple[tuple[Seconds, bool], ...], Meta(max_length=20)]  # when; whether on a chip

Why = Literal[
    "arranged",
    "reinforced",
    "beside",
    "returned",
    "edge",
    "next-try",
    "teleported",
    "carried",
    "warped",
    "turned",
]
Cause = Literal[
    "landing", "sting", "blast", "poison", "meteor", "knock", "ram", "fumes", Projectile, TerrainKind
]
Handful = Literal["supplies", "meteors", "entrances"]
Way = Literal["short", "long", "left", "right"]


class Motion(Data, frozen=True):
    """Where a bug came to rest, and how it got there."""

    bug: BugId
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
    bugs: tuple[BugId, ...] = ()  # overlapped at rest
    bases: tuple[BaseId, ...] = ()
    touchdowns: Touchdowns = ()


class Fall(Data, frozen=True):
    """Where a projectile or a marker came to rest, and how it got there."""

    at: Point
    frames: Frames = ()


class Fired(Event, frozen=True):
    """The physical outcome of a projectile's flight."""

    reveals: ClassVar[bool] = True

    by: BugId
    projectile: Projectile
    heading: Radians
    distance: Distance
    fall: Fall
    knocked: tuple[Motion, ...] = ()
    bugs: tuple[BugId, ...] = ()  # overlapped at rest, or touched by a bolt
    bases: tuple[BaseId, ...] = ()
    touchdowns: Touchdowns = ()


class Scattered(Event, frozen=True):
    """The physical outcome of a drop or a throw."""

    reveals: ClassVar[bool] = True

    what: Handful
    falls: Annotated[tuple[Fall, ...], Meta(min_length=1, max_length=8)]
    touchdowns: Touchdowns = ()


class Shoved(Event, frozen=True):
    """The physical outcome of Repulse."""

    reveals: ClassVar[bool] = True

    knocked: tuple[Motion, ...]


class Stayed(Event, frozen=True):
    """Which of the markers that were just scattered stay on the mat."""

    what: Handful
    spots: Annotated[tuple[Point, ...], Meta(max_length=8)]


class PowerUsed(Event, frozen=True):
    bug: BugId
    power: Power


class Hatched(Event, frozen=True):
    bug: BugId
    into: BugId
    pose: Pose


class Webbed(Event, frozen=True):
    bugs: tuple[BugId, ...]


class Freed(Event, frozen=True):
    bug: BugId


class TookSupply(Event, frozen=True):
    bug: BugId
    at: Point


class Evolved(Event, frozen=True):
    base: BaseId
    card: CardIndex


class Claimed(Event, frozen=True):
    seat: SeatIndex
    victory: Victory


class Placed(Event, frozen=True):
    bug: BugId
    pose: Pose
    why: Why


class Eliminated(Event, frozen=True):
    bug: BugId
    by: BugId  # the bug whose doing it was; for terrain and meteors, the one that fell in
    cause: Cause = "landing"


class BaseHit(Event, frozen=True):
    base: BaseId
    by: BugId
    destroyed: bool


class Shielded(Event, frozen=True):
    """A base would have been hit, but for the truce."""

    base: BaseId


class Repaired(Event, frozen=True):
    base: BaseId
    by: BugId


class Missed(Event, frozen=True):
    """A flick was aimed at the enemy piece at (x, y), and ended beside it."""

    bug: BugId
    x: Millimetres
    y: Millimetres
    gap: Count  # mm, edge to edge
    way: Way


class EarnedExtraShot(Event, frozen=True):
    seat: SeatIndex


class WentOut(Event, frozen=True):
    seat: SeatIndex


AnyEvent = (
    Rolled | Flew | Fired | Scattered | Shoved | Stayed | Placed | Eliminated | BaseHit | Missed | PowerUsed
    | Hatched | Webbed | Freed | TookSupply | Evolved | EarnedExtraShot | Claimed | WentOut | Shielded | Repaired
)  # fmt: skip
