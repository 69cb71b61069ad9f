"""What a flick was meant for, and whether it got there."""

import cmath

from game.core.steps import Step
from game.core.title import Setup
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Eliminated, Flew
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Pose, State
from physics.pieces import Piece, distance_to

NEAR_MISS = 55.0  # mm; a flick that was aimed further from every enemy was not meant for one


def aimed_at(mat: Mat, state: State, seat: int, start: Pose, flew: Flew) -> Piece | None:
    enemies = [mat.chip(other) for other in state.enemies_of(seat)]
    enemies += [mat.footprint(base) for base in state.bases if base.seat != seat and state.is_standing(base)]
    aim = complex(start.x, start.y) + cmath.rect(flew.distance, flew.heading)
    target = min(enemies, key=lambda enemy: abs(complex(enemy.x, enemy.y) - aim), default=None)
    return target if target and distance_to(target, aim.real, aim.imag) <= NEAR_MISS else None


def has_hit(setup: Setup[Content], before: State, step: Step[State]) -> bool | None:
    """Whether a flicked bug reached an enemy. None if it did not, and was not aimed at one either."""
    flew = next((event for event in step.events if isinstance(event, Flew)), None)
    if flew is None or (start := before.bugs[flew.flicked.bug].pose) is None:
        return None
    owners = [
        *(before.bugs[bug].seat for bug in flew.bugs),
        *(before.bases[base].seat for base in flew.bases),
        *(before.bugs[event.bug].seat for event in step.events if isinstance(event, Eliminated)),
    ]
    if any(owner != step.seat for owner in owners):
        return True
    return False if aimed_at(Mat(setup), before, step.seat, start, flew) else None
