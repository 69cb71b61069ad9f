"""What the pointer holds in the editor. Nothing changes in the layout until it lets go."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.titles.micro_mutants import arranging
from game.titles.micro_mutants.arranging import Item, Slot
from game.titles.micro_mutants.layout import LaidBug, LaidIce, LaidWall
from game.titles.micro_mutants.mat import Mat
from physics.pieces import Piece

ARM = 20.0  # mm from a bug's rim to its handle
NOTCH = 5  # degrees


@dataclass
class Drag:
    """Places are the mat's."""

    slot: Slot
    item: Item  # as it was when it was taken
    start: Vector2
    pointer: Vector2
    is_new: bool = False  # it comes from the palette
    turns: Piece | None = None  # its outline, if it is held by its handle
    has_moved: bool = False

    def result(self, mat: Mat) -> Item:
        if not self.has_moved:
            return self.item
        if self.is_new:
            return arranging.moved(mat, self.item, *self.pointer)
        middle = Vector2(arranging.place_of(self.item))
        if self.turns is None:
            return arranging.moved(mat, self.item, *(middle + self.pointer - self.start))
        reach, heading = (self.pointer - middle).as_polar()
        turn = NOTCH * round(heading / NOTCH) - math.degrees(self.turns.angle)
        return arranging.grown(arranging.turned(self.item, turn), reach - self.start.distance_to(middle))


def handle_of(item: Item, outline: Piece) -> Vector2 | None:
    """Where it is held to be turned, or made larger."""
    match item:
        case LaidBug():
            reach = outline.shape.radius + ARM
        case LaidWall():
            reach = item.length / 2
        case LaidIce():
            reach = item.radius
        case _:
            return None
    return Vector2(item.at) + Vector2(reach, 0).rotate_rad(outline.angle)
