"""On Mars for the puzzle solver. It looks through Lacerda's turns, for every card, but not through a person's."""

from collections.abc import Hashable, Iterable, Iterator, MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message
from game.titles.on_mars.content import Content
from game.titles.on_mars.events import Dealt
from game.titles.on_mars.moves import Act, Claim, Deliver, Discard, Done, Drive, Walk
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State
from game.titles.on_mars.thrift import usual

T = TypeVar("T")


class EveryLot(Random):
    """Chance that goes through all its ways, one for each time that the same move is made."""

    def __init__(self) -> None:
        self._picks: list[int] = []
        self._counts: list[int] = []  # of the options, at each lot of this way so far

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        lot = len(self._counts)
        self._counts.append(len(seq))
        if lot == len(self._picks):
            self._picks.append(0)
        return seq[self._picks[lot]]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Lacerda shuffles only to draw until a card fits, so it is enough that each comes first once."""
        x.insert(0, x.pop(self.choice(range(len(x)))))

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        """A new display has too many ways, and the search ends there."""
        return list(population[:k])

    def turn_to_next_way(self) -> bool:
        while self._picks and self._picks[-1] + 1 == self._counts[len(self._picks) - 1]:
            self._picks.pop()
        self._counts = []
        if self._picks:
            self._picks[-1] += 1
        return bool(self._picks)


class ColonyTactics:
    reach = 20_000

    def __init__(self, setup: Setup[Content]) -> None:
        self._rules = Game(setup)
        self._content = setup.content
        self._is_one_turn = setup.scenario is not None and setup.scenario.limit == 1

    def moves(self, state: State) -> Iterable[Move]:
        if state.to_move != 0:
            return self._rules.moves(state) if state.players[1].is_automa else ()
        if self._is_one_turn and state.queue[0].do == "ride":
            return [Done()]
        moves = [move for move in self._rules.moves(state) if self._has_a_point(state, move)]
        plain = usual(state.players[0], moves)
        return [*plain, *(move for move in moves if isinstance(move, Act) and move not in plain)]

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        lots = EveryLot()
        has_more = True
        while has_more:
            after, events = self._rules.after(state, move, lots)
            yield replace(after, queue=()) if any(isinstance(one, Dealt) for one in events) else after
            has_more = lots.turn_to_next_way()

    def key(self, state: State) -> Hashable:
        return state

    def suspects(self, observation: State) -> Iterable[State]:
        return ()

    def advice(self, state: State, move: Move) -> Message | None:
        if move not in usual(state.players[0], self._rules.moves(state)):
            return Message("do-pay-otherwise")
        match move:
            case Discard():
                return Message("do-discard")
            case Claim():
                return Message("do-claim")
            case Done():
                return Message("do-end-turn" if state.queue[0].do == "turn" else "do-no-more")
        return None

    def _has_a_point(self, state: State, move: Move) -> bool:
        """What can be done at any time is tried at one time, and a piece goes only where there is something to do."""
        task = state.queue[0]
        turn = state.turn
        match move:
            case Discard():
                return task.do == "turn" and not (turn.has_acted or turn.has_executed)
            case Deliver():
                return task.do == "turn"
            case Drive(at):
                return at in state.crystals or any(one.at == at for one in state.tiles)
            case Walk():
                return task.effect.collects or (not task.used and self._may_need_a_bot(state))
        return True

    def _may_need_a_bot(self, state: State) -> bool:
        """Whether anything could still be built or upgraded."""
        player = state.players[0]
        turn = state.turn
        if not self._is_one_turn or (player.side == "colony" and not turn.has_acted):
            return True
        effects = [task.effect for task in state.queue]
        if not turn.has_executed and player.has("crystal") + turn.credit >= self._content.depot.building:
            for ship, space in enumerate(self._content.depot.spaces):
                effects += () if ship in player.docked else space.does
            for card in player.built:
                effects += self._content.blueprints[card].does
        return any(effect.do == "build" or (effect.do == "upgrade" and player.plans) for effect in effects)
