"""The guided first match of Crash by Crash."""

from game.core.words import later
from game.titles.crash_by_crash.moves import EndTurn, Magnetise, Park, Play, Push
from game.titles.crash_by_crash.state import FIRST_SCORING_TURN
from game.ui.lesson import Idea, Lesson, kind

IDEAS = (
    Idea(
        later("Dark cells score"),
        later(
            "You drive the red scooters. Each scores the pips of the cell under it whenever a bell rings. "
            "Click a dark cell to park your first, and then three more."
        ),
        kind(Park),
    ),
    Idea(
        later("Bump somebody"),
        later(
            "A new scooter arrives with a push. Press on the free cell that is marked in green, pull back from the "
            "scooter beside it, and let go. Ghosts show where everything will end."
        ),
        lambda move: isinstance(move, Push) and not move.batteries,
    ),
    Idea(
        later("Push harder"),
        later(
            "Pull further back to spend a battery, and the push goes one cell more. "
            "An enemy that goes over the edge earns you 2 points. You have four batteries for the whole game."
        ),
        lambda move: isinstance(move, Push) and move.batteries > 0,
    ),
    Idea(
        later("Two actions a turn"),
        later(
            "That was your turn. Until you end it, Undo takes a move back, so feel free to try things out."
        ),
        kind(EndTurn),
        lambda state: state.turn.actions == 2,
    ),
    Idea(
        later("The magnet"),
        later(
            "Your last scooter, at the side of the floor, is a magnet. Click it, and then a cell. "
            "It pulls in every scooter that is two cells away."
        ),
        kind(Magnetise),
    ),
    Idea(
        later("Cards"),
        later(
            "Your three cards are at the right. Click a lit one to play it as an action. "
            "At the end of the turn you take another."
        ),
        kind(Play),
    ),
    Idea(
        later("Ring when ahead"),
        later(
            "Bells can ring from now on. Push any scooter onto one, and both sides score their pips; "
            "the panel shows who has more. The bell's tile then falls. The game ends after seven bells."
        ),
        when=lambda state: (state.turn.number or 0) >= FIRST_SCORING_TURN,
    ),
)
LESSON = Lesson(IDEAS, seed=4)
