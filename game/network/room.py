"""A room and those who are connected to it. One change at a time is made, saved, and only then shown."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from msgspec import Raw

from game.core.errors import FileError
from game.core.replay import Replay
from game.network import limits
from game.network import messages as m
from game.network.bot_pool import BotPool, PooledThinker
from game.network.limits import Allowance
from game.network.proceedings import Proceedings, free_seats, seats_of
from game.network.reasons import Decline, Dismissal
from game.network.room_folder import Record, RoomFolder

RETRY_EVERY = 2.0  # s, while the disk refuses
KEPT_DECLINES = 8


@dataclass(eq=False)
class Member:
    """One connection to a room."""

    token: str
    name: str
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    declines: deque[str] = field(default_factory=partial(deque, maxlen=KEPT_DECLINES))
    chatter: Allowance = field(default_factory=lambda: Allowance(limits.CHAT_RATE, limits.CHAT_BURST))
    handled: int = 0  # requests
    dismissal: str | None = None

    def dismiss(self, reason: str) -> None:
        self.dismissal = reason
        self.has_news.set()


class Shown(NamedTuple):
    """The room as it is on disk. Nothing else is ever sent."""

    record: Record
    game: int
    replay: Replay[Any]
    awaited: dict[int, int]
    proposal: m.Proposal | None
    handled: dict[Member, int]


class Room:
    def __init__(
        self,
        folder: RoomFolder,
        stored: tuple[Record, int, Replay[Any]],
        pool: BotPool,
        report: Callable[[Exception], None],
    ) -> None:
        self.folder = folder
        self.members: list[Member] = []
        self.knocks: dict[m.Knocker, asyncio.Future[bool]] = {}
        self.aim: m.Aim | None = None
        self.is_saved = True
        self.end: str | None = None  # why it takes nobody any more
        self._report = report
        self._turn = asyncio.Lock()
        self._is_due = asyncio.Event()  # for a change that nobody has asked for
        self._proceedings = Proceedings(*stored, PooledThinker(pool, self._is_due.set))
        self.shown = self._snapshot()
        self._is_due.set()
        self._upkeep = asyncio.create_task(self._keep_going())

    @property
    def is_idle(self) -> bool:
        is_busy = self._turn.locked() or self._is_due.is_set() or self._proceedings.is_thinking
        return not (self.members or self.knocks) and (self.end is not None or not is_busy)

    def seats_of(self, member: Member) -> tuple[int, ...]:
        return seats_of(self.shown.record, member.token)

    def is_owner(self, member: Member) -> bool:
        return secrets.compare_digest(member.token, self.shown.record.owner)

    def present_seats(self) -> set[int]:
        return {seat for member in self.members for seat in self.seats_of(member)}

    def onlookers(self) -> list[Member]:
        """An owner without a seat only keeps the room."""
        return [one for one in self.members if not (self.seats_of(one) or self.is_owner(one))]

    async def enter(self, member: Member, wish: m.Wish) -> None:
        await self._change(partial(self._seat, member, wish))
        if not self.is_saved:
            await self._change(partial(self._turn_away_if_new, member))

    def leave(self, member: Member) -> None:
        if member in self.members:
            self.members.remove(member)
        if self.aim and self.aim.seat in self.seats_of(member):
            self.aim = None
        self.stir()

    async def ask(self, member: Member, request: m.Request) -> bool:
        """Says whether it was done."""
        try:
            await self._change(partial(self._handle, member, request))
        except Decline as decline:
            member.declines.append(decline.reason)
            await self._change(lambda: None)
            return False
        return True

    def show_aim(self, member: Member, aim: m.Aim) -> None:
        shown = self.shown
        if aim.seat not in self.seats_of(member) or shown.awaited.get(aim.seat) != aim.step:
            return
        move = m.decode(aim.move, shown.replay.title.model.move_type | None)
        is_public = move is not None and not move.is_secret
        self.aim = m.Aim(aim.step, aim.seat, Raw(m.encode(move))) if is_public else None
        self.stir()

    def stir(self) -> None:
        for member in self.members:
            member.has_news.set()

    async def close(self) -> None:
        async with self._turn:
            self._upkeep.cancel()
            self._proceedings.close()

    async def _keep_going(self) -> None:
        with suppress(Dismissal):
            while True:
                await self._is_due.wait()
                self._is_due.clear()
                await self._change(lambda: None)
                if not self.is_saved:
                    await asyncio.sleep(RETRY_EVERY)

    async def _change(self, deed: Callable[[], None]) -> None:
        """It runs to its end even if the connection that asked for it does not last."""
        change = asyncio.create_task(self._make(deed))
        change.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(change)

    async def _make(self, deed: Callable[[], None]) -> None:
        proceedings = self._proceedings
        async with self._turn:
            if self.end:
                raise Dismissal(self.end)
            try:
                deed()
                if (
                    self.shown.replay.result
                    and self.shown.game == proceedings.game
                    and proceedings.next_in_series
                ):
                    proceedings.deal_next(proceedings.next_in_series)
                proceedings.advance()
                await self._save()
            except (Decline, Dismissal):
                raise
            except Exception as error:  # a fault of ours ends this room alone, and what is on disk stays
                self._report(error)
                self._end("failed")
                raise Dismissal("failed") from error
            if not self.is_saved or proceedings.next_in_series:
                self._is_due.set()
            self.stir()

    async def _save(self) -> None:
        proceedings = self._proceedings
        shown = self._snapshot()
        is_moved_on = (shown.game, shown.replay.setup, len(shown.replay.steps)) != (
            self.shown.game,
            self.shown.replay.setup,
            len(self.shown.replay.steps),
        )
        if is_moved_on or shown.record != self.shown.record or not self.is_saved:
            try:
                await asyncio.to_thread(self.folder.save, proceedings.record, proceedings.game, shown.replay)
            except FileError as error:
                if self.is_saved:
                    self._report(error)
                self.is_saved = False
                return
        self.is_saved = True
        self.shown = shown
        if is_moved_on:
            self.aim = None

    def _snapshot(self) -> Shown:
        now = self._proceedings
        handled = {member: member.handled for member in self.members}
        return Shown(now.record, now.game, now.replay.copy(), now.awaited, now.proposal, handled)

    def _end(self, reason: str) -> None:
        self.end = reason
        self._proceedings.close()
        for member in self.members:
            member.dismiss(reason)
        for answer in self.knocks.values():
            if not answer.done():
                answer.set_result(False)

    def _seat(self, member: Member, wish: m.Wish) -> None:
        proceedings = self._proceedings
        seats = seats_of(proceedings.record, member.token)
        free = free_seats(proceedings.record, proceedings.replay)
        earlier = [other for other in self.members if other.token == member.token]
        if seats or self.is_owner(member):
            proceedings.welcome_back(seats)
        elif free and wish != "watch":
            proceedings.sit(free[0], member.token, member.name)
        elif proceedings.replay.result and not proceedings.next_in_series and wish != "watch":
            raise Dismissal("over")
        elif wish == "seat":
            raise Dismissal("no-seat")
        elif len(self.onlookers()) >= limits.MOST_ONLOOKERS and not earlier:
            raise Dismissal("too-many-onlookers")
        for other in earlier:
            self.members.remove(other)
            other.dismiss("replaced")
        self.members.append(member)

    def _turn_away_if_new(self, member: Member) -> None:
        """A seat that never reached the disk is free again, or the match would begin without its player."""
        if not self.seats_of(member):
            self._proceedings.vacate(seats_of(self._proceedings.record, member.token))
            raise Dismissal("cannot-save")

    def _handle(self, member: Member, request: m.Request) -> None:
        proceedings = self._proceedings
        member.handled += 1
        seats = seats_of(proceedings.record, member.token)
        match request:
            case m.Say() if not member.chatter.take():
                raise Decline("chat-too-fast")
            case m.Say():
                proceedings.say(request, min(seats, default=None), "" if seats else member.name)
            case m.Kept(game):
                proceedings.note_replay(seats, game)
            case m.Leave() if self.is_owner(member) and not proceedings.has_begun:
                self.folder.remove()
                self._end("called-off")
                raise Dismissal("called-off")
            case m.Leave():
                proceedings.rise(seats)
                member.dismiss("left")
            case m.Admit(number, agrees) if self.is_owner(member):
                for knocker, answer in self.knocks.items():
                    if knocker.number == number and not answer.done():
                        answer.set_result(agrees)
            case m.HandOver(seat) if self.is_owner(member) or (seats and proceedings.has_begun):
                proceedings.hand_over(seat, self.present_seats())
            case m.Play() if request.seat in seats:
                proceedings.play(request)
            case m.GiveUp() if request.seat in seats:
                proceedings.give_up(request)
            case m.AskUndo() if request.seat in seats:
                proceedings.ask_undo(request, seats)
            case m.AskRematch() if seats:
                proceedings.ask_rematch(request, seats)
            case m.Vote() if seats:
                proceedings.vote(request, seats)
            case _:
                raise Decline("not-yours")
