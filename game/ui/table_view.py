"""What a title gives the screens: its look, and its table as a function of (step, time)."""

import importlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, runtime_checkable

import pygame
from pygame import FRect

from game.core.steps import Move, Result
from game.core.story import Story
from game.core.title import AnyTitle, Setup
from game.core.words import Message
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Place
from game.ui.controls import Controls, Offer
from game.ui.lesson import Lesson
from game.ui.sound_names import Effect
from game.ui.theme import Colour

Picture = Callable[[int], pygame.Surface]  # by its size in pixels


class Moment(NamedTuple):
    step: int  # 0 is the starting position
    time: float | None = None  # seconds into that step's animation; None once it is over


class Cue(NamedTuple):
    time: float
    effect: Effect
    loudness: float = 1.0
    pan: float = 0.0  # from -1, at the left, to 1
    pitch: float = 1.0  # a factor


class LogLine(NamedTuple):
    time: float
    seat: int | None  # whom it is about
    words: str
    places: Sequence[Place] = ()  # in the world, of what it speaks of
    things: Sequence[Hashable] = ()  # the same, for a view that is `Rearranging`


class Mark(NamedTuple):
    """A turning point. It is named by the line of the log that comes with it."""

    time: float  # at which it is decided
    seat: int | None  # whose doing it was
    weight: float  # 1 for a usual one
    place: tuple[float, float] | None = None  # in the world, where a close look is worth it
    words: str = ""
    launch: float | None = None  # when the shot that did it set off, if the low camera can follow that


class Trail(NamedTuple):
    seat: int
    points: Sequence[tuple[float, float, float]]  # each a time, and a place in the world


@dataclass
class Script:
    """How one step is shown."""

    duration: float = 0.0
    lead_in: float = 0.0  # the part that only repeats the gesture; whoever made it skips that
    cues: list[Cue] = field(default_factory=list)
    log: list[LogLine] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    is_showdown: bool = False  # it turns up what was secret, so everybody should be looking
    is_uncontested: bool = False  # its seat plays against nobody


class Stat(NamedTuple):
    value: str
    label: str
    tip: str
    minor: bool = False  # left out where room is short


class Row(NamedTuple):
    picture: Picture
    name: str
    number: int
    detail: str
    tip: str
    lit: bool = False


@dataclass(frozen=True)
class SeatCard:
    stats: Sequence[Stat]
    rows: Sequence[Row] = ()  # shown for one seat at a time
    is_out: bool = False
    progress: Sequence[Stat] = ()  # towards the ways to win


class Entry(NamedTuple):
    words: str
    value: str
    tip: str
    is_done: bool


class Checklist(NamedTuple):
    heading: str
    note: str
    tip: str
    entries: Sequence[Entry]


class Card(NamedTuple):
    picture: Picture
    name: str
    kind: str
    text: str
    lit: bool = False


class Sheet(NamedTuple):
    """Open cards, in rows under headings."""

    name: str
    rows: Sequence[tuple[str, Sequence[Card]]]


class TableView(Protocol):
    """Live play, the viewer and export all draw through this. It runs no rules and no physics.

    It also fills the side panel, as `SeatsBeside` or as `ListsBeside`.
    """

    size: tuple[float, float]  # of the world
    has_sheets: bool

    def script(self, step: int) -> Script: ...

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        """The table, inside the camera's viewport. With `explain`, also what the pointer is on."""

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        """Dice and the like, at the left of the bottom bar. Returns the width used."""

    def subtitle(self, moment: Moment) -> str: ...

    def warning(self, moment: Moment) -> str:
        """A countdown or the like that everybody should see; usually nothing."""

    def active_seat(self, moment: Moment) -> int | None: ...

    def has_secrets(self, moment: Moment) -> bool:
        """Whether the seat that is to move needs to see something that the others may not."""

    def sheets(self, moment: Moment) -> Sequence[Sheet]:
        """One for each seat, or some for all."""


@runtime_checkable
class SeatsBeside(Protocol):
    def seat_card(self, moment: Moment, seat: int, *, details: bool) -> SeatCard:
        """With rows only if `details` are wanted. An equal card is not drawn again."""


@runtime_checkable
class ListsBeside(Protocol):
    """A table that shows the seats itself. It gets more room, and a narrower side panel."""

    def checklists(self, moment: Moment) -> Sequence[Checklist]:
        """Against an automa, the first holds the goals that decide the match."""


@runtime_checkable
class Rearranging(Protocol):
    """A table on which things change their places from one moment to another."""

    def places_of(self, things: Sequence[Any], moment: Moment) -> Sequence[Place]: ...


@runtime_checkable
class SetsUp(Protocol):
    """A table whose pieces are placed by moves, which the rules count towards the first round."""

    def is_setting_up(self, moment: Moment) -> bool: ...


@runtime_checkable
class DrawsAhead(Protocol):
    def draw_ahead(self, canvas: Canvas, camera: Camera) -> Iterator[object]:
        """Puts slow pictures that are still to come into their caches, one at a time. Nobody sees the canvas."""


@runtime_checkable
class ShowsIntent(Protocol):
    def draw_intent(self, canvas: Canvas, camera: Camera, seat: int, move: Move) -> None:
        """Over the latest position, a legal move that is no step yet: a friend's pull, or one's own on its way."""


class Label(NamedTuple):
    words: str
    tip: str = ""


class Look(Protocol):
    """A title's words and pictures."""

    is_aimed: bool  # whether aim assist means anything in it
    has_low_view: bool
    lesson_count: int
    button_width: float  # points, for each slot of the bar under the table

    def name(self) -> str: ...

    def blurb(self) -> str: ...

    def length(self) -> str: ...

    def cover(self, size: tuple[int, int]) -> pygame.Surface: ...

    def colour(self, side: str) -> Colour: ...

    def emblem(self, side: str, size: int) -> pygame.Surface: ...

    def label(self, *keys: str) -> Label:
        """For ("option", key), ("option", key, value), or one of these with an id:

        "side", "part", "lesson", "scenario", "seat", "character", "measure", "unit".
        """

    def say(self, message: Message) -> str: ...

    def verdict(self, result: Result) -> str:
        """Why the match ended as it did."""

    def goals(self, setup: Setup) -> Sequence[str]:
        """What the set-up screen lists, if winning takes more than points."""

    def lesson(self, number: int) -> Lesson:
        """From 0."""

    def view(self, story: Story[Any]) -> TableView: ...

    def controls(self, view: Any, camera: Camera, offer: Offer[Any]) -> Controls:
        """`view` is one that this look made."""


def look_of(title: AnyTitle) -> Look:
    look: Look = importlib.import_module(title.view_module).LOOK
    return look
