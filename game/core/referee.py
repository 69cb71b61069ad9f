"""The ends that no title's rules know: a resignation, and a scenario's goal and limit."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.history import History
from game.core.standing import standing_after
from game.core.steps import Resign, Result, S, ScorePart, Step

RESIGNED = "resigned"
GOAL_MET = "goal-met"
LIMIT_REACHED = "limit-reached"
GAME_ENDED = "game-ended"  # before the goal was met
ENDINGS = (RESIGNED, GOAL_MET, LIMIT_REACHED, GAME_ENDED)
SCORE_PARTS = ("score", "moves")


def resignation(history: History[S], seat: int, scores: tuple[int, ...]) -> Step[S]:
    """The match goes on, with the computer in that seat, only while a person is left who has an opponent."""
    seats = history.setup.seats
    gone = history.resigned | {other for other, one in enumerate(seats) if one.side == seats[seat].side}
    left = [one for other, one in enumerate(seats) if other not in gone]
    goes_on = len({one.side for one in left}) > 1 and any(one.is_person for one in left)
    result = None if goes_on else Result(_best(scores, without=gone), RESIGNED)
    return Step(len(history.steps) + 1, seat, Resign(), (), history.state, scores, result)


def judged(history: History[S], step: Step[S], to_move: int | None) -> Step[S]:
    """A step that the rules have just made, with the result that it really has. `to_move` is the rules' word too."""
    result = _scenario_result(history, step, to_move) or step.result
    if result and (gone := history.resigned).intersection(result.winners):
        winners = tuple(seat for seat in result.winners if seat not in gone)
        result = replace(result, winners=winners or _best(step.scores, without=gone), reason=RESIGNED)
    return step if result is step.result else replace(step, result=result)


def _scenario_result(history: History[Any], step: Step[Any], to_move: int | None) -> Result | None:
    scenario = history.setup.scenario
    if scenario is None or (scenario.goal is None and scenario.limit is None):
        return None
    if step.result and not scenario.is_challenge:
        return None
    standing = standing_after(history.title, history.setup, history.first, [*history.steps, step], to_move)
    has_won = standing.has_met(scenario)
    if not (has_won or standing.has_run_out(scenario) or step.result):
        return None
    preset = history.title.preset_for(history.setup.options)
    won, lost = preset.endings if preset else (GOAL_MET, GAME_ENDED if step.result else LIMIT_REACHED)
    others = (0,) * (len(step.scores) - 1)
    scores = (standing.gained, *others) if scenario.is_challenge else step.scores
    parts = ScorePart("score", scores), ScorePart("moves", (standing.begun, *others))
    return Result((0,), won, parts) if has_won else Result((), lost, parts)


def spent_on(result: Result) -> int:
    """How much of its limit a scenario took."""
    return next((part.values[0] for part in result.parts if part.key == "moves"), 0)


def _best(scores: Sequence[int], *, without: Collection[int]) -> tuple[int, ...]:
    left = {seat: score for seat, score in enumerate(scores) if seat not in without}
    return tuple(seat for seat, score in left.items() if score == max(left.values()))
