"""How far a seat is from its contracts, its private goals and the solo level's conditions, in turns of work."""

from typing import cast

from game.titles.on_mars.bot.clock import buildings_short
from game.titles.on_mars.bot.ground import Ground
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import SLOT, Deal, State
from game.titles.on_mars.terms import KINDS, ContractId, Kind, Measure

OUT_OF_REACH = 12.0
# The turns that one more of a thing takes, where that is not one.
EFFORT: dict[Measure, float] = {
    "tech-level": 0.9,
    "ships": 2.0,
    "advanced": 1.6,
    "mines": 1.5,
    "discoveries": 1.6,
    "shelters": 1.5,
    "blueprints": 0.8,
    "research": 2.5,
    "complexes": 4.0,
    "enlarged": 1.5,
    "marked": 2.5,
    "cubes": 1.8,
}
BUILDING = 0.7  # for the colony level, which the opponent works on too
GOOD = 0.6
MINERAL = 0.8
TECH_LEVEL = 0.6
SIGNING = 7.0  # a contract that has yet to be taken
CLAIMING = 0.3


class Aims:
    def __init__(self, content: Content, state: State, seat: int, ground: Ground) -> None:
        self._content, self._state, self._ground = content, state, ground
        self._standing, self._player = Standing(content, state, seat), state.players[seat]
        self.spare = list(self._player.stock)  # what the contracts leave of the stock
        self.spare[SLOT["crystal"]] += self._player.waiting
        self.contracts: dict[ContractId, float] = {
            deal.contract: self._to_fulfil(deal, self.spare) for deal in self._player.deals
        }
        self.goal = (
            0.0 if self._player.achieved else CLAIMING + min(self.goals().values(), default=OUT_OF_REACH)
        )

    def goals(self) -> dict[str, float]:
        return {
            goal: sum(map(self.work_for, self._content.goals[goal].needs))
            for goal in self._player.goals
            if goal != "hidden"
        }

    def work_for(self, need: Need) -> float:
        match need.count:
            case "goal":
                return self.goal
            case "contracts":
                return self._for_contracts(need)
            case "colony-level":
                return BUILDING * buildings_short(self._state, need.at_least)
            case "complex":
                kinds = (cast(Kind, need.what),) if need.what else KINDS
                return min(self._for_complex(kind, need.at_least) for kind in kinds)
        short = max(0, need.at_least - self._standing.count(need.count, need.what))
        work = EFFORT.get(need.count, 1.0) * short
        if need.count == "stock":
            return work + EFFORT["shelters"] * max(0, need.at_least - self._player.storage)
        if need.count == "colonists":
            return work + EFFORT["shelters"] * max(0, need.at_least - self._player.beds) / 2
        return work

    def work_to_sign(self, contract: ContractId) -> float:
        """For one more, beside those in hand."""
        return self._to_fulfil(Deal(contract), self.spare.copy())

    def _to_fulfil(self, deal: Deal, stock: list[int]) -> float:
        """What it wants of the stock is taken out of it."""
        contract = self._content.contracts[deal.contract]
        if deal.is_done:
            return 0.0
        if contract.needs:
            return self.work_for(contract.needs)
        wanted, work = list(contract.goods), 0.0
        for item in deal.delivered:
            wanted.remove(item)
        for item in wanted:
            if stock[SLOT[item]]:
                stock[SLOT[item]] -= 1
            else:
                work += MINERAL if item == "mineral" else GOOD
        return work

    def _for_contracts(self, need: Need) -> float:
        works = sorted(
            min(work, SIGNING)
            for contract, work in self.contracts.items()
            if need.what in (None, contract, self._content.contracts[contract].kind)
        )
        return sum(works[: need.at_least]) + SIGNING * max(0, need.at_least - len(works))

    def _for_complex(self, kind: Kind, size: int) -> float:
        ground = self._ground
        tech = TECH_LEVEL * max(0, size - 1 - ground.tech[kind])
        has_plan = any(self._content.blueprints[card].kind == kind for card in self._player.plans)
        ways = (
            (ground.largest(kind, is_marked=True), 0.0),
            (ground.largest(kind), 1.0 if has_plan else 2.5),
        )
        return min(
            (
                marking + (EFFORT["enlarged"] * (size - largest) + tech if largest < size else 0.0)
                for largest, marking in ways
                if largest
            ),
            default=OUT_OF_REACH,
        )
