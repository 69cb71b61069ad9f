"""What a force does to a line of scooters: a push passes through it, and a shove drives it along."""

from game.titles.crash_by_crash.board import NEXT, WAYS
from game.titles.crash_by_crash.events import Cause, Moved, Shift
from game.titles.crash_by_crash.rules.floor import BELL, EMPTY, HOLE, OPEN, Floor
from game.titles.crash_by_crash.rules.magnets import attract
from game.titles.crash_by_crash.state import ATTENDANT

Ends = dict[int, int]  # for each piece that moves, how many cells from the line's start it ends


def line_from(floor: Floor, origin: int, way: int) -> list[int]:
    """The cells that a scooter could travel, from `origin` on. It ends on a bell or a drop, or before the attendant."""
    line, at, ground = [origin], floor.at, floor.ground
    while at[cell := NEXT[line[-1]][way]] != ATTENDANT:
        line.append(cell)
        if ground[cell] != OPEN:
            break
    return line


def push(floor: Floor, origin: int, way: int, force: int) -> None:
    """Hit the first scooter that lies this way from `origin` (CC-8, CC-9)."""
    line, ends = line_from(floor, origin, way), {}
    mover, left = EMPTY, force
    for along in range(1, len(line)):
        if (met := floor.at[line[along]]) != EMPTY:
            mover = met
        elif mover != EMPTY:
            ends[mover], left = along, left - 1
            if not left:
                break
    _move(floor, "push", line, way, ends, force)


def push_all_round(floor: Floor, origin: int, first: int, force: int) -> None:
    """Every neighbour, clockwise from the way `first`. Each push is a movement of its own (CC-11)."""
    spinner = floor.at[origin]
    for way in ((first + notch) % 6 for notch in WAYS):
        beside = NEXT[origin][way]
        if floor.at[origin] == spinner and floor.has_scooter(beside) and floor.ground[beside] == OPEN:
            push(floor, origin, way, force)
            if not floor.content.limits.pulls_once:
                attract(floor)


def shoved(floor: Floor, line: list[int], first: int, cells: int) -> Ends:
    """The piece at `line[first]` goes that many cells, with all that is in its way ahead of it (CC-13)."""
    last, stop = len(line) - 1, floor.ground[line[-1]]
    places = {
        floor.at[cell]: along for along, cell in enumerate(line) if along >= first and floor.at[cell] != EMPTY
    }
    ends: Ends = {}
    for _ in range(cells):
        row: list[int] = []
        for piece, along in places.items():
            if (row and along > places[row[-1]] + 1) or (along == last and stop == HOLE):
                break
            row.append(piece)
        if (
            not row or places[row[-1]] == last
        ):  # all have fallen, or the front is on a bell or at the attendant
            break
        for piece in row:
            ends[piece] = places[piece] = places[piece] + 1
    return ends


def bulldoze(floor: Floor, origin: int, way: int, force: int) -> None:
    line = line_from(floor, origin, way)
    ends = shoved(floor, line, 1, force)
    _move(floor, "shove", line, way, ends, ends.get(floor.at[line[1]], 1) - 1)


def attendants_walk(floor: Floor, way: int, cells: int) -> tuple[list[int], Ends] | None:
    """The line and what moves on it, or None if he cannot go that far (CC-13)."""
    line = line_from(floor, floor.cells[ATTENDANT], way)
    ends, last = shoved(floor, line, 0, cells), len(line) - 1
    walked = ends.get(ATTENDANT, 0)
    has_rung = floor.ground[line[-1]] == BELL and last in ends.values()
    return (line, ends) if walked < last and (walked == cells or has_rung) else None


def walk(floor: Floor, way: int, cells: int) -> None:
    if route := attendants_walk(floor, way, cells):
        line, ends = route
        _move(floor, "shove", line, way, ends, ends[ATTENDANT])


def _move(floor: Floor, cause: Cause, line: list[int], way: int, ends: Ends, force: int) -> None:
    if floor.events is not None:
        standing = [(floor.at[cell], along) for along, cell in enumerate(line) if floor.at[cell] != EMPTY]
        shifts = tuple(Shift(piece, along, ends.get(piece, along)) for piece, along in standing)
        floor.tell(Moved(cause, line[0], way, shifts, force, len(line) - 1))
    for piece, along in ends.items():
        floor.arrive(piece, line[along])
