"""Puts pieces on the screen for one frame: the camera, the pictures and the state's ids in one place."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.titles.micro_mutants.mat import FIRST_WALL, Mat
from game.titles.micro_mutants.state import Base, Bug, Pose, State
from game.titles.micro_mutants.view import chips, markers
from game.titles.micro_mutants.view.fittings import BLOCK, backdrop, joints
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from physics.pieces import Piece, Point, Shape, distance_to
from physics.tracks import Keyframe

HIGHEST = 220.0  # mm
GROWTH = 1 / 60  # how much larger a chip looks for each mm of height, at first
LIFT = 0.5  # how far up the screen it moves for each mm of height
SQUIDGER_LEAN = 0.72  # how much shorter it looks from above
GRAB = 4.0  # mm beyond its outline at which the pointer still means a chip


def kind_of(mat: Mat, state: State, bug: Bug) -> chips.Kind:
    return chips.Kind(state.armies[bug.seat].name, bug.breed, mat.shapes[bug.breed])


def colour_of(state: State, seat: int) -> Colour:
    return chips.LIVERIES[state.armies[seat].name].colour


def bugs_at(mat: Mat, state: State, place: Vector2) -> list[Bug]:
    """The bugs under the pointer, the top one first; then those that it only just misses."""
    near = [bug for bug in state.bugs if bug.pose and place.distance_to((bug.pose.x, bug.pose.y)) < 40]
    order = {bug.id: (max(0.0, distance_to(mat.chip(bug), *place)), -mat.chip(bug).level) for bug in near}
    return sorted((bug for bug in near if order[bug.id][0] <= GRAB), key=lambda bug: order[bug.id])


class Painter:
    has_aids = True  # arrows, dials and labels, which belong to the view from above

    def __init__(self, canvas: Canvas, camera: Camera, mat: Mat, state: State) -> None:
        self.canvas, self.camera, self.mat, self.state = canvas, camera, mat, state
        self.pixels_per_mm = round(camera.scale * canvas.scale, 3)

    def at(self, thing: Pose | Base | Piece | Keyframe) -> Vector2:
        return self.camera.to_screen((thing.x, thing.y))

    def felt(self) -> None:
        camera, area = self.camera, self.canvas.pixel_rect(self.camera.viewport)
        corner = camera.to_world(camera.viewport.topleft).elementwise() / camera.size
        window = max(0.0, round(corner.x, 5)), max(0.0, round(corner.y, 5)), 1 / camera.zoom, 1 / camera.zoom
        mat = self.mat
        picture = backdrop(area.size, window, mat.kind, (mat.width, mat.height), mat.ground(self.state))
        self.canvas.sheet.cover(area, picture)

    def is_behind_barrier(self, pose: Pose) -> bool:
        return False

    def barriers(self, *, in_front: bool) -> None:
        """The walls and rails before the shot, or the others. From above they are a part of the felt."""

    def base(self, base: Base, opacity: float = 1.0, shake: float = 0.0) -> None:
        army, shape = self.state.armies[base.seat].name, self.mat.footprint(base).shape
        picture = markers.base(army, shape, base.damaged, len(base.cards), self.pixels_per_mm)
        self.canvas.sprite(picture, self.at(base) + Vector2(shake * self.canvas.sway, 0), opacity)

    def picture(self, bug: Bug, pose: Pose) -> pygame.Surface:
        kind = kind_of(self.mat, self.state, bug)
        return chips.lying(kind, pose.star, round(math.degrees(pose.angle)), self.pixels_per_mm)

    def bug(self, bug: Bug, pose: Pose, opacity: float = 1.0) -> None:
        self.canvas.sprite(self.picture(bug, pose), self.at(pose), opacity)
        if self.state.webs and self.state.is_webbed(bug.id):
            self.marker("cobweb", (pose.x, pose.y), 2 * self.mat.shapes[bug.breed].radius + 10, opacity)

    def marker(self, name: str, place: tuple[float, float], diameter: float, opacity: float = 1.0) -> None:
        picture = markers.round_marker(name, round(diameter * self.pixels_per_mm))
        self.canvas.sprite(picture, self.camera.to_screen(place), opacity)

    def order(self, pose: Pose) -> tuple[float, ...]:
        """In which bugs are drawn."""
        return (pose.level,)

    def claim_room(self) -> None:
        """Tell labels and tips where the pieces are."""
        self.canvas.table = self.camera.viewport
        mat = self.mat
        taken = [
            (piece.x, piece.y, 2 * piece.shape.radius)
            for piece in mat.pieces(self.state)
            if piece.id < FIRST_WALL
        ]
        walls = (barrier for barrier in mat.ground(self.state).barriers if not barrier.is_rail)
        taken += [(at.real, at.imag, BLOCK) for wall in walls for at in joints(wall)]
        for x, y, width in taken:
            side = width * self.camera.scale
            self.canvas.pieces.append(FRect(0, 0, side, side).move_to(center=self.camera.to_screen((x, y))))

    def squidger(self, chip: Piece, heading: float, pressure: float, colour: Colour) -> None:
        """It leans on the chip with its lower edge, and slides back towards the rim."""
        picture = markers.squidger(colour, self.pixels_per_mm)
        leaning = pygame.transform.smoothscale_by(picture, (SQUIDGER_LEAN, 1))
        back = chip.shape.inradius * (0.1 + 0.75 * pressure) + markers.SQUIDGER / 2 * SQUIDGER_LEAN
        at = self.at(chip) - Vector2(back * self.camera.scale, 0).rotate_rad(heading)
        self.canvas.sprite(pygame.transform.rotozoom(leaning, -math.degrees(heading), 1), at, 0.85)

    def scenery(self) -> None:
        """All that lies flat."""
        state, sizes, task = self.state, self.mat.content.sizes, self.state.turn.task
        for terrain in state.terrain:
            self.marker(terrain.kind, (terrain.x, terrain.y), sizes.terrain)
        for base in state.bases:
            if state.is_standing(base):
                self.base(base)
        for supply in self.mat.supplies(state):
            self.falling("supplies", supply.shape, Keyframe(0, supply.x, supply.y, 0, 0, 0))
        for spot in task.spots if task else ():
            self.marker("entrances", spot, sizes.meteor)

    def airborne(self, bug: Bug, frame: Keyframe, heading: float) -> None:
        kind, degrees = kind_of(self.mat, self.state, bug), math.degrees(frame.angle)
        at, growth = self._lifted(kind.shape, frame)
        if abs(math.sin(frame.tumble)) > 0.05:
            picture = chips.tumbling(kind, degrees, heading, frame.tumble, self.pixels_per_mm * growth)
        else:  # many slide or are carried at once, and turning a picture is far cheaper than drawing one
            picture = pygame.transform.rotozoom(
                chips.flat(kind, math.cos(frame.tumble) < 0, self.pixels_per_mm), -degrees, growth
            )
        self.canvas.sprite(picture, at)

    def falling(self, name: str, shape: Shape, frame: Keyframe, opacity: float = 1.0) -> None:
        """A projectile or a marker, in the air or not."""
        at, growth = self._lifted(shape, frame, opacity)
        size = 2 * shape.radius * self.pixels_per_mm
        if not frame.height and name != "meteors":
            self.canvas.sprite(markers.round_marker(name, round(size)), at, opacity)
            return
        if name == "meteors":
            rock = markers.round_marker(name, round(size * 2))
            self.canvas.sprite(
                pygame.transform.rotozoom(rock, math.degrees(frame.tumble), growth / 2), at, opacity
            )
            return
        squashed = size * growth, size * growth * max(0.35, abs(math.cos(frame.tumble)))
        self.canvas.sprite(
            pygame.transform.smoothscale(markers.round_marker(name, round(size * 2)), squashed), at, opacity
        )

    def route(self, places: Sequence[Point], colour: Colour, radius: float, opacity: float = 1.0) -> None:
        """A dotted line through places of the mat."""
        for start, end in pairwise(map(self.camera.to_screen, places)):
            self.canvas.dotted_line(start, end, colour, radius, opacity)

    def zone(self, piece: Piece, reach: float, colour: Colour) -> None:
        degrees = round(math.degrees(piece.angle)) if piece.shape.corners else 0
        self.canvas.sprite(
            markers.zone(piece.shape, degrees, reach, colour, self.pixels_per_mm), self.at(piece)
        )

    def _lifted(self, shape: Shape, frame: Keyframe, opacity: float = 1.0) -> tuple[Vector2, float]:
        """Draws the shadow that a thing parts from. The result is where it is seen, and how much larger."""
        height, ground = min(frame.height, HIGHEST), self.at(frame)
        shadow = sprites.glow(round(shape.radius * 2.7 * self.pixels_per_mm), theme.BLACK, 0.35)
        self.canvas.sprite(
            shadow, ground + Vector2(0.5, 1.4) * self.camera.scale, opacity * 0.55 / (1 + height / 90)
        )
        at, scale = self.lifted(frame)
        return at, scale / self.camera.scale

    def lifted(self, frame: Keyframe) -> tuple[Vector2, float]:
        """Where something in the air is seen, and the points to a mm there."""
        height = min(frame.height, HIGHEST)
        growth = 1 + GROWTH * height / (1 + height / HIGHEST)
        return self.at(frame) - Vector2(0, height * LIFT * self.camera.scale), growth * self.camera.scale

    def halo(self, piece: Piece, colour: Colour, opacity: float = 1.0) -> None:
        degrees = round(math.degrees(piece.angle)) if piece.shape.corners else 0
        self.canvas.sprite(
            chips.halo(piece.shape, degrees, colour, self.pixels_per_mm), self.at(piece), opacity
        )
