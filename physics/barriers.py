"""Walls and rails as pymunk takes them."""

import math
from typing import Any

import pymunk

from physics.constants import EDGE_RESTITUTION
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
    """Let a barrier push a chip at its centre, so that one with corners banks as truly as a disc."""
    contacts = arbiter.contact_point_set
    centre = arbiter.bodies[1].position
    along = contacts.normal.perpendicular()
    for point in contacts.points:
        shift = along * (centre - point.point_b).dot(along)
        point.point_a += shift
        point.point_b += shift
    arbiter.contact_point_set = contacts
