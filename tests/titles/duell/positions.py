"""Small positions for Duell der Mächte."""

from random import Random

from msgspec.structs import replace

from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.duell.state import Player, State
from tests.matches import Position, setup_for

DUELL = TITLES["duell"]


class Table(Position):
    """`cards` are the open card and then the top of the deck. Each seat has the row of symbols of its own number."""

    def __init__(self, *cards, seats=2, last=False, round=1, kinds=None, house="on", **players):
        """A keyword such as `rebels` gives that field for each seat. With `last`, the deck holds nothing else."""
        setup = setup_for(DUELL, kinds or ("human",) * seats, house=house)
        seated = [Player(seat, **{key: row[seat] for key, row in players.items()}) for seat in range(seats)]
        rest = setup.content.deck()
        for card in (*cards, *(card for player in seated for card in player.won)):
            rest.remove(card)
        super().__init__(
            DUELL,
            setup,
            State(
                tuple(seated),
                (*rest * (not last), *cards[:0:-1]),
                cards[0],
                round,
                keeps_droid=DUELL.rules(setup).start(Random(0)).keeps_droid,
            ),
        )

    def bid(self, *stakes):
        return self.play(*map(Bid, stakes))

    def of(self, field):
        return [getattr(player, field) for player in self.state.players]


def with_other_secrets(state, seat, chance):
    """The same position but for the deck's order, and the bids that this seat has not been shown."""
    players = tuple(
        replace(
            player,
            bid=chance.choice([stake for stake in player.rebels if stake != player.bid] or [player.bid]),
        )
        if other != seat and player.bid is not None and not state.droids
        else player
        for other, player in enumerate(state.players)
    )
    return replace(state, players=players, deck=tuple(chance.sample(state.deck, len(state.deck))))
