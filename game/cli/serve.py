"""`flickbox serve`: keeping rooms for whoever has the server's address and key."""

import asyncio
import signal
import sys
from argparse import Namespace
from asyncio.sslproto import SSLProtocol
from contextlib import suppress

from game.cli.output import say, warn
from game.core.home import Home, find_home
from game.network.addresses import listen, parse_address, usual_address, ways_to
from game.network.garbage import keep_collecting
from game.network.identity import identity_of, server_key
from game.network.invitation import Invitation, Way, public_way
from game.network.limits import MOST_CONNECTIONS, MOST_ROOMS
from game.network.server import Server
from game.network.wire import until_one_ends
from game.titles.catalogue import TITLES

TLS_BUFFER = 16 * 1024  # bytes for each connection; asyncio's 256 kB would be half of a room's memory


def run(arguments: Namespace) -> int:
    _allow_open_files(2 * MOST_CONNECTIONS + MOST_ROOMS)
    SSLProtocol.max_size = TLS_BUFFER
    asyncio.run(_serve(find_home(), arguments))
    return 0


async def _serve(home: Home, arguments: Namespace) -> None:
    with listen(parse_address(arguments.listen) if arguments.listen else usual_address()) as listener:
        identity = identity_of(home)
        key = server_key(home)
        way = Way(ways_to(listener), identity.fingerprint)
        if arguments.public:
            way = public_way(arguments.public, identity.fingerprint)
        is_stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has no such signal
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, is_stopped.set)
        async with Server(home, TITLES, key, warn).running(listener, identity.context):
            say(str(Invitation(way, key, "server")))
            await until_one_ends(is_stopped.wait(), keep_collecting())


def _allow_open_files(wanted: int) -> None:
    """Most systems begin with 1,024, and each connection and each open room takes one."""
    if sys.platform == "win32":
        return
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(now, wanted if most < 0 else min(wanted, most)), most)
        )
