"""Shutting an enemy in: one spear fighter on the mouth of its tunnel, and others whose range covers him."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.titles.ashussk.bot.teams import Muster, Part
from game.titles.ashussk.content import TOP_LEVEL, Content, Rank
from game.titles.ashussk.rules.fights import Fighter, in_range
from game.titles.ashussk.rules.odds import chance_to_win, dice_of
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit

MOST_RECRUITS = 3
LASTING = 3  # the turns for which a blockade should hold


class Reinforcement(NamedTuple):
    parts: list[Part]
    cost: int
    risk: float  # that the mouth is lost in a turn, once all are there


class Blockade:
    """Of the seat that is to move, against an enemy who may have these points, each with its weight."""

    def __init__(
        self, content: Content, state: State, enemy: int, purse: Sequence[tuple[int, float]]
    ) -> None:
        self._content = content
        self._state = state
        self._routes = Routes(content, state, state.seat)
        self.mouth = state.board.approaches[enemy][0]
        own = state.units_of(state.seat)
        self._holder = next((unit for unit in own if unit.cell == self.mouth), None)
        self._fighters: list[Fighter] = in_range(content, state.board, own, self.mouth)
        if self._holder:
            self._fighters.append((self._holder, content.rank(self._holder.kind, self._holder.level)))
        others = (unit for unit in state.units if unit.cell != self.mouth)
        shut = replace(state, units=(*others, Unit(-1, state.seat, "spear", self.mouth)))
        muster = Muster(content, shut, enemy)
        self._sallies = [
            (teams[-1].dice, weight)
            for points, weight in purse
            if (teams := muster.teams(self.mouth, points))
        ]
        self.is_held = self._holder is not None
        # While an enemy stands on the mouth, those around it count as if they had it.
        self._is_open = self._routes.has_room(self.mouth)
        self.risk = 1.0 if self._is_open else self._risk([rank for _, rank in self._fighters])

    def _risk(self, ranks: Sequence[Rank]) -> float:
        defence = dice_of(ranks)
        return sum(weight * chance_to_win(dice, defence) for dice, weight in self._sallies)

    def risk_without(self, unit: Unit) -> float:
        if self._is_open or unit.cell == self.mouth:
            return 1.0
        return self._risk([rank for other, rank in self._fighters if other.id != unit.id])

    def reinforcements(self, spears: Sequence[Unit], recruits: int) -> list[Reinforcement]:
        """Each has one more spear fighter of the top level than the one before, the cheapest first."""
        state = self._state
        fortress = state.board.fortresses[state.seat]
        fresh = [
            Unit(-1 - number, state.seat, "spear", fortress) for number in range(min(recruits, MOST_RECRUITS))
        ]
        waiting = [*spears, *fresh]
        ranks = {unit.id: rank for unit, rank in self._fighters}
        parts: list[Part] = []
        found = []
        while waiting:
            is_holder = not parts and self._is_open
            choices = [part for unit in waiting if (part := self._part(unit, is_holder=is_holder))]
            if not choices:
                break
            parts.append(min(choices, key=lambda part: part.cost))
            waiting.remove(parts[-1].unit)
            ranks[parts[-1].unit.id] = parts[-1].rank
            if cost := sum(part.cost for part in parts):
                found.append(Reinforcement(list(parts), cost, self._risk(list(ranks.values()))))
        return found

    def _part(self, unit: Unit, *, is_holder: bool) -> Part | None:
        board = self._state.board
        rank = self._content.rank("spear", TOP_LEVEL)
        price = self._content.price("spear", TOP_LEVEL, unit.level if unit.id >= 0 else 0)
        posts = [cell for cell in board.battlefield if board.distances[self.mouth][cell] <= rank.range]
        if unit.cell in posts and not is_holder:
            return Part(unit, TOP_LEVEL, unit.cell, rank, price)
        goals = self._routes.goals(unit.cell)
        ways = [(goals[cell], cell) for cell in ([self.mouth] if is_holder else posts) if cell in goals]
        if not ways:
            return None
        steps, cell = min(ways)
        return Part(unit, TOP_LEVEL, cell, rank, price + steps)


def firmness(risk: float) -> float:
    return (1 - risk) ** LASTING
