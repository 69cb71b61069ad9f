"""The boards and cards of On Mars, as `assets/content/on-mars.toml` gives them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.core.steps import Data
from game.titles.on_mars import terms
from game.titles.on_mars.board import Board, Map, Way, board_for
from game.titles.on_mars.terms import (
    ActionId,
    BlueprintId,
    Chore,
    ContractId,
    ContractKind,
    DiscoveryId,
    GoalId,
    Item,
    Kind,
    Measure,
    MissionId,
    RewardId,
    ScientistId,
    Tile,
    Token,
    Verb,
    What,
)

Name = Annotated[str, Meta(min_length=1, max_length=28)]
Few = Annotated[int, Meta(ge=0, le=12)]
Points = Annotated[int, Meta(ge=0, le=50)]
Price = Annotated[tuple[Literal[Token, "any"], ...], Meta(max_length=4)]  # "any" is one resource of any kind

# What each verb may be narrowed to. None stands for leaving `what` out.
NARROWINGS: dict[str, Sequence[str | None]] = {
    "gain": terms.ITEMS,
    "choose": (None, "product", *terms.ITEMS),
    "warehouse": (None, "resource"),
    "recall": (None, "working"),
    "build": (None, *terms.KINDS),
    "hire": (None, "scientist", "contract"),
    "travel": (None, *terms.SIDES),
}
# And each measure.
SUBJECTS: dict[str, Sequence[str | None]] = {
    "tech-level": (None, *terms.TECHS),
    "advanced": (None, *terms.KINDS),
    "complex": (None, *terms.KINDS),
    "enlarged": terms.KINDS,
    "stock": (None, *terms.ITEMS),
    "scientists": (None, *terms.SCIENTISTS),
    "contracts": (None, "complex", "delivery", *terms.CONTRACTS),
}


def _check_what(name: str, what: str | None, allowed: Mapping[str, Sequence[str | None]]) -> None:
    choices = allowed.get(name, (None,))
    if what not in choices:
        listed = ", ".join(choice or "left out" for choice in choices)
        raise ValueError(f"with {name!r}, `what` must be one of: {listed}")


class Effect(Data, frozen=True):
    do: Literal[Verb, Chore]
    times: Few = 1
    what: What | None = None
    boost: Few = 0  # how many colonists may be spent on it
    free: bool = False
    tech: bool = False  # the upgrade tech adds more
    anywhere: bool = False  # no bot is needed nearby
    extra: Few = 0  # more colonists on a ship
    bots: Few | None = None  # steps; None where bots do not move
    rover: Few | None = None
    collects: bool = False  # the bots pick things up as a rover does

    def __post_init__(self) -> None:
        if self.do not in terms.CHORES:
            _check_what(self.do, self.what, NARROWINGS)


Effects = Annotated[tuple[Effect, ...], Meta(max_length=3)]


class Need(Data, frozen=True):
    count: Measure
    at_least: Annotated[int, Meta(ge=1, le=99)] = 1
    what: What | None = None

    def __post_init__(self) -> None:
        _check_what(self.count, self.what, SUBJECTS)


class Stacks(Data, frozen=True):
    tiles: Annotated[int, Meta(ge=1, le=12)]
    with_arrows: Few
    arrows: Annotated[tuple[Way, ...], Meta(max_length=6)]

    def __post_init__(self) -> None:
        if self.with_arrows > self.tiles:
            raise ValueError("`with_arrows` cannot be more than `tiles`")


class Action(Data, frozen=True):
    does: Effects
    slots: Annotated[int, Meta(ge=0, le=3)] = 0  # for workers


class Executive(Data, frozen=True):
    price: Few
    does: Effects


class Depot(Data, frozen=True):
    covered: Annotated[tuple[Executive, ...], Meta(min_length=terms.SHIPS, max_length=terms.SHIPS)]
    open: tuple[Executive, Executive]
    building: Few  # the price of using an advanced building

    @property
    def spaces(self) -> tuple[Executive, ...]:
        return *self.covered, *self.open


class LabSpace(Data, frozen=True):
    height: Annotated[int, Meta(ge=0, le=4)]
    bonus: Effects = ()
    marked: bool = False


class Column(Data, frozen=True):
    points: Points
    spaces: Annotated[tuple[LabSpace, ...], Meta(min_length=1, max_length=3)]
    price: Price = ()

    def space(self, height: int) -> LabSpace | None:
        return next((space for space in self.spaces if space.height == height), None)


class Blueprint(Data, frozen=True):
    name: Name
    level: Literal[1, 3]
    kind: Kind
    does: Effects


class Scientist(Data, frozen=True):
    name: Name
    price: Price
    works_in: Kind
    scores: Kind


class Contract(Data, frozen=True):
    points: Points
    penalty: Points
    needs: Need | None = None
    goods: Annotated[tuple[Item, ...], Meta(max_length=5)] = ()

    def __post_init__(self) -> None:
        if bool(self.needs) == bool(self.goods):
            raise ValueError("a contract has either `needs` or `goods`")

    @property
    def kind(self) -> ContractKind:
        return "delivery" if self.goods else "complex"


class Mission(Data, frozen=True):
    deck: Literal["short", "long"]
    target: Annotated[int, Meta(ge=1, le=20)]
    crystals: Few


class Goal(Data, frozen=True):
    needs: Annotated[tuple[Need, ...], Meta(min_length=1, max_length=2)]
    gives: Effects


class Scoring(Data, frozen=True):
    cubes: Annotated[tuple[Points, ...], Meta(min_length=6, max_length=6)]
    colonists: Annotated[tuple[Points, ...], Meta(min_length=13, max_length=13)]
    ship: Points
    level_1: Points
    level_3: Points
    scientist: Points
    second_building: Points


class SoloCard(Data, frozen=True):
    mission: Literal["a", "b", "c"]
    number: Literal[1, 2, 3]
    stays: bool = False


class Level(Data, frozen=True):
    name: Name
    needs: Annotated[tuple[Need, ...], Meta(min_length=1, max_length=11)]


class Solo(Data, frozen=True):
    spaces: Annotated[tuple[Annotated[int, Meta(ge=1, le=8)], ...], Meta(max_length=8)]
    deck: Annotated[tuple[SoloCard, ...], Meta(min_length=1, max_length=24)]
    levels: dict[Literal["1", "2", "3", "4"], Level]

    def __post_init__(self) -> None:
        if any(len(set(self.spaces) & set(spaces)) < 2 for spaces in terms.SPACES.values()):
            raise ValueError("`spaces` must have two on each side, or he could find none free")


class Content(Data, frozen=True):
    round_limit: Annotated[int, Meta(ge=2, le=200)]
    ship_price: Price
    contract_price: Price
    grid: Annotated[tuple[Price, ...], Meta(min_length=8, max_length=8)]
    spaces: Annotated[tuple[Effects, ...], Meta(min_length=8, max_length=8)]
    extras: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=4)]
    research: Effects
    any_goal: Effects
    map: Map
    stacks: Stacks
    actions: dict[ActionId, Action]
    depot: Depot
    lab: Annotated[tuple[Column, ...], Meta(min_length=terms.TOP_TECH, max_length=terms.TOP_TECH)]
    rewards: dict[RewardId, Points]
    blueprints: dict[BlueprintId, Blueprint]
    scientists: dict[ScientistId, Scientist]
    contracts: dict[ContractId, Contract]
    missions: dict[MissionId, Mission]
    goals: dict[GoalId, Goal]
    discoveries: dict[DiscoveryId, Effects]
    scoring: Scoring
    solo: Solo
    revision: Literal[1, 2] = 1  # of the rules; matches that were stored without it keep the first

    def __post_init__(self) -> None:
        if fault := next(self._faults(), None):
            raise ValueError(fault)

    @property
    def is_revised(self) -> bool:
        return self.revision > 1

    @property
    def board(self) -> Board:
        return board_for(self.map)

    def tile(self, tile: Tile) -> tuple[Effect, ...]:
        return self.discoveries.get(tile, self.research)  # type: ignore[arg-type]

    def level(self, number: str) -> Level:
        return next(level for key, level in self.solo.levels.items() if key == number)

    def blueprint_points(self, card: BlueprintId) -> int:
        return self.scoring.level_1 if self.blueprints[card].level == 1 else self.scoring.level_3

    def _faults(self) -> Iterator[str]:
        tables: dict[str, tuple[Mapping[Any, Any], Sequence[str]]] = {
            "actions": (self.actions, (*terms.ACTIONS["orbit"], *terms.ACTIONS["colony"])),
            "rewards": (self.rewards, terms.REWARDS),
            "blueprints": (self.blueprints, terms.BLUEPRINTS),
            "scientists": (self.scientists, terms.SCIENTISTS),
            "contracts": (self.contracts, terms.CONTRACTS),
            "missions": (self.missions, terms.MISSIONS),
            "goals": (self.goals, terms.GOALS),
            "discoveries": (self.discoveries, terms.DISCOVERIES),
            "solo.levels": (self.solo.levels, "1234"),
        }
        for name, (table, keys) in tables.items():
            yield from (f"`{name}.{key}` is missing" for key in keys if key not in table)
        if sum(card.level == 1 for card in self.blueprints.values()) != len(terms.BLUEPRINTS) // 2:
            yield "half of the `blueprints` must be of level 1"
        if any(sum(one.deck == deck for one in self.missions.values()) < 2 for deck in ("short", "long")):
            yield "`missions` must have two short ones and two long ones"
        if any(len({space.height for space in one.spaces}) < len(one.spaces) for one in self.lab):
            yield "two spaces of a column of the `lab` have the same height"
        for number, (before, column) in enumerate(pairwise(self.lab), 2):
            if not any(
                abs(one.height - other.height) == 1 for one in before.spaces for other in column.spaces
            ):
                yield f"column {number} of the `lab` cannot be reached: a tile moves up or down by one `height`"
        needs = [one.needs for one in self.contracts.values() if one.needs]
        if any(need.count in ("lead", "contracts") for need in needs):
            yield "a contract cannot need the lead or other contracts, which depend on it"
        for name, (lists, barred) in self._effects().items():
            for effect in (effect for effects in lists for effect in effects):
                if effect.do in terms.CHORES or effect.do in barred:
                    yield f"{effect.do!r} cannot be an effect in `{name}`"
                if effect.do == "move" and effect.bots is None and effect.rover is None:
                    yield f"in `{name}`, 'move' needs `bots` or `rover`"

    def _effects(self) -> dict[str, tuple[Sequence[Sequence[Effect]], Sequence[str]]]:
        """By table, with the verbs that would there set each other off without end."""
        return {
            "spaces": (self.spaces, ("travel", "land")),
            "research": ([self.research], ("move", "radar")),
            "discoveries": (list(self.discoveries.values()), ("move", "radar")),
            "extras": ([self.extras], ()),
            "any_goal": ([self.any_goal], ()),
            "actions": ([one.does for one in self.actions.values()], ()),
            "depot": ([one.does for one in self.depot.spaces], ()),
            "lab": ([space.bonus for one in self.lab for space in one.spaces], ()),
            "blueprints": ([one.does for one in self.blueprints.values()], ()),
            "goals": ([one.gives for one in self.goals.values()], ()),
        }
