"""How far from the rule's cell the physics leaves a scooter, over every row that a push can meet."""

from collections.abc import Sequence
from itertools import combinations, product

from game.bots.selfplay import on_all_cores
from game.core import hexes
from game.core.content import stock_content
from game.core.match import begin
from game.core.setups import make_setup
from game.titles.crash_by_crash.board import CELL_AT, WAYS, along
from game.titles.crash_by_crash.events import Drove, Moved
from game.titles.crash_by_crash.rules.floor import BELL, EMPTY, HOLE, OPEN, Floor
from game.titles.crash_by_crash.rules.motion import drive
from game.titles.crash_by_crash.rules.pushes import push
from game.titles.crash_by_crash.state import ATTENDANT
from game.titles.crash_by_crash.title import TITLE
from tools.benchmarks.figure import Figure

TOLERANCE = 0.1  # cells
LONGEST_ROW = 10  # scooters
CORNER = CELL_AT[3, -1]  # from here to the south-east runs the floor's longest line
LINE = [along(CORNER, 1, cells) for cells in range(15)]
SETUP = make_setup(TITLE, ["random"] * 2, {}, stock_content(TITLE))
START = begin(TITLE, SETUP, 0).first


def miss_of(moved: Moved, drove: Drove) -> float:
    """In cells, for the piece that is furthest from where the rule puts it."""
    ahead = complex(*hexes.centre(hexes.WAYS[moved.way]))
    rests = {track.piece: complex(*track.frames[-1][1:]) for track in drove.tracks}
    return max(abs(rests.get(shift.piece, ahead * shift.start) - ahead * shift.end) for shift in moved.shifts)


def miss_in_row(row: Sequence[int], force: int, way: int, end: str) -> float:
    """The rule is run on the longest line, and its row is then turned to `way` for the physics.

    `row` counts cells from the placed scooter. It ends in open floor, or two cells on at a bell or the attendant.
    """
    floor = Floor(SETUP, START, tell=True)
    floor.ground[:-1], floor.at[START.attendant] = bytes([OPEN]) * (len(floor.ground) - 1), EMPTY
    for scooter, cells in enumerate((0, *row)):
        floor.put(scooter, LINE[cells])
    if row[-1] + 2 < len(LINE) and end == "attendant":
        floor.put(ATTENDANT, LINE[row[-1] + 2])
    elif row[-1] + 2 < len(LINE) and end != "open":
        floor.ground[LINE[row[-1] + 2]] = BELL if end == "bell" else HOLE
    push(floor, CORNER, 1, force)
    ruled = next(event for event in floor.events or () if isinstance(event, Moved))
    moved = Moved("push", CORNER, way, ruled.shifts, force, ruled.limit)
    return miss_of(moved, drive(moved))


def _worst(row: tuple[int, ...]) -> float:
    """A force is used up by as many empty cells, so a row with that many gaps or more ends as a shorter one does."""
    gaps = row[-1] - len(row)
    cases = product(range(max(1, gaps), 5), WAYS, ("open", "bell", "attendant"))
    return max(miss_in_row(row, *case) for case in cases)


def measure() -> list[Figure]:
    rows = [
        (1, *rest)
        for count in range(LONGEST_ROW)
        for rest in combinations(range(2, min(count + 6, len(LINE))), count)
    ]
    worst = max(on_all_cores(_worst, rows))
    return [
        Figure(
            "Scooters' rest, from the rule's cell",
            worst,
            " cell",
            at_most=TOLERANCE,
            ours=f"{len(rows)} rows",
        )
    ]
