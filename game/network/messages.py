"""All that crosses the network: one JSON object in each WebSocket message."""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.core.chance import LARGEST_SEED
from game.core.reader import MOST_STEPS
from game.core.series import Series
from game.core.steps import MOST_SEATS, Data, Key, SeatIndex, tag_of
from game.core.title import Seat
from game.network.limits import (
    LONGEST_CHAT,
    LONGEST_NAME,
    MOST_GAMES,
    MOST_KNOCKS,
    MOST_ONLOOKERS,
    MOST_UNDOS,
)

PROTOCOL = 1  # every version keeps `Greeting` and `Dismissed` as they are, so that two can name each other
JOINERS = "\u200c\u200d"

Secret = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
RoomId = Annotated[str, Meta(pattern=r"^[0-9a-f]{20}\Z")]
Version = Annotated[str, Meta(max_length=40)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Words = Annotated[str, Meta(max_length=LONGEST_CHAT)]
Game = Annotated[int, Meta(ge=0, le=MOST_GAMES)]  # of a room, from 1
Undos = Annotated[
    int, Meta(ge=0, le=MOST_UNDOS)
]  # so far; an undo reuses step numbers, and this tells them apart
Steps = Annotated[int, Meta(ge=0, le=MOST_STEPS + MOST_SEATS)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seats = Annotated[tuple[SeatIndex, ...], Meta(max_length=MOST_SEATS)]
# A replay's line for each of the reader's seats, or one for an onlooker.
Lines = Annotated[tuple[Raw, ...], Meta(min_length=1, max_length=MOST_SEATS)]
Presence = Literal["computer", "free", "present", "missing", "stood-in"]
Remark = Literal["said", "undone", "undo-refused", "undo-lapsed", "rematch-refused", "stood-in", "returned"]
Wish = Literal["seat", "watch", "either"]


class Malformed(Exception):
    pass


class Tagged(Data, frozen=True, tag_field="say", tag=tag_of):
    pass


# The first message of a connection.


class Progress(Data, frozen=True):
    """What a returning visitor has already."""

    game: Game = 0
    undos: Undos = 0
    steps: Steps = 0
    chat: Count = 0  # the last line's number
    lacks: Game = 0  # the first game that it has not got whole


class Open(Tagged, frozen=True):
    """A new room. Its opener chooses the secrets, so it can ask again if the answer is lost."""

    key: Secret  # the server's
    secret: Secret  # of the invitation
    token: Secret  # which holds the "human" seats, and owns the room
    title: Key
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MOST_SEATS)]
    options: dict[str, str]
    content: Raw
    practice: bool = False
    series: Series | None = None
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)] | None = None
    allows_hints: bool = False
    allows_knocks: bool = False


class Enter(Tagged, frozen=True):
    secret: Secret
    token: Secret  # whoever brings the same one again has the same seat
    name: Name = ""
    wish: Wish = "either"
    progress: Progress = Progress()


class Knock(Tagged, frozen=True):
    room: RoomId
    name: Name = ""


class Greeting(Struct, frozen=True):
    protocol: int
    version: Version


class Hello(Data, frozen=True):
    protocol: int
    version: Version
    rules: dict[str, int]  # each title's version of them
    errand: Open | Enter | Knock


# What somebody in a room asks of it.


class Play(Tagged, frozen=True):
    game: Game
    undos: Undos
    step: Steps
    seat: SeatIndex
    move: Raw


class Aim(Tagged, frozen=True):
    """A pull in the making, or `null`. It is passed on as it is, and never stored or counted as handled."""

    step: Steps
    seat: SeatIndex
    move: Raw


class Say(Tagged, frozen=True):
    id: Count  # so that a line which is sent again stands once
    words: Words


class GiveUp(Tagged, frozen=True):
    game: Game
    seat: SeatIndex


class AskUndo(Tagged, frozen=True):
    game: Game
    undos: Undos
    seat: SeatIndex
    kept: Steps


class AskRematch(Tagged, frozen=True):
    game: Game


class Vote(Tagged, frozen=True):
    proposal: Count
    agrees: bool


class HandOver(Tagged, frozen=True):
    seat: SeatIndex


class Admit(Tagged, frozen=True):
    knock: Count
    agrees: bool


class Leave(Tagged, frozen=True):
    """Before the first match: the seat is free again or, for the owner, the room is gone."""


class Kept(Tagged, frozen=True):
    """That game's whole replay has arrived."""

    game: Game


Request = Play | Aim | Say | GiveUp | AskUndo | AskRematch | Vote | HandOver | Admit | Leave | Kept


# What the server tells.


class Dismissed(Struct, frozen=True, tag_field="say", tag=tag_of):
    reason: Key
    version: Version


class Opened(Tagged, frozen=True):
    pass


class Admitted(Tagged, frozen=True):
    secret: Secret


class Dealt(Tagged, frozen=True):
    game: Game
    undos: Undos
    seats: Seats  # the reader's
    lines: Lines


class Stepped(Tagged, frozen=True):
    lines: Lines


class Rewound(Tagged, frozen=True):
    undos: Undos
    kept: Steps


class Ended(Tagged, frozen=True):
    game: Game
    seats: Seats
    replay: str  # the whole file


class Said(Tagged, frozen=True):
    number: Count
    remark: Remark
    seat: SeatIndex | None  # None for an onlooker, who goes by the name
    name: Name = ""
    words: Words = ""
    id: Count = 0


class Declined(Tagged, frozen=True):
    reason: Key


class Proposal(Data, frozen=True):
    number: Count
    seat: SeatIndex
    kept: Steps | None  # by an undo; None for a rematch
    undecided: Seats


class Knocker(Data, frozen=True):
    number: Count
    name: Name


class Status(Tagged, frozen=True):
    """It follows the steps that it speaks of."""

    game: Game
    undos: Undos
    presences: Annotated[tuple[Presence, ...], Meta(max_length=MOST_SEATS)]
    awaited: dict[SeatIndex, Steps]  # the people who have a decision to make, each with its step
    handled: Count  # of this connection's requests
    onlookers: Annotated[tuple[Name, ...], Meta(max_length=MOST_ONLOOKERS)] = ()
    knockers: Annotated[tuple[Knocker, ...], Meta(max_length=MOST_KNOCKS)] = ()  # told to the owner alone
    proposal: Proposal | None = None
    is_owner: bool = False
    allows_hints: bool = False
    cannot_save: bool = False
    lacking: Seats = ()  # those that have yet to get this game's whole replay

    @property
    def has_begun(self) -> bool:
        return "free" not in self.presences


News = Dismissed | Opened | Admitted | Dealt | Stepped | Rewound | Ended | Said | Declined | Status | Aim


def encode(message: object) -> bytes:
    return msgspec.json.encode(message)


def decode(data: bytes | Raw, kind: Any) -> Any:
    try:
        return _decoder_for(kind).decode(data)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Malformed(str(error)) from error


@cache
def _decoder_for(kind: Any) -> msgspec.json.Decoder[Any]:
    """Making one for a union takes far longer than reading a message with it."""
    return msgspec.json.Decoder(kind)


def plain(text: str, longest: int) -> str:
    """One line, with nothing in it that steers a terminal or turns the writing round."""
    signs = (sign if sign.isprintable() or sign in JOINERS else " " for sign in text)
    return " ".join("".join(signs).split())[:longest]


def in_plain_words(news: News) -> News:
    """Our server sends no others, but a host may run anything."""
    match news:
        case Said():
            return replace(news, name=plain(news.name, LONGEST_NAME), words=plain(news.words, LONGEST_CHAT))
        case Status():
            onlookers = tuple(plain(name, LONGEST_NAME) for name in news.onlookers)
            knockers = tuple(replace(one, name=plain(one.name, LONGEST_NAME)) for one in news.knockers)
            return replace(news, onlookers=onlookers, knockers=knockers)
    return news


def with_plain_names(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(replace(seat, name=plain(seat.name, LONGEST_NAME)) for seat in seats)
