"""The balance report of Ashussk, from bot games: `python tools/run.py balance [--games 200]`."""

import argparse
import statistics
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from msgspec.structs import replace

from game.bots.selfplay import on_all_cores, play_out
from game.bots.thinking import Question
from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.replay import Replay
from game.core.setups import make_setup
from game.core.steps import Move
from game.core.title import Budget
from game.titles.ashussk import events as ev
from game.titles.ashussk.bot.levels import SKILLS
from game.titles.ashussk.bot.player import Player
from game.titles.ashussk.content import KINDS, Content
from game.titles.ashussk.moves import Train
from game.titles.ashussk.state import State
from game.titles.ashussk.title import TITLE
from tools.arena import MEASURING_SEED, rate
from tools.tallies import fields_taken

NORMAL = SKILLS["normal"]
PLANS = {
    "normal": NORMAL,
    # It builds only with what the attack leaves over, and keeps next to nobody at home.
    "rush": replace(
        NORMAL, income=1.0, raiding=0.0, advance=2.0, victory=400.0, caution=0.05, kinds=("knife",)
    ),
    # It never sets out for a fortress, and trains defenders only when its own is in danger.
    "economy": replace(NORMAL, advance=0.0, victory=1.0, caution=NORMAL.victory * NORMAL.caution),
}
AS_WRITTEN = {"house": "off"}
FAIR = {"fair-start": "on"}


class Bout(NamedTuple):
    plans: tuple[str, ...]
    options: dict[str, str]
    seed: int


class Report(NamedTuple):
    rounds: int
    ending: str
    winners: list[int]  # indexes into the plans
    turns: list[int]  # the winners' places in the turn order
    has_first_builder_won: bool
    spent: Counter[str]  # by kind of unit
    earned: Counter[str]
    recruits: Counter[str]
    fields_taken: int  # outer ones, from another seat


def fight(bout: Bout) -> Report:
    count = len(bout.plans)
    order = [(seat + bout.seed) % count for seat in range(count)]
    setup = make_setup(TITLE, ["normal"] * count, bout.options, stock_content(TITLE))
    match, bots = (
        Match(begin(TITLE, setup, bout.seed)),
        [Player(setup, {"normal": PLANS[bout.plans[one]]}) for one in order],
    )

    def answer(question: Question) -> Move:
        return (
            bots[question.seat]
            .rank(question.observation, question.seat, "normal", Random(question.seed), Budget())[0]
            .move
        )

    result, replay = play_out(match, answer), match.replay
    builders = [step.seat for step in replay.steps for event in step.events if isinstance(event, ev.Built)]
    return Report(
        replay.state.round,
        result.reason,
        [order[seat] for seat in result.winners],
        [(seat - replay.state.starter) % count for seat in result.winners],
        bool(builders) and builders[0] in result.winners,
        *_accounts(replay),
        Counter(step.move.kind for step in replay.steps if isinstance(step.move, Train)),
        fields_taken(replay),
    )


def _accounts(replay: Replay[State]) -> tuple[Counter[str], Counter[str]]:
    """A unit earns its share, by the dice of a fight, of the price of the enemies who fall in it.

    The attackers also earn what was built on a field that their fight wins. Hundredths of a point are counted.
    """
    content: Content = replay.setup.content
    spent: Counter[str] = Counter()
    earned: Counter[str] = Counter()
    for step in replay.steps:
        before, fought = replay.state_after(step.number - 1), None
        for event in step.events:
            worth = 0
            blows: tuple[ev.Blow, ...] = ()
            match event:
                case ev.Trained(unit) | ev.Promoted(unit):
                    spent[unit.kind] += 100 * content.rank(unit.kind, unit.level).price
                case ev.Fought():
                    fought = event
                case ev.Felled(unit) if fought:
                    worth = content.price(unit.kind, unit.level)
                    blows = fought.defence if unit.seat == step.seat else fought.attack
                case ev.Seized(level=level) if fought:
                    worth, blows = sum(rank.price for rank in content.field.levels[:level]), fought.attack
            for blow in blows:
                if fighter := before.unit(blow.unit):
                    earned[fighter.kind] += (
                        100 * worth * blow.value // max(1, sum(one.value for one in blows))
                    )
    return spent, earned


def _summarise(bout: Bout, reports: list[Report]) -> None:
    games, rounds = len(reports), sorted(report.rounds for report in reports)
    print(f"{' against '.join(bout.plans)}, {bout.options}: {games} games")
    short, long = rounds[games // 10], rounds[games * 9 // 10]
    print(f"  rounds: median {statistics.median(rounds):g}, eight in ten from {short} to {long}")
    for ending, times in Counter(report.ending for report in reports).most_common():
        print(f"  ended by {ending}: {rate(times, games)}")
    if len(set(bout.plans)) > 1:
        print(
            f"  {bout.plans[0]} wins: {rate(sum(0 in report.winners for report in reports), games)}",
            flush=True,
        )
        return
    for turn in range(len(bout.plans)):
        print(f"  wins in turn {turn + 1}: {rate(sum(turn in report.turns for report in reports), games)}")
    print(
        f"  the first to build wins: {rate(sum(report.has_first_builder_won for report in reports), games)}"
    )
    print(f"  outer fields change hands: {statistics.mean(report.fields_taken for report in reports):.1f}")
    recruits = sum((report.recruits for report in reports), Counter[str]())
    for kind in KINDS:
        spent, earned = (
            sum(report.spent[kind] for report in reports),
            sum(report.earned[kind] for report in reports),
        )
        print(
            f"  {kind}: {recruits[kind] / max(1, recruits.total()):.0%} of the recruits, "
            f"{spent / 100 / games:.0f} points spent a game, earning {earned / max(1, spent):.2f} each",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=200, help="for two seats; half as many with three or four"
    )
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    pairings = [
        (plans, options) for plans in (("normal",) * 2, ("rush", "economy")) for options in (AS_WRITTEN, FAIR)
    ]
    for plans, options in [*pairings, (("normal",) * 3, FAIR), (("normal",) * 4, FAIR)]:
        games = arguments.games // (1 if len(plans) == 2 else 2)
        bouts = [Bout(plans, options, arguments.seed + game) for game in range(games)]
        _summarise(bouts[0], list(on_all_cores(fight, bouts)))


if __name__ == "__main__":
    main()
