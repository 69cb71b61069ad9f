"""The course of a turn: roll, flick, reinforce, extra shot, next seat (MM-4, MM-6, MM-12, MM-13)."""

from msgspec.structs import replace

from game.titles.micro_mutants.choices import is_open, next_stage
from game.titles.micro_mutants.events import EarnedExtraShot, Rolled
from game.titles.micro_mutants.rules.draft import Draft
from game.titles.micro_mutants.rules.ending import is_at_round_limit, score_at_round_limit
from game.titles.micro_mutants.rules.supplies import lay_supplies
from game.titles.micro_mutants.state import Die, Turn


def spend_on(draft: Draft, bug: int) -> None:
    """Use up the die, the reinforcement or the extra shot that this bug's move takes."""
    turn = draft.state.turn
    dice = list(turn.dice)
    if turn.stage == "dice":
        index = dice.index(Die(draft.state.bugs[bug].breed))
        dice[index] = replace(dice[index], used=True)
    draft.change_turn(dice=tuple(dice), moved=(*turn.moved, bug), spent=turn.stage != "dice")


def go_on(draft: Draft) -> None:
    """After any move but a pass: on to whatever is left to do."""
    state = draft.state
    if state.armies[draft.seat].out:
        _pass_turn(draft)
    elif not state.turn.task and not is_open(draft.mat, state, state.turn.stage):
        end_stage(draft)


def end_stage(draft: Draft) -> None:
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


def _pass_turn(draft: Draft) -> None:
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


def _begin_turn(draft: Draft, seat: int) -> None:
    faces = draft.content.die_faces(draft.state.armies[seat].name)
    rolled = faces[int(draft.chance.random() * len(faces))], faces[int(draft.chance.random() * len(faces))]
    on_mat = {bug.breed for bug in draft.state.bugs_of(seat)}
    absent = tuple(breed for breed in dict.fromkeys(rolled) if breed not in on_mat)
    draft.change(turn=Turn(seat, "dice", tuple(map(Die, rolled)), absent=absent))
    draft.tell(Rolled(seat, rolled))
    if not is_open(draft.mat, draft.state, "dice"):
        draft.change_turn(stage=next_stage(draft.mat, draft.state) or "dice")
