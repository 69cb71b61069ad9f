"""The guided first match of Micro Mutants."""

from game.core.words import later
from game.titles.micro_mutants.moves import Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import State
from game.ui.lesson import Idea, Lesson, kind


def _is_in_range(state: State) -> bool:
    """Whether a bug that the dice allow is within 20 cm of an enemy."""
    breeds = {die.breed for die in state.turn.dice if not die.used}
    own = [bug.pose for bug in state.bugs_of(state.turn.seat) if bug.pose and bug.breed in breeds]
    enemies = [bug.pose for bug in state.enemies_of(state.turn.seat) if bug.pose]
    return state.turn.stage == "dice" and any(
        abs(complex(a.x - b.x, a.y - b.y)) < 200 for a in own for b in enemies
    )


IDEAS = (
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
            "The longer the pull, the further it flies. Try to follow the green line."
        ),
        kind(Flick),
    ),
    Idea(
        later("The dice choose"),
        later(
            "Each of the two dice at the bottom lets one bug of its breed move. Those bugs are lit. "
            "The figure beside a pulled chip tells how far it will go."
        ),
        kind(Flick),
        lambda state: state.turn.stage == "dice",
    ),
    Idea(
        later("Star side up"),
        later(
            "About every other flick lands on the dark side with the star. Then the bug may use its power. "
            "The bar at the bottom says how, and you may also skip it."
        ),
        kind(Use, Launch, Place, Flick),
        lambda state: state.turn.task is not None,
    ),
    Idea(
        later("Capture"),
        later(
            "An enemy is in reach. Land on it, by however little, and it is captured. "
            "Short flicks are much surer than long ones, and the ticks on the line are 5 cm apart."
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
LESSON = Lesson(IDEAS, seed=1, options={"armies": "flyborgs,chitinians"})
