"""What each event does to a state. The rules decide the events, and the table shows them one by one, both with this."""

from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put
from game.titles.ashussk import events as ev
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.state import Field, State


def enact(state: State, event: Event) -> State:
    match event:
        case ev.TurnEnded(saved):
            tired = {unit.id for unit in state.units if unit.has_fought}
            return replace(_clan(_units(state, tired, has_fought=False), state.seat, points=saved), faces=())
        case ev.Rolled(seat, faces, total, streak):
            state = _clan(
                state, seat, points=state.clans[seat].points + total, last_roll=total, streak=streak
            )
            return replace(state, seat=seat, faces=faces)
        case ev.Paid(points):
            return _clan(state, state.seat, points=state.points - points)
        case ev.Built(site, level) if site < HOME_FIELDS:
            return _clan(state, state.seat, home=put(state.clans[state.seat].home, site, level))
        case ev.Built(site, level):
            return replace(state, fields=put(state.fields, site - HOME_FIELDS, Field(state.seat, level)))
        case ev.Seized(site, seat, level):
            return replace(state, fields=put(state.fields, site - HOME_FIELDS, Field(seat, level)))
        case ev.Trained(unit):
            return replace(state, units=(*state.units, unit))
        case ev.Promoted(unit):
            return _units(state, {unit.id}, level=unit.level)
        case ev.Marched(unit, path):
            return _units(state, {unit.id}, cell=path[-1])
        case ev.Fought(attack=attack) if not (state.attacks_freely and event.sums[0] > event.sums[1]):
            return _units(state, {blow.unit for blow in attack}, has_fought=True)
        case ev.Felled(unit):
            return replace(state, units=tuple(other for other in state.units if other.id != unit.id))
        case ev.Conquered(seat):  # AS-12
            return replace(
                _clan(state, seat, is_out=True, streak=0, points=0),
                units=tuple(unit for unit in state.units if unit.seat != seat),
                fields=tuple(Field() if field.owner == seat else field for field in state.fields),
            )
    return state


def _clan(state: State, seat: int, **changes: Any) -> State:
    return replace(state, clans=put(state.clans, seat, replace(state.clans[seat], **changes)))


def _units(state: State, ids: Container[int], **changes: Any) -> State:
    return replace(
        state, units=tuple(replace(unit, **changes) if unit.id in ids else unit for unit in state.units)
    )
