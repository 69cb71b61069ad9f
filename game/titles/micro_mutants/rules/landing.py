"""Judging a flick once everything is at rest (MM-7 to MM-11, MM-19, MM-23)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.titles.micro_mutants.abilities import Landing, landing_of, working_power
from game.titles.micro_mutants.aim import aimed_at, prizes
from game.titles.micro_mutants.enact import posed
from game.titles.micro_mutants.events import Eliminated, Flew, Missed, Motion, PowerUsed, Repaired, Way
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.rules.blows import eliminate, hit_base
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.flight import fly
from game.titles.micro_mutants.rules.supplies import take_supplies
from game.titles.micro_mutants.rules.terrain import fall_into, terrain_at
from game.titles.micro_mutants.state import Bug, Pose, State, pose_of
from physics.pieces import gap, is_within


def flick_bug(draft: MatDraft, move: Flick) -> bool:
    """Says whether the bug is on the mat by its own flick, which is what an active power needs."""
    before = draft.state
    start = pose_of(before.bugs[move.bug])
    flew = draft.physics.outcome(Flew, lambda chance, tracks: fly(draft.mat, before, move, chance, tracks))
    draft.tell(flew)
    rest = flew.flicked.pose
    landing = landing_of(draft.mat, before, before.bugs[move.bug], star=rest.star)
    come_to_rest(draft, before, flew.knocked, by=move.bug)
    if landing.rams:
        _ram(draft, move.bug, flew.knocked)
    has_left = not draft.mat.holds(rest.x, rest.y)
    if has_left:
        draft.place(move.bug, start, "returned")  # MM-10
    elif terrain := terrain_at(draft.mat, before, draft.mat.chip(before.bugs[move.bug], rest)):
        fall_into(draft, move.bug, terrain)
    else:
        _judge_landing(draft, landing, flew, start)
    clear_of_walls(draft, move.bug)
    draft.settle()
    return not has_left and draft.state.bugs[move.bug].pose is not None


def come_to_rest(draft: MatDraft, before: State, knocked: Sequence[Motion], *, by: int) -> None:
    """Bugs that were only knocked about capture nothing; one that left the mat goes back to its edge (MM-7)."""
    mat = draft.mat
    for index, motion in enumerate(knocked):
        pose = motion.pose
        if not mat.holds(pose.x, pose.y):
            at_edge = replace(pose, x=min(max(pose.x, 0.0), mat.width), y=min(max(pose.y, 0.0), mat.height))
            # They are judged in turn, as stored matches were: those still to come count where they lay before.
            waiting = {later.bug: before.bugs[later.bug].pose for later in knocked[index + 1 :]}
            draft.place(motion.bug, at_edge, "edge", among=posed(draft.state, waiting))
        elif mat.loses_knocked_bugs and terrain_at(mat, draft.state, mat.chip(draft.state.bugs[motion.bug])):
            eliminate(draft, motion.bug, by=by, cause="knock")  # and its owner throws nothing (MM-23)
        clear_of_walls(draft, motion.bug)


def clear_of_walls(draft: MatDraft, number: int) -> None:
    """A bug that is wedged between walls, or put on the edge where one stands, is set beside them (MM-32)."""
    bug = draft.state.bugs[number]
    if bug.pose and draft.mat.is_wedged(draft.state, draft.mat.chip(bug)):
        set_beside(draft, number, bug.pose)


def _ram(draft: MatDraft, bug: int, knocked: Iterable[Motion]) -> None:
    for other in (draft.state.bugs[motion.bug] for motion in knocked):
        if other.pose and other.seat != draft.seat:
            eliminate(draft, other.id, by=bug, cause="ram")


def _judge_landing(draft: MatDraft, landing: Landing, flew: Flew, start: Pose) -> None:
    """Apply what a flicked bug came to rest on (MM-8, MM-9, MM-16, MM-19)."""
    state = draft.state
    bug = flew.flicked.bug
    enemies = [
        other for other in map(state.bugs.__getitem__, flew.bugs) if other.pose and other.seat != draft.seat
    ]
    bases = [base for base in flew.bases if state.bases[base].seat != draft.seat]
    powers = {enemy.id: working_power(draft.mat, state, enemy) for enemy in enemies}
    if landing.sabotage is not None and not bases:
        bases = _base_within(draft, state.bugs[bug], landing.sabotage)
    took_supply = take_supplies(draft, bug)
    for enemy, power in powers.items():
        if power == "camouflage":
            draft.tell(PowerUsed(enemy, power))
            continue
        if power == "poison":
            draft.tell(PowerUsed(enemy, power))
        eliminate(draft, enemy, by=bug)
    for base in bases:
        hit_base(draft, base, by=bug, force=landing.force, sabotaged=landing.sabotage is not None)
    if landing.fumes:
        _fume(draft, state.bugs[bug], landing.fumes)
    if landing.repairs:
        _repair(draft, bug, flew.bases)

    if (poisoner := next((enemy for enemy in powers if powers[enemy] == "poison"), None)) is not None:
        eliminate(draft, bug, by=poisoner, cause="poison")
    elif "camouflage" in powers.values() or any(
        draft.state.is_standing(draft.state.bases[base]) for base in bases
    ):
        set_beside(draft, bug, start)
    elif not (
        enemies or bases or took_supply or any(isinstance(one, Eliminated | Repaired) for one in draft.events)
    ):
        _measure_miss(draft, bug, flew, start)


def _fume(draft: MatDraft, bug: Bug, way: float) -> None:
    for enemy in draft.state.enemies_of(bug.seat):
        if is_within(draft.mat.chip(bug), draft.mat.chip(enemy), way):
            eliminate(draft, enemy.id, by=bug.id, cause="fumes")


def _repair(draft: MatDraft, bug: int, bases: Iterable[int]) -> None:
    for base in map(draft.state.bases.__getitem__, bases):
        if base.seat == draft.seat and base.damaged:
            draft.tell(Repaired(base.id, bug))


def _base_within(draft: MatDraft, saboteur: Bug, way: float) -> list[int]:
    """The nearest enemy base, if a saboteur has come close enough to it."""
    state, mat = draft.state, draft.mat
    enemies = (base for base in state.bases if base.seat != draft.seat and state.is_standing(base))
    gaps = sorted((gap(mat.chip(saboteur), mat.footprint(base)), base.id) for base in enemies)
    return [base for apart, base in gaps[:1] if apart < way]


def set_beside(draft: MatDraft, bug: int, start: Pose) -> None:
    lying = draft.state.bugs[bug]
    draft.place(bug, draft.mat.free_spot(draft.state, lying, pose_of(lying), (start.x, start.y)), "beside")


def _measure_miss(draft: MatDraft, bug: int, flew: Flew, start: Pose) -> None:
    state, mat = draft.state, draft.mat
    chip = mat.chip(state.bugs[bug])
    target = aimed_at(mat, state, draft.seat, start, flew)
    if target is None or (target in prizes(mat, state, draft.seat) and is_within(chip, target, 0.0)):
        return
    # As seen by the flicking player: the real part is along the line to the target, the other to its right.
    line = complex(target.x - start.x, target.y - start.y)
    off = complex(chip.x - target.x, chip.y - target.y) * line.conjugate()
    way: Way
    if abs(off.real) >= abs(off.imag):
        way = "long" if off.real > 0 else "short"
    else:
        way = "right" if off.imag > 0 else "left"
    draft.tell(Missed(bug, target.x, target.y, max(1, round(gap(chip, target))), way))
