"""Carrying out the actions of a turn on a floor (CC-6 to CC-13). The cards in hand are not its business."""

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.crash_by_crash.board import NEXT, WAYS
from game.titles.crash_by_crash.content import BLUE, YELLOW
from game.titles.crash_by_crash.events import Lifted, Placed
from game.titles.crash_by_crash.moves import LONG_WALK, STROLL, Lift, Magnetise, Park, Play, Push, Walk
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.pushes import bulldoze, push, walk
from game.titles.crash_by_crash.rules.scoring import settle
from game.titles.crash_by_crash.rules.tricks import play_trick
from game.titles.crash_by_crash.state import FLEET, LIFTED, MAGNETS, SUPPLY, Turn


def spare_scooter(floor: Floor, turn: Turn) -> int | None:
    """The ordinary scooter that a push would place: the lifted one, or else one from the supply."""
    first = floor.side * FLEET
    ordinary, wanted = floor.cells[first : first + FLEET - 1], SUPPLY if turn.lifted_from is None else LIFTED
    return first + ordinary.index(wanted) if wanted in ordinary else None


def has_magnet(floor: Floor, turn: Turn) -> bool:
    """Whether the magnet is there to be placed."""
    return floor.cells[MAGNETS[floor.side]] == (SUPPLY if turn.lifted_from is None else LIFTED)


def placing_price(floor: Floor, turn: Turn) -> int:
    return floor.content.points.second_placement if floor.is_strict and turn.has_placed else 0  # CC-20


def force_of(turn: Turn, batteries: int) -> int:
    return 1 + batteries + (turn.card == "turbo")


def perform(floor: Floor, turn: Turn, move: Move) -> None:
    """What a legal move does to the floor."""
    match move:
        case Push(cell, way, batteries):
            _place(floor, turn, spare_scooter(floor, turn) or 0, cell, way)
            floor.charge(-batteries)
            _strike(floor, turn, move)
        case Park(cell):
            _place(floor, turn, spare_scooter(floor, turn) or 0, cell, 3 * floor.side)
        case Magnetise(cell):
            _place(floor, turn, MAGNETS[floor.side], cell, 3 * floor.side)
        case Lift(cell):
            floor.tell(Lifted(floor.at[cell], cell))
            floor.put(floor.at[cell], LIFTED)
            return
        case Walk(way, is_long):
            floor.pay(floor.content.points.long_walk * is_long)
            walk(floor, way, LONG_WALK if is_long else STROLL)
        case Play(card, int(cell), to):
            play_trick(floor, card, cell, to)
        case _:
            return
    if turn.card == "dynamo" and floor.batteries[floor.side] < floor.content.limits.batteries:
        floor.charge(1)
    settle(floor, turn.card)


def following(turn: Turn, move: Move) -> Turn:
    """The turn after a lift or an action."""
    if isinstance(move, Lift):
        return replace(turn, lifted_from=move.cell)
    card = move.card if isinstance(move, Play) and (move.card in BLUE or move.card in YELLOW) else None
    return Turn(turn.seat, turn.number, turn.actions + 1, card, isinstance(move, Push | Magnetise))


def _place(floor: Floor, turn: Turn, scooter: int, cell: int, facing: int) -> None:
    floor.pay(placing_price(floor, turn))
    floor.put(scooter, cell)
    floor.tell(Placed(scooter, cell, facing))


def _strike(floor: Floor, turn: Turn, move: Push) -> None:
    if turn.card == "spin":
        for way in ((move.way + notch) % 6 for notch in WAYS):
            if floor.has_scooter(NEXT[move.cell][way]):
                push(floor, move.cell, way, 1)
    else:
        strike = bulldoze if turn.card == "bulldozer" else push
        strike(floor, move.cell, move.way, force_of(turn, move.batteries))
