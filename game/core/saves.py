"""The player's matches on disk: starting one, finding one, taking one up again."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.core.chance import LARGEST_SEED
from game.core.errors import FileError
from game.core.files import is_there
from game.core.home import SUFFIX, Home
from game.core.match import Match, begin
from game.core.reader import Glimpse, Titles, glimpse, has_ended, read_replay
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.series import side_of
from game.core.title import GUEST, AnyTitle, Setup
from game.core.tuples import put
from game.core.words import tr

MOST_DEALS = 40  # of which one lot in a million million gives none with the wanted opener


def deal(title: AnyTitle, setup: Setup, seed: int) -> Replay[Any]:
    """In a series the lot is drawn again until the side that is due opens. Where all move at once, none does."""
    replay = begin(title, setup, seed)
    series = setup.series
    if series is None or title.also_due:
        return replay
    rules = title.rules(setup)
    for _ in range(MOST_DEALS):
        opener = side_of(rules.to_move(replay.first) or 0)
        if series.game == 1:
            replay.setup = replace(setup, series=replace(series, opener=opener))
        if series.due_opener in (None, opener):
            break
        replay = begin(title, setup, (replay.seed + 1) % LARGEST_SEED)
    return replay


def start_match(home: Home, replay: Replay[Any]) -> Match[Any]:
    return Match(replay, _new_recorder(home, replay) if replay.title.saves(replay.setup) else None)


def resume_match(home: Home, path: Path, titles: Titles) -> Match[Any]:
    """If another window is playing that file, this one goes on in a copy."""
    release = claim(home, path)  # before reading, so that nothing is added behind our back
    try:
        replay = _read_unfinished(path, titles)
        if replay.is_redacted or replay.setup.has_guests:
            raise FileError(
                tr("{path}: is a network match, in which this data folder has no seat", path=path)
            )
    except FileError:
        if release:
            release()
        raise
    if release:
        return Match(replay, Recorder(path, release))
    replay.id = secrets.token_hex(6)
    return Match(replay, _new_recorder(home, replay))


def branch_match(home: Home, replay: Replay[Any], steps: int, seat: int) -> Match[Any]:
    """A new practice match that begins with so many of a replay's steps. If no person played, one takes the seat."""
    if replay.rules_version > replay.title.rules_version:
        raise FileError(tr("this match was played under newer rules; update Flickbox to go on with it"))
    if replay.guards_secrets or replay.is_redacted:
        raise FileError(tr("This match is not over, and a copy would give its hidden cards away."))
    # The computer takes a friend's seat, unless the end of the match depended on who was a person.
    absent = "human" if replay.resigned else "normal"
    seats = tuple(replace(one, kind=absent) if one.kind == GUEST else one for one in replay.setup.seats)
    if not any(one.is_person for one in seats):
        seat = seat if not seats[seat].is_automa else (seat + 1) % len(seats)
        seats = put(seats, seat, replace(seats[seat], kind="human", name="", character=""))
    setup = replace(replay.setup, seats=seats, practice=True, series=None)
    branch = Replay(
        replay.title, setup, replay.seed, replay.first, replay.rules_version, steps=replay.steps[:steps]
    )
    return start_match(home, branch)


def saved_matches(home: Home) -> list[Path]:
    """The one played last comes first."""
    try:
        paths = list(home.replays.glob(f"*{SUFFIX}"))
    except OSError:
        return []
    return sorted(paths, key=lambda path: (_changed(path), path.name), reverse=True)


def unfinished_matches(home: Home, titles: Titles) -> Iterator[Path]:
    """By their first and last lines alone, the one played last first."""
    for path in saved_matches(home):
        with suppress(FileError):  # the list of replays says what is wrong with it
            if has_ended(path):
                continue
            match = glimpse(path, titles)
            if match.result is None and (has_ticket(home, match) or not match.is_redacted):
                yield path


def has_ticket(home: Home, match: Glimpse) -> bool:
    """Whether it is this data folder's copy of a network match that goes on."""
    return match.is_redacted and is_there(home.ticket_for(match.id))


def latest_unfinished(home: Home, titles: Titles, complain: Callable[[str], object]) -> Path | None:
    """The last that can go on. One in which nobody has moved yet counts only if there is no other."""
    untouched = None
    for path in unfinished_matches(home, titles):
        try:
            replay = _read_unfinished(path, titles)
        except FileError as error:
            complain(tr("A match was passed over. {cause}", cause=error))
            continue
        if _has_begun(replay):
            return path
        untouched = untouched or path
    return untouched


def _has_begun(replay: Replay[Any]) -> bool:
    """The computer may have had the first moves of a match that its player left at once."""
    seats = replay.setup.seats
    if replay.setup.scenario or replay.is_redacted:  # somebody has chosen it, or come as far as it
        return True
    if replay.setup.series and replay.setup.series.winners:
        return True
    if any(seat.is_person for seat in seats):
        return any(seats[step.seat].is_person for step in replay.steps)
    return bool(replay.steps)


def _read_unfinished(path: Path, titles: Titles) -> Replay[Any]:
    replay = read_replay(path, titles)
    if replay.result:
        raise FileError(tr("{path}: this match is over; `flickbox watch` shows it", path=path))
    if replay.rules_version > replay.title.rules_version:
        raise FileError(
            tr("{path}: was begun under newer rules; update Flickbox to go on with it", path=path)
        )
    return replay


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def path_for(home: Home, replay: Replay[Any]) -> Path:
    return home.replays / f"{replay.date:%Y-%m-%d-%H%M}-{replay.title.id}-{replay.id}{SUFFIX}"


def _new_recorder(home: Home, replay: Replay[Any]) -> Recorder:
    path = path_for(home, replay)
    return Recorder(path, claim(home, path) or (lambda: None))


def claim(home: Home, path: Path) -> Callable[[], None] | None:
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
