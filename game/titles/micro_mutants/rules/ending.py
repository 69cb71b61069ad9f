"""Going out, winning and scoring (MM-14, MM-15)."""

import math

from game.core.steps import Result, ScorePart
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import WentOut
from game.titles.micro_mutants.rules.draft import Draft
from game.titles.micro_mutants.state import Bug, Outcome, State, pose_of

LARGE_BASE_POINTS = 2


def judge_position(draft: Draft) -> None:
    """Whoever has lost two bases is out, and the last one in wins (MM-14)."""
    for seat in draft.state.seats_in():
        if sum(base.seat == seat and base.destroyed_by is not None for base in draft.state.bases) >= 2:
            _put_out(draft, seat)
    if len(survivors := draft.state.seats_in()) == 1:
        draft.change(outcome=Outcome("last-standing", tuple(survivors)))


def _put_out(draft: Draft, seat: int) -> None:
    for bug in draft.state.bugs_of(seat):
        draft.change_bug(bug.id, pose=None)
    draft.change_army(seat, out=True)
    draft.settle()
    draft.tell(WentOut(seat))


def is_at_round_limit(content: Content, state: State) -> bool:
    """Asked as a round ends (MM-15)."""
    return (
        state.round >= content.limits.rounds or state.round - state.last_blow >= content.limits.quiet_rounds
    )


def score_at_round_limit(draft: Draft) -> None:
    state = draft.state
    standing = {
        seat: (points(state, seat), forward_bugs(state, seat), len(state.bugs_of(seat)))
        for seat in state.seats_in()
    }
    best = [seat for seat in standing if standing[seat] == max(standing.values())]
    draft.change(outcome=Outcome("round-limit", tuple(best) if len(best) == 1 else ()))


def points(state: State, seat: int) -> int:
    return LARGE_BASE_POINTS * sum(base.destroyed_by == seat for base in state.bases)


def forward_bugs(state: State, seat: int) -> int:
    """How many of the seat's bugs are nearer to an enemy's base than to one of their own."""
    standing = [base for base in state.bases if state.is_standing(base)]

    def is_forward(bug: Bug) -> bool:
        pose = pose_of(bug)
        nearest = min(
            standing, key=lambda base: (math.hypot(base.x - pose.x, base.y - pose.y), base.seat != seat)
        )
        return nearest.seat != seat

    return sum(map(is_forward, state.bugs_of(seat))) if standing else 0


def result(state: State) -> Result | None:
    if state.outcome is None:
        return None
    seats = range(len(state.armies))
    parts = {"points": [points(state, seat) for seat in seats]}
    if state.outcome.ending == "round-limit":
        parts["forward"] = [forward_bugs(state, seat) for seat in seats]
        parts["bugs"] = [len(state.bugs_of(seat)) for seat in seats]
    parts["bases"] = [
        sum(base.seat == seat and base.destroyed_by is None for base in state.bases) for seat in seats
    ]
    parts["captures"] = [army.captures for army in state.armies]
    return Result(
        state.outcome.winners,
        state.outcome.ending,
        tuple(ScorePart(key, tuple(row)) for key, row in parts.items()),
    )
