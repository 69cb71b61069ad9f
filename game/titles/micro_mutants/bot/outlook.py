"""What a position is worth to one seat, in bugs: material, bases, ground gained, and the next shots."""

from functools import cache
from itertools import product

import numpy as np
from msgspec import Struct

from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags, Places, Values
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State
from physics.hand import scatter

TABLE_STEP = 2.0  # mm between the entries of a table of chances
FLICKS_A_TURN = 2.4  # two dice, and an extra shot now and then
ASSUMED_MISJUDGING = 0.08
# What an army has lost, by the hits that it can still take before it is out.
PERIL = (40.0, 11.0, 6.0, 2.6, 0.0)


class Temper(Struct, frozen=True):
    """What a bot cares about."""

    caution: float  # the weight of the enemies' next shots
    ambition: float  # the weight of its own next shots
    advance: float  # what a bug gains by crossing the whole mat


class Side:
    """One army's rows in the arrays."""

    def __init__(self, mat: Mat, state: State, seat: int, also: set[int]) -> None:
        bugs = [bug for bug in state.bugs if bug.seat == seat and (bug.pose or bug.id in also)]
        self.bugs = np.array([bug.id for bug in bugs], np.intp)
        self.bases = np.array([base.id for base in state.bases if base.seat == seat], np.intp)
        self.base_places = np.array(
            [complex(state.bases[i].x, state.bases[i].y) for i in self.bases], np.complex64
        )
        faces = mat.content.die_faces(state.armies[seat].name)
        breeds = [bug.breed for bug in bugs]
        self.breed_rows = [
            slice(breeds.index(breed), breeds.index(breed) + breeds.count(breed))
            for breed in dict.fromkeys(breeds)
        ]
        self.breed_odds = np.array(
            [faces.count(breed) / len(faces) for breed in dict.fromkeys(breeds)], np.float32
        )


class Pieces:
    """One army in each variation."""

    def __init__(self, side: Side, boards: Boards) -> None:
        self.side = side
        health: Counts = boards.health[side.bases] if len(side.bases) else np.full((3, len(boards)), 2)
        code = health[0] * 9 + health[1] * 3 + health[2]
        peril, hit_costs = _peril_tables()
        self.peril: Values = peril[code]
        self.base_worth: Values = hit_costs[: len(side.bases), code]
        self.place: Places = boards.place[side.bugs]
        self.alive: Flags = boards.alive[side.bugs] & (self.peril < PERIL[0])
        self.worth: Values = self.alive.astype(np.float32)
        self.strength: Values = self.worth.sum(axis=0) - self.peril


class Outlook:
    def __init__(
        self, mat: Mat, state: State, seat: int, temper: Temper, also: set[int] | None = None
    ) -> None:
        """`also` names bugs in the reserve that some variation will put on the mat."""
        self._own = Side(mat, state, seat, also or set())
        self._enemies = [Side(mat, state, other, set()) for other in state.seats_in() if other != seat]
        self._temper = temper
        self._span = mat.width
        # The longer nothing happens, the more it is worth to make something happen (MM-15).
        self._advance = temper.advance * (1 + 0.6 * state.quiet_rounds + 0.02 * state.round)
        pull, sizes = mat.content.full_pull(len(state.armies)), mat.content.sizes
        self._bug_odds = _hit_chances(pull, sizes.small * 1.06)
        self._base_odds = _hit_chances(pull, (sizes.small + sizes.large_base * 0.93) / 2)

    def value(self, boards: Boards) -> Values:
        own, temper = Pieces(self._own, boards), self._temper
        total = own.strength + boards.bonus
        share = max(1, len(self._enemies)) ** -0.75  # hurting one enemy of three helps the other two as well
        nearest_base = np.full(own.place.shape, self._span, np.float32)
        for side in self._enemies:
            enemy = Pieces(side, boards)
            duel = _look_up(self._bug_odds, np.abs(own.place[:, None] - enemy.place))
            to_bases = np.abs(own.place[:, None] - side.base_places[:, None])
            at_bases = np.abs(enemy.place[:, None] - self._own.base_places[:, None])
            ours = _prospects(own, enemy, duel, _look_up(self._base_odds, to_bases))
            theirs = _prospects(enemy, own, duel.transpose(1, 0, 2), _look_up(self._base_odds, at_bases))
            total = (
                total
                + share * (temper.ambition * ours - enemy.strength)
                - share**0.5 * temper.caution * theirs
            )
            standing = np.where(enemy.base_worth > 0, to_bases, self._span)
            nearest_base = np.minimum(nearest_base, standing.min(axis=1, initial=self._span))
        ground = (own.alive * (1 - nearest_base / self._span)).sum(axis=0)
        return np.asarray(total + self._advance * ground, np.float32)


def _prospects(attacker: Pieces, victim: Pieces, on_bugs: Values, on_bases: Values) -> Values:
    """What one army can expect to take from another in a turn. Chances are by attacker, target and variation."""
    if not attacker.side.breed_rows:
        return np.zeros_like(attacker.peril)
    chances = np.concatenate([on_bugs, on_bases], axis=1) * attacker.alive[:, None]
    by_breed = np.stack([chances[rows].max(axis=0) for rows in attacker.side.breed_rows])
    odds = attacker.side.breed_odds
    worth = np.concatenate([victim.worth, victim.base_worth])
    # Two limits: each target is taken once, and each die takes one target.
    each_target = (worth * (1 - (1 - np.einsum("b,bts->ts", odds, by_breed) * 0.999) ** FLICKS_A_TURN)).sum(
        axis=0
    )
    each_die = FLICKS_A_TURN * np.einsum("b,bs->s", odds, (by_breed * worth).max(axis=1, initial=0))
    return np.asarray(1.15 * each_target * each_die / (np.hypot(each_target, each_die) + 1e-6))


def _look_up(table: Values, distance: Values) -> Values:
    return table.take((distance * (1 / TABLE_STEP)).astype(np.intp), mode="clip")


@cache
def _hit_chances(full_pull: float, radius: float) -> Values:
    """By distance, the chance that a flick ends within `radius` of a target."""
    distance = np.arange(0, full_pull + 150, TABLE_STEP)
    aimed = np.minimum(distance, full_pull)
    across = scatter(aimed)
    along = np.hypot(across, ASSUMED_MISJUDGING * aimed)
    chance = (1 - np.exp(-(radius**2) / (2 * along * across))) * np.exp(
        -((distance - aimed) ** 2) / (2 * along**2)
    )
    return np.append(chance, 0).astype(np.float32)


@cache
def _peril_tables() -> tuple[Values, Values]:
    """For each health of three bases: the army's peril, and what one more hit on each base would add."""

    def peril(health: tuple[int, ...]) -> float:
        to_go = sum(sorted(health)[:2])
        return PERIL[to_go] + (0.6 * (2 - max(health)) if to_go else 0.0)

    healths = list(product(range(3), repeat=3))
    costs = [
        [peril((*h[:base], h[base] - 1, *h[base + 1 :])) - peril(h) if h[base] else 0.0 for h in healths]
        for base in range(3)
    ]
    return np.array([peril(health) for health in healths], np.float32), np.array(costs, np.float32)
