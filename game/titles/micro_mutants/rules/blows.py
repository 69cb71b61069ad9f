"""Eliminating bugs and hitting bases, however it comes about (MM-8, MM-9, MM-13, MM-18)."""

from msgspec.structs import replace

from game.titles.micro_mutants.abilities import reach, working_power
from game.titles.micro_mutants.events import BaseHit, Cause, Eliminated, PowerUsed, Shielded
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.state import Base, Bug, State, pose_of
from physics.pieces import is_within


def eliminate(draft: MatDraft, bug: int, *, by: int, cause: Cause = "landing") -> None:
    """The bug goes to its owner's reserve."""
    draft.tell(Eliminated(bug, by, cause))
    is_enemy = draft.state.bugs[bug].seat != draft.seat
    _note_blow(draft, earns_extra_shot=is_enemy and cause != "meteor")


def hit_base(draft: MatDraft, number: int, *, by: int, force: int, sabotaged: bool = False) -> None:
    if draft.mat.truce_left(draft.state):
        draft.tell(Shielded(number))
        return
    base = draft.state.bases[number]
    if guard := guard_of(draft.mat, draft.state, base):
        draft.tell(PowerUsed(guard.id, "guard"))
        draft.place(guard.id, replace(pose_of(guard), star=False), "turned")
        _note_blow(draft, earns_extra_shot=False)
        return
    if sabotaged:
        draft.tell(PowerUsed(by, "sabotage"))
    destroyed = force >= base.health
    draft.tell(BaseHit(number, by, destroyed))
    _note_blow(draft, earns_extra_shot=destroyed)


def guard_of(mat: Mat, state: State, base: Base) -> Bug | None:
    """Guarding costs a bug its star, so it takes one even if the breed is awakened."""
    guards = (
        bug
        for bug in state.bugs_of(base.seat)
        if pose_of(bug).star and working_power(mat, state, bug) == "guard"
    )
    return next(
        (bug for bug in guards if is_within(mat.chip(bug), mat.footprint(base), reach(mat, state, bug))), None
    )


def _note_blow(draft: MatDraft, *, earns_extra_shot: bool) -> None:
    draft.change(last_blow=draft.state.round)
    if earns_extra_shot and not draft.mat.truce_left(draft.state):  # MM-30
        draft.change_turn(extra_shot=True)
