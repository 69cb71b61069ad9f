"""One decision of a computer player, from what its seat may know."""

from random import Random
from typing import Any

from msgspec import Struct

from game.core.match import Match
from game.core.steps import Move
from game.core.title import AnyTitle, Budget, Level, Setup


class Question(Struct, frozen=True):
    """All that a bot is told."""

    title: AnyTitle
    setup: Setup
    observation: Any
    seat: int
    level: Level
    seed: int
    step: int


def question_for(match: Match[Any], level: Level | None = None) -> Question:
    """The question for the seat that is to move, at its own level unless another is given."""
    seat = match.to_move
    if seat is None:
        raise ValueError("the match is over")
    kind = level or match.setup.seats[seat].kind
    if kind == "human":
        raise ValueError("a person is to move")
    return Question(
        match.title, match.setup, match.observe(seat), seat, kind, match.bot_seed(), match.next_step
    )


def decide(question: Question, budget: Budget) -> Move:
    dice, title = Random(question.seed), question.title
    if question.level == "random":
        rules = title.rules(question.setup)
        return rules.sample_move(rules.sample(question.observation, dice), dice)
    bot = title.bot(question.setup)
    best = bot.rank(question.observation, question.seat, question.level, dice, budget)[0]
    return bot.perform(best.move, question.level, dice)
