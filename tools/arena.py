"""Bot games for win rates: `python tools/run.py arena micro-mutants normal,easy hard,normal --set mode=expert`.

A player is a bot level, a script or a title's automa. `hard:normal` thinks as hard does, with the hand of normal,
and `hard/raider` is one of the title's characters. The players move round the seats from game to game,
and the sides are dealt by lot.
Times are processor time, so that a busy machine does not change them much.
"""

import argparse
import math
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, cast

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
from msgspec import Struct

from game.bots.selfplay import on_all_cores
from game.bots.thinking import Question, decide, question_for
from game.core.content import load_content
from game.core.errors import FlickboxError
from game.core.home import find_home
from game.core.match import Match, begin
from game.core.replay import Replay
from game.core.setups import make_setup
from game.core.steps import Move, Result
from game.core.title import Budget, Level
from game.titles.catalogue import find_title
from tools.scripted import SCRIPTS
from tools.tallies import TALLIES, Tally, coverage

MEASURING_SEED = 1_000_000  # tune on seeds below this
HEADLINES = ("wins", "outscores", "meets", "ended by")  # the groups of a tally that are always shown


class Bout(Struct, frozen=True):
    title: str
    content: Any
    players: tuple[str, ...]
    options: dict[str, str]
    seed: int
    share: float = 1.0  # of the simulations that the first player's level allows
    weights: Mapping[str, float] | None = None  # for that player, in place of the master's own
    other_share: float = 1.0


class Report(Struct, frozen=True):
    rounds: int
    tally: Tally
    scores: tuple[int, ...]  # in the order of the players
    thinking: dict[str, list[float]]  # seconds for each decision, by player
    turns: dict[str, list[float]]  # and for each run of decisions by one seat


class Played(NamedTuple):
    replay: Replay[Any]
    result: Result
    order: list[int]  # the player in each seat
    thinking: dict[str, list[float]]
    turns: dict[str, list[float]]


def answer(bout: Bout, player: int, question: Question) -> Move:
    name = bout.players[player]
    hand = cast(Level | None, name.partition(":")[2] or None)
    budget = (
        Budget(bout.other_share, hand=hand) if player else Budget(bout.share, hand=hand, weights=bout.weights)
    )
    return SCRIPTS[name](question) if name in SCRIPTS else decide(question, budget)


def _begins_turn(match: Match[Any], seat: int) -> bool:
    return not match.replay.steps or match.replay.steps[-1].seat != seat


def play(bout: Bout) -> Played:
    title, count = find_title(bout.title), len(bout.players)
    order = [(seat + bout.seed) % count for seat in range(count)]
    names = [bout.players[player] for player in order]
    sides = Random(bout.seed).sample(title.sides.values, title.side_count(count))
    kinds = ["normal" if name in SCRIPTS else name.partition(":")[0] for name in names]
    setup = make_setup(title, kinds, {title.sides.key: ",".join(sides)} | bout.options, bout.content)
    match = Match(begin(title, setup, bout.seed), tracks=False)
    thinking: dict[str, list[float]] = defaultdict(list)
    turns: dict[str, list[float]] = defaultdict(list)

    while (result := match.replay.result) is None:
        question, start = question_for(match), time.process_time()
        name, is_new_turn = names[question.seat], _begins_turn(match, question.seat)
        move = answer(bout, order[question.seat], question)
        decided = time.process_time()
        match.play(move, question.step)
        # An automa's choices are made by the rules, as its move is played.
        thinking[name].append(
            (time.process_time() if setup.seats[question.seat].is_automa else decided) - start
        )
        if is_new_turn:
            turns[name].append(0.0)
        turns[name][-1] += thinking[name][-1]
    return Played(match.replay, result, order, dict(thinking), dict(turns))


def fight(bout: Bout) -> Report:
    replay, result, order, thinking, turns = play(bout)
    title = replay.title
    tally: Tally = {
        ("wins", f"{name} ({player + 1})"): order.index(player) in result.winners
        for player, name in enumerate(bout.players)
    }
    scores = tuple(replay.steps[-1].scores[order.index(player)] for player in range(len(order)))
    if title.automa in bout.players:  # against which points alone do not win
        tally |= {
            ("outscores", f"{title.automa}: {name}"): score > scores[bout.players.index(title.automa)]
            for name, score in zip(bout.players, scores, strict=True)
            if name != title.automa
        }
    tally |= {("ended by", ending): ending == result.reason for ending in title.model.endings}
    tally |= {
        ("wins as", seat.side): index in result.winners for index, seat in enumerate(replay.setup.seats)
    }
    return Report(title.model.round(replay.state), tally | TALLIES[title.id](replay), scores, thinking, turns)


def rate(wins: int, games: int) -> str:
    """A share with its 95% Wilson interval."""
    z, share = 1.96, wins / games
    centre = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2)) / (1 + z * z / games)
    return f"{share:.1%} ({max(0.0, centre - half):.1%} to {centre + half:.1%})"


def report(players: tuple[str, ...], reports: list[Report], *, balance: bool) -> None:
    rounds = statistics.median(one.rounds for one in reports)
    print(f"{' against '.join(players)}: {len(reports)} games, median {rounds:g} rounds")
    trials = [
        (key, happened)
        for one in reports
        for key, outcome in one.tally.items()
        for happened in (outcome if isinstance(outcome, list) else [outcome])
    ]
    sums: defaultdict[tuple[str, str], float] = defaultdict(float)
    for key, number in trials:
        if isinstance(number, float):
            sums[key] += number
    chances = Counter(key for key, _ in trials)
    times = Counter(key for key, happened in trials if happened)
    for group in dict.fromkeys(group for group, _ in chances) if balance else HEADLINES:
        for key in sorted(key for key in chances if key[0] == group and (times[key] or group != "ended by")):
            figure = f"{sums[key] / chances[key]:.2f}" if key in sums else rate(times[key], chances[key])
            print(f"  {' '.join(key):44} {figure}")
    for line in coverage(one.tally for one in reports):
        print(f"  {line}")
    for player, name in enumerate(players):
        mean = statistics.mean(one.scores[player] for one in reports)
        print(f"  {f'{name} ({player + 1}) scores on average':44} {mean:.1f}")
    for name in dict.fromkeys(players):
        seconds = [second for one in reports for second in one.thinking.get(name, [0.0])]
        turns = [second for one in reports for second in one.turns.get(name, [0.0])]
        print(f"  {name + ' decides within, at p95':44} {np.percentile(seconds, 95):.3f} s")
        print(f"  {name + ' takes for a turn, at p95':44} {np.percentile(turns, 95):.3f} s")
        print(f"  {name + ' takes for a turn at most':44} {max(turns):.3f} s", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title", nargs="?", default="micro-mutants")
    parser.add_argument(
        "pairings",
        nargs="*",
        default=[f"normal,{other}" for other in ("random", "easy", "rusher", "camper", "normal")],
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    parser.add_argument("--share", type=float, default=1.0, help="of each level's budget")
    parser.add_argument("--first-share", type=float, help="the same for the first player alone")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--balance", action="store_true", help="also by side and seat, and what gets used")
    arguments = parser.parse_args()
    options = {key: value for key, _, value in (wish.partition("=") for wish in arguments.set)}
    try:
        if arguments.games < 1:
            raise FlickboxError("--games must be at least 1")
        first_share = arguments.share if arguments.first_share is None else arguments.first_share
        if not (0 < arguments.share < math.inf and 0 < first_share < math.inf):
            raise FlickboxError("a share must be a number above 0")
        content, problem = load_content(find_title(arguments.title), find_home())
        if problem:
            raise FlickboxError(problem)
        for players in (tuple(pairing.split(",")) for pairing in arguments.pairings):
            bouts = [
                Bout(
                    arguments.title,
                    content,
                    players,
                    options,
                    arguments.seed + game,
                    first_share,
                    None,
                    arguments.share,
                )
                for game in range(arguments.games)
            ]
            report(players, list(on_all_cores(fight, bouts)), balance=arguments.balance)
    except FlickboxError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
