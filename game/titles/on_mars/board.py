"""The colony's map (OM-3): flat-topped hexes in columns, with their neighbours and distances."""

from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from game.core import hexes
from game.core.steps import Data

Row = Annotated[int, Meta(ge=-7, le=7)]
Axial = tuple[Row, Row]  # the column q and the row r, from the start mine
Way = Literal["n", "ne", "se", "s", "sw", "nw"]

WAYS: dict[Way, tuple[int, int]] = {
    "n": (0, -1),
    "ne": (1, -1),
    "se": (1, 0),
    "s": (0, 1),
    "sw": (-1, 1),
    "nw": (-1, 0),
}


class Map(Data, frozen=True, cache_hash=True):
    columns: Annotated[
        tuple[tuple[Row, Row], ...], Meta(min_length=13, max_length=13)
    ]  # lowest and highest r
    buildings: tuple[Axial, Axial, Axial, Axial]
    shelters: tuple[Axial, Axial]
    research: Annotated[tuple[tuple[Axial, Axial], ...], Meta(min_length=4, max_length=4)]

    def __post_init__(self) -> None:
        if any(low > high for low, high in self.columns) or any(
            low > next_high + 1 or next_low > high
            for (low, high), (next_low, next_high) in pairwise(self.columns)
        ):
            raise ValueError("each of the `columns` must run from its lowest row, and touch the next")
        marked = [(0, 0), *self.buildings, *self.shelters, *(at for pair in self.research for at in pair)]
        if len(set(marked)) < len(marked) or not set(marked) <= set(self.places()):
            raise ValueError(
                "the start mine, buildings, shelters and research tiles each need a hex of the map"
            )

    def places(self) -> list[tuple[int, int]]:
        return [(q, r) for q, (low, high) in enumerate(self.columns, -6) for r in range(low, high + 1)]


class Board:
    def __init__(self, plan: Map) -> None:
        self.places = plan.places()
        self.index = {place: at for at, place in enumerate(self.places)}
        self.middle = self.index[0, 0]
        self.neighbours = [self.towards(at, WAYS) for at in range(len(self.places))]

    def towards(self, at: int, ways: Iterable[Way]) -> tuple[int, ...]:
        q, r = self.places[at]
        places = ((q + WAYS[way][0], r + WAYS[way][1]) for way in ways)
        return tuple(self.index[place] for place in places if place in self.index)

    def centre(self, at: int) -> tuple[float, float]:
        """In the plane, where neighbours are one unit apart. The columns here are the rows of `core.hexes`."""
        q, r = self.places[at]
        down, across = hexes.centre((2 * r + q, q))
        return across, down

    @cached_property
    def rings(self) -> list[list[tuple[int, ...]]]:
        """For each hex, the hexes by their distance from it."""
        return [self._spread(at) for at in range(len(self.places))]

    @cached_property
    def distances(self) -> list[dict[int, int]]:
        return [{at: steps for steps, ring in enumerate(rings) for at in ring} for rings in self.rings]

    def ring(self, at: int, steps: int) -> tuple[int, ...]:
        rings = self.rings[at]
        return rings[steps] if steps < len(rings) else ()

    def route(self, start: int, end: int, prizes: Collection[int] = ()) -> tuple[int, ...]:
        """The shortest way that passes the most prizes, with both its ends."""
        left = self.distances[end]
        ways: dict[int, tuple[int, tuple[int, ...]]] = {start: (0, (start,))}
        while end not in ways:
            onward: dict[int, tuple[int, tuple[int, ...]]] = {}
            for at, (found, way) in ways.items():
                for step in self.neighbours[at]:
                    total = found + (step in prizes)
                    if left[step] < left[at] and (step not in onward or total > onward[step][0]):
                        onward[step] = total, (*way, step)
            ways = onward
        return ways[end][1]

    def _spread(self, start: int) -> list[tuple[int, ...]]:
        rings: list[tuple[int, ...]] = [(start,)]
        seen = {start}
        while ring := {step for at in rings[-1] for step in self.neighbours[at]} - seen:
            rings.append(tuple(sorted(ring)))
            seen |= ring
        return rings


@lru_cache(maxsize=4)
def board_for(plan: Map) -> Board:
    return Board(plan)
