"""Bells, scorings, falling tiles and the end of the game (CC-15, CC-17)."""

from game.titles.crash_by_crash.board import CELLS, FLOWER_CENTRES, TILE_OF, TILES, distance
from game.titles.crash_by_crash.events import Collapsed, Counted, Flew, Rang
from game.titles.crash_by_crash.rules.floor import BELL, HOLE, Floor
from game.titles.crash_by_crash.rules.magnets import attract
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, SUPPLY, Ending, Outcome
from game.titles.crash_by_crash.terms import nearest_bell

LIGHT, BLACK = 0, 3


def settle(floor: Floor, card: str | None) -> None:
    """After any movement: pulls, then scorings. A tile that falls may give the magnets more to do."""
    attract(floor)
    while floor.rung:
        bells, floor.rung = floor.rung, ()
        for bell in bells:
            floor.tell(Rang(bell))
            _score(floor, bell, card)
            if _is_last_scoring(floor):
                return
        attract(floor)


def ring_by_itself(floor: Floor) -> None:
    bell = nearest_bell((cell for cell in CELLS if floor.ground[cell] == BELL), floor.cells[ATTENDANT])
    floor.tell(Rang(bell, by_itself=True))
    _score(floor, bell, None)
    if not _is_last_scoring(floor):
        settle(floor, None)


def _score(floor: Floor, bell: int, card: str | None) -> None:
    for side in (floor.side, 1 - floor.side):
        worths = _worths(floor, side, card)
        floor.scored[side] += sum(worths.values())
        if floor.events is not None:
            floor.events += [Counted(one, floor.cells[one], points) for one, points in worths.items()]
    _collapse(floor, TILE_OF[bell])


def _worths(floor: Floor, side: int, card: str | None) -> dict[int, int]:
    """What each of a side's scooters scores, with the acting side's yellow card (CC-19)."""
    worths = {scooter: floor.values[floor.cells[scooter]] for scooter in floor.on_floor(side)}
    prices, is_own = floor.content.points, side == floor.side
    if card == "blackout" and not is_own:
        best = sorted(worths, key=lambda scooter: -worths[scooter])[: floor.content.effects.blackout]
        worths |= dict.fromkeys(best, 0)
    elif card in ("spotlight", "jackpot") and is_own:
        shade, points = (LIGHT, prices.spotlight) if card == "spotlight" else (BLACK, prices.jackpot)
        worths = {scooter: points if worth == shade else worth for scooter, worth in worths.items()}
    return worths


def _collapse(floor: Floor, tile: int) -> None:
    floor.fallen += (tile,)
    floor.ground = floor.ground.copy()
    for cell in TILES[tile]:
        floor.ground[cell] = HOLE
        if floor.has_scooter(cell):
            floor.put(floor.at[cell], SUPPLY)
    stood = floor.cells[ATTENDANT]
    if TILE_OF[stood] == tile:
        refuges = list(filter(floor.is_free, FLOWER_CENTRES)) or filter(floor.is_free, CELLS)
        floor.put(ATTENDANT, min(refuges, key=lambda cell: distance(cell, stood)))
        floor.tell(Flew(floor.cells[ATTENDANT]))
    floor.tell(Collapsed(tile))


def _is_last_scoring(floor: Floor) -> bool:
    return len(floor.fallen) >= floor.content.limits.scorings


def is_over(floor: Floor) -> bool:
    """Asked after each action."""
    return _is_last_scoring(floor) or max(floor.cells[:FLEET]) < 0 or max(floor.cells[FLEET:ATTENDANT]) < 0


def outcome(floor: Floor) -> Outcome:
    """Of a game that is over."""
    first, second = (
        (floor.points(side), len(floor.on_floor(side)), floor.batteries[side]) for side in (0, 1)
    )
    ending: Ending = "last-scoring" if _is_last_scoring(floor) else "floor-cleared"
    return Outcome(ending, None if first == second else int(second > first))
