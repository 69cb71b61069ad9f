"""Projects without a fight: building, manning the fortress, and taking and keeping free ground."""

from collections.abc import Hashable, Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.bot.projects import Project
from game.titles.ashussk.bot.survey import Survey
from game.titles.ashussk.content import TOP_LEVEL, Kind
from game.titles.ashussk.moves import Build, March, Promote, Train
from game.titles.ashussk.state import Unit

SPARE_CHANGE = 0.12  # the gain for each point that goes into troops with nothing to do yet
IDLE = 4  # units in the fortress, beyond which none is trained without a use for it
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
        if site >= HOME_FIELDS:
            guard = survey.guard_of(site - HOME_FIELDS)
            more *= 0.95 - 0.7 * survey.risk(site - HOME_FIELDS, survey.rank(guard) if guard else None)
        reason = Message("upgrade-field" if level else "build-field")
        yield Project(Build(site), content.field.levels[level].price, skill.income * more, reason)


def manning(survey: Survey) -> Iterator[Project]:
    content, garrison, needs = survey.content, survey.garrison, frozenset(["garrison"])
    danger, is_roomy = survey.danger(garrison), len(garrison) < IDLE
    for kind in filter(survey.can_train, survey.skill.kinds):
        recruit, price = Unit(-1, survey.seat, kind, survey.fortress), content.rank(kind, 1).price
        alike = sum(unit.kind == kind for unit in garrison)
        for count in (1, 3) if danger > 3 else (1,):
            safer = danger - survey.danger([*garrison, *[recruit] * count])
            gain = safer + (SPARE_CHANGE * 4 / (1 + alike) if is_roomy else 0)
            yield Project(
                Train(kind),
                price * count,
                gain,
                Message("man-the-walls" if safer > 1 else "raise-troops"),
                needs,
            )
    for unit in distinct(survey.units):
        if unit.level < TOP_LEVEL:
            better, price = replace(unit, level=unit.level + 1), content.rank(unit.kind, unit.level + 1).price
            gain, number = SPARE_CHANGE * price, survey.board.field_at.get(unit.cell)
            if unit.cell == survey.fortress:
                gain += danger - survey.danger([better if other is unit else other for other in garrison])
            elif number is not None and survey.state.fields[number].owner == survey.seat:
                gain += survey.guarding(number, survey.rank(better)) - survey.guarding(
                    number, survey.rank(unit)
                )
            yield Project(
                Promote(unit.id), price, gain, Message("promote", {"kind": unit.kind}), frozenset([unit.id])
            )


def settling(survey: Survey) -> Iterator[Project]:
    """Unguarded outer fields: others' to take, and the seat's own to guard."""
    for number, field in enumerate(survey.state.fields):
        cells = survey.board.touching[number]
        if survey.guard_of(number) or any(
            unit.seat == field.owner and unit.cell in cells for unit in survey.state.units
        ):
            continue
        is_own = field.owner == survey.seat
        for unit in movers(survey, "spear"):
            reason = Message("guard-field" if is_own else "take-field")
            for level in range(unit.level, TOP_LEVEL + 1):
                rank = survey.content.rank(unit.kind, level)
                gain = (
                    survey.guarding(number, rank)
                    if is_own
                    else survey.prize(number) * survey.keeping(number, rank)
                )
                yield from _walks(survey, unit, level, cells, gain, reason, ("field", number))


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
                yield Project(Promote(unit.id), price, gain, Message("cover"), frozenset([unit.id]))
            for cell in [] if is_posted else nearest:
                gain = survey.covering(replace(unit, level=level, cell=cell))
                yield from _walks(survey, unit, level, [cell], gain, Message("cover"), ("post", cell))


def advancing(survey: Survey) -> Iterator[Project]:
    """Points that nothing else wants bring a knife fighter nearer to the weakest fortress."""
    target = min(survey.enemies, key=lambda enemy: len(survey.state.garrison(enemy)))
    steps = survey.board.distances[survey.board.fortresses[target]]
    for unit in distinct(survey.units):
        goals = survey.routes.goals(unit.cell) if unit.kind == "knife" else {}
        for cell, cost in goals.items():
            if cost <= survey.points and steps[cell] >= STAGING and steps[unit.cell] - steps[cell] == cost:
                gain = survey.skill.advance / survey.lead * cost - survey.duty(unit)
                yield Project(March(unit.id, cell), cost, gain, Message("advance"), frozenset([unit.id]))


def distinct(units: list[Unit]) -> list[Unit]:
    """Of those that are alike in one fortress, one stands for all."""
    return list({(unit.cell, unit.kind, unit.level, unit.has_fought): unit for unit in units}.values())


def movers(survey: Survey, *recruits: Kind) -> list[Unit]:
    """The seat's units, and recruits of these kinds. A recruit's id is below 0."""
    fresh = [Unit(-1, survey.seat, kind, survey.fortress) for kind in recruits if survey.can_train(kind)]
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
