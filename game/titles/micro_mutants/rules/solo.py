"""A challenge in which the enemy never moves: any bug may be flicked, and each flick is a turn (MM-35, MM-36)."""

from collections.abc import Sequence

from game.core.steps import Move
from game.core.words import Message
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.game import Game
from game.titles.micro_mutants.rules.landing import flick_bug
from game.titles.micro_mutants.rules.powers import drop_idle_task, offer_power, settle_task
from game.titles.micro_mutants.state import FREE_SHOT, Outcome, State


class Solo(Game):
    def moves(self, state: State) -> Sequence[Move]:
        return [move for move in super().moves(state) if state.turn.task or isinstance(move, Flick)]

    def refusal(self, state: State, move: Move) -> Message | None:
        if reason := super().refusal(state, move):
            return reason
        return None if state.turn.task or isinstance(move, Flick) else Message("only-flicks")

    def scores(self, state: State) -> tuple[int, ...]:
        return (state.armies[0].captures,)

    def _make(self, draft: MatDraft, move: Move) -> None:
        if task := draft.state.turn.task:
            settle_task(draft, task, move)
        elif isinstance(move, Flick):
            start = self.mat.chip(draft.state.bugs[move.bug])
            draft.change_turn(moved=(move.bug,))
            if flick_bug(draft, move):
                offer_power(draft, move.bug, start)
        drop_idle_task(draft)
        if draft.state.turn.task is None:
            _end_turn(draft)


def _end_turn(draft: MatDraft) -> None:
    for bug, tee in enumerate(draft.state.tees):
        pose = draft.state.bugs[bug].pose
        if pose is None or (pose.x, pose.y, pose.star) != (tee.x, tee.y, tee.star):
            draft.place(bug, tee, "next-try" if pose else "reinforced")
    draft.settle()
    draft.change(turn=FREE_SHOT, round=draft.state.round + 1)
    if not draft.state.bugs_of(0):
        draft.change(outcome=Outcome("out-of-flicks", ()))
