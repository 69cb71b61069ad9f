"""Where a server listens, and by which addresses others may reach it."""

import errno
import os
import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

from game.core.errors import cause_of
from game.core.words import tr
from game.network.reasons import NetworkError

USUAL_PORT = 28517
MOST_ADDRESSES = 6  # in an invitation
BACKLOG = 1024
FORM = re.compile(
    r"(?:\[(?P<six>[0-9a-f:.]+(?:%[\w.-]+)?)\]|(?P<name>[\w.-]{0,253}))(?::(?P<port>[0-9]{1,5}))?",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str  # to listen at, empty means everywhere
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str, usual_port: int = USUAL_PORT) -> Address:
    found = FORM.fullmatch(text.strip())
    is_bare_number = text.strip().isdigit()
    if not found or is_bare_number or int(found["port"] or 0) > 65535:
        raise NetworkError(
            tr(
                "{text!r:.80} is not of the form HOST:PORT, such as 192.168.1.5:28517 or [::1]:28517",
                text=text,
            )
        )
    return Address(found["six"] or found["name"], int(found["port"] or usual_port))


def usual_address() -> Address:
    return parse_address(os.environ.get("FLICKBOX_LISTEN", ""))


def listen(address: Address) -> socket.socket:
    try:
        if address.host in ("", "::") and socket.has_dualstack_ipv6():
            return socket.create_server(
                ("", address.port), family=socket.AF_INET6, backlog=BACKLOG, dualstack_ipv6=True
            )
        places = socket.getaddrinfo(address.host or "0.0.0.0", address.port, type=socket.SOCK_STREAM)
        family, *_, place = min(places)  # IPv4 before IPv6
        return socket.create_server(place, family=family, backlog=BACKLOG)
    except UnicodeError as error:
        raise NetworkError(tr("{host} is no name that a computer can have.", host=address.host)) from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise NetworkError(
                tr("Port {port} is in use by another program.", port=address.port), reason="in-use"
            ) from error
        cause = cause_of(OSError(error.errno, (error.strerror or "").partition(" (")[0]))
        raise NetworkError(
            tr("Flickbox cannot listen at {address}: {cause}.", address=address, cause=cause)
        ) from error


def is_everywhere(host: str) -> bool:
    return host in ("", "::", "0.0.0.0")


def outward_hosts(host: str) -> list[str]:
    """Of a server that listens there, the addresses that another machine may have a way to. IPv4 comes first."""
    import ifaddr

    if is_everywhere(host):
        found = [
            ip.ip if isinstance(ip.ip, str) else ip.ip[0]
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
        ]
    else:
        found = [host] if ":" in host or host.replace(".", "").isdecimal() else []
    numbers = [ip_address(one) for one in dict.fromkeys(found)]
    usable = [one for one in numbers if not (one.is_loopback or one.is_link_local)]
    wanted = [one for one in usable if one.version == 4 or host != "0.0.0.0"]
    return [str(one) for one in sorted(wanted, key=lambda one: one.version)][:MOST_ADDRESSES]


def ways_to(listener: socket.socket) -> tuple[Address, ...]:
    """For an invitation. With no network at all, it still serves on this machine."""
    host, port = listener.getsockname()[:2]
    return tuple(Address(one, port) for one in outward_hosts(host)) or own_ways_to(listener)


def own_ways_to(listener: socket.socket) -> tuple[Address, ...]:
    """From this machine, which may lack either kind of loopback address."""
    host, port = listener.getsockname()[:2]
    hosts = {"0.0.0.0": ["127.0.0.1"], "::": ["127.0.0.1", "::1"]}.get(host, [host])
    return tuple(Address(one, port) for one in hosts)
