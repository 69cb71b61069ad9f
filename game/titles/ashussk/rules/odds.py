"""The exact chances of sums of dice."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game.titles.ashussk.content import Rank

Dice = tuple[tuple[int, int], ...]  # the sides and the plus of each, in order


def dice_of(ranks: Iterable[Rank]) -> Dice:
    return tuple(sorted((rank.sides, rank.plus) for rank in ranks))


@lru_cache(maxsize=8192)
def sums(dice: Dice) -> dict[int, float]:
    """The chance of each sum, from the lowest up."""
    ways = np.ones(1)
    for sides, _ in dice:
        ways = np.convolve(ways, np.full(sides, 1 / sides))
    return dict(enumerate(ways.tolist(), start=sum(1 + plus for _, plus in dice)))


@lru_cache(maxsize=8192)
def margins(attack: Dice, defence: Dice) -> dict[int, float]:
    """The chance of winning by each margin. A tie goes to the defence (AS-8)."""
    turned = tuple((sides, -sides - 1 - plus) for sides, plus in defence)
    return {margin: chance for margin, chance in sums((*attack, *turned)).items() if margin > 0}


def chance_to_win(attack: Dice, defence: Dice) -> float:
    return sum(margins(attack, defence).values())
