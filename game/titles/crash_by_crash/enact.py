"""What each event does to a state. The rules decide the events, and the table shows them one by one, both with this."""

from msgspec.structs import replace

from game.core.steps import Event
from game.core.tuples import put, without
from game.titles.crash_by_crash import events as ev
from game.titles.crash_by_crash.board import OFF, TILE_OF, along
from game.titles.crash_by_crash.content import HAND
from game.titles.crash_by_crash.state import ATTENDANT, LIFTED, SUPPLY, TOWED, State, side_of


def enact(state: State, event: Event) -> State:
    match event:
        case ev.Placed(scooter, cell, facing):
            return replace(_moved(state, scooter, cell), facing=put(state.facing, scooter, facing))
        case ev.Lifted(scooter, cell):
            return replace(_moved(state, scooter, LIFTED), turn=replace(state.turn, lifted_from=cell))
        case ev.Moved(_, origin, way, shifts):
            for shift in shifts:
                if (cell := along(origin, way, shift.end)) != OFF:
                    state = _moved(state, shift.piece, cell)
            return state
        case ev.Fell(scooter, points):
            return _added(_moved(state, scooter, SUPPLY), 1 - side_of(scooter), "knocked", points)
        case ev.Towed(scooter):
            return _moved(state, scooter, TOWED)
        case ev.Flew(to):
            return replace(state, attendant=to)
        case ev.Charged(side, batteries):
            return _added(state, side, "batteries", batteries)
        case ev.Paid(side, points):
            return _added(state, side, "paid", points)
        case ev.Spotted(side, points):
            return _added(state, side, "head_start", points)
        case ev.Rang(cell):
            return replace(state, bells=without(state.bells, cell))
        case ev.Counted(scooter, _, points):
            return _added(state, side_of(scooter), "scored", points)
        case ev.Collapsed(tile):
            scooters = tuple(
                SUPPLY if cell >= 0 and TILE_OF[cell] == tile else cell for cell in state.scooters
            )
            return replace(state, scooters=scooters, fallen=(*state.fallen, tile))
    return _with_cards(state, event)


def _with_cards(state: State, event: Event) -> State:
    match event:
        case ev.Played(seat, card) | ev.Discarded(seat, card):
            hand = state.hands[seat]
            hands = put(state.hands, seat, without(hand, card) if card in hand else hand[:-1])
            return replace(state, hands=hands, discards=(*state.discards, card))
        case ev.Picked(seat, slot, card):
            shown = "hidden" if "hidden" in state.hands[seat] else card
            return replace(_dealt(state, seat, shown), display=put(state.display, slot, None))
        case ev.Drew(seat, drawn):
            return replace(_dealt(state, seat, drawn), deck=state.deck[:-1])
        case ev.TurnedUp(slot, card):
            return replace(state, display=put(state.display, slot, card), deck=state.deck[:-1])
        case ev.Reshuffled():
            return replace(state, deck=tuple("hidden" for _ in state.discards), discards=())
    return state


def _moved(state: State, piece: int, cell: int) -> State:
    if piece == ATTENDANT:
        return replace(state, attendant=cell)
    return replace(state, scooters=put(state.scooters, piece, cell))


def _added(state: State, side: int, field: str, more: int) -> State:
    team = state.teams[side]
    return replace(state, teams=put(state.teams, side, replace(team, **{field: getattr(team, field) + more})))


def _dealt(state: State, seat: int, card: str) -> State:
    return replace(state, hands=put(state.hands, seat, (*state.hands[seat], card)[:HAND]))
