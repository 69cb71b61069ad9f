"""What the titles' checks on a stored file have in common."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.core.steps import Step


def ending_faults(step: Step[Any] | None, *, is_over: bool) -> Iterator[str]:
    """`is_over` is what the state says: the step's, or without one the first."""
    if step is None and is_over:
        yield "the match is over before it begins"
    elif step and is_over != (step.result is not None):
        yield "the result and the state disagree on whether the match is over"


def fields_in(items: Iterable[Any]) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """Each field's name and values, in these structs and all that they hold."""
    for item in items:
        for name, value in asdict(item).items() if isinstance(item, Struct) else ():
            values = value if isinstance(value, tuple) else (value,)
            yield name, values
            yield from fields_in(values)


def unknown_ids(items: Iterable[Any], counts: Mapping[str, int]) -> Iterator[str]:
    """`counts` says, for the name of a field wherever it stands, how many things it can point to."""
    for name, values in fields_in(items):
        if name in counts:
            unknown = (one for one in values if isinstance(one, int) and one >= counts[name])
            yield from (f"`{name}` names the unknown id {one}" for one in unknown)


def backward_tracks(items: Iterable[Any]) -> Iterator[str]:
    """A field called `frames` holds keyframes that begin with their time."""
    for name, frames in fields_in(items):
        if name == "frames" and any(one[0] > other[0] for one, other in pairwise(frames)):
            yield "a track runs backwards in time"
