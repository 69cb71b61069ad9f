"""The master's search. It remembers its steps, so that the later decisions of a turn cost little."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget
from game.titles.on_mars.bot.foresight import Foresight
from game.titles.on_mars.bot.levels import Skill
from game.titles.on_mars.bot.search import Search
from game.titles.on_mars.content import Content
from game.titles.on_mars.moves import Declare
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State

T = TypeVar("T")

MOST_REMEMBERED = 60_000  # steps
SMALL_DECISION = 0.5  # the share of its budget for a decision within an action


class FirstLot(Random):
    """Chance that always draws the first, so that a step leads to the same position whenever it is tried."""

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[0]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        pass

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        return list(population[:k])


class Memory:
    """What the searches of one turn have worked out. It saves time, and never changes an answer."""

    _latest: "Memory | None" = None

    def __init__(self, key: Any) -> None:
        self._key = key
        self._outlooks: dict[Any, tuple[Foresight, dict[Any, list[Move]]]] = {}
        self.steps: dict[tuple[State, Move], State] = {}
        self.with_tiles: dict[State, State | None] = {}

    @classmethod
    def at(cls, content: Content, state: State, seat: int) -> "Memory":
        """Once the opponent has moved, no position that was looked at can come again."""
        key = seat, state.players[1 - seat], content
        if cls._latest is None or cls._latest._key != key or len(cls._latest.steps) > MOST_REMEMBERED:
            cls._latest = cls(key)
        return cls._latest

    def like(self, outlook: Foresight) -> tuple[Foresight, dict[Any, list[Move]]]:
        """An outlook that judges just as this one does, and the shortlists that it has made."""
        key = outlook.worths, outlook.round, outlook.last_round, tuple(outlook.needs)
        return self._outlooks.setdefault(key, (outlook, {}))


class DeepSearch(Search):
    def __init__(self, game: Game, outlook: Foresight, skill: Skill, state: State, budget: Budget) -> None:
        self._memory = Memory.at(game.content, state, outlook.seat)
        outlook, self._shortlists = self._memory.like(outlook)
        if self._stage(state) is None:
            budget = replace(budget, share=budget.share * SMALL_DECISION)
        super().__init__(game, outlook, skill, FirstLot(0), budget)

    def _shortlist(self, state: State, each: int = 1) -> list[Move]:
        if (moves := self._shortlists.get((state, each))) is None:
            moves = self._shortlists[state, each] = super()._shortlist(state, each)
        return moves

    def _considered(self, state: State) -> list[Move]:
        """Against Lacerda a contract counts undeclared, and declaring it would only hasten the end."""
        moves = super()._considered(state)
        if state.automa is None:
            return moves
        return [move for move in moves if not isinstance(move, Declare)]

    def _next_decision(self, state: State, move: Move) -> State:
        if (after := self._memory.steps.get((state, move))) is None:
            after = self._memory.steps[state, move] = super()._next_decision(state, move)
        return after

    def _with_tile(self, state: State) -> State:
        if state.queue[0].do != "move":
            return state
        if state not in self._memory.with_tiles:
            ahead = super()._with_tile(state)
            self._memory.with_tiles[state] = None if ahead is state else ahead
        return self._memory.with_tiles[state] or state
