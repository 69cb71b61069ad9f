"""Fewer clicks for the same moves: the usual payment, and an action that follows from the thing that is clicked."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import moves as mv
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import Player, State
from game.titles.on_mars.terms import RESOURCES


class Chain(Move, frozen=True):
    """Two moves with one gesture. It is never stored."""

    first: Move
    second: Move


def after(game: Game, state: State, move: Move) -> State:
    return game.after(state, move, Random(0))[0]


def usual(player: Player, moves: Sequence[Move]) -> list[Move]:
    """Of moves that differ only in their payment, the one that spares minerals, colonists and what is scarce."""

    def thrift(move: Move) -> tuple[int, ...]:
        pay: mv.Payment = getattr(move, "pay", ())
        plenty = sum(player.has(token) for token in pay if token in RESOURCES)
        return pay.count("mineral"), pay.count("colonist"), pay.count("oxygen"), -plenty

    alike: dict[Move, list[Move]] = {}
    for move in moves:
        alike.setdefault(replace(move, pay=()) if hasattr(move, "pay") else move, []).append(move)
    return [min(ways, key=thrift) for ways in alike.values()]


def chains(game: Game, state: State, moves: Sequence[Move]) -> Iterator[tuple[Chain, State]]:
    """Each with the state between its two moves."""
    seat = state.queue[0].seat
    for act in usual(state.players[seat], [move for move in moves if isinstance(move, mv.Act)]):
        between = after(game, state, act)
        if between.to_move != seat or between.queue[0].do in ("turn", "space"):
            continue
        seconds = [
            move for move in game.moves(between) if not isinstance(move, mv.Aside | mv.Done | mv.Collect)
        ]
        yield from ((Chain(act, second), between) for second in usual(between.players[seat], seconds))


def ends_turn_next(game: Game, state: State) -> bool:
    """Whether only the turn's end would be left, once the rest of this effect is declined."""
    if not state.turn.has_acted or state.queue[0].do == "turn":
        return False
    seat = state.queue[0].seat
    following = after(game, state, mv.Done())
    return following.to_move == seat and following.queue[0].do == "turn" and following.round == state.round
