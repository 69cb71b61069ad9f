"""Putting the move itself into a reason, and saying what a better move avoids."""

from random import Random

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.bot.survey import Survey, percent
from game.titles.ashussk.moves import Attack, Build, March, Promote, Train
from game.titles.ashussk.rules.draft import TunnelDraft
from game.titles.ashussk.rules.fights import fight_for
from game.titles.ashussk.state import State

NOTICEABLE = 10  # percentage points of a risk
LONG_ODDS = 35  # per cent


def step_of(state: State, move: Move) -> str:
    """What is done, and to what."""
    match move:
        case Build(site):
            verb = "upgrade" if state.levels_of(state.seat)[site] else "build"
            return f"{verb}-{'home' if site < HOME_FIELDS else 'outer'}"
        case Train(kind):
            return f"train-{kind}"
        case Attack(left_out=left_out) if left_out:
            return "attack-sparing"
        case Promote(number) | March(number) | Attack(number) if unit := state.unit(number):
            return f"{type(move).__name__.lower()}-{unit.kind}"
    return "end"


def with_step(state: State, move: Move, aim: Message) -> Message:
    return Message(aim.key, aim.values | {"step": step_of(state, move)})


def contrast(survey: Survey, played: Move, better: Move, reason: Message) -> Message:
    step = step_of(survey.state, better)
    if step == step_of(survey.state, played):
        step = _other_step(played, better)
    aim = _harm(survey, played)
    if aim is None or reason.key == "storm" or _harm(survey, better):
        aim = reason
    return Message(aim.key, aim.values | {"step": step})


def _other_step(played: Move, better: Move) -> str:
    """For two moves that would read alike."""
    match played, better:
        case March(one), March(other) if one == other:
            return "other-cell"
        case Attack(cell=one), Attack(cell=other):
            return "other-team" if one == other else "other-target"
    return f"other-{type(better).__name__.lower()}"


def _harm(survey: Survey, move: Move) -> Message | None:
    """What is plainly wrong with a move, if anything is."""
    if isinstance(move, Attack):
        return _gamble(survey, move)
    if not isinstance(move, March):
        return None
    draft = TunnelDraft(survey.content, survey.state, Random(0))
    draft.carry_out(move)
    if len(draft.state.seats_in()) == 1:
        return None
    after = Survey(survey.content, survey.terms, draft.state, survey.skill)
    risks = [("bared-fortress", survey.peril(survey.garrison), after.peril(after.garrison))]
    for number, field in enumerate(survey.state.fields):
        if field.owner == survey.seat and field.level:
            risks.append(("bared-field", survey.field_risk(number), after.field_risk(number)))
    for key, was, now in risks:
        if percent(now) - percent(was) >= NOTICEABLE:
            return Message(key, {"before": percent(was), "after": percent(now)})
    return None


def _gamble(survey: Survey, attack: Attack) -> Message | None:
    leader = survey.state.unit(attack.unit)
    fight = fight_for(survey.content, survey.state, leader, attack) if leader else None
    if leader and fight and fight.is_leader_at_risk and percent(fight.chance) < LONG_ODDS:
        price = survey.content.price(leader.kind, leader.level)
        return Message("long-odds", {"percent": percent(fight.chance), "price": price})
    return None
