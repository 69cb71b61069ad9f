"""What a puzzle's goal may count in Crash by Crash. Each rises only by a scoring, or when an enemy goes."""

from game.core.title import Setup
from game.titles.crash_by_crash.state import State


def lead(setup: Setup, state: State) -> int:
    return state.teams[0].points - state.teams[1].points


def cleared(setup: Setup, state: State) -> int:
    return -len(state.on_floor(1))


def bells(setup: Setup, state: State) -> int:
    return len(state.fallen)


MEASURES = {"lead": lead, "cleared": cleared, "bells": bells}
