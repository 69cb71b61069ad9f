"""Why a host sends somebody away, or does not do as they ask. It sends the key, and their side has the words."""

from game import __version__
from game.core.errors import FlickboxError
from game.core.words import later, tr

FINAL = {
    "version": later("The host runs Flickbox {theirs}, which cannot play this with Flickbox {ours} here."),
    "no-room": later(
        "The host has no such match: the invitation is an old one, or the match was called off."
    ),
    "over": later("That invitation is an old one: its match is over."),
    "called-off": later("The host has called the match off."),
    "left": later("You have given up your seat."),
    "no-seat": later("Every seat of that match is taken."),
    "too-many-onlookers": later("Every seat of that match is taken, and it has no room for more onlookers."),
    "replaced": later("Your seat was taken up in another window."),
    "not-admitted": later("The host did not let you in."),
    "too-many-knocks": later("Too many are waiting to be let in; try again later."),
    "wrong-key": later("The server did not accept the key in its address."),
    "too-many-rooms": later("The server has no room for another match."),
    "bad-setup": later("The server cannot play that set-up."),
    "too-large": later("A message to the host was larger than its limit."),
    "malformed": later("The host could not read a message from here."),
    "too-fast": later("The host got more messages from here than its limit allows."),
    "failed": later("Something went wrong with this match at the host; its log has the details."),
}
PASSING = {
    "busy": later("The host has too many connections; try again later."),
    "held": later("Another Flickbox is hosting this match from the same data folder."),
    "cannot-save": later("The host cannot write to its disk."),
    "silent": later("The host waited too long for a message from here."),
}
DECLINED = {
    "not-yours": later("That seat is not yours."),
    "late": later("The match had gone on before that arrived."),
    "illegal": later("The host's rules do not allow that move."),
    "no-undo": later("That cannot be taken back."),
    "one-at-a-time": later("Another question has to be answered first."),
    "not-missing": later("That player is not missing."),
    "chat-too-fast": later("You are writing too fast, so that line was not sent."),
    "too-many-games": later("This room has had all its matches; host a new one."),
}


class Dismissal(Exception):
    """The server ends a connection."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Decline(Exception):
    """A room does not do as it is asked. Nothing has changed."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class NetworkError(FlickboxError):
    def __init__(self, words: str, *, may_pass: bool = False, reason: str = "") -> None:
        super().__init__(words)
        self.may_pass = may_pass  # so it is worth trying again
        self.reason = reason  # the host's, if it gave one


def dismissed(reason: str, version: str) -> NetworkError:
    """A reason that is unknown here comes from a later version."""
    template = FINAL.get(reason) or PASSING.get(reason) or FINAL["version"]
    return NetworkError(
        tr(template, theirs=version, ours=__version__), may_pass=reason in PASSING, reason=reason
    )


def declined(reason: str) -> str:
    return tr(DECLINED.get(reason, DECLINED["late"]))
