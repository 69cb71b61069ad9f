"""What happens in a room: who sits where, and what each request does. It neither waits, saves nor sends."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.bots.thinker import Asked
from game.bots.thinking import STAND_IN
from game.core.chance import fresh_seed
from game.core.match import Match
from game.core.replay import Replay
from game.core.saves import deal
from game.core.series import Series
from game.core.tuples import put
from game.drivers.local import LocalDriver
from game.network import messages as m
from game.network.limits import KEPT_CHAT, LONGEST_CHAT, MOST_GAMES, MOST_UNDOS
from game.network.reasons import Decline
from game.network.room_folder import Record


def seats_of(record: Record, token: str) -> tuple[int, ...]:
    holders = enumerate(record.holders)
    return tuple(seat for seat, holder in holders if holder and secrets.compare_digest(holder, token))


def free_seats(record: Record, replay: Replay[Any]) -> list[int]:
    return [seat for seat, one in enumerate(replay.setup.seats) if one.is_person and not record.holders[seat]]


class Proceedings:
    def __init__(self, record: Record, game: int, replay: Replay[Any], thinker: Asked) -> None:
        self.record = record
        self.game = game
        self.replay = replay
        self.proposal: m.Proposal | None = None
        self._thinker = thinker
        self._driver = self._new_driver()
        self._take_early_moves()

    @property
    def has_begun(self) -> bool:
        return not free_seats(self.record, self.replay)

    @property
    def awaited(self) -> dict[int, int]:
        return {one.seat: one.step for one in self._driver.decisions} if self.has_begun else {}

    @property
    def is_thinking(self) -> bool:
        return self.has_begun and self._driver.is_thinking

    @property
    def next_in_series(self) -> Series | None:
        """How the series stands, if this game is over and the series is not."""
        series = self.replay.setup.series
        result = self.replay.result
        after = series.after(result) if series and result else None
        return after if after and not after.is_over and self.game < MOST_GAMES else None

    def advance(self) -> None:
        """Call after each request, and when a bot has answered."""
        self._settle_proposal()
        if self.has_begun:
            self._driver.poll(is_ready=True)
        early = (play for play in self.record.early if play.step > len(self.replay.steps))
        self._note(early=tuple(early))
        if self.proposal and self.proposal.kept is not None and self.replay.result:
            self._drop_proposal("undo-lapsed", self.proposal.seat)

    def deal_next(self, series: Series | None) -> None:
        self.replay = deal(self.replay.title, replace(self.replay.setup, series=series), fresh_seed())
        self.game += 1
        self.proposal = None
        self._note(early=())
        self._driver = self._new_driver()

    def close(self) -> None:
        self._driver.close()

    # Coming and going.

    def sit(self, seat: int, token: str, name: str) -> None:
        if name and any(one.name.casefold() == name.casefold() for one in self.replay.setup.seats):
            name = f"{name} {seat + 1}"
        self._note(holders=put(self.record.holders, seat, token))
        self._change_seat(seat, name=name)

    def rise(self, seats: Collection[int]) -> None:
        if self.has_begun:
            raise Decline("late")
        self.vacate(seats)

    def vacate(self, seats: Collection[int]) -> None:
        for seat in seats:
            self._note(holders=put(self.record.holders, seat, None))
            self._change_seat(seat, name="")

    def welcome_back(self, seats: Collection[int]) -> None:
        for seat in set(seats).intersection(self.record.stand_ins):
            self._set_stand_ins(set(self.record.stand_ins) - {seat})
            self._remark("returned", seat)

    def hand_over(self, seat: int, present: Collection[int]) -> None:
        """A seat that nobody came for is the computer's for good. A missing person may still return to theirs."""
        if seat >= len(self.replay.setup.seats) or seat in present:
            raise Decline("not-missing")
        if seat in free_seats(self.record, self.replay):
            self._change_seat(seat, kind=STAND_IN, aim_assist=False)
        elif self.record.holders[seat] and seat not in self.record.stand_ins:
            self._set_stand_ins({*self.record.stand_ins, seat})
            self._remark("stood-in", seat)

    def note_replay(self, seats: Collection[int], game: int) -> None:
        for seat in seats:
            newest = min(max(game, self.record.has_replay[seat]), self.game)
            self._note(has_replay=put(self.record.has_replay, seat, newest))

    # Play.

    def play(self, request: m.Play) -> None:
        self._check_history(request.game, request.undos)
        if self.awaited.get(request.seat) != request.step:
            raise Decline("late")
        decision = next(one for one in self._driver.decisions if one.seat == request.seat)
        try:
            move = m.decode(request.move, self.replay.title.model.move_type)
        except m.Malformed as error:
            raise Decline("illegal") from error
        if decision.refusal(move):
            raise Decline("illegal")
        self._driver.submit(decision, move)
        self._note(early=(*self.record.early, request))
        if self.proposal and request.step <= len(self.replay.steps):
            self._drop_proposal("undo-lapsed", self.proposal.seat)

    def give_up(self, request: m.GiveUp) -> None:
        self._check_history(request.game, len(self.record.rewinds))
        if self._driver.match.has_person(request.seat) and not self.replay.result:
            self._driver.resign(request.seat)
            self._note(early=())
            self.proposal = None

    def say(self, request: m.Say, seat: int | None, name: str) -> None:
        words = m.plain(request.words, LONGEST_CHAT)
        if words and not any(line.words == words and line.id == request.id for line in self.record.chat):
            self._remark("said", seat, name=name, words=words, id=request.id)

    # What the others must agree to.

    def ask_undo(self, request: m.AskUndo, seats: Collection[int]) -> None:
        self._check_history(request.game, request.undos)
        match = self._driver.match
        others = [seat for seat in self._voters() if seat not in seats and match.has_person(seat)]
        is_allowed = request.kept in match.undo_points(request.seat, is_agreed=bool(others))
        if self.replay.result or not is_allowed or len(self.record.rewinds) >= MOST_UNDOS:
            raise Decline("no-undo")
        self._propose(request.seat, request.kept, others)

    def ask_rematch(self, request: m.AskRematch, seats: Collection[int]) -> None:
        if request.game != self.game or not self.replay.result or self.next_in_series:
            raise Decline("late")
        if self.game >= MOST_GAMES:
            raise Decline("too-many-games")
        if self.proposal:
            self.vote(m.Vote(self.proposal.number, agrees=True), seats)
        else:
            self._propose(min(seats), None, [seat for seat in self._voters() if seat not in seats])

    def vote(self, request: m.Vote, seats: Collection[int]) -> None:
        proposal = self.proposal
        if proposal is None or proposal.number != request.proposal:
            return
        if request.agrees:
            self.proposal = replace(
                proposal, undecided=tuple(seat for seat in proposal.undecided if seat not in seats)
            )
        elif proposal.seat in seats:
            self.proposal = None
        else:
            self._drop_proposal("rematch-refused" if proposal.kept is None else "undo-refused", min(seats))

    def _voters(self) -> list[int]:
        holders = enumerate(self.record.holders)
        return [seat for seat, holder in holders if holder and seat not in self.record.stand_ins]

    def _propose(self, seat: int, kept: int | None, others: Collection[int]) -> None:
        if self.proposal and (self.proposal.seat, self.proposal.kept) != (seat, kept):
            raise Decline("one-at-a-time")
        self.proposal = self.proposal or m.Proposal(secrets.randbits(32), seat, kept, tuple(others))

    def _drop_proposal(self, remark: m.Remark, seat: int) -> None:
        self.proposal = None
        self._remark(remark, seat)

    def _settle_proposal(self) -> None:
        proposal = self.proposal
        if proposal is None or set(proposal.undecided).intersection(self._voters()):
            return
        if proposal.kept is None:
            self.deal_next(self.replay.setup.series and Series())
            return
        del self.replay.steps[proposal.kept :]
        self._note(rewinds=(*self.record.rewinds, proposal.kept), early=())
        self._driver.start_afresh()
        self._drop_proposal("undone", proposal.seat)

    # Bookkeeping.

    def _check_history(self, game: int, undos: int) -> None:
        if not self.has_begun or (game, undos) != (self.game, len(self.record.rewinds)):
            raise Decline("late")

    def _note(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)

    def _remark(self, remark: m.Remark, seat: int | None, **details: Any) -> None:
        chat = self.record.chat
        line = m.Said(chat[-1].number + 1 if chat else 1, remark, seat, **details)
        self._note(chat=(*chat, line)[-KEPT_CHAT:])

    def _change_seat(self, seat: int, **changes: Any) -> None:
        setup = self.replay.setup
        self.replay.setup = replace(
            setup, seats=put(setup.seats, seat, replace(setup.seats[seat], **changes))
        )
        self._driver = self._new_driver()

    def _set_stand_ins(self, seats: set[int]) -> None:
        self._note(stand_ins=tuple(sorted(seats)))
        self._driver = self._new_driver()
        self._take_early_moves()

    def _new_driver(self) -> LocalDriver[Any]:
        self._thinker.forget()
        match = Match(self.replay)
        match.stand_ins = self.record.stand_ins
        return LocalDriver(match, thinker=self._thinker)

    def _take_early_moves(self) -> None:
        early = self.record.early
        self._note(early=())
        for request in early:
            with suppress(Decline):
                self.play(request)
