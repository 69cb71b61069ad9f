"""The low camera: where it stands while it follows a shot, and the perspective that it sees."""

import math

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Vector2

from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view.motion import real_time
from game.ui.camera import Camera
from game.ui.canvas import Place
from game.ui.easing import clamp, ease_in_out, lerp
from game.ui.timeline import Clip
from physics.tracks import sample

Array = NDArray[np.float64]

FOCAL = 1.45  # heights of the picture; with PITCH it keeps the horizon just out of sight
PITCH = math.radians(25)
NEAREST = 30.0  # mm in front of the lens
SWING = (math.radians(32), math.radians(62))  # off the line of flight, at the launch and at the landing
CLOSE = 175.0  # mm from a single chip
WIDE = 400.0  # and from a handful


class Lens(Camera):
    """It stands in for the camera, so that whatever is drawn at a place of the mat is drawn there here too."""

    def __init__(
        self, flat: Camera, focus: tuple[float, float, float], bearing: float, distance: float
    ) -> None:
        super().__init__((flat.size.x, flat.size.y))
        self.viewport = flat.viewport
        self.focus = focus
        self._bearing = bearing
        self._distance = distance
        self.focal = FOCAL * self.viewport.height
        level = np.array([math.cos(bearing), math.sin(bearing), 0.0])
        upwards = np.array([0.0, 0.0, 1.0])
        self.ahead = level * math.cos(PITCH) - upwards * math.sin(PITCH)
        self.right = np.array([-level[1], level[0], 0.0])
        self.down = -level * math.sin(PITCH) - upwards * math.cos(PITCH)
        self.eye: Array = np.array(focus) - self.ahead * distance
        # From a point, less the eye, to (x * depth, y * depth, depth) on the screen.
        self.matrix: Array = np.array(
            [
                self.focal * self.right + self.viewport.centerx * self.ahead,
                self.focal * self.down + self.viewport.centery * self.ahead,
                self.ahead,
            ]
        )
        # The same as plain numbers, with which a single point is far quicker.
        self._rows = np.column_stack([self.matrix, -self.matrix @ self.eye]).tolist()

    @property
    def scale(self) -> float:
        """Where it is looking; kept small enough that a burst stays a burst."""
        return 0.7 * self.focal / self._distance

    @property
    def framing(self) -> object:
        return tuple(self.viewport), self.focus, self._bearing, self._distance

    def to_screen(self, place: Place) -> Vector2:
        return self.seen(place[0], place[1], 0.0)

    def seen(self, x: float, y: float, height: float) -> Vector2:
        across, down, depth = [a * x + b * y + c * height + d for a, b, c, d in self._rows]
        return Vector2(across, down) / max(depth, 1.0)

    def project(self, points: Array) -> Array:
        """A row for each. What is behind the lens ends far out of the picture."""
        seen = (points - self.eye) @ self.matrix.T
        return np.asarray(seen[:, :2] / np.maximum(seen[:, 2:], 1.0))

    def depth(self, x: float, y: float, height: float = 0.0) -> float:
        a, b, c, d = self._rows[2]
        return float(a * x + b * y + c * height + d)

    def scale_at(self, x: float, y: float, height: float = 0.0) -> float:
        return self.focal / max(NEAREST, self.depth(x, y, height))

    def flatness_at(self, x: float, y: float) -> float:
        """How high a small disc on the mat looks, as a share of its width."""
        return float(self.eye[2]) / max(NEAREST, self.depth(x, y))

    def ground(self, x: Array, y: Array) -> tuple[Array, Array]:
        """The places of the mat's plane that are seen at these points of the screen."""
        across = (x - self.viewport.centerx) / self.focal
        down = (y - self.viewport.centery) / self.focal
        depth = -self.eye[2] / (self.ahead[2] + down * self.down[2])
        east, south = (
            self.eye[axis]
            + depth * (self.ahead[axis] + down * self.down[axis])
            + depth * self.right[axis] * across
            for axis in (0, 1)
        )
        return east, south

    def shows(self, x: float, y: float, height: float, radius: float) -> bool:
        if self.depth(x, y, height) < NEAREST + radius:
            return False
        reach = 3 * radius * self.scale_at(x, y, height)
        return bool(
            FRect(0, 0, reach, reach).move_to(center=self.seen(x, y, height)).colliderect(self.viewport)
        )


def follow(flat: Camera, mat: Mat, clip: Clip[State] | None, time: float) -> Lens:
    """On the latest thing that flew or, with none, on the whole mat."""
    tracks = _tracks(clip.event) if clip else []
    if clip is None or not tracks:
        return Lens(flat, (mat.width / 2, mat.height / 2, 0.0), -math.pi / 2, 0.95 * mat.width)
    start = np.mean([track[0][1:3] for track in tracks], axis=0)
    end = np.mean([track[-1][1:3] for track in tracks], axis=0)
    now = np.mean([sample(track, real_time(clip, time))[1:4] for track in tracks], axis=0)
    share = ease_in_out(clamp((time - clip.start - 0.6 * clip.wind_up) / (clip.length - 0.6 * clip.wind_up)))
    # Between the chip and an even glide, so that the chip moves in the picture and never leaves it.
    x, y = 0.6 * now[:2] + 0.4 * (start + (end - start) * share)
    way = end - start
    heading = math.atan2(way[1], way[0])
    # From the side of the nearer edge, so that the mat fills the picture.
    side = math.copysign(1, way[0] * (mat.height / 2 - end[1]) - way[1] * (mat.width / 2 - end[0]))
    distance = (CLOSE if len(tracks) == 1 else WIDE) + 0.3 * float(np.hypot(*way)) * math.sin(math.pi * share)
    return Lens(flat, (x, y, 6 + 0.6 * now[2]), heading + side * lerp(*SWING, share), distance + 0.5 * now[2])


def _tracks(event: object) -> list[ev.Frames]:
    moving: tuple[ev.Motion | ev.Fall, ...] = ()
    match event:
        case ev.Flew():
            moving = (event.flicked,)
        case ev.Fired():
            moving = (event.fall,)
        case ev.Scattered():
            moving = event.falls
        case ev.Shoved():
            moving = event.knocked
    return [one.frames for one in moving if one.frames]
