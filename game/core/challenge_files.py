"""Putting a challenge into the player's folder. No other challenge is ever written over."""

import re
import tomllib
import unicodedata
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from game.core.challenge import read_challenge
from game.core.collection import own_files
from game.core.errors import FileError, cause_of
from game.core.files import unused, write_atomically
from game.core.home import Home
from game.core.reader import Titles
from game.core.toml_files import text_of

Table = dict[str, Any]

LONGEST_STEM = 40
DEVICES = r"con|prn|aux|nul|com[0-9]|lpt[0-9]"  # which Windows allows no file to be called


def file_stem(name: str) -> str:
    """Plain letters and figures, which mean the same to every system."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:LONGEST_STEM].strip("-")
    return f"challenge-{stem}".strip("-") if not stem or re.fullmatch(DEVICES, stem) else stem


def add_file(home: Home, name: str, text: str) -> Path:
    try:
        path = unused(home.challenges / f"{file_stem(name)}.toml")
    except OSError as error:
        raise FileError(f"{home.challenges}: {cause_of(error)}") from error
    write_file(path, text)
    return path


def write_file(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise FileError(f"{path}: {cause_of(error)}") from error


def holds(path: Path, text: str) -> bool:
    with suppress(FileError):
        return text_of(path) == text
    return False


def take_in(home: Home, path: Path, titles: Titles) -> Path:
    """Check somebody's file, and copy it unless the very same is there already. Returns the copy."""
    name = read_challenge(path, titles).file.name
    text = text_of(path)
    return next((one for one in own_files(home) if holds(one, text)), None) or add_file(home, name, text)


def toml_text(table: Table, earlier: str = "") -> str:
    """What the earlier text says already stays as it is written there, with its comments."""
    with suppress(tomlkit.exceptions.TOMLKitError, ValueError):
        document = tomlkit.parse(earlier)
        _update(document, table)
        text = document.as_string()
        if tomllib.loads(text) == table:  # not every way to write a table can be added to
            return text
    document = tomlkit.document()
    _update(document, table)
    return document.as_string()


def _update(written: MutableMapping[str, Any], table: Table) -> None:
    for key in written.keys() - table.keys():
        del written[key]
    for key, value in sorted(table.items(), key=lambda pair: isinstance(pair[1], dict)):
        if isinstance(value, dict):
            written.setdefault(key, {})
            _update(written[key], value)
        elif written.get(key) != value:
            written[key] = _rows(value) if isinstance(value, list) else value


def _rows(values: list[Any]) -> tomlkit.items.Array:
    """A line for each piece."""
    rows = tomlkit.array()
    for value in values:
        rows.append(_inline(value) if isinstance(value, dict) else value)
    return rows.multiline(any(isinstance(value, dict | list) for value in values))


def _inline(piece: Table) -> tomlkit.items.InlineTable:
    row = tomlkit.inline_table()
    row.update(piece)
    return row
