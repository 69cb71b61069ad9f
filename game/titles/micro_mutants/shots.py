"""A flick as the career counts it: how far off its target lay, how large it was, and whether it was hit."""

import math

from game.core.steps import Step
from game.core.title import Setup, Shot
from game.titles.micro_mutants.aim import aimed_at, has_hit
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Flew
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State, pose_of


def shot_in(setup: Setup[Content], before: State, step: Step[State]) -> Shot | None:
    if (hit := has_hit(setup, before, step)) is None:
        return None
    mat = Mat(setup)
    flew = next(event for event in step.events if isinstance(event, Flew))
    start = pose_of(before.bugs[flew.flicked.bug])
    is_helped = setup.seats[step.seat].aim_assist or not mat.is_skill
    target = aimed_at(mat, before, step.seat, start, flew)
    if target is None:  # it reached an enemy by a detour
        return Shot(hit, round(flew.distance), bool(flew.bases), is_helped)
    is_base = any(target == mat.footprint(base) for base in before.bases)
    return Shot(hit, round(math.dist((start.x, start.y), (target.x, target.y))), is_base, is_helped)
