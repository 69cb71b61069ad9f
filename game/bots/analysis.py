"""What a title's bot makes of a match afterwards: the chance of winning, the biggest mistakes, and luck.

All are estimates. A move is judged by what its seat could know, and not by how it turned out.
"""

import math
import statistics
from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots.odds import Odds
from game.bots.trials import Trials
from game.core.chance import derive, generator
from game.core.history import History
from game.core.match import take_step
from game.core.outcomes import Simulated
from game.core.steps import Resign, Step
from game.core.title import Budget, Contrasts, Ranked

SHOTS = 60  # times that an aimed move is repeated
TURNS = 12  # times that the rest of a turn is played
FIRST_LOOK = 4  # a quarter of either is made before the rest is thought worth it
REVIEW = Budget(share=0.2, hand="normal")
NOTICEABLE = 0.02  # the loss in the chance of winning from which a move is a mistake
SURE = 2.0  # standard errors by which the loss must be above nothing
CLOSE_CALL = 0.02  # of a clear lead: by the bot's own ranking, two moves that are as good as each other
MOST_MISTAKES = 4


class Mistake(Struct, frozen=True):
    step: int
    seat: int
    chance: float  # of winning, after the move that was made
    better_chance: float
    better: Ranked
    line: tuple[Step[Any], ...]  # a typical way in which the better move goes

    @property
    def loss(self) -> float:
        return self.better_chance - self.chance


class Attempt(Struct, frozen=True):
    seat: int
    chance: float
    has_hit: bool


class Analysis(Struct, frozen=True):
    seat: int  # whom the chances are for
    chances: list[float]  # of winning, after each step from 0
    mistakes: list[Mistake]  # the biggest first
    attempts: dict[int, Attempt]  # by step


def analyse(history: History[Any], report: Callable[[float], None]) -> Analysis:
    """Mistakes are looked for in the moves of the people here or, if there are none, in everybody's."""
    seats = history.setup.seats
    analyst = Analyst(history)
    judged = [seat for seat, one in enumerate(seats) if one.is_here]
    judged = judged or [seat for seat, one in enumerate(seats) if not one.is_automa]
    chances = [analyst.chance(0, judged[0])]
    mistakes = []
    attempts = {}
    for step in history.steps:
        report(step.number / len(history.steps))
        chances.append(analyst.chance(step.number, judged[0]))
        if isinstance(step.move, Resign):
            continue
        if attempt := analyst.attempt(step):
            attempts[step.number] = attempt
        if step.seat in judged and not step.by_stand_in and (mistake := analyst.mistake(step)):
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return Analysis(judged[0], chances, mistakes[:MOST_MISTAKES], attempts)


class Analyst:
    def __init__(self, history: History[Any]) -> None:
        self._history = history
        self._title = history.title
        self._rules = history.title.rules(history.setup)
        self._bot = history.title.bot(history.setup)
        self._odds = Odds(history.title, history.setup)

    def chance(self, steps: int, seat: int) -> float:
        if steps and (result := self._history.steps[steps - 1].result):
            return self._odds.outcome(result, seat)
        return self._odds.chance(self._title.model.observe(self._history.state_after(steps), seat), seat)

    def attempt(self, step: Step[Any]) -> Attempt | None:
        """The very same shot, over and over, with nothing but the scatter to tell them apart."""
        judge = self._title.attempt
        setup = self._history.setup
        before = self._history.state_after(step.number - 1)
        has_hit = judge(setup, before, step) if judge else None
        if judge is None or has_hit is None or self._rules.refusal(before, step.move):
            return None
        hits = 0
        for trial in range(SHOTS):
            seed = derive(trial, step.number, "analysis")
            physics = Simulated(generator(seed, 1, "physics"), tracks=False)
            hits += bool(judge(setup, before, take_step(self._rules, before, step.move, seed, 1, physics)))
        return Attempt(step.seat, hits / SHOTS, has_hit)

    def mistake(self, step: Step[Any]) -> Mistake | None:
        before = self._history.state_after(step.number - 1)
        seen = self._title.model.observe(before, step.seat)
        if list(self._rules.moves(before)) == [step.move] or self._rules.refusal(before, step.move):
            return None
        ranked = self._bot.rank(seen, step.seat, self._title.levels[-1], Random(step.number), REVIEW)
        played = next((one for one in ranked if one.move == step.move), None)
        is_rated = played is not None and played.chance is not None
        best = max(ranked, key=lambda one: one.chance or 0.0) if is_rated else ranked[0]
        if best.move == step.move:
            return None
        trials = Trials(self._title, self._history.setup, self._odds, seen, step.seat, step.number)
        found = _as_rated(best, played) if played and is_rated else self._by_trial(trials, best, step, played)
        if found is None:
            return None
        chance, better_chance, trial = found
        if isinstance(self._bot, Contrasts):
            best = replace(best, reason=self._bot.contrast(seen, step.seat, step.move, best))
        line = trials.line(best.move, trial, is_advice=True, tracks=True)
        return Mistake(step.number, step.seat, chance, better_chance, best, tuple(line))

    def _by_trial(
        self, trials: Trials, best: Ranked, step: Step[Any], played: Ranked | None
    ) -> tuple[float, float, int] | None:
        """The chance that each move leaves, and a trial to show."""
        if played and best.value - played.value < CLOSE_CALL * self._title.clear_lead:
            return None
        count = SHOTS if self._title.attempt else TURNS
        glance = trials.compare(best.move, step.move, count // FIRST_LOOK)
        if glance.gain + glance.error < NOTICEABLE:
            return None
        is_certain = glance.error == 0 and not self._title.attempt
        found = glance if is_certain else trials.compare(best.move, step.move, count)
        if not _is_loss(found.gain, found.error):
            return None
        return statistics.mean(found.played), statistics.mean(found.better), found.typical


def _as_rated(best: Ranked, played: Ranked) -> tuple[float, float, int] | None:
    """Where the bot has played both moves out itself."""
    chance = played.chance or 0.0
    better_chance = best.chance or 0.0
    is_loss = _is_loss(better_chance - chance, math.hypot(best.error, played.error))
    return (chance, better_chance, 0) if is_loss else None


def _is_loss(loss: float, error: float) -> bool:
    """A difference within the estimate's noise is no mistake."""
    return loss >= NOTICEABLE and loss > SURE * error
