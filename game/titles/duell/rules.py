"""The Rules of Duell der Mächte. Their ids are on its page in the manual."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.core.draft import Draft
from game.core.outcomes import Physics
from game.core.steps import MOST_SEATS, Event, Move, Result, ScorePart
from game.core.title import Setup
from game.core.words import Message
from game.titles.duell import events as ev
from game.titles.duell.content import Card, Content, is_vader
from game.titles.duell.enact import enact
from game.titles.duell.model import cards_shown
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID, FACE_DOWN, Player, Score, State, symbols_on


def stakes_of(state: State, seat: int) -> list[int]:
    """What a seat may bid (DM-9)."""
    player = state.players[seat]
    may_send_droid = player.has_droid and (state.keeps_droid or len(state.bidders) > 1)
    return [DROID, *player.rebels] if may_send_droid else list(player.rebels)


def unseen_cards(content: Content, state: State) -> list[Card]:
    return list((Counter(content.deck()) - Counter(cards_shown(state))).elements())


def costs_the_droid(card: Card, *, is_kept: bool) -> bool:
    """DM-7: doing oneself a favour does."""
    return is_kept != is_vader(card)


class Round(Draft[State]):
    def __init__(self, content: Content, state: State) -> None:
        super().__init__(state, enact)
        self._content = content

    def bid(self, seat: int, card: int) -> None:
        self.tell(ev.Laid(seat, card))
        if self.state.to_move is None:  # DM-4
            self.tell(ev.Shown(tuple(player.bid for player in self.state.players)))
            self._settle_trick()
            self._go_on()

    def give(self, seat: int, to: int) -> None:
        if (card := self.state.found) is not None:
            self.tell(ev.Given(to, card))
            is_spent = costs_the_droid(card, is_kept=to == seat)
            self.tell(ev.Cleared(spent=(seat,)) if is_spent else ev.Cleared(returned=(seat,)))
            self._go_on()

    def _settle_trick(self) -> None:
        state = self.state
        card = state.open
        seats = len(state.players)
        bids = {seat: player.bid for seat, player in enumerate(state.players) if player.bid}
        if card is not None and bids:
            winner = max(
                bids,
                key=lambda seat: (bids[seat], symbols_on(self._content, state.players[seat], bids[seat])),
            )
            self.tell(ev.Won(winner, card, by_symbols=list(bids.values()).count(bids[winner]) > 1))  # DM-5
            losers = tuple(seat for seat in bids if seat != winner)
            if is_vader(card):  # DM-6
                self.tell(ev.Cleared(spent=losers, returned=(winner,)))
            else:
                self.tell(ev.Cleared(spent=(winner,), returned=losers))
        elif card is not None:
            self.tell(ev.Unclaimed(card, is_discarded=not state.deck))  # DM-8, DM-9
        order = ((state.round - 1 + offset) % seats for offset in range(seats))
        self.change(droids=tuple(seat for seat in order if state.players[seat].bid == DROID))

    def _go_on(self) -> None:
        """To the next droid, the next round or the end."""
        if self.state.droids and self.state.deck:
            self._turn_up(self.state.droids[0])
            return
        if self.state.droids:
            self.tell(ev.Cleared(returned=self.state.droids))
        if not self.state.bidders:
            self.change(ending="rebels-spent")
        elif self.state.open is None and not self.state.deck:
            self.change(ending="deck-empty")
        else:
            self.change(round=self.state.round + 1)
            if self.state.open is None:
                self._turn_up(None)

    def _turn_up(self, droid: int | None) -> None:
        card = self.state.deck[-1]
        if card == "hidden":
            raise ValueError("a card cannot be drawn from an observation")
        self.tell(ev.TurnedUp(card, droid))


class Game:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._seats = len(setup.seats)
        self._keeps_droid = setup.options["lone-bidder"] == "off"

    def start(self, chance: Random) -> State:
        deck = self._content.deck()
        chance.shuffle(deck)
        rows = chance.sample(range(MOST_SEATS), self._seats)  # DM-2
        return State(tuple(map(Player, rows)), tuple(deck[:-1]), deck[-1], keeps_droid=self._keeps_droid)

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def moves(self, state: State) -> Sequence[Move]:
        if (seat := state.to_move) is None:
            return []
        return [*map(Give, range(self._seats))] if state.droids else [*map(Bid, stakes_of(state, seat))]

    def sample_move(self, state: State, chance: Random) -> Move:
        return chance.choice(self.moves(state))

    def refusal(self, state: State, move: Move) -> Message | None:
        if (seat := state.to_move) is None:
            return Message("game-over")
        if move in self.moves(state):
            return None
        if state.droids:
            return Message("give-first")
        if move == Bid(DROID) and state.players[seat].has_droid:
            return Message("alone")
        return Message("not-in-hand" if isinstance(move, Bid) else "not-now")

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        played = Round(self._content, state)
        seat = state.to_move or 0
        match move:
            case Bid(card):
                played.bid(seat, card)
            case Give(to):
                played.give(seat, to)
        return played.state, played.events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(sum(Score.of(self._content, player.won)) for player in state.players)

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        villains, sets, vaders = zip(
            *(Score.of(self._content, player.won) for player in state.players), strict=True
        )
        points = self.scores(state)
        cards = tuple(sum(not is_vader(card) for card in player.won) for player in state.players)
        standings = list(zip(points, vaders, cards, strict=True))  # DM-10
        parts = {"villains": villains, "sets": sets, "vaders": vaders, "points": points}
        parts |= {"cards": cards} if points.count(max(points)) > 1 else {}
        winners = tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))
        return Result(winners, state.ending, tuple(ScorePart(key, row) for key, row in parts.items()))

    def sample(self, observation: State, chance: Random) -> State:
        deck = unseen_cards(self._content, observation)
        chance.shuffle(deck)
        players = tuple(
            replace(player, bid=chance.choice(stakes_of(observation, seat)))
            if player.bid == FACE_DOWN
            else player
            for seat, player in enumerate(observation.players)
        )
        return replace(observation, players=players, deck=tuple(deck))
