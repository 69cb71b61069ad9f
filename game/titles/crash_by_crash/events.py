"""What can happen in Crash by Crash."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.steps import TRACK, Data, Event, SeatIndex
from game.titles.crash_by_crash.content import CardId
from game.titles.crash_by_crash.state import ATTENDANT, Cell, Count, Face, Scooter, Side, Slot, Tile, Way

Piece = Annotated[int, Meta(ge=0, le=ATTENDANT)]
Along = Annotated[int, Meta(ge=0, le=20)]  # cells from the start of a line
Offset = Annotated[float, Meta(ge=-25, le=25)]  # in cells, from the start of the line
Seconds = Annotated[float, Meta(ge=0, le=10)]
Frame = tuple[Seconds, Offset, Offset]
Cause = Literal["push", "shove", "pull", "card"]


class Placed(Event, frozen=True):
    scooter: Scooter
    cell: Cell
    facing: Way


class Lifted(Event, frozen=True):
    scooter: Scooter
    cell: Cell


class Shift(Data, frozen=True):
    piece: Piece
    start: Along
    end: Along


class Moved(Event, frozen=True):
    """Pieces in one straight line, the nearest first. Those that stayed where they were are listed too."""

    cause: Cause
    origin: Cell
    way: Way
    shifts: Annotated[tuple[Shift, ...], Meta(min_length=1, max_length=20)]
    force: Along = 1  # for a shove, how far its first piece goes
    limit: Along = 1  # the furthest that anything can get: a bell, a drop, or the cell before the attendant


class Track(Data, frozen=True):
    piece: Piece
    frames: Annotated[tuple[Frame, ...], Meta(min_length=1, max_length=600), TRACK]


class Drove(Event, frozen=True):
    """The motion that the physics gave the `Moved` before it, and when and where bumpers met."""

    tracks: Annotated[tuple[Track, ...], Meta(max_length=20)] = ()
    bumps: Annotated[tuple[Frame, ...], Meta(max_length=40)] = ()


class Fell(Event, frozen=True):
    """It left the floor at the end of the last `Moved`."""

    scooter: Scooter
    points: Count  # for the other side


class Towed(Event, frozen=True):
    scooter: Scooter
    cell: Cell


class Flew(Event, frozen=True):
    """The attendant went through the air."""

    to: Cell


class Charged(Event, frozen=True):
    side: Side
    batteries: Annotated[int, Meta(ge=-2, le=6)]


class Paid(Event, frozen=True):
    side: Side
    points: Count


class Spotted(Event, frozen=True):
    """The side that moves second got its head start."""

    side: Side
    points: Count


class Rang(Event, frozen=True):
    cell: Cell
    by_itself: bool = False


class Counted(Event, frozen=True):
    scooter: Scooter
    cell: Cell
    points: Count


class Collapsed(Event, frozen=True):
    tile: Tile


class Played(Event, frozen=True):
    seat: SeatIndex
    card: CardId


class Discarded(Event, frozen=True):
    seat: SeatIndex
    card: CardId


class Picked(Event, frozen=True):
    """From the display."""

    seat: SeatIndex
    slot: Slot
    card: CardId


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True

    seat: SeatIndex
    card: Face


class TurnedUp(Event, frozen=True):
    reveals: ClassVar[bool] = True

    slot: Slot
    card: CardId


class Reshuffled(Event, frozen=True):
    pass


class TurnBegan(Event, frozen=True):
    reveals: ClassVar[bool] = True  # the other side's answer would, so Undo ends with the turn

    seat: SeatIndex


AnyEvent = (
    Placed | Lifted | Moved | Drove | Fell | Towed | Flew | Charged | Paid | Rang | Counted | Collapsed
    | Spotted | Played | Discarded | Picked | Drew | TurnedUp | Reshuffled | TurnBegan
)  # fmt: skip
