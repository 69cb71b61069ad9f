"""The chance that knife fighters take a fortress in one turn. It serves for planning one, and for fearing one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.titles.ashussk.content import TOP_LEVEL, Content
from game.titles.ashussk.rules.fights import holding, in_range
from game.titles.ashussk.rules.odds import Dice, dice_of, margins
from game.titles.ashussk.state import State, Unit

MOST_KNIVES = 5


class Assault(NamedTuple):
    chance: float
    cost: int = 0
    level: int = 1
    first: Unit | None = None  # who goes first; None is one that has yet to be trained
    knives: int = 0


class Siege:
    """One seat's way to another's fortress, and the parties that it could send."""

    def __init__(self, content: Content, state: State, attacker: int, victim: int) -> None:
        board = state.board
        self._content = content
        self._state = state
        self.fortress = board.fortresses[victim]
        steps, own = (
            board.distances[self.fortress],
            [unit for unit in state.units_of(attacker) if not unit.has_fought],
        )
        home = board.fortresses[attacker]
        self.nearest = min(
            (unit for unit in state.units_of(attacker)), key=lambda unit: steps[unit.cell], default=None
        )
        self._walk = min(
            steps[self.nearest.cell] if self.nearest else 99, steps[home] + content.rank("knife", 1).price
        )
        lane = (*board.approaches[attacker][::-1], *board.approaches[victim])
        ahead = steps[self.nearest.cell] if self.nearest else steps[home]
        blockers = [
            unit
            for unit in state.units
            if unit.seat != attacker and unit.cell in lane and steps[unit.cell] < ahead
        ]
        self.blockers = sorted(blockers, key=lambda unit: -steps[unit.cell])
        self._gates = tuple(self._defence(state, unit) for unit in self.blockers)
        self._support = dice_of(rank for _, rank in in_range(content, board, own, self.fortress))
        knives: list[Unit | None] = [unit for unit in own if unit.kind == "knife"]
        knives += [None] * min(MOST_KNIVES, content.units["knife"].count - len(knives))
        self._parties = {
            level: sorted(
                (
                    (
                        steps[unit.cell if unit else home]
                        + content.price("knife", level, unit.level if unit else 0),
                        unit,
                    )
                    for unit in knives
                ),
                key=lambda one: one[0],
            )[:MOST_KNIVES]
            for level in range(1, TOP_LEVEL + 1)
        }

    def best(self, points: float, garrison: Sequence[Unit]) -> Assault:
        if not garrison and not self.blockers:
            return Assault(float(self._walk <= points), self._walk, 1, self.nearest)
        content, best = self._content, Assault(0.0)
        gates = tuple(
            dice_of([content.rank(unit.kind, unit.level)])[0]
            for unit, _ in holding(content, self._state, garrison)
        )
        wall = () if self._state.has_open_walls else dice_of([content.rank("archer", 1)])
        for level, party in self._parties.items():
            cost = 0
            dice: Dice = ()
            for price, unit in party:
                if cost + price > points:
                    break
                cost += price
                dice += dice_of([content.rank("knife", max(level, unit.level if unit else 0))])
            chance = _storm(dice, self._support, self._gates, gates, wall) if dice else 0.0
            if chance > best.chance:
                best = Assault(chance, cost, level, party[0][1], len(dice))
        return best

    def _defence(self, state: State, blocker: Unit) -> Dice:
        helpers = in_range(self._content, state.board, state.units_of(blocker.seat), blocker.cell)
        return dice_of([self._content.rank(blocker.kind, blocker.level), *(rank for _, rank in helpers)])


@lru_cache(maxsize=16384)
def _storm(knives: Dice, support: Dice, blockers: tuple[Dice, ...], gates: Dice, wall: Dice) -> float:
    """Each knife attacks once, in order. `gates` are the garrison's own dice, the strongest first.

    `wall` is the die of those behind the gate, if not their own.
    """
    if not blockers and not gates:
        return 1.0
    if not knives:
        return 0.0
    if blockers:
        won = sum(margins(knives[:1], blockers[0]).values())
        return won * _storm(knives[1:], support, blockers[1:], gates, wall) + (1 - won) * _storm(
            knives[1:], support, blockers, gates, wall
        )
    wins = margins((*knives[:1], *support), (gates[0], *wall * (len(gates) - 1)) if wall else gates)
    chance = (1 - sum(wins.values())) * _storm(knives[1:], (), (), gates, wall)
    return chance + sum(
        share * _storm(knives[1:], (), (), gates[margin:], wall) for margin, share in wins.items()
    )
