"""The stored types of On Mars, its one secret, and the checks on a file that need no rules."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.core.faults import ending_faults, unknown_ids
from game.core.steps import Event, Role, Step
from game.core.title import Setup
from game.titles.on_mars import ledger
from game.titles.on_mars.content import Content
from game.titles.on_mars.enact import enact, with_player
from game.titles.on_mars.events import AnyEvent, Corrected
from game.titles.on_mars.moves import AnyMove
from game.titles.on_mars.options import COMPANION
from game.titles.on_mars.scoring import Score
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import HEX, MARKERS, SOLO_CARD


class MarsModel:
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = ("points", "tie-break", "goals-met", "goals-missed", "round-limit")
    score_parts: tuple[str, ...] = (*Score._fields, "total")

    def round(self, state: State) -> int:
        return state.round

    def enact(self, setup: Setup[Content], state: State, event: Event) -> State:
        return enact(state, event)

    def observe(self, state: State, seat: int | None) -> State:
        """Private goals are secret until they are played (OM-17)."""
        for owner, player in enumerate(state.players):
            if owner != seat and player.goals:
                state = with_player(state, owner, goals=("hidden",) * len(player.goals))
        return state

    def redact(self, step: Step[State], seat: int | None) -> Step[State]:
        return replace(step, state=self.observe(step.state, seat))

    def fault(
        self, setup: Setup[Content], state: State, step: Step[State] | None, is_redacted: bool = False
    ) -> str | None:
        faults = _step_faults(setup, state, step) if step else _first_faults(setup, state)
        return next(faults, None) or next(
            ending_faults(step, is_over=_last(state, step).ending is not None), None
        )


def _last(state: State, step: Step[State] | None) -> State:
    return step.state if step else state


def _counts(content: Content) -> dict[Role, int]:
    return {HEX: len(content.board.places), SOLO_CARD: len(content.solo.deck)}


def _first_faults(setup: Setup[Content], state: State) -> Iterator[str]:
    if [player.is_automa for player in state.players] != [seat.is_automa for seat in setup.seats]:
        yield "the players are not those of the seats"
    if (state.automa is None) == any(player.is_automa for player in state.players):
        yield "Lacerda and his deck do not come together"
    if state.is_companion != (state.automa is not None and setup.options[COMPANION.key] == "on"):
        yield "the position does not fit whether this is the companion"
    yield from unknown_ids([state], _counts(setup.content))
    yield from _state_faults(setup.content, state)


def _step_faults(setup: Setup[Content], state: State, step: Step[State]) -> Iterator[str]:
    """Since the events must lead to the stored state, what was true of the first state stays true."""
    yield from unknown_ids((*step.events, *step.state.queue, step.state.automa), _counts(setup.content))
    try:
        for event in step.events:
            if isinstance(event, Corrected) and event.value not in ledger.values(
                setup.content, state, event.entry
            ):
                raise ValueError("no such value")
            state = enact(state, event)
    except ValueError:
        yield "an event does not fit the state before it"
    if replace(state, queue=step.state.queue, turn=step.state.turn) != step.state:
        yield "the events do not lead to the state"
    yield from _state_faults(setup.content, step.state)


def _state_faults(content: Content, state: State) -> Iterator[str]:
    if bool(state.queue) == bool(state.ending):
        yield "what is left to decide does not fit whether the match is over"
    if len({building.at for building in state.buildings}) < len(state.buildings):
        yield "two buildings stand on one hex"
    if any(len(player.plans) + len(player.built) > MARKERS for player in state.players):
        yield "a player has more blueprints than markers"
    if (question := state.turn.question) and not (state.is_companion and question.is_sound):
        yield "the question is not one that the companion asks"
    for task in state.queue:
        lab = [tile.tech for tile in state.players[task.seat].lab]
        if task.do == "royalty" and task.effect.what not in lab:
            yield "a task names a tech tile that is not there"
