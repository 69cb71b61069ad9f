"""The TOML files that players edit by hand: finding them, reading them, and changing them with their comments kept."""

import re
import tomllib
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any

from game.core.errors import FileError, cause_of
from game.core.files import MEBIBYTE, is_there, read_utf8, write_atomically

MOST_DOTS = 400  # in a line; the memory that tomllib needs grows with the square of a dotted key's length


def loose(name: str) -> str:
    """A name without the capitals and separators that people spell in different ways."""
    return re.sub(r"[\s_-]", "", name.casefold())


def toml_files_in(folder: Path) -> dict[Path, str]:
    """Each with its loose name. Notepad adds `.txt`, and with endings hidden people type `.toml` twice."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    found = {path: re.fullmatch(r"([^.]+)(\.toml|\.txt)*", loose(path.name)) for path in paths}
    return {path: name[1] for path, name in found.items() if name}


def files_meant(path: Path) -> list[Path]:
    """Those whose name plainly stands for this one. The name as it should be comes first."""
    alike = [other for other, name in toml_files_in(path.parent).items() if name == loose(path.stem)]
    return sorted(alike, key=lambda other: other != path)


def read_toml(path: Path, limit: int = MEBIBYTE) -> dict[str, Any]:
    try:
        return tomllib.loads(text_of(path, limit))
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path}: {error}") from error


def edit_toml(path: Path, edit: Callable[[MutableMapping[str, Any]], object]) -> None:
    """Apply `edit` to what the file holds now. A file that cannot be read is not written over."""
    import tomlkit  # slow to import, and the menu does not need it

    try:
        document = tomlkit.parse(text_of(path) if is_there(path) else "")
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise FileError(f"{path}: {error}") from error
    edit(document)
    try:
        write_atomically(path, document.as_string().encode())
    except OSError as error:
        raise FileError(f"{path}: {cause_of(error)}") from error


def text_of(path: Path, limit: int = MEBIBYTE) -> str:
    lines = read_utf8(path, limit).splitlines()
    for number, line in enumerate(lines, 1):
        if line.count(b".") > MOST_DOTS:
            raise FileError(f"{path}: line {number} has more than the limit of {MOST_DOTS} dots")
    return "".join(f"{line.decode()}\n" for line in lines)
