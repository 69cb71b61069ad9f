"""Measuring a puzzle: that its goal is forced, by how few first moves, and that careless play misses it."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from game.bots.selfplay import Player, at_full_budget, play_out
from game.bots.solver import LONGEST, OutOfReach, Solver
from game.bots.thinking import Question
from game.core.challenge import Challenge
from game.core.match import Match
from game.core.outcomes import Simulated
from game.core.replay import Replay
from game.core.standing import Standing, measure_of
from game.core.steps import Move
from game.core.title import Budget

MOST_BY_LUCK = 0.1  # the share of tries that random play may win
GUESSES = 8  # at the secret moves that a greedy one will meet


class Proof(NamedTuple):
    length: int  # the first seat's moves, at worst
    tried: int  # moves, by the search
    seconds: float  # of processor time


def proof_of(puzzle: Challenge, budget: Budget) -> Proof | None:
    solver = Solver(puzzle.title, puzzle.setup, budget)
    began = time.process_time()
    with suppress(OutOfReach):
        if solution := solver.solve(opening_view(puzzle), Standing()):
            return Proof(solution.length, solver.tried, time.process_time() - began)
    return None


def opening_view(puzzle: Challenge) -> Any:
    return puzzle.title.model.observe(puzzle.first, 0)


def first_moves(puzzle: Challenge, budget: Budget, length: int = LONGEST) -> tuple[list[Move], int]:
    """Those that force the goal in so many moves, and how many the search tries. Raises OutOfReach."""
    solver = Solver(puzzle.title, puzzle.setup, budget)
    seen = opening_view(puzzle)
    moves = list(solver.tactics.moves(seen))
    return [move for move in moves if solver.is_forced_after(seen, Standing(), move, length - 1)], len(moves)


def greedy(question: Question) -> Move:
    """For the first seat: the move that adds most to the goal's measure at once, or else the bot's."""
    usual = at_full_budget(question)
    setup = question.setup
    if question.seat != 0 or setup.scenario is None:
        return usual
    measure = setup.scenario.measure
    rules = question.title.rules(setup)
    dice = Random(question.seed)

    def value(move: Move) -> int:
        return sum(outcome(move) for _ in range(GUESSES if move.is_secret else 1))

    def outcome(move: Move) -> int:
        physics = Simulated(dice, tracks=False)
        state, _ = rules.apply(rules.sample(question.observation, dice), move, dice, physics)
        for _ in setup.seats[1:] if move.is_secret else ():
            if rules.to_move(state) and (reply := rules.sample_move(state, dice)).is_secret:
                state, _ = rules.apply(state, reply, dice, physics)
        return measure_of(question.title, setup, measure, state, rules.scores(state)[0], rules.result(state))

    return max((usual, *rules.moves(question.observation)), key=value)


# Each is a kind of seat, and how it is asked.
PLAYERS: dict[str, tuple[str, Player]] = {
    "hard": ("hard", at_full_budget),
    "normal": ("normal", at_full_budget),
    "greedy": ("normal", greedy),
    "random": ("random", at_full_budget),
}
OBVIOUS = ("greedy", "normal")


def tries(puzzle: Challenge, player: str, count: int) -> Iterator[Replay[Any]]:
    """With the seeds from 0, as `flickbox simulate --seed 0` plays them."""
    kind, ask = PLAYERS[player]
    for seed in range(count):
        match = Match(puzzle.begin(seed, kind), tracks=False)
        play_out(match, ask)
        yield match.replay


def is_won(replay: Replay[Any]) -> bool:
    return replay.result is not None and replay.result.winners == (0,)


def wins(
    puzzle: Challenge, player: str, count: int, is_enough: Callable[[int], bool] = lambda won: False
) -> int:
    won = 0
    for replay in tries(puzzle, player, count):
        won += is_won(replay)
        if is_enough(won):
            break
    return won
