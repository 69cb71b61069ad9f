"""Listing what a seat may do with an action (CC-6, CC-7, CC-12, CC-16)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations

from game.core.steps import Move
from game.titles.crash_by_crash.board import CELLS, NEXT, WAYS
from game.titles.crash_by_crash.content import BLUE, CARDS, GREY, YELLOW, CardId
from game.titles.crash_by_crash.moves import (
    LONG_WALK,
    MOST_BATTERIES,
    STROLL,
    Exchange,
    Lift,
    Magnetise,
    Play,
    Push,
    Walk,
)
from game.titles.crash_by_crash.rules.actions import (
    following,
    has_magnet,
    perform,
    placing_price,
    spare_scooter,
    walking_price,
)
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.magnets import would_attract
from game.titles.crash_by_crash.rules.pushes import attendants_walk
from game.titles.crash_by_crash.rules.tricks import uses_of
from game.titles.crash_by_crash.state import ATTENDANT, FIRST_SCORING_TURN, Turn

Hand = Sequence[str]


def is_early(turn: Turn) -> bool:
    return (turn.number or 0) < FIRST_SCORING_TURN  # CC-16


def can_pay(floor: Floor, points: int) -> bool:
    return floor.points(floor.side) >= points  # CC-4


def batteries_allowed(floor: Floor, turn: Turn) -> int:
    return 0 if turn.card == "spin" else min(MOST_BATTERIES, floor.batteries[floor.side])


def approaches(floor: Floor, turn: Turn) -> Iterator[tuple[int, int]]:
    """Each free cell and way from which a scooter can be hit."""
    for target in floor.cells[:ATTENDANT]:
        if target < 0:
            continue
        for way in WAYS:
            cell = target
            for _ in range(floor.content.effects.long_shot if turn.card == "long-shot" else 1):
                cell = NEXT[cell][way - 3]
                if not floor.is_free(cell):
                    break
                if cell != turn.lifted_from:
                    yield cell, way


def placements(floor: Floor, turn: Turn) -> Iterator[Push | Magnetise]:
    if not can_pay(floor, placing_price(floor, turn)):
        return
    if spare_scooter(floor, turn) is not None:
        strengths = range(batteries_allowed(floor, turn) + 1)
        yield from (Push(cell, way, used) for cell, way in approaches(floor, turn) for used in strengths)
    if has_magnet(floor, turn):
        cells = (cell for cell in CELLS if floor.is_free(cell) and cell != turn.lifted_from)
        yield from (Magnetise(cell) for cell in cells if would_attract(floor, cell))


def lifts(floor: Floor, turn: Turn) -> Iterator[Lift]:
    if turn.lifted_from is None and spare_scooter(floor, turn) is None:
        yield from (Lift(floor.cells[scooter]) for scooter in floor.on_floor(floor.side))


def walks(floor: Floor, turn: Turn) -> Iterator[Walk]:
    for is_long in (False, True) if can_pay(floor, walking_price(floor, turn, is_long=True)) else (False,):
        yield from (
            Walk(way, is_long)
            for way in WAYS
            if attendants_walk(floor, way, LONG_WALK if is_long else STROLL)
        )


def cards_in(hand: Hand) -> list[CardId]:
    """In the deck's order, without those that cannot be seen."""
    return [card for card in CARDS for _ in range(hand.count(card))]


def candidates(floor: Floor, turn: Turn, hand: Hand) -> Iterator[Move]:
    """Every action that is possible on its face. Whether it may ring, or must, is for `is_in_order`."""
    yield from chain(placements(floor, turn), lifts(floor, turn))
    if turn.lifted_from is not None or turn.card in BLUE:
        return
    yield from walks(floor, turn)
    cards = cards_in(hand)
    for card in dict.fromkeys(cards):
        if card in GREY:
            yield from uses_of(floor, card)
        elif turn.actions == 0:
            yield Play(card)
    yield from map(Exchange, dict.fromkeys(combinations(cards, 2)))


def is_well_timed(turn: Turn, before: Floor, after: Floor) -> bool:
    """An action may not ring early, and after a yellow card it must ring."""
    return not is_early(turn) if after.fallen != before.fallen else turn.card not in YELLOW


def tried(floor: Floor, turn: Turn, move: Move) -> Floor:
    after = floor.copy()
    perform(after, turn, move)
    return after


def is_in_order(floor: Floor, turn: Turn, hand: Hand, move: Move) -> bool:
    """For a candidate. A lift, or a blue or yellow card, is in order if something can follow it."""
    after = following(floor.content, turn, move)
    if after.card in YELLOW and is_early(turn):
        return False
    if after.lifted_from is not None or after.card:
        return any(actions(tried(floor, turn, move), after, hand))
    if is_early(turn) or turn.card in YELLOW:
        return is_well_timed(turn, floor, tried(floor, turn, move))
    return True


def actions(floor: Floor, turn: Turn, hand: Hand) -> Iterable[Move]:
    return (move for move in candidates(floor, turn, hand) if is_in_order(floor, turn, hand, move))
