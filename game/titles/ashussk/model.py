"""The stored types of Ashussk, and the checks on a file that need no rules."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import asdict

from game.core.steps import Step
from game.core.title import Setup
from game.titles.ashussk.board import HOME_FIELDS, board_for
from game.titles.ashussk.content import Content
from game.titles.ashussk.events import AnyEvent, Seized
from game.titles.ashussk.moves import AnyMove
from game.titles.ashussk.state import Ending, State

# What a field of this name counts, wherever it stands.
REFERENCES = {
    "cell": "cells", "to": "cells", "path": "cells", "site": "sites",
    "seat": "seats", "starter": "seats", "owner": "seats", "defender": "seats", "winners": "seats",
}  # fmt: skip


class AshusskModel:
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = get_args(Ending)
    score_parts: tuple[str, ...] = ("last-roll", "income", "fields", "army")

    def round(self, state: State) -> int:
        return state.round

    def observe(self, state: State, seat: int | None) -> State:
        return state  # everything lies open

    def redact(self, step: Step[State], seat: int | None) -> Step[State]:
        return step

    def fault(self, setup: Setup, state: State, step: Step[State] | None) -> str | None:
        return next(_faults(setup, step.state if step else state, step), None)


def _faults(setup: Setup, state: State, step: Step[State] | None) -> Iterator[str]:
    board, events = board_for(len(setup.seats)), step.events if step else ()
    if len(state.clans) != len(setup.seats) or len(state.fields) != board.tunnels:
        yield "the board is not the one for these seats"
    counts = {"cells": len(board.cells), "sites": HOME_FIELDS + board.tunnels, "seats": len(setup.seats)}
    yield from _unknown((state, *events, *((step.move,) if step else ())), counts)
    if any(isinstance(event, Seized) and event.site < HOME_FIELDS for event in events):
        yield "a home field cannot be seized"
    if len({unit.id for unit in state.units}) < len(state.units):
        yield "two units have the same id"
    for cell, count in Counter(unit.cell for unit in state.units).items():
        if count > 1 and not (
            cell in board.fortresses
            and count == len(state.garrison(board.fortresses.index(cell))) <= setup.content.limits.garrison
        ):
            yield "a cell holds too many units"
    if any(state.clans[seat].is_out for seat in {state.seat, *(unit.seat for unit in state.units)}):
        yield "a seat that is out has the turn, or a unit"
    if (state.outcome is None) != (step is None or step.result is None):
        yield "the result and the state disagree on whether the match is over"


def _unknown(items: tuple[Any, ...], counts: dict[str, int]) -> Iterator[str]:
    for item in items:
        for name, value in asdict(item).items() if isinstance(item, Struct) else ():
            values = value if isinstance(value, tuple) else (value,)
            if name == "faces":
                name, values = "site", tuple(site for site, _, _ in values)
            if name not in REFERENCES:
                yield from _unknown(values, counts)
            elif any(one is not None and one >= counts[REFERENCES[name]] for one in values):
                yield f"`{name}` names what this board does not have"
