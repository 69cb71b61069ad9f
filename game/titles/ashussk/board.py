"""The tunnel board as a graph of cells (AS-2, AS-3). A cell is its number, and 0 is the centre."""

from functools import cache
from typing import Literal, NamedTuple

SIDE_TUNNELS = {2: 8, 3: 6, 4: 4}  # by players
FORTRESS_TUNNEL, SIDE_TUNNEL = 4, 2  # cells
HOME_FIELDS = 7  # AS-1. Fields are numbered from a player's home fields on to the outer ones.
MOST_CELLS = 64


class Place(NamedTuple):
    kind: Literal["centre", "ring", "gallery", "fortress", "side", "rim"]  # a gallery leads to a fortress
    tunnel: int = 0  # clockwise
    step: int = 0  # outwards along its tunnel; on the rim, 1 is clockwise and -1 the other way


class Board:
    def __init__(self, players: int) -> None:
        self.tunnels = players + SIDE_TUNNELS[players]
        self.places = [Place("centre"), *(Place("ring", tunnel) for tunnel in range(self.tunnels))]
        self.neighbours: list[list[int]] = [[] for _ in self.places]
        self.fortresses: list[int] = []
        self.approaches: list[tuple[int, ...]] = []  # by seat: the only way to its fortress, from the ring on
        self.touching: list[list[int]] = [
            [] for _ in range(self.tunnels)
        ]  # by outer field, clockwise of its tunnel
        self.battlefield = range(len(self.places))
        for tunnel in range(self.tunnels):
            self._join(0, 1 + tunnel)
            self._join(1 + tunnel, 1 + (tunnel + 1) % self.tunnels)
            self._dig(tunnel, leads_to_fortress=tunnel % (self.tunnels // players) == 0)
        self.cells = range(len(self.places))
        self.field_at = {cell: field for field, cells in enumerate(self.touching) for cell in cells}
        self.distances = [
            [steps for _, (steps, _) in sorted(self.search(cell).items())] for cell in self.cells
        ]

    def search(self, start: int, blocked: frozenset[int] = frozenset()) -> dict[int, tuple[int, int]]:
        """For each cell in reach, its steps and the cell before it. A blocked cell can be entered, but not left."""
        found, queue = {start: (0, start)}, [start]
        for cell in queue:
            if cell == start or cell not in blocked:
                for near in self.neighbours[cell]:
                    if near not in found:
                        found[near] = found[cell][0] + 1, cell
                        queue.append(near)
        return found

    def _dig(self, tunnel: int, *, leads_to_fortress: bool) -> None:
        way = [1 + tunnel]
        for step in range(FORTRESS_TUNNEL if leads_to_fortress else SIDE_TUNNEL):
            way.append(self._add(Place("gallery" if leads_to_fortress else "side", tunnel, step), way[-1]))
        if leads_to_fortress:
            self.approaches.append(tuple(way))
            self.fortresses.append(self._add(Place("fortress", tunnel), way[-1]))
        else:
            self.touching[tunnel].append(self._add(Place("rim", tunnel, 1), way[-1]))
            self.touching[tunnel - 1].append(self._add(Place("rim", tunnel, -1), way[-1]))

    def _add(self, place: Place, beside: int) -> int:
        self.places.append(place)
        self.neighbours.append([])
        self._join(beside, len(self.places) - 1)
        return len(self.places) - 1

    def _join(self, one: int, other: int) -> None:
        self.neighbours[one].append(other)
        self.neighbours[other].append(one)


@cache
def board_for(players: int) -> Board:
    return Board(players)
