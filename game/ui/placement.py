"""Finding room for a label or a tip, so that it covers nothing that the player must see."""

from collections.abc import Sequence

from pygame import FRect, Vector2

GAPS = (10, 26, 48, 80, 125, 190)  # points between the place that it is about and its nearest edge
WAYS = [Vector2(0, -1).rotate(degrees) for degrees in (0, 180, 45, -45, 135, -135, 90, -90)]


def clear_rect(size: tuple[float, float], near: Vector2, inside: FRect, taken: Sequence[FRect]) -> FRect:
    """The nearest that covers none of what is taken or, if there is no such place, the fewest."""
    fewest: tuple[int, FRect] | None = None
    for gap in GAPS:
        for way in WAYS:
            rect = FRect((0, 0), size)
            rect.center = near + way * gap + Vector2(round(way.x) * size[0], round(way.y) * size[1]) / 2
            rect.clamp_ip(inside)
            covered = len(rect.collidelistall(taken)) + rect.inflate(12, 12).collidepoint(near)
            if not covered:
                return rect
            if fewest is None or covered < fewest[0]:
                fewest = covered, rect
    return fewest[1] if fewest else FRect(near, size)
