"""Where things are in the world: the tunnel board in the middle, and a home board and barracks in each corner."""

from functools import cache

from pygame import FRect, Vector2

from game.titles.ashussk.board import HOME_FIELDS, Place, board_for
from game.titles.ashussk.content import KINDS, Kind
from game.titles.ashussk.state import State, Unit

SIZE = (904.0, 584.0)
CENTRE = Vector2(SIZE) / 2
RIM = 285.0
CELL, FORTRESS, FIELD, HOME, HOME_FIELD = 17.0, 27.0, 23.0, 80.0, 19.5  # radii
TOKEN, SMALL_TOKEN = 17.0, 12.5
BARRACKS = (160, 112)

# By players: the bearing of the first fortress, and each seat's corner.
FIRST_BEARING = {2: 150, 3: 150, 4: 135}
CORNERS = {2: ((-1, 1), (1, -1)), 3: ((-1, 1), (1, -1), (1, 1)), 4: ((-1, 1), (-1, -1), (1, -1), (1, 1))}


class Layout:
    def __init__(self, players: int) -> None:
        self.board = board = board_for(players)
        self._first, self._pitch = FIRST_BEARING[players], 360 / board.tunnels
        self.cells = [self._cell(place) for place in board.places]
        self.fields = [self._polar(196, tunnel + 0.5) for tunnel in range(board.tunnels)]
        self.homes = [CENTRE + Vector2(x * (CENTRE.x - 88), y * (CENTRE.y - 88)) for x, y in CORNERS[players]]
        self.barracks = [
            FRect((0, 0), BARRACKS).move_to(center=home - Vector2(0, y * (HOME + 6 + BARRACKS[1] / 2)))
            for home, (_, y) in zip(self.homes, CORNERS[players], strict=True)
        ]

    def radius(self, cell: int) -> float:
        return FORTRESS if cell in self.board.fortresses else CELL

    def sector(self, seat: int, sector: int) -> Vector2:
        """Of a home board. Sector 0 is the fortress, and points towards its twin on the tunnel board."""
        return self.homes[seat] + Vector2(55, 0).rotate(self.home_bearing(seat) + 45 * sector)

    def home_bearing(self, seat: int) -> float:
        return (self.cells[self.board.fortresses[seat]] - self.homes[seat]).as_polar()[1]

    def site(self, seat: int, site: int) -> tuple[Vector2, float]:
        """A field's place and radius."""
        return (
            (self.sector(seat, site + 1), HOME_FIELD)
            if site < HOME_FIELDS
            else (self.fields[site - HOME_FIELDS], FIELD)
        )

    def bunk(self, seat: int, number: int) -> Vector2:
        row, column = divmod(number, 6)
        return Vector2(self.barracks[seat].topleft) + Vector2(16 + 25.6 * column, 19 + 26 * row)

    def recruit(self, seat: int, kind: Kind) -> FRect:
        barracks = self.barracks[seat]
        return FRect(barracks.left + 4 + 51.5 * KINDS.index(kind), barracks.bottom - 46, 49, 42)

    def standing(self, state: State) -> dict[int, tuple[Vector2, float]]:
        """Each unit's place and radius. A garrison is shown in its barracks."""
        places = {unit.id: (self.cells[unit.cell], TOKEN) for unit in state.units}
        for seat in range(len(self.homes)):
            for number, unit in enumerate(sorted(state.garrison(seat), key=_order)):
                places[unit.id] = self.bunk(seat, number), SMALL_TOKEN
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

    def recruit_at(self, place: Vector2) -> tuple[int, Kind] | None:
        tiles = ((seat, kind) for seat in range(len(self.homes)) for kind in KINDS)
        return next((tile for tile in tiles if self.recruit(*tile).collidepoint(place)), None)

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
def layout_for(players: int) -> Layout:
    return Layout(players)
