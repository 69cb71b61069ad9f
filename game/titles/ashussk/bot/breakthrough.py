"""Searching a whole turn for a way into a fortress: through everybody in its tunnel, one attack after another."""

from typing import NamedTuple

from msgspec.structs import replace

from game.titles.ashussk.bot.teams import Muster, Team, chance_to_clear, defenders, walk_in
from game.titles.ashussk.content import Content
from game.titles.ashussk.rules.odds import chance_to_win, dice_of
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit

FAIR_CHANCE = 0.3  # below which no attack on the way is followed up


class Way(NamedTuple):
    chance: float  # that every attack wins at the first try
    cost: int
    attacks: tuple[tuple[int, Team], ...] = ()  # each after its cell


class Breakthrough:
    """For the seat that is to move. It tries out so many attacks at most."""

    def __init__(self, content: Content, victim: int, attacks: int) -> None:
        self._content = content
        self._victim = victim
        self._attacks = attacks

    def best(self, state: State, points: int) -> Way:
        return self._best(state, points, self._attacks)

    def _best(self, state: State, points: int, attacks: int) -> Way:
        board = state.board
        fortress = board.fortresses[self._victim]
        away = board.distances[fortress]
        recruit = away[board.fortresses[state.seat]] + self._content.price("knife", 1)
        nearest = min([recruit, *(away[unit.cell] for unit in state.units_of(state.seat))])
        best = Way(0.0, 0)
        if nearest > points:
            return best
        lane = (*board.approaches[state.seat][::-1], *board.approaches[self._victim])
        held = {unit.cell for unit in state.units if unit.seat != state.seat}
        blocked = [cell for cell in lane if cell in held and away[cell] < nearest]
        if not blocked:
            return self._at_the_gate(state, points)
        width = max(1, round(attacks ** (1 / len(blocked))))
        for chance, team in self._openers(state, blocked[0], points)[:width]:
            if chance > best.chance:
                rest = self._best(_after_win(state, blocked[0], team), points - team.cost, attacks // width)
                if chance * rest.chance > best.chance:
                    best = Way(
                        chance * rest.chance, team.cost + rest.cost, ((blocked[0], team), *rest.attacks)
                    )
        return best

    def _openers(self, state: State, cell: int, points: int) -> list[tuple[float, Team]]:
        """With their chances. First come those that leave most points and units for the rest."""
        muster = Muster(self._content, state, state.seat)
        units = state.units_on(cell)
        defence = dice_of(rank for _, rank in defenders(self._content, state, units[0].seat, cell, units))
        teams = [*muster.loners(cell, points), *muster.teams(cell, points)]
        rated = [(chance_to_win(team.dice, defence), team) for team in teams]
        fair = [one for one in rated if one[0] >= FAIR_CHANCE]
        return sorted(fair, key=lambda one: -one[0] * (points - one[1].cost) / (2 + len(one[1].parts)))

    def _at_the_gate(self, state: State, points: int) -> Way:
        fortress = state.board.fortresses[self._victim]
        garrison = state.garrison(self._victim)
        best = Way(0.0, 0)
        if not garrison:
            routes = Routes(self._content, state, state.seat)
            walks = [routes.steps(unit.cell, fortress) for unit in state.units_of(state.seat)]
            steps = min(filter(None, walks), default=points + 1)
            return Way(1.0, steps) if steps <= points else best
        defence = dice_of(
            rank for _, rank in defenders(self._content, state, self._victim, fortress, garrison)
        )
        for team in Muster(self._content, state, state.seat).teams(fortress, points):
            cost = team.cost + walk_in(state, team, fortress)
            chance = chance_to_clear(team, defence, len(garrison))
            if cost <= points and chance > best.chance:
                best = Way(chance, cost, ((fortress, team),))
        return best


def _after_win(state: State, cell: int, team: Team) -> State:
    """Recruits get ids that no unit has."""
    members = {part.unit.id for part in team.parts}
    free_id = 1 + max(unit.id for unit in state.units)
    units = [unit for unit in state.units if unit.cell != cell and unit.id not in members]
    for number, part in enumerate(team.parts, free_id):
        unit_id = part.unit.id if part.unit.id >= 0 else number
        units.append(
            Unit(unit_id, state.seat, part.unit.kind, part.cell, part.level, not state.attacks_freely)
        )
    return replace(state, units=tuple(units))
