"""Walls and rails as pymunk takes them."""

import math
from typing import Any

import pymunk

from physics.constants import EDGE_RESTITUTION, SETTLING_SPEED
from physics.ground import HALF_THICKNESS, Barrier, Ground

BARRIER = 1  # their collision type


def outline(body: pymunk.Body, barrier: Barrier) -> pymunk.Segment:
    ends = (barrier.start.real, barrier.start.imag), (barrier.end.real, barrier.end.imag)
    shape = pymunk.Segment(body, *ends, HALF_THICKNESS)
    shape.elasticity = barrier.restitution / math.sqrt(EDGE_RESTITUTION)  # pymunk multiplies by the chip's
    shape.collision_type = BARRIER
    return shape


def build(space: pymunk.Space, ground: Ground) -> dict[pymunk.Shape, Barrier]:
    """Put the barriers into a Space."""
    built: dict[pymunk.Shape, Barrier] = {outline(space.static_body, one): one for one in ground.barriers}
    space.add(*built)
    return built


def through_the_centre(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> None:
    """Let a chip with corners bank as truly as the disc inside it. Only as it comes to rest do its corners count."""
    barrier, chip = arbiter.shapes
    body = arbiter.bodies[1]
    arbiter.process_collision = True  # it persists from step to step
    if isinstance(chip, pymunk.Circle) or body.velocity.length < SETTLING_SPEED:
        return
    inradius = -chip.point_query(body.position).distance
    nearest = barrier.point_query(body.position)
    if nearest.distance > inradius:
        arbiter.process_collision = False
        return
    contacts = arbiter.contact_point_set
    contacts.normal = nearest.gradient
    for point in contacts.points:
        point.point_a = nearest.point
        point.point_b = body.position - nearest.gradient * inradius
    arbiter.contact_point_set = contacts
