"""The challenges that the browser lists. Each is read, checked and pictured only when it is looked at."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, partial
from pathlib import Path

from game.core.challenge import Challenge, read_challenge
from game.core.collection import Chapter, daily_challenge, daily_id, own_files, stock_challenge
from game.core.errors import FileError
from game.core.home import Home
from game.core.records import stamp
from game.core.words import tr
from game.titles.catalogue import TITLES


@dataclass(eq=False)
class Entry:
    key: str  # the challenge's id, or the name of a player's file
    caption: str  # where it belongs
    load: Callable[[], Challenge]
    path: Path | None = None  # of a player's file

    @cached_property
    def _loaded(self) -> Challenge | str:
        try:
            return self.load()
        except FileError as error:
            return str(error).removeprefix(f"{self.path}: ")

    @property
    def challenge(self) -> Challenge | None:
        return self._loaded if isinstance(self._loaded, Challenge) else None

    @property
    def fault(self) -> str:
        return self._loaded if isinstance(self._loaded, str) else ""

    @property
    def name(self) -> str:
        return self.challenge.words.name if self.challenge else self.key

    @property
    def id(self) -> str:
        """By which the career knows it."""
        return self.challenge.id if self.path and self.challenge else self.key


def chapter_entries(title: str, chapter: Chapter) -> list[Entry]:
    entries = []
    for number, one in enumerate(chapter.challenges, 1):
        place = tr("{number} of {all}", number=number, all=len(chapter.challenges))
        caption = f"{chapter.words.name}  ·  {place}"
        entries.append(Entry(one, caption, partial(stock_challenge, TITLES, title, one)))
    return entries


def daily_entries(today: date, count: int) -> list[Entry]:
    """The newest first."""
    entries = []
    for age in range(count):
        day = today - timedelta(days=age)
        caption = {0: tr("Today"), 1: tr("Yesterday")}.get(age) or tr("{date:%Y-%m-%d}", date=day)
        entries.append(Entry(daily_id(day), caption, partial(daily_challenge, TITLES, day)))
    return entries


def own_entries(home: Home) -> list[Entry]:
    return [Entry(one.name, one.name, partial(read_challenge, one, TITLES), one) for one in own_files(home)]


def own_stamps(home: Home) -> list[str]:
    """They change when a file does."""
    stamps = []
    for path in own_files(home):
        with suppress(OSError):
            stamps.append(stamp(path))
    return stamps
