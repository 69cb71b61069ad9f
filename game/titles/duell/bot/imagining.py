"""What each choice leads to, in games that are played out by habit."""

from typing import NamedTuple

import numpy as np

from game.titles.duell.bot.habit import Habit
from game.titles.duell.bot.playouts import Ints, Playouts, kind_of
from game.titles.duell.content import Content
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import State


class Imagination(NamedTuple):
    """Its answers are the seat's final leads over the best of the others. Their last axis is the deal."""

    content: Content
    state: State
    seat: int
    habit: Habit
    dice: np.random.Generator

    def usual_bids(self, deals: int) -> Ints:
        """By seat and deal."""
        return self._games(1, deals).usual_bids()[:, 0]

    def bids(self, deals: int) -> Ints:
        """By stake, with all others bidding by habit."""
        own = np.array(stakes_of(self.state, self.seat))
        games = self._games(len(own), deals)
        bids = games.usual_bids()
        bids[self.seat] = own[:, None]
        games.finish(games.trick(bids))
        return self._leads(games)

    def pairs_of_bids(self, rival: int, deals: int) -> tuple[Ints, Ints]:
        """By the seat's stake and the rival's, and then the bids that habit would have made."""
        own = np.array(stakes_of(self.state, self.seat))
        theirs = np.array(stakes_of(self.state, rival))
        games = self._games(len(own) * len(theirs), deals)
        bids = games.usual_bids()
        usual = bids[:, 0].copy()
        bids[self.seat] = np.repeat(own, len(theirs))[:, None]
        bids[rival] = np.tile(theirs, len(own))[:, None]
        games.finish_distinct(games.trick(bids))
        return self._leads(games).reshape(len(own), len(theirs), deals), usual

    def gifts(self, deals: int) -> Ints:
        """By the seat that gets the card."""
        seats = np.arange(len(self.state.players))
        games = self._games(len(seats), deals)
        games.give(self.seat, np.full(games.open.shape, kind_of(self.state.found)), seats[:, None])
        games.finish(np.isin(seats, self.state.droids[1:])[:, None, None] & np.ones(games.open.shape, bool))
        return self._leads(games)

    def shares(self, usual: Ints, seat: int) -> Ints:
        """How often a seat makes each of its stakes, among these bids."""
        return np.asarray((usual[seat] == np.array(stakes_of(self.state, seat))[:, None]).mean(axis=1))

    def _games(self, trials: int, deals: int) -> Playouts:
        return Playouts(self.content, self.state, trials, deals, self.dice, self.habit)

    def _leads(self, games: Playouts) -> Ints:
        return np.asarray(games.scores[self.seat] - np.delete(games.scores, self.seat, axis=0).max(axis=0))
