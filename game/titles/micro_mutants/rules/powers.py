"""The active star powers: offering one after a flick, and carrying it out (MM-16)."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.core.steps import Move
from game.titles.micro_mutants.abilities import fires_twice, has_card, power_of, within_reach, working_power
from game.titles.micro_mutants.choices import THROWS, targets
from game.titles.micro_mutants.content import AUTOMATIC_POWERS, PROJECTILES
from game.titles.micro_mutants.enact import posed
from game.titles.micro_mutants.events import Hatched, PowerUsed, Shoved
from game.titles.micro_mutants.moves import Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.rules import terrain
from game.titles.micro_mutants.rules.blows import eliminate
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.flight import repulse
from game.titles.micro_mutants.rules.landing import come_to_rest, flick_bug
from game.titles.micro_mutants.rules.projectiles import shoot
from game.titles.micro_mutants.state import Task, pose_of
from physics.pieces import Piece


def offer_power(draft: MatDraft, number: int, start: Piece) -> None:
    """`start` is the bug as it lay before its flick."""
    mat, state, bug = draft.mat, draft.state, draft.state.bugs[number]
    power = working_power(mat, state, bug)
    if power is None or power in AUTOMATIC_POWERS:
        return
    task = Task(power, number)
    if power == "carry":
        near = within_reach(mat, state, bug, start)
        task = Task(
            power, number, draft.content.powers.carried, tuple(one.id for one in near if one.seat == bug.seat)
        )
    elif power in PROJECTILES and fires_twice(mat, state, bug):
        task = Task(power, number, uses=2)
    draft.change_turn(task=task)


def drop_idle_task(draft: MatDraft) -> None:
    """Nobody is asked about a power that could do nothing."""
    state, task = draft.state, draft.state.turn.task
    if task is None:
        return
    is_moot = state.outcome is not None or state.armies[draft.seat].out
    if is_moot or (task.kind not in THROWS and not targets(draft.mat, state, task)):
        draft.change_turn(task=None)


def settle_task(draft: MatDraft, task: Task, move: Move) -> None:
    is_declined = isinstance(move, Pass)
    draft.change_turn(task=replace(task, uses=task.uses - 1) if task.uses > 1 and not is_declined else None)
    if is_declined:
        return
    if task.kind == (power := power_of(draft.mat, draft.state.bugs[task.bug])):
        draft.tell(PowerUsed(task.bug, power))
    EFFECTS[task.kind](draft, task, move)
    draft.settle()


def _flick_again(draft: MatDraft, task: Task, move: Flick) -> None:
    """Dash and Rally. Neither chains: no power is offered after this flick."""
    draft.change_turn(moved=tuple(dict.fromkeys((*draft.state.turn.moved, move.bug))))
    flick_bug(draft, move)


def _teleport(draft: MatDraft, task: Task, move: Place) -> None:
    star = pose_of(draft.state.bugs[move.bug]).star
    draft.place(move.bug, replace(draft.mat.facing_centre(move.x, move.y), star=star), "teleported")


def _repulse(draft: MatDraft, task: Task, move: Use) -> None:
    mat, state = draft.mat, draft.state
    bug, enemies = state.bugs[task.bug], targets(mat, state, task)
    shoved = draft.physics.outcome(Shoved, lambda _chance, tracks: repulse(mat, state, bug, enemies, tracks))
    draft.tell(shoved)
    come_to_rest(draft, state, shoved.knocked, by=task.bug)


def _hatch(draft: MatDraft, task: Task, move: Use) -> None:
    """The new bug is plain side up, and has had its move."""
    if move.target is None:
        return
    mat = draft.mat
    larva = draft.state.bugs[task.bug]
    old = replace(pose_of(larva), star=False)
    new = draft.state.bugs[move.target]
    pose = mat.free_spot(posed(draft.state, {larva.id: None}), new, old, (old.x, old.y))
    draft.tell(Hatched(larva.id, new.id, pose))
    draft.change_turn(moved=(*draft.state.turn.moved, new.id))
    if has_card(mat, draft.state, larva, "brood"):
        draft.place(larva.id, mat.free_spot(draft.state, larva, old, (old.x, old.y)), "beside")


def _sting(draft: MatDraft, task: Task, move: Use) -> None:
    if move.target is not None:
        eliminate(draft, move.target, by=task.bug, cause="sting")


def _blast(draft: MatDraft, task: Task, move: Use) -> None:
    for bug in targets(draft.mat, draft.state, task):
        eliminate(draft, bug.id, by=task.bug, cause="blast")


def _carry(draft: MatDraft, task: Task, move: Use) -> None:
    if move.target is None:
        return
    carrier, rider = pose_of(draft.state.bugs[task.bug]), draft.state.bugs[move.target]
    lay = pose_of(rider)
    pose = draft.mat.free_spot(
        draft.state, rider, replace(lay, x=carrier.x, y=carrier.y), (carrier.x, carrier.y)
    )
    draft.place(rider.id, pose, "carried")
    if left := draft.state.turn.task:
        draft.change_turn(task=replace(left, among=tuple(one for one in left.among if one != rider.id)))


def _fire(draft: MatDraft, task: Task, move: Launch) -> None:
    shoot(draft, task.bug, next(projectile for projectile in PROJECTILES if projectile == task.kind), move)


# Each takes the kind of move that `legality.TASK_MOVES` names for it.
EFFECTS: dict[str, Callable[[MatDraft, Task, Any], None]] = {
    "dash": _flick_again,
    "rally": _flick_again,
    "teleport": _teleport,
    "repulse": _repulse,
    "hatch": _hatch,
    "sting": _sting,
    "blast": _blast,
    "carry": _carry,
    **dict.fromkeys(PROJECTILES, _fire),
    "meteors": terrain.throw_meteors,
    "entrances": terrain.throw_entrances,
    "warp": terrain.warp,
}
