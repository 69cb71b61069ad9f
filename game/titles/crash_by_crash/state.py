"""A position in Crash by Crash. Even seats are side 0 and odd seats side 1."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.steps import Data, SeatIndex
from game.titles.crash_by_crash.board import OFF, TILES
from game.titles.crash_by_crash.content import DISPLAY, HAND, Blue, CardId, Yellow

FLEET = 11  # scooters on a side; the last is the magnet (CC-4)
FLEETS = range(FLEET), range(FLEET, 2 * FLEET)
MAGNETS = FLEET - 1, 2 * FLEET - 1
ATTENDANT = 2 * FLEET  # his number among the pieces

# Where a scooter is, if not on a cell.
SUPPLY, TOWED, LIFTED = -1, -2, -3
FIRST_SCORING_TURN = 5  # counted from 0, it is the third of the side that moves second (CC-16)

Cell = Annotated[int, Meta(ge=0, lt=OFF)]
Tile = Annotated[int, Meta(ge=0, lt=len(TILES))]
Way = Annotated[int, Meta(ge=0, lt=6)]
Scooter = Annotated[int, Meta(ge=0, lt=2 * FLEET)]
Side = Annotated[int, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Slot = Annotated[int, Meta(ge=0, lt=DISPLAY)]
Face = Literal[CardId, "hidden"]
Pile = Annotated[tuple[Face, ...], Meta(max_length=120)]
Ending = Literal["last-scoring", "floor-cleared"]


class Team(Data, frozen=True):
    batteries: Annotated[int, Meta(ge=0, le=6)]
    scored: Count = 0  # for cells, in scorings
    knocked: Count = 0  # for enemy scooters that left the floor
    paid: Count = 0
    head_start: Count = 0

    @property
    def points(self) -> int:
        return self.head_start + self.scored + self.knocked - self.paid


class Turn(Data, frozen=True):
    seat: SeatIndex
    number: Count | None = None  # from 0; None while the scooters are being parked
    actions: Annotated[int, Meta(ge=0, le=2)] = 0  # that are over
    card: Literal[Blue, Yellow] | None = None  # what the second action has to follow
    has_placed: bool = False
    lifted_from: Cell | None = None
    owed: Annotated[int, Meta(ge=0, le=HAND)] = 0  # cards to be taken before anything else is done
    is_closing: bool = False  # the turn ends when they are taken
    has_flown: bool = False  # the first action was a Flying Dutchman that helps a walk
    is_stationing: bool = False  # the attendant's flower is to be chosen


class Outcome(Data, frozen=True):
    ending: Ending
    winner: Side | None


class State(Data, frozen=True):
    values: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(min_length=OFF, max_length=OFF)]
    bells: Annotated[tuple[Cell, ...], Meta(max_length=len(TILES))]
    attendant: Cell
    scooters: Annotated[
        tuple[Annotated[int, Meta(ge=LIFTED, lt=OFF)], ...], Meta(min_length=2 * FLEET, max_length=2 * FLEET)
    ]
    facing: Annotated[tuple[Way, ...], Meta(min_length=2 * FLEET, max_length=2 * FLEET)]  # only for the eye
    teams: tuple[Team, Team]
    hands: Annotated[tuple[Annotated[tuple[Face, ...], Meta(max_length=HAND)], ...], Meta(max_length=4)]
    display: tuple[CardId | None, CardId | None, CardId | None]
    deck: Pile  # the top is last
    turn: Turn
    discards: Annotated[tuple[CardId, ...], Meta(max_length=120)] = ()
    fallen: Annotated[tuple[Tile, ...], Meta(max_length=10)] = ()  # one for each scoring, in order
    quiet_since: Count = 0  # the first turn after the last scoring (CC-17)
    outcome: Outcome | None = None

    @property
    def side(self) -> int:
        """The one whose turn it is."""
        return side_of_seat(self.turn.seat)

    @property
    def round(self) -> int:
        """In a round each side has one turn."""
        return (self.turn.number or 0) // 2 + 1

    @property
    def quiet_turns(self) -> int:
        return max(0, (self.turn.number or 0) - self.quiet_since)

    def on_floor(self, side: int) -> list[int]:
        return [scooter for scooter in FLEETS[side] if self.scooters[scooter] >= 0]

    def floor_value(self, side: int) -> int:
        """What a scoring would bring."""
        return sum(self.values[self.scooters[scooter]] for scooter in self.on_floor(side))


def side_of_seat(seat: int) -> int:
    return seat % 2  # CC-18


def side_of(scooter: int) -> int:
    return scooter // FLEET
