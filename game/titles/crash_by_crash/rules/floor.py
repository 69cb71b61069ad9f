"""The floor as a working copy. The rules, the preview and the bots all try actions out on one of these."""

from game.core.steps import Event
from game.core.title import Setup
from game.titles.crash_by_crash.board import OFF, TILES
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.events import Charged, Fell, Paid
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, FLEETS, SUPPLY, State

EMPTY = -1
OPEN, BELL, HOLE = range(3)  # the ground; beyond the edge it is a hole too


class Floor:
    """Bots copy tens of thousands of these for a move, hence the flat lists and the events that may be left out."""

    __slots__ = (
        "at", "batteries", "cells", "content", "events", "fallen", "ground", "head_start", "is_strict", "knocked",
        "paid", "pulled", "rung", "scored", "side", "stunt", "values",
    )  # fmt: skip

    def __init__(self, setup: Setup[Content], state: State, *, tell: bool = False) -> None:
        self.content = setup.content
        self.is_strict = setup.options["rules"] == "publisher"  # CC-20
        self.values, self.fallen, self.side = state.values, state.fallen, state.side
        self.events: list[Event] | None = [] if tell else None
        self.cells = [*state.scooters, state.attendant]  # by piece
        self.at = [EMPTY] * (OFF + 1)  # by cell
        for piece, cell in enumerate(self.cells):
            if cell >= 0:
                self.at[cell] = piece
        self.ground = bytearray(OFF + 1)  # copies share it, so it is replaced and never changed
        for cell in state.bells:
            self.ground[cell] = BELL
        for cell in (OFF, *(cell for tile in state.fallen for cell in TILES[tile])):
            self.ground[cell] = HOLE
        self.batteries = [team.batteries for team in state.teams]
        self.scored = [team.scored for team in state.teams]
        self.knocked = [team.knocked for team in state.teams]
        self.paid = [team.paid for team in state.teams]
        self.head_start = [team.head_start for team in state.teams]
        self.rung: tuple[int, ...] = ()  # bells that scooters stand on, until they are scored
        self.pulled: tuple[int, ...] = ()  # scooters, in this action
        self.stunt = 0  # more points for each enemy that this action knocks off

    def copy(self) -> "Floor":
        """Between two actions. The copy tells nothing."""
        twin = Floor.__new__(Floor)
        twin.content, twin.is_strict, twin.values = self.content, self.is_strict, self.values
        twin.fallen, twin.side, twin.ground, twin.head_start = (
            self.fallen,
            self.side,
            self.ground,
            self.head_start,
        )
        twin.cells, twin.at, twin.batteries = self.cells[:], self.at[:], self.batteries[:]
        twin.scored, twin.knocked, twin.paid = self.scored[:], self.knocked[:], self.paid[:]
        twin.events = None
        twin.rung = twin.pulled = ()
        twin.stunt = 0
        return twin

    def is_free(self, cell: int) -> bool:
        return self.at[cell] == EMPTY and self.ground[cell] == OPEN  # CC-7

    def has_scooter(self, cell: int) -> bool:
        return EMPTY < self.at[cell] < ATTENDANT

    def on_floor(self, side: int) -> list[int]:
        return [scooter for scooter in FLEETS[side] if self.cells[scooter] >= 0]

    def points(self, side: int) -> int:
        return self.head_start[side] + self.scored[side] + self.knocked[side] - self.paid[side]

    def tell(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def put(self, piece: int, cell: int) -> None:
        """From wherever it is. `cell` may be one of the places off the floor, such as the supply."""
        before = self.cells[piece]
        if before >= 0 and self.at[before] == piece:
            self.at[before] = EMPTY
        self.cells[piece] = cell
        if cell >= 0:
            self.at[cell] = piece

    def arrive(self, scooter: int, cell: int) -> None:
        """A scooter that was set in motion comes to this cell: it stands, rings or falls (CC-9, CC-10)."""
        ground = self.ground[cell]
        self.put(scooter, SUPPLY if ground == HOLE else cell)
        if ground == BELL:
            self.rung += (cell,)
        elif ground == HOLE:
            points = 0 if scooter // FLEET == self.side else self.content.points.knock_off + self.stunt
            self.knocked[self.side] += points
            self.tell(Fell(scooter, points))

    def charge(self, batteries: int) -> None:
        if batteries:
            self.batteries[self.side] += batteries
            self.tell(Charged(self.side, batteries))

    def recharge(self, batteries: int) -> None:
        self.charge(min(batteries, self.content.limits.batteries - self.batteries[self.side]))

    def pay(self, points: int) -> None:
        if points:
            self.paid[self.side] += points
            self.tell(Paid(self.side, points))
