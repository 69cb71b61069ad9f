"""Fitting the judgement of Crash by Crash's master to its own games: `python tools/run.py crash_weights [--rounds N]`.

Each round plays quick games with the weights as they are, and writes those that best foretell how the lead went on to
change, by least-squares temporal differences. A round's games count for less with each round that follows.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
from scipy.signal import lfilter

from game.bots.selfplay import on_all_cores
from game.core.content import stock_content
from game.core.tuning import tuned
from game.titles.crash_by_crash.bot.master.judgement import SIGNS, STAGES, Floats, blend, signs_of, stage_of
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.title import TITLE
from tools.arena import MEASURING_SEED, Bout, play
from tools.weight_files import write_weights

NAMES = [f"{stage}-{sign}" for stage in STAGES for sign in SIGNS]
MEMORY = 0.6  # lambda: how much each later turn counts towards what a position was worth
FADING = 0.6  # of a round's weight, with each later round
STEADINESS = 60.0  # positions' worth of pull towards the weights as they were


class Course(NamedTuple):
    """A game from the first side's point of view, with a row for the start of each turn."""

    signs: Floats
    stages: Floats
    leads: Floats  # with one more, for the end


def course(share: float, seed: int) -> Course:
    bout = Bout(TITLE.id, stock_content(TITLE), ("master", "master"), {}, seed, share, other_share=share)
    replay = play(bout).replay
    states = {step.state.turn.number: step.state for step in reversed(replay.steps)}
    signs, stages, leads = [], [], []
    for number in sorted(number for number in states if number is not None):
        state = states[number]
        floor = Floor(replay.setup, state)
        floor.side = 1 - state.side  # whose turn has just ended
        stages.append(blend(stage_of(floor, number - 1)))
        row = np.outer(stages[-1], signs_of(floor, state.hands[floor.side], state.hands[state.side])).ravel()
        signs.append(-row if floor.side else row)
        leads.append(floor.points(0) - floor.points(1))
    first, second = replay.steps[-1].scores
    return Course(np.array(signs), np.array(stages), np.array([*leads, first - second], float))


def fit(rounds: Sequence[Sequence[Course]], before: Floats) -> Floats:
    matrix = STEADINESS * np.eye(len(NAMES))
    target = STEADINESS * before
    for age, games in enumerate(reversed(rounds)):
        for signs, _, leads in games:
            traces = FADING**age * lfilter([1.0], [1.0, -MEMORY], signs, axis=0)
            matrix += traces.T @ -np.diff(signs, axis=0, append=0.0)
            target += traces.T @ np.diff(leads)
    return np.linalg.solve(matrix, target).astype(float)


def spreads(games: Sequence[Course], weights: Floats) -> dict[str, float]:
    """How far the final lead is from the one that was expected, at each stage."""
    errors = np.concatenate([leads[-1] - leads[:-1] - signs @ weights for signs, _, leads in games])
    stages = np.concatenate([game.stages for game in games])
    variances = np.linalg.lstsq(stages, errors**2, rcond=None)[0]
    return {f"{stage}-spread": size**0.5 for stage, size in zip(STAGES, variances.tolist(), strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=250, help="in each round")
    parser.add_argument("--share", type=float, default=0.001, help="of the master's budget")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.games < 20:
        parser.error("--games must be at least 20")
    if not 0 <= arguments.seed <= MEASURING_SEED - arguments.rounds * arguments.games:
        parser.error(f"the seeds must stay below {MEASURING_SEED}, from which on bots are measured")
    rounds: list[list[Course]] = []
    for number in range(arguments.rounds):
        first = arguments.seed + number * arguments.games
        rounds.append(
            list(on_all_cores(partial(course, arguments.share), range(first, first + arguments.games)))
        )
        before = tuned(TITLE.id, "master")
        weights = fit(rounds, np.array([before[name] for name in NAMES]))
        errors = spreads(rounds[-1], weights)
        write_weights(
            TITLE.id, "master", {**before, **dict(zip(NAMES, weights.tolist(), strict=True)), **errors}
        )
        tuned.cache_clear()
        print(f"round {number + 1}:", *(f"{name} {size:.1f}" for name, size in errors.items()), flush=True)


if __name__ == "__main__":
    main()
