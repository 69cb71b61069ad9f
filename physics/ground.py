"""What a mat has besides felt: barriers that chips bounce off, and ice."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from physics.constants import (
    BARRIER_THICKNESS,
    ICE_FRICTION,
    ICE_FRINGE,
    MATERIALS,
    RAIL_HEIGHT,
    RAIL_INSET,
    RAIL_RESTITUTION,
    STEP,
    WALL_HEIGHT,
    WALL_RESTITUTION,
)
from physics.tracks import Keyframe

HALF_THICKNESS = BARRIER_THICKNESS / 2
BOUNCE_GAP = 0.02  # s; turns of a track that are closer together are one bounce
SLOWEST_BOUNCE = 40.0  # mm/s by which a bounce changes the speed, for anybody to notice


class Barrier(Struct, frozen=True):
    """A wall or a rail: all that is within half its thickness of a line. Points are complex numbers."""

    start: complex
    end: complex
    height: float
    restitution: float

    @property
    def is_rail(self) -> bool:
        return self.height == RAIL_HEIGHT

    def away(self, at: complex) -> complex:
        """From the nearest point of its line to `at`."""
        line = self.end - self.start
        share = min(1.0, max(0.0, ((at - self.start) / line).real))
        return at - self.start - share * line

    def gap(self, at: complex) -> float:
        """From its face to a point; negative inside it."""
        return abs(self.away(at)) - HALF_THICKNESS

    def seen(self, at: complex) -> complex:
        """How far a point is along it from its start, and how far across."""
        line = self.end - self.start
        return (at - self.start) * line.conjugate() / abs(line)

    def separates(self, one: complex, other: complex, margin: float) -> bool:
        """Whether the way between two points crosses it, or its line within `margin` of an end."""
        here = self.seen(one)
        there = self.seen(other)
        if here.imag * there.imag >= 0:
            return False
        meets = here.real + (there.real - here.real) * here.imag / (here.imag - there.imag)
        return -margin <= meets <= abs(self.end - self.start) + margin

    def normal(self, at: complex) -> complex:
        away = self.away(at) or (self.end - self.start) * 1j
        return away / abs(away)


class Patch(Struct, frozen=True):
    """A disc of ice."""

    centre: complex
    radius: float


class Ground(Struct, frozen=True):
    barriers: tuple[Barrier, ...] = ()
    ice: tuple[Patch, ...] = ()

    @property
    def is_plain(self) -> bool:
        return not self.barriers and not self.ice

    def friction(self, x: float, y: float) -> float:
        """Under a chip's centre. It changes evenly across the fringe of the ice, so that no shot jumps there."""
        felt = MATERIALS.felt.friction
        if not self.ice:
            return felt
        depth = max(patch.radius - abs(complex(x, y) - patch.centre) for patch in self.ice)
        return felt + (ICE_FRICTION - felt) * min(1.0, max(0.0, 0.5 + depth / ICE_FRINGE))


FELT = Ground()


def wall(x: float, y: float, angle: float, length: float) -> Barrier:
    """Its round ends count towards its length."""
    half = cmath.rect(max(length / 2 - HALF_THICKNESS, 0.5), angle)
    return Barrier(complex(x, y) - half, complex(x, y) + half, WALL_HEIGHT, WALL_RESTITUTION)


def rails(width: float, height: float) -> tuple[Barrier, ...]:
    near = RAIL_INSET - HALF_THICKNESS
    right = width - near
    bottom = height - near
    corners = [complex(near, near), complex(right, near), complex(right, bottom), complex(near, bottom)]
    return tuple(Barrier(*ends, RAIL_HEIGHT, RAIL_RESTITUTION) for ends in pairwise([*corners, corners[0]]))


class Bounce(NamedTuple):
    time: float
    at: complex  # on the barrier's face
    height: float
    speed: float  # mm/s by which it changed the chip's
    barrier: Barrier


def bounces(track: Sequence[Sequence[float]], radius: float, ground: Ground) -> Iterator[Bounce]:
    """Read from a stored track where a barrier turned a chip, whose surrounding circle has this radius."""
    if not ground.barriers:
        return
    frames = list({frame[0]: Keyframe(*frame) for frame in track}.values())
    last = -math.inf
    for before, frame, after in zip(frames, frames[1:], frames[2:], strict=False):
        at = complex(frame.x, frame.y)
        coming = (at - complex(before.x, before.y)) / (frame.time - before.time)
        going = (complex(after.x, after.y) - at) / (after.time - frame.time)
        for barrier in ground.barriers:
            normal = barrier.normal(at)
            inwards = -(coming / normal).real
            outwards = (going / normal).real
            stride = max(abs(coming), abs(going)) * STEP  # a slide's bounce falls between two keyframes
            is_near = barrier.gap(at) < radius + 1.0 + stride / 2
            is_turned = inwards > 0 and outwards > 0 and inwards + outwards > SLOWEST_BOUNCE
            if (
                is_near
                and is_turned
                and frame.height <= barrier.height + 1
                and frame.time - last > BOUNCE_GAP
            ):
                last = frame.time
                yield Bounce(last, at - normal * barrier.gap(at), frame.height, inwards + outwards, barrier)
