"""Puts pieces on the screen as the low camera sees them: in perspective, with rims, height and shadow."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np
import pygame
from pygame import Vector2

from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, Pose, State
from game.titles.micro_mutants.view import chips, low_fittings, markers
from game.titles.micro_mutants.view.lens import Array, Lens
from game.titles.micro_mutants.view.low_ground import draw_ground
from game.titles.micro_mutants.view.painter import Painter, colour_of, kind_of
from game.titles.micro_mutants.view.warping import warped
from game.ui import sprites, theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from physics.constants import THICKNESS
from physics.pieces import Piece, Shape, disc
from physics.tracks import Keyframe

Art = Callable[[float], pygame.Surface]  # by pixels to a mm

UP = np.array([0.0, 0.0, 1.0])
SHARPEST = 12.0  # pixels to a mm
BLOT_STEP = 1.05  # from one size of shadow to the next
SQUIDGER_TILT = math.radians(38)


class LowPainter(Painter):
    has_aids = False

    def __init__(self, canvas: Canvas, lens: Lens, mat: Mat, state: State) -> None:
        super().__init__(canvas, lens, mat, state)
        self._lens = lens
        self._to_pixels = lens.matrix.T * (canvas.scale, canvas.scale, 1.0)
        self._ground = mat.ground(state)

    def felt(self) -> None:
        draw_ground(self.canvas, self._lens, self.mat.kind, self._ground.ice)
        low_fittings.draw_ice(self.canvas, self._lens, self._ground.ice)

    def is_behind_barrier(self, pose: Pose) -> bool:
        return any(
            low_fittings.stands_before(self._lens, one, pose.x, pose.y) for one in self._ground.barriers
        )

    def barriers(self, *, in_front: bool) -> None:
        lens = self._lens
        x, y, _ = lens.focus
        chosen = (
            one for one in self._ground.barriers if low_fittings.stands_before(lens, one, x, y) == in_front
        )
        low_fittings.draw_barriers(self.canvas, lens, chosen)

    def order(self, pose: Pose) -> tuple[float, ...]:
        return pose.level, -self._lens.depth(pose.x, pose.y)

    def base(self, base: Base, opacity: float = 1.0, shake: float = 0.0) -> None:
        army = self.state.armies[base.seat].name
        shape = self.mat.footprint(base).shape
        if self._lens.shows(base.x, base.y, 0, shape.radius + 7):
            art = partial(markers.base, army, shape, base.damaged, len(base.cards))
            self._lay(art, np.array([base.x, base.y + shake / 2, 0.0]), _turned(0.0), opacity)

    def bug(self, bug: Bug, pose: Pose, opacity: float = 1.0) -> None:
        frame = Keyframe(0.0, pose.x, pose.y, THICKNESS * pose.level, pose.angle, math.pi * pose.star)
        self._chip(bug, frame, 0.0, opacity)
        if self.state.is_webbed(bug.id):
            self.marker("cobweb", (pose.x, pose.y), 2 * self.mat.shapes[bug.breed].radius + 10, opacity)

    def airborne(self, bug: Bug, frame: Keyframe, heading: float) -> None:
        """A track has no levels, so whatever it is over holds it up."""
        radius = self.mat.shapes[bug.breed].inradius
        beneath = [
            other.pose.level + 1
            for other in self.state.bugs
            if other.pose
            and other.id != bug.id
            and math.dist((other.pose.x, other.pose.y), frame[1:3])
            < radius + self.mat.shapes[other.breed].inradius - 0.5
        ]
        self._chip(
            bug, frame._replace(height=max(frame.height, THICKNESS * min(beneath, default=0))), heading, 1.0
        )

    def marker(self, name: str, place: tuple[float, float], diameter: float, opacity: float = 1.0) -> None:
        if self._lens.shows(*place, 0, diameter / 2):
            self._lay(partial(_marker, name, diameter), np.array([*place, 0.0]), _turned(0.0), opacity)

    def falling(self, name: str, shape: Shape, frame: Keyframe, opacity: float = 1.0) -> None:
        if not self._lens.shows(frame.x, frame.y, frame.height, shape.radius):
            return
        self._shadow(shape, frame, opacity)
        if name == "meteors":  # a rock looks the same from every side
            at, scale = self.lifted(frame._replace(height=frame.height + shape.radius * 0.7))
            rock = markers.round_marker(name, 128)
            zoom = 2 * shape.radius * scale * self.canvas.scale / 128
            self.canvas.sprite(pygame.transform.rotozoom(rock, math.degrees(frame.tumble), zoom), at, opacity)
            return
        axes = _tumbled(frame.angle, 0.0, frame.tumble)
        art = partial(_marker, name, 2 * shape.radius)
        rim = None if name == "entrances" else theme.LINE
        self._slab(shape, art, _centre(shape, frame), axes, rim, opacity)

    def lifted(self, frame: Keyframe) -> tuple[Vector2, float]:
        place = frame.x, frame.y, frame.height
        return self._lens.seen(*place), self._lens.scale_at(*place)

    def squidger(self, chip: Piece, heading: float, pressure: float, colour: Colour) -> None:
        """It leans on the chip with its lower edge, and slides back towards the rim."""
        shape = disc(markers.SQUIDGER)
        ahead = np.array([math.cos(heading), math.sin(heading), 0.0])
        foot = (
            np.array([chip.x, chip.y, THICKNESS * (chip.level + 1.4)])
            - ahead * chip.shape.inradius * pressure
        )
        axes = _tumbled(heading, heading, SQUIDGER_TILT)
        self._slab(shape, partial(markers.squidger, colour), foot - axes[0] * shape.radius, axes, colour, 1.0)

    def _chip(self, bug: Bug, frame: Keyframe, heading: float, opacity: float) -> None:
        kind = kind_of(self.mat, self.state, bug)
        shape = kind.shape
        if self._lens.shows(frame.x, frame.y, 0.0, shape.radius):
            self._shadow(shape, frame, opacity)
        if not self._lens.shows(frame.x, frame.y, frame.height, shape.radius):
            return
        half_turns = round(frame.tumble / math.pi)
        axes = _tumbled(frame.angle, heading, frame.tumble - half_turns * math.pi)
        centre = _centre(shape, frame)
        sees_top = float(axes[2] @ (self._lens.eye - centre)) > 0
        art = partial(chips.flat, kind, (half_turns % 2 == 1) == sees_top)
        rim = theme.mix(colour_of(self.state, bug.seat), theme.BLACK, 0.38)
        self._slab(shape, art, centre, axes, rim, opacity)

    def _slab(
        self, shape: Shape, art: Art, centre: Array, axes: Array, rim: Colour | None, opacity: float
    ) -> None:
        """`axes` are its length, its width and its thickness, a row each."""
        towards_us = axes[2] * math.copysign(THICKNESS / 2, axes[2] @ (self._lens.eye - centre))
        if rim and opacity > 0.6:
            outline = centre + _outline(shape) @ axes[:2]
            far = self._lens.project(outline - towards_us).tolist()
            near = self._lens.project(outline + towards_us).tolist()
            across, down = self._lens.seen(*(centre + towards_us).tolist()) - self._lens.seen(
                *centre.tolist()
            )
            sideways = [y * across - x * down for x, y in far]
            left = sideways.index(min(sideways))
            right = sideways.index(max(sideways))
            self.canvas.polygon(far, rim)
            self.canvas.polygon([far[left], far[right], near[right], near[left]], rim)
        self._lay(art, centre + towards_us, axes, opacity)

    def _shadow(self, shape: Shape, frame: Keyframe, opacity: float) -> None:
        size = shape.radius * (2.7 + frame.height / 60)
        x = frame.x + 0.6
        y = frame.y + 1.0
        lens = self._lens
        width = min(900, size * lens.scale_at(x, y)) * self.canvas.scale
        blot = _blot(_coarsely(width), _coarsely(width * lens.flatness_at(x, y)))
        self.canvas.sprite(blot, lens.seen(x, y, 0.0), opacity * 0.7 / (1 + frame.height / 70))

    def _lay(self, art: Art, centre: Array, axes: Array, opacity: float) -> None:
        """A flat picture, whose middle is at `centre` and whose right and down are the first two axes."""
        lens = self._lens
        canvas = self.canvas
        # In steps, so that a moving camera needs few sizes of each picture.
        wanted = lens.scale_at(*centre.tolist()) * canvas.scale * 0.7
        sharpness = SHARPEST / 2 ** max(0, math.floor(math.log2(SHARPEST / wanted)))
        picture = art(sharpness)
        ways = np.array(
            [
                centre - lens.eye,
                axes[0] * (picture.width / 2 / sharpness),
                axes[1] * (picture.height / 2 / sharpness),
            ]
        )
        middle, right, down = (ways @ self._to_pixels).tolist()
        if seen := warped(picture, middle, right, down, canvas.sheet.clip):
            picture, area = seen
            canvas.sprite(picture, Vector2(pygame.FRect(area).center) / canvas.scale, opacity)


def _marker(name: str, diameter: float, pixels_per_mm: float) -> pygame.Surface:
    return markers.round_marker(name, max(2, round(diameter * pixels_per_mm)))


@lru_cache(maxsize=256)
def _blot(width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(sprites.glow(48, theme.BLACK, 0.45), (width, height))


def _coarsely(pixels: float) -> int:
    """One of a few sizes, which nobody can tell from the true one of something soft."""
    return round(BLOT_STEP ** round(math.log(max(1.0, pixels), BLOT_STEP)))


@cache
def _outline(shape: Shape) -> Array:
    turns = np.linspace(0, math.tau, 28, endpoint=False)
    return (
        np.array(shape.corners)
        if shape.corners
        else shape.radius * np.column_stack([np.cos(turns), np.sin(turns)])
    )


def _turned(angle: float) -> Array:
    cos = math.cos(angle)
    sin = math.sin(angle)
    return np.array([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]])


def _tumbled(angle: float, heading: float, tilt: float) -> Array:
    """Turned about the vertical, and then with its front tipped down about the line across the heading."""
    if not tilt:
        return _turned(angle)
    ahead, aside, _ = _turned(heading)
    tipped = np.array(
        [ahead * math.cos(tilt) - UP * math.sin(tilt), aside, UP * math.cos(tilt) + ahead * math.sin(tilt)]
    )
    return np.asarray(_turned(angle - heading) @ tipped)


def _centre(shape: Shape, frame: Keyframe) -> Array:
    """A tilted chip stands on its lower edge."""
    clearance = shape.inradius * abs(math.sin(frame.tumble))
    return np.array([frame.x, frame.y, THICKNESS / 2 + math.hypot(frame.height, clearance)])
