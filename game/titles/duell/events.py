"""What can happen in Duell der Mächte."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.core.steps import Event, SeatIndex
from game.titles.duell.content import Card
from game.titles.duell.state import Stake


class Laid(Event, frozen=True):
    """A bid, face down."""

    seat: SeatIndex
    card: Stake


class Shown(Event, frozen=True):
    reveals: ClassVar[bool] = True

    bids: Annotated[tuple[Stake | None, ...], Meta(max_length=4)]  # by seat


class Won(Event, frozen=True):
    seat: SeatIndex
    card: Card
    by_symbols: bool = False


class Cleared(Event, frozen=True):
    """These seats' bids leave the table: each is either spent, or taken back."""

    spent: Annotated[tuple[SeatIndex, ...], Meta(max_length=4)] = ()
    returned: Annotated[tuple[SeatIndex, ...], Meta(max_length=4)] = ()


class TurnedUp(Event, frozen=True):
    reveals: ClassVar[bool] = True

    card: Card
    droid: SeatIndex | None = None  # whose, unless it is the card to bid for


class Given(Event, frozen=True):
    seat: SeatIndex
    card: Card


class Unclaimed(Event, frozen=True):
    """Nobody bid a rebel."""

    card: Card
    is_discarded: bool


AnyEvent = Laid | Shown | Won | Cleared | TurnedUp | Given | Unclaimed
