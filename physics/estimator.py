"""Thousands of flicks at once in numpy, for bots and aiming aids.

It flies and bounces exactly as `flick` does. Its short cuts: a slide knocks nothing aside and stays on its
level, and corners are tested by separating axes, which counts a few near misses as overlaps.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from physics.constants import GRAVITY, MATERIALS, OVERLAP_TOLERANCE, TOUCHDOWNS, TURNING_KEPT
from physics.flight import Floats, airtime, reach_per_speed_squared, rebound, slide_length
from physics.ground import FELT, Ground
from physics.ground_estimator import Obstacles, arrays_of
from physics.hand import launches
from physics.pieces import Piece, Shape

Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]
Complex = NDArray[np.complex128]

LONGEST_RUN = 0.16  # hops and slide together, as a share of the carry; no surface gives more


class Estimate(Struct, frozen=True):
    """Where each flick ends. `overlaps` has a row for each flick and a column for each other piece."""

    x: Floats
    y: Floats
    flipped: Flags
    overlaps: Flags
    struck: Indexes | None = None  # the column of the chip that each knocks, or -1
    struck_to: Complex | None = None  # where that one ends


class Field:
    """The pieces that flicks may land on, as arrays. Points and directions are complex numbers."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.centre = np.array([complex(piece.x, piece.y) for piece in pieces], dtype=complex)
        self.radius = np.array([piece.shape.radius for piece in pieces])
        self.inradius = np.array([piece.shape.inradius for piece in pieces])
        self.area = np.array([piece.shape.area for piece in pieces])
        self.rounding = np.array([0.0 if piece.shape.corners else piece.shape.radius for piece in pieces])
        self.top = np.array([0 if piece.flat else piece.level + 1 for piece in pieces], dtype=np.intp)
        turn = np.exp(1j * np.array([piece.angle for piece in pieces]))
        self.sides = np.array([_half_sides(piece.shape) for piece in pieces]).reshape(-1, 3) * turn[:, None]

    def near(self, at: Complex, reach: Floats) -> tuple[Indexes, Indexes]:
        """The pairs of a flick and a piece whose surrounding circle is within that flick's reach."""
        dx = at.real.astype(np.float32)[:, None] - self.centre.real.astype(np.float32)
        dy = at.imag.astype(np.float32)[:, None] - self.centre.imag.astype(np.float32)
        dx *= dx
        dy *= dy
        dx += dy
        limit = (reach + self.radius.max(initial=0.0)).astype(np.float32)
        return np.divmod(np.flatnonzero(dx < (limit * limit)[:, None]), max(1, len(self.centre)))

    def touches(self, shape: Shape, at: Complex, angle: Floats, pieces: Indexes) -> Flags:
        """For each pair, whether a chip of this shape and pose overlaps the piece."""
        apart = self.centre[pieces] - at
        distance = np.abs(apart) + OVERLAP_TOLERANCE
        touching: Flags = distance < shape.inradius + self.inradius[pieces]
        close = np.flatnonzero(~touching & (distance < shape.radius + self.radius[pieces]))
        if len(close):
            sides, rounding = self.sides[pieces[close]], self.rounding[pieces[close]]
            if shape.corners:
                own = np.array([side for side in _half_sides(shape) if side])
                sides = np.hstack([sides, own * np.exp(1j * angle[close])[:, None]])
            else:
                rounding = rounding + shape.radius
            touching[close] = _inside(apart[close], sides, rounding - OVERLAP_TOLERANCE)
        return touching


def estimate(
    chip: Piece,
    field: Field,
    heading: Floats,
    distance: Floats,
    tremors: Floats,
    shake: float = 1.0,
    ground: Ground = FELT,
) -> Estimate:
    """Flick `chip` once for each row of aims and tremors. The field must not include the chip."""
    shape, handling = chip.shape, chip.shape.handling
    speed, heading, tumble_rate, spin = launches(handling, heading, distance, tremors, shake)
    forward, up = speed * math.cos(handling.elevation), speed * math.sin(handling.elevation)
    count = len(speed)
    at = np.full(count, complex(chip.x, chip.y))
    angle, tumble = np.full(count, chip.angle), np.full(count, math.pi * chip.flipped)
    direction = _unit(heading)

    carry = forward * airtime(up)
    half_run = carry * LONGEST_RUN / 2
    shots, pieces = field.near(at + direction * (carry + half_run), half_run * 1.2 + shape.radius)

    for number in range(TOUCHDOWNS):
        seconds = airtime(up)
        if ground.is_plain:
            at = at + direction * (forward * seconds)
        else:
            at, velocity = arrays_of(ground).fly(shape.inradius, at, direction * forward, up, seconds)
            forward = np.abs(velocity)
            heading = np.angle(velocity)
            shots, pieces = field.near(at, np.full(count, shape.radius))
        angle = angle + spin * seconds
        tumble = tumble + tumble_rate * seconds
        under = field.touches(shape, at[shots], angle[shots], pieces)
        level = np.zeros(count, dtype=np.intp)
        np.maximum.at(level, shots[under], field.top[pieces[under]])

        on_chip, felt, plastic = level > 0, MATERIALS.felt, MATERIALS.plastic
        friction = np.where(
            on_chip, plastic.friction, arrays_of(ground).friction(at) if ground.ice else felt.friction
        )
        liveliness = 0.0 if number == TOUCHDOWNS - 1 else handling.liveliness
        restitution = np.where(on_chip, plastic.restitution * liveliness, felt.restitution * liveliness)
        forward, up = rebound(forward, up, friction, restitution)
        heading = heading + handling.veer * np.sin(2 * tumble.astype(np.float32))
        direction = _unit(heading)
        tumble_rate, spin = tumble_rate * TURNING_KEPT, spin * TURNING_KEPT

    if ground.is_plain:
        at = at + direction * slide_length(forward, friction)
    else:
        on_mat = arrays_of(ground).slide(shape.inradius, at, direction * forward).at
        at = np.where(level > 0, at + direction * slide_length(forward, friction), on_mat)
        shots, pieces = field.near(at, np.full(count, shape.radius))
    # A chip at the slider's own level is knocked away, never overlapped.
    resting = field.touches(shape, at[shots], angle[shots], pieces) & (field.top[pieces] != level[shots] + 1)
    overlaps = np.zeros((count, len(field.centre)), dtype=bool)
    overlaps[shots[resting], pieces[resting]] = True
    return Estimate(at.real, at.imag, np.rint(tumble / math.pi).astype(np.intp) & 1 == 1, overlaps)


def estimate_bolts(
    bolt: Piece,
    field: Field,
    targets: Indexes,
    heading: Floats,
    distance: Floats,
    tremors: Floats,
    shake: float,
    ground: Ground,
) -> Estimate:
    """Slide a bolt for each row. It stops at the first that it touches of the pieces in these columns."""
    handling = bolt.shape.handling
    speed, heading, _, _ = launches(handling, heading, distance, tremors, shake)
    sliding = speed * math.sqrt(2 * MATERIALS.felt.friction * GRAVITY * reach_per_speed_squared(handling))
    widths = bolt.shape.radius + (field.radius + field.inradius)[targets] / 2
    start = np.full(len(speed), complex(bolt.x, bolt.y))
    obstacles = Obstacles(field.centre[targets], widths)
    at, _, met = arrays_of(ground).slide(bolt.shape.radius, start, sliding * np.exp(1j * heading), obstacles)
    overlaps = np.zeros((len(speed), len(field.centre)), bool)
    overlaps[met >= 0, targets[met[met >= 0]]] = True
    return Estimate(at.real, at.imag, np.zeros(len(speed), bool), overlaps)


def _unit(heading: Floats) -> Complex:
    single = heading.astype(np.float32)  # several times as fast, and good to a micrometre
    unit = np.empty(len(heading), dtype=complex)
    unit.real, unit.imag = np.cos(single), np.sin(single)
    return unit


@cache
def _half_sides(shape: Shape) -> tuple[complex, ...]:
    """Half of each distinct side. A symmetric polygon is the sum of these segments; zeros pad to three."""
    corners = [complex(*corner) for corner in shape.corners]
    sides = [(corners[side + 1] - corners[side]) / 2 for side in range(len(corners) // 2)]
    return (*sides, *[0j] * (3 - len(sides)))


def _inside(point: Complex, sides: Complex, rounding: Floats) -> Flags:
    """Whether each point is in the sum of its segments and a disc: no axis may separate them."""
    axes = np.hstack([sides * 1j, point[:, None]]).conj()
    extent = (
        np.abs((axes[:, :, None] * sides[:, None, :]).real).sum(axis=2) + np.abs(axes) * rounding[:, None]
    )
    return np.asarray((np.abs((axes * point[:, None]).real) <= extent).all(axis=1))
