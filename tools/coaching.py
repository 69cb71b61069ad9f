"""How well the analysis tells good moves from bad: `python tools/run.py coaching TITLE [--games N] [--share S]`.

The strongest level plays itself. The analysis judges some of its moves, and blunders that are planted in their place
while the game is still open. The blunders are those of `tools/blunders`.
"""

import argparse
import importlib
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bots.analysis import Analyst
from game.bots.selfplay import on_all_cores
from game.core.content import stock_content
from game.core.match import Match
from game.core.replay import Replay
from game.core.steps import Step
from game.titles.catalogue import TITLES
from tools.arena import MEASURING_SEED, Bout, play, rate

OPEN = (0.15, 0.85)  # the chance of winning between which a blunder can still cost something
MOST_OWN = 30  # of a game's moves that are judged
MOST_PLANTED = 8


class Verdicts(NamedTuple):
    """Whether a mistake was found in each."""

    own: list[bool]
    planted: list[bool]


def judge(name: str, share: float, seed: int) -> Verdicts:
    title = TITLES[name]
    players = (title.levels[-1],) * 2
    replay = play(Bout(name, stock_content(title), players, {}, seed, share, other_share=share)).replay
    rules = title.rules(replay.setup)
    analyst = Analyst(replay)
    steps = [
        step for step in replay.steps if list(rules.moves(replay.state_after(step.number - 1))) != [step.move]
    ]
    Random(seed).shuffle(steps)
    verdicts = Verdicts([analyst.mistake(step) is not None for step in steps[:MOST_OWN]], [])
    for step in steps:
        is_open = OPEN[0] < analyst.chance(step.number - 1, step.seat) < OPEN[1]
        if is_open and len(verdicts.planted) < MOST_PLANTED and (planted := _with_blunder(replay, step)):
            verdicts.planted.append(Analyst(planted).mistake(planted.steps[-1]) is not None)
    return verdicts


def _with_blunder(replay: Replay[Any], step: Step[Any]) -> Replay[Any] | None:
    blunders = importlib.import_module(f"tools.blunders.{replay.title.id.replace('-', '_')}")
    match = Match(replay.copy(), tracks=False)
    match.rewind(step.number - 1)
    move = blunders.blunder(match.setup, match.observe(step.seat), step.seat, step.move)
    if move is None:
        return None
    match.play(move, step.number)
    return match.replay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", choices=TITLES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    parser.add_argument(
        "--share", type=float, default=1.0, help="of the players' budget; the analysis has its own"
    )
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    games = list(on_all_cores(partial(judge, arguments.title, arguments.share), seeds))
    for kind in Verdicts._fields:
        found = [is_found for game in games for is_found in getattr(game, kind)]
        print(
            f"{kind}: a mistake in {rate(sum(found), len(found)) if found else 'none'} of {len(found)} moves"
        )


if __name__ == "__main__":
    main()
