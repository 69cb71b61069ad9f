"""Which of the ways to pay for one thing is the usual one."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.on_mars import moves as mv
from game.titles.on_mars.state import Player
from game.titles.on_mars.terms import RESOURCES


def usual(player: Player, moves: Sequence[Move]) -> list[Move]:
    """Of moves that differ only in their payment, the one that spares minerals, colonists and what is scarce."""

    def thrift(move: Move) -> tuple[int, ...]:
        pay: mv.Payment = getattr(move, "pay", ())
        plenty = sum(player.has(token) for token in pay if token in RESOURCES)
        return pay.count("mineral"), pay.count("colonist"), pay.count("oxygen"), -plenty

    return [min(ways, key=thrift) for ways in by_purpose(moves)]


def unusual(player: Player, moves: Sequence[Move]) -> list[Move]:
    """All the other ways to pay, and the moves that have only one."""
    shunned = set(usual(player, moves))
    return [move for ways in by_purpose(moves) for move in ways if len(ways) == 1 or move not in shunned]


def by_purpose(moves: Sequence[Move]) -> list[list[Move]]:
    alike: dict[Move, list[Move]] = {}
    for move in moves:
        alike.setdefault(replace(move, pay=()) if hasattr(move, "pay") else move, []).append(move)
    return list(alike.values())
