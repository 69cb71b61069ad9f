"""What barriers and ice do to thousands of chips at once, in numpy. It follows `banking` and `sliding`.

Its short cuts: every chip is a disc, and only the first one in a slide's way is met.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from physics.constants import GRAVITY, ICE_FRICTION, ICE_FRINGE, MATERIALS, MOST_BANKS
from physics.flight import Floats
from physics.ground import HALF_THICKNESS, Ground

Complex = NDArray[np.complex128]
Indexes = NDArray[np.intp]

FELT_FRICTION = MATERIALS.felt.friction
FAR = 1e4  # mm, beyond the end of any slide
SLOW = 1e-6  # mm/s


class Obstacles(NamedTuple):
    """Chips that a slide can meet."""

    centre: Complex
    width: Floats  # from centre to centre as it does


class Glide(NamedTuple):
    at: Complex
    velocity: Complex  # with which it meets an obstacle
    met: Indexes  # which one, or -1


class Grounds:
    """A ground as arrays. Points and velocities are complex numbers."""

    def __init__(self, ground: Ground) -> None:
        barriers = ground.barriers
        lines = np.array([one.end - one.start for one in barriers], complex)
        self._start = np.array([one.start for one in barriers], complex)
        self._length = np.abs(lines)
        self._along = lines / self._length
        self._height = np.array([one.height for one in barriers])
        self._restitution = np.array([one.restitution for one in barriers])
        self._ice = np.array([patch.centre for patch in ground.ice], complex)
        self._radius = np.array([patch.radius for patch in ground.ice])

    def friction(self, at: Complex) -> Floats:
        depth = np.full(at.shape, -FAR)
        for centre, radius in zip(self._ice, self._radius, strict=True):
            np.maximum(depth, radius - np.abs(at - centre), out=depth)
        return np.asarray(
            FELT_FRICTION + (ICE_FRICTION - FELT_FRICTION) * (0.5 + depth / ICE_FRINGE).clip(0, 1)
        )

    def fly(
        self, radius: float, start: Complex, velocity: Complex, up: Floats, until: Floats
    ) -> tuple[Complex, Complex]:
        """Where each chip is after so many seconds of its arc, and its velocity there."""
        at = start.copy()
        velocity = velocity.copy()
        now = np.zeros(len(at))
        rows = np.arange(len(at) if len(self._start) else 0)
        for _ in range(MOST_BANKS):
            reach = np.abs(velocity[rows]) * (until - now)[rows] + radius + HALF_THICKNESS
            pairs, barriers = np.nonzero(np.abs(self._away(at[rows, None], slice(None))) < reach[:, None])
            if not len(pairs):
                break
            shots = rows[pairs]
            times, velocities = self._turns(
                radius, at[shots], velocity[shots], up[shots], now[shots], barriers
            )
            first = _earliest(shots, times, times < until[shots])
            rows = shots[first]
            at[rows] += velocity[rows] * (times[first] - now[rows])
            velocity[rows] = velocities[first]
            now[rows] = times[first]
        return at + velocity * (until - now), velocity

    def slide(
        self, radius: Floats | float, start: Complex, velocity: Complex, obstacles: Obstacles | None = None
    ) -> Glide:
        """Until each chip rests or meets an obstacle."""
        at = start.copy()
        velocity = velocity.copy()
        radii = np.broadcast_to(radius, at.shape)
        met = np.full(len(at), -1, np.intp)
        rows = np.flatnonzero(np.abs(velocity) > SLOW)
        for _ in range(MOST_BANKS + 1):
            if not len(rows):
                break
            speed = np.abs(velocity[rows])
            direction = velocity[rows] / speed
            energy = speed**2 / (2 * GRAVITY)
            braking = self._braking(at[rows], direction)
            stop = braking.way(energy)
            to_barrier, barrier = self._first_barrier(radii[rows], at[rows], direction, stop)
            to_obstacle, obstacle = _first_obstacle(obstacles, at[rows], direction)
            way = np.minimum(stop, np.minimum(to_barrier, to_obstacle))
            at[rows] += direction * way
            velocity[rows] = direction * np.sqrt(2 * GRAVITY * np.maximum(0.0, energy - braking.work(way)))
            met[rows] = np.where(to_obstacle == way, obstacle, -1)
            banks = (to_barrier == way) & (met[rows] < 0)
            rows = rows[banks]
            velocity[rows] = self._rebound(at[rows], velocity[rows], barrier[banks])
            rows = rows[np.abs(velocity[rows]) > SLOW]
        return Glide(at, velocity, met)

    def _away(self, at: Complex, barriers: Indexes | slice) -> Complex:
        seen = (at - self._start[barriers]) * self._along[barriers].conj()
        return np.asarray((seen - seen.real.clip(0, self._length[barriers])) * self._along[barriers])

    def _rebound(self, at: Complex, velocity: Complex, barriers: Indexes) -> Complex:
        normal = np.exp(1j * np.angle(self._away(at, barriers)))
        outwards = np.minimum(0.0, (velocity * normal.conj()).real)
        return np.asarray(velocity - normal * outwards * (1 + self._restitution[barriers]))

    def _contact(self, radius: Floats | float, at: Complex, velocity: Complex, barriers: Indexes) -> Floats:
        """For each pair, the seconds until the chip touches the barrier; infinity for never."""
        reach = radius + HALF_THICKNESS
        length = self._length[barriers]
        seen = (at - self._start[barriers]) * self._along[barriers].conj()
        going = velocity * self._along[barriers].conj()
        closing = -going.imag * np.sign(seen.imag)
        to_side = (np.abs(seen.imag) - reach) / np.maximum(closing, SLOW)
        along = seen.real + going.real * to_side
        seconds = np.where(
            (closing > SLOW) & (to_side >= 0) & (along >= 0) & (along <= length), to_side, np.inf
        )
        speed = np.maximum(np.abs(going), SLOW)
        for end in (-seen, length - seen):
            ahead = end * going.conj() / speed
            spare = reach**2 - ahead.imag**2
            to_end = (ahead.real - np.sqrt(np.abs(spare))) / speed
            seconds = np.minimum(seconds, np.where((spare > 0) & (to_end >= 0), to_end, np.inf))
        away = seen - seen.real.clip(0, length)
        is_inwards = (going * away.conj()).real < -SLOW
        return np.asarray(np.where(np.abs(away) <= reach + 1e-6, np.where(is_inwards, 0.0, np.inf), seconds))

    def _turns(
        self, radius: float, at: Complex, velocity: Complex, up: Floats, now: Floats, barriers: Indexes
    ) -> tuple[Floats, Complex]:
        """For each pair, when the barrier turns the chip, and the velocity that it leaves."""
        rises = (up - np.sqrt(np.maximum(0.0, up * up - 2 * GRAVITY * self._height[barriers]))) / GRAVITY
        sinks = 2 * up / GRAVITY - rises
        since = np.maximum(now, sinks)
        rising = now + self._contact(radius, at, velocity, barriers)
        over = at + velocity * (since - now)
        times = np.where(rising <= rises, rising, since + self._contact(radius, over, velocity, barriers))
        after = self._rebound(at + velocity * (np.minimum(times, FAR) - now), velocity, barriers)

        away = self._away(over, barriers)
        normal = np.exp(1j * np.angle(away))
        depth = radius + HALF_THICKNESS - np.abs(away)
        outwards = (velocity * normal.conj()).real
        wanted = np.maximum(depth / np.maximum(rises, SLOW), -outwards * self._restitution[barriers])
        is_shed = (rising > rises) & (now < sinks) & (depth > 0) & (outwards < wanted)
        return np.where(is_shed, sinks, times), np.where(
            is_shed, velocity + normal * (wanted - outwards), after
        )

    def _first_barrier(
        self, radius: Floats, at: Complex, direction: Complex, within: Floats
    ) -> tuple[Floats, Indexes]:
        way = np.full(len(at), np.inf)
        which = np.zeros(len(at), np.intp)
        reach = within + radius + HALF_THICKNESS
        shots, barriers = np.nonzero(np.abs(self._away(at[:, None], slice(None))) < reach[:, None])
        if len(shots):
            ways = self._contact(radius[shots], at[shots], direction[shots], barriers)
            first = _earliest(shots, ways, np.isfinite(ways))
            way[shots[first]] = ways[first]
            which[shots[first]] = barriers[first]
        return way, which

    def _braking(self, at: Complex, direction: Complex) -> "_Braking":
        """Each line is cut where it crosses the edges and the middle of a fringe."""
        seen = (self._ice - at[:, None]) * direction.conj()[:, None]
        is_crossed = (np.abs(seen.imag) < self._radius + ICE_FRINGE) & (
            seen.real > -self._radius - ICE_FRINGE
        )
        most = int(is_crossed.sum(axis=1).max(initial=0))
        crossed = np.argsort(~is_crossed, axis=1, kind="stable")[:, :most]
        seen = np.take_along_axis(seen, crossed, axis=1)
        cuts = [np.zeros((len(at), 1)), np.full((len(at), 1), FAR)]
        for fringe in (-ICE_FRINGE / 2, 0.0, ICE_FRINGE / 2):
            half_chord = np.sqrt(np.maximum(0.0, (self._radius[crossed] + fringe) ** 2 - seen.imag**2))
            cuts += [seen.real - half_chord, seen.real + half_chord]
        edges = np.sort(np.hstack(cuts).clip(0, FAR), axis=1)
        middles = at[:, None] + direction[:, None] * (edges[:, 1:] + edges[:, :-1]) / 2
        return _Braking(edges[:, :-1], np.diff(edges), self.friction(middles))


class _Braking(NamedTuple):
    """The stretches of each chip's line, a row a chip. Work and energy are in mm: friction times length."""

    begins: Floats
    lengths: Floats
    friction: Floats

    def work(self, way: Floats) -> Floats:
        return np.asarray(((way[:, None] - self.begins).clip(0, self.lengths) * self.friction).sum(axis=1))

    def way(self, energy: Floats) -> Floats:
        works = self.lengths * self.friction
        left = energy[:, None] - (works.cumsum(axis=1) - works)
        return np.asarray((left / self.friction).clip(0, self.lengths).sum(axis=1))


@lru_cache(maxsize=8)
def arrays_of(ground: Ground) -> Grounds:
    return Grounds(ground)


def _earliest(shots: Indexes, times: Floats, counts: NDArray[np.bool_]) -> Indexes:
    """Of the pairs that count, the earliest of each shot."""
    pairs = np.flatnonzero(counts)
    pairs = pairs[np.argsort(times[pairs], kind="stable")]
    return pairs[np.unique(shots[pairs], return_index=True)[1]]


def _first_obstacle(obstacles: Obstacles | None, at: Complex, direction: Complex) -> tuple[Floats, Indexes]:
    if obstacles is None or not len(obstacles.centre):
        return np.full(len(at), np.inf), np.zeros(len(at), np.intp)
    seen = (obstacles.centre - at[:, None]) * direction.conj()[:, None]
    spare = obstacles.width**2 - seen.imag**2
    ways = np.where(
        (spare > 0) & (seen.real > 0), np.maximum(0.0, seen.real - np.sqrt(np.abs(spare))), np.inf
    )
    return ways.min(axis=1), ways.argmin(axis=1)
