"""Being in a room, as its host, a guest or an onlooker. A thread keeps the connection up."""

import asyncio
import secrets
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec
from websockets.asyncio.client import ClientConnection

from game.core.crash_log import write_log
from game.core.errors import FlickboxError
from game.core.reader import Glimpse
from game.core.saves import claim
from game.core.words import tr
from game.network import limits, tickets, wire
from game.network import messages as m
from game.network.approaches import Approach, Base, Entry
from game.network.copies import Copies, Copy
from game.network.dialling import calling, hear
from game.network.invitation import read_invitation
from game.network.reasons import NetworkError

PAUSES = (0.1, 0.3, 0.6, 1.0, 2.0)  # s before each further call; the last is kept to
AIM_EVERY = 1 / 30  # s
SAVE_EVERY = 2.0  # s, while the disk refuses
PARTING_TIME = 2.0  # s for the last requests to arrive
GONE_FOR_GOOD = ("no-room", "called-off", "left")

Link = Literal["calling", "open", "lost", "ended"]


@dataclass(frozen=True)
class Seen:
    """All that is known of the room. Each change makes a new one, so another thread can read it at any time."""

    link: Link = "calling"
    problem: str = ""  # why the link is not open
    invitation: str = ""
    is_serving: bool = False  # the room is open only for as long as this visit lasts
    status: m.Status | None = None
    games: dict[int, Copy] = field(default_factory=dict)
    chat: tuple[m.Said, ...] = ()
    aim: m.Aim | None = None
    handled: int = 0  # of all the requests of this visit
    declined: m.Declined | None = None  # the last; a new object each time
    saving_problem: str | None = None

    @property
    def copy(self) -> Copy | None:
        """Of the game that the room is at."""
        return self.games.get(self.status.game) if self.status else None


@dataclass(frozen=True)
class Manner:
    wish: m.Wish = "either"
    is_person: bool = True
    is_patient: bool = False  # it keeps calling even if the host has not answered once
    lacks: int = 0  # the game that it was left in


def manner_of_return(match: Glimpse, *, is_patient: bool = True) -> Manner:
    """To the room of which this is a replay. Whoever had a seat there gets it back, and nobody takes a new one."""
    game = match.id.partition("-")[2]
    return Manner(
        "watch", is_patient=is_patient, lacks=int(game) % limits.MOST_GAMES if game.isdecimal() else 0
    )


class Visit:
    def __init__(self, base: Base, approach: Approach, manner: Manner, after: "Visit | None" = None) -> None:
        """It begins once the visit that it comes `after` has let go of its port and its files."""
        self.seen = Seen()
        self.has_news = threading.Event()  # for whoever has no frames to look in
        self._base = base
        self._approach = approach
        self._manner = manner
        self._outbox: deque[m.Request] = deque()  # until the room has handled them
        self._asked = 0
        self._asking = threading.Lock()
        self._aim: m.Aim | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._has_work = asyncio.Event()
        self._has_aim = asyncio.Event()
        self._is_leaving = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(after,), daemon=True)
        self._has_loop = threading.Lock()
        self._thread.start()

    def ask(self, request: m.Request) -> int:
        """It is sent again after a drop. Returns what `Seen.handled` will have reached when it has been dealt with."""
        with self._asking:
            self._outbox.append(request)
            self._asked += 1
            number = self._asked
        self._signal(self._has_work)
        return number

    def say(self, words: str) -> None:
        self.ask(m.Say(secrets.randbits(48), m.plain(words, limits.LONGEST_CHAT)))

    def show_aim(self, aim: m.Aim) -> None:
        """Only the latest is sent, and never again."""
        self._aim = aim
        self._signal(self._has_aim)

    def close(self) -> None:
        self._signal(self._is_leaving)

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _signal(self, event: asyncio.Event) -> None:
        with self._has_loop:
            if self._loop:
                self._loop.call_soon_threadsafe(event.set)
            else:
                event.set()

    def _tell(self, **changes: object) -> None:
        self.seen = replace(self.seen, **changes)  # type: ignore[arg-type]
        self.has_news.set()

    def _run(self, after: "Visit | None") -> None:
        if after:
            after.wait()
        problem = ""
        try:
            asyncio.run(self._live())
        except FlickboxError as error:
            problem = str(error)
        except Exception as error:
            problem = tr(
                "Something went wrong; the details are in {log}", log=write_log(self._base.home, error)
            )
        self._tell(link="ended", problem=problem, aim=None)

    async def _live(self) -> None:
        with self._has_loop:
            self._loop = asyncio.get_running_loop()
        try:
            await wire.until_one_ends(self._stay(), self._part())
        finally:
            with self._has_loop:
                self._loop = None

    async def _part(self) -> None:
        await self._is_leaving.wait()
        with suppress(TimeoutError):
            async with asyncio.timeout(PARTING_TIME):
                while self._outbox and self.seen.link == "open":
                    await asyncio.sleep(0.01)

    async def _stay(self) -> None:
        home = self._base.home
        async with self._approach(self._base) as entry:
            release = claim(home, home.ticket_for(entry.ticket.id))
            copies = Copies(home, self._base.titles, entry.ticket.id, is_person=self._manner.is_person)
            try:
                await wire.until_one_ends(self._keep_calling(entry, copies), self._keep_saving(copies))
            except NetworkError as error:
                if error.reason in GONE_FOR_GOOD:
                    tickets.throw_away(home, entry.ticket)
                    if not copies.progress.steps:
                        copies.discard()
                raise
            finally:
                if release:
                    release()

    async def _keep_calling(self, entry: Entry, copies: Copies) -> None:
        failures = 0
        while True:
            try:
                await self._call(entry, copies)
            except NetworkError as error:
                if not (error.may_pass and (self.seen.status or self._manner.is_patient)):
                    raise
                failures = 0 if self.seen.link == "open" else failures + 1
                self._tell(link="lost", problem=str(error), aim=None)
            await asyncio.sleep(PAUSES[min(failures, len(PAUSES) - 1)])

    async def _keep_saving(self, copies: Copies) -> None:
        while True:
            await asyncio.sleep(SAVE_EVERY)
            if copies.problem:
                self._settle(copies)

    async def _call(self, entry: Entry, copies: Copies) -> None:
        seen = self.seen
        has_begun = (
            seen.status is not None and seen.status.has_begun
        )  # until then, the seats' names may change
        progress = msgspec.structs.replace(
            copies.progress if has_begun else m.Progress(),
            lacks=seen.status.game if seen.status else self._manner.lacks,
            chat=seen.chat[-1].number if seen.chat else 0,
        )
        wish = "watch" if seen.status else self._manner.wish  # a seat that it has is its own in any case
        secret = read_invitation(entry.ticket.invitation).secret
        errand = m.Enter(secret, entry.ticket.token, self._base.plain_name, wish, progress)
        async with calling(entry.way, self._base.titles, errand) as connection:
            await wire.until_one_ends(
                self._listen(connection, entry, copies),
                self._send_requests(connection),
                self._send_aims(connection),
            )

    async def _listen(self, connection: ClientConnection, entry: Entry, copies: Copies) -> None:
        before = self.seen.handled
        while True:
            match news := await hear(connection):
                case m.Status():
                    if self.seen.status is None:
                        with suppress(FlickboxError):  # the one that is on disk holds the same seat
                            tickets.keep(self._base.home, entry.ticket)
                    self._drop_handled(before + news.handled)
                    handled = max(self.seen.handled, min(self._asked, before + news.handled))
                    self._settle(
                        copies,
                        news,
                        link="open",
                        problem="",
                        handled=handled,
                        invitation=entry.ticket.invitation,
                        is_serving=entry.ticket.listen is not None,
                    )
                case m.Dealt() | m.Stepped() | m.Rewound():
                    copies.take(news)
                    await asyncio.sleep(0)
                case m.Ended():
                    copies.take(news)
                    self._settle(copies)
                case m.Said():
                    self._tell(chat=(*self.seen.chat, news)[-limits.KEPT_CHAT :])
                case m.Aim():
                    self._tell(aim=news)
                case m.Declined():
                    self._tell(declined=news)
                case _:
                    raise m.Malformed("a message came at the wrong time")

    def _settle(self, copies: Copies, status: m.Status | None = None, **changes: object) -> None:
        games = copies.settle()
        status = status or self.seen.status
        if "link" in changes and status:
            _check_status(status, games.get(status.game))
        for game in copies.newly_kept():
            self.ask(m.Kept(game))
        self._tell(games=games, status=status, saving_problem=copies.problem, **changes)

    def _drop_handled(self, handled: int) -> None:
        with self._asking:
            while self._outbox and self._asked - len(self._outbox) < handled:
                self._outbox.popleft()

    async def _send_requests(self, connection: ClientConnection) -> None:
        sent = self.seen.handled
        while True:
            self._has_work.clear()
            with self._asking:
                unsent = list(self._outbox)[len(self._outbox) - (self._asked - sent) :]
                sent = self._asked
            for request in unsent:
                await wire.offer(connection, request)
            await self._has_work.wait()

    async def _send_aims(self, connection: ClientConnection) -> None:
        while True:
            await self._has_aim.wait()
            self._has_aim.clear()
            await wire.offer(connection, self._aim)
            await asyncio.sleep(AIM_EVERY)


def _check_status(status: m.Status, copy: Copy | None) -> None:
    seats = len(copy.views[0].setup.seats) if copy else None
    proposal = status.proposal
    named = [*status.awaited, *status.lacking, *([proposal.seat, *proposal.undecided] if proposal else [])]
    if len(status.presences) != seats or any(seat >= len(status.presences) for seat in named):
        raise m.Malformed("the status does not fit the match")
