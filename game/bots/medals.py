"""Bot tries at a challenge of skill, with one mind and three hands, and the medals that follow from them."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.job import Report
from game.bots.selfplay import play_out
from game.bots.thinking import Question, decide
from game.core.challenge import HIGHEST_LIMIT, Challenge
from game.core.errors import FlickboxError
from game.core.match import Match
from game.core.referee import spent_on
from game.core.steps import Move
from game.core.title import Budget, Level
from game.core.words import tr

Spent = int | None  # of the limit, in a try that met the goal

NOVICE: Level = "easy"
FAIR: Level = "normal"
EXPERT: Level = "hard"
TRIES = 10  # for each hand
PATIENCE = 24  # flicks, at least, before a bot gives up
PATIENCE_IN_ROUNDS = 10


class Medals(NamedTuple):
    """The most of the limit that each allows."""

    gold: int
    silver: int
    bronze: int


def bot_try(challenge: Challenge, hand: Level, seed: int) -> Spent:
    """By the hard bot with that level's hand, or by random play."""
    match = Match(challenge.begin(seed, "random" if hand == "random" else "hard"), tracks=False)
    result = play_out(match, partial(_move, hand))
    return spent_on(result) if result.winners == (0,) else None


def _move(hand: Level, question: Question) -> Move:
    return decide(question, Budget(hand=hand if question.seat == 0 else None))


def with_limit(challenge: Challenge, limit: int) -> Challenge:
    scenario = challenge.setup.scenario
    setup = replace(challenge.setup, scenario=scenario and replace(scenario, limit=limit))
    return with_changes(challenge, setup=setup)


def suggest_medals(challenge: Challenge, report: Report) -> Medals:
    """The challenge's own limit and medals are ignored. It is for a `Job`."""
    file = challenge.file
    patience = PATIENCE_IN_ROUNDS if file.unit == "rounds" else max(PATIENCE, 4 * file.goal)
    patient = with_limit(challenge, min(patience, HIGHEST_LIMIT))
    tries: dict[Level, list[Spent]] = {EXPERT: [], FAIR: [], NOVICE: []}
    for hand, spent in tries.items():
        for seed in range(TRIES):
            report(sum(map(len, tries.values())) / (TRIES * len(tries)))
            spent.append(bot_try(patient, hand, seed))
        if not any(tries[EXPERT]):
            raise FlickboxError(tr("The bot found no way to solve it in {tries} tries.", tries=TRIES))
    gold = _enough_for(tries[EXPERT], 0.4)
    silver = max(gold + 1, _enough_for(tries[FAIR], 0.5))
    bronze = max(silver + 1, _enough_for(tries[NOVICE], 0.5))
    return Medals(*(min(most, HIGHEST_LIMIT) for most in (gold, silver, bronze)))


def _enough_for(tries: Sequence[Spent], share: float) -> int:
    """The least limit within which that share of the tries was solved or, if fewer were, all of those."""
    solved = sorted(filter(None, tries))[: max(1, round(share * len(tries)))]
    return max(solved, default=0)
