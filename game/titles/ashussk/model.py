"""The stored types of Ashussk, and the checks on a file that need no rules."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from game.core.faults import ending_faults, unknown_ids
from game.core.steps import SEAT, Event, Step
from game.core.title import NoSecrets, Setup
from game.titles.ashussk.board import HOME_FIELDS, board_for
from game.titles.ashussk.content import Content
from game.titles.ashussk.enact import enact
from game.titles.ashussk.events import AnyEvent, Rolled, Seized
from game.titles.ashussk.moves import AnyMove
from game.titles.ashussk.state import CELL, SITE, Ending, State


class AshusskModel(NoSecrets[State]):
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = get_args(Ending)
    score_parts: tuple[str, ...] = ("last-roll", "income", "fields", "army")

    def round(self, state: State) -> int:
        return state.round

    def enact(self, setup: Setup[Content], state: State, event: Event) -> State:
        return enact(state, event)

    def fault(
        self, setup: Setup[Content], state: State, step: Step[State] | None, is_redacted: bool = False
    ) -> str | None:
        return next(_faults(setup, step.state if step else state, step), None)


def _faults(setup: Setup[Content], state: State, step: Step[State] | None) -> Iterator[str]:
    board, events = board_for(len(setup.seats)), step.events if step else ()
    if len(state.clans) != len(setup.seats) or len(state.fields) != board.tunnels:
        yield "the board is not the one for these seats"
    sites = HOME_FIELDS + board.tunnels
    counts = {SITE: sites, CELL: len(board.cells), SEAT: len(setup.seats)}
    yield from unknown_ids((state, *events, step.move if step else None), counts)
    rolls = (state.faces, *(event.faces for event in events if isinstance(event, Rolled)))
    if any(site >= sites for faces in rolls for site, _, _ in faces):
        yield "a die lies on a field that this board does not have"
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
    yield from ending_faults(step, is_over=state.outcome is not None)
