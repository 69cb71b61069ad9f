"""The things that lie on a mat, and the plane geometry of their outlines."""

import math
from functools import cache

from msgspec import Struct

from physics.constants import ANGULAR, HEAVY, LIGHT, Handling

Point = tuple[float, float]

HEAVY_FROM = 25.0  # mm across


class Shape(Struct, frozen=True, cache_hash=True):
    """A disc (no corners) or a convex polygon that is symmetric about its centre."""

    corners: tuple[Point, ...]
    radius: float  # of the circle around it
    inradius: float  # of the circle inside it
    area: float
    handling: Handling


@cache
def disc(diameter: float) -> Shape:
    radius = diameter / 2
    return Shape((), radius, radius, math.pi * radius**2, HEAVY if diameter >= HEAVY_FROM else LIGHT)


@cache
def rectangle(length: float, width: float) -> Shape:
    """A rectangle whose length lies along the piece's angle."""
    x, y = length / 2, width / 2
    return Shape(((x, y), (-x, y), (-x, -y), (x, -y)), math.hypot(x, y), min(x, y), length * width, ANGULAR)


@cache
def hexagon(across_corners: float) -> Shape:
    """A regular hexagon with a flat side facing the piece's angle."""
    radius = across_corners / 2
    turns = (math.radians(30 + 60 * corner) for corner in range(6))
    corners = tuple((radius * math.cos(turn), radius * math.sin(turn)) for turn in turns)
    return Shape(corners, radius, radius * math.sqrt(3) / 2, 1.5 * math.sqrt(3) * radius**2, ANGULAR)


class Piece(Struct, frozen=True):
    """A shape at rest."""

    id: int
    shape: Shape
    x: float
    y: float
    angle: float = 0.0  # rad
    level: int = 0  # 0 on the mat, 1 on a chip that lies on the mat, and so on
    flipped: bool = False
    flat: bool = False  # as good as printed on the mat: it never moves, and chips slide over it


def grown_corners(shape: Shape, by: float) -> list[Point]:
    """A polygon's corners when every side is moved outwards this far."""
    if len(shape.corners) == 4:
        return [(x + math.copysign(1, x) * by, y + math.copysign(1, y) * by) for x, y in shape.corners]
    scale = 1 + by / shape.inradius
    return [(x * scale, y * scale) for x, y in shape.corners]


def corners_of(piece: Piece) -> list[Point]:
    cos, sin = math.cos(piece.angle), math.sin(piece.angle)
    return [(piece.x + x * cos - y * sin, piece.y + x * sin + y * cos) for x, y in piece.shape.corners]


def distance_to(piece: Piece, x: float, y: float) -> float:
    """How far a point is from the piece's outline; negative inside it."""
    if not piece.shape.corners:
        return math.hypot(x - piece.x, y - piece.y) - piece.shape.radius
    corners = corners_of(piece)
    nearest, inside = math.inf, True
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
        ex, ey, px, py = bx - ax, by - ay, x - ax, y - ay
        along = min(1.0, max(0.0, (px * ex + py * ey) / (ex * ex + ey * ey)))
        nearest = min(nearest, math.hypot(px - along * ex, py - along * ey))
        inside = inside and ex * py - ey * px >= 0
    return -nearest if inside else nearest


def gap(a: Piece, b: Piece) -> float:
    """The distance from edge to edge, as a ruler measures it; zero when the outlines meet."""
    if not a.shape.corners:
        return max(0.0, distance_to(b, a.x, a.y) - a.shape.radius)
    if not b.shape.corners:
        return gap(b, a)
    if not (_has_side_facing(a, b) or _has_side_facing(b, a)):
        return 0.0
    return min(distance_to(one, x, y) for one, other in ((a, b), (b, a)) for x, y in corners_of(other))


def is_within(a: Piece, b: Piece, reach: float) -> bool:
    """Whether the gap is at most `reach`. Cheap unless it is a close call."""
    apart = math.hypot(a.x - b.x, a.y - b.y)
    if apart - a.shape.radius - b.shape.radius > reach:
        return False
    return apart - a.shape.inradius - b.shape.inradius <= reach or gap(a, b) <= reach


def _has_side_facing(a: Piece, b: Piece) -> bool:
    """Whether all of polygon `b` lies beyond one side of polygon `a`."""
    mine, theirs = corners_of(a), corners_of(b)
    return any(
        all((bx - ax) * (y - ay) - (by - ay) * (x - ax) < 0 for x, y in theirs)
        for (ax, ay), (bx, by) in zip(mine, mine[1:] + mine[:1], strict=True)
    )
