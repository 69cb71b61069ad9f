"""Where things are: the floor and the pits in the world, and the rack of cards on the screen."""

from pygame import FRect, Vector2

from game.core import hexes
from game.titles.crash_by_crash.board import CELLS, PLACES, tile_centre
from game.titles.crash_by_crash.state import FLEET, side_of

SIZE = (904.0, 584.0)
RACK = 288.0  # the world's right end lies under it
CELL = 39.0
MIDDLE = Vector2((SIZE[0] - RACK) / 2, SIZE[1] / 2 + 8)
PIT_EDGE, PIT_TOP, PIT_PITCH = 24.0, 70.0, 31.0
PIT_CAR = 0.8  # of a scooter's size on the floor

_ORIGIN = MIDDLE - Vector2(hexes.centre(tile_centre(12))) * CELL
SPOTS = tuple(_ORIGIN + Vector2(hexes.centre(place)) * CELL for place in PLACES)


def unit(way: int) -> Vector2:
    """From one cell to the next."""
    return Vector2(CELL, 0).rotate(60 * way)


def tile_spot(tile: int) -> Vector2:
    return _ORIGIN + Vector2(hexes.centre(tile_centre(tile))) * CELL


def cell_at(place: Vector2) -> int | None:
    cell = min(CELLS, key=lambda cell: place.distance_squared_to(SPOTS[cell]))
    return cell if place.distance_to(SPOTS[cell]) < 0.58 * CELL else None


def pit_x(side: int) -> float:
    return SIZE[0] - RACK - PIT_EDGE if side else PIT_EDGE


def pit_spot(scooter: int) -> Vector2:
    return Vector2(pit_x(side_of(scooter)), PIT_TOP + scooter % FLEET * PIT_PITCH)


def battery_spot(side: int, number: int) -> Vector2:
    return Vector2(pit_x(side), PIT_TOP + FLEET * PIT_PITCH + 14 + 22 * number)


class Rack:
    """It keeps its place when the floor is zoomed."""

    def __init__(self, viewport: FRect) -> None:
        width = RACK * viewport.width / SIZE[0]
        self.rect = FRect(viewport.right - width, viewport.top, width, viewport.height)
        self.floor = FRect(viewport.topleft, (viewport.width - width, viewport.height))
        self._unit = viewport.height / SIZE[1]
        self.track = self._row(32, 32)
        self.display = [self._row(98 + 66 * slot, 60) for slot in range(3)]
        self.deck = self._row(296, 40)
        self.hand = [self._row(376 + 66 * slot, 60) for slot in range(3)]
        self.shown = self.deck.move_to(
            size=self.hand[0].size, center=self.floor.center
        )  # a card being played
        self.elsewhere = self.hand[0].move_to(
            left=self.rect.right + 4, top=self.rect.top + 40
        )  # another's hand

    def bell(self, number: int, bells: int) -> Vector2:
        return Vector2(self.track.left + self.track.width * (number + 0.5) / bells, self.track.centery)

    def _row(self, top: float, height: float) -> FRect:
        return FRect(
            self.rect.left + 12, self.rect.top + top * self._unit, self.rect.width - 24, height * self._unit
        )
