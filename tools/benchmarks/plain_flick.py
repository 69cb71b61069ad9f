"""The baseline for a flick: every piece in one Space, stepped at 240 Hz, with Python velocity callbacks."""

import math
from collections.abc import Sequence

import pymunk

from physics.constants import GRAVITY, MATERIALS, STEP
from physics.flight import Launch, rebound
from physics.overlap import outline, placed
from physics.pieces import Piece

FELT = MATERIALS.felt
SETTLED = 15.0  # mm/s upwards, below which a chip hops no more


def _brake(body: pymunk.Body, gravity: pymunk.Vec2d, damping: float, seconds: float) -> None:
    speed = body.velocity.length
    body.velocity *= max(0.0, 1 - FELT.friction * GRAVITY * seconds / speed) if speed else 0.0
    body.angular_velocity *= 0.8


def plain_flick(chip: Piece, others: Sequence[Piece], launch: Launch) -> tuple[float, float]:
    """Where the chip comes to rest."""
    space = pymunk.Space()
    for piece in (*others, chip):
        body = placed(pymunk.Body(piece.shape.area, piece.shape.area * piece.shape.radius**2 / 2), piece)
        shape = outline(body, piece.shape)
        shape.sensor = piece.flat or piece is chip
        body.velocity_func = _brake
        space.add(body, shape)
    height, up = 0.0, launch.speed * math.sin(launch.elevation)

    def fly(body: pymunk.Body, gravity: pymunk.Vec2d, damping: float, seconds: float) -> None:
        nonlocal height, up
        height, up = height + (up - GRAVITY * seconds / 2) * seconds, up - GRAVITY * seconds
        if height <= 0:
            forward, up = rebound(body.velocity.length, -up, FELT.friction, FELT.restitution)
            body.velocity, height = body.velocity.normalized() * forward, 0.0

    body.velocity = pymunk.Vec2d(launch.speed * math.cos(launch.elevation), 0).rotated(launch.heading)
    body.velocity_func = fly
    while height > 0 or up > SETTLED:
        space.step(STEP)
    shape.sensor = bool(space.shape_query(shape))  # on top of a piece, it knocks nothing
    body.velocity_func = _brake
    while any(moving.velocity.length for moving in space.bodies):
        space.step(STEP)
    return body.position.x, body.position.y
