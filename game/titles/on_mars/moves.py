"""The decisions of On Mars. `pay` is exactly what is handed over, and `borrow` draws on the opponent's tech."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.core.steps import Move
from game.titles.on_mars.ledger import Entry
from game.titles.on_mars.questions import Reply
from game.titles.on_mars.state import Height, Ship
from game.titles.on_mars.terms import (
    ActionId,
    BlueprintId,
    ContractId,
    DiscoveryId,
    GoalId,
    Hex,
    Item,
    Kind,
    MissionId,
    OfferId,
    Resource,
    Side,
    Station,
    Tech,
    Token,
)

MOST_TIED = 12

Payment = Annotated[tuple[Token, ...], Meta(max_length=16)]
DepotSpace = Annotated[int, Meta(ge=0, le=6)]


class Act(Move, frozen=True):
    action: ActionId
    pay: Payment = ()


class Execute(Move, frozen=True):
    space: DepotSpace


class Use(Move, frozen=True):
    """The action of an advanced building, as the turn's executive action."""

    card: BlueprintId


class Done(Move, frozen=True):
    """Declines the rest of an effect, stays behind when the shuttle leaves, or ends the turn."""


class Take(Move, frozen=True):
    item: Item


class Give(Move, frozen=True):
    item: Resource


class Recall(Move, frozen=True):
    station: Station


class RecallSide(Move, frozen=True):
    side: Side


class Obtain(Move, frozen=True):
    card: BlueprintId


class Learn(Move, frozen=True):
    tech: Tech
    height: Height
    pay: Payment = ()


class Develop(Move, frozen=True):
    tech: Tech
    height: Height
    pay: Payment = ()


class Build(Move, frozen=True):
    kind: Kind
    at: Hex
    pay: Payment = ()
    borrow: bool = False


class Upgrade(Move, frozen=True):
    card: BlueprintId
    at: Hex
    borrow: bool = False


class Hire(Move, frozen=True):
    offer: OfferId
    pay: Payment = ()


class Refill(Move, frozen=True):
    contract: ContractId


class Welcome(Move, frozen=True):
    ship: Ship
    with_bot: bool = False
    pay: Payment = ()
    borrow: bool = False


class Walk(Move, frozen=True):
    start: Hex
    at: Hex


class Drive(Move, frozen=True):
    at: Hex
    borrow: bool = False


class Collect(Move, frozen=True):
    """Takes the tile under the rover, which ends all movement."""


class Settle(Move, frozen=True):
    """Where a new bot goes, or a piece that has to make way."""

    at: Hex


class Lay(Move, frozen=True):
    tile: DiscoveryId
    at: Hex


class Scan(Move, frozen=True):
    tile: DiscoveryId


class Ride(Move, frozen=True):
    """To the other side: on the shuttle if it has just left, otherwise on a ship."""


class Stand(Move, frozen=True):
    space: Annotated[int, Meta(ge=1, le=8)]


class Dock(Move, frozen=True):
    """Where the shuttle begins."""

    side: Side


class Extra(Move, frozen=True):
    index: Annotated[int, Meta(ge=0, le=3)]


class Deliver(Move, frozen=True):
    contract: ContractId
    item: Item


class Assign(Move, frozen=True):
    """Which contract gets an item that has no room. With none, it is lost."""

    contract: ContractId | None = None


class Declare(Move, frozen=True):
    contract: ContractId


class Claim(Move, frozen=True):
    goal: GoalId
    its_own: bool = False  # the card's own reward, in place of the one that every goal offers


class Discard(Move, frozen=True):
    goal: GoalId


class Automate(Move, frozen=True):
    """Lacerda does what his rules say."""


# The companion's own (OM-23). There, `Automate` is his turn, `Ride` the shuttle's flight and `Done` the game's end.


class Answer(Move, frozen=True):
    is_free: ClassVar[bool] = True
    reply: Reply


class Rise(Move, frozen=True):
    """The colony level has risen."""


class Contribute(Move, frozen=True):
    """The player did what a mission counts."""

    mission: MissionId


class Borrow(Move, frozen=True):
    """The player used his tech."""

    tech: Tech


class BreakTie(Move, frozen=True):
    options: Annotated[int, Meta(ge=2, le=MOST_TIED)]


class Correct(Move, frozen=True):
    is_free: ClassVar[bool] = True
    entry: Entry
    value: Reply


Aside = Deliver | Declare | Claim | Discard  # what a seat may do besides the decision that it faces

# fmt: off
AnyMove = (
    Act | Execute | Use | Done | Take | Give | Recall | RecallSide | Obtain | Learn | Develop | Build | Upgrade
    | Hire | Refill | Welcome | Walk | Drive | Settle | Lay | Scan | Ride | Stand | Dock | Extra
    | Deliver | Declare | Claim | Discard | Automate | Collect | Assign
    | Answer | Rise | Contribute | Borrow | BreakTie | Correct
)
# fmt: on
