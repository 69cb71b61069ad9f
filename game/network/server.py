"""The server, for a window that hosts and for `flickbox serve`: greetings, limits, and each connection's life."""

import asyncio
import secrets
import socket
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game import __version__
from game.core.crash_log import write_log
from game.core.errors import FlickboxError
from game.core.home import Home
from game.core.reader import Titles
from game.network import limits, wire
from game.network import messages as m
from game.network.addresses import BACKLOG
from game.network.feed import Feed
from game.network.invitation import room_id
from game.network.limits import Allowance
from game.network.reasons import Dismissal
from game.network.room import Member, Room
from game.network.rooms import Rooms

SLICE = 4096  # bytes that are parsed before the allowance is looked at again


class Metered(ServerConnection):
    """Counts frames as they arrive, since the library answers pings and joins fragments without showing them."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.allowance = Allowance(limits.MESSAGE_RATE, limits.MESSAGE_BURST)
        self.has_overrun = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """asyncio sends small messages at once only on sockets of its own making."""
        with suppress(OSError):  # it has gone again
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), SLICE):
            if not self.has_overrun.is_set():
                super().data_received(data[start : start + SLICE])

    def process_event(self, event: Any) -> None:
        if self.allowance.take():
            super().process_event(event)
        else:
            self.has_overrun.set()
            self.transport.pause_reading()


class Server:
    def __init__(self, home: Home, titles: Titles, key: str, log: Callable[[str], None]) -> None:
        self.rooms = Rooms(home, titles, self._report)
        self._home = home
        self._titles = titles
        self._key = key
        self._log = log
        self._connections = 0
        self._strangers: Counter[str] = Counter()  # by address
        self._knocks = count(1)

    @asynccontextmanager
    async def running(self, listener: socket.socket, context: ssl.SSLContext) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self.rooms.keep_tidy())
        try:
            async with serve(
                self._attend,
                sock=listener,
                backlog=BACKLOG,
                ssl=context,
                max_size=limits.LARGEST_GREETING,
                max_queue=4,
                server_header=None,
                create_connection=Metered,
                **wire.options(),
            ):
                yield
        finally:
            tidying.cancel()
            await self.rooms.close()

    async def _attend(self, connection: Any) -> None:
        self._connections += 1
        try:
            await wire.until_one_ends(_overrun(connection), self._serve(connection))
        except ConnectionClosed:
            pass
        except m.Malformed:
            await _dismiss(connection, "malformed")
        except Dismissal as dismissal:
            await _dismiss(connection, dismissal.reason)
        except Exception as error:
            self._report(error)
            await _dismiss(connection, "failed")
        finally:
            self._connections -= 1

    async def _serve(self, connection: Metered) -> None:
        hello = await self._greeting(connection)
        match errand := hello.errand:
            case m.Open():
                if not secrets.compare_digest(errand.key, self._key):
                    raise Dismissal("wrong-key")
                self._check_rules(hello, errand.title)
                await self.rooms.create(errand)
                self._log(f"room {room_id(errand.secret)} was opened for {errand.title}")
                await wire.send(connection, m.Opened())
            case m.Knock():
                room = await self.rooms.find(errand.room)
                self._check_rules(hello, room.shown.replay.title.id)
                await self._hear_knock(connection, room, errand.name)
            case m.Enter():
                room = await self.rooms.find(room_id(errand.secret))
                if not secrets.compare_digest(errand.secret, room.shown.record.secret):
                    raise Dismissal("no-room")
                self._check_rules(hello, room.shown.replay.title.id)
                await _stay(connection, room, errand)

    async def _greeting(self, connection: Metered) -> m.Hello:
        address = connection.remote_address[0] if connection.remote_address else ""
        if self._connections > limits.MOST_CONNECTIONS or self._strangers[address] >= limits.MOST_STRANGERS:
            raise Dismissal("busy")
        self._strangers[address] += 1
        try:
            async with asyncio.timeout(limits.GREETING_TIME):
                data = await connection.recv(decode=False)
        except TimeoutError as error:
            raise Dismissal("silent") from error
        finally:
            self._strangers -= Counter([address])
        if m.decode(data, m.Greeting).protocol != m.PROTOCOL:
            raise Dismissal("version")
        hello: m.Hello = m.decode(data, m.Hello)
        return hello

    def _check_rules(self, hello: m.Hello, title: str) -> None:
        """A guest lists and previews its own moves, so it needs the same rules."""
        if title not in self._titles or hello.rules.get(title) != self._titles[title].rules_version:
            raise Dismissal("version")

    async def _hear_knock(self, connection: Metered, room: Room, name: str) -> None:
        if not room.shown.record.allows_knocks:
            raise Dismissal("not-admitted")
        if len(room.knocks) >= limits.MOST_KNOCKS:
            raise Dismissal("too-many-knocks")
        knocker = m.Knocker(next(self._knocks), m.plain(name, limits.LONGEST_NAME))
        answer = room.knocks[knocker] = asyncio.get_running_loop().create_future()
        room.stir()
        try:
            await wire.until_one_ends(answer, connection.recv())
        finally:
            del room.knocks[knocker]
            room.stir()
        if answer.cancelled() or not answer.result():
            raise Dismissal("not-admitted")
        await wire.send(connection, m.Admitted(room.shown.record.secret))

    def _report(self, error: Exception) -> None:
        if isinstance(error, FlickboxError):
            self._log(str(error))
        else:
            self._log(f"something went wrong in a room; the details are in {write_log(self._home, error)}")


async def _stay(connection: Metered, room: Room, errand: m.Enter) -> None:
    member = Member(errand.token, m.plain(errand.name, limits.LONGEST_NAME))
    entering = asyncio.create_task(room.enter(member, errand.wish))
    try:
        await asyncio.shield(entering)
        feed = Feed(room, member, errand.progress)
        await wire.until_one_ends(_listen(connection, room, member), _tell(connection, feed))
    finally:
        await asyncio.gather(entering, return_exceptions=True)  # or it might seat one who has gone
        room.leave(member)


async def _listen(connection: Metered, room: Room, member: Member) -> None:
    while True:
        data = await connection.recv(decode=False)
        if len(data) > limits.LARGEST_REQUEST:
            raise Dismissal("too-large")
        request = m.decode(data, m.Request)
        if isinstance(request, m.Aim):
            room.show_aim(member, request)
        elif await room.ask(member, request) and isinstance(request, m.Play):
            connection.allowance.give_back()


async def _tell(connection: Metered, feed: Feed) -> None:
    async for message in feed.news():
        await wire.send(connection, message)


async def _overrun(connection: Metered) -> None:
    await connection.has_overrun.wait()
    raise Dismissal("too-fast")


async def _dismiss(connection: Metered, reason: str) -> None:
    with suppress(ConnectionClosed):
        await wire.send(connection, m.Dismissed(reason, __version__))
