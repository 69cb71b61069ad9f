"""The few moves of a decision that are worth searching, out of the many hexes and ways to pay."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any

from game.core.steps import Move
from game.titles.on_mars import moves as mv
from game.titles.on_mars.bot.ground import reach_of
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.colony import colony_of, rover_of
from game.titles.on_mars.scoring import still_wanted
from game.titles.on_mars.state import SLOT, State
from game.titles.on_mars.terms import ITEMS, LETTERS

PLAN_IN_REACH = 1.0  # points, for a blueprint whose building a bot stands at, or for a site that is wanted
CHEAPEST_EXECUTIVE = 2

# Moves of one family compete with each other, by their merit. With no family a move is left out.
Rating = tuple[Hashable | None, float]


def shortlist(outlook: Outlook, state: State, moves: Sequence[Move], each: int) -> list[Move]:
    """The best of `each` family. Never empty."""
    if len(moves) == 1:
        return list(moves)
    sieve = Sieve(outlook, state)
    if due := [move for move in moves if isinstance(move, mv.Aside) and sieve.is_due(move)]:
        return [due[0]]
    if mv.Collect() in moves:  # it drove there for the tile
        moves = [move for move in moves if not isinstance(move, mv.Drive | mv.Done)]
    families: dict[Hashable, list[tuple[float, Move]]] = defaultdict(list)
    for move in moves:
        rate = _RATINGS.get(type(move))
        family, merit = rate(sieve, move) if rate else (move, 0.0)
        if family is not None:
            families[type(move), family].append((merit, move))
    best = (sorted(rated, key=lambda one: -one[0])[:each] for rated in families.values())
    return [move for rated in best for _, move in rated] or list(moves[:1])


class Sieve:
    def __init__(self, outlook: Outlook, state: State) -> None:
        self._outlook, self._state, self._task = outlook, state, state.queue[0]
        self._board, self._player = outlook.content.board, state.players[outlook.seat]
        self._ground = outlook.ground(state)
        self._tiles = {one.at: one.tile for one in state.tiles}
        self._rover = rover_of(self._board, state, outlook.seat)
        self._stances: dict[tuple[int, ...], float] = {}

    def is_due(self, move: Move) -> bool:
        """Goods stay in stock, where they may serve otherwise, until they complete a contract."""
        if not isinstance(move, mv.Deliver) or self._task.do != "turn":
            return isinstance(move, mv.Declare)
        deal = next(deal for deal in self._player.deals if deal.contract == move.contract)
        return all(
            still_wanted(self._outlook.content, deal, item) <= self._player.has(item) for item in ITEMS
        )

    def never(self, move: Move) -> Rating:
        return None, 0.0

    def claim(self, move: mv.Claim) -> Rating:
        return move if self._task.do == "turn" and self._state.turn.has_acted else None, 0.0

    def discard(self, move: mv.Discard) -> Rating:
        """A goal that is not needed, when one crystal is missing for an executive action."""
        turn, player = self._state.turn, self._player
        is_short = player.has("crystal") + turn.credit == CHEAPEST_EXECUTIVE - 1
        if self._task.do != "turn" or turn.has_executed or not turn.has_acted or not is_short:
            return None, 0.0
        if player.achieved:
            return move if move.goal == player.goals[0] else None, 0.0
        works = self._outlook.aims(self._state).goals()
        return move if len(works) > 2 and move.goal == max(works, key=works.__getitem__) else None, 0.0

    def learn(self, move: mv.Learn | mv.Develop) -> Rating:
        return (move.tech, move.height), self._thrift(move.pay)

    def hire(self, move: mv.Hire) -> Rating:
        return move.offer, self._thrift(move.pay)

    def welcome(self, move: mv.Welcome) -> Rating:
        """The ship that uncovers the best executive action for its price."""
        space = self._outlook.content.depot.covered[move.ship]
        is_useful = any(effect.do in ("upgrade", "develop") for effect in space.does)
        return (move.with_bot, move.borrow), self._thrift(move.pay) + (2 * is_useful - space.price) / 10

    def build(self, move: mv.Build) -> Rating:
        colony = colony_of(self._board, self._state.buildings)
        joined = colony.sites(move.kind, self._outlook.seat)[move.at]
        room = sum(at not in colony.at for at in self._board.neighbours[move.at])
        lost = move.at in self._tiles or move.at in self._state.crystals
        return (move.kind, joined, move.borrow), self._thrift(move.pay) + room / 10 - lost

    def upgrade(self, move: mv.Upgrade) -> Rating:
        colony = colony_of(self._board, self._state.buildings)
        is_own_mine = colony.at[move.at].miner == self._outlook.seat
        return (move.card, move.borrow), len(colony.groups[move.at]) - is_own_mine

    def walk(self, move: mv.Walk) -> Rating:
        bots, effect = self._player.bots, self._task.effect
        fare = max(
            0, self._board.distances[move.start][move.at] - max(0, (effect.bots or 0) - self._task.used)
        )
        if effect.collects and (move.at in self._tiles or move.at in self._state.crystals):
            return move.at, -fare
        moved = tuple(move.at if bot == move.start else bot for bot in bots)
        gain = self._stance(moved) - self._stance(bots) - fare * self._outlook.worths.crystal / 2
        return "bot" if gain > 0 and move.at not in self._tiles else None, gain

    def drive(self, move: mv.Drive) -> Rating:
        """To a tile, over crystals, or without a fare towards the tiles that are too far."""
        task, steps = self._task, self._board.distances[self._rover][move.at]
        if move.at in self._tiles:
            return move, 0.0
        if move.borrow or steps > (task.effect.rover or 0) + self._player.level("rover") - task.driven:
            return None, 0.0
        family = "crystal" if move.at in self._state.crystals else "onward"
        return family, self._heading(move.at)

    def settle(self, move: mv.Settle) -> Rating:
        if self._task.effect.what == "rover":
            return "rover", self._heading(move.at)
        others = (bot for bot in self._player.bots if bot != self._task.at)
        return "bot", self._stance((*others, move.at))

    def lay(self, move: mv.Lay) -> Rating:
        """On the way to a research tile, and out of the other rover's."""
        away, found = self._board.distances[move.at], self._player.found
        research = (away[at] for at, tile in self._tiles.items() if tile in LETTERS and tile not in found)
        theirs = away[rover_of(self._board, self._state, 1 - self._outlook.seat)]
        does = self._outlook.content.tile(move.tile)
        is_sure = any(effect.do in ("gain", "warehouse", "develop") for effect in does)
        return "tile", 2 * is_sure + theirs / 3 - min(research, default=0)

    def refill(self, move: mv.Refill) -> Rating:
        return "contract", self._outlook.offer_merit(self._state, move.contract)

    @cached_property
    def _heading(self) -> Callable[[int], float]:
        return self._outlook.heading(self._state)

    @cached_property
    def _wanted_sites(self) -> list[int]:
        return self._outlook.wanted_sites(self._state)

    def _thrift(self, pay: mv.Payment) -> float:
        """Pay with what is plentiful, and spare minerals and oxygen."""
        stock = self._player.stock
        plenty = sum(stock[SLOT[token]] / 4 for token in pay if token != "colonist")
        return plenty - 2 * pay.count("mineral") - pay.count("oxygen")

    def _stance(self, bots: tuple[int, ...]) -> float:
        if bots not in self._stances:
            reach, ground = reach_of(self._board, bots), self._ground
            plans = sum(bool(ground.fitting(card) & reach) for card in self._player.plans)
            plans += sum(bool(sites & reach) for sites in self._wanted_sites)
            self._stances[bots] = (
                self._outlook.worths.site * ground.building_gain(reach) + PLAN_IN_REACH * plans
            )
        return self._stances[bots]


_RATINGS: dict[type[Move], Callable[[Sieve, Any], Rating]] = {
    mv.Deliver: Sieve.never,
    mv.Claim: Sieve.claim,
    mv.Discard: Sieve.discard,
    mv.Learn: Sieve.learn,
    mv.Develop: Sieve.learn,
    mv.Hire: Sieve.hire,
    mv.Welcome: Sieve.welcome,
    mv.Build: Sieve.build,
    mv.Upgrade: Sieve.upgrade,
    mv.Walk: Sieve.walk,
    mv.Drive: Sieve.drive,
    mv.Settle: Sieve.settle,
    mv.Lay: Sieve.lay,
    mv.Refill: Sieve.refill,
}
