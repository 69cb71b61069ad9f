"""Where a screen can ask to go. The router builds the screen, so that screens need not know each other."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from game.core.challenge import Challenge
from game.core.title import AnyTitle, Setup
from game.drivers.driver import Driver, Recording

if TYPE_CHECKING:  # the menu opens sooner without them
    from game.core.sketch import Sketch
    from game.network.visit import Visit


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class NewMatch:
    title: AnyTitle
    is_companion: bool = False
    opponent: str = ""  # a level, with or without a character


@dataclass(frozen=True)
class Table:
    driver: Driver[Any]


@dataclass(frozen=True)
class Hosting:
    title: AnyTitle
    setup: Setup
    seed: int | None = None


@dataclass(frozen=True)
class Join:
    pass


@dataclass(frozen=True)
class Lobby:
    """It leads on to the table as soon as every seat is taken."""

    visit: "Visit"
    back: "Place | None" = None  # if the room cannot be opened


@dataclass(frozen=True)
class SharedTable:
    visit: "Visit"
    game: int


@dataclass(frozen=True)
class Challenges:
    """The star map, the puzzles and the player's own. With a challenge's id, it opens on that."""

    chosen: str | None = None


@dataclass(frozen=True)
class Try:
    challenge: Challenge
    kind: str = "human"  # who plays it
    seed: int | None = None
    back: "Place | None" = None  # the editor that is trying it out; such a try earns no medal


@dataclass(frozen=True)
class Editor:
    sketch: "Sketch"
    origin: str | None = None  # what `Challenges` opens on, if nothing is saved


@dataclass(frozen=True)
class Career:
    page: Literal["medals", "record", "opponents", "people", "aim"] = "medals"


@dataclass(frozen=True)
class Library:
    pass


@dataclass(frozen=True)
class Viewer:
    recording: Recording[Any]


@dataclass(frozen=True)
class Rules:
    title: AnyTitle


@dataclass(frozen=True)
class Settings:
    pass


Place = (
    Menu
    | NewMatch
    | Table
    | Hosting
    | Join
    | Lobby
    | SharedTable
    | Challenges
    | Try
    | Editor
    | Career
    | Library
    | Viewer
    | Rules
    | Settings
)
