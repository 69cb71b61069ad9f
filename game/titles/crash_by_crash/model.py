"""The stored types of Crash by Crash, its secrets, and the checks on a file that need no rules."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from game.core.faults import backward_tracks, card_faults, ending_faults, unknown_ids
from game.core.steps import SEAT, Event, Step
from game.core.title import Setup
from game.titles.crash_by_crash.board import TILE_OF
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.enact import enact
from game.titles.crash_by_crash.events import AnyEvent, Drew
from game.titles.crash_by_crash.moves import AnyMove
from game.titles.crash_by_crash.state import FLEETS, LIFTED, Ending, Face, State


class CrashModel:
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = get_args(Ending)
    score_parts: tuple[str, ...] = (
        "head-start",
        "scored",
        "knocked",
        "paid",
        "points",
        "scooters",
        "batteries",
    )

    def round(self, state: State) -> int:
        return state.round

    def enact(self, setup: Setup[Content], state: State, event: Event) -> State:
        return enact(state, event)

    def observe(self, state: State, seat: int | None) -> State:
        """Even a partner's hand is secret (CC-18)."""
        hands = tuple(hand if owner == seat else _backs(hand) for owner, hand in enumerate(state.hands))
        return replace(state, hands=hands, deck=_backs(state.deck))

    def redact(self, step: Step[State], seat: int | None) -> Step[State]:
        def seen(event: Event) -> Event:
            return Drew(event.seat, "hidden") if isinstance(event, Drew) and event.seat != seat else event

        return replace(step, state=self.observe(step.state, seat), events=tuple(map(seen, step.events)))

    def fault(
        self, setup: Setup[Content], state: State, step: Step[State] | None, is_redacted: bool = False
    ) -> str | None:
        return next(_faults(setup, state, step, is_redacted), None)


def _backs(cards: tuple[Face, ...]) -> tuple[Face, ...]:
    return tuple("hidden" for _ in cards)


def _faults(
    setup: Setup[Content], before: State, step: Step[State] | None, is_redacted: bool
) -> Iterator[str]:
    state = step.state if step else before
    if len(state.hands) != len(setup.seats) or state.turn.seat >= len(setup.seats):
        yield "the hands or the turn do not fit the seats"
    bells = state.bells
    if state.outcome:  # the last scoring ends the game, even if a scooter has reached a second bell (CC-17)
        bells = tuple(bell for bell in bells if bell not in state.scooters)
    taken = [cell for cell in (*state.scooters, *bells, state.attendant) if cell >= 0]
    if len(set(taken)) < len(taken) or any(TILE_OF[cell] in state.fallen for cell in taken):
        yield "two things stand on one cell, or one stands in a hole"
    if len(state.bells) + len(state.fallen) < setup.content.limits.scorings:
        yield "there are too few bells to end the game"
    lifted = [scooter for scooter, cell in enumerate(state.scooters) if cell == LIFTED]
    if len(lifted) != (state.turn.lifted_from is not None) or not set(lifted) <= set(FLEETS[state.side]):
        yield "a lifted scooter does not fit the turn"
    held = [card for hand in state.hands for card in hand]
    cards = [*held, *state.deck, *state.discards, *filter(None, state.display)]
    yield from card_faults(cards, setup.content.deck(), is_redacted=is_redacted)
    if step:
        if state.values != before.values:
            yield "the floor has changed its colours"
        yield from unknown_ids(step.events, {SEAT: len(setup.seats)})
        yield from backward_tracks(step.events)
    yield from ending_faults(step, is_over=state.outcome is not None)
