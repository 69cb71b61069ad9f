"""Whether outlines overlap: pymunk's shape query, with one tolerance."""

import cmath
import math
import threading
from collections.abc import Iterable
from functools import lru_cache

import pymunk

from physics.constants import OVERLAP_TOLERANCE
from physics.pieces import Piece, Shape, grown_corners


def outline(body: pymunk.Body, shape: Shape, inset: float = 0.0) -> pymunk.Shape:
    """The pymunk form of a shape, with every side moved inwards by `inset`."""
    if not shape.corners:
        return pymunk.Circle(body, shape.radius - inset)
    return pymunk.Poly(body, grown_corners(shape, -inset) if inset else shape.corners)


def placed(body: pymunk.Body, piece: Piece) -> pymunk.Body:
    body.position = piece.x, piece.y
    if piece.angle:
        body.angle = piece.angle
    return body


def overlapping(piece: Piece, others: Iterable[Piece]) -> list[Piece]:
    """Those of `others` that lie partly over or under `piece`, in their given order."""
    found: list[Piece] = []
    x = piece.x
    y = piece.y
    reach = piece.shape.radius - OVERLAP_TOLERANCE
    for other in others:
        limit = reach + other.shape.radius
        if not -limit < other.x - x < limit:
            continue
        apart = math.hypot(other.x - x, other.y - y)
        # The circles inside and around the outlines settle most cases, and all between two discs.
        if apart >= limit or other.id == piece.id:
            continue
        if apart + OVERLAP_TOLERANCE < piece.shape.inradius + other.shape.inradius or _query(piece, other):
            found.append(other)
    return found


def _query(piece: Piece, other: Piece) -> bool:
    space, body, probe = _rig(piece.shape, other.shape, threading.get_ident())
    seen = cmath.rect(1.0, -other.angle) * complex(piece.x - other.x, piece.y - other.y)
    body.position = seen.real, seen.imag
    if piece.shape.corners:
        body.angle = piece.angle - other.angle
    return bool(space.shape_query(probe))


@lru_cache(maxsize=256)
def _rig(probing: Shape, lying: Shape, thread: int) -> tuple[pymunk.Space, pymunk.Body, pymunk.Shape]:
    """One shape at the origin of a Space, and another to hold against it. Each thread moves its own."""
    space = pymunk.Space()
    space.add(outline(space.static_body, lying))
    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    return space, body, outline(body, probing, OVERLAP_TOLERANCE)
