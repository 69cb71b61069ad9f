"""How both ends use a WebSocket."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from game.network import limits
from game.network.messages import encode

TOO_BIG = 1009  # the WebSocket's code for closing

# A stranger's broken handshake is no news, and its bytes do not belong in a log.
UNHEARD = logging.getLogger("flickbox.websockets")
UNHEARD.addHandler(logging.NullHandler())
UNHEARD.propagate = False


def options() -> dict[str, Any]:
    return {
        "compression": None,
        "open_timeout": limits.GREETING_TIME,
        "ping_interval": limits.PING_EVERY,
        "ping_timeout": limits.PING_PATIENCE,
        "close_timeout": limits.CLOSING_TIME,
        "logger": UNHEARD,
    }


async def send(connection: Connection, message: object) -> None:
    """Pings wait behind what is unread, so they never find a reader that has stopped. This does."""
    try:
        async with asyncio.timeout(limits.SENDING_TIME):
            await connection.send(encode(message), text=True)
    except TimeoutError:
        connection.transport.abort()
        await connection.wait_closed()
        raise connection.protocol.close_exc from None


async def offer(connection: Connection, message: object) -> None:
    """A line that has closed is left to whoever listens on it, who first hears the reason that was given."""
    with suppress(ConnectionClosed):
        await send(connection, message)


async def until_one_ends(*works: Any) -> None:
    """Runs coroutines side by side. The first to end stops the others, and what it raised is raised."""
    tasks = [asyncio.ensure_future(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    next(task for task in tasks if task in done).result()
