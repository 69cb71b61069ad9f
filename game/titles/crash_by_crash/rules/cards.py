"""Hands, the display and the deck (CC-4, CC-12, CC-14)."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from game.core.draft import Draft
from game.titles.crash_by_crash.content import CardId, Content
from game.titles.crash_by_crash.events import Drew, Picked, Reshuffled, TurnedUp
from game.titles.crash_by_crash.state import Face, State


def take(draft: Draft[State], slot: int | None, chance: Random) -> None:
    seat = draft.state.turn.seat
    if slot is not None and (picked := draft.state.display[slot]):
        draft.tell(Picked(seat, slot, picked))
    else:
        draft.tell(Drew(seat, _top_card(draft, chance)))


def refill_display(draft: Draft[State], chance: Random) -> None:
    for slot, lying in enumerate(draft.state.display):
        if lying is None:
            draft.tell(TurnedUp(slot, _top_card(draft, chance)))


def _top_card(draft: Draft[State], chance: Random) -> CardId:
    discards = draft.state.discards
    if not draft.state.deck:
        draft.tell(Reshuffled())
        draft.change(deck=tuple(chance.sample(discards, len(discards))))  # no event gives the order away
    card = draft.state.deck[-1]
    if card == "hidden":
        raise ValueError("a card cannot be drawn from an observation")
    return card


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
