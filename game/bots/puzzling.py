"""Playing a puzzle: the first seat forces its goal, and the others spoil it if they can."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.bots.solver import OutOfReach, Solver
from game.core.standing import Standing
from game.core.steps import S
from game.core.title import Ranked
from game.core.words import Message

Ranking = Callable[[], Sequence[Ranked]]  # by the title's own bot


def solving_move(solver: Solver[S], observation: S, standing: Standing, ranking: Ranking) -> Ranked:
    try:
        solution = solver.solve(observation, standing)
    except OutOfReach:
        return ranking()[0]
    if solution is None:
        return replace(ranking()[0], reason=Message("no-sure-way"))
    if advice := solver.tactics.advice(observation, solution.move):
        return Ranked(solution.move, 0.0, advice)
    if solution.length == 1:
        return Ranked(solution.move, 0.0, Message("meets-the-goal"))
    return Ranked(solution.move, 0.0, Message("forces-the-goal", {"moves": solution.length}))


def spoiling_move(solver: Solver[S], observation: S, standing: Standing, ranking: Ranking) -> Ranked:
    """It does not see a secret move, so it takes what spoils the most of those that may have been made."""
    options = ranking()
    suspects = list(solver.tactics.suspects(observation))

    def left_open(option: Ranked) -> int:
        return sum(solver.is_forced_after(state, standing, option.move) for state in suspects)

    with suppress(OutOfReach):
        return min(options, key=left_open)
    return options[0]
