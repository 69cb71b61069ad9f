"""A chip in the air, in closed form: parabolas joined by bounces.

The formulas take floats or numpy arrays, so that the exact flick and the estimator share them.
"""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from physics.banking import course, leg_at
from physics.constants import GRAVITY, MATERIALS, TOUCHDOWNS, TURNING_KEPT, Handling, Surface
from physics.ground import Barrier
from physics.pieces import Shape
from physics.tracks import Keyframe

Floats = NDArray[np.float64]
Number = TypeVar("Number", float, Floats)


class Launch(Struct, frozen=True):
    speed: float  # mm/s
    heading: float  # rad
    elevation: float  # rad
    tumble_rate: float = 0.0  # rad/s
    spin: float = 0.0  # rad/s


def airtime(up: Number) -> Number:
    return 2 * up / GRAVITY


def rebound(forward: Number, down: Number, friction: Number, restitution: Number) -> tuple[Number, Number]:
    """The forward and upward speed after an impact. Friction can stop a chip but never send it back."""
    left = forward - friction * (1 + restitution) * down
    return (left + abs(left)) / 2, restitution * down


def slide_length(forward: Number, friction: Number) -> Number:
    return forward * forward / (2 * friction * GRAVITY)


class Flight:
    """One chip's motion from its launch to its last touchdown."""

    def __init__(self, start: Keyframe, launch: Launch, handling: Handling) -> None:
        self.at = start
        self.heading = launch.heading
        self.forward = launch.speed * math.cos(launch.elevation)
        self.up = launch.speed * math.sin(launch.elevation)
        self.tumble_rate = launch.tumble_rate
        self.spin = launch.spin
        self._handling = handling

    def arc(self, frames: int) -> list[Keyframe]:
        """Fly to the next touchdown; the result is that many evenly timed keyframes."""
        whole = airtime(self.up)
        track = [self._after(whole * frame / frames) for frame in range(1, frames + 1)]
        self.at = track[-1]
        return track

    def banked_arc(self, frames: int, shape: Shape, barriers: Sequence[Barrier]) -> list[Keyframe]:
        """The same among barriers, with one more keyframe at each bounce."""
        start = complex(self.at.x, self.at.y)
        legs = course(shape, start, cmath.rect(self.forward, self.heading), self.up, barriers)
        even = (airtime(self.up) * frame / frames for frame in range(1, frames + 1))
        track = []
        for seconds in sorted({*even, *(leg.time for leg in legs if leg.time)}):
            at = leg_at(legs, seconds).at(seconds)
            track.append(self._after(seconds)._replace(x=at.real, y=at.imag))
        self.at = track[-1]
        if len(legs) > 1:
            self.forward, self.heading = cmath.polar(legs[-1].velocity)
        return track

    def bounce(self, surface: Surface, *, last: bool) -> None:
        restitution = 0.0 if last else surface.restitution * self._handling.liveliness
        self.forward, self.up = rebound(self.forward, self.up, surface.friction, restitution)
        self.heading += self._handling.veer * math.sin(2 * self.at.tumble)
        self.tumble_rate *= TURNING_KEPT
        self.spin *= TURNING_KEPT

    def _after(self, seconds: float) -> Keyframe:
        at, way = self.at, self.forward * seconds
        return Keyframe(
            at.time + seconds,
            at.x + way * math.cos(self.heading),
            at.y + way * math.sin(self.heading),
            max(0.0, (self.up - GRAVITY * seconds / 2) * seconds),
            at.angle + self.spin * seconds,
            at.tumble + self.tumble_rate * seconds,
        )


@cache
def reach_per_speed_squared(handling: Handling) -> float:
    """Carry, hops and slide on open felt all grow with the launch speed squared; this is the factor."""
    flight = Flight(Keyframe(0, 0, 0, 0, 0, 0), Launch(1.0, 0.0, handling.elevation), handling)
    for touchdown in range(1, TOUCHDOWNS + 1):
        flight.arc(1)
        flight.bounce(MATERIALS.felt, last=touchdown == TOUCHDOWNS)
    return flight.at.x + slide_length(flight.forward, MATERIALS.felt.friction)
