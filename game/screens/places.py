"""Where a screen can ask to go. The router builds the screen, so that screens need not know each other."""

from dataclasses import dataclass
from typing import Any

from game.core.title import AnyTitle
from game.drivers.driver import Driver, Recording


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class NewMatch:
    title: AnyTitle
    is_companion: bool = False


@dataclass(frozen=True)
class Table:
    driver: Driver[Any]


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


Place = Menu | NewMatch | Table | Library | Viewer | Rules | Settings
