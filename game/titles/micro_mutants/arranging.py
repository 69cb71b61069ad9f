"""Changing a layout piece by piece, for the editor."""

import math
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.core.tuples import put
from game.titles.micro_mutants.content import ArmyId, Content
from game.titles.micro_mutants.layout import (
    MOST_BASES,
    MOST_BUGS,
    MOST_ICE,
    MOST_SUPPLIES,
    MOST_TERRAIN,
    MOST_WALLS,
    LaidBase,
    LaidBug,
    LaidIce,
    LaidTerrain,
    LaidWall,
    Layout,
)
from game.titles.micro_mutants.layouts import laid_out
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Point
from physics.pieces import Piece, disc, distance_to, is_within

Group = Literal["own", "enemy", "supplies", "walls", "own_bases", "enemy_bases", "terrain", "ice"]
Item = LaidBug | LaidBase | LaidTerrain | LaidWall | LaidIce | Point  # the last is a supply

# The groups of a layout, what lies on top first, and how many each can hold.
MOST: dict[Group, int] = {
    "own": MOST_BUGS,
    "enemy": MOST_BUGS,
    "supplies": MOST_SUPPLIES,
    "walls": MOST_WALLS,
    "own_bases": MOST_BASES,
    "enemy_bases": MOST_BASES,
    "terrain": MOST_TERRAIN,
    "ice": MOST_ICE,
}
SIDES: tuple[Group, Group] = ("own", "enemy")
WALL_LENGTHS = (20, 760)  # mm
ICE_RADII = (15, 380)
GRAB = 4.0  # mm beyond its outline at which the pointer still means a piece
ELBOW_ROOM = 8.0  # mm round a new piece
SEARCH_STEP = 20  # mm


class Slot(NamedTuple):
    group: Group
    number: int


def slots_of(layout: Layout) -> list[Slot]:
    return [Slot(group, number) for group in MOST for number in range(len(getattr(layout, group)))]


def item_in(layout: Layout, slot: Slot) -> Item:
    item: Item = getattr(layout, slot.group)[slot.number]
    return item


def has_room_for(layout: Layout, group: Group) -> bool:
    return len(getattr(layout, group)) < MOST[group]


def with_item(layout: Layout, slot: Slot, item: Item) -> Layout:
    """A slot just past the end of its group adds the item."""
    return replace(layout, **{slot.group: put(getattr(layout, slot.group), slot.number, item)})


def without_item(layout: Layout, slot: Slot) -> Layout:
    items = getattr(layout, slot.group)
    return replace(layout, **{slot.group: items[: slot.number] + items[slot.number + 1 :]})


def new_slot(layout: Layout, group: Group) -> Slot:
    return Slot(group, len(getattr(layout, group)))


def with_army(content: Content, layout: Layout, seat: int, old: ArmyId, new: ArmyId) -> Layout:
    """Each of that side's bugs becomes the new army's breed of the same rank."""
    breeds = dict(zip(content.armies[old], content.armies[new], strict=True))
    bugs = tuple(replace(bug, breed=breeds[bug.breed]) for bug in getattr(layout, SIDES[seat]))
    return replace(layout, **{SIDES[seat]: bugs})


def place_of(item: Item) -> Point:
    return item if isinstance(item, tuple) else item.at


def moved(mat: Mat, item: Item, x: float, y: float) -> Item:
    """To a whole millimetre, and no further than the edge."""
    at = round(max(0, min(x, mat.width))), round(max(0, min(y, mat.height)))
    return at if isinstance(item, tuple) else replace(item, at=at)


def turned(item: Item, degrees: float) -> Item:
    if isinstance(item, LaidBug | LaidWall):
        return replace(item, angle=round(math.remainder(item.angle + degrees, 360)))
    return item


def grown(item: Item, by: float) -> Item:
    """`by` is how much further it reaches from its middle."""
    if isinstance(item, LaidWall):
        return replace(item, length=_within(item.length + 2 * by, WALL_LENGTHS))
    if isinstance(item, LaidIce):
        return replace(item, radius=_within(item.radius + by, ICE_RADII))
    return item


def flipped(item: Item) -> Item:
    if isinstance(item, LaidBug):
        return replace(item, star=not item.star)
    if isinstance(item, LaidBase):
        return replace(item, damaged=not item.damaged)
    return item


def _within(size: float, bounds: tuple[int, int]) -> int:
    return round(max(bounds[0], min(size, bounds[1])))


def outlines_of(mat: Mat, layout: Layout) -> dict[Slot, Piece]:
    """With the ids that they have on the mat. Ice has none there."""
    state = laid_out(mat.content, layout, is_battle=False)
    pieces = [
        *map(mat.chip, state.bugs),
        *mat.supplies(state),
        *mat.walls(state),
        *map(mat.footprint, state.bases),
        *mat.terrain(state),
        *(Piece(-1, disc(2 * patch.radius), *patch.at, flat=True) for patch in layout.ice),
    ]
    return dict(zip(slots_of(layout), pieces, strict=True))


def slot_at(outlines: dict[Slot, Piece], x: float, y: float) -> Slot | None:
    return next((slot for slot, piece in outlines.items() if distance_to(piece, x, y) <= GRAB), None)


def placed_clear(mat: Mat, layout: Layout, slot: Slot, item: Item) -> Item:
    """On the free spot that is nearest to where it is now or, on a full mat, just there."""
    outlines = outlines_of(mat, with_item(layout, slot, item))
    piece = outlines.pop(slot)
    others = [other for its, other in outlines.items() if (its.group == "ice") == (slot.group == "ice")]
    steps = range(-round(mat.width / SEARCH_STEP), round(mat.width / SEARCH_STEP))
    spots = [
        (piece.x + across * SEARCH_STEP, piece.y + down * SEARCH_STEP) for down in steps for across in steps
    ]
    margin = piece.shape.inradius
    for x, y in sorted(spots, key=lambda spot: math.dist(spot, place_of(item))):
        there = Piece(piece.id, piece.shape, x, y, piece.angle)
        is_inside = margin <= x <= mat.width - margin and margin <= y <= mat.height - margin
        if is_inside and not any(is_within(there, other, ELBOW_ROOM) for other in others):
            return moved(mat, item, x, y)
    return item
