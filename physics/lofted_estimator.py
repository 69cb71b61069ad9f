"""Thousands of lofted flicks at once in numpy, for bots and aiming aids.

It flies and lands exactly as `lofted_flick` does. Its short cuts: a chip knocks only the first one in its way, both
count as discs for that, and neither meets a third.
"""

import math

import numpy as np

from physics.constants import EDGE_RESTITUTION, GRAVITY, MATERIALS
from physics.estimator import Complex, Estimate, Field, Flags, Indexes
from physics.flight import Floats, slide_length
from physics.loft import after_impact, arc_of, launches
from physics.pieces import Piece

FELT_BRAKING = MATERIALS.felt.friction * GRAVITY  # mm/s²
STEPPING_STONES = 2  # further chips that one can skid across without touching the felt


def estimate(
    chip: Piece,
    field: Field,
    heading: Floats,
    distance: Floats,
    loft: Floats,
    tremors: Floats,
    shake: float = 1.0,
) -> Estimate:
    """Flick `chip` once for each row of aims and tremors. The field must not include the chip."""
    shape = chip.shape
    speed, heading, tumble_rate, spin = launches(shape.handling, heading, distance, loft, tremors, shake)
    forward = speed * np.cos(np.radians(loft))
    up = speed * np.sin(np.radians(loft))
    arc = arc_of(forward, up)
    rest = arc.carry + arc.run
    start = complex(chip.x, chip.y)
    direction = np.exp(1j * heading)
    count = len(speed)

    # The pairs of a flick and a chip that its line passes, each seen along that line.
    is_covering = field.touches(
        shape, np.full(len(field.top), start), np.full(len(field.top), chip.angle), np.arange(len(field.top))
    )
    chips = np.flatnonzero(field.top)
    seen = (field.centre[chips] - start).astype(np.complex64) * direction.conj().astype(np.complex64)[:, None]
    shots, columns = np.nonzero(np.abs(seen.imag) < shape.radius + field.radius[chips])
    pieces = chips[columns]
    seen = seen[shots, columns]
    is_rim = ~is_covering[pieces]

    def touching(way: Floats) -> Flags:
        angle = chip.angle + spin * np.minimum(way, arc.carry) / forward
        return field.touches(shape, (start + direction * way)[shots], angle[shots], pieces)

    down_at = np.where(arc.is_high, arc.carry - arc.low, 0.0)
    if not chip.level:
        down_at[shots[touching(arc.low) & is_rim]] = 0.0
    level = np.zeros(count, np.intp)
    under = touching(down_at) & (down_at[shots] > 0)
    np.maximum.at(level, shots[under], field.top[pieces[under]])
    skid = slide_length(
        after_impact(forward, up, MATERIALS.plastic.friction), np.asarray(MATERIALS.plastic.friction)
    )
    rest = np.where(level > 0, down_at + skid, rest)

    width = (shape.radius + shape.inradius + field.radius[pieces] + field.inradius[pieces]) / 2
    half_chord = np.sqrt(np.maximum(0.0, width**2 - seen.imag**2))
    meets = seen.real - half_chord
    off_at = down_at.copy()  # where it has skidded off what it came down on
    np.maximum.at(off_at, shots[under], (seen.real + half_chord)[under])
    for _ in range(STEPPING_STONES):
        is_reached = (meets < off_at[shots]) & (half_chord > 0) & (field.top[pieces] == level[shots])
        np.maximum.at(off_at, shots[is_reached], (seen.real + half_chord)[is_reached])
    level_there = np.where(meets < off_at[shots], level[shots], 0)
    is_ahead = (half_chord > 0) & (seen.real > down_at[shots]) & (meets < rest[shots])
    is_met = is_rim & ~under & is_ahead & (field.top[pieces] == level_there + 1)
    struck, way = _first(count, shots[is_met], pieces[is_met], np.maximum(meets, down_at[shots])[is_met])
    way = np.minimum(way, rest)
    at, struck_to = _knock(chip, field, start + direction * way, direction, rest - way, struck)

    in_air = np.where(level > 0, down_at, np.minimum(way, arc.carry)) / forward
    flipped = np.rint(chip.flipped + tumble_rate * in_air / math.pi).astype(np.intp) & 1 == 1
    shots, pieces = field.near(at, np.full(count, shape.radius))
    resting = field.touches(shape, at[shots], (chip.angle + spin * in_air)[shots], pieces)
    # A chip at the slider's own level is knocked away, never overlapped.
    resting &= (field.top[pieces] <= level[shots]) | is_covering[pieces]
    resting &= pieces != struck[shots]
    overlaps = np.zeros((count, len(field.centre)), dtype=bool)
    overlaps[shots[resting], pieces[resting]] = True
    return Estimate(at.real, at.imag, flipped, overlaps, struck, struck_to)


def _first(count: int, shots: Indexes, pieces: Indexes, ways: Floats) -> tuple[Indexes, Floats]:
    """For each flick, the piece that it meets first and how far it has gone by then; -1 and infinity for none."""
    way = np.full(count, np.inf)
    np.minimum.at(way, shots, ways)
    struck = np.full(count, -1, np.intp)
    is_first = ways == way[shots]
    struck[shots[is_first]] = pieces[is_first]
    return struck, way


def _knock(
    chip: Piece, field: Field, at: Complex, direction: Complex, left: Floats, struck: Indexes
) -> tuple[Complex, Complex]:
    """Where both come to rest. `left` is how far the flicked chip would have slid on."""
    at = at.copy()
    struck_to = np.zeros(len(at), complex)
    rows = np.flatnonzero(struck >= 0)
    other = struck[rows]
    normal = np.exp(1j * np.angle(field.centre[other] - at[rows]))
    velocity = direction[rows] * np.sqrt(2 * FELT_BRAKING * left[rows])
    closing = np.maximum(0.0, (velocity * normal.conj()).real)
    impulse = normal * closing * (1 + EDGE_RESTITUTION) / (chip.shape.area + field.area[other])
    own = velocity - impulse * field.area[other]
    theirs = impulse * chip.shape.area
    at[rows] += own * np.abs(own) / (2 * FELT_BRAKING)
    struck_to[rows] = field.centre[other] + theirs * np.abs(theirs) / (2 * FELT_BRAKING)
    return at, struck_to
