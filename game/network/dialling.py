"""Reaching a server, and making sure that it is the one that the invitation names before anything is said."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from game import __version__
from game.core.reader import Titles
from game.core.words import tr
from game.network import limits, wire
from game.network import messages as m
from game.network.addresses import Address
from game.network.invitation import Way, fingerprint_of
from game.network.reasons import NetworkError, dismissed

HEAD_START = 0.25  # s that each address has before the next is tried too


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A server may not send us to any other."""
        return exc


@asynccontextmanager
async def calling(
    way: Way, titles: Titles, errand: m.Open | m.Enter | m.Knock
) -> AsyncIterator[ClientConnection]:
    """A connection on which the errand has been stated. Whatever goes wrong with it becomes a NetworkError."""
    connection = await dial(way)
    rules = {key: title.rules_version for key, title in titles.items()}
    try:
        await wire.offer(connection, m.Hello(m.PROTOCOL, __version__, rules, errand))
        yield connection
    except ConnectionClosed as error:
        if error.rcvd and error.rcvd.code == wire.TOO_BIG:
            raise dismissed("too-large", "") from error
        if error.sent and error.sent.code == wire.TOO_BIG:
            raise NetworkError(tr("A message from the host was larger than its limit.")) from error
        raise NetworkError(tr("The connection to the host was lost."), may_pass=True) from error
    except m.Malformed as error:
        raise NetworkError(
            tr("The host sent something that makes no sense: {cause!s:.200}", cause=error)
        ) from error
    finally:
        await connection.close()


async def hear(connection: ClientConnection) -> m.News:
    news: m.News = m.decode(await connection.recv(decode=False), m.News)
    if isinstance(news, m.Dismissed):
        raise dismissed(news.reason, m.plain(news.version, limits.LONGEST_NAME))
    return m.in_plain_words(news)


async def dial(way: Way) -> ClientConnection:
    """By whichever of its addresses answers first."""
    attempts = [
        asyncio.create_task(_dial(way, address, place * HEAD_START))
        for place, address in enumerate(way.addresses)
    ]
    winner = None
    errors = []
    try:
        for attempt in asyncio.as_completed(attempts):
            try:
                winner = await attempt
            except NetworkError as error:
                errors.append(error)
            else:
                return winner
        raise next((error for error in errors if error.reason != "unreachable"), _unreachable(way))
    finally:
        for attempt in attempts:
            attempt.cancel()
        for other in await asyncio.gather(*attempts, return_exceptions=True):
            if isinstance(other, ClientConnection) and other is not winner:
                other.transport.abort()


async def _dial(way: Way, address: Address, delay: float) -> ClientConnection:
    await asyncio.sleep(delay)
    try:
        connection = await _Direct(
            f"wss://{address}{way.path}/",
            ssl=_context_for(way),
            proxy=None,
            max_size=limits.LARGEST_NEWS,
            user_agent_header=None,
            **wire.options(),
        )
    except ssl.SSLCertVerificationError as error:
        words = tr(
            "The certificate of {address} is not trusted: {cause}.",
            address=address,
            cause=error.verify_message.rstrip("."),
        )
        raise NetworkError(words, may_pass=True) from error
    except (socket.gaierror, UnicodeError) as error:
        raise NetworkError(
            tr("No computer was found by the name {host}.", host=address.host), may_pass=True
        ) from error
    except ssl.SSLError as error:
        raise _stranger(address) from error
    except (OSError, ValueError, WebSocketException) as error:
        is_another_site = isinstance(error, InvalidStatus) and error.response.status_code < 500
        raise (_stranger(address) if is_another_site else _unreachable(way)) from error
    certificate = connection.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
    if way.fingerprint and fingerprint_of(certificate) != way.fingerprint:
        connection.transport.abort()
        raise _stranger(address)
    return connection


def _context_for(way: Way) -> ssl.SSLContext:
    if not way.fingerprint:
        return ssl.create_default_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # nobody has signed it; the fingerprint is checked instead
    return context


def _unreachable(way: Way) -> NetworkError:
    words = tr(
        "Nobody answers at {address}: the host has stopped, or cannot be reached from here.", address=way
    )
    return NetworkError(words, may_pass=True, reason="unreachable")


def _stranger(address: Address) -> NetworkError:
    words = tr(
        "What answers at {address} is not the host that you were given, so ask for the address again.",
        address=address,
    )
    return NetworkError(words, may_pass=True)
