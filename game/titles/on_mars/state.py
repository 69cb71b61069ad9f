"""A position of On Mars. Stacks that lie face down have no order: each draw is made by lot when it is due."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.steps import Data
from game.titles.on_mars.content import Effect
from game.titles.on_mars.questions import Answered, Number, Question
from game.titles.on_mars.terms import (
    DEPOT,
    ITEMS,
    KINDS,
    SHIPS,
    ActionId,
    BlueprintId,
    ContractId,
    Count,
    DiscoveryId,
    GoalId,
    Hex,
    Item,
    Kind,
    MissionId,
    OfferId,
    RewardId,
    ScientistId,
    Seat,
    Side,
    SoloCard,
    Tech,
    Tile,
)

Ending = Literal["missions", "round-limit"]
Six = tuple[Count, Count, Count, Count, Count, Count]
Space = Annotated[int, Meta(ge=0, le=8)]  # of the turn order; 0 before one is chosen
Ship = Annotated[int, Meta(ge=0, lt=SHIPS)]  # by the space of the depot that it covers
TechLevel = Annotated[int, Meta(ge=1, le=6)]
Height = Annotated[int, Meta(ge=0, le=4)]
Level = Annotated[int, Meta(ge=1, le=5)]
Round = Annotated[int, Meta(ge=0, le=201)]
Berth = Annotated[int, Meta(ge=0, le=3)]  # the shuttle's space; 0 once it has left the game
Display = Annotated[
    tuple[BlueprintId | None, ...], Meta(min_length=6, max_length=12)
]  # two rows, the upper first
Stack = Annotated[tuple[bool, ...], Meta(max_length=12)]  # whether each tile has arrows, the top one first

MOST_ANSWERS = 60
SLOT = {item: index for index, item in enumerate(ITEMS)}


class Building(Data, frozen=True, cache_hash=True):
    at: Hex
    kind: Kind
    owner: Seat | None = None  # only shelters have one
    miner: Seat | None = None
    advanced: Seat | None = None  # whose marker is on it
    card: BlueprintId | None = None


class Lying(Data, frozen=True):
    at: Hex
    tile: Tile


class LabTile(Data, frozen=True):
    tech: Tech
    level: TechLevel
    height: Height


class Hired(Data, frozen=True):
    scientist: ScientistId
    post: BlueprintId | None = None


class Deal(Data, frozen=True):
    contract: ContractId
    delivered: Annotated[tuple[Item, ...], Meta(max_length=5)] = ()
    is_done: bool = False


class Player(Data, frozen=True):
    is_automa: bool = False
    space: Space = 0
    points: Annotated[int, Meta(ge=0, le=9999)] = 0
    stock: Six = (0, 0, 0, 0, 0, 0)  # in the order of ITEMS; the crystals are those in the depot
    waiting: Count = 0  # crystals below the depot
    quarters: Annotated[int, Meta(ge=0, le=12)] = 0
    working: Annotated[int, Meta(ge=0, le=12)] = 0
    workers: Annotated[tuple[ActionId, ...], Meta(max_length=30)] = ()
    docked: tuple[Ship, ...] = tuple(range(SHIPS))
    hangar: Annotated[int, Meta(ge=0, le=SHIPS)] = 0
    shelters: Annotated[int, Meta(ge=1, le=5)] = 1
    bots: Annotated[tuple[Hex, ...], Meta(max_length=4)] = ()
    idle_bots: Annotated[int, Meta(ge=0, le=3)] = 0  # Lacerda's, on his own board
    rover: Hex | None = None  # None until it leaves the start mine
    lab: Annotated[tuple[LabTile, ...], Meta(max_length=9)] = ()
    plans: tuple[BlueprintId, ...] = ()  # not built yet
    built: tuple[BlueprintId, ...] = ()
    scientists: Annotated[tuple[Hired, ...], Meta(max_length=6)] = ()
    deals: Annotated[tuple[Deal, ...], Meta(max_length=12)] = ()
    goals: Annotated[tuple[GoalId | Literal["hidden"], ...], Meta(max_length=3)] = ()
    discarded: Annotated[tuple[GoalId, ...], Meta(max_length=3)] = ()
    achieved: GoalId | None = None
    found: Annotated[tuple[Tile, ...], Meta(max_length=23)] = ()
    enlarged: Six = (0, 0, 0, 0, 0, 0)  # the largest group of each kind that this player built onto

    @property
    def side(self) -> Side:
        return "colony" if self.space > 4 else "orbit"

    @property
    def storage(self) -> int:
        return self.shelters + 1

    @property
    def depot(self) -> int:
        return DEPOT - len(self.docked)

    @property
    def beds(self) -> int:
        return 2 + 2 * self.shelters

    @property
    def cubes(self) -> tuple[Kind, ...]:
        return tuple(kind for kind, size in zip(KINDS[:-1], self.enlarged, strict=False) if size > 1)

    def has(self, item: Item) -> int:
        return self.stock[SLOT[item]]

    def level(self, tech: Tech) -> int:
        for tile in self.lab:
            if tile.tech == tech:
                return tile.level
        return 0


class Task(Data, frozen=True):
    """An effect that is still to be resolved."""

    seat: Seat
    effect: Effect
    must: bool = False  # it cannot be declined before its first use
    used: Count = 0
    boosts: Count = 0  # colonists spent on it
    level: Annotated[int, Meta(ge=0, le=6)] = 0  # of the opponent's tech, once that is drawn on
    driven: Count = 0  # steps of the rover that no crystal paid for
    has_collected: bool = False  # a bot has taken its one tile
    at: Hex | None = None

    @property
    def do(self) -> str:
        return self.effect.do


class Loan(Data, frozen=True):
    owner: Seat
    tech: Tech


class Turn(Data, frozen=True):
    seat: Seat = 0
    is_open: bool = False  # it is a turn of the colonization phase, and has not been ended
    has_acted: bool = False
    has_executed: bool = False
    fresh: Count = 0  # colonists that came in this turn, and cannot boost its actions
    credit: Annotated[int, Meta(ge=0, le=3)] = 0  # from private goals that were thrown away
    loans: Annotated[tuple[Loan, ...], Meta(max_length=40)] = ()
    # In the companion: what it wants to know, and what it was told about the task in hand.
    question: Question | None = None
    answers: Annotated[tuple[Answered, ...], Meta(max_length=MOST_ANSWERS)] = ()


class Shuttle(Data, frozen=True):
    side: Side = "orbit"
    berth: Berth = 1
    has_flown: bool = False  # in this shuttle phase


class Track(Data, frozen=True):
    mission: MissionId
    left: Count


class Automa(Data, frozen=True):
    deck: Annotated[tuple[SoloCard, ...], Meta(max_length=24)]
    card: SoloCard | None = None
    is_second_pass: bool = False
    pointer: Kind = "mine"
    # The house rules for him (OM-21).
    keeps_crystals: bool = True
    takes_royalties: bool = True
    counts_own_beds: bool = True


class Tally(Data, frozen=True):
    """What the player counted on the real table at the end."""

    score: tuple[Number, Number, Number, Number, Number, Number, Number, Number]  # in the order of its parts
    advanced: Six  # their advanced buildings by kind, as far as Lacerda's scientists score them
    met: Annotated[tuple[bool, ...], Meta(max_length=11)]  # for each goal of the level


class State(Data, frozen=True):
    players: tuple[Player, Player]
    buildings: Annotated[tuple[Building, ...], Meta(max_length=80)]
    tiles: Annotated[tuple[Lying, ...], Meta(max_length=27)]
    stacks: tuple[Stack, Stack, Stack, Stack, Stack]
    warehouse: Six
    grid: Annotated[tuple[Tech | None, ...], Meta(min_length=8, max_length=8)]
    display: Display
    undealt: tuple[BlueprintId, ...]
    offers: Annotated[tuple[OfferId | None, ...], Meta(min_length=6, max_length=6)]
    contracts: Annotated[tuple[ContractId, ...], Meta(max_length=12)]
    exploration: tuple[DiscoveryId | None, DiscoveryId | None]
    unexplored: tuple[DiscoveryId, ...]
    missions: tuple[Track, Track, Track]
    rewards: tuple[RewardId, RewardId, RewardId, RewardId]
    queue: Annotated[tuple[Task, ...], Meta(max_length=80)]
    # No defaults here: a struct is left out of a file only if it is the default itself, and not a copy of it.
    turn: Turn
    shuttle: Shuttle
    crystals: Annotated[tuple[Hex, ...], Meta(max_length=200)] = ()
    radar: DiscoveryId | None = None
    automa: Automa | None = None
    level: Level = 1
    round: Round = 0
    last_round: Round | None = None
    ending: Ending | None = None
    is_companion: bool = False  # the map, the displays and the player's board are on a real table (OM-23)
    tally: Tally | None = None

    @property
    def to_move(self) -> int | None:
        if not self.queue:
            return None
        return self.solo_seat if self.is_companion else self.queue[0].seat

    @property
    def solo_seat(self) -> int:
        """The one that plays against Lacerda, if he does play."""
        return int(self.players[0].is_automa)

    @property
    def missions_remaining(self) -> int:
        """OM-19."""
        return max(0, 3 - sum(track.left == 0 for track in self.missions) - max(0, self.level - 2))

    def count(self, kind: Kind) -> int:
        return sum(building.kind == kind for building in self.buildings)
