"""The master's projects: attacks by whole teams, on a unit or for a fortress."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.bot.breakthrough import Breakthrough
from game.titles.ashussk.bot.projects import FIGHT, STORM, Project
from game.titles.ashussk.bot.survey import Survey, percent
from game.titles.ashussk.bot.teams import RECRUITS, Muster, Part, Team, chance_to_clear, walk_in
from game.titles.ashussk.bot.war import TROOPS, Target
from game.titles.ashussk.moves import Attack
from game.titles.ashussk.rules.fights import fight_for, rank_against
from game.titles.ashussk.rules.odds import chance_to_win, margins

KEPT = 0.4  # the share of its worth that a unit keeps beyond the fight for which it was bought
NEGLIGIBLE = 0.005  # of an attack's chance, given up to keep a helper for another


def teaming(survey: Survey) -> Iterator[Project]:
    muster = Muster(survey.content, survey.state, survey.seat, list(filter(survey.lacks, RECRUITS)))
    targets = [Target(survey, cell) for cell in sorted(survey.routes.enemies)]
    targets.sort(key=lambda target: (not target.is_fortress, -target.prize))
    for target in targets[: survey.skill.targets]:
        for team in muster.teams(target.cell, survey.points):
            if target.is_fortress or len(team.parts) > 1:
                yield from _team_attack(survey, target, team)


def _team_attack(survey: Survey, target: Target, team: Team) -> Iterator[Project]:
    content = survey.content
    chance = chance_to_win(team.dice, target.defence)
    if not chance:
        return
    leader = _leader(survey, target, team)
    enters = leader.cell == target.cell
    paid = [part for part in team.parts if part.cost]
    gain = -(1 - chance) * _stake(survey, target, leader)
    duty = 0.0
    for part in paid:
        since = part.unit.level if part.unit.id >= 0 else 0
        gain += KEPT * TROOPS * content.price(part.unit.kind, part.level, since)
        if part.cell != part.unit.cell and since:
            duty += survey.duty(part.unit)
    cost = team.cost
    reason = target.reason(survey, chance)
    if target.is_fortress:
        steps = walk_in(survey.state, team, target.cell)
        taking = 0.0
        if cost + steps <= survey.points and _can_enter(survey, team, target.cell):
            cost += steps
            taking = chance_to_clear(team, target.defence, target.count)
        gain += _storm_gain(survey, target, team, taking) - (1 - taking) * survey.skill.desertion * duty
        if percent(taking):
            reason = Message("storm", {"percent": percent(taking)})
    else:
        gain += survey.felt(chance) * target.prize_for(survey, leader.rank, enters=enters) - duty
    move = _next_move(team, leader, target.cell)
    needs = frozenset([("cell", target.cell), *(part.unit.id for part in paid if part.unit.id >= 0)])
    yield Project(move, cost, gain, reason, needs, STORM if target.is_fortress else FIGHT)


def breaking_through(survey: Survey) -> Iterator[Project]:
    """A storm that must first clear the tunnel."""
    for enemy in survey.enemies:
        way = Breakthrough(survey.content, enemy, survey.skill.attacks).best(survey.state, survey.points)
        if not way.attacks or way.attacks[0][0] == survey.board.fortresses[enemy] or not percent(way.chance):
            continue
        cell, team = way.attacks[0]
        target = Target(survey, cell)
        move = _next_move(team, _leader(survey, target, team), cell)
        if isinstance(move, Attack):
            members = {part.unit.id for part in team.parts}
            left_out = sorted(unit.id for unit, _ in target.helpers if unit.id not in members)
            move = replace(move, left_out=tuple(left_out))
        parts = [part for _, one in way.attacks for part in one.parts if part.cell != part.unit.cell]
        exposed = sum(survey.content.price(part.unit.kind, part.level) for part in parts)
        units = [unit for unit in survey.units if any(unit.id == part.unit.id for part in parts)]
        loss = survey.skill.exposure * exposed + survey.skill.desertion * sum(map(survey.duty, units))
        gain = survey.felt(way.chance) * survey.conquest - (1 - way.chance) * loss
        needs = frozenset([("cell", cell), *(unit.id for unit in units)])
        yield Project(move, way.cost, gain, Message("storm", {"percent": percent(way.chance)}), needs, STORM)


def _can_enter(survey: Survey, team: Team, fortress: int) -> bool:
    return any(part.cell == fortress or survey.routes.steps(part.cell, fortress) for part in team.parts)


def _leader(survey: Survey, target: Target, team: Team) -> Part:
    return min(team.parts, key=lambda part: (part.cell != target.cell, _stake(survey, target, part)))


def _next_move(team: Team, leader: Part, cell: int) -> Move:
    enters = leader.cell == cell
    for part in team.parts:
        walks_with_the_attack = part is leader and enters and part.is_trained
        if part.cost and not walks_with_the_attack:
            return part.first_move
    return Attack(leader.unit.id, cell, enters)


def _stake(survey: Survey, target: Target, part: Part) -> float:
    """What is lost if it leads the attack, and that fails (AS-10)."""
    is_at_risk = part.cell == target.cell or any(
        rank_against(survey.content, survey.board, unit, part.cell) for unit, _ in target.defenders
    )
    if not is_at_risk:
        return 0.0
    duty = survey.duty(part.unit) if part.cell == part.unit.cell and part.unit.id >= 0 else 0.0
    return TROOPS * survey.content.price(part.unit.kind, part.level) + duty


def _storm_gain(survey: Survey, target: Target, team: Team, taking: float) -> float:
    """If the fortress holds, some of its garrison have fallen, and those who came up stand under its walls."""
    content = survey.content
    prices = [content.price(unit.kind, unit.level) for unit, _ in target.defenders[: target.count]]
    toll = sum(share * sum(prices[:margin]) for margin, share in margins(team.dice, target.defence).items())
    exposed = sum(
        content.price(part.unit.kind, part.level) for part in team.parts if part.cell != part.unit.cell
    )
    return (
        survey.felt(taking) * survey.conquest
        + TROOPS * survey.share * toll
        - (1 - taking) * survey.skill.exposure * exposed
    )


def sparing(survey: Survey, attack: Attack) -> Attack:
    """Without the helpers that it does not need, and that have another enemy in range."""
    leader = survey.state.unit(attack.unit)
    fight = fight_for(survey.content, survey.state, leader, attack) if leader else None
    if (
        fight is None
        or fight.targets > 1
        or attack.left_out
        or survey.state.attacks_freely
        or survey.state.forbids_gambles
    ):
        return attack
    least = fight.chance - NEGLIGIBLE
    others = survey.routes.enemies - {attack.cell}
    left_out = []
    for helper, _ in sorted(fight.attack[1:], key=lambda one: -one[1].mean):
        fewer = fight._replace(attack=[one for one in fight.attack if one[0] is not helper])
        has_other_use = any(rank_against(survey.content, survey.board, helper, cell) for cell in others)
        if has_other_use and fewer.chance >= least:
            fight = fewer
            left_out.append(helper.id)
    return replace(attack, left_out=tuple(sorted(left_out)))
