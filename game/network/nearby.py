"""Matches on the local network, by multicast DNS. An announcement lets anybody knock, and holds no secret."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.core.steps import Key
from game.network.addresses import MOST_ADDRESSES, Address, outward_hosts
from game.network.invitation import Way
from game.network.limits import LONGEST_NAME
from game.network.messages import RoomId, plain

if TYPE_CHECKING:  # it is imported only where there is a network to use it on
    from zeroconf.asyncio import AsyncZeroconf

SERVICE = "_flickbox._tcp.local."
ROUND = 1.5  # s for which answers to one question are collected
MOST_NEARBY = 20


class Nearby(NamedTuple):
    room: str
    title: str
    host: str  # a person's name
    way: Way


class _Notice(Struct):
    room: RoomId
    title: Key
    fingerprint: Annotated[str, Meta(pattern=r"^[0-9a-f]{40}\Z")]
    host: str | None = None


@asynccontextmanager
async def announcing(
    listener: socket.socket, match: Nearby, log: Callable[[str], None]
) -> AsyncIterator[None]:
    """Only on the networks that the server listens on. Where that fails, the invitation still works."""
    host, port = listener.getsockname()[:2]
    async with AsyncExitStack() as stack:
        if hosts := outward_hosts(host):
            from zeroconf import Error, ServiceInfo

            notice = _Notice(match.room, match.title, match.way.fingerprint.hex(), match.host)
            service = ServiceInfo(
                SERVICE,
                f"{match.room}.{SERVICE}",
                port,
                properties=msgspec.structs.asdict(notice),
                server=f"{match.room}.local.",
                parsed_addresses=hosts,
            )
            try:
                zeroconf = await stack.enter_async_context(_zeroconf_on(hosts, only_asks=False))
                await zeroconf.async_register_service(service, cooperating_responders=True)
            except (OSError, Error) as error:
                log(f"the match could not be announced on the local network: {error!r}")
        yield


class Lookout:
    """Asks again and again, on a thread of its own, from a port of its own choice. It answers nobody."""

    def __init__(self, host: str) -> None:
        """On the networks that a server at this address would be on."""
        self.found: tuple[Nearby, ...] = ()
        self._hosts = outward_hosts(host)
        self.has_network = bool(self._hosts)
        self._is_closed = False
        if self.has_network:
            threading.Thread(target=lambda: asyncio.run(self._look()), daemon=True).start()

    def close(self) -> None:
        self._is_closed = True

    async def _look(self) -> None:
        try:
            while not self._is_closed:
                self.found = await _ask(self._hosts)
        except OSError:
            self.has_network = False


async def _ask(hosts: Sequence[str]) -> tuple[Nearby, ...]:
    from zeroconf import Error
    from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo

    names: set[str] = set()
    found = []
    async with _zeroconf_on(hosts, only_asks=True) as asker:
        async with AsyncServiceBrowser(asker.zeroconf, SERVICE, [lambda name, **rest: names.add(name)]):
            await asyncio.sleep(ROUND)
        for name in sorted(names)[:MOST_NEARBY]:
            with suppress(Error, msgspec.ValidationError):
                service = AsyncServiceInfo(SERVICE, name)
                if await service.async_request(asker.zeroconf, timeout=500) and service.port:
                    notice = msgspec.convert(service.decoded_properties, _Notice)
                    addresses = tuple(Address(one, service.port) for one in service.parsed_addresses())
                    way = Way(addresses[:MOST_ADDRESSES], bytes.fromhex(notice.fingerprint))
                    found.append(
                        Nearby(notice.room, notice.title, plain(notice.host or "", LONGEST_NAME), way)
                    )
    return tuple(found)


def _zeroconf_on(hosts: Sequence[str], *, only_asks: bool) -> "AsyncZeroconf":
    from zeroconf import IPVersion
    from zeroconf.asyncio import AsyncZeroconf

    fours = [host for host in hosts if ":" not in host]
    version = IPVersion.V4Only if fours else IPVersion.V6Only
    return AsyncZeroconf(fours or hosts, unicast=only_asks, ip_version=version)
