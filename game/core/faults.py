"""What the titles' checks on a stored file have in common."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, get_args

from msgspec import Struct
from msgspec.inspect import (
    BoolType,
    FloatType,
    IntType,
    LiteralType,
    Metadata,
    NoneType,
    StrType,
    TupleType,
    Type,
    UnionType,
    VarTupleType,
    type_info,
)
from msgspec.structs import fields

from game.core.steps import TRACK, Role, Step

PLAIN = (BoolType, FloatType, IntType, LiteralType, NoneType, StrType)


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
        kind: Any = type(item)
        for name, role in _roles_of(kind):
            value = getattr(item, name)
            values = value if isinstance(value, tuple) else (value,)
            if role:
                yield name, role, values
            else:
                yield from _with_roles(values)


@cache
def _roles_of(kind: Any) -> list[tuple[str, Role | None]]:
    """Of those fields that have one, or that may hold a struct."""
    if not issubclass(kind, Struct):
        return []
    roles = [(field, _role_in(field.type)) for field in fields(kind)]
    return [(field.name, role) for field, role in roles if role or _may_hold_struct(type_info(field.type))]


def _may_hold_struct(kind: Type) -> bool:
    match kind:
        case Metadata(type=inner) | VarTupleType(item_type=inner):
            return _may_hold_struct(inner)
        case UnionType(types=parts) | TupleType(item_types=parts):
            return any(map(_may_hold_struct, parts))
    return not isinstance(kind, PLAIN)


def _role_in(annotation: Any) -> Role | None:
    return (
        annotation
        if isinstance(annotation, Role)
        else next(filter(None, map(_role_in, get_args(annotation))), None)
    )
