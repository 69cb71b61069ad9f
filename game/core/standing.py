"""How the first seat stands towards a scenario's goal and limit."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.scenario import SCORE, VICTORY, Scenario
from game.core.steps import Result, S, Step
from game.core.title import Setup, Title


class Standing(NamedTuple):
    gained: int = 0  # in the goal's measure
    begun: int = 0  # moves, turns or rounds, as the limit counts
    ended: int = 0

    def has_met(self, scenario: Scenario) -> bool:
        return scenario.goal is not None and self.gained >= scenario.goal

    def has_run_out(self, scenario: Scenario) -> bool:
        return scenario.limit is not None and self.ended >= scenario.limit


def measure_of(
    title: Title[S], setup: Setup, measure: str, state: S, score: int, result: Result | None
) -> int:
    if measure == SCORE:
        return score
    if measure == VICTORY:
        return int(result is not None and result.winners == (0,))
    return title.measures[measure](setup, state)


def advanced(
    title: Title[S], setup: Setup, standing: Standing, before: S, step: Step[S], to_move: int | None
) -> Standing:
    """After one more step of a match that has a scenario. `to_move` is the seat that follows it."""
    scenario = setup.scenario or Scenario("none")
    value = measure_of(title, setup, scenario.measure, step.state, step.scores[0], step.result)
    ends_round = title.model.round(step.state) != title.model.round(before)
    counts = step.seat == 0 or scenario.unit == "rounds"
    ends = {"moves": True, "turns": ends_round or to_move != 0, "rounds": ends_round}[scenario.unit]
    begun = standing.ended + 1 if counts else standing.begun
    ended = standing.ended + 1 if counts and ends else standing.ended
    return Standing(value - scenario.start, begun, ended)


def standing_after(
    title: Title[S], setup: Setup, first: S, steps: Sequence[Step[S]], to_move: int | None
) -> Standing:
    standing = Standing()
    before = first
    following = [*(step.seat for step in steps[1:]), to_move]
    for step, seat in zip(steps, following, strict=False):
        standing = advanced(title, setup, standing, before, step, seat)
        before = step.state
    return standing
