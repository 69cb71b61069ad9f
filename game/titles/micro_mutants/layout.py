"""The position of a challenge, as its file gives it. Lengths are in millimetres, and angles in degrees."""

from typing import Annotated

from msgspec import Meta

from game.core.steps import Data
from game.titles.micro_mutants.content import BreedId, IceRadius, TerrainKind, WallLength
from game.titles.micro_mutants.state import Point

MOST_BUGS = 30  # of one side
MOST_BASES = 3  # of one side
MOST_TERRAIN = 6
MOST_SUPPLIES = 32
MOST_WALLS = 12
MOST_ICE = 8

Degrees = Annotated[float, Meta(ge=-360, le=360)]


class LaidBug(Data, frozen=True):
    breed: BreedId
    at: Point
    star: bool = False
    angle: Degrees = 0  # clockwise, from facing the other side's end


class LaidBase(Data, frozen=True):
    at: Point
    damaged: bool = False


class LaidTerrain(Data, frozen=True):
    kind: TerrainKind
    at: Point


class LaidWall(Data, frozen=True):
    at: Point  # its middle
    angle: Degrees  # clockwise, from lying along the mat
    length: WallLength


class LaidIce(Data, frozen=True):
    at: Point
    radius: IceRadius


class Layout(Data, frozen=True):
    own: Annotated[tuple[LaidBug, ...], Meta(max_length=MOST_BUGS)] = ()
    enemy: Annotated[tuple[LaidBug, ...], Meta(max_length=MOST_BUGS)] = ()
    own_bases: Annotated[tuple[LaidBase, ...], Meta(max_length=MOST_BASES)] = ()
    enemy_bases: Annotated[tuple[LaidBase, ...], Meta(max_length=MOST_BASES)] = ()
    terrain: Annotated[tuple[LaidTerrain, ...], Meta(max_length=MOST_TERRAIN)] = ()
    supplies: Annotated[tuple[Point, ...], Meta(max_length=MOST_SUPPLIES)] = ()
    walls: Annotated[tuple[LaidWall, ...], Meta(max_length=MOST_WALLS)] = ()
    ice: Annotated[tuple[LaidIce, ...], Meta(max_length=MOST_ICE)] = ()
    returns: bool = False  # the player's bugs go back to their places after each flick (MM-36)
