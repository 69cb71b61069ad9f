"""The one place where a move is applied. It owns history, undo and saving."""

from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple

import msgspec

from game.core import referee
from game.core.chance import derive, generator
from game.core.outcomes import Physics, Simulated
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.steps import Move, Resign, S, Step
from game.core.title import Rules, Setup, Title
from game.core.words import Message


class Refused(Exception):
    """The rules do not allow the move. Nothing has changed."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


MALFORMED = Message("malformed")


def begin(title: Title[S], setup: Setup, seed: int) -> Replay[S]:
    return Replay(
        title, setup, seed, title.rules(setup).start(generator(seed, 0, "rules")), title.rules_version
    )


def take_step(rules: Rules[S], state: S, move: Move, seed: int, number: int, physics: Physics) -> Step[S]:
    seat = rules.to_move(state)
    if seat is None:
        raise Refused(Message("game-over"))
    if reason := rules.refusal(state, move):
        raise Refused(reason)
    after, events = rules.apply(state, move, generator(seed, number, "rules"), physics)
    return Step(number, seat, move, tuple(events), after, rules.scores(after), rules.result(after))


class Due(NamedTuple, Generic[S]):
    """A seat that has a decision to make, the step that this will be, and the position that it is asked in."""

    seat: int
    step: int
    state: S


class Match(Generic[S]):
    def __init__(self, replay: Replay[S], recorder: Recorder | None = None, *, tracks: bool = True) -> None:
        self.replay = replay
        self.title = replay.title
        self.setup = replay.setup
        self.recorder = recorder
        self._rules = self.title.rules(self.setup)
        self._tracks = tracks
        self._undone: list[list[Step[S]]] = []  # what each undo took back; the latest comes last
        self._resigned = replay.resigned
        self.stand_ins: Collection[int] = ()  # the seats of missing people, for whom the computer plays
        self._save()

    @property
    def next_step(self) -> int:
        return len(self.replay.steps) + 1

    @property
    def to_move(self) -> int | None:
        return None if self.replay.result else self._rules.to_move(self.replay.state)

    def due(self) -> list[Due[S]]:
        """In the order in which their moves are made."""
        if self.to_move is None:
            return []
        state = self.replay.state
        states = [state, *(self.title.also_due(state) if self.title.also_due else ())]
        return [
            Due(self._rules.to_move(one) or 0, step, one) for step, one in enumerate(states, self.next_step)
        ]

    def has_person(self, seat: int) -> bool:
        return self.setup.seats[seat].is_person and seat not in self._resigned and seat not in self.stand_ins

    def observe(self, seat: int | None) -> S:
        return self.title.model.observe(self.replay.state, seat)

    def moves(self, due: Due[S] | None = None) -> Sequence[Move]:
        if self.replay.result:
            return []
        return self._rules.moves(due.state if due else self.replay.state)

    def refusal(self, move: Move, due: Due[S] | None = None) -> Message | None:
        if not self._is_storable(move):
            return MALFORMED
        return self._rules.refusal(due.state if due else self.replay.state, move)

    def bot_seed(self, step: int | None = None) -> int:
        """For the dice of whichever bot answers that step, or else the next."""
        return derive(self.replay.seed, step or self.next_step, "bot")

    def play(self, move: Move, answers: int) -> Step[S] | None:
        """Make the move for step `answers`. One meant for another step is dropped; a forbidden one raises."""
        if answers != self.next_step:
            return None
        if not self._is_storable(move):
            raise Refused(MALFORMED)
        replay = self.replay
        if replay.result:
            raise Refused(Message("game-over"))
        physics = Simulated(generator(replay.seed, answers, "physics"), tracks=self._tracks)
        step = take_step(self._rules, replay.state, move, replay.seed, answers, physics)
        if step.seat in self.stand_ins:
            step = msgspec.structs.replace(step, by_stand_in=True)
        return self._append(referee.judged(replay, step, self._rules.to_move(step.state)))

    def resign(self, seat: int) -> None:
        if self.has_person(seat) and not self.replay.result:
            self._append(referee.resignation(self.replay, seat, self._rules.scores(self.replay.state)))
            self._resigned = self.replay.resigned

    def undo_points(self, seat: int, *, is_agreed: bool = False) -> Iterator[int]:
        """The steps that are kept by one undo, by two, and so on. What the others have agreed to has no limit."""
        has_no_limit = is_agreed or self.setup.practice or self.title.accompanies(self.setup)
        for step in reversed(self.replay.steps):
            if isinstance(step.move, Resign):
                return
            is_persons = self.setup.seats[step.seat].is_person and not step.by_stand_in
            another_person = step.seat != seat and is_persons
            if not has_no_limit and (another_person or any(event.reveals for event in step.events)):
                return
            if step.seat == seat:
                yield step.number - 1

    def turn_start(self, seat: int, *, is_agreed: bool = False) -> int | None:
        """The earliest of those points that lies in the turn which the seat is still playing."""
        if self.to_move != seat:
            return None
        round_of = self.title.model.round
        start = None
        for back, kept in enumerate(self.undo_points(seat, is_agreed=is_agreed), start=1):
            is_in_a_row = kept == len(self.replay.steps) - back
            if not is_in_a_row or round_of(self.replay.state_after(kept)) != round_of(self.replay.state):
                break
            start = kept
        return start

    def can_undo(self, seat: int) -> bool:
        return next(self.undo_points(seat), None) is not None

    def undo(self, seat: int) -> bool:
        """Take back the seat's last move, and what bots did after it."""
        kept = next(self.undo_points(seat), None)
        if kept is not None:
            self.rewind(kept)
        return kept is not None

    def rewind(self, kept: int) -> None:
        self._undone.append(self.replay.steps[kept:])
        del self.replay.steps[kept:]
        self._save()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self.replay.steps += self._undone.pop()
            self._save()

    @property
    def saving_problem(self) -> str | None:
        return self.recorder.problem if self.recorder else None

    def retry_saving(self) -> None:
        if self.saving_problem:
            self._save()

    def close(self) -> None:
        self.retry_saving()
        if self.recorder:
            self.recorder.close()

    def _append(self, step: Step[S]) -> Step[S]:
        self.replay.steps.append(step)
        self._undone = []
        self._save()
        return step

    def _is_storable(self, move: Move) -> bool:
        """A value that the reader would refuse, such as NaN, must never get into the file."""
        try:
            msgspec.json.decode(msgspec.json.encode(move), type=self.title.model.move_type)
        except (msgspec.MsgspecError, TypeError):
            return False
        return True

    def _save(self) -> None:
        if self.recorder:
            self.recorder.sync(self.replay)
