"""Why a move is not allowed."""

from game.core.steps import Move
from game.core.words import Message
from game.titles.crash_by_crash.board import FLOWER_CENTRES, TILE_OF
from game.titles.crash_by_crash.content import BLUE, GREY, YELLOW
from game.titles.crash_by_crash.moves import (
    LONG_WALK,
    STROLL,
    EndTurn,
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
from game.titles.crash_by_crash.rules import options
from game.titles.crash_by_crash.rules.actions import has_magnet, placing_price, spare_scooter, walking_price
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.magnets import would_attract
from game.titles.crash_by_crash.rules.pushes import attendants_walk
from game.titles.crash_by_crash.rules.tricks import uses_of
from game.titles.crash_by_crash.state import State, Turn


def refusal(floor: Floor, state: State, move: Move) -> Message | None:
    turn = state.turn
    if state.outcome:
        return Message("game-over")
    if turn.is_stationing:
        return (
            None if isinstance(move, Station) and move.cell in FLOWER_CENTRES else Message("choose-a-flower")
        )
    if turn.number is None:
        return parking_fault(floor, move.cell) if isinstance(move, Park) else Message("park-first")
    if turn.owed:
        if not isinstance(move, Take):
            return Message("take-first")
        return Message("slot-empty") if move.slot is not None and not state.display[move.slot] else None
    hand = state.hands[turn.seat]
    if fault := _unfinished(turn, move):
        return fault
    if isinstance(move, EndTurn):
        return Message("act-first") if not turn.actions and any(options.actions(floor, turn, hand)) else None
    if turn.actions == 2:
        return Message("actions-used")
    if fault := _action_fault(floor, turn, hand, move):
        return fault
    return None if options.is_in_order(floor, turn, hand, move) else _out_of_order(turn, move)


def parking_fault(floor: Floor, cell: int) -> Message | None:
    if not floor.is_free(cell):  # CC-5
        return Message("not-free")
    parked = (floor.cells[scooter] for side in (0, 1) for scooter in floor.on_floor(side))
    if floor.is_strict and any(TILE_OF[other] == TILE_OF[cell] for other in parked):  # CC-20
        return Message("one-a-tile")
    return None


def _unfinished(turn: Turn, move: Move) -> Message | None:
    """What was begun and has to be finished first (CC-7, CC-12)."""
    if turn.lifted_from is not None and not isinstance(move, Push | Magnetise):
        return Message("place-lifted")
    if turn.card in BLUE and not isinstance(move, Push | Magnetise | Lift):
        return Message("must-place")
    return Message("must-ring") if turn.card in YELLOW and isinstance(move, EndTurn) else None


def _action_fault(floor: Floor, turn: Turn, hand: options.Hand, move: Move) -> Message | None:
    match move:
        case Push() | Magnetise():
            return _placing_fault(floor, turn, move)
        case Lift() if spare_scooter(floor, turn) is not None:
            return Message("use-supply")
        case Lift() if move not in options.lifts(floor, turn):
            return Message("lift-own")
        case Lift():
            return _unaffordable(floor, placing_price(floor, turn))
        case Walk(way, is_long) if attendants_walk(floor, way, LONG_WALK if is_long else STROLL):
            return _unaffordable(floor, walking_price(floor, turn, is_long=is_long))
        case Walk():
            return Message("no-way")
        case Play():
            return _card_fault(floor, turn, hand, move)
        case Exchange(cards):
            return (
                None
                if all(hand.count(card) >= cards.count(card) for card in cards)
                else Message("not-in-hand")
            )
    return Message("not-now")


def _placing_fault(floor: Floor, turn: Turn, move: Push | Magnetise) -> Message | None:
    if not floor.is_free(move.cell):
        return Message("not-free")
    if move.cell == turn.lifted_from:
        return Message("another-cell")
    if isinstance(move, Magnetise):
        if not has_magnet(floor, turn):
            return Message("no-magnet")
        if not would_attract(floor, move.cell):
            return Message("must-attract")
    elif spare_scooter(floor, turn) is None:
        return Message("lift-first" if turn.lifted_from is None else "place-lifted")
    elif (move.cell, move.way) not in options.approaches(floor, turn):
        return Message("nothing-to-hit")
    elif move.batteries > options.batteries_allowed(floor, turn):
        return Message("spin-is-gentle" if turn.card == "spin" else "no-batteries")
    return _unaffordable(floor, placing_price(floor, turn))


def _card_fault(floor: Floor, turn: Turn, hand: options.Hand, move: Play) -> Message | None:
    if move.card not in hand:
        return Message("not-in-hand")
    if move.card not in GREY:
        if turn.actions:
            return Message("first-action-only")
        return None if move == Play(move.card) else Message("not-now")
    if move.card == "swap" and move.cell is not None and move.to is not None:
        move = Play("swap", min(move.cell, move.to), max(move.cell, move.to))
    return None if move in uses_of(floor, move.card) else Message(f"aim-{move.card}")


def _unaffordable(floor: Floor, points: int) -> Message | None:
    return None if options.can_pay(floor, points) else Message("cannot-pay", {"points": points})


def _out_of_order(turn: Turn, move: Move) -> Message:
    if isinstance(move, Play) and move.card in YELLOW:
        return Message("too-early" if options.is_early(turn) else "no-bell-in-reach")
    if turn.card in YELLOW:
        return Message("must-ring")
    is_promise = isinstance(move, Lift) or (isinstance(move, Play) and move.card in BLUE)
    return Message("nowhere-to-place" if is_promise else "too-early")
