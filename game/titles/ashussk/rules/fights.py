"""Who takes part in a fight, and with which die (AS-8 to AS-11)."""

from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.titles.ashussk.board import Board
from game.titles.ashussk.content import Content, Rank
from game.titles.ashussk.moves import Attack
from game.titles.ashussk.rules.odds import chance_to_win, dice_of
from game.titles.ashussk.state import State, Unit

Fighter = tuple[Unit, Rank]


class Fight(NamedTuple):
    attack: list[Fighter]  # the leader is first
    defence: list[Fighter]  # first those on the cell, in the order in which they would fall
    targets: int  # how many of them are on the cell
    is_leader_at_risk: bool

    @property
    def chance(self) -> float:
        return chance_to_win(
            dice_of(rank for _, rank in self.attack), dice_of(rank for _, rank in self.defence)
        )

    @property
    def lowest(self) -> int:
        """The attack's lowest sum."""
        return sum(1 + rank.plus for _, rank in self.attack)

    @property
    def highest_against(self) -> int:
        return sum(rank.sides + rank.plus for _, rank in self.defence)

    @property
    def is_sure(self) -> bool:
        return self.lowest > self.highest_against


def rank_against(content: Content, board: Board, unit: Unit, cell: int) -> Rank | None:
    """The best role in which a unit reaches another cell, if any does. In its fortress it may play the archer."""
    own, steps = content.rank(unit.kind, unit.level), board.distances[unit.cell][cell]
    if unit.cell == board.fortresses[unit.seat]:
        archer = content.rank("archer", 1)
        if steps <= archer.range and (steps > own.range or archer.mean > own.mean):
            return archer
    return own if steps <= own.range else None


def in_range(content: Content, board: Board, units: Iterable[Unit], cell: int) -> list[Fighter]:
    """Of those that stand elsewhere."""
    ranks = ((unit, rank_against(content, board, unit, cell)) for unit in units if unit.cell != cell)
    return [(unit, rank) for unit, rank in ranks if rank]


def holding(content: Content, state: State, units: Iterable[Unit]) -> list[Fighter]:
    """Those on the attacked cell. The strongest holds the gate, and behind walls the others can only shoot."""
    ranked = sorted(
        ((unit, content.rank(unit.kind, unit.level)) for unit in units),
        key=lambda one: (-one[1].mean, one[0].id),
    )
    archer = content.rank("archer", 1)
    if state.has_open_walls:
        return [(unit, max(rank, archer, key=attrgetter("mean"))) for unit, rank in ranked]
    return [*ranked[:1], *((unit, archer) for unit, _ in ranked[1:])]


def muster(
    content: Content, state: State, leader: Unit, rank: Rank, cell: int, left_out: Collection[int] = ()
) -> Fight:
    """`leader` stands where it attacks from, which for a knife fighter that enters is the cell itself."""
    board, targets = state.board, state.units_on(cell)
    friends = (
        unit
        for unit in state.units_of(leader.seat)
        if unit.id != leader.id and not unit.has_fought and unit.id not in left_out
    )
    defence = holding(content, state, targets) + in_range(
        content, board, state.units_of(targets[0].seat), cell
    )
    is_at_risk = leader.cell == cell or any(
        rank_against(content, board, unit, leader.cell) for unit, _ in defence
    )
    return Fight(
        [(leader, rank), *in_range(content, board, friends, cell)], defence, len(targets), is_at_risk
    )


def fight_for(content: Content, state: State, leader: Unit, attack: Attack) -> Fight | None:
    """None if the leader does not reach the cell from where it stands."""
    if attack.enters:
        entered = replace(leader, cell=attack.cell)
        return muster(
            content, state, entered, content.rank(leader.kind, leader.level), attack.cell, attack.left_out
        )
    rank = rank_against(content, state.board, leader, attack.cell)
    return muster(content, state, leader, rank, attack.cell, attack.left_out) if rank else None
