"""One decision of a computer player, from what its seat may know."""

from functools import partial
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots.puzzling import solving_move, spoiling_move
from game.bots.solver import Solver
from game.core.match import Due, Match
from game.core.standing import Standing, standing_after
from game.core.steps import Move
from game.core.title import AnyTitle, Budget, Level, Ranked, Setup
from game.core.words import Message

STAND_IN: Level = "normal"  # for a person who has resigned
SOLVERS = ("hard", "master")  # in a puzzle they search for the solution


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
    standing: Standing | None = None  # in a puzzle


def question_for(match: Match[Any], level: Level | None = None, due: Due[Any] | None = None) -> Question:
    """For the seat that is to move, or another that is due. It is asked at its own level unless another is given."""
    due = due or next(iter(match.due()), None)
    if due is None:
        raise ValueError("the match is over")
    seat = match.setup.seats[due.seat]
    if seat.is_automa:
        level = "random"  # of the one move that it has
    elif level is None and match.has_person(due.seat):
        raise ValueError("a person is to move")
    level = level or seat.level or STAND_IN
    observation = match.title.model.observe(due.state, due.seat)
    seed = match.bot_seed(due.step)
    standing = _standing_in_puzzle(match)
    return Question(match.title, match.setup, observation, due.seat, level, seed, due.step, standing=standing)


def _standing_in_puzzle(match: Match[Any]) -> Standing | None:
    scenario = match.setup.scenario
    if not (match.title.tactics and scenario and scenario.is_challenge):
        return None
    return standing_after(match.title, match.setup, match.replay.first, match.replay.steps, match.to_move)


def decide(question: Question, budget: Budget) -> Move:
    return think(question, budget).move


def think(question: Question, budget: Budget) -> Ranked:
    """The best move, with its reason. Unless it is a hint, the move is as the bot's own hand carries it out."""
    dice, title, seen = Random(question.seed), question.title, question.observation
    if question.level == "random":
        rules = title.rules(question.setup)
        return Ranked(rules.sample_move(rules.sample(seen, dice), dice), 0.0, Message("at-random"))
    bot = title.bot(question.setup)
    if question.standing is not None and question.level in SOLVERS:
        choose = solving_move if question.seat == 0 else spoiling_move
        ranking = partial(bot.rank, seen, question.seat, "normal", dice, budget)
        return choose(Solver(title, question.setup, budget), seen, question.standing, ranking)
    if question.is_hint:  # a person's hand is no steadier than a normal bot's
        return bot.rank(seen, question.seat, question.level, dice, replace(budget, hand="normal"))[0]
    best = bot.rank(seen, question.seat, question.level, dice, budget)[0]
    return replace(best, move=bot.perform(seen, best.move, budget.hand or question.level, dice))


def hint_for(match: Match[Any], due: Due[Any] | None = None) -> Question:
    return replace(question_for(match, match.title.levels[-1], due), is_hint=True)
