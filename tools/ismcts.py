"""Our hard Duell bot against OpenSpiel's information-set MCTS: `python tools/run.py ismcts [--games 200]`.

ISMCTS gets, for each of its decisions, the processor time that hard took for its latest one, or its average so far
in that game if that is more. To make that time count, it plays its random games out on the rules directly,
and not through OpenSpiel's state objects.
"""

import argparse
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
from game.core.title import Budget
from tools.arena import MEASURING_SEED, rate
from tools.openspiel import NO_PHYSICS, Game, Position, State, short_name

EXPLORATION = 1.0  # for returns from -1 to 1


class Bout(NamedTuple):
    has_won: bool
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


class TimedSearch(ISMCTSBot):  # type: ignore[misc]
    """It stops by the clock, where OpenSpiel's own counts simulations."""

    def search(self, state: State, seconds: float) -> tuple[int, int]:
        """The most visited action, and the simulations that went into it."""
        deadline, actions = time.process_time() + seconds, state.legal_actions()
        if len(actions) == 1:
            return actions[0], 0
        self.reset()
        root, simulations = self.create_new_node(state), 0
        while simulations < 2 * len(actions) or time.process_time() < deadline:
            self.run_simulation(self.sample_root_state(state))
            simulations += 1
        policy: list[tuple[int, float]] = self.get_final_policy(state, root)
        return max(policy, key=lambda choice: choice[1])[0], simulations


def fight(seed: int) -> Bout:
    game: Any = pyspiel.load_game(short_name("duell"))
    chance, seat, bout = Random(seed), seed % 2, Bout(False, [], [], [])
    rival = TimedSearch(
        game, Playout(game, chance), EXPLORATION, 0,
        random_state=np.random.RandomState(seed), final_policy_type=ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )  # fmt: skip
    rival.set_resampler(lambda state, player: state.resampled(player, chance))
    state, allowance = game.new_initial_state(), 0.0
    state.apply_action(0)
    state.position = Position(seed, game.rules.start(chance))  # more deals than the chance node has

    def think(mover: int) -> tuple[int, float]:
        step, start = state.position.steps + 1, time.process_time()
        question = Question(
            game.title, game.setup, state.seen_by(mover), mover, "hard", derive(seed, step, "bot"), step
        )
        return game.actions[decide(question, Budget())], time.process_time() - start

    while not state.is_terminal():
        mover = state.current_player()
        if mover == seat:
            action, allowance = think(mover)
            bout.ours.append(allowance)
        else:
            seconds = max(allowance, statistics.mean(bout.ours)) if bout.ours else think(mover)[1]
            start = time.process_time()
            action, simulations = rival.search(state, seconds)
            bout.theirs.append(time.process_time() - start)
            bout.simulations.append(simulations)
        state.apply_action(action)
    return bout._replace(has_won=state.returns()[seat] > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    bouts = list(on_all_cores(fight, range(arguments.seed, arguments.seed + arguments.games)))
    print(f"hard wins {rate(sum(bout.has_won for bout in bouts), len(bouts))} of {len(bouts)} games")
    print(f"  hard thinks {statistics.mean(one for bout in bouts for one in bout.ours):.3f} s a decision")
    print(f"  ISMCTS thinks {statistics.mean(one for bout in bouts for one in bout.theirs):.3f} s,", end=" ")
    print(f"for {statistics.mean(one for bout in bouts for one in bout.simulations):.0f} simulations")


if __name__ == "__main__":
    main()
