"""Counting: what rewards, goals and contracts ask for, and the score as it would be if the game ended now."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.steps import ScorePart
from game.core.tuples import put
from game.titles.on_mars.colony import colony_of
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.enact import with_player
from game.titles.on_mars.state import SLOT, Deal, Player, State
from game.titles.on_mars.terms import (
    ACTIONS,
    COLONISTS,
    ITEMS,
    KINDS,
    LETTERS,
    RESOURCES,
    ContractId,
    Item,
    Measure,
)

LARGE_COMPLEX = 3


class Score(NamedTuple):
    """OM-19."""

    play: int
    cubes: int
    ships: int
    colonists: int
    techs: int
    blueprints: int
    scientists: int
    contracts: int


class Standing:
    """One seat's part of a position."""

    def __init__(self, content: Content, state: State, seat: int) -> None:
        self.content, self.state, self.seat = content, state, seat
        self.player = state.players[seat]

    def count(self, measure: Measure, what: str | None = None) -> int:
        return _MEASURES[measure](self, what)

    def meets(self, *needs: Need) -> bool:
        return all(self.count(need.count, need.what) >= need.at_least for need in needs)

    def is_fulfilled(self, deal: Deal) -> bool:
        contract = self.content.contracts[deal.contract]
        if deal.is_done or contract.needs is None:
            return deal.is_done or len(deal.delivered) >= len(contract.goods)
        return self.meets(contract.needs)

    def score(self, unseen: Sequence[int] = ()) -> Score:
        """`unseen` are further advanced buildings by kind, which the companion does not keep."""
        content, player, table = self.content, self.player, self.content.scoring
        built, plans = (sum(map(content.blueprint_points, cards)) for cards in (player.built, player.plans))
        scored = [content.scientists[one.scientist].scores for one in player.scientists]
        contracts = ((content.contracts[deal.contract], self.is_fulfilled(deal)) for deal in player.deals)
        cards = (card for one in self.state.players for card in one.built) if scored else ()
        advanced = sum(scored.count(content.blueprints[card].kind) for card in cards)
        advanced += sum(count * scored.count(kind) for kind, count in zip(KINDS, unseen, strict=False))
        return Score(
            play=player.points,
            cubes=table.cubes[len(player.cubes)],
            ships=table.ship * player.hangar,
            colonists=table.colonists[self.full_quarters() if player.is_automa else final_colonists(player)],
            techs=sum(content.lab[tile.level - 1].points for tile in player.lab),
            blueprints=built - plans,
            scientists=table.scientist * advanced,
            contracts=sum(one.points if is_done else -one.penalty for one, is_done in contracts),
        )

    def full_quarters(self) -> int:
        """The colonists that Lacerda counts as having (OM-21)."""
        automa = self.state.automa
        return self.player.beds if automa is None or automa.counts_own_beds else COLONISTS

    def projected(self) -> "Standing":
        """With what the end of the game would deliver."""
        state = self.state
        for seat, player in enumerate(state.players):
            deals = {deal.contract: deal for deal in player.deals}
            stock = put(player.stock, SLOT["crystal"], player.has("crystal") + player.waiting)
            for contract, item in last_deliveries(self.content, replace(player, stock=stock)):
                deals[contract] = replace(deals[contract], delivered=(*deals[contract].delivered, item))
                stock = put(stock, SLOT[item], stock[SLOT[item]] - 1)
                state = with_player(state, seat, deals=tuple(deals.values()), stock=stock, waiting=0)
        return Standing(self.content, state, self.seat)

    def groups(self, kind: str | None) -> set[frozenset[int]]:
        """Those that hold a marker of this seat."""
        groups = colony_of(self.content.board, self.state.buildings).groups
        own = (one for one in self.state.buildings if one.advanced == self.seat)
        return {groups[one.at] for one in own if kind in (None, one.kind)}


def score_sheet(content: Content, state: State) -> tuple[ScorePart, ...]:
    """Both seats' points for each part of the score, and last their totals."""
    unseen = state.tally.advanced if state.tally else ()
    delivered = Standing(content, state, 0).projected().state
    scores = [Standing(content, delivered, seat).score(unseen) for seat in range(2)]
    if state.tally:
        scores[state.solo_seat] = Score(*state.tally.score)
    parts = map(ScorePart, Score._fields, zip(*scores, strict=True))
    return *parts, ScorePart("total", tuple(map(sum, scores)))


def final_colonists(player: Player) -> int:
    """In the quarters, once those at work and those on this side's actions are back."""
    here = ACTIONS[player.side]
    coming = player.working + sum(action in here for action in player.workers)
    return max(0, min(player.beds, player.quarters + coming))


def still_wanted(content: Content, deal: Deal, item: Item) -> int:
    return (
        0 if deal.is_done else content.contracts[deal.contract].goods.count(item) - deal.delivered.count(item)
    )


def last_deliveries(content: Content, player: Player) -> list[tuple[ContractId, Item]]:
    """Those from storage that complete the most valuable set of contracts (OM-15)."""

    def lacking(deals: tuple[Deal, ...]) -> Counter[Item]:
        return Counter({item: sum(still_wanted(content, deal, item) for deal in deals) for item in ITEMS})

    def worth(deals: tuple[Deal, ...]) -> tuple[int, bool]:
        """The greenhouse scenario asks for the plants."""
        contracts = [content.contracts[deal.contract] for deal in deals]
        points = sum(one.points + one.penalty for one in contracts)
        return points, any("plant" in one.goods for one in contracts)

    stock = Counter(dict(zip(ITEMS, player.stock, strict=True)))
    within_reach = [deal for deal in player.deals if lacking((deal,)).total() and lacking((deal,)) <= stock]
    sets = (deals for size in range(len(within_reach) + 1) for deals in combinations(within_reach, size))
    chosen = max((deals for deals in sets if lacking(deals) <= stock), key=worth)
    return [(deal.contract, item) for deal in chosen for item in lacking((deal,)).elements()]


def _contracts(of: Standing, what: str | None) -> int:
    kinds = of.content.contracts
    return sum(
        what in (None, deal.contract, kinds[deal.contract].kind) and of.is_fulfilled(deal)
        for deal in of.player.deals
    )


def _marked(of: Standing, what: str | None) -> int:
    spaces = (of.content.lab[tile.level - 1].space(tile.height) for tile in of.player.lab)
    return sum(space is not None and space.marked for space in spaces)


def _lead(of: Standing, what: str | None) -> int:
    return sum(of.score()) - sum(Standing(of.content, of.state, 1 - of.seat).score())


_MEASURES: dict[Measure, Callable[[Standing, Any], int]] = {
    "tech-level": lambda of, what: max(
        (one.level for one in of.player.lab if what in (None, one.tech)), default=0
    ),
    "colonists": lambda of, what: of.full_quarters() if of.player.is_automa else of.player.quarters,
    "ships": lambda of, what: of.player.hangar,
    "advanced": lambda of, what: sum(
        what in (None, of.content.blueprints[one].kind) for one in of.player.built
    ),
    "mines": lambda of, what: sum(
        one.kind == "mine" and of.seat in (one.miner, one.advanced) for one in of.state.buildings
    ),
    "bots": lambda of, what: len(of.player.bots) + of.player.idle_bots,
    "discoveries": lambda of, what: sum(tile not in LETTERS for tile in of.player.found),
    "shelters": lambda of, what: of.player.shelters,
    "blueprints": lambda of, what: len(of.player.plans) + len(of.player.built),
    "research": lambda of, what: sum(tile in LETTERS for tile in of.player.found),
    "complex": lambda of, what: max(map(len, of.groups(what)), default=0),
    "complexes": lambda of, what: sum(len(group) >= LARGE_COMPLEX for group in of.groups(None)),
    "enlarged": lambda of, what: of.player.enlarged[KINDS.index(what)],
    "stock": lambda of, what: max(map(of.player.has, [what] if what else RESOURCES[1:])),
    "colony-level": lambda of, what: of.state.level,
    "techs": lambda of, what: len(of.player.lab),
    "marked": _marked,
    "cubes": lambda of, what: len(of.player.cubes),
    "scientists": lambda of, what: sum(what in (None, one.scientist) for one in of.player.scientists),
    "contracts": _contracts,
    "goal": lambda of, what: of.player.achieved is not None,
    "in-orbit": lambda of, what: of.player.side == "orbit",
    "lead": _lead,
}
