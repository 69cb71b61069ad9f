"""What a data folder keeps in order to come back to a room: the invitation, and the token that holds its seat."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from game.core.errors import FileError
from game.core.files import is_there
from game.core.home import Home
from game.core.reader import Glimpse, Titles, glimpse
from game.core.saves import claim, unfinished_matches
from game.core.steps import Data
from game.network.addresses import parse_address
from game.network.invitation import Invitation, fresh_secret, read_invitation, room_id
from game.network.messages import Secret
from game.network.private_files import FORMAT, damaged, read_private, write_private
from game.network.reasons import NetworkError

Role = Literal["host", "guest"]


class Ticket(Data, frozen=True):
    format: int
    role: Role
    invitation: str
    token: Secret
    listen: str | None = None  # where this data folder serves the room, if it does
    is_public: bool = False  # the invitation's address was given, and is not this machine's own
    has_seat: bool = False  # of a host
    command: str = ""  # a digest of the `flickbox host` that opened it

    @property
    def id(self) -> str:
        return _id_of(read_invitation(self.invitation), self.role)


def keep(home: Home, ticket: Ticket) -> None:
    write_private(home, home.ticket_for(ticket.id), ticket)


def throw_away(home: Home, ticket: Ticket) -> None:
    with suppress(OSError):
        home.ticket_for(ticket.id).unlink()


def ticket_to(home: Home, invitation: Invitation) -> Ticket:
    """The one from last time, or a new one that is on disk before it is used.

    A host who has left comes back as the host. Beside a window that is still hosting, a second one is a guest.
    """
    as_guest = home.ticket_for(_id_of(invitation, "guest"))
    as_host = home.ticket_for(_id_of(invitation, "host"))
    if is_there(as_guest):
        return replace(_read(as_guest), invitation=str(invitation))
    if is_there(as_host) and not _is_in_use(home, as_host) and (ticket := _read(as_host)).has_seat:
        return ticket
    ticket = Ticket(FORMAT, "guest", str(invitation), fresh_secret())
    keep(home, ticket)
    return ticket


def ticket_of(home: Home, match: Glimpse) -> Ticket:
    return _read(home.ticket_for(match.id))


def left_open_by(home: Home, titles: Titles, command: str) -> Ticket | None:
    """To the latest unfinished match that the same command opened, and that nothing is hosting now."""
    for path in unfinished_matches(home, titles):
        with suppress(FileError):
            match = glimpse(path, titles)
            ticket = ticket_of(home, match) if match.is_redacted else None
            if ticket and ticket.command == command and not _is_in_use(home, home.ticket_for(ticket.id)):
                return ticket
    return None


def _read(path: Path) -> Ticket:
    ticket = read_private(path, Ticket)
    try:
        read_invitation(ticket.invitation)
        parse_address(ticket.listen or "")
    except NetworkError as error:
        raise damaged(path, "an address in it cannot be read") from error
    return ticket


def _id_of(invitation: Invitation, role: Role) -> str:
    return hashlib.sha256(f"{room_id(invitation.secret)} {role}".encode()).hexdigest()[:12]


def _is_in_use(home: Home, path: Path) -> bool:
    release = claim(home, path)
    if release:
        release()
    return release is None
