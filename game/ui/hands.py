"""Upright cards for any title: a fanned hand, and a card that travels or turns over."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.easing import ease_in_out, lerp

FAN_RADIUS = 2600.0  # in the world's units
OVERLAP = 0.08  # of a card's width


class Lie(NamedTuple):
    """How a card lies in the world."""

    centre: Vector2
    size: Vector2
    degrees: float = 0.0  # clockwise

    def towards(self, other: "Lie", share: float) -> "Lie":
        eased = ease_in_out(share)
        return Lie(
            self.centre.lerp(other.centre, eased),
            self.size.lerp(other.size, eased),
            lerp(self.degrees, other.degrees, eased),
        )

    def raised(self, by: float) -> "Lie":
        return self._replace(centre=self.centre + Vector2(0, -by).rotate(self.degrees))

    def holds(self, place: Vector2) -> bool:
        across, down = (place - self.centre).rotate(-self.degrees)
        return abs(across) <= self.size.x / 2 and abs(down) <= self.size.y / 2

    def pixels(self, canvas: Canvas, camera: Camera) -> tuple[int, int]:
        return max(4, canvas.px(self.size.x * camera.scale)), max(4, canvas.px(self.size.y * camera.scale))


def fan(middle: Vector2, size: Vector2, count: int) -> list[Lie]:
    """From left to right, each over the one before."""
    pitch = math.degrees(size.x * (1 - OVERLAP) / FAN_RADIUS)
    turns = (pitch * (index - (count - 1) / 2) for index in range(count))
    return [
        Lie(middle + Vector2(0, FAN_RADIUS) + Vector2(0, -FAN_RADIUS).rotate(turn), size, turn)
        for turn in turns
    ]


def top_card(lies: list[Lie], place: Vector2) -> int | None:
    return next((index for index in reversed(range(len(lies))) if lies[index].holds(place)), None)


@lru_cache(maxsize=48)
def _tilted(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    return pygame.transform.rotozoom(picture, -degrees, 1)


def draw_lying(
    canvas: Canvas, camera: Camera, picture: pygame.Surface, lie: Lie, opacity: float = 1.0
) -> None:
    """`picture` has the lie's size in pixels."""
    canvas.sprite(
        _tilted(picture, lie.degrees) if lie.degrees else picture, camera.to_screen(lie.centre), opacity
    )


def draw_moving(
    canvas: Canvas,
    camera: Camera,
    face: pygame.Surface,
    back: pygame.Surface,
    lie: Lie,
    turned: float = 1.0,
    opacity: float = 1.0,
) -> None:
    """The pictures may have any size. `turned` runs from 0, face down, to 1, face up."""
    width, height = lie.pixels(canvas, camera)
    edge_on = math.sin(math.pi * ease_in_out(turned))
    size = max(1, round(width * math.sqrt(1 - edge_on**2))), round(height * (1 + 0.1 * edge_on))
    picture = pygame.transform.smoothscale(face if turned > 0.5 else back, size)
    if abs(lie.degrees) > 0.3:
        picture = pygame.transform.rotozoom(picture, -lie.degrees, 1)
    canvas.sprite(picture, camera.to_screen(lie.centre), opacity)
