"""The ends that no title's rules know: a resignation, and a scenario's goal and limit."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.history import History
from game.core.steps import Resign, Result, S, ScorePart, Step

RESIGNED = "resigned"
SCENARIO_ENDINGS = ("goal-met", "limit-reached")
ENDINGS = (RESIGNED, *SCENARIO_ENDINGS)
SCORE_PARTS = ("score", "moves")


def resignation(history: History[S], seat: int, scores: tuple[int, ...]) -> Step[S]:
    """The match goes on, with the computer in that seat, only while a person is left who has an opponent."""
    seats = history.setup.seats
    gone = history.resigned | {other for other, one in enumerate(seats) if one.side == seats[seat].side}
    left = [one for other, one in enumerate(seats) if other not in gone]
    goes_on = len({one.side for one in left}) > 1 and any(one.is_person for one in left)
    result = None if goes_on else Result(_best(scores, without=gone), RESIGNED)
    return Step(len(history.steps) + 1, seat, Resign(), (), history.state, scores, result)


def judged(history: History[S], step: Step[S]) -> Step[S]:
    """A step that the rules have just made, with the result that it really has."""
    result = step.result or _scenario_result(history, step)
    if result and (gone := history.resigned).intersection(result.winners):
        winners = tuple(seat for seat in result.winners if seat not in gone)
        result = replace(result, winners=winners or _best(step.scores, without=gone), reason=RESIGNED)
    return step if result is step.result else replace(step, result=result)


def _scenario_result(history: History[Any], step: Step[Any]) -> Result | None:
    scenario = history.setup.scenario
    if scenario is None:
        return None
    moves = sum(one.seat == 0 for one in (*history.steps, step))
    has_won = scenario.goal is not None and step.scores[0] >= scenario.goal
    if not has_won and (scenario.moves is None or moves < scenario.moves):
        return None
    preset = history.title.preset_for(history.setup.options)
    won, lost = preset.endings if preset else SCENARIO_ENDINGS
    others = (0,) * (len(step.scores) - 1)
    parts = ScorePart("score", step.scores), ScorePart("moves", (moves, *others))
    return Result((0,), won, parts) if has_won else Result((), lost, parts)


def _best(scores: Sequence[int], *, without: Collection[int]) -> tuple[int, ...]:
    left = {seat: score for seat, score in enumerate(scores) if seat not in without}
    return tuple(seat for seat, score in left.items() if score == max(left.values()))
