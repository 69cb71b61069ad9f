"""One flick of a chip that has thickness, from the launch until everything is at rest.

It comes down on what it is over as it sinks to the height of a chip's top. What it reaches any lower, it meets at
the rim. pymunk takes over only where chips can touch; a slide over open felt is worked out in one go.
"""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from physics.constants import GRAVITY, MATERIALS, STEP, THICKNESS
from physics.flick import Shot, Touchdown
from physics.flight import Launch, airtime, slide_length
from physics.overlap import overlapping
from physics.pieces import Piece
from physics.piles import level_on, settle
from physics.sliding import Push, slide
from physics.tracks import Keyframe, Track

ARC_KEYFRAMES = 20
SLIDE_KEYFRAMES = 8
FELT_BRAKING = MATERIALS.felt.friction * GRAVITY  # mm/s²
TOPPLING = 0.03  # s in which a chip falls flat
HOP_KEYFRAMES = 8


class _Line:
    """The straight way of one launch, by the distance along it."""

    def __init__(self, chip: Piece, launch: Launch) -> None:
        self.chip = chip
        self.launch = launch
        self.cos = math.cos(launch.heading)
        self.sin = math.sin(launch.heading)
        self.forward = launch.speed * math.cos(launch.elevation)
        self.up = launch.speed * math.sin(launch.elevation)
        self.carry = self.forward * airtime(self.up)
        above = 1 - 2 * GRAVITY * THICKNESS / self.up**2 if self.up else 0.0
        self.is_high = above > 0
        self.low = self.carry * (1 - math.sqrt(max(0.0, above))) / 2
        self.rest = self.carry + slide_length(
            self.after_impact(MATERIALS.felt.friction), MATERIALS.felt.friction
        )

    def after_impact(self, friction: float) -> float:
        return max(0.0, self.forward - friction * self.up)

    def chip_at(self, way: float) -> Piece:
        chip = self.chip
        angle = chip.angle + self.launch.spin * min(way, self.carry) / self.forward
        return Piece(chip.id, chip.shape, chip.x + way * self.cos, chip.y + way * self.sin, angle)

    def keyframe(self, way: float) -> Keyframe:
        """In the air."""
        seconds = way / self.forward
        at = self.chip_at(way)
        height = max(0.0, (self.up - GRAVITY * seconds / 2) * seconds)
        tumble = math.pi * self.chip.flipped + self.launch.tumble_rate * seconds
        return Keyframe(seconds, at.x, at.y, height, at.angle, tumble)

    def ahead_of(self, chip: Piece, pieces: Sequence[Piece]) -> list[Piece]:
        """Those that it, or what it knocks, could reach: nothing is knocked backwards."""
        return [
            piece
            for piece in pieces
            if (piece.x - chip.x) * self.cos + (piece.y - chip.y) * self.sin
            > -chip.shape.radius - piece.shape.radius
        ]

    def beside(self, pieces: Sequence[Piece]) -> list[tuple[float, float, Piece]]:
        """Each piece that the line could touch, with where it enters and leaves the circle round it."""
        found = []
        chip = self.chip
        for piece in pieces:
            x = piece.x - chip.x
            y = piece.y - chip.y
            spare = (piece.shape.radius + chip.shape.radius) ** 2 - (y * self.cos - x * self.sin) ** 2
            if spare > 0:
                along = x * self.cos + y * self.sin
                found.append((along - math.sqrt(spare), along + math.sqrt(spare), piece))
        return found


def flick(chip: Piece, others: Sequence[Piece], launch: Launch, *, tracks: bool = False) -> Shot:
    """Launch `chip` among `others`, which must not include it."""
    if not all(map(math.isfinite, (launch.speed, launch.heading, launch.elevation, launch.spin))):
        raise ValueError(f"a launch must be finite: {launch}")  # pymunk would accept NaN in silence
    lying = settle(others)
    line = _Line(chip, launch)
    beside = line.beside(lying)
    on_line = [piece for _, _, piece in beside]
    covering = overlapping(chip, on_line)
    rims = [
        (enters, leaves, piece)
        for enters, leaves, piece in beside
        if not piece.flat and piece not in covering
    ]

    down_at = line.carry - line.low
    rising_into = (
        overlapping(line.chip_at(line.low), [piece for _, _, piece in rims]) if not chip.level else []
    )
    if rising_into or not line.is_high:
        down_at = 0.0
    level = level_on(overlapping(line.chip_at(down_at), on_line)) if down_at else 0
    ahead = (max(enters, down_at) for enters, leaves, _ in rims if leaves > down_at and enters < line.rest)
    free_until = down_at if level else min(ahead, default=line.rest)

    impact = line.keyframe(min(free_until, line.carry))
    half_turns = round(impact.tumble / math.pi)
    last_free = replace(line.chip_at(free_until), level=level, flipped=half_turns % 2 == 1)
    open_slide = _open_slide(line, impact, free_until, SLIDE_KEYFRAMES if tracks else 1)
    since = open_slide[-1].time
    if level:
        speed = line.after_impact(MATERIALS.plastic.friction)
    else:  # the speed that would take it the rest of its way
        speed = math.sqrt(2 * FELT_BRAKING * (line.rest - free_until))

    rested = last_free
    knocked: list[Piece] = []
    paths: dict[int, Track] = {}
    if level and (skid := _free_skid(line, last_free, speed, on_line, since)):
        rested = replace(last_free, x=skid[-1].x, y=skid[-1].y)
        paths = {chip.id: skid} if tracks else {}
    elif speed > FELT_BRAKING * STEP / 2:  # any less would not last one step
        in_the_way = [piece for piece in line.ahead_of(last_free, lying) if down_at or piece not in covering]
        push = Push(last_free, speed, launch.heading)
        (rested, *knocked), paths = slide([push], in_the_way, MATERIALS, since=since, tracks=tracks)
    moved = {piece.id: piece for piece in knocked}
    lying = [moved.get(piece.id, piece) for piece in lying] if knocked else lying
    if not down_at and covering:  # it never cleared what it lay with
        rested = replace(rested, level=level_on(overlapping(rested, covering)))
    if knocked:
        rested, *lying = settle([rested, *lying])
    if tracks:
        arc = [
            line.keyframe(impact.time * line.forward * frame / ARC_KEYFRAMES)
            for frame in range(ARC_KEYFRAMES)
        ]
        ground = [*open_slide, *paths.get(chip.id, [])[1:]]
        down = line.up * MATERIALS.felt.restitution if impact.time else 0.0
        paths[chip.id] = arc * bool(impact.time) + _settling(ground, impact, half_turns * math.pi, down)
    touchdown = Touchdown(impact.time, impact.x, impact.y, on_chip=level > 0)
    return Shot(rested, lying, overlapping(rested, lying), list(moved), [touchdown], paths)


def _free_skid(line: _Line, chip: Piece, speed: float, on_line: list[Piece], since: float) -> Track:
    """Over the top of another chip. Empty if it would skid off that, or could meet a third."""
    braking = MATERIALS.plastic.friction * GRAVITY
    track = []
    for frame in range(SLIDE_KEYFRAMES + 1):
        seconds = speed / braking * frame / SLIDE_KEYFRAMES
        way = (speed - braking * seconds / 2) * seconds
        track.append(
            Keyframe(since + seconds, chip.x + way * line.cos, chip.y + way * line.sin, 0.0, chip.angle, 0.0)
        )
    end = replace(chip, x=track[-1].x, y=track[-1].y)
    is_alone = all(piece.level < chip.level for piece in on_line)
    stays_on = is_alone and level_on(overlapping(end, overlapping(chip, on_line))) == chip.level
    return (track if speed else track[:1]) if stays_on else []


def _open_slide(line: _Line, impact: Keyframe, until: float, frames: int) -> Track:
    """From the impact, over felt where nothing is in the way."""
    track = [impact]
    if until > line.carry:
        speed = line.after_impact(MATERIALS.felt.friction)
        slowest = math.sqrt(2 * FELT_BRAKING * max(0.0, line.rest - until))
        for frame in range(1, frames + 1):
            seconds = (speed - slowest) / FELT_BRAKING * frame / frames
            at = line.chip_at(line.carry + (speed - FELT_BRAKING * seconds / 2) * seconds)
            track.append(impact._replace(time=impact.time + seconds, x=at.x, y=at.y))
    return track


def _settling(ground: Track, impact: Keyframe, flat: float, rebound: float) -> Track:
    """The slide's keyframes, with the one small hop and the fall onto a face that go with it."""
    hop = airtime(rebound)
    lasts = max(hop, TOPPLING)
    resting = (impact.time + lasts * frame / HOP_KEYFRAMES for frame in range(1, HOP_KEYFRAMES + 1))
    frames = [*ground, *(ground[-1]._replace(time=time) for time in resting if time > ground[-1].time + 1e-3)]
    track = []
    for frame in frames:
        seconds = frame.time - impact.time
        share = min(1.0, seconds / lasts)
        height = max(0.0, (rebound - GRAVITY * seconds / 2) * seconds) + impact.height * (1 - share)
        track.append(frame._replace(height=height, tumble=impact.tumble + (flat - impact.tumble) * share))
    track[-1] = track[-1]._replace(height=0.0, tumble=flat)
    return track
