"""Teams for one attack: who is trained, upgraded and brought up, so that their dice are added (AS-8, AS-9)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.ashussk.content import TOP_LEVEL, Content, Kind, Rank
from game.titles.ashussk.moves import March, Promote, Train
from game.titles.ashussk.rules.fights import Fighter, holding, in_range, rank_against
from game.titles.ashussk.rules.odds import Dice, dice_of, margins
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit

RECRUITS: tuple[Kind, ...] = ("knife", "spear", "spear", "archer", "archer")
MOST_STANDS = 3  # the nearest cells from which a unit could join


class Part(NamedTuple):
    """What one unit does for a team."""

    unit: Unit  # as it is; a recruit's id is below 0
    level: int
    cell: int  # from which it joins; the attacked one for a knife fighter that enters
    rank: Rank
    cost: int

    @property
    def is_trained(self) -> bool:
        """To the level at which it is wanted."""
        return self.unit.id >= 0 and self.level == self.unit.level

    @property
    def first_move(self) -> Move:
        if self.unit.id < 0:
            return Train(self.unit.kind)
        return March(self.unit.id, self.cell) if self.is_trained else Promote(self.unit.id)


class Team(NamedTuple):
    parts: tuple[Part, ...]
    cost: int
    dice: Dice


class Muster:
    """The teams that a seat could bring against enemies' cells."""

    def __init__(
        self, content: Content, state: State, seat: int, recruits: Sequence[Kind] = RECRUITS
    ) -> None:
        self._content = content
        self._board = state.board
        self._routes = Routes(content, state, seat)
        own = state.units_of(seat)
        self._units = [unit for unit in own if not unit.has_fought]
        fortress = self._board.fortresses[seat]
        kinds = [unit.kind for unit in own]
        for number, kind in enumerate(recruits, 1):
            if self._routes.has_room(fortress) and kinds.count(kind) < content.units[kind].count:
                self._units.append(Unit(-number, seat, kind, fortress))
                kinds.append(kind)
        self._goals = {cell: self._routes.goals(cell) for cell in {unit.cell for unit in self._units}}

    def teams(self, cell: int, points: int) -> list[Team]:
        """From those in range on, each is the one before with what adds most to its dice for the price."""
        choices = [part for unit in self._units for part in self._parts(unit, cell, points)]
        parts = {part.unit.id: part for part in choices if not part.cost}
        teams = [_team(parts)] if parts else []
        spent = 0
        while best := _best_addition(choices, parts, points - spent):
            parts[best.unit.id] = best
            teams.append(_team(parts))
            spent = teams[-1].cost
        return teams

    def loners(self, cell: int, points: int) -> list[Team]:
        """Each unit by itself, at each level from its nearest stand. Of those that are alike, one stands for all."""
        parts: dict[tuple[Kind, int, int, int, Rank], Part] = {}
        for unit in self._units:
            for part in self._parts(unit, cell, points):
                if part.cost <= points:
                    parts.setdefault((unit.kind, unit.cell, unit.level, part.level, part.rank), part)
        return [_team({part.unit.id: part}) for part in parts.values()]

    def _parts(self, unit: Unit, cell: int, points: int) -> Iterator[Part]:
        content = self._content
        away = self._board.distances[cell]
        for level in range(unit.level, TOP_LEVEL + 1):
            price = content.price(unit.kind, level, unit.level if unit.id >= 0 else 0)
            rank = content.rank(unit.kind, level)
            if price > points:
                return
            if standing := rank_against(content, self._board, replace(unit, level=level), cell):
                yield Part(unit, level, unit.cell, standing, price)
            if standing is rank or price + away[unit.cell] - rank.range > points:
                continue
            if rank.range:
                goals = self._goals[unit.cell].items()
                stands = sorted((steps, stand) for stand, steps in goals if away[stand] <= rank.range)
                for steps, stand in stands[:MOST_STANDS]:
                    yield Part(unit, level, stand, rank, price + steps)
            elif way := self._routes.steps(unit.cell, cell):
                yield Part(unit, level, cell, rank, price + way)


def _team(parts: dict[int, Part]) -> Team:
    members = tuple(parts.values())
    return Team(members, sum(part.cost for part in members), dice_of(part.rank for part in members))


def _best_addition(choices: list[Part], parts: dict[int, Part], points: int) -> Part | None:
    claimed = {part.cell: number for number, part in parts.items() if part.cell != part.unit.cell}
    best = None
    best_rate = 0.0
    for choice in choices:
        number = choice.unit.id
        former = parts.get(number)
        cost = choice.cost - former.cost if former else choice.cost
        if 0 < cost <= points and claimed.get(choice.cell, number) == number:
            rate = (choice.rank.mean - (former.rank.mean if former else 0)) / cost
            if rate > best_rate:
                best = choice
                best_rate = rate
    return best


def defenders(content: Content, state: State, seat: int, cell: int, units: Sequence[Unit]) -> list[Fighter]:
    """With these units of the seat on the cell. They come first, in the order in which they would fall."""
    return holding(content, state, units) + in_range(content, state.board, state.units_of(seat), cell)


def walk_in(state: State, team: Team, fortress: int) -> int:
    """The steps that it takes to occupy a fortress that the team has emptied."""
    return min(state.board.distances[fortress][part.cell] for part in team.parts)


def chance_to_clear(team: Team, defence: Dice, targets: int) -> float:
    """That all who stand on the cell fall (AS-11)."""
    return sum(share for margin, share in margins(team.dice, defence).items() if margin >= targets)


def chance_to_storm(
    content: Content, state: State, teams: Sequence[Team], garrison: Sequence[Unit], points: int
) -> float:
    """That the best of the teams empties the garrison's fortress, and has the points left to walk in."""
    if not (teams and garrison):
        return 0.0
    fortress = garrison[0].cell
    defence = dice_of(rank for _, rank in defenders(content, state, garrison[0].seat, fortress, garrison))
    affordable = (team for team in teams if team.cost + walk_in(state, team, fortress) <= points)
    return max((chance_to_clear(team, defence, len(garrison)) for team in affordable), default=0.0)
