"""The Bot of the companion. It cannot see the real table, so it has no opinion."""

from random import Random

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.on_mars.content import Content
from game.titles.on_mars.rules.companion.game import Companion
from game.titles.on_mars.state import State


class Onlooker:
    def __init__(self, setup: Setup[Content]) -> None:
        self._rules = Companion(setup)

    def value(self, observation: State, seat: int) -> float:
        return 0.0

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        return [Ranked(self._rules.sample_move(observation, dice), 0.0, Message("at-random"))]

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move
