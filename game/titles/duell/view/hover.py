"""Saying what the pointer is on."""

from pygame import Vector2

from game.core.words import tr, tr_count
from game.titles.duell.content import VILLAINS, Card, is_vader
from game.titles.duell.model import cards_shown
from game.titles.duell.state import DROID, FACE_DOWN, symbols_on, worth_to
from game.titles.duell.view import layout
from game.titles.duell.view.painter import Painter


def tip_at(painter: Painter, place: Vector2) -> str:
    """`place` is in the world."""
    state, places = painter.state, painter.layout
    for card, lie in ((state.found, layout.FOUND), (state.open, layout.OPEN)):
        if card is not None and lie.holds(place):
            return _about_card(painter, card)
    if layout.DECK.holds(place) and not painter.is_by_heart:
        kinds: tuple[Card, ...] = (*VILLAINS, -1)
        return tr("Still in the deck") + "".join(
            f"\n{painter.content.name(card)}: {_left(painter, card)}" for card in kinds
        )
    for seat, player in enumerate(state.players):
        if player.bid not in (None, FACE_DOWN) and places.bids[seat].holds(place):
            return about_stake(painter, seat, player.bid or DROID)
        for stake in layout.STAKES if painter.shows_hand_of(seat) else ():
            if places.token(seat, stake).holds(place):
                is_held = player.has_droid if stake == DROID else stake in player.rebels
                return (
                    about_stake(painter, seat, stake)
                    + "\n"
                    + (tr("Still in hand.") if is_held else tr("Spent."))
                )
        for pile in range(layout.PILES):
            if any(places.pile(seat, pile, depth).holds(place) for depth in (0, 3)):
                return _about_pile(painter, seat, VILLAINS[pile] if pile < len(VILLAINS) else -1)
    return ""


def about_stake(painter: Painter, seat: int, stake: int) -> str:
    if stake == DROID:
        return (
            painter.content.droid
            + "\n"
            + tr("Never wins the open card. Turns up the next one, for you to keep or give away.")
        )
    symbols = symbols_on(painter.content, painter.state.players[seat], stake)
    return tr_count(
        "Rebel {value}\nIts {count} symbol breaks a tie.",
        "Rebel {value}\nIts {count} symbols break a tie.",
        symbols,
        value=stake,
    )


def _left(painter: Painter, card: Card) -> int:
    def count(cards: list[Card]) -> int:
        return sum(layout.pile_of(one) == layout.pile_of(card) for one in cards)

    return count(painter.content.deck()) - count(cards_shown(painter.state))


def _about_card(painter: Painter, card: Card) -> str:
    content, players = painter.content, painter.state.players
    if is_vader(card):
        about = tr(
            "Counts –{points}. The highest bid takes him but keeps its card; the other rebel cards are lost.",
            points=-content.value(card),
        )
        return f"{content.name(card)}\n{about}"
    worths = (
        f"{name}: +{worth_to(content, player, card)}"
        for name, player in zip(painter.story.names, players, strict=True)
    )
    return "\n".join([content.name(card), *worths, *_in_the_deck(painter, card)])


def _about_pile(painter: Painter, seat: int, card: Card) -> str:
    content = painter.content
    held = sum(layout.pile_of(one) == layout.pile_of(card) for one in painter.state.players[seat].won)
    if is_vader(card):
        about = tr("Each costs its value. They make no set.")
    else:
        two, three, four = content.sets
        about = tr(
            "{value} each. Two earn {two} more, three {three}, and four {four}.",
            value=content.value(card),
            two=two,
            three=three,
            four=four,
        )
    return "\n".join([f"{content.name(card)}  ×{held}", about, *_in_the_deck(painter, card)])


def _in_the_deck(painter: Painter, card: Card) -> list[str]:
    return [] if painter.is_by_heart else [tr("{count} more in the deck.", count=_left(painter, card))]
