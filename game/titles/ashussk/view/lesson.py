"""The guided first match of Ashussk."""

from game.core.words import later
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Train
from game.ui.lesson import Idea, Lesson, kind

IDEAS = (
    Idea(
        later("Fields bring points"),
        later(
            "Each turn your fields roll dice, and their sum, at the bottom left, is what you can spend. "
            "Click the marked field on your round home board to build it."
        ),
        kind(Build),
    ),
    Idea(
        later("Train a guard"),
        later(
            "You lose if an enemy walks into your empty fortress. "
            "Click one of the three recruits beside your home board, and it will wait there."
        ),
        kind(Train),
    ),
    Idea(
        later("Use it or lose it"),
        later(
            "What you do not spend is gone at the end of the turn. When nothing useful is left, click End turn."
        ),
        kind(EndTurn),
    ),
    Idea(
        later("Into the tunnels"),
        later(
            "Click a unit, and then a lit cell. Each step costs a point. "
            "A unit beside one of the dark outer fields makes it yours to build on."
        ),
        kind(March),
        lambda state: len(state.units_of(0)) > 1,
    ),
    Idea(
        later("How to win"),
        later(
            "Take the other fortress, or roll 40 or more in three turns running. Your home fields cannot do that "
            "alone, so the outer fields are worth a fight."
        ),
        when=lambda state: state.round >= 3,
    ),
    Idea(
        later("Attack"),
        later(
            "Click your unit, and then an enemy with a red ring. Everybody in range adds a die, "
            "and you see the exact odds before you roll. Attacks cost nothing."
        ),
        kind(Attack),
    ),
)
LESSON = Lesson(IDEAS, seed=9)
