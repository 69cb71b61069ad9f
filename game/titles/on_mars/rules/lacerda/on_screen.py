"""The table of a game that is played on the screen: Lacerda reads it from the state."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from game.titles.on_mars import events as ev
from game.titles.on_mars.moves import Scan
from game.titles.on_mars.rules import blueprints, building, crew, driving, trips
from game.titles.on_mars.rules.goods import CRYSTAL, borrow
from game.titles.on_mars.rules.lacerda import roving
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.lacerda.works import explain_upgrade
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.scoring import LARGE_COMPLEX
from game.titles.on_mars.state import SLOT, Task
from game.titles.on_mars.terms import ActionId, BlueprintId, Item, Kind, OfferId, Side, Tech, Tile


class ScreenTable:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.seat = 1 - play.state.solo_seat

    def trial(self) -> Self:
        return type(self)(self.play.trial())

    def crowd(self, action: ActionId) -> int:
        return crew.make_room(self.play.trial(), action)

    def leftmost_blueprint(self, kinds: Sequence[Kind]) -> BlueprintId | None:
        display = self.play.state.display
        width = len(display) // 2
        rows = [[card for card in row if card] for row in (display[width:], display[:width])]
        cards = [card for row in sorted(rows, key=len, reverse=True) for card in row]
        return max(cards, key=lambda card: self.play.content.blueprints[card].kind in kinds, default=None)

    def cheapest_tech(self) -> Tech | None:
        grid = zip(self.play.state.grid, self.play.content.grid, strict=True)
        prices = {tech: len(price) for tech, price in grid if tech}
        return min(prices, key=prices.__getitem__, default=None)

    def most_plentiful(self, wares: Sequence[Item]) -> Item | None:
        warehouse = self.play.state.warehouse
        stocked = [item for item in wares if warehouse[SLOT[item]]]
        return max(stocked, key=lambda item: warehouse[SLOT[item]], default=None)

    def may_hold_crystals(self) -> bool:
        return self.play.state.warehouse[SLOT["crystal"]] > 0

    def on_offer(self, offers: Sequence[OfferId]) -> list[OfferId]:
        return [offer for offer in self.play.state.offers if offer and offer in offers]

    def can_build(self, kind: Kind, *, if_needed: bool) -> bool:
        return (not if_needed or building.is_needed(self.play, kind)) and bool(self._sites(kind))

    def buildable(self, plans: Sequence[BlueprintId]) -> list[BlueprintId]:
        held = self.play.player(self.seat).plans
        return [card for card in held if card in plans and blueprints.fitting(self.play, self.seat, card)]

    def rival_level(self, tech: Tech) -> int:
        return self.play.player(1 - self.seat).level(tech)

    def rival_space(self, side: Side) -> int | None:
        return self.play.player(1 - self.seat).space

    def is_shuttle_leaving(self) -> bool:
        return trips.has_free_ride(self.play, self.seat)

    def staff(self, action: ActionId, surcharge: int) -> None:
        crew.staff(self.play, self.seat, action, CRYSTAL * surcharge)

    def draw_on(self, tech: Tech) -> None:
        if self.rival_level(tech) > self.play.player(self.seat).level(tech):
            borrow(self.play, self.seat, tech)

    def erect(self, kind: Kind, *, if_needed: bool) -> None:
        """He spares the tiles that his rover might take."""
        play = self.play
        sites = self._sites(kind)
        tiles = driving.tiles_of(play)
        at = best(play, "site", sites, lambda at: (sites[at], at not in tiles))
        if sites[at] > play.player(self.seat).level(kind):
            borrow(play, self.seat, kind)
        building.erect(play, self.seat, kind, at)

    def improve(self, card: BlueprintId) -> None:
        play = self.play
        colony = play.colony

        def merit(at: int) -> tuple[bool, bool]:
            """He keeps his miners, and leaves the large complexes to the cards that need them."""
            return colony.at[at].miner != self.seat, len(colony.groups[at]) < LARGE_COMPLEX

        at = best(play, "building", blueprints.fitting(play, self.seat, card), merit)
        explain_upgrade(play, self.seat, card)
        blueprints.improve(play, self.seat, card, at)

    def drive(self, is_wanted: Callable[[Tile, int], bool], merit: Callable[[Tile], Any]) -> None:
        roving.drive(self.play, self.seat, is_wanted, merit)

    def lay(self) -> None:
        roving.lay(self.play, self.seat)

    def make_way(self, task: Task) -> None:
        roving.make_way(self.play, task)

    def scan(self, task: Task) -> None:
        if tile := next(filter(None, self.play.state.exploration), None):
            driving.scan(self.play, task, Scan(tile))

    def refill(self) -> None:
        self.play.tell(ev.OfferedByLot(self.play.chance.choice(self.play.state.contracts)))

    def _sites(self, kind: Kind) -> dict[int, int]:
        play = self.play
        if not building.in_supply(play, self.seat, kind):
            return {}
        level = max(player.level(kind) for player in play.state.players)
        return {at: joined for at, joined in play.colony.sites(kind, self.seat).items() if joined <= level}
