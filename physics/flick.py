"""One flick, from the launch until everything is at rest."""

import math
from collections.abc import Sequence

from msgspec import Struct

from physics.constants import MATERIALS, TOUCHDOWNS, Materials, Surface
from physics.flight import Flight, Launch, airtime, slide_length
from physics.ground import FELT, Ground
from physics.overlap import overlapping
from physics.pieces import Piece
from physics.piles import level_on, settle
from physics.sliders import Push
from physics.sliding import slide
from physics.tracks import Keyframe, Track

ARC_KEYFRAMES = (16, 2, 1)  # the flight, then each hop


class Touchdown(Struct, frozen=True):
    time: float
    x: float
    y: float
    on_chip: bool


class Shot(Struct, frozen=True):
    """What a flick left behind."""

    flicked: Piece
    others: list[Piece]  # all the other pieces, knocked or not
    overlaps: list[Piece]  # those over or under the flicked one
    knocked: list[int]
    touchdowns: list[Touchdown]
    tracks: dict[int, Track]  # empty unless asked for


def flick(
    chip: Piece,
    others: Sequence[Piece],
    launch: Launch,
    *,
    tracks: bool = False,
    materials: Materials = MATERIALS,
    ground: Ground = FELT,
) -> Shot:
    """Launch `chip` among `others`, which must not include it."""
    if not all(map(math.isfinite, (launch.speed, launch.heading, launch.elevation, launch.spin))):
        raise ValueError(f"a launch must be finite: {launch}")  # pymunk would accept NaN in silence
    lying = settle(others)
    start = Keyframe(0.0, chip.x, chip.y, 0.0, chip.angle, math.pi * chip.flipped)
    flight = Flight(start, launch, chip.shape.handling)
    path, touchdowns, near = [start], [], lying
    for number in range(TOUCHDOWNS):
        if number and not flight.up:
            break
        frames = ARC_KEYFRAMES[number] if tracks else 1
        path += (
            flight.banked_arc(frames, chip.shape, ground.barriers) if ground.barriers else flight.arc(frames)
        )
        at = flight.at
        level = level_on(overlapping(Piece(chip.id, chip.shape, at.x, at.y, at.angle), near))
        touchdowns.append(Touchdown(at.time, at.x, at.y, on_chip=level > 0))
        mat = (
            Surface(ground.friction(at.x, at.y), materials.felt.restitution) if ground.ice else materials.felt
        )
        flight.bounce(materials.plastic if level else mat, last=number == TOUCHDOWNS - 1)
        if number == 0 and ground.is_plain:
            near = _within_run(flight, chip, lying, materials)

    half_turns = round(at.tumble / math.pi)  # it falls flat on whichever face is nearer to down
    landed = Piece(chip.id, chip.shape, at.x, at.y, at.angle, level, flipped=half_turns % 2 == 1)
    push = Push(landed, flight.forward, flight.heading, flight.spin)
    (rested, *knocked), paths = slide(
        [push], lying if near else [], materials, since=at.time, tracks=tracks, ground=ground
    )
    if knocked:
        moved = {piece.id: piece for piece in knocked}
        rested, *lying = settle([rested, *(moved.get(piece.id, piece) for piece in lying)])
        near = lying
    if tracks:
        paths[chip.id] = path + _falling_flat(paths[chip.id], at.tumble, half_turns * math.pi)
    return Shot(rested, lying, overlapping(rested, near), [piece.id for piece in knocked], touchdowns, paths)


def _within_run(flight: Flight, chip: Piece, pieces: list[Piece], materials: Materials) -> list[Piece]:
    """All that the chip could still touch after its first bounce: later hops are lower and slower."""
    hops = (TOUCHDOWNS - 1) * flight.forward * airtime(flight.up)
    reach = hops + slide_length(flight.forward, materials.least_friction) + chip.shape.radius + 1.0
    x, y = flight.at.x, flight.at.y
    return [piece for piece in pieces if math.hypot(piece.x - x, piece.y - y) < reach + piece.shape.radius]


def _falling_flat(sliding: Track, tumble: float, flat: float) -> Track:
    """The slide's keyframes, during which the chip tips from its last tilt onto a face."""
    first, *frames = sliding
    frames = frames or [first._replace(time=first.time + 0.005)]
    return [
        frame._replace(tumble=tumble + (flat - tumble) * min(1.0, 2 * number / len(frames)))
        for number, frame in enumerate(frames, start=1)
    ]
