"""The lightest client that a server takes for a player: it sends what it is given, and notes when steps arrive."""

import asyncio
import time
from contextlib import AsyncExitStack

import msgspec
from websockets.asyncio.client import ClientConnection

from game.core.title import AnyTitle, Setup
from game.network import messages as m
from game.network.dialling import calling, hear
from game.network.invitation import Invitation, fresh_secret
from game.titles.catalogue import TITLES

NEWS = msgspec.json.Decoder(m.News)


class Client:
    def __init__(self, connection: ClientConnection, steps: int) -> None:
        self.arrivals = [0.0] * steps  # of each step
        self.has_ended = False
        self._connection = connection
        self._asked = 0
        self._handled = -1  # until the first status
        self._has_news = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())
        self._listening.add_done_callback(lambda task: self._has_news.set())

    async def send(self, message: m.Request) -> None:
        await self._connection.send(m.encode(message), text=True)

    async def ask(self, request: m.Request) -> None:
        self._asked += 1
        await self.send(request)
        await self.until_handled()

    async def until_handled(self) -> None:
        while self._handled < self._asked:
            await self._news()

    async def until_step(self, step: int) -> None:
        while len(self.arrivals) < step:
            await self._news()

    async def until_ended(self) -> None:
        while not self.has_ended:
            await self._news()

    def stop(self) -> None:
        self._listening.cancel()

    async def _news(self) -> None:
        """Raises whatever has ended the listening."""
        if self._listening.done():
            self._listening.result()
        self._has_news.clear()
        await self._has_news.wait()

    async def _listen(self) -> None:
        while True:
            match news := NEWS.decode(await self._connection.recv(decode=False)):
                case m.Stepped():
                    self.arrivals.append(time.perf_counter())
                case m.Status():
                    self._handled = news.handled
                case m.Ended():
                    self.has_ended = True
                case m.Declined() | m.Dismissed():
                    raise RuntimeError(f"the server answered {news}")
            self._has_news.set()


async def open_room(
    stack: AsyncExitStack, server: Invitation, title: AnyTitle, setup: Setup, seed: int
) -> list[Client]:
    """With a client in each guest's seat, until the stack is closed."""
    order = await place_order(server, title, setup, seed)
    tokens = [fresh_secret() for seat in setup.seats if seat.is_person]
    return [await enter(stack, server, order.secret, token, m.Progress()) for token in tokens]


async def place_order(server: Invitation, title: AnyTitle, setup: Setup, seed: int) -> m.Open:
    order = m.Open(
        key=server.secret,
        secret=fresh_secret(),
        token=fresh_secret(),
        title=title.id,
        seats=setup.seats,
        options=setup.options,
        content=msgspec.Raw(m.encode(setup.content)),
        seed=seed,
    )
    async with calling(server.way, TITLES, order) as connection:
        await hear(connection)
    return order


async def enter(
    stack: AsyncExitStack, server: Invitation, secret: str, token: str, progress: m.Progress
) -> Client:
    errand = m.Enter(secret, token, wish="seat", progress=progress)
    connection = await stack.enter_async_context(calling(server.way, TITLES, errand))
    client = Client(connection, progress.steps)
    stack.callback(client.stop)
    await client.until_handled()
    return client
