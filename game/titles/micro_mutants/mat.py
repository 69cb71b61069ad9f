"""A position as shapes on the mat: what is where, and where there is room (MM-2). No simulation."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from game.core.title import Setup
from game.titles.micro_mutants.content import BreedId, Content
from game.titles.micro_mutants.state import Base, Bug, Pose, State, pose_of
from physics.constants import BARRIER_THICKNESS
from physics.ground import FELT, Barrier, Ground, Patch, rails, wall
from physics.pieces import Piece, Point, Shape, corners_of, disc, hexagon, is_within, rectangle

# Among the physics' pieces a bug keeps its id, and the others are numbered from here.
FIRST_BASE, FIRST_SUPPLY, FIRST_TERRAIN, FIRST_WALL, IN_FLIGHT = 1000, 2000, 3000, 3500, 4000
CLEARANCE = 0.5  # mm left round a piece that is put down by hand
LEANING = 0.5  # mm that a chip may reach into a wall
HAND_INSET = 18.0  # mm
SEARCH_STEP = 2.0  # mm


class Mat:
    def __init__(self, setup: Setup[Content]) -> None:
        content = setup.content
        self.content = content
        self.is_skill = setup.options["flick"] == "skill"  # MM-27
        self.has_house_rules = setup.options["house"] == "on"  # MM-29
        self.kind = setup.options.get("mat", "felt")
        self.goal = setup.scenario.measure if setup.scenario else None  # MM-37
        self.width, self.height = content.mat.width, content.mat.height
        self.rails = rails(self.width, self.height) if self.kind == "rails" else ()
        sizes = content.sizes
        self.token, self.meteor = disc(sizes.token), disc(sizes.meteor)
        shapes = {
            "small": disc(sizes.small),
            "large": disc(sizes.large),
            "rectangle": rectangle(*sizes.rectangle),
        }
        self.shapes: dict[BreedId, Shape] = {
            name: shapes[breed.shape] for name, breed in content.breeds.items()
        }

    def chip(self, bug: Bug, pose: Pose | None = None) -> Piece:
        """The bug where it lies, or in another pose."""
        pose = pose or pose_of(bug)
        return Piece(bug.id, self.shapes[bug.breed], pose.x, pose.y, pose.angle, pose.level, pose.star)

    def footprint(self, base: Base) -> Piece:
        sizes = self.content.sizes
        shape = rectangle(sizes.small_base, sizes.small_base) if base.small else hexagon(sizes.large_base)
        return Piece(FIRST_BASE + base.id, shape, base.x, base.y, flat=True)

    def supplies(self, state: State) -> list[Piece]:
        return [
            Piece(FIRST_SUPPLY + n, self.token, x, y, flat=True) for n, (x, y) in enumerate(state.supplies)
        ]

    def terrain(self, state: State) -> list[Piece]:
        shape = disc(self.content.sizes.terrain)
        return [
            Piece(FIRST_TERRAIN + n, shape, one.x, one.y, flat=True) for n, one in enumerate(state.terrain)
        ]

    def walls(self, state: State) -> list[Piece]:
        """The room that they take. What they do to a chip is the ground's affair, so here they count as flat."""
        return [
            Piece(
                FIRST_WALL + n, rectangle(one.length, BARRIER_THICKNESS), one.x, one.y, one.angle, flat=True
            )
            for n, one in enumerate(state.walls)
        ]

    def ground(self, state: State) -> Ground:
        """The rails, walls and ice, as the physics takes them (MM-31 to MM-33)."""
        if not self.rails and not state.walls and not state.ice:
            return FELT
        walls = tuple(wall(one.x, one.y, one.angle, one.length) for one in state.walls)
        return Ground(
            walls + self.rails, tuple(Patch(complex(one.x, one.y), one.radius) for one in state.ice)
        )

    def is_wedged(self, state: State, chip: Piece) -> bool:
        """Whether it lies deeper in a wall or a rail than a chip that merely leans on one."""
        return _depth_in(self.ground(state).barriers, chip) > LEANING

    def pieces(self, state: State, without: int | None = None) -> list[Piece]:
        """Everything on the mat but one bug."""
        chips = [self.chip(bug) for bug in state.bugs if bug.pose and bug.id != without]
        bases = [self.footprint(base) for base in state.bases if state.is_standing(base)]
        return chips + bases + self.supplies(state) + self.terrain(state) + self.walls(state)

    def is_enemy(self, state: State, seat: int, piece: Piece) -> bool:
        if piece.id >= FIRST_SUPPLY:
            return False
        owner = state.bugs[piece.id] if piece.id < FIRST_BASE else state.bases[piece.id - FIRST_BASE]
        return owner.seat != seat

    def hand(self, state: State, seat: int) -> Piece:
        """Where a seat throws from: the edge of the mat at its own side (MM-25)."""
        camp = state.armies[seat].camp
        y = HAND_INSET if "top" in camp else self.height - HAND_INSET if "bottom" in camp else self.height / 2
        return Piece(IN_FLIGHT, self.meteor, HAND_INSET if "left" in camp else self.width - HAND_INSET, y)

    def full_pull(self, state: State) -> float:
        """The longest flick of the usual loft (MM-6)."""
        if self.has_house_rules:
            return self.content.full_pull(len(state.armies))
        return float(round(math.hypot(self.width, self.height)))

    def truce_left(self, state: State) -> int:
        """The rounds, this one included, in which no base can be hit (MM-30)."""
        if not self.has_house_rules or len(state.armies) == 2:
            return 0
        return max(0, self.content.limits.truce - state.round + 1)

    @property
    def loses_knocked_bugs(self) -> bool:
        """Whether terrain also takes a bug that is only knocked onto it (MM-23)."""
        return self.is_skill or not self.has_house_rules

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height

    def facing_centre(self, x: float, y: float) -> Pose:
        """The pose of a bug that is put down by hand."""
        return Pose(round(x, 2), round(y, 2), round(math.atan2(self.height / 2 - y, self.width / 2 - x), 3))

    def is_near_base(self, state: State, seat: int, chip: Piece) -> bool:
        reach = self.content.limits.near_base
        return any(is_within(chip, self.footprint(base), reach) for base in state.bases_of(seat))

    def has_room(self, chip: Piece, others: Iterable[Piece]) -> bool:
        margin = chip.shape.inradius
        inside = margin <= chip.x <= self.width - margin and margin <= chip.y <= self.height - margin
        if self.rails and _depth_in(self.rails, chip) > 0:
            return False
        return inside and not any(is_within(chip, other, CLEARANCE) for other in others)

    def spots_by_bases(self, state: State, bug: Bug, wish: Point) -> Iterator[Pose]:
        """Where the bug may be put down near its bases (MM-5, MM-12), the nearest to `wish` first."""
        others = self.pieces(state, without=bug.id)
        for x, y in self._round_bases(state.bases_of(bug.seat), wish):
            pose = self.facing_centre(x, y)
            chip = self.chip(bug, pose)
            if self.is_near_base(state, bug.seat, chip) and self.has_room(chip, others):
                yield pose

    def spots_round(
        self, state: State, bug: Bug, centre: Piece, reach: float, heading: float
    ) -> Iterator[Pose]:
        """Where the bug may be put down within `reach` of a piece, the furthest along a heading first."""
        others = self.pieces(state, without=bug.id)
        furthest = centre.shape.inradius + reach + self.shapes[bug.breed].inradius - 1
        for way in range(int(furthest), int(centre.shape.inradius), -6):
            for notch in sorted(range(-8, 10), key=abs):
                turn = heading + notch * math.tau / 18
                pose = self.facing_centre(centre.x + way * math.cos(turn), centre.y + way * math.sin(turn))
                if self.has_room(self.chip(bug, pose), others):
                    yield pose

    def free_spot(self, state: State, bug: Bug, start: Pose, towards: Point) -> Pose:
        """The first free spot on the way from `start` to a point or, if that way is blocked, the nearest."""
        others = self.pieces(state, without=bug.id)
        length = math.dist((start.x, start.y), towards)
        heading = math.atan2(towards[1] - start.y, towards[0] - start.x)
        line = ((way, heading) for way in range(min(math.ceil(length) + 1, 70)))
        for way, turn in chain(line, _rings(heading)):
            x, y = round(start.x + way * math.cos(turn), 2), round(start.y + way * math.sin(turn), 2)
            pose = Pose(x, y, start.angle, 0, start.star)
            if self.has_room(self.chip(bug, pose), others):
                return pose
        return start

    def _round_bases(self, bases: Sequence[Base], wish: Point) -> Iterator[Point]:
        yield wish
        nearest = self.content.sizes.large_base / 4
        furthest = self.content.sizes.large_base / 2 + self.content.limits.near_base + 15
        spots = [
            (base.x + way * math.cos(turn * math.tau / 36), base.y + way * math.sin(turn * math.tau / 36))
            for base in bases
            for way in range(int(nearest), int(furthest), 6)
            for turn in range(36)
        ]
        yield from sorted(spots, key=lambda spot: round(math.dist(spot, wish), 3))


def _depth_in(barriers: Sequence[Barrier], chip: Piece) -> float:
    """How far a chip reaches into any of them; negative if it is clear of all."""
    points = [
        (complex(chip.x, chip.y), chip.shape.inradius),
        *((complex(*at), 0.0) for at in corners_of(chip)),
    ]
    return max((radius - one.gap(at) for one in barriers for at, radius in points), default=-math.inf)


def _rings(heading: float) -> Iterator[tuple[float, float]]:
    """Distances and directions that spread out from a point, straight ahead first on each ring."""
    for ring in range(1, 80):
        for notch in sorted(range(-11, 13), key=abs):
            yield ring * SEARCH_STEP, heading + notch * math.tau / 24
