"""What a puzzle's goal may count in Ashussk."""

from game.core.title import Setup
from game.titles.ashussk.state import State

FIELDS = "fields"


def felled(setup: Setup, state: State) -> int:
    return -sum(unit.seat != 0 for unit in state.units)


def fields(setup: Setup, state: State) -> int:
    return state.outer_fields(0)


def fortresses(setup: Setup, state: State) -> int:
    return sum(clan.is_out for clan in state.clans[1:])


MEASURES = {"felled": felled, FIELDS: fields, "fortresses": fortresses}
