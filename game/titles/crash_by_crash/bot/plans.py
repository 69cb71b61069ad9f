"""Some moves of one turn, and where they lead."""

from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from game.core.steps import Move
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, MAGNETS, Turn

by_value = attrgetter("value")


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]
    floor: Floor
    turn: Turn
    hand: tuple[str, ...]
    extra: float = 0.0  # points that the floor does not show: for the hand, and for a character's liking


def position_of(floor: Floor) -> Hashable:
    """Where everything stands. Ordinary scooters are alike."""
    cells = floor.cells
    fleets = [frozenset(cells[magnet - FLEET + 1 : magnet]) for magnet in MAGNETS]
    return *fleets, *(cells[one] for one in (*MAGNETS, ATTENDANT))
