"""Which challenges there are: ours in their chapters, the day's, and the player's own."""

import re
import tomllib
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import msgspec

from game.core.challenge import Challenge, Worded, challenge_from, read_challenge
from game.core.content import asset_text
from game.core.errors import FileError, SetupError
from game.core.files import is_there
from game.core.home import Home
from game.core.reader import Titles
from game.core.steps import Key

DAILY = "daily"


class Chapter(Worded, frozen=True, kw_only=True):
    challenges: tuple[Key, ...]  # their ids, which are their files' names


@cache
def chapters_of(title: str) -> tuple[Chapter, ...]:
    if not files("assets").joinpath(f"challenges/{title}/chapters.toml").is_file():
        return ()
    table = tomllib.loads(asset_text("challenges", title, "chapters.toml"))
    return msgspec.convert(table["chapter"], tuple[Chapter, ...])


def stock_ids(title: str) -> list[str]:
    return [one for chapter in chapters_of(title) for one in chapter.challenges]


def following(title: str, challenge: str) -> str | None:
    """The next of that title, which may open a new chapter."""
    return dict(pairwise(stock_ids(title))).get(challenge)


@cache
def stock_words(title: str, challenge: str) -> Worded:
    """For a list. It is quicker than the whole challenge, as it needs no rules."""
    table = tomllib.loads(asset_text("challenges", title, f"{challenge}.toml"))
    return msgspec.convert({key: table[key] for key in table.keys() & Worded.__struct_fields__}, Worded)


def stock_challenge(titles: Titles, title: str, challenge: str) -> Challenge:
    name = f"{challenge}.toml"
    table = tomllib.loads(asset_text("challenges", title, name))
    return challenge_from(table, Path(name), titles, challenge)


def daily_id(day: date) -> str:
    return f"{DAILY}-{day.isoformat()}"


def daily_challenge(titles: Titles, day: date) -> Challenge:
    layouts = next(title.layouts for title in titles.values() if title.layouts)
    return challenge_from(layouts().daily(day), Path(daily_id(day)), titles, daily_id(day))


def own_files(home: Home) -> list[Path]:
    """Notepad adds `.txt` to their names."""
    try:
        paths = sorted(home.challenges.iterdir())
    except OSError:
        return []
    return [path for path in paths if is_challenge_name(path) and not path.name.startswith(".")]


def is_challenge_name(path: Path) -> bool:
    return path.name.casefold().endswith((".toml", ".toml.txt"))


def own_challenges(
    home: Home, titles: Titles, complain: Callable[[str], object]
) -> Iterator[tuple[Path, Challenge]]:
    for path in own_files(home):
        try:
            yield path, read_challenge(path, titles)
        except FileError as error:
            complain(str(error))


def find_challenge(home: Home, titles: Titles, wish: str) -> Challenge:
    """By its id, or else as the name of a file."""
    for title in titles:
        if wish in stock_ids(title):
            return stock_challenge(titles, title, wish)
    if wish == DAILY:
        return daily_challenge(titles, date.today())
    if found := re.fullmatch(rf"{DAILY}-([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})", wish):
        try:
            return daily_challenge(titles, date.fromisoformat(found[1]))
        except ValueError as error:
            raise SetupError(f"there is no day {found[1]}") from error
    path = Path(wish)
    if is_there(path) or path.suffix or len(path.parts) > 1:
        return read_challenge(path, titles)
    for _, challenge in own_challenges(home, titles, lambda problem: None):
        if challenge.id == wish:
            return challenge
    raise SetupError(f"there is no challenge {wish!r:.60}; `flickbox challenges` lists them")
