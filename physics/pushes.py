"""Things that move without leaving the mat: chips shoved outwards, and a bolt that skims."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pymunk

from physics.constants import GRAVITY, MATERIALS
from physics.flight import Launch, reach_per_speed_squared
from physics.ground import FELT, Ground
from physics.overlap import outline, placed
from physics.pieces import Piece, is_within
from physics.piles import settle
from physics.sliders import Push
from physics.sliding import slide
from physics.tracks import Keyframe, Track, sample

SKIM_KEYFRAMES = 12


def shove(
    centre: Piece,
    shoved: Sequence[Piece],
    others: Sequence[Piece],
    length: float,
    *,
    tracks: bool = False,
    ground: Ground = FELT,
) -> tuple[list[Piece], dict[int, Track]]:
    """Push pieces straight away from `centre`, hard enough to slide `length` on open felt.

    The result is every piece that moved, with their tracks.
    """
    speed = math.sqrt(2 * MATERIALS.felt.friction * GRAVITY * length)
    pushes = [Push(piece, speed, math.atan2(piece.y - centre.y, piece.x - centre.x)) for piece in shoved]
    moved, paths = slide(pushes, others, MATERIALS, since=0.0, tracks=tracks, ground=ground)
    unmoved = [piece for piece in others if all(piece.id != other.id for other in moved)]
    return settle([*moved, *unmoved])[: len(moved)], paths


def skim(
    bolt: Piece, targets: Sequence[Piece], launch: Launch, ground: Ground = FELT
) -> tuple[Piece | None, Track]:
    """Slide a bolt as far as the launch would carry a chip. It stops at the first target that it touches."""
    length = launch.speed**2 * reach_per_speed_squared(bolt.shape.handling)
    if not ground.is_plain:
        speed = math.sqrt(2 * MATERIALS.felt.friction * GRAVITY * length)
        _, paths = slide(
            [Push(bolt, speed, launch.heading)], [], MATERIALS, since=0.0, tracks=True, ground=ground
        )
        return _first_touched(bolt, targets, paths[bolt.id])
    way = pymunk.Vec2d(length, 0).rotated(launch.heading)
    start = pymunk.Vec2d(bolt.x, bolt.y)
    touches = [
        (share, target) for target in targets if (share := _touch(bolt, start + way, target)) is not None
    ]
    share, struck = min(touches, key=lambda touch: touch[0], default=(1.0, None))

    whole = math.sqrt(2 * length / (MATERIALS.felt.friction * GRAVITY))
    track = []
    for frame in range(SKIM_KEYFRAMES + 1):
        spent = (1 - math.sqrt(1 - share)) * frame / SKIM_KEYFRAMES  # of the time to a full stop
        at = start + way * (1 - (1 - spent) ** 2)
        track.append(Keyframe(spent * whole, at.x, at.y, 0.0, launch.heading, 0.0))
    return struck, track


def _first_touched(bolt: Piece, targets: Sequence[Piece], free: Track) -> tuple[Piece | None, Track]:
    """Cut short the track that a bolt would have if nothing lay in its way."""
    track = [free[0]]
    for start, end in pairwise(free):
        here = Piece(bolt.id, bolt.shape, start.x, start.y)
        way = math.hypot(end.x - start.x, end.y - start.y)
        heading = math.atan2(end.y - start.y, end.x - start.x) if way else track[-1].angle
        touches = [
            (share, target)
            for target in targets
            if is_within(here, target, way)
            and (share := _touch(here, pymunk.Vec2d(end.x, end.y), target)) is not None
        ]
        if touches:
            share, struck = min(touches, key=lambda touch: touch[0])
            track.append(sample(free, start.time + (end.time - start.time) * share)._replace(angle=heading))
            return struck, track
        track.append(end._replace(angle=heading))
    return None, track


def _touch(bolt: Piece, end: pymunk.Vec2d, target: Piece) -> float | None:
    """The share of the way at which the bolt meets a target."""
    body = placed(pymunk.Body(body_type=pymunk.Body.STATIC), target)
    shape = outline(body, target.shape)
    shape.cache_bb()
    found = shape.segment_query((bolt.x, bolt.y), end, bolt.shape.radius)
    return found.alpha if found else None
