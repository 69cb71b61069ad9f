"""Carrying out the actions of a turn on a floor (CC-6 to CC-13). The cards in hand are not its business."""

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.crash_by_crash.content import BLUE, YELLOW, Content
from game.titles.crash_by_crash.events import Flew, Lifted, Placed
from game.titles.crash_by_crash.moves import (
    LONG_WALK,
    STROLL,
    Exchange,
    Lift,
    Magnetise,
    Park,
    Play,
    Push,
    Station,
    Walk,
)
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.pushes import bulldoze, push, push_all_round, walk
from game.titles.crash_by_crash.rules.scoring import settle
from game.titles.crash_by_crash.rules.tricks import play_trick
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, LIFTED, MAGNETS, SUPPLY, Turn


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


def walking_price(floor: Floor, turn: Turn, *, is_long: bool) -> int:
    return floor.content.points.long_walk if is_long and not turn.has_flown else 0


def force_of(content: Content, turn: Turn, batteries: int) -> int:
    if turn.card == "spin":
        return content.effects.spin
    return 1 + batteries + (content.effects.turbo if turn.card == "turbo" else 0)


def perform(floor: Floor, turn: Turn, move: Move) -> None:
    """What a legal move does to the floor."""
    effects = floor.content.effects
    floor.stunt = effects.stunt if turn.card in BLUE or (turn.has_flown and isinstance(move, Walk)) else 0
    if isinstance(move, Play | Exchange):
        floor.recharge(effects.recharge if isinstance(move, Play) else effects.exchange)
    match move:
        case Push(cell, way, batteries):
            _place(floor, turn, spare_scooter(floor, turn) or 0, cell, way)
            floor.charge(-batteries)
            _strike(floor, turn, move)
        case Station(cell):  # CC-3
            floor.put(ATTENDANT, cell)
            floor.tell(Flew(cell))
            return
        case Park(cell):
            _place(floor, turn, spare_scooter(floor, turn) or 0, cell, 3 * floor.side)
        case Magnetise(cell):
            _place(floor, turn, MAGNETS[floor.side], cell, 3 * floor.side)
        case Lift(cell):
            floor.tell(Lifted(floor.at[cell], cell))
            floor.put(floor.at[cell], LIFTED)
            return
        case Walk(way, is_long):
            floor.pay(walking_price(floor, turn, is_long=is_long))
            walk(floor, way, LONG_WALK if is_long else STROLL)
        case Play(card, int(cell), to):
            play_trick(floor, card, cell, to)
        case _:
            return
    if turn.card == "dynamo":
        floor.recharge(effects.dynamo)
    settle(floor, turn.card)


def following(content: Content, turn: Turn, move: Move) -> Turn:
    """The turn after a lift or an action."""
    if isinstance(move, Lift):
        return replace(turn, lifted_from=move.cell)
    card = move.card if isinstance(move, Play) and (move.card in BLUE or move.card in YELLOW) else None
    has_placed = isinstance(move, Push | Magnetise)
    has_flown = content.effects.dutchman and isinstance(move, Play) and move.card == "flying-dutchman"
    return Turn(turn.seat, turn.number, turn.actions + 1, card, has_placed, has_flown=has_flown)


def _place(floor: Floor, turn: Turn, scooter: int, cell: int, facing: int) -> None:
    floor.pay(placing_price(floor, turn))
    floor.put(scooter, cell)
    floor.tell(Placed(scooter, cell, facing))


def _strike(floor: Floor, turn: Turn, move: Push) -> None:
    force = force_of(floor.content, turn, move.batteries)
    if turn.card == "spin":
        push_all_round(floor, move.cell, move.way, force)
    else:
        strike = bulldoze if turn.card == "bulldozer" else push
        strike(floor, move.cell, move.way, force)
