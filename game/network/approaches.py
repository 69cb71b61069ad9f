"""The ways into a room: opening one, coming back to one, following an invitation, and knocking."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from game import __version__
from game.core.home import Home
from game.core.reader import Titles
from game.core.title import AnyTitle, Setup
from game.network import messages as m
from game.network import tickets
from game.network.addresses import Address, listen, own_ways_to, parse_address, usual_address, ways_to
from game.network.dialling import calling, hear
from game.network.invitation import Invitation, Way, fresh_secret, public_way, read_invitation, room_id
from game.network.limits import LONGEST_NAME
from game.network.nearby import Nearby, announcing
from game.network.private_files import FORMAT
from game.network.proceedings import free_seats
from game.network.reasons import Dismissal, NetworkError, dismissed
from game.network.server import Server
from game.network.tickets import Ticket

LOOK_EVERY = 0.25  # s, at whether there is still a seat to announce


class Base(NamedTuple):
    """From where a visit sets out."""

    home: Home
    titles: Titles
    name: str
    log: Callable[[str], None] = lambda line: None  # for its own server

    @property
    def plain_name(self) -> str:
        return m.plain(self.name, LONGEST_NAME)


class Entry(NamedTuple):
    ticket: Ticket
    way: Way  # which for a host's own server is shorter than the invitation's


Approach = Callable[
    [Base], AbstractAsyncContextManager[Entry]
]  # a host's own server runs for as long as this lasts


@dataclass(frozen=True)
class Plan:
    title: AnyTitle
    setup: Setup
    seed: int | None = None
    allows_hints: bool = False
    server: Invitation | None = None
    listen: Address | None = None  # if neither is given, the usual address or, if that is in use, any port
    public: str | None = None
    command: str = ""

    @property
    def has_seat(self) -> bool:
        return any(seat.is_here for seat in self.setup.seats)


@asynccontextmanager
async def opening(plan: Plan, base: Base) -> AsyncIterator[Entry]:
    order = _order_for(plan)
    if plan.server:
        async with calling(plan.server.way, base.titles, order) as connection:
            await hear(connection)
        yield Entry(_issue(base.home, plan, order, plan.server.way), plan.server.way)
        return
    with _listener_for(plan) as listener:
        async with _serving(base, listener) as (server, own_way):
            way = own_way._replace(addresses=ways_to(listener))
            way = public_way(plan.public, way.fingerprint) if plan.public else way
            await server.rooms.create(order)
            ticket = _issue(base.home, plan, order, way, Address(*listener.getsockname()[:2]))
            async with _announced(base, server, ticket, listener, own_way):
                yield Entry(ticket, own_way)


@asynccontextmanager
async def returning(ticket: Ticket, base: Base) -> AsyncIterator[Entry]:
    """A host's own server listens where it did, so that the guests find it again."""
    invitation = read_invitation(ticket.invitation)
    if ticket.listen is None:
        yield Entry(ticket, invitation.way)
        return
    with listen(parse_address(ticket.listen)) as listener:
        async with _serving(base, listener) as (server, own_way):
            if not ticket.is_public:  # this machine may be on another network by now
                invitation = invitation._replace(way=own_way._replace(addresses=ways_to(listener)))
            ticket = replace(ticket, invitation=str(invitation))
            async with _announced(base, server, ticket, listener, own_way):
                yield Entry(ticket, own_way)


@asynccontextmanager
async def invited(invitation: Invitation, base: Base) -> AsyncIterator[Entry]:
    async with returning(tickets.ticket_to(base.home, invitation), base) as entry:
        yield entry


@asynccontextmanager
async def knocking(nearby: Nearby, base: Base) -> AsyncIterator[Entry]:
    async with calling(nearby.way, base.titles, m.Knock(nearby.room, base.plain_name)) as connection:
        answer = await hear(connection)
        if not isinstance(answer, m.Admitted):
            raise m.Malformed("a knock was answered with something else")
    async with invited(Invitation(nearby.way, answer.secret), base) as entry:
        yield entry


def _order_for(plan: Plan) -> m.Open:
    setup = plan.setup
    return m.Open(
        key=plan.server.secret if plan.server else fresh_secret(),
        secret=fresh_secret(),
        token=fresh_secret(),
        title=plan.title.id,
        seats=m.with_plain_names(setup.seats),
        options=setup.options,
        content=Raw(m.encode(setup.content)),
        practice=setup.practice,
        series=setup.series,
        seed=plan.seed,
        allows_hints=plan.allows_hints,
        allows_knocks=plan.has_seat and plan.server is None,  # it takes a window to let somebody in
    )


def _issue(home: Home, plan: Plan, order: m.Open, way: Way, listening: Address | None = None) -> Ticket:
    ticket = Ticket(
        FORMAT,
        "host",
        str(Invitation(way, order.secret)),
        order.token,
        listen=str(listening) if listening else None,
        is_public=plan.public is not None,
        has_seat=plan.has_seat,
        command=plan.command,
    )
    tickets.keep(home, ticket)
    return ticket


def _listener_for(plan: Plan) -> socket.socket:
    address = plan.listen or usual_address()
    try:
        return listen(address)
    except NetworkError as error:
        if plan.listen or plan.public or error.reason != "in-use":
            raise
        return listen(address._replace(port=0))


@asynccontextmanager
async def _serving(base: Base, listener: socket.socket) -> AsyncIterator[tuple[Server, Way]]:
    """Its key is never given out, so nobody else can open a room on it."""
    from game.network.identity import identity_of  # a guest needs no certificate, and its library is large

    identity = identity_of(base.home)
    server = Server(base.home, base.titles, fresh_secret(), base.log)
    try:
        async with server.running(listener, identity.context):
            yield server, Way(own_ways_to(listener), identity.fingerprint)
    except Dismissal as dismissal:
        raise dismissed(dismissal.reason, __version__) from dismissal


@asynccontextmanager
async def _announced(
    base: Base, server: Server, ticket: Ticket, listener: socket.socket, way: Way
) -> AsyncIterator[None]:
    """On the local network, for as long as a seat is free."""
    name = room_id(read_invitation(ticket.invitation).secret)

    async def announce() -> None:
        room = await server.rooms.find(name)
        shown = room.shown
        if not (shown.record.allows_knocks and free_seats(shown.record, shown.replay)):
            return
        host = next(seat.name for seat in shown.replay.setup.seats if seat.is_here)
        async with announcing(listener, Nearby(name, shown.replay.title.id, host, way), base.log):
            while free_seats(room.shown.record, room.shown.replay):
                await asyncio.sleep(LOOK_EVERY)

    task = asyncio.create_task(announce())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
