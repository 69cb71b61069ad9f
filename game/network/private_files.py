"""The small JSON files of network play. They hold secrets, so their folder is its owner's alone."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.core.errors import FileError, cause_of, too_new
from game.core.files import MEBIBYTE, read_utf8, write_atomically
from game.core.home import Home
from game.core.words import tr
from game.network.messages import Malformed, decode

FORMAT = 1

Stored = TypeVar("Stored")


class _Label(Struct):
    format: int


def read_private(path: Path, kind: type[Stored]) -> Stored:
    data = read_utf8(path, MEBIBYTE)
    try:
        if (version := decode(data, _Label).format) > FORMAT:
            raise too_new(path, version)
        stored: Stored = decode(data, kind)
    except Malformed as error:
        raise damaged(path, str(error)) from error
    return stored


def damaged(path: Path, cause: str) -> FileError:
    return FileError(tr("{path}: is damaged ({cause!s:.200})", path=path, cause=cause))


def write_private(home: Home, path: Path, stored: Any) -> None:
    try:
        home.network.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.encode(stored))
    except OSError as error:
        raise FileError(f"{path.parent}: {cause_of(error)}") from error
