"""What a title's bot makes of a match afterwards: who was ahead, the biggest mistakes, and luck. All are estimates."""

import math
import statistics
from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct

from game.core.chance import derive, generator
from game.core.history import History
from game.core.match import take_step
from game.core.outcomes import Simulated
from game.core.steps import Move, Resign, Step
from game.core.title import Budget, Ranked

SHOTS = 60  # times that an aimed move is repeated
TURNS = 8  # times that the rest of a turn is played, where chance has a part in it
LONGEST_TURN = 12  # steps
HASTE = Budget(share=0.2)
NOTICEABLE = 0.04  # the loss, as a share of a clear lead, from which a move is a mistake
MOST_MISTAKES = 4


class Mistake(Struct, frozen=True):
    step: int
    seat: int
    loss: float  # as a share of a clear lead
    better: Ranked


class Attempt(Struct, frozen=True):
    seat: int
    chance: float
    has_hit: bool


class Analysis(Struct, frozen=True):
    seat: int  # whom the leads are for
    leads: list[float]  # after each step from 0, between -1 and 1
    mistakes: list[Mistake]  # the biggest first
    attempts: dict[int, Attempt]  # by step


def analyse(history: History[Any], report: Callable[[float], None]) -> Analysis:
    """Mistakes are looked for in the moves of the people here or, if there are none, in everybody's."""
    seats, analyst = history.setup.seats, Analyst(history)
    judged = [seat for seat, one in enumerate(seats) if one.is_here]
    judged = judged or [seat for seat, one in enumerate(seats) if not one.is_automa]
    leads, mistakes, attempts = [analyst.lead(0, judged[0])], [], {}
    for step in history.steps:
        report(step.number / len(history.steps))
        leads.append(analyst.lead(step.number, judged[0]))
        if isinstance(step.move, Resign):
            continue
        if attempt := analyst.attempt(step):
            attempts[step.number] = attempt
        if step.seat in judged and (mistake := analyst.mistake(step)):
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return Analysis(judged[0], leads, mistakes[:MOST_MISTAKES], attempts)


class Analyst:
    def __init__(self, history: History[Any]) -> None:
        self._history, self._title = history, history.title
        self._rules, self._bot = history.title.rules(history.setup), history.title.bot(history.setup)

    def lead(self, steps: int, seat: int) -> float:
        if steps and (result := self._history.steps[steps - 1].result):
            return (
                0.0 if result.is_even(len(self._history.setup.seats)) else 2.0 * (seat in result.winners) - 1
            )
        return self._worth(self._history.state_after(steps), seat)

    def attempt(self, step: Step[Any]) -> Attempt | None:
        """The very same shot, over and over, with nothing but the scatter to tell them apart."""
        judge, setup, before = (
            self._title.attempt,
            self._history.setup,
            self._history.state_after(step.number - 1),
        )
        has_hit = judge(setup, before, step) if judge else None
        if judge is None or has_hit is None or self._rules.refusal(before, step.move):
            return None
        repeats = (
            self._try(before, step.move, derive(trial, step.number, "analysis")) for trial in range(SHOTS)
        )
        return Attempt(step.seat, sum(bool(judge(setup, before, one)) for one in repeats) / SHOTS, has_hit)

    def mistake(self, step: Step[Any]) -> Mistake | None:
        """It is judged by what the seat could know, and not by how it turned out."""
        before, seat = self._history.state_after(step.number - 1), step.seat
        seen, moves = self._title.model.observe(before, seat), self._rules.moves(before)
        if list(moves) == [step.move] or self._rules.refusal(before, step.move):
            return None
        ranked = self._bot.rank(
            seen, seat, self._title.levels[-1], Random(step.number), Budget(hand="normal")
        )
        best, worths = max(ranked, key=lambda one: one.value), {one.move: one.value for one in ranked}
        if step.move in moves and worths.keys() >= set(moves):
            loss = (best.value - worths[step.move]) / self._title.clear_lead
        else:
            best = ranked[0]
            loss = 0.0 if best.move == step.move else self._loss_by_trial(seen, step, best.move)
        return Mistake(step.number, seat, loss, best) if loss >= NOTICEABLE else None

    def _loss_by_trial(self, seen: Any, step: Step[Any], better: Move) -> float:
        """Both moves meet the same luck. The mean is lowered by its standard error, so that noise blames nobody."""
        losses: list[float] = []
        for trial in range(SHOTS if self._title.attempt else TURNS):
            seed = derive(trial, step.number, "analysis")
            state = self._rules.sample(seen, Random(seed))
            good, played = (self._outcome(state, move, seed) for move in (better, step.move))
            losses.append(good - played)
            is_certain = len(losses) == 3 and len(set(losses)) == 1 and not self._title.attempt
            if is_certain or (len(losses) == SHOTS // 4 and statistics.mean(losses) < NOTICEABLE / 2):
                break
        return statistics.mean(losses) - statistics.stdev(losses) / math.sqrt(len(losses))

    def _outcome(self, state: Any, move: Move, seed: int) -> float:
        """In a game of skill each move stands alone. In the others the bot finishes the turn."""
        step = self._try(state, move, seed)
        seat, title = step.seat, self._title
        for number in range(0 if title.attempt else LONGEST_TURN):
            if self._rules.to_move(step.state) != seat:
                break
            seen = title.model.observe(step.state, seat)
            following = self._bot.rank(seen, seat, "normal", Random(number), HASTE)[0].move
            step = self._try(step.state, following, seed + number + 1)
        return self._worth(step.state, seat)

    def _try(self, state: Any, move: Move, seed: int) -> Step[Any]:
        return take_step(
            self._rules, state, move, seed, 1, Simulated(generator(seed, 1, "physics"), tracks=False)
        )

    def _worth(self, state: Any, seat: int) -> float:
        return math.tanh(
            self._bot.value(self._title.model.observe(state, seat), seat) / self._title.clear_lead
        )
