"""Trying a move out many times, from what its seat could know, to see what chance of winning it leaves."""

import math
import statistics
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from game.bots.odds import Odds
from game.core.chance import derive, generator
from game.core.match import take_step
from game.core.outcomes import Simulated
from game.core.steps import Move, Step
from game.core.title import AnyTitle, Budget, Setup

HASTE = Budget(share=0.2)
LONGEST_LINE = 16  # steps


class Comparison(NamedTuple):
    """The chances that two moves leave, trial by trial. Both meet the same luck."""

    better: list[float]
    played: list[float]

    @property
    def gains(self) -> list[float]:
        return [better - played for better, played in zip(self.better, self.played, strict=True)]

    @property
    def gain(self) -> float:
        return statistics.mean(self.gains)

    @property
    def error(self) -> float:
        """The standard error of the gain."""
        return statistics.stdev(self.gains) / math.sqrt(len(self.gains))

    @property
    def typical(self) -> int:
        """The trial in which the better move did neither well nor badly, among those in which it was better."""
        trials = [trial for trial, gain in enumerate(self.gains) if gain > 0] or range(len(self.gains))
        return sorted(trials, key=self.better.__getitem__)[len(trials) // 2]


class Trials:
    """For one decision."""

    def __init__(
        self, title: AnyTitle, setup: Setup, odds: Odds, observation: Any, seat: int, number: int
    ) -> None:
        self._title = title
        self._setup = setup
        self._rules = title.rules(setup)
        self._bot = title.bot(setup)
        self._odds = odds
        self._observation = observation
        self._seat = seat
        self._number = number
        self._comparison = Comparison([], [])

    def compare(self, better: Move, played: Move, trials: int) -> Comparison:
        """It adds to the trials that were made before, up to so many."""
        comparison = self._comparison
        for trial in range(len(comparison.better), trials):
            comparison.better.append(self._chance_after(self.line(better, trial, is_advice=True)))
            comparison.played.append(self._chance_after(self.line(played, trial)))
        return comparison

    def line(
        self, move: Move, trial: int, *, is_advice: bool = False, tracks: bool = False
    ) -> list[Step[Any]]:
        """The move and what follows it. Advice is carried out with a person's hand; what was played was played."""
        seed = derive(trial, self._number, "analysis")
        state = self._rules.sample(self._observation, Random(seed))
        if is_advice:
            move = self._bot.perform(self._observation, move, "normal", Random(seed))
        return list(self._steps(state, move, seed, tracks))

    def _steps(self, state: Any, move: Move, seed: int, tracks: bool) -> Iterator[Step[Any]]:
        """In a game of skill each move stands alone. In the others the bot finishes the turn, or the trick."""
        model = self._title.model
        trick = model.round(state) if self._title.also_due else None
        for number in range(self._number, self._number + LONGEST_LINE):
            physics = Simulated(generator(seed, number, "physics"), tracks=tracks)
            step = take_step(self._rules, state, move, seed, number, physics)
            yield step
            state = step.state
            seat = self._rules.to_move(state)
            goes_on = seat == self._seat if trick is None else model.round(state) == trick
            if seat is None or self._title.attempt or not goes_on:
                return
            move = self._bot.rank(model.observe(state, seat), seat, "normal", Random(seed), HASTE)[0].move

    def _chance_after(self, line: list[Step[Any]]) -> float:
        last = line[-1]
        if last.result:
            return self._odds.outcome(last.result, self._seat)
        return self._odds.chance(self._title.model.observe(last.state, self._seat), self._seat)
