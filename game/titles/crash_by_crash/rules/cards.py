"""Hands, the display and the deck (CC-4, CC-12, CC-14)."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put, without
from game.titles.crash_by_crash.content import CardId, Content
from game.titles.crash_by_crash.events import Drew, Picked, Reshuffled, TurnedUp
from game.titles.crash_by_crash.state import Face, State


def discard(state: State, card: CardId) -> State:
    seat = state.turn.seat
    hands = put(state.hands, seat, without(state.hands[seat], card))
    return replace(state, hands=hands, discards=(*state.discards, card))


def take(state: State, slot: int | None, chance: Random, events: list[Event]) -> State:
    seat = state.turn.seat
    if slot is not None and (picked := state.display[slot]):
        state, card = replace(state, display=put(state.display, slot, None)), picked
        events.append(Picked(seat, slot, card))
    else:
        state, card = _top_card(state, chance, events)
        events.append(Drew(seat, card))
    return replace(state, hands=put(state.hands, seat, (*state.hands[seat], card)))


def refill_display(state: State, chance: Random, events: list[Event]) -> State:
    for slot, lying in enumerate(state.display):
        if lying is None:
            state, card = _top_card(state, chance, events)
            state = replace(state, display=put(state.display, slot, card))
            events.append(TurnedUp(slot, card))
    return state


def _top_card(state: State, chance: Random, events: list[Event]) -> tuple[State, CardId]:
    if not state.deck:
        state = replace(state, deck=tuple(chance.sample(state.discards, len(state.discards))), discards=())
        events.append(Reshuffled())
    card = state.deck[-1]
    if card == "hidden":
        raise ValueError("a card cannot be drawn from an observation")
    return replace(state, deck=state.deck[:-1]), card


def dealt_anew(content: Content, seen: State, chance: Random) -> State:
    """The observation, with the cards that it does not show dealt at random."""
    shown = Counter(
        [*seen.discards, *seen.display, *seen.deck, *(card for hand in seen.hands for card in hand)]
    )
    unseen = [card for card, copies in sorted(content.cards.items()) for _ in range(copies - shown[card])]
    chance.shuffle(unseen)

    def filled(cards: tuple[Face, ...]) -> tuple[Face, ...]:
        return tuple(unseen.pop() if card == "hidden" else card for card in cards)

    return replace(seen, hands=tuple(map(filled, seen.hands)), deck=filled(seen.deck))
