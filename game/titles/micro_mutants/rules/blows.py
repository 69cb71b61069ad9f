"""Eliminating bugs and hitting bases, however it comes about (MM-8, MM-9, MM-13, MM-18)."""

from msgspec.structs import replace

from game.titles.micro_mutants.abilities import reach, working_power
from game.titles.micro_mutants.events import BaseHit, Cause, Eliminated, PowerUsed, Shielded
from game.titles.micro_mutants.rules.draft import Draft
from game.titles.micro_mutants.state import Base, Bug, pose_of
from physics.pieces import is_within


def eliminate(draft: Draft, bug: int, *, by: int, cause: Cause = "landing") -> None:
    """The bug goes to its owner's reserve."""
    victim, victor = draft.state.bugs[bug].seat, draft.state.bugs[by].seat
    draft.to_reserve(bug)
    draft.tell(Eliminated(bug, by, cause))
    if victor != victim:
        draft.change_army(victor, captures=draft.state.armies[victor].captures + 1)
    _note_blow(draft, earns_extra_shot=victim != draft.seat and cause != "meteor")


def hit_base(draft: Draft, number: int, *, by: int, sabotaged: bool = False, outright: bool = False) -> None:
    if draft.mat.truce_left(draft.state):
        draft.tell(Shielded(number))
        return
    base = draft.state.bases[number]
    if guard := _guard_of(draft, base):
        draft.tell(PowerUsed(guard.id, "guard"))
        draft.place(guard.id, replace(pose_of(guard), star=False), "turned")
        _note_blow(draft, earns_extra_shot=False)
        return
    if sabotaged:
        draft.tell(PowerUsed(by, "sabotage"))
    destroyed = base.damaged or base.small or sabotaged or outright
    if destroyed:
        draft.change_base(number, destroyed_by=draft.seat)
    else:
        draft.change_base(number, damaged=True)
    draft.tell(BaseHit(number, by, destroyed))
    _note_blow(draft, earns_extra_shot=destroyed)


def _guard_of(draft: Draft, base: Base) -> Bug | None:
    """Guarding costs a bug its star, so it takes one even if the breed is awakened."""
    mat, state = draft.mat, draft.state
    guards = (
        bug
        for bug in state.bugs_of(base.seat)
        if pose_of(bug).star and working_power(mat, state, bug) == "guard"
    )
    return next(
        (bug for bug in guards if is_within(mat.chip(bug), mat.footprint(base), reach(mat, state, bug))), None
    )


def _note_blow(draft: Draft, *, earns_extra_shot: bool) -> None:
    draft.change(last_blow=draft.state.round)
    if earns_extra_shot:
        draft.change_turn(extra_shot=True)
