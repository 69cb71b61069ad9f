"""One of our bots against OpenSpiel's information-set MCTS: `python tools/run.py ismcts duell --level master`.

With `--simulations` ISMCTS gets so many for each of its decisions. Otherwise it gets the processor time that our bot
took for its latest one, or its average so far in that game if that is more. To make that time count, it plays its
random games out on the rules directly, and not through OpenSpiel's state objects.
"""

import argparse
import math
import statistics
import sys
import time
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot, ISMCTSFinalPolicyType

from game.bots.selfplay import on_all_cores
from game.bots.thinking import Question, decide
from game.core.chance import derive
from game.core.title import LEVELS, Budget, Level
from game.titles.catalogue import TITLES
from tools.arena import MEASURING_SEED, rate
from tools.openspiel import EVERY_MOVE, NO_PHYSICS, Game, Position, State, short_name

EXPLORATION = 1.0  # for returns from -1 to 1
FEWEST = 2  # simulations; the first only opens the root


class Bout(NamedTuple):
    title: str
    level: Level
    share: float  # of our bot's budget
    simulations: int | None  # for each decision of ISMCTS, if it is not held to equal time
    seed: int


class Report(NamedTuple):
    outcome: float  # above 0 for a win of ours, and 0 for a draw
    ours: list[float]  # seconds for each decision
    theirs: list[float]
    simulations: list[int]


class Playout:
    """OpenSpiel's evaluator: one random game from a leaf, and no prior."""

    def __init__(self, game: Game, chance: Random) -> None:
        self._game, self._chance = game, chance

    def evaluate(self, leaf: State) -> list[float]:
        rules, state = self._game.rules, leaf.position.state if leaf.position else None
        while rules.to_move(state) is not None:
            state, _ = rules.apply(state, rules.sample_move(state, self._chance), self._chance, NO_PHYSICS)
        return State(self._game, Position(0, state)).returns()

    def prior(self, state: State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class Search(ISMCTSBot):  # type: ignore[misc]
    """It can also go by the clock, where OpenSpiel's own only counts simulations."""

    def search(self, state: State, fewest: int, seconds: float) -> tuple[int, int]:
        """The most visited action, and the simulations that went into it. It uses up both allowances."""
        deadline, actions = time.process_time() + seconds, state.legal_actions()
        if len(actions) == 1:
            return actions[0], 0
        self.reset()
        root, simulations = self.create_new_node(state), 0
        while simulations < max(fewest, FEWEST) or time.process_time() < deadline:
            self.run_simulation(self.sample_root_state(state))
            simulations += 1
        policy: list[tuple[int, float]] = self.get_final_policy(state, root)
        return max(policy, key=lambda choice: choice[1])[0], simulations


def fight(bout: Bout) -> Report:
    game: Any = pyspiel.load_game(short_name(bout.title))
    seed = bout.seed
    chance = Random(seed)
    seat = seed % 2
    report = Report(0.0, [], [], [])
    rival = Search(
        game, Playout(game, chance), EXPLORATION, 0,
        random_state=np.random.RandomState(seed), final_policy_type=ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )  # fmt: skip
    rival.set_resampler(lambda state, player: state.resampled(player, chance))
    state = State(game, Position(seed, game.rules.start(chance)))  # more deals than the chance node has

    def think(mover: int) -> tuple[int, float]:
        step = state.position.steps + 1 if state.position else 1
        start = time.process_time()
        seen = state.seen_by(mover)
        question = Question(game.title, game.setup, seen, mover, bout.level, derive(seed, step, "bot"), step)
        return game.actions[decide(question, Budget(bout.share))], time.process_time() - start

    def equal_time(mover: int) -> float:
        return max(report.ours[-1], statistics.mean(report.ours)) if report.ours else think(mover)[1]

    while not state.is_terminal():
        mover = state.current_player()
        if mover == seat:
            action, seconds = think(mover)
            report.ours.append(seconds)
        else:
            seconds = 0.0 if bout.simulations else equal_time(mover)
            start = time.process_time()
            action, simulations = rival.search(state, bout.simulations or 0, seconds)
            report.theirs.append(time.process_time() - start)
            if simulations:
                report.simulations.append(simulations)
        state.apply_action(action)
    return report._replace(outcome=state.returns()[seat])


def show(level: Level, reports: list[Report]) -> None:
    wins = sum(report.outcome > 0 for report in reports)
    draws = sum(report.outcome == 0 for report in reports)
    ours = statistics.mean(seconds for report in reports for seconds in report.ours)
    theirs = statistics.mean(seconds for report in reports for seconds in report.theirs)
    simulations = statistics.mean(count for report in reports for count in report.simulations)
    print(f"{level} wins {rate(wins, len(reports))} of {len(reports)} games, and {draws} are drawn")
    print(f"  {level} thinks {ours:.3f} s a decision")
    print(f"  ISMCTS thinks {theirs:.3f} s, with {simulations:.0f} simulations where it has a choice")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", nargs="?", default="duell", choices=EVERY_MOVE)
    parser.add_argument("--level", default="hard", choices=LEVELS[1:])
    parser.add_argument("--share", type=float, default=1.0, help="of that level's budget")
    parser.add_argument("--simulations", type=int, help="for each move of ISMCTS, in place of equal time")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    arguments = parser.parse_args()
    if arguments.level not in TITLES[arguments.title].levels:
        parser.error(f"{arguments.title} has no level {arguments.level}")
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    if arguments.simulations is not None and arguments.simulations < 1:
        parser.error("--simulations must be at least 1")
    if not 0 < arguments.share < math.inf:
        parser.error("--share must be a number above 0")
    if not 0 <= arguments.seed <= 2**32 - arguments.games:
        parser.error("the seeds must lie from 0 to 2**32 - 1")
    bouts = [
        Bout(arguments.title, arguments.level, arguments.share, arguments.simulations, arguments.seed + game)
        for game in range(arguments.games)
    ]
    show(arguments.level, list(on_all_cores(fight, bouts)))


if __name__ == "__main__":
    main()
