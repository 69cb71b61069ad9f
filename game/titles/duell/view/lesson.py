"""The guided first match of Duell der Mächte."""

from game.core.words import later
from game.titles.duell.content import is_vader
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID, State
from game.ui.lesson import Idea, Lesson, kind


def _is_villain(state: State) -> bool:
    return state.open is not None and not is_vader(state.open)


def _rebel(move: object) -> bool:
    return isinstance(move, Bid) and move.card != DROID


IDEAS = (
    Idea(
        later("Bid for a villain"),
        later(
            "The open card is worth its number in points. You both bid a card in secret, and the higher one takes it. "
            "Click a card in your hand."
        ),
        _rebel,
        _is_villain,
    ),
    Idea(
        later("Each card wins once"),
        later(
            "A winning card leaves the game, and a losing one comes back. So keep your high cards for the best "
            "villains, and bid low on the others. The lanes at the top show what you both have left."
        ),
        _rebel,
        _is_villain,
    ),
    Idea(
        later("Collect sets"),
        later(
            "You have one of these already. Two of the same villain earn 10 more points, three earn 20, and four 30. "
            "That is worth a high card."
        ),
        _rebel,
        lambda state: _is_villain(state) and state.open in state.players[0].won,
    ),
    Idea(
        later("Darth Vader"),
        later(
            "He costs points, and turns the bid round: the highest has to take him but keeps its card, "
            "and the lower card is lost. That often hurts more than he does."
        ),
        kind(Bid),
        lambda state: state.open is not None and is_vader(state.open),
    ),
    Idea(
        later("Send the droid"),
        later(
            "The droid never wins the open card. It turns up the next card of the deck for you instead. Try it now."
        ),
        lambda move: move == Bid(DROID),
    ),
    Idea(
        later("Keep it or give it"),
        later(
            "Keep a villain, and the droid is spent; give it away, and the droid comes back. "
            "With Vader it is the other way round."
        ),
        kind(Give),
    ),
)
LESSON = Lesson(IDEAS, seed=6)
