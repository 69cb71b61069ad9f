"""How each move of Crash by Crash is made: the things to pick, one after the other."""

from itertools import permutations
from typing import Literal

from game.core.steps import Move
from game.core.words import Message
from game.titles.crash_by_crash.board import NEXT, OFF, along, distance, way_between
from game.titles.crash_by_crash.moves import (
    LONG_WALK,
    STROLL,
    Exchange,
    Lift,
    Magnetise,
    Park,
    Play,
    Push,
    Station,
    Take,
    Walk,
)
from game.titles.crash_by_crash.state import LIFTED, MAGNETS, State

Thing = tuple[Literal["cell", "magnet", "hand", "open", "deck", "exchange"], int]  # an exchange has a button
Route = tuple[Thing, ...]

MAGNET: Thing = "magnet", 0
EXCHANGE: Thing = "exchange", 0


def routes(state: State, move: Move) -> list[Route]:
    hand = state.hands[state.turn.seat]
    match move:
        case Station(cell) | Park(cell) | Lift(cell):
            return [_cells(cell)]
        case Push(cell, way):
            return [_cells(cell, _first_scooter(state, cell, way))]
        case Magnetise(cell):
            return [_cells(cell) if holds_magnet(state) else (MAGNET, *_cells(cell))]
        case Walk(way, is_long):
            goal = along(state.attendant, way, LONG_WALK if is_long else STROLL)
            return (
                [] if goal == OFF else [_cells(state.attendant, goal)]
            )  # a bell ends it as it does the short one
        case Play(card, cell, to):
            aims = [_cells(cell, to), _cells(to, cell)] if card == "swap" else [_cells(cell, to)]
            return [
                (("hand", index), *aim) for index, held in enumerate(hand) if held == card for aim in aims
            ]
        case Exchange(cards):
            pairs = permutations(range(len(hand)), 2)
            return [
                (EXCHANGE, ("hand", one), ("hand", other))
                for one, other in pairs
                if sorted((hand[one], hand[other])) == sorted(cards)
            ]
        case Take(slot):
            return [(("deck", 0),) if slot is None else (("open", slot),)]
    return []


def attempt(state: State, route: Route) -> Move | Message | None:
    """What a route that leads to no move was meant to be, so that the rules can say what is missing."""
    sort, which = route[-1]
    first = route[0]
    hand = state.hands[state.turn.seat]
    card = hand[first[1]] if first[0] == "hand" else "hidden"
    if sort == "hand" and (held := hand[which]) != "hidden":
        return Play(held)
    if sort == "magnet":
        return Magnetise(state.attendant)
    if sort != "cell" or first == EXCHANGE:
        return None
    if card != "hidden":
        return Play(card, *(cell for _, cell in route[1:]))
    if first == MAGNET or holds_magnet(state):
        return Magnetise(which)
    return Park(which) if state.turn.number is None else _on_the_floor(state, first[1], which)


def holds_magnet(state: State) -> bool:
    return state.scooters[MAGNETS[state.side]] == LIFTED


def _on_the_floor(state: State, start: int, cell: int) -> Move | Message | None:
    if start == state.attendant:
        way = way_between(start, cell)
        cells = distance(start, cell)
        if start == cell:
            return Walk(0)
        return Walk(way, cells == LONG_WALK) if way is not None and cells in (STROLL, LONG_WALK) else None
    if start != cell:
        return None
    if cell in state.scooters:
        return (
            Lift(cell)
            if state.scooters.index(cell) in state.on_floor(state.side)
            else Message("press-beside")
        )
    ways = [way for way, beside in enumerate(NEXT[cell]) if beside in state.scooters]
    return Push(cell, ways[0]) if ways else Message("place-beside")


def _cells(*cells: int | None) -> Route:
    return tuple(("cell", cell) for cell in cells if cell is not None)


def _first_scooter(state: State, cell: int, way: int) -> int:
    while cell != OFF and cell not in state.scooters:
        cell = NEXT[cell][way]
    return cell
