"""The two guided matches of Micro Mutants."""

import cmath
from collections.abc import Sequence

from game.core.steps import Move
from game.core.words import later
from game.titles.micro_mutants.moves import Evolve, Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import State, pose_of
from game.ui.lesson import Idea, Lesson, kind
from physics.constants import LOWEST_LOB

LOB = 90.0  # mm
REACH = 280.0  # mm


def _way(state: State, flick: Flick, x: float, y: float) -> complex:
    pose = pose_of(state.bugs[flick.bug])
    return complex(x - pose.x, y - pose.y)


def _a_lob(state: State, moves: Sequence[Move]) -> Move:
    flick = next(move for move in moves if isinstance(move, Flick))
    return Flick(flick.bug, 0.0, LOB, LOWEST_LOB)


def _a_dive(state: State, moves: Sequence[Move]) -> Move:
    pit = state.terrain[0]
    flicks = (move for move in moves if isinstance(move, Flick))
    flick = min(flicks, key=lambda move: abs(_way(state, move, pit.x, pit.y)))
    distance, heading = cmath.polar(_way(state, flick, pit.x, pit.y))
    return Flick(flick.bug, round(heading, 4), round(distance, 1))


def _can_dive(state: State) -> bool:
    pit = state.terrain[0]
    breeds = {die.breed for die in state.turn.dice if not die.used}
    ready = (
        bug
        for bug in state.bugs_of(state.turn.seat)
        if bug.breed in breeds and bug.id not in state.turn.moved
    )
    is_near = any(
        abs(_way(state, Flick(bug.id, 0, 0), pit.x, pit.y)) < REACH
        for bug in ready
        if not state.is_webbed(bug.id)
    )
    return is_near and _is_at_dice(state)


def _is_at_dice(state: State) -> bool:
    return state.turn.stage == "dice" and state.turn.task is None


def _is_in_range(state: State) -> bool:
    """Whether a bug that the dice allow is within 20 cm of an enemy."""
    breeds = {die.breed for die in state.turn.dice if not die.used}
    own = [bug.pose for bug in state.bugs_of(state.turn.seat) if bug.pose and bug.breed in breeds]
    enemies = [bug.pose for bug in state.enemies_of(state.turn.seat) if bug.pose]
    return state.turn.stage == "dice" and any(
        abs(complex(a.x - b.x, a.y - b.y)) < 200 for a in own for b in enemies
    )


FIRST = (
    Idea(
        later("Destroy two bases"),
        later(
            "The yellow bugs are yours. You win by flicking them onto the three purple bases until two are gone. "
            "Your army is lined up already, so click Ready."
        ),
        kind(Pass),
        lambda state: state.turn.stage == "deploy",
    ),
    Idea(
        later("Your first flick"),
        later(
            "Press on the bug that is marked in green, pull back like a catapult, and let go. "
            "The longer the pull, the further it flies. For now, a cloud shows where it will land."
        ),
        kind(Flick),
    ),
    Idea(
        later("The dice choose"),
        later(
            "Each of the two dice at the bottom lets one bug of its breed move. Those bugs are lit. "
            "Watch the ring round a pulled chip: it fills with the strength."
        ),
        kind(Flick),
        _is_at_dice,
    ),
    Idea(
        later("Judge the distance"),
        later(
            "From now on there is no cloud. A chip flies about half as far again as you pull. "
            "A grey ghost shows your last pull, and after the flick a cross shows where this one pointed."
        ),
        kind(Flick),
        _is_at_dice,
        ends_assist=True,
    ),
    Idea(
        later("Skim, flick or lob"),
        later(
            "A low skim goes far and knocks chips aside. A high lob drops dead. "
            "Try a lob: turn the wheel while you pull, or move the slider at the bottom to the right."
        ),
        kind(Flick),
        _is_at_dice,
        suggest=_a_lob,
        is_like=lambda move: isinstance(move, Flick) and move.loft >= LOWEST_LOB,
    ),
    Idea(
        later("Choose the face"),
        later(
            "The small picture beside your pull shows which face will land up. "
            "Change the loft until it is the dark one with the star, and then let go."
        ),
        kind(Flick),
        _is_at_dice,
    ),
    Idea(
        later("Star side up"),
        later(
            "This bug has landed with its star up, so it may use its power. "
            "The bar at the bottom says how, and you may also skip it."
        ),
        kind(Use, Launch, Place, Flick),
        lambda state: state.turn.task is not None,
    ),
    Idea(
        later("Capture"),
        later(
            "An enemy is in reach. Land on it, by however little, and it is captured. "
            "Aim for its middle: a chip that falls short only meets the rim."
        ),
        kind(Flick),
        _is_in_range,
    ),
    Idea(
        later("Bases take two hits"),
        later(
            "Land on a base to damage it, and again to destroy it. A capture or a destroyed base earns an extra shot. "
            "Captured bugs come back when a die shows a breed that you have none of."
        ),
        when=lambda state: state.round >= 3,
    ),
)
SECOND = (
    Idea(
        later("Three ways to win"),
        later(
            "Destroy the main base and a side base, leave the enemy two bugs, or lead in points when the last "
            "supply is taken. Click Ready to drop your supplies."
        ),
        kind(Pass),
        lambda state: state.turn.stage == "deploy",
    ),
    Idea(
        later("Collect supplies"),
        later("Land a bug on a green supply to take it. With two you can evolve."),
        kind(Flick),
        _is_at_dice,
    ),
    Idea(
        later("Evolve"),
        later(
            "Click a lit side base, and then a card. The base becomes large, and the card is yours while it stands. "
            "Every army has four cards of its own."
        ),
        kind(Evolve),
    ),
    Idea(
        later("Call down meteors"),
        later(
            "A bug that lands on terrain is lost, but it can pay. Flick the marked one into the red gravity "
            "manipulator, and then throw four meteors at the enemy."
        ),
        kind(Flick),
        lambda state: state.round >= 2 and _can_dive(state),
        suggest=_a_dive,
    ),
    Idea(
        later("Mind the edge"),
        later(
            "The blue wormhole sends your bugs across the mat. An enemy that you knock into terrain with a skim "
            "is lost too, and its owner gets nothing for it."
        ),
        when=lambda state: state.round >= 3 and _is_at_dice(state),
    ),
)
OPTIONS = {"armies": "flyborgs,chitinians", "assist": "on"}
LESSONS = (
    Lesson(FIRST, seed=1, options=OPTIONS),
    Lesson(SECOND, seed=1, options=OPTIONS | {"mode": "expert", "terrain": "on"}),
)
