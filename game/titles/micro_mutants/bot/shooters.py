"""What would come of flicking a bug, or of firing its projectile: the rules of a landing, on arrays."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.abilities import has_card, power_of, reach, shake
from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.foresight import foresee
from game.titles.micro_mutants.bot.throws import worth_of_falling
from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.mat import FIRST_BASE, FIRST_SUPPLY, FIRST_TERRAIN, IN_FLIGHT
from game.titles.micro_mutants.moves import SHORTEST_FLICK
from game.titles.micro_mutants.standings import worth
from game.titles.micro_mutants.state import Bug
from physics.estimator import Estimate, Field, estimate
from physics.flick import flick
from physics.flight import Floats, reach_per_speed_squared
from physics.hand import Tremor, launch, launches
from physics.pieces import Piece

STRIDES = (0.2, 0.45, 0.72, 1.0)  # of a full pull
PILING = 0.3  # in bugs: what it costs to land on a friend, since one flick can then take both
MOST_TARGETS = 7
MOST_SUPPLIES = 3


class Aim(NamedTuple):
    shooter: "Shooter"
    offset: complex  # from the chip to where it is meant to rest
    target: int | None = None  # a piece's id


class Shooter:
    """A bug that is flicked."""

    def __init__(self, decision: Decision, bug: Bug) -> None:
        mat, state = decision.mat, decision.state
        self.decision, self.bug = decision, bug
        self.chip, self._others = self._pieces()
        self.place = complex(self.chip.x, self.chip.y)
        self.full_pull = full_pull(mat, state)
        self._shake = shake(mat, state, bug)
        self._field = Field(self._others)
        self._ids = ids = np.array([piece.id for piece in self._others], np.intp)
        self._is_enemy = np.array([mat.is_enemy(state, bug.seat, piece) for piece in self._others], bool)
        self._bugs = np.flatnonzero(
            self._is_enemy & (ids < FIRST_BASE)
        )  # these five are columns of the field
        self._friends = np.flatnonzero(~self._is_enemy & (ids < FIRST_BASE))
        self._bases = np.flatnonzero(self._is_enemy & (ids >= FIRST_BASE))
        self._supplies = np.flatnonzero((ids >= FIRST_SUPPLY) & (ids < FIRST_TERRAIN))
        self._terrain = np.flatnonzero(ids >= FIRST_TERRAIN)

    def attacks(self) -> list[Aim]:
        """Aims at the nearest enemy bugs and supplies, and at the bases and terrain in reach."""
        offsets = self._field.centre - self.place
        bugs = sorted(self._bugs, key=lambda column: abs(offsets[column]))[:MOST_TARGETS]
        supplies = sorted(self._supplies, key=lambda column: abs(offsets[column]))[:MOST_SUPPLIES]
        return [
            Aim(self, self.possible(complex(offsets[column])), int(self._ids[column]))
            for column in (*bugs, *self._bases, *supplies, *self._terrain)
            if abs(offsets[column]) < self.full_pull + 30
        ]

    def strolls(self, headings: int, turn: float) -> list[Aim]:
        """Aims at open felt, all round."""
        mat = self.decision.mat
        rings = [
            cmath.rect(stride * self.full_pull, (notch + turn + ring / 2) * math.tau / headings)
            for ring, stride in enumerate(STRIDES)
            for notch in range(headings)
        ]
        ends, occupied = self.place + np.array(rings), self._is_enemy | (self._ids >= FIRST_SUPPLY)
        room = (np.abs(ends[:, None] - self._field.centre) - self._field.radius)[:, occupied].min(
            axis=1, initial=math.inf
        )
        return [
            Aim(self, offset)
            for offset, end, clear in zip(rings, ends, room, strict=True)
            if clear > 25 and 20 < end.real < mat.width - 20 and 20 < end.imag < mat.height - 20
        ]

    def possible(self, offset: complex) -> complex:
        return cmath.rect(min(max(abs(offset), SHORTEST_FLICK), self.full_pull), cmath.phase(offset))

    def imagine(self, offsets: list[complex], luck: Floats, *, exactly: bool = False) -> Boards:
        """A variation for each offset and each row of luck: a tremor, then the factor on the distance."""
        aims, rows = np.repeat(offsets, len(luck)), np.tile(luck, (len(offsets), 1))
        distance = np.clip(np.abs(aims) * rows[:, 4], SHORTEST_FLICK, self.full_pull)
        landed = self._land(np.angle(aims), distance, rows[:, :4], exactly)
        mat = self.decision.mat
        on_mat = (landed.x >= 0) & (landed.x <= mat.width) & (landed.y >= 0) & (landed.y <= mat.height)
        boards = self.decision.boards.repeated(len(aims))
        self._judge(boards, landed, on_mat)
        return boards

    def _pieces(self) -> tuple[Piece, list[Piece]]:
        mat = self.decision.mat
        return mat.chip(self.bug), mat.pieces(self.decision.state, without=self.bug.id)

    def _land(self, heading: Floats, distance: Floats, tremors: Floats, exactly: bool) -> Estimate:
        if not exactly:
            return estimate(self.chip, self._field, heading, distance, tremors, self._shake)
        shots = [
            flick(
                self.chip,
                self._others,
                launch(self.chip.shape.handling, turn, way, Tremor(*tremor), self._shake),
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
            inside = on_mat & (np.abs(place - self._field.centre[column]) <= self._field.radius[column])
            boards.bonus += inside * worth_of_falling(decision, terrain.kind)
            fell |= inside
        under = landed.overlaps.T & on_mat & ~fell
        boards.star[bug.id] = np.where(on_mat, landed.flipped, boards.star[bug.id])
        works = (landed.flipped | has_card(mat, state, bug, "awakened")) & on_mat

        victims = self._ids[self._bugs]
        captured = under[self._bugs] & ~decision.has_power("camouflage")[victims, None]
        boards.alive[victims] &= ~captured
        boards.alive[bug.id] = ~fell & ~captured[decision.has_power("poison")[victims]].any(axis=0)
        hits = under[self._bases].astype(np.intp)
        if power_of(mat, bug) == "sabotage" and len(self._bases):
            gaps = (
                np.abs(self._field.centre[self._bases, None] - place)
                - self._field.inradius[self._bases, None]
            )
            is_close = (gaps == gaps.min(axis=0)) & (gaps < self.chip.shape.radius + reach(mat, state, bug))
            hits = np.where(works & ~fell, 2 * (under[self._bases] | is_close), hits)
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
        decision.earn_extra_shot(boards, captured, destroyed)
        if decision.skill.foresight and not state.turn.task:
            foresee(decision, bug, boards, works & boards.alive[bug.id])

    def _hit_bases(self, boards: Boards, hits: Counts | Flags) -> Flags:
        """`hits` has a row for each enemy base. The result says which of them fell."""
        bases = self._ids[self._bases] - FIRST_BASE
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
        last = FIRST_SUPPLY if projectile == "missile" else FIRST_BASE
        aims = [aim for aim in super().attacks() if aim.target is not None and aim.target < last]
        if projectile == "bolt":  # it stops at what it hits, so aim through the target
            return [aim._replace(offset=self.possible(aim.offset * 1.4)) for aim in aims]
        return aims

    def strolls(self, headings: int, turn: float) -> list[Aim]:
        return []

    def _pieces(self) -> tuple[Piece, list[Piece]]:
        mat, state = self.decision.mat, self.decision.state
        chip = mat.chip(self.bug)
        return Piece(IN_FLIGHT, mat.token, chip.x, chip.y), mat.pieces(state)

    def _land(self, heading: Floats, distance: Floats, tremors: Floats, exactly: bool) -> Estimate:
        if power_of(self.decision.mat, self.bug) != "bolt":
            return super()._land(heading, distance, tremors, exactly)
        handling, field = self.chip.shape.handling, self._field
        speed, heading, _, _ = launches(handling, heading, distance, tremors, self._shake)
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
            splash = (
                self.chip.shape.radius + mat.content.powers.splash + self._field.inradius[self._bugs, None]
            )
            struck = (
                np.abs(self._field.centre[self._bugs, None] - (landed.x + 1j * landed.y)) < splash
            ) & on_mat
        if projectile == "web":
            boards.webbed[victims] |= struck
            return
        boards.alive[victims] &= ~struck
        destroyed = self._hit_bases(
            boards, landed.overlaps.T[self._bases] & on_mat & (projectile == "missile")
        )
        self.decision.earn_extra_shot(boards, struck, destroyed)
