"""Ashussk for the puzzle solver. It looks to the end of the turn, and counts on no attack that can fail."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.core.scenario import SCORE
from game.core.steps import Move
from game.core.title import Setup
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import Attack, Build, March, Promote, Train
from game.titles.ashussk.rules.fights import Fight, fight_for
from game.titles.ashussk.rules.game import Game
from game.titles.ashussk.state import State, Unit

NO_PHYSICS = Simulated(Random(0), tracks=False)


class LoadedDice(Random):
    """They show these faces, each given as how far it is from the lowest to the highest."""

    def __init__(self, shares: Sequence[float] = ()) -> None:
        self._shares = iter(shares)

    def random(self) -> float:
        return next(self._shares)


class TunnelTactics:
    reach = 12_000

    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._rules = Game(setup)
        self._counts_income = setup.scenario is not None and setup.scenario.measure == SCORE

    def moves(self, state: State) -> Iterator[Move]:
        if state.seat != 0:
            return
        units = {unit.id: unit for unit in state.units}
        # Of units that are alike and stand together, one is tried.
        tried = {replace(unit, id=0): unit.id for unit in reversed(state.units)}.values()
        enemies = {unit.cell for unit in state.units if unit.seat != 0}
        for move in self._rules.moves(state):
            match move:
                case Attack(unit) if unit in tried:
                    yield from self._sure_attacks(state, move)
                case March(unit, to) if unit in tried and self._has_a_point(state, units[unit], to, enemies):
                    yield move
                case Promote(unit) if unit in tried and not units[unit].has_fought:
                    yield move
                case Build() if self._counts_income:
                    yield move
                case Train():
                    yield move

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        fight = self._fight(state, move) if isinstance(move, Attack) else None
        for dice in _for_each_toll(fight) if fight else [LoadedDice()]:
            yield self._rules.apply(state, move, dice, NO_PHYSICS)[0]

    def key(self, state: State) -> Hashable:
        units = sorted((one.cell, one.seat, one.kind, one.level, one.has_fought) for one in state.units)
        return *units, *sorted(state.clans[0].home), state.points, state.fields

    def suspects(self, observation: State) -> Iterable[State]:
        return ()

    def _has_a_point(self, state: State, unit: Unit, to: int, enemies: set[int]) -> bool:
        """A walk takes a field or a fortress, brings an enemy within range, or makes room."""
        board = state.board
        if to in board.field_at and state.fields[board.field_at[to]].owner != 0:
            return True
        if to in board.fortresses[1:]:
            return True
        longest = self._longest_range(unit, state.points - board.distances[unit.cell][to])
        if not unit.has_fought and any(board.distances[to][cell] <= longest for cell in enemies):
            return True
        is_in_the_way = any(board.distances[unit.cell][cell] <= 2 for cell in enemies)
        return is_in_the_way and board.distances[unit.cell][to] <= 2

    def _longest_range(self, unit: Unit, points: int) -> int:
        """With the upgrades that these points buy."""
        ranks = self._content.units[unit.kind].levels
        longest = ranks[unit.level - 1].range
        for rank in ranks[unit.level :]:
            points -= rank.price
            if points >= 0:
                longest = max(longest, rank.range)
        return longest

    def _fight(self, state: State, attack: Attack) -> Fight | None:
        leader = state.unit(attack.unit)
        return fight_for(self._content, state, leader, attack) if leader else None

    def _sure_attacks(self, state: State, attack: Attack) -> Iterator[Attack]:
        """With each choice of helpers."""
        fight = self._fight(state, attack)
        if fight is None or not fight.is_sure:
            return
        helpers = sorted(unit.id for unit, _ in fight.attack[1:])
        for count in range(len(helpers) + 1):
            for left_out in combinations(helpers, count):
                joining = [one for one in fight.attack if one[0].id not in left_out]
                if fight._replace(attack=joining).is_sure:
                    yield replace(attack, left_out=left_out)


def _for_each_toll(fight: Fight) -> Iterator[LoadedDice]:
    """Dice for each number of defenders that can fall, from the worst roll up."""
    sides = [rank.sides for _, rank in (*fight.attack, *fight.defence)]
    attackers = len(fight.attack)
    faces = [1] * attackers + sides[attackers:]
    better = [
        (die, 1 if die < attackers else -1) for die, count in enumerate(sides) for _ in range(count - 1)
    ]
    margin = fight.lowest - fight.highest_against
    while True:
        yield LoadedDice([(face - 0.5) / count for face, count in zip(faces, sides, strict=True)])
        if margin >= fight.targets or not better:
            return
        die, change = better.pop()
        faces[die] += change
        margin += 1
