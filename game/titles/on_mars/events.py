"""What happens in On Mars. Apart from the queue and the turn's bookkeeping, a state changes only through these."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.steps import Event
from game.titles.on_mars.ledger import Entry
from game.titles.on_mars.moves import DepotSpace, Payment
from game.titles.on_mars.questions import Reply
from game.titles.on_mars.state import Berth, Display, Ending, Height, Level, Round, Ship, Tally, TechLevel
from game.titles.on_mars.terms import (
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
    ScientistId,
    Seat,
    Side,
    SoloCard,
    Station,
    Tech,
    Tile,
)

Path = Annotated[tuple[Hex, ...], Meta(min_length=2, max_length=40)]

# Why Lacerda does what he does.
# fmt: off
Reason = Literal[
    "no-crystals", "no-blueprints", "no-markers", "no-techs", "lab-full", "lab-stuck", "no-site", "no-upgrade",
    "hire-taken", "no-offer", "colonist-bonus", "bot-bonus", "favoured-blueprint", "leftmost-blueprint",
    "cheapest-tech", "highest-tech", "lowest-tech", "free-tech", "most-plentiful", "pointer", "needed", "named",
    "favoured-upgrade", "any-upgrade", "best-scientist", "best-contract", "last-offer", "recall", "crystal",
    "nearest-tile", "towards-tile", "no-tile", "rides", "stays", "lays", "grows", "second-pass",
    "declines-blueprint", "impossible",
]
# What a tie was between. "table" is one that the player saw, beside the real box.
Tied = Literal["site", "blueprint", "building", "scientist", "contract", "tile", "stop", "place", "lab", "table"]
# fmt: on


class Acted(Event, frozen=True):
    seat: Seat
    action: ActionId


class Executed(Event, frozen=True):
    seat: Seat
    space: DepotSpace


class Used(Event, frozen=True):
    seat: Seat
    card: BlueprintId
    scientist: ScientistId | None = None  # who moves there for it


class Gained(Event, frozen=True):
    """Crystals go below the depot."""

    seat: Seat
    item: Item
    count: Count
    at: Hex | None = None  # where it came from, if from the map


class Wasted(Event, frozen=True):
    seat: Seat
    item: Item
    count: Count


class Fetched(Event, frozen=True):
    """It left the warehouse."""

    seat: Seat
    item: Item


class Paid(Event, frozen=True):
    seat: Seat
    tokens: Payment


class Banked(Event, frozen=True):
    """The waiting crystals are gone, and so many of them into the depot."""

    seat: Seat
    count: Count


class Scored(Event, frozen=True):
    seat: Seat
    points: Annotated[int, Meta(ge=0, le=999)]
    why: Literal["second-building", "reward", "progress", "card"]


class Staffed(Event, frozen=True):
    seat: Seat
    source: Station
    target: Station
    count: Count = 1


class Obtained(Event, frozen=True):
    seat: Seat
    card: BlueprintId


class Researched(Event, frozen=True):
    """A tile came into the lab, or moved on in it."""

    seat: Seat
    tech: Tech
    level: TechLevel
    height: Height


class Borrowed(Event, frozen=True):
    seat: Seat
    tech: Tech


class Built(Event, frozen=True):
    seat: Seat
    kind: Kind
    at: Hex
    size: Count  # of its group


class Strewn(Event, frozen=True):
    at: Hex
    hexes: Annotated[tuple[Hex, ...], Meta(max_length=6)]


class Cleared(Event, frozen=True):
    """The tile or crystal on this hex was lost."""

    at: Hex


class Upgraded(Event, frozen=True):
    seat: Seat
    card: BlueprintId
    at: Hex


class Signed(Event, frozen=True):
    seat: Seat
    offer: OfferId


class Offered(Event, frozen=True):
    contract: ContractId


class OfferedByLot(Offered, frozen=True):
    reveals: ClassVar[bool] = True


class Welcomed(Event, frozen=True):
    seat: Seat
    ship: Ship


class Assembled(Event, frozen=True):
    """A new bot. Lacerda's has no hex."""

    seat: Seat
    at: Hex | None = None


class Moved(Event, frozen=True):
    seat: Seat
    piece: Literal["bot", "rover"]
    path: Path


class Gathered(Event, frozen=True):
    """A crystal left the map."""

    at: Hex


class Collected(Event, frozen=True):
    seat: Seat
    tile: Tile
    at: Hex


class Laid(Event, frozen=True):
    """An open discovery tile went onto the map, or with no hex onto the radar."""

    seat: Seat
    tile: DiscoveryId
    at: Hex | None = None


class Explored(Event, frozen=True):
    reveals: ClassVar[bool] = True
    tile: DiscoveryId


class Delivered(Event, frozen=True):
    seat: Seat
    contract: ContractId
    item: Item
    source: Literal["stock", "waiting", "gain"]


class Completed(Event, frozen=True):
    seat: Seat
    contract: ContractId


class Claimed(Event, frozen=True):
    seat: Seat
    goal: GoalId


class Discarded(Event, frozen=True):
    seat: Seat
    goal: GoalId


class Counted(Event, frozen=True):
    seat: Seat
    mission: MissionId


class LevelledUp(Event, frozen=True):
    """The warehouse is full again."""

    level: Level


class Dealt(Event, frozen=True):
    reveals: ClassVar[bool] = True
    display: Display


class Shuttled(Event, frozen=True):
    side: Side
    berth: Berth
    has_flown: bool = False


class Launched(Event, frozen=True):
    """A ship from the hangar was spent on a trip."""

    seat: Seat


class Arrived(Event, frozen=True):
    seat: Seat
    space: Annotated[int, Meta(ge=1, le=8)]


class ArrivedByLot(Arrived, frozen=True):
    reveals: ClassVar[bool] = True


class RoundBegan(Event, frozen=True):
    round: Round


class EndCalled(Event, frozen=True):
    last_round: Round


class Ended(Event, frozen=True):
    ending: Ending


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    card: SoloCard


class Reshuffled(Event, frozen=True):
    cards: Annotated[int, Meta(ge=1, le=24)]


class TieBroken(Event, frozen=True):
    """With no cards, there were too many options for them, and the lot decided."""

    reveals: ClassVar[bool] = True
    options: Annotated[int, Meta(ge=2, le=200)]
    cards: Annotated[tuple[SoloCard, ...], Meta(max_length=24)] = ()
    about: Tied | None = None
    number: Annotated[int, Meta(ge=0, le=200)] = 0  # of the option that won, from 1


class Pointed(Event, frozen=True):
    kind: Kind


class Said(Event, frozen=True):
    reason: Reason
    kind: Kind | None = None


# The companion's own (OM-23). It knows no hexes.


class Erected(Event, frozen=True):
    seat: Seat
    kind: Kind
    size: Count


class Improved(Event, frozen=True):
    seat: Seat
    card: BlueprintId


class Found(Event, frozen=True):
    seat: Seat
    tile: Tile


class MayBorrow(Event, frozen=True):
    """He uses the player's tile of this tech, if there is one."""

    seat: Seat
    tech: Tech


class Refilled(Event, frozen=True):
    """The top card of the shuffled contracts fills the gap."""

    seat: Seat


class Corrected(Event, frozen=True):
    entry: Entry
    value: Reply


class Tallied(Event, frozen=True):
    tally: Tally


# fmt: off
AnyEvent = (
    Acted | Executed | Used | Gained | Wasted | Fetched | Paid | Banked | Scored | Staffed | Obtained | Researched
    | Borrowed | Built | Strewn | Cleared | Upgraded | Signed | Offered | Welcomed | Assembled | Moved | Gathered
    | Collected | Laid | Explored | Delivered | Completed | Claimed | Discarded | Counted | LevelledUp | Dealt
    | Shuttled | Launched | Arrived | RoundBegan | EndCalled | Ended | Drew | Reshuffled | TieBroken | Pointed | Said
    | OfferedByLot | ArrivedByLot | Erected | Improved | Found | MayBorrow | Refilled | Corrected | Tallied
)
# fmt: on
