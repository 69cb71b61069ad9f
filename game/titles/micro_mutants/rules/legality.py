"""Which moves are allowed, and the reason when one is not."""

from collections.abc import Iterator

from game.core.steps import Move
from game.core.words import Message
from game.titles.micro_mutants.choices import flickable, placeable
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Pass, Place
from game.titles.micro_mutants.state import Bug, State, pose_of


def examples(mat: Mat, state: State) -> Iterator[Move]:
    stage = state.turn.stage
    for bug in flickable(state, stage):
        yield Flick(bug.id, pose_of(bug).angle, SHORTEST_FLICK)
    for bug in placeable(state, stage):
        wish = (bug.pose.x, bug.pose.y) if bug.pose else (mat.width / 2, mat.height / 2)
        if pose := next(mat.spots_by_bases(state, bug, wish), None):
            yield Place(bug.id, pose.x, pose.y)
    yield Pass()


def refusal(mat: Mat, state: State, move: Move) -> Message | None:
    if state.outcome:
        return Message("game-over")
    if isinstance(move, Flick | Place):
        if move.bug >= len(state.bugs):
            return Message("malformed")
        if state.bugs[move.bug].seat != state.turn.seat:
            return Message("not-yours")
    match move:
        case Flick():
            return _flick_refusal(state, state.bugs[move.bug]) or strength_refusal(mat, state, move.distance)
        case Place():
            return _place_refusal(mat, state, move)
        case Pass():
            return None
    return Message("malformed")


def strength_refusal(mat: Mat, state: State, distance: float) -> Message | None:
    longest = mat.content.full_pull(len(state.armies))
    return None if SHORTEST_FLICK <= distance <= longest else Message("strength", {"cm": round(longest / 10)})


def _flick_refusal(state: State, bug: Bug) -> Message | None:
    turn = state.turn
    if bug in flickable(state, turn.stage):
        return None
    if turn.stage == "deploy":
        return Message("still-deploying")
    if not bug.pose:
        return Message("in-reserve", {"breed": bug.breed})
    if bug.id in turn.moved:
        return Message("already-moved", {"breed": bug.breed})
    if turn.stage == "reinforce":
        return Message("reinforce-now")
    rolled = any(die.breed == bug.breed for die in turn.dice)
    return Message("die-used" if rolled else "not-rolled", {"breed": bug.breed})


def _place_refusal(mat: Mat, state: State, move: Place) -> Message | None:
    bug, turn = state.bugs[move.bug], state.turn
    if turn.stage == "deploy" and not bug.pose:
        return Message("in-reserve", {"breed": bug.breed})
    if turn.stage != "deploy" and (turn.stage != "reinforce" or bug.pose or bug.breed not in turn.absent):
        return Message("no-reinforcement", {"breed": bug.breed})
    chip = mat.chip(bug, mat.facing_centre(move.x, move.y))
    if not mat.is_near_base(state, bug.seat, chip):
        return Message("far-from-base", {"cm": round(mat.content.limits.near_base / 10)})
    return None if mat.has_room(chip, mat.pieces(state, without=bug.id)) else Message("no-room")
