"""Chips that slide, spin and knock each other, in a fresh pymunk Space that holds only what is near."""

import math
from collections.abc import Iterable, Sequence

import pymunk
from msgspec.structs import replace

from physics.barriers import BARRIER, build, through_the_centre
from physics.constants import (
    CONTACT_SLOP,
    EDGE_FRICTION,
    EDGE_RESTITUTION,
    GRAVITY,
    LONGEST_SLIDE,
    STEP,
    SUBSTEPS,
    Materials,
)
from physics.flight import slide_length
from physics.ground import FELT, Ground
from physics.overlap import outline, overlapping, placed
from physics.pieces import Piece
from physics.piles import level_on
from physics.tracks import Keyframe, Track

STILL = 1e-3  # mm in one step
WAKING_STEPS = 2  # a chip joins the Space this long before it can be touched; most never do
HIGHEST_LEVEL = 31  # pymunk has 32 collision categories


class Push:
    """How a chip is set sliding."""

    def __init__(self, piece: Piece, speed: float, heading: float, spin: float = 0.0) -> None:
        self.piece, self.speed, self.heading, self.spin = piece, speed, heading, spin


def fresh_space() -> pymunk.Space:
    """A used Space remembers contacts, and one filled in another order solves differently: neither would repeat."""
    space = pymunk.Space()
    space.collision_slop = CONTACT_SLOP
    space.collision_bias = 0  # undo all of a penetration in one step
    return space


class Slider:
    """One chip in the Space. The mat's friction is a pair of joints of limited force."""

    def __init__(self, space: pymunk.Space, piece: Piece, materials: Materials) -> None:
        self.piece = piece
        self.moved = False
        self._materials = materials
        shape = piece.shape
        self.body = placed(pymunk.Body(shape.area, shape.area * _gyration(piece)), piece)
        self._outline = outline(self.body, shape)
        self._outline.elasticity = math.sqrt(EDGE_RESTITUTION)  # pymunk multiplies those of both shapes
        self._outline.friction = math.sqrt(EDGE_FRICTION)
        self._drag = pymunk.PivotJoint(space.static_body, self.body, (0, 0), (0, 0))
        self._twist = pymunk.GearJoint(space.static_body, self.body, 0, 1)
        self._drag.max_bias = self._twist.max_bias = 0
        self.lie_at(piece.level)
        space.add(self.body, self._outline, self._drag, self._twist)

    def lie_at(self, level: int) -> None:
        """Chips collide only with those at their own level."""
        if level != self.piece.level:
            self.piece = replace(self.piece, level=level)
        layer = 1 << min(level, HIGHEST_LEVEL)
        self._outline.filter = pymunk.ShapeFilter(categories=layer, mask=layer)
        self.braking = GRAVITY * (self._materials.plastic if level else self._materials.felt).friction
        force = self.piece.shape.area * self.braking
        self._drag.max_force = force
        self._twist.max_force = force * self.piece.shape.inradius * 2 / 3

    def feel(self, ground: Ground) -> None:
        """Take the friction of the felt or ice that it is about to cross."""
        if not self.piece.level:
            self.braking = GRAVITY * ground.friction(*(self.body.position + self.body.velocity * (STEP / 2)))
            self._drag.max_force = self.piece.shape.area * self.braking

    def lift(self) -> None:
        """Off the mat nothing brakes it, until `lie_at` puts it down again."""
        self._drag.max_force = self._twist.max_force = 0

    def start(self, push: Push, step: float) -> None:
        # pymunk moves a body before it brakes it. Half a step's braking up front makes up for that.
        speed = max(0.0, push.speed - self.braking * step / 2)
        self.body.velocity = speed * math.cos(push.heading), speed * math.sin(push.heading)
        self.body.angular_velocity = push.spin

    def follow(self) -> bool:
        """Catch up with the body, and say whether it moved."""
        (x, y), angle, piece = self.body.position, self.body.angle, self.piece
        if abs(x - piece.x) + abs(y - piece.y) + abs(angle - piece.angle) * piece.shape.radius < STILL:
            return False
        self.piece = Piece(piece.id, piece.shape, x, y, angle, piece.level, piece.flipped)
        self.moved = True
        return True


def slide(
    pushes: Sequence[Push],
    others: Sequence[Piece],
    materials: Materials,
    *,
    since: float,
    tracks: bool,
    ground: Ground = FELT,
) -> tuple[list[Piece], dict[int, Track]]:
    """Run pushed chips to rest among `others`.

    The result is the pushed chips, then those they knocked, and each one's track from the time `since`.
    """
    travel = max(slide_length(push.speed, materials.least_friction) for push in pushes)
    if ground.ice:
        waiting = [piece for piece in others if not piece.flat]
    else:
        waiting = _in_reach([push.piece for push in pushes], others, travel)
    substeps = 1 if ground.is_plain else SUBSTEPS
    margin = WAKING_STEPS * STEP * max(push.speed for push in pushes) + 1.0

    space = fresh_space()
    if ground.barriers:
        build(space, ground)
        space.on_collision(BARRIER, 0, pre_solve=through_the_centre)
    sliders = [Slider(space, push.piece, materials) for push in pushes]
    for slider, push in zip(sliders, pushes, strict=True):
        slider.start(push, STEP / substeps)
        slider.moved = True

    paths = {slider.piece.id: [_keyframe(slider.piece, since)] for slider in sliders} if tracks else {}
    # A chip that is struck moves one step after the contact, so one quiet step does not mean rest.
    quiet_steps, quiet_enough = 0, 2 if len(sliders) + len(waiting) > 1 or ground.barriers else 1
    moving = list(sliders)
    for step in range(1, int(LONGEST_SLIDE / STEP)):
        for piece in _wake(waiting, [slider.piece for slider in moving], margin):
            sliders.append(Slider(space, piece, materials))
            paths[piece.id] = [_keyframe(piece, since + earlier * STEP) for earlier in range(step * tracks)]
        if ground.ice:
            for slider in sliders:
                slider.feel(ground)
        for _ in range(substeps):
            space.step(STEP / substeps)
        moving = [slider for slider in sliders if slider.follow()]
        quiet_steps = 0 if moving else quiet_steps + 1
        if quiet_steps == quiet_enough:
            break
        for slider in moving:
            if level := slider.piece.level:
                lower = (other.piece for other in sliders if other.piece.level < level)
                if (supported_at := level_on(overlapping(slider.piece, lower))) != level:
                    slider.lie_at(supported_at)
        if tracks:
            for slider in sliders:
                paths[slider.piece.id].append(_keyframe(slider.piece, since + step * STEP))

    rested = [slider.piece for slider in sliders if slider.moved]
    return rested, {piece.id: paths[piece.id] for piece in rested if tracks}


def _wake(waiting: list[Piece], movers: list[Piece], margin: float) -> list[Piece]:
    """Take out of `waiting` what a mover is about to touch, and what that is about to touch in turn."""
    woken = []
    while movers and waiting:
        mover = movers.pop()
        reach = mover.shape.radius + margin
        for piece in waiting[:]:
            if math.hypot(piece.x - mover.x, piece.y - mover.y) < reach + piece.shape.radius:
                waiting.remove(piece)
                woken.append(piece)
                movers.append(piece)
    return woken


def _in_reach(movers: Iterable[Piece], others: Sequence[Piece], travel: float) -> list[Piece]:
    """The loose pieces that a chain of knocks could reach. Each gap crossed uses up some of the travel."""
    left: dict[int, float] = {}
    frontier = [(piece, travel + 1.0) for piece in movers]
    while frontier:
        piece, budget = frontier.pop()
        x, y, reach = piece.x, piece.y, piece.shape.radius + budget
        for other in others:
            spare = reach + other.shape.radius - math.hypot(other.x - x, other.y - y)
            if spare > 0 and not other.flat and min(spare, budget) > left.get(other.id, 0.0):
                left[other.id] = min(spare, budget)
                frontier.append((other, left[other.id]))
    return sorted((other for other in others if other.id in left), key=lambda piece: piece.id) if left else []


def _gyration(piece: Piece) -> float:
    """The moment of inertia for each unit of mass."""
    shape = piece.shape
    return (shape.radius**2 + 2 * shape.inradius**2) / 6 if len(shape.corners) != 4 else shape.radius**2 / 3


def _keyframe(piece: Piece, time: float) -> Keyframe:
    return Keyframe(time, piece.x, piece.y, 0.0, piece.angle, math.pi * piece.flipped)
