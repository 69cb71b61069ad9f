"""The grey cards: what each may be aimed at, and what it does (CC-19)."""

from collections.abc import Iterator

from game.titles.crash_by_crash.board import CELLS, NEXT, OFF, WAYS, distance, way_between
from game.titles.crash_by_crash.content import CardId
from game.titles.crash_by_crash.events import Flew, Moved, Shift, Towed
from game.titles.crash_by_crash.moves import Play
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.state import ATTENDANT, MAGNETS, TOWED


def uses_of(floor: Floor, card: CardId) -> Iterator[Play]:
    """A swap is listed once, from its lower cell."""
    own, enemy = ([floor.cells[one] for one in floor.on_floor(side)] for side in (floor.side, 1 - floor.side))
    match card:
        case "nudge" | "skid":
            for cell in own if card == "nudge" else enemy:
                yield from (Play(card, cell, to) for to in _in_line(floor, cell) if floor.is_free(to))
        case "swap":
            for cell in (*own, *enemy):
                yield from (
                    Play(card, cell, to)
                    for to in _in_line(floor, cell)
                    if to > cell and floor.has_scooter(to)
                )
        case "tow-away" if len(enemy) > 1:
            yield from (Play(card, cell) for cell in enemy if floor.at[cell] not in MAGNETS)
        case "flying-dutchman":
            yield from (Play(card, cell) for cell in CELLS if floor.is_free(cell))


def _in_line(floor: Floor, cell: int) -> Iterator[int]:
    """The cells that a grey card reaches, over whatever lies between."""
    for way in WAYS:
        to = cell
        for _ in range(floor.content.effects.reach):
            to = NEXT[to][way]
            if to != OFF:
                yield to


def play_trick(floor: Floor, card: CardId, cell: int, to: int | None) -> None:
    piece = floor.at[cell]
    if card == "flying-dutchman":
        floor.put(ATTENDANT, cell)
        floor.tell(Flew(cell))
    elif to is None:
        floor.put(piece, TOWED)
        floor.tell(Towed(piece, cell))
    else:
        cells = distance(cell, to)
        shifts = [Shift(piece, 0, cells)]
        other = floor.at[to]
        floor.put(piece, to)
        if card == "swap":
            floor.put(other, cell)
            shifts.append(Shift(other, cells, 0))
        if floor.events is not None:
            floor.tell(Moved("card", cell, way_between(cell, to) or 0, tuple(shifts)))
