"""The player's matches on disk: starting one, finding one, taking one up again."""

import hashlib
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.errors import FileError
from game.core.home import Home
from game.core.match import Match, begin
from game.core.reader import Titles, glimpse, read_replay
from game.core.recorder import Recorder
from game.core.replay import SUFFIX, Replay
from game.core.title import AnyTitle, Setup


def start_match(home: Home, title: AnyTitle, setup: Setup, seed: int) -> Match[Any]:
    """A drill is not saved: it would bury real matches and take over Continue."""
    replay = begin(title, setup, seed)
    return Match(replay, None if title.is_drill(setup.options) else _new_recorder(home, replay))


def resume_match(home: Home, path: Path, titles: Titles) -> Match[Any]:
    """If another window is playing that file, this one goes on in a copy."""
    release = _claim(home, path)  # before reading, so that nothing is added behind our back
    try:
        replay = read_replay(path, titles)
        if replay.result:
            raise FileError(f"{path}: this match is over; `flickbox watch` shows it")
        if replay.rules_version > replay.title.rules_version:
            raise FileError(f"{path}: was begun under newer rules; update Flickbox to go on with it")
    except FileError:
        if release:
            release()
        raise
    if release:
        return Match(replay, Recorder(path, release))
    replay.id = secrets.token_hex(6)
    return Match(replay, _new_recorder(home, replay))


def saved_matches(home: Home) -> list[Path]:
    """The one played last comes first."""
    try:
        paths = list(home.replays.glob(f"*{SUFFIX}"))
    except OSError:
        return []
    return sorted(paths, key=lambda path: (_changed(path), path.name), reverse=True)


def latest_unfinished(home: Home, titles: Titles) -> Path | None:
    for path in saved_matches(home):
        try:
            if glimpse(path, titles).result is None:
                return path
        except FileError:
            continue  # the list of replays says what is wrong with it
    return None


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _new_recorder(home: Home, replay: Replay[Any]) -> Recorder:
    path = home.replays / f"{replay.date:%Y-%m-%d-%H%M}-{replay.title.id}-{replay.id}{SUFFIX}"
    return Recorder(path, _claim(home, path) or (lambda: None))


def _claim(home: Home, path: Path) -> Callable[[], None] | None:
    """Lock a match for this window. The result unlocks it; None means that another window has it."""
    from filelock import FileLock, Timeout  # slow to import, and the menu does not need it

    try:
        home.locks.mkdir(parents=True, exist_ok=True)
        lock = FileLock(home.locks / hashlib.sha256(bytes(path.resolve())).hexdigest()[:24])
        lock.acquire(timeout=0)
    except Timeout:
        return None
    except OSError:
        return lambda: None  # a folder that takes no lock takes no save either, and the recorder says so
    return lock.release
