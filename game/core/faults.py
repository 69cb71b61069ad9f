"""What the titles' checks on a stored file have in common."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from game.core.steps import TRACK, Role, Step


def ending_faults(step: Step[Any] | None, *, is_over: bool) -> Iterator[str]:
    """`is_over` is what the state says: the step's, or without one the first."""
    if step is None and is_over:
        yield "the match is over before it begins"
    elif step and is_over != (step.result is not None):
        yield "the result and the state disagree on whether the match is over"


def card_faults(cards: Sequence[Hashable], deck: Sequence[Hashable], *, is_redacted: bool) -> Iterator[str]:
    """`cards` are all that a state holds, wherever they lie."""
    known = [card for card in cards if not (is_redacted and card == "hidden")]
    if len(cards) != len(deck) or not Counter(known) <= Counter(deck):
        yield "the cards are not those of the deck"


def unknown_ids(items: Iterable[Any], counts: Mapping[Role, int]) -> Iterator[str]:
    """`counts` says how many things there are for each kind of id."""
    for name, role, values in _with_roles(items):
        if role in counts:
            unknown = (one for one in values if isinstance(one, int) and one >= counts[role])
            yield from (f"`{name}` names the unknown id {one}" for one in unknown)


def backward_tracks(items: Iterable[Any]) -> Iterator[str]:
    for _, role, frames in _with_roles(items):
        if role == TRACK and any(one[0] > other[0] for one, other in pairwise(frames)):
            yield "a track runs backwards in time"


def _with_roles(items: Iterable[Any]) -> Iterator[tuple[str, Role, tuple[Any, ...]]]:
    """The name, role and values of each field that has a role, in these structs and all that they hold."""
    for item in items:
        for name, role in _roles_of(type(item)).items() if isinstance(item, Struct) else ():
            value = getattr(item, name)
            values = value if isinstance(value, tuple) else (value,)
            yield from [(name, role, values)] if role else _with_roles(values)


@cache
def _roles_of(kind: Any) -> dict[str, Role | None]:
    return {field.name: _role_in(field.type) for field in fields(kind)}


def _role_in(annotation: Any) -> Role | None:
    return (
        annotation
        if isinstance(annotation, Role)
        else next(filter(None, map(_role_in, get_args(annotation))), None)
    )
