"""The chance of winning, held against bot games: `python tools/run.py odds TITLE [--games N] [--fit]`.

With `--fit` it plays other seeds, and writes the weights that suit them best. The games are kept in the user's cache
folder, so a change to a title's signs needs none played again; `--again` is for a change to the rules or the bots.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
import platformdirs
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from game.bots.odds import Odds
from game.bots.selfplay import on_all_cores
from game.core.content import stock_content
from game.core.files import write_atomically
from game.core.reader import read_replay
from game.core.steps import MOST_SEATS
from game.titles.catalogue import TITLES
from tools.arena import MEASURING_SEED, Bout, play
from tools.weight_files import write_weights

CACHE = platformdirs.user_cache_path("flickbox-odds")
LOOKS = 24  # positions of each game, evenly spread; the last is the one before the end
BANDS = ((0.0, 0.05), *((tenth / 10 - 0.05, tenth / 10 + 0.05) for tenth in range(1, 10)), (0.95, 1.01))
SHRINKING = 0.02  # how much each weight's square costs, in games
RESAMPLES = 1000
ABSENT = -1e9  # the strength of a side that a game does not have

PAIR = "normal", "normal"
# The players and the options of each title's games, in turn. All players of a game are equally strong.
MIXES: dict[str, list[tuple[tuple[str, ...], dict[str, str]]]] = {
    "micro-mutants": [
        (PAIR, {"terrain": "on"}),
        (PAIR, {"mode": "expert", "terrain": "on"}),
        (PAIR, {}),
        (PAIR, {"mode": "expert"}),
        (("normal",) * 3, {"terrain": "on"}),
        (PAIR, {"terrain": "on"}),
        (("normal",) * 4, {"mode": "expert"}),
    ],
    "crash-by-crash": [(PAIR, {}), (PAIR, {}), (PAIR, {}), (PAIR, {}), (("normal",) * 4, {})],
    "duell": [(PAIR, {}), (PAIR, {}), (("normal",) * 3, {}), (PAIR, {}), (("normal",) * 4, {})],
    "ashussk": [(PAIR, {}), (PAIR, {}), (("normal",) * 3, {}), (PAIR, {}), (("normal",) * 4, {})],
    "on-mars": [
        (("normal", "lacerda"), {"level": "1"}),
        (PAIR, {}),
        (("normal", "lacerda"), {"level": "2"}),
        (("normal", "lacerda"), {"level": "1"}),
        (("normal", "lacerda"), {"level": "3"}),
        (("normal", "lacerda"), {"level": "1"}),
        (("normal", "lacerda"), {"level": "4"}),
    ],
}

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    """One game."""

    signs: list[list[Mapping[str, float]]]  # by position and side
    chances: list[list[float]]  # likewise, with the weights as they are
    outcomes: list[float]  # by side


def sample(name: str, is_played_again: bool, seed: int) -> Sample:
    title = TITLES[name]
    path = CACHE / f"{name}-{seed}.flick"
    if is_played_again or not path.exists():
        players, options = MIXES[name][seed % len(MIXES[name])]
        played = play(Bout(name, stock_content(title), players, options, seed)).replay
        write_atomically(path, b"".join(map(played.line, range(len(played.steps) + 1))))
    replay = read_replay(path, TITLES)
    odds = Odds(title, replay.setup)
    sides = range(title.side_count(len(replay.setup.seats)))
    steps = np.linspace(0, len(replay.steps) - 1, LOOKS).round().astype(int).tolist()
    seen = [title.model.observe(replay.state_after(step), step % len(sides)) for step in steps]
    result = replay.result
    if result is None:
        raise ValueError(f"{path} is unfinished")
    return Sample(
        [odds.signs(one) for one in seen],
        [[odds.chance(one, side) for side in sides] for one in seen],
        [odds.outcome(result, side) for side in sides],
    )


def fit(samples: Sequence[Sample]) -> dict[str, float]:
    """The weights under which the results are likeliest."""
    positions = [(signs, one.outcomes) for one in samples for signs in one.signs]
    names = sorted({name for signs, _ in positions for side in signs for name in side})
    sizes = np.zeros((len(positions), MOST_SEATS, len(names)))
    outcomes = np.zeros((len(positions), MOST_SEATS))
    floor = np.full(outcomes.shape, ABSENT)
    for row, (signs, won) in enumerate(positions):
        sizes[row, : len(signs)] = [[side.get(name, 0.0) for name in names] for side in signs]
        outcomes[row, : len(won)] = won
        floor[row, : len(won)] = 0.0

    def cost(weights: Floats) -> tuple[float, Floats]:
        logs = log_softmax(sizes @ weights + floor, axis=1)
        slope = np.einsum("ps,psn->n", np.exp(logs) - outcomes, sizes) / LOOKS
        return -(
            outcomes * logs
        ).sum() / LOOKS + SHRINKING * weights @ weights, slope + 2 * SHRINKING * weights

    best = minimize(cost, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    return dict(zip(names, best.x.tolist(), strict=True))


def report(samples: Sequence[Sample]) -> None:
    """A game's positions share its result, so the intervals come from drawing whole games anew."""
    draws = np.random.default_rng(0).integers(len(samples), size=(RESAMPLES, len(samples)))
    print(f"{len(samples)} games\n  given   won   95% interval   games")
    for low, high in BANDS:
        sums = np.zeros((len(samples), 3))
        for game, one in enumerate(samples):
            chances = np.array(one.chances)
            within = (low <= chances) & (chances < high)
            sums[game] = within.sum(), (within * chances).sum(), (within * np.array(one.outcomes)).sum()
        count, given, won = sums.sum(axis=0)
        if count:
            again = sums[draws].sum(axis=1)
            least, most = np.percentile(again[:, 2] / np.maximum(again[:, 0], 1), (2.5, 97.5))
            games = np.count_nonzero(sums[:, 0])
            print(f"  {given / count:5.0%} {won / count:5.0%} {least:6.0%} to {most:4.0%} {games:7}")
    errors = [np.mean((np.array(one.chances) - one.outcomes) ** 2) for one in samples]
    jumps = [max(abs(np.array(one.chances[-1]) - one.outcomes)) for one in samples]
    upsets = np.mean(np.greater(jumps, 0.5))
    print(f"  mean squared error {np.mean(errors):.3f}")
    print(f"  the last move changes it by {np.mean(jumps):.0%} on average, and by over half in {upsets:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", choices=TITLES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--again", action="store_true", help="play the games anew")
    arguments = parser.parse_args()
    if not 0 < arguments.games <= MEASURING_SEED:
        parser.error(f"--games must be from 1 to {MEASURING_SEED}")
    first = 0 if arguments.fit else MEASURING_SEED
    seeds = range(first, first + arguments.games)
    samples = list(on_all_cores(partial(sample, arguments.title, arguments.again), seeds))
    if arguments.fit:
        print(f"The weights are in {write_weights(arguments.title, 'odds', fit(samples))}")
    else:
        report(samples)


if __name__ == "__main__":
    main()
