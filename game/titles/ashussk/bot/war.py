"""Projects with a fight: on a unit, for a fortress, and bringing up the help that one needs."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.bot.assault import Siege
from game.titles.ashussk.bot.peace import movers
from game.titles.ashussk.bot.projects import FIGHT, PREPARE, Project
from game.titles.ashussk.bot.survey import Survey, percent, tenths
from game.titles.ashussk.content import KINDS, TOP_LEVEL, Rank
from game.titles.ashussk.moves import Attack, March, Promote, Train
from game.titles.ashussk.rules.fights import holding, in_range, rank_against
from game.titles.ashussk.rules.odds import chance_to_win, dice_of
from game.titles.ashussk.state import Unit

TROOPS = 0.7  # what a point of troops is worth, once they have had to walk to the front
IN_THE_WAY = 30.0  # for a unit that shuts the seat's own tunnel
AT_THE_DOOR = 10.0  # for any other within four steps of the fortress
HOPELESS = 0.3  # the chance below which an attack is put off, to bring up help
MOST_TARGETS = 7


class Target:
    """An enemy's cell, with what holds it and what could be brought against it now."""

    def __init__(self, survey: Survey, cell: int) -> None:
        content, board, state = survey.content, survey.board, survey.state
        self.cell, units = cell, state.units_on(cell)
        self.defenders = holding(content, state, units) + in_range(
            content, board, state.units_of(units[0].seat), cell
        )
        self.defence = dice_of(rank for _, rank in self.defenders)
        self.helpers = in_range(content, board, (unit for unit in survey.units if not unit.has_fought), cell)
        victim = self.defenders[0][0]
        self.count = len(units)
        self.is_fortress = cell == board.fortresses[victim.seat]
        self.prize = TROOPS * survey.share * content.price(victim.kind, victim.level) + 1
        self.field = board.field_at.get(cell)
        if self.field is not None and state.fields[self.field].owner != survey.seat:
            guards = sum(unit.cell in board.touching[self.field] for unit in state.units_of(victim.seat))
            self.prize += survey.prize(self.field) / guards**2
        elif cell in board.approaches[survey.seat]:
            self.prize += IN_THE_WAY * min(1.0, survey.incomes[survey.seat] / 20) + AT_THE_DOOR
        elif self.is_fortress:
            self.prize += survey.skill.victory * survey.share * 0.1 / len(units)
        elif cell in board.battlefield or board.places[cell].kind == "side":
            self.prize += 3
        if cell in board.approaches[victim.seat]:
            self.prize += survey.skill.breach

    def prize_for(self, survey: Survey, leader: Rank, *, enters: bool) -> float:
        """At a field, a knife that wins is then the guard, and a shot leaves it open."""
        if self.field is None:
            return self.prize
        return self.prize * (survey.keeping(self.field, leader) if enters else 1 - survey.skill.doubt / 2)

    def reason(self, survey: Survey, chance: float) -> Message:
        values: dict[str, str | int] = {"percent": percent(chance)}
        if self.is_fortress:
            return Message("thin-garrison", values)
        values["victim"] = self.defenders[0][0].kind
        if self.field is not None and survey.state.fields[self.field].owner != survey.seat:
            return Message("fell-guard", values)
        is_in_the_way = self.cell in survey.board.approaches[survey.seat]
        return Message("clear-tunnel" if is_in_the_way else "fell-unit", values)

    def chance(self, survey: Survey, unit: Unit, fighting_as: Unit) -> float:
        """With `unit` taking part as `fighting_as` would, and everybody else who is in range."""
        own = rank_against(survey.content, survey.board, fighting_as, self.cell)
        ranks = [rank for helper, rank in self.helpers if helper.id != unit.id]
        return chance_to_win(dice_of([*ranks, own] if own else ranks), self.defence)


def attacking(survey: Survey) -> Iterator[Project]:
    targets = sorted(
        (Target(survey, cell) for cell in sorted(survey.routes.enemies)), key=lambda target: -target.prize
    )
    fighters = [unit for unit in movers(survey, *KINDS) if not unit.has_fought]
    for place, target in enumerate(targets):
        for unit in fighters:
            if place < MOST_TARGETS or any(helper is unit for helper, _ in target.helpers):
                yield from _roles(survey, target, unit)


def _roles(survey: Survey, target: Target, unit: Unit) -> Iterator[Project]:
    """At each level that it could be raised to, the unit either leads the attack or comes up to help in a later one."""
    content, is_recruit = survey.content, unit.id < 0
    needs = frozenset([("cell", target.cell), *[unit.id] * (not is_recruit)])
    for level in range(unit.level, TOP_LEVEL + 1):
        price = content.price(unit.kind, level, 0 if is_recruit else unit.level)
        if price > survey.points:
            return
        for steps, cell in _stands(survey, target, replace(unit, level=level)):
            if price + steps > survey.points:
                continue
            ready, enters = replace(unit, level=level, cell=cell), cell == target.cell
            chance = target.chance(survey, unit, ready)
            is_at_risk = enters or any(
                rank_against(content, survey.board, one, cell) for one, _ in target.defenders
            )
            duty = 0.0 if is_recruit else survey.duty(unit)
            loss = (
                (1 - chance)
                * is_at_risk
                * (TROOPS * content.price(unit.kind, unit.level) * (not is_recruit) + duty * (not steps))
            )
            kept = TROOPS * price * (chance if is_at_risk else 1) * 0.4
            prize = target.prize_for(survey, survey.rank(ready), enters=enters)
            gain = survey.felt(chance) * prize - loss + kept * (chance > 0.1) - duty * bool(steps)
            first: Move = Attack(unit.id, target.cell, enters)
            if price:
                first = Train(unit.kind) if is_recruit else Promote(unit.id)
            elif steps and not enters:
                first = March(unit.id, cell)
            reason = target.reason(survey, chance)
            yield Project(first, price + steps, gain if chance else 0.0, reason, needs, FIGHT)
            if not isinstance(first, Attack) and not enters and chance < HOPELESS:
                yield from _helping(
                    survey,
                    target,
                    unit,
                    ready,
                    Project(first, price + steps, -duty * bool(steps), reason, needs),
                )


def _helping(survey: Survey, target: Target, unit: Unit, ready: Unit, project: Project) -> Iterator[Project]:
    """Against a wall the chance stays at nothing for long, so the gain is counted by the dice's means."""
    rank = rank_against(survey.content, survey.board, ready, target.cell)
    before = sum(one.mean for helper, one in target.helpers if helper.id == unit.id)
    if rank:
        share = (rank.mean - before) / sum(one.mean for _, one in target.defenders)
        ours = sum(one.mean for _, one in target.helpers) - before + rank.mean
        theirs = sum(one.mean for _, one in target.defenders)
        yield project._replace(
            gain=project.gain + 0.5 * target.prize * min(0.6, share),
            reason=Message("bring-help", {"ours": tenths(ours), "theirs": tenths(theirs)}),
            stage=PREPARE,
        )


def _stands(survey: Survey, target: Target, unit: Unit) -> Iterator[tuple[int, int]]:
    """The steps to each place that the unit might attack from, and that place."""
    if rank_against(survey.content, survey.board, unit, target.cell):
        yield 0, unit.cell
    elif reach := survey.rank(unit).range:
        away = survey.board.distances[target.cell]
        stands = [(steps, cell) for cell, steps in survey.goals(unit.cell).items() if away[cell] <= reach]
        yield from sorted(stands)[:1]
    if unit.kind == "knife" and (steps := survey.routes.steps(unit.cell, target.cell)):
        yield steps, target.cell


def storming(survey: Survey) -> Iterator[Project]:
    for enemy in survey.enemies:
        siege = Siege(survey.content, survey.state, survey.seat, enemy)
        plan = siege.best(survey.points, survey.state.garrison(enemy))
        if not plan.chance:
            continue
        unit, cell = plan.first, siege.blockers[0].cell if siege.blockers else siege.fortress
        move: Move
        if unit is None:
            move = Train("knife")
        elif not plan.knives:
            move = March(unit.id, cell)
        else:
            move = Promote(unit.id) if unit.level < plan.level else Attack(unit.id, cell, enters=True)
        duty = survey.duty(unit) if unit else 0.0
        prize = survey.felt(plan.chance) * survey.skill.victory / survey.lead * survey.share**0.5
        gain = prize - (1 - plan.chance) * (duty + plan.knives)
        if not survey.orders.refusal(move) and (unit or survey.can_train("knife")):
            reason = Message("storm", {"percent": percent(plan.chance)})
            yield Project(
                move,
                plan.cost,
                gain,
                reason,
                frozenset([("cell", cell), *([unit.id] if unit else ())]),
                FIGHT,
            )
