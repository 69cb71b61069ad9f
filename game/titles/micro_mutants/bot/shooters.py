"""What would come of flicking a bug, or of firing its projectile: the rules of a landing, on arrays."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.abilities import (
    has_card,
    landing_of,
    only_webs,
    power_of,
    shake,
    shot_force,
)
from game.titles.micro_mutants.bot import routes
from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.foresight import foresee
from game.titles.micro_mutants.bot.throws import worth_of_falling
from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.mat import FIRST_BASE, FIRST_SUPPLY, FIRST_TERRAIN, FIRST_WALL, IN_FLIGHT
from game.titles.micro_mutants.moves import SHORTEST_FLICK
from game.titles.micro_mutants.standings import worth
from game.titles.micro_mutants.state import Bug
from physics import lofted_estimator
from physics.constants import BOLT_SCATTER, EDGE_RESTITUTION, HIGHEST_SKIM, USUAL_LOFT
from physics.estimator import Complex, Estimate, Field, estimate, estimate_bolts
from physics.flick import flick
from physics.flight import Floats, reach_per_speed_squared
from physics.hand import Tremor, launch, launches
from physics.pieces import Piece

STRIDES = (0.2, 0.45, 0.72, 1.0)  # of a full pull
PILING = 0.3  # in bugs: what it costs to land on a friend, since one flick can then take both
MOST_TARGETS = 7
MOST_SUPPLIES = 3
LONGEST_KNOCK = 110.0  # mm from an enemy to the middle of terrain
GLIDE_REACH = 2.2  # of a full pull: the furthest that a chip is sent across ice
ICY_KNOCKS = (0.25, 0.5)  # of the strength that a knock needs on felt
KNOCK_SHARE = (
    (1 + EDGE_RESTITUTION) / 2
) ** 2  # of the way that a chip had left, which its like goes instead


class Aim(NamedTuple):
    shooter: "Shooter"
    offset: complex  # from the chip to where it is meant to rest
    target: int | None = None  # a piece's id
    loft: int = USUAL_LOFT
    route: routes.Kind | None = None  # None for the straight way


class Shooter:
    """A bug that is flicked."""

    def __init__(self, decision: Decision, bug: Bug) -> None:
        mat, state = decision.mat, decision.state
        self.decision, self.bug = decision, bug
        self._longest = {loft: full_pull(mat, state, bug, loft) for loft in decision.skill.lofts}
        self.chip, self._others = self._pieces()
        self.place = complex(self.chip.x, self.chip.y)
        self.full_pull = self.longest(USUAL_LOFT)
        self._flattest = decision.skill.lofts[0]
        self._shake = shake(mat, state, bug)
        self._plain = landing_of(mat, state, bug, star=False)
        self._starred = landing_of(mat, state, bug, star=True)
        self._ground = decision.ground
        self._field = Field(self._others)
        self._ids = ids = np.array([piece.id for piece in self._others], np.intp)
        self._is_enemy = np.array([mat.is_enemy(state, bug.seat, piece) for piece in self._others], bool)
        self._bugs = np.flatnonzero(
            self._is_enemy & (ids < FIRST_BASE)
        )  # these five are columns of the field
        self._friends = np.flatnonzero(~self._is_enemy & (ids < FIRST_BASE))
        self._bases = np.flatnonzero(self._is_enemy & (ids >= FIRST_BASE))
        self._supplies = np.flatnonzero((ids >= FIRST_SUPPLY) & (ids < FIRST_TERRAIN))
        self._terrain = np.flatnonzero((ids >= FIRST_TERRAIN) & (ids < FIRST_WALL))

    def attacks(self) -> list[Aim]:
        """Aims at the nearest enemy bugs and supplies, and at the bases and terrain in reach."""
        offsets = self._field.centre - self.place
        bugs = sorted(self._bugs, key=lambda column: abs(offsets[column]))[:MOST_TARGETS]
        supplies = sorted(self._supplies, key=lambda column: abs(offsets[column]))[:MOST_SUPPLIES]
        aims = []
        for column in (*bugs, *self._bases, *supplies, *self._terrain):
            offset = complex(offsets[column])
            is_for_skim = abs(offset) > self.full_pull and column not in bugs
            loft = self._flattest if is_for_skim else USUAL_LOFT
            if abs(offset) < self.longest(loft) + 30:
                aims.append(Aim(self, self.possible(offset, loft), int(self._ids[column]), loft))
        if self._flattest <= HIGHEST_SKIM:
            aims += [aim for column in bugs for aim in self._knocks(int(column))]
        if not self._ground.is_plain:
            aims += self._routes([int(column) for column in (*bugs, *self._bases, *supplies)])
        return aims

    def _routes(self, columns: list[int]) -> list[Aim]:
        """Aims at these pieces that use the mat (MM-31 to MM-33)."""
        ground = self._ground
        radius = self.chip.shape.inradius
        lobs = []
        others = []
        for column in columns:
            target = int(self._ids[column])
            goal = complex(self._field.centre[column])
            offset = goal - self.place
            is_flat = target >= FIRST_BASE  # so that a chip may slide onto it
            lofts = dict.fromkeys((self._flattest, USUAL_LOFT) if is_flat else (USUAL_LOFT,))
            for loft in lofts:
                headings = routes.bank_headings(ground, self.place, goal, radius, self.longest(loft))
                others += [routes.Route("bank", target, goal, heading, loft) for heading in headings]
            is_in_reach = abs(offset) < GLIDE_REACH * self.full_pull
            if is_flat and is_in_reach and routes.crosses_ice(ground, self.place, goal):
                others += [routes.Route("glide", target, goal, cmath.phase(offset), loft) for loft in lofts]
            if any(barrier.separates(self.place, goal, 2 * radius) for barrier in ground.barriers):
                highest = self.lofted(Aim(self, offset, target))[:1]
                lobs += [aim._replace(route="lob") for aim in highest if aim.loft > USUAL_LOFT]
        return lobs + [
            Aim(self, cmath.rect(route.distance, route.heading), route.target, route.loft, route.kind)
            for route in routes.with_strengths(others, self._longest, self._rests)
        ]

    def _rests(self, heading: Floats, distance: Floats, lofts: Floats) -> Complex:
        """Of perfect flicks, if no other chip lay on the mat."""
        landed = self._estimate(Field([]), heading, distance, lofts, np.zeros((len(heading), 4)))
        return np.asarray(landed.x + 1j * landed.y)

    def _knocks(self, column: int) -> Iterator[Aim]:
        """Skims that send an enemy into terrain, or ram it."""
        enemy = complex(self._field.centre[column])
        ways = [complex(self._field.centre[terrain]) - enemy for terrain in self._terrain]
        if self._plain.rams:
            ways.append(cmath.rect(15, cmath.phase(enemy - self.place)))
        for way in ways:
            is_icy = routes.crosses_ice(self._ground, enemy, enemy + way)
            if abs(way) >= LONGEST_KNOCK * (2 if is_icy else 1):
                continue
            contact = enemy - cmath.rect(
                self.chip.shape.radius + self._field.radius[column], cmath.phase(way)
            )
            to_contact = contact - self.place
            cut = math.cos(cmath.phase(way) - cmath.phase(to_contact))
            if cut <= 0.6:
                continue
            for share in (0.8, *ICY_KNOCKS) if is_icy else (0.8,):
                distance = abs(to_contact) + share * abs(way) / (KNOCK_SHARE * cut**2)
                offset = self.possible(cmath.rect(distance, cmath.phase(to_contact)), self._flattest)
                yield Aim(self, offset, int(self._ids[column]), self._flattest)

    def lofted(self, aim: Aim) -> list[Aim]:
        """The same aim, at every loft that reaches as far. Skims into terrain are left to `_knocks`.

        The highest comes first, and so wins a tie: it is the least likely to meet anything on the way.
        """
        is_dive = aim.target is not None and aim.target >= FIRST_TERRAIN
        return [
            aim._replace(loft=loft)
            for loft, longest in reversed(self._longest.items())
            if abs(aim.offset) <= longest + 0.1 and not (is_dive and loft < aim.loft)
        ]

    def longest(self, loft: int) -> float:
        return self._longest[loft]

    def strolls(self, headings: int, turn: float) -> list[Aim]:
        """Aims at open felt, all round."""
        mat = self.decision.mat
        strides = [(stride * self.full_pull, USUAL_LOFT) for stride in STRIDES]
        if not mat.has_house_rules:  # a full pull then crosses the whole mat
            strides += [(stride * self.full_pull / 3, USUAL_LOFT) for stride in STRIDES[:2]]
        if self._flattest < USUAL_LOFT:
            strides.append((self.longest(self._flattest), self._flattest))
        aims = [
            Aim(self, cmath.rect(way, (notch + turn + ring / 2) * math.tau / headings), loft=loft)
            for ring, (way, loft) in enumerate(strides)
            for notch in range(headings)
        ]
        rings = [aim.offset for aim in aims]
        ends, occupied = self.place + np.array(rings), self._is_enemy | (self._ids >= FIRST_SUPPLY)
        room = (np.abs(ends[:, None] - self._field.centre) - self._field.radius)[:, occupied].min(
            axis=1, initial=math.inf
        )
        return [
            aim
            for aim, end, clear in zip(aims, ends, room, strict=True)
            if clear > 25 and 20 < end.real < mat.width - 20 and 20 < end.imag < mat.height - 20
        ]

    def possible(self, offset: complex, loft: int = USUAL_LOFT) -> complex:
        return cmath.rect(min(max(abs(offset), SHORTEST_FLICK), self.longest(loft)), cmath.phase(offset))

    def imagine(self, meant: list[Aim], luck: Floats, *, exactly: bool = False) -> Boards:
        """A variation for each aim and row of luck: a tremor, the factor on the distance, the error in heading."""
        aims = np.repeat([aim.offset for aim in meant], len(luck))
        lofts = np.repeat([float(aim.loft) for aim in meant], len(luck))
        longest = np.repeat([self.longest(aim.loft) for aim in meant], len(luck))
        rows = np.tile(luck, (len(meant), 1))
        distance = np.clip(np.abs(aims) * rows[:, 4], SHORTEST_FLICK, longest)
        landed = self._land(np.angle(aims) + rows[:, 5], distance, lofts, rows[:, :4], exactly)
        mat = self.decision.mat
        on_mat = (landed.x >= 0) & (landed.x <= mat.width) & (landed.y >= 0) & (landed.y <= mat.height)
        boards = self.decision.boards.repeated(len(aims))
        self._judge(boards, landed, on_mat)
        return boards

    def _pieces(self) -> tuple[Piece, list[Piece]]:
        mat = self.decision.mat
        return mat.chip(self.bug), mat.pieces(self.decision.state, without=self.bug.id)

    def _estimate(
        self, field: Field, heading: Floats, distance: Floats, lofts: Floats, tremors: Floats
    ) -> Estimate:
        if self.decision.mat.is_skill:
            return lofted_estimator.estimate(
                self.chip, field, heading, distance, lofts, tremors, self._shake, self._ground
            )
        return estimate(self.chip, field, heading, distance, tremors, self._shake, self._ground)

    def _land(
        self, heading: Floats, distance: Floats, lofts: Floats, tremors: Floats, exactly: bool
    ) -> Estimate:
        if self.decision.mat.is_skill or not exactly:
            return self._estimate(self._field, heading, distance, lofts, tremors)
        shots = [
            flick(
                self.chip,
                self._others,
                launch(self.chip.shape.handling, turn, way, Tremor(*tremor), self._shake),
                ground=self._ground,
            )
            for turn, way, tremor in zip(heading, distance, tremors, strict=True)
        ]
        return Estimate(
            np.array([shot.flicked.x for shot in shots]),
            np.array([shot.flicked.y for shot in shots]),
            np.array([shot.flicked.flipped for shot in shots]),
            np.array([[piece in shot.overlaps for piece in self._others] for shot in shots]),
        )

    def _judge(self, boards: Boards, landed: Estimate, on_mat: Flags) -> None:
        decision, bug = self.decision, self.bug
        mat, state = decision.mat, decision.state
        place, fell = np.where(on_mat, landed.x + 1j * landed.y, self.place), np.zeros_like(on_mat)
        for column, terrain in zip(self._terrain, state.terrain, strict=True):
            inside = on_mat & self._is_in(int(column), place, self.chip.shape.radius)
            boards.bonus += inside * worth_of_falling(decision, terrain.kind)
            if decision.skill.style and terrain.kind != "acid-pit":
                boards.bonus += inside * decision.skill.style.diving
            fell |= inside
        under = landed.overlaps.T & on_mat & ~fell
        boards.star[bug.id] = np.where(on_mat, landed.flipped, boards.star[bug.id])
        works = (landed.flipped | has_card(mat, state, bug, "awakened")) & on_mat

        victims = self._ids[self._bugs]
        captured = under[self._bugs] & ~decision.has_power("camouflage")[victims, None]
        knocked_out = self._knock(boards, landed)
        hits = np.zeros(under[self._bases].shape, np.intp)
        for landing, is_face in ((self._plain, ~landed.flipped), (self._starred, landed.flipped)):
            is_so = is_face & on_mat & ~fell
            hits += landing.force * (
                is_so & (under[self._bases] | self._nearest_base(place, landing.sabotage))
            )
            if landing.fumes:
                knocked_out |= is_so & (self._gaps(self._bugs, place, self._field.radius) < landing.fumes)
        boards.alive[victims] &= ~captured & ~knocked_out
        boards.alive[bug.id] = ~fell & ~captured[decision.has_power("poison")[victims]].any(axis=0)
        for base in state.bases_of(bug.seat):
            if base.damaged and self._plain.repairs:
                boards.health[base.id] += under[self._ids == FIRST_BASE + base.id][0]
        destroyed = self._hit_bases(boards, hits)
        for column, is_damaged in zip(self._bases, under[self._bases] & ~destroyed, strict=True):
            centre, clear = self._field.centre[column], self._field.radius[column] + self.chip.shape.radius
            place[is_damaged] = centre + cmath.rect(clear, cmath.phase(self.place - centre))
        taken = under[self._supplies].sum(axis=0)
        boards.supplies &= ~under[self._supplies]
        boards.bonus -= PILING * under[self._friends].any(axis=0)
        boards.bonus += decision.supply_worth * taken
        boards.place[bug.id] = place
        boards.fresh[bug.id] = False
        if not state.turn.task:
            spend_die(boards, decision, bug)
        decision.earn_extra_shot(boards, captured, knocked_out, destroyed)
        if decision.skill.foresight and not state.turn.task:
            foresee(decision, bug, boards, works & boards.alive[bug.id])

    def _gaps(self, columns: Counts, place: Complex, radii: Floats) -> Floats:
        """Edge to edge, with a row for each of those pieces."""
        apart: Floats = np.abs(self._field.centre[columns, None] - place)
        return apart - radii[columns, None] - self.chip.shape.radius

    def _nearest_base(self, place: Complex, within: float | None) -> Flags | bool:
        if within is None or not len(self._bases):
            return False
        gaps = self._gaps(self._bases, place, self._field.inradius)
        return np.asarray((gaps == gaps.min(axis=0)) & (gaps < within))

    def _is_in(self, terrain: int, place: Complex, radius: Floats | float) -> Flags:
        """Whether the terrain of that column takes a chip of that size."""
        rim = self._field.radius[terrain] + (0.0 if self.decision.mat.has_house_rules else radius)
        return np.asarray(np.abs(place - self._field.centre[terrain]) <= rim)

    def _knock(self, boards: Boards, landed: Estimate) -> Flags:
        """Move the bugs that are knocked. The result has a row for each enemy, and says which are lost."""
        is_lost = np.zeros((len(self._others), len(boards)), bool)
        if landed.struck is not None and landed.struck_to is not None:
            rows = np.flatnonzero(landed.struck >= 0)
            columns = landed.struck[rows]
            places = landed.struck_to[rows]
            boards.place[self._ids[columns], rows] = places
            lost = self._is_enemy[columns] & self._plain.rams
            for terrain in self._terrain:
                lost |= self._is_in(int(terrain), places, self._field.radius[columns])
            boards.alive[self._ids[columns], rows] &= ~lost
            is_lost[columns, rows] = lost
        return is_lost[self._bugs]

    def _hit_bases(self, boards: Boards, hits: Counts | Flags) -> Flags:
        """`hits` has a row for each enemy base. The result says which of them fell."""
        bases = self._ids[self._bases] - FIRST_BASE
        if self.decision.mat.truce_left(self.decision.state):
            hits = np.zeros_like(hits)
        boards.health[bases] = np.maximum(0, boards.health[bases] - hits)
        destroyed: Flags = (hits > 0) & (boards.health[bases] == 0)
        for base, fell in zip(bases, destroyed, strict=True):
            boards.points[self.bug.seat] += worth(self.decision.state.bases[base]) * fell
        return destroyed


def spend_die(boards: Boards, decision: Decision, bug: Bug) -> None:
    """Take what this bug's move costs from the rest of the turn."""
    state = decision.state
    boards.fresh[bug.id] = False
    if state.turn.stage == "extra":
        boards.extra_shot[:] = False
    elif sum(die.breed == bug.breed and not die.used for die in state.turn.dice) < 2:
        boards.ready[[other.id for other in state.bugs if other.breed == bug.breed]] = False


class Gunner(Shooter):
    """A bug that fires its projectile (MM-17)."""

    def attacks(self) -> list[Aim]:
        projectile = power_of(self.decision.mat, self.bug)
        last = FIRST_SUPPLY if shot_force(self.decision.mat, self.decision.state, self.bug) else FIRST_BASE
        aims = [aim for aim in super().attacks() if aim.target is not None and aim.target < last]
        if projectile == "bolt":  # it stops at what it hits, so aim through the target
            return [aim._replace(offset=self.possible(aim.offset * 1.4)) for aim in aims]
        return aims

    def _routes(self, columns: list[int]) -> list[Aim]:
        if power_of(self.decision.mat, self.bug) != "bolt":
            return super()._routes(columns)
        aims = []
        for column in columns:
            target = int(self._ids[column])
            goal = complex(self._field.centre[column])
            banks = routes.bank_headings(
                self._ground, self.place, goal, self.chip.shape.radius, self.full_pull
            )
            aims += [
                Aim(self, cmath.rect(self.full_pull, heading), target, route="bank") for heading in banks
            ]
            if routes.crosses_ice(self._ground, self.place, goal):
                aims.append(Aim(self, self.possible(goal - self.place), target, route="glide"))
        return aims

    def strolls(self, headings: int, turn: float) -> list[Aim]:
        return []

    def _pieces(self) -> tuple[Piece, list[Piece]]:
        mat, state = self.decision.mat, self.decision.state
        chip = mat.chip(self.bug)
        return Piece(IN_FLIGHT, mat.token, chip.x, chip.y), mat.pieces(state)

    def _land(
        self, heading: Floats, distance: Floats, lofts: Floats, tremors: Floats, exactly: bool
    ) -> Estimate:
        if power_of(self.decision.mat, self.bug) != "bolt":
            return super()._land(heading, distance, lofts, tremors, exactly)
        handling, field = self.chip.shape.handling, self._field
        scatter = self._shake * (BOLT_SCATTER if self.decision.mat.is_skill else 1.0)
        if not self._ground.is_plain:
            return estimate_bolts(
                self.chip, field, self._bugs, heading, distance, tremors, scatter, self._ground
            )
        speed, heading, _, _ = launches(handling, heading, distance, tremors, scatter)
        seen = (field.centre[self._bugs] - self.place) * np.exp(-1j * heading)[:, None]
        width = self.chip.shape.radius + (field.radius + field.inradius)[self._bugs] / 2
        length = (speed**2 * reach_per_speed_squared(handling))[:, None]
        along = np.where(
            (np.abs(seen.imag) < width) & (seen.real > 0) & (seen.real < length + width), seen.real, np.inf
        )
        overlaps = np.zeros((len(speed), len(self._others)), bool)
        overlaps[:, self._bugs] = np.isfinite(along) & (along == along.min(axis=1, keepdims=True))
        return Estimate(
            np.full(len(speed), self.chip.x), np.full(len(speed), self.chip.y), overlaps[:, 0], overlaps
        )

    def _judge(self, boards: Boards, landed: Estimate, on_mat: Flags) -> None:
        mat = self.decision.mat
        projectile, victims = power_of(mat, self.bug), self._ids[self._bugs]
        struck = landed.overlaps.T[self._bugs] & on_mat
        if projectile == "acid":
            gaps = self._gaps(self._bugs, landed.x + 1j * landed.y, self._field.inradius)
            struck = (gaps < mat.content.powers.splash) & on_mat
        knocked_out = self._knock(boards, landed)
        if only_webs(mat, self.decision.state, self.bug):
            boards.webbed[victims] |= struck
            return
        boards.alive[victims] &= ~struck
        hits = (landed.overlaps.T[self._bases] & on_mat) * shot_force(mat, self.decision.state, self.bug)
        self.decision.earn_extra_shot(boards, struck, knocked_out, self._hit_bases(boards, hits))
