"""Projects without a fight: building, manning the fortress, and taking and keeping free ground."""

from collections.abc import Hashable, Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.bot.projects import Project
from game.titles.ashussk.bot.survey import Survey, percent, tenths
from game.titles.ashussk.content import TOP_LEVEL, Kind, Rank
from game.titles.ashussk.moves import Build, March, Promote, Train
from game.titles.ashussk.rules.fights import rank_against
from game.titles.ashussk.state import Unit

SPARE_CHANGE = 0.12  # the gain for each point that goes into troops with nothing to do yet
STAGING = 4  # steps from an enemy's fortress, just beyond its walls' range
UNFINISHED = 0.6  # the share of a walk's gain that is counted for each step, if it takes more than this turn


def building(survey: Survey) -> Iterator[Project]:
    content, skill = survey.content, survey.skill
    for site, level in survey.state.levels_of(survey.seat).items():
        if level == TOP_LEVEL or not (level or survey.has_marker):
            continue
        more = (
            content.yields(level + 1) - content.yields(level) + 0.5 * (level == 1)
        )  # it opens the way to level 3
        income = survey.incomes[survey.seat]
        raised = income + content.yields(level + 1) - content.yields(level)
        reason = Message("earn", {"income": tenths(income), "raised": tenths(raised)})
        if not level and site < HOME_FIELDS:
            more *= skill.sowing
        if site >= HOME_FIELDS:
            risk = survey.field_risk(site - HOME_FIELDS)
            more *= 0.95 - 0.7 * risk
            reason = Message("earn-outside", reason.values | {"percent": percent(risk)})
        yield Project(Build(site), content.field.levels[level].price, skill.income * more, reason)


def manning(survey: Survey) -> Iterator[Project]:
    content, garrison, needs = survey.content, survey.garrison, frozenset(["garrison"])
    danger, is_roomy = survey.danger(garrison), len(garrison) < survey.skill.reserve
    for kind in filter(survey.can_train, survey.skill.kinds):
        recruit, price = Unit(-1, survey.seat, kind, survey.fortress), content.rank(kind, 1).price
        alike = sum(unit.kind == kind for unit in garrison)
        for count in (1, 3) if danger > 3 else (1,):
            safer = danger - survey.danger([*garrison, *[recruit] * count])
            gain = safer + (SPARE_CHANGE * 4 / (1 + alike) if is_roomy else 0)
            key = "man-the-walls" if count == 1 else "man-the-walls-thrice"
            reason = _safer(key, survey.peril(garrison), survey.peril([*garrison, *[recruit] * count]))
            yield Project(Train(kind), price * count, gain, reason or Message("raise-troops"), needs)
    for unit in distinct(survey.units):
        if unit.level < TOP_LEVEL:
            better, price = replace(unit, level=unit.level + 1), content.rank(unit.kind, unit.level + 1).price
            gain, number = SPARE_CHANGE * price, survey.board.field_at.get(unit.cell)
            rank = survey.rank(better)
            reason = None
            if unit.cell == survey.fortress:
                stronger = [better if other is unit else other for other in garrison]
                gain += danger - survey.danger(stronger)
                reason = _safer("man-the-walls", survey.peril(garrison), survey.peril(stronger))
            elif number is not None and survey.state.fields[number].owner == survey.seat:
                gain += survey.guarding(number, rank) - survey.guarding(number, survey.rank(unit))
                reason = _safer(
                    "guard-field", survey.risk(number, survey.rank(unit)), survey.risk(number, rank)
                )
            reason = reason or Message("promote", {"least": 1 + rank.plus, "most": rank.sides + rank.plus})
            yield Project(Promote(unit.id), price, gain, reason, frozenset([unit.id]))


def _safer(key: str, before: float, after: float) -> Message | None:
    """Only if the difference shows."""
    if percent(after) < percent(before):
        return Message(key, {"before": percent(before), "after": percent(after)})
    return None


def _settling_reason(survey: Survey, number: int, guard: Rank) -> Message:
    field = survey.state.fields[number]
    if field.owner == survey.seat:
        safer = _safer("guard-field", survey.risk(number, None), survey.risk(number, guard))
        return safer or Message("watch-field")
    if field.level:
        return Message("raid-field", {"income": tenths(survey.content.yields(field.level))})
    if survey.has_marker:
        price = survey.content.field.levels[0].price
        return Message("take-ground", {"price": price, "income": tenths(survey.content.yields(1))})
    return Message("deny-ground")


def _covering_reason(survey: Survey, archer: Unit) -> Message:
    reached = [
        rank_against(survey.content, survey.board, archer, cells[0]) for cells in survey.board.touching
    ]
    return Message("cover", {"fields": sum(rank is not None for rank in reached), "all": len(reached)})


def settling(survey: Survey) -> Iterator[Project]:
    """Unguarded outer fields: others' to take, and the seat's own to guard."""
    walkers = [
        (unit, level)
        for unit in movers(survey, "spear")
        for level in range(unit.level, TOP_LEVEL + 1)
        if survey.content.price(unit.kind, level, unit.level if unit.id >= 0 else 0) < survey.points
    ]
    for number, field in enumerate(survey.state.fields):
        cells = survey.board.touching[number]
        if survey.guard_of(number) or any(
            unit.seat == field.owner and unit.cell in cells for unit in survey.state.units
        ):
            continue
        is_own = field.owner == survey.seat
        worths: dict[Rank, tuple[float, Message]] = {}
        for unit, level in walkers:
            rank = survey.content.rank(unit.kind, level)
            if rank not in worths:
                gain = (
                    survey.guarding(number, rank)
                    if is_own
                    else survey.prize(number) * survey.keeping(number, rank)
                )
                worths[rank] = gain, _settling_reason(survey, number, rank)
            yield from _walks(survey, unit, level, cells, *worths[rank], ("field", number))


def posting(survey: Survey) -> Iterator[Project]:
    """Archers on the battlefield, from where a good one reaches the guards of every outer field."""
    posts = [cell for cell in survey.board.battlefield if survey.routes.has_room(cell)]
    for unit in movers(survey, "archer"):
        if unit.kind != "archer":
            continue
        is_posted = unit.cell in survey.board.battlefield
        ways = {cell: steps for cell in posts if (steps := survey.routes.steps(unit.cell, cell))}
        nearest = sorted(ways, key=lambda cell: (cell != 0, ways[cell]))[:2]
        for level in range(max(2, unit.level), TOP_LEVEL + 1):
            if is_posted and level > unit.level:
                gain = survey.covering(replace(unit, level=level)) - survey.covering(unit)
                price = survey.content.price(unit.kind, level, unit.level)
                reason = _covering_reason(survey, replace(unit, level=level))
                yield Project(Promote(unit.id), price, gain, reason, frozenset([unit.id]))
            for cell in [] if is_posted else nearest:
                posted = replace(unit, level=level, cell=cell)
                reason = _covering_reason(survey, posted)
                yield from _walks(
                    survey, unit, level, [cell], survey.covering(posted), reason, ("post", cell)
                )


def advancing(survey: Survey) -> Iterator[Project]:
    """Points that nothing else wants bring a knife fighter nearer to the weakest fortress."""
    target = min(survey.enemies, key=lambda enemy: len(survey.state.garrison(enemy)))
    steps = survey.board.distances[survey.board.fortresses[target]]
    for unit in distinct(survey.units):
        goals = survey.routes.goals(unit.cell) if unit.kind == "knife" else {}
        for cell, cost in goals.items():
            if cost <= survey.points and steps[cell] >= STAGING and steps[unit.cell] - steps[cell] == cost:
                gain = survey.skill.advance / survey.lead * cost - survey.duty(unit)
                reason = Message("advance", {"before": steps[unit.cell], "after": steps[cell]})
                yield Project(March(unit.id, cell), cost, gain, reason, frozenset([unit.id]))


def distinct(units: list[Unit]) -> list[Unit]:
    """Of those that are alike in one fortress, one stands for all."""
    return list({(unit.cell, unit.kind, unit.level, unit.has_fought): unit for unit in units}.values())


def movers(survey: Survey, *recruits: Kind) -> list[Unit]:
    """The seat's units, and recruits of these kinds. A recruit's id is below 0."""
    fresh = [Unit(-1, survey.seat, kind, survey.fortress) for kind in recruits if survey.lacks(kind)]
    return [*distinct(survey.units), *fresh]


def _walks(
    survey: Survey, unit: Unit, level: int, cells: list[int], gain: float, reason: Message, goal: Hashable
) -> Iterator[Project]:
    """The unit is raised to that level, and goes to the nearest of the cells."""
    ways = [
        (steps, cell)
        for cell in cells
        if survey.routes.has_room(cell) and (steps := survey.routes.steps(unit.cell, cell))
    ]
    if not ways:
        return
    steps, cell = min(ways)
    is_recruit = unit.id < 0
    price = survey.content.price(unit.kind, level, 0 if is_recruit else unit.level)
    needs = frozenset([goal] if is_recruit else [goal, unit.id])
    duty = 0.0 if is_recruit else survey.duty(unit)
    if price + steps > survey.points:
        stops = survey.routes.path(unit.cell, cell)[1 : max(1, survey.points - price + 1)]
        if not (free := list(filter(survey.routes.has_room, stops))):
            return
        cell = free[-1]
        walked = stops.index(cell) + 1
        gain *= UNFINISHED * walked / steps
        steps = walked
    first: Move = March(unit.id, cell)
    if price:
        first = Train(unit.kind) if is_recruit else Promote(unit.id)
    yield Project(first, price + steps, gain - duty, reason, needs)
