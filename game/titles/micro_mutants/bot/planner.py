"""Choosing an aim: many through the estimator, the finalists again, the best few through pymunk."""

import numpy as np

from game.titles.micro_mutants.bot.boards import Boards, Values
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.shooters import Aim, Shooter
from physics.flight import Floats
from physics.hand import draw_tremors

BEST_FEW = 2
NO_LUCK = np.array([[0, 0, 0, 0, 1.0, 0]])
# Neighbouring aims, in mm: further, nearer, and to either side.
NUDGES = (1, -1, 1j, -1j)
ATTACK_NUDGE, STROLL_NUDGE = 9.0, 28.0

Valued = tuple[float, Aim]


class Planner:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._skill = decision, decision.skill

    def best_aims(self, shooters: list[Shooter]) -> list[Valued]:
        """The finalists with their expected values, the best first."""
        skill, budget, turn = self._skill, self._decision.budget, self._decision.dice.random()
        attacks = [aim for shooter in shooters for aim in shooter.attacks()]
        strolls = [aim for shooter in shooters for aim in shooter.strolls(skill.headings, turn)]
        finalists = self._best(attacks, self._luck(skill.first_look))[: skill.finalists]
        finalists += self._best(strolls, self._luck(4) if skill.refined else NO_LUCK)[: skill.finalists]
        if len(skill.lofts) > 1:
            finalists = self._best_lofts([aim for _, aim in finalists])
        luck = self._luck(skill.second_look)
        if not budget.is_spent():
            finalists = self._best([aim for _, aim in finalists], luck)
        if skill.refined and not budget.is_spent():
            nearby = [near for _, aim in finalists[: skill.refined] for near in neighbours(aim)]
            finalists = _in_order(finalists + self._best(nearby, luck))
        if skill.confirmed and not budget.is_spent():
            finalists[:BEST_FEW] = self._confirmed(finalists[:BEST_FEW])
        return _in_order(finalists)

    def _best_lofts(self, aims: list[Aim]) -> list[Valued]:
        """Each aim at the loft that suits it: for the face, for what lies in the way, or for a knock."""
        variants = [variant for aim in aims for variant in aim.shooter.lofted(aim)]
        best: dict[tuple[Shooter, complex], Valued] = {}
        for value, aim in self._best(variants, self._luck(self._skill.first_look)):
            best.setdefault((aim.shooter, aim.offset), (value, aim))
        return list(best.values())

    def _luck(self, wanted: int) -> Floats:
        """Rows in opposite pairs. Every aim meets the same rows, so that luck does not pick the winner."""
        half, dice = self._decision.samples(wanted // 2), self._decision.dice
        hand = self._skill.hand
        slips = dice.normal(0, (hand.distance, hand.heading), (half, 2))
        errors = np.column_stack([draw_tremors(dice, half), slips])
        return np.asarray(np.vstack([errors, -errors]) + NO_LUCK)

    def _values(
        self, aims: list[Aim], luck: Floats, *, exactly: bool = False, plays_out: bool = False
    ) -> Values:
        """The mean value of each aim."""
        rows: dict[Shooter, list[int]] = {}
        for row, aim in enumerate(aims):
            rows.setdefault(aim.shooter, []).append(row)
        parts = [
            shooter.imagine([aims[row] for row in own], luck, exactly=exactly)
            for shooter, own in rows.items()
        ]
        values = np.zeros(len(aims), np.float32)
        if parts:
            order = [row for own in rows.values() for row in own]
            decision = self._decision
            boards = Boards.joined(parts)
            each = decision.played_out(boards, len(luck)) if plays_out else decision.outlook.value(boards)
            by_aim = each.reshape(len(aims), -1)
            values[order] = by_aim.mean(axis=1)
            if style := self._skill.style:
                liking = style.liking(decision.state, decision.boards, boards).reshape(by_aim.shape)
                values[order] += liking.mean(axis=1) + style.thrill(by_aim)
        return values

    def _best(self, aims: list[Aim], luck: Floats, *, plays_out: bool = False) -> list[Valued]:
        return _in_order(list(zip(self._values(aims, luck, plays_out=plays_out).tolist(), aims, strict=True)))

    def _confirmed(self, finalists: list[Valued]) -> list[Valued]:
        """Correct each value by how far pymunk and the estimator differ on the very same flicks."""
        aims, luck = [aim for _, aim in finalists], self._luck(self._skill.confirmed)
        errors = self._values(aims, luck, exactly=True) - self._values(aims, luck)
        return [(value + float(error), aim) for (value, aim), error in zip(finalists, errors, strict=True)]


def _in_order(valued: list[Valued]) -> list[Valued]:
    return sorted(valued, key=lambda one: -one[0])


def neighbours(aim: Aim) -> list[Aim]:
    step = aim.offset / abs(aim.offset) * (STROLL_NUDGE if aim.target is None else ATTACK_NUDGE)
    return [
        aim._replace(offset=aim.shooter.possible(aim.offset + step * nudge, aim.loft)) for nudge in NUDGES
    ]
