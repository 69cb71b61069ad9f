"""The lesson of Crash by Crash."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.core.title import Setup
from game.core.tuples import without
from game.core.words import later
from game.titles.crash_by_crash.board import FLOWER_CENTRES, TILE_OF, along
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.events import Fell, Moved, Rang
from game.titles.crash_by_crash.moves import EndTurn, Magnetise, Park, Play, Push
from game.titles.crash_by_crash.state import FIRST_SCORING_TURN, FLEET, SUPPLY, State, Turn
from game.ui.lesson import Idea, Lesson, brings, kind

EAST, WEST = 0, 3
MIDDLE = FLOWER_CENTRES[6]
NEAR_EDGE = FLOWER_CENTRES[5]  # two cells from the drop
FAR_AWAY = FLOWER_CENTRES[12]
BELL = along(MIDDLE, EAST, 1)
CLEARED = TILE_OF[MIDDLE], TILE_OF[NEAR_EDGE], TILE_OF[FLOWER_CENTRES[0]]


def _floor(
    own: Sequence[int], others: Sequence[int], turn: int = 0, actions: int = 0
) -> Callable[[Setup[Content], State], State]:
    """With the cells of both sides' scooters, and no bell in the way until one may ring."""

    def arrange(setup: Setup[Content], state: State) -> State:
        scooters = [cell for side in (own, others) for cell in (*side, *[SUPPLY] * (FLEET - len(side)))]
        bells = (bell for bell in state.bells if bell not in scooters and TILE_OF[bell] not in CLEARED)
        return replace(
            state,
            scooters=tuple(scooters),
            attendant=FLOWER_CENTRES[0],
            bells=(*bells, BELL) if turn >= FIRST_SCORING_TURN else tuple(bells),
            turn=Turn(0, turn, actions),
        )

    return arrange


def _with_nudge(setup: Setup[Content], state: State) -> State:
    state = _floor([MIDDLE], [FAR_AWAY])(setup, state)
    held, *others = state.hands[0]
    return replace(
        state, hands=(("nudge", *others), *state.hands[1:]), deck=(held, *without(state.deck, "nudge"))
    )


IDEAS = (
    Idea(
        later("Dark cells score"),
        later(
            "You drive the red scooters. Each scores the pips of the cell under it whenever a bell rings. "
            "Click a dark cell to park your first."
        ),
        lambda setup, state: replace(state, turn=Turn(0)),
        kind(Park),
    ),
    Idea(
        later("Bump somebody"),
        later(
            "A new scooter arrives with a push. Press on the free cell that is marked in green, pull back from the "
            "scooter beside it, and let go. Ghosts show where everything will end."
        ),
        _floor([FAR_AWAY], [MIDDLE]),
        kind(Push),
        example=Push(along(MIDDLE, WEST, 1), EAST),
    ),
    Idea(
        later("Push harder"),
        later(
            "Pull further back to spend a battery, and the push goes one cell more. "
            "An enemy that goes over the edge earns you 2 points. You have four batteries for the whole game."
        ),
        _floor([FAR_AWAY], [NEAR_EDGE, MIDDLE]),
        kind(Push),
        brings(Fell),
        example=Push(along(NEAR_EDGE, EAST, 1), WEST, batteries=1),
    ),
    Idea(
        later("Two actions a turn"),
        later(
            "You have used both. Until you end it, Undo takes a move back, so feel free to try things out."
        ),
        _floor([MIDDLE], [FAR_AWAY], actions=2),
        kind(EndTurn),
    ),
    Idea(
        later("The magnet"),
        later(
            "Your last scooter, at the side of the floor, is a magnet. Click it, and then a cell. "
            "It pulls in every scooter that is two cells away."
        ),
        _floor([along(MIDDLE, WEST, 2)], [along(MIDDLE, EAST, 2)]),
        kind(Magnetise),
        brings(Moved),
        example=Magnetise(MIDDLE),
    ),
    Idea(
        later("Cards"),
        later(
            "Your three cards are at the right. Click a lit one to play it as an action. "
            "At the end of the turn you take another."
        ),
        _with_nudge,
        kind(Play),
    ),
    Idea(
        later("Ring when ahead"),
        later(
            "Bells can ring from the third round on. Push any scooter onto one, and both sides score their pips; "
            "the panel shows who has more. The bell's tile then falls. The game ends after seven bells."
        ),
        _floor([*FLOWER_CENTRES[2:5]], [MIDDLE, FAR_AWAY], turn=FIRST_SCORING_TURN + 1),
        kind(Push),
        brings(Rang),
        example=Push(along(MIDDLE, WEST, 1), EAST),
    ),
)
LESSON = Lesson(IDEAS, seed=4)
