"""Bot games for win rates: `python tools/arena.py micro-mutants normal,easy normal,rusher --games 200`.

The players move round the seats from game to game, and the sides are dealt by lot.
"""

import argparse
import math
import statistics
import sys
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from msgspec import Struct

from game.bots.selfplay import at_full_budget, on_all_cores, play_out
from game.core.content import stock_content
from game.core.errors import FlickboxError
from game.core.match import Match, begin
from game.core.setups import make_setup
from game.titles.catalogue import find_title
from tools.scripted import SCRIPTS

MEASURING_SEED = 1_000_000  # tune on seeds below this


class Bout(Struct, frozen=True):
    title: str
    players: tuple[str, ...]
    options: dict[str, str]
    seed: int


class Report(Struct, frozen=True):
    winners: list[int]  # indexes into the bout's players
    rounds: int
    ending: str


def fight(bout: Bout) -> Report:
    title, count = find_title(bout.title), len(bout.players)
    order = [(seat + bout.seed) % count for seat in range(count)]
    names = [bout.players[player] for player in order]
    sides = ",".join(Random(bout.seed).sample(title.sides.values, count))
    kinds = ["normal" if name in SCRIPTS else name for name in names]
    setup = make_setup(title, kinds, {title.sides.key: sides} | bout.options, stock_content(title))
    match = Match(begin(title, setup, bout.seed), tracks=False)
    result = play_out(match, lambda question: SCRIPTS.get(names[question.seat], at_full_budget)(question))
    return Report(
        [order[seat] for seat in result.winners], title.model.round(match.replay.state), result.reason
    )


def rate(wins: int, games: int) -> str:
    """A share with its 95% Wilson interval."""
    z, share = 1.96, wins / games
    centre = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2)) / (1 + z * z / games)
    return f"{share:.1%} ({max(0.0, centre - half):.1%} to {centre + half:.1%})"


def report(players: tuple[str, ...], reports: list[Report]) -> None:
    games = len(reports)
    print(f"{' against '.join(players)}, {games} games")
    for index, name in enumerate(players):
        print(f"  {name} wins {rate(sum(index in one.winners for one in reports), games)}")
    print(f"  median rounds {statistics.median(one.rounds for one in reports):g}")
    for ending, count in Counter(one.ending for one in reports).most_common():
        print(f"  ended by {ending} {rate(count, games)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", nargs="?", default="micro-mutants")
    parser.add_argument(
        "pairings", nargs="*", default=[f"normal,{other}" for other in ("random", "easy", *SCRIPTS, "normal")]
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    options = {key: value for key, _, value in (wish.partition("=") for wish in arguments.set)}
    try:
        for pairing in arguments.pairings:
            players = tuple(pairing.split(","))
            bouts = [
                Bout(arguments.title, players, options, arguments.seed + game)
                for game in range(arguments.games)
            ]
            report(players, list(on_all_cores(fight, bouts)))
    except FlickboxError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
