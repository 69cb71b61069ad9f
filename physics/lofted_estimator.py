"""Thousands of lofted flicks at once in numpy, for bots and aiming aids.

It flies and lands exactly as `lofted_flick` does. Its short cuts: a chip knocks only the first one in its way, both
count as discs for that, and neither meets a third.
"""

import math

import numpy as np

from physics.constants import EDGE_RESTITUTION, GRAVITY, MATERIALS
from physics.estimator import Complex, Estimate, Field, Flags, Indexes
from physics.flight import Floats, slide_length
from physics.ground import FELT, Ground
from physics.ground_estimator import Grounds, Obstacles, arrays_of
from physics.loft import Arc, after_impact, arc_of, launches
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
    ground: Ground = FELT,
) -> Estimate:
    """Flick `chip` once for each row of aims and tremors. The field must not include the chip."""
    shape = chip.shape
    speed, heading, tumble_rate, spin = launches(shape.handling, heading, distance, loft, tremors, shake)
    forward = speed * np.cos(np.radians(loft))
    up = speed * np.sin(np.radians(loft))
    arc = arc_of(forward, up)
    start: Complex | complex = complex(chip.x, chip.y)
    direction = np.exp(1j * heading)
    count = len(speed)

    is_covering = field.touches(
        shape, np.full(len(field.top), start), np.full(len(field.top), chip.angle), np.arange(len(field.top))
    )
    shots, pieces, seen = _passed(chip, field, start, direction)
    is_rim = ~is_covering[pieces]

    def touching(way: Floats) -> Flags:
        angle = chip.angle + spin * np.minimum(way, arc.carry) / forward
        return field.touches(shape, (start + direction * way)[shots], angle[shots], pieces)

    down_at = np.where(arc.is_high, arc.carry - arc.low, 0.0)
    if not chip.level:
        down_at[shots[touching(arc.low) & is_rim]] = 0.0
    kept: Floats | float = 1.0  # of its speed, by bounces in the air
    if ground.barriers:  # from here on, each is the straight flick of which its last leg would be a part
        sinks = down_at / forward
        at, velocity = arrays_of(ground).fly(
            shape.inradius, np.full(count, start), direction * forward, up, sinks
        )
        kept = np.maximum(np.abs(velocity), 1e-3) / forward
        start = at - velocity * sinks
        direction = np.exp(1j * np.angle(velocity))
        forward = forward * kept
        down_at = down_at * kept
        arc = Arc(arc.carry * kept, arc.low * kept, arc.is_high, arc.run * kept**2)
        shots, pieces, seen = _passed(chip, field, start, direction)
        is_rim = ~is_covering[pieces]
    level = np.zeros(count, np.intp)
    under = touching(down_at) & (down_at[shots] > 0)
    np.maximum.at(level, shots[under], field.top[pieces[under]])
    skid = slide_length(
        after_impact(forward, up * kept, MATERIALS.plastic.friction), np.asarray(MATERIALS.plastic.friction)
    )
    rest = np.where(level > 0, down_at + skid, arc.carry + arc.run)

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
    if not ground.is_plain:
        arrays = arrays_of(ground)
        is_up = level > 0
        begins = np.where(is_up, off_at, down_at)
        here = start + direction * begins
        after = after_impact(forward, up * kept, arrays.friction(start + direction * arc.carry))
        on_mat = after**2 + 2 * GRAVITY * arrays.friction(here) * (arc.carry - down_at)
        off_chip = 2 * GRAVITY * MATERIALS.plastic.friction * np.maximum(0.0, rest - off_at)
        velocity = direction * np.sqrt(np.where(is_up, off_chip, on_mat))
        rows = np.flatnonzero(~is_up | (way >= off_at))  # all but those that stay on a pile
        in_the_way = np.flatnonzero((field.top == 1) & ~is_covering)
        at[rows], struck[rows], struck_to[rows] = _glide(
            chip, field, in_the_way, arrays, here[rows], velocity[rows]
        )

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


def _passed(
    chip: Piece, field: Field, start: Complex | complex, direction: Complex
) -> tuple[Indexes, Indexes, Complex]:
    """The pairs of a flick and a chip that its line passes, and where that lies, seen along the line."""
    chips = np.flatnonzero(field.top)
    apart = field.centre[chips] - np.asarray(start)[..., None]
    seen = apart.astype(np.complex64) * direction.conj().astype(np.complex64)[:, None]
    shots, columns = np.nonzero(np.abs(seen.imag) < chip.shape.radius + field.radius[chips])
    return shots, chips[columns], seen[shots, columns]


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
    velocity = direction[rows] * np.sqrt(2 * FELT_BRAKING * left[rows])
    own, theirs = _parting(chip, field, at[rows], velocity, other)
    at[rows] += own * np.abs(own) / (2 * FELT_BRAKING)
    struck_to[rows] = field.centre[other] + theirs * np.abs(theirs) / (2 * FELT_BRAKING)
    return at, struck_to


def _glide(
    chip: Piece, field: Field, in_the_way: Indexes, ground: Grounds, start: Complex, velocity: Complex
) -> tuple[Complex, Indexes, Complex]:
    """A slide among barriers and ice: where it ends, which chip it knocks, and where that one ends."""
    radius = chip.shape.inradius
    widths = (chip.shape.radius + radius + field.radius + field.inradius) / 2
    obstacles = Obstacles(field.centre[in_the_way], widths[in_the_way])
    at, velocity, met = ground.slide(radius, start, velocity, obstacles)
    struck = np.append(in_the_way, -1)[met]
    struck_to = np.zeros(len(at), complex)
    rows = np.flatnonzero(met >= 0)
    other = struck[rows]
    own, theirs = _parting(chip, field, at[rows], velocity[rows], other)
    at[rows] = ground.slide(radius, at[rows], own).at
    struck_to[rows] = ground.slide(field.inradius[other], field.centre[other], theirs).at
    return at, struck, struck_to


def _parting(
    chip: Piece, field: Field, at: Complex, velocity: Complex, other: Indexes
) -> tuple[Complex, Complex]:
    """The velocities of both after a knock."""
    normal = np.exp(1j * np.angle(field.centre[other] - at))
    closing = np.maximum(0.0, (velocity * normal.conj()).real)
    impulse = normal * closing * (1 + EDGE_RESTITUTION) / (chip.shape.area + field.area[other])
    return velocity - impulse * field.area[other], impulse * chip.shape.area
