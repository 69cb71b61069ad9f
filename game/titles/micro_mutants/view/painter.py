"""Puts pieces on the screen for one frame: the camera, the pictures and the state's ids in one place."""

import math

import pygame
from pygame import Vector2

from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, Pose, State
from game.titles.micro_mutants.view import chips, markers
from game.titles.micro_mutants.view.starmap import starmap
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from physics.pieces import Piece, distance_to
from physics.tracks import Keyframe

GROWTH = 1 / 75  # how much larger a chip looks for each mm of height
LIFT = 0.5  # how far up the screen it moves for each mm of height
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
    def __init__(self, canvas: Canvas, camera: Camera, mat: Mat, state: State) -> None:
        self.canvas, self.camera, self.mat, self.state = canvas, camera, mat, state
        self.pixels_per_mm = round(camera.scale * canvas.scale, 3)

    def at(self, thing: Pose | Base | Piece | Keyframe) -> Vector2:
        return self.camera.to_screen((thing.x, thing.y))

    def felt(self) -> None:
        camera, area = self.camera, self.canvas.pixel_rect(self.camera.viewport)
        corner = camera.to_world(camera.viewport.topleft).elementwise() / camera.size
        window = max(0.0, round(corner.x, 5)), max(0.0, round(corner.y, 5)), 1 / camera.zoom, 1 / camera.zoom
        self.canvas.surface.blit(starmap(area.size, window), area)

    def base(self, base: Base, opacity: float = 1.0, shake: float = 0.0) -> None:
        army, shape = self.state.armies[base.seat].name, self.mat.footprint(base).shape
        picture = markers.base(army, shape, base.damaged, self.pixels_per_mm)
        self.canvas.sprite(picture, self.at(base) + Vector2(shake, 0), opacity)

    def picture(self, bug: Bug, pose: Pose) -> pygame.Surface:
        kind = kind_of(self.mat, self.state, bug)
        return chips.lying(kind, pose.star, round(math.degrees(pose.angle)), self.pixels_per_mm)

    def bug(self, bug: Bug, pose: Pose, opacity: float = 1.0) -> None:
        self.canvas.sprite(self.picture(bug, pose), self.at(pose), opacity)

    def airborne(self, bug: Bug, frame: Keyframe, heading: float) -> None:
        """It grows, and parts from its shadow."""
        kind, height = kind_of(self.mat, self.state, bug), min(frame.height, 150.0)
        shadow = sprites.glow(round(kind.shape.radius * 2.7 * self.pixels_per_mm), theme.BLACK, 0.35)
        ground = self.at(frame)
        self.canvas.sprite(shadow, ground + Vector2(0.5, 1.4) * self.camera.scale, 0.55 / (1 + height / 90))
        size = self.pixels_per_mm * (1 + height * GROWTH)
        picture = chips.tumbling(kind, math.degrees(frame.angle), heading, frame.tumble, size)
        self.canvas.sprite(picture, ground - Vector2(0, height * LIFT * self.camera.scale))

    def halo(self, piece: Piece, colour: Colour, opacity: float = 1.0) -> None:
        degrees = round(math.degrees(piece.angle)) if piece.shape.corners else 0
        self.canvas.sprite(
            chips.halo(piece.shape, degrees, colour, self.pixels_per_mm), self.at(piece), opacity
        )
