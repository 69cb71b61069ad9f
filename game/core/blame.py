"""Naming the key of a TOML file that holds a mistake, and what was expected there."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.core.errors import FileError

Made = TypeVar("Made")
Table = dict[str, Any]


def convert(path: Path, stored: Table, kind: type[Made], complete: Callable[[Table], Table] = dict) -> Made:
    """`complete(stored)` as a `kind`, or an error with the file, the key and what was expected."""
    try:
        return msgspec.convert(complete(stored), kind)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        if choices := _choices(kind, cause, place):
            cause += f"; expected one of: {', '.join(choices)}"
        for keys, alone in _each_alone(stored):
            if _complaint(complete(alone), kind) == str(error):
                inside = re.search(r"\[\d+\].*(?=`)", place)  # a list is replaced whole, so say where in it
                raise FileError(f"{path}: {'.'.join(keys)}{inside[0] if inside else ''}: {cause}") from error
        raise FileError(f"{path}: {cause}{f' - at {place}' if place else ''}") from error


def _each_alone(table: Table) -> Iterator[tuple[tuple[str, ...], Table]]:
    """Each value's keys, and the table with nothing but that value. The deepest come first."""
    for key, value in table.items():
        for keys, alone in _each_alone(value) if isinstance(value, dict) else ():
            yield (key, *keys), {key: alone}
        yield (key,), {key: value}


def _complaint(table: Table, kind: type) -> str:
    try:
        msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        return str(error)
    return ""


def _choices(kind: type, cause: str, place: str) -> list[str]:
    """msgspec names an unknown word or key, but not those that it knows."""
    here = _plain(inspect.type_info(kind))
    for step in re.findall(r"\.[\w-]+|\[[\d.]+\]", place):
        here = [inner for outer in here for part in _parts(outer, step) for inner in _plain(part)]
    if place.startswith("`key`"):
        here = [key for one in here if isinstance(one, inspect.DictType) for key in _plain(one.key_type)]
    if cause.startswith("Invalid enum value"):
        return [str(word) for one in here if isinstance(one, inspect.LiteralType) for word in one.values]
    if cause.startswith("Object contains unknown field"):
        return [key.encode_name for one in here if isinstance(one, inspect.StructType) for key in one.fields]
    return []


def _plain(kind: inspect.Type) -> list[inspect.Type]:
    return list(kind.types) if isinstance(kind, inspect.UnionType) else [kind]


def _parts(kind: inspect.Type, step: str) -> list[inspect.Type]:
    """What lies one step into `kind`, along a path as msgspec writes it: `.key`, `[3]`, or `[...]` for any key."""
    if isinstance(kind, inspect.StructType):
        return [field.type for field in kind.fields if field.encode_name == step[1:]]
    if isinstance(kind, inspect.DictType):
        return [kind.value_type]
    if isinstance(kind, inspect.TupleType):
        return [item for index, item in enumerate(kind.item_types) if step == f"[{index}]"]
    return [kind.item_type] if isinstance(kind, inspect.CollectionType) else []
