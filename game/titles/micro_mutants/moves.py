"""The decisions of a Micro Mutants player."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.core.steps import Move
from game.titles.micro_mutants.state import BaseId, BugId, CardIndex, Millimetres, Radians
from physics.constants import LOFTS, USUAL_LOFT

Loft = Annotated[int, Meta(ge=LOFTS[0], le=LOFTS[-1])]  # degrees; a measured flick has no choice of it
Distance = Annotated[float, Meta(ge=0, le=3000)]

SHORTEST_FLICK = 5.0  # mm


class Flick(Move, frozen=True):
    is_free: ClassVar[bool] = True
    bug: BugId
    heading: Radians
    distance: Distance  # at which it is meant to rest
    loft: Loft = USUAL_LOFT


class Place(Move, frozen=True):
    """Put a bug down by hand: the formation, a reinforcement, Swarm, Teleport or a wormhole."""

    is_free: ClassVar[bool] = True
    bug: BugId
    x: Millimetres
    y: Millimetres


class Free(Move, frozen=True):
    """Spend a bug's flick on getting it out of a web."""

    bug: BugId


class Use(Move, frozen=True):
    """Use the power on offer: Repulse or Blast, or Sting, Hatch or Carry on a bug."""

    target: BugId | None = None


class Launch(Move, frozen=True):
    """Fire the projectile on offer, or throw the meteors or entrances."""

    is_free: ClassVar[bool] = True
    heading: Radians
    distance: Distance
    loft: Loft = USUAL_LOFT  # for a projectile that flies


class Evolve(Move, frozen=True):
    """Upgrade a side base and take one of its cards, or buy its other card."""

    base: BaseId
    card: CardIndex


class Pass(Move, frozen=True):
    """Decline the power on offer, or leave the rest of this stage unused. While deploying: ready."""


AnyMove = Flick | Place | Free | Use | Launch | Evolve | Pass
