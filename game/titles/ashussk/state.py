"""A position in Ashussk."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.steps import Data, Role, SeatIndex
from game.titles.ashussk.board import HOME_FIELDS, MOST_CELLS, Board, board_for
from game.titles.ashussk.content import TOP_LEVEL, Content, Kind, Sides

CELL = Role("cell")
SITE = Role("site")  # a home field of the seat in question, or an outer one
Id = Annotated[int, Meta(ge=0, lt=400)]
Cell = Annotated[int, Meta(ge=0, lt=MOST_CELLS), CELL]
Site = Annotated[int, Meta(ge=0, lt=HOME_FIELDS + 10), SITE]
Level = Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
Points = Annotated[int, Meta(ge=0, le=999)]
Faces = Annotated[
    tuple[tuple[Site, Sides, Points], ...], Meta(max_length=17)
]  # each field's die, and its face
Ending = Literal["conquest", "highest-score", "dominion", "round-limit", "stalemate"]


class Unit(Data, frozen=True):
    id: Id
    seat: SeatIndex
    kind: Kind
    cell: Cell
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    has_fought: bool = False  # in an attack of this turn (AS-9)


class Field(Data, frozen=True):
    owner: SeatIndex | None = None
    level: Level = 0


class Clan(Data, frozen=True):
    home: Annotated[tuple[Level, ...], Meta(min_length=HOME_FIELDS, max_length=HOME_FIELDS)]
    points: Points = 0  # to spend; between turns, what was saved
    last_roll: Points = 0
    streak: Points = 0  # high rolls in a row (AS-15)
    is_out: bool = False


class Outcome(Data, frozen=True):
    ending: Ending
    winners: Annotated[tuple[SeatIndex, ...], Meta(max_length=4)]


class State(Data, frozen=True):
    clans: Annotated[tuple[Clan, ...], Meta(min_length=2, max_length=4)]
    fields: Annotated[tuple[Field, ...], Meta(max_length=10)]  # the outer ones
    units: Annotated[tuple[Unit, ...], Meta(max_length=360)]
    starter: SeatIndex
    seat: SeatIndex  # whose turn it is
    faces: Faces = ()  # of this turn's roll
    round: Annotated[int, Meta(ge=1, le=200)] = 1
    outcome: Outcome | None = None
    attacks_freely: bool = False  # only a failed attack uses its units up for the turn (AS-9)
    has_open_walls: bool = False  # every defender of a fortress may roll its own die (AS-11)
    forbids_gambles: bool = False  # in a puzzle: an attack that could fail is refused (AS-20)

    @property
    def board(self) -> Board:
        return board_for(len(self.clans))

    @property
    def points(self) -> int:
        return self.clans[self.seat].points

    def unit(self, number: int) -> Unit | None:
        return next((unit for unit in self.units if unit.id == number), None)

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units if unit.seat == seat]

    def units_on(self, cell: int) -> list[Unit]:
        return [unit for unit in self.units if unit.cell == cell]

    def garrison(self, seat: int) -> list[Unit]:
        fortress = self.board.fortresses[seat]
        return [unit for unit in self.units if unit.cell == fortress and unit.seat == seat]

    def seats_in(self) -> list[int]:
        return [seat for seat, clan in enumerate(self.clans) if not clan.is_out]

    def levels_of(self, seat: int) -> dict[int, int]:
        """By site, for every field that the seat owns."""
        outer = {
            HOME_FIELDS + number: field.level
            for number, field in enumerate(self.fields)
            if field.owner == seat
        }
        return {} if self.clans[seat].is_out else dict(enumerate(self.clans[seat].home)) | outer

    def built(self, seat: int) -> int:
        """How many of its markers the seat has used."""
        return sum(level > 0 for level in self.levels_of(seat).values())

    def outer_fields(self, seat: int) -> int:
        return sum(field.owner == seat for field in self.fields)


def income(content: Content, state: State, seat: int) -> float:
    """On average."""
    return sum(map(content.yields, state.levels_of(seat).values()))


def army_cost(content: Content, state: State, seat: int) -> int:
    return sum(content.price(unit.kind, unit.level) for unit in state.units_of(seat))
