"""Choosing a flick: many aims through the estimator, the finalists again, the best few through pymunk."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from game.core.title import Budget
from game.titles.micro_mutants.bot.boards import Boards, Values
from game.titles.micro_mutants.bot.levels import Skill
from game.titles.micro_mutants.bot.outlook import Outlook
from game.titles.micro_mutants.mat import FIRST_BASE, Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK
from game.titles.micro_mutants.state import Bug, State
from physics.estimator import Estimate, Field, estimate
from physics.flick import flick
from physics.flight import Floats
from physics.hand import Tremor, draw_tremors, launch

EXTRA_SHOT = 0.6  # in bugs
STRIDES = (0.2, 0.45, 0.72, 1.0)  # of a full pull
MOST_TARGETS = 7
BEST_FEW = 2


class Aim(NamedTuple):
    shooter: "Shooter"
    offset: complex  # from the chip to where it is meant to rest
    target: int | None = None  # a piece's id


class Shooter:
    """One bug, and what would come of flicking it."""

    def __init__(self, mat: Mat, state: State, bug: Bug, boards: Boards) -> None:
        self.bug = bug
        self.chip = mat.chip(bug)
        self.place = complex(self.chip.x, self.chip.y)
        self.full_pull = mat.content.full_pull(len(state.armies))
        self._mat, self._state, self._boards = mat, state, boards
        self._others = mat.pieces(state, without=bug.id)
        self._field = Field(self._others)
        ids = np.array([piece.id for piece in self._others], np.intp)
        self._is_enemy = np.array([mat.is_enemy(state, bug.seat, piece) for piece in self._others], bool)
        self._bug_columns = np.flatnonzero(self._is_enemy & (ids < FIRST_BASE))
        self._base_columns = np.flatnonzero(self._is_enemy & (ids >= FIRST_BASE))
        self._ids = ids

    def attacks(self) -> list[Aim]:
        """Aims at the enemy bases in reach, and at the nearest enemy bugs."""
        offsets = self._field.centre - self.place
        bugs = sorted(self._bug_columns, key=lambda column: abs(offsets[column]))[:MOST_TARGETS]
        return [
            Aim(self, self.possible(complex(offsets[column])), int(self._ids[column]))
            for column in (*bugs, *self._base_columns)
            if abs(offsets[column]) < self.full_pull + 30
        ]

    def strolls(self, headings: int, turn: float) -> list[Aim]:
        """Aims at open felt, all round."""
        rings = [
            cmath.rect(stride * self.full_pull, (notch + turn + ring / 2) * math.tau / headings)
            for ring, stride in enumerate(STRIDES)
            for notch in range(headings)
        ]
        ends = self.place + np.array(rings)
        room = np.abs(ends[:, None] - self._field.centre[self._is_enemy]).min(axis=1, initial=math.inf)
        return [
            Aim(self, offset)
            for offset, end, clear in zip(rings, ends, room, strict=True)
            if clear > 45 and 20 < end.real < self._mat.width - 20 and 20 < end.imag < self._mat.height - 20
        ]

    def possible(self, offset: complex) -> complex:
        return cmath.rect(min(max(abs(offset), SHORTEST_FLICK), self.full_pull), cmath.phase(offset))

    def imagine(self, offsets: list[complex], luck: Floats, *, exactly: bool = False) -> Boards:
        """A variation for each offset and each row of luck: a tremor, then the factor on the distance."""
        aims, rows = np.repeat(offsets, len(luck)), np.tile(luck, (len(offsets), 1))
        heading = np.angle(aims)
        distance = np.clip(np.abs(aims) * rows[:, 4], SHORTEST_FLICK, self.full_pull)
        if exactly:
            return self._judge(self._in_pymunk(heading, distance, rows[:, :4]))
        return self._judge(estimate(self.chip, self._field, heading, distance, rows[:, :4]))

    def _in_pymunk(self, heading: Floats, distance: Floats, tremors: Floats) -> Estimate:
        shots = [
            flick(self.chip, self._others, launch(self.chip.shape.handling, turn, way, Tremor(*tremor)))
            for turn, way, tremor in zip(heading, distance, tremors, strict=True)
        ]
        return Estimate(
            np.array([shot.flicked.x for shot in shots]),
            np.array([shot.flicked.y for shot in shots]),
            np.array([shot.flicked.flipped for shot in shots]),
            np.array([np.isin(self._ids, [piece.id for piece in shot.overlaps]) for shot in shots]),
        )

    def _judge(self, landed: Estimate) -> Boards:
        """The rules of a landing (MM-8 to MM-10, MM-13), on arrays."""
        mat, turn = self._mat, self._state.turn
        boards = self._boards.repeated(len(landed.x))
        on_mat = (landed.x >= 0) & (landed.x <= mat.width) & (landed.y >= 0) & (landed.y <= mat.height)
        place = np.where(on_mat, landed.x + 1j * landed.y, self.place)
        under = landed.overlaps.T & on_mat

        captured, hit = under[self._bug_columns], under[self._base_columns]
        boards.alive[self._ids[self._bug_columns]] &= ~captured
        bases = self._ids[self._base_columns] - FIRST_BASE
        boards.health[bases] -= hit
        still_standing = hit & (boards.health[bases] > 0)
        for column, damaged in zip(self._base_columns, still_standing, strict=True):
            centre = self._field.centre[column]
            beside = cmath.rect(
                self._field.radius[column] + self.chip.shape.radius, cmath.phase(self.place - centre)
            )
            place[damaged] = centre + beside
        boards.place[self.bug.id] = place
        if not turn.extra_shot:
            boards.bonus += EXTRA_SHOT * (captured.any(axis=0) | (hit & ~still_standing).any(axis=0))
        return boards


class Planner:
    def __init__(self, outlook: Outlook, skill: Skill, dice: np.random.Generator, budget: Budget) -> None:
        self._outlook, self._skill, self._dice, self._budget = outlook, skill, dice, budget

    def best_aims(self, shooters: list[Shooter]) -> list[tuple[float, Aim]]:
        """The finalists with their expected values, the best first."""
        skill = self._skill
        attacks = [aim for shooter in shooters for aim in shooter.attacks()]
        turn = self._dice.random()
        strolls = [aim for shooter in shooters for aim in shooter.strolls(skill.headings, turn)]
        finalists = self._best(attacks, self._luck(skill.first_look))[: skill.finalists]
        finalists += self._best(strolls, np.array([[0, 0, 0, 0, 1.0]]))[: skill.finalists]
        if not self._budget.is_spent():
            finalists = self._best([aim for _, aim in finalists], self._luck(skill.second_look))
        if skill.confirmed and not self._budget.is_spent():
            finalists[:BEST_FEW] = self._confirmed(finalists[:BEST_FEW])
        return sorted(finalists, key=lambda valued: -valued[0])

    def _luck(self, wanted: int) -> Floats:
        """Rows in opposite pairs. Every aim meets the same rows, so that luck does not pick the winner."""
        half = max(1, round(wanted * self._budget.share / 2))
        errors = np.column_stack(
            [draw_tremors(self._dice, half), self._dice.normal(0, self._skill.misjudging, half)]
        )
        luck = np.vstack([errors, -errors])
        luck[:, 4] += 1
        return luck

    def _values(self, aims: list[Aim], luck: Floats, *, exactly: bool = False) -> Values:
        """The mean value of each aim."""
        rows: dict[Shooter, list[int]] = {}
        for row, aim in enumerate(aims):
            rows.setdefault(aim.shooter, []).append(row)
        parts = [
            shooter.imagine([aims[row].offset for row in own], luck, exactly=exactly)
            for shooter, own in rows.items()
        ]
        values = np.zeros(len(aims), np.float32)
        if parts:
            order = [row for own in rows.values() for row in own]
            values[order] = self._outlook.value(Boards.joined(parts)).reshape(len(aims), -1).mean(axis=1)
        return values

    def _best(self, aims: list[Aim], luck: Floats) -> list[tuple[float, Aim]]:
        return sorted(
            zip(self._values(aims, luck).tolist(), aims, strict=True), key=lambda valued: -valued[0]
        )

    def _confirmed(self, finalists: list[tuple[float, Aim]]) -> list[tuple[float, Aim]]:
        """Correct each value by how far pymunk and the estimator differ on the very same flicks."""
        aims, luck = [aim for _, aim in finalists], self._luck(self._skill.confirmed)
        errors = self._values(aims, luck, exactly=True) - self._values(aims, luck)
        return [(value + float(error), aim) for (value, aim), error in zip(finalists, errors, strict=True)]
