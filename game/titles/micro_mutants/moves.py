"""The decisions of a Micro Mutants player."""

from typing import Annotated

from msgspec import Meta

from game.core.steps import Move
from game.titles.micro_mutants.state import Id, Millimetres, Radians

Distance = Annotated[float, Meta(ge=0, le=3000)]

SHORTEST_FLICK = 5.0  # mm


class Flick(Move, frozen=True):
    bug: Id
    heading: Radians
    distance: Distance  # at which it is meant to rest


class Place(Move, frozen=True):
    """Put a bug down by hand: rearranging the formation, or a reinforcement."""

    bug: Id
    x: Millimetres
    y: Millimetres


class Pass(Move, frozen=True):
    """Leave the rest of this stage of the turn unused. While deploying: ready."""


AnyMove = Flick | Place | Pass
