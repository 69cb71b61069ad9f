"""What can be pointed at on the table."""

from typing import Any, Literal, NamedTuple

from pygame import FRect, Vector2

# fmt: off
Sort = Literal[
    "space", "action", "display", "grid", "ware", "berth", "kind", "offer", "level", "support", "open", "hex", "rover",
    "score", "stock", "lab", "depot", "counter", "card", "goal", "solo-card", "pointer", "bot",
]
# fmt: on


class Thing(NamedTuple):
    """Those on a player's board have a seat."""

    sort: Sort
    key: Any = None
    seat: int | None = None


def square(centre: tuple[float, float] | Vector2, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def cells(area: FRect, count: int, columns: int, gap: float = 4) -> list[FRect]:
    """An area cut into equal parts, row by row."""
    rows = max(1, -(-count // columns))
    across = (area.width + gap) / columns
    down = (area.height + gap) / rows
    return [
        FRect(
            area.left + across * (index % columns),
            area.top + down * (index // columns),
            across - gap,
            down - gap,
        )
        for index in range(count)
    ]
