"""The lesson of Ashussk."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from game.core.title import Setup
from game.core.tuples import put
from game.core.words import later
from game.titles.ashussk.board import HOME_FIELDS, Place, board_for
from game.titles.ashussk.content import Kind
from game.titles.ashussk.events import Conquered, Seized
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.state import State, Unit
from game.ui.lesson import Idea, Lesson, brings, kind

BOARD = board_for(2)
HOME, ENEMY_HOME = BOARD.fortresses
SIDE_TUNNEL = BOARD.places.index(Place("side", 1, 0))
BY_A_FIELD = BOARD.places.index(Place("rim", 1, 1))


def _turn(points: int, *units: tuple[int, Kind, int]) -> Callable[[Setup, State], State]:
    """With as many fields as it takes to roll the points, and each unit's seat, kind and cell."""

    def arrange(setup: Setup, state: State) -> State:
        sides = state.faces[0][1]
        built = max(len(state.faces), math.ceil(points / sides))
        home = (1,) * built + (0,) * (HOME_FIELDS - built)
        pupil = replace(state.clans[0], home=home, points=points, last_roll=points)
        return replace(
            state,
            clans=put(state.clans, 0, pupil),
            units=tuple(Unit(number, *unit) for number, unit in enumerate(units)),
            faces=tuple((site, sides, (points + site) // built) for site in range(built)),
            starter=0,
            seat=0,
        )

    return arrange


IDEAS = (
    Idea(
        later("Fields bring points"),
        later(
            "Each turn your fields roll dice, and their sum, at the bottom left, is what you can spend. "
            "Click the marked field on your round home board to build it."
        ),
        _turn(4),
        kind(Build),
    ),
    Idea(
        later("Train a guard"),
        later(
            "You lose if an enemy walks into your empty fortress. "
            "Click one of the three recruits beside your home board, and it will wait there."
        ),
        _turn(3),
        kind(Train),
        example=Train("spear"),
    ),
    Idea(
        later("Upgrade a field"),
        later("Click a built field to raise it. Its die grows from two sides to four, and then to eight."),
        _turn(8),
        lambda move: move in (Build(0), Build(1)),
    ),
    Idea(
        later("Upgrade a unit"),
        later(
            "Click your fortress, then the spear fighter, then Upgrade. It rolls a larger die, and at level 3 it "
            "reaches further too."
        ),
        _turn(6, (0, "spear", HOME)),
        kind(Promote),
    ),
    Idea(
        later("Use it or lose it"),
        later(
            "What you do not spend is gone at the end of the turn. When nothing useful is left, click End turn."
        ),
        _turn(2),
        kind(EndTurn),
    ),
    Idea(
        later("Into the tunnels"),
        later(
            "Click a unit, and then a lit cell. Each step costs a point. "
            "A unit beside one of the dark outer fields makes it yours to build on."
        ),
        _turn(4, (0, "spear", HOME), (0, "knife", SIDE_TUNNEL)),
        kind(March),
        brings(Seized),
        example=March(1, BY_A_FIELD),
    ),
    Idea(
        later("Attack"),
        later(
            "Click your unit, and then an enemy with a red ring. Everybody in range adds a die, "
            "and you see the exact odds before you roll. Attacks cost nothing."
        ),
        _turn(3, (0, "spear", 1), (0, "archer", 2), (1, "knife", 0)),
        kind(Attack),
    ),
    Idea(
        later("How to win"),
        later(
            "Roll 40 or more in three turns running, which takes outer fields. Or take the other fortress: "
            "this one is empty, so walk in."
        ),
        _turn(5, (0, "knife", BOARD.approaches[1][-2])),
        kind(March),
        brings(Conquered),
        example=March(0, ENEMY_HOME),
    ),
)
LESSON = Lesson(IDEAS, seed=9)
