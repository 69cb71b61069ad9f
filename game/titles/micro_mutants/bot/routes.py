"""The ways to a place that a mat adds to the straight one: off a rail or a wall, over a wall, and across ice."""

import cmath
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from game.titles.micro_mutants.moves import SHORTEST_FLICK
from physics.estimator import Complex
from physics.flight import Floats
from physics.ground import HALF_THICKNESS, Ground

RUNGS = 10  # strengths that are tried at a time, first over the whole pull and then round the best
ARRIVAL = 12.0  # mm from its goal within which a route must end

Kind = Literal["bank", "lob", "glide"]
Rests = Callable[[Floats, Floats, Floats], Complex]  # of perfect flicks, by heading, distance and loft


class Route(NamedTuple):
    kind: Kind
    target: int  # a piece's id
    goal: complex
    heading: float
    loft: int
    distance: float = 0.0  # of the pull


def bank_headings(
    ground: Ground, start: complex, goal: complex, radius: float, reach: float
) -> Iterator[float]:
    """Towards the goal's image in each barrier. A dull one throws the image further back than a mirror would."""
    for barrier in ground.barriers:
        here = barrier.seen(start)
        there = barrier.seen(goal)
        side = 1 if here.imag > 0 else -1
        near = here.imag * side - radius - HALF_THICKNESS
        far = there.imag * side - radius - HALF_THICKNESS
        if near <= 0 or far <= 0:
            continue
        way = complex(there.real - here.real, -side * (near + far / barrier.restitution))
        meets = here.real + way.real * near / abs(way.imag)
        line = barrier.end - barrier.start
        if 0 <= meets <= abs(line) and abs(way) <= reach:
            yield cmath.phase(way * line)


def crosses_ice(ground: Ground, start: complex, goal: complex) -> bool:
    line = (goal - start) or 1
    shares = ((patch, min(1.0, max(0.0, ((patch.centre - start) / line).real))) for patch in ground.ice)
    return any(abs(start + share * line - patch.centre) < patch.radius for patch, share in shares)


def with_strengths(routes: Sequence[Route], longest: Mapping[int, float], rests: Rests) -> list[Route]:
    """Those that some pull brings to rest at their goal, each with that pull."""
    if not routes:
        return []
    headings = np.repeat([route.heading for route in routes], RUNGS)
    lofts = np.repeat([float(route.loft) for route in routes], RUNGS)
    goals = np.array([route.goal for route in routes])[:, None]
    most = np.array([longest[route.loft] for route in routes])[:, None]
    best = most / 2
    spread = most / 2
    for _ in range(2):
        distances = (best + spread * np.linspace(-1, 1, RUNGS)).clip(SHORTEST_FLICK, most)
        misses = np.abs(rests(headings, distances.ravel(), lofts).reshape(distances.shape) - goals)
        best = np.take_along_axis(distances, misses.argmin(axis=1)[:, None], axis=1)
        spread = spread * 1.5 / (RUNGS - 1)
    return [
        route._replace(distance=float(distance))
        for route, distance, miss in zip(routes, best[:, 0], misses.min(axis=1), strict=True)
        if miss < ARRIVAL
    ]
