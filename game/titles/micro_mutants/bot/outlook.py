"""What a position is worth to one seat, in bugs: material, bases, ground gained, points, and the next shots."""

from collections.abc import Collection

import numpy as np
from msgspec import Struct

from game.titles.micro_mutants.abilities import has_card, power_of, star_power
from game.titles.micro_mutants.bot import tables
from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags, Places, Values
from game.titles.micro_mutants.bot.tables import DEFEAT, hit_chances, look_up
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.standings import bases_to_fall
from game.titles.micro_mutants.state import State
from physics.hand import FAIR, Hand

FLICKS_A_TURN = 2.4  # two dice, and an extra shot now and then
PROTECTED = {"camouflage": 0.25, "poison": 0.7}  # how much of such a bug's worth an attacker can get at
WEB_COST = 0.45
SKIM_AT_BASE = 1.1  # of a full pull; a skim reaches further still, but chips get in its way


class Temper(Struct, frozen=True):
    """What a bot cares about."""

    caution: float  # the weight of the enemies' next shots
    ambition: float  # the weight of its own shots in the next turn
    advance: float  # what a bug gains by crossing the whole mat
    follow_up: float = 0.0  # the weight of the shots that it has left in this turn
    bases: float = 1.0  # the weight of damage to bases, short of defeat
    powers: float = 0.0  # how much more a bug with a power is worth to whoever might capture it
    greed: float = 1.0  # the weight of a supply in hand
    forage: float = 0.0  # the weight of the supplies that each side can expect to take next
    lead: float = 1.0  # the weight of being ahead in points while supplies are left
    swing: float = 0.0  # the most that one move can change, since a game is won only once; 0 is no limit


class Side:
    """One army's rows in the arrays, and what is the same in every variation."""

    def __init__(
        self, mat: Mat, state: State, seat: int, attacker: Hand | None, also: Collection[int] = ()
    ) -> None:
        bugs = [bug for bug in state.bugs if bug.seat == seat and (bug.pose or bug.id in also)]
        bases = [base for base in state.bases if base.seat == seat]
        self.seat, self.is_expert = seat, state.is_expert
        self.last_bugs = mat.content.expert.last_bugs
        self.bugs = np.array([bug.id for bug in bugs], np.intp)
        self.bases = np.array([base.id for base in bases], np.intp)
        self.base_places = np.array([complex(base.x, base.y) for base in bases], np.complex64)
        pull = mat.full_pull(state) * (SKIM_AT_BASE if mat.is_skill else 1)
        chip = mat.content.sizes.small / 2
        self.base_odds = [
            hit_chances(pull, chip + mat.footprint(base).shape.inradius * 1.09, attacker) for base in bases
        ]
        self.exposure = np.array(
            [PROTECTED.get(star_power(mat, state, bug) or "", 1) for bug in bugs], np.float32
        )[:, None]
        self.has_power = np.array([power_of(mat, bug) is not None for bug in bugs], np.float32)[:, None]
        self.is_awake = np.array([has_card(mat, state, bug, "awakened") for bug in bugs], bool)[:, None]

        faces, breeds = mat.content.die_faces(state.armies[seat].name), [bug.breed for bug in bugs]
        kinds = dict.fromkeys(breeds)
        self.breed_rows = [
            slice(breeds.index(kind), breeds.index(kind) + breeds.count(kind)) for kind in kinds
        ]
        self.breed_odds = np.array([faces.count(kind) / len(faces) for kind in kinds], np.float32)

    def chances_on_bases(self, distances: Values) -> Values:
        """Distances and chances are by attacker, base and variation."""
        rows = [look_up(odds, distances[:, base]) for base, odds in enumerate(self.base_odds)]
        return np.stack(rows, axis=1) if rows else distances


class Force:
    """One army in each variation."""

    def __init__(self, side: Side, boards: Boards, temper: Temper) -> None:
        self.side = side
        health: Counts = boards.health[side.bases] if len(side.bases) else np.full((3, len(boards)), 2)
        code = health[0] * 9 + health[1] * 3 + health[2]
        perils, hit_costs = tables.base_perils(side.is_expert, temper.bases)
        peril, alive = perils[code], boards.alive[side.bugs]
        self.count: Counts = alive.sum(axis=0)
        bug_worth = np.ones(len(boards), np.float32)
        if side.is_expert:
            spare = self.count - side.last_bugs
            dwindling = tables.BY_SPARE_BUGS.take(spare, mode="clip")
            bug_worth += tables.BY_SPARE_BUGS.take(spare - 1, mode="clip") - dwindling
            peril = np.minimum(peril + dwindling, DEFEAT)
        self.is_out: Flags = peril >= DEFEAT
        self.alive: Flags = alive & ~self.is_out
        self.place: Places = boards.place[side.bugs]
        self.able: Flags = self.alive & ~boards.webbed[side.bugs]
        exposure = np.where(boards.star[side.bugs] | side.is_awake, side.exposure, np.float32(1))
        material = self.alive * (1 + temper.powers * (side.has_power - 2 / 3))
        as_prey = material * bug_worth * exposure
        self.base_worth: Values = hit_costs[: len(side.bases), code] * ~self.is_out
        # To an attacker: bugs, then bases.
        self.worth: Values = np.concatenate([as_prey, self.base_worth])
        self.strength: Values = (
            self.alive.sum(axis=0) - WEB_COST * (self.alive ^ self.able).sum(axis=0) - peril
        )


class Outlook:
    def __init__(
        self, mat: Mat, state: State, seat: int, temper: Temper, also: Collection[int] = (), hand: Hand = FAIR
    ) -> None:
        """`also` names bugs in the reserve that some variation will put on the mat. Enemies get a fair hand."""
        ours = hand if mat.is_skill else None
        theirs = FAIR if mat.is_skill else None
        self.own = Side(mat, state, seat, theirs, also)
        self.enemies = [Side(mat, state, other, ours, also) for other in state.seats_in() if other != seat]
        self.temper = temper
        pull = mat.full_pull(state)
        sizes = mat.content.sizes
        self.bug_odds = hit_chances(pull, sizes.small * 1.06, ours)
        self._their_odds = hit_chances(pull, sizes.small * 1.06, theirs)
        self._supplies = np.array([complex(*spot) for spot in state.supplies], np.complex64)
        self._supply_odds = hit_chances(pull, (sizes.small + sizes.token) * 0.53, theirs)
        self.share = float(
            max(1, len(self.enemies)) ** -0.75
        )  # hurting one enemy of three helps the other two
        self._span = mat.width
        self._may_win = not bases_to_fall(state)
        # The longer nothing happens, the more it is worth to make something happen (MM-15).
        self._advance = temper.advance * (1 + 0.6 * state.quiet_rounds + 0.05 * state.round)
        self._now = self._sum(Boards.of(state, seat)) if temper.swing else 0.0

    def value(self, boards: Boards) -> Values:
        total, swing = self._sum(boards), self.temper.swing
        return np.asarray(self._now + swing * np.arctan((total - self._now) / swing)) if swing else total

    def material(self, boards: Boards, own: Force, enemies: list[Force]) -> Values:
        """Bugs, bases and points, with no regard to where anything lies."""
        total = own.strength - self.share * sum(enemy.strength for enemy in enemies)
        if own.side.is_expert and enemies:
            total += (1 - self.share) * DEFEAT * sum(enemy.is_out for enemy in enemies)
            total += self._lead(boards, own, enemies)
        return np.asarray(total, np.float32)

    def _sum(self, boards: Boards) -> Values:
        own, temper, share = Force(self.own, boards, self.temper), self.temper, self.share
        enemies = [Force(side, boards, temper) for side in self.enemies]
        total = own.strength + boards.bonus
        nearest_base = np.full(own.place.shape, self._span, np.float32)
        best_shot = np.zeros(own.place.shape, np.float32)
        for enemy in enemies:
            apart = np.abs(own.place[:, None] - enemy.place)
            duel = look_up(self.bug_odds, apart)
            reply = duel if self._their_odds is self.bug_odds else look_up(self._their_odds, apart)
            to_bases = np.abs(own.place[:, None] - enemy.side.base_places[:, None])
            at_bases = np.abs(enemy.place[:, None] - self.own.base_places[:, None])
            ours = np.concatenate([duel, enemy.side.chances_on_bases(to_bases)], axis=1) * own.able[:, None]
            theirs = np.concatenate([reply.transpose(1, 0, 2), self.own.chances_on_bases(at_bases)], axis=1)
            total += share * (temper.ambition * _prospects(own, enemy.worth, ours) - enemy.strength)
            total -= share**0.5 * temper.caution * _prospects(enemy, own.worth, theirs * enemy.able[:, None])
            if own.side.is_expert:
                total += (1 - share) * DEFEAT * enemy.is_out  # beating any one of them wins (MM-22)
            if temper.follow_up:
                best_shot = np.maximum(best_shot, share * (ours * enemy.worth).max(axis=1, initial=0))
            standing = np.where(enemy.base_worth > 0, to_bases, self._span)
            nearest_base = np.minimum(nearest_base, standing.min(axis=1, initial=self._span))
        total += self._advance * (own.alive * (1 - nearest_base / self._span)).sum(axis=0)
        if temper.follow_up:
            total += temper.follow_up * self._shots_left(boards, best_shot)
        if own.side.is_expert and enemies:
            total += self._lead(boards, own, enemies)
            if temper.forage and len(self._supplies):
                rivals = np.max([self._forage(boards, enemy) for enemy in enemies], axis=0)
                total += temper.forage * (self._forage(boards, own) - rivals)
        return np.asarray(total, np.float32)

    def _shots_left(self, boards: Boards, best_shot: Values) -> Values:
        """The best that the other die and the extra shot can do. They may well want the same target."""
        unmoved = best_shot * boards.fresh[self.own.bugs]
        by_die = (unmoved * boards.ready[self.own.bugs]).max(axis=0, initial=0)
        by_extra = unmoved.max(axis=0, initial=0) * boards.extra_shot
        return np.asarray(np.maximum(by_die, by_extra) + 0.4 * np.minimum(by_die, by_extra))

    def _lead(self, boards: Boards, own: Force, enemies: list[Force]) -> Values:
        """Being ahead in points, then in bugs, matters more as the supplies run out (MM-22)."""
        scores = [
            boards.points[force.side.seat] + force.count / 12 - 99 * force.is_out for force in (own, *enemies)
        ]
        lead = scores[0] - np.max(scores[1:], axis=0)
        left = boards.supplies.sum(axis=0) + (0 if self._may_win else 3)
        standing = np.where(left, self.temper.lead * np.tanh(lead), np.sign(lead))
        return np.asarray(tables.BY_SUPPLIES_LEFT.take(left, mode="clip") * standing)

    def _forage(self, boards: Boards, force: Force) -> Values:
        """How many supplies an army can expect to take in a turn."""
        chances = look_up(self._supply_odds, np.abs(force.place[:, None] - self._supplies[:, None]))
        return _prospects(force, boards.supplies.astype(np.float32), chances * force.able[:, None])


def _prospects(attacker: Force, worth: Values, chances: Values) -> Values:
    """What an army can expect to take in a turn. Chances are by attacker, target and variation."""
    if not attacker.side.breed_rows:
        return np.zeros(chances.shape[-1], np.float32)
    by_breed = np.stack([chances[rows].max(axis=0) for rows in attacker.side.breed_rows])
    odds = attacker.side.breed_odds
    # Two limits: each target is taken once, and each die takes one target.
    each_target = (worth * (1 - (1 - np.einsum("b,bts->ts", odds, by_breed) * 0.999) ** FLICKS_A_TURN)).sum(
        axis=0
    )
    each_die = FLICKS_A_TURN * np.einsum("b,bs->s", odds, (by_breed * worth).max(axis=1, initial=0))
    return np.asarray(1.15 * each_target * each_die / (np.hypot(each_target, each_die) + 1e-6))
