"""What each event does to a state. The rules decide the events, and the table shows them one by one, both with this."""

from typing import Any

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put, without
from game.titles.duell import events as ev
from game.titles.duell.state import DROID, State


def enact(state: State, event: Event) -> State:
    match event:
        case ev.Laid(seat, card):
            return _changed(state, seat, bid=card)
        case ev.Shown(bids):
            players = tuple(replace(player, bid=bid) for player, bid in zip(state.players, bids, strict=True))
            return replace(state, players=players)
        case ev.Won(seat, card):
            return replace(_changed(state, seat, won=(*state.players[seat].won, card)), open=None)
        case ev.Given(seat, card):
            return replace(_changed(state, seat, won=(*state.players[seat].won, card)), found=None)
        case ev.Cleared(spent, returned):
            for seat in spent:
                player = state.players[seat]
                rebels = without(player.rebels, player.bid or DROID)
                has_droid = player.has_droid and player.bid != DROID
                state = _changed(state, seat, rebels=rebels, has_droid=has_droid)
            for seat in (*spent, *returned):
                state = replace(_changed(state, seat, bid=None), droids=without(state.droids, seat))
        case ev.TurnedUp(card, None):
            return replace(state, deck=state.deck[:-1], open=card)
        case ev.TurnedUp(card):
            return replace(state, deck=state.deck[:-1], found=card)
        case ev.Unclaimed(card, True):
            return replace(state, open=None, discarded=card)
    return state


def _changed(state: State, seat: int, **changes: Any) -> State:
    return replace(state, players=put(state.players, seat, replace(state.players[seat], **changes)))
