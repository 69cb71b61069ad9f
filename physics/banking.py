"""The way of a chip in the air among barriers: straight legs, and a bounce wherever it is too low to clear one.

pymunk's swept query finds each contact. A bounce leaves the rise and fall as they were.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pymunk

from physics.barriers import outline
from physics.constants import GRAVITY, MOST_BANKS
from physics.ground import Barrier
from physics.pieces import Shape

GRAZE = 1e-6  # mm/s; any slower towards a barrier is along it
_FIXED = pymunk.Body(body_type=pymunk.Body.STATIC)


class Leg(NamedTuple):
    """From a moment on, in s since the launch. Points and velocities are complex numbers."""

    time: float
    start: complex
    velocity: complex

    def at(self, time: float) -> complex:
        return self.start + self.velocity * (time - self.time)


def course(
    shape: Shape, start: complex, velocity: complex, up: float, barriers: Sequence[Barrier]
) -> list[Leg]:
    """The legs of one arc, from the mat to the mat."""
    legs = [Leg(0.0, start, velocity)]
    for _ in range(MOST_BANKS):
        turns = [turn for barrier in barriers if (turn := _turn(legs[-1], shape.inradius, up, barrier))]
        if not turns:
            break
        legs.append(min(turns, key=lambda leg: leg.time))
    return legs


def leg_at(legs: Sequence[Leg], time: float) -> Leg:
    return next(leg for leg in reversed(legs) if leg.time <= time)


def _turn(leg: Leg, radius: float, up: float, barrier: Barrier) -> Leg | None:
    """The leg that would follow if there were no other barrier."""
    lands = 2 * up / GRAVITY
    if barrier.gap(leg.start) > radius + abs(leg.velocity) * (lands - leg.time):
        return None
    spare = up * up - 2 * GRAVITY * barrier.height
    if spare <= 0:
        return _bounce(leg, radius, barrier, leg.time, lands)
    rises = (up - math.sqrt(spare)) / GRAVITY
    sinks = lands - rises
    if leg.time < rises and (turn := _bounce(leg, radius, barrier, leg.time, rises)):
        return turn
    if leg.time < sinks and (turn := _shed(leg, radius, barrier, sinks, rises)):
        return turn
    return _bounce(leg, radius, barrier, max(leg.time, sinks), lands)


def _bounce(leg: Leg, radius: float, barrier: Barrier, since: float, until: float) -> Leg | None:
    """Off the barrier's face."""
    start = leg.at(since)
    time = since
    if barrier.gap(start) > radius + 1e-6:
        end = leg.at(until)
        found = _outline(barrier).segment_query((start.real, start.imag), (end.real, end.imag), radius)
        if not found:
            return None
        time += (until - since) * found.alpha
    normal = barrier.normal(leg.at(time))
    outwards = (leg.velocity / normal).real
    if outwards > -GRAZE:
        return None
    return Leg(time, leg.at(time), leg.velocity - normal * outwards * (1 + barrier.restitution))


def _shed(leg: Leg, radius: float, barrier: Barrier, time: float, seconds: float) -> Leg | None:
    """Off its ridge: a chip that comes down on that is sent clear, to the side on which its centre is."""
    at = leg.at(time)
    depth = radius - barrier.gap(at)
    normal = barrier.normal(at)
    outwards = (leg.velocity / normal).real
    wanted = max(depth / seconds, -outwards * barrier.restitution)
    if depth <= 0 or outwards >= wanted:
        return None
    return Leg(time, at, leg.velocity + normal * (wanted - outwards))


@lru_cache(maxsize=64)
def _outline(barrier: Barrier) -> pymunk.Shape:
    shape = outline(_FIXED, barrier)
    shape.cache_bb()
    return shape
