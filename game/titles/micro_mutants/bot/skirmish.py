"""One army's turn, played in thousands of variations at once by a short form of the rules.

Each die takes the best shot that it has, or none. A shot hits or misses by the chance in a table, and the bug then
lies where its target did. So captures are answered, and the answers too, as the dice allow.
"""

from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.abilities import landing_of, power_of, reach, shot_force, star_power
from game.titles.micro_mutants.bot import tables
from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags, Places, Values
from game.titles.micro_mutants.bot.gunnery import AT_BASE, AT_BUG, AT_SUPPLY, STAR_STRIDE, STRIDES, Gunnery
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.standings import worth
from game.titles.micro_mutants.state import Bug, State
from physics.hand import Hand

# Worths are in bugs.
LEAST_GAIN = 0.4  # for which a bug leaves its place
POWER_GAIN = 1.3  # the factor on a shot that a power may follow
POISONED = 0.3  # a bug that takes its captor with it
LAST_SUPPLY = 20.0  # to whoever is ahead
SUPPLY = 0.8
BESIDE = 38.0  # mm from the middle of a base to a bug that has hit it
HOME = 55.0  # and to one that comes from the reserve


class Luck(NamedTuple):
    """Of one turn. All are between 0 and 1, with a column for each variation."""

    dice: Values
    shots: Values  # a row for each flick, and in it one for the hit, the face and the power


class Troop:
    """What is the same in each of an army's turns."""

    def __init__(self, mat: Mat, state: State, seat: int, cast: list[Bug], hand: Hand) -> None:
        """`cast` has the bugs of all armies that can take part."""
        bugs = [bug for bug in cast if bug.seat == seat]
        prey = [bug for bug in cast if bug.seat != seat]
        rivals = [other for other in state.seats_in() if other != seat]
        bases = [base for other in rivals for base in state.bases if base.seat == other]
        self.seat = seat
        self.is_expert = state.is_expert
        self.gunnery = Gunnery(mat, state, bugs, hand)
        self.bugs = np.array([bug.id for bug in bugs], np.intp)
        self.prey = np.array([bug.id for bug in prey], np.intp)
        self.bases = np.array([base.id for base in bases], np.intp)
        self.rivals = rivals
        self.base_points = np.array([worth(base) for base in bases], np.intp)
        spots = [*((base.x, base.y) for base in bases), *state.supplies]
        self.flat_places = np.array([complex(*spot) for spot in spots], np.complex64)
        self.kinds = np.repeat([AT_BUG, AT_BASE, AT_SUPPLY], [len(prey), len(bases), len(state.supplies)])

        faces = mat.content.die_faces(state.armies[seat].name)
        self.by_face = np.array([[bug.breed == face for face in faces] for bug in bugs], bool).reshape(
            -1, len(faces)
        )
        self.home = _home(mat, state, seat)
        self.force = np.array([landing_of(mat, state, bug, star=False).force for bug in bugs], np.intp)
        powers = [power_of(mat, bug) for bug in bugs]
        self.power_force = np.array(
            [2 if power_of(mat, bug) == "sabotage" else shot_force(mat, state, bug) or 1 for bug in bugs]
        )
        self.dashes = np.array([power == "dash" for power in powers], bool)
        self.blast = np.array(
            [reach(mat, state, bug) + 2 * mat.shapes[bug.breed].radius for bug in bugs], np.float32
        ) * [power == "blast" for power in powers]

        defences = [star_power(mat, state, bug) for bug in prey]
        self.hides = np.array([power == "camouflage" for power in defences], bool)
        self.poisons = np.array([power == "poison" for power in defences], bool)
        self.guards = [
            (bug.id, reach(mat, state, bug) + BESIDE, np.array([base.seat == bug.seat for base in bases]))
            for bug, power in zip(prey, defences, strict=True)
            if power == "guard"
        ]


def _home(mat: Mat, state: State, seat: int) -> complex:
    middle = complex(mat.width, mat.height) / 2
    base = next((complex(base.x, base.y) for base in state.bases_of(seat)), middle)
    return base + HOME * (middle - base) / (abs(middle - base) or 1)


class Skirmish:
    """It changes the boards that it is given."""

    def __init__(
        self, troop: Troop, boards: Boards, playing: Flags, base_weight: float, *, is_truce: bool
    ) -> None:
        self._troop = troop
        self._boards = boards
        self._playing = playing.copy()
        self._is_truce = is_truce
        self._hit_costs = tables.base_perils(troop.is_expert, base_weight)[1]
        self._first_base = len(troop.prey)
        self._first_supply = len(troop.prey) + len(troop.bases)
        flat = np.broadcast_to(troop.flat_places[:, None], (len(troop.flat_places), len(boards)))
        self._targets: Places = np.concatenate([boards.place[troop.prey], flat])
        self._has_struck = np.zeros(len(boards), bool)
        self.supplies_taken = np.zeros(len(boards), np.float32)

    def play_turn(self, luck: Luck) -> None:
        troop = self._troop
        if not len(troop.bugs):
            return
        faces = troop.by_face.shape[1]
        rolls = np.divmod(np.minimum((luck.dice * faces**2).astype(np.intp), faces**2 - 1), faces)
        rolled = [troop.by_face.take(roll, axis=1) for roll in rolls]
        alive = self._boards.alive[troop.bugs]
        absent = [breed & ~(breed & alive).any(axis=0) for breed in rolled]
        self._flick_all(rolled, np.ones(alive.shape, bool), luck)
        self._reinforce(absent[0] | absent[1])

    def finish_turn(self, luck: Luck, *, may_earn: bool) -> None:
        """The power that a flick has unlocked, the other die and the extra shot."""
        troop = self._troop
        boards = self._boards
        bugs, columns = np.nonzero(boards.armed[troop.bugs] & troop.gunnery.is_armed[:, None] & self._playing)
        self._use_power(bugs, columns, luck.shots[1, 2, columns])
        self._has_struck = boards.extra_shot | (self._has_struck & may_earn)
        if self._has_struck.any() or boards.ready.any():
            self._flick_all([boards.ready[troop.bugs]], boards.fresh[troop.bugs], luck)

    def _flick_all(self, dice: list[Flags], fresh: Flags, luck: Luck) -> None:
        troop = self._troop
        boards = self._boards
        apart = np.abs(boards.place[troop.bugs][:, None] - self._targets)
        rows = np.arange(len(troop.bugs))[:, None, None]
        chances = troop.gunnery.by_either.take(Gunnery.entries(rows, troop.kinds[:, None], apart))
        for die, shot in zip(dice, luck.shots, strict=False):
            self._flick(die & fresh, fresh, chances, shot)
        if not self._is_truce:
            self._flick(fresh & self._has_struck, fresh, chances, luck.shots[2])

    def _flick(self, allowed: Flags, fresh: Flags, chances: Values, luck: Values) -> None:
        troop = self._troop
        boards = self._boards
        allowed = allowed & boards.alive[troop.bugs] & self._playing
        if not allowed.any():
            return
        webbed = boards.webbed[troop.bugs]
        worths = self._worths()
        stars = boards.star[troop.prey]
        worths[: self._first_base] *= ~(stars & troop.hides[:, None])
        worths[: self._first_base][stars & troop.poisons[:, None]] *= POISONED
        gains = (chances * worths).max(axis=1, initial=0) * (allowed & ~webbed)
        has_shot = gains.max(axis=0) > LEAST_GAIN
        boards.webbed[troop.bugs] = webbed & ~(allowed & ~has_shot)
        columns = np.flatnonzero(has_shot)
        if not len(columns):
            return
        keenness = np.where(troop.gunnery.is_armed, np.float32(POWER_GAIN), np.float32(1))
        bugs = (gains.T[columns] * keenness).argmax(axis=1)
        targets = (chances[bugs, :, columns] * worths.T[columns]).argmax(axis=1)
        fresh[bugs, columns] = False
        self._land(bugs, targets, columns, luck.take(columns, axis=1))

    def _land(self, bugs: Counts, targets: Counts, columns: Counts, luck: Values) -> None:
        troop = self._troop
        boards = self._boards
        gunnery = troop.gunnery
        ids = troop.bugs[bugs]
        kinds = troop.kinds[targets]
        way = self._targets[targets, columns] - boards.place[ids, columns]
        distance = np.abs(way)
        has_hit = luck[0] < gunnery.by_flick.take(Gunnery.entries(bugs, kinds, distance))
        stride = np.where(has_hit, STRIDES[AT_BASE], STAR_STRIDE) * gunnery.pull[bugs]
        flown = np.minimum(distance - BESIDE * (kinds == AT_BASE), stride)
        boards.place[ids, columns] += way * (flown / np.maximum(distance, 1))
        is_star = luck[1] < gunnery.star_chance[bugs]
        boards.star[ids, columns] = is_star

        captures = np.flatnonzero(has_hit & (kinds == AT_BUG))
        is_poisoned = (
            troop.poisons[targets[captures]] & boards.star[troop.prey[targets[captures]], columns[captures]]
        )
        poisoned = captures[is_poisoned]
        boards.alive[ids[poisoned], columns[poisoned]] = False
        self._strike(targets[has_hit], columns[has_hit], troop.force[bugs[has_hit]])
        armed = is_star & gunnery.is_armed[bugs] & boards.alive[ids, columns]
        self._use_power(bugs[armed], columns[armed], luck[2, armed])

    def _use_power(self, bugs: Counts, columns: Counts, luck: Values) -> None:
        if not len(bugs):
            return
        troop = self._troop
        boards = self._boards
        ids = troop.bugs[bugs]
        apart = np.abs(self._targets.take(columns, axis=1) - boards.place[ids, columns])
        chances = troop.gunnery.by_power.take(Gunnery.entries(bugs, troop.kinds[:, None], apart))
        gains = chances * self._worths().take(columns, axis=1)
        targets = gains.argmax(axis=0)
        chosen = targets, np.arange(len(bugs))
        is_blast = troop.blast[bugs] > 0
        has_hit = (gains[chosen] > 0) & (luck < chances[chosen]) & ~is_blast
        self._strike(targets[has_hit], columns[has_hit], troop.power_force[bugs[has_hit]])
        dashed = has_hit & troop.dashes[bugs]
        boards.place[ids[dashed], columns[dashed]] = self._targets[targets[dashed], columns[dashed]]
        if is_blast.any():
            self._blast(bugs[is_blast], columns[is_blast])

    def _blast(self, bugs: Counts, columns: Counts) -> None:
        troop = self._troop
        boards = self._boards
        ids = troop.bugs[bugs]
        alive = boards.alive[:, columns]
        caught = alive & (np.abs(boards.place[:, columns] - boards.place[ids, columns]) < troop.blast[bugs])
        caught[ids, np.arange(len(ids))] = False
        pays = caught[troop.prey].sum(axis=0) > caught[troop.bugs].sum(axis=0)
        boards.alive[:, columns] = alive & ~(caught & pays)
        self._has_struck[columns] |= pays

    def _strike(self, targets: Counts, columns: Counts, force: Counts) -> None:
        troop = self._troop
        boards = self._boards
        kinds = troop.kinds[targets]
        on_bug = kinds == AT_BUG
        boards.alive[troop.prey[targets[on_bug]], columns[on_bug]] = False
        self._has_struck[columns[on_bug]] = True
        on_base = kinds == AT_BASE
        if on_base.any():
            self._hit_bases(targets[on_base] - self._first_base, columns[on_base], force[on_base])
        if len(boards.supplies):
            on_supply = kinds == AT_SUPPLY
            boards.supplies[targets[on_supply] - self._first_supply, columns[on_supply]] = False
            self.supplies_taken[columns[on_supply]] += 1
            self._playing &= boards.supplies.any(axis=0)

    def _hit_bases(self, bases: Counts, columns: Counts, force: Counts) -> None:
        troop = self._troop
        boards = self._boards
        for guard, ruler, is_own in troop.guards:
            is_near = np.abs(boards.place[guard, columns] - troop.flat_places[bases]) < ruler
            is_on_duty = boards.alive[guard, columns] & boards.star[guard, columns]
            guarded = is_near & is_on_duty & is_own[bases] & (force > 0)
            boards.star[guard, columns[guarded]] = False
            force = np.where(guarded, 0, force)
        health = np.maximum(0, boards.health[troop.bases[bases], columns] - force)
        boards.health[troop.bases[bases], columns] = health
        has_fallen = health == 0
        boards.points[troop.seat, columns] += troop.base_points[bases] * has_fallen
        self._has_struck[columns] |= has_fallen

    def _worths(self) -> Values:
        """Of each target, to whoever shoots."""
        troop = self._troop
        boards = self._boards
        worths = np.zeros(self._targets.shape, np.float32)
        worths[: self._first_base] = boards.alive[troop.prey]
        for first in range(0, 0 if self._is_truce else len(troop.bases), 3):
            health = boards.health[troop.bases[first : first + 3]]
            row = self._first_base + first
            costs = self._hit_costs.take(health[0] * 9 + health[1] * 3 + health[2], axis=1)
            worths[row : row + 3] = np.maximum(costs, 0)
        if len(boards.supplies):
            lead = boards.points[troop.seat] - boards.points[troop.rivals].max(axis=0)
            spare = boards.alive[troop.bugs].sum(axis=0) * len(troop.rivals) - boards.alive[troop.prey].sum(
                axis=0
            )
            is_ahead = np.where(lead, lead, spare) > 0
            is_last = boards.supplies.sum(axis=0) == 1
            worths[self._first_supply :] = boards.supplies * np.where(is_last, LAST_SUPPLY * is_ahead, SUPPLY)
        return worths

    def _reinforce(self, absent: Flags) -> None:
        columns = np.flatnonzero(absent.any(axis=0) & self._playing)
        ids = self._troop.bugs[absent.T[columns].argmax(axis=1)]
        boards = self._boards
        boards.alive[ids, columns] = True
        boards.star[ids, columns] = False
        boards.webbed[ids, columns] = False
        boards.place[ids, columns] = self._troop.home
