"""Why a move is good, told by what the rules make of it and of the rest of its plan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.steps import Move
from game.core.words import Message
from game.titles.crash_by_crash.board import NEXT, way_between
from game.titles.crash_by_crash.bot.outlook import unseen_cards
from game.titles.crash_by_crash.content import BLUE
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Park, Play, Station, Take
from game.titles.crash_by_crash.rules.actions import following
from game.titles.crash_by_crash.rules.floor import HOLE, Floor
from game.titles.crash_by_crash.rules.options import tried
from game.titles.crash_by_crash.rules.scoring import is_over, outcome
from game.titles.crash_by_crash.state import State, Turn


class Tally(NamedTuple):
    """A number for the acting side, and one for the other."""

    own: int
    other: int

    @property
    def lead(self) -> int:
        return self.own - self.other


def pips(floor: Floor) -> Tally:
    sides = floor.side, 1 - floor.side
    return Tally(*(sum(floor.values[floor.cells[one]] for one in floor.on_floor(side)) for side in sides))


def points(floor: Floor) -> Tally:
    return Tally(floor.points(floor.side), floor.points(1 - floor.side))


def scoring_between(before: Floor, after: Floor) -> Tally:
    return Tally(*(after.scored[side] - before.scored[side] for side in (before.side, 1 - before.side)))


def has_won(floor: Floor, side: int) -> bool:
    return is_over(floor) and outcome(floor).winner == side


def is_at_edge(floor: Floor, cell: int) -> bool:
    return any(floor.ground[near] == HOLE for near in NEXT[cell])


def at_edge(floor: Floor) -> Tally:
    """The scooters that stand beside a drop."""
    fleets = floor.on_floor(floor.side), floor.on_floor(1 - floor.side)
    return Tally(*(sum(is_at_edge(floor, floor.cells[one]) for one in fleet) for fleet in fleets))


def played_out(floor: Floor, turn: Turn, moves: Sequence[Move]) -> Floor:
    for move in moves:
        floor = tried(floor, turn, move)
        turn = following(floor.content, turn, move)
    return floor


def plain_reasons(floor: Floor, state: State, moves: Sequence[Move]) -> list[Message]:
    """For moves that are not actions."""
    if cells := [move.cell for move in moves if isinstance(move, Park)]:
        return list(_parking_reasons(floor, cells))
    return [_plain_reason(floor, state, move) for move in moves]


def _plain_reason(floor: Floor, state: State, move: Move) -> Message:
    match move:
        case Station(cell):
            lines = {bell for bell in state.bells if way_between(cell, bell) is not None}
            return Message("station-here", {"bells": len(lines)})
        case Take(int(slot)) if card := state.display[slot]:
            return Message("good-card", {"card": card, "use": card})
        case Take():
            unseen = unseen_cards(floor.content, state)
            stunts = sum(unseen[card] for card in (*BLUE, "flying-dutchman"))
            return Message("try-the-deck", {"percent": round(100 * stunts / max(1, unseen.total()))})
    return Message("actions-over")


def reason_for(floor: Floor, turn: Turn, moves: Sequence[Move]) -> Message:
    """For the first of the moves that are planned for a turn."""
    move = moves[0]
    if isinstance(move, EndTurn):
        return Message("stop-here", pips(floor)._asdict())
    if isinstance(move, Exchange):
        first, second = move.cards
        charged = tried(floor, turn, move).batteries[floor.side] - floor.batteries[floor.side]
        cards: dict[str, str | int] = {"card": first, "second": second}
        return (
            Message("exchange-to-charge", {**cards, "batteries": charged})
            if charged
            else Message("exchange", cards)
        )
    end = played_out(floor, turn, moves)
    if isinstance(move, Lift):
        return _deed("lift", floor, end) or Message("lift-to-place", pips(end)._asdict())
    if isinstance(move, Play):
        if move.card == "tow-away" and move.cell is not None and not has_won(end, floor.side):
            return Message("tow-away", {"pips": floor.values[move.cell]})
        gain = _deed("card", floor, end) or Message("card-to-place", pips(end)._asdict())
        return Message(gain.key, {**gain.values, "card": move.card})
    after = tried(floor, turn, move)
    if deed := _deed("now", floor, after):
        return deed
    if deed := _deed("next", after, end):
        return deed
    before, then = pips(floor), pips(after)
    if then.lead > before.lead:
        return Message("gain-pips", {"gain": then.lead - before.lead, **then._asdict()})
    if pips(end).lead > before.lead:
        return Message("next-gain-pips", pips(end)._asdict())
    was, now = at_edge(floor), at_edge(after)
    if now.own < was.own:
        return Message("leave-edge", {"was": was.own, "now": now.own})
    if now.other > was.other:
        return Message("drive-to-edge", {"was": was.other, "now": now.other})
    return Message("hold-pips", then._asdict())


def _deed(when: str, before: Floor, after: Floor) -> Message | None:
    """The greatest thing that happens between two floors, if it is more than a change of pips."""
    side = before.side
    if has_won(after, side) and not is_over(before):
        return Message(f"{when}-win", points(after)._asdict())
    scoring = scoring_between(before, after)
    knocked = after.knocked[side] - before.knocked[side]
    if after.fallen != before.fallen and (not knocked or scoring.lead >= knocked):
        return Message(f"{when}-ring", scoring._asdict())
    return Message(f"{when}-knock-off", {"points": knocked}) if knocked else None


def _parking_reasons(floor: Floor, cells: Sequence[int]) -> Iterator[Message]:
    own, other = pips(floor)
    is_last = len(floor.on_floor(0) + floor.on_floor(1)) + 1 == 2 * floor.content.limits.parked
    for cell in cells:
        worth = floor.values[cell]
        if is_last:
            key = "park-to-begin" if own + worth <= other else "park-to-lead"
        else:
            key = "park-at-edge" if is_at_edge(floor, cell) else "park-inside"
        yield Message(key, {"pips": worth, "own": own + worth, "other": other})
