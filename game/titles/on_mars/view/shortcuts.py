"""Fewer clicks for the same moves: the usual payment, and an action that follows from the thing that is clicked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from game.core.steps import Move
from game.titles.on_mars import moves as mv
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State
from game.titles.on_mars.thrift import by_purpose, unusual, usual

Placing = mv.Build | mv.Upgrade | mv.Lay | mv.Walk | mv.Drive


class Chain(Move, frozen=True):
    """Two moves with one gesture. It is never stored."""

    first: Move
    second: Move


def after(game: Game, state: State, move: Move) -> State:
    return game.after(state, move, Random(0))[0]


def chains(
    game: Game, state: State, moves: Sequence[Move], *, pays_otherwise: bool
) -> Iterator[tuple[Chain, State]]:
    """Each with the state between its two moves. The other payment goes to the first that has one."""
    seat = state.queue[0].seat
    for ways in by_purpose([move for move in moves if isinstance(move, mv.Act | mv.Ride)]):
        firsts = (unusual if pays_otherwise else usual)(state.players[seat], ways)
        if len(firsts) > 1:
            continue

        between = after(game, state, firsts[0])
        doing = between.queue[0].do if between.to_move == seat else "turn"
        if doing == "turn" or (isinstance(firsts[0], mv.Ride) and doing != "space"):
            continue

        seconds = [
            move for move in game.moves(between) if not isinstance(move, mv.Aside | mv.Done | mv.Collect)
        ]
        paying = unusual if pays_otherwise and len(ways) == 1 else usual
        yield from ((Chain(firsts[0], second), between) for second in paying(between.players[seat], seconds))


def sole_moves(moves: Sequence[Move]) -> set[Move]:
    """Those that alone lead to their hex, so that a click on it says everything."""
    placing = [move for move in moves if isinstance(move, Placing)]
    rivals = Counter(move.at for move in placing)
    return {move for move in placing if rivals[move.at] == 1}


def ends_turn_next(game: Game, state: State) -> bool:
    """Whether only the turn's end would be left, once the rest of this effect is declined."""
    if not state.turn.has_acted or state.queue[0].do == "turn":
        return False
    seat = state.queue[0].seat
    following = after(game, state, mv.Done())
    return following.to_move == seat and following.queue[0].do == "turn" and following.round == state.round
