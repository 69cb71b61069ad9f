"""The rules for two seats, on many positions at once. A test holds them to the real ones.

A position here is the moment before a card is turned up. Side 0 is the seat that is thinking, and the last axis of
every array is the position.
"""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.titles.duell.bot.ladders import HAND, ladders
from game.titles.duell.content import VILLAINS, Card, Content
from game.titles.duell.rules import unseen_cards
from game.titles.duell.state import Score, State, symbols_on

Array = NDArray[Any]

VADER = len(VILLAINS)  # the first kind of card that is a Vader card
NO_CARD = -1
STAY_OUT = HAND  # the bid after the rebels: the droid, or nothing from a side that has no cards
SIGNS = np.array([1, -1], np.int8)  # by side

# The ways in which a trick can end: for each side and each of its cards, with the rival in it or not, and with neither.
ENDINGS = 4 * HAND + 1


class Duels(NamedTuple):
    ladder: Array
    lead: Array  # of side 0, in points
    tiebreak: Array  # above 0 if side 0 wins at equal points (DM-10)
    held: Array  # by side and villain
    left: Array  # in the deck, by kind
    has_droid: Array  # by side
    acting: Array  # the sign of the side whose droid turns up the next card, or 0
    queued: Array  # likewise for the card after that
    first: Array  # the sign of the side that would act first if both bid the droid (DM-8)
    staying: Array  # the kind that lies open because no rebel was bid
    keeps_droid: Array  # DM-9

    @property
    def size(self) -> int:
        return len(self.lead)

    def pick(self, positions: Array) -> "Duels":
        return Duels(*(field.take(positions, axis=-1) for field in self))

    def distinct(self) -> tuple["Duels", Array]:
        """Each position once, and where to find every one of them there."""
        marks = np.zeros(self.size, np.int64)
        factors = np.random.default_rng(0)
        for field in self:
            for row in field.reshape(-1, self.size):
                marks += row * factors.integers(1 << 62, size=1)
        _, firsts, places = np.unique(marks, return_index=True, return_inverse=True)
        return self.pick(firsts), places


def joined(parts: list[Duels]) -> Duels:
    return Duels(*(np.concatenate(fields, axis=-1) for fields in zip(*parts, strict=True)))


class Tricks(NamedTuple):
    """The bids for an open card in each position, and all that can come of them."""

    may_bid: Array  # by side and bid; of cards that play alike, only the weakest
    is_first_spent: Array  # by both sides' rebels: side 0 spends its card, and not side 1
    endings: Array  # for each position of `after`
    origins: Array  # likewise
    after: Duels

    def ending(self, own: Array, theirs: Array) -> Array:
        """Where in `after` these bids lead, one pair for each position."""
        places = self.payoffs(np.arange(self.after.size))
        return np.asarray(places[own, theirs, np.arange(len(own))])

    def payoffs(self, values: Array) -> Array:
        """By the bids of side 0 and of side 1, from the values of `after`."""
        size = self.may_bid.shape[-1]
        ends = np.zeros((ENDINGS, size), values.dtype)
        ends[self.endings, self.origins] = values
        contested, unopposed = ends[:-1].reshape(2, 2, HAND, size)
        table = np.empty((HAND + 1, HAND + 1, size), values.dtype)
        table[:HAND, :HAND] = np.where(self.is_first_spent, contested[0][:, None], contested[1])
        table[:HAND, STAY_OUT] = unopposed[0]
        table[STAY_OUT, :HAND] = unopposed[1]
        table[STAY_OUT, STAY_OUT] = ends[-1]
        return table


class DuelRules:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.kinds: list[Card] = [*VILLAINS, *(-loss for loss in sorted(set(content.vader.losses)))]
        self.gains = np.array(  # by kind and copies held
            [[self._gain(kind, held) for held in range(5)] for kind in self.kinds], np.int16
        )

    def _gain(self, card: Card, held: int) -> int:
        bonus = self._content.bonus(held + 1) - self._content.bonus(held) if card in VILLAINS else 0
        return self._content.value(card) + bonus

    def position(self, state: State, seat: int) -> tuple[Duels, Array]:
        """With the kind of the card that has just been turned up. Bids that lie on the table are not looked at."""
        seats = seat, 1 - seat
        players = [state.players[one] for one in seats]
        rungs = sorted(
            (rebel, symbols_on(self._content, player, rebel), side)
            for side, player in enumerate(players)
            for rebel in player.rebels
        )
        own, theirs = (Score.of(self._content, player.won) for player in players)
        held = [[player.won.count(villain) for villain in VILLAINS] for player in players]
        unseen = Counter(unseen_cards(self._content, state))
        queue = [SIGNS[seats.index(one)] for one in state.droids] + [0, 0]
        next_trick = state.round + bool(state.droids)
        is_staying = bool(state.droids) and state.open is not None

        def one(value: Any, kind: type) -> Array:
            return np.array(value, kind)[..., None]

        duels = Duels(
            ladder=one(ladders().number([side for _, _, side in rungs]), np.int32),
            lead=one(sum(own) - sum(theirs), np.int16),
            tiebreak=one(self._tiebreak(own.vaders - theirs.vaders, sum(held[0]) - sum(held[1])), np.int16),
            held=one(held, np.int8),
            left=one([unseen[kind] for kind in self.kinds], np.int8),
            has_droid=one([player.has_droid for player in players], bool),
            acting=one(queue[0], np.int8),
            queued=one(queue[1], np.int8),
            first=one(SIGNS[seats.index((next_trick - 1) % 2)], np.int8),
            staying=one(self._kind(state.open) if is_staying else NO_CARD, np.int8),
            keeps_droid=one(state.keeps_droid, bool),
        )
        return duels, one(self._kind(state.found if state.droids else state.open), np.int8)

    def _kind(self, card: Card | None) -> int:
        return NO_CARD if card is None else self.kinds.index(card)

    @staticmethod
    def _tiebreak(vaders: Any, villains: Any) -> Any:
        """A point of Vader outweighs any number of villain cards."""
        return 64 * vaders + villains

    def worths(self, duels: Duels, cards: Array) -> Array:
        """What each position's card would add to either side's score."""
        held = duels.held[:, np.minimum(cards, VADER - 1), np.arange(duels.size)]
        return np.asarray(self.gains[cards, held])

    def is_over(self, duels: Duels) -> Array:
        """DM-9."""
        has_no_card = ~duels.left.any(axis=0) & (duels.staying == NO_CARD)
        return np.asarray(has_no_card | ((duels.ladder == 0) & (duels.acting == 0)))

    def is_decided(self, duels: Duels) -> Array:
        """Over, or with a lead that the cards to come cannot undo."""
        best = np.abs(self.gains).max(axis=1)
        losses = best[VADER:] @ duels.left[VADER:]
        trailing = ladders().counts[(duels.lead > 0).astype(np.int8), duels.ladder]
        swing = losses + trailing * best[:VADER].max().astype(np.int32)
        is_plain = ~duels.has_droid.any(axis=0) & (duels.staying == NO_CARD)
        return np.asarray(self.is_over(duels) | (is_plain & (np.abs(duels.lead) > swing)))

    def outcomes(self, duels: Duels) -> Array:
        """For side 0, as things stand: 1 for a win, and a half for one that is shared."""
        standing = np.where(duels.lead == 0, duels.tiebreak, duels.lead)
        return np.asarray((np.sign(standing) + 1) / 2, np.float32)

    def odds(self, duels: Duels) -> Array:
        """By kind: the chance that it is the next card to be decided on."""
        is_kind = np.arange(len(self.kinds))[:, None] == duels.staying
        counts = np.where(self._is_drawing(duels), duels.left, is_kind).astype(np.float32)
        return np.asarray(counts / counts.sum(axis=0))

    def turn_up(self, duels: Duels, cards: Array) -> Duels:
        left = duels.left.copy()
        left[cards, np.arange(duels.size)] -= self._is_drawing(duels)
        return duels._replace(left=left)

    @staticmethod
    def _is_drawing(duels: Duels) -> Array:
        return np.asarray((duels.acting != 0) | (duels.staying == NO_CARD))

    def gifts(self, duels: Duels, cards: Array) -> Duels:
        """DM-7: all positions with the card given to side 0, and then all with it given to side 1."""
        after = joined([duels, duels])
        cards = np.tile(cards, 2)
        takers = np.repeat([0, 1], duels.size)
        givers = (after.acting < 0).astype(np.int8)
        self._take(after, cards, takers, np.ones(after.size, bool))
        after.has_droid[givers, np.arange(after.size)] = (takers == givers) == (cards >= VADER)
        after.acting[:] = after.queued * after.left.any(axis=0)
        after.queued[:] = 0
        after.first[:] *= after.has_droid.all(axis=0)  # it no longer tells positions apart
        return after

    def tricks(self, duels: Duels, cards: Array) -> Tricks:
        """DM-5, DM-6, DM-8."""
        table = ladders()
        is_in = table.counts.take(duels.ladder, axis=-1) > 0
        may_play = table.is_distinct.take(duels.ladder, axis=-1)
        may_stay_out = ~is_in | (duels.has_droid & (duels.keeps_droid | is_in[::-1]))
        is_higher = table.beaten[0].take(duels.ladder, axis=-1)[:, None] > np.arange(HAND)[:, None]
        is_first_spent = is_higher != (cards >= VADER)
        is_pair = may_play[0][:, None] & may_play[1]
        can_happen = np.concatenate(
            [
                (is_pair & is_first_spent).any(axis=1),
                (is_pair & ~is_first_spent).any(axis=0),
                may_play[0] & may_stay_out[1],
                may_play[1] & may_stay_out[0],
                may_stay_out.all(axis=0, keepdims=True),
            ]
        )
        endings, origins = np.nonzero(can_happen)
        after = duels.pick(origins)
        self._end_trick(after, cards[origins], endings, is_in.take(origins, axis=-1))
        may_bid = np.concatenate([may_play, may_stay_out[:, None]], axis=1)
        return Tricks(may_bid, is_first_spent, endings, origins, after)

    def _end_trick(self, duels: Duels, cards: Array, endings: Array, is_in: Array) -> None:
        sides = endings // HAND % 2
        is_contested = endings < 2 * HAND
        is_taken = endings < ENDINGS - 1
        is_vader = cards >= VADER
        has_deck = duels.left.any(axis=0)
        self._take(duels, cards, sides ^ (is_vader & is_contested), is_taken)
        is_spent = is_contested | (is_taken & ~is_vader)
        shorter = ladders().without[sides, endings % HAND, duels.ladder]
        duels.ladder[:] = np.where(is_spent, shorter, duels.ladder)
        duels.staying[:] = np.where(is_taken | ~has_deck, NO_CARD, cards)

        has_stayed_out = ~is_contested & (~is_taken | (sides != np.arange(2)[:, None]))
        sends = has_stayed_out & is_in & has_deck
        is_both = sends.all(axis=0)
        duels.acting[:] = np.where(is_both, duels.first, SIGNS @ sends)
        duels.queued[:] = -duels.first * is_both
        duels.first[:] = -duels.first * duels.has_droid.all(axis=0)

    def _take(self, duels: Duels, cards: Array, takers: Array, is_taken: Array) -> None:
        positions = np.arange(duels.size)
        villains = np.minimum(cards, VADER - 1)
        is_villain = is_taken & (cards < VADER)
        signs = SIGNS[takers] * is_taken
        points = self.gains[cards, duels.held[takers, villains, positions]] * signs
        duels.lead[:] += points
        duels.tiebreak[:] += np.where(is_villain, signs, self._tiebreak(points, 0))
        duels.held[takers, villains, positions] += is_villain
