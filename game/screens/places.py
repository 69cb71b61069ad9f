"""Where a screen can ask to go. The router builds the screen, so that screens need not know each other."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from game.core.challenge import Challenge
from game.core.title import AnyTitle, Setup
from game.drivers.driver import Driver, Recording

if TYPE_CHECKING:  # the menu opens sooner without them
    from game.core.sketch import Sketch
    from game.network.visit import Visit


class Menu(Struct, frozen=True):
    pass


class NewMatch(Struct, frozen=True):
    title: AnyTitle
    is_companion: bool = False
    opponent: str = ""  # a level, with or without a character


class Table(Struct, frozen=True):
    driver: Driver[Any]


class Hosting(Struct, frozen=True):
    title: AnyTitle
    setup: Setup
    seed: int | None = None


class Join(Struct, frozen=True):
    pass


class Lobby(Struct, frozen=True):
    """It leads on to the table as soon as every seat is taken."""

    visit: "Visit"
    back: "Place | None" = None  # if the room cannot be opened


class SharedTable(Struct, frozen=True):
    visit: "Visit"
    game: int


class Challenges(Struct, frozen=True):
    """The star map, the puzzles and the player's own. With a challenge's id, it opens on that."""

    chosen: str | None = None


class Try(Struct, frozen=True):
    challenge: Challenge
    kind: str = "human"  # who plays it
    seed: int | None = None
    back: "Place | None" = None  # the editor that is trying it out; such a try earns no medal


class Editor(Struct, frozen=True):
    sketch: "Sketch"
    origin: str | None = None  # what `Challenges` opens on, if nothing is saved


class Career(Struct, frozen=True):
    page: Literal["medals", "record", "opponents", "people", "aim"] = "medals"


class Library(Struct, frozen=True):
    pass


class Viewer(Struct, frozen=True):
    recording: Recording[Any]


class Rules(Struct, frozen=True):
    title: AnyTitle


class Settings(Struct, frozen=True):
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
