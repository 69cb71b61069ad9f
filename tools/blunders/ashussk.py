"""Plainly bad moves in Ashussk: throwing a good unit away, and throwing a turn's points away."""

from game.core.steps import Move
from game.core.title import Setup
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import Attack, Build, EndTurn
from game.titles.ashussk.rules.fights import fight_for
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.state import State

HOPELESS = 0.1


def blunder(setup: Setup[Content], observation: State, seat: int, good: Move) -> Move | None:
    """A hopeless attack that costs an upgraded unit, or else the end of a turn that could still pay for a field."""
    moves = [move for move in Orders(setup.content, observation).moves() if move != good]
    for move in moves:
        if isinstance(move, Attack) and _is_suicide(setup.content, observation, move):
            return move
    can_build = any(isinstance(move, Build) for move in (good, *moves))
    has_most_left = 2 * observation.points >= observation.clans[seat].last_roll
    return EndTurn() if can_build and has_most_left and EndTurn() in moves else None


def _is_suicide(content: Content, state: State, attack: Attack) -> bool:
    leader = state.unit(attack.unit)
    if leader is None or leader.level == 1:
        return False
    fight = fight_for(content, state, leader, attack)
    return fight is not None and fight.is_leader_at_risk and fight.chance < HOPELESS
