"""Prove the Micro Mutants campaign with bot tries: `python tools/run.py campaign [--tries 30] [ID]...`.

The hard bot tries each challenge with three hands, and random play tries it too. The exit status is 1 if a
challenge, or the order of the chapters, is not as it should be.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bots.medals import EXPERT, FAIR, NOVICE, bot_try
from game.bots.selfplay import on_all_cores
from game.core.challenge import MEDALS
from game.core.collection import chapters_of, stock_challenge, stock_ids
from game.core.title import Level
from game.titles.catalogue import TITLES
from tools.arena import MEASURING_SEED

TITLE = "micro-mutants"
HANDS: tuple[Level, ...] = (EXPERT, FAIR, NOVICE, "random")

HARD_SOLVES = 1 / 3
RANDOM_SOLVES = 0.1  # after the first chapter
NOVICE_SOLVES = 0.9  # in the first chapter, within three tries
EXPERT_GOLD = 0.2  # at least
LESSER_GOLD = 0.4  # at most, and less than the expert's share
# A chapter has eight times the tries of one challenge, so it can be held to closer bounds.
FAIR_GOLD_IN_CHAPTER = 0.25  # at most, and at most half the expert's share
NOVICE_GOLD_IN_CHAPTER = 0.1


class Shares(NamedTuple):
    """Of one hand's tries, those that earned this medal or a better one."""

    bronze: float
    silver: float
    gold: float


class Proof(NamedTuple):
    challenge: str
    chapter: int  # from 1
    expert: Shares
    fair: Shares
    novice: Shares
    random: Shares


def prove(job: tuple[str, range]) -> Proof:
    name, seeds = job
    challenge = stock_challenge(TITLES, TITLE, name)
    chapter = next(number for number, one in enumerate(chapters_of(TITLE), 1) if name in one.challenges)
    shares = []
    for hand in HANDS:
        solved = list(filter(None, (bot_try(challenge, hand, seed) for seed in seeds)))
        earned = (sum(spent <= challenge.file.allows(medal) for spent in solved) for medal in MEDALS)
        shares.append(Shares(*(count / len(seeds) for count in earned)))
    return Proof(name, chapter, *shares)


def faults_of(proof: Proof) -> Iterator[str]:
    if proof.expert.bronze < HARD_SOLVES:
        yield "hard solves it too seldom"
    if proof.chapter > 1 and proof.random.bronze > RANDOM_SOLVES:
        yield "random play solves it too often"
    if proof.chapter == 1 and 1 - (1 - proof.novice.bronze) ** 3 < NOVICE_SOLVES:
        yield "a novice needs more than three tries"
    if proof.expert.gold < EXPERT_GOLD:
        yield "gold is beyond the expert"
    lesser_gold = max(proof.fair.gold, proof.novice.gold)
    if lesser_gold > LESSER_GOLD or lesser_gold >= proof.expert.gold:
        yield "gold does not need the expert"


def ease(proofs: Sequence[Proof], chapter: int) -> float:
    """The share of all three hands' tries in a chapter that are solved."""
    within = (proof for proof in proofs if proof.chapter == chapter)
    return statistics.mean(hand.bronze for one in within for hand in (one.expert, one.fair, one.novice))


def faults_of_chapters(proofs: Sequence[Proof]) -> Iterator[str]:
    chapters = sorted({proof.chapter for proof in proofs})
    for earlier, later in pairwise(chapters):
        if ease(proofs, later) >= ease(proofs, earlier):
            yield f"chapter {later} is no harder than chapter {earlier}"
    for chapter in chapters:
        expert, fair, novice, _ = _mean_of([proof for proof in proofs if proof.chapter == chapter])
        if fair.gold > min(FAIR_GOLD_IN_CHAPTER, expert.gold / 2) or novice.gold > NOVICE_GOLD_IN_CHAPTER:
            yield f"gold in chapter {chapter} does not need the expert"


def _line(name: str, hands: Sequence[Shares]) -> str:
    return f"{name:24}" + "".join("   " + "".join(f"{share:5.0%}" for share in hand) for hand in hands)


def _mean_of(proofs: Sequence[Proof]) -> list[Shares]:
    by_hand = zip(*(proof[2:] for proof in proofs), strict=True)
    return [Shares(*map(statistics.mean, zip(*shares, strict=True))) for shares in by_hand]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="default: all")
    parser.add_argument("--tries", type=int, default=30, help="for each hand")
    parser.add_argument("--seed", type=int, default=MEASURING_SEED)
    arguments = parser.parse_args()
    if arguments.tries < 1:
        parser.error("--tries must be at least 1")
    if unknown := set(arguments.ids) - set(stock_ids(TITLE)):
        parser.error(f"the campaign has no challenge {min(unknown)}")
    seeds = range(arguments.seed, arguments.seed + arguments.tries)
    jobs = [(name, seeds) for name in arguments.ids or stock_ids(TITLE)]

    print(f"{'bronze, silver, gold':24}" + "".join(f"{hand:>18}" for hand in Proof._fields[2:]))
    proofs = []
    faults = []
    for proof in on_all_cores(prove, jobs):
        proofs.append(proof)
        faults += [f"{proof.challenge}: {fault}" for fault in faults_of(proof)]
        print(_line(proof.challenge, proof[2:]), flush=True)
    if not arguments.ids:
        faults += faults_of_chapters(proofs)
        for chapter in sorted({proof.chapter for proof in proofs}):
            within = [proof for proof in proofs if proof.chapter == chapter]
            print(_line(f"chapter {chapter}: {ease(proofs, chapter):.0%} solved", _mean_of(within)))
    print(*faults or ["Every challenge holds."], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
