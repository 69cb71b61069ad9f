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


def prizes(mat: Mat, state: State, seat: int) -> list[Piece]:
    """What a challenge has the first seat land on, if that is not the enemy."""
    if seat == 0 and mat.goal == "supplies":
        return mat.supplies(state)
    if seat == 0 and mat.goal in ("home", "stars"):
        return [mat.footprint(base) for base in state.bases_of(seat)]
    return []


def aimed_at(mat: Mat, state: State, seat: int, start: Pose, flew: Flew) -> Piece | None:
    enemies = [mat.chip(other) for other in state.enemies_of(seat)]
    enemies += [mat.footprint(base) for base in state.bases if base.seat != seat and state.is_standing(base)]
    aim = complex(start.x, start.y) + cmath.rect(flew.distance, flew.heading)
    targets = prizes(mat, state, seat) or enemies
    target = min(targets, key=lambda one: abs(complex(one.x, one.y) - aim), default=None)
    return target if target and distance_to(target, aim.real, aim.imag) <= NEAR_MISS else None


def has_hit(setup: Setup[Content], before: State, step: Step[State]) -> bool | None:
    """Whether a flicked bug reached an enemy. None if it did not, and was not aimed at one either."""
    flew = next((event for event in step.events if isinstance(event, Flew)), None)
    if flew is None or (start := before.bugs[flew.flicked.bug].pose) is None:
        return None
    mat = Mat(setup)
    if prizes(mat, before, step.seat):
        return None
    owners = [
        *(before.bugs[bug].seat for bug in flew.bugs),
        *(before.bases[base].seat for base in flew.bases),
        *(before.bugs[event.bug].seat for event in step.events if isinstance(event, Eliminated)),
    ]
    if any(owner != step.seat for owner in owners):
        return True
    return False if aimed_at(mat, before, step.seat, start, flew) else None
