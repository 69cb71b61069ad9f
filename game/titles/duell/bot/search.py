"""Looking ahead in a duel, through every card that may come and every pair of bids.

It goes one card further for as long as its count of positions lasts. Each trick is solved as the game of simultaneous
bids that it is. Where every line reaches a decision the endgame is solved; elsewhere the judge has the last word.
"""

from collections.abc import Callable

import numpy as np

from game.titles.duell.bot.duels import Array, Duels, joined
from game.titles.duell.bot.equilibria import solve
from game.titles.duell.bot.judge import Judge
from game.titles.duell.bot.ladders import ladders

ROUNDS = 48  # for solving a trick
SLICE = 40_000  # positions that are judged between two looks at the clock


class OutOfTimeError(Exception):
    pass


class Search:
    def __init__(self, judge: Judge, positions: float, is_spent: Callable[[], bool] = lambda: False) -> None:
        self._judge = judge
        self._rules = judge.rules
        self._allowance = positions
        self._is_spent = is_spent
        self.is_exact = True  # so far, no value rests on the judge

    def chances(self, duels: Duels) -> Array:
        """Of side 0, if both sides play their best from here on."""
        self._check_clock()
        duels, places = duels.distinct()
        chances = self._rules.outcomes(duels)
        undecided = np.flatnonzero(~self._rules.is_decided(duels))
        if len(undecided):
            chances[undecided] = self._undecided(duels.pick(undecided))
        self._check_clock()
        return np.asarray(chances[places])

    def _undecided(self, duels: Duels) -> Array:
        cost = self._most_sequels(duels)
        if cost > self._allowance:
            return self._judged(duels)
        self._allowance -= cost
        odds = self._rules.odds(duels)
        cards, origins = np.nonzero(odds)
        values = self.turned_up(self._rules.turn_up(duels.pick(origins), cards), cards)
        return np.bincount(origins, odds[cards, origins] * values, duels.size)

    def _most_sequels(self, duels: Duels) -> int:
        rebels = ladders().is_distinct.take(duels.ladder, axis=-1).sum(axis=1)
        endings = (rebels * (1 + duels.has_droid[::-1])).sum(axis=0) + 1
        return int((np.count_nonzero(duels.left, axis=0).clip(1) * np.where(duels.acting, 2, endings)).sum())

    def turned_up(self, duels: Duels, cards: Array) -> Array:
        """As `chances`, with a card that is now to be bid for or given."""
        giving = np.flatnonzero(duels.acting)
        bidding = np.flatnonzero(duels.acting == 0)
        gifts = self._rules.gifts(duels.pick(giving), cards[giving])
        tricks = self._rules.tricks(duels.pick(bidding), cards[bidding])
        chances = self.chances(joined([gifts, tricks.after]))

        values = np.empty(duels.size, np.float32)
        signs = duels.acting[giving]
        values[giving] = signs * (signs * chances[: gifts.size].reshape(2, -1)).max(axis=0)
        values[bidding] = solve(tricks.payoffs(chances[gifts.size :]), tricks.may_bid, ROUNDS).values
        return values

    def _judged(self, duels: Duels) -> Array:
        self.is_exact = False
        parts = []
        for start in range(0, duels.size, SLICE):
            self._check_clock()
            parts.append(self._judge.chances(duels.pick(np.arange(start, min(start + SLICE, duels.size)))))
        return np.concatenate(parts)

    def _check_clock(self) -> None:
        if self._is_spent():
            raise OutOfTimeError
