"""The master. It plays for the chance of winning, and draws its bid from a mix."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.core.title import Budget
from game.core.tuning import Weights, tuned
from game.titles.duell.bot.duels import STAY_OUT, Array, Duels
from game.titles.duell.bot.equilibria import solve
from game.titles.duell.bot.imagining import Imagination
from game.titles.duell.bot.judge import Judge, trained_judge
from game.titles.duell.bot.search import OutOfTimeError, Search
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import DROID

POSITIONS = 1_500_000  # that the search of a duel may visit
DEALS = 12_000  # that are played out where there is no judge, shared among the rivals
HANDFUL = 600  # deals between two looks at the clock
HABITS = 64  # bids that show what a seat is in the habit of
ROUNDS = 120  # for solving the trick on the table
RARE = 0.02  # a smaller share of a mix is what is left of the solver's first guesses
SOFTNESS = 3.0  # points; a played-out game that is closer than this counts as partly won
PRIDE = 1e-5  # the chance that a point is worth, so that it plays on sensibly once the game is decided
DOUBT = 0.005  # the standard error of a chance near a half that rests on the judge


class Estimates(NamedTuple):
    """By own choice and, for bids, the rival's."""

    chances: Array
    errors: Array
    leads: Array


class Verdict(NamedTuple):
    """By choice."""

    chances: Array
    errors: Array
    mix: Array


class Master:
    """For one decision."""

    def __init__(self, imagination: Imagination, budget: Budget) -> None:
        self._imagination = imagination
        self._state = imagination.state
        self._seat = imagination.seat
        self._budget = budget
        self._weights: Weights = budget.weights or tuned("duell", "master")
        self._judge = trained_judge(imagination.content) if len(self._state.players) == 2 else None

    def gifts(self) -> Verdict:
        """By the seat that gets the card."""
        if self._judge:
            after = self._judge.rules.gifts(*self._judge.rules.position(self._state, self._seat))
            found = self._searched(self._judge, after.pick(np.array([self._seat, 1 - self._seat])))
        else:
            found = _counted([self._imagination.gifts(4 * deals) for deals in self._handfuls()])
        best = (found.chances + PRIDE * found.leads).argmax()
        return Verdict(found.chances, found.errors, np.eye(len(found.chances))[best])

    def bids(self, rival: int | None, likings: Array) -> Verdict:
        """By stake. The rival is the one to be outguessed; any others bid by habit."""
        found = self._by_search(self._judge) if self._judge else self._by_playouts(rival)
        expected = np.ones(1) if rival is None else self.expected(found.chances, rival)
        trust = self._weights["trust"]
        even = float((found.chances @ expected).max())
        bias = self._weights["fancy"] * 4 * even * (1 - even) * likings[:, None]
        payoffs = found.chances + PRIDE * found.leads + bias
        mix, answers = _equilibrium((1 - trust) * payoffs + trust * (payoffs @ expected)[:, None])
        theirs = (1 - trust) * answers + trust * expected
        return Verdict(np.clip(found.chances @ theirs, 0, 1), found.errors @ theirs, mix)

    def expected(self, chances: Array, rival: int) -> Array:
        """How a rival bids who is good but not perfect: by habit, or with a fair answer to what this seat may do."""
        usual = self._imagination.usual_bids(HABITS)
        readable = self._weights["readable"]
        own = readable * self._imagination.shares(usual, self._seat) + (1 - readable) / len(chances)
        losses = own @ chances
        answers = np.exp((losses.min() - losses) / max(self._weights["slack"], 1e-4))
        habitual = self._weights["habitual"]
        habit = self._imagination.shares(usual, rival)
        return np.asarray(habitual * habit + (1 - habitual) * answers / answers.sum())

    def _by_search(self, judge: Judge) -> Estimates:
        tricks = judge.rules.tricks(*judge.rules.position(self._state, self._seat))
        own = self._bids_of(self._seat, tricks.may_bid[0, :, 0])
        theirs = self._bids_of(1 - self._seat, tricks.may_bid[1, :, 0])
        found = self._searched(judge, tricks.after)
        return Estimates(*(tricks.payoffs(values)[..., 0][np.ix_(own, theirs)] for values in found))

    def _bids_of(self, seat: int, may_bid: Array) -> list[int]:
        """For each stake, the bid that stands for it in the search."""
        rebels = self._state.players[seat].rebels
        if not rebels:
            return [STAY_OUT]
        return [
            STAY_OUT if stake == DROID else int(np.flatnonzero(may_bid[: rebels.index(stake) + 1])[-1])
            for stake in stakes_of(self._state, seat)
        ]

    def _searched(self, judge: Judge, duels: Duels) -> Estimates:
        search = Search(judge, POSITIONS * self._budget.share, self._budget.is_spent)
        with suppress(OutOfTimeError):
            chances = np.clip(search.chances(duels), 0, 1).astype(float)
            return Estimates(chances, _doubts(chances) * (not search.is_exact), duels.lead)
        chances = judge.chances(duels).astype(float)
        return Estimates(chances, _doubts(chances), duels.lead)

    def _by_playouts(self, rival: int | None) -> Estimates:
        if rival is None:
            return _counted([self._imagination.bids(deals)[:, None] for deals in self._handfuls()])
        return _counted([self._imagination.pairs_of_bids(rival, deals)[0] for deals in self._handfuls()])

    def _handfuls(self) -> Iterator[int]:
        deals = max(1, round(DEALS * self._budget.share / max(1, len(self._state.bidders) - 1)))
        for done in range(0, deals, HANDFUL):
            if self._budget.is_spent():
                yield 1
                return
            yield min(HANDFUL, deals - done)


def _doubts(chances: Array) -> Array:
    return np.asarray(2 * DOUBT * np.sqrt(chances * (1 - chances)))


def _counted(handfuls: list[Array]) -> Estimates:
    leads = np.concatenate(handfuls, axis=-1)
    wins = (1 + np.tanh(leads / SOFTNESS)) / 2
    return Estimates(wins.mean(axis=-1), wins.std(axis=-1) / np.sqrt(wins.shape[-1]), leads.mean(axis=-1))


def _equilibrium(payoffs: Array) -> tuple[Array, Array]:
    """The mixes of both sides. Of stakes that come to the same, only the lowest is bid."""
    rows, columns = payoffs.shape
    size = max(rows, columns)
    square = np.zeros((size, size, 1))
    square[:rows, :columns, 0] = payoffs
    is_allowed = np.zeros((2, size, 1), bool)
    is_allowed[0, np.unique(payoffs, axis=0, return_index=True)[1]] = True
    is_allowed[1, :columns] = True
    own, theirs = solve(square, is_allowed, ROUNDS).mixes[..., 0]
    own[own < RARE] = 0
    return own[:rows] / own.sum(), theirs[:columns]
