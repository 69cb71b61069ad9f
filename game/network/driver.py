"""The driver of one game in a room. It lists and previews moves from what its seats may know, and applies none."""

import secrets
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import Raw

from game.bots.thinker import Thinker
from game.bots.thinking import Question
from game.core.match import Due, Match
from game.core.replay import Replay
from game.core.steps import Move, S, Step
from game.core.story import Story, only_person
from game.core.title import Budget, Level, Ranked
from game.drivers.driver import Decision, Recording
from game.drivers.local import decision_for
from game.network import messages as m
from game.network.copies import Copy
from game.network.visit import Visit


class Sent(NamedTuple):
    """A move that is no step yet."""

    number: int  # of its request
    move: Move


class GuestDriver(Generic[S]):
    def __init__(
        self, visit: Visit, game: int, record: Callable[[Replay[S]], Recording[S]] | None = None
    ) -> None:
        self.visit = visit
        self.game = game
        self.seen = visit.seen
        self.hint: Ranked | None = None
        self._copy: Copy = self.seen.games[game]
        self._record = record
        self._views = [view.copy() for view in self._copy.views]
        self._matches = [Match(view) for view in self._views]
        self.story: Story[S] = Story(
            self._views[0],
            only_person(self._views[0].setup),
            dict(zip(self.seats, self._views, strict=False)),
        )
        self._thinker = Thinker()
        self._undos = 0
        self._decisions: dict[int, Decision[S]] = {}  # by seat
        self._sent: dict[tuple[int, int], Sent] = {}  # by seat and step
        self._aim: tuple[Decision[S], Move | None] | None = None  # the last that was shown to the others
        self._theirs: tuple[m.Aim | None, Move | None] = None, None
        self._is_behind = True
        self._wants_rematch = False
        self.poll(is_ready=False)

    @property
    def seats(self) -> tuple[int, ...]:
        return self._copy.seats

    @property
    def whole(self) -> Replay[S] | None:
        return self._copy.whole

    @property
    def match(self) -> Match[S]:
        """As the first of the seats here, or an onlooker, knows it. No move is ever played in it."""
        return self._matches[0]

    @property
    def resigned(self) -> set[int]:
        return self._views[0].resigned

    @property
    def has_sequel(self) -> bool:
        """Whether the room has gone on to a later game."""
        return self.seen.status is not None and self.seen.status.game > self.game

    @property
    def is_rematch_agreed(self) -> bool:
        return self._wants_rematch and self.has_sequel

    @property
    def status(self) -> m.Status | None:
        """While the room is at this game."""
        status = self.seen.status
        return status if status and status.game == self.game and not self._is_behind else None

    @property
    def decisions(self) -> Sequence[Decision[S]]:
        return [one for one in self._decisions.values() if not self._is_under_way(one)]

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_asked

    @property
    def is_saved(self) -> bool:
        return self.seen.saving_problem is None

    @property
    def allows_hints(self) -> bool:
        return self.status is not None and self.status.allows_hints

    @property
    def has_asked_for_hint(self) -> bool:
        return self.hint is not None or self._thinker.is_asked

    @property
    def made_move(self) -> tuple[int, Move] | None:
        """A seat here, with a move of its own that is no step yet."""
        return next(((seat, sent.move) for (seat, _), sent in self._sent.items()), None)

    @property
    def their_aim(self) -> tuple[int, Move] | None:
        """A seat elsewhere, with the pull that it is making."""
        aim = self.seen.aim
        if aim is None or self.status is None or self.status.awaited.get(aim.seat) != aim.step:
            return None
        if self._theirs[0] is not aim:
            self._theirs = aim, self._legal_aim(aim)
        move = self._theirs[1]
        return (aim.seat, move) if move else None

    def poll(self, *, is_ready: bool) -> None:
        if self._thinker.is_asked:
            self.hint = self._thinker.answer()
        seen = self.visit.seen
        if seen is self.seen and not self._is_behind:
            return
        self.seen = seen
        self._copy = seen.games.get(self.game, self._copy)
        self._is_behind = not self._follow()
        self._find_decisions()

    def submit(self, decision: Decision[S], move: Move) -> None:
        if decision not in self.decisions or decision.refusal(move):
            return
        self._drop_hint()
        request = m.Play(self.game, self._undos, decision.step, decision.seat, Raw(m.encode(move)))
        self._sent[decision.seat, decision.step] = Sent(self.visit.ask(request), move)

    def show_aim(self, decision: Decision[S], move: Move | None) -> None:
        """Call with each frame while the decision is open."""
        last = self._aim[1] if self._aim and self._aim[0] is decision else None
        if move != last and not (move and move.is_secret):
            self._aim = decision, move
            self.visit.show_aim(m.Aim(decision.step, decision.seat, Raw(m.encode(move))))

    def question(self, decision: Decision[S], level: Level, seed: int, *, is_hint: bool = False) -> Question:
        story = self.story
        return Question(
            story.title, story.setup, decision.observation, decision.seat, level, seed, decision.step, is_hint
        )

    def ask_for_hint(self, decision: Decision[S]) -> None:
        if self.allows_hints and decision in self.decisions:
            level = self.story.title.levels[-1]
            self._thinker.ask(self.question(decision, level, secrets.randbits(32), is_hint=True))

    def ranking(self, decision: Decision[S]) -> Sequence[Ranked]:
        bot = self.story.title.bot(self.story.setup)
        return bot.rank(decision.observation, decision.seat, "normal", Random(0), Budget())

    def was_forced(self, step: int) -> bool:
        """That a seat had no choice would say something of its hand."""
        return False

    def can_undo(self, seat: int) -> bool:
        return self._undo_point(seat) is not None

    def undo(self, seat: int) -> None:
        self._ask_undo(seat, self._undo_point(seat))

    def can_redo(self) -> bool:
        return False

    def redo(self) -> None:
        """What the others have agreed to take back is made anew."""

    def can_restart_turn(self, seat: int) -> bool:
        return self._turn_start(seat) is not None

    def restart_turn(self, seat: int) -> None:
        self._ask_undo(seat, self._turn_start(seat))

    def resign(self, seat: int) -> None:
        self.visit.ask(m.GiveUp(self.game, seat))

    def ask_for_rematch(self) -> None:
        """Or agree to one."""
        self._wants_rematch = True
        self.visit.ask(m.AskRematch(self.game))

    def vote(self, proposal: m.Proposal, agrees: bool) -> None:
        self._wants_rematch = agrees and proposal.kept is None
        self.visit.ask(m.Vote(proposal.number, agrees))

    def recording(self) -> Recording[S]:
        if self._record is None:
            raise ValueError("this match is not watched here")
        copy = self.visit.seen.games.get(self.game, self._copy)
        return self._record(copy.whole or copy.views[0])

    def discard(self) -> None:
        """The others play on, so the file stays."""

    def close(self) -> None:
        self._thinker.stop()

    def _follow(self) -> bool:
        """Says whether it has caught up. After an undo it stops once, so that the screen sees the story shrink."""
        own = self._views[0].steps
        latest = self._copy.views[0].steps
        shared = _shared_length(own, latest)
        has_shrunk = shared < len(own)
        for view, source in zip(self._views, self._copy.views, strict=True):
            view.steps[shared:] = [] if has_shrunk else source.steps[shared:]
        return not has_shrunk

    def _find_decisions(self) -> None:
        status = self.status
        earlier = self._decisions
        if status and status.undos != self._undos:
            self._undos = status.undos
            self._sent = {}
            earlier = {}
        self._decisions = {}
        for seat, match in zip(self.seats, self._matches, strict=False):
            step = status.awaited.get(seat) if status and self.seen.link != "ended" else None
            if seat in earlier and earlier[seat].step == step:
                self._decisions[seat] = earlier[seat]
            elif due := _due(match, seat, step):
                self._decisions[seat] = decision_for(match, due)
        if any(self._decisions.get(seat) is not one for seat, one in earlier.items()) or not earlier:
            self._drop_hint()
        self._sent = {
            (seat, step): sent
            for (seat, step), sent in self._sent.items()
            if step > len(self.story) and (sent.number > self.seen.handled or seat not in self._decisions)
        }

    def _is_under_way(self, decision: Decision[S]) -> bool:
        return (decision.seat, decision.step) in self._sent

    def _legal_aim(self, aim: m.Aim) -> Move | None:
        match = self.match
        try:
            move: Move | None = m.decode(aim.move, self.story.title.model.move_type | None)
        except m.Malformed:
            return None
        due = _due(match, aim.seat, aim.step)
        return move if move and due and not match.refusal(move, due) else None

    def _drop_hint(self) -> None:
        self.hint = None
        self._thinker.forget()

    def _may_ask_undo(self) -> bool:
        status = self.status
        return status is not None and status.proposal is None and self.seen.link == "open" and not self._sent

    def _has_others(self) -> bool:
        """People who would be asked. Without any, undo has the limits that it has at one screen."""
        presences = enumerate(self.status.presences if self.status else ())
        gone = {*self.seats, *self.resigned}
        return any(presence in ("present", "missing") and seat not in gone for seat, presence in presences)

    def _undo_point(self, seat: int) -> int | None:
        if not self._may_ask_undo():
            return None
        return next(self.match.undo_points(seat, is_agreed=self._has_others()), None)

    def _turn_start(self, seat: int) -> int | None:
        return self.match.turn_start(seat, is_agreed=self._has_others()) if self._may_ask_undo() else None

    def _ask_undo(self, seat: int, kept: int | None) -> None:
        if kept is not None:
            self.visit.ask(m.AskUndo(self.game, self._undos, seat, kept))


def _shared_length(one: Sequence[Step[Any]], other: Sequence[Step[Any]]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a is not b and a != b), min(len(one), len(other)))


def _due(match: Match[S], seat: int, step: int | None) -> Due[S] | None:
    return next((due for due in match.due() if (due.seat, due.step) == (seat, step)), None)
