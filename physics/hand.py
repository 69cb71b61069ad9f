"""From what a player means to what the chip does: the aim, and the seeded scatter of any hand."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from physics.constants import SCATTER, SPIN, TUMBLE_SPREAD, Handling
from physics.flight import Floats, Launch, reach_per_speed_squared

SHORTEST = 2.0  # mm; even a fluffed flick leaves the mat
_DISTANCES, _SPREADS = np.array(SCATTER).T


class Tremor(NamedTuple):
    """The chance in one flick, in units of its usual size. All zeros is a perfect flick."""

    along: float = 0.0
    across: float = 0.0
    tumble: float = 0.0  # between -1 and 1
    spin: float = 0.0


class Hand(NamedTuple):
    """A model of a player: the standard deviations of the errors in a pull. No person was measured for these."""

    heading: float  # rad
    distance: float  # as a share of it


EXPERT = Hand(math.radians(1), 0.04)
FAIR = Hand(math.radians(2), 0.08)
NOVICE = Hand(math.radians(4), 0.16)


def draw_tremor(chance: Random) -> Tremor:
    return Tremor(chance.gauss(), chance.gauss(), chance.uniform(-1, 1), chance.gauss())


def draw_tremors(chance: np.random.Generator, count: int) -> Floats:
    """One row a flick, with the columns of `Tremor`."""
    tremors = chance.standard_normal((count, 4))
    tremors[:, 2] = chance.uniform(-1, 1, count)
    return tremors


def scatter(distance: Floats | float) -> Floats:
    """The standard deviation of the miss, in mm, for a flick meant to go this far."""
    return np.asarray(np.interp(distance, _DISTANCES, _SPREADS))


def launches(
    handling: Handling, heading: Floats | float, distance: Floats | float, tremor: Floats, shake: float = 1.0
) -> tuple[Floats, Floats, Floats, Floats]:
    """Speed, heading, tumble rate and spin for one aim or for many. `shake` scales the scatter."""
    along, across, tumble, spin = tremor.T
    spread = scatter(distance) * shake
    ahead = np.maximum(SHORTEST, distance + spread * along)
    aside = spread * across
    return (
        np.sqrt(np.hypot(ahead, aside) / reach_per_speed_squared(handling)),
        heading + np.arctan2(aside, ahead),
        handling.tumble_rate * (1 + TUMBLE_SPREAD * tumble),
        SPIN * spin,
    )


def launch(handling: Handling, heading: float, distance: float, tremor: Tremor, shake: float = 1.0) -> Launch:
    """The launch that, but for the tremor, comes to rest `distance` away on open felt."""
    speed, direction, tumble_rate, spin = launches(handling, heading, distance, np.array(tremor), shake)
    return Launch(float(speed), float(direction), handling.elevation, float(tumble_rate), float(spin))
