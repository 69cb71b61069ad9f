"""Training the network of Duell's master by self-play: `python tools/run.py duell_training [--batches N]`.

Both sides solve each trick as a game of simultaneous bids, with the network's chances as its payoffs. The network
learns to foresee the values of those games. It starts from nothing, and `assets/bots` gets the result.
"""

import argparse
import sys
from collections import deque
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
from msgspec.structs import replace

from game.core.content import stock_content
from game.core.setups import make_setup
from game.titles.duell.bot.duels import Array, DuelRules, Duels, joined
from game.titles.duell.bot.equilibria import solve
from game.titles.duell.bot.judge import FILE, Judge, numbers_of
from game.titles.duell.bot.ladders import ladders
from game.titles.duell.title import TITLE
from tools.weight_files import FOLDER

WIDTHS = 128, 64, 1
GAMES = 512  # in a batch
MEMORY = 12  # batches that are learnt from
STEPS = 120  # of learning, after each batch
STEP_SIZE = 512  # positions
RATES = 2e-3, 3e-5  # of learning, at first and at last
TRACES = 0.8, 0.3  # likewise: the share of later surprises that a position is told of
STRAYING = 0.15  # the share of choices that are made by lot, so that poor positions are met too
AS_WRITTEN = 0.2  # the share of games in which the last bidder keeps the droid
ROUNDS = 24  # for solving a trick


class Choices(NamedTuple):
    values: Array  # of the positions, with the best play
    after: Duels
    guesses: Array  # the network's chances for those


class Trainer:
    def __init__(self, seed: int) -> None:
        self.content = stock_content(TITLE)
        self._dice = np.random.default_rng(seed)
        self._rules = DuelRules(self.content)
        self._starts = self._deal(Random(seed))
        self.layers: list[Array] = []
        self._judge = Judge(self._rules, self.layers)
        for inputs, outputs in pairwise((self._judge.features(self._starts).shape[1], *WIDTHS)):
            self.layers.append(self._dice.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32))
        self._moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]
        self._steps = 0
        codes = ladders().codes
        owners = (1 << np.log2(codes).astype(np.int32)) - 1
        self._mirrored_ladders = np.searchsorted(codes, codes ^ owners).astype(np.int32)

    def _deal(self, chance: Random) -> Duels:
        rules = TITLE.rules(make_setup(TITLE, ["random"] * 2, {}, self.content))
        starts = [
            replace(rules.start(chance), open=None, keeps_droid=chance.random() < AS_WRITTEN)
            for _ in range(GAMES)
        ]
        return joined([self._rules.position(start, game % 2)[0] for game, start in enumerate(starts)])

    def play(self, trace: float) -> tuple[Array, Array]:
        """The features of a batch of games' positions, from both sides, and the chances to be learnt for them."""
        duels = self._starts
        games = np.arange(GAMES)
        history = []
        while duels.size:
            cards = self._draw(self._rules.odds(duels))
            turned = self._rules.turn_up(duels, cards)
            giving = np.flatnonzero(duels.acting)
            bidding = np.flatnonzero(duels.acting == 0)
            parts = [
                choose(turned.pick(some), cards[some])
                for choose, some in ((self._give, giving), (self._bid, bidding))
                if len(some)
            ]
            order = np.concatenate([giving, bidding])
            games = games[order]
            values = np.concatenate([part.values for part in parts])
            guesses = np.concatenate([part.guesses for part in parts])
            history.append((games, duels.pick(order), values, guesses))
            after = joined([part.after for part in parts])
            going_on = np.flatnonzero(~self._rules.is_decided(after))
            duels = after.pick(going_on)
            games = games[going_on]

        later = np.full(GAMES, np.nan, np.float32)
        targets = []
        for games, _, values, guesses in reversed(history):
            later[games] = values + trace * np.nan_to_num(later[games] - guesses)
            targets.append(np.clip(later[games], 0, 1))
        seen = joined([duels for _, duels, _, _ in reversed(history)])
        chances = np.concatenate(targets)
        return self._judge.features(joined([seen, self._mirrored(seen)])), np.append(chances, 1 - chances)

    def _give(self, duels: Duels, cards: Array) -> Choices:
        after = self._rules.gifts(duels, cards)
        guesses = self._judge.chances(after)
        best = (guesses.reshape(2, -1) * duels.acting).argmax(axis=0)
        made = best ^ (self._dice.random(duels.size) < STRAYING / 2)
        positions = np.arange(duels.size)
        places = made * duels.size + positions
        return Choices(guesses[best * duels.size + positions], after.pick(places), guesses[places])

    def _bid(self, duels: Duels, cards: Array) -> Choices:
        tricks = self._rules.tricks(duels, cards)
        guesses = self._judge.chances(tricks.after)
        values, mixes = solve(tricks.payoffs(guesses), tricks.may_bid, ROUNDS)
        by_lot = tricks.may_bid / tricks.may_bid.sum(axis=1, keepdims=True)
        places = tricks.ending(*map(self._draw, (1 - STRAYING) * mixes + STRAYING * by_lot))
        return Choices(values, tricks.after.pick(places), guesses[places])

    def _draw(self, odds: Array) -> Array:
        sums = odds.cumsum(axis=0)
        return np.asarray((sums > self._dice.random(odds.shape[1]) * sums[-1]).argmax(axis=0))

    def _mirrored(self, duels: Duels) -> Duels:
        signed = {name: -getattr(duels, name) for name in ("lead", "tiebreak", "acting", "queued", "first")}
        ladder = self._mirrored_ladders[duels.ladder]
        return duels._replace(ladder=ladder, held=duels.held[::-1], has_droid=duels.has_droid[::-1], **signed)

    def learn(self, memory: deque[tuple[Array, Array]], rate: float) -> None:
        for _ in range(STEPS):
            features, chances = memory[self._dice.integers(len(memory))]
            rows = self._dice.integers(len(chances), size=STEP_SIZE)
            self._step(features[rows], chances[rows], rate)

    def _step(self, features: Array, chances: Array, rate: float) -> None:
        """Adam, on the cross-entropy."""
        *inputs, guesses = self._judge.activations(features)
        errors = (guesses - chances[:, None]) / len(chances)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, given, (mean, square) in zip(
            self.layers[::-1], inputs[::-1], self._moments[::-1], strict=True
        ):
            slope = np.vstack([given.T @ errors, errors.sum(axis=0)])
            if given is not features:
                errors = errors @ layer[:-1].T * (given > 0)
            mean += 0.1 * (slope + 1e-12 - mean)  # a slope of nothing would decay into slow, subnormal floats
            square += 0.001 * (slope**2 + 1e-20 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)

    def miss(self, features: Array, chances: Array) -> float:
        """The root mean square, most of which is the luck of the next cards."""
        return float(np.sqrt(np.mean((self._judge.activations(features)[-1][:, 0] - chances) ** 2)))


def train(batches: int, seed: int, path: Path) -> None:
    trainer = Trainer(seed)
    memory: deque[tuple[Array, Array]] = deque(maxlen=MEMORY)
    rates = np.linspace(RATES[0], RATES[1], batches).tolist()
    traces = np.linspace(TRACES[0], TRACES[1], batches).tolist()
    for batch, (rate, trace) in enumerate(zip(rates, traces, strict=True), 1):
        memory.append(trainer.play(trace))
        if batch % 20 == 0:
            print(f"{batch * GAMES} games: it misses by {trainer.miss(*memory[-1]):.4f}", flush=True)
        trainer.learn(memory, rate)
    np.savez(path, *trainer.layers, numbers=numbers_of(trainer.content))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=600, help=f"of {GAMES} games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=FOLDER.parent / FILE)
    arguments = parser.parse_args()
    if arguments.batches < 1 or arguments.seed < 0:
        parser.error("--batches must be at least 1, and --seed at least 0")
    if not arguments.out.parent.is_dir():
        parser.error(f"there is no folder {arguments.out.parent}")
    train(arguments.batches, arguments.seed, arguments.out)


if __name__ == "__main__":
    main()
