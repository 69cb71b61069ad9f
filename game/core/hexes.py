"""Hex grids in doubled coordinates: neighbours in a row are two apart in x, and y grows downwards."""

import math

Hex = tuple[int, int]

WAYS: tuple[Hex, ...] = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))  # clockwise from the east
ROW_PITCH = math.sqrt(3) / 2


def step(start: Hex, way: int, times: int = 1) -> Hex:
    across, down = WAYS[way % 6]
    return start[0] + across * times, start[1] + down * times


def distance(one: Hex, other: Hex) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down + max(0, across - down) // 2


def centre(place: Hex) -> tuple[float, float]:
    """In the plane, where neighbours are one unit apart."""
    return place[0] / 2, place[1] * ROW_PITCH


def heading(way: int) -> float:
    """In radians, clockwise from the east."""
    return way * math.tau / 6
