"""The stored types of Duell der Mächte, its secrets, and the checks on a file that need no rules."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from game.core.faults import card_faults, ending_faults, unknown_ids
from game.core.steps import SEAT, Event, Step
from game.core.title import Setup
from game.titles.duell.content import Card, Content
from game.titles.duell.enact import enact
from game.titles.duell.events import AnyEvent, Laid, Shown
from game.titles.duell.moves import AnyMove, Bid
from game.titles.duell.state import DROID, FACE_DOWN, Ending, State


class DuellModel:
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = get_args(Ending)
    score_parts: tuple[str, ...] = ("villains", "sets", "vaders", "points", "cards")

    def round(self, state: State) -> int:
        return state.round

    def enact(self, setup: Setup[Content], state: State, event: Event) -> State:
        return enact(state, event)

    def observe(self, state: State, seat: int | None) -> State:
        """DM-11. The droids that are still on the table after a trick have been shown."""
        players = tuple(
            player if owner == seat or player.bid is None or state.droids else replace(player, bid=FACE_DOWN)
            for owner, player in enumerate(state.players)
        )
        return replace(state, players=players, deck=tuple("hidden" for _ in state.deck))

    def redact(self, step: Step[State], seat: int | None) -> Step[State]:
        def seen(event: Event) -> Event:
            return Laid(event.seat, FACE_DOWN) if isinstance(event, Laid) and event.seat != seat else event

        move = Bid(FACE_DOWN) if isinstance(step.move, Bid) and step.seat != seat else step.move
        return replace(
            step, move=move, events=tuple(map(seen, step.events)), state=self.observe(step.state, seat)
        )

    def fault(
        self, setup: Setup[Content], state: State, step: Step[State] | None, is_redacted: bool = False
    ) -> str | None:
        return next(_faults(setup, state, step, is_redacted), None)


def cards_shown(state: State) -> list[Card]:
    """Every card that has left the deck."""
    lying = (state.open, state.found, state.discarded)
    return [
        *(card for player in state.players for card in player.won),
        *(card for card in lying if card is not None),
    ]


def _faults(
    setup: Setup[Content], before: State, step: Step[State] | None, is_redacted: bool
) -> Iterator[str]:
    state = step.state if step else before
    seats = len(setup.seats)
    if len(state.players) != seats or any(seat >= seats for seat in state.droids):
        yield "the players are not those of the seats"
    yield from card_faults([*state.deck, *cards_shown(state)], setup.content.deck(), is_redacted=is_redacted)
    if len({player.symbols for player in state.players}) < seats:
        yield "two seats have the same symbols"
    for seat, player in enumerate(state.players):
        if list(player.rebels) != sorted(set(player.rebels)):
            yield "a hand is out of order, or holds a card twice"
        is_face_down = is_redacted and player.bid == FACE_DOWN
        if not is_face_down and player.bid not in (None, *player.rebels, *[DROID] * player.has_droid):
            yield "a bid is not among that seat's cards"
        if state.droids and (player.bid == DROID) != (seat in state.droids):
            yield "the droids that are to act are not those that were bid"
    if not state.ending and (state.to_move is None or (state.found if state.droids else state.open) is None):
        yield "there is nothing to decide, and yet the match is not over"
    if step:
        yield from unknown_ids(step.events, {SEAT: seats})
        if any(isinstance(event, Shown) and len(event.bids) != seats for event in step.events):
            yield "the bids that are shown are not one for each seat"
    yield from ending_faults(step, is_over=state.ending is not None)
