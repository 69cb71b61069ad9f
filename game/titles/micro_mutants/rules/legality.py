"""Which moves are allowed, and the reason when one is not."""

import math
from collections.abc import Iterator

from game.core.steps import Move
from game.core.words import Message
from game.titles.micro_mutants.abilities import reach
from game.titles.micro_mutants.choices import (
    THROWS,
    evolvable,
    full_pull,
    has_loft,
    movable,
    placeable,
    targets,
)
from game.titles.micro_mutants.content import PROJECTILES
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Evolve, Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import Bug, Point, Pose, State, Task, pose_of
from physics.constants import USUAL_LOFT
from physics.pieces import is_within

TASK_MOVES: dict[str, type[Move]] = {
    **dict.fromkeys(("dash", "rally"), Flick),
    **dict.fromkeys(("teleport", "warp"), Place),
    **dict.fromkeys(("repulse", "blast", "hatch", "sting", "carry"), Use),
    **dict.fromkeys((*PROJECTILES, *THROWS), Launch),
}
UNTARGETED = ("repulse", "blast")
COMPULSORY = (*THROWS, "warp")


def examples(mat: Mat, state: State) -> Iterator[Move]:
    """Pass, where it is allowed, comes last."""
    stage, task = state.turn.stage, state.turn.task
    if task:
        yield from _task_examples(mat, state, task)
    else:
        for bug in movable(state, stage):
            yield (
                Free(bug.id) if state.is_webbed(bug.id) else Flick(bug.id, pose_of(bug).angle, SHORTEST_FLICK)
            )
        yield from _placements(mat, state, placeable(mat, state, stage))
    for base in evolvable(mat, state):
        yield from (Evolve(base.id, card) for card in range(2) if card not in base.cards)
    if not task or task.kind not in COMPULSORY:
        yield Pass()


def _task_examples(mat: Mat, state: State, task: Task) -> Iterator[Move]:
    kind, bugs = TASK_MOVES.get(task.kind), targets(mat, state, task)
    if kind is Flick:
        yield from (Flick(bug.id, 0.0, SHORTEST_FLICK) for bug in bugs)
    elif kind is Place:
        yield from _placements(mat, state, bugs)
    elif kind is Launch:
        yield Launch(0.0, SHORTEST_FLICK)
    elif kind is Use:
        yield from [Use()] if task.kind in UNTARGETED else (Use(bug.id) for bug in bugs)


def _placements(mat: Mat, state: State, bugs: list[Bug]) -> Iterator[Move]:
    for bug in bugs:
        wish = (bug.pose.x, bug.pose.y) if bug.pose else (mat.width / 2, mat.height / 2)
        if pose := next(spots_for(mat, state, bug, wish), None):
            yield Place(bug.id, pose.x, pose.y)


def spots_for(mat: Mat, state: State, bug: Bug, wish: Point) -> Iterator[Pose]:
    """Legal places for a bug that may be put down now; those towards `wish` first."""
    task = state.turn.task
    if task is None:
        return mat.spots_by_bases(state, bug, wish)
    if task.kind == "warp":
        return (Pose(*spot) for spot in sorted(task.spots, key=lambda spot: math.dist(spot, wish)))
    warper = state.bugs[task.bug]
    centre = mat.chip(warper)
    return mat.spots_round(
        state, bug, centre, reach(mat, state, warper), math.atan2(wish[1] - centre.y, wish[0] - centre.x)
    )


def refusal(mat: Mat, state: State, move: Move) -> Message | None:
    if state.outcome:
        return Message("game-over")
    if isinstance(move, Evolve):
        return _evolve_refusal(mat, state, move)
    if isinstance(move, Flick | Place | Free):
        if move.bug >= len(state.bugs):
            return Message("malformed")
        if state.bugs[move.bug].seat != state.turn.seat:
            return Message("not-yours")
    if task := state.turn.task:
        return _task_refusal(mat, state, task, move)
    match move:
        case Flick(bug) if state.is_webbed(bug):
            return _move_refusal(state, state.bugs[bug]) or Message("webbed")
        case Flick(bug):
            return _move_refusal(state, state.bugs[bug]) or _strength_refusal(mat, state, move)
        case Free(bug):
            return _move_refusal(state, state.bugs[bug]) if state.is_webbed(bug) else Message("not-webbed")
        case Place():
            return _place_refusal(mat, state, move)
        case Pass():
            return None
    return Message("no-power")


def _strength_refusal(mat: Mat, state: State, move: Flick | Launch) -> Message | None:
    if move.loft != USUAL_LOFT and not has_loft(mat, state):
        return Message("no-loft")
    longest = full_pull(mat, state, state.bugs[move.bug] if isinstance(move, Flick) else None, move.loft)
    if SHORTEST_FLICK <= move.distance <= longest:
        return None
    return Message("strength", {"cm": f"{longest / 10:.3g}"})


def _move_refusal(state: State, bug: Bug) -> Message | None:
    turn = state.turn
    if bug in movable(state, turn.stage):
        return None
    if turn.stage == "deploy":
        return Message("still-deploying")
    if not bug.pose:
        return Message("in-reserve", {"breed": bug.breed})
    if bug.id in turn.moved:
        return Message("already-moved", {"breed": bug.breed})
    if turn.stage != "dice":
        return Message("reinforce-now" if turn.stage == "reinforce" else "flicks-done")
    rolled = any(die.breed == bug.breed for die in turn.dice)
    return Message("die-used" if rolled else "not-rolled", {"breed": bug.breed})


def _place_refusal(mat: Mat, state: State, move: Place) -> Message | None:
    bug, stage = state.bugs[move.bug], state.turn.stage
    if stage == "deploy" and not bug.pose:
        return Message("in-reserve", {"breed": bug.breed})
    if stage != "deploy" and (
        bug.pose or all(bug.breed != other.breed for other in placeable(mat, state, stage))
    ):
        return Message("no-reinforcement", {"breed": bug.breed})
    chip = mat.chip(bug, mat.facing_centre(move.x, move.y))
    if not mat.is_near_base(state, bug.seat, chip):
        return Message("far-from-base", {"cm": round(mat.content.limits.near_base / 10)})
    return None if mat.has_room(chip, mat.pieces(state, without=bug.id)) else Message("no-room")


def _task_refusal(mat: Mat, state: State, task: Task, move: Move) -> Message | None:
    if isinstance(move, Pass):
        return Message("compulsory") if task.kind in COMPULSORY else None
    if type(move) is not TASK_MOVES.get(task.kind):
        return Message("task-first")
    allowed = [bug.id for bug in targets(mat, state, task)]
    match move:
        case Use(target) if target not in ([None] if task.kind in UNTARGETED else allowed):
            return Message("not-a-target")
        case Flick(bug) | Place(bug) if bug not in allowed:
            return Message("not-a-target")
        case Flick() | Launch():
            return _strength_refusal(mat, state, move)
        case Place(_, x, y) if task.kind == "warp":
            return None if (x, y) in task.spots else Message("no-entrance")
        case Place(bug, x, y):
            chip, warper = mat.chip(state.bugs[bug], mat.facing_centre(x, y)), state.bugs[task.bug]
            if not is_within(chip, mat.chip(warper), reach(mat, state, warper)):
                return Message("beyond-ruler")
            return None if mat.has_room(chip, mat.pieces(state, without=bug)) else Message("no-room")
    return None


def _evolve_refusal(mat: Mat, state: State, move: Evolve) -> Message | None:
    if move.base >= len(state.bases):
        return Message("malformed")
    base = state.bases[move.base]
    if not state.is_expert or base not in state.bases_of(state.turn.seat) or base.wing is None:
        return Message("cannot-evolve")
    if move.card in base.cards:
        return Message("card-held")
    if base.id in state.turn.upgraded:
        return Message("card-later")
    return (
        None
        if base in evolvable(mat, state)
        else Message("too-few-supplies", {"price": base.price(mat.content)})
    )
