"""What can happen in Ashussk."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.core.steps import Data, Event, SeatIndex
from game.titles.ashussk.content import Sides
from game.titles.ashussk.state import Cell, Faces, Id, Level, Points, Site, Unit


class TurnEnded(Event, frozen=True):
    saved: Points


class Rolled(Event, frozen=True):
    """A turn begins."""

    reveals: ClassVar[bool] = True

    seat: SeatIndex
    faces: Faces
    total: Points  # what the roll counts as
    streak: Points


class Paid(Event, frozen=True):
    points: Points


class Built(Event, frozen=True):
    site: Site
    level: Level


class Trained(Event, frozen=True):
    unit: Unit


class Promoted(Event, frozen=True):
    unit: Unit  # as it is now


class Marched(Event, frozen=True):
    unit: Unit  # as it set out
    path: Annotated[tuple[Cell, ...], Meta(min_length=2, max_length=40)]


class Blow(Data, frozen=True):
    """One unit's part in a fight."""

    unit: Id
    cell: Cell
    sides: Sides
    value: Points


Blows = Annotated[tuple[Blow, ...], Meta(min_length=1, max_length=90)]


class Fought(Event, frozen=True):
    reveals: ClassVar[bool] = True

    cell: Cell
    defender: SeatIndex
    attack: Blows  # the leader's is first
    defence: Blows

    @property
    def sums(self) -> tuple[int, int]:
        return sum(blow.value for blow in self.attack), sum(blow.value for blow in self.defence)


class Felled(Event, frozen=True):
    unit: Unit


class Seized(Event, frozen=True):
    site: Site
    seat: SeatIndex
    level: Level


class Conquered(Event, frozen=True):
    seat: SeatIndex  # the one that is beaten


AnyEvent = (
    TurnEnded | Rolled | Paid | Built | Trained | Promoted | Marched | Fought | Felled | Seized | Conquered
)
