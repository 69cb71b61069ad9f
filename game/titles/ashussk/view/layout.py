"""Where things are in the world: the tunnel board at the right, and the home boards at the left.

The home of the seat that is to move is large, with its barracks under it. The others are small, above it.
"""

from functools import cache

from pygame import FRect, Vector2

from game.titles.ashussk.board import HOME_FIELDS, Place, board_for
from game.titles.ashussk.content import KINDS, Kind
from game.titles.ashussk.state import State, Unit

SIZE = (904.0, 584.0)
CENTRE = Vector2(614, 292)
RIM = 285.0
# Radii.
CELL = 17.0
FORTRESS = 27.0
FIELD = 23.0
HOME = 138.0
HOME_FIELD = 33.0
TOKEN = 17.0
SMALL = 0.31  # another seat's home, as a share of the large one

LARGE_HOME = Vector2(164, 280)
BARRACKS = FRect(10, 426, 308, 150)
FIRST_BEARING = {2: 180, 3: 180, 4: 135}  # of the first fortress, by players


class Layout:
    def __init__(self, players: int, mover: int) -> None:
        self.board = board = board_for(players)
        self.mover = mover
        self._first = FIRST_BEARING[players]
        self._pitch = 360 / board.tunnels
        self.cells = [self._cell(place) for place in board.places]
        self.fields = [self._polar(196, tunnel + 0.5) for tunnel in range(board.tunnels)]
        self.homes = [
            LARGE_HOME if seat == mover else Vector2(164 + 104 * ((seat - mover) % players - players / 2), 52)
            for seat in range(players)
        ]

    def scale(self, seat: int) -> float:
        return 1.0 if seat == self.mover else SMALL

    def radius(self, cell: int) -> float:
        return FORTRESS if cell in self.board.fortresses else CELL

    def sector(self, seat: int, sector: int) -> Vector2:
        """Of a home board. Sector 0 is the fortress, and points towards the tunnels."""
        return self.homes[seat] + Vector2(96 * self.scale(seat), 0).rotate(45 * sector)

    def site(self, seat: int, site: int) -> tuple[Vector2, float]:
        """A field's place and radius."""
        return (
            (self.sector(seat, site + 1), HOME_FIELD * self.scale(seat))
            if site < HOME_FIELDS
            else (self.fields[site - HOME_FIELDS], FIELD)
        )

    def bunk(self, seat: int, number: int) -> tuple[Vector2, float]:
        """A place in a garrison, and its radius."""
        row, column = divmod(number, 6)
        if seat == self.mover:
            return Vector2(BARRACKS.left + 31 + 49 * column, BARRACKS.top + 25 + 40 * row), TOKEN
        return self.homes[seat] + Vector2(16.4 * (column - 2.5), 55 + 17 * row), 7.8

    def recruit(self, kind: Kind) -> FRect:
        return FRect(BARRACKS.left + 5 + 100.5 * KINDS.index(kind), BARRACKS.bottom - 59, 97, 54)

    def standing(self, state: State) -> dict[int, tuple[Vector2, float]]:
        """Each unit's place and radius. A garrison is shown in its barracks."""
        places = {unit.id: (self.cells[unit.cell], TOKEN) for unit in state.units}
        for seat in range(len(self.homes)):
            for number, unit in enumerate(sorted(state.garrison(seat), key=_order)):
                places[unit.id] = self.bunk(seat, number)
        return places

    def unit_at(self, state: State, place: Vector2) -> Unit | None:
        standing = self.standing(state)
        return next(
            (
                unit
                for unit in state.units
                if place.distance_to(standing[unit.id][0]) <= standing[unit.id][1] + 1
            ),
            None,
        )

    def cell_at(self, place: Vector2) -> int | None:
        return next(
            (cell for cell, at in enumerate(self.cells) if place.distance_to(at) <= self.radius(cell) + 2),
            None,
        )

    def site_at(self, place: Vector2) -> tuple[int | None, int] | None:
        """The seat whose home field it is, if it is one, and the site."""
        for seat in range(len(self.homes)):
            for site in range(HOME_FIELDS + (0 if seat else len(self.fields))):
                at, radius = self.site(seat, site)
                if place.distance_to(at) <= radius + 1:
                    return seat if site < HOME_FIELDS else None, site
        return None

    def recruit_at(self, place: Vector2) -> Kind | None:
        return next((kind for kind in KINDS if self.recruit(kind).collidepoint(place)), None)

    def fortress_at(self, place: Vector2) -> int | None:
        """Its seat. Each is on the tunnel board, and once more on its home board."""
        for seat, cell in enumerate(self.board.fortresses):
            is_at_home = place.distance_to(self.sector(seat, 0)) < HOME_FIELD * self.scale(seat)
            if is_at_home or self.cell_at(place) == cell:
                return seat
        return None

    def _polar(self, radius: float, tunnel: float) -> Vector2:
        return CENTRE + Vector2(radius, 0).rotate(self._first + self._pitch * tunnel)

    def _cell(self, place: Place) -> Vector2:
        radii = {
            "centre": 0,
            "ring": 64,
            "gallery": 101 + 36.5 * place.step,
            "fortress": 255,
            "side": 148 + 104 * place.step,
        }
        if place.kind == "rim":
            return self._polar(252, place.tunnel + place.step * 9.2 / self._pitch)
        return self._polar(radii[place.kind], place.tunnel)


def _order(unit: Unit) -> tuple[int, int]:
    return KINDS.index(unit.kind), unit.id


@cache
def layout_for(players: int, mover: int = 0) -> Layout:
    return Layout(players, mover)


def layout_of(state: State) -> Layout:
    return layout_for(len(state.clans), state.seat)
