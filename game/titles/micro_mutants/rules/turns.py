"""The course of a turn: roll, flick, reinforce, extra shot, next seat (MM-4, MM-6, MM-12, MM-13)."""

from game.titles.micro_mutants.choices import is_open, next_stage
from game.titles.micro_mutants.events import EarnedExtraShot, Rolled
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.ending import is_at_round_limit, score_at_round_limit
from game.titles.micro_mutants.rules.supplies import lay_supplies


def spend_on(draft: MatDraft, bug: int) -> None:
    draft.change(turn=draft.state.turn.spent_on(draft.state.bugs[bug]))


def go_on(draft: MatDraft) -> None:
    """After any move but a pass: on to whatever is left to do."""
    state = draft.state
    if state.armies[draft.seat].out:
        _pass_turn(draft)
    elif not state.turn.task and not is_open(draft.mat, state, state.turn.stage):
        end_stage(draft)


def end_stage(draft: MatDraft) -> None:
    state = draft.state
    following = (draft.seat + 1) % len(state.armies)
    if state.turn.stage == "deploy":
        if state.is_expert:
            lay_supplies(draft)
        if following == state.starter:
            _begin_turn(draft, following)
        else:
            draft.change_turn(seat=following)
    elif stage := next_stage(draft.mat, state):
        draft.change_turn(stage=stage, spent=False)
        if stage == "extra":
            draft.tell(EarnedExtraShot(draft.seat))
    else:
        _pass_turn(draft)


def _pass_turn(draft: MatDraft) -> None:
    seat = draft.seat
    while True:
        seat = (seat + 1) % len(draft.state.armies)
        if seat == draft.state.starter:
            if is_at_round_limit(draft.content, draft.state):
                score_at_round_limit(draft)
                return
            draft.change(round=draft.state.round + 1)
        if not draft.state.armies[seat].out:
            _begin_turn(draft, seat)
            return


def _begin_turn(draft: MatDraft, seat: int) -> None:
    faces = draft.content.die_faces(draft.state.armies[seat].name)
    rolled = faces[int(draft.chance.random() * len(faces))], faces[int(draft.chance.random() * len(faces))]
    on_mat = {bug.breed for bug in draft.state.bugs_of(seat)}
    absent = tuple(breed for breed in dict.fromkeys(rolled) if breed not in on_mat)
    draft.tell(Rolled(seat, rolled))
    draft.change_turn(absent=absent)
    if not is_open(draft.mat, draft.state, "dice"):
        draft.change_turn(stage=next_stage(draft.mat, draft.state) or "dice")
