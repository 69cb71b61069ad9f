"""Small positions, and flicks without scatter."""

import math
from copy import copy
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.titles.micro_mutants.events import Flew
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import Army, Base, Bug, Die, Pose, State, Turn
from physics.constants import LOFTED_TUMBLE_SPREAD, USUAL_LOFT
from tests.matches import MICRO_MUTANTS, setup_for

YELLOW, PURPLE, BLUE, GREEN = range(4)
CONTENT = setup_for().content
SEAT_OF = {breed: seat for seat, breeds in enumerate(CONTENT.armies.values()) for breed in breeds}
CAMPS = {
    2: ("left", "right"),
    3: ("bottom-left", "top-left", "right"),
    4: ("bottom-left", "top-left", "top-right", "bottom-right"),
}
# Out of the way of the middle of the mat, where the tests play.
BASE_SPOTS = {YELLOW: (40, 40), PURPLE: (560, 40), BLUE: (40, 460), GREEN: (560, 460)}


class Steady(Random):
    """A hand that never shakes. `tumble` sets how the chip turns over."""

    tumble = 0.0

    def gauss(self, mu=0.0, sigma=1.0):
        return mu

    def uniform(self, a, b):
        return self.tumble


class Shaky(Steady):
    """A hand that is always one standard deviation long and to the right."""

    def gauss(self, mu=0.0, sigma=1.0):
        return mu + sigma


def bug(breed, x=None, y=250, **pose):
    """With no place, it is in the reserve."""
    return breed, None if x is None else Pose(x, y, **pose)


def base(seat, x, y=250, **details):
    return Base(0, seat, x, y, **details)


class Table:
    """A position with its rules. Bugs and bases have the ids of their order; each army gets three bases in all."""

    flick = "skill"

    def __init__(self, *pieces, dice=None, seats=2, options=None, turn=None, truce=0, **state):
        self.setup = setup_for(seats=["human"] * seats, **{"flick": self.flick} | (options or {}))
        # Four armies are on the mat so that any breed can be tested, not for the truce and the short ruler of a crowd.
        limits = replace(CONTENT.limits, truce=truce)
        self.change_content(limits=limits, sizes=replace(CONTENT.sizes, ruler_crowded=100.0))
        specs = [piece for piece in pieces if not isinstance(piece, Base)]
        bugs = [Bug(number, SEAT_OF[breed], breed, pose) for number, (breed, pose) in enumerate(specs)]
        bases = [piece for piece in pieces if isinstance(piece, Base)]
        for seat in range(seats):
            x, y = BASE_SPOTS[seat]
            bases += [
                base(seat, x + 80 * n, y) for n in range(3 - sum(other.seat == seat for other in bases))
            ]
        dice = dice or (bugs[0].breed, bugs[0].breed)
        self.state = State(
            armies=tuple(
                Army(seat.side, camp) for seat, camp in zip(self.setup.seats, CAMPS[seats], strict=True)
            ),
            bugs=tuple(bugs),
            bases=tuple(replace(piece, id=number) for number, piece in enumerate(bases)),
            starter=0,
            turn=replace(Turn(SEAT_OF[dice[0]], "dice", tuple(map(Die, dice))), **(turn or {})),
        )
        self.state = replace(self.state, **state)
        self.events = []

    def change_content(self, **changes):
        self.setup = replace(self.setup, content=replace(self.setup.content, **changes))
        self.rules = MICRO_MUTANTS.rules(self.setup)

    def play(self, move, hand=None, dice=0):
        hand = hand or Steady()
        after, events = self._apply(move, hand, dice)
        self.witness(move, {"physics": hand, "rules": Random(dice)}, events)
        self.state, self.events = after, events
        return self

    def witness(self, move, streams, events):
        """The `also_by_mouse` fixture puts a player here."""

    def _apply(self, move, hand, dice=0):
        assert self.rules.refusal(self.state, move) is None
        physics = Simulated(hand if isinstance(hand, Steady) else copy(hand), tracks=True)
        return self.rules.apply(self.state, move, Random(dice), physics)

    def aim(self, bug, x, y=250, loft=USUAL_LOFT):
        pose = self.pose(bug)
        heading = round(math.atan2(y - pose.y, x - pose.x), 4)
        return Flick(bug, heading, round(math.hypot(x - pose.x, y - pose.y), 1), loft)

    def land(self, bug, x, y=250, *, star=False, loft=USUAL_LOFT):
        """Flick a bug to a place, with this face up."""
        move, hand = self.aim(bug, x, y, loft if self.rules.mat.is_skill else USUAL_LOFT), Steady()
        widest = 1 / LOFTED_TUMBLE_SPREAD if self.rules.mat.is_skill else 1
        for notch in sorted(range(-20, 21), key=abs):
            hand.tumble = widest * notch / 20
            if (
                next(
                    event for event in self._apply(move, hand)[1] if isinstance(event, Flew)
                ).flicked.pose.star
                == star
            ):
                return self.play(move, hand)
        raise AssertionError("no tumble gives that face")

    def refusal(self, move):
        reason = self.rules.refusal(self.state, move)
        return reason and reason.key

    def pose(self, bug):
        return self.state.bugs[bug].pose

    def chip(self, bug):
        return self.rules.mat.chip(self.state.bugs[bug])

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def turn(self):
        return self.state.turn

    @property
    def result(self):
        return self.rules.result(self.state)


FAR_SUPPLY = (380.0, 20.0)


def expert(*pieces, seats=2, spare=3, purse=0, supplies=(FAR_SUPPLY,), options=None, **details):
    """Every army also gets spare bugs by its bases, so that nobody is exterminated by accident."""
    firsts = [breeds[0] for breeds in CONTENT.armies.values()][:seats]
    rows = [(40, 100), (560, 100), (40, 400), (560, 400)]
    extras = [
        bug(breed, x + 30 * n, y) for breed, (x, y) in zip(firsts, rows, strict=False) for n in range(spare)
    ]
    table = Table(
        *pieces,
        *extras,
        seats=seats,
        options={"mode": "expert"} | (options or {}),
        is_expert=True,
        supplies=supplies,
        **details,
    )
    table.state = replace(
        table.state, armies=tuple(replace(army, supplies=purse) for army in table.state.armies)
    )
    return table


def side(seat, x, y=250, wing="left", **details):
    return base(seat, x, y, wing=wing, small=True, **details)
