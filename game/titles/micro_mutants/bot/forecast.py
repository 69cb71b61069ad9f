"""What one flick or shot is likely to do, for the words that explain it."""

import cmath
from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.aim import NEAR_MISS
from game.titles.micro_mutants.bot.boards import Boards, Flags
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.planner import NO_LUCK
from game.titles.micro_mutants.bot.shooters import Aim, Gunner, Shooter
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Base, Bug, Point, Terrain
from physics.hand import Hand, draw_tremors

TRIES = 400
LIKELY = 0.15  # the least chance at which a shot counts as one at that target
KNOCKED = 1.0  # mm

Target = Bug | Base | Terrain | Point  # the last is a supply


class Attempt(NamedTuple):
    target: Target
    hits: Flags  # in each variation

    @property
    def chance(self) -> float:
        return float(self.hits.mean())


class Forecast:
    def __init__(self, decision: Decision, move: Flick | Launch, hand: Hand) -> None:
        """A launch is that of a projectile."""
        state = decision.state
        task = state.turn.task
        self._decision = decision
        self.move = move
        self.bug = state.bugs[move.bug if isinstance(move, Flick) else task.bug if task else 0]
        shooter = (Shooter if isinstance(move, Flick) else Gunner)(decision, self.bug)
        offset = cmath.rect(move.distance, move.heading)
        self.aimed_at = shooter.place + offset
        dice = np.random.default_rng(0)
        slips = dice.normal(0, (hand.distance, hand.heading), (TRIES, 2))
        luck = np.column_stack([draw_tremors(dice, TRIES), slips]) + NO_LUCK
        self.boards: Boards = shooter.imagine([Aim(shooter, offset, loft=move.loft)], luck)
        self.attempt = self._attempt()

    @property
    def star_chance(self) -> float:
        return float(self.boards.star[self.bug.id].mean())

    @property
    def loss_chance(self) -> float:
        """That the bug is lost by its own flick."""
        return float(1 - self.boards.alive[self.bug.id].mean())

    @property
    def off_mat_chance(self) -> float:
        stays = self.boards.place[self.bug.id] == self._decision.places[self.bug.id]
        return float(stays.mean()) if isinstance(self.move, Flick) else 0.0

    @property
    def double_chance(self) -> float:
        """That it captures two bugs or more."""
        return float(((~self.boards.alive[self._decision.enemies]).sum(axis=0) > 1).mean())

    def is_knock(self, attempt: Attempt) -> bool:
        """Whether it mostly hits by sending the bug somewhere."""
        if not isinstance(attempt.target, Bug):
            return False
        moved = np.abs(self.boards.place[attempt.target.id] - self._decision.places[attempt.target.id])
        return bool(2 * (attempt.hits & (moved > KNOCKED)).sum() > attempt.hits.sum())

    def near_miss(self) -> Attempt | None:
        """For a shot that hardly hits anything, what it seems to have been meant for."""
        ways = [(abs(place_of(one.target) - self.aimed_at), one) for one in self.attempts()]
        way, attempt = min(ways, key=lambda pair: pair[0], default=(0.0, None))
        return attempt if way < NEAR_MISS else None

    def attempts(self) -> list[Attempt]:
        state = self._decision.state
        now = self._decision.boards
        boards = self.boards
        seat = self.bug.seat
        is_lost = ~boards.alive[self.bug.id]
        rim = self._decision.mat.content.sizes.terrain
        return [
            *(
                Attempt(base, boards.health[base.id] < now.health[base.id])
                for base in state.bases
                if base.seat != seat and state.is_standing(base)
            ),
            *(
                Attempt(bug, ~boards.alive[bug.id] | (boards.webbed[bug.id] & ~now.webbed[bug.id]))
                for bug in state.enemies_of(seat)
            ),
            *(Attempt(spot, ~left) for spot, left in zip(state.supplies, boards.supplies, strict=True)),
            *(
                Attempt(one, is_lost & (np.abs(boards.place[self.bug.id] - place_of(one)) < rim))
                for one in state.terrain
            ),
        ]

    def _attempt(self) -> Attempt | None:
        """A base comes before a bug that lies on it, and anything before terrain that is only risked."""
        likely = [
            one
            for one in self.attempts()
            if one.chance >= (0.5 if isinstance(one.target, Terrain) else LIKELY)
        ]
        return max(
            likely, key=lambda one: one.chance * (1.5 if isinstance(one.target, Base) else 1), default=None
        )


def place_of(target: Target) -> complex:
    if isinstance(target, Bug):
        return complex(target.pose.x, target.pose.y) if target.pose else 0j
    return complex(target.x, target.y) if isinstance(target, Base | Terrain) else complex(*target)
