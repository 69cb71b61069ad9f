"""The bot's look-up tables: the chance of a hit by distance, and how near an army is to going out."""

from functools import cache
from itertools import product
from statistics import NormalDist

import numpy as np

from game.titles.micro_mutants.bot.boards import Values
from physics.constants import USUAL_LOFT
from physics.flight import Floats
from physics.hand import Hand, scatter
from physics.loft import spread

TABLE_STEP = 2.0  # mm between the entries of a table of chances
ASSUMED_MISJUDGING = 0.08

# All values are in bugs.
DEFEAT = 40.0
BY_HITS_LEFT = (DEFEAT, 11.0, 6.0, 2.6, 0.0)
BY_SPARE_BUGS = np.array(
    [DEFEAT, 7.0, 3.5, 1.7, 0.7, 0.2, 0.0], np.float32
)  # above the count that is extermination
BY_SUPPLIES_LEFT = np.array([DEFEAT, 6.0, 3.5, 2.2, 1.5, 1.0], np.float32)  # the weight of a lead in points


def look_up(table: Values, distance: Values) -> Values:
    return table.take((distance * (1 / TABLE_STEP)).astype(np.intp), mode="clip")


@cache
def hit_chances(full_pull: float, radius: float, hand: Hand | None) -> Values:
    """By distance, the chance that a flick ends within `radius` of a target. A measured flick has no hand."""
    distance = np.arange(0, full_pull + 150, TABLE_STEP)
    aimed = np.minimum(distance, full_pull)
    if hand:
        across = np.hypot(spread(aimed, USUAL_LOFT), hand.heading * aimed)
        along = np.hypot(spread(aimed, USUAL_LOFT), hand.distance * aimed)
        # Within a square of the same area: the two errors differ too much for the round formula.
        side = radius * np.sqrt(np.pi) / 2
        chance = (_below((aimed - distance + side) / along) - _below((aimed - distance - side) / along)) * (
            2 * _below(side / across) - 1
        )
    else:
        across = scatter(aimed)
        along = np.hypot(across, ASSUMED_MISJUDGING * aimed)
        chance = 1 - np.exp(-(radius**2) / (2 * along * across))
        chance *= np.exp(-((distance - aimed) ** 2) / (2 * along**2))
    return np.append(chance, 0).astype(np.float32)


def _below(scores: Floats) -> Floats:
    return np.array([NormalDist().cdf(score) for score in scores])


@cache
def base_perils(is_expert: bool, weight: float) -> tuple[Values, Values]:
    """By the health of three bases, in base 3: the army's peril, and what one more hit on each would add."""

    def peril(health: tuple[int, ...]) -> float:
        to_go = health[0] + min(health[1:]) if is_expert else sum(sorted(health)[:2])
        return weight * (BY_HITS_LEFT[to_go] + 0.7 * (2 + to_go - sum(health))) if to_go else DEFEAT

    healths = list(product(range(3), repeat=3))
    costs = [
        [peril((*h[:base], h[base] - 1, *h[base + 1 :])) - peril(h) if h[base] else 0.0 for h in healths]
        for base in range(3)
    ]
    return np.array([peril(health) for health in healths], np.float32), np.array(costs, np.float32)
