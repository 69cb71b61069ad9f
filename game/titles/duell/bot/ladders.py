"""Two hands as one ladder. All that matters of a rebel card is which of the rival's cards it beats (DM-5).

A ladder is the owners of all rebel cards, from the weakest to the strongest. There are few enough to number them all.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.titles.duell.content import VALUES

HAND = len(VALUES)


class Ladders(NamedTuple):
    """The last axis is the ladder's number. Before it come the side, and its cards from the weakest up."""

    codes: NDArray[Any]  # a bit for the owner of each rung, and a 1 above them
    counts: NDArray[Any]
    beaten: NDArray[Any]  # how many of the other side's cards each one beats
    is_distinct: NDArray[Any]  # it is held, and beats more than the card below it
    without: NDArray[Any]  # the ladder once that card is spent

    def number(self, owners: Sequence[int]) -> int:
        code = (1 << len(owners)) + sum(owner << rung for rung, owner in enumerate(owners))
        return int(np.searchsorted(self.codes, code))


@cache
def ladders() -> Ladders:
    rungs = np.arange(2 * HAND, dtype=np.int32)[:, None]
    codes = np.arange(1, 2 << 2 * HAND, dtype=np.int32)
    above = codes >> rungs
    owns = np.stack([(above > 1) & (above & 1 == side) for side in (0, 1)])
    is_possible = (owns.sum(axis=1) <= HAND).all(axis=0)
    codes = codes[is_possible]
    owns = owns[..., is_possible]

    counts = owns.sum(axis=1, dtype=np.int8)
    is_held = rungs[:HAND] < counts[:, None]
    places = np.argsort(~owns, axis=1, kind="stable")[:, :HAND].astype(np.int32)
    beaten = np.where(is_held, places - rungs[:HAND], 0).astype(np.int8)
    is_distinct = is_held & (np.diff(beaten, axis=1, prepend=-1) > 0)
    numbers = np.zeros(2 << 2 * HAND, np.int32)
    numbers[codes] = np.arange(len(codes))
    shortened = (codes >> places + 1 << places) | (codes & (1 << places) - 1)
    return Ladders(codes, counts, beaten, is_distinct, numbers[np.where(is_held, shortened, codes)])
