"""A bad line on loopback: a TCP proxy that delays, cuts, or falls silent."""

import asyncio
import socket
import threading
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.network.addresses import Address

CHUNK = 64 * 1024  # bytes


@dataclass(eq=False)
class _Call:
    """One connection, with both of its ends."""

    ends: list[asyncio.StreamWriter] = field(default_factory=list)
    is_frozen: bool = False

    def drop(self) -> None:
        for end in self.ends:
            end.transport.abort()


class SlowLine:
    def __init__(self, target: Address, delay: float = 0) -> None:
        """Whatever is sent, either way, arrives `delay` seconds later."""
        self.target = target
        self.delay = delay
        self._calls: set[_Call] = set()
        self._is_frozen = False
        self._is_closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = Address(*listener.getsockname()[:2])
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    def cut(self) -> None:
        """Both ends of each connection notice at once. New ones can be made."""
        self._do(self._cut())

    def freeze(self) -> None:
        """Nothing arrives any more, not even a goodbye, and new connections get no answer."""
        self._do(self._freeze())

    def thaw(self) -> None:
        """New connections work again. The old ones have lost bytes, so they stay silent, as after a sleep."""
        self._is_frozen = False

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._is_closing.set)
            self._thread.join()

    def _do(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await asyncio.start_server(self._connect, sock=listener)
        await self._is_closing.wait()
        server.close()
        await self._cut()

    async def _cut(self) -> None:
        for call in self._calls:
            call.drop()
        self._calls.clear()

    async def _freeze(self) -> None:
        self._is_frozen = True
        for call in self._calls:
            call.is_frozen = True

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        call = _Call([writer], self._is_frozen)
        self._calls.add(call)
        if call.is_frozen:
            return
        with suppress(OSError, asyncio.CancelledError):
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            far_reader, far_writer = await asyncio.open_connection(*self.target)
            call.ends.append(far_writer)
            await asyncio.gather(self._carry(call, reader, far_writer), self._carry(call, far_reader, writer))
        if not call.is_frozen:
            call.drop()
            self._calls.discard(call)

    async def _carry(self, call: _Call, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def collect() -> None:
            with suppress(OSError):
                while data := await source.read(CHUNK):
                    under_way.put_nowait((self._loop.time() + self.delay, data))
            under_way.put_nowait((self._loop.time() + self.delay, b""))

        async def deliver() -> None:
            while True:
                due, data = await under_way.get()
                await asyncio.sleep(due - self._loop.time())
                if not data:
                    break
                if not (call.is_frozen or sink.is_closing()):
                    sink.write(data)
            if not call.is_frozen:
                sink.close()

        await asyncio.gather(collect(), deliver())
