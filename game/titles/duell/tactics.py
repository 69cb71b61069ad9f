"""Duell der Mächte for the puzzle solver. The rivals answer a bid as if they saw it, and any card may come."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message
from game.titles.duell.content import Card, Content, is_vader
from game.titles.duell.measures import VILLAINS
from game.titles.duell.rules import Game, stakes_of, unseen_cards
from game.titles.duell.state import FACE_DOWN, State

NO_CHANCE = Random(0)  # all of it is in the deck
NO_PHYSICS = Simulated(NO_CHANCE, tracks=False)


class BiddingTactics:
    reach = 25_000

    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._rules = Game(setup)
        self._only_counts = setup.scenario is not None and setup.scenario.measure == VILLAINS

    def moves(self, state: State) -> Iterable[Move]:
        return reversed(self._rules.moves(state))

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        """A move turns up one card at most."""
        is_waiting = sum(state.players[seat].bid is None for seat in state.bidders) > 1
        if not state.deck or (is_waiting and not state.droids):
            yield self._after(state, move)
            return
        for card in {self._kind(card): card for card in unseen_cards(self._content, state)}.values():
            after = self._after(_with_top_card(state, card), move)
            if len(after.deck) == len(state.deck):
                yield replace(after, deck=state.deck)
                return
            yield after

    def key(self, state: State) -> Hashable:
        players = [
            (one.rebels, one.has_droid, one.bid, *sorted(map(self._kind, one.won))) for one in state.players
        ]
        lying = map(self._kind, (state.open, state.found))
        return *players, *lying, state.droids, state.round, state.ending

    def suspects(self, observation: State) -> Iterator[State]:
        """With each of the bids that may lie face down."""
        choices = (
            [replace(player, bid=bid) for bid in stakes_of(observation, seat)]
            if player.bid == FACE_DOWN
            else [player]
            for seat, player in enumerate(observation.players)
        )
        return (replace(observation, players=players) for players in product(*choices))

    def advice(self, state: State, move: Move) -> Message | None:
        return None

    def _kind(self, card: Card | None) -> str:
        """Where the goal counts cards, one villain is as good as another."""
        if card is not None and self._only_counts:
            return "vader" if is_vader(card) else "villain"
        return str(card)

    def _after(self, state: State, move: Move) -> State:
        return self._rules.apply(state, move, NO_CHANCE, NO_PHYSICS)[0]


def _with_top_card(state: State, card: Card) -> State:
    return replace(state, deck=(*state.deck[:-1], card))
