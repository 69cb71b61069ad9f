"""Ashussk for the puzzle solver. It looks to the end of the turn, and counts on no attack that can fail."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.core.scenario import SCORE
from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message
from game.titles.ashussk.content import Content, Kind, Rank
from game.titles.ashussk.measures import FIELDS
from game.titles.ashussk.moves import Attack, Build, March, Promote, Train
from game.titles.ashussk.rules.fights import Fight, fight_for, holding, in_range
from game.titles.ashussk.rules.game import Game
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit

NO_PHYSICS = Simulated(Random(0), tracks=False)


class LoadedDice(Random):
    """They show these faces, each given as how far it is from the lowest to the highest."""

    def __init__(self, shares: Sequence[float] = ()) -> None:
        self._shares = iter(shares)

    def random(self) -> float:
        return next(self._shares)


class TunnelTactics:
    reach = 8_000

    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._rules = Game(setup)
        self._measure = setup.scenario.measure if setup.scenario else SCORE

    def moves(self, state: State) -> Iterator[Move]:
        if state.seat != 0:
            return
        # Of units that are alike and stand together, one is tried.
        alike = {replace(unit, id=0): unit for unit in reversed(state.units_of(0))}
        units = {unit.id: unit for unit in alike.values()}
        routes = Routes(self._content, state, 0)
        victims = [cell for cell in routes.enemies if self._might_fall(state, cell)]
        prizes = self._prizes(state)
        posts = {unit.id: prizes | self._posts(state, routes, unit, victims) for unit in units.values()}
        for move in self._rules.moves(state):
            match move:
                case Attack(unit) if unit in units:
                    yield from self._sure_attacks(state, move)
                case March(unit, to) if to in posts.get(unit, ()):
                    yield move
                case Promote(unit) if (
                    victims and unit in units and self._gains_by_upgrade(state, units[unit])
                ):
                    yield move
                case Build() if self._measure == SCORE:
                    yield move
                case Train(kind) if self._may_arrive(state, kind, [*victims, *prizes]):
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

    def advice(self, state: State, move: Move) -> Message | None:
        if isinstance(move, Attack) and move.left_out:
            return Message("do-leave-out")
        return Message("do-upgrade") if isinstance(move, Promote) else None

    def _prizes(self, state: State) -> set[int]:
        """The cells on which a unit takes something that the goal counts."""
        board = state.board
        if self._measure in (SCORE, FIELDS):
            return {cell for cell, field in board.field_at.items() if state.fields[field].owner != 0}
        return {board.fortresses[seat] for seat in state.seats_in() if seat != 0}

    def _ranks(self, state: State, unit: Unit) -> Iterator[tuple[Rank, int]]:
        """Its own and those that the points would buy, each with its price."""
        price = 0
        for level, rank in enumerate(self._content.units[unit.kind].levels[unit.level - 1 :], unit.level):
            price += rank.price if level > unit.level else 0
            if price <= state.points:
                yield rank, price

    def _gains_by_upgrade(self, state: State, unit: Unit) -> bool:
        """A larger die is no surer."""
        own, *better = ((rank.plus, rank.range) for rank, _ in self._ranks(state, unit))
        return not unit.has_fought and any(one != own for one in better)

    def _might_fall(self, state: State, cell: int) -> bool:
        """Whether the points would pay for a sure attack there, if nobody stood in the way."""
        board = state.board
        targets = state.units_on(cell)
        guards = in_range(self._content, board, state.units_of(targets[0].seat), cell)
        needed = 1 + sum(
            rank.sides + rank.plus for _, rank in holding(self._content, state, targets) + guards
        )
        recruit = Unit(0, 0, "spear", board.fortresses[0])
        troops = [(unit, 0) for unit in state.units_of(0) if not unit.has_fought]
        troops.append((recruit, self._content.price(recruit.kind, 1)))
        cheapest = {0: 0}  # the points that each lowest sum takes
        for unit, wage in troops:
            steps = board.distances[unit.cell][cell]
            without = list(cheapest.items())
            for rank, price in self._ranks(state, unit):
                for lowest, spent in without:
                    points = spent + wage + price + max(0, steps - rank.range)
                    if points < cheapest.get(lowest + 1 + rank.plus, state.points + 1):
                        cheapest[lowest + 1 + rank.plus] = points
        return max(cheapest) >= needed

    def _posts(self, state: State, routes: Routes, unit: Unit, victims: list[int]) -> set[int]:
        """For each victim, the nearest cells that have it in range. Who has fought can only make room."""
        distances = state.board.distances
        goals = routes.goals(unit.cell)
        if unit.has_fought:
            is_in_the_way = any(self._is_in_the_way(state, unit, victim) for victim in victims)
            return {cell for cell, steps in goals.items() if is_in_the_way and steps == 1}
        posts = set()
        reach = self._content.rank(unit.kind, unit.level).range
        for victim in victims:
            ways = {cell: steps for cell, steps in goals.items() if distances[cell][victim] <= reach}
            nearest = min(ways.values(), default=0)
            if distances[unit.cell][victim] > reach or self._is_in_the_way(state, unit, victim):
                posts |= {cell for cell, steps in ways.items() if steps == nearest}
        return posts

    def _is_in_the_way(self, state: State, unit: Unit, victim: int) -> bool:
        """The battlefield has room for all, and a tunnel has not."""
        return victim not in state.board.battlefield and state.board.distances[unit.cell][victim] <= 2

    def _may_arrive(self, state: State, kind: Kind, cells: list[int]) -> bool:
        rank = self._content.rank(kind, 1)
        distances = state.board.distances[state.board.fortresses[0]]
        return any(rank.price + distances[cell] - rank.range <= state.points for cell in cells)

    def _fight(self, state: State, attack: Attack) -> Fight | None:
        leader = state.unit(attack.unit)
        return fight_for(self._content, state, leader, attack) if leader else None

    def _sure_attacks(self, state: State, attack: Attack) -> Iterator[Attack]:
        """With each choice of helpers, of whom none is more than it takes. The first of a team leads it."""
        fight = self._fight(state, attack)
        if fight is None or not fight.is_sure:
            return
        leader, *helpers = fight.attack
        willing = [one for one in helpers if attack.enters or one[0].id > attack.unit]
        for count in range(len(willing) + 1):
            for team in combinations(willing, count):
                margin = fight._replace(attack=[leader, *team]).lowest - fight.highest_against
                if margin > 0 and all(margin - (1 + rank.plus) < fight.targets for _, rank in team):
                    yield replace(
                        attack, left_out=tuple(sorted(one[0].id for one in helpers if one not in team))
                    )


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
