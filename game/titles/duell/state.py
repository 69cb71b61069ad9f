"""A position in Duell der Mächte, and what it scores."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.core.steps import Data, SeatIndex
from game.core.tuples import put
from game.titles.duell.content import VALUES, VILLAINS, Card, Content, Loss, VillainId

DROID = 0  # as a bid
FACE_DOWN = -1  # a bid that this seat may not know

Rebel = Annotated[int, Meta(ge=1, le=8)]
Stake = Annotated[int, Meta(ge=FACE_DOWN, le=8)]
Ending = Literal["rebels-spent", "deck-empty"]


class Player(Data, frozen=True):
    """All but the bid is public (DM-11). A card that is bid counts as held until it is lost."""

    symbols: Annotated[int, Meta(ge=0, le=3)]  # its row of the content's table
    rebels: Annotated[tuple[Rebel, ...], Meta(max_length=8)] = tuple(VALUES)
    has_droid: bool = True
    won: Annotated[tuple[Card, ...], Meta(max_length=36)] = ()
    bid: Stake | None = None


class State(Data, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=4)]
    deck: Annotated[tuple[Literal[VillainId, "hidden"] | Loss, ...], Meta(max_length=36)]  # the top is last
    open: Card | None  # what is bid for
    round: Annotated[int, Meta(ge=1, le=100)] = 1
    droids: Annotated[tuple[SeatIndex, ...], Meta(max_length=4)] = ()  # the seats whose droid has yet to act
    found: Card | None = None  # what the first of them has turned up
    discarded: Card | None = None
    ending: Ending | None = None
    keeps_droid: bool = False  # even as the last bidder (DM-9)

    @property
    def bidders(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.rebels]  # DM-9

    @property
    def to_move(self) -> int | None:
        if self.ending:
            return None
        waiting = self.droids or [seat for seat in self.bidders if self.players[seat].bid is None]
        return waiting[0] if waiting else None


def later_bids(state: State) -> list[State]:
    """Bids are due from all at once (DM-4). Each is asked for as if those before it lay face down already."""
    states = []
    while not state.droids and (seat := state.to_move) is not None:
        state = replace(state, players=put(state.players, seat, replace(state.players[seat], bid=FACE_DOWN)))
        if state.to_move is not None:
            states.append(state)
    return states


class Score(NamedTuple):
    """DM-10."""

    villains: int
    sets: int
    vaders: int  # at most 0

    @classmethod
    def of(cls, content: Content, won: tuple[Card, ...]) -> "Score":
        values = [content.value(card) for card in won]
        sets = sum(content.bonus(won.count(villain)) for villain in VILLAINS)
        return cls(
            sum(value for value in values if value > 0), sets, sum(value for value in values if value < 0)
        )


def worth_to(content: Content, player: Player, card: Card) -> int:
    """What the card would add to a score."""
    return sum(Score.of(content, (*player.won, card))) - sum(Score.of(content, player.won))


def symbols_on(content: Content, player: Player, rebel: int) -> int:
    return content.symbols[player.symbols][rebel - 1]
