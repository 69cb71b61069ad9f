"""What the seat to move can still do, read from the state alone."""

import numpy as np

from game.titles.micro_mutants.abilities import BOOST, WARHEAD, has_card, shot_force, within_reach
from game.titles.micro_mutants.content import PROJECTILES
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, Stage, State, Task
from physics.constants import LOFT_REACH, LOFTS, USUAL_LOFT
from physics.pieces import is_within

STAGES: tuple[Stage, ...] = ("dice", "reinforce", "extra", "evolve")
THROWS = ("meteors", "entrances")


def movable(state: State, stage: Stage) -> list[Bug]:
    """The bugs that a die or the extra shot may be spent on (MM-6, MM-13): to flick one, or to free it."""
    turn = state.turn
    fresh = [bug for bug in state.bugs_of(turn.seat) if bug.id not in turn.moved]
    if stage == "dice":
        showing = {die.breed for die in turn.dice if not die.used}
        return [bug for bug in fresh if bug.breed in showing]
    return fresh if stage == "extra" and turn.extra_shot else []


def placeable(mat: Mat, state: State, stage: Stage) -> list[Bug]:
    """While deploying, the bugs on the mat. Later, one reserve bug of each breed that may come in (MM-12, MM-21)."""
    turn = state.turn
    if stage == "deploy":
        return state.bugs_of(turn.seat)
    first_of = {bug.breed: bug for bug in reversed(state.reserve_of(turn.seat))}
    if stage == "dice":
        showing = {die.breed for die in turn.dice if not die.used and die.breed not in turn.absent}
        return [
            bug for bug in first_of.values() if bug.breed in showing and has_card(mat, state, bug, "swarm")
        ]
    return [first_of[breed] for breed in turn.absent if breed in first_of] if stage == "reinforce" else []


def evolvable(mat: Mat, state: State) -> list[Base]:
    """The side bases for which a card can be had now (MM-20)."""
    turn = state.turn
    return [
        base
        for base in state.bases_of(turn.seat)
        if (base.small or len(base.cards) == 1)
        and base.id not in turn.upgraded
        and base.price(mat.content) <= state.armies[turn.seat].supplies
    ]


def is_open(mat: Mat, state: State, stage: Stage) -> bool:
    """Whether there is something to do in a stage of this turn."""
    if stage == "evolve":
        return bool(evolvable(mat, state))
    if stage == state.turn.stage and state.turn.spent:
        return False
    return bool(movable(state, stage) or placeable(mat, state, stage))


def next_stage(mat: Mat, state: State) -> Stage | None:
    later = STAGES[STAGES.index(state.turn.stage) + 1 :] if state.turn.stage in STAGES else ()
    return next((stage for stage in later if is_open(mat, state, stage)), None)


def targets(mat: Mat, state: State, task: Task) -> list[Bug]:
    """The bugs that a task could act on (MM-16, MM-26)."""
    bug = state.bugs[task.bug]
    friends = [other for other in state.bugs_of(bug.seat) if other != bug and not state.is_webbed(other.id)]
    match task.kind:
        case "dash":
            return [bug]
        case "teleport":
            return friends
        case "rally":
            return [
                other
                for other in within_reach(mat, state, bug)
                if other in friends and other.id not in state.turn.moved
            ]
        case "sting" | "repulse":
            return [other for other in within_reach(mat, state, bug) if other.seat != bug.seat]
        case "blast":
            spared = bug.seat if has_card(mat, state, bug, "precision") else None
            return [other for other in within_reach(mat, state, bug) if other.seat != spared]
        case "hatch":
            return list(
                {
                    other.breed: other for other in state.reserve_of(bug.seat) if other.breed != bug.breed
                }.values()
            )
        case "carry":
            return [other for other in friends if other.id in task.among]
        case "warp":
            return (
                [other for other in state.bugs_of(bug.seat) if other.id in task.among] if task.spots else []
            )
    return state.enemies_of(bug.seat)


def has_loft(mat: Mat, state: State) -> bool:
    """Whether what flies next has a choice of loft. A bolt and a handful have none (MM-28)."""
    task = state.turn.task
    return mat.is_skill and not (task and task.kind in (*THROWS, "bolt"))


def full_pull(mat: Mat, state: State, bug: Bug | None = None, loft: int = USUAL_LOFT) -> float:
    """The longest flick, shot or throw that the seat to move can make now, with this bug if it is a flick."""
    content = mat.content
    task = state.turn.task
    if task and task.kind in THROWS:
        return content.terrain.throw
    longest = mat.full_pull(state)
    for power, share in content.powers.range.items():
        if task and task.kind == power:
            longest = share * content.full_pull(len(state.armies))
    if bug and has_card(mat, state, bug, "boost"):
        longest *= BOOST
    if task and task.kind == "missile" and has_card(mat, state, state.bugs[task.bug], "warhead"):
        longest *= WARHEAD
    if not has_loft(mat, state):
        return longest
    lofts, shares = zip(*LOFT_REACH, strict=True)
    return round(longest * float(np.interp(loft, lofts, shares)), 1)


def pull_scale(mat: Mat, state: State) -> float:
    """How far a pull of the standard length sends what flies next.

    With the skill flick it is the same for every chip, loft and power, so that practice carries over.
    """
    task = state.turn.task
    if mat.is_skill and not (task and task.kind in THROWS):
        return mat.content.full_pull(2)
    return full_pull(mat, state)


def is_out_of_range(mat: Mat, state: State) -> bool:
    """Whether a projectile is on offer that can reach nothing which it could harm."""
    task = state.turn.task
    if task is None or task.kind not in PROJECTILES:
        return False
    gunner = state.bugs[task.bug]
    prey = [mat.chip(enemy) for enemy in state.enemies_of(gunner.seat)]
    if shot_force(mat, state, gunner):
        prey += [
            mat.footprint(base)
            for seat in state.seats_in()
            if seat != gunner.seat
            for base in state.bases_of(seat)
        ]
    longest = full_pull(mat, state, loft=LOFTS[0])
    return not any(is_within(mat.chip(gunner), piece, longest) for piece in prey)
