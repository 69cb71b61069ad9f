"""The master's projects for a blockade, which takes several turns to build."""

from collections.abc import Iterator, Sequence

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.bot.projects import SETTLE, Project
from game.titles.ashussk.bot.survey import Survey, percent
from game.titles.ashussk.bot.teams import Part

FINISHING = 0.1  # how much more a point gains in the unit that is nearest to being ready


def blockading(survey: Survey, others: Sequence[Project]) -> Iterator[Project]:
    """Each point that goes into a reinforcement has an equal share in its gain, so the work gathers pace.

    A unit with a fight that is worth the detour is left to that, or it would walk to and fro between the two.
    """
    if survey.reinforcement is None or survey.blockade is None:
        return
    rate, plan = survey.reinforcement
    values: dict[str, str | int] = {"price": plan.cost, "percent": percent(1 - plan.risk)}
    reason = Message("blockade" if not survey.blockade.is_held else "firm-blockade", values)
    fights = [one for one in others if one.stage != SETTLE and one.gain > 0 and one.cost <= survey.points]
    for part in plan.parts:
        is_wanted = any(part.unit.id in fight.needs for fight in fights)
        if is_wanted or (part.unit.id < 0 and not survey.lacks("spear")):
            continue
        is_backed = part.cost == plan.cost or plan.cost <= survey.points
        urgency = 1 + FINISHING * (1 - part.cost / plan.cost)
        for move, cost, duty in _preparations(survey, part, survey.blockade.mouth, is_backed=is_backed):
            yield Project(move, cost, urgency * rate * cost - duty, reason, frozenset([part.unit.id]))


def _preparations(
    survey: Survey, part: Part, mouth: int, *, is_backed: bool
) -> Iterator[tuple[Move, int, float]]:
    """Each stretch of the way that the points would pay for: its first move, its cost, and the duty that it leaves."""
    unit = part.unit
    is_recruit = unit.id < 0
    for level in range(unit.level, part.level + 1):
        price = survey.content.price(unit.kind, level, 0 if is_recruit else unit.level)
        for steps, cell in enumerate(survey.routes.path(unit.cell, part.cell)):
            is_too_weak = cell == mouth and (level < part.level or not is_backed)
            can_stop = not steps or (survey.routes.has_room(cell) and not is_too_weak)
            if can_stop and 0 < price + steps <= survey.points:
                duty = survey.guard_duty(unit) if steps and not is_recruit else 0.0
                yield part._replace(level=level, cell=cell).first_move, price + steps, duty
