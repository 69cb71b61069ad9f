"""The two lessons of Micro Mutants. The pupil's Flyborgs come from the left."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.core.steps import Step
from game.core.title import Setup
from game.core.tuples import put
from game.core.words import later
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.content import BreedId
from game.titles.micro_mutants.enact import posed
from game.titles.micro_mutants.moves import Evolve, Flick, Launch
from game.titles.micro_mutants.state import Die, Pose, State, Task, Turn
from game.ui.lesson import Idea, Lesson, brings, kind
from physics.constants import LOFTS, LOWEST_LOB

ASSISTED = {"assist": "on"}
MAIN_BASE = 3  # the enemy's
DRONE = 0
HORNET = 4
LANCER = 10


def _mat(
    *bugs: tuple[BreedId, float, float],
    ruins: tuple[int, ...] = (),
    supplies: int = 0,
    task: Task | None = None,
) -> Callable[[Setup, State], State]:
    """The dice show the first two of the pupil's bugs. The armies stay at home only where they could be wiped out."""

    def arrange(setup: Setup, state: State) -> State:
        poses: dict[int, Pose | None] = {}
        for breed, x, y in bugs:
            bug = next(bug for bug in state.bugs if bug.breed == breed and bug.id not in poses)
            poses[bug.id] = Pose(
                x, y, 3.142 if bug.seat else 0.0, star=task is not None and task.bug == bug.id
            )
        first, second = [*(state.bugs[bug].breed for bug in poses if state.bugs[bug].seat == 0), "drone"][:2]
        if not state.is_expert:
            state = posed(state, dict.fromkeys(range(len(state.bugs))))
        bases = (replace(base, destroyed_by=0) if base.id in ruins else base for base in state.bases)
        return replace(
            posed(state, poses),
            armies=put(state.armies, 0, replace(state.armies[0], supplies=supplies)),
            bases=tuple(bases),
            supplies=((350.0, 230.0), (390.0, 290.0), (480.0, 250.0)) if state.is_expert else (),
            starter=0,
            turn=Turn(
                0, "dice", (Die(first, used=task is not None), Die(second, used=task is not None)), task=task
            ),
        )

    return arrange


def _has_star_up(step: Step[Any]) -> bool:
    return any(isinstance(event, ev.Flew) and event.flicked.pose.star for event in step.events)


def _takes_enemy(step: Step[Any]) -> bool:
    return any(isinstance(event, ev.Eliminated) and step.state.bugs[event.bug].seat for event in step.events)


def _knocks_in(step: Step[Any]) -> bool:
    return any(isinstance(event, ev.Eliminated) and event.cause == "knock" for event in step.events)


def _destroys_base(step: Step[Any]) -> bool:
    return any(isinstance(event, ev.BaseHit) and event.destroyed for event in step.events)


FIRST = (
    Idea(
        later("Your first flick"),
        later(
            "Press on the bug that is marked in green, pull back like a catapult, and let go. "
            "The longer the pull, the further it flies. For now, a cloud shows where it will land."
        ),
        _mat(("drone", 260, 250)),
        kind(Flick),
        example=Flick(DRONE, 0.0, 150.0),
        options=ASSISTED,
    ),
    Idea(
        later("Capture"),
        later(
            "An enemy is in reach. Land on it, by however little, and it is captured. "
            "Aim for its middle: a chip that falls short only meets the rim."
        ),
        _mat(("drone", 300, 220), ("drone", 300, 290), ("spider", 420, 250)),
        kind(Flick),
        _takes_enemy,
        example=Flick(DRONE, 0.245, 124.0),
        options=ASSISTED,
    ),
    Idea(
        later("Judge the distance"),
        later(
            "Capture it again, now without the cloud. A chip flies about half as far again as you pull. "
            "A grey ghost shows your last pull, and after the flick a cross shows where this one pointed."
        ),
        _mat(("drone", 300, 220), ("drone", 300, 290), ("spider", 420, 250)),
        kind(Flick),
        _takes_enemy,
        example=Flick(DRONE, 0.245, 124.0),
    ),
    Idea(
        later("The dice choose"),
        later(
            "Each of the two dice at the bottom lets one bug of its breed move. Those bugs are lit. "
            "Watch the ring round a pulled chip: it fills with the strength."
        ),
        _mat(("warper", 260, 170), ("lancer", 260, 330), ("drone", 260, 250), ("hornet", 200, 250)),
        kind(Flick),
    ),
    Idea(
        later("Skim, flick or lob"),
        later(
            "A low skim goes far and knocks chips aside. A high lob drops dead. "
            "Try a lob: turn the wheel while you pull, or move the slider at the bottom to the right."
        ),
        _mat(("drone", 300, 250), ("drone", 260, 320), ("worker", 390, 250)),
        lambda move: isinstance(move, Flick) and move.loft >= LOWEST_LOB,
        example=Flick(DRONE, 0.0, 90.0, LOWEST_LOB),
    ),
    Idea(
        later("Choose the face"),
        later(
            "The small picture beside your pull shows which face will land up. "
            "Change the loft until it is the dark one with the star, and then let go."
        ),
        _mat(("hornet", 280, 200), ("hornet", 280, 300)),
        kind(Flick),
        _has_star_up,
        example=Flick(HORNET, 0.0, 120.0, 55),
    ),
    Idea(
        later("Star side up"),
        later(
            "This bug has landed with its star up, so it may use its power. "
            "The bar at the bottom says how, and you may also skip it."
        ),
        _mat(("lancer", 330, 250), ("spider", 430, 230), task=Task("bolt", LANCER)),
        kind(Launch),
    ),
    Idea(
        later("Destroy two bases"),
        later(
            "That is how you win. Land on a base to damage it, and again to destroy it. A capture or a destroyed "
            "base earns an extra shot. Captured bugs come back when a die shows a breed that you have none of."
        ),
        _mat(("drone", 580, 220), ("drone", 580, 290)),
        kind(Flick),
        _destroys_base,
    ),
)
SECOND = (
    Idea(
        later("Collect supplies"),
        later("Land a bug on a green supply to take it. With two you can evolve."),
        _mat(("drone", 250, 220), ("drone", 270, 300)),
        kind(Flick),
        brings(ev.TookSupply),
    ),
    Idea(
        later("Evolve"),
        later(
            "Click a lit side base, and then a card. The base becomes large, and the card is yours while it stands. "
            "Every army has four cards of its own."
        ),
        _mat(("drone", 250, 220), supplies=2),
        kind(Evolve),
    ),
    Idea(
        later("Call down meteors"),
        later(
            "A bug that lands on terrain is lost, but it can pay. Flick the marked one into the red gravity "
            "manipulator, and then throw four meteors at the enemy."
        ),
        _mat(("drone", 280, 105), ("drone", 290, 160)),
        kind(Flick, Launch),
        brings(ev.Scattered),
        example=Flick(DRONE, 0.0, 100.0),
    ),
    Idea(
        later("Knock one in"),
        later(
            "The blue wormhole sends your bugs across the mat. An enemy that you knock into terrain is lost, "
            "and its owner gets nothing for it. Aim just behind this one, at the lowest loft."
        ),
        _mat(("drone", 280, 395), ("drone", 250, 340), ("worker", 340, 395)),
        kind(Flick),
        _knocks_in,
        example=Flick(DRONE, 0.0, 70.0, LOFTS[0]),
    ),
    Idea(
        later("Three ways to win"),
        later(
            "Destroy the main base and a side base, leave the enemy two bugs, or lead in points when the last "
            "supply is taken. Here the main base is gone, and a small base falls to one hit."
        ),
        _mat(("drone", 570, 380), ("drone", 570, 120), ruins=(MAIN_BASE,)),
        kind(Flick),
        _destroys_base,
    ),
)
OPTIONS = {"armies": "flyborgs,chitinians"}
LESSONS = (
    Lesson(FIRST, seed=1, options=OPTIONS),
    Lesson(SECOND, seed=1, options=OPTIONS | {"mode": "expert", "terrain": "on"}),
)
