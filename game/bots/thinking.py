"""One decision of a computer player, from what its seat may know."""

from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import Match
from game.core.steps import Move
from game.core.title import AnyTitle, Budget, Level, Ranked, Setup
from game.core.words import Message


class Question(Struct, frozen=True):
    """All that a bot is told."""

    title: AnyTitle
    setup: Setup
    observation: Any
    seat: int
    level: Level
    seed: int
    step: int
    is_hint: bool = False


def question_for(match: Match[Any], level: Level | None = None) -> Question:
    """The question for the seat that is to move, at its own level unless another is given."""
    seat = match.to_move
    if seat is None:
        raise ValueError("the match is over")
    kind = level or match.setup.seats[seat].kind
    if kind == "human":
        raise ValueError("a person is to move")
    if kind == "lacerda" or match.setup.seats[seat].is_automa:
        kind = "random"  # of the one move that it has
    return Question(
        match.title, match.setup, match.observe(seat), seat, kind, match.bot_seed(), match.next_step
    )


def decide(question: Question, budget: Budget) -> Move:
    return think(question, budget).move


def think(question: Question, budget: Budget) -> Ranked:
    """The best move, with its reason. Unless it is a hint, the move is as the bot's own hand carries it out."""
    dice, title, seen = Random(question.seed), question.title, question.observation
    if question.level == "random":
        rules = title.rules(question.setup)
        return Ranked(rules.sample_move(rules.sample(seen, dice), dice), 0.0, Message("at-random"))
    bot = title.bot(question.setup)
    if question.is_hint:  # a person's hand is no steadier than a normal bot's
        return bot.rank(seen, question.seat, question.level, dice, replace(budget, hand="normal"))[0]
    best = bot.rank(seen, question.seat, question.level, dice, budget)[0]
    return replace(best, move=bot.perform(seen, best.move, budget.hand or question.level, dice))


def hint_for(match: Match[Any]) -> Question:
    return replace(question_for(match, match.title.levels[-1]), is_hint=True)
