"""By how many points a side may expect to win when its turn ends on a floor. The weights are fitted to bot games."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.tuning import Weights
from game.titles.crash_by_crash.board import CELLS, NEXT, OFF, TILE_OF, WAYS, distance
from game.titles.crash_by_crash.bot.outlook import SAFE_LEAD, VICTORY
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.moves import MOST_BATTERIES
from game.titles.crash_by_crash.rules.floor import BELL, HOLE, Floor
from game.titles.crash_by_crash.rules.scoring import BLACK, is_over, outcome
from game.titles.crash_by_crash.state import ATTENDANT, FIRST_SCORING_TURN, FLEET, SUPPLY, TOWED

Floats = NDArray[np.float64]

# A weight is named `<stage>-<sign>`. Between two stages, which are so many scorings from the end, it is interpolated.
STAGES = {"last": 1.0, "middle": 4.0, "opening": 9.5}
PLACE_SIGNS = ("scooter", "pips", "black", "brink", "exposed", "doomed", "slip", "towed")
KIT_SIGNS = ("batteries", "full-push", "magnet")
SIDE_SIGNS = (*PLACE_SIGNS, *KIT_SIGNS)
TURN_SIGNS = ("tempo", "bell-beside", "bell-in-line", "pips-in-line")  # the other side is about to move
SIGNS = (
    *(f"own-{sign}" for sign in SIDE_SIGNS),
    *(f"other-{sign}" for sign in SIDE_SIGNS),
    *TURN_SIGNS,
    *CARDS,
)
PLACES = OFF + 4  # the cells, beyond the edge, and from the back the three places that have negative numbers
LONGEST_PUSH = 1 + MOST_BATTERIES
SPREAD = 10.0  # a value is a margin in points, as it counts where the final one is this uncertain

_NEXT = np.array(NEXT)
_TILE_OF = np.array(TILE_OF)
_DISTANCES = np.array([[distance(one, other) for other in CELLS] for one in CELLS])


def stage_of(floor: Floor, number: int) -> float:
    """When the turn of that number ends. Two turns before the first scoring count as one more scoring."""
    left = floor.content.limits.scorings - len(floor.fallen)
    return left + max(0, FIRST_SCORING_TURN - 1 - number) / 2


@cache
def blend(stage: float) -> Floats:
    """The share that each of the stages has in this one."""
    return np.array([np.interp(stage, list(STAGES.values()), row) for row in np.eye(len(STAGES))])


@lru_cache(maxsize=256)
def place_signs(values: tuple[int, ...], ground: bytes) -> Floats:
    """For each place, what is to be said of a scooter there. One in a hole is back in its supply."""
    kinds = np.frombuffer(ground, np.uint8)
    is_hole = kinds == HOLE
    pips = np.where(is_hole, 0, (*values, 0))
    has_run_up = ~is_hole[np.roll(_NEXT, 3, axis=1)]
    ways = np.arange(6)
    third = _NEXT[_NEXT[_NEXT, ways], ways]
    drops_at_once = is_hole[_NEXT]
    drops_soon = drops_at_once | is_hole[_NEXT[_NEXT, ways]] | is_hole[third]
    is_doomed = np.append(np.isin(_TILE_OF, _TILE_OF[kinds[:OFF] == BELL]), False)
    columns = (
        np.ones(OFF + 1),
        pips,
        pips == BLACK,
        (drops_at_once & has_run_up).any(axis=1),
        (drops_soon & has_run_up).sum(axis=1) / 3,
        pips * is_doomed,
        pips[_NEXT].mean(axis=1),
    )
    signs = np.zeros((PLACES, len(PLACE_SIGNS)))
    signs[: OFF + 1, : len(columns)] = np.column_stack(columns) * ~is_hole[:, None]
    signs[TOWED, PLACE_SIGNS.index("towed")] = 1
    return signs


@lru_cache(maxsize=256)
def forces_to_ring(ground: bytes) -> list[int]:
    """For each place, the least force that pushes a lone scooter from there onto a bell."""
    forces = [OFF] * PLACES
    for bell in (cell for cell in CELLS if ground[cell] == BELL):
        for way in WAYS:
            cell = NEXT[bell][way]
            for force in range(1, LONGEST_PUSH + 1):
                behind = NEXT[cell][way]
                if ground[cell] or ground[behind]:
                    break
                forces[cell] = min(forces[cell], force)
                cell = behind
    return forces


def _turn_signs(floor: Floor, forces: list[int], pips: list[int]) -> tuple[int, int, int, int]:
    """Whether the other side's next push could ring, and with what lead in pips it would have to reckon."""
    cells = floor.cells
    force = min(map(forces.__getitem__, cells[:ATTENDANT]))
    if force > 1 + min(floor.batteries[1 - floor.side], MOST_BATTERIES):
        return 1, 0, 0, 0
    lead = sum(map(pips.__getitem__, cells[:FLEET])) - sum(map(pips.__getitem__, cells[FLEET:ATTENDANT]))
    return 1, force == 1, 1, -lead if floor.side else lead


def _by_place(values: Sequence[int], otherwise: int) -> list[int]:
    return [*values, *[otherwise] * (PLACES - OFF)]


def signs_of(floor: Floor, own_hand: Sequence[str], other_hand: Sequence[str]) -> Floats:
    """In the order of `SIGNS`, for fitting. `Judge.margin` is the lead and their weighted sum, without the hands."""
    places = place_signs(floor.values, bytes(floor.ground))
    signs: list[float] = []
    for side in (floor.side, 1 - floor.side):
        cells = floor.cells[side * FLEET : (side + 1) * FLEET]
        batteries = floor.batteries[side]
        signs += places[cells].sum(axis=0).tolist()
        signs += [batteries, min(batteries, MOST_BATTERIES), cells[-1] == SUPPLY]
    signs += _turn_signs(floor, forces_to_ring(bytes(floor.ground)), _by_place(floor.values, 0))
    return np.array([*signs, *(own_hand.count(card) - other_hand.count(card) for card in CARDS)])


class SideWorths(NamedTuple):
    """To the acting side, so the other side's are mostly negative."""

    places: list[float]
    batteries: list[float]  # by their number
    magnet: float  # while it is in the supply


class Worths(NamedTuple):
    """What things are worth on one ground, at one stage."""

    own: SideWorths
    other: SideWorths
    turn: list[float]  # as in `TURN_SIGNS`
    cards: dict[str, float]
    certainty: float  # a lead counts for more as the end nears
    bells: list[int]
    to_bell: list[int]  # cells, by place
    forces: list[int]
    pips: list[int]


class Judge:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._table = np.array([[weights[f"{stage}-{sign}"] for sign in SIGNS] for stage in STAGES])
        self._spreads = np.array([weights[f"{stage}-spread"] for stage in STAGES])
        self._closing = weights["closing"]
        self._worths: dict[tuple[tuple[int, ...], int], Worths] = {}

    def worths(self, floor: Floor, number: int) -> Worths:
        """A judge serves one match, in which the fallen tiles tell the ground."""
        key = floor.fallen, min(number, FIRST_SCORING_TURN)
        if key not in self._worths:
            self._worths[key] = self._weigh(floor, number)
        return self._worths[key]

    def margin(self, floor: Floor, worths: Worths) -> float:
        side, cells = floor.side, floor.cells
        margin: float = floor.points(side) - floor.points(1 - side)
        margin += sum(map(mul, worths.turn, _turn_signs(floor, worths.forces, worths.pips)))
        for one, (places, batteries, magnet) in ((side, worths.own), (1 - side, worths.other)):
            fleet = cells[one * FLEET : (one + 1) * FLEET]
            margin += sum(map(places.__getitem__, fleet)) + batteries[floor.batteries[one]]
            if fleet[-1] == SUPPLY:
                margin += magnet
        return margin

    def value(self, floor: Floor, number: int, extra: float = 0.0) -> float:
        """For the acting side, with `extra` points that the floor does not show."""
        if is_over(floor):
            winner = outcome(floor).winner
            lead = floor.points(floor.side) - floor.points(1 - floor.side)
            return 0.0 if winner is None else lead + (VICTORY if winner == floor.side else -VICTORY)
        worths = self.worths(floor, number)
        margin = self.margin(floor, worths) + extra
        # Whoever is ahead wants a scooter near a bell, and the other wants none there.
        urge = margin / (abs(margin) + SAFE_LEAD)
        nearest = min(map(worths.to_bell.__getitem__, floor.cells[:ATTENDANT]))
        value = (margin - self._closing * urge * nearest) * worths.certainty
        return max(-VICTORY / 2, min(value, VICTORY / 2))

    def _weigh(self, floor: Floor, number: int) -> Worths:
        shares = blend(stage_of(floor, number))
        cuts = np.cumsum([len(SIDE_SIGNS), len(SIDE_SIGNS), len(TURN_SIGNS)])
        own, other, turn, cards = np.split(shares @ self._table, cuts)
        bells = np.flatnonzero(np.frombuffer(floor.ground, np.uint8) == BELL).tolist()
        to_bell = _DISTANCES[bells].min(axis=0, initial=OFF).tolist()
        return Worths(
            _side_worths(floor, own),
            _side_worths(floor, other),
            turn.tolist(),
            dict(zip(CARDS, cards.tolist(), strict=True)),
            SPREAD / float(shares @ self._spreads),
            bells,
            _by_place(to_bell, OFF),
            forces_to_ring(bytes(floor.ground)),
            _by_place(floor.values, 0),
        )


def _side_worths(floor: Floor, weights: Floats) -> SideWorths:
    places = place_signs(floor.values, bytes(floor.ground)) @ weights[: len(PLACE_SIGNS)]
    battery, full_push, magnet = weights[len(PLACE_SIGNS) :].tolist()
    counts = range(max(floor.content.limits.batteries, *floor.batteries) + 1)
    batteries = [battery * count + full_push * min(count, MOST_BATTERIES) for count in counts]
    return SideWorths(places.tolist(), batteries, magnet)
