"""Each character's style shows in its bids, at every level."""

from random import Random

import pytest

from game.core.title import Budget
from tests.titles.duell.positions import DUELL, Table

CARDS = ("stormtrooper", "jabba", "boba-fett", "grievous", "dooku", "maul")
SHARES = {"easy": 1.0, "normal": 1.0, "hard": 0.05, "master": 0.0005}


def bids(kind, collector):
    """For a villain of which that seat, if any, has one."""
    found = []
    level = kind.partition("/")[0]
    for seed, card in enumerate(CARDS * 3):
        won = [(card,) if seat == collector else () for seat in range(2)]
        match = Table(card, kinds=(kind, "human"), won=won).match
        options = DUELL.bot(match.setup).rank(match.observe(0), 0, level, Random(seed), Budget(SHARES[level]))
        found.append(options[0].move.card)
    return found


@pytest.mark.parametrize("level", DUELL.levels)
@pytest.mark.parametrize(("character", "collector"), [("builder", 0), ("raider", 1)])
def test_it_bids_higher_for_the_sets_that_it_cares_about(level, character, collector):
    assert sum(bids(f"{level}/{character}", collector)) >= sum(bids(level, collector)) + 8


@pytest.mark.parametrize("level", DUELL.levels)
def test_the_gambler_bids_all_or_nothing(level):
    def extremes(kind):
        return sum(bid in (1, 8) for bid in bids(kind, None))

    assert extremes(f"{level}/gambler") >= extremes(level) + 4
