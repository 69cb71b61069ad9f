"""The lesson of Crash by Crash."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.core.title import Setup
from game.core.tuples import without
from game.core.words import later
from game.titles.crash_by_crash.board import FLOWER_CENTRES, TILE_OF, along
from game.titles.crash_by_crash.content import CardId, Content
from game.titles.crash_by_crash.events import Fell, Moved, Placed, Rang
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Magnetise, Park, Play, Push, Walk
from game.titles.crash_by_crash.state import FIRST_SCORING_TURN, FLEET, SUPPLY, State, Turn
from game.ui.lesson import Idea, Lesson, brings, kind

EAST, WEST = 0, 3
MIDDLE = FLOWER_CENTRES[6]
NEAR_EDGE = FLOWER_CENTRES[5]  # two cells from the drop
FAR_AWAY = FLOWER_CENTRES[12]
BELL = along(MIDDLE, EAST, 1)
CLEARED = TILE_OF[MIDDLE], TILE_OF[NEAR_EDGE], TILE_OF[FLOWER_CENTRES[0]]
Arrangement = Callable[[Setup[Content], State], State]


def _floor(own: Sequence[int], others: Sequence[int], turn: int = 0, actions: int = 0) -> Arrangement:
    """With the cells of both sides' scooters, and no bell in the way until one may ring."""

    def arrange(setup: Setup[Content], state: State) -> State:
        scooters = [cell for side in (own, others) for cell in (*side, *[SUPPLY] * (FLEET - len(side)))]
        bells = (bell for bell in state.bells if bell not in scooters and TILE_OF[bell] not in CLEARED)
        return replace(
            state,
            quiet_since=turn,
            scooters=tuple(scooters),
            attendant=FLOWER_CENTRES[0],
            bells=(*bells, BELL) if turn >= FIRST_SCORING_TURN else tuple(bells),
            turn=Turn(0, turn, actions),
        )

    return arrange


def _holding(*cards: CardId, floor: Arrangement) -> Arrangement:
    def arrange(setup: Setup[Content], state: State) -> State:
        state = floor(setup, state)
        deck = (*state.hands[0], *state.deck)
        for card in cards:
            deck = without(deck, card)
        return replace(state, hands=(cards, *state.hands[1:]), deck=deck)

    return arrange


def _with_attendant(setup: Setup[Content], state: State) -> State:
    state = _floor([FAR_AWAY], [NEAR_EDGE, MIDDLE])(setup, state)
    return replace(state, attendant=along(NEAR_EDGE, EAST, 1))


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
            "An enemy that goes over the edge earns you 2 points. Cards bring batteries back."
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
        later("Lift one"),
        later(
            "Your supply is empty. Click one of your scooters to lift it, and push with it somewhere else."
        ),
        _floor([*FLOWER_CENTRES[1:5], *FLOWER_CENTRES[7:]], [MIDDLE]),
        kind(Lift, Push),
        brings(Placed),
    ),
    Idea(
        later("The attendant"),
        later(
            "Click him, and then a lit cell. He goes two cells, and shoves all that is in his way. Send him west."
        ),
        _with_attendant,
        kind(Walk),
        example=Walk(WEST),
    ),
    Idea(
        later("Grey cards"),
        later(
            "Your three cards are at the right. A grey one is an action of its own. Click Swap, and two scooters."
        ),
        _holding("swap", "jackpot", "spotlight", floor=_floor([MIDDLE], [along(MIDDLE, EAST, 2)])),
        kind(Play),
    ),
    Idea(
        later("Blue cards"),
        later(
            "A blue card is your first action, and makes the push after it a stunt. Play Turbo, and knock one off."
        ),
        _holding("turbo", "jackpot", "spotlight", floor=_floor([FAR_AWAY], [NEAR_EDGE, MIDDLE])),
        lambda move: move == Push(along(NEAR_EDGE, EAST, 1), WEST),
        brings(Fell),
        example=Play("turbo"),
    ),
    Idea(
        later("Exchange"),
        later(
            "These cards are of no use yet. Click Exchange, and two of them. That also recharges your batteries."
        ),
        _holding("blackout", "jackpot", "spotlight", floor=_floor([MIDDLE], [FAR_AWAY])),
        kind(Exchange),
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
    Idea(
        later("Yellow cards"),
        later(
            "A yellow card is your first action, and the second must ring a bell. Play Blackout, and then ring."
        ),
        _holding(
            "blackout",
            "turbo",
            "spin",
            floor=_floor([*FLOWER_CENTRES[2:5]], [MIDDLE, FAR_AWAY], turn=FIRST_SCORING_TURN + 1),
        ),
        lambda move: move == Push(along(MIDDLE, WEST, 1), EAST),
        brings(Rang),
        example=Play("blackout"),
    ),
)
LESSON = Lesson(IDEAS, seed=4)
