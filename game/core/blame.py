"""Naming the key of a TOML file that holds a mistake."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.errors import FileError

Made = TypeVar("Made")
Table = dict[str, Any]


def convert(path: Path, stored: Table, make: Callable[[Table], Made]) -> Made:
    """`make(stored)`, or an error with the file, the key and what was expected."""
    try:
        return make(stored)
    except msgspec.ValidationError as error:
        culprits = (keys for keys, alone in _each_alone(stored) if _complaint(make, alone) == str(error))
        if keys := next(culprits, None):
            cause, _, place = str(error).partition(" - at ")
            inside = re.search(r"\[\d+\].*(?=`)", place)  # a list is replaced whole, so say where in it
            raise FileError(f"{path}: {'.'.join(keys)}{inside[0] if inside else ''}: {cause}") from error
        raise FileError(f"{path}: {error}") from error


def _each_alone(table: Table) -> Iterator[tuple[tuple[str, ...], Table]]:
    """Each value's keys, and the table with nothing but that value. The deepest come first."""
    for key, value in table.items():
        for keys, alone in _each_alone(value) if isinstance(value, dict) else ():
            yield (key, *keys), {key: alone}
        yield (key,), {key: value}


def _complaint(make: Callable[[Table], object], table: Table) -> str:
    try:
        make(table)
    except msgspec.ValidationError as error:
        return str(error)
    return ""
