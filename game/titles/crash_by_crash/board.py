"""The floor's 187 cells and 25 tiles (CC-1). A cell is its number; cells are counted tile by tile."""

from game.core import hexes
from game.core.hexes import Hex

SIDE = 5  # tiles
FLOWER: tuple[Hex, ...] = ((-1, -1), (1, -1), (-2, 0), (0, 0), (2, 0), (-1, 1), (1, 1))
CROSS: tuple[Hex, ...] = ((-2, -1), (0, -1), (2, -1), (-1, 0), (1, 0), (-2, 1), (0, 1), (2, 1))
WAYS = range(6)


def is_flower(tile: int) -> bool:
    return tile % 2 == 0


def tile_centre(tile: int) -> Hex:
    row, column = divmod(tile, SIDE)
    return 5 * column, 3 * row


_LAYOUT = [
    (tile, (tile_centre(tile)[0] + across, tile_centre(tile)[1] + down))
    for tile in range(SIDE * SIDE)
    for across, down in (FLOWER if is_flower(tile) else CROSS)
]
PLACES: tuple[Hex, ...] = tuple(place for _, place in _LAYOUT)
CELLS = range(len(PLACES))
OFF = len(PLACES)  # stands for everywhere beyond the edge
CELL_AT: dict[Hex, int] = {place: cell for cell, place in enumerate(PLACES)}
TILE_OF: tuple[int, ...] = tuple(tile for tile, _ in _LAYOUT)
TILES = tuple(tuple(cell for cell in CELLS if TILE_OF[cell] == tile) for tile in range(SIDE * SIDE))
FLOWER_CENTRES = tuple(CELL_AT[tile_centre(tile)] for tile in range(0, SIDE * SIDE, 2))


def along(cell: int, way: int, cells: int) -> int:
    """The cell that far in a straight line."""
    return CELL_AT.get(hexes.step(PLACES[cell], way, cells), OFF)


NEXT: tuple[tuple[int, ...], ...] = (
    *(tuple(along(cell, way, 1) for way in WAYS) for cell in CELLS),
    (OFF,) * 6,
)


def distance(one: int, other: int) -> int:
    return hexes.distance(PLACES[one], PLACES[other])


def way_between(start: int, end: int) -> int | None:
    """None if no straight line joins them."""
    cells = distance(start, end)
    return next((way for way in WAYS if cells and along(start, way, cells) == end), None)
