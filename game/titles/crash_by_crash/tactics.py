"""Crash by Crash for the puzzle solver. It looks to the end of the turn, since the other hands are secret."""

from collections.abc import Hashable, Iterable, Iterator
from random import Random

from game.core.outcomes import Simulated
from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Take
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.game import Game
from game.titles.crash_by_crash.rules.options import tried
from game.titles.crash_by_crash.state import FLEETS, MAGNETS, State

NO_PHYSICS = Simulated(Random(0), tracks=False)  # it is only for the eye


class FloorTactics:
    reach = 12_000

    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self._rules = Game(setup)

    def moves(self, state: State) -> Iterable[Move]:
        turn = state.turn
        if turn.seat != 0 or turn.number is None or turn.actions == 2:
            return []
        moves = [move for move in self._rules.moves(state) if move not in (Take(), EndTurn())]
        if turn.actions == 0 or turn.owed:
            return moves
        floor = Floor(self._setup, state)
        return [move for move in moves if _may_gain(floor, state, move)]

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        """The cards that fill the display after an exchange come too late to be played in the turn."""
        if not isinstance(move, Take):
            yield self._rules.apply(state, move, Random(0), NO_PHYSICS)[0]
            return
        dealt = self._rules.sample(state, Random(0))
        yield self._rules.apply(dealt, move, Random(0), NO_PHYSICS)[0]

    def key(self, state: State) -> Hashable:
        fleets = [frozenset(state.scooters[one] for one in fleet[:-1]) for fleet in FLEETS]
        magnets = [state.scooters[one] for one in MAGNETS]
        hand = sorted(state.hands[0])
        return *fleets, *magnets, *hand, state.attendant, state.teams, state.display, state.fallen, state.turn

    def suspects(self, observation: State) -> Iterable[State]:
        return ()

    def advice(self, state: State, move: Move) -> Message | None:
        return Message("do-exchange") if isinstance(move, Exchange) else None


def _may_gain(floor: Floor, state: State, move: Move) -> bool:
    """For a turn's last action, which adds to no measure unless a bell rings or an enemy goes."""
    if isinstance(move, Lift | Exchange):
        return isinstance(move, Lift)
    after = tried(floor, state.turn, move)
    return after.fallen != floor.fallen or len(after.on_floor(1)) < len(floor.on_floor(1))
