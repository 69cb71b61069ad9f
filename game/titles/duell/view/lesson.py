"""The lesson of Duell der Mächte."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.title import Setup
from game.core.tuples import without
from game.core.words import later
from game.titles.duell.content import Card, Content
from game.titles.duell.events import Given
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID, State
from game.ui.lesson import Idea, Lesson, brings


def _trick(card: Card, against: int, won: tuple[Card, ...] = ()) -> Callable[[Setup[Content], State], State]:
    """The other seat's bid lies face down already, and the droid would find Darth Maul."""

    def arrange(setup: Setup[Content], state: State) -> State:
        deck = tuple(setup.content.deck())
        for taken in (card, "maul", *won):
            deck = without(deck, taken)
        pupil, rival = state.players
        players = replace(pupil, symbols=0, won=won), replace(rival, symbols=2, bid=against)
        return replace(state, players=players, deck=(*deck, "maul"), open=card)

    return arrange


IDEAS = (
    Idea(
        later("Bid for a villain"),
        later(
            "The open card is worth its number in points. You both bid a card in secret, and the higher one takes it. "
            "Click a card in your hand."
        ),
        _trick("dooku", against=4),
        lambda move: isinstance(move, Bid) and move.card != DROID,
        example=Bid(6),
    ),
    Idea(
        later("Each card wins once"),
        later(
            "A winning card leaves the game, and a losing one comes back. So keep your high cards for the best "
            "villains, and bid low on the others. The lanes at the top show what you both have left."
        ),
        _trick("stormtrooper", against=4),
        lambda move: move in (Bid(1), Bid(2), Bid(3)),
    ),
    Idea(
        later("Collect sets"),
        later(
            "You have one of these already. Two of the same villain earn 10 more points, three earn 20, and four 30. "
            "That is worth a high card."
        ),
        _trick("jabba", against=5, won=("jabba",)),
        lambda move: isinstance(move, Bid) and move.card > 5,
        example=Bid(7),
    ),
    Idea(
        later("Symbols break a tie"),
        later(
            "The other bid is a 4. Bid your own 4: between equal values, the card with more symbols at its foot wins."
        ),
        _trick("grievous", against=4),
        lambda move: move == Bid(4),
    ),
    Idea(
        later("Darth Vader"),
        later(
            "He costs points, and turns the bid round: the highest has to take him but keeps its card, "
            "and the lower card is lost. That often hurts more than he does."
        ),
        _trick(-4, against=5),
        lambda move: isinstance(move, Bid) and move.card != DROID,
    ),
    Idea(
        later("Send the droid"),
        later(
            "The droid never wins the open card, but turns up the next one for you. Keep a villain, and the droid "
            "is spent; give it away, and the droid comes back. With Vader it is the other way round."
        ),
        _trick("stormtrooper", against=2),
        lambda move: move == Bid(DROID) or isinstance(move, Give),
        brings(Given),
    ),
)
LESSON = Lesson(IDEAS, seed=6)
