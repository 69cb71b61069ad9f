"""Thousands of games played to their end at once, as arrays. A test holds them to the rules.

The last two axes of every array are the trial (a choice that is being weighed) and the deal. All trials meet the
same decks and the same whims, so that luck does not pick the best.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.titles.duell.bot.habit import COUNT, HIGHEST, LOWEST, Habit, rebel_for
from game.titles.duell.content import VILLAINS, Card, Content, is_vader
from game.titles.duell.rules import unseen_cards
from game.titles.duell.state import DROID, Score, State

Ints = NDArray[Any]
Flags = NDArray[np.bool_]

VADER = len(VILLAINS)  # the first kind that is a Vader card; its loss is added to this
NO_CARD = VADER + 21
NO_BID = -1
BIT = np.array([0, *(1 << value for value in range(8)), 0], np.int16)  # by bid
COPY_BITS = 3  # of a player's collection, for each villain


def kind_of(card: Card | None) -> int:
    return NO_CARD if card is None else VADER - card if isinstance(card, int) else VILLAINS.index(card)


def _best_of_others(values: Ints) -> Ints:
    """For each seat."""
    return np.asarray(np.max([np.roll(values, shift, axis=0) for shift in range(1, len(values))], axis=0))


class Playouts:
    def __init__(
        self, content: Content, state: State, trials: int, deals: int, dice: np.random.Generator, habit: Habit
    ) -> None:
        players, shape = state.players, (trials, deals)
        self._dice, self._habit, self._deals, self._round = dice, habit, deals, state.round
        self._seats = np.arange(len(players))[:, None, None]

        def spread(values: list[Any], kind: type) -> Ints:
            return np.tile(np.array(values, kind)[:, None, None], shape)

        self.hands = spread([BIT[list(player.rebels)].sum() for player in players], np.int16)
        self.droids = spread([player.has_droid for player in players], bool)
        self.scores = spread([sum(Score.of(content, player.won)) for player in players], np.int16)
        collections = [
            sum(1 << COPY_BITS * kind_of(card) for card in one.won if not is_vader(card)) for one in players
        ]
        self._collections = spread(collections, np.int32)
        self.open = np.full(shape, kind_of(state.open), np.int16)

        unseen = np.array([kind_of(card) for card in unseen_cards(content, state)], np.int16)
        self.decks = np.pad(
            dice.permuted(np.tile(unseen, (deals, 1)), axis=1), ((0, 0), (0, 1)), constant_values=NO_CARD
        )
        self._deck_size, self._drawn = len(unseen), np.zeros(shape, np.int16)
        self._tops = np.arange(deals) * (len(unseen) + 1)

        # Flat tables: by kind and copies held, and by seat and bid.
        gains = np.zeros((NO_CARD + 1, 8), np.int16)
        gains[VADER:NO_CARD] = -np.arange(NO_CARD - VADER)[:, None]
        for kind, villain in enumerate(VILLAINS):
            gains[kind] = [
                content.value(villain) + content.bonus(held + 1) - content.bonus(held) for held in range(8)
            ]
        self._gains = gains.ravel()
        self._copies = np.array(
            [content.villains[one].copies for one in VILLAINS] + [1] * (NO_CARD + 1 - VADER), np.int16
        )
        rows = [content.symbols[player.symbols] for player in players]
        self._strengths = np.array(
            [[0, 0, *(8 * value + n for value, n in enumerate(row, 1))] for row in rows], np.int16
        ).ravel()

    def worths(self, card: Ints) -> Ints:
        """What a card would add to each seat's score."""
        return np.asarray(self._gains.take(card * 8 + self._held(card)))

    def usual_bids(self) -> Ints:
        habit, worths, is_in = self._habit, self.worths(self.open), self.hands > 0
        whims = self._dice.standard_normal((2, len(self.hands), 1, self._deals)).astype(np.float32)
        rivals = (worths.sum(axis=0) - worths) / np.float32(len(worths) - 1)
        desire = (
            worths
            + habit.envy * rivals
            + habit.whim * whims[0]
            + habit.haste * (self._drawn - self._deck_size / 2)
        )
        is_vader = self.open >= VADER
        if habit.thrift:
            counts = COUNT.take(self.hands)
            desire += habit.thrift * (counts - _best_of_others(counts))
        if habit.promise:
            desire += habit.promise * (self._copies.take(self.open) - 1 - self._held(self.open).sum(axis=0))
        rebels = rebel_for(self.hands, np.where(is_vader, 1, (desire - habit.indifference) / habit.span))
        if habit.watches_hands:
            to_beat = _best_of_others(HIGHEST.take(self.hands))
            enough = LOWEST.take(self.hands >> to_beat << to_beat)
            rebels = np.where(is_vader & (rebels < to_beat), LOWEST.take(self.hands), rebels)
            rebels = np.where((enough > 0) & (enough < rebels), enough, rebels)
        wants_droid = np.where(is_vader, whims[1] < habit.dodging, desire < habit.droid_below)
        bids = np.where(wants_droid & self.droids & (is_in.sum(axis=0) > 1), DROID, rebels)
        return np.where(is_in & (self.open != NO_CARD), bids, NO_BID)

    def trick(self, bids: Ints) -> Flags:
        """DM-5, DM-6. The result says whose droids are to act."""
        strengths = self._strengths.take(self._seats * 10 + bids + 1)
        has_rebel = bids > DROID
        wins = has_rebel & (strengths == strengths.max(axis=0))
        self._take(self.open, wins)
        self.hands &= ~(BIT.take(bids) * np.where(self.open >= VADER, has_rebel & ~wins, wins))
        self.open = np.where(has_rebel.any(axis=0) | (self._drawn == self._deck_size), NO_CARD, self.open)
        return np.asarray(bids == DROID)

    def give(self, seat: int, card: Ints, to: Ints) -> None:
        """DM-7. Nothing happens where there is no card."""
        is_card = card != NO_CARD
        self._take(card, (self._seats == to) & is_card)
        self.droids[seat] &= ~(is_card & ((to == seat) != (card >= VADER)))

    def send_droids(self, waiting: Flags) -> None:
        """DM-8, and then the next card to bid for."""
        for seat in np.roll(self._seats.ravel(), 1 - self._round).tolist():
            if waiting[seat].any():
                card = self.draw(waiting[seat])
                worths = self.worths(card)
                is_kept = (card >= VADER) | (
                    worths[seat] + self._habit.haste * self._drawn >= self._habit.keeps_from
                )
                worths[seat] = 999
                self.give(seat, card, np.where(is_kept, seat, worths.argmin(axis=0)))
        self.next_round()

    def next_round(self) -> None:
        self.open = np.minimum(self.open, self.draw((self.open == NO_CARD) & self.hands.any(axis=0)))
        self._round += 1

    def draw(self, where: Flags) -> Ints:
        card = np.where(where, self.decks.take(self._tops + self._drawn), NO_CARD)
        self._drawn += card != NO_CARD
        return card

    def finish_distinct(self, waiting: Flags) -> None:
        """As `finish`, for the scores alone. Many pairs of bids lead to one position, which is played out once."""
        marks = np.concatenate([self.hands, self.scores, waiting]).swapaxes(0, 1)
        firsts: dict[bytes, int] = {}
        twins = [
            firsts.setdefault(mark.tobytes() + row.tobytes(), trial)
            for trial, (mark, row) in enumerate(zip(marks, self._collections.swapaxes(0, 1), strict=True))
        ]
        kept, spread = np.unique(twins, return_inverse=True)
        self.hands, self.droids, self.scores, self._collections = (
            array[:, kept] for array in (self.hands, self.droids, self.scores, self._collections)
        )
        self.open, self._drawn = self.open[kept], self._drawn[kept]
        self.finish(waiting[:, kept])
        self.scores = self.scores[:, spread]

    def finish(self, waiting: Flags) -> None:
        self.send_droids(waiting)
        while (self.open != NO_CARD).any():
            self.send_droids(self.trick(self.usual_bids()))

    def _held(self, card: Ints) -> Ints:
        return np.asarray(self._collections >> COPY_BITS * np.minimum(card, VADER) & 7)

    def _take(self, card: Ints, takers: Flags) -> None:
        self.scores += self.worths(card) * takers
        self._collections += ((card < VADER) << COPY_BITS * np.minimum(card, VADER).astype(np.int32)) * takers
