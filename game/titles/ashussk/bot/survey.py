"""One decision as the bot sees it: what things are worth, what threatens them, and what each unit is needed for."""

import math
from collections.abc import Sequence
from functools import cache, cached_property

from msgspec.structs import replace

from game.titles.ashussk.bot.assault import Siege
from game.titles.ashussk.bot.blockade import Blockade, Reinforcement, firmness
from game.titles.ashussk.bot.levels import Skill
from game.titles.ashussk.bot.teams import Muster, Team, chance_to_storm
from game.titles.ashussk.content import TOP_LEVEL, Content, Kind, Rank
from game.titles.ashussk.rules.fights import Fighter, in_range, rank_against
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.rules.odds import Dice, chance_to_win, dice_of, sums
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import Field, State, Unit, income
from game.titles.ashussk.terms import Terms

# An enemy's next roll is stood in for by three: how rarely each is beaten, and its weight.
ROLLS = ((0.6, 0.6), (0.2, 0.3), (0.03, 0.1))


class Survey:
    def __init__(self, content: Content, terms: Terms, state: State, skill: Skill) -> None:
        self.content, self.terms, self.state, self.skill = content, terms, state, skill
        self.seat, self.board, self.points = state.seat, state.board, state.points
        self.orders = Orders(content, state)
        self.routes = self.orders.routes
        self.fortress = self.board.fortresses[self.seat]
        self.units, self.garrison = state.units_of(self.seat), state.garrison(self.seat)
        self.enemies = [seat for seat in state.seats_in() if seat != self.seat]
        self.incomes = {seat: income(content, state, seat) for seat in state.seats_in()}
        self.share = 1 / len(self.enemies)  # hurting one enemy of several helps the others too
        ratio = self.incomes[self.seat] / max(1.0, *(self.incomes[enemy] for enemy in self.enemies))
        self.lead: float = (
            min(max(ratio, 0.5), 2.0) ** skill.daring
        )  # what it has to lose, and 1 / what it has to gain
        self.conquest: float = skill.victory / self.lead * self.share**0.5  # the worth of an enemy's fortress
        self.has_marker = state.built(self.seat) < content.limits.markers
        # Ground to build on is worth little until the home fields are nearly done.
        home = state.clans[self.seat].home
        self._ripeness: float = (sum(home) / (TOP_LEVEL * len(home))) ** skill.patience
        self._perils: dict[tuple[tuple[str, int], ...], float] = {}
        self.goals = cache(self.routes.goals)
        self._raiders = cache(self._find_raiders)
        self._covers: dict[int, list[Fighter]] = {}
        self._risks: dict[tuple[int, Dice], float] = {}
        self._duties: dict[int, float] = {}

    def can_train(self, kind: Kind) -> bool:
        trained = sum(unit.kind == kind for unit in self.units)
        return (
            kind in self.skill.kinds
            and self.routes.has_room(self.fortress)
            and trained < self.content.units[kind].count
        )

    def lacks(self, kind: Kind) -> bool:
        """Whether an errand may begin with a recruit. Who plans teams sends one that is waiting already."""
        is_waiting = any(
            unit.kind == kind and unit.level == 1 and not unit.has_fought for unit in self.garrison
        )
        return self.can_train(kind) and not (self.skill.targets and is_waiting and len(self.garrison) > 1)

    def rank(self, unit: Unit) -> Rank:
        return self.content.rank(unit.kind, unit.level)

    @cached_property
    def purses(self) -> dict[int, list[tuple[int, float]]]:
        """For each enemy, the points that it may have in its next turn, with their weights."""
        purses = {}
        for enemy in self.enemies:
            levels = [level for level in self.state.levels_of(enemy).values() if level]
            rolls = sums(dice_of(self.content.field.levels[level - 1] for level in levels))
            least = self.content.limits.fair_roll * self.terms.is_fair
            purses[enemy] = [
                (max(least, _beaten(rolls, rarely)) + self.state.clans[enemy].points, weight)
                for rarely, weight in ROLLS
            ]
        return purses

    @cached_property
    def _sieges(self) -> dict[int, Siege]:
        return {enemy: Siege(self.content, self.state, enemy, self.seat) for enemy in self.enemies}

    @cached_property
    def _teams(self) -> dict[tuple[int, int], list[Team]]:
        """Those that could come for the fortress, by enemy and by the points that it may have."""
        teams = {}
        for enemy, purse in self.purses.items() if self.skill.targets else ():
            muster = Muster(self.content, self.state, enemy)
            for points, _ in purse:
                teams[enemy, points] = muster.teams(self.fortress, points)
        return teams

    def peril(self, garrison: Sequence[Unit]) -> float:
        """The chance that the fortress can be taken in the next round, with this garrison."""
        key = tuple(sorted((unit.kind, unit.level) for unit in garrison))
        if key not in self._perils:
            self._perils[key] = self._peril(self._sieges, garrison)
        return self._perils[key]

    def _peril(self, sieges: dict[int, Siege], garrison: Sequence[Unit]) -> float:
        chance = 0.0
        for enemy, purse in self.purses.items():
            for points, weight in purse:
                by_knives = sieges[enemy].best(points * self.skill.foresight, garrison).chance
                teams = self._teams.get((enemy, points), [])
                by_team = chance_to_storm(self.content, self.state, teams, garrison, points)
                chance += weight * max(by_knives, by_team)
        return min(1.0, chance)

    def danger(self, garrison: Sequence[Unit]) -> float:
        """What the risk to the fortress costs, with this garrison."""
        return self._cost_of(self.peril(garrison))

    def _cost_of(self, peril: float) -> float:
        return self.skill.caution * self.skill.victory * self.lead * peril

    def felt(self, chance: float) -> float:
        """The chance of an attack of its own, as it takes it."""
        return math.pow(chance, 1 - self.skill.nerve)

    def field_worth(self, number: int) -> float:
        """Of owning an outer field rather than not, leaving aside that it may be lost again."""
        field, skill = self.state.fields[number], self.skill
        is_own = field.owner == self.seat
        spare = sum(other == Field(self.seat) for other in self.state.fields) - (is_own and not field.level)
        worth = 0.3
        if field.level and (is_own or self.has_marker):
            worth += skill.income * (self.content.yields(field.level) + self._ripeness)
        elif self.has_marker:
            shelter = (
                skill.shelter * (1 - self.blockade.risk) if self.blockade and self.blockade.is_held else 0.0
            )
            worth += skill.income * 1.8 * max(self._ripeness, shelter) / (1 + spare) ** 2
        if self.terms.fields:
            worth += skill.victory * 0.1 * (1 + self.state.outer_fields(self.seat) / 2)
        return skill.raiding * worth

    def prize(self, number: int) -> float:
        """Of taking an outer field that is not the seat's own."""
        field, terms, worth = self.state.fields[number], self.terms, self.field_worth(number)
        if field.owner is None:
            return worth
        denied = self.skill.income * self.content.yields(field.level) + 1
        if terms.total and self.incomes[field.owner] > terms.total - 5:
            denied *= 1.5 + self.state.clans[field.owner].streak
        if terms.fields and self.state.outer_fields(field.owner) >= terms.fields - 1:
            denied += self.skill.victory * (
                0.2 if self.state.outer_fields(field.owner) < terms.fields else 0.8
            )
        return 0.7 * worth + self.skill.raiding * self.share * denied

    @cached_property
    def _raids(self) -> list[list[tuple[int, int]]]:
        """For each outer field and enemy, the least that it costs them to get a knife fighter there."""
        raids: list[list[tuple[int, int]]] = [[] for _ in self.state.fields]
        for enemy in self.enemies:
            routes, starts = (
                Routes(self.content, self.state, enemy),
                {self.board.fortresses[enemy]: self.content.price("knife", 1)},
            )
            starts |= {unit.cell: 0 for unit in self.state.units_of(enemy) if unit.kind == "knife"}
            for number, cells in enumerate(self.board.touching):
                costs = [
                    steps + more
                    for start, more in starts.items()
                    for cell in cells
                    if (steps := routes.steps(start, cell))
                ]
                raids[number] += [(enemy, min(costs))] if costs else []
        return raids

    def cover(self, cell: int, without: int | None = None) -> list[Rank]:
        """Of the seat's units that would help to defend a cell."""
        if cell not in self._covers:
            self._covers[cell] = in_range(self.content, self.board, self.units, cell)
        return [rank for unit, rank in self._covers[cell] if unit.id != without]

    def risk(self, number: int, guard: Rank | None, help_: Sequence[Rank] | None = None) -> float:
        """The chance that an outer field can be taken in the next round. `help_` is in place of today's cover."""
        cell = self.board.touching[number][0]
        help_ = self.cover(cell) if help_ is None else help_
        key = number, dice_of([guard, *help_]) if guard else ()
        if key not in self._risks:
            self._risks[key] = self._risk(*key)
        return self._risks[key]

    def _risk(self, number: int, defence: Dice) -> float:
        risk = 0.0
        for weight, raids in self._raiders(number):
            best = 0.0
            for attack, tries in raids:
                won = chance_to_win(attack, defence) if defence else 1.0
                best = max(best, 1 - (1 - won) * (1 - won / 2) ** (tries - 1))
            risk += weight * best
        return min(1.0, risk)

    def _find_raiders(self, number: int) -> list[tuple[float, list[tuple[Dice, int]]]]:
        """For each enemy's purse its weight, and the dice and tries that it pays for at each level of knife.

        An enemy with points to spare sends a second knife after the first.
        """
        content = self.content
        cell = self.board.touching[number][0]
        found = []
        for enemy, cost in self._raids[number]:
            backing = [rank for _, rank in in_range(content, self.board, self.state.units_of(enemy), cell)]
            knives = [
                (dice_of([content.rank("knife", level), *backing]), cost + content.price("knife", level, 1))
                for level in range(1, TOP_LEVEL + 1)
            ]
            for points, weight in self.purses[enemy]:
                found.append(
                    (weight, [(dice, min(2, points // price)) for dice, price in knives if price <= points])
                )
        return found

    def field_risk(self, number: int) -> float:
        """That risk for a field of the seat's own, as it is guarded now."""
        guard = self.guard_of(number)
        return self.risk(number, self.rank(guard) if guard else None)

    def keeping(self, number: int, guard: Rank) -> float:
        """The share of its prize that a field is worth, if this guard is all that keeps it."""
        return 1 - self.skill.doubt * self.risk(number, guard)

    def covering(self, unit: Unit) -> float:
        """What a unit in this place adds to the safety of the seat's guards, and to later attacks."""
        worth = 0.0
        for number, cells in enumerate(self.board.touching):
            rank = rank_against(self.content, self.board, unit, cells[0])
            if rank is None or unit.cell in cells:
                continue
            worth += self.skill.reach * rank.mean * self._ripeness
            if guard := self.guard_of(number):
                others = self.cover(cells[0], without=unit.id)
                saved = self.risk(number, self.rank(guard), others) - self.risk(
                    number, self.rank(guard), [*others, rank]
                )
                worth += self.skill.guarding * self.field_worth(number) * saved
        return worth

    def guard_of(self, number: int) -> Unit | None:
        guards = (unit for unit in self.units if unit.cell in self.board.touching[number])
        return max(guards, key=lambda unit: self.rank(unit).mean, default=None)

    def guarding(self, number: int, guard: Rank) -> float:
        """What such a guard saves."""
        return (
            self.skill.guarding
            * self.field_worth(number)
            * (self.risk(number, None) - self.risk(number, guard))
        )

    @cached_property
    def blockade(self) -> Blockade | None:
        """Against one enemy of several it would only serve the others."""
        if not self.skill.blockade or len(self.enemies) > 1:
            return None
        enemy = self.enemies[0]
        purse = [(points + round(self.skill.margin), weight) for points, weight in self.purses[enemy]]
        return Blockade(self.content, self.state, enemy, purse)

    @cached_property
    def _blockade_worth(self) -> float:
        """It is less against an enemy who has got out already."""
        return self.skill.blockade / (1 + self.state.outer_fields(self.enemies[0]) / 3)

    @cached_property
    def reinforcement(self) -> tuple[float, Reinforcement] | None:
        """The best for the blockade, after its gain for each point."""
        if self.blockade is None:
            return None
        spears = [unit for unit in self.units if unit.kind == "spear"]
        free = [unit for unit in spears if self.guard_duty(unit) < self.skill.tied]
        recruits = self.content.units["spear"].count - len(spears) if self.can_train("spear") else 0
        now = firmness(self.blockade.risk)
        rated = [
            (self._blockade_worth * (firmness(plan.risk) - now) / (plan.cost + self.skill.overhead), plan)
            for plan in self.blockade.reinforcements(free, recruits)
        ]
        return max(rated, key=lambda one: one[0], default=None)

    def duty(self, unit: Unit) -> float:
        """What is lost if the unit leaves its place."""
        duty = self.guard_duty(unit)
        if self.blockade:
            lost = firmness(self.blockade.risk) - firmness(self.blockade.risk_without(unit))
            duty += self._blockade_worth * lost
        if self.reinforcement:
            rate, plan = self.reinforcement
            if any(part.unit.id == unit.id for part in plan.parts):
                duty += max(0.0, rate) * self.skill.detour
        return duty

    def guard_duty(self, unit: Unit) -> float:
        """The part of that which is for the seat's own fortress and fields."""
        if unit.id not in self._duties:
            number, duty = self.board.field_at.get(unit.cell), 0.0
            if unit.cell == self.fortress:
                duty = self.danger([other for other in self.garrison if other is not unit]) - self.danger(
                    self.garrison
                )
            elif number is not None and self.state.fields[number].owner == self.seat:
                duty = self.guarding(number, self.rank(unit))
                if not self.routes.enemies.isdisjoint(self.board.touching[number]):
                    duty = self.field_worth(number)
            elif self.skill.is_watchful and any(unit in siege.blockers for siege in self._sieges.values()):
                without = replace(
                    self.state, units=tuple(other for other in self.state.units if other is not unit)
                )
                sieges = {enemy: Siege(self.content, without, enemy, self.seat) for enemy in self.enemies}
                duty = self._cost_of(self._peril(sieges, self.garrison)) - self.danger(self.garrison)
            if unit.kind == "archer":
                duty += self.covering(unit)
            self._duties[unit.id] = max(0.0, duty)
        return self._duties[unit.id]


def _beaten(rolls: dict[int, float], rarely: float) -> int:
    """The lowest roll that is beaten no more often than that."""
    left = 1.0
    for roll, chance in rolls.items():
        left -= chance
        if left <= rarely:
            return roll
    return max(rolls)


def percent(chance: float) -> int:
    return round(100 * chance)


def tenths(number: float) -> int:
    """A message holds whole numbers."""
    return round(10 * number)
