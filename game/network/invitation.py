"""An invitation to a room, and a server's address with its key: one line of text, to copy and paste.

    flickbox://192.168.1.5:28517,[2001:db8::5]:28517/CODE

The code holds the certificate's fingerprint, the secret and a check sum. The addresses are left out of that sum, so
that a player can put a forwarded port in their place. With `+https` a public certificate vouches for the address.
"""

import base64
import hashlib
import re
import secrets
import zlib
from typing import Literal, NamedTuple

from game.core.words import tr
from game.network.addresses import MOST_ADDRESSES, Address, parse_address
from game.network.reasons import NetworkError

FINGERPRINT_SIZE = 20  # bytes of SHA-256
SECRET_SIZE = 16
SUM_SIZE = 4
HTTPS_PORT = 443
LONGEST_TEXT = 2000
START = re.compile(
    r"flickbox(?P<server>-server)?(?P<https>\+https)?://(?P<hosts>[^/]*)(?P<rest>[\w/.~-]*)",
    re.IGNORECASE | re.ASCII,
)

Kind = Literal["room", "server"]


class Way(NamedTuple):
    """How a server is reached and recognised."""

    addresses: tuple[Address, ...]
    fingerprint: bytes  # empty where a public certificate vouches for it
    path: str = ""  # behind a proxy

    def __str__(self) -> str:
        return ", ".join(map(str, self.addresses))


class Invitation(NamedTuple):
    way: Way
    secret: str
    kind: Kind = "room"

    def __str__(self) -> str:
        way = self.way
        scheme = "flickbox-server" if self.kind == "server" else "flickbox"
        if not way.fingerprint:
            scheme += "+https"
        body = way.fingerprint + bytes.fromhex(self.secret)
        code = base64.b32encode(body + _sum_of(body)).decode().lower()
        return f"{scheme}://{','.join(map(str, way.addresses))}{way.path}/{code}"


def fresh_secret() -> str:
    return secrets.token_hex(SECRET_SIZE)


def room_id(secret: str) -> str:
    """It names a room's folder and may be announced, and gives nothing of the secret away."""
    return hashlib.sha256(secret.encode()).hexdigest()[:20]


def fingerprint_of(certificate: bytes) -> bytes:
    return hashlib.sha256(certificate).digest()[:FINGERPRINT_SIZE]


def read_invitation(text: str, kind: Kind = "room") -> Invitation:
    """As it comes out of a chat or a mail: among other words, in quotes or capitals, or broken over lines."""
    found = START.search("".join(sign for sign in text[:LONGEST_TEXT] if sign.isprintable() and sign != " "))
    if found is None and kind == "room":
        raise NetworkError(tr("That is no invitation: one begins with flickbox://"))
    if found is None:
        raise NetworkError(tr("That is no server's address: one begins with flickbox-server://"))
    if found["server"] and kind == "room":
        raise NetworkError(
            tr("That is a server's address, which is for hosting, and not an invitation to a match.")
        )
    if not found["server"] and kind == "server":
        raise NetworkError(tr("That is an invitation to a match, and not a server's address."))
    fingerprint_size = 0 if found["https"] else FINGERPRINT_SIZE
    path, body = _split_code(found["rest"], fingerprint_size + SECRET_SIZE)
    hosts = found["hosts"].split(",")[:MOST_ADDRESSES]
    addresses = tuple(
        parse_address(host, HTTPS_PORT) if found["https"] else parse_address(host) for host in hosts
    )
    if not all(address.host and address.port for address in addresses):
        raise NetworkError(tr("That text lacks the host's address or port; copy the whole of it again."))
    return Invitation(Way(addresses, body[:fingerprint_size], path), body[fingerprint_size:].hex(), kind)


def public_way(text: str, fingerprint: bytes) -> Way:
    """For `--public`: a forwarded port, or the URL of a proxy that has a certificate of its own."""
    behind_proxy = re.fullmatch(r"https://([^/]+)((?:/[\w.~-]+)*)/?", text, re.ASCII)
    if behind_proxy:
        way = Way((parse_address(behind_proxy[1], HTTPS_PORT),), b"", behind_proxy[2])
    else:
        way = Way((parse_address(text),), fingerprint)
    if not all(way.addresses[0]):
        raise NetworkError(tr("{text!r:.80} lacks a host or a port.", text=text))
    return way


def _split_code(rest: str, size: int) -> tuple[str, bytes]:
    """What stands before the code, and what the code holds. Its length is known, so other words may follow."""
    length = (size + SUM_SIZE) * 8 // 5
    for code in re.finditer(rf"/([a-z2-7]{{{length}}})", rest, re.IGNORECASE):
        data = base64.b32decode(code[1], casefold=True)
        if data[size:] == _sum_of(data[:size]):
            return rest[: code.start()], data[:size]
    raise NetworkError(tr("That text is cut short or mistyped; copy the whole of it again."))


def _sum_of(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(SUM_SIZE)
