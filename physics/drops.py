"""Several markers at once that fall, bounce, knock each other and scatter.

pymunk carries them across the mat and through their collisions; each one's height is stepped beside it.
They come to rest on top of whatever lies there, without moving it.
"""

import cmath
import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import pymunk
from msgspec import Struct

from physics.barriers import build
from physics.constants import (
    DROP_KICK,
    DROP_RESTITUTION,
    GRAVITY,
    LAST_HOP,
    LONGEST_DROP,
    MATERIALS,
    STEP,
    THROW_BOUNCE,
    THROW_HEIGHT,
    THROW_KICK,
    THROW_LIFT,
    THROW_SPREAD,
)
from physics.flight import Floats, airtime, rebound
from physics.ground import FELT, Ground
from physics.ground_estimator import Complex, arrays_of
from physics.pieces import Piece, Shape
from physics.sliders import Slider, fresh_space
from physics.tracks import Keyframe, Track

STEPS_A_KEYFRAME = 4
THROW_FALL = math.sqrt(THROW_LIFT**2 + 2 * GRAVITY * THROW_HEIGHT)  # mm/s at the first impact
THROW_TIME = (THROW_LIFT + THROW_FALL) / GRAVITY  # s until then


class Release(Struct, frozen=True):
    """One marker as it leaves the hand."""

    piece: Piece
    height: float
    velocity: complex = 0j  # mm/s across the mat
    up: float = 0.0
    kick: float = DROP_KICK  # the most of an impact's speed that striking on its rim sends sideways


class Scatter(Struct, frozen=True):
    pieces: list[Piece]
    tracks: dict[int, Track]  # empty unless asked for
    impacts: list[float]  # when each first struck the mat
    knocks: int  # how often two of them met


class _Faller:
    def __init__(self, space: pymunk.Space, release: Release, chance: Random, ground: Ground) -> None:
        self._ground = ground
        self.slider = Slider(space, release.piece, MATERIALS)
        self.slider.lift()
        self.slider.body.velocity = release.velocity.real, release.velocity.imag
        self.height, self.up, self.kick = release.height, release.up, release.kick
        self.is_airborne = True
        self.first_impact: float | None = None
        self.tumble, self.tumble_rate = 0.0, chance.uniform(8, 26)
        self._chance = Random(chance.random())  # its own, so that one marker's bounces do not shift another's

    def fall(self, now: float) -> None:
        if not self.is_airborne:
            if self._ground.ice:
                self.slider.feel(self._ground)
            self.tumble += (round(self.tumble / math.pi) * math.pi - self.tumble) / 2
            return
        self.height += (self.up - GRAVITY * STEP / 2) * STEP
        self.up -= GRAVITY * STEP
        self.tumble += self.tumble_rate * STEP
        if self.height <= 0:
            self.first_impact = self.first_impact or now
            self._bounce(math.sqrt(max(0.0, self.up**2 + 2 * GRAVITY * self.height)))

    def _bounce(self, down: float) -> None:
        body, chance = self.slider.body, self._chance
        speed, heading = cmath.polar(complex(*body.velocity))
        speed, self.up = rebound(speed, down, self._ground.friction(*body.position), DROP_RESTITUTION)
        kick = cmath.rect(self.kick * down * math.sqrt(chance.random()), chance.uniform(0, math.tau))
        velocity = cmath.rect(speed, heading) + kick
        body.velocity, self.height = (velocity.real, velocity.imag), 0.0
        if self.up < LAST_HOP:
            self.is_airborne = False
            self.slider.lie_at(0)

    def keyframe(self, now: float) -> Keyframe:
        piece = self.slider.piece
        return Keyframe(now, piece.x, piece.y, self.height, piece.angle, self.tumble)


def let_go(
    releases: Sequence[Release], chance: Random, *, tracks: bool = False, ground: Ground = FELT
) -> Scatter:
    space = fresh_space()
    fallers = [_Faller(space, release, chance, ground) for release in releases]
    barriers = build(space, ground)
    by_body = {faller.slider.body: faller for faller in fallers}
    met: set[frozenset[int]] = set()

    def only_at_one_height(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> None:
        for shape, body in zip(arbiter.shapes, reversed(arbiter.bodies), strict=True):
            if shape in barriers:
                arbiter.process_collision = by_body[body].height < barriers[shape].height
                return
        # A tumbling marker reaches about its radius up and down.
        a, b = (by_body[body] for body in arbiter.bodies)
        arbiter.process_collision = abs(a.height - b.height) < a.slider.piece.shape.radius
        if arbiter.process_collision:
            met.add(frozenset((a.slider.piece.id, b.slider.piece.id)))

    space.on_collision(pre_solve=only_at_one_height)
    paths = {faller.slider.piece.id: [faller.keyframe(0.0)] for faller in fallers} if tracks else {}
    quiet_steps = 0
    for step in range(1, int(LONGEST_DROP / STEP)):
        space.step(STEP)
        moving = [faller.slider.follow() or faller.is_airborne for faller in fallers]
        quiet_steps = 0 if any(moving) else quiet_steps + 1
        for faller in fallers:
            faller.fall(step * STEP)
            if tracks and step % STEPS_A_KEYFRAME == 0:
                paths[faller.slider.piece.id].append(faller.keyframe(step * STEP))
        if quiet_steps >= STEPS_A_KEYFRAME:
            break
    impacts = sorted(faller.first_impact or 0.0 for faller in fallers)
    return Scatter([faller.slider.piece for faller in fallers], paths, impacts, len(met))


def _handful(shape: Shape, count: int, centre: complex, chance: Random) -> list[Piece]:
    """Markers held side by side in a ring, just clear of each other."""
    ring, turn = (
        (shape.radius + 0.5) / math.sin(math.pi / count) if count > 1 else 0.0,
        chance.uniform(0, math.tau),
    )
    places = (centre + cmath.rect(ring, turn + math.tau * number / count) for number in range(count))
    return [Piece(number, shape, place.real, place.imag) for number, place in enumerate(places)]


def drop(
    shape: Shape,
    count: int,
    over: complex,
    height: float,
    chance: Random,
    *,
    tracks: bool = False,
    ground: Ground = FELT,
) -> Scatter:
    """Open a hand above a place."""
    held = _handful(shape, count, over, chance)
    return let_go(
        [Release(piece, height * chance.uniform(0.96, 1.04)) for piece in held],
        chance,
        tracks=tracks,
        ground=ground,
    )


def throw(
    shape: Shape,
    count: int,
    hand: complex,
    way: complex,
    chance: Random,
    *,
    tracks: bool = False,
    ground: Ground = FELT,
) -> Scatter:
    """Lob a handful so that it comes down round `hand + way`. The further, the wider it spreads."""
    releases = [
        Release(
            piece,
            THROW_HEIGHT,
            velocity=way / THROW_TIME * complex(chance.gauss(1, THROW_SPREAD), chance.gauss(0, THROW_SPREAD)),
            up=THROW_LIFT,
            kick=THROW_KICK,
        )
        for piece in _handful(shape, count, hand, chance)
    ]
    return let_go(releases, chance, tracks=tracks, ground=ground)


def throw_spread(distance: Floats) -> Floats:
    """About how far from the aim a thrown marker ends, as a standard deviation along each axis."""
    return np.hypot(THROW_BOUNCE, 1.1 * THROW_SPREAD * distance)


def skidded(shape: Shape, hand: complex, falls: Complex, ground: Ground) -> Complex:
    """About where thrown markers end that would end at `falls` on felt, which stops them where ice does not."""
    if not ground.ice:
        return falls
    arrays = arrays_of(ground)
    at = falls.ravel()
    velocity = (at - hand) / THROW_TIME
    up = np.full(len(at), THROW_FALL)
    while up[0] >= LAST_HOP:
        forward, up = rebound(np.abs(velocity), up, arrays.friction(at), np.asarray(DROP_RESTITUTION))
        at, velocity = arrays.fly(
            shape.radius, at, forward * np.exp(1j * np.angle(velocity)), up, airtime(up)
        )
    return arrays.slide(shape.radius, at, velocity).at.reshape(falls.shape)
