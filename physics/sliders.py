"""A chip as a body in a pymunk Space."""

import math

import pymunk
from msgspec.structs import replace

from physics.constants import CONTACT_SLOP, EDGE_FRICTION, EDGE_RESTITUTION, GRAVITY, STEP, STILL, Materials
from physics.ground import Ground
from physics.overlap import outline, placed
from physics.pieces import Piece, Shape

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


def braking_at(level: int, materials: Materials) -> float:
    """In mm/s²."""
    return GRAVITY * (materials.plastic if level else materials.felt).friction


def turning_braking(shape: Shape) -> float:
    """The spin that friction takes, in rad/s, while it takes 1 mm/s of the speed."""
    return _lever(shape) / _gyration(shape)


class Slider:
    """One chip in the Space. The mat's friction is a pair of joints of limited force."""

    def __init__(self, space: pymunk.Space, piece: Piece, materials: Materials) -> None:
        self.piece = piece
        self.moved = False
        self._materials = materials
        shape = piece.shape
        self.body = placed(pymunk.Body(shape.area, shape.area * _gyration(shape)), piece)
        self._outline = outline(self.body, shape)
        self._outline.elasticity = math.sqrt(EDGE_RESTITUTION)  # pymunk multiplies those of both shapes
        self._outline.friction = math.sqrt(EDGE_FRICTION)
        mat = space.static_body
        self._drag = pymunk.PivotJoint(mat, self.body, (0, 0), (0, 0))
        self._twist = pymunk.GearJoint(mat, self.body, 0, 1)
        self._drag.max_bias = self._twist.max_bias = 0
        self.lie_at(piece.level)
        space.add(self.body, self._outline, self._drag, self._twist)

    def lie_at(self, level: int) -> None:
        """Chips collide only with those at their own level."""
        if level != self.piece.level:
            self.piece = replace(self.piece, level=level)
        layer = 1 << min(level, HIGHEST_LEVEL)
        self._outline.filter = pymunk.ShapeFilter(categories=layer, mask=layer)
        self.braking = braking_at(level, self._materials)
        force = self.piece.shape.area * self.braking
        self._drag.max_force = force
        self._twist.max_force = force * _lever(self.piece.shape)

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


def _lever(shape: Shape) -> float:
    """How far from the centre the mat's friction acts, on average."""
    return shape.inradius * 2 / 3


def _gyration(shape: Shape) -> float:
    """The moment of inertia for each unit of mass."""
    return (shape.radius**2 + 2 * shape.inradius**2) / 6 if len(shape.corners) != 4 else shape.radius**2 / 3
