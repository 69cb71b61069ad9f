"""Going out, winning and scoring (MM-14, MM-15, MM-22)."""

from game.core.steps import Result, ScorePart
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Claimed, Eliminated, WentOut
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.standings import bases_to_fall, conquered, forward_bugs, lost_bases, points
from game.titles.micro_mutants.state import Ending, Outcome, State, Victory


def judge_position(draft: MatDraft) -> None:
    """Put out whoever is beaten, and see whether somebody has won."""
    for seat in draft.state.seats_in():
        if draft.state.is_expert:
            _judge_expert(draft, seat)
        elif len(lost_bases(draft.state, seat)) >= 2:  # MM-14
            _put_out(draft, seat)

    state = draft.state
    survivors = state.seats_in()
    claim = next((claim for claim in state.claims if claim.seat in survivors), None)
    if claim and (not bases_to_fall(state) or len(survivors) == 1):
        draft.change(outcome=Outcome(claim.victory, (claim.seat,)))
    elif len(survivors) <= 1:
        draft.change(outcome=Outcome("last-standing", tuple(survivors)))
    elif state.is_expert and not state.supplies and not bases_to_fall(state):
        _score(draft, "outscoring")


def _judge_expert(draft: MatDraft, seat: int) -> None:
    state = draft.state
    victory: Victory
    if conquered(state, seat) == 2:
        victory, victor = "conquest", draft.seat
    elif len(state.bugs_of(seat)) <= draft.content.expert.last_bugs:
        losses = [
            event
            for event in draft.events
            if isinstance(event, Eliminated) and state.bugs[event.bug].seat == seat
        ]
        victory, victor = "extermination", state.bugs[losses[-1].by].seat if losses else seat
    else:
        return
    _put_out(draft, seat)
    if victor != seat:  # wiping out your own bugs credits nobody
        draft.tell(Claimed(victor, victory))


def _put_out(draft: MatDraft, seat: int) -> None:
    draft.tell(WentOut(seat))
    draft.settle()


def is_at_round_limit(content: Content, state: State) -> bool:
    """Asked as a round ends (MM-15)."""
    return (
        state.round >= content.limits.rounds or state.round - state.last_blow >= content.limits.quiet_rounds
    )


def score_at_round_limit(draft: MatDraft) -> None:
    _score(draft, "round-limit")


def _deciding(state: State, ending: Ending) -> dict[str, list[int]]:
    """What is compared, in order, with a value for each seat."""
    seats = range(len(state.armies))
    parts = {"points": [points(state, seat) for seat in seats]}
    if ending == "round-limit":
        parts["forward"] = [forward_bugs(state, seat) for seat in seats]
    if ending in ("round-limit", "outscoring"):
        parts["bugs"] = [len(state.bugs_of(seat)) for seat in seats]
    return parts


def _score(draft: MatDraft, ending: Ending) -> None:
    parts = _deciding(draft.state, ending).values()
    standing = {seat: [part[seat] for part in parts] for seat in draft.state.seats_in()}
    best = [seat for seat in standing if standing[seat] == max(standing.values())]
    draft.change(outcome=Outcome(ending, tuple(best) if len(best) == 1 else ()))


def result(state: State) -> Result | None:
    if state.outcome is None:
        return None
    parts = _deciding(state, state.outcome.ending)
    parts["bases"] = [3 - len(lost_bases(state, seat)) for seat in range(len(state.armies))]
    parts["captures"] = [army.captures for army in state.armies]
    return Result(
        state.outcome.winners,
        state.outcome.ending,
        tuple(ScorePart(key, tuple(row)) for key, row in parts.items()),
    )
