"""All of a data folder's rooms. One is in memory only while somebody is in it, or a bot is to move."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.core.chance import fresh_seed
from game.core.errors import FileError, SetupError
from game.core.files import is_there
from game.core.home import Home
from game.core.reader import Titles
from game.core.replay import Replay
from game.core.saves import claim, deal
from game.core.setups import check_setup
from game.core.title import Setup
from game.network import limits
from game.network import messages as m
from game.network.bot_pool import BotPool
from game.network.invitation import room_id
from game.network.private_files import FORMAT, read_private
from game.network.reasons import Dismissal
from game.network.room import Room
from game.network.room_folder import Record, RoomFolder, is_spent, stored_rooms

TIDY_EVERY = 30.0  # s; a room that is found idle twice is put away
SWEEP_EVERY = 24 * 3600.0  # s


class Rooms:
    def __init__(self, home: Home, titles: Titles, report: Callable[[Exception], None]) -> None:
        self._home = home
        self._titles = titles
        self._report = report
        self._pool = BotPool()
        self._stored = stored_rooms(home)
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._releases: dict[str, Callable[[], None]] = {}  # of each open room's lock
        self._idle: set[str] = set()

    async def create(self, order: m.Open) -> None:
        name = room_id(order.secret)
        folder = RoomFolder(self._home, name)
        if is_there(folder.game_path(1)):  # the answer to the same order was lost
            if not secrets.compare_digest(read_private(folder.record_path, Record).owner, order.token):
                raise Dismissal("bad-setup")
            return
        self._stored -= {other for other, room in self._open.items() if room.end == "called-off"}
        if len(self._stored) >= limits.MOST_ROOMS:
            raise Dismissal("too-many-rooms")
        replay = self._dealt(order)
        seats = replay.setup.seats
        holders = tuple(order.token if seat.is_here else None for seat in seats)
        record = Record(
            FORMAT,
            order.secret,
            order.token,
            holders,
            (0,) * len(seats),
            order.allows_hints,
            order.allows_knocks,
        )
        self._stored.add(name)
        try:
            await asyncio.to_thread(folder.save, record, 1, replay)
        except FileError as error:
            self._report(error)
            self._stored.discard(name)
            raise Dismissal("cannot-save") from error

    async def find(self, name: str) -> Room:
        self._idle.discard(name)
        room = self._open.get(name)
        if room and not room.end:
            return room
        if name not in self._loading:
            loading = self._loading[name] = asyncio.create_task(self._load(name))
            loading.add_done_callback(partial(self._has_loaded, name))
        return await asyncio.shield(self._loading[name])

    async def keep_tidy(self) -> None:
        while True:
            await self.sweep()
            for _ in range(round(SWEEP_EVERY / TIDY_EVERY)):
                await asyncio.sleep(TIDY_EVERY)
                await self.put_away_idle()

    async def put_away_idle(self) -> None:
        self._pool.shrink()
        for name in list(self._idle):
            if name in self._idle and name in self._open and self._open[name].is_idle:
                await self._put_away(name)
        self._idle = {name for name, room in self._open.items() if room.is_idle}

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        for name in list(self._open):
            await self._put_away(name)
        await asyncio.sleep(0)  # for the bots that were called off to hand their processes back
        self._pool.shrink(to=0)

    def _dealt(self, order: m.Open) -> Replay[Any]:
        title = self._titles.get(order.title)
        if title is None or order.options.keys() != {option.key for option in title.options}:
            raise Dismissal("bad-setup")
        try:
            setup = Setup(
                m.with_plain_names(order.seats),
                order.options,
                m.decode(order.content, title.model.content_type),
                order.practice,
                series=order.series,
            )
            check_setup(title, setup)
        except (m.Malformed, SetupError) as error:
            raise Dismissal("bad-setup") from error
        if not setup.has_guests or title.preset_for(setup.options):
            raise Dismissal("bad-setup")
        return deal(title, setup, fresh_seed() if order.seed is None else order.seed)

    async def _load(self, name: str) -> Room:
        if name in self._open:
            await self._put_away(name)
        folder = RoomFolder(self._home, name)
        if not is_there(folder.record_path):
            raise Dismissal("no-room")
        release = claim(self._home, folder.record_path)
        if release is None:
            raise Dismissal("held")
        try:
            room = Room(folder, await asyncio.to_thread(folder.load, self._titles), self._pool, self._report)
        except BaseException:
            release()
            raise
        self._open[name] = room
        self._releases[name] = release
        return room

    def _has_loaded(self, name: str, loading: asyncio.Task[Room]) -> None:
        del self._loading[name]
        with suppress(asyncio.CancelledError):
            loading.exception()  # whoever waited for it has dealt with it

    async def _put_away(self, name: str) -> None:
        room = self._open.pop(name)
        release = self._releases.pop(name)
        await room.close()
        release()
        if room.end == "called-off":
            self._stored.discard(name)

    async def sweep(self) -> None:
        self._stored = stored_rooms(self._home)
        for name in list(self._stored):
            folder = RoomFolder(self._home, name)
            if await asyncio.to_thread(is_spent, folder) and name not in {*self._open, *self._loading}:
                folder.remove()
                self._stored.discard(name)
