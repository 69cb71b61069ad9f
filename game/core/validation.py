"""Turning a TOML table into our types, or naming the key that holds a mistake and what was expected there."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec

from game.core.errors import FileError

Made = TypeVar("Made")
Table = dict[str, Any]

MOST_SUSPECTS = 1000
LONGEST_PLACE = 100
LONGEST_CAUSE = 400


class Fault(NamedTuple):
    place: str
    cause: str


def convert(
    path: Path,
    stored: Table,
    kind: type[Made],
    complete: Callable[[Table], Table] = dict,
    *,
    within: str = "",
) -> Made:
    """`complete(stored)` as a `kind`, or an error with the file, the key and what was expected.

    `within` is the table's own key, if it is only a part of the file.
    """
    try:
        return msgspec.convert(complete(stored), kind)
    except msgspec.ValidationError as error:
        fault = _fault_in(complete(stored), kind, "") or Fault("", str(error))
        place = _to_blame(stored, kind, complete, fault)
        place = ".".join(filter(None, (within, place)))[:LONGEST_PLACE]
        raise FileError(": ".join(filter(None, (str(path), place, fault.cause[:LONGEST_CAUSE])))) from error


def _to_blame(stored: Table, kind: Any, complete: Callable[[Table], Table], fault: Fault) -> str:
    """Where values only disagree with each other, it is the fault of one that the player wrote."""
    if _fault_in(complete({}), kind, "") == fault:  # something is missing
        return fault.place
    with suppress(RecursionError):
        for key, alone in islice(_each_alone(stored), MOST_SUSPECTS):
            if _fault_in(complete(alone), kind, "") == fault:
                return fault.place if fault.place.startswith(key) else key
    return fault.place


def _each_alone(table: Table) -> Iterator[tuple[str, Table]]:
    """Each value's dotted key, and the table with nothing but that value. The deepest come first."""
    for key, value in table.items():
        for inner, alone in _each_alone(value) if isinstance(value, dict) else ():
            yield f"{key}.{inner}", {key: alone}
        yield key, {key: value}


def _fault_in(value: Any, kind: Any, place: str) -> Fault | None:
    """The innermost part of a value that is not of its type."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause = str(error)
    else:
        return None
    options = _options(kind)
    for option in options:
        for step, part, part_kind in _parts(value, option):
            if fault := _fault_in(part, part_kind, (place + step).lstrip(".")):
                return fault
    choices = [choice for option in options for choice in _choices(value, option)]
    return Fault(place, f"{cause}; expected one of: {', '.join(choices)}" if choices else cause)


def _options(kind: Any) -> list[Any]:
    """The plain types that an annotation allows."""
    if get_origin(kind) is Annotated:
        return _options(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [option for member in get_args(kind) for option in _options(member)]
    return [kind]


def _fields(kind: Any) -> dict[str, Any]:
    is_struct = isinstance(kind, type) and issubclass(kind, msgspec.Struct)
    return {field.encode_name: field.type for field in msgspec.structs.fields(kind)} if is_struct else {}


def _parts(value: Any, kind: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each with the step that leads to it, and the type that it should have."""
    arguments = get_args(kind)
    if isinstance(value, dict) and get_origin(kind) is dict:
        for key, part in value.items():
            yield f".{key}", key, arguments[0]
            yield f".{key}", part, arguments[1]
    elif isinstance(value, dict):
        fields = _fields(kind)
        yield from ((f".{key}", part, fields[key]) for key, part in value.items() if key in fields)
    elif isinstance(value, list | tuple) and get_origin(kind) in (list, tuple):
        is_uniform = get_origin(kind) is list or arguments[-1] is Ellipsis
        kinds = [arguments[0]] * len(value) if is_uniform else arguments
        for index, (part, part_kind) in enumerate(zip(value, kinds, strict=False)):
            yield f"[{index}]", part, part_kind


def _choices(value: Any, kind: Any) -> list[str]:
    """msgspec names an unknown word or key, but not those that it knows."""
    if get_origin(kind) is Literal:
        return sorted(map(str, get_args(kind)))
    fields = _fields(kind)
    return list(fields) if isinstance(value, dict) and value.keys() - fields.keys() else []
