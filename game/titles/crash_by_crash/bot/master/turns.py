"""The ways in which a side might finish its turn: the actions of a shortlist, tried out by the rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.steps import Move
from game.core.tuples import without
from game.titles.crash_by_crash.bot.master.judgement import Judge
from game.titles.crash_by_crash.bot.master.shortlist import RAYS, Shortlist
from game.titles.crash_by_crash.bot.plans import Plan, by_value, position_of
from game.titles.crash_by_crash.bot.styles import Style
from game.titles.crash_by_crash.content import BLUE, GREY, YELLOW, CardId
from game.titles.crash_by_crash.moves import LONG_WALK, STROLL, EndTurn, Exchange, Lift, Play, Walk
from game.titles.crash_by_crash.rules.actions import (
    following,
    has_magnet,
    placing_price,
    spare_scooter,
    walking_price,
)
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.options import can_pay, cards_in, is_early, is_well_timed, tried
from game.titles.crash_by_crash.rules.pushes import attendants_walk
from game.titles.crash_by_crash.rules.scoring import is_over, ring_by_itself
from game.titles.crash_by_crash.state import ATTENDANT, MAGNETS, Turn


class Breadth(NamedTuple):
    openings: int  # first actions without a card that it looks for a second to
    pushes: int  # that are tried on each floor
    others: int  # of each other kind of action, and of those that ring
    lifted: int  # scooters that it thinks of lifting


class Table(NamedTuple):
    """What stays the same throughout a search."""

    judge: Judge
    card_gains: Mapping[str, float]  # from giving up each card, and taking another
    fallen: tuple[int, ...]
    rings_after: int  # the turn after which a bell rings by itself, unless another tile has fallen by then


class Planner:
    def __init__(
        self, table: Table, breadth: Breadth, style: Style | None = None, *, is_guessing: bool = False
    ) -> None:
        """If it `is_guessing`, the hand is every card that the side may hold, and a plan uses one at most."""
        self._table = table
        self._breadth = breadth
        self._style = style
        self._is_guessing = is_guessing

    def turns(self, start: Plan) -> Iterator[list[Plan]]:
        """Finished turns, in batches that begin alike, so that a caller can stop early."""
        turn = start.turn
        if turn.actions:
            plans = self.actions(start, self._widest()) if turn.actions < 2 else []
            if not turn.card and turn.lifted_from is None and (stopped := self.then(start, EndTurn())):
                plans.append(stopped)
            yield self._closed(plans)
            return
        firsts = sorted(self.actions(start, self._widest()), key=by_value, reverse=True)
        for first in self._openings(firsts):
            yield self.endings(first)
        if turn.lifted_from is not None:
            return
        for card in dict.fromkeys(cards_in(start.hand)):
            if card == "flying-dutchman":
                yield self._closed(list(self._flights(start)))
            elif card in BLUE or (card in YELLOW and not is_early(turn)):
                played = self.then(start, Play(card))
                yield self.endings(played) if played else []

    def endings(self, plan: Plan) -> list[Plan]:
        """Of a turn in which one whole action has been planned."""
        if is_over(plan.floor) or plan.turn.actions == 2:
            return self._closed([plan])
        seconds = self.actions(plan, self._breadth)
        return self._closed(seconds if plan.turn.card else [*seconds, plan])

    def actions(self, plan: Plan, breadth: Breadth) -> list[Plan]:
        """One more whole action, other than a card that needs a second. A lift comes with its placement."""
        floor, turn = plan.floor, plan.turn
        shortlist = self._shortlist(floor, turn)
        moves: list[Move] = []
        found = []
        if can_pay(floor, placing_price(floor, turn)):
            if spare_scooter(floor, turn) is not None:
                moves += shortlist.pushes(breadth.pushes, breadth.others + 1)
            elif turn.lifted_from is None:
                for lift in self._lifts(plan, breadth.lifted):
                    raised = self.then(plan, lift)
                    found += self.actions(raised, breadth) if raised else []
            if has_magnet(floor, turn):
                moves += shortlist.magnets(breadth.others, breadth.others)
        if turn.lifted_from is None and turn.card not in BLUE:
            moves += _walks(floor, turn)
            if turn.card is None:
                moves += self._card_moves(plan, shortlist, breadth.others)
        return found + [after for move in moves if (after := self.then(plan, move))]

    def then(self, plan: Plan, move: Move) -> Plan | None:
        """None if the move would ring too early, or fail to ring."""
        floor, turn, hand, extra = plan.floor, plan.turn, plan.hand, plan.extra
        after = tried(floor, turn, move)
        if isinstance(move, Play | Exchange):
            for card in move.cards if isinstance(move, Exchange) else (move.card,):
                extra += self._table.card_gains[card]
                hand = () if self._is_guessing else without(hand, card)
        if not isinstance(move, Lift) and not is_well_timed(turn, floor, after):
            return None
        if self._style:
            extra += self._style.liking(floor, move, after)
        value = self._table.judge.value(after, turn.number or 0, extra)
        return Plan(value, (*plan.moves, move), after, following(floor.content, turn, move), hand, extra)

    def _widest(self) -> Breadth:
        """For the first floor, from which the openings are chosen."""
        breadth = self._breadth
        return breadth._replace(
            pushes=max(breadth.pushes, 2 * breadth.openings),
            others=max(breadth.others, breadth.openings // 3),
        )

    def _openings(self, firsts: Sequence[Plan]) -> Iterator[Plan]:
        """The best few without a card, and the best with each card."""
        left: dict[object, int] = {None: self._breadth.openings}
        seen = set()
        for first in firsts:
            move = first.moves[0]
            kind: object = None
            if isinstance(move, Play | Exchange):
                kind = move.card if isinstance(move, Play) else Exchange
            position = position_of(first.floor), kind
            if left.setdefault(kind, self._breadth.others) and position not in seen:
                left[kind] -= 1
                seen.add(position)
                yield first

    def _shortlist(self, floor: Floor, turn: Turn) -> Shortlist:
        worths = self._table.judge.worths(floor, turn.number or 0)
        return Shortlist(floor, turn, worths, may_ring=not is_early(turn))

    def _lifts(self, plan: Plan, count: int) -> list[Lift]:
        """The scooters that are worth least where they stand. With more than one, the magnet is among them."""
        floor = plan.floor
        worths = self._table.judge.worths(floor, plan.turn.number or 0).own.places
        magnet = floor.cells[MAGNETS[floor.side]]
        cells = [floor.cells[scooter] for scooter in floor.on_floor(floor.side)]
        chosen = sorted((cell for cell in cells if cell != magnet), key=worths.__getitem__)[:count]
        if count > 1 and magnet >= 0:
            chosen.append(magnet)
        return [Lift(cell) for cell in chosen]

    def _card_moves(self, plan: Plan, shortlist: Shortlist, count: int) -> Iterator[Move]:
        cards = cards_in(plan.hand)
        for card in dict.fromkeys(cards):
            if card in GREY and card != "flying-dutchman":
                yield from shortlist.tricks(card, count)
        if len(cards) > 1 and not self._is_guessing:
            worst: list[CardId] = sorted(cards, key=self._table.card_gains.__getitem__)[-2:]
            first, second = cards_in(worst)
            yield Exchange((first, second))

    def _flights(self, start: Plan) -> Iterator[Plan]:
        floor = start.floor
        flown = replace(start.turn, has_flown=floor.content.effects.dutchman)
        breadth = self._breadth
        for flight, walk in self._shortlist(floor, flown).flights(breadth.pushes, breadth.others):
            landed = self.then(start, flight)
            if landed and _may_walk(landed.floor, landed.turn, walk) and (walked := self.then(landed, walk)):
                yield walked

    def _closed(self, plans: list[Plan]) -> list[Plan]:
        """With the bell that rings by itself when the turn ends (CC-17)."""
        table = self._table
        if not plans or (number := plans[0].turn.number or 0) < table.rings_after:
            return plans
        closed = []
        for plan in plans:
            floor = plan.floor
            if floor.fallen == table.fallen and not is_over(floor):
                floor = floor.copy()
                ring_by_itself(floor)
            closed.append(plan._replace(value=table.judge.value(floor, number, plan.extra), floor=floor))
        return closed


def _walks(floor: Floor, turn: Turn) -> Iterator[Walk]:
    """Those that meet a scooter."""
    for way, ray in enumerate(RAYS[floor.cells[ATTENDANT]]):
        for walk, cells in ((Walk(way), STROLL), (Walk(way, True), LONG_WALK)):
            if any(map(floor.has_scooter, ray[:cells])) and _may_walk(floor, turn, walk):
                yield walk


def _may_walk(floor: Floor, turn: Turn, walk: Walk) -> bool:
    is_open = attendants_walk(floor, walk.way, LONG_WALK if walk.is_long else STROLL) is not None
    return is_open and can_pay(floor, walking_price(floor, turn, is_long=walk.is_long))
