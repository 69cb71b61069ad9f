"""Ice, walls and rails as the low camera sees them. Walls and rails are of glass, so that they hide no landing."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.titles.micro_mutants.view import fittings
from game.titles.micro_mutants.view.lens import NEAREST, Array, Lens
from game.titles.micro_mutants.view.low_ground import part_beyond
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from physics.ground import HALF_THICKNESS, Barrier, Patch

FOOT = 5.0  # mm of a barrier's height that are solid
FOOT_COLOUR = theme.rgb("#4a3324")
BANDS = 5  # in which a pane fades towards its top
CHIP_MARGIN = 20.0  # mm past the end of a barrier at which a chip can still be partly behind it
RAIL_PANE = 47.5  # mm between the ribs of a rail


def draw_ice(canvas: Canvas, lens: Lens, patches: Sequence[Patch]) -> None:
    """Its rim and cracks. Its colour is in the picture of the ground."""
    for patch in patches:
        others = [other for other in patches if other is not patch]
        rim = [
            side
            for side in pairwise(fittings.circle(patch.centre, patch.radius))
            if all(abs(side[0] - other.centre) >= other.radius - 0.5 for other in others)
        ]
        cracks = [side for line in fittings.cracks(patch) for side in pairwise(line)]
        _lines(canvas, lens, _level(cracks, 0.0), theme.mix(fittings.ICE, fittings.FROST, 0.55), 0.3)
        _lines(canvas, lens, _level(rim, 0.0), fittings.FROST, 0.8)


def stands_before(lens: Lens, barrier: Barrier, x: float, y: float) -> bool:
    """Whether the camera sees a chip at that place through the barrier, or over it."""
    return barrier.separates(complex(lens.eye[0], lens.eye[1]), complex(x, y), CHIP_MARGIN)


def draw_barriers(canvas: Canvas, lens: Lens, barriers: Iterable[Barrier]) -> None:
    def depth(barrier: Barrier) -> float:
        middle = (barrier.start + barrier.end) / 2
        return lens.depth(middle.real, middle.imag)

    for barrier in sorted(barriers, key=depth, reverse=True):
        _draw_barrier(canvas, lens, barrier)


def _draw_barrier(canvas: Canvas, lens: Lens, barrier: Barrier) -> None:
    light = fittings.light_of(barrier)
    eye = complex(lens.eye[0], lens.eye[1])
    outline = _outline(barrier)
    sides = list(pairwise([*outline, outline[0]]))
    facing = [(start, end) for start, end in sides if ((eye - start) / (end - start)).imag < 0]
    foot = [_face(lens, _upright(side, 0.0, FOOT)) for side in facing]
    for face in filter(None, foot):
        canvas.polygon(face, theme.mix(FOOT_COLOUR, theme.BLACK, 0.4))
    if top := _face(lens, _raised(outline, FOOT)):
        canvas.polygon(top, FOOT_COLOUR)

    line = (barrier.start, barrier.end)
    panes = [line] if barrier.is_rail else facing
    densest = 70 if barrier.is_rail else 150
    heights = np.linspace(FOOT, barrier.height, BANDS + 1)
    glass = [
        (_face(lens, _upright(pane, low, high)), round(densest * (1 - 0.6 * band / BANDS)))
        for band, (low, high) in enumerate(pairwise(heights))
        for pane in panes
    ]
    if not barrier.is_rail:
        glass.append((_face(lens, _raised(outline, barrier.height)), 170))
    _glaze(canvas, glass, light)

    joints = fittings.joints(barrier, RAIL_PANE if barrier.is_rail else fittings.BLOCK)
    ribs = np.array([[(at.real, at.imag, FOOT), (at.real, at.imag, barrier.height)] for at in joints])
    _lines(canvas, lens, ribs, theme.mix(light, theme.BLACK, 0.25), 0.15)
    bright = theme.mix(light, theme.WHITE, 0.5)
    _lines(canvas, lens, _level(list(pairwise(joints)), FOOT), bright, 0.9)
    _lines(
        canvas,
        lens,
        _level(list(pairwise(joints)) if barrier.is_rail else sides, barrier.height),
        bright,
        0.35,
    )


@lru_cache(maxsize=32)
def _outline(barrier: Barrier) -> list[complex]:
    """Clockwise, as the mat is seen from above."""
    heading = cmath.phase(barrier.end - barrier.start)
    return [
        end + cmath.rect(HALF_THICKNESS, heading + turn + math.pi * (point / 4 - 0.5))
        for end, turn in ((barrier.end, 0.0), (barrier.start, math.pi))
        for point in range(5)
    ]


def _raised(points: Sequence[complex], height: float) -> Array:
    return np.array([(at.real, at.imag, height) for at in points])


def _level(sides: Sequence[Sequence[complex]], height: float) -> Array:
    return np.array([_raised(side, height) for side in sides]).reshape(-1, 2, 3)


def _upright(side: tuple[complex, complex], low: float, high: float) -> Array:
    return np.vstack([_raised(side, low), _raised(side[::-1], high)])


def _face(lens: Lens, corners: Array) -> list[pygame.Vector2]:
    """On the screen, without what is behind the lens; empty if that is all of it."""
    seen = part_beyond(corners, (corners - lens.eye) @ lens.ahead - NEAREST)
    return [pygame.Vector2(point) for point in lens.project(seen).tolist()] if len(seen) > 2 else []


def _glaze(canvas: Canvas, faces: Sequence[tuple[list[pygame.Vector2], int]], colour: Colour) -> None:
    """Each face with its opacity, from 0 to 255."""
    points = np.array([point for face, _ in faces for point in face]).reshape(-1, 2) * canvas.scale
    if not len(points):
        return
    area = pygame.Rect(points.min(axis=0).tolist(), (np.ptp(points, axis=0) + 2).tolist()).clip(
        canvas.sheet.clip
    )
    if not area:
        return
    pane = pygame.Surface(area.size, pygame.SRCALPHA)
    for face, opacity in faces:
        if face:
            pygame.draw.polygon(
                pane, (*colour, opacity), [point * canvas.scale - area.topleft for point in face]
            )
    canvas.sheet.cover(area, pane)


def _lines(canvas: Canvas, lens: Lens, sides: Array, colour: Colour, width: float) -> None:
    """A row for each, with both its ends. The width is in mm."""
    depths = (sides - lens.eye) @ lens.ahead
    is_ahead = depths.min(axis=1) > NEAREST
    ends = lens.project(sides[is_ahead].reshape(-1, 3)).reshape(-1, 2, 2).tolist()
    for (start, end), depth in zip(ends, depths[is_ahead].mean(axis=1), strict=True):
        if lens.viewport.clipline(start, end):
            canvas.line(
                pygame.Vector2(start), pygame.Vector2(end), colour, min(5.0, width * lens.focal / depth)
            )
