"""The real table, of which Lacerda knows only what the player answers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from game.titles.on_mars import events as ev
from game.titles.on_mars import terms
from game.titles.on_mars.questions import Question, Reply, Topic
from game.titles.on_mars.rules import blueprints, building, driving
from game.titles.on_mars.rules.goods import borrow, contribute, crystals, gain, pay_crystals
from game.titles.on_mars.rules.lacerda.table import Asked
from game.titles.on_mars.rules.lacerda.works import explain_upgrade
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import ActionId, BlueprintId, Item, Kind, OfferId, Side, Tech, Tile

MOST_GATHERED = 6  # crystals on one drive
YES_NO: tuple[Reply, ...] = ("yes", "no")


def ask(play: Play, question: Question) -> Any:
    """The answer, if it has been given."""
    for answered in play.state.turn.answers:
        if answered.question == question:
            return answered.reply
    raise Asked(question)


class RealTable:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.seat = 1 - play.state.solo_seat

    def trial(self) -> Self:
        return type(self)(self.play.trial())

    def crowd(self, action: ActionId) -> int:
        count: int = self._ask("crowd", range(self.play.content.actions[action].slots), what=action)
        return count

    def leftmost_blueprint(self, kinds: Sequence[Kind]) -> BlueprintId | None:
        plans = self.play.content.blueprints
        his = self.play.player(self.seat)
        cards = [card for card in terms.BLUEPRINTS if card not in (*his.plans, *his.built)]
        if self.play.state.level == 1:
            cards = [card for card in cards if plans[card].level == 1]
        cards.sort(key=lambda card: (plans[card].kind not in kinds, terms.KINDS.index(plans[card].kind)))
        card: BlueprintId | None = self._ask("blueprint", [*cards, None], kinds=tuple(kinds))
        return card

    def cheapest_tech(self) -> Tech | None:
        his = self.play.player(self.seat)
        techs = [tech for tech in terms.TECHS if tech != "shelter" and not his.level(tech)]
        tech: Tech | None = self._ask("tech", [*techs, None])
        return tech

    def most_plentiful(self, wares: Sequence[Item]) -> Item | None:
        item: Item | None = self._ask("ware", [*wares, None])
        return item

    def may_hold_crystals(self) -> bool:
        return True

    def on_offer(self, offers: Sequence[OfferId]) -> list[OfferId]:
        topic: Topic = "scientist" if set(offers) & set(terms.SCIENTISTS) else "contract"
        return self._first_of(topic, offers)

    def can_build(self, kind: Kind, *, if_needed: bool) -> bool:
        if kind == "shelter" and not building.in_supply(self.play, self.seat, kind):
            return False
        return isinstance(self._size(kind, if_needed=if_needed), int)

    def buildable(self, plans: Sequence[BlueprintId]) -> list[BlueprintId]:
        return self._first_of("upgrade", plans)

    def rival_level(self, tech: Tech) -> int:
        """There is only one tile of each tech but the shelter's."""
        if tech != "shelter" and self.play.player(self.seat).level(tech):
            return 0
        level: int = self._ask("rival-tech", range(terms.TOP_TECH + 1), what=tech)
        return level

    def rival_space(self, side: Side) -> int | None:
        spaces = [space for space in self.play.content.solo.spaces if space in terms.SPACES[side]]
        space: int | None = self._ask("space", [*dict.fromkeys(spaces), None], what=side)
        return space

    def is_shuttle_leaving(self) -> bool:
        return True

    def staff(self, action: ActionId, surcharge: int) -> None:
        """Only on hiring does it matter later that his colonist is there."""
        pay_crystals(self.play, self.seat, surcharge)
        if action == "hire":
            self.play.tell(ev.Staffed(self.seat, "reserve", action))

    def draw_on(self, tech: Tech) -> None:
        if not self.play.player(self.seat).level(tech):
            self.play.tell(ev.MayBorrow(self.seat, tech))

    def erect(self, kind: Kind, *, if_needed: bool) -> None:
        play = self.play
        seat = self.seat
        before = play.player(seat)
        size = self._size(kind, if_needed=if_needed)

        if size - 1 > before.level(kind):
            borrow(play, seat, kind)
        play.tell(ev.Erected(seat, kind, size))
        gain(play, seat, terms.PRODUCT[kind], size)
        if play.player(seat).cubes != before.cubes:
            contribute(play, seat, "cubes")

        if kind in terms.LIFE_SUPPORT and (if_needed or self._ask("needed", YES_NO, what=kind) == "yes"):
            counted = self._count(building.reward_tile(play, kind))
            building.reward(play, seat, kind, counted, is_second=play.state.level == 1)

    def improve(self, card: BlueprintId) -> None:
        explain_upgrade(self.play, self.seat, card)
        self.play.tell(ev.Improved(self.seat, card))
        blueprints.follow_upgrade(self.play, self.seat, card)

    def drive(self, is_wanted: Callable[[Tile, int], bool], merit: Callable[[Tile], Any]) -> None:
        play = self.play
        seat = self.seat

        def wanted(fare: int) -> list[Tile]:
            tiles = (tile for tile in (*terms.LETTERS, *terms.DISCOVERIES) if is_wanted(tile, fare))
            return sorted(tiles, key=merit, reverse=True)

        fares = [fare for fare in range(crystals(play, seat) + 1) if wanted(fare)]
        fare = self._ask("reach", [*fares, "too-far", None]) if fares else None
        if fare is None:
            play.tell(ev.Said("no-tile"))
            return

        tile = None if fare == "too-far" else self._ask("tile", wanted(fare))
        self.draw_on("rover")
        play.tell(ev.Said("nearest-tile" if tile else "towards-tile"))
        pay_crystals(play, seat, fare if tile else 0)
        gain(play, seat, "crystal", self._ask("gathered", range(MOST_GATHERED + 1)))
        if tile:
            play.tell(ev.Found(seat, tile))
            driving.resolve_tile(play, seat, tile)

    def lay(self) -> None:
        self._ask("lay", ["done"])
        self.play.tell(ev.Said("lays"))

    def make_way(self, task: Task) -> None:
        raise ValueError("the companion has no pieces to move")

    def scan(self, task: Task) -> None:
        his = self.play.player(self.seat)
        for tile in self._first_of("radar", [tile for tile in terms.DISCOVERIES if tile not in his.found]):
            self.play.grant(self.seat, self.play.content.tile(tile))

    def refill(self) -> None:
        self.play.tell(ev.Refilled(self.seat))

    def _size(self, kind: Kind, *, if_needed: bool) -> Any:
        most = self.play.player(self.seat).shelters if kind == "shelter" else terms.TOP_TECH
        sizes = range(1, most + 2)
        if if_needed:
            return self._ask("needed-site", [*sizes, "not-needed", None], what=kind)
        return self._ask("site", [*sizes, None], what=kind)

    def _count(self, measure: terms.RewardId) -> int:
        """Only his mines are not on his own board."""
        if measure != "mines":
            return self.play.standing(self.seat).count(measure)
        count: int = self._ask("mines", range(self.play.content.stacks.tiles + 2))
        return count

    def _first_of(self, topic: Topic, things: Sequence[Any]) -> list[Any]:
        found = self._ask(topic, [*things, None]) if things else None
        return [found] if found else []

    def _ask(self, topic: Topic, replies: Iterable[Reply], **details: Any) -> Any:
        return ask(self.play, Question(topic, tuple(replies), **details))
