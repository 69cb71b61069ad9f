"""What the goal of a challenge can count, for the first seat (MM-37)."""

from collections.abc import Callable

from game.core.title import Setup
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Bug, State, pose_of
from physics.pieces import is_within


def at_home(mat: Mat, state: State, *, needs_star: bool) -> list[Bug]:
    """The first seat's bugs that touch one of its bases."""
    pads = [mat.footprint(base) for base in state.bases_of(0)]
    bugs = (bug for bug in state.bugs_of(0) if pose_of(bug).star or not needs_star)
    return [bug for bug in bugs if any(is_within(mat.chip(bug), pad, 0.0) for pad in pads)]


def bugs_captured(setup: Setup[Content], state: State) -> int:
    return state.armies[0].captures


def bases_destroyed(setup: Setup[Content], state: State) -> int:
    return sum(base.destroyed_by == 0 for base in state.bases)


def supplies_taken(setup: Setup[Content], state: State) -> int:
    return state.armies[0].supplies


def bugs_home(setup: Setup[Content], state: State) -> int:
    return len(at_home(Mat(setup), state, needs_star=False))


def stars_home(setup: Setup[Content], state: State) -> int:
    return len(at_home(Mat(setup), state, needs_star=True))


MEASURES: dict[str, Callable[[Setup[Content], State], int]] = {
    "bugs": bugs_captured,
    "bases": bases_destroyed,
    "supplies": supplies_taken,
    "home": bugs_home,
    "stars": stars_home,
}
