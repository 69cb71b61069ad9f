"""Whether outlines overlap: pymunk's shape query, with one tolerance."""

import math
from collections.abc import Iterable

import pymunk

from physics.constants import OVERLAP_TOLERANCE
from physics.pieces import Piece, Shape, grown_corners


def outline(body: pymunk.Body, shape: Shape, inset: float = 0.0) -> pymunk.Shape:
    """The pymunk form of a shape, with every side moved inwards by `inset`."""
    if not shape.corners:
        return pymunk.Circle(body, shape.radius - inset)
    return pymunk.Poly(body, grown_corners(shape, -inset))


def placed(body: pymunk.Body, piece: Piece) -> pymunk.Body:
    body.position = piece.x, piece.y
    if piece.angle:
        body.angle = piece.angle
    return body


def overlapping(piece: Piece, others: Iterable[Piece]) -> list[Piece]:
    """Those of `others` that lie partly over or under `piece`, in their given order."""
    found: list[Piece] = []
    x, y, reach = piece.x, piece.y, piece.shape.radius - OVERLAP_TOLERANCE
    for other in [one for one in others if math.hypot(one.x - x, one.y - y) < reach + one.shape.radius]:
        apart = math.hypot(other.x - x, other.y - y) + OVERLAP_TOLERANCE
        if other.id == piece.id:
            continue
        # The circles inside and around the outlines settle most cases, and all between two discs.
        if apart < piece.shape.inradius + other.shape.inradius or _query(piece, other):
            found.append(other)
    return found


def _query(piece: Piece, other: Piece) -> bool:
    space = pymunk.Space()
    lying = placed(pymunk.Body(body_type=pymunk.Body.STATIC), other)
    space.add(lying, outline(lying, other.shape))
    probe = placed(pymunk.Body(body_type=pymunk.Body.KINEMATIC), piece)
    return bool(space.shape_query(outline(probe, piece.shape, OVERLAP_TOLERANCE)))
