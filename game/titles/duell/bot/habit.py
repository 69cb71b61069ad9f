"""How a player bids without thinking. It plays out the bots' imagined games, and it is all that easy has."""

from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

GRADES = 16


class Habit(Struct, frozen=True):
    """A card's desire is its worth to the bidder, in points, with these terms added."""

    envy: float = 0.7  # the share of its worth to the others
    whim: float = 3.0
    haste: float = 0.15  # for each card that has left the deck
    indifference: float = 6.0  # the desire that gets the lowest rebel
    span: float = 18.0  # from there to the highest
    droid_below: float = 4.0
    dodging: float = 0.8  # in standard deviations: how likely the droid is against Vader
    keeps_from: float = 15.0  # the worth for which the droid is given up
    thrift: float = 0.0  # for each rebel card that it has more than its best-stocked rival
    promise: float = 0.0  # for each copy of the villain that is still in the deck
    watches_hands: bool = False  # it bids no higher than beats every rival, and spares its best from Vader


# Fitted by self-play. Above all, it does not feed its rivals with the droid.
SHREWD = Habit(
    envy=1.45,
    haste=-0.35,
    indifference=5.7,
    span=53.0,
    droid_below=7.0,
    dodging=2.5,
    keeps_from=-6.5,
    thrift=1.7,
    promise=3.2,
    watches_hands=True,
)


def _table() -> NDArray[np.int16]:
    hands = [[value + 1 for value in range(8) if hand >> value & 1] or [0] for hand in range(256)]
    return np.array(
        [hand[grade * len(hand) // GRADES] for hand in hands for grade in range(GRADES)], np.int16
    )


_REBELS = _table()
# By hand.
COUNT = np.array([hand.bit_count() for hand in range(256)], np.int16)
HIGHEST = np.array([hand.bit_length() for hand in range(256)], np.int16)
LOWEST = np.array([(hand & -hand).bit_length() for hand in range(256)], np.int16)


def rebel_for(hands: NDArray[Any], keenness: NDArray[Any]) -> NDArray[Any]:
    """From the lowest of each hand, for a keenness of 0, to its highest, for 1. A hand is a bit for each value."""
    return np.asarray(
        _REBELS.take(hands * GRADES + np.clip(keenness * GRADES, 0, GRADES - 1).astype(np.int16))
    )
