"""What the seat to move can still do, read from the state alone (MM-6, MM-12, MM-13)."""

from game.titles.micro_mutants.state import Bug, Stage, State

STAGES: tuple[Stage, ...] = ("dice", "reinforce", "extra")


def flickable(state: State, stage: Stage) -> list[Bug]:
    turn = state.turn
    fresh = [bug for bug in state.bugs_of(turn.seat) if bug.id not in turn.moved]
    if stage == "dice":
        showing = {die.breed for die in turn.dice if not die.used}
        return [bug for bug in fresh if bug.breed in showing]
    return fresh if stage == "extra" and turn.extra_shot else []


def placeable(state: State, stage: Stage) -> list[Bug]:
    """While deploying, the bugs on the mat. As a reinforcement, one bug of each breed that qualifies."""
    turn = state.turn
    if stage == "deploy":
        return state.bugs_of(turn.seat)
    first_of = {bug.breed: bug for bug in reversed(state.reserve_of(turn.seat))}
    return [first_of[breed] for breed in turn.absent if breed in first_of] if stage == "reinforce" else []


def next_stage(state: State) -> Stage | None:
    """The next stage of this turn with something to do in it."""
    later = STAGES[STAGES.index(state.turn.stage) + 1 :] if state.turn.stage in STAGES else ()
    return next((stage for stage in later if flickable(state, stage) or placeable(state, stage)), None)
