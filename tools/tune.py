"""Tuning a master's weights by self-play, with CMA-ES: `python tools/run.py tune TITLE [--only A,B] [--share 0.1]`.

Each generation's candidates play the same seeds against the yardstick. A game counts by its result and, since that is
less noisy, by the chance of winning that the candidate had along the way, or by the conditions that it met against an
automa. The mean is written to `assets/bots` after every generation, so a run can be stopped at any time. Measure it
afterwards in the arena, on other seeds.
"""

import argparse
import statistics
import sys
from collections.abc import Mapping
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import cma

from game.bots.odds import Odds
from game.bots.selfplay import on_all_cores
from game.core.content import stock_content
from game.core.tuning import tuned
from game.titles.catalogue import TITLES
from tools.arena import MEASURING_SEED, Bout, play
from tools.tallies import TALLIES
from tools.weight_files import write_weights

LEAST_SIZE = 0.1  # a weight that is smaller is varied as if it were this large
SOLO_WIN = 0.2  # the share that the result has in the merit of a game against an automa
LOOKS = 8  # at the chance of winning, in the second half of a game


def merit(bout: Bout) -> float:
    """Of the first player, from 0 to 1."""
    played = play(bout)
    replay = played.replay
    seat = played.order.index(0)
    odds = Odds(replay.title, replay.setup)
    if met := [is_met for (group, _), is_met in TALLIES[bout.title](replay).items() if group == "meets"]:
        return (1 - SOLO_WIN) * met.count(True) / len(met) + SOLO_WIN * odds.outcome(played.result, seat)
    steps = len(replay.steps)
    states = [replay.state_after(steps * look // (2 * LOOKS)) for look in range(LOOKS, 2 * LOOKS)]
    along = statistics.mean(odds.chance(replay.title.model.observe(state, seat), seat) for state in states)
    return (along + odds.outcome(played.result, seat)) / 2


def tune(arguments: argparse.Namespace, start: Mapping[str, float]) -> None:
    names = arguments.only.split(",") if arguments.only else list(start)
    content = stock_content(TITLES[arguments.title])
    options = {key: value for key, _, value in (wish.partition("=") for wish in arguments.set)}
    players = "master", arguments.against

    def weights_at(point: list[float]) -> dict[str, float]:
        moved = zip(names, point, strict=True)
        return {
            **start,
            **{name: start[name] + step * max(abs(start[name]), LEAST_SIZE) for name, step in moved},
        }

    settings = {"popsize": arguments.candidates, "seed": arguments.seed + 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(names), arguments.spread, settings)
    for generation in range(arguments.generations):
        points = search.ask()
        first = arguments.seed + generation * arguments.games
        bouts = [
            Bout(arguments.title, content, players, options, seed, arguments.share, weights_at(list(point)))
            for point in points
            for seed in range(first, first + arguments.games)
        ]
        merits = list(on_all_cores(merit, bouts))
        means = [
            statistics.mean(merits[at : at + arguments.games])
            for at in range(0, len(merits), arguments.games)
        ]
        search.tell(points, [-mean for mean in means])
        write_weights(arguments.title, arguments.file, weights_at(list(search.mean)))
        print(
            f"generation {generation + 1}: mean {statistics.mean(means):.3f}, best {max(means):.3f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", choices=[key for key, title in TITLES.items() if "master" in title.levels])
    parser.add_argument("--file", default="master", help="which of the title's files, if it has several")
    parser.add_argument("--only", metavar="A,B", help="the weights to vary; default: all")
    parser.add_argument("--against", default="hard", help="a player of the arena")
    parser.add_argument("--share", type=float, default=0.1, help="of the master's budget")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--candidates", type=int, default=10)
    parser.add_argument("--games", type=int, default=10, help="for each candidate")
    parser.add_argument("--spread", type=float, default=0.3, help="at first, as a share of each weight")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    start = tuned(arguments.title, arguments.file)
    if unknown := set(filter(None, (arguments.only or "").split(","))) - start.keys():
        parser.error(f"there is no weight {unknown.pop()!r}; there are {', '.join(start)}")
    if not 0 <= arguments.seed <= MEASURING_SEED - arguments.generations * arguments.games:
        parser.error(f"the seeds must stay below {MEASURING_SEED}, from which on bots are measured")
    tune(arguments, start)


if __name__ == "__main__":
    main()
