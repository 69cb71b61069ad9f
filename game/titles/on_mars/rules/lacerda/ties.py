"""How Lacerda decides between options that are equally good for him."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.titles.on_mars import events as ev
from game.titles.on_mars.rules.play import Play

Option = TypeVar("Option")

HIGHEST_NUMBER = 3  # on a solo card


def best(play: Play, about: ev.Tied, options: Iterable[Option], merit: Callable[[Option], Any]) -> Option:
    """The one with the most merit. Among equals, the cards decide."""
    merits = [(option, merit(option)) for option in options]
    most = max(value for _, value in merits)
    equals = [option for option, value in merits if value == most]
    if len(equals) == 1:
        return equals[0]
    return equals[break_tie(play, about, len(equals)) - 1]


def break_tie(play: Play, about: ev.Tied, count: int) -> int:
    """The options are numbered from 1, and he draws until one of the numbers comes up. The cards go back."""
    cards = play.content.solo.deck
    deck = list(play.automa.deck)
    drawn: list[int] = []

    if count > HIGHEST_NUMBER or not any(cards[card].number <= count for card in deck):
        number = play.chance.choice(range(1, count + 1))
    else:
        play.chance.shuffle(deck)
        last = next(place for place, card in enumerate(deck) if cards[card].number <= count)
        drawn = deck[: last + 1]
        number = cards[deck[last]].number

    if play.content.is_revised:
        play.tell(ev.TieBroken(count, tuple(drawn), about, number))
    else:
        play.tell(ev.TieBroken(count, tuple(drawn)))
    return number
