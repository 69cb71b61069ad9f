"""What a player does with saved matches besides playing them: naming, marking, deleting and getting them back."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import FileError, cause_of
from game.core.files import is_there, unused
from game.core.home import Home
from game.core.toml_files import edit_toml, read_toml
from game.core.validation import convert

LONGEST_NAME = 200
KEPT_DELETED = 30 * 24 * 3600  # s


class Note(Struct, frozen=True):
    """It lies beside the replay, which is never changed for it."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    favourite: bool = False


def note_path(replay: Path) -> Path:
    return replay.with_name(f"{replay.name}.toml")


def read_note(replay: Path) -> Note:
    path = note_path(replay)
    return convert(path, read_toml(path), Note) if is_there(path) else Note()


def change_note(replay: Path, **changes: object) -> None:
    edit_toml(note_path(replay), lambda note: note.update(changes))


def is_favourite(replay: Path) -> bool:
    try:
        return read_note(replay).favourite
    except FileError:
        return False


def delete(home: Home, replay: Path) -> Path:
    """It goes to a folder of its own for thirty days. The result is its place there."""
    try:
        home.deleted.mkdir(parents=True, exist_ok=True)
        _empty_bin(home)
        folder = unused(home.deleted / str(round(time.time())))
        folder.mkdir()
        return _move(replay, folder / replay.name)
    except OSError as error:
        raise FileError(f"{replay}: {cause_of(error)}") from error


def restore(deleted: Path, place: Path) -> Path:
    try:
        return _move(deleted, unused(place))
    except OSError as error:
        raise FileError(f"{deleted}: {cause_of(error)}") from error


def _move(replay: Path, place: Path) -> Path:
    replay.rename(place)
    with suppress(FileNotFoundError):
        note_path(replay).rename(note_path(place))
    return place


def _empty_bin(home: Home) -> None:
    """Each deletion has a folder, whose date says when it was. The replay keeps its own, by which the library sorts."""
    for folder in home.deleted.iterdir():
        if folder.is_dir() and time.time() - folder.stat().st_mtime > KEPT_DELETED:
            shutil.rmtree(folder, ignore_errors=True)
