"""What one position has that another has not, in words: a fact for each part of the bot's judgement."""

from collections.abc import Callable, Iterable
from typing import cast

from game.core.words import Message
from game.titles.on_mars.bot.ground import reach_of
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.colony import rover_of
from game.titles.on_mars.content import Need
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import Player, State
from game.titles.on_mars.terms import (
    LETTERS,
    LIFE_SUPPORT,
    MATERIAL,
    RESOURCES,
    BlueprintId,
    ContractId,
    Item,
    Kind,
)


def need_code(need: Need) -> str:
    """As the value of a message."""
    return f"{need.count} {need.at_least} {need.what or ''}"


def tokens(token: str, count: int) -> str:
    return " ".join([token] * count)


def held(player: Player, item: Item) -> int:
    return player.has(item) + (player.waiting if item == "crystal" else 0)


class Difference:
    """Each method gives a message only if it is true."""

    def __init__(self, outlook: Outlook, before: State, after: State) -> None:
        self._outlook = outlook
        self._content = outlook.content
        self._before = before
        self._after = after
        self._then = before.players[outlook.seat]
        self._now = after.players[outlook.seat]

    def gain(self, part: str) -> Message | None:
        """Where the later position follows from the earlier."""
        return _GAINS[part](self)

    def edge(self, part: str) -> Message | None:
        """Where the earlier position is that after the move which was played, and the later after a better one."""
        match part:
            case "points" | "cubes" | "tech" | "scientists" if self._points() > 0:
                return Message("why-more-points", {"points": self._points()})
            case "supplies" | "crystals" if goods := self._goods(
                RESOURCES if part == "supplies" else ["crystal"]
            ):
                return Message("why-more-goods", {"goods": goods})
            case "crew" if (more := self._now.quarters - self._then.quarters) > 0:
                return Message("why-more-goods", {"goods": tokens("colonist", more)})
            case "ships" if self._now.hangar > self._then.hangar:
                return Message("why-keep-ship", {"points": self._content.scoring.ship})
            case "blueprints":
                taken = (*self._now.plans, *self._now.built)
                spared = (card for card in self._then.plans if card not in taken)
                return _first(Message("why-no-blueprint", self._card(card)) for card in spared)
            case "contracts":
                signed = [deal.contract for deal in self._now.deals]
                names = (deal.contract for deal in self._then.deals if deal.contract not in signed)
                return _first(Message("why-no-contract", self._contract(name)) for name in names)
            case "goal" if not self._now.achieved:
                kept = (goal for goal in self._then.discarded if goal in self._now.goals)
                return _first(Message("why-keep-goal", {"goal": goal}) for goal in kept)
            case "solo":
                return self._more_time() or self._solo("why-closer")
        return None

    def points(self) -> Message | None:
        points = self._points()
        if points <= 0:
            return None
        if cubes := [kind for kind in self._now.cubes if kind not in self._then.cubes]:
            return Message("why-cube", {"kind": cubes[0], "points": points})
        if needed := self._needed():
            return Message("why-reward", {"kind": needed, "points": points})
        return Message("why-points", {"points": points})

    def life_support(self) -> Message | None:
        needed = self._needed()
        return (
            Message("why-life-support", {"kind": needed, "level": self._before.level + 1}) if needed else None
        )

    def supplies(self) -> Message | None:
        if goods := self._goods(["mineral"]):
            return Message("why-minerals", {"goods": goods})
        for kind, item in MATERIAL.items():
            if goods := self._goods([item]):
                return Message("why-supplies", {"goods": goods, "kind": kind})
        return None

    def crystals(self) -> Message | None:
        goods = self._goods(["crystal"])
        return Message("why-crystals", {"goods": goods}) if goods else None

    def crew(self) -> Message | None:
        if self._outlook.ground(self._after).miners > self._outlook.ground(self._before).miners:
            return Message("why-miner")
        more = self._now.quarters - self._then.quarters
        return Message("why-colonists", {"goods": tokens("colonist", more)}) if more > 0 else None

    def shelters(self) -> Message | None:
        if self._now.shelters <= self._then.shelters:
            return None
        return Message(
            "why-shelter", {"goods": tokens("colonist", self._now.beds), "room": self._now.storage}
        )

    def ships(self) -> Message | None:
        if self._now.hangar <= self._then.hangar:
            return None
        return Message("why-ship", {"points": self._content.scoring.ship})

    def tech(self) -> Message | None:
        raised = [tile for tile in self._now.lab if tile.level > self._then.level(tile.tech)]
        if not raised:
            return None
        tile = max(raised, key=lambda tile: tile.level)
        points = self._content.lab[tile.level - 1].points
        return Message("why-tech", {"tech": tile.tech, "level": tile.level, "points": points})

    def blueprints(self) -> Message | None:
        if built := [card for card in self._now.built if card not in self._then.built]:
            return Message("why-upgrade", self._card(built[0]))
        if taken := [card for card in self._now.plans if card not in self._then.plans]:
            return Message("why-blueprint", self._card(taken[0]))
        for card in self._now.plans:
            then, now = (self._outlook.ground(one).fitting(card) for one in (self._before, self._after))
            if now & self._reach(self._now) and not then & self._reach(self._then):
                return Message("why-in-reach", self._card(card))
        return None

    def scientists(self) -> Message | None:
        for one in self._now.scientists[len(self._then.scientists) :]:
            scientist = self._content.scientists[one.scientist]
            count = self._outlook.ground(self._after).advanced[scientist.scores]
            points = self._content.scoring.scientist
            return Message(
                "why-scientist",
                {"card": scientist.name, "kind": scientist.scores, "points": points, "count": count},
            )
        return None

    def contracts(self) -> Message | None:
        then, now = (self._outlook.aims(one).contracts for one in (self._before, self._after))
        if signed := [name for name in now if name not in then]:
            return Message("why-sign", self._contract(signed[0]))
        closer = (name for name in now if now[name] < then[name])
        return _first(Message("why-contract", self._contract(name)) for name in closer)

    def goal(self) -> Message | None:
        if self._now.achieved:
            return None if self._then.achieved else Message("why-claim", {"goal": self._now.achieved})
        then, now = (self._outlook.aims(one).goals() for one in (self._before, self._after))
        closer = (goal for goal in sorted(now, key=now.__getitem__) if now[goal] < then[goal])
        return _first(Message("why-private-goal", {"goal": goal}) for goal in closer)

    def sites(self) -> Message | None:
        then = self._outlook.ground(self._before).gains_by_kind(self._reach(self._then))
        now = self._outlook.ground(self._after).gains_by_kind(self._reach(self._now))
        better = [kind for kind in now if now[kind] > then.get(kind, 0.0)]
        return Message("why-site", {"kind": max(better, key=now.__getitem__)}) if better else None

    def rover(self) -> Message | None:
        then, now = self._steps_to_tiles(self._before), self._steps_to_tiles(self._after)
        closer = [(steps, tile) for tile, steps in now.items() if steps < then.get(tile, steps + 1)]
        if not closer:
            return None
        steps, tile = min(closer)
        return Message("why-research-near" if tile in LETTERS else "why-discovery-near", {"steps": steps})

    def missions(self) -> Message | None:
        tracks = zip(self._before.missions, self._after.missions, strict=True)
        return _first(
            Message("why-mission", {"mission": now.mission, "left": now.left})
            for then, now in tracks
            if now.left < then.left
        )

    def solo(self) -> Message | None:
        then, now = self._standing(self._before), self._standing(self._after)
        is_ending = self._after.last_round is not None  # until then, it does not matter where the seat is
        needs = (need for need in self._outlook.needs if is_ending or need.count != "in-orbit")
        met = (need for need in needs if now.meets(need) and not then.meets(need))
        return _first(Message("why-solo-met", {"need": need_code(need)}) for need in met) or self._solo(
            "why-solo-goal"
        )

    def _solo(self, key: str) -> Message | None:
        then, now = self._outlook.aims(self._before), self._outlook.aims(self._after)
        saved = {need: then.work_for(need) - now.work_for(need) for need in self._outlook.needs}
        closer = [need for need in saved if saved[need] > 0]
        return Message(key, {"need": need_code(max(closer, key=saved.__getitem__))}) if closer else None

    def _more_time(self) -> Message | None:
        if self._after.missions_remaining <= self._before.missions_remaining:
            return None
        standing = self._standing(self._before)
        unmet = (need for need in self._outlook.needs if not standing.meets(need))
        return _first(Message("why-more-time", {"need": need_code(need)}) for need in unmet)

    def _standing(self, state: State) -> Standing:
        return Standing(self._content, state, self._outlook.seat)

    def _points(self) -> int:
        return sum(self._standing(self._after).score()) - sum(self._standing(self._before).score())

    def _goods(self, items: Iterable[Item]) -> str:
        more = (tokens(item, held(self._now, item) - held(self._then, item)) for item in items)
        return " ".join(filter(None, more))

    def _needed(self) -> Kind | None:
        """The life support that has been built, if the colony needed it."""
        before, after = self._before, self._after
        built = (kind for kind in LIFE_SUPPORT if after.count(kind) > before.count(kind))
        return next((kind for kind in built if before.count(kind) <= before.level), None)

    def _reach(self, player: Player) -> int:
        return reach_of(self._content.board, player.bots)

    def _steps_to_tiles(self, state: State) -> dict[str, int]:
        """To the nearest of each that the seat may still take."""
        board, seat = self._content.board, self._outlook.seat
        away = board.distances[rover_of(board, state, seat)]
        tiles = sorted(state.tiles, key=lambda one: -away[one.at])
        return {
            cast(str, one.tile): away[one.at] for one in tiles if one.tile not in state.players[seat].found
        }

    def _card(self, card: BlueprintId) -> dict[str, str | int]:
        return {"card": self._content.blueprints[card].name, "points": self._content.blueprint_points(card)}

    def _contract(self, name: ContractId) -> dict[str, str | int]:
        contract = self._content.contracts[name]
        return {"contract": name, "points": contract.points, "penalty": contract.penalty}


def _first(messages: Iterable[Message]) -> Message | None:
    return next(iter(messages), None)


_GAINS: dict[str, Callable[[Difference], Message | None]] = {
    "points": Difference.points,
    "cubes": Difference.points,
    "life_support": Difference.life_support,
    "supplies": Difference.supplies,
    "crystals": Difference.crystals,
    "crew": Difference.crew,
    "shelters": Difference.shelters,
    "ships": Difference.ships,
    "tech": Difference.tech,
    "blueprints": Difference.blueprints,
    "scientists": Difference.scientists,
    "contracts": Difference.contracts,
    "goal": Difference.goal,
    "sites": Difference.sites,
    "rover": Difference.rover,
    "missions": Difference.missions,
    "solo": Difference.solo,
}
