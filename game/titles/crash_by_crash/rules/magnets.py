"""What the two magnets attract (CC-11, CC-20)."""

from game.core import hexes
from game.titles.crash_by_crash.board import CELL_AT, CELLS, NEXT, OFF, PLACES, WAYS, along, way_between
from game.titles.crash_by_crash.events import Moved, Shift
from game.titles.crash_by_crash.rules.floor import BELL, EMPTY, Floor
from game.titles.crash_by_crash.state import ATTENDANT, MAGNETS

Field = dict[int, tuple[int, ...]]  # the cells two away, clockwise from the east, each with its ways in
UNMOVED = frozenset((EMPTY, ATTENDANT, *MAGNETS))


def _field(magnet: int, *, is_straight: bool) -> Field:
    field: Field = {}
    for way in WAYS:
        inner, clockwise = NEXT[magnet][way], NEXT[magnet][(way + 1) % 6]
        field[along(magnet, way, 2)] = (inner,)
        if not is_straight:
            between = hexes.step(hexes.step(PLACES[magnet], way), way + 1)
            field[CELL_AT.get(between, OFF)] = (clockwise, inner)
    return {cell: tuple(one for one in ways if one != OFF) for cell, ways in field.items() if cell != OFF}


# By whether the publisher's rules apply, then by the magnet's cell.
FIELDS = tuple(tuple(_field(cell, is_straight=is_strict) for cell in CELLS) for is_strict in (False, True))


def would_attract(floor: Floor, cell: int) -> bool:
    """Whether a magnet here has an ordinary scooter within two cells."""
    at = floor.at
    return any(at[near] not in UNMOVED for near in (*NEXT[cell], *FIELDS[floor.is_strict][cell]))


def attract(floor: Floor) -> None:
    """One pass is enough: a scooter that is pulled ends at a magnet, and frees no cell beside one."""
    at, fields = floor.at, FIELDS[floor.is_strict]
    own, other = floor.cells[MAGNETS[floor.side]], floor.cells[MAGNETS[1 - floor.side]]
    for magnet, rival in ((own, other), (other, own)):
        if magnet < 0:
            continue
        for cell, ways_in in fields[magnet].items():
            scooter = at[cell]
            if scooter in UNMOVED or (scooter in floor.pulled and floor.content.limits.pulls_once):
                continue
            if floor.ground[cell] == BELL or (rival >= 0 and (cell in fields[rival] or cell in NEXT[rival])):
                continue
            for inner in ways_in:
                if at[inner] == EMPTY:
                    _pull(floor, scooter, cell, inner)
                    break


def _pull(floor: Floor, scooter: int, cell: int, inner: int) -> None:
    if floor.events is not None:
        floor.tell(Moved("pull", cell, way_between(cell, inner) or 0, (Shift(scooter, 0, 1),)))
    floor.pulled += (scooter,)
    floor.arrive(scooter, inner)
