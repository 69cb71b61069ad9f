"""Every physical constant, with its unit."""

import math

from msgspec import Struct

GRAVITY = 9810.0  # mm/s²
STEP = 1 / 240  # s, one pymunk step
LONGEST_SLIDE = 2.0  # s; a guard, since a real slide takes a twentieth of this

# Outlines overlap when one reaches further than this into the other. Less would be invisible.
OVERLAP_TOLERANCE = 0.25  # mm
# Knocked chips are pushed apart to within this, well inside the tolerance, so a knock is never an overlap.
CONTACT_SLOP = 0.03  # mm
STILL = 1e-3  # mm in one step, below which a sliding chip is at rest

EDGE_RESTITUTION = 0.5  # between the rims of two chips
EDGE_FRICTION = 0.1

TOUCHDOWNS = 3  # the last one ends in a slide; a further hop would be under 0.01 mm high
TURNING_KEPT = 0.5  # the share of tumble and spin that survives a bounce
SPIN = 7.0  # rad/s about the vertical, one standard deviation
TUMBLE_SPREAD = 0.45  # a launch tumbles at its usual rate, give or take this share

# Markers that are dropped or thrown. They land on their rims, so they bounce more than a flicked chip.
DROP_RESTITUTION = 0.3
DROP_KICK = (
    0.5  # the most of an impact's speed that goes sideways; its square and the restitution's sum to under 1
)
LAST_HOP = 60.0  # mm/s upwards; a slower rebound ends in a slide
LONGEST_DROP = 4.0  # s; a guard
THROW_HEIGHT = 110.0  # mm
THROW_LIFT = 1250.0  # mm/s upwards
THROW_KICK = 0.2
THROW_BOUNCE = 28.0  # mm; the spread that the bounces alone give, for estimates
THROW_SPREAD = 0.055  # the standard deviation of each marker's speed, as a share of the hand's

# (distance aimed, standard deviation of the miss along and across the line), both in mm.
SCATTER = ((0.0, 1.5), (80.0, 10.9), (180.0, 17.1), (300.0, 27.6), (600.0, 55.0))

# A flick with a chosen loft, which is its launch angle in degrees.
LOFTS = range(15, 70, 5)
USUAL_LOFT = 40
HIGHEST_SKIM = 25
LOWEST_LOB = 55
THICKNESS = 2.5  # mm, of a chip
LOFT_REACH = ((15, 1.2), (40, 1.0), (65, 0.7))  # what a full pull reaches, as a share of the usual
LOFT_SCATTER = ((15, 0.2), (40, 0.2), (65, 0.5))  # the share of SCATTER that is left
BOLT_SCATTER = 0.2  # likewise, for what slides all the way
LOFTED_TUMBLE = 0.8  # of a chip's usual rate; slow enough that one face has a band of lofts
LOFTED_TUMBLE_SPREAD = 0.04

# Walls, rails and ice.
BARRIER_THICKNESS = 10.0  # mm
WALL_HEIGHT = 30.0  # mm; above the longest skim
WALL_RESTITUTION = 0.6
RAIL_HEIGHT = 45.0  # mm
RAIL_INSET = 6.0  # mm from the edge of the mat to its face
RAIL_RESTITUTION = 0.9
SETTLING_SPEED = 60.0  # mm/s below which a barrier meets the corners of a chip
MOST_BANKS = 4  # in one arc
ICE_FRICTION = 0.16
ICE_FRINGE = 24.0  # mm across which felt turns into ice under a chip: about its own width
SUBSTEPS = 8  # of a STEP among them: a bounce that is found late would make a sure shot jump

# Bumper cars, in cells. With no gap between them they jam on diagonal rows, and with 0.02 they go astray.
CAR_DIAMETER = 0.998
CAR_SLOP = 0.2  # so that pymunk never pushes two apart, which would add to the force
CAR_BRAKING = 11.0  # cells/s²
SHOVE_PACE = 0.5  # s for one cell; it grows with the root of the distance
MAGNET_STIFFNESS = 170.0  # 1/s²
MAGNET_DAMPING = 17.0  # 1/s


class Surface(Struct, frozen=True):
    """What a chip comes down on."""

    friction: float
    restitution: float


class Materials(Struct, frozen=True):
    """The two surfaces of a table: the mat, and the top of another chip."""

    felt: Surface = Surface(friction=0.8, restitution=0.15)
    plastic: Surface = Surface(friction=0.77, restitution=0.17)

    @property
    def least_friction(self) -> float:
        return min(self.felt.friction, self.plastic.friction)


class Handling(Struct, frozen=True):
    """How one kind of chip leaves the mat and meets it again."""

    elevation: float  # rad
    tumble_rate: float  # rad/s
    liveliness: float  # scales the surface's restitution
    veer: float  # rad, the most that a bounce on the rim turns it aside


MATERIALS = Materials()
LIGHT = Handling(elevation=math.radians(37), tumble_rate=62.0, liveliness=1.0, veer=0.05)
HEAVY = Handling(elevation=math.radians(35), tumble_rate=48.0, liveliness=0.8, veer=0.03)
ANGULAR = Handling(elevation=math.radians(36), tumble_rate=54.0, liveliness=1.25, veer=0.25)
