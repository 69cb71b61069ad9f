"""The shots that are worth trying out in a challenge. Only the rules say what each of them does."""

import cmath
import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from msgspec.structs import replace

from game.core.words import Message
from game.titles.micro_mutants.abilities import power_of, reach
from game.titles.micro_mutants.bot.errand import Errand, Quarry, place_of
from game.titles.micro_mutants.choices import THROWS, full_pull, has_loft
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Launch
from game.titles.micro_mutants.state import Bug, State
from physics.constants import LOFTS, USUAL_LOFT

Shot = Flick | Launch

NEAREST = 4  # quarries that one bug tries for
PLAIN_LOFTS = (15, 30, 40, 45, 50, 60)
SKIM = (15,)
ON_ICE = (15, 25, 50, 65)  # lofts
TOGETHER = 62.0  # mm between two that one chip may cover
KNOCK_PULLS = (1.2, 1.35, 1.5, 1.6, 1.7)  # times the way to the touch; a harder skim hops over
FURTHEST_BANK = 400.0  # mm
BANK_PULLS = (0.7, 1.0, 1.1, 1.25)  # times the way to a mirror image
BANK_TURNS = (-0.1, -0.05, 0.0, 0.05, 0.1)  # rad


class Trick(NamedTuple):
    shot: Shot
    reason: Message


def allowed(mat: Mat, state: State, example: Shot, way: complex, loft: int) -> Shot:
    """As near to that way and loft as the rules allow."""
    loft = min(max(loft, LOFTS[0]), LOFTS[-1]) if has_loft(mat, state) else USUAL_LOFT
    bug = state.bugs[example.bug] if isinstance(example, Flick) else None
    distance = min(max(round(abs(way), 1), SHORTEST_FLICK), full_pull(mat, state, bug, loft))
    return replace(example, heading=round(cmath.phase(way), 4), distance=distance, loft=loft)


class Tricks:
    """For one of the rules' examples of a flick or a launch."""

    def __init__(self, mat: Mat, errand: Errand, state: State, example: Shot) -> None:
        task = state.turn.task
        self._mat = mat
        self._errand = errand
        self._state = state
        self._example = example
        self._shot = partial(allowed, mat, state, example)
        self._is_thrown = task is not None and task.kind in THROWS
        self._bug = state.bugs[example.bug if isinstance(example, Flick) else task.bug if task else 0]
        hand = mat.hand(state, 0)
        self.start = complex(hand.x, hand.y) if self._is_thrown else place_of(self._bug)
        self._quarries = sorted(errand.quarries(state), key=lambda quarry: abs(quarry.at - self.start))

    def obvious(self) -> Shot:
        """At the nearest quarry or, with a handful, at the thickest of them."""
        places = [quarry.at for quarry in self._quarries] or [self.start + 1]
        if self._is_thrown:
            places.sort(key=lambda at: -sum(abs(other - at) < TOGETHER for other in places))
        way = places[0] - self.start
        if self._state.turn.task and self._state.turn.task.kind == "bolt":
            way *= 2
        shots = (self._shot(way, loft) for loft in (50, 40, 15))
        return next((shot for shot in shots if shot.distance > abs(way) - 8), self._shot(way, 15))

    def all(self) -> Iterator[Trick]:
        yield Trick(self.obvious(), self._reason(next(iter(self._quarries), None)))
        yield from self._landings()
        if not self._is_thrown:
            yield from self._near_misses()
            yield from self._knocks()
            yield from self._falls()
            yield from self._rebounds()

    def _at(self, places: Iterable[complex], lofts: Iterable[int], reason: Message) -> Iterator[Trick]:
        for place, loft in product(places, lofts):
            yield Trick(self._shot(place - self.start, loft), reason)

    @property
    def _minds_face(self) -> bool:
        has_power = self._state.turn.task is None and power_of(self._mat, self._bug) is not None
        return has_power or self._errand.measure == "stars"

    def _landings(self) -> Iterator[Trick]:
        lofts = LOFTS if self._minds_face else PLAIN_LOFTS
        near = self._quarries[: NEAREST * (3 if self._is_thrown or self._state.tees else 1)]
        for quarry in near:
            yield from self._at([quarry.at], lofts, self._reason(quarry))
        for one, other in combinations(near, 2):
            if abs(one.at - other.at) < TOGETHER:
                yield from self._at([(one.at + other.at) / 2], (45, 55), self._reason(one))

    def _near_misses(self) -> Iterator[Trick]:
        """Places from which a power, or the next flick, may do more than a landing."""
        if not self._minds_face or self._errand.leads_home:
            return
        reason = self._reason(None)
        near = [quarry.at for quarry in self._quarries[: 2 * NEAREST]]
        way = 24 + 0.6 * (reach(self._mat, self._state, self._bug) or 60)
        places = [
            at + cmath.rect(way, cmath.phase(self.start - at)) * quarter
            for at, quarter in product(near[:NEAREST], (1, 1j, -1j))
        ]
        places += [(one + other) / 2 for one, other in combinations(near[:NEAREST], 2)]
        places += [sum(near) / len(near)] if near else []
        places += [place_of(friend) + 30 for friend in self._state.bugs_of(0) if friend != self._bug]
        yield from self._at(places, LOFTS[3::2], reason)

    def _knocks(self) -> Iterator[Trick]:
        """As in billiards: at the place where the chip must be to send the other on its way."""
        state = self._state
        for bug in (bug for bug in state.bugs if bug.pose and bug != self._bug):
            at = place_of(bug)
            touch = self._mat.shapes[bug.breed].inradius + self._mat.shapes[self._bug.breed].inradius
            reason = Message("knock-bug", {"breed": self._bug.breed, "target": bug.breed})
            for pocket in self._pockets(bug):
                line = at - cmath.rect(touch, cmath.phase(pocket - at)) - self.start
                if abs(line) > 1 and abs(cmath.phase((pocket - at) / line)) < math.radians(65):
                    yield from self._at([self.start + line * pull for pull in KNOCK_PULLS], SKIM, reason)

    def _pockets(self, bug: Bug) -> list[complex]:
        """Where it would be good for a bug to be knocked to."""
        if bug.seat == 0:
            places = [quarry.at for quarry in self._quarries] if self._errand.leads_home else []
        else:
            places = [complex(marker.x, marker.y) for marker in self._state.terrain]
        return sorted(places, key=lambda place: abs(place - place_of(bug)))[:2]

    def _falls(self) -> Iterator[Trick]:
        for marker in self._state.terrain:
            if marker.kind != "acid-pit" and isinstance(self._example, Flick):
                reason = Message(f"into-{marker.kind}", {"breed": self._bug.breed})
                yield from self._at([complex(marker.x, marker.y)], (20, 45), reason)

    def _rebounds(self) -> Iterator[Trick]:
        """Over ice a chip runs on, and off a rail or a wall it goes to a place's mirror image."""
        state = self._state
        for quarry in self._quarries[:NEAREST]:
            reason = self._reason(quarry)
            if state.ice:
                shares = (0.3, 0.36, 0.42, 0.5, 0.58, 0.66, 0.75, 0.85)
                places = [self.start + (quarry.at - self.start) * share for share in shares]
                yield from self._at(places, ON_ICE, reason)
            for image in self._images(quarry.at):
                way = image - self.start
                if abs(way) < FURTHEST_BANK * (2 if state.ice else 1):
                    turns = (cmath.rect(share, turn) for share, turn in product(BANK_PULLS, BANK_TURNS))
                    yield from self._at([self.start + way * turn for turn in turns], SKIM, reason)

    def _images(self, place: complex) -> Iterator[complex]:
        mat = self._mat
        inset = mat.shapes[self._bug.breed].inradius
        mirrors = [(complex(wall.x, wall.y), cmath.rect(1, wall.angle)) for wall in self._state.walls]
        if mat.kind == "rails":
            corners = complex(0, 0), complex(mat.width, mat.height)
            mirrors += product(corners, (1, 1j))
        for point, along in mirrors:
            start = (self.start - point) / along
            end = (place - point) / along
            if start.imag * end.imag > 0:  # both are on the same side of it
                yield point + along * complex(end.real, 2 * math.copysign(inset, end.imag) - end.imag)

    def _reason(self, quarry: Quarry | None) -> Message:
        names: dict[str, str | int] = {"breed": self._bug.breed}
        if self._is_thrown and self._state.turn.task:
            return Message(f"throw-{self._state.turn.task.kind}")
        if quarry and quarry.bug:
            return Message("attack-bug", names | {"target": quarry.bug.breed})
        keys = {"supplies": "take-supply", "bases": "attack-base", "home": "go-home", "stars": "star-at-home"}
        return Message(keys.get(self._errand.measure, "sets-up") if quarry else "sets-up", names)
