"""The driver of a match that is played on this machine: by people at the screen, and by bots in their process."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Generic

from game.bots.thinker import Asked, Thinker
from game.bots.thinking import Question, hint_for, question_for
from game.core.match import Due, Match
from game.core.steps import Move, S
from game.core.story import Story, only_person
from game.core.title import Budget, Ranked
from game.drivers.driver import Decision, Recording


def decision_for(match: Match[S], due: Due[S]) -> Decision[S]:
    observation = match.title.model.observe(due.state, due.seat)
    return Decision(due.seat, due.step, observation, match.moves(due), partial(match.refusal, due=due))


class LocalDriver(Generic[S]):
    def __init__(
        self,
        match: Match[S],
        record: Callable[[Match[S]], Recording[S]] | None = None,
        on_close: Callable[[Match[S]], None] = Match.close,
        thinker: Asked | None = None,
    ) -> None:
        """A server's has nothing to `record` with, since nobody watches there, and shares its bots' processes."""
        self.match = match
        self.story = Story(match.replay, only_person(match.setup))
        self.hint: Ranked | None = None
        self.thinker = thinker or Thinker()
        self._record = record
        self._on_close = on_close
        self._asked: Question | None = None
        self._due: list[Due[S]] = []
        self._decisions: dict[int, Decision[S]] = {}  # by step
        self._answers: dict[int, Move] = {}  # likewise; they wait for the steps before them
        self._forced: set[int] = set()
        self._look_ahead()
        if not all(seat.is_person for seat in match.setup.seats):
            self.thinker.start()

    @property
    def decisions(self) -> Sequence[Decision[S]]:
        return [decision for step, decision in self._decisions.items() if step not in self._answers]

    @property
    def is_thinking(self) -> bool:
        return self._asked is not None or self._next_for_bot() is not None

    @property
    def is_saved(self) -> bool:
        return self.match.recorder is not None and self.match.saving_problem is None

    @property
    def has_asked_for_hint(self) -> bool:
        return self.hint is not None or (self._asked is not None and self._asked.is_hint)

    def poll(self, *, is_ready: bool) -> None:
        if self._asked and (best := self.thinker.answer()):
            if self._asked.is_hint:
                self.hint = best
            else:
                self._answers[self._asked.step] = best.move
            self._asked = None
        if is_ready:
            self._play_answers()
        if self._asked is None and (due := self._next_for_bot()):
            self._ask(question_for(self.match, due=due))

    def submit(self, decision: Decision[S], move: Move) -> None:
        if decision not in self.decisions or decision.refusal(move):
            return
        self._drop_hint()
        self._answers[decision.step] = move
        self._play_answers()

    def ask_for_hint(self, decision: Decision[S]) -> None:
        """A bot that is thinking meanwhile is asked again afterwards."""
        for due in self._due:
            if self._decisions.get(due.step) is decision:
                self._ask(hint_for(self.match, due))

    def ranking(self, decision: Decision[S]) -> Sequence[Ranked]:
        bot = self.match.title.bot(self.match.setup)
        return bot.rank(decision.observation, decision.seat, "normal", Random(0), Budget())

    def was_forced(self, step: int) -> bool:
        return step in self._forced

    def can_undo(self, seat: int) -> bool:
        return self.match.can_undo(seat)

    def undo(self, seat: int) -> None:
        self.match.undo(seat)
        self.start_afresh()

    def can_redo(self) -> bool:
        return self.match.can_redo

    def redo(self) -> None:
        self.match.redo()
        self.start_afresh()

    def can_restart_turn(self, seat: int) -> bool:
        return self.match.turn_start(seat) is not None

    def restart_turn(self, seat: int) -> None:
        while self.can_restart_turn(seat):
            self.match.undo(seat)
        self.start_afresh()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self.start_afresh()

    def recording(self) -> Recording[S]:
        if self._record is None:
            raise ValueError("this match is not watched here")
        return self._record(self.match)

    def discard(self) -> None:
        if recorder := self.match.recorder:
            self.match.recorder = None
            recorder.close()
            with suppress(OSError):
                recorder.path.unlink()

    def close(self) -> None:
        self.thinker.stop()
        self._on_close(self.match)

    def _next_for_bot(self) -> Due[S] | None:
        taken = self._decisions.keys() | self._answers.keys()
        return next((due for due in self._due if due.step not in taken), None)

    def _ask(self, question: Question) -> None:
        self._asked = question
        self.thinker.ask(question)

    def _drop_hint(self) -> None:
        self.hint = None
        if self._asked and self._asked.is_hint:
            self.thinker.forget()
            self._asked = None

    def _play_answers(self) -> None:
        match = self.match
        while (step := match.next_step) in self._answers:
            move = self._answers.pop(step)
            if not move.is_free and list(match.moves()) == [move]:
                self._forced.add(step)
            match.play(move, step)
            self._look_ahead()

    def _look_ahead(self) -> None:
        self._due = self.match.due()
        self._decisions = {
            due.step: self._decisions.get(due.step) or decision_for(self.match, due)
            for due in self._due
            if self.match.has_person(due.seat)
        }

    def start_afresh(self) -> None:
        """Whatever was asked or answered is for a moment that has passed."""
        self.thinker.forget()
        self.hint = None
        self._asked = None
        self._answers = {}
        self._decisions = {}
        self._forced = {step for step in self._forced if step < self.match.next_step}
        self._look_ahead()
