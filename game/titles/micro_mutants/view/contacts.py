"""What the mat did to the things that an event moved, read from their stored tracks."""

from functools import lru_cache
from itertools import pairwise

from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from physics.constants import ICE_FRICTION, MATERIALS, THICKNESS
from physics.ground import Bounce, Ground, bounces

ICY = (ICE_FRICTION + MATERIALS.felt.friction) / 2  # the friction at the rim of a patch
SHORTEST_GLIDE = 15.0  # mm


def tracks_of(
    mat: Mat, before: State, event: ev.Flew | ev.Fired | ev.Scattered | ev.Shoved
) -> list[tuple[ev.Frames, float]]:
    """Each with the radius of what follows it. What was flicked or fired comes first."""
    if isinstance(event, ev.Scattered):
        shape = mat.token if event.what == "supplies" else mat.meteor
        return [(fall.frames, shape.radius) for fall in event.falls]
    motions = (event.flicked, *event.knocked) if isinstance(event, ev.Flew) else event.knocked
    tracks = [(motion.frames, mat.shapes[before.bugs[motion.bug].breed].radius) for motion in motions]
    return [(event.fall.frames, mat.token.radius), *tracks] if isinstance(event, ev.Fired) else tracks


def bounces_of(frames: ev.Frames, radius: float, ground: Ground) -> list[Bounce]:
    return _bounces(frames, radius, ground) if ground.barriers else []


@lru_cache(maxsize=64)
def _bounces(frames: ev.Frames, radius: float, ground: Ground) -> list[Bounce]:
    return list(bounces(frames, radius, ground))


def glide_of(frames: ev.Frames, ground: Ground) -> tuple[float, float] | None:
    """When it begins to slide on ice, and how many mm it goes there."""
    if not ground.ice:
        return None
    ways = [
        (now[0], abs(complex(later[1] - now[1], later[2] - now[2])))
        for now, later in pairwise(frames)
        if now[3] < THICKNESS and ground.friction(now[1], now[2]) < ICY and now[1:3] != later[1:3]
    ]
    length = sum(way for _, way in ways)
    return (ways[0][0], length) if length >= SHORTEST_GLIDE else None


def turns_of(frames: ev.Frames, radius: float, ground: Ground) -> list[tuple[float, float]]:
    """Where its centre was at each bounce."""
    times = {bounce.time for bounce in bounces_of(frames, radius, ground)}
    return [(frame[1], frame[2]) for frame in frames if frame[0] in times]
