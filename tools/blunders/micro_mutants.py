"""Blunders in Micro Mutants: an easy capture is thrown away, by passing or by stopping just short of the enemy."""

import cmath

from game.core.steps import Move
from game.core.title import Setup
from game.titles.micro_mutants.abilities import working_power
from game.titles.micro_mutants.bot.forecast import place_of
from game.titles.micro_mutants.choices import movable
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Pass
from game.titles.micro_mutants.state import State

EASY = (80.0, 200.0)  # mm to an enemy
SHORT = 60.0  # mm


def blunder(setup: Setup[Content], observation: State, seat: int, good: Move) -> Move | None:
    state = observation
    mat = Mat(setup)
    if state.turn.task or not isinstance(good, Flick):
        return None
    shots = [
        (place_of(enemy) - place_of(bug), bug)
        for bug in movable(state, state.turn.stage)
        for enemy in state.enemies_of(seat)
        if not state.is_webbed(bug.id) and working_power(mat, state, enemy) not in ("camouflage", "poison")
    ]
    easy = [(way, bug) for way, bug in shots if EASY[0] <= abs(way) <= EASY[1]]
    if not easy:
        return None
    if state.round % 2:
        return Pass()
    way, bug = min(easy, key=lambda shot: abs(shot[0]))
    return Flick(bug.id, round(cmath.phase(way), 4), round(abs(way) - SHORT, 1))
