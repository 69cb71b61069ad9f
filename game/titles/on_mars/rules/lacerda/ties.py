"""How Lacerda decides between options that are equally good for him."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.titles.on_mars import events as ev
from game.titles.on_mars.rules.play import Play

Option = TypeVar("Option")

HIGHEST_NUMBER = 3  # on a solo card


def best(play: Play, options: Iterable[Option], merit: Callable[[Option], Any] = lambda option: 0) -> Option:
    """The one with the most merit. Equals are numbered, and he draws cards until one of the numbers comes up."""
    merits = [(option, merit(option)) for option in options]
    most = max(value for _, value in merits)
    equals = [option for option, value in merits if value == most]
    if len(equals) == 1:
        return equals[0]
    cards, automa = play.content.solo.deck, play.state.automa
    deck = list(automa.deck if automa else ())
    if len(equals) > HIGHEST_NUMBER or not any(cards[card].number <= len(equals) for card in deck):
        play.tell(ev.TieBroken(len(equals)))
        return play.chance.choice(equals)
    play.chance.shuffle(deck)
    last = next(place for place, card in enumerate(deck) if cards[card].number <= len(equals))
    play.tell(ev.TieBroken(len(equals), tuple(deck[: last + 1])))  # they are shuffled back
    return equals[cards[deck[last]].number - 1]
