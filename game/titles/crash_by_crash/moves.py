"""The decisions of Crash by Crash."""

from typing import Annotated

from msgspec import Meta

from game.core.steps import Move
from game.titles.crash_by_crash.content import CardId
from game.titles.crash_by_crash.state import Cell, Slot, Way

MOST_BATTERIES = 2
STROLL, LONG_WALK = 2, 4  # cells that the attendant goes


class Station(Move, frozen=True):
    """Choose the flower in whose middle the attendant begins."""

    cell: Cell


class Park(Move, frozen=True):
    """A scooter of the set-up."""

    cell: Cell


class Push(Move, frozen=True):
    """Place an ordinary scooter, and hit the one that lies this way."""

    cell: Cell
    way: Way
    batteries: Annotated[int, Meta(ge=0, le=MOST_BATTERIES)] = 0


class Magnetise(Move, frozen=True):
    """Place the magnet."""

    cell: Cell


class Lift(Move, frozen=True):
    """Take up a scooter, to place it elsewhere in the same action."""

    cell: Cell


class Walk(Move, frozen=True):
    """Move the attendant."""

    way: Way
    is_long: bool = False


class Play(Move, frozen=True):
    """A grey card names the cell that it acts on and, if it moves a scooter, where to."""

    card: CardId
    cell: Cell | None = None
    to: Cell | None = None


class Exchange(Move, frozen=True):
    cards: tuple[CardId, CardId]


class Take(Move, frozen=True):
    slot: Slot | None = None  # None is the deck


class EndTurn(Move, frozen=True):
    pass


AnyMove = Station | Park | Push | Magnetise | Lift | Walk | Play | Exchange | Take | EndTurn
