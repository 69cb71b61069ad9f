"""Eliminating bugs and hitting bases, however it comes about (MM-8, MM-9, MM-13)."""

from game.titles.micro_mutants.events import BaseHit, Eliminated
from game.titles.micro_mutants.rules.draft import Draft


def eliminate(draft: Draft, bug: int, *, by: int) -> None:
    """The bug goes to its owner's reserve."""
    draft.change_bug(bug, pose=None)
    draft.tell(Eliminated(bug, by))
    draft.change_army(draft.seat, captures=draft.state.armies[draft.seat].captures + 1)
    _note_blow(draft, earns_extra_shot=True)


def hit_base(draft: Draft, base: int, *, by: int) -> None:
    destroyed = draft.state.bases[base].damaged
    if destroyed:
        draft.change_base(base, destroyed_by=draft.seat)
    else:
        draft.change_base(base, damaged=True)
    draft.tell(BaseHit(base, by, destroyed))
    _note_blow(draft, earns_extra_shot=destroyed)


def _note_blow(draft: Draft, *, earns_extra_shot: bool) -> None:
    draft.change(last_blow=draft.state.round)
    if earns_extra_shot:
        draft.change_turn(extra_shot=True)
