"""One flick of a chip that has thickness, from the launch until everything is at rest.

It comes down on what it is over as it sinks to the height of a chip's top. What it reaches any lower, it meets at
the rim. pymunk takes over only where chips can touch; a slide over open felt is worked out in one go.
"""

import cmath
import math
from collections.abc import Sequence

from msgspec.structs import replace

from physics.banking import Leg, course, leg_at
from physics.constants import GRAVITY, MATERIALS, STEP, THICKNESS
from physics.flick import Shot, Touchdown
from physics.flight import Launch, airtime, slide_length
from physics.ground import FELT, Ground
from physics.overlap import overlapping
from physics.pieces import Piece
from physics.piles import level_on, settle
from physics.sliders import Push
from physics.sliding import slide
from physics.tracks import Keyframe, Track

ARC_KEYFRAMES = 20
SLIDE_KEYFRAMES = 8
FELT_BRAKING = MATERIALS.felt.friction * GRAVITY  # mm/s²
TOPPLING = 0.03  # s in which a chip falls flat
HOP_KEYFRAMES = 8


class _Line:
    """The straight way of one launch, by the distance along it."""

    def __init__(self, chip: Piece, launch: Launch, kept: float = 1.0) -> None:
        self.chip = chip
        # The share of its speed that bounces have left. The impact takes as much less, so that a bounce just before
        # it and one just after it end alike.
        self.kept = kept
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
        return max(0.0, self.forward - friction * self.up * self.kept)

    def along(self, leg: Leg) -> "_Line":
        """The straight flick of which a leg after a bounce would be a part."""
        start = leg.at(0.0)
        forward = max(abs(leg.velocity), 1e-3)
        launch = replace(
            self.launch,
            speed=math.hypot(forward, self.up),
            heading=cmath.phase(leg.velocity),
            elevation=math.atan2(self.up, forward),
        )
        return _Line(replace(self.chip, x=start.real, y=start.imag), launch, forward / self.forward)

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
        cos = self.cos
        sin = self.sin
        back = chip.x * cos + chip.y * sin - chip.shape.radius
        return [piece for piece in pieces if piece.x * cos + piece.y * sin + piece.shape.radius > back]

    def beside(self, pieces: Sequence[Piece]) -> list[tuple[float, float, Piece]]:
        """Each piece that the line could touch, with where it enters and leaves the circle round it."""
        found = []
        chip = self.chip
        cos = self.cos
        sin = self.sin
        radius = chip.shape.radius
        offset = chip.y * cos - chip.x * sin
        for piece in pieces:
            aside = piece.y * cos - piece.x * sin - offset
            reach = piece.shape.radius + radius
            if -reach < aside < reach:
                along = (piece.x - chip.x) * cos + (piece.y - chip.y) * sin
                half = math.sqrt(reach * reach - aside * aside)
                found.append((along - half, along + half, piece))
        return found


class _Course:
    """The lines of one launch: the first, and one more after each bounce in the air."""

    def __init__(self, chip: Piece, launch: Launch, ground: Ground) -> None:
        self.first = first = _Line(chip, launch)
        self.legs: list[Leg] = []
        if ground.barriers:
            velocity = cmath.rect(first.forward, launch.heading)
            self.legs = course(chip.shape, complex(chip.x, chip.y), velocity, first.up, ground.barriers)
        self.turns = [leg.time for leg in self.legs[1:]]

    def line_at(self, seconds: float) -> _Line:
        if not self.turns or seconds <= self.turns[0]:
            return self.first
        return self.first.along(leg_at(self.legs, seconds))

    def keyframe(self, seconds: float) -> Keyframe:
        line = self.line_at(seconds)
        return line.keyframe(seconds * line.forward)

    def arc(self, until: float) -> Track:
        even = (until * frame / ARC_KEYFRAMES for frame in range(ARC_KEYFRAMES))
        turns = [time for time in self.turns if time < until - 1e-3]
        clear = (time for time in even if all(abs(time - turn) > 1e-3 for turn in turns))
        return [self.keyframe(time) for time in sorted({*clear, *turns})]


def flick(
    chip: Piece, others: Sequence[Piece], launch: Launch, *, tracks: bool = False, ground: Ground = FELT
) -> Shot:
    """Launch `chip` among `others`, which must not include it."""
    if not all(map(math.isfinite, (launch.speed, launch.heading, launch.elevation, launch.spin))):
        raise ValueError(f"a launch must be finite: {launch}")  # pymunk would accept NaN in silence
    lying = settle(others)
    flown = _Course(chip, launch, ground)
    line = flown.first
    beside = line.beside(lying)
    on_line = [piece for _, _, piece in beside]
    covering = overlapping(chip, on_line)

    low_for = line.low / line.forward  # s, at either end of the arc
    risen = flown.line_at(low_for)
    in_the_open = [piece for piece in on_line if not piece.flat and piece not in covering]
    stays_low = not line.is_high or (
        not chip.level and bool(overlapping(risen.chip_at(risen.low), in_the_open))
    )
    sinks = 0.0 if stays_low else airtime(line.up) - low_for
    if flown.turns:
        line = flown.line_at(sinks)
        beside = line.beside(lying)
        on_line = [piece for _, _, piece in beside]
    # After a bounce it can come back to what it lay with.
    left_behind = covering if line is flown.first else []
    rims = [
        (enters, leaves) for enters, leaves, piece in beside if not piece.flat and piece not in left_behind
    ]

    down_at = 0.0 if stays_low else line.carry - line.low
    level = level_on(overlapping(line.chip_at(down_at), on_line)) if down_at else 0
    ahead = (max(enters, down_at) for enters, leaves in rims if leaves > down_at and enters < line.rest)
    free_until = down_at if level else min(ahead, default=line.rest)
    if not ground.is_plain:  # the slide is pymunk's, and so is a bounce that comes lower than a chip's top
        free_until = min(
            free_until, line.carry, *(time * line.forward for time in flown.turns if time >= sinks)
        )

    impact = line.keyframe(min(free_until, line.carry))
    half_turns = round(impact.tumble / math.pi)
    last_free = replace(line.chip_at(free_until), level=level, flipped=half_turns % 2 == 1)
    open_slide = _open_slide(line, impact, free_until, SLIDE_KEYFRAMES if tracks else 1)
    since = open_slide[-1].time
    if level:
        speed = line.after_impact(MATERIALS.plastic.friction)
    elif ground.ice:
        speed = _speed_over_ice(line, free_until, ground)
    else:  # the speed that would take it the rest of its way
        speed = math.sqrt(2 * FELT_BRAKING * (line.rest - free_until))
    # One that drops dead against a barrier must still be moved out of it.
    near = chip.shape.radius + (slide_length(speed, MATERIALS.plastic.friction) if level else 0.0)
    is_by_barrier = any(one.gap(complex(last_free.x, last_free.y)) < near for one in ground.barriers)

    rested = last_free
    knocked: list[Piece] = []
    paths: dict[int, Track] = {}
    if level and not is_by_barrier and (skid := _free_skid(line, last_free, speed, on_line, since)):
        rested = replace(last_free, x=skid[-1].x, y=skid[-1].y)
        paths = {chip.id: skid} if tracks else {}
    elif is_by_barrier or speed > FELT_BRAKING * STEP / 2:  # any less would not last one step
        in_reach = lying if ground.barriers else line.ahead_of(last_free, lying)
        in_the_way = [piece for piece in in_reach if down_at or piece not in covering]
        push = Push(last_free, speed, line.launch.heading)
        (rested, *knocked), paths = slide(
            [push], in_the_way, MATERIALS, since=since, tracks=tracks, ground=ground
        )
    moved = {piece.id: piece for piece in knocked}
    lying = [moved.get(piece.id, piece) for piece in lying] if knocked else lying
    if not down_at and covering:  # it never cleared what it lay with
        rested = replace(rested, level=level_on(overlapping(rested, covering)))
    if knocked:
        rested, *lying = settle([rested, *lying])
    if tracks:
        sliding = [*open_slide, *paths.get(chip.id, [])[1:]]
        down = line.up * MATERIALS.felt.restitution if impact.time else 0.0
        arc = flown.arc(impact.time) if impact.time else []
        paths[chip.id] = arc + _settling(sliding, impact, half_turns * math.pi, down)
    touchdown = Touchdown(impact.time, impact.x, impact.y, on_chip=level > 0)
    return Shot(rested, lying, overlapping(rested, lying), list(moved), [touchdown], paths)


def _speed_over_ice(line: _Line, way: float, ground: Ground) -> float:
    """That with which a slide from here would reach the place of the impact as fast as the impact leaves it."""
    here = line.chip_at(way)
    impact = line.chip_at(line.carry)
    after = line.after_impact(ground.friction(impact.x, impact.y))
    return math.sqrt(after**2 + 2 * GRAVITY * ground.friction(here.x, here.y) * (line.carry - way))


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
