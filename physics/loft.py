"""A flick with a chosen loft, in closed form: one arc, one impact, one slide.

The formulas take floats or numpy arrays, so that the exact flick, the estimator and the side view share them.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from physics.constants import (
    GRAVITY,
    LOFT_SCATTER,
    LOFTED_TUMBLE,
    LOFTED_TUMBLE_SPREAD,
    MATERIALS,
    SPIN,
    THICKNESS,
    Handling,
)
from physics.flight import Floats, Launch, airtime, slide_length
from physics.hand import SHORTEST, Tremor, scatter

Numbers = Floats | float

_SCATTER = np.array(LOFT_SCATTER).T


class Arc(NamedTuple):
    """Lengths along the flick, in mm."""

    carry: Floats  # to the impact
    low: Floats  # at either end of the arc, in which the chip is below another's top; half the carry at most
    is_high: NDArray[np.bool_]  # whether it ever gets above that
    run: Floats  # after the impact, on open felt


def spread(distance: Numbers, loft: Numbers) -> Floats:
    """The standard deviation, in mm, of what no hand can control."""
    return np.asarray(scatter(distance) * np.interp(loft, *_SCATTER))


def after_impact(forward: Numbers, up: Numbers, friction: Numbers) -> Floats:
    """The speed that is left for sliding. A steep chip has none, and drops dead."""
    return np.maximum(0.0, forward - friction * up)


def arc_of(forward: Floats, up: Floats) -> Arc:
    carry = forward * airtime(up)
    above = np.maximum(0.0, 1 - 2 * GRAVITY * THICKNESS / (up * up))
    friction = MATERIALS.felt.friction
    run = slide_length(after_impact(forward, up, friction), np.asarray(friction))
    return Arc(carry, carry * (1 - np.sqrt(above)) / 2, above > 0, run)


def launches(
    handling: Handling, heading: Numbers, distance: Numbers, loft: Numbers, tremor: Floats, shake: float = 1.0
) -> tuple[Floats, Floats, Floats, Floats]:
    """Speed, heading, tumble rate and spin for one aim or for many. `shake` scales the scatter."""
    along, across, tumble, spin = tremor.T
    miss = spread(distance, loft) * shake
    ahead = np.maximum(SHORTEST, distance + miss * along)
    aside = miss * across
    elevation = np.radians(loft)
    forward = np.cos(elevation)
    up = np.sin(elevation)
    friction = MATERIALS.felt.friction
    at_unit_speed = forward * airtime(up) + after_impact(forward, up, friction) ** 2 / (
        2 * friction * GRAVITY
    )
    return (
        np.sqrt(np.hypot(ahead, aside) / at_unit_speed),
        heading + np.arctan2(aside, ahead),
        handling.tumble_rate * LOFTED_TUMBLE * (1 + LOFTED_TUMBLE_SPREAD * tumble),
        SPIN * spin,
    )


def launch(
    handling: Handling, heading: float, distance: float, loft: float, tremor: Tremor, shake: float = 1.0
) -> Launch:
    """The launch that, but for the tremor, comes to rest `distance` away on open felt."""
    speed, direction, tumble_rate, spin = launches(handling, heading, distance, loft, np.array(tremor), shake)
    return Launch(float(speed), float(direction), math.radians(loft), float(tumble_rate), float(spin))


def half_turns(handling: Handling, distance: float, loft: float) -> float:
    """How far a chip tumbles in a perfect flick. It lands on its other face if the nearest whole number is odd."""
    perfect = launch(handling, 0.0, distance, loft, Tremor())
    return perfect.tumble_rate * airtime(perfect.speed * math.sin(perfect.elevation)) / math.pi
