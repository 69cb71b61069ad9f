"""The decisions of Ashussk."""

from typing import Annotated

from msgspec import Meta

from game.core.steps import Move
from game.titles.ashussk.content import Kind
from game.titles.ashussk.state import Cell, Id, Site


class Build(Move, frozen=True):
    """Raise a field by one level."""

    site: Site


class Train(Move, frozen=True):
    kind: Kind


class Promote(Move, frozen=True):
    unit: Id


class March(Move, frozen=True):
    """By the shortest way."""

    unit: Id
    to: Cell


class Attack(Move, frozen=True):
    """Everybody in range joins, but for those left out."""

    unit: Id
    cell: Cell
    enters: bool = (
        False  # a knife fighter walks all the way into the cell; in a fortress it may shoot instead
    )
    left_out: Annotated[tuple[Id, ...], Meta(max_length=90)] = ()


class EndTurn(Move, frozen=True):
    pass


AnyMove = Build | Train | Promote | March | Attack | EndTurn
